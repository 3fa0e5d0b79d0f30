"""What the solver and the caddie do in the page."""

import re

from playwright.sync_api import expect

from golf_solitaire import deal, review
from golf_solitaire.analysis.words import words
from tests.browser.engine import HELD, WATCHED, hint_in_python
from tests.browser.player import leftmost_line, losing_line, winning_line


def test_show_me_plays_the_best_line_and_counts_for_nothing(player):
    player.keys("du")
    player.menu("Can I still win?")
    expect(player.notice).to_contain_text("Yes")
    saved = player.stored_once("game ", "d"), player.stored("play ")
    best = winning_line("W2")
    player.page.evaluate("document.documentElement.style.setProperty('--pace', '999999ms')")
    player.press("Show me how", "Next move", "Next move", "Next move", "Previous move")
    player.sees("W2", best[:2])
    player.click("d")
    expect(player.notice).to_contain_text("only watching")
    player.keys("r" * len(best))
    player.sees("W2", best)
    expect(player.result).to_have_count(0)
    player.page.evaluate("document.documentElement.style.setProperty('--pace', '10ms')")
    player.press("Play")
    expect(player.page.get_by_role("region", name="Replay")).to_have_count(0)
    player.sees("W2")
    assert (player.stored("game "), player.stored("play ")) == saved


def test_odds_show_the_caddies_chances_and_the_unseen_ranks(profile):
    player = profile(script=WATCHED).open("?deal=W2")
    expect(player.page.locator("#odds-note")).to_be_hidden()
    player.switch("Ranks in the stock", on=False)
    player.switch("Odds")
    player.keys("3")
    odds = hint_in_python("W2", "3", all_odds=True)["odds"]
    for move in "1234567d":
        tag = player.page.locator(f'[data-move="{move}"] .tag')
        expect(tag).to_have_text(f"{odds[move]:.0%}" if move in odds else "")
    player.expect_ranks("W2", "3")
    player.page.evaluate("engine.held = []")
    player.keys("ddd")
    player.sees("W2", "3ddd")
    expect(player.page.locator(".tag:not(:empty)")).to_have_count(0)
    expect(player.page.locator("#odds-note")).to_contain_text("The coach is thinking")


def test_review_opens_on_the_worst_turn_and_try_from_here_keeps_the_real_game(player):
    moves = leftmost_line("W2")
    game = review(deal("W2"), moves)
    worst = game.turns[place := game.key_turns[0]]
    player.keys(moves)
    player.press("Review")
    expect(player.page.locator(".notes h2")).to_have_text(words("review.turn", turn=place + 1))
    player.sees("W2", moves[: worst.start])

    saved = player.stored()
    player.press(words("review.all"))
    plot = player.page.locator(".plot")
    plot.click(position={"x": 1, "y": 20})
    player.sees("W2")
    across = plot.bounding_box()["width"] * (place + 0.5) / len(game.turns)
    plot.click(position={"x": across, "y": 20})
    player.page.get_by_role("slider").press("ArrowLeft")
    player.sees("W2", moves[: game.turns[place - 1].start])

    rows = player.page.locator(".notes ol").get_by_role("button")
    expect(rows).to_have_count(len(game.turns))
    fault = next(i for i in game.key_turns if game.turns[i].better[0] != game.turns[i].played[0])
    rows.nth(fault).click()
    expect(player.target(game.turns[fault].better[0])).to_have_attribute("data-hint", "")

    player.press(words("review.all"))
    rows.first.click()
    player.press(words("review.practise"))
    player.keys(losing_line("W2"))
    expect(player.result).to_be_visible()
    assert player.stored() == saved
    player.page.go_back()
    player.sees("W2", moves)


def test_review_shows_progress_and_can_be_left(profile):
    player = profile(script=HELD).open("?deal=W2")
    player.keys(losing_line("W2"))
    player.press("Review")
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.result).to_be_visible()


def test_hint_marks_the_caddies_card_or_the_stock(player):
    player.press("Hint")
    expect(player.hinted).to_have_attribute("data-place", hint_in_python("W2", "")["ranking"][0])
    player.keys("5d2")
    expect(player.hinted).to_have_count(0)
    player.press("Hint")
    expect(player.notice).to_contain_text("The coach would draw")
    expect(player.hinted).to_have_attribute("data-card", "5D")
    expect(player.button("Stock").locator(".tag.best")).to_be_visible()
    draws = next("d" * n for n in range(15) if deal("W2").play("5d2" + "d" * n).legal_moves == "d")
    player.keys(draws + "h")
    expect(player.button("Stock")).to_have_attribute("data-hint", "")


def test_an_answer_that_comes_while_the_menu_is_open_keeps_its_button(profile):
    player = profile(script=HELD).open("?deal=W2")
    player.keys("d" * 12)
    player.menu("Can I still win?", "Menu")
    player.page.evaluate("engine.release()")
    expect(player.status).to_contain_text("No, says the solver")
    player.press("Close", "Go back")
    player.menu("Back to where I was")
    player.sees("W2", "d" * 12)


def test_winnable_deals_only_says_what_it_does_not_promise(player):
    player.menu("Rules and deal codes")
    expect(player.sheet).to_contain_text(re.compile("may need luck.*deals of a round are not"))
