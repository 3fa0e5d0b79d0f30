"""Slips of the hand, and the browser's Back."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import leftmost_line, losing_line, winning_line

PHONE = {"motion": True, "has_touch": True, "is_mobile": True}


def middle(player, locator):
    locator.wait_for()
    player.settled()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(player, start, *path):
    mouse = player.page.mouse
    mouse.move(*start)
    mouse.down()
    for dx, dy in path:
        mouse.move(start[0] + dx, start[1] + dy, steps=3)
    mouse.up()


def double(player, point, by, gap=0.1, presses=2):
    """Presses at one point. Their times are given, so a busy machine can't stretch the gap."""
    device = player.page.context.new_cdp_session(player.page)
    began = player.page.evaluate("Date.now() / 1000")
    for count in range(1, presses + 1):
        at = {"timestamp": began + gap * (count - 1)}
        where = {"x": point[0], "y": point[1]}
        if by == "finger":
            for kind, points in (("touchStart", [where]), ("touchEnd", [])):
                device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **at})
        else:
            for kind in ("mousePressed", "mouseReleased"):
                press = {"type": kind, "button": "left", "clickCount": count, **where, **at}
                device.send("Input.dispatchMouseEvent", press)
        player.settled()


def overlap(player, first, act, second):
    """A point on `first` at which `second` appears once `act` is done."""
    player.settled()
    one = first.bounding_box()
    act()
    second.wait_for()
    player.settled()
    other = second.bounding_box()
    point = []
    for start, size in (("x", "width"), ("y", "height")):
        low = max(one[start], other[start])
        high = min(one[start] + one[size], other[start] + other[size])
        assert high - low > 4, "The two don't overlap, so this would show nothing."
        point.append((low + high) / 2)
    return point


def test_a_card_or_the_stock_dragged_out_and_put_back_is_not_played(player):
    for move, out in (("3", (60, 160)), ("d", (-90, 0)), ("3", (0, 24))):
        drag(player, middle(player, player.target(move)), out, (2, 3))
        player.sees("W2")
    drag(player, middle(player, player.target("3")), (12, 5))
    player.sees("W2", "3")


def test_a_double_click_makes_one_move_and_separate_clicks_each_act(player):
    stock = middle(player, player.target("d"))
    double(player, stock, "mouse")
    player.sees("W2", "d")
    double(player, stock, "mouse", gap=0.3)
    player.sees("W2", "ddd")
    for _ in range(3):
        player.page.mouse.click(*stock)
    player.sees("W2", "d" * 6)


def test_a_double_click_on_a_card_leaves_the_one_under_it(player):
    line = losing_line("W2")
    twice = line.index("44")
    player.keys(line[:twice])
    box = player.target("4").bounding_box()
    double(player, (box["x"] + 30, box["y"] + 12), "mouse")
    player.sees("W2", line[: twice + 1])
    expect(player.notice).to_be_empty()


def test_two_quick_taps_on_the_stock_draw_two_cards(profile):
    player = profile("phone", **PHONE).open("?deal=W2")
    double(player, middle(player, player.target("d")), "finger")
    player.sees("W2", "dd")


@pytest.mark.parametrize("by", ["finger", "mouse"])
def test_the_second_half_of_a_double_tap_presses_nothing_that_has_just_appeared(profile, by):
    player = profile("phone", **(PHONE if by == "finger" else {})).open("?deal=W2")

    def open_rules():
        player.menu("Rules and deal codes")

    open_rules()
    point = overlap(
        player,
        player.button("Strict"),
        lambda: player.press("Close"),
        player.page.locator("#stock"),
    )
    open_rules()
    player.settled()
    double(player, point, by)
    assert player.code[0] == "S"
    player.sees(player.code)

    player.open("?deal=W2").keys("d" * 12)
    player.menu("Can I still win?")
    double(player, middle(player, player.button("Go back")), by)
    expect(player.notice).to_contain_text("the last position that could be won")

    double(player, middle(player, player.button("Menu")), by)
    expect(player.sheet).to_be_visible()


def test_tapping_on_past_the_last_card_of_the_stock_presses_nothing_in_the_ending(profile):
    player = profile("small", **PHONE).open("?deal=C4")
    player.keys("d" * 15)
    point = overlap(
        player, player.target("d"), lambda: player.keys("d"), player.button("Challenge")
    )
    player.keys("u")
    double(player, point, "finger", gap=0.3, presses=4)
    player.sees("C4", "d" * 16)
    expect(player.notice).to_be_empty()


def test_a_double_click_on_done_does_not_deal(profile):
    player = profile("sideways").open("?deal=W2")
    player.keys(leftmost_line("W2"))

    def open_review():
        player.press("Review")
        expect(player.page.get_by_role("slider")).to_be_attached()

    open_review()
    point = overlap(
        player, player.button("Done"), lambda: player.press("Done"), player.button("New deal")
    )
    open_review()
    double(player, point, "mouse")
    player.sees("W2", leftmost_line("W2"))


def test_space_after_a_click_presses_nothing_and_a_double_click_deals_once(player):
    player.keys("3d")
    double(player, middle(player, player.button("New deal")), "mouse")
    code = player.code
    expect(player.notice).to_contain_text("Back to W2")
    player.page.keyboard.press("Space")
    player.click("d")
    player.page.keyboard.press("Space")
    player.sees(code, "d")


def test_back_closes_a_sheet_and_then_a_review_and_only_then_leaves(profile):
    player = profile()
    before = player.leave().url
    player.open("?deal=W2").keys(winning_line("W2"))
    review = player.page.get_by_role("region", name="Review")
    player.press("Review")
    player.menu("Settings")
    player.page.go_back()
    expect(player.sheet).to_be_hidden()
    expect(review).to_be_visible()
    player.page.go_back()
    expect(review).to_be_hidden()

    # Neither a sheet closed by its button nor one open at a reload leaves a step behind.
    player.menu("Close")
    player.menu()
    player.until("history.state.layers === 1")
    player.reload().until("history.state.layers === 0")
    player.sees("W2", winning_line("W2"))
    player.page.go_back()
    expect(player.page).to_have_url(before)
