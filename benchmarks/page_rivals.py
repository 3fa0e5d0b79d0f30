"""In Chromium: how long an ending waits for each rival's score, after a game at a brisk pace."""

import sys

from playwright.sync_api import Browser, sync_playwright

from benchmarks.page_coach import first_visit, press, report
from golf_solitaire import simulate
from golf_solitaire.analysis.players import PLAYERS
from golf_solitaire.analysis.words import words
from tests.browser.chromium import launch
from tests.serving import StaticHost

CODES = ("W1", "C2", "S3")
MOVE_MS = 600
GOAL_MS = 50

# From the ending's first frame, so a score that is there at once has no wait.
TIME_LAST_MOVE = """async (key) => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await new Promise(requestAnimationFrame);
  const began = performance.now();
  while (!document.querySelector(".result .rival button")) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def wait_for(browser: Browser, url: str, rival: str, code: str) -> float:
    page, moves = first_visit(browser, f"{url}/?deal={code}"), simulate("chain", [code]).moves[0]
    press(page, "Menu", words("rivals.title"))
    page.get_by_role("radio").nth(1 + list(PLAYERS).index(rival)).check()
    press(page, "Close")
    page.keyboard.type(moves[:-1], delay=MOVE_MS)
    waited: float = page.evaluate(TIME_LAST_MOVE, moves[-1])
    page.close()
    return waited


def main() -> None:
    with StaticHost() as host, sync_playwright() as playwright:
        browser = launch(playwright)
        slowest = {
            rival: report(rival, [wait_for(browser, host.url, rival, code) for code in CODES], "ms")
            for rival in PLAYERS
        }
    if late := [rival for rival, ms in slowest.items() if ms > GOAL_MS]:
        sys.exit(f"Not ready at the ending: {', '.join(late)}.")


if __name__ == "__main__":
    main()
