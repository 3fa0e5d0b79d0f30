"""Lessons, puzzles and the record of skill, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from golf_solitaire import deal, review
from golf_solitaire.analysis.words import words
from golf_solitaire.cli.caddie_wording import chain_in_cards
from tests.browser.player import PUZZLE, leftmost_line
from tests.browser.tour import go_on

MOVES = leftmost_line("W2")
HIDDEN_HEIGHT = "(notes) => notes.scrollHeight - notes.clientHeight"


def expect_whole(player, lesson):
    expect(player.page.locator(".reason")).to_have_text(lesson.text)
    rules = [words(f"rule.{lesson.rule}.title")] if lesson.rule else []
    expect(player.page.locator(".notes .rule button")).to_have_text(rules)
    player.settled()
    assert player.page.locator(".notes").evaluate(HIDDEN_HEIGHT) == 0, lesson.text


def test_the_page_teaches_what_the_command_does_and_a_small_phone_shows_it_whole(profile):
    player, game = profile(size="small").open("?deal=W2"), review(deal("W2"), MOVES)
    worst, *others = (game.turns[i] for i in game.key_turns)
    before = MOVES[: worst.start]
    player.keys(MOVES)
    player.press("Review")
    expect(player.page.locator(".verdict p")).to_have_text(game.headline)
    expect_whole(player, worst.lesson)
    player.expect_ranks("W2", before)

    player.page.evaluate("document.documentElement.style.setProperty('--pace', '10ms')")
    player.press(words("chain.better"))
    player.sees("W2", before + worst.better.removesuffix("d"))
    player.press(words("control.try_again"))
    player.sees("W2", before)
    expect(player.page.locator("[data-hint], .tag:not(:empty), .reason")).to_have_count(0)
    player.click(worst.better)
    expect(player.status).to_contain_text(words("puzzle.right"))
    player.page.go_back()
    for turn in others:
        go_on(player, "review.next")
        expect_whole(player, turn.lesson)
    go_on(player, "review.to_best")
    expect_whole(player, game.praise.lesson)
    go_on(player, "review.all")
    rating = words("review.accuracy", accuracy=game.accuracy)
    expect(player.page.locator(".accuracy")).to_have_text(rating)


def test_a_puzzle_is_solved_by_keyboard_and_ear_over_a_game_that_stays(player):
    player.keys("3d")
    player.stored_once("game ", "3d")
    stored = player.stored()
    player.open(PUZZLE)
    expect(player.status).to_contain_text(words("puzzle.task"))
    expect(player.status).to_contain_text(words("aloud.stock", ranks="|").partition("|")[0])
    player.page.keyboard.type("5753d")
    expect(player.status).to_contain_text(words("puzzle.right"))
    code, before = re.findall(r"=(\w+)", PUZZLE)
    own = chain_in_cards(deal(code).play(before), "5753d")
    shown = player.button(words("chain.yours"))
    expect(shown).to_contain_text(own)
    expect(shown).to_have_class(re.compile("better"))
    player.button("Next puzzle").press("Enter")
    expect(player.button("Show the answer")).to_be_visible()
    assert "?puzzle=S" in player.page.url
    assert not player.page.url.endswith(PUZZLE)
    player.page.keyboard.press("Escape")
    player.sees("W2", "3d")
    assert [row for row in player.stored() if not row["key"].startswith("try ")] == stored


@pytest.mark.long
def test_a_holes_score_for_the_rival_leads_to_its_game(player):
    player.open("?round=W1").work_ahead()
    player.keys(leftmost_line(player.code))
    player.press("Next game")
    player.menu("Round")
    expect(player.sheet.locator(".lead")).to_contain_text("the Beginner", ignore_case=True)
    player.sheet.get_by_role("button", name="watch the Beginner play game 1").click()
    expect(player.page.get_by_role("region", name="Replay")).to_contain_text(
        "Beginner: Plays the first card"
    )
