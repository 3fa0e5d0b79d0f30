"""What a first visit downloads in each language, and how long a move takes."""

import math
import statistics
import sys
from pathlib import Path

from playwright.sync_api import Browser, Page, Request, ViewportSize, sync_playwright

from golf_solitaire import deal, solve
from golf_solitaire.site.release import LATE, PAGE_FOLDER
from tests.browser.chromium import launch
from tests.serving import Server

GOAL_BYTES = {"game": 150_000, "menu": math.inf, "engine": 80_000}
LATE_FOLDERS = {"/worker/": "engine"} | {name.removeprefix("js"): "menu" for name in LATE}
TIMED_DEALS = ("W2", "W3", "W4", "W5")
PHONE: ViewportSize = {"width": 390, "height": 844}
SLOWDOWN = 4

# For each click: whether the first frame after it has the card, and how long each takes.
WATCH_CLICKS = """() => {
  window.clicks = [];
  const top = () => document.querySelector("[data-place=foundation]");
  addEventListener("click", () => {
    const [began, before] = [performance.now(), top()];
    const click = {};
    addEventListener("click", () => { click.work = performance.now() - began }, { once: true });
    requestAnimationFrame(() => {
      const [frameBegan, shown] = [performance.now(), top() !== before];
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () =>
        clicks.push({ ...click, shown, frame: performance.now() - frameBegan });
      port2.postMessage("A message sent in a frame arrives just after its paint.");
    });
  }, true);
}"""
# From a click to the end of the first frame in which something has appeared.
TIME_UNTIL = """async ([button, wanted]) => {
  const began = performance.now();
  document.querySelector(button).click();
  do await new Promise(requestAnimationFrame); while (!document.querySelector(wanted));
  await new Promise(setTimeout);
  return performance.now() - began;
}"""


def first_visit(browser: Browser, url: str, language: str) -> bool:
    """The service worker is left out: it copies the same files from the browser's cache."""
    page = browser.new_page(service_workers="block", locale=language)
    requests: list[Request] = []
    page.context.on("requestfinished", lambda request: requests.append(request))
    page.goto(f"{url}/?deal=W2")
    page.locator("[data-place=foundation]").wait_for()
    page.locator("[data-command=hint]").click()
    page.locator("[data-hint]").wait_for()
    page.wait_for_load_state("networkidle")
    weights = dict.fromkeys(GOAL_BYTES, 0)
    for request in requests:
        part = next((part for name, part in LATE_FOLDERS.items() if name in request.url), "game")
        sizes = request.sizes()
        weights[part] += sizes["responseHeadersSize"] + sizes["responseBodySize"]
    fetched = {Path(request.url).stem for request in requests if "/locales/" in request.url}
    page.close()
    figures = ", ".join(f"{part} {size / 1000:.1f} kB" for part, size in weights.items())
    print(f"{language:8}{figures}; languages fetched: {', '.join(sorted(fetched))}")
    return fetched == {language} and all(weights[part] <= GOAL_BYTES[part] for part in weights)


def timed_clicks(page: Page, url: str, code: str) -> list[dict[str, float]]:
    """Through a whole game, with the sound on and the processor slowed."""
    page.goto(f"{url}/?deal={code}", wait_until="networkidle")
    processor = page.context.new_cdp_session(page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH_CLICKS)
    for move in solve(deal(code)).moves:
        page.locator("#stock" if move == "d" else f'[data-place="{move}"]').last.click()
        page.wait_for_timeout(100)
    clicks: list[dict[str, float]] = page.evaluate("clicks")
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return clicks


def time_moves(browser: Browser, url: str) -> None:
    times: list[float] = []
    for code in TIMED_DEALS:
        page = browser.new_page(viewport=PHONE)
        times += (click["work"] + click["frame"] for click in timed_clicks(page, url, code))
        page.close()
    print(f"A move's script and frame, median of {len(times)}: {statistics.median(times):.1f} ms")


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        print("A first visit, compressed, with headers:")
        languages = sorted(path.stem for path in PAGE_FOLDER.glob("locales/*.json"))
        small = [first_visit(browser, server.url, language) for language in languages]
        time_moves(browser, server.url)
    if not all(small):
        game, engine = GOAL_BYTES["game"], GOAL_BYTES["engine"]
        sys.exit(f"The game may weigh {game:,} bytes with one language, and the engine {engine:,}.")


if __name__ == "__main__":
    main()
