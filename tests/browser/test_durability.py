"""The record through a killed browser, a full disk, and other releases."""

import os
import shutil
import subprocess
import time
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import Error, expect

from benchmarks.installed import extract
from golf_solitaire.site.folder import write_release
from golf_solitaire.site.release import PAGE_FOLDER, build_release
from tests.browser.chromium import launch_profile
from tests.browser.player import SAMPLES, Player, losing_line, winning_line
from tests.command import GOLF
from tests.marks import long
from tests.serving import StaticHost

LAST_WITH_LOCAL_STORAGE = "85aad10"
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Access is denied", "SecurityError"); } })"""
NEVER_OPENS = "indexedDB.open = () => ({})"
# The page gets no news of its own commits, as if it were closed before they could land.
NEVER_COMMITS = "IDBObjectStore.prototype.put = () => { throw new DOMException('') }"
FILL_LOCAL_STORAGE = """localStorage.filler = "";
for (let size = 2 ** 23; size >= 1; size /= 2) {
  try { localStorage.filler += "x".repeat(size); } catch {}
}"""
WIN = winning_line("W2")


def kill(folder):
    """Ends every process of the browser that this test started, with no time to tidy up."""
    flag = f"--user-data-dir={folder}"
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if flag in process.cmdline():
                doomed = [process, *process.children(recursive=True)]
                break
    for process in doomed:
        with suppress(psutil.NoSuchProcess):
            process.kill()


@pytest.fixture
def killed_after(playwright, server, tmp_path):
    """Does something in a browser, kills that a second later, and opens its profile again."""
    contexts = []

    def start():
        contexts.append(launch_profile(playwright, tmp_path / "profile"))
        return Player(contexts[-1].pages[0], server.url)

    def run(act):
        act(start().open("?deal=W2"))
        time.sleep(1)
        kill(tmp_path / "profile")
        return start().open()

    yield run
    for context in contexts:
        with suppress(Error):
            context.close()


@pytest.mark.long
def test_a_browser_killed_a_second_after_a_win_keeps_the_win(killed_after):
    def win(player):
        player.keys(WIN)
        expect(player.result).to_have_attribute("data-result", "won")

    player = killed_after(win)
    player.sees("W2", WIN)
    assert player.counts() == [1, 1, 0]


@pytest.mark.long
def test_a_browser_killed_after_an_import_keeps_it(killed_after):
    file = (SAMPLES / "export-1.json").read_bytes()
    assert (
        killed_after(
            lambda player: player.import_(file, "Imported 4 new results. Imported 2 games")
        ).counts()[0]
        == 6
    )


@pytest.mark.parametrize("is_full", [False, long(True)], ids=["room in localStorage", "none"])
def test_a_page_closed_before_its_commit_keeps_its_moves(player, is_full):
    if is_full:
        player.page.evaluate(FILL_LOCAL_STORAGE)
    player.page.evaluate(f"void ({NEVER_COMMITS})")
    player.keys(WIN)
    player.reload().sees("W2", WIN)
    assert player.counts() == [1, 1, 0]
    left = player.page.evaluate("Object.keys({ ...localStorage, ...sessionStorage })")
    assert [key for key in left if key.startswith("golf")] == []


def test_blocked_storage_plays_on_and_says_so(profile):
    player = profile(script=BLOCKED).open("?deal=W2")
    player.keys("3d")
    expect(player.unsaved).to_contain_text("blocked or full")
    player.new_deal()
    player.press("Undo")
    player.sees("W2", "3d")


@pytest.mark.long
def test_storage_that_never_opens_plays_on_and_says_so(profile):
    player = profile(script=NEVER_OPENS).open("?deal=W2")
    player.keys(WIN)
    expect(player.unsaved).to_contain_text("isn’t being saved")
    assert player.counts() == [1, 1, 0]


def test_full_storage_plays_on_says_so_and_recovers(profile, server):
    player = profile(locale="en-GB")
    disk = player.page.context.new_cdp_session(player.leave())
    disk.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 1})
    player.open("?deal=W2").keys("3d")
    player.sees("W2", "3d")
    expect(player.unsaved).to_contain_text("blocked or full")
    disk.send("Storage.overrideQuotaForOrigin", {"origin": server.url})
    player.keys("d")
    expect(player.unsaved).to_be_hidden()
    assert [row["value"]["moves"] for row in player.stored_once("play ", "3dd")] == ["3dd"]


@pytest.mark.long
def test_a_release_that_meets_newer_data_leaves_it_alone_and_offers_a_reload(profile, tmp_path):
    page = shutil.copytree(PAGE_FOLDER, tmp_path / "page")
    database = page / "js/storage/database.js"
    text = database.read_text().replace("open(NAME, VERSION)", "open(NAME, VERSION + 1)")
    database.write_text(text.replace("request.onupgradeneeded =", "void 0, window.unused ="))
    with StaticHost() as host:
        write_release(build_release(page=page), host.folder.with_name("newer"))
        player = profile(url=host.url).open("?deal=W2")
        player.keys(WIN)
        before = player.stored_once("play ", WIN)
        newer = Player(player.page.context.new_page(), host.url.replace("/golf", "/newer")).open()
        for _ in ("still open", "opened later"):
            expect(player.unsaved).to_contain_text("a newer version")
            player.new_deal()
            player.keys("dd")
            player.sees(player.code, "dd")
            assert player.accessibility_faults() == []
            assert player.stored("play ") == before
            with player.page.expect_navigation():
                player.press("Reload")
        assert newer.counts() == [1, 1, 0]


@pytest.mark.long
def test_the_last_release_with_local_storage_between_two_visits_loses_nothing(profile, tmp_path):
    with StaticHost() as host:
        env = os.environ | {"PYTHONPATH": str(extract(LAST_WITH_LOCAL_STORAGE, tmp_path) / "src")}
        subprocess.run([*GOLF, "site", host.folder.with_name("old")], env=env, check=True)
        new = profile(url=host.url)
        old = Player(new.page, host.url.replace("/golf", "/old"))

        old.open("?deal=W3").keys(winning_line("W3"))
        assert old.page.evaluate("localStorage['golf:stamp']")
        new.open("?deal=W2").keys(WIN)
        new.open("?deal=W4").keys("dd")
        new.switch("Four-colour")

        old.open().sees("W3", winning_line("W3"))
        assert [old.figures()[name] for name in ("Games", "Unassisted wins")] == ["1", "1"]
        old.open("?deal=W5").keys(losing_line("W5"))
        old.open("?deal=W6").keys("ddd")
        expect(old.page.locator("#warning")).to_be_empty()

        new.open().sees("W6", "ddd")
        assert new.counts() == [5, 2, 0]
        assert new.figures()["Best win streak"] == "2"
        expect(new.page.locator("body")).to_contain_class("four-colours")
        new.open("?deal=W4").sees("W4", "dd")
