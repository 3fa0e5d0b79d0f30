"""The review: from the advice on each position of a game, what was choice and what was luck.

It works back from the end, so that each move's odds - cost + luck is the next move's odds.
"""

import numpy as np

from golf_solitaire.engine.messages import (
    ACCURACY,
    COST,
    COSTLIEST,
    DRAW_MOVE,
    EXACT,
    FINAL_ODDS,
    FORTUNE,
    GRADE,
    IS_PUZZLE,
    KIND,
    LOST_AT,
    LUCK,
    MISTAKE,
    MISTAKES_NAMED,
    NONE,
    ODDS,
    ODDS_BEFORE,
    RANKING,
    ROW_SIZE,
    ROWS,
    STEP_ADVICE,
    STEP_MOVE,
    STEP_SIZE,
    STROKES_LOST,
    VERDICT,
    Grade,
    Numbers,
    Verdict,
)
from golf_solitaire.kernels.caddie.encoding import encode_table
from golf_solitaire.kernels.caddie.ranking import EXACT_PARTS, SETTLED, rounded
from golf_solitaire.kernels.coach.accuracy import accuracy_of
from golf_solitaire.kernels.coach.chains import cards_in, kind_of, rank_played
from golf_solitaire.kernels.coach.grades import PUZZLE_COST, grade_of, strokes_behind
from golf_solitaire.kernels.compiler import entry_point, favour_size, kernel
from golf_solitaire.kernels.vectors import int64

# A draw that moved the chance by less is not called lucky or unlucky.
NOTABLE_LUCK = 0.02
# The share of the chance that a game's choices must keep, in all, for the cards to take the blame.
WELL_KEPT = 0.7


@entry_point
def review(game: Numbers) -> Numbers:
    """The entry point."""
    favour_size()
    moves = len(game) // STEP_SIZE - 1
    answer, last = np.empty(ROWS + moves * ROW_SIZE), game[moves * STEP_SIZE :]
    best, won = int64(last[STEP_ADVICE + RANKING]), not cards_in(encode_table(last).heights)
    after = answer[FINAL_ODDS] = won * 1.0 if best == NONE else last[STEP_ADVICE + ODDS + best]
    answer[ACCURACY], answer[LOST_AT] = accuracy_of(game, moves), NONE

    # A slim chance can be thrown away with no move costing enough to be called a mistake.
    kept, highest = 1.0, after
    for i in range(moves - 1, -1, -1):
        row = answer[ROWS + i * ROW_SIZE :]
        _judge(game[i * STEP_SIZE :], after, row)
        after = row[ODDS_BEFORE]
        kept *= 1 - row[COST] / after if after else 1.0
        if highest < SETTLED <= after:
            answer[LOST_AT] = i
        highest = max(highest, after)

    _name_costliest(answer, moves)
    if answer[COSTLIEST] != NONE:
        verdict = Verdict.MISTAKES
    elif best != NONE:
        verdict = Verdict.UNFINISHED
    elif won:
        verdict = Verdict.CLEAN_WIN
    elif highest < SETTLED:
        verdict = Verdict.NO_CHANCE
    else:
        verdict = Verdict.BAD_LUCK if kept >= WELL_KEPT else Verdict.SMALL_LOSSES
    answer[VERDICT] = verdict.value
    return answer


@kernel
def _judge(step: Numbers, after: float, row: Numbers) -> None:
    """Fill the row of a step's move, which left the odds at `after`."""
    table, advice, move = encode_table(step), step[STEP_ADVICE:], int64(step[STEP_MOVE])
    best = int64(advice[RANKING])
    odds = advice[ODDS + best]
    cost = odds - advice[ODDS + move]
    if move == DRAW_MOVE:
        luck = rounded(after - advice[ODDS + move], EXACT_PARTS)
    else:
        # A play reveals nothing, so its odds follow from the later and better estimate. Any drift
        # thus passes back to the draw before it or, if there is none, into the first odds.
        luck = 0.0
        cost = min(cost, 1 - after)
        odds = after + cost
    odds, cost = rounded(odds, EXACT_PARTS), rounded(cost, EXACT_PARTS)
    row[ODDS_BEFORE], row[COST], row[LUCK] = odds, cost, luck
    row[FORTUNE] = int64(luck >= NOTABLE_LUCK) - int64(luck <= -NOTABLE_LUCK)
    row[GRADE], row[STROKES_LOST] = grade_of(table, step, odds, cost), strokes_behind(advice, move)
    mistake = row[MISTAKE] = row[GRADE] >= Grade.SLIP.value
    row[KIND] = kind_of(rank_played(table, move), rank_played(table, best)) if mistake else NONE
    row[IS_PUZZLE] = advice[EXACT] > 0 and cost >= PUZZLE_COST


@kernel
def _name_costliest(answer: Numbers, moves: int) -> None:
    """Of equal mistakes, the earlier comes first."""
    named = 0
    for place in range(MISTAKES_NAMED):
        worst, worst_cost = NONE, 0.0
        for i in range(moves):
            row = ROWS + i * ROW_SIZE
            if answer[row + MISTAKE] and not named >> i & 1 and answer[row + COST] > worst_cost:
                worst, worst_cost = i, answer[row + COST]
        answer[COSTLIEST + place] = worst
        if worst != NONE:
            named |= 1 << worst
