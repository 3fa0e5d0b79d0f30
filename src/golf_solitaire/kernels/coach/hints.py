"""A hint: advice on the next move of a turn, and what the judge would say of the best card."""

import numpy as np

from golf_solitaire.engine.messages import (
    ADVICE_SIZE,
    BEST_COLUMN,
    CADDIES_CHAIN,
    COLUMN_STROKES,
    DRAW_MOVE,
    GIVEN_MOVES,
    HINT,
    HINT_SIZE,
    NONE,
    RANKING,
    TURN_CHAIN,
    TURN_FORECAST,
    Grade,
    Hint,
    Numbers,
)
from golf_solitaire.kernels.caddie.chain_tree import BEST_STOP
from golf_solitaire.kernels.caddie.turns import (
    Turn,
    advice_at,
    finish_chain,
    read_turn,
    row_after,
    stop_after,
)
from golf_solitaire.kernels.coach.grades import FIRST_FAULT, grade_of, strokes_of
from golf_solitaire.kernels.compiler import entry_point, favour_size, kernel
from golf_solitaire.kernels.vectors import int64


@entry_point
def hint(question: Numbers) -> Numbers:
    """The entry point."""
    favour_size()
    turn, answer = read_turn(question[TURN_FORECAST:]), np.zeros(HINT_SIZE)
    row = row_after(turn, question[TURN_CHAIN:GIVEN_MOVES])
    advice = advice_at(turn, row)
    for i in range(ADVICE_SIZE):
        answer[i] = advice[i]
    best = finish_chain(turn, row, question[:0], answer[CADDIES_CHAIN:])
    draws = advice[RANKING] == DRAW_MOVE
    column = answer[BEST_COLUMN] = int64(advice[RANKING + draws])
    if draws and column != NONE:
        stop = stop_after(turn, row, column)
        answer[HINT] = _against_drawing(turn, stop, best)
        answer[COLUMN_STROKES] = strokes_of(turn, stop, best)
    return answer


@kernel
def _against_drawing(turn: Turn, stop: int, drawing: int) -> int:
    """A card is nearly as good only if the whole turn would pass the review."""
    if grade_of(turn, stop, turn.chains[0, BEST_STOP]) < FIRST_FAULT:
        return Hint.NEARLY_AS_GOOD.value
    grade = grade_of(turn, stop, drawing)
    if grade < FIRST_FAULT:
        return Hint.DRAW.value
    return (Hint.COSTS_STROKES if grade == Grade.STROKES.value else Hint.COSTS_CHANCE).value
