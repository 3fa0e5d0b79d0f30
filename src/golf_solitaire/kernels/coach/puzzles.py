"""Puzzles: positions with exact odds, in which a tempting chain costs much of them.

Mining follows the solver's winning line, which passes positions with a fair chance under any rules.
"""

import numpy as np

from golf_solitaire.engine.messages import (
    BEST_ODDS,
    CHAIN_SIZE,
    CHAINS,
    DRAW_MOVE,
    LEAD_UP,
    LEVEL,
    LINE,
    LOT,
    NONE,
    POSITION_SIZE,
    STOCK,
    TEMPTING_ODDS,
    WANTED_LEVEL,
    WINNABLE,
    Kind,
    Level,
    Numbers,
)
from golf_solitaire.kernels.caddie.chain_tree import (
    BEST_STOP,
    LEFT,
    LEGAL,
    LENGTH,
    NEXT,
    TWIN,
    can_stop,
    write_chain,
)
from golf_solitaire.kernels.caddie.encoding import encode_table
from golf_solitaire.kernels.caddie.forecast import (
    EXACT_STATES,
    add_strokes,
    new_turn,
    sweep_exactly,
)
from golf_solitaire.kernels.caddie.reach import winnable_sizes
from golf_solitaire.kernels.caddie.turns import Turn, choose_moves, odds_at, stop_after
from golf_solitaire.kernels.coach.grades import (
    FIRST_FAULT,
    FIRST_MISTAKE,
    PUZZLE_COST,
    cost_of,
    grade_of,
)
from golf_solitaire.kernels.coach.judgement import kind_of
from golf_solitaire.kernels.compiler import entry_point, favour_size, kernel
from golf_solitaire.kernels.solver.best_line import solve
from golf_solitaire.kernels.solver.last_chance import make_move
from golf_solitaire.kernels.vectors import Ints, int64

# Mining passes over larger positions, which take too long to sweep and to think through.
MINED_CARDS, MINED_STATES = 22, 8_000_000
FEWEST_MINED_CARDS = 5
# A level goes by the cards in the columns, and by how many different tables a chain can leave.
EASY_CARDS, EASY_STOPS = 9, 5  # At most.
HARD_CARDS, HARD_STOPS = 14, 7  # At least.
MOST_ANSWERS = 50

# The sorts of puzzle. Lots are shared out among them so that no habit answers many puzzles.
(
    PLAY_ON,  # The answer is a longest chain, and the tempting one stops too soon.
    RIGHT_WAY,  # The answer is a longest chain, and the tempting one takes a wrong turning.
    DRAW_SOON,  # The answer is to draw at once or, in a hard puzzle, after a card at most.
    SHORTER,  # The answer has some cards, but fewer than the longest chain.
    MUCH_SHORTER,  # It has at least two fewer.
) = range(5)
SORTS = (PLAY_ON, RIGHT_WAY, DRAW_SOON, SHORTER, MUCH_SHORTER, MUCH_SHORTER)


@entry_point
def puzzle(question: Numbers) -> Numbers:
    """The entry point. Its answer is empty if it finds no puzzle."""
    favour_size()
    if question[LOT] == NONE:
        return _puzzle_at(question)
    solution, position = solve(question), question.copy()
    for i in range(len(solution) - LINE if solution[WINNABLE] else 0):
        make_move(position, int64(solution[LINE + i]))
        answer = _puzzle_at(position) if solution[LINE + i] == DRAW_MOVE else np.empty(0)
        if len(answer):
            for j in range(i + 1):
                answer[LEAD_UP + j] = solution[LINE + j]
            return answer
    return np.empty(0)


@kernel
def _puzzle_at(question: Numbers) -> Numbers:
    favour_size()
    turn, mining, nothing = new_turn(question[:POSITION_SIZE]), question[LOT] != NONE, np.empty(0)
    chains, level = turn.chains, _level(turn.chains)
    sized = FEWEST_MINED_CARDS <= chains[0, LEFT] <= MINED_CARDS
    wanted = question[WANTED_LEVEL] in (NONE, level) and question[STOCK] != NONE
    if len(chains) == 1 or (mining and not (sized and wanted)):
        return nothing
    table, states = encode_table(question), MINED_STATES if mining else EXACT_STATES
    winnable = winnable_sizes(table)
    if not sweep_exactly(table, turn, winnable, states):
        return nothing
    choose_moves(turn)
    tempting = _tempting(turn)
    if tempting == NONE or (mining and not _is_wanted(turn, tempting, question)):
        return nothing
    if mining:
        add_strokes(table, turn, winnable, int64(EXACT_STATES), int64(True))
        choose_moves(turn)
        if not (_is_clear(turn) and _is_wanted(turn, tempting, question)):
            return nothing
    answer = _answer(turn, tempting, level)
    return nothing if mining and len(answer) > CHAINS + MOST_ANSWERS * CHAIN_SIZE else answer


@kernel
def _level(chains: Ints) -> int:
    stops = 0
    for row in range(len(chains)):
        stops += not chains[row, TWIN]
    if chains[0, LEFT] <= EASY_CARDS and stops <= EASY_STOPS:
        return Level.EASY.value
    hard = chains[0, LEFT] >= HARD_CARDS and stops >= HARD_STOPS
    return Level.HARD.value if hard else Level.MEDIUM.value


@kernel
def _tempting(turn: Turn) -> int:
    """The longest chain that costs enough, and the cheapest of equals; or NONE."""
    favour_size()
    chains, found, least = turn.chains, NONE, 0.0
    for row in range(len(chains)):
        cost = cost_of(turn, row, chains[0, BEST_STOP])
        better = found == NONE or chains[row, LENGTH] > chains[found, LENGTH] or cost < least
        if can_stop(chains, row) and cost >= PUZZLE_COST and better:
            found, least = row, cost
    return found


@kernel
def _is_wanted(turn: Turn, tempting: int, question: Numbers) -> bool:
    """Whether it is of the lot's sort."""
    favour_size()
    chains, moves = turn.chains, np.empty(CHAIN_SIZE)
    write_chain(chains, tempting, moves)
    kind, length = kind_of(turn, int64(0), moves), chains[chains[0, BEST_STOP], LENGTH]
    short, sort = chains[-1, LENGTH] - length, SORTS[int64(question[LOT]) % len(SORTS)]
    # The tempting chain is a longest one, or else stops a card short of an answer that is.
    if chains[tempting, LENGTH] < chains[-1, LENGTH] - (
        not short and kind == Kind.DREW_EARLY.value
    ):
        return False
    if not short:
        return length > 1 and sort == (PLAY_ON if kind == Kind.DREW_EARLY.value else RIGHT_WAY)
    if sort == DRAW_SOON:
        return bool(length <= (_level(chains) == Level.HARD.value))
    return bool(length > 0 if sort == SHORTER else sort == MUCH_SHORTER and short > 1)


@kernel
def _is_clear(turn: Turn) -> bool:
    """Whether each chain is a mistake, or else is as long as the best, and gives up no chance."""
    favour_size()
    chains, best = turn.chains, turn.chains[0, BEST_STOP]
    for row in range(len(chains)):
        grade, alike = grade_of(turn, row, best), chains[row, LENGTH] == chains[best, LENGTH]
        answers = grade < FIRST_FAULT and alike and not cost_of(turn, row, best)
        if grade < FIRST_MISTAKE and not answers:
            return False
    return True


@kernel
def _answer(turn: Turn, tempting: int, level: int) -> Numbers:
    """It lists the answers depth first, in every order of play, up to MOST_ANSWERS."""
    favour_size()
    chains, best = turn.chains, turn.chains[0, BEST_STOP]
    answer = np.full(CHAINS + (1 + MOST_ANSWERS) * CHAIN_SIZE, float(NONE))
    answer[LEVEL], answer[BEST_ODDS] = level, odds_at(turn, best)
    answer[TEMPTING_ODDS] = odds_at(turn, tempting)
    write_chain(chains, tempting, answer[CHAINS:])
    rows, moves = np.zeros(CHAIN_SIZE + 1, np.int64), np.full(CHAIN_SIZE + 1, NONE)
    end, depth = CHAINS + CHAIN_SIZE, 0
    while depth >= 0 and end < len(answer):
        moves[depth] += 1
        row, move = rows[depth], moves[depth]
        if move > DRAW_MOVE:
            depth -= 1
        elif chains[row, LEGAL] >> move & 1 and not cost_of(
            turn, stop_after(turn, row, move), best
        ):
            after = chains[row, NEXT + move]
            if move == DRAW_MOVE or not chains[after, LEGAL]:
                for i in range(depth + 1):
                    answer[end + i] = moves[i]
                end += CHAIN_SIZE
            else:
                depth += 1
                rows[depth], moves[depth] = after, NONE
    return answer[:end]
