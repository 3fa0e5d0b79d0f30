"""The page with 100,000 plays in its record, beside an empty one, in browsers that use the disk."""

import json
import statistics
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.page import PHONE, timed_clicks
from golf_solitaire import deal
from tests.browser.chromium import launch_profile
from tests.serving import Server

PLAYS, LIMIT_MB = 100_000, 100
GOAL_DELAY_MS, GOAL_RECORD_MS, GOAL_REFUSAL_MS = 500, 1000, 500
VISITS = 5
# Menu and Record are pressed as soon as they appear, and then this long after each other.
LATER_MS = 3000

# When the first frame with a dealt table ends.
WATCH_START = """window.playable = new Promise((done) => new MutationObserver((_, watcher) => {
  if (!document.querySelector("[data-place=foundation]")) return;
  watcher.disconnect();
  requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, { childList: true, subtree: true }))"""
# From the click on Record to the end of the first frame with its figures, and the number of games.
OPEN_RECORD = """async (pause) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let began;
  await playable;
  for (const button of ["[aria-label=Menu]", "[data-key=Record]"]) {
    began = performance.now() + pause;
    await new Promise((done) => setTimeout(done, pause));
    while (!document.querySelector(button)) await frame();
    document.querySelector(button).click();
  }
  do await frame(); while (!document.querySelector(".tiles"));
  return [performance.now() - began, document.querySelector(".tiles dd").textContent];
}"""


def long_record() -> str:
    """An export of years of play: a daily deal each day, many rounds, and single deals."""
    results = []
    mistakes = [{"at": at, "kind": "drew_early", "cost": 8, "puzzle": False} for at in range(4)]
    for n in range(PLAYS):
        code, began = f"W{900_000_000 + n}", 1_700_000_000_000 + 600_000 * n
        position, moves = deal(code), ""
        while legal := position.legal_moves:
            position, moves = position.play(legal[0]), moves + legal[0]
        result: dict[str, object] = {"id": f"play{n:010}", "deal": code, "moves": moves}
        result |= {"score": position.score, "assisted": False, "undos": 0}
        result |= {"startedAt": began, "order": began, "updatedAt": began + 60_000}
        result |= {"skill": {"accuracy": 50, "mistakes": mistakes}, "caddie": 0}
        if n % 20 == 0:
            day = date.today() - timedelta((PLAYS - n) // 20)
            result["daily"] = {"date": str(day), "late": False}
        elif n % 20 <= 9:
            result["round"] = {"id": f"round{n // 20}", "code": f"W{n // 20 + 1}", "hole": n % 20}
        results.append(result)
    file = {"version": 5, "kind": "golf-solitaire", "settings": {}, "games": [], "aside": []}
    return json.dumps(file | {"results": results}, separators=(",", ":"))


def import_ms(page: Page, file: Path, outcome: str) -> float:
    page.reload()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Export and import").click()
    page.locator("[type=file]").wait_for(state="attached")
    began = time.perf_counter()
    page.locator("[type=file]").set_input_files(file)
    page.locator("#sheet-note", has_text=outcome).wait_for(timeout=600_000)
    return 1000 * (time.perf_counter() - began)


def visit(page: Page, pause: int) -> tuple[float, float, str]:
    """How soon the table is playable, how long the record takes to open, and its games."""
    page.reload()
    opening, games = page.evaluate(OPEN_RECORD, pause)
    return page.evaluate("playable"), opening, games


def clicks_show_at_once(page: Page, url: str, title: str) -> bool:
    clicks = timed_clicks(page, url, "W2")
    shown = sum(click["shown"] for click in clicks)
    work, frame = (statistics.median(click[part] for click in clicks) for part in ("work", "frame"))
    print(
        f"{title}: {shown} of {len(clicks)} clicks show in the next frame; the click takes a "
        f"median {work:.1f} ms (at most {max(click['work'] for click in clicks):.0f} ms), "
        f"and that frame {frame:.1f} ms"
    )
    return bool(shown == len(clicks))


def measure(empty: Page, full: Page, url: str, file: Path) -> bool:
    file.write_text(long_record())
    seconds = import_ms(full, file, f"Imported {PLAYS:,} new results") / 1000
    print(f"Importing {PLAYS:,} plays, {file.stat().st_size / 1e6:.0f} MB: {seconds:.0f} s")
    with file.open("ab") as growing:
        growing.truncate(LIMIT_MB * 1_000_000 + 1)
    refusal = import_ms(empty, file, f"over {LIMIT_MB} MB")
    print(f"Refusing a file of over {LIMIT_MB} MB: {refusal:.0f} ms")
    met = refusal <= GOAL_REFUSAL_MS

    pages = {"An empty record": empty, f"{PLAYS:,} plays": full}
    for title, page in pages.items():
        met &= clicks_show_at_once(page, url, title)
    for pause, when in ((0, "at once"), (LATER_MS, "once it is read")):
        # The two take turns, so that a busy spell slows both.
        turns = [[visit(page, pause) for page in pages.values()] for _ in range(VISITS)]
        starts = []
        for title, visits in zip(pages, zip(*turns, strict=True), strict=True):
            playable, openings, games = zip(*visits, strict=True)
            starts.append(statistics.median(playable))
            print(
                f"{title}: playable after a median {starts[-1]:.0f} ms. Asked for {when}, the "
                f"record opens in a median {statistics.median(openings):.0f} ms, at most "
                f"{max(openings):.0f} ms, with {games[-1]} games"
            )
            met &= max(openings) <= GOAL_RECORD_MS
        met &= starts[1] - starts[0] <= GOAL_DELAY_MS and set(games) == {f"{PLAYS + 1:,}"}
    return met


def main() -> None:
    with Server() as server, sync_playwright() as playwright, tempfile.TemporaryDirectory() as top:
        contexts = [
            launch_profile(playwright, Path(top, name), viewport=PHONE)
            for name in ("empty", "full")
        ]
        for context in contexts:
            context.add_init_script(WATCH_START)
            context.pages[0].goto(server.url)
        met = measure(contexts[0].pages[0], contexts[1].pages[0], server.url, Path(top, "a.json"))
        for context in contexts:
            context.close()
    if not met:
        sys.exit("A goal was missed.")


if __name__ == "__main__":
    main()
