"""What a first visit downloads, and how soon a click shows while the engine works, with the
processor slowed four times."""

import statistics
import sys

from playwright.sync_api import Browser, Page, Request, sync_playwright

from golf_solitaire import deal, solve
from tests.browser.chromium import launch
from tests.serving import Server

GOAL_PAGE_BYTES, GOAL_ENGINE_BYTES = 130_000, 80_000
SLOWDOWN = 4
RESULTS = 10_000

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
STORE_RESULTS = """(count) => {
  const key = Object.keys(localStorage).find((key) => key.includes(":result:"));
  const result = JSON.parse(localStorage[key]);
  for (let i = 0; i < count; i++) {
    const id = result.id + i;
    localStorage[`golf:result:${id}`] = JSON.stringify({ ...result, id });
  }
}"""


def first_visit(browser: Browser, url: str) -> bool:
    """The service worker is left out: it copies the same files from the browser's cache."""
    page = browser.new_page(service_workers="block")
    requests: list[Request] = []
    page.context.on("requestfinished", lambda request: requests.append(request))
    page.goto(f"{url}/?deal=W2")
    page.get_by_role("button", name="Hint").click()
    page.locator("[data-hint]").wait_for()
    small = True
    for name, goal in (("The game", GOAL_PAGE_BYTES), ("The engine", GOAL_ENGINE_BYTES)):
        sizes = [r.sizes() for r in requests if ("/worker/" in r.url) == (name == "The engine")]
        total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
        print(f"{name}: {total / 1000:.1f} kB compressed, with headers, in {len(sizes)} requests")
        small &= total <= goal
    page.close()
    return small


def clicks_show_at_once(page: Page, url: str, code: str, title: str) -> bool:
    page.goto(f"{url}/?deal={code}", wait_until="networkidle")
    processor = page.context.new_cdp_session(page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH_CLICKS)
    moves = solve(deal(code)).moves
    for move in moves:
        page.locator("#stock" if move == "d" else f'[data-place="{move}"]').last.click()
        page.wait_for_timeout(100)  # Too soon for the caddie, until late in the game.
    clicks = page.evaluate("clicks")
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    shown = sum(click["shown"] for click in clicks)
    work, frame = (statistics.median(click[part] for click in clicks) for part in ("work", "frame"))
    print(
        f"{title}: {shown} of {len(moves)} clicks show in the next frame; "
        f"the click takes a median {work:.1f} ms, and that frame {frame:.1f} ms"
    )
    return bool(shown == len(moves))


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        small = first_visit(browser, server.url)
        page = browser.new_page(viewport={"width": 390, "height": 844})
        quick = clicks_show_at_once(page, server.url, "W2", "An empty record")
        page.evaluate(STORE_RESULTS, RESULTS)
        quick &= clicks_show_at_once(page, server.url, "W3", f"{RESULTS:,} results")
    if not (small and quick):
        sys.exit("A goal was missed.")


if __name__ == "__main__":
    main()
