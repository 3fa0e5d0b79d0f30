"""Accuracy: one figure for all the choices in a game, from 0 to 100. No card drawn enters into it.

A choice loses the square root of its cost. The root keeps one dramatic position from outweighing
the rest, so that a game says more about the player than about the deal. The mean loss of the real
choices then goes through a curve, which is steepest where everyday players are.
`python -m benchmarks.skill` measures how well it tells players apart.
"""

import math

from golf_solitaire.engine.messages import FORECAST_MARGIN, MOVES, NONE, SCORES_GUESSED
from golf_solitaire.kernels.caddie.chain_tree import BEST_STOP, LEGAL
from golf_solitaire.kernels.caddie.turns import Turn, stop_after
from golf_solitaire.kernels.coach.grades import FIRST_FAULT, cost_of, grade_of, strokes_of
from golf_solitaire.kernels.compiler import favour_size, inner_kernel

# Once the result is settled, a stroke counts as this much chance.
STROKE_WORTH = 0.1
# A choice is real if its worst move would cost this much.
LEAST_STAKE = 0.005
# An estimated cost under this share of the margin is none: another estimate may well disagree.
DOUBTFUL = 0.2
# The mean loss at which accuracy falls to 100 / e.
TYPICAL_LOSS = 0.075


@inner_kernel
def loss_of(turn: Turn, row: int, move: int) -> float:
    """Of a move after a chain. NONE if it was no real choice."""
    favour_size()
    stake = 0.0
    for other in range(MOVES):
        if turn.chains[row, LEGAL] >> other & 1:
            stake = max(stake, _given_up(turn, row, other))
    return math.sqrt(_given_up(turn, row, move)) if stake >= LEAST_STAKE else float(NONE)


@inner_kernel
def accuracy_of(loss: float, choices: int) -> int:
    """NONE with no real choice. It rounds down, so 100 means that nothing was given up."""
    if not choices:
        return NONE
    scaled = loss / choices / TYPICAL_LOSS
    return int(100 * math.exp(-scaled * scaled))


@inner_kernel
def _given_up(turn: Turn, row: int, move: int) -> float:
    stop, best = stop_after(turn, row, move), turn.chains[row, BEST_STOP]
    cost = cost_of(turn, stop, best)
    sure = cost if cost > DOUBTFUL * turn.forecast[FORECAST_MARGIN] else 0.0
    # In mid-chain, fresh advice may have exact scores where the turn has only guesses.
    guessed = row > 0 and turn.forecast[SCORES_GUESSED] > 0
    unsure = guessed and grade_of(turn, stop, best) < FIRST_FAULT
    return sure + (0.0 if unsure else STROKE_WORTH * strokes_of(turn, stop, best))
