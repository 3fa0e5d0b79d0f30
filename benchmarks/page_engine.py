"""The engine in Chromium beside native Python: its speed, its memory, and a player's waits."""

import random
import sys
import time
from collections.abc import Iterator
from itertools import islice
from statistics import fmean, median

from playwright.sync_api import Browser, Page, Route, sync_playwright

from benchmarks.caddie_speed import Line, chain_games, largest_exact_views, percentile_95
from benchmarks.page import TIME_UNTIL
from golf_solitaire import Position, View, deal
from golf_solitaire.analysis.packing import pack_position
from golf_solitaire.analysis.turns import pack_turn
from golf_solitaire.engine.entry_points import call
from golf_solitaire.game.rule_sets import RULE_SETS
from tests.browser.chromium import launch
from tests.serving import StaticHost

GOAL_ADVICE_RATIO, GOAL_SOLVE_RATIO = 2, 8
GOAL_MB = 128
GOAL_HINT_MS, GOAL_REVIEW_MS = 100, 500
GAMES, THINKING_MS = 6, 1000

# Goes to the worker directly, since the page's queue would remember the answers.
TIME_CALLS = """async ([entry, questions]) => {
  const { release } = document.documentElement.dataset;
  const { call } = await import(`./static/${release}/js/engine/connection.js`);
  const began = performance.now();
  for (const question of questions) await call(entry, question);
  return (performance.now() - began) / questions.length;
}"""
EXPOSE_MEMORY = b"""WebAssembly.Memory = class extends WebAssembly.Memory {
  constructor(limits) { super(limits); self.memory = this; }
};"""


def idle_page(browser: Browser, url: str) -> Page:
    """A page whose caddie has nothing more to do, and whose worker shows its memory."""

    def with_memory_in_view(route: Route) -> None:
        response = route.fetch()
        route.fulfill(response=response, body=EXPOSE_MEMORY + response.body())

    page = browser.new_page(service_workers="block")
    page.context.route("**/worker/worker.js", with_memory_in_view)
    page.goto(f"{url}/?deal=W2")
    page.locator('[data-place="foundation"]').wait_for()  # Until then, a click does nothing.
    page.evaluate(TIME_UNTIL, ['[data-command="hint"]', "[data-hint]"])
    return page


def question_on(entry: str, position: Position | View) -> list[float]:
    numbers: list[float] = [*pack_position(position)]
    return pack_turn([*numbers, True]) if entry == "forecast" else numbers


def ratio(page: Page, name: str, entry: str, batches: list[list[Position]]) -> float:
    """The two take turns, so that a busy spell on the machine slows both."""
    call(entry, question_on(entry, deal(1)))
    native, browser = [], []
    for batch in batches:
        questions = [question_on(entry, position) for position in batch]
        began = time.perf_counter()
        for question in questions:
            call(entry, question)
        native.append(1000 * (time.perf_counter() - began) / len(questions))
        browser.append(page.evaluate(TIME_CALLS, [entry, questions]))
    times = fmean(browser) / fmean(native)
    print(f"{name}: native {fmean(native):.2f} ms, Chromium {fmean(browser):.2f} ms, {times:.2f}x")
    return times


def megabytes(page: Page) -> float:
    """WebAssembly's memory never shrinks, so its size is its peak."""
    early = [deal(code).play(moves[: i % 25]) for i, (code, moves) in enumerate(games(100))]
    views = [*map(View.of, early), *islice(largest_exact_views(), 12)]
    page.evaluate(TIME_CALLS, ["forecast", [question_on("forecast", view) for view in views]])
    size: float = page.workers[0].evaluate("memory.buffer.byteLength") / 1e6
    print(f"The engine's memory, after {len(views)} early and large positions: {size:.0f} MB")
    return size


def games(count: int) -> Iterator[Line]:
    return islice(chain_games(), count)


def waits(browser: Browser, url: str) -> tuple[float, float]:
    """Each game is a first visit. The player asks for a hint late in the second before each move,
    and for the review the moment that the game ends."""
    hints, reviews, chance = [], [], random.Random(1)
    for code, moves in games(GAMES):
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(f"{url}/?deal={code}")
        for n, move in enumerate(moves):
            pause = chance.uniform(0.5, 0.9) * THINKING_MS
            page.wait_for_timeout(pause)
            if deal(code).play(moves[:n]).legal_moves != "d":  # Otherwise Hint needs no engine.
                hints.append(page.evaluate(TIME_UNTIL, ['[data-command="hint"]', "[data-hint]"]))
            page.wait_for_timeout(THINKING_MS - pause)
            page.keyboard.press(move)
        reviews.append(page.evaluate(TIME_UNTIL, ['[data-key="review"]', ".notes"]))
        page.close()
    print(
        f"{len(hints)} hints: median {median(hints):.0f} ms, 95% within "
        f"{percentile_95(hints):.0f} ms, slowest {max(hints):.0f} ms"
    )
    print(f"{GAMES} reviews: median {median(reviews):.0f} ms, slowest {max(reviews):.0f} ms")
    return percentile_95(hints), max(reviews)


def main() -> None:
    openings = [[deal(f"{rules.letter}{n}")] for n in range(1, 11) for rules in RULE_SETS]
    deals = [
        [deal(f"{rules.letter}{n + k}") for k in range(100)]
        for n in range(1, 1000, 100)
        for rules in RULE_SETS
    ]
    with StaticHost() as host, sync_playwright() as playwright:
        browser = launch(playwright)
        page = idle_page(browser, host.url)
        advising = ratio(page, "Advice at the opening", "forecast", openings)
        solving = ratio(page, "Solving a deal", "solve", deals)
        memory = megabytes(page)
        page.close()
        hint, review = waits(browser, host.url)
    goals = {
        f"advice within {GOAL_ADVICE_RATIO} times native": advising <= GOAL_ADVICE_RATIO,
        f"solving within {GOAL_SOLVE_RATIO} times native": solving <= GOAL_SOLVE_RATIO,
        f"memory under {GOAL_MB} MB": memory < GOAL_MB,
        f"95% of hints within {GOAL_HINT_MS} ms": hint <= GOAL_HINT_MS,
        f"every review within {GOAL_REVIEW_MS} ms": review <= GOAL_REVIEW_MS,
    }
    if missed := [goal for goal, met in goals.items() if not met]:
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
