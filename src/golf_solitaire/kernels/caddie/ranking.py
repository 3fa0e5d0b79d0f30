"""Turns values into odds to state, and into a ranking."""

import numpy as np

from golf_solitaire.engine.messages import (
    ADVICE_SIZE,
    EXACT,
    MARGIN,
    MOVES,
    NONE,
    ODDS,
    RANKING,
    Numbers,
)
from golf_solitaire.kernels.compiler import favour_size, inner_kernel, kernel
from golf_solitaire.kernels.vectors import Ints, count_bits

# Odds are rounded to one part in so many.
EXACT_PARTS = 1e6
ESTIMATE_PARTS = 1e4

# Sums in different orders differ by up to this share of a chance, and this much of a stroke.
CHANCE_NOISE = 2e-6
STROKE_NOISE = 6e-4

# With a chance this near to 0 or 1 the result is settled, and only the score is left to play for.
SETTLED = 0.01


@kernel
def highest_first(values: Numbers) -> Ints:
    """The places of the values above 0, by Shell's sort. Of equal values, the earlier leads."""
    favour_size()
    order, count = np.empty(len(values), np.int64), 0
    for place in range(len(values)):
        order[count] = place
        count += values[place] > 0
    gap = count
    while gap > 1:
        gap = gap // 3 + 1
        for i in range(gap, count):
            for j in range(i, gap - 1, -gap):
                later, earlier = order[j], order[j - gap]
                if (values[later], earlier) < (values[earlier], later):
                    break
                order[j], order[j - gap] = earlier, later
    return order[:count]


@kernel
def level(values: Numbers, share: float, amount: float, ceiling: float) -> None:
    """Make values equal that differ by no more than a share of their size and an amount."""
    favour_size()
    for i in highest_first(values):
        if values[i] < ceiling * (1 - share) - amount:
            ceiling = values[i]
        values[i] = ceiling


@inner_kernel
def best_of(moves: int, chances: Numbers, strokes: Numbers) -> int:
    """Of the moves whose bits are set, the leftmost of the best; or NONE."""
    best = NONE
    for move in range(MOVES):
        if moves >> move & 1 and (
            best == NONE
            or chances[move] > chances[best]
            or (chances[move] == chances[best] and strokes[move] > strokes[best])
        ):
            best = move
    return best


@inner_kernel
def are_settled(one: float, other: float, margin: float) -> bool:
    """Whether only the score can decide between two chances: both lose, or both surely win."""
    return max(one, other) < SETTLED or (not margin and min(one, other) > 1 - SETTLED)


@kernel
def write_advice(legal: int, chances: Numbers, strokes: Numbers, margin: float) -> Numbers:
    favour_size()
    advice = np.full(ADVICE_SIZE, float(NONE))
    advice[EXACT], advice[MARGIN] = not margin, margin
    for place in range(count_bits(legal)):
        move = advice[RANKING + place] = best_of(legal, chances, strokes)
        advice[ODDS + move] = stated(chances[move], margin)
        legal ^= 1 << move
    return advice


@inner_kernel
def stated(chance: float, margin: float) -> float:
    """A chance as it is stated. The faintest exact one doesn't round to none."""
    if margin:
        return rounded(chance, ESTIMATE_PARTS)
    return max(rounded(chance, EXACT_PARTS), 1 / EXACT_PARTS) if chance else 0.0


@inner_kernel
def rounded(value: float, parts: float) -> float:
    """To one part in so many, and never -0.0."""
    return float(np.rint(value * parts) / parts + 0.0)
