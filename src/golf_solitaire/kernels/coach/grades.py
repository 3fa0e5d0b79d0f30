"""The one judge: what stopping a chain in one place costs, beside stopping it in a better one.

Hint, the review, Try again and puzzles all ask `grade_of`.
"""

from golf_solitaire.engine.messages import (
    CHANCE,
    FORECAST_MARGIN,
    SCORES_GUESSED,
    STROKES,
    Grade,
)
from golf_solitaire.kernels.caddie.ranking import EXACT_PARTS, SETTLED, are_settled, rounded
from golf_solitaire.kernels.caddie.turns import Turn, figure, odds_at
from golf_solitaire.kernels.compiler import favour_size, inner_kernel

# A mistake costs at least this share of the chance. It also costs at least LEAST_MISTAKE, or else
# half of the chance. Smaller costs are real, but naming them would teach nothing.
LEAST_SHARE, LEAST_MISTAKE = 0.07, 0.02
LEAST_ERROR, LEAST_BLUNDER = 0.1, 0.25
PUZZLE_COST = 0.15
# Giving up all of a fainter chance than this goes unremarked.
FAINTEST_CHANCE = 0.001
# A fault in a settled game costs at least so many strokes, and so many more if they are guessed.
LEAST_STROKES, GUESSED_STROKES_MARGIN = 0.5, 0.5

FIRST_FAULT, FIRST_MISTAKE = Grade.STROKES.value, Grade.SLIP.value


@inner_kernel
def cost_of(turn: Turn, stop: int, better: int) -> float:
    """In chance."""
    favour_size()
    return rounded(odds_at(turn, better) - odds_at(turn, stop), EXACT_PARTS)


@inner_kernel
def strokes_of(turn: Turn, stop: int, better: int) -> float:
    """What it adds to the expected score. 0 until the result is settled."""
    favour_size()
    one, other = figure(turn, stop, CHANCE), figure(turn, better, CHANCE)
    if not are_settled(one, other, turn.forecast[FORECAST_MARGIN]):
        return 0.0
    return rounded(max(figure(turn, better, STROKES) - figure(turn, stop, STROKES), 0.0), 100.0)


@inner_kernel
def grade_of(turn: Turn, stop: int, better: int) -> int:
    """BEST, GOOD or a fault."""
    favour_size()
    odds, cost = odds_at(turn, better), cost_of(turn, stop, better)
    margin, strokes = turn.forecast[FORECAST_MARGIN], strokes_of(turn, stop, better)
    worth_naming = cost >= max(LEAST_SHARE * odds, min(LEAST_MISTAKE, odds / 2))
    if worth_naming and odds >= SETTLED and cost > margin:
        worse = Grade.BLUNDER if cost >= LEAST_BLUNDER else Grade.ERROR
        return (worse if cost >= LEAST_ERROR else Grade.SLIP).value
    if not margin and not odds_at(turn, stop) and odds >= FAINTEST_CHANCE:
        return Grade.LAST_CHANCE.value
    guessed = turn.forecast[SCORES_GUESSED] and odds < 1 - SETTLED
    if strokes >= LEAST_STROKES + (GUESSED_STROKES_MARGIN if guessed else 0.0):
        return Grade.STROKES.value
    return (Grade.GOOD if cost or strokes else Grade.BEST).value
