"""Whole games, and the moves that they are made of."""

import re

import pytest
from playwright.sync_api import expect

from golf_solitaire import deal, solve
from tests.browser.player import first_winnable, losing_line, winning_line
from tests.marks import long


@pytest.mark.parametrize("letter", ["W", long("C"), long("S")])
def test_a_win_and_a_loss_by_mouse(profile, letter):
    code, player = first_winnable(letter), profile()
    for moves, result, words in (
        (winning_line(code), "won", "You won"),
        (losing_line(code), "over", "No moves left"),
    ):
        player.afresh(f"?deal={code}")
        # Every rule set takes the same clicks, so one of them is clicked through whole.
        keyed = 0 if letter == "W" else len(moves) - 4
        player.keys(moves[:keyed])
        player.click(moves[keyed:-1])
        expect(player.result).to_have_count(0)
        player.click(moves[-1])
        player.sees(code, moves)
        expect(player.result).to_have_attribute("data-result", result)
        score = str(deal(code).play(moves).score).replace("-", "−")
        expect(player.result).to_contain_text(re.compile(f"{words}.*Score {score}"))
        player.press("Undo")
        player.sees(code, moves[:-1])
        expect(player.result).to_have_count(0)


@pytest.mark.long
def test_a_win_and_a_loss_by_touch(profile):
    player = profile("phone", has_touch=True, is_mobile=True)
    for line, result in ((winning_line, "won"), (losing_line, "over")):
        player.afresh("?deal=W2")
        for move in line("W2"):
            player.target(move).tap()
            player.page.keyboard.press("Shift")  # Or two taps on one pile might be a double tap.
        expect(player.result).to_have_attribute("data-result", result)
        assert player.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


@pytest.mark.parametrize(("line", "result"), [(winning_line, "won"), (losing_line, "over")])
def test_a_game_by_keyboard(player, line, result):
    player.page.keyboard.type(line("W2"))
    expect(player.result).to_have_attribute("data-result", result)


def test_quick_moves_undos_and_redos_each_act_once_and_land_in_place(profile):
    player = profile(motion=True).open("?deal=W2")
    moves = winning_line("W2")[:5]
    for keys, standing in ((moves, moves), (["Control+z"] * 5, ""), (["Control+y"] * 5, moves)):
        for key in keys:
            player.page.keyboard.press(key)
            player.page.wait_for_timeout(50)
        player.sees("W2", standing)
    player.settled()
    strays = player.page.evaluate(
        """[...document.querySelectorAll("[data-card]")].filter((card) => card.checkVisibility() &&
          Math.abs(card.getBoundingClientRect().x - card.parentElement.getBoundingClientRect().x)
          > 0.5).length"""
    )
    assert strays == 0


@pytest.mark.long
def test_a_card_in_flight_does_not_block_the_next_click(profile):
    player = profile(motion=True).open("?deal=W2")
    moves = winning_line("W2")[:12]
    for move in moves:
        box = player.page.locator(f'[data-move="{move}"]').bounding_box()
        player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] - 9)
    player.sees("W2", moves)


@pytest.mark.long
def test_a_card_flying_home_can_be_played_again_at_once(profile):
    player = profile(motion=True).open("?deal=W2")
    player.settled()
    box = player.target("3").bounding_box()
    player.page.evaluate("document.documentElement.style.setProperty('--travel', '99999ms')")
    player.keys("3u")
    player.page.mouse.click(box["x"] + 30, box["y"] + 30)
    player.sees("W2", "3")


def test_undoing_a_draw_sends_one_card_back_and_leaves_the_stock_still(profile):
    player = profile(motion=True).open("?deal=W2")
    player.keys("d")
    player.settled()
    home = player.page.locator("#stock-back").bounding_box()
    player.page.evaluate("document.documentElement.style.setProperty('--travel', '99999ms')")
    player.keys("u")
    player.until("document.querySelector('.returning').getAnimations().length")
    assert player.page.locator("#stock-back").bounding_box() == home
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(player.page.locator("#stock .back")).to_have_count(1)


def test_the_game_goes_on_while_an_ace_can_go_on_a_king(profile):
    def only_move_is_ace_on_king(position):
        plays = [position.columns[int(move) - 1][-1][0] for move in position.legal_moves]
        return position.foundation[0] == "K" and set(plays) == {"A"}

    number = next(n for n in range(1, 999) if only_move_is_ace_on_king(deal(n).play("d" * 16)))
    player = profile()
    for letter, results in (("W", 0), ("C", 1)):
        player.open(f"?deal={letter}{number}")
        player.keys("d" * 16)
        player.sees(f"{letter}{number}", "d" * 16)
        expect(player.result).to_have_count(results)


def test_the_last_card_with_an_empty_stock_wins(profile):
    code = next(f"C{n}" for n in range(1, 999) if solve(deal(f"C{n}")).best_score == 0)
    player = profile().open(f"?deal={code}")
    player.keys(winning_line(code))
    expect(player.result).to_have_attribute("data-result", "won")


def test_illegal_and_covered_cards_are_refused_in_sight_and_in_words(player):
    player.click("1")
    expect(player.notice).to_contain_text("can’t go on")
    expect(player.status).to_have_text("The 6 of spades can’t go on the 2 of spades.")
    player.page.locator('[data-card="9D"]').click(position={"x": 20, "y": 10})
    expect(player.status).to_contain_text("9 of diamonds is covered")
    player.sees("W2")


@pytest.mark.parametrize(("dx", "dy", "moves"), [(40, 90, "3"), (0, -90, "")])
def test_a_drag_plays_a_card_only_toward_the_foundation(player, dx, dy, moves):
    player.settled()
    box = player.target("3").bounding_box()
    x, y = box["x"] + 30, box["y"] + 60
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(x + dx, y + dy, steps=4)
    player.page.mouse.up()
    player.sees("W2", moves)
    player.click("d")
    player.sees("W2", moves + "d")


def test_a_flick_of_the_finger_plays_a_card(profile):
    player = profile("phone", motion=True, has_touch=True, is_mobile=True).open("?deal=W2")
    player.settled()
    box = player.target("3").bounding_box()
    touch = player.page.context.new_cdp_session(player.page)
    for kind, dy in (("touchStart", 0), ("touchMove", 30), ("touchMove", 60), ("touchEnd", None)):
        points = [] if dy is None else [{"x": box["x"] + 20, "y": box["y"] + 30 + dy}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.sees("W2", "3")


def test_a_typed_code_deals_its_cards_and_a_wrong_one_leaves_the_game_alone(player):
    player.keys("3d")
    player.menu("Rules and deal codes")
    field = player.sheet.get_by_label("Deal code", exact=True)
    for wrong in ("W0", "1000000000", "<b>x</b>"):
        field.fill(wrong)
        field.press("Enter")
        expect(player.status).to_contain_text(f"“{wrong}” is not a deal code")
        expect(player.sheet.locator("#sheet-note")).to_contain_text("1 to 999,999,999")
    player.sees("W2", "3d")
    field.fill("")
    field.press_sequentially(" c32001 ")
    field.press("Enter")
    player.sees("C32001")
    player.menu("Rules and deal codes")
    field.fill("w2")
    field.press("Enter")
    player.sees("W2")
    player.menu("Rules and deal codes")
    field.fill("http://localhost:4653/?deal=S7")
    field.press("Enter")
    player.sees("S7")


@pytest.mark.parametrize("motion", [False, long(True)])
def test_the_chain_builds_beside_the_foundation(profile, motion):
    player = profile(motion=motion).open("?deal=W2")
    label, cards = player.page.locator("#chain-count"), player.page.locator("#chain .mini")
    for keys, length in ((winning_line("W2")[:12], 8), ("u", 7), ("d", 0), ("u", 7)):
        player.keys(keys)
        expect(label).to_have_text(f"Chain of {length}" if length else "No chain yet")
        expect(cards).to_have_count(length)
    expect(player.page.locator("#figures dd")).to_have_text(["26", "2"])
    player.settled()
    top = player.page.locator('[data-place="foundation"]').bounding_box()
    assert all(
        box["x"] + box["width"] < top["x"] for box in (c.bounding_box() for c in cards.all())
    )
    player.keys(winning_line("W2")[11:])
    expect(label).to_have_text("Longest chain: 8")
    expect(label).to_have_class("")
    chain = [deal("W2").play(winning_line("W2")[:n]).foundation for n in range(5, 13)]
    expect(cards).to_have_class([f"mini suit-{card[1]}" for card in chain])


def test_one_tap_skips_the_celebration(profile):
    player = profile(motion=True).open("?deal=W2")
    player.page.evaluate("document.documentElement.style.setProperty('--celebration', '999999ms')")
    player.keys(winning_line("W2"))
    confetti = player.page.locator("#confetti span")
    expect(confetti).not_to_have_count(0)
    player.page.mouse.click(10, 400)
    expect(confetti).to_have_count(0)


def test_nothing_moves_where_motion_is_unwelcome(profile):
    player = profile(motion=False).open("?deal=W2")
    durations = "document.getAnimations().map((a) => a.effect.getTiming().duration).filter(Boolean)"
    for move in winning_line("W2"):
        player.keys(move)
        player.page.evaluate("new Promise(requestAnimationFrame)")
        assert player.page.evaluate(durations) == []


def test_a_new_deal_a_change_of_rules_and_two_restarts_all_lead_back(player):
    player.keys("3dd")
    for presses, letter in ((["New deal"], "W"), (["Menu", "Rules and", "Strict"], "S")):
        player.press(*presses)
        player.expect_code(re.compile(rf"^{letter}(?!2$)"))
        player.sees(player.code)
        player.press("Undo")
        player.sees("W2", "3dd")
    player.menu("Restart")
    player.keys("5")
    player.menu("Restart")
    player.menu("Back to try 1")
    player.sees("W2", "3dd")


def test_the_deals_code_and_each_choice_have_one_place(player):
    expect(player.page.locator("header")).not_to_contain_text("W2")
    player.press("Golf Solitaire")
    expect(player.sheet).to_contain_text("This deal’s code is W2.")
    expect(player.sheet.get_by_role("radio", name="Winnable")).to_be_visible()
    player.press("Back to the menu")
    expect(player.sheet.get_by_role("checkbox", name="Odds")).to_be_visible()
    player.press("Settings")
    expect(player.sheet).to_contain_text("Ranks in the stock")
    expect(player.sheet).not_to_contain_text(re.compile("Odds|Winnable"))
