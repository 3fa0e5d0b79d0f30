"""Every screen in other languages: no English left, nothing cut off, and right to left."""

import json
import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from golf_solitaire.site.folder import write_release
from golf_solitaire.site.release import PAGE_FOLDER, build_release
from tests.browser import screens
from tests.browser.by_key import button, menu, message, press, switch
from tests.browser.player import LAYOUT_FAULTS, PUZZLE, SIZES, winning_line
from tests.browser.reading import CUT_OFF, LISTENING, WORDS
from tests.browser.test_access import at_every_size
from tests.browser.test_odd_settings import OUT_OF_REACH
from tests.marks import long
from tests.serving import WebServer, free_port

LANGUAGES = {path.stem: json.loads(path.read_bytes()) for path in PAGE_FOLDER.glob("locales/*")}
AT_EVERY_SIZE = ["ar", "de", "ja"]

# Greek's tag, since the browser then writes dates and lists with no Latin letter.
MADE_UP = "el"
LOWER = "áƀçðéƒĝĥíĵķĺɱñóƥʠŕšţúṽŵẋýž"
UPPER = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓƤɊŔŠŢÚṼŴẊÝŽ"
ALPHABET = "abcdefghijklmnopqrstuvwxyz"
ACCENTED = str.maketrans(ALPHABET + ALPHABET.upper(), LOWER + UPPER)
# An address, a language's own name, and a capital that stands alone: a rank, a key, or the start
# of a code.
NOT_ENGLISH = re.compile(
    "|".join(
        [
            r"https?://\S+",
            *(re.escape(messages["language.name"]) for messages in LANGUAGES.values()),
            r"(?<![A-Za-z])[A-Z](?![A-Za-z])",
        ]
    )
)

# The middle of each character of a text, from the left.
PLACES = """(element, text) => {
  const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!nodes.nextNode().data.includes(text));
  const start = nodes.currentNode.data.indexOf(text);
  return [...text].map((_, i) => {
    const range = new Range();
    range.setStart(nodes.currentNode, start + i);
    range.setEnd(nodes.currentNode, start + i + 1);
    const { x, width } = range.getBoundingClientRect();
    return x + width / 2;
  });
}"""


def made_up(text):
    """Each word accented and 40% longer. Values stay as they are."""

    def longer(match):
        word = match[0]
        if word.startswith("{{"):
            return word
        return (word + word.lower()[len(word) - round(len(word) * 0.4) :]).translate(ACCENTED)

    return re.sub(r"{{\w+}}|[A-Za-z]+", longer, text)


def host_with_made_up_language(folder):
    """One more file is all that it takes."""
    page, port = shutil.copytree(PAGE_FOLDER, folder / "page"), free_port()
    messages = {key: made_up(text) for key, text in LANGUAGES["en"].items()}
    messages["language.direction"] = "ltr"
    (page / f"locales/{MADE_UP}.json").write_text(json.dumps(messages))
    write_release(build_release(page=page), folder / "site")
    options = ["--bind", "127.0.0.1", "--directory", str(folder / "site"), str(port)]
    return WebServer([sys.executable, "-m", "http.server", *options], port)


@pytest.fixture(scope="module")
def made_up_url(tmp_path_factory):
    with host_with_made_up_language(tmp_path_factory.mktemp("made-up")) as host:
        yield f"http://localhost:{host.port}"


def english_on(player):
    """A raw key and "undefined" count too."""
    texts = [text for kind in player.page.evaluate(WORDS).values() for text in kind]
    return [text for text in texts if re.search("[A-Za-z]", NOT_ENGLISH.sub("", text))]


def layout_faults(player):
    """Behind a sheet, the table's buttons are rightly covered."""
    on_table = [] if player.sheet.count() else player.page.evaluate(LAYOUT_FAULTS)
    return on_table + player.page.evaluate(CUT_OFF)


def lefts(locator):
    return locator.evaluate_all("(all) => all.map((one) => one.getBoundingClientRect().x)")


def is_rising(places):
    return len(places) > 1 and places == sorted(set(places))


@pytest.mark.parametrize("walks", [[screens.notices], long(screens.ALL, id="all")])
def test_a_made_up_language_leaves_no_english_and_has_room(profile, made_up_url, walks):
    player = profile("small", url=made_up_url, locale=MADE_UP, script=LISTENING)
    faults = {}
    for walk in walks:
        for screen in walk(player.afresh("?deal=W2")):
            # Words this long may lengthen the page, which then scrolls.
            if found := english_on(player) + player.page.evaluate(CUT_OFF):
                faults[walk.__name__, screen] = found
    assert faults == {}


@pytest.mark.long
def test_english_and_cut_off_words_are_noticed(profile, made_up_url):
    player = profile("small", url=made_up_url, locale=MADE_UP, script=LISTENING).open("?deal=W2")
    undo = player.page.locator("#undo")
    undo.evaluate("(undo) => { undo.title = 'Undo'; undo.lastChild.append(' control.undo'); }")
    player.status.evaluate("(status) => status.append('Drew')")
    assert {"Undo", "Drew", f"{made_up('Undo')} control.undo"} <= set(english_on(player))
    player.reload()
    for style, fault in [
        ("min-width: 0; max-width: 20px; white-space: nowrap", "too wide"),
        ("min-height: 0; height: 4px; overflow: hidden", "too tall"),
        ("translate: 100vw", "off the screen"),
        ("translate: 90%", "overlaps"),
        ("font-size: 11px", "under 12 px"),
    ]:
        undo.evaluate("(undo, style) => { undo.style.cssText = style; }", style)
        assert fault in str(player.page.evaluate(CUT_OFF))


@pytest.mark.long
@pytest.mark.parametrize("tag", AT_EVERY_SIZE)
def test_long_words_and_other_scripts_fit_every_screen_and_pass_axe(profile, tag):
    player = profile(locale=tag).open("?deal=W2")
    expect(player.page.locator("html")).to_have_attribute("lang", tag)
    for screen in screens.main_screens(player):
        for size in at_every_size(player):
            assert layout_faults(player) == [], (screen, size)
            assert player.accessibility_faults() == [], (screen, size)


@pytest.mark.long
def test_every_language_fits_a_small_phone(profile):
    """They share a tab, which remembers the engine's answers."""
    player, faults = profile("small"), {}
    for tag in sorted(LANGUAGES.keys() - AT_EVERY_SIZE):
        menu(player.afresh("?deal=W2"), "settings.title")
        player.page.locator("#language").select_option(tag)
        expect(player.page.locator("html")).to_have_attribute("lang", tag)
        press(player, "control.close")
        for screen in screens.main_screens(player):
            if found := layout_faults(player):
                faults[tag, screen] = found
    assert faults == {}


@pytest.mark.long
def test_arabic_mirrors_a_sheet_but_not_the_cards_a_code_or_a_score(profile):
    player = profile("phone", locale="ar").open("?deal=W2")
    page = player.page
    assert is_rising([player.target(column).bounding_box()["x"] for column in "1234567"])
    assert is_rising(lefts(page.locator("#ranks li"))[:7])
    assert is_rising(lefts(page.locator("#tray, #foundation, #stock")))
    switch(player, "leftHanded")
    assert is_rising(lefts(page.locator("#tray, #foundation, #stock"))[::-1])

    menu(player, "deals.title")
    assert is_rising(lefts(page.locator(".heading > *"))[::-1])
    assert is_rising(lefts(page.locator(".row").first.locator("> *"))[::-1])
    assert is_rising(page.locator(".own-code").evaluate(PLACES, "W2"))
    press(player, "control.close")

    player.keys(winning_line("W2"))
    score = re.search(r"−\d+", page.locator(".score").inner_text())[0]
    assert is_rising(page.locator(".score").evaluate(PLACES, score))
    menu(player, "record.title")
    assert is_rising(page.locator(".games .letter").evaluate(PLACES, score))

    button(player.open(PUZZLE), "puzzle.reveal").wait_for()
    player.keys("575")
    assert is_rising(lefts(page.locator(".tried .named")))
    assert is_rising(lefts(page.locator(".tried .named").first.locator("span, svg"))[:2])
    press(player, "puzzle.reveal")
    expect(page.locator(".chain.better")).to_be_visible()
    assert is_rising(lefts(page.locator(".chain.better .named"))[:3])


@pytest.mark.long
def test_the_largest_text_leaves_every_button_in_reach(profile):
    player = profile("small", locale="de").open("?deal=W2")
    menu(player, "settings.title")
    player.sheet.get_by_role("radio", name=message(player, "settings.textSize.largest")).check()
    expect(player.page.locator("html")).to_have_css("font-size", "23.2px")
    press(player, "control.close")
    for screen in screens.main_screens(player):
        for width, height in (SIZES[size] for size in ("sideways", "phone", "small")):
            player.page.set_viewport_size({"width": width, "height": height})
            faults = player.page.evaluate(CUT_OFF) + player.page.evaluate(OUT_OF_REACH)
            assert faults == [], (screen, width, height)
