"""A second look at a move in mid-chain that an estimate finds costly.

An estimate follows each of a turn's first moves, and after that only good play. So it can put a
poor chain far too low. Before such a move is judged, its position gets a forecast of its own.
"""

import numpy as np

from golf_solitaire.engine.messages import (
    CHANCE,
    FORECAST_MARGIN,
    IF_DRAWN,
    NONE,
    POSITION_SIZE,
    STOP_SIZE,
    STOPS,
    Numbers,
)
from golf_solitaire.kernels.caddie.calibration import NEAR_CERTAIN
from golf_solitaire.kernels.caddie.chain_tree import BEST_STOP, LAST_MOVE, NEXT, PARENT
from golf_solitaire.kernels.caddie.ranking import stated
from golf_solitaire.kernels.caddie.turns import Turn, figure, row_after, stop_after
from golf_solitaire.kernels.compiler import favour_size, kernel
from golf_solitaire.kernels.solver.last_chance import make_move
from golf_solitaire.kernels.vectors import int64


@kernel
def is_doubtful(turn: Turn, before: Numbers, move: int) -> bool:
    """Of a move that follows some others."""
    row, margin = row_after(turn, before), turn.forecast[FORECAST_MARGIN]
    best, stop = turn.chains[row, BEST_STOP], stop_after(turn, row, move)
    return bool(row and margin and figure(turn, best, CHANCE) - figure(turn, stop, CHANCE) > margin)


@kernel
def view_after(turn: Turn, plays: Numbers) -> Numbers:
    view = turn.forecast[:POSITION_SIZE].copy()
    for move in plays:
        make_move(view, int64(move))
    return view


@kernel
def take_in(turn: Turn, row: int, look: Turn) -> None:
    """Give the chains that go on from a row the chances that a look from there has found. They are
    scaled so that the best keeps its chance, and so nothing changes for the moves before."""
    favour_size()
    best = figure(turn, turn.chains[row, BEST_STOP], CHANCE)
    found = figure(look, look.chains[0, BEST_STOP], CHANCE)
    rows, margin = np.full(len(look.chains), row), turn.forecast[FORECAST_MARGIN]
    for own in range(len(rows) if found else 0):
        if own:
            parent = rows[look.chains[own, PARENT]]
            rows[own] = turn.chains[parent, NEXT + look.chains[own, LAST_MOVE]]
        stop = turn.forecast[STOPS + rows[own] * STOP_SIZE :]
        stop[CHANCE] = figure(look, own, CHANCE) / found * best
        for field in range(IF_DRAWN, STOP_SIZE):
            if stop[field] != NONE and stop[CHANCE] < 1:
                chance = figure(look, own, field) / found * best
                stop[field] = stated(min(chance, NEAR_CERTAIN), margin)
