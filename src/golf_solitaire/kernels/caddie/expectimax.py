"""The expectimax over tableaus and stocks.

A value is the chance to clear, plus `stroke` for each point by which the expected score improves.
For tableau t, stock S and foundation rank r:

    best(t, S, r) = max(draw(t, S), play(t, S, c) for each column c whose card may go on r)
    draw(t, S)    = the mean over the cards x in S of best(t, S - x, rank of x)
    play(t, S, c) = stroke + best(t without that card, S, its rank)

Tableaus are taken in rising order, each over the range of layers that a band gives it. A move that
leaves the band is worth 0, as if the player gave up there. So the result is a lower bound, and is
exact when the band leaves out nothing that can be reached and won.

A *row* holds a value for every stock in a tableau's range. play(t, ·, c) is worked out at the
tableau below and read once, at t, so each column's rows wait in a ring-shaped queue. One pool
holds the present tableau's row of draws, a spare row for each rank, then the seven queues. A row is
known by the place where it would start if it began at layer 0.
"""

from typing import NamedTuple

import numpy as np

from golf_solitaire.game.position import COLUMNS
from golf_solitaire.kernels.caddie.encoding import (
    LANE_CARDS,
    Band,
    Stocks,
    Table,
)
from golf_solitaire.kernels.caddie.reach import find_heights
from golf_solitaire.kernels.compiler import favour_size, kernel
from golf_solitaire.kernels.messages import DRAW_MOVE, MOVES, RANK_COUNT
from golf_solitaire.kernels.vectors import (
    OCTET_LANES,
    Floats,
    Ints,
    larger,
    lifter,
    load,
    octet_of,
    store,
)

# From the stocks without a lane card to the same stocks with it.
_with_a, _with_b, _with_c = lifter(1), lifter(2), lifter(4)


class Values(NamedTuple):
    """What a sweep finds, all with the view's own stock."""

    moves: Floats  # [move]: its value, if it is legal.
    if_drawn: Floats  # [rank]: the value after drawing a card of that rank now.
    stops: Floats  # [tableau]: the value of a chain that stops there, and draws.


@kernel
def _lay_out_queues(table: Table, layers: Ints, band: Band) -> Ints:
    """Where each queue begins in the pool; then the pool's size."""
    favour_size()
    strides, limits = table.strides, table.heights
    heights, waiting = np.empty(COLUMNS, np.int64), np.zeros(COLUMNS, np.int64)
    queues = np.zeros(COLUMNS + 1, np.int64)
    for t in range(len(band)):
        first, last = band[t, 0], band[t, 1]
        if first > last:
            continue
        find_heights(t, limits, heights)
        for c in range(COLUMNS):
            above, below = t + strides[c], t - strides[c]
            if heights[c] < limits[c] and max(first, band[above, 0]) <= min(last, band[above, 1]):
                waiting[c] += layers[band[above, 1] + 1] - layers[band[above, 0]]
                queues[c + 1] = max(queues[c + 1], waiting[c])
            if heights[c] and max(first, band[below, 0]) <= min(last, band[below, 1]):
                waiting[c] -= layers[last + 1] - layers[first]
    # A row never wraps round, so a queue needs one row's slack.
    longest = layers[len(layers) - 1]
    queues[0] = (1 + RANK_COUNT) * longest * OCTET_LANES
    for c in range(COLUMNS):
        queues[c + 1] = queues[c] + (queues[c + 1] + longest) * OCTET_LANES
    return queues


@kernel
def _fill_draws(stocks: Stocks, first: int, last: int, answers: Ints, pool: Floats) -> None:
    """Work out draw(t, ·). `answers` has, for each rank, the row of the best play on it; where
    there is none it has 0, which is the row of draws itself."""
    layers, draws, shares = stocks.layers, stocks.draws, stocks.shares
    ranks, copies, leaves = stocks.draw_rank, stocks.draw_copies, stocks.draw_leaves
    lanes = stocks.lane_ranks
    a, b, c = answers[lanes[0]], answers[lanes[1]], answers[lanes[2]]
    for layer in range(first, last + 1):
        begin, end = layers[layer], layers[layer + 1]

        # First the draws that lead to the layer below.
        for octet in range(begin, end):
            total = octet_of(0.0)
            if layer > first:
                for j in range(draws[np.uint64(octet)], draws[np.uint64(octet + 1)]):
                    row, at = answers[np.uint64(ranks[np.uint64(j)])], leaves[np.uint64(j)]
                    best = larger(load(pool, row + at), load(pool, at))
                    total += octet_of(copies[np.uint64(j)]) * best
            store(pool, octet * OCTET_LANES, total)

        # Then the draws of the three lane cards, which lead to other lanes of the same octet.
        share = load(shares, layer * OCTET_LANES)
        for at in range(begin * OCTET_LANES, end * OCTET_LANES, OCTET_LANES):
            total = load(pool, at)
            value = total * share
            store(pool, at, value)
            on_a, on_b, on_c = load(pool, a + at), load(pool, b + at), load(pool, c + at)
            for _ in range(3):  # Each round settles the lanes that hold one more card.
                with_a, with_b = _with_a(larger(value, on_a)), _with_b(larger(value, on_b))
                with_c = _with_c(larger(value, on_c))
                value = ((total + with_a) + (with_b + with_c)) * share
            store(pool, at, value)


@kernel
def _fill_if_drawn(stocks: Stocks, first: int, answers: Ints, pool: Floats, values: Floats) -> None:
    """Read best(t, S - x, rank of x) for the whole stock, from the tableau last swept."""
    favour_size()
    top_layer = len(stocks.layers) - 2
    octet = stocks.layers[top_layer]
    entries = stocks.draws[octet + 1] - stocks.draws[octet] if top_layer > first else 0
    for i in range(LANE_CARDS + entries):
        if i < LANE_CARDS:
            rank, at = stocks.lane_ranks[i], octet * OCTET_LANES + (stocks.full_lane ^ 1 << i)
        else:
            j = stocks.draws[octet] + i - LANE_CARDS
            rank, at = stocks.draw_rank[j], stocks.draw_leaves[j] + stocks.full_lane
        if rank < RANK_COUNT:
            values[rank] = max(pool[answers[rank] + at], pool[at])


@kernel
def sweep(table: Table, stocks: Stocks, band: Band, stroke: float) -> Values:
    strides, limits, tops, nexts = table.strides, table.heights, table.tops, table.nexts
    layers = stocks.layers
    queues = _lay_out_queues(table, layers, band)
    pool, values = np.empty(queues[COLUMNS], np.float32), np.zeros(MOVES, np.float32)
    if_drawn, stops = np.zeros(RANK_COUNT, np.float32), np.zeros(len(band), np.float32)
    heights = np.empty(COLUMNS, np.int64)
    reading, writing = np.empty(COLUMNS, np.int64), np.empty(COLUMNS, np.int64)
    for c in range(COLUMNS):
        reading[c] = writing[c] = queues[c]
    rows = np.empty(RANK_COUNT + 1, np.int64)
    answers = np.empty(RANK_COUNT + 1, np.int64)
    longest = layers[len(layers) - 1] * OCTET_LANES
    root, whole_stock = len(band) - 1, longest - OCTET_LANES + stocks.full_lane
    for t in range(root + 1):
        first, last = band[t, 0], band[t, 1]
        if first > last:
            continue
        begin, end = layers[first] * OCTET_LANES, layers[last + 1] * OCTET_LANES
        find_heights(t, limits, heights)

        # Take the rows of plays from their queues, keeping one for each rank.
        for rank in range(RANK_COUNT + 1):
            rows[rank] = 0
        for c in range(COLUMNS):
            below = t - strides[c]
            if heights[c] == 0 or max(first, band[below, 0]) > min(last, band[below, 1]):
                continue
            if reading[c] + end - begin > queues[c + 1]:
                reading[c] = queues[c]
            row, twin = reading[c] - begin, rows[tops[c, heights[c]]]
            reading[c] += end - begin
            rows[tops[c, heights[c]]] = row
            if t == root:
                values[table.order[c]] = pool[row + whole_stock]
            if twin:
                for at in range(begin, end, OCTET_LANES):
                    store(pool, row + at, larger(load(pool, row + at), load(pool, twin + at)))

        # Where both of a rank's neighbours can be played, a spare row takes the better.
        spare = longest
        for rank in range(RANK_COUNT + 1):
            one, other = rows[nexts[rank, 0]], rows[nexts[rank, 1]]
            answers[rank] = spare if one and other else one + other
            if one and other:
                for at in range(begin, end, OCTET_LANES):
                    store(pool, spare + at, larger(load(pool, one + at), load(pool, other + at)))
                spare += longest

        if t:
            _fill_draws(stocks, first, last, answers, pool)
        else:
            for layer in range(first, last + 1):
                for at in range(layers[layer] * OCTET_LANES, layers[layer + 1] * OCTET_LANES):
                    pool[at] = 1 + stroke * (layer + (at & 1) + (at >> 1 & 1) + (at >> 2 & 1))
        if end > whole_stock:
            stops[t] = pool[whole_stock]

        # Queue the rows of the plays that lead here.
        for c in range(COLUMNS):
            above = t + strides[c]
            if heights[c] == limits[c] or max(first, band[above, 0]) > min(last, band[above, 1]):
                continue
            low, high = (
                layers[band[above, 0]] * OCTET_LANES,
                layers[band[above, 1] + 1] * OCTET_LANES,
            )
            if writing[c] + high - low > queues[c + 1]:
                writing[c] = queues[c]
            row, played = writing[c] - low, tops[c, heights[c] + 1]
            writing[c] += high - low
            answer = answers[played]
            for at in range(low, begin, OCTET_LANES):
                store(pool, row + at, octet_of(0.0))
            for at in range(max(low, begin), min(high, end), OCTET_LANES):
                best = larger(load(pool, answer + at), load(pool, at))
                store(pool, row + at, best + octet_of(stroke))
            for at in range(end, high, OCTET_LANES):
                store(pool, row + at, octet_of(0.0))
        if t == root:
            values[DRAW_MOVE] = stops[t]
            _fill_if_drawn(stocks, first, answers, pool, if_drawn)
    return Values(values, if_drawn, stops)
