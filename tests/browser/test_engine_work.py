"""When the page's engine works, and what happens when it is slow or can't run."""

import re

import pytest
from playwright.sync_api import expect

from golf_solitaire import View, deal
from golf_solitaire.analysis.packing import pack_position
from golf_solitaire.analysis.turns import pack_turn
from tests.browser.chromium import launch
from tests.browser.engine import HELD, WATCHED
from tests.browser.player import Player, losing_line, winning_line
from tests.cases import CASES
from tests.marks import long

pytestmark = pytest.mark.reads_ahead

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def forecast_question(moves):
    view = View.of(deal("W2").play(moves))
    return "forecast " + ",".join(map(str, pack_turn([*pack_position(view), 1])))


def sent(player):
    return player.page.evaluate("engine.sent")


def turns_swept(player):
    """The questions for a turn's first forecast. Those for a second look begin with a chain."""
    return [question for question in sent(player) if question.startswith("forecast -1,")]


def wait_for_rest(player):
    """The deal's difficulty is the last thing that the engine works out unasked."""
    player.until(
        "engine.sent.at(-1)?.startsWith('difficulty') && engine.answered === engine.sent.length"
    )
    player.page.wait_for_timeout(200)  # Time for a question too many.


def test_the_table_comes_first_and_each_turn_is_analysed_once(profile):
    player = profile(script=HELD).open("?deal=W2")
    player.until("engine.held.length")
    player.keys("5d2d5")
    player.page.evaluate("engine.release()")
    wait_for_rest(player)
    player.keys("uhrh")
    expect(player.hinted).to_be_visible()
    assert turns_swept(player) == [forecast_question(moves) for moves in ("", "5d2d", "5d")]
    assert len(set(sent(player))) == len(sent(player))


@pytest.mark.long
def test_with_grading_off_only_the_present_turn_is_followed(profile):
    player = profile(script=HELD).open("?deal=W2")
    player.until("engine.held.length")
    player.switch("Rivals", on=False)
    player.keys("5ddd")
    player.page.evaluate("engine.release()")
    wait_for_rest(player)
    assert turns_swept(player) == [forecast_question(moves) for moves in ("", "5ddd")]


@pytest.mark.long
def test_a_game_that_was_followed_needs_no_more_answers_for_its_review(profile):
    player, moves = profile(script=WATCHED).open("?deal=S2"), losing_line("S2")
    player.keys(moves)
    expect(player.result).to_contain_text("Accuracy")
    player.page.evaluate("engine.held = []")
    player.press("Review")
    player.reviewed()


@pytest.mark.long
def test_nothing_runs_while_the_tab_is_hidden(profile):
    player = profile(script=WATCHED).open("?deal=W2")
    wait_for_rest(player)
    before = sent(player)
    player.page.evaluate(SET_HIDDEN, True)
    player.keys("5d")
    player.page.wait_for_timeout(500)
    assert sent(player) == before
    player.page.evaluate(SET_HIDDEN, False)
    player.until(f"engine.answered > {len(before)}")
    assert turns_swept(player)[-1] == forecast_question("5d")


def test_play_codes_rounds_and_saves_do_not_wait_for_the_engine(profile):
    player = profile(script=HELD).open("?deal=S40000")
    player.keys("ddu")
    player.reload().sees("S40000", "d")
    player.sees(player.new_deal())
    player.open("?round=W12345").sees("W265020165")


@pytest.mark.long
def test_a_daily_link_leaves_a_game_to_play_while_the_engine_is_slow(profile):
    player = profile(script=HELD).open("?daily=W2000-01-01")
    expect(player.notice).to_contain_text("Finding the daily deal… This is another game")
    assert player.page.url.endswith("?daily=W2000-01-01")
    player.page.evaluate("engine.release()")
    player.sees(CASES["dailies"]["W2000-01-01"])


@pytest.mark.long
def test_a_daily_link_that_the_engine_failed_can_be_tried_again(profile):
    player = profile()
    player.page.context.route("**/engine.wasm", lambda route: route.fulfill(status=503))
    player.open("?daily=W2000-01-01")
    expect(player.notice).to_contain_text(re.compile("No daily deal.*couldn’t be loaded"))
    player.keys("d")
    assert player.page.url.endswith("?daily=W2000-01-01")
    player.page.context.unroute_all()
    player.press("Try again")
    player.expect_code(CASES["dailies"]["W2000-01-01"])


@pytest.mark.long
def test_with_no_webassembly(profile):
    player = profile(script="delete globalThis.WebAssembly").open("?deal=W2")
    cause = "needs WebAssembly"
    player.press("Hint")
    expect(player.notice).to_contain_text(re.compile(f"longest chain.*The coach {cause}"))
    expect(player.hinted).to_have_attribute("data-place", re.compile("[35]"))
    player.menu("Can I still win?")
    expect(player.notice).to_contain_text(f"The solver {cause}")
    player.switch("Odds")
    expect(player.page.locator("#odds-note")).to_contain_text(f"The coach {cause}")
    player.keys(winning_line("W2"))
    expect(player.result).to_contain_text(re.compile(f"You won.*The solver {cause}"))
    player.press("Review")
    expect(player.notice).to_contain_text(f"The coach {cause}")
    player.menu("Daily deal", "Play today")
    expect(player.sheet).to_contain_text(f"The solver {cause}")
    player.press("Close")
    player.choose_deals("Winnable")
    player.sees(player.new_deal())
    expect(player.notice).to_contain_text(f"may not be one that can be won. The solver {cause}")


@pytest.mark.long
def test_with_no_simd(profile):
    def with_an_unknown_vector_type(route):
        module = route.fetch().body()
        # A browser with no SIMD stops at the first 0x7B, which is the type of a vector.
        route.fulfill(body=module.replace(b"\x7b", b"\x4b"))

    player = profile()
    player.page.context.route("**/engine.wasm", with_an_unknown_vector_type)
    player.open("?deal=W2").press("Hint")
    expect(player.notice).to_contain_text(re.compile("longest chain.*needs a newer browser"))
    player.menu("Can I still win?")
    expect(player.notice).to_contain_text("The solver needs a newer browser")


@pytest.mark.parametrize("file", ["engine.wasm", long("worker.js"), long("instance.js")])
def test_an_engine_that_failed_to_load_is_fetched_when_asked_again(profile, file):
    player = profile()
    player.page.context.route(f"**/{file}", lambda route: route.abort())
    player.open("?deal=W2").press("Hint")
    expect(player.notice).to_contain_text(re.compile("longest chain.*couldn’t be loaded"))
    player.page.context.unroute_all()
    player.press("Hint")
    expect(player.notice).to_contain_text("The coach would play")


@pytest.mark.long
def test_a_device_short_of_memory_keeps_the_solver(playwright, server):
    with launch(playwright, "--js-flags=--wasm-max-mem-pages=256") as browser:  # 17 MB
        player = Player(browser.new_page(), server.url).open("?deal=W2")
        player.press("Hint")
        expect(player.notice).to_contain_text(re.compile("longest chain.*ran out of memory"))
        player.menu("Can I still win?")
        expect(player.notice).to_contain_text("Yes")


@pytest.mark.long
def test_a_worker_that_dies_in_silence_is_given_up_and_started_again(profile):
    player = profile(script=WATCHED, timezone_id="UTC")  # A profile of its own, for the clock.
    player.page.clock.install()
    player.open("?deal=W2")
    wait_for_rest(player)
    player.page.evaluate("engine.worker.terminate()")
    player.keys("5dh")
    expect(player.notice).to_contain_text("thinking")
    player.page.clock.run_for(32_000)
    expect(player.notice).to_contain_text(re.compile("longest chain.*stopped working"))
    player.press("Hint")
    expect(player.notice).to_contain_text(re.compile("The coach would"))
