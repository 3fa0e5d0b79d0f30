"""The record, and export and import."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import SAMPLES, leftmost_line, losing_line, winning_line

# Headless Chromium has no share sheet. This one reads what it is given.
SHARE_SHEET = """navigator.share = async ({ files, url }) => {
  window.shared = files ? [files[0].name, await files[0].text()] : url;
}"""
PHONE = {"script": SHARE_SHEET, "has_touch": True, "is_mobile": True}


def store(player, items):
    """Replaces all that the browser holds with what an earlier version stored."""
    player.forget().page.evaluate(
        """(items) => {
          for (const key in items) localStorage[key] = JSON.stringify(items[key]);
        }""",
        items,
    )


@pytest.mark.long
def test_listed_games_can_be_resumed_replayed_and_reviewed(player):
    player.keys(leftmost_line("W2"))
    abandoned = player.new_deal()
    player.keys("dd")
    player.new_deal()
    assert player.counts() == [2, 0, 0]
    player.choose("Record", "Resume")
    player.sees(abandoned, "dd")
    player.menu("Record")
    player.button("Review").last.click()
    player.reviewed()
    player.expect_code("W2")
    player.press("Done")
    player.sees(abandoned, "dd")
    player.choose("Record", "Play again")
    player.sees("W2")


def test_the_record_is_reset_only_after_a_confirmation(player):
    player.keys(losing_line("W2"))
    player.menu("Record", "Reset", "Keep it")
    expect(player.sheet.locator(".games li")).to_have_count(1)
    player.press("Reset", "Erase")
    expect(player.sheet).to_contain_text("No games under Relaxed rules yet")
    player.reload().menu("Record")
    expect(player.sheet).to_contain_text("No games under Relaxed rules yet")


def test_lasting_storage_is_asked_for_once_there_is_a_result(player):
    player.page.evaluate("void (navigator.storage.persist = async () => (window.asked = true))")
    player.keys(losing_line("W2"))
    assert player.page.evaluate("window.asked") is True


def test_an_export_moves_everything_to_a_fresh_profile(profile, player):
    player.keys(winning_line("W2"))
    player.choose("Round", "Start the round")
    player.keys("dddu")
    player.switch("Left-handed")
    exported = player.export()

    other = profile().open()
    other.import_(exported, "Imported 1 new result. Imported 1 game in progress.")
    expect(other.sheet).to_contain_text("Left-handed layout: on")
    expect(other.page.locator("body")).not_to_contain_class("left-handed")
    assert other.accessibility_faults() == []
    other.press("Use these", "Close")
    expect(other.page.locator("body")).to_contain_class("left-handed")
    other.sees(player.code, "dd")
    assert other.figures() == player.figures()

    saved, tampered = other.stored(), json.loads(exported)
    tampered["results"][0]["score"] -= 1
    other.import_(json.dumps(tampered).encode(), "Its result for deal W2 fails when replayed")
    assert other.stored() == saved


@pytest.mark.long
@pytest.mark.parametrize(("version", "games"), [(1, 6), (2, 7), (3, 3), (4, 5)])
def test_what_each_release_stored_still_opens(profile, version, games):
    player = profile()
    store(player, json.loads((SAMPLES / f"storage-{version}.json").read_text()))
    last = json.loads((SAMPLES / f"export-{version}.json").read_text())["games"][0]
    if version == 1:
        last = {"deal": "W179904854", "moves": "dd", "cursor": 2}
    player.open().sees(last["deal"], last["moves"][: last["cursor"]])
    assert player.counts()[0] == games
    expect(player.page.locator("#warning")).to_be_empty()


def test_what_version_5_stored_still_opens(player):
    rows = json.loads((SAMPLES / "storage-5.json").read_text())
    file = json.loads((SAMPLES / "export-5.json").read_text())
    player.leave().evaluate("localStorage.clear()")
    player.edit_rows(deleted=[row["key"] for row in player.stored()])
    player.edit_rows(rows)
    later = {"markSnags": False, "stockRanks": True, "grading": True, "rival": "nearest"}
    settings = later | {"language": "", "textSize": "normal"} | file["settings"]
    assert json.loads(player.open().export()) == file | {
        "settings": settings,
        "tries": [],
        "stamps": [],
    }


@pytest.mark.long
def test_a_phone_saves_a_copy_in_one_tap_through_its_share_sheet(profile):
    player = profile("phone", **PHONE).open()
    for _ in range(3):
        expect(player.button("Save a copy")).to_have_count(0)
        player.keys(losing_line(player.code))
        player.press("Next deal")
    assert player.accessibility_faults() == []
    player.press("Save a copy")
    expect(player.notice).to_contain_text("Exported 3 games")
    name, text = player.page.evaluate("shared")
    assert re.fullmatch(r"golf-solitaire-[\d-]+\.txt", name)
    profile().open().import_(text.encode(), "Imported 3 new results")
    player.menu("Export and import")
    expect(player.sheet).to_contain_text("Your last copy has every game")


@pytest.mark.long
@pytest.mark.parametrize("is_open", [False, True])
def test_a_record_goes_from_a_phone_to_a_laptop_as_a_link(profile, is_open):
    phone = profile("phone", **PHONE).open("?deal=W2")
    phone.keys(winning_line("W2"))
    phone.menu("Export and import", "Send as a link")
    phone.until("window.shared")
    laptop = profile()
    if is_open:
        laptop.open()
    laptop.page.goto(phone.page.evaluate("shared"))
    expect(laptop.sheet).to_contain_text("The link has 1 game")
    assert laptop.accessibility_faults() == []
    laptop.press("Add it")
    expect(laptop.sheet).to_contain_text("Imported 1 new result")
    laptop.press("Close")
    assert "#" not in laptop.page.url
    assert laptop.reload().counts() == [1, 1, 0]


@pytest.mark.long
def test_with_no_clipboard_a_record_is_copied_and_pasted_by_hand(profile, server):
    giver, taker = (profile(url=f"http://golf.test:{server.port}", permissions=[]) for _ in "12")
    giver.open("?deal=W2").keys(winning_line("W2"))
    giver.menu("Export and import", "Send as a link")
    link = giver.sheet.get_by_role("textbox").input_value()
    taker.open().menu("Export and import", "Paste a link")
    taker.sheet.get_by_role("textbox").fill(link)
    expect(taker.sheet).to_contain_text("Imported 1 new result")


FILL_AS_RELEASE_1 = """(result) => {
  for (let count = 0; ; count++) {
    const id = String(count).padStart(13, "0");
    try { localStorage[`golf:result:${id}`] = JSON.stringify({ ...result, id }); }
    catch { return count; }
  }
}"""


@pytest.mark.long
def test_the_export_of_a_full_browser_goes_into_a_fresh_one(profile):
    full, fresh = profile(), profile().open()
    store(full, {})
    result = json.loads((SAMPLES / "storage-1.json").read_text())["golf:result:tecah8bj71de"]
    count = full.page.evaluate(FILL_AS_RELEASE_1, result)
    assert count > 22_000
    full.open("?deal=W3").keys(winning_line("W3"))
    fresh.import_(full.reload().export(), f"Imported {count + 1:,} new results")
    assert fresh.reload().figures()["Games"] == f"{count + 1:,}"
    expect(fresh.page.get_by_text("isn’t being saved")).to_be_hidden()


@pytest.mark.long
def test_more_plays_than_local_storage_could_hold_are_all_kept(profile):
    file = json.loads((SAMPLES / "export-4.json").read_text())
    play = next(play for play in file["results"] if play["deal"] == "W2" and "skill" in play)
    results = [play | {"id": f"p{n}", "startedAt": n, "order": n} for n in range(41_000)]
    player = profile().open()
    player.import_(json.dumps(file | {"games": [], "results": results}).encode(), "41,000 new")
    assert player.reload().figures()["Games"] == "41,000"
    assert len(json.loads(player.export())["results"]) == 41_000
