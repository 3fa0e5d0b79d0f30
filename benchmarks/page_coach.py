"""The coach in Chromium: the work that a game costs, and the waits for puzzles and new deals."""

import sys
from itertools import product
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.page import TIME_UNTIL
from benchmarks.simulated import game_by
from tests.browser.chromium import launch
from tests.serving import StaticHost

GOAL_GAME_SECONDS, GOAL_PUZZLE_MS, GOAL_DEAL_MS = 10, 1000, 100
PLAYERS = ("leftmost", "longest chain", "early drawer")
CODES = [f"{letter}{n}" for letter in "WCS" for n in (1, 2, 3)]
PUZZLES, DEALS, THINKING_MS = 6, 3, 1000

# The worker does nothing but compute, so the time that it takes bounds its processor time.
TIMED_WORKER = """
  const engine = (window.engine = { ms: 0, busy: false, since: performance.now() });
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", () => {
        engine.ms += performance.now() - engine.since;
        Object.assign(engine, { busy: false, since: performance.now() });
      });
    }
    postMessage(message) {
      Object.assign(engine, { busy: true, since: performance.now() });
      super.postMessage(message);
    }
  };
"""
UNTIL_IDLE = """async () => {
  do await new Promise((resume) => setTimeout(resume, 100));
  while (engine.busy || performance.now() - engine.since < 500);
  return engine.ms;
}"""
TIME_NEW_DEAL = """async () => {
  const [began, code] = [performance.now(), document.querySelector("#deal-code")];
  const before = code.textContent;
  document.querySelector('[data-command="deal"]').click();
  do await new Promise(requestAnimationFrame); while (code.textContent === before);
  return performance.now() - began;
}"""


def first_visit(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    page.add_init_script(TIMED_WORKER)
    page.goto(url)
    page.locator('[data-place="foundation"]').wait_for()
    return page


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name).last.click()


def game_seconds(browser: Browser, url: str, code: str, moves: str) -> float:
    """Its difficulty, every position, the review, every lesson, the caddie's game and the best."""
    page = first_visit(browser, f"{url}/?deal={code}")
    page.keyboard.type(moves)
    page.get_by_text("Watch the caddie").wait_for()
    press(page, "Review")
    page.locator(".verdict .accuracy").wait_for()
    seconds: float = page.evaluate(UNTIL_IDLE) / 1000
    page.close()
    return seconds


def puzzle_waits(browser: Browser, url: str, letter: str, level: str) -> list[float]:
    """For the first puzzle, which nothing has prepared, and then for each next one."""
    page = first_visit(browser, f"{url}/?deal={letter}1")
    press(page, "Menu", "Puzzles")
    waits = [page.evaluate(TIME_UNTIL, [f'[data-key="{level}"]', ".trying"])]
    for _ in range(PUZZLES):
        page.wait_for_timeout(THINKING_MS)
        press(page, "Show the answer")
        page.locator(".ended").wait_for()
        waits.append(page.evaluate(TIME_UNTIL, ['[data-key="Next puzzle"]', ".trying"]))
    page.close()
    return waits


def deal_waits(browser: Browser, url: str, letter: str, choice: str) -> list[float]:
    """Several in a row, once the engine has had its time."""
    page = first_visit(browser, f"{url}/?deal={letter}1")
    press(page, "Menu", "Settings")
    page.get_by_role("radio", name=choice).check()
    press(page, "Close")
    page.evaluate(UNTIL_IDLE)
    waits = [page.evaluate(TIME_NEW_DEAL) for _ in range(DEALS)]
    page.close()
    return waits


def report(name: str, values: list[float], unit: str) -> float:
    print(f"{name} ({len(values)}): median {median(values):.1f} {unit}, most {max(values):.1f}")
    return max(values)


def main() -> None:
    games = [(code, game_by(player, code)) for code, player in product(CODES, PLAYERS)]
    with StaticHost() as host, sync_playwright() as playwright:
        browser, url = launch(playwright), host.url
        seconds = [game_seconds(browser, url, *game) for game in games]
        levels, choices = ("Easy", "Medium", "Hard"), ("Winnable", "Easy", "Hard")
        puzzles = [puzzle_waits(browser, url, *each) for each in product("WCS", levels)]
        deals = [ms for each in product("WCS", choices) for ms in deal_waits(browser, url, *each)]
    report("The first puzzle", [waits[0] for waits in puzzles], "ms")
    nexts = [ms for waits in puzzles for ms in waits[1:]]
    goals = {
        "a game's analysis": report("All analysis of a game", seconds, "s") <= GOAL_GAME_SECONDS,
        "the next puzzle": report("The next puzzle", nexts, "ms") <= GOAL_PUZZLE_MS,
        "a new deal": report("A new deal", deals, "ms") <= GOAL_DEAL_MS,
    }
    if missed := [goal for goal, met in goals.items() if not met]:
        sys.exit(f"Too slow: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
