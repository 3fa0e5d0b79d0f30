"""Whether a position is a puzzle: its odds are exact, and a tempting chain costs much of them.

The stock stays the same until the draw, so one sweep has the odds of every chain. The chains are
the rows of a tree, shortest first. Row 0 is the chain of no cards, and each of the others adds a
card to its parent.
"""

import numpy as np

from golf_solitaire.engine.messages import (
    BEST_ODDS,
    CHAIN_SIZE,
    CHAINS,
    DRAW_MOVE,
    LEVEL,
    MINING,
    MOVES,
    NONE,
    TEMPTING_ODDS,
    WANTED_KIND,
    WANTED_LEVEL,
    Kind,
    Level,
    Numbers,
)
from golf_solitaire.game.position import COLUMNS
from golf_solitaire.kernels.caddie.advice import EXACT_STATES
from golf_solitaire.kernels.caddie.encoding import NO_RANK, Table, encode_table, find_heights
from golf_solitaire.kernels.caddie.expectimax import sweep
from golf_solitaire.kernels.caddie.ranking import CHANCE_NOISE, EXACT_PARTS, rounded
from golf_solitaire.kernels.caddie.reach import winnable_sizes
from golf_solitaire.kernels.caddie.rows import in_floats
from golf_solitaire.kernels.caddie.stocks import encode_stocks, layers_holding
from golf_solitaire.kernels.coach.chains import cards_in, kind_of
from golf_solitaire.kernels.coach.grades import LEAST_MISTAKE, PUZZLE_COST
from golf_solitaire.kernels.compiler import entry_point, favour_size, kernel
from golf_solitaire.kernels.vectors import OCTET_LANES, Floats, Ints, int64

# Mining passes over larger positions, which take too long to sweep and to think through.
MINED_CARDS, MINED_STATES = 22, 8_000_000
FEWEST_MINED_CARDS = 5
# In a mined puzzle, no wrong chain comes near enough to pass for an answer.
CLEAR_GAP = 2 * LEAST_MISTAKE
# A level goes by the cards in the columns, and by how many different tables a chain can leave.
EASY_CARDS, EASY_STOPS = 9, 5  # At most.
HARD_CARDS, HARD_STOPS = 14, 7  # At least.
MOST_CHAINS, MOST_ANSWERS = 1000, 50

_PARENT, _MOVE, _RANK, _TABLEAU, _LENGTH, _CAN_STOP, _LEADS_TO_ANSWER, _FIELDS = range(8)


@entry_point
def puzzle(question: Numbers) -> Numbers:
    """The entry point. Its answer is empty if the position is no puzzle, or not the one wanted."""
    favour_size()
    table, mining, nothing = encode_table(question), bool(question[MINING]), np.empty(0)
    chains = _every_chain(table)
    cards = cards_in(table.heights)
    level = _level(chains, cards)
    unwanted = question[WANTED_LEVEL] != NONE and question[WANTED_LEVEL] != level
    sized = FEWEST_MINED_CARDS <= cards <= MINED_CARDS and len(chains) < MOST_CHAINS
    if len(chains) == 1 or unwanted or (mining and not (sized and table.stock)):
        return nothing
    stocks = encode_stocks(table.unseen, int64(OCTET_LANES))
    band, states = layers_holding(winnable_sizes(table), stocks)
    if states > (MINED_STATES if mining else EXACT_STATES):
        return nothing
    values = sweep(table, stocks, band, in_floats(stocks, 0.0))
    best = 0.0
    for move in range(MOVES):
        best = max(best, values.moves[move] * (table.legal >> move & 1))

    costs = _costs(chains, values.stops, best)
    drew_early = question[WANTED_KIND] == Kind.DREW_EARLY.value
    tempting = 0 if drew_early else _longest_costly(chains, costs)
    if costs[tempting] < PUZZLE_COST or (mining and not _is_clear(chains, costs, drew_early)):
        return nothing
    if question[WANTED_KIND] != NONE and question[WANTED_KIND] != _kind(chains, costs, tempting):
        return nothing
    return _answer(table, chains, costs, tempting, best, level)


@kernel
def _every_chain(table: Table) -> Ints:
    chains, heights = np.zeros((MOST_CHAINS, _FIELDS), np.int64), np.empty(COLUMNS, np.int64)
    chains[0, _RANK], chains[0, _TABLEAU] = table.foundation, table.strides[COLUMNS] - 1
    row, rows = 0, 1
    while row < rows:
        find_heights(chains[row, _TABLEAU], table.heights, heights)
        chains[row, _CAN_STOP] = 1
        for c in range(COLUMNS):
            rank = table.tops[c, heights[c]]
            if table.follows[chains[row, _RANK]] >> rank & 1:
                chains[row, _CAN_STOP] = table.stock > 0
                if rows < MOST_CHAINS:
                    chains[rows, _PARENT], chains[rows, _MOVE] = row, table.order[c]
                    chains[rows, _RANK], chains[rows, _LENGTH] = rank, chains[row, _LENGTH] + 1
                    chains[rows, _TABLEAU] = chains[row, _TABLEAU] - table.strides[c]
                    rows += 1
        row += 1
    return chains[:rows]


@kernel
def _level(chains: Ints, cards: int) -> int:
    stops = 0
    for row in range(len(chains)):
        first = 0
        while chains[first, _TABLEAU] != chains[row, _TABLEAU]:
            first += 1
        stops += first == row
    if cards <= EASY_CARDS and stops <= EASY_STOPS:
        return Level.EASY.value
    return Level.HARD.value if cards >= HARD_CARDS and stops >= HARD_STOPS else Level.MEDIUM.value


@kernel
def _costs(chains: Ints, stops: Floats, best: float) -> Numbers:
    """What each chain gives up: 0 for an answer, and NONE where a card must still be played. It
    also marks the rows that lead to an answer."""
    costs = np.empty(len(chains))
    for row in range(len(chains) - 1, -1, -1):
        cost = best - stops[chains[row, _TABLEAU]]
        costs[row] = (cost if cost > CHANCE_NOISE else 0.0) if chains[row, _CAN_STOP] else NONE
        if costs[row] == 0 or chains[row, _LEADS_TO_ANSWER]:
            chains[row, _LEADS_TO_ANSWER] = chains[chains[row, _PARENT], _LEADS_TO_ANSWER] = 1
    return costs


@kernel
def _longest_costly(chains: Ints, costs: Numbers) -> int:
    """Of equal ones, the cheapest. 0 if no other chain is costly."""
    found = 0
    for row in range(1, len(chains)):
        longer = chains[row, _LENGTH] > chains[found, _LENGTH]
        if costs[row] >= PUZZLE_COST and (longer or costs[row] < costs[found]):
            found = row
    return found


@kernel
def _is_clear(chains: Ints, costs: Numbers, drew_early: bool) -> bool:
    """Whether the answers stand apart. Every longest chain must be costly too, unless the point is
    not to draw early; then there must be more than one card to see."""
    answers, longest = 0, chains[len(chains) - 1, _LENGTH]
    for row in range(len(chains)):
        answers += costs[row] == 0
        lucky = not drew_early and chains[row, _LENGTH] == longest and costs[row] < PUZZLE_COST
        if lucky or 0 < costs[row] < CLEAR_GAP:
            return False
    return answers <= MOST_ANSWERS and longest > drew_early


@kernel
def _kind(chains: Ints, costs: Numbers, row: int) -> int:
    """Of the move at which a chain leaves the way to an answer."""
    played, better = NO_RANK, NO_RANK
    while row and not chains[row, _LEADS_TO_ANSWER]:
        played, row = chains[row, _RANK], chains[row, _PARENT]
    for child in range(1, len(chains) if costs[row] else 0):
        if chains[child, _PARENT] == row and chains[child, _LEADS_TO_ANSWER]:
            better = chains[child, _RANK]
    return kind_of(played, better)


@kernel
def _answer(
    table: Table, chains: Ints, costs: Numbers, tempting: int, best: float, level: int
) -> Numbers:
    answer = np.empty(CHAINS + (1 + MOST_ANSWERS) * CHAIN_SIZE)
    answer[LEVEL], answer[BEST_ODDS] = level, rounded(min(best, 1.0), EXACT_PARTS)
    answer[TEMPTING_ODDS] = rounded(best - costs[tempting], EXACT_PARTS)
    _write_chain(table, chains, tempting, answer[CHAINS:])
    end = CHAINS + CHAIN_SIZE
    for row in range(len(chains)):
        if costs[row] == 0 and end < len(answer):
            _write_chain(table, chains, row, answer[end:])
            end += CHAIN_SIZE
    return answer[:end]


@kernel
def _write_chain(table: Table, chains: Ints, row: int, moves: Numbers) -> None:
    for i in range(CHAIN_SIZE):
        moves[i] = NONE
    if table.stock and chains[row, _TABLEAU]:
        moves[chains[row, _LENGTH]] = DRAW_MOVE
    while row:
        moves[chains[row, _LENGTH] - 1] = chains[row, _MOVE]
        row = int64(chains[row, _PARENT])
