"""A simpler game, in which every draw is independent, at the unseen ranks' frequencies.

The recurrence is the expectimax's, with a stock size k in place of the stock. These *guesses* are
far too low to show to a player, but they tell promising tableaus from hopeless ones.

A row has a value for each k below 16. The pool holds the present tableau's row of draws, then for
each column a ring of the rows of plays that wait for the tableau one stride on.
"""

import numpy as np

from golf_solitaire.game.position import COLUMNS, STOCK_SIZE
from golf_solitaire.kernels.caddie.encoding import SIZES, Band, Table
from golf_solitaire.kernels.caddie.reach import step_up
from golf_solitaire.kernels.compiler import kernel
from golf_solitaire.kernels.messages import RANK_COUNT
from golf_solitaire.kernels.vectors import OCTET_LANES, Floats, larger, load, octet_of, store

ROW = STOCK_SIZE


@kernel
def guess_draws(table: Table, sizes: Band, stroke: float) -> Floats:
    """The guess for drawing at [t * SIZES + k], or 0 outside tableau t's range of sizes."""
    strides, limits, tops, nexts = table.strides, table.heights, table.tops, table.nexts
    chances = table.chances
    heights, slots = np.empty(COLUMNS, np.int64), np.empty(COLUMNS, np.int64)
    rings = np.empty(COLUMNS, np.int64)
    start = ROW
    for c in range(COLUMNS):
        heights[c], slots[c], rings[c] = 0, 0, start
        start += (strides[c] + 1) * ROW
    pool, draws = np.empty(start, np.float32), np.empty(len(sizes) * SIZES, np.float32)
    rows = np.empty(RANK_COUNT + 1, np.int64)
    plays_on = np.empty((RANK_COUNT + 1) * ROW, np.float32)
    for t in range(len(sizes)):
        first, last = np.int64(sizes[t, 0]), np.int64(sizes[t, 1])
        for k in (0, OCTET_LANES, SIZES - OCTET_LANES):
            store(draws, t * SIZES + k, octet_of(0.0))
        if first <= last:
            for at in range(0, ROW, OCTET_LANES):
                store(pool, at, octet_of(0.0))
            for rank in range(RANK_COUNT + 1):
                rows[rank] = 0
            for c in range(COLUMNS):
                below = t - strides[c]
                if heights[c] and sizes[below, 0] <= sizes[below, 1]:
                    row = rings[c] + (slots[c] + 1) * (slots[c] < strides[c]) * ROW
                    top = np.uint64(tops[c, np.uint64(heights[c])])
                    twin, rows[top] = rows[top], row
                    for at in range(0, ROW, OCTET_LANES):
                        store(pool, row + at, larger(load(pool, row + at), load(pool, twin + at)))
            for under in range(RANK_COUNT + 1):
                one, other = rows[np.uint64(nexts[under, 0])], rows[np.uint64(nexts[under, 1])]
                for at in range(0, ROW, OCTET_LANES):
                    play = larger(load(pool, one + at), load(pool, other + at))
                    store(plays_on, under * ROW + at, play)

            draw = np.float32(0)
            for k in range(first, last + 1):
                if t == 0:
                    draw = np.float32(1 + stroke * k)
                draws[np.uint64(t * SIZES + k)] = draw
                if k < ROW:
                    pool[np.uint64(k)] = draw
                if k < last:
                    draw = _mean_of_best(chances, plays_on, k, draw)

            for c in range(COLUMNS):
                row, played = rings[c] + slots[c] * ROW, tops[c, np.uint64(heights[c] + 1)]
                for at in range(0, ROW, OCTET_LANES):
                    best = larger(load(plays_on, played * ROW + at), load(pool, at))
                    store(pool, row + at, best + octet_of(stroke))
        for c in range(COLUMNS):
            slots[c] = (slots[c] + 1) * (slots[c] < strides[c])
        step_up(heights, limits)
    return draws


@kernel
def _mean_of_best(chances: Floats, plays_on: Floats, k: int, draw: np.float32) -> np.float32:
    # Separate sums shorten the chain of additions that the next k waits for.
    a = b = np.float32(0)
    c = chances[12] * max(draw, plays_on[np.uint64(12 * ROW + k)])
    for rank in range(4):
        a += chances[rank] * max(draw, plays_on[np.uint64(rank * ROW + k)])
        b += chances[rank + 4] * max(draw, plays_on[np.uint64((rank + 4) * ROW + k)])
        c += chances[rank + 8] * max(draw, plays_on[np.uint64((rank + 8) * ROW + k)])
    return np.float32(a + b + c)
