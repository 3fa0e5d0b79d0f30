"""One game, played the same way in Firefox and in WebKit."""

import time
from abc import ABC, abstractmethod

from golf_solitaire import deal, review
from golf_solitaire.analysis.words import words
from tests import serving
from tests.browser.player import (
    EDIT_ROWS,
    FREE_DEAL,
    JOKERS_DEAL,
    LAYOUT_FAULTS,
    PUZZLE,
    READ_TABLE,
    SIZES,
    table_of,
    winning_line,
)
from tests.cases import CASES

# The review and the rival's score join a play some seconds after its end, and are its last
# changes. `evaluate` can't await, so each call answers from the reading that the last one began.
PLAY_IS_STORED_WHOLE = f"""(
  ({EDIT_ROWS})([[], []]).then((rows) => {{ window.storedRows = rows; }}),
  window.storedRows?.some(({{ value }}) => Boolean(value.skill) && "rivals" in value)
)"""


class Browser(ABC):
    """What the game needs of a browser."""

    sizes = SIZES

    @abstractmethod
    def open(self, url): ...

    @abstractmethod
    def resize(self, width, height):
        """Sets the size of the page, in CSS pixels."""

    @abstractmethod
    def evaluate(self, expression):
        """The value of a JavaScript expression, by way of JSON."""

    @abstractmethod
    def click_at(self, x, y): ...

    @abstractmethod
    def type(self, keys): ...

    @abstractmethod
    def screenshot(self):
        """The bytes of a PNG."""

    @abstractmethod
    def errors(self):
        """The script errors so far."""

    def wait(self, expression, wanted=True):
        deadline = time.monotonic() + 120
        while (found := self.evaluate(expression)) != wanted:
            assert time.monotonic() < deadline, f"{expression} is {found}, not {wanted}"
            time.sleep(0.05)

    def click(self, selector):
        self.wait(f"!!document.querySelector('{selector}') && !document.getAnimations().length")
        box = self.evaluate(f"document.querySelector('{selector}').getBoundingClientRect()")
        self.click_at(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))


def play_with_a_hint_a_reload_and_a_review(browser, screenshots):
    """Checks the layout at every size on the way, and leaves pictures in `screenshots`."""

    def sees(line, code="W2"):
        browser.wait(f"({READ_TABLE})()", table_of(deal(code).play(line)))

    def look(name):
        for size, (width, height) in browser.sizes.items():
            browser.resize(width, height)
            browser.wait("document.getAnimations().length", 0)
            (screenshots / f"{name}-{size}.png").write_bytes(browser.screenshot())
            faults = browser.evaluate(f"({LAYOUT_FAULTS})()")
            assert faults == [], (name, size, faults)

    moves = winning_line("W2")
    with serving.StaticHost() as host:
        browser.open(f"{host.url}/?deal=W2")
        sees("")
        browser.click('[data-command="hint"]')
        browser.wait("document.querySelector('#notice').textContent.includes('coach would play')")
        look("hint")

        for n, move in enumerate(moves[:30], start=1):
            browser.click("#stock" if move == "d" else f'[data-place="{move}"]:last-child')
            sees(moves[:n])
        browser.click("#undo")
        browser.open(f"{host.url}/")
        sees(moves[:29])
        browser.type("r" + moves[30:])
        browser.wait("document.querySelector('[data-result]')?.dataset.result", "won")
        look("win")
        # With nothing left in localStorage, only the database can have kept the win.
        browser.wait(PLAY_IS_STORED_WHOLE)
        browser.open(f"{host.url}/elsewhere")
        assert browser.evaluate("Object.keys(localStorage)") == []
        browser.open(f"{host.url}/")
        sees(moves)

        browser.click('[data-key="review"]')
        game = review(deal("W2"), moves)
        browser.wait("document.querySelector('.verdict p')?.textContent", game.headline)
        browser.wait("document.querySelector('.reason')?.textContent", game.praise.lesson.text)
        look("review")
        browser.click(".coach .primary")
        rating = words("review.accuracy", accuracy=game.accuracy)
        browser.wait("document.querySelector('.accuracy')?.textContent", rating)
        look("turns")

        browser.open(f"{host.url}/{PUZZLE}")
        browser.wait("!!document.querySelector('.task')")
        browser.type("5753d")
        browser.wait("document.querySelector('.right')?.textContent", words("puzzle.right"))
        look("puzzle")

        for code in (FREE_DEAL, JOKERS_DEAL):
            browser.open(f"{host.url}/?deal={code}")
            sees("", code)
            browser.click('[data-command="hint"]')
            browser.wait("!!document.querySelector('[data-hint]')")
            look(code)
            browser.type(winning_line(code))
            browser.wait("document.querySelector('[data-result]')?.dataset.result", "won")

        # Last, since Firefox logs an error on leaving a page that is still fetching its menu.
        browser.open(f"{host.url}/?daily=W2000-01-01")
        sees("", CASES["dailies"]["W2000-01-01"])
