"""The record, and export and import."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import leftmost_line, losing_line, winning_line

SAMPLES = Path(__file__).parents[1] / "page/samples"


def counts(player):
    figures = player.figures()
    return [int(figures[name]) for name in ("Games", "Unassisted wins", "Assisted wins")]


def export(player):
    player.menu("Export and import")
    with player.page.expect_download() as download:
        player.press("Export")
    player.press("Close")
    return download.value.path().read_bytes()


def import_(player, content, outcome):
    player.menu("Export and import")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})
    expect(player.sheet.locator("#sheet-note")).to_contain_text(outcome)


def store(player, items):
    """Replaces all that the browser holds."""
    player.leave().evaluate(
        """(items) => {
          localStorage.clear();
          for (const key in items) localStorage[key] = JSON.stringify(items[key]);
        }""",
        items,
    )


def test_listed_games_can_be_resumed_replayed_and_reviewed(player):
    player.keys(leftmost_line("W2"))
    abandoned = player.new_deal()
    player.keys("dd")
    player.new_deal()
    assert counts(player) == [2, 0, 0]
    player.choose("Record", "Resume")
    player.sees(abandoned, "dd")
    player.menu("Record")
    player.button("Review").last.click()
    expect(player.page.get_by_role("slider")).to_be_attached()
    player.expect_code("W2")
    player.press("Done")
    player.sees(abandoned, "dd")
    player.choose("Record", "Replay")
    player.sees("W2")


def test_the_record_is_reset_only_after_a_confirmation(player):
    player.keys(losing_line("W2"))
    player.menu("Record", "Reset", "Keep it")
    expect(player.sheet.locator(".games li")).to_have_count(1)
    player.press("Reset", "Erase")
    expect(player.sheet).to_contain_text("No wrap games yet")
    player.reload().menu("Record")
    expect(player.sheet).to_contain_text("No wrap games yet")


def test_lasting_storage_is_asked_for_once_there_is_a_result(player):
    player.page.evaluate("void (navigator.storage.persist = async () => (window.asked = true))")
    player.keys(losing_line("W2"))
    assert player.page.evaluate("window.asked") is True


def test_an_export_moves_everything_to_a_fresh_profile(profile, player):
    player.keys(winning_line("W2"))
    player.choose("Round", "Tee off")
    player.keys("dddu")
    player.switch("Left-handed")
    exported = export(player)

    other = profile().open()
    import_(other, exported, "Imported 2 new results and 1 game in progress.")
    expect(other.sheet).to_contain_text("Left-handed layout: on")
    expect(other.page.locator("body")).not_to_contain_class("left-handed")
    assert other.accessibility_faults() == []
    other.press("Use these", "Close")
    expect(other.page.locator("body")).to_contain_class("left-handed")
    other.sees(player.code, "dd")
    assert other.figures() == player.figures()

    saved, tampered = other.stored(), json.loads(exported)
    tampered["results"][0]["score"] -= 1
    import_(other, json.dumps(tampered).encode(), "its result for W2 fails when replayed")
    assert other.stored() == saved


@pytest.mark.parametrize(("version", "games"), [(1, 6), (2, 7)])
def test_what_each_release_stored_still_opens(profile, version, games):
    player = profile()
    store(player, json.loads((SAMPLES / f"storage-{version}.json").read_text()))
    player.open().sees("W179904854", "dd")
    assert counts(player)[0] == games
    expect(player.page.locator("#warning")).to_be_empty()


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
    import_(fresh, export(full.reload()), f"Imported {count + 1:,} new results")
    assert fresh.reload().figures()["Games"] == f"{count + 1:,}"
    expect(fresh.page.get_by_text("isn’t being saved")).to_be_hidden()
