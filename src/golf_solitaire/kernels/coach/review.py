"""The review: from the advice on each position of a game, what was choice and what was luck.

It works back from the end, so that each move's odds - cost + luck is the next move's odds.
"""

import numpy as np

from golf_solitaire.kernels.caddie.advice import EXACT_PARTS, rounded
from golf_solitaire.kernels.compiler import entry_point, favour_size, kernel
from golf_solitaire.kernels.messages import (
    ADVICE_SIZE,
    COST,
    COSTLIEST,
    DRAW_MOVE,
    FINAL_ODDS,
    FIRST_ADVICE,
    FORTUNE,
    LUCK,
    MARGIN,
    MISTAKE,
    MISTAKES_NAMED,
    NONE,
    ODDS,
    ODDS_BEFORE,
    RANKING,
    ROW_SIZE,
    ROWS,
    VERDICT,
    WON,
    Numbers,
    Verdict,
)
from golf_solitaire.kernels.vectors import int64

# A smaller cost is real when it is exact, but naming it would teach nothing.
LEAST_MISTAKE = 0.02
# A draw that moved the chance by less is not called lucky or unlucky.
NOTABLE_LUCK = 0.02
HOPELESS = 0.01
# The share of the chance that a game's choices must keep, in all, for the cards to take the blame.
WELL_KEPT = 0.7

_STEP = ADVICE_SIZE + 1  # Advice, and the move made.


@entry_point
def review(game: Numbers) -> Numbers:
    """The entry point."""
    favour_size()
    moves = (len(game) - FIRST_ADVICE) // _STEP
    answer = np.empty(ROWS + moves * ROW_SIZE)
    last = FIRST_ADVICE + moves * _STEP
    finished = game[last + RANKING] == NONE
    after = game[WON] if finished else game[last + ODDS + int64(game[last + RANKING])]
    answer[FINAL_ODDS] = after

    # A slim chance can be thrown away with no move costing enough to be called a mistake.
    kept, highest = 1.0, 0.0
    for i in range(moves - 1, -1, -1):
        row = answer[ROWS + i * ROW_SIZE :]
        _judge(game[FIRST_ADVICE + i * _STEP :], after, row)
        after = row[ODDS_BEFORE]
        kept *= 1 - row[COST] / after if after else 1.0
        highest = max(highest, after)

    _name_costliest(answer, moves)
    if answer[COSTLIEST] != NONE:
        verdict = Verdict.MISTAKES
    elif not finished:
        verdict = Verdict.UNFINISHED
    elif game[WON]:
        verdict = Verdict.CLEAN_WIN
    elif highest < HOPELESS:
        verdict = Verdict.NO_CHANCE
    else:
        verdict = Verdict.BAD_LUCK if kept >= WELL_KEPT else Verdict.SMALL_LOSSES
    answer[VERDICT] = verdict.value
    return answer


@kernel
def _judge(step: Numbers, after: float, row: Numbers) -> None:
    """Fill the row of the move that follows some advice, and that left the odds at `after`."""
    favour_size()
    move = int64(step[ADVICE_SIZE])
    odds = step[ODDS + int64(step[RANKING])]
    cost = odds - step[ODDS + move]
    if move == DRAW_MOVE:
        luck = rounded(after - step[ODDS + move], EXACT_PARTS)
    else:
        # A play reveals nothing, so its odds follow from the later and better estimate. Any drift
        # thus passes back to the draw before it or, if there is none, into the first odds.
        luck = 0.0
        cost = min(cost, 1 - after)
        odds = after + cost
    cost = rounded(cost, EXACT_PARTS)
    row[ODDS_BEFORE], row[COST], row[LUCK] = rounded(odds, EXACT_PARTS), cost, luck
    row[MISTAKE] = cost > step[MARGIN] and cost >= LEAST_MISTAKE
    row[FORTUNE] = int64(luck >= NOTABLE_LUCK) - int64(luck <= -NOTABLE_LUCK)


@kernel
def _name_costliest(answer: Numbers, moves: int) -> None:
    """Of equal mistakes, the earlier comes first."""
    favour_size()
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
