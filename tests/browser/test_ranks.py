"""The ranks that are left in the stock."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PUZZLE, winning_line
from tests.browser.test_access import at_every_size

WIN = winning_line("W2")
FAULTS = """() => {
  const tray = document.querySelector("#tray").getBoundingClientRect();
  const parts = document.querySelectorAll("#ranks :is(p, b, svg, i), #chain-count");
  return [...parts].filter((part) => part.checkVisibility()).flatMap((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isInside = left >= tray.left && right <= Math.min(tray.right, innerWidth) &&
      top >= tray.top && bottom <= Math.min(tray.bottom, innerHeight);
    if (!isInside) return `${part.outerHTML} is out of the tray`;
    return parseFloat(getComputedStyle(part).fontSize) < 12 ? `${part.outerHTML} is small` : [];
  });
}"""


def test_they_follow_the_stock_through_a_chain_and_are_no_help(player):
    player.expect_ranks("W2")
    heard = player.ranks.aria_snapshot().splitlines()
    assert heard[:4] == [
        "- paragraph: Left in the stock",
        "- list:",
        '  - listitem: "Ace: 2 cards"',
        '  - listitem: "2: 1 card"',
    ]
    assert len(heard) == 2 + 10, "The three ranks that the stock lacks are passed over."
    player.keys(WIN[:12])
    player.expect_ranks("W2", WIN[:12])
    expect(player.page.locator("#chain-count")).to_have_text("Chain of 8")
    player.keys(WIN[12:])
    expect(player.ranks).to_be_hidden()
    assert player.counts() == [1, 1, 0]


def test_the_switch_hides_them_in_play_but_not_in_a_puzzle(player):
    player.switch("Ranks in the stock", on=False)
    expect(player.ranks).to_be_hidden()
    player.open(PUZZLE)
    player.expect_ranks("S130130918", PUZZLE.split("=")[-1])
    player.page.keyboard.press("Escape")
    player.sees("W2")
    expect(player.ranks).to_be_hidden()


@pytest.mark.long
@pytest.mark.parametrize("left_handed", [False, True])
def test_they_are_whole_and_legible_on_every_screen(player, left_handed):
    def faults():
        expect(player.ranks).to_be_visible()
        found = {size: player.page.evaluate(FAULTS) for size in at_every_size(player)}
        return {size: wrong for size, wrong in found.items() if wrong}

    player.switch("Left-handed", left_handed)
    player.keys(WIN[:12])
    assert faults() == {}
    player.keys(WIN[12:])
    player.press("Review")
    player.reviewed()
    assert faults() == {}
    player.open(PUZZLE)
    expect(player.button("Show the answer")).to_be_visible()
    assert faults() == {}
    player.open("?deal=J50").expect_ranks("J50")
    assert faults() == {}
