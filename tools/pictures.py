"""Photographs the real page, for the README's picture and for the preview beside a shared link.

python -m tools.pictures
"""

import base64
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from golf_solitaire import deal, solve
from golf_solitaire.site.release import PAGE_FOLDER, PREVIEW
from tests.browser.chromium import launch
from tests.serving import StaticHost

SCREENSHOT = Path(__file__).parent.parent / "docs/screenshot.png"
TAUGHT = """localStorage["golf:told"] ??= JSON.stringify(
  { version: 4, tips: ["play", "chain", "corner", "draw", "par", "loss"], daily: "" })"""

# Puts the name and a fan of the page's own cards in the place of the table.
POSTER = """async () => {
  const { release } = document.documentElement.dataset;
  const { cardElement } = await import(`./static/${release}/js/views/card.js`);
  document.body.innerHTML = `
    <h1 style="margin-top: 48px; font: 700 88px/1.1 Inter, sans-serif;
      letter-spacing: -.03em">Golf Solitaire</h1>
    <p style="font-size: 34px">Play one rank up or down, and clear the table.</p>`;
  document.body.style.textAlign = "center";
  for (const [i, name] of ["TD", "JS", "QH", "KC", "AD"].entries()) {
    const card = cardElement(name);
    card.style.cssText = `--w: 200px; --h: 280px; --index: .34; position: absolute; left: 500px;
      top: 244px; transform-origin: 50% 1900px; rotate: ${(i - 2) * 6.6}deg`;
    document.body.append(card);
  }
}"""


def opened(browser: Browser, address: str, width: int, height: int, locale: str = "en-GB") -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        reduced_motion="reduce",
        bypass_csp=True,
        locale=locale,
    )
    page.add_init_script(TAUGHT)
    page.goto(address)
    page.locator('[data-place="foundation"]').wait_for()
    return page


def scenes(browser: Browser, url: str) -> list[bytes]:
    """A chain on a desktop, one on a phone in Japanese, and a daily deal's ending."""
    pictures = []
    for code, moves, width, locale in (("W2", 12, 1100, "en-GB"), ("W1954940", 5, 390, "ja")):
        page = opened(browser, f"{url}/?deal={code}", width, 844, locale)
        page.keyboard.type(solve(deal(code)).moves[:moves])
        page.locator("#difficulty:not(:empty)").wait_for()
        pictures.append(page.screenshot())
    page = opened(browser, url, 390, 844)
    page.get_by_role("button", name="Daily").click()
    page.locator("#deal-title", has_text="Daily").wait_for()
    page.keyboard.type(solve(deal(str(page.locator("#table").get_attribute("data-deal")))).moves)
    page.get_by_text("Watch their game").wait_for()
    return [*pictures, page.screenshot()]


def main() -> None:
    with StaticHost() as host, sync_playwright() as playwright:
        browser = launch(playwright)
        poster = opened(browser, host.url, 1200, 630)
        poster.evaluate(POSTER)
        poster.screenshot(path=PAGE_FOLDER / PREVIEW)

        images = "".join(
            f'<img src="data:image/png;base64,{base64.b64encode(picture).decode()}">'
            for picture in scenes(browser, host.url)
        )
        row = browser.new_page(viewport={"width": 2000, "height": 844})
        row.set_content(f'<div style="display: inline-flex; gap: 12px">{images}</div>')
        row.locator("div").screenshot(path=SCREENSHOT)


if __name__ == "__main__":
    main()
