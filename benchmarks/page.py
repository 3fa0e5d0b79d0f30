"""What a first visit downloads, and how long a move takes."""

import math
import statistics
import sys

from playwright.sync_api import Browser, Page, Request, ViewportSize, sync_playwright

from golf_solitaire import deal, solve
from tests.browser.chromium import launch
from tests.serving import Server

GOAL_PAGE_BYTES, GOAL_ENGINE_BYTES = 150_000, 80_000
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


def first_visit(browser: Browser, url: str) -> bool:
    """The service worker is left out: it copies the same files from the browser's cache."""
    page = browser.new_page(service_workers="block")
    requests: list[Request] = []
    page.context.on("requestfinished", lambda request: requests.append(request))
    page.goto(f"{url}/?deal=W2")
    page.get_by_role("button", name="Hint").click()
    page.locator("[data-hint]").wait_for()
    behind_menu = ("/courses/", "/sheets/", "/tour/", "/transfer/", "/viewer/")
    small, late = True, {"/worker/": "The engine"} | dict.fromkeys(behind_menu, "The menu")
    goals = {"The game": GOAL_PAGE_BYTES, "The menu": math.inf, "The engine": GOAL_ENGINE_BYTES}
    parts = [next((late[part] for part in late if part in r.url), "The game") for r in requests]
    for name, goal in goals.items():
        sizes = [r.sizes() for r, part in zip(requests, parts, strict=True) if part == name]
        total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
        print(f"{name}: {total / 1000:.1f} kB compressed, with headers, in {len(sizes)} requests")
        small &= total <= goal
    page.close()
    return small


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
        small = first_visit(browser, server.url)
        time_moves(browser, server.url)
    if not small:
        sys.exit(
            f"The game may weigh {GOAL_PAGE_BYTES:,} bytes, and the engine {GOAL_ENGINE_BYTES:,}."
        )


if __name__ == "__main__":
    main()
