"""Rounds and the daily deal."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from golf_solitaire import deal, solve
from golf_solitaire.analysis.daily import Daily
from golf_solitaire.game.rounds import Round
from tests.browser.player import leftmost_line, losing_line, winning_line


def daily_code(date):
    return Daily.parse(f"S{date}").deal().code


def streak(player):
    player.menu("Daily deal")
    days = player.sheet.locator(".lead b").inner_text()
    player.press("Close")
    return days


def play_round(player, reload_at=None):
    codes = []
    for hole in range(1, 10):
        expect(player.page.locator("#deal-title")).to_have_text(f"Game {hole} of 9")
        codes.append(player.code)
        moves = leftmost_line(player.code)
        player.keys(moves[:5])
        if hole == reload_at:
            player.keys("ur")
            player.reload().sees(codes[-1], moves[:5])
        player.keys(moves[5:])
        expect(player.result).to_contain_text("Score" if hole < 9 else "Round complete")
        player.press("Next game" if hole < 9 else "See the scorecard")
    return codes


@pytest.mark.long
def test_a_whole_round_with_a_reload_and_a_friend(profile):
    player = profile().open("?deal=W2")
    player.menu("Round")
    player.sheet.get_by_label("Classic").check()
    player.sheet.get_by_label("9 games").check()
    player.press("Start the round")
    codes = play_round(player, reload_at=5)
    scores = [deal(code).play(leftmost_line(code)).score for code in codes]

    def column(n):
        return player.sheet.locator(f"tbody td:nth-of-type({n})")

    def figures(numbers):
        return [str(n).replace("-", "−") for n in numbers]

    expect(player.sheet).to_contain_text("The target is 5 a game")
    expect(column(1)).to_have_text(figures(scores))
    expect(column(2)).to_contain_text(figures(sum(scores[:n]) for n in range(1, 10)))
    expect(column(3)).to_have_text(["", "", "", "", "1", "", "", "", ""])
    expect(column(5)).to_have_text(figures(solve(deal(code)).best_score for code in codes))

    player.press("Share the result")
    expect(player.status).to_contain_text("Copied")
    *lines, link = player.clipboard().splitlines()
    assert re.search(rf"Total {sum(scores)} in 9 games \(target \d+\)$", lines[-2])
    assert lines[-1] == "1 undo · With help"
    player.press("Close")
    assert player.figures()["Best round"] == str(sum(scores))

    round_code = re.search(r"\?round=(C\d+)$", link)[1]
    assert [hole.code for hole in Round.parse(round_code).deals()] == codes

    player.menu("Round", "New round", "Start the round")
    player.menu("Round", f"Round {round_code}")
    expect(column(1)).to_have_text(figures(scores))
    player.afresh(f"?round={round_code}").sees(codes[0])


def test_a_daily_deal_finished_after_midnight_counts_for_its_own_day(profile):
    evening = datetime(2027, 1, 31, 23, 58, tzinfo=UTC)
    player = profile(timezone_id="UTC", clock=evening).open("?deal=S1")
    moves = losing_line(player.choose("Daily deal", "Play today"))
    player.keys(moves[:3])
    player.page.clock.set_fixed_time(evening + timedelta(minutes=5))
    player.page.clock.run_for(5000)
    expect(player.page.get_by_role("region", name="Today’s deal is ready")).to_be_visible()
    player.keys(moves[3:])
    assert streak(player) == "1 day in a row"
    player.press("Play today’s deal")
    player.expect_code(daily_code("2027-02-01"))
    player.keys(winning_line(player.code))
    assert streak(player) == "2 days in a row"
    player.press("Share your result")
    expect(player.notice).to_contain_text("Copied")
    assert re.search(
        r"(?s)Cleared.*No help · 2-day streak.*\?daily=S2027-02-01$", player.clipboard()
    )


@pytest.mark.long
def test_a_day_before_yesterday_can_be_played_but_mends_no_streak(profile):
    player = profile(timezone_id="UTC", clock=datetime(2027, 2, 2, 12, tzinfo=UTC)).open("?deal=S1")
    code = player.choose("Daily deal", "Previous month", "31 January")
    assert code == daily_code("2027-01-31")
    player.keys(winning_line(code))
    assert streak(player) == "0 days in a row"
    player.menu("Daily deal")
    expect(player.button("3 February")).to_be_disabled()
    player.press("Previous month")
    late = player.button("31 January, won")
    expect(late).to_have_css("border-top-style", "dashed")
    expect(player.button("30 January")).to_have_css("border-top-style", "solid")


def test_the_daily_deal_follows_the_devices_own_date(profile):
    zone = "Pacific/Kiritimati"
    player = profile(timezone_id=zone, clock=datetime(2027, 1, 31, tzinfo=ZoneInfo(zone))).open(
        "?deal=S1"
    )
    assert player.choose("Daily deal", "Play today") == daily_code("2027-01-31")
