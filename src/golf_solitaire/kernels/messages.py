"""The questions that the engine's entry points take, and the answers that they give.

Each is a flat list of numbers, so that Python and the page can both call them. The constants say
where each part starts. page/js/engine/messages.js reads and writes the same lists.

A rank is 0 for an Ace up to 12 for a King. A move is a column from 0 to 6, or 7 to draw.
"""

from enum import IntEnum
from typing import TYPE_CHECKING, TypeAlias

from golf_solitaire.game.cards import RANKS
from golf_solitaire.game.position import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Numbers: TypeAlias = "NDArray[np.float64]"

RANK_COUNT = len(RANKS)
DRAW_MOVE = COLUMNS
MOVES = COLUMNS + 1
NONE = -1
"""Where there is no card, no move or no odds."""

# A position, which `solve` and `advise` take. `last_chance` takes one with moves after it.
FOLLOWS = 0  # For each rank, a bit for each rank that may go on it.
CARDS = FOLLOWS + RANK_COUNT  # Five ranks for each column, from the deepest card up.
FOUNDATION = CARDS + COLUMNS * COLUMN_HEIGHT
STOCK = FOUNDATION + 1  # In drawing order for the solver, and sorted for the caddie.
POSITION_SIZE = STOCK + STOCK_SIZE

# `solve` answers whether the position can be won, the best score, and the moves that reach it.
WINNABLE, BEST_SCORE, LINE = range(3)

# `advise` answers advice.
EXACT, MARGIN, ODDS = range(3)  # The odds after each of the eight moves.
RANKING = ODDS + MOVES  # The legal moves, best first.
ADVICE_SIZE = RANKING + MOVES

# `review` takes whether the game is won, then the advice on each position with a move between.
WON, FIRST_ADVICE = range(2)

# It answers the verdict, the final odds, the places of the costliest mistakes, and a row a move.
MISTAKES_NAMED = 3
VERDICT, FINAL_ODDS, COSTLIEST = range(3)
ROWS = COSTLIEST + MISTAKES_NAMED
# In a row. FORTUNE is 1 for a lucky draw, -1 for an unlucky one, and 0 if it is not worth a word.
ODDS_BEFORE, COST, LUCK, MISTAKE, FORTUNE, ROW_SIZE = range(6)


class Verdict(IntEnum):
    """How a game was played. All but the first mean that no move was a mistake."""

    MISTAKES = 0
    UNFINISHED = 1
    CLEAN_WIN = 2
    NO_CHANCE = 3
    BAD_LUCK = 4
    SMALL_LOSSES = 5
