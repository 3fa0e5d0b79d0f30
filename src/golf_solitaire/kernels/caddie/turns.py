"""A turn: its forecast beside its chains, with the caddie's choice after each.

A *stop* is the row of a chain that is complete. All that is said of a turn compares two stops.
"""

from typing import NamedTuple

import numpy as np

from golf_solitaire.engine.messages import (
    CHAIN_SIZE,
    CHANCE,
    DRAW_MOVE,
    FORECAST_MARGIN,
    MOVES,
    NONE,
    STOP_SIZE,
    STOPS,
    STROKES,
    Numbers,
)
from golf_solitaire.kernels.caddie.chain_tree import BEST_NEXT, BEST_STOP, LEGAL, NEXT, every_chain
from golf_solitaire.kernels.caddie.ranking import best_of, stated, write_advice
from golf_solitaire.kernels.compiler import favour_size, inner_kernel, kernel
from golf_solitaire.kernels.vectors import Ints, int64


class Turn(NamedTuple):
    forecast: Numbers  # It begins with the view.
    chains: Ints


@kernel
def read_turn(forecast: Numbers) -> Turn:
    turn = Turn(forecast, every_chain(forecast))
    choose_moves(turn)
    return turn


@kernel
def choose_moves(turn: Turn) -> None:
    """Fill in BEST_NEXT and BEST_STOP, from the longest chains back."""
    favour_size()
    chains, chances, strokes = turn.chains, np.empty(MOVES), np.empty(MOVES)
    for row in range(len(chains) - 1, -1, -1):
        _weigh_moves(turn, row, chances, strokes)
        move = chains[row, BEST_NEXT] = best_of(chains[row, LEGAL], chances, strokes)
        chains[row, BEST_STOP] = row if move == NONE else stop_after(turn, row, move)


@inner_kernel
def _weigh_moves(turn: Turn, row: int, chances: Numbers, strokes: Numbers) -> None:
    for move in range(MOVES):
        if turn.chains[row, LEGAL] >> move & 1:
            stop = stop_after(turn, row, move)
            chances[move], strokes[move] = figure(turn, stop, CHANCE), figure(turn, stop, STROKES)


@kernel
def advice_at(turn: Turn, row: int) -> Numbers:
    chances, strokes = np.empty(MOVES), np.empty(MOVES)
    _weigh_moves(turn, row, chances, strokes)
    return write_advice(turn.chains[row, LEGAL], chances, strokes, turn.forecast[FORECAST_MARGIN])


@inner_kernel
def stop_after(turn: Turn, row: int, move: int) -> int:
    """Where a chain stops, if the caddie takes over after this move."""
    return (
        row if move == DRAW_MOVE else int64(turn.chains[turn.chains[row, NEXT + move], BEST_STOP])
    )


@inner_kernel
def figure(turn: Turn, stop: int, field: int) -> float:
    return float(turn.forecast[STOPS + stop * STOP_SIZE + field])


@inner_kernel
def forecast_size(turn: Turn) -> int:
    """More of a message may follow the forecast."""
    return STOPS + len(turn.chains) * STOP_SIZE


@inner_kernel
def odds_at(turn: Turn, stop: int) -> float:
    return stated(figure(turn, stop, CHANCE), turn.forecast[FORECAST_MARGIN])


@inner_kernel
def row_after(turn: Turn, moves: Numbers) -> int:
    """The moves may be padded."""
    row = 0
    for move in moves:
        if move != NONE:
            row = turn.chains[row, NEXT + int64(move)]
    return row


@inner_kernel
def finish_chain(turn: Turn, row: int, begun: Numbers, moves: Numbers) -> int:
    """Write the moves begun from a row, and then the caddie's. Returns the stop."""
    favour_size()
    move = 0
    for i in range(CHAIN_SIZE):
        if move in (DRAW_MOVE, NONE):
            move = NONE
        else:
            given = i < len(begun) and begun[i] != NONE
            move = int64(begun[i]) if given else turn.chains[row, BEST_NEXT]
            row = row if move == NONE else turn.chains[row, NEXT + move]
        moves[i] = move
    return row
