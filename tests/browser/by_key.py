"""Finds words and buttons by their keys in the catalogue, in whichever language the page shows."""

import re

from playwright.sync_api import expect

# Asks the page's own catalogue, and waits for the menu's words, which come after the table's.
_MESSAGE = """async ([key, given]) => {
  const { release } = document.documentElement.dataset;
  const { words } = await import(`./static/${release}/js/language/catalogue.js`);
  const values = new Proxy(given, { get: (known, name) => known[name] ?? "*" });
  for (let tries = 0; tries < 600; tries++) {
    if (words(key, values) !== key) return words(key, values);
    await new Promise((later) => setTimeout(later, 50));
  }
  throw new Error(`No message has the key ${key}.`);
}"""


def _pattern(player, key, values):
    """A value that isn't given may be anything."""
    message = player.page.evaluate(_MESSAGE, [key, values])
    parts = (r"\s+".join(map(re.escape, re.split(r"\s+", part))) for part in message.split("*"))
    return ".+".join(parts)


def message(player, key, **values):
    return re.compile(_pattern(player, key, values))


def button(player, key, **values):
    """The button that has this name, or the row that has this title."""
    page, whole = player.page, re.compile(f"^{_pattern(player, key, values)}$")
    scope = page.locator("dialog[open], body:not(:has(dialog[open]))")
    rows = scope.locator("button.row", has=page.locator("strong", has_text=whole))
    return scope.get_by_role("button", name=whole).or_(rows).first


def press(player, *keys):
    """With no pointer: the page takes a quick click in the place of the last for a double tap."""
    for key in keys:
        button(player, key).dispatch_event("click")


def menu(player, *keys):
    press(player, "control.menu", *keys)
    if not keys:
        expect(player.sheet).to_be_visible()


def switch(player, setting, on=True):
    menu(player, *[] if setting == "odds" else ["settings.title"])
    name = re.compile(f"^{_pattern(player, f'settings.{setting}', {})}")
    player.sheet.get_by_role("checkbox", name=name).set_checked(on)
    press(player, "control.close")


def offered(player, key):
    expect(button(player, key)).to_be_visible()


def told(player, key, **values):
    """Waits for a message to be anywhere on the page."""
    expect(player.page.locator("body")).to_contain_text(message(player, key, **values))
