"""The handicap, the choice of a rival, and the calendar's prizes."""

import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from golf_solitaire import deal, simulate
from golf_solitaire.analysis.players import PLAYERS
from golf_solitaire.analysis.words import words
from golf_solitaire.engine.messages import Rule
from tests.browser.player import leftmost_line

RULE = Rule(0).name.lower()


def february():
    """An export with each of February 2027's days finished, a little better each day."""

    def play(n):
        code = f"W{100 + n}"
        moves, day = leftmost_line(code), date(2027, 2, 1) + timedelta(days=n)
        mistake = {"at": 1, "kind": "played_on", "rule": RULE, "cost": 9, "puzzle": False}
        return {
            **{"id": f"p{n}", "deal": code, "moves": moves, "score": deal(code).play(moves).score},
            **{"assisted": False, "undos": 0, "startedAt": n, "order": n, "updatedAt": n},
            "daily": {"date": day.isoformat(), "late": False},
            "skill": {"accuracy": 25 + n, "mistakes": [mistake]},
        }

    file = {"version": 5, "kind": "golf-solitaire", "settings": {}, "games": [], "aside": []}
    return json.dumps(file | {"results": [play(n) for n in range(28)]}).encode()


def test_the_record_leads_with_the_handicap_and_the_calendar_shows_what_was_won(profile):
    player = profile(timezone_id="UTC", clock=datetime(2027, 3, 1, tzinfo=UTC)).open("?deal=W2")
    player.import_(february(), "Imported")
    player.press("Back to the menu", "Daily deal")
    expect(player.sheet).to_contain_text("0 of 31 deals finished")
    expect(player.sheet.get_by_role("img", name="Week complete")).to_have_count(0)
    player.press("Previous month")
    expect(player.sheet).to_contain_text("February complete!")
    expect(player.sheet.get_by_role("img", name="Week complete")).to_have_count(4)
    player.press("Back to the menu", "Record")
    expect(player.sheet.locator(".standing")).to_have_text(
        re.compile(r"^Handicap \d+\.\dClosest to the Casual player.* better than 10 games ago")
    )
    player.press(words(f"rule.{RULE}.title"))
    expect(player.button("Start")).to_be_visible()
    player.press("Close")
    player.menu("Record", "Next rival: Club player")
    player.sheet.get_by_role("radio", name=re.compile("^Pro")).check()
    player.press("Back to the menu")
    expect(player.button("Your rival")).to_contain_text("Pro")


@pytest.mark.long
def test_each_rival_scores_on_the_page_what_it_does_in_python(player):
    for rival in PLAYERS:
        title = words(f"rival.{rival}.title")
        player.afresh("?round=W7-3").menu("Your rival")
        player.sheet.get_by_role("radio", name=re.compile(f"^{title}")).check()
        player.press("Close")
        player.work_ahead()
        player.keys(leftmost_line(player.code))
        player.press("Scorecard")
        score = str(simulate(rival, [player.code]).scores[0]).replace("-", "−")
        expect(player.button(f"{score}: watch the {title} play game 1")).to_be_visible()
