import random
from dataclasses import replace

import pytest
from hypothesis import given

from golf_solitaire import GolfError, View, simulate
from golf_solitaire.analysis.players import PLAYERS, chain, leftmost, longest, method, pro
from tests.analysis.chain_rich import chain_rich_board
from tests.analysis.small_views import random_position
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


@given(small_positions().filter(lambda position: not position.finished))
def test_longest_takes_the_leftmost_of_the_longest_chains(position):
    ends = View.of(position).chains()
    assert longest(View.of(position)) == min(ends, key=lambda each: (ends[each].cards_left, each))


@pytest.mark.parametrize(("cards", "like"), [(26, "caddie"), (27, "method")])
def test_the_pro_leaves_the_method_for_the_caddie_at_26_cards(cards, like):
    views = (View.of(random_position(seed, cards=cards, stock=9, ranks=13)) for seed in range(200))
    view = next(view for view in views if method(view) != PLAYERS["caddie"](view))
    assert pro(view) == PLAYERS[like](view)


@pytest.mark.parametrize("name", PLAYERS)
def test_no_rivals_turn_depends_on_the_order_of_the_stock(name):
    for seed in range(10):
        start = random_position(seed, cards=14, stock=7, ranks=9)
        orders = [random.Random(i).sample(start.stock, len(start.stock)) for i in range(4)]
        games = simulate(name, [replace(start, stock=tuple(order)) for order in orders], jobs=1)
        assert len({moves.partition("d")[0] for moves in games.moves}) == 1


def test_an_unknown_player_is_refused_with_all_six_names():
    with pytest.raises(GolfError, match=r"choose leftmost, longest, chain, method, pro or caddie"):
        simulate("rookie", "1-2")
