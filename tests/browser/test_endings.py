"""The ending on the smallest screens, with all that may crowd it."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import LAYOUT_FAULTS, SIZES, leftmost_line, losing_line, winning_line
from tests.cases import CASES

TODAY = datetime(2027, 1, 31, 12, tzinfo=UTC)
DAILY = CASES["dailies"]["W2027-01-31"]
# Each has a link, and the deal that it opens.
GAMES = {
    "free": ("?deal=W2", "W2"),
    "friend": (f"?deal=W2&beat={leftmost_line('W2')}", "W2"),
    "daily": ("?daily=W2027-01-31", DAILY),
    "daily friend": (f"?daily=W2027-01-31&beat={leftmost_line(DAILY)}", DAILY),
}
IS_UNCOVERED = """(score) => {
  const { x, y, width, height } = score.getBoundingClientRect();
  return score.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def share(player):
    player.page.locator("#share").click()
    expect(player.notice).to_contain_text("Copied")


def faults(player):
    found = []
    expect(player.result).to_contain_text("Best possible")
    for size in ("small", "sideways"):
        player.page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        player.settled()
        found += [f"{size}: {fault}" for fault in player.page.evaluate(LAYOUT_FAULTS)]
        if not player.result.locator(".scores dd").first.evaluate(IS_UNCOVERED):
            found.append(f"{size}: the score can't be seen")
    return found


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_the_players_own_score_is_always_in_sight(profile, game):
    link, code = GAMES[game]
    player = profile(clock=TODAY, timezone_id="UTC").open(link)
    player.expect_code(code)
    player.keys(losing_line(code))
    expect(player.result).to_contain_text("Low is good")
    found = {"first tip": faults(player)}
    share(player)
    found["notice"] = faults(player)
    player.open(link)
    expect(player.button("Play it again")).to_be_visible()
    found["offer"] = faults(player)
    # A second go, with help, has the most to say.
    player.press("Play it again", "Hint")
    expect(player.hinted).to_be_attached()
    player.keys(winning_line(code))
    share(player)
    found["second go"] = faults(player)
    assert {ending: wrong for ending, wrong in found.items() if wrong} == {}
