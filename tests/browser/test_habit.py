"""The first visit, and the reasons to come back."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from golf_solitaire import deal
from golf_solitaire.analysis.daily import Daily
from tests.browser.player import losing_line

EVENING = datetime(2027, 1, 31, 20, 30, tzinfo=UTC)
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"


def test_a_first_visit_is_taught_by_pointing_once_and_wins_unassisted(profile):
    player = profile("phone").open()
    code, tip, pointed = player.code, player.page.locator("#tip"), player.page.locator("[data-tip]")
    expect(player.page.locator("#deal-title")).to_have_text("Golf Solitaire")
    markup = player.page.content()
    assert [card for card in deal(code).stock if f'"{card}"' in markup] == []

    moves, tips = "", []
    while legal := deal(code).play(moves).legal_moves:
        if pointed.count():
            tips.append(tip.inner_text())
            moves += pointed.get_attribute("data-place") or "d"
            pointed.click()
        else:
            moves += legal[0]
            player.keys(legal[0])
    starts = [re.match(r"\w+ \w+", text)[0] for text in tips]
    assert starts == ["Clear the", "Keep going", "Ace and", "No uncovered"]
    expect(player.result).to_have_attribute("data-result", "won")
    expect(player.result).to_contain_text("A low score is good")
    assert player.figures()["Wins without help"] == "1"

    player.new_deal()
    player.reload()
    expect(tip).to_be_empty()
    expect(pointed).to_have_count(0)


def test_the_next_morning_offers_the_daily_deal_until_it_is_answered_and_keeps_the_game(profile):
    player = profile("phone", timezone_id="UTC", clock=EVENING).open("?deal=S1")
    offer = player.page.get_by_role("region", name="Today’s deal is ready")
    player.press("Daily")
    player.expect_code(Daily.parse("S2027-01-31").deal().code)
    expect(player.page.locator("#deal-title")).to_have_text("Daily · 31 Jan")
    player.keys(losing_line(player.code))
    expect(player.result).to_contain_text("1-day streak Next daily deal in 3 h 30 min")
    expect(player.result.get_by_role("listitem").last).to_contain_text("Sunday: played")
    player.open("?deal=C2").keys("dd")
    player.menu()
    expect(player.button("Daily deal")).to_contain_text("1-day streak (Strict)")

    player.page.clock.set_fixed_time(EVENING + timedelta(hours=11))
    player.reload().reload().sees("C2", "dd")
    expect(offer).to_contain_text("Keep your 1-day streak")
    player.press("Play it")
    player.expect_code(Daily.parse("S2027-02-01").deal().code)
    player.press("Back to deal C2")
    player.reload().sees("C2", "dd")
    expect(offer).to_have_count(0)


@pytest.mark.long
def test_a_skipped_date_leads_to_the_deal_that_saves_the_streak(profile):
    player = profile(timezone_id="UTC", clock=EVENING).open("?daily=S2027-01-31")
    player.keys("d")
    player.page.clock.set_fixed_time(EVENING + timedelta(days=2))
    player.open()
    expect(player.page.locator(".invitation")).to_contain_text("to save your 1-day streak")
    player.menu("Daily deal")
    expect(player.sheet).to_contain_text("You can still save your 1-day streak")
    player.press("Play today’s")
    for date, onwards in (("02", "Play yesterday’s"), ("01", "Share your result")):
        player.expect_code(Daily.parse(f"S2027-02-{date}").deal().code)
        player.keys(losing_line(player.code))
        player.press(onwards)
    expect(player.result).to_contain_text("3-day streak")


@pytest.mark.long
def test_the_offer_stands_in_for_yesterdays_lost_hole_until_it_is_closed(profile):
    player = profile(timezone_id="UTC", clock=EVENING).open("?round=S1")
    player.keys(losing_line(player.code))
    player.page.clock.set_fixed_time(EVENING + timedelta(hours=11))
    player.reload()
    expect(player.result).to_contain_text("Today’s deal is ready")
    player.press("Not now")
    expect(player.button("Next game")).to_be_visible()


def test_a_round_shows_its_total_and_the_rivals(profile):
    player = profile().open("?round=S1")
    first = deal(player.code).play(losing_line(player.code)).score
    player.keys(losing_line(player.code))
    player.press("Next game")
    player.work_ahead()
    expect(player.page.locator("#deal-title")).to_have_text("Game 2 of 9")
    figures = re.compile(rf"^Target7Total{first}Rival−?\d+$")
    expect(player.page.locator("#targets")).to_have_text(figures)


@pytest.mark.long
@pytest.mark.parametrize(
    ("agent", "whose"),
    [(IPHONE, "Safari’s"), (IPHONE.replace("Version", "CriOS"), "your browser’s")],
)
def test_an_iphone_takes_its_record_to_the_home_screen_with_no_file(profile, agent, whose):
    player = profile("phone", user_agent=agent).open("?deal=W2")
    player.keys(losing_line("W2"))
    player.press("Next deal", "Show me how", "Copy my record")
    expect(player.sheet).to_contain_text("Copied your record")
    expect(player.sheet).to_contain_text(f"Tap {whose} Share button")
    assert player.accessibility_faults() == []
    record = player.clipboard()
    expect(player.reload().button("Show me how")).to_have_count(0)
    expect(player.open("?deal=W3").page.locator("#tip")).to_contain_text(
        "Links open in the browser"
    )

    app = profile("phone", user_agent=agent, script="navigator.standalone = true").open()
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", record)
    app.press("Paste my record")
    expect(app.notice).to_contain_text("Imported 1 new result")
    assert app.counts() == [1, 0, 0]


@pytest.mark.long
def test_nothing_promises_offline_play_on_plain_http(profile, server):
    url = f"http://golf.test:{server.port}"
    player = profile("phone", url=url, user_agent=IPHONE, permissions=[]).open("?deal=W2")
    player.keys(losing_line("W2"))
    player.press("Next deal")
    for button in ("Show me how", "Back to the menu", "Close"):
        expect(player.button(button)).to_be_visible()
        assert not re.search("offline|no connection", player.page.locator("body").inner_text())
        player.press(button)
