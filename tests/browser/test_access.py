"""Screens, keys and assistive technology."""

import os
import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.player import LAYOUT_FAULTS, SIZES
from tests.browser.screens import hint
from tests.marks import long

OTHER_SIZES = [(620, 600), (768, 1024), (844, 390), (1000, 900), (1366, 650), (2560, 1440)]
MAIN_BUTTONS = ("Stock", "Undo", "Redo", "Hint", "Share", "New deal")


def at_every_size(player):
    for name, (width, height) in SIZES.items():
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.emulate_media(color_scheme="dark" if name in ("phone", "sideways") else "light")
        player.settled()
        yield name


@pytest.fixture
def axe_sizes():
    """For one screen after another, the sizes at which axe runs. A run takes half a second, so
    only `make test-long` makes one at every size."""
    return cycle([SIZES] if "GOLF_LONG" in os.environ else [[size] for size in SIZES])


@pytest.mark.sampled
@pytest.mark.parametrize("scenes", [screens.TABLES[0], *map(long, screens.TABLES[1:])])
def test_the_table_fits_every_screen_and_passes_axe(player, scenes, axe_sizes):
    main_buttons = player.page.get_by_role(
        "button", name=re.compile(f"^({'|'.join(MAIN_BUTTONS)})")
    )
    other_sizes = cycle(OTHER_SIZES)
    for scene in scenes(player):
        cards, audited = player.table(), next(axe_sizes)
        for size in at_every_size(player):
            # A button that can be seen at all is whole and uncovered, or it is a fault.
            assert player.page.evaluate(LAYOUT_FAULTS) == [], (scene, size)
            in_view = main_buttons.filter(visible=True).count()
            assert in_view == len(MAIN_BUTTONS) or scene.startswith("coach"), (scene, size)
            if size in audited:
                assert player.accessibility_faults() == [], (scene, size)
            assert player.table() == cards
        for width, height in (next(other_sizes) for _ in range(2 * len(audited))):
            player.page.set_viewport_size({"width": width, "height": height})
            assert player.page.evaluate(LAYOUT_FAULTS) == [], (scene, width, height)
        player.page.set_viewport_size({"width": 900, "height": 620})


@pytest.mark.sampled
@pytest.mark.parametrize("sheets", [screens.empty_sheets, long(screens.played_sheets)])
def test_the_sheets_fit_every_screen_and_pass_axe(player, sheets, axe_sizes):
    overflow = "(body) => body.scrollWidth - body.clientWidth"
    for sheet in sheets(player):
        audited = next(axe_sizes)
        for size in at_every_size(player):
            if size in audited:
                assert player.accessibility_faults() == [], (sheet, size)
            assert player.page.locator("#sheet-body").evaluate(overflow) == 0, (sheet, size)


@pytest.mark.long
def test_the_tours_sheets_fit_every_screen_and_pass_axe(player):
    overflow = "(body) => body.scrollWidth - body.clientWidth"
    for sheet in screens.course_sheets(player):
        for size in at_every_size(player):
            assert player.accessibility_faults() == [], (sheet, size)
            assert player.page.locator("#sheet-body").evaluate(overflow) == 0, (sheet, size)


@pytest.mark.long
def test_the_stock_changes_sides_for_the_left_hand(player):
    def stock_is_left():
        stock, foundation = player.button("Stock"), player.page.locator("#foundation")
        return stock.bounding_box()["x"] < foundation.bounding_box()["x"]

    assert not any(stock_is_left() for _ in at_every_size(player))
    player.switch("Left-handed")
    player.reload()
    assert all(stock_is_left() for _ in at_every_size(player))


def test_suits_marks_and_focus_differ_in_shape(player):
    def style(locator, name, part=None):
        return locator.evaluate("(e, [n, p]) => getComputedStyle(e, p)[n]", [name, part])

    cards = [player.page.locator(f'[data-card="{card}"]') for card in ("QC", "QD", "QH", "QS")]
    assert len({card.locator(".pip path").get_attribute("d") for card in cards}) == 4
    assert len({style(card, "color") for card in cards}) == 2
    player.switch("Four-colour")
    assert len({style(card, "color") for card in cards}) == 4

    player.keys("du")  # Past the first tip, which has a mark of its own.
    assert style(player.target("3"), "content", "::before") == "none"
    player.switch("Mark playable")
    marks = [style(player.target(move), "content", "::before") != "none" for move in "1234567"]
    assert marks == [move in "35" for move in "1234567"]

    hint(player)
    assert style(player.hinted, "content", "::after") != "none"
    player.page.keyboard.press("Tab")
    assert style(player.page.locator(":focus"), "outlineStyle") == "solid"


def test_pinch_zoom_is_allowed_and_double_tap_zoom_is_not(player):
    viewport = player.page.locator("meta[name=viewport]").get_attribute("content")
    assert not re.search("user-scalable|maximum-scale", viewport)
    actions = "[...document.querySelectorAll('body *')].map((e) => getComputedStyle(e).touchAction)"
    assert set(player.page.evaluate(actions)) == {"manipulation", "pinch-zoom"}


def test_a_screen_reader_reads_covered_cards_and_plays_with_tab_and_enter(player):
    name = (
        "Column 3: Ace of clubs, playable. "
        "Under it: Queen of hearts, 10 of diamonds, Jack of diamonds, King of clubs."
    )
    player.page.get_by_role("button", name="New deal").focus()
    for _ in range(3):
        player.page.keyboard.press("Tab")
    expect(player.page.get_by_role("button", name=name)).to_be_focused()
    player.page.keyboard.press("Enter")
    player.sees("W2", "3")
    expect(player.status).to_contain_text("Played the Ace of clubs, uncovering the Queen of hearts")
    expect(player.page.get_by_role("img", name="Foundation: Ace of clubs")).to_be_visible()


def test_each_action_is_announced_once_and_a_repeat_is_heard(player):
    player.status.evaluate(
        """(status) => {
          window.heard = [];
          new MutationObserver((changes) => {
            for (const change of changes) heard.push(change.addedNodes[0].textContent);
          }).observe(status, {childList: true});
        }"""
    )
    player.keys("113dur")
    hint(player)
    player.new_deal()
    heard = player.page.evaluate("heard")
    starts = ["The", "The", "Played", "Drew", "Undid", "Drew", "Hint", "Relaxed"]
    assert [re.match(r"\w+", text)[0] for text in heard] == starts
    assert heard[0] != heard[1]


def test_shortcuts_work_on_other_layouts(player):
    keyboard = player.page.context.new_cdp_session(player.page)
    control, shift = 2, 8
    for key, code, modifiers, moves in [
        ('"', "Digit3", 0, "3"),  # AZERTY
        ("z", "KeyW", control, ""),
        ("~", "KeyZ", control + shift, "3"),  # Arabic
        ("z", "KeyZ", control, ""),
        ("\N{CYRILLIC SMALL LETTER VE}", "KeyD", 0, "d"),
        ("\N{ARABIC LETTER YEH WITH HAMZA ABOVE}", "KeyZ", control, ""),
    ]:
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        keyboard.send("Input.dispatchKeyEvent", event)
        player.sees("W2", moves)


def test_single_key_shortcuts_can_be_switched_off(player):
    player.click("dd")
    player.switch("Single-key", on=False)
    player.keys("2dn")
    player.page.keyboard.press("Meta+z")
    player.sees("W2", "d")
    player.page.keyboard.press("Meta+Shift+z")
    player.sees("W2", "dd")
