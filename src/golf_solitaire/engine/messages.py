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
"""Where there is no card, no move or no figure."""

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
IF_DRAWN = RANKING + MOVES  # For each rank in the stock, the odds after drawing it now.
STROKES = IF_DRAWN + RANK_COUNT  # Once the result is settled, what each move should take off.
STROKE_MARGIN = STROKES + MOVES
ADVICE_SIZE = STROKE_MARGIN + 1

# `review` takes a step for each position of a game: the position, its advice, and the move made.
STEP_ADVICE = POSITION_SIZE
STEP_MOVE = STEP_ADVICE + ADVICE_SIZE
STEP_SIZE = STEP_MOVE + 1

# It answers with figures of the whole game, the places of the costliest mistakes, and a row a move.
MISTAKES_NAMED = 3
VERDICT, FINAL_ODDS, ACCURACY, LOST_AT, COSTLIEST = range(5)
ROWS = COSTLIEST + MISTAKES_NAMED
# In a row. FORTUNE is 1 for a lucky draw, -1 for an unlucky one, and 0 if it is not worth a word.
ODDS_BEFORE, COST, LUCK, MISTAKE, FORTUNE, GRADE, KIND, STROKES_LOST, IS_PUZZLE = range(9)
ROW_SIZE = IS_PUZZLE + 1

# A chain is its moves, with any draw, padded to this size.
CHAIN_SIZE = COLUMNS * COLUMN_HEIGHT + 1

# `lesson` takes a position, and two chains from it, each followed by the advice where it stops.
PLAYED = POSITION_SIZE
BETTER = PLAYED + CHAIN_SIZE + ADVICE_SIZE

# It answers with each chain's odds, the ranks that make most difference if they come next, and a
# reason. `Reason` says which of the facts from KEY_RANK on belong to each.
RANKS_NAMED = 3
CARDS_NAMED = 5  # The words name so many cards of NEXT_CHAIN, and the key card is among them.
LESSON_KIND, REASON, PLAYED_ODDS, BETTER_ODDS, TELLING_RANKS = range(5)
KEY_RANK = TELLING_RANKS + RANKS_NAMED
KEY_COLUMN, PLAYED_COUNT, BETTER_COUNT, STUCK_CARDS = range(KEY_RANK + 1, KEY_RANK + 5)
NEXT_CHAIN = STUCK_CARDS + CARDS_NAMED
LESSON_SIZE = NEXT_CHAIN + CHAIN_SIZE

# `puzzle` takes a position, whether to hold it to a mined puzzle's standard, and what is wanted.
MINING, WANTED_LEVEL, WANTED_KIND = range(POSITION_SIZE, POSITION_SIZE + 3)

# It answers with a level, two odds, the tempting chain and then each best one.
LEVEL, BEST_ODDS, TEMPTING_ODDS, CHAINS = range(4)

# `difficulty` takes an opening and its advice. It answers a level, and then these.
OPENING_ODDS, HARD_BELOW, EASY_FROM = range(LEVEL + 1, LEVEL + 4)


class Verdict(IntEnum):
    """How a game was played. All but the first mean that no move was a mistake."""

    MISTAKES = 0
    UNFINISHED = 1
    CLEAN_WIN = 2
    NO_CHANCE = 3
    BAD_LUCK = 4
    SMALL_LOSSES = 5


class Grade(IntEnum):
    """How a move was chosen. The last three are mistakes."""

    FORCED = 0
    TRIVIAL = 1  # Nothing was at stake, or the one card that could be played was right.
    GREAT = 2  # The only good move, and not the start of a longest chain.
    BEST = 3
    GOOD = 4
    STROKES = 5  # The result was settled, and it cost strokes.
    LAST_CHANCE = 6  # It gave up a chance too slim for that to be a mistake.
    SLIP = 7
    ERROR = 8
    BLUNDER = 9


class Kind(IntEnum):
    """How a mistake differs from the caddie's move."""

    PLAYED_ON = 0
    DREW_EARLY = 1
    WRONG_DIRECTION = 2
    WRONG_COLUMN = 3


class Reason(IntEnum):
    """What the better chain does for the table, or the one played does to it."""

    CLEARS = 0  # The better chain wins.
    # The one played leaves KEY_RANK with only PLAYED_COUNT cards to go on.
    STRANDS = 1  # The better chain keeps more of those,
    RESCUES = 2  # or it clears more of that rank.
    LONGER = 3  # The better chain has more cards.
    # After the better chain, KEY_RANK starts NEXT_CHAIN; after the other, only PLAYED_COUNT cards.
    KEEPS = 4  # That is thanks to KEY_COLUMN's card, which the one played spends,
    UNCOVERS = 5  # or which it leaves covered.
    EMPTIES = 6  # The one played empties KEY_COLUMN. The counts are of the columns left.
    # The one played leaves STUCK_CARDS, which are places among the position's CARDS, with only
    # PLAYED_COUNT other cards that they could go on.
    DEAD_END = 7
    NEXT_CARD = 8  # No simple fact holds.
    TOO_CLOSE = 9  # The estimates where the chains stop are all but level.


class Level(IntEnum):
    """Of a puzzle, or a deal."""

    EASY = 0
    MEDIUM = 1
    HARD = 2
