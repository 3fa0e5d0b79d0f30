"""How well one move was chosen. A *step* is a position, its advice and the move made."""

from golf_solitaire.engine.messages import (
    DRAW_MOVE,
    MARGIN,
    MOVES,
    NONE,
    ODDS,
    RANKING,
    STEP_ADVICE,
    STEP_MOVE,
    STROKE_MARGIN,
    STROKES,
    Grade,
    Numbers,
)
from golf_solitaire.kernels.caddie.encoding import Table
from golf_solitaire.kernels.caddie.ranking import SETTLED, rounded
from golf_solitaire.kernels.coach.chains import starts_longest_chain
from golf_solitaire.kernels.compiler import kernel
from golf_solitaire.kernels.vectors import count_bits, int64

# A smaller cost is real when it is exact, but naming it would teach nothing.
LEAST_MISTAKE = 0.02
LEAST_ERROR, LEAST_BLUNDER = 0.1, 0.25
LEAST_STROKES = 0.5
# Giving up all of a fainter chance than this goes unremarked.
FAINTEST_CHANCE = 0.001
# A great move leads every other by this much, beyond the estimate's error.
GREAT_LEAD = 0.1
PUZZLE_COST = 0.15


@kernel
def strokes_behind(advice: Numbers, move: int) -> float:
    """What a move adds to the expected score. 0 until the result is settled."""
    behind = advice[STROKES + int64(advice[RANKING])] - advice[STROKES + move]
    return rounded(max(behind, 0.0), 100.0)


@kernel
def grade_of(table: Table, step: Numbers, odds: float, cost: float) -> int:
    advice, move = step[STEP_ADVICE:], int64(step[STEP_MOVE])
    if count_bits(table.legal) == 1:
        return Grade.FORCED.value
    if cost > advice[MARGIN] and cost >= LEAST_MISTAKE:
        worse = Grade.BLUNDER if cost >= LEAST_BLUNDER else Grade.ERROR
        return (worse if cost >= LEAST_ERROR else Grade.SLIP).value
    ends_hope = odds - cost < SETTLED <= odds or cost == odds >= FAINTEST_CHANCE
    if ends_hope and cost > max(odds / 2, advice[MARGIN]):
        return Grade.LAST_CHANCE.value
    if strokes_behind(advice, move) >= LEAST_STROKES + max(advice[STROKE_MARGIN], 0.0):
        return Grade.STROKES.value

    best, second = int64(advice[RANKING]), int64(advice[RANKING + 1])
    lead = advice[ODDS + best] - advice[ODDS + second]
    only_good = move == best and lead >= GREAT_LEAD + advice[MARGIN]
    if only_good and not starts_longest_chain(table, move):
        return Grade.GREAT.value
    only_card = move == best != DRAW_MOVE and count_bits(table.legal & ~(1 << DRAW_MOVE)) == 1
    if only_card or not _could_go_wrong(advice):
        return Grade.TRIVIAL.value
    return (Grade.GOOD if cost or strokes_behind(advice, move) else Grade.BEST).value


@kernel
def _could_go_wrong(advice: Numbers) -> bool:
    """Whether any move would have cost enough to be worth a word."""
    best = advice[ODDS + int64(advice[RANKING])]
    for move in range(MOVES):
        cost, strokes = best - advice[ODDS + move], strokes_behind(advice, move)
        if advice[ODDS + move] != NONE and (cost >= LEAST_MISTAKE or strokes >= LEAST_STROKES):
            return True
    return False
