"""A few cards that prove a table can't be cleared after the next draw, whatever the stock's order.

Every card in the columns needs a *carrier* of its own to go on: a neighbouring rank from the stock,
from another column, or from directly above it. A set of cards has a bit for each: first the places
in the view's columns, and then the stock.
"""

import numpy as np

from golf_solitaire.engine.messages import CARDS_NAMED, RANK_COUNT
from golf_solitaire.game.position import COLUMN_HEIGHT, COLUMNS
from golf_solitaire.kernels.caddie.encoding import NO_RANK, Table
from golf_solitaire.kernels.compiler import kernel
from golf_solitaire.kernels.vectors import Ints, count_bits, int64

PLACES = COLUMNS * COLUMN_HEIGHT


@kernel
def dead_end(table: Table, heights: Ints) -> tuple[int, int]:
    """The smallest such set that it finds, or 0; and how many other cards could carry those."""
    ranks = np.empty(PLACES, np.int64)
    for c in range(COLUMNS):
        for depth in range(COLUMN_HEIGHT):
            rank = table.tops[c, depth + 1] if depth < heights[c] else NO_RANK
            ranks[table.order[c] * COLUMN_HEIGHT + depth] = rank
    cards_of, carriers_of = np.zeros(RANK_COUNT, np.int64), np.zeros(RANK_COUNT, np.int64)
    for place in range(PLACES):
        if ranks[place] != NO_RANK:
            carriers = _carriers_of(table, ranks, place)
            if not carriers:
                return 1 << place, 0
            cards_of[ranks[place]] |= 1 << place
            carriers_of[ranks[place]] |= carriers

    # Try every set of ranks. A run of them needs a carrier from outside the set for its first
    # card, and a rank that stands alone needs one for each.
    stuck, supply, size = 0, 0, CARDS_NAMED + 1
    for chosen in range(1, 1 << RANK_COUNT):
        cards, carriers, needed = 0, 0, 0
        for rank in range(RANK_COUNT):
            if chosen >> rank & 1:
                cards, carriers = cards | cards_of[rank], carriers | carriers_of[rank]
                if not _holds(chosen, cards_of, rank + RANK_COUNT - 1):
                    own = count_bits(cards_of[rank])
                    needed += min(own, 1) if _holds(chosen, cards_of, rank + 1) else own
        if count_bits(carriers & ~cards) < needed and count_bits(cards) < size:
            stuck, supply, size = cards, count_bits(carriers & ~cards), count_bits(cards)
    return stuck, supply


@kernel
def _holds(chosen: int, cards_of: Ints, rank: int) -> bool:
    """Whether the chosen ranks have a card of this one, counting round from King to Ace."""
    return bool(chosen >> rank % RANK_COUNT & 1 and cards_of[rank % RANK_COUNT])


@kernel
def _carriers_of(table: Table, ranks: Ints, place: int) -> int:
    carriers, bit = 0, PLACES
    for other in range(PLACES):
        in_reach = other // COLUMN_HEIGHT != place // COLUMN_HEIGHT or other == place + 1
        carriers |= (table.follows[ranks[other]] >> ranks[place] & int64(in_reach)) << other
    for rank in range(RANK_COUNT):
        for _ in range(table.unseen[rank]):
            carriers |= (table.follows[rank] >> ranks[place] & 1) << bit
            bit += 1
    return carriers
