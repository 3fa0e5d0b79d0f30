"""Which language a player gets, what is downloaded for it, and a whole game in each."""

import json
import re

import pytest
from playwright.sync_api import expect

from golf_solitaire.site.release import PAGE_FOLDER
from tests.browser.player import INSTALLED, leftmost_line
from tests.marks import long

MESSAGES = {
    path.stem: json.loads(path.read_bytes()) for path in sorted(PAGE_FOLDER.glob("locales/*.json"))
}
ENGLISH, GERMAN, JAPANESE = (MESSAGES[tag] for tag in ("en", "de", "ja"))
# Keeps every text, name and title that the page ever has, from its first byte.
WATCH_WORDS = """
  window.everShown = new Set();
  new MutationObserver(() => {
    everShown.add(document.title).add(document.body?.innerText ?? "");
    for (const named of document.querySelectorAll("[aria-label]")) everShown.add(named.ariaLabel);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
"""


KEPT_FILES = """caches.keys().then(async ([name]) =>
  (await (await caches.open(name)).keys()).map((request) => request.url))"""


def shows(player, tag):
    expect(player.page.locator("html")).to_have_attribute("lang", tag)
    expect(player.page).to_have_title(MESSAGES[tag]["app.title"])
    expect(player.page.locator("#undo")).to_have_text(MESSAGES[tag]["control.undo"])


def choose(player, shown, tag):
    """Leaves Settings open."""
    player.press(shown["control.menu"], shown["settings.title"])
    choice = player.sheet.get_by_label(shown["settings.language"])
    choice.select_option(label=MESSAGES[tag]["language.name"])


def english_ever_shown(player):
    shown = "\n".join(player.page.evaluate("[...everShown]"))
    assert JAPANESE["control.undo"] in shown
    return set(re.findall(r"[A-Za-z]{3,}", shown)) - {"Golf"}


def test_a_link_opens_in_the_browsers_language_and_no_other_is_shown_or_fetched(profile):
    player, fetched = profile(locale="ja-JP", script=WATCH_WORDS), []
    player.page.on("request", lambda request: fetched.append(request.url))
    shows(player.open("?deal=W2"), "ja")
    player.press(JAPANESE["control.menu"])
    expect(player.sheet).to_be_visible()
    assert english_ever_shown(player) == set()
    files = [url.split("/locales/")[1] for url in fetched if "/locales/" in url]
    assert files == ["ja.json", "sheets/ja.json"]


def test_settings_change_the_language_at_once_and_it_stays(profile):
    player = profile(script=WATCH_WORDS).open("?deal=F2")
    player.keys("1u")
    choose(player, ENGLISH, "ja")
    shows(player, "ja")
    expect(player.sheet.get_by_text(JAPANESE["language.note"])).to_be_visible()
    options = player.sheet.get_by_role("option").all_inner_texts()
    assert sorted(options[1:]) == sorted(words["language.name"] for words in MESSAGES.values())
    player.press(JAPANESE["control.close"])
    table = player.page.locator("body")
    assert re.findall(r"[a-z]{3,}", table.inner_text()) == []
    names = " ".join(re.findall(r'"(.*?)"', table.aria_snapshot()))
    assert re.findall(r"[a-z]{3,}", names) == []
    player.sees("F2")

    shows(player.reload(), "ja")
    assert english_ever_shown(player) == set()


@pytest.mark.long
def test_another_tab_and_the_browsers_own_list_are_followed(profile):
    player = profile(locale="en-GB").open()
    other = player.new_tab()
    choose(other, ENGLISH, "de")
    shows(player, "de")
    other.sheet.get_by_role("combobox").select_option(label=GERMAN["settings.language.browser"])
    shows(player, "en")
    player.page.evaluate(
        """Object.defineProperty(navigator, "languages", { value: ["nl", "fr-CA", "en"] });
        dispatchEvent(new Event("languagechange"))"""
    )
    shows(player, "fr")


@pytest.mark.parametrize(
    ("file", "answer"),
    [
        ("de.json", {"status": 404, "json": {"error": "No such file"}}),
        long("de.json", {"status": 200, "body": "<!doctype html>", "content_type": "text/html"}),
        long("de.json", {"json": {"size": 2, "language.name": "Deutsch"}}, id="a message lost"),
        long("de.json", None, id="never answered"),
        long("sheets/de.json", {"status": 500}),
    ],
)
def test_english_stands_in_for_a_language_that_fails_until_it_can_be_had(profile, file, answer):
    player = profile(locale="de-DE")
    player.page.route(f"**/locales/{file}", lambda route: answer and route.fulfill(**answer))
    player.open("?deal=W2").keys("3d")
    player.sees("W2", "3d")
    expect(player.page.locator("#warning")).to_have_text(ENGLISH["language.failed"])
    shows(player, "en")
    player.menu("Settings")

    player.page.unroute_all(behavior="ignoreErrors")
    player.page.evaluate("dispatchEvent(new Event('online'))")
    shows(player, "de")
    expect(player.page.locator("#warning")).to_be_empty()


@pytest.mark.long
def test_the_language_on_show_stays_if_the_one_chosen_fails(profile):
    player = profile(locale="de").open("?deal=W2")
    player.page.route("**/locales/fr.json", lambda route: route.abort())
    choose(player, GERMAN, "fr")
    expect(player.sheet.locator("#sheet-note")).to_have_text(GERMAN["language.failed"])
    expect(player.sheet.get_by_role("progressbar")).to_have_count(0)
    shows(player, "de")


@pytest.mark.long
def test_english_is_waited_for_and_no_other_language_takes_its_place(profile):
    player, refused = profile(locale="en-US"), []
    player.page.route("**/locales/en.json", lambda r: (refused.append(r), r.abort()), times=2)
    player.page.route("**/locales/sheets/en.json", lambda route: route.abort())
    player.open("?deal=W2")
    expect(player.page.locator("#warning")).to_have_text(ENGLISH["loading.menu"])
    shows(player, "en")
    assert len(refused) == 2


def test_a_translations_text_stays_text(profile):
    player, markup = profile(locale="de"), '<img src="x"><b>&amp;'

    def mark(route):
        messages = route.fetch().json()
        texts = (key for key in messages if key not in ("size", "language.direction"))
        route.fulfill(json=messages | {key: markup + messages[key] for key in texts})

    player.page.route("**/locales/**/de.json", mark)
    player.open("?deal=W2").keys("1")
    expect(player.notice).to_contain_text(markup)
    player.press(markup + GERMAN["control.menu"], markup + GERMAN["help.title"])
    expect(player.sheet).to_contain_text(markup + GERMAN["help.aim"])
    expect(player.page.locator("img")).to_have_count(0)


def play_and_review(player, tag, code):
    words = MESSAGES[tag]
    shows(player.open(f"?deal={code}"), tag)
    player.keys(leftmost_line(code))
    expect(player.result).to_contain_text(words["ending.headline.over"])
    player.result.locator("[data-key=review]").click()
    review = player.page.get_by_role("region", name=words["review.name"])
    expect(review.get_by_role("group", name=words["coach.notes"])).to_contain_text(
        words["chain.yours"], timeout=120_000
    )


@pytest.mark.parametrize("tag", [tag if tag == "ar" else long(tag) for tag in MESSAGES])
def test_a_game_and_its_review_in_each_language_with_and_without_a_network(
    profile, own_server, tag
):
    player = profile(url=own_server.url, locale=tag, service_workers="allow")
    play_and_review(player, tag, "S1")
    player.until(INSTALLED)
    kept = player.page.evaluate(KEPT_FILES)
    assert {url.rsplit("/")[-1] for url in kept if "/locales/" in url} == {f"{tag}.json"}
    own_server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    play_and_review(player, tag, "S3")


@pytest.mark.long
def test_the_language_chosen_is_kept_offline_and_stands_in_for_one_that_is_not(profile, own_server):
    player = profile(url=own_server.url, locale="ja", service_workers="allow").open()
    player.until(INSTALLED)
    choose(player, JAPANESE, "de")
    player.until(f"{INSTALLED} && navigator.serviceWorker.controller.scriptURL.endsWith('=de')")
    own_server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    shows(player.open("?deal=W2"), "de")

    choose(player, GERMAN, "fr")
    expect(player.sheet.locator("#sheet-note")).to_have_text(GERMAN["language.failed"])
    shows(player.open("?deal=W2"), "de")
    player.keys("3d")
    player.sees("W2", "3d")
