"""A judgement: a chain beside a better one, with its grade and its lesson."""

import numpy as np

from golf_solitaire.engine.messages import (
    BETTER,
    BETTER_ODDS,
    BROKEN_RULE,
    CARDS,
    CHAIN_SIZE,
    DRAW_MOVE,
    FORECAST_MARGIN,
    GIVEN_MOVES,
    GRADE,
    IF_DRAWN,
    IS_FAULT,
    IS_MISTAKE,
    IS_PUZZLE,
    JUDGEMENT_SIZE,
    KEPT_METHOD,
    KIND,
    NONE,
    PLAYED,
    PLAYED_ODDS,
    RANK_COUNT,
    STROKES_LOST,
    TURN_CHAIN,
    TURN_FORECAST,
    Grade,
    Kind,
    Numbers,
)
from golf_solitaire.kernels.caddie.chain_tree import (
    BEST_NEXT,
    BEST_STOP,
    LEGAL,
    NEXT,
    top_card,
)
from golf_solitaire.kernels.caddie.turns import (
    Turn,
    figure,
    finish_chain,
    forecast_size,
    odds_at,
    read_turn,
    row_after,
    stop_after,
)
from golf_solitaire.kernels.coach.grades import (
    FIRST_FAULT,
    FIRST_MISTAKE,
    PUZZLE_COST,
    cost_of,
    grade_of,
    strokes_of,
)
from golf_solitaire.kernels.coach.lessons import write_lesson
from golf_solitaire.kernels.compiler import entry_point, favour_size, inner_kernel, kernel
from golf_solitaire.kernels.vectors import count_bits, int64

# Between two moves' costs, a stroke only breaks a tie.
_STROKE = 1e-3


@entry_point
def judge(question: Numbers) -> Numbers:
    """The entry point."""
    turn, given = read_turn(question[TURN_FORECAST:]), int64(question[GIVEN_MOVES])
    chain, judgement = question[TURN_CHAIN:GIVEN_MOVES], np.empty(JUDGEMENT_SIZE)
    better = question[TURN_FORECAST + forecast_size(turn) :]
    write_judgement(turn, row_after(turn, chain[:given]), chain[given:], better, judgement)
    return judgement


@kernel
def write_judgement(
    turn: Turn, row: int, played: Numbers, better: Numbers, judgement: Numbers
) -> None:
    """Of two chains from a row. The caddie finishes each, so an empty `better` is its own."""
    favour_size()
    for i in range(JUDGEMENT_SIZE):
        judgement[i] = NONE
    stop = finish_chain(turn, row, played, judgement[PLAYED:])
    best = finish_chain(turn, row, better, judgement[BETTER:])
    for rank in range(RANK_COUNT):
        judgement[PLAYED + CHAIN_SIZE + rank] = figure(turn, stop, IF_DRAWN + rank)
        judgement[BETTER + CHAIN_SIZE + rank] = figure(turn, best, IF_DRAWN + rank)
    judgement[PLAYED_ODDS], judgement[BETTER_ODDS] = odds_at(turn, stop), odds_at(turn, best)
    judgement[STROKES_LOST] = strokes_of(turn, stop, best)
    grade = grade_of(turn, stop, best) if _has_choice(turn, row) else Grade.FORCED.value
    judgement[GRADE], judgement[IS_FAULT] = grade, grade >= FIRST_FAULT
    judgement[IS_MISTAKE] = grade >= FIRST_MISTAKE
    exact = not turn.forecast[FORECAST_MARGIN]
    judgement[IS_PUZZLE] = exact and cost_of(turn, stop, best) >= PUZZLE_COST
    if grade > Grade.BEST.value:
        judgement[KIND] = kind_of(turn, row, judgement[PLAYED : PLAYED + CHAIN_SIZE])
        write_lesson(turn, row, stop, best, judgement)
        # Where the caddie finished the chain, the player neither broke the method nor kept it.
        for i in range(CHAIN_SIZE):
            if judgement[PLAYED + i] != (played[i] if i < len(played) else NONE):
                judgement[BROKEN_RULE], judgement[KEPT_METHOD] = NONE, 0


@inner_kernel
def _has_choice(turn: Turn, row: int) -> bool:
    chains = turn.chains
    while count_bits(chains[row, LEGAL]) == 1 and chains[row, BEST_NEXT] != DRAW_MOVE:
        row = int64(chains[row, NEXT + chains[row, BEST_NEXT]])
    return bool(count_bits(chains[row, LEGAL]) > 1)


@inner_kernel
def kind_of(turn: Turn, row: int, moves: Numbers) -> int:
    """Of the costliest among some moves from a row."""
    favour_size()
    chains, kind, worst = turn.chains, NONE, -1.0
    for number in moves:
        move, best = int64(number), chains[row, BEST_NEXT]
        if move == NONE:
            break
        stop, better = stop_after(turn, row, move), chains[row, BEST_STOP]
        cost = cost_of(turn, stop, better) + _STROKE * strokes_of(turn, stop, better)
        if move != best and cost > worst:
            kind, worst = _kind_of_move(turn, row, move, best), cost
        row = int64(chains[row, NEXT + move])
    return kind


@inner_kernel
def _kind_of_move(turn: Turn, row: int, move: int, best: int) -> int:
    if best == DRAW_MOVE:
        return Kind.PLAYED_ON.value
    if move == DRAW_MOVE:
        return Kind.DREW_EARLY.value
    view, chains = turn
    same = view[CARDS + top_card(chains, row, move)] == view[CARDS + top_card(chains, row, best)]
    return Kind.WRONG_COLUMN.value if same else Kind.WRONG_DIRECTION.value
