"""Play with no network, and upgrades."""

import json
import re
import shutil
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

import golf_solitaire
from golf_solitaire import View, advise, deal, solve
from tests.browser.player import INSTALLED, losing_line, winning_line
from tests.browser.tour import FIRST, course_screens
from tests.cases import CASES
from tests.server.proxy import proxy_to
from tests.serving import Server, StaticHost

# Each installs or publishes the site.
pytestmark = [pytest.mark.long, pytest.mark.reads_ahead]

LATER = datetime(2027, 6, 1, 12, tzinfo=UTC)
RELEASES_IN_USE = """[document.documentElement.dataset.release,
  ...performance.getEntriesByType("resource").map((e) => e.name.match(/static\\/(\\w+)/)?.[1])
  ].filter(Boolean)"""


@pytest.fixture
def profile(profile):
    return partial(profile, service_workers="allow")


def play_with_every_help(player):
    """Plays the game on the table to a win."""
    code = player.code
    moves = winning_line(code)
    player.sees(code)
    first_choice = next(n for n in range(51) if deal(code).play(moves[:n]).legal_moves != "d")
    player.keys(moves[:first_choice])
    advice = advise(View.of(deal(code).play(moves[:first_choice])))
    player.press("Hint")
    expect(player.hinted).to_have_attribute("data-place", advice.ranking.replace("d", "")[0])
    expect(player.notice).to_contain_text(re.compile("coach would play|Your best card"))
    player.switch("Odds")
    expect(player.page.locator(f'[data-move="{advice.move}"] .tag.best')).to_contain_text("%")
    player.switch("Odds", on=False)
    player.menu("Can I still win?")
    expect(player.notice).to_contain_text("Yes")
    player.press("Show me how")
    expect(player.page.get_by_text("The solver scores").first).to_be_visible()
    player.press("Done")
    player.keys(moves[first_choice:])
    expect(player.result).to_contain_text("You won")
    player.press("Review")
    player.list_turns()
    expect(player.page.locator(".accuracy")).to_be_visible()
    player.press("Done")


def play_what_was_never_seen(player):
    player.menu("Rules and deal codes")
    player.sheet.get_by_role("textbox").fill("C573369619")
    player.page.keyboard.press("Enter")
    player.expect_code("C573369619")
    play_with_every_help(player)

    player.open("?daily=S2027-01-31").expect_code(CASES["dailies"]["S2027-01-31"])
    play_with_every_help(player)

    player.menu("Puzzles", "Start puzzles")
    player.press("Show the answer")
    expect(player.page.locator(".reason")).to_be_visible()
    player.press("Done")

    assert "a result" in list(course_screens(player, FIRST))
    player.press("Close")

    player.choose_deals("Winnable")
    assert all(solve(deal(player.new_deal())).winnable for _ in range(5))

    player.open("?round=W12345").keys(losing_line("W265020165"))
    player.press("Scorecard")
    best = str(solve(deal("W265020165")).best_score).replace("-", "−")
    expect(player.sheet.locator("tfoot td").last).to_have_text(best)


def test_a_static_host_serves_the_whole_game_and_one_visit_is_enough(profile):
    with StaticHost() as host:
        player, asked = profile(url=host.url, clock=LATER), []
        player.page.context.on("request", lambda request: asked.append(request.url))
        play_with_every_help(player.open("?deal=W2"))
        player.until(INSTALLED)
        statuses = re.findall(r'"GET /games/golf/\S* HTTP/1.1" (\d+)', host.output)
        assert set(statuses) <= {"200", "304"}
        assert host.output.count('"GET ') == len(statuses) + 1  # One was the wait for its start.
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")

    first, player = player, player.new_tab()
    first.page.close()
    player.sees("W2", winning_line("W2"))
    play_what_was_never_seen(player)
    assert all(url.startswith(f"{host.url}/") for url in asked)


def test_plain_http_has_every_feature(profile, server):
    player = profile(url=f"http://golf.test:{server.port}", clock=LATER, permissions=[]).open()
    assert player.page.evaluate("!crypto.subtle && !navigator.serviceWorker")
    play_what_was_never_seen(player)


def test_the_page_can_be_installed(player):
    player.until(INSTALLED)
    session = player.page.context.new_cdp_session(player.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert all(player.page.request.get(f"{player.url}/{icon['src']}").ok for icon in icons)


def test_a_reload_runs_a_new_release_whole_and_keeps_the_save(profile, own_server, tmp_path):
    player = profile(url=own_server.url).open("?deal=W2")
    player.keys("3d")
    player.until(INSTALLED)
    (old,) = set(player.page.evaluate(RELEASES_IN_USE))
    own_server.stop()

    copy = shutil.copytree(Path(golf_solitaire.__file__).parent, tmp_path / "golf_solitaire")
    with (copy / "page/js/main.js").open("a") as module:
        module.write("document.body.id = 'upgraded';\n")
    with Server(port=own_server.port, env={"PYTHONPATH": str(tmp_path)}):
        player.reload().sees("W2", "3d")
        expect(player.page.locator("body")).to_have_id("upgraded")
        (new,) = set(player.page.evaluate(RELEASES_IN_USE))
        assert new != old
        player.until(f"caches.keys().then((names) => names.every((n) => n.endsWith('{new}')))")

    player.reload().sees("W2", "3d")
    expect(player.page.locator("body")).to_have_id("upgraded")


def test_it_plays_shares_and_opens_offline_under_a_path_prefix(profile, server):
    with proxy_to(server.port) as home:
        player = profile(url=home.rstrip("/")).open("?deal=W2")
        player.keys(winning_line("W2"))
        expect(player.result).to_contain_text("You won")
        player.press("Share")
        expect(player.notice).to_contain_text("Copied")
        assert player.clipboard().splitlines()[-1] == f"{home}?deal=W2"
        player.until(INSTALLED)
    player.reload().sees("W2", winning_line("W2"))


def test_a_page_opened_as_a_file_says_that_it_needs_a_web_server(browser):
    host = StaticHost()
    with browser.new_page() as page:
        page.goto((host.folder / "index.html").as_uri())
        expect(page.get_by_text("Put its folder on a web server")).to_be_visible()
