"""A player at the page, and lines of play for it."""

import re
from pathlib import Path

from playwright.sync_api import expect

from golf_solitaire import deal, solve
from golf_solitaire.analysis.words import words

SIZES = {"desktop": (1440, 900), "phone": (390, 844), "small": (320, 568), "sideways": (568, 320)}
# Its longest chain is 5667535d. Its best are 5753d and 566753d.
PUZZLE = "?puzzle=S130130918&moves=ddd3d2d272474367d6d4d456d52d7d"
FREE_DEAL = "F2"
# Column 7 ends in a joker, and the other joker is at the top of column 3.
JOKERS_DEAL = "J45"
SAMPLES = Path(__file__).parents[1] / "page/samples"
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

SETTLED = """new Promise(requestAnimationFrame).then(() =>
  Promise.allSettled(document.getAnimations().map((animation) => animation.finished)))"""
AXE_FAULTS = "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)"

READ_TABLE = """() => {
  const at = (place) =>
    [...document.querySelectorAll(`[data-place="${place}"]`)].map((card) => card.dataset.card);
  const stock = document.querySelector("#stock").textContent.match(/\\d+/);
  return [[..."1234567"].map(at), at("foundation"), stock && Number(stock[0])];
}"""

READ_RANKS = """() =>
  [...document.querySelectorAll("#ranks li")].map((li) => li.querySelectorAll("i").length).join("")
"""

PRESS_KEYS = """(keys) => {
  for (const key of keys)
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}"""

FORGET = """() => new Promise((done) => {
  localStorage.clear();
  for (const key of Object.keys(sessionStorage)) if (/^golf/.test(key)) delete sessionStorage[key];
  indexedDB.deleteDatabase("golf-solitaire").onsuccess = () => done();
})"""

# Writes some rows and deletes others, and then gives them all.
EDIT_ROWS = """([rows, deleted]) => new Promise((done) => {
  const opening = indexedDB.open("golf-solitaire");
  opening.onsuccess = () => {
    const table = opening.result.transaction("rows", "readwrite").objectStore("rows");
    for (const row of rows) table.put(row);
    for (const key of deleted) table.delete(key);
    const all = table.getAll();
    table.transaction.oncomplete = () => done(JSON.parse(JSON.stringify(all.result)));
    opening.result.close();
  };
})"""

INSTALLED = "navigator.serviceWorker.controller?.state === 'activated'"

LAYOUT_FAULTS = """() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
  for (const button of document.querySelectorAll("header button, main button:not(.notes *)")) {
    const box = button.getBoundingClientRect();
    if (!box.width) continue;
    const name = button.ariaLabel || button.textContent;
    const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (Math.min(box.width, box.height) < 24) faults.push(`${name} is small`);
    if (box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`${name} is off the screen`);
    else if (!button.contains(middle)) faults.push(`${name} is covered`);
  }
  for (const card of document.querySelectorAll(".column .card")) {
    const parts = [card.querySelector(".rank"), card.querySelector(".pip"), card];
    const [rank, pip, box] = parts.map((part) => part.getBoundingClientRect());
    const foot = card.nextSibling?.getBoundingClientRect().top ?? box.bottom;
    const touching = pip.width && rank.right > pip.left && rank.bottom > pip.top;
    if (Math.max(rank.bottom, pip.bottom) > foot + 0.5 || rank.left < box.left || touching)
      faults.push(`${card.dataset.card} is clipped`);
    if (rank.height < 14) faults.push(`${card.dataset.card} is tiny`);
  }
  return faults;
}"""


def table_of(position):
    foundation = [position.foundation] if position.foundation else []
    return [list(map(list, position.columns)), foundation, len(position.stock)]


def first_winnable(letter):
    return next(code for n in range(1, 99) if solve(deal(code := f"{letter}{n}")).winnable)


def winning_line(code):
    solution = solve(deal(code))
    assert solution.winnable
    return solution.moves


def losing_line(code):
    return leftmost_line(code, "d" * len(deal(code).stock))


def leftmost_line(code, moves=""):
    while legal := deal(code).play(moves).legal_moves:
        moves += legal[0]
    return moves


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.status = page.get_by_role("status")
        self.notice = page.locator("#notice")
        self.sheet = page.get_by_role("dialog")
        self.result = page.locator("[data-result]")
        self.unsaved = page.locator("#unsaved")
        self.ranks = page.locator("#ranks")
        self.hinted = page.locator("[data-hint]")

    def open(self, query=""):
        self.page.goto(f"{self.url}/{query}")
        return self.dealt()

    def leave(self):
        """Goes to a page of the same site that isn't the game."""
        self.page.goto(f"{self.url}/elsewhere")
        return self.page

    def forget(self):
        """Leaves the game, and deletes all that it has stored."""
        self.leave().evaluate(FORGET)
        return self

    def afresh(self, query=""):
        return self.forget().open(query)

    def untold(self):
        """Opens the page as one that has shown no tip, and not offered today's deal."""
        self.open().leave().evaluate("localStorage.clear()")
        self.edit_rows(deleted=["note told"])
        return self.open()

    def reload(self):
        self.page.reload()
        return self.dealt()

    def dealt(self):
        expect(self.page.locator("#foundation > :last-child")).to_be_visible()
        return self

    def new_tab(self, query=""):
        return Player(self.page.context.new_page(), self.url).open(query)

    @property
    def code(self):
        return self.page.locator("#table[data-deal]").get_attribute("data-deal")

    def expect_code(self, code):
        expect(self.page.locator("#table")).to_have_attribute("data-deal", code)

    def button(self, name):
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def menu(self, *names):
        self.press("Menu", *names)

    def switch(self, name, on=True):
        self.menu(*[] if name == "Odds" else ["Settings"])
        self.sheet.get_by_role("checkbox", name=re.compile(f"^{name}")).set_checked(on)
        self.press("Close")

    def choose_deals(self, choice):
        self.menu("Rules and deal codes")
        self.sheet.get_by_role("radio", name=choice).check()
        self.press("Close")

    def work_ahead(self):
        """Lets the engine do what nobody is waiting for, as it does for players."""
        self.page.evaluate("workAhead()")

    def reviewed(self):
        """Waits for the review that has been asked for."""
        panel = self.page.get_by_role("region", name=words("review.name"))
        expect(panel.get_by_role("group")).to_be_visible(timeout=120_000)

    def list_turns(self):
        """Goes from the review that has been asked for to its graph and its list."""
        self.reviewed()
        if self.button(words("review.all")).count():
            self.press(words("review.all"))
        expect(self.page.locator(".graph")).to_be_visible()

    def new_deal(self):
        before = self.code
        self.press("New deal")
        expect(self.page.locator("#table")).not_to_have_attribute("data-deal", before)
        return self.code

    def target(self, move):
        if move == "d":
            return self.page.locator("#stock")
        return self.page.locator(f'[data-place="{move}"]').last

    def click(self, moves):
        for move in moves:
            self.target(move).click()

    def keys(self, moves):
        """Presses them all within one frame, which spares drawing each position."""
        self.page.evaluate(PRESS_KEYS, moves)

    def table(self):
        return self.page.evaluate(READ_TABLE)

    def sees(self, code, moves=""):
        """Asserts that the table comes to show what the Python engine says it should."""
        wanted = table_of(deal(code).play(moves))
        for _ in range(200):
            if self.table() == wanted:
                return
            self.page.wait_for_timeout(25)
        assert self.table() == wanted, f"{self.code} shows {self.table()}, not {code} {moves}"

    def expect_ranks(self, code, moves=""):
        """Asserts that the table shows how many cards of each rank are left in the stock."""
        stock = [card[0] for card in deal(code).play(moves).stock]
        counts = "".join(str(stock.count(rank)) for rank in deal(code).rules.ranks)
        expect(self.ranks).to_be_visible()
        self.until(f"({READ_RANKS})() === '{counts}'")

    def edit_rows(self, rows=(), deleted=()):
        return self.page.evaluate(EDIT_ROWS, [list(rows), list(deleted)])

    def stored(self, start=""):
        return [row for row in self.edit_rows() if row["key"].startswith(start)]

    def stored_once(self, start, moves):
        """The rows, once one of them has these moves."""
        for _ in range(600):
            if any(row["value"]["moves"] == moves for row in self.stored(start)):
                return self.stored(start)
            self.page.wait_for_timeout(50)
        raise AssertionError(f"Never stored: {moves}")

    def export(self):
        self.menu("Export and import")
        with self.page.expect_download() as download:
            self.press("Export")
        self.press("Close")
        return download.value.path().read_bytes()

    def import_(self, content, outcome):
        self.menu("Export and import")
        with self.page.expect_file_chooser() as chooser:
            self.press("Import")
        file = {"name": "a.json", "mimeType": "application/json", "buffer": content}
        chooser.value.set_files(file)
        expect(self.sheet.locator("#sheet-note")).to_contain_text(outcome, timeout=120_000)

    def counts(self):
        figures = self.figures()
        return [int(figures[name]) for name in ("Games", "Wins without help", "Wins with help")]

    def figures(self):
        """The figures in the record, by name."""
        self.menu("Record")
        expect(self.sheet.locator(".tiles")).to_be_visible()
        names, values = (
            self.sheet.locator(f".tiles {tag}").all_inner_texts() for tag in ("dt", "dd")
        )
        self.press("Close")
        return dict(zip(names, values, strict=True))

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def settled(self):
        self.page.evaluate(SETTLED)

    def accessibility_faults(self):
        self.settled()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        faults = self.page.evaluate(AXE_FAULTS)
        return [(fault["id"], [node["target"] for node in fault["nodes"]]) for fault in faults]

    def choose(self, *names):
        """Goes through the menu to a game."""
        self.menu(*names)
        expect(self.sheet).to_be_hidden()
        return self.code

    def until(self, condition):
        # Playwright's own wait_for_function needs eval, which the page's policy forbids.
        for _ in range(1200):
            if self.page.evaluate(condition):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"Never true: {condition}")
