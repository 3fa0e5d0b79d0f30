"""What the ending says, and how it fits the smallest screens with all that may crowd it."""

import re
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


def test_an_ending_has_one_result_one_comparison_and_one_game_to_watch(player):
    player.keys(winning_line("W2"))
    player.work_ahead()
    expect(player.result.locator(".score")).to_have_text("7 cards to spare Score −7")
    expect(player.result.locator(".rival")).to_have_text(
        re.compile(
            r"^You beat the Beginner, who had \d+ cards? (to spare|left)\. Watch their game$"
        )
    )
    expect(player.button("Watch")).to_have_count(1)
    assert not re.search(r"(?i)\bpar\b|best|W2", player.page.locator("body").inner_text())


def test_with_grading_off_a_round_shows_no_accuracy_and_no_rival(profile):
    player = profile().open("?round=S1")
    player.switch("Rivals", on=False)
    player.work_ahead()

    def is_ungraded():
        return not re.search(
            "(?i)accuracy|rival|beginner|handicap", player.page.locator("body").inner_text()
        )

    player.keys(losing_line(player.code))
    expect(player.result).to_contain_text("Your total in this round is")
    assert is_ungraded()
    player.press("Next game")
    expect(player.page.locator("#targets dt")).to_have_text(["Target", "Total"])
    player.menu()
    expect(player.button("Round")).to_be_visible()
    assert is_ungraded()
    player.press("Round")
    expect(player.sheet.locator("thead th")).to_have_text(["Game", "Score", "So far", "Undos"])
    assert is_ungraded()


@pytest.mark.long
def test_with_grading_off_a_friend_and_the_review_remain(profile):
    player = profile().open(GAMES["friend"][0])
    player.switch("Rivals", on=False)
    player.keys(winning_line("W2"))
    expect(player.result).to_contain_text("Your friend had 4 cards left. Watch their game")
    player.press("Review")
    player.list_turns()
    expect(player.page.locator(".panel.coach")).not_to_contain_text("Accuracy")


def share(player):
    player.page.locator("#share").click()
    expect(player.notice).to_contain_text("Copied")


def faults(player):
    found = []
    expect(player.result).to_contain_text("Watch their game")
    for size in ("small", "sideways"):
        player.page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        player.settled()
        found += [f"{size}: {fault}" for fault in player.page.evaluate(LAYOUT_FAULTS)]
        if not player.result.locator(".score b").evaluate(IS_UNCOVERED):
            found.append(f"{size}: the score can't be seen")
    return found


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_the_players_own_score_is_always_in_sight(profile, game):
    link, code = GAMES[game]
    player = profile(clock=TODAY, timezone_id="UTC").open(link)
    player.expect_code(code)
    player.work_ahead()
    player.keys(losing_line(code))
    expect(player.result).to_contain_text("A low score is good")
    found = {"first tip": faults(player)}
    share(player)
    found["notice"] = faults(player)
    player.open(link).work_ahead()
    expect(player.button("Play it again")).to_be_visible()
    found["offer"] = faults(player)
    # A second go, with help, has the most to say.
    player.press("Play it again", "Hint")
    expect(player.hinted).to_be_attached()
    player.keys(winning_line(code))
    share(player)
    found["second go"] = faults(player)
    assert {ending: wrong for ending, wrong in found.items() if wrong} == {}
