"""Turns the values of the moves into advice: odds to state, a ranking, and strokes.

Each array here has an entry for each move.
"""

import numpy as np

from golf_solitaire.engine.messages import (
    ADVICE_SIZE,
    DRAW_MOVE,
    EXACT,
    IF_DRAWN,
    MARGIN,
    MOVES,
    NONE,
    ODDS,
    RANK_COUNT,
    RANKING,
    STROKE_MARGIN,
    STROKES,
    Numbers,
)
from golf_solitaire.kernels.caddie.calibration import raised
from golf_solitaire.kernels.caddie.encoding import Table
from golf_solitaire.kernels.compiler import favour_size, kernel
from golf_solitaire.kernels.vectors import Floats, count_bits, float64

# Odds are rounded to one part in so many.
EXACT_PARTS = 1e6
ESTIMATE_PARTS = 1e4

# The sweep works in single precision, so the score gets a sweep of its own, and only where chances
# tie. There a point of score is worth this much chance.
TIE_STROKE = 2.0**-11
CHANCE_NOISE = 2e-6
TIE_NOISE = 3e-7

# With a chance this near to 0 or 1 the result is settled, and only the score is left to play for.
SETTLED = 0.01
# How far out the gap between two moves' strokes may be, where they are only guessed.
GUESSED_STROKES_MARGIN = 0.5


@kernel
def levelled(values: Floats, legal: int, noise: float, ceiling: float) -> Floats:
    """Make values equal that differ only in their last bits, as sums in different orders do.
    Illegal moves get 0."""
    level, waiting = np.zeros(MOVES, np.float32), legal
    while waiting:
        highest = _best(waiting, values, values)
        if values[highest] < ceiling * (1 - noise):
            ceiling = float64(values[highest])
        level[highest] = ceiling
        waiting ^= 1 << highest
    return level


@kernel
def _best(moves: int, values: Floats, tie_breaks: Floats) -> int:
    """Of the moves whose bits are set, the leftmost of the best."""
    best = NONE
    for move in range(MOVES):
        if moves >> move & 1 and (
            best == NONE
            or values[move] > values[best]
            or (values[move] == values[best] and tie_breaks[move] > tie_breaks[best])
        ):
            best = move
    return best


@kernel
def is_settled(chances: Floats, legal: int, exact: bool) -> bool:
    """Whether there is a choice that only the score can decide: of moves that all lose, or of two
    that both win."""
    safe = 0
    for move in range(MOVES):
        safe += exact and chances[move] > 1 - SETTLED
    return safe > 1 or (count_bits(legal) > 1 and highest_of(chances) < SETTLED)


@kernel
def has_tie(values: Floats, legal: int) -> bool:
    for one in range(MOVES):
        for other in range(one):
            if legal >> one & legal >> other & 1 and values[one] == values[other]:
                return True
    return False


@kernel
def highest_of(values: Floats) -> float:
    highest = 0.0
    for move in range(MOVES):
        highest = max(highest, values[move])
    return highest


@kernel
def write_advice(
    table: Table, chances: Floats, if_drawn: Floats, tie_breaks: Floats, lift: float, margin: float
) -> Numbers:
    """The chances are exact if the margin is 0. Otherwise they are lower bounds, to be lifted."""
    favour_size()
    advice, exact = np.empty(ADVICE_SIZE), margin == 0
    for i in range(ADVICE_SIZE):
        advice[i] = NONE
    advice[EXACT], advice[MARGIN] = exact, rounded(margin, ESTIMATE_PARTS)
    unranked = table.legal
    for move in range(MOVES):
        if table.legal >> move & 1:
            advice[ODDS + move] = _odds(chances[move], exact, lift)
    for place in range(count_bits(table.legal)):
        move = advice[RANKING + place] = _best(unranked, chances, tie_breaks)
        unranked ^= 1 << move
    for rank in range(RANK_COUNT):
        if table.unseen[rank]:
            can_draw = table.legal >> DRAW_MOVE & 1
            advice[IF_DRAWN + rank] = _odds(if_drawn[rank], exact, lift) if can_draw else 1.0
    return advice


@kernel
def _odds(value: float, exact: bool, lift: float) -> float:
    """A sweep's value as a chance to state."""
    odds = min(float64(value), 1.0)
    if not exact:
        return rounded(raised(odds, lift), ESTIMATE_PARTS)
    # The faintest chance must not round to none.
    return max(rounded(odds, EXACT_PARTS), 1 / EXACT_PARTS) if odds else 0.0


@kernel
def add_strokes(advice: Numbers, chances: Floats, scores: Floats, guessed: bool) -> None:
    """A guess counts in strokes already. A sweep's value is the chance, and a little for each."""
    for move in range(MOVES):
        if advice[ODDS + move] != NONE:
            score = float64(scores[move])
            strokes = score if guessed else (score - chances[move]) / TIE_STROKE
            advice[STROKES + move] = rounded(max(strokes, 0.0), 100.0)
    advice[STROKE_MARGIN] = GUESSED_STROKES_MARGIN if guessed else 0.0


@kernel
def rounded(value: float, parts: float) -> float:
    """To one part in so many, and never -0.0."""
    return float(np.rint(value * parts) / parts + 0.0)
