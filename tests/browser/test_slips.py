"""Slips of the hand, and the browser's Back."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.player import SIZES, leftmost_line, losing_line, winning_line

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


def gesture(player, by, *events):
    """Each is a kind, a point and a time. The times are given, so a busy machine can't stretch
    them. A mouse's presses count up, as in a double click."""
    device = player.page.context.new_cdp_session(player.page)
    began, count = player.page.evaluate("Date.now() / 1000"), 0
    for kind, (x, y), seconds in events:
        count += kind == "down"
        where, at = {"x": x, "y": y}, {"timestamp": began + seconds}
        if by == "finger":
            name = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[kind]
            points = [] if kind == "up" else [where]
            device.send("Input.dispatchTouchEvent", {"type": name, "touchPoints": points, **at})
        else:
            name = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[kind]
            press = {"type": name, "button": "left", "clickCount": count, **where, **at}
            device.send("Input.dispatchMouseEvent", press)
        if kind == "up":
            player.settled()


def tap(point, seconds):
    return [("down", point, seconds), ("up", point, seconds)]


def double(player, point, by, gap=0.1, presses=2):
    gesture(player, by, *(event for n in range(presses) for event in tap(point, n * gap)))


def swipe(player, by, start, end, rest=0.0):
    """A quick, straight drag, which rests for some seconds at its end."""
    player.page.keyboard.press("Shift")  # Or it might make a double tap with the last swipe.
    half = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
    moves = [("move", half, 0.03), ("move", end, 0.06)]
    gesture(player, by, ("down", start, 0), *moves, ("up", end, 0.07 + rest))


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


def test_with_motion_off_a_card_that_is_put_back_can_be_picked_up_before_the_next_frame(player):
    start = middle(player, player.target("3"))
    player.page.evaluate("window.requestAnimationFrame = () => 0, null")
    drag(player, start, (60, 160), (2, 3))
    player.sees("W2")
    box = player.page.locator("#foundation").bounding_box()
    drag(player, start, (box["x"] + 20 - start[0], box["y"] + 20 - start[1]))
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


@pytest.mark.parametrize("by", ["finger", "mouse"])
def test_a_double_tap_on_a_card_leaves_the_one_under_it(profile, by):
    player = profile("phone", **(PHONE if by == "finger" else {})).open("?deal=W2")
    line = losing_line("W2")
    twice = line.index("44")
    player.keys(line[:twice])
    player.settled()
    box = player.target("4").bounding_box()
    double(player, (box["x"] + 30, box["y"] + 12), by)
    player.sees("W2", line[: twice + 1])
    expect(player.notice).to_be_empty()


@pytest.mark.long
def test_a_double_tap_draws_or_deals_once_and_separate_taps_each_act(profile):
    player = profile("phone", **PHONE).open("?deal=W2")
    card, (x, y) = (middle(player, player.target(move)) for move in "3d")
    gesture(player, "finger", *tap(card, 0), *tap((x, y), 0.05), *tap((x, y - 40), 0.1))
    player.sees("W2", "3dd")
    double(player, (x, y), "finger")
    player.sees("W2", "3ddd")
    player.keys("d")
    double(player, (x, y), "finger", gap=0.25)
    player.sees("W2", "3" + "d" * 6)
    # The first half slides too far to make a click.
    player.keys("d")
    slid = (x, y + 22)
    unsteady = [("down", (x, y), 0), ("move", slid, 0.02), ("up", slid, 0.04)]
    gesture(player, "finger", *unsteady, *tap((x, y), 0.15))
    player.sees("W2", "3" + "d" * 8)
    double(player, middle(player, player.button("New deal")), "finger")
    expect(player.notice).to_contain_text("Back to deal W2")


@pytest.mark.long
@pytest.mark.parametrize("size", SIZES)
def test_a_card_is_played_by_a_flick_at_the_foundation_but_not_by_a_drag_to_a_column(profile, size):
    by = "mouse" if size == "desktop" else "finger"
    player = profile(size, has_touch=by == "finger").open("?deal=W2")
    goal = middle(player, player.page.locator("#foundation"))
    line = winning_line("W2")
    # The outer columns have the shallowest way to the foundation.
    for at, move in sorted((line.index(move), move) for move in "137"):
        player.keys("u" * len(line) + line[:at])
        start = middle(player, player.target(move))
        for other in "25":
            x, y = middle(player, player.target(other))
            swipe(player, by, start, (x, y), rest=0.3)
            if size != "sideways":  # There the foundation itself lies to the side.
                swipe(player, by, start, (x, start[1] + 6))
            player.sees("W2", line[:at])
        for pixels in (40, 90):
            share = pixels / math.dist(start, goal)
            end = [one + (other - one) * share for one, other in zip(start, goal, strict=True)]
            swipe(player, by, start, end)
            player.sees("W2", line[: at + 1])
            player.keys("u")
            player.settled()


def test_a_held_key_acts_once_unless_it_undoes_or_redoes(player):
    def hold(key, on=None):
        if on:
            player.button(on).focus()
        for _ in range(3):
            player.page.keyboard.down(key)
        player.page.keyboard.up(key)

    hold("Enter", on="Stock")
    hold("Space")
    hold("d")
    player.sees("W2", "ddd")
    for undo, redo in ((("Enter", "Undo"), ("Enter", "Redo")), ("u", "r")):
        hold(*undo)
        player.sees("W2")
        hold(*redo)
        player.sees("W2", "ddd")
    hold("Enter", on="New deal")
    expect(player.notice).to_contain_text("Back to deal W2")


@pytest.mark.long
@pytest.mark.parametrize("by", ["finger", "mouse"])
def test_the_second_half_of_a_double_tap_presses_nothing_that_has_just_appeared(profile, by):
    player = profile("small", **(PHONE if by == "finger" else {})).open("?deal=W2")

    def open_rules():
        player.menu("Rules and deal codes")

    open_rules()
    point = overlap(
        player,
        player.button("Jokers"),
        lambda: player.press("Close"),
        player.page.locator("#stock"),
    )
    open_rules()
    player.settled()
    double(player, point, by)
    assert player.code[0] == "J"
    player.sees(player.code)

    player.open("?deal=W2").keys("d" * 12)
    player.menu("Can I still win?")
    double(player, middle(player, player.button("Go back")), by)
    expect(player.notice).to_contain_text("the last position that could be won")

    double(player, middle(player, player.button("Menu")), by)
    expect(player.sheet).to_be_visible()


@pytest.mark.long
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


@pytest.mark.long
def test_a_double_click_on_done_does_not_deal(profile):
    player = profile("sideways").open("?deal=W2")
    player.keys(leftmost_line("W2"))

    def open_review():
        player.press("Review")
        player.reviewed()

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
    expect(player.notice).to_contain_text("Back to deal W2")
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
