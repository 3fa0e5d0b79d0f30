"""Which stock sizes matter at each tableau.

Both bounds let the player draw any unseen rank any number of times, so they rule out only what is
truly impossible. Each is one pass over the tableaus. For each it keeps a count of stock cards and
two masks of ranks to play: those that attain the count, and those that are possible at all.
"""

import numpy as np

from golf_solitaire.game.position import COLUMNS
from golf_solitaire.kernels.caddie.encoding import LANE_CARDS, Band, Table
from golf_solitaire.kernels.compiler import kernel
from golf_solitaire.kernels.messages import RANK_COUNT
from golf_solitaire.kernels.vectors import OCTET_LANES, Ints

NEVER = 99


@kernel
def step_up(heights: Ints, limits: Ints) -> None:
    """Turn a tableau's heights into those of the next higher number."""
    for c in range(COLUMNS):
        if heights[c] < limits[c]:
            heights[c] += 1
            return
        heights[c] = 0


@kernel
def find_heights(t: int, limits: Ints, heights: Ints) -> None:
    rest = np.uint32(t)
    for c in range(COLUMNS):
        radix = np.uint32(limits[c] + 1)
        heights[c] = rest % radix
        rest = np.uint32(rest // radix)


@kernel
def winnable_sizes(table: Table) -> Band:
    """For each tableau, the least stock that can clear it (or NEVER), and the most that can be
    left on reaching it (or -1)."""
    strides, tops, follows, limits = table.strides, table.tops, table.follows, table.heights
    drawn = 0
    for rank in range(RANK_COUNT):
        drawn |= follows[rank] * (table.chances[rank] > 0)
    root = strides[COLUMNS] - 1
    sizes, masks = np.empty((root + 1, 2), np.int8), np.zeros(root + 1, np.int64)

    # Going down, a tableau's entry has the possible ranks in its low 16 bits, then 16 bits of those
    # that need no draw, then the most stock plus 1.
    masks[root] = (table.stock + 1) << 32 | follows[table.foundation] * 0x10001
    cleared = np.zeros(COLUMNS, np.int64)
    for t in range(root, -1, -1):
        entry = masks[t]
        most = (entry >> 32) - 1
        sizes[t, 1] = most
        if most >= 0:
            for c in range(COLUMNS):
                rank = tops[np.uint64(c), np.uint64(limits[c] - cleared[c])]
                left = (most + (entry >> 16 + rank & 1)) * ((entry | drawn) >> rank & 1)
                after = np.uint64(t - strides[c] * (left > 0))
                old, playable = masks[after], follows[np.uint64(rank)] * (left > 0)
                before = old >> 32
                free = (old & 0xFFFF0000) * (before >= left) | (playable << 16) * (left >= before)
                masks[after] = max(before, left) << 32 | free | old & 0xFFFF | playable
        step_up(cleared, limits)

    # Going up, the low bits are the ranks that can start a win, the next those that need least.
    heights = cleared
    sizes[0, 0], masks[0] = 0, 0xFFFFFFFF
    for t in range(1, root + 1):
        step_up(heights, limits)
        least, attaining, winning = NEVER, 0, 0
        if sizes[t, 1] >= 0:
            for c in range(COLUMNS):
                if heights[c]:
                    rank = tops[np.uint64(c), np.uint64(heights[c])]
                    after = np.uint64(t - strides[c])
                    entry, playable = masks[after], follows[np.uint64(rank)]
                    wins = (after == 0) | (entry & (drawn | playable) != 0)
                    draws = (after != 0) & (entry >> 16 & playable == 0)
                    needed = sizes[after, 0] + draws if wins else NEVER
                    attaining = attaining * (least <= needed) | (needed <= least) << rank
                    winning |= wins << rank
                    least = min(least, needed)
        alive = least <= sizes[t, 1]
        sizes[t, 0] = least if alive else NEVER
        masks[t] = (attaining << 16 | winning) * alive
    return sizes


@kernel
def reachable_sizes(winnable: Band) -> Band:
    """For each tableau, the stock sizes with which it may be reached, to win or not."""
    sizes = np.empty((len(winnable), 2), np.int8)
    for t in range(len(winnable)):
        sizes[t, 0], sizes[t, 1] = 0, winnable[t, 1]
    return sizes


@kernel
def layers_holding(sizes: Band, layers: Ints) -> tuple[Band, int]:
    """The band of layers that holds every state with these stock sizes, and its count of states."""
    band, octets = np.empty((len(sizes), 2), np.int8), 0
    for t in range(len(sizes)):
        first, last = max(sizes[t, 0] - LANE_CARDS, 0), min(sizes[t, 1], len(layers) - 2)
        band[t, 0], band[t, 1] = first, last
        if first <= last:
            octets += layers[last + 1] - layers[first]
    return band, octets * OCTET_LANES
