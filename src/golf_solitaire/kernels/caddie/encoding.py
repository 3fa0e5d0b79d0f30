"""A view as the caddie's kernels read it.

A *tableau* is seven column heights, numbered in mixed radix: 0 is cleared, the highest number is
the view's own, and a play from column c lowers the number by `strides[c]`.

A *stock* is a subset of the unseen ranks. Three of the unseen cards are set aside as the bits of
a lane number, so that one octet holds eight stocks. Each octet stands for one multiset of the
other cards, and the octets whose multisets are of one size form a *layer*.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from golf_solitaire.game.cards import SUITS
from golf_solitaire.game.position import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE
from golf_solitaire.kernels.compiler import favour_size, kernel
from golf_solitaire.kernels.messages import (
    CARDS,
    DRAW_MOVE,
    FOLLOWS,
    FOUNDATION,
    NONE,
    RANK_COUNT,
    STOCK,
    Numbers,
)
from golf_solitaire.kernels.vectors import OCTET_LANES, Floats, Ints, count_bits, int64, lowest_bit

Band: TypeAlias = NDArray[np.int8]
"""For each tableau, the first and last of a range: of stock sizes, or of layers."""

NO_RANK = RANK_COUNT
LANE_CARDS = 3
SIZES = STOCK_SIZE + 1
_MOST_COPIES = len(SUITS)


class Table(NamedTuple):
    """The columns, from the shortest to the tallest, which keeps the kernels' queues short."""

    order: Ints  # Where each column stands in the view.
    heights: Ints
    strides: Ints  # The last of these eight is the number of tableaus.
    tops: Ints  # [column, height]: the rank exposed, or NO_RANK.
    nexts: Ints  # [rank]: the two ranks that may go on it, or NO_RANK.
    follows: Ints  # [rank]: the same as a bit mask.
    foundation: int
    stock: int  # How many cards it holds.
    unseen: Ints  # [rank]: how many of those it has.
    chances: Floats  # [rank]: its share of the stock.
    legal: int  # A bit for each legal move, by the view's order of columns.


class Stocks(NamedTuple):
    """The stocks, and which follow from which by a draw."""

    layers: Ints  # [layer]: its first octet. The last entry is the number of octets.
    draws: Ints  # [octet]: its first entry in the next three arrays.
    draw_rank: Ints
    draw_copies: Floats
    draw_leaves: Ints  # Where the octet that is left starts in a row.
    lane_ranks: Ints  # [bit]: the rank of the card that it stands for.
    shares: Floats  # [layer * OCTET_LANES + lane]: one over the stock's size.
    full_lane: int  # The lane of the whole stock, in the last octet.


@kernel
def encode_table(view: Numbers) -> Table:
    favour_size()
    nexts, follows = np.empty((RANK_COUNT + 1, 2), np.int64), np.zeros(RANK_COUNT + 1, np.int64)
    for rank in range(RANK_COUNT + 1):
        overs = follows[rank] = int64(view[FOLLOWS + rank]) if rank < RANK_COUNT else 0
        for i in range(2):
            nexts[rank, i] = lowest_bit(overs) if overs else NO_RANK
            overs &= overs - 1

    order, heights = np.zeros(COLUMNS, np.int64), np.zeros(COLUMNS, np.int64)
    strides = np.zeros(COLUMNS + 1, np.int64)
    tops = np.empty((COLUMNS, COLUMN_HEIGHT + 2), np.int64)
    foundation = int64(view[FOUNDATION])
    strides[0], c, legal = 1, 0, 0
    for height in range(COLUMN_HEIGHT + 1):
        for column in range(COLUMNS):
            start, cards = CARDS + column * COLUMN_HEIGHT, 0
            while cards < COLUMN_HEIGHT and view[start + cards] != NONE:
                cards += 1
            if cards == height:
                order[c], heights[c], strides[c + 1] = column, height, strides[c] * (height + 1)
                for h in range(COLUMN_HEIGHT + 2):
                    tops[c, h] = int64(view[start + h - 1]) if 0 < h <= height else NO_RANK
                legal |= (follows[foundation] >> tops[c, height] & 1) << column
                c += 1

    unseen, chances = np.zeros(RANK_COUNT, np.int64), np.empty(RANK_COUNT, np.float32)
    stock = 0
    while stock < STOCK_SIZE and view[STOCK + stock] != NONE:
        unseen[int64(view[STOCK + stock])] += 1
        stock += 1
    for rank in range(RANK_COUNT):
        chances[rank] = unseen[rank] / max(1, stock)
    if stock and heights[COLUMNS - 1]:
        legal |= 1 << DRAW_MOVE
    return Table(
        order, heights, strides, tops, nexts, follows, foundation, stock, unseen, chances, legal
    )


@kernel
def encode_stocks(unseen: Ints) -> Stocks:
    favour_size()
    # Lanes tell equal cards apart, which is wasted work, so the rarest ranks go there.
    rest, lane_ranks, in_lanes = np.zeros(RANK_COUNT, np.int64), np.zeros(LANE_CARDS, np.int64), 0
    for copies in range(1, _MOST_COPIES + 1):
        for rank in range(RANK_COUNT):
            for _ in range(copies if unseen[rank] == copies else 0):
                if in_lanes < LANE_CARDS:
                    lane_ranks[in_lanes] = rank
                    in_lanes += 1
                else:
                    rest[rank] += 1
    for bit in range(in_lanes, LANE_CARDS):
        lane_ranks[bit] = NO_RANK

    # A multiset of the other cards is a number in mixed radix, with a digit for each rank.
    places, octets, top_layer = np.zeros(RANK_COUNT, np.int64), 1, 0
    for rank in range(RANK_COUNT):
        places[rank] = octets
        octets *= rest[rank] + 1
        top_layer += rest[rank]
    held = np.empty((octets, RANK_COUNT), np.int64)
    for multiset in range(octets):
        for rank in range(RANK_COUNT):
            held[multiset, rank] = multiset // places[rank] % (rest[rank] + 1)

    # A counting sort, by layer and then by ranks held, which keeps the sweep's branches regular.
    keys, starts = np.zeros(octets, np.int64), np.zeros((top_layer + 1) * SIZES + 1, np.int64)
    entries = 0
    for multiset in range(octets):
        for rank in range(RANK_COUNT):
            if held[multiset, rank]:
                keys[multiset] += held[multiset, rank] * SIZES + 1
                entries += 1
        starts[keys[multiset] + 1] += 1
    for key in range(1, len(starts)):
        starts[key] += starts[key - 1]
    layers = np.zeros(top_layer + 2, np.int64)
    shares = np.empty(len(layers) * OCTET_LANES, np.float32)
    for layer in range(len(layers)):
        layers[layer] = starts[layer * SIZES]
        for lane in range(OCTET_LANES):
            shares[layer * OCTET_LANES + lane] = 1 / max(1, layer + count_bits(lane))
    octet_of, multiset_of = np.zeros(octets, np.int64), np.zeros(octets, np.int64)
    for multiset in range(octets):
        octet_of[multiset] = starts[keys[multiset]]
        multiset_of[octet_of[multiset]] = multiset
        starts[keys[multiset]] += 1

    draws, draw_copies = np.zeros(octets + 1, np.int64), np.empty(entries, np.float32)
    draw_rank, draw_leaves = np.zeros(entries, np.int64), np.zeros(entries, np.int64)
    for octet in range(octets):
        multiset, entry = multiset_of[octet], draws[octet]
        for rank in range(RANK_COUNT):
            if held[multiset, rank]:
                draw_rank[entry], draw_copies[entry] = rank, held[multiset, rank]
                draw_leaves[entry] = octet_of[multiset - places[rank]] * OCTET_LANES
                entry += 1
        draws[octet + 1] = entry
    full_lane = (1 << in_lanes) - 1
    return Stocks(layers, draws, draw_rank, draw_copies, draw_leaves, lane_ranks, shares, full_lane)
