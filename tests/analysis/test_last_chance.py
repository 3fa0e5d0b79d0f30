from hypothesis import given, settings

from golf_solitaire import solve
from golf_solitaire.analysis.packing import EVERY_MOVE, pack_position
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import NONE
from tests.positions import games


@settings(max_examples=60)
@given(games())
def test_agrees_with_solving_every_position(game):
    start, moves = game
    winnable = [n for n in range(len(moves) + 1) if solve(start.play(moves[:n])).winnable]
    question = [*pack_position(start), *map(EVERY_MOVE.index, moves)]
    assert call("last_chance", question) == [max(winnable, default=NONE)]
