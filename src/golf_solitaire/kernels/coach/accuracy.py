"""Accuracy: one figure for all the choices in a game, from 0 to 100. No card drawn enters into it.

A choice loses the square root of its cost. The root keeps one dramatic position from outweighing
the rest, so that a game says more about the player than about the deal. The mean loss of the real
choices then goes through a curve, which is steepest where everyday players are.
`python -m benchmarks.skill` measures how well it tells players apart.
"""

import math

from golf_solitaire.engine.messages import (
    MOVES,
    NONE,
    ODDS,
    RANKING,
    STEP_ADVICE,
    STEP_MOVE,
    STEP_SIZE,
    Numbers,
)
from golf_solitaire.kernels.coach.grades import strokes_behind
from golf_solitaire.kernels.compiler import kernel
from golf_solitaire.kernels.vectors import int64

# Once the result is settled, a stroke counts as this much chance.
STROKE_WORTH = 0.1
# A choice is real if its worst move would cost this much.
LEAST_STAKE = 0.005
# The mean loss at which accuracy falls to 100 / e.
TYPICAL_LOSS = 0.075


@kernel
def accuracy_of(game: Numbers, moves: int) -> int:
    """NONE with no real choice. It rounds down, so 100 means that nothing was given up."""
    choices, loss = 0, 0.0
    for i in range(moves):
        advice, stake = game[i * STEP_SIZE + STEP_ADVICE :], 0.0
        for move in range(MOVES):
            if advice[ODDS + move] != NONE:
                stake = max(stake, _given_up(advice, move))
        if stake >= LEAST_STAKE:
            choices += 1
            loss += math.sqrt(_given_up(advice, int64(game[i * STEP_SIZE + STEP_MOVE])))
    if not choices:
        return NONE
    scaled = loss / choices / TYPICAL_LOSS
    return int(100 * math.exp(-scaled * scaled))


@kernel
def _given_up(advice: Numbers, move: int) -> float:
    chance: float = advice[ODDS + int64(advice[RANKING])] - advice[ODDS + move]
    return chance + STROKE_WORTH * strokes_behind(advice, move)
