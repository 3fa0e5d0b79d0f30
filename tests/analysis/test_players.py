import pytest
from hypothesis import given

from golf_solitaire import View
from golf_solitaire.analysis.players import chain, leftmost
from tests.analysis.chain_rich import chain_rich_board
from tests.marks import long
from tests.positions import small_positions, table


def slow_chain(view):
    def demerits(chain):
        return ends[chain].cards_left, sum(len(cards) ** 2 for cards in ends[chain].columns), chain

    ends = view.chains()
    return min(ends, key=demerits)


@given(small_positions().filter(lambda position: not position.finished))
def test_chain_takes_the_longest_then_the_most_level_then_the_leftmost(position):
    assert chain(View.of(position)) == slow_chain(View.of(position))


@pytest.mark.parametrize("seed", [0, 1, *map(long, range(2, 12))])
def test_chain_does_so_on_a_board_rich_in_chains(seed):
    view = View.of(chain_rich_board(seed))
    assert chain(view) == slow_chain(view)


def test_leftmost_draws_only_when_it_must():
    assert leftmost(View.of(table("9C / 2C / 2D", "AS", "KH"))) == "2d"
    assert leftmost(View.of(table("9C", "AS", "KH"))) == "d"
