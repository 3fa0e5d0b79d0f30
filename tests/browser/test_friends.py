"""Shared results, a phone's share sheet, and challenges."""

import re

import pytest
from playwright.sync_api import expect

from golf_solitaire import deal, review
from tests.browser.player import leftmost_line, winning_line
from tests.marks import long

# Headless Chromium has no share sheet. This one records what it is given, or fails as it is told.
SHARE_SHEET = """
  window.shared = [];
  navigator.share = async (data) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    shared.push(data);
  };"""
OPPOSITE = {
    "You beat your friend!": "Your friend wins",
    "Your friend wins": "You beat your friend!",
}
WIN, LOSS = winning_line("W2"), leftmost_line("W2")


def copied(player, button):
    player.press(button)
    expect(player.notice).to_contain_text("Copied")
    return player.clipboard()


@pytest.mark.long
def test_share_gives_the_short_link_and_after_the_end_a_picture_of_the_game(player):
    player.keys(WIN[:-1])
    assert copied(player, "Share") == f"{player.url}/?deal=W2"
    player.keys(WIN[-1])
    assert copied(player, "Share").splitlines() == [
        "Golf Solitaire (Relaxed)",
        "🟨🟨🔥🔥🔥🔥",
        "🔥🟨🟨🟨⛳",
        "Cleared! Score −7 (target 2)",
        f"Accuracy {review(deal('W2'), WIN).accuracy}/100 · No help",
        f"{player.url}/?deal=W2",
    ]


@pytest.mark.long
def test_a_phone_uses_its_share_sheet_and_copies_only_if_that_is_refused(profile):
    player = profile("phone", script=SHARE_SHEET, has_touch=True, is_mobile=True).open("?deal=W2")
    link = f"{player.url}/?deal=W2"
    player.press("Share")
    player.keys(LOSS)
    player.press("Share")
    player.until("shared.length === 2")
    before, after = player.page.evaluate("shared")
    assert before == {"url": link}
    assert re.fullmatch(rf"(?s)Golf Solitaire.*Accuracy.*\n{re.escape(link)}", after["text"])
    player.page.evaluate("refusal = 'AbortError'")
    player.press("Challenge")
    expect(player.notice).to_be_empty()
    player.page.evaluate("refusal = 'NotAllowedError'")
    assert copied(player, "Share") == after["text"]


def test_a_desktop_copies_even_if_it_has_a_share_sheet(profile):
    player = profile(script=SHARE_SHEET).open("?deal=W2")
    assert copied(player, "Share") == f"{player.url}/?deal=W2"


@pytest.mark.parametrize(
    ("theirs", "mine", "headline", "comparison"),
    [
        (LOSS, WIN, "You beat your friend!", "Your friend had 4 cards left."),
        long(WIN, LOSS, "Your friend wins", "Your friend had 7 cards to spare."),
    ],
    ids=["won", "lost"],
)
def test_a_challenge(player, theirs, mine, headline, comparison):
    player.keys(theirs)
    query = copied(player, "Challenge a friend").split("/")[-1]
    assert query == f"?deal=W2&beat={theirs}"

    player.afresh(query).sees("W2")
    score = str(deal("W2").play(theirs).score).replace("-", "−")
    expect(player.page.locator("#targets")).to_contain_text(f"To beat{score}")
    assert theirs[:12] not in player.page.content()
    player.keys(mine[:9])
    player.open().keys(mine[9:])
    expect(player.result.get_by_role("heading")).to_have_text(headline)
    expect(player.result).to_contain_text(comparison)
    reply = copied(player, "Send your result back")
    assert re.search(rf"against your {score}\..*\n.*beat={mine}$", reply)
    player.press("Watch their game")
    player.sees("W2", theirs[:2])

    # The challenger opens the reply in a browser that has never seen the game.
    player.afresh(reply.split("/")[-1]).sees("W2", theirs)
    expect(player.result.get_by_role("heading")).to_have_text(OPPOSITE[headline])
    expect(player.button("Send your result back")).to_have_count(0)
    player.press("Back to my game")
    player.reload().menu("Record", OPPOSITE[headline])
    player.sees("W2", theirs)


@pytest.mark.parametrize(
    ("beat", "reason"),
    [(WIN[:20], "stop before the game ends"), ("1" + WIN, "Move 1 is against the rules")],
)
def test_a_damaged_challenge_opens_the_plain_deal_and_says_why(profile, beat, reason):
    player = profile().open(f"?deal=W2&beat={beat}")
    player.sees("W2")
    expect(player.notice).to_contain_text(reason)
    expect(player.page.locator("#targets")).to_have_text("Target2")
    player.keys(WIN)
    expect(player.result.get_by_role("heading")).to_have_text("You won!")
