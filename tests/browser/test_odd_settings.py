"""Large text, strong zoom, small screens and forced colours."""

import base64
from contextlib import closing

import pytest
from playwright.sync_api import expect

from golf_solitaire.analysis.words import words
from tests.browser.chromium import launch
from tests.browser.conftest import new_context
from tests.browser.engine import ON_DEMAND
from tests.browser.player import PUZZLE, SIZES, Player, leftmost_line, losing_line
from tests.browser.screens import SHEETS, hint
from tests.browser.tour import FIRST, course_screens

# Where the machine has neither of the first two, a fixed-width font is as wide.
WIDE_FONT = """addEventListener("DOMContentLoaded", () => Object.assign(document.body.style,
  { fontFamily: "DejaVu Sans, Verdana, monospace" }));"""

# Scrolls to each control, only up and down as a player can, and lists what is wrong with it.
OUT_OF_REACH = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const faults = [...scope.querySelectorAll("button, label")].flatMap((control) => {
    if (!control.checkVisibility() || control.dataset.move) return [];
    const name = control.ariaLabel || control.textContent;
    const before = control.getBoundingClientRect();
    if (before.left < 0 || before.right > innerWidth) return `${name} is off the side`;
    if (control.scrollWidth > control.clientWidth + 1) return `${name} is cut off`;
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const there = document.elementFromPoint(x + width / 2, y + height / 2);
    return control.contains(there) ? [] : `${name} can't be reached`;
  });
  const scrollers = [document.documentElement, document.querySelector("#sheet-body")];
  if (scrollers.some((one) => one.scrollWidth > one.clientWidth)) faults.push("scrolls sideways");
  return faults;
}"""

# The number of pixels in which two pictures differ plainly.
DIFFERENCE = """async (pictures) => {
  const [a, b] = await Promise.all(pictures.map(async (text) => {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data;
  }));
  return a.filter((value, i) => i % 4 === 1 && Math.abs(value - b[i]) > 100).length;
}"""


def screens(player):
    player.open("?deal=W2")
    yield "a first visit"
    player.open("?daily=S2026-01-01").keys(leftmost_line(player.code))
    player.work_ahead()
    expect(player.button("Watch their game")).to_be_visible()
    yield "an ending"
    player.press("Review")
    player.reviewed()
    yield "a review"
    player.list_turns()
    yield "all its turns"
    player.open(PUZZLE)
    expect(player.button("Show the answer")).to_be_visible()
    yield "a puzzle"
    player.open("?round=S1").keys(losing_line(player.code))
    player.press("Next game")
    yield "a round"
    player.untold()
    yield "the day's invitation"
    player.menu()
    yield "the menu"
    for sheet in map(words, SHEETS):
        player.press(sheet)
        yield sheet
        player.press("Back to the menu")
    yield from course_screens(player.afresh(), FIRST)


@pytest.mark.long
@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        (24, [SIZES["phone"]]),
        (32, [SIZES["phone"]]),
        (16, [(360, 225), (320, 256), SIZES["small"], SIZES["sideways"]]),
    ],
    ids=["24 px", "32 px", "400% zoom and small phones"],
)
def test_every_button_can_be_reached_and_read(playwright, server, text, sizes):
    errors = []
    with closing(launch(playwright, f"--blink-settings=defaultFontSize={text}")) as browser:
        context = new_context(browser, errors, reduced_motion="reduce")
        context.add_init_script(ON_DEMAND + WIDE_FONT)
        player = Player(context.new_page(), server.url)
        for screen in screens(player):
            for width, height in sizes:
                player.page.set_viewport_size({"width": width, "height": height})
                assert player.page.evaluate(OUT_OF_REACH) == [], (screen, width, height)
        expect(player.page.locator("html")).to_have_css("font-size", f"{text}px")
    assert errors == []


def test_a_wrong_codes_field_stays_in_view_on_a_phone_on_its_side(profile):
    player = profile("sideways").open("?deal=W2")
    for sheet, label in (("Rules and", "Deal code"), ("Round", "Round code")):
        player.menu(sheet)
        field = player.sheet.get_by_label(label, exact=True)
        field.fill("nonsense")
        field.press("Enter")
        expect(player.sheet.locator("#sheet-note")).to_contain_text("is not a")
        expect(field).to_be_in_viewport(ratio=1)
        player.press("Close")


@pytest.mark.long
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_cards_marks_charts_and_edges_show_under_forced_colours(profile, scheme):
    player = profile("phone", forced_colors="active", color_scheme=scheme, bypass_csp=True)

    def shows(selector, without="visibility: hidden"):
        """Whether taking it away changes the picture."""
        before = player.page.screenshot()
        style = player.page.add_style_tag(content=f"{selector} {{ {without} !important }}")
        pictures = [base64.b64encode(one).decode() for one in (before, player.page.screenshot())]
        style.evaluate("(element) => element.remove()")
        return player.page.evaluate(DIFFERENCE, pictures) > 30

    player.open("?deal=W2").keys("du")
    player.switch("Mark playable")
    assert shows(".playable::before")
    assert shows("#foundation .rank")
    assert shows("#ranks i")
    assert shows(".card > *", "display: none")
    if scheme == "light":
        assert shows(".card", "box-shadow: none")
    hint(player)
    assert shows("[data-hint]::after")
    player.keys(leftmost_line("W2"))
    assert shows(".result", "border-color: Canvas")
    assert shows(".primary", "color: transparent")
    player.press("Review")
    player.list_turns()
    assert shows(".plot svg")
    player.menu("Record")
    assert shows("dialog", "border-color: Canvas")
    player.page.locator(".chart").scroll_into_view_if_needed()
    assert shows(".chart dd", "background: none")
    marks = {"the map": ".walk", "coach: an example": "[data-key-card]", "a result": ".earned"}
    for screen in course_screens(player.afresh(), FIRST):
        if screen in marks:
            without = "outline: none" if "example" in screen else "visibility: hidden"
            assert shows(marks[screen], without), screen


@pytest.mark.long
def test_the_code_fields_placeholders_fit_a_small_phone(profile):
    player = profile("small", script=WIDE_FONT).open("?deal=W2")
    for sheet in ("Rules and", "Round"):
        player.menu(sheet)
        field = player.sheet.get_by_role("textbox")
        field.fill(field.get_attribute("placeholder"))
        assert field.evaluate("(field) => field.scrollWidth <= field.clientWidth"), sheet
        player.press("Close")
