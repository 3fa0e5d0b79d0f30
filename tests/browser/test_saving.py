"""Saves, links and tabs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import losing_line
from tests.serving import Server

DEAF = "BroadcastChannel.prototype.__defineSetter__('onmessage', () => {})"


def test_reloading_a_link_restores_the_game_with_its_history(player):
    player.keys("3dddu")
    player.reload().sees("W2", "3dd")
    player.press("Redo")
    player.sees("W2", "3ddd")
    other = player.new_tab()
    player.page.close()
    other.keys("uuuu")
    other.sees("W2")


def test_a_new_deal_from_a_link_survives_a_reload(player):
    code = player.new_deal()
    player.keys("dd")
    player.reload().sees(code, "dd")


def test_a_bad_link_says_why_leaves_the_game_and_stays_in_the_address(player):
    player.keys("3d")
    player.open("?deal=X9").sees("W2", "3d")
    expect(player.notice).to_contain_text("1 to 999,999,999")
    assert player.page.url.endswith("?deal=X9")


def test_tabs_follow_one_game_and_a_link_in_one_leaves_the_other_alone(profile):
    first = profile().open()
    code, second = first.code, first.new_tab()
    first.keys("dd")
    second.sees(code, "dd")
    second.open("?deal=C7").keys("d")
    first.stored_once("game ", "d")
    first.reload().sees(code, "dd")
    second.choose("Free play")
    second.sees(code, "dd")


def test_a_save_that_cannot_be_opened_is_kept_aside(player):
    player.keys("3d")
    (row,) = player.stored_once("game ", "3d")
    player.leave()
    player.edit_rows([row | {"value": row["value"] | {"moves": "11"}}])
    player.open()
    expect(player.page.locator("#warning")).to_contain_text("damaged")
    player.keys("d")
    player.sees(player.code, "d")
    assert rb"\"moves\":\"11\"" in player.export()
    player.press("Dismiss")
    expect(player.page.locator("#warning")).to_be_hidden()


@pytest.mark.long
def test_a_stale_tab_overwrites_nothing(profile):
    stale = profile(script=DEAF).open("?deal=W2")
    fresh = stale.new_tab()
    fresh.keys(losing_line("W2"))
    saved = fresh.stored_once("play ", losing_line("W2")), fresh.stored("game ")
    stale.sees("W2")
    stale.click("3")
    expect(stale.notice).to_contain_text("another tab")
    stale.sees("W2", losing_line("W2"))
    stale.page.close(run_before_unload=True)
    assert (fresh.reload().stored("play "), fresh.stored("game ")) == saved


def test_share_copies_a_link_to_the_start_and_shows_the_code(profile, server):
    player = profile().open("?deal=S77")
    player.keys("dd")
    player.press("Share")
    expect(player.notice).to_contain_text("give friends the code S77")
    assert player.clipboard() == f"{server.url}/?deal=S77"


@pytest.mark.long
def test_share_uses_the_public_address(profile):
    with Server("--public-url", "https://golf.example/club") as public:
        player = profile(url=public.url).open("?deal=W2")
        player.press("Share")
        expect(player.notice).to_contain_text("Copied")
        assert player.clipboard() == "https://golf.example/club/?deal=W2"


@pytest.mark.long
def test_plain_http_from_another_device(profile, server):
    url = f"http://golf.test:{server.port}"
    player = profile(url=url, permissions=[]).open("?deal=W2")
    assert player.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    player.keys(losing_line("W2"))
    player.reload().sees("W2", losing_line("W2"))
    player.press("Share")
    expect(player.sheet.get_by_role("textbox")).to_have_value(
        re.compile(rf"^Golf Solitaire[^?]*\n{url}/\?deal=W2$")
    )
    expect(player.page.get_by_text("Copied")).to_have_count(0)
    player.press("Back to the menu")
    expect(player.button("Install")).to_have_count(0)


def test_a_refused_copy_is_not_claimed(player):
    player.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(Error()))")
    player.press("Share")
    expect(player.status).to_contain_text("Select the text below")
