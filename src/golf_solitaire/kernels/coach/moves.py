"""A reviewed turn's moves, one by one. Their costs add up to the turn's."""

from golf_solitaire.engine.messages import (
    BEST_MOVE,
    COST,
    DRAW_MOVE,
    FORECAST_MARGIN,
    GRADE,
    IS_FAULT,
    IS_MISTAKE,
    LUCK,
    MISTAKE,
    MOVE_EXACT,
    MOVE_GRADE,
    MOVE_STROKES,
    MOVES,
    ODDS_BEFORE,
    ROW_SIZE,
    Grade,
    Numbers,
)
from golf_solitaire.kernels.caddie.chain_tree import (
    BEST_NEXT,
    BEST_STOP,
    HEIGHTS,
    LAST_RANK,
    LEGAL,
    LENGTH,
    NEXT,
    chains_on,
)
from golf_solitaire.kernels.caddie.turns import Turn, odds_at, stop_after
from golf_solitaire.kernels.coach.grades import (
    FIRST_FAULT,
    FIRST_MISTAKE,
    cost_of,
    grade_of,
    strokes_of,
)
from golf_solitaire.kernels.compiler import favour_size, kernel
from golf_solitaire.kernels.vectors import count_bits, int64

# A great move leads every other by this much, beyond the estimate's error.
GREAT_LEAD = 0.1


@kernel
def write_moves(turn: Turn, moves: Numbers, judgement: Numbers, rows: Numbers) -> None:
    """All but the luck. A move is a fault only in a turn that is one, and a turn that is a mistake
    has a move that is: if none is by itself, the costliest."""
    favour_size()
    chains, row, costliest = turn.chains, int64(0), 0
    for i in range(len(moves)):
        at, move = i * ROW_SIZE, int64(moves[i])
        stop, best = stop_after(turn, row, move), chains[row, BEST_STOP]
        rows[at + BEST_MOVE], rows[at + ODDS_BEFORE] = chains[row, BEST_NEXT], odds_at(turn, best)
        rows[at + COST], rows[at + LUCK] = cost_of(turn, stop, best), 0
        rows[at + MOVE_EXACT] = not turn.forecast[FORECAST_MARGIN]
        rows[at + MOVE_STROKES], grade = strokes_of(turn, stop, best), _grade(turn, row, move)
        rows[at + MOVE_GRADE] = grade if judgement[IS_FAULT] else min(grade, Grade.GOOD.value)
        rows[at + MISTAKE] = rows[at + MOVE_GRADE] >= FIRST_MISTAKE
        costliest = at if rows[at + COST] > rows[costliest + COST] else costliest
        row = chains[row, NEXT + move]
    if judgement[IS_MISTAKE] and not rows[costliest + MISTAKE]:
        rows[costliest + MISTAKE], rows[costliest + MOVE_GRADE] = (
            1,
            min(judgement[GRADE], FIRST_MISTAKE),
        )


@kernel
def _grade(turn: Turn, row: int, move: int) -> int:
    favour_size()
    legal, best = turn.chains[row, LEGAL], turn.chains[row, BEST_STOP]
    if count_bits(legal) == 1:
        return Grade.FORCED.value
    grade = grade_of(turn, stop_after(turn, row, move), best)
    if grade >= FIRST_FAULT:
        return grade
    lead, at_stake = 1.0, False
    for other in range(MOVES):
        if legal >> other & 1 and other != move:
            stop = stop_after(turn, row, other)
            lead = min(lead, cost_of(turn, stop, best))
            at_stake |= grade_of(turn, stop, best) >= FIRST_FAULT
    if lead >= GREAT_LEAD + turn.forecast[FORECAST_MARGIN] and not _starts_longest(turn, row, move):
        return Grade.GREAT.value
    only_card = move == turn.chains[row, BEST_NEXT] and legal & ~(1 << DRAW_MOVE) == 1 << move
    return grade if at_stake and not only_card else Grade.TRIVIAL.value


@kernel
def _starts_longest(turn: Turn, row: int, move: int) -> bool:
    """Of a move that is not the only one."""
    after = turn.chains[row, NEXT + move]
    return move != DRAW_MOVE and 1 + _longest(turn, after) == _longest(turn, row)


@kernel
def _longest(turn: Turn, row: int) -> int:
    view, chains = turn
    return int64(chains_on(view, chains[row, HEIGHTS:NEXT], chains[row, LAST_RANK])[-1, LENGTH])
