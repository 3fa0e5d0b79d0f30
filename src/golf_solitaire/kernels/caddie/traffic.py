"""Where good play is likely to go.

One unit of traffic enters with each legal move from the view, and runs down through the tableaus.
At a choice it favours the moves with the better guesses. At a draw it splits among the ranks,
leaning toward the lucky ones, since only games that are won add to the odds. A tableau gets a
*visit*, which is a row of `traffic`, when enough first heads for it. Visit 0 stands for none.
"""

import numpy as np

from golf_solitaire.game.position import COLUMN_HEIGHT, COLUMNS
from golf_solitaire.kernels.caddie.encoding import SIZES, Band, Table
from golf_solitaire.kernels.caddie.reach import find_heights
from golf_solitaire.kernels.compiler import favour_size, kernel
from golf_solitaire.kernels.messages import DRAW_MOVE, MOVES, RANK_COUNT
from golf_solitaire.kernels.vectors import OCTET_LANES, Floats, Ints, larger, load, octet_of, store

LONGEST_CHAIN = COLUMNS * COLUMN_HEIGHT
# A contrived board has billions of chains. A guess can do with the first few from each column.
MOST_CHAINS = 100
NEGLIGIBLE = 1e-20
MOST_VISITS = 30_000


@kernel
def guess_moves(
    table: Table, draws: Floats, stroke: float, t: int, heights: Ints, chain: Ints, out: Floats
) -> None:
    """Fill out[move * SIZES + k]. A play is worth the best draw that ends a chain it starts."""
    strides, tops, follows = table.strides, table.tops, table.follows
    for k in range(SIZES):
        for c in range(COLUMNS):
            out[c * SIZES + k] = 0
        out[COLUMNS * SIZES + k] = draws[t * SIZES + k]
    length, c, allowed, tried = 0, 0, -1, 0
    while length or c < COLUMNS:
        if c == COLUMNS:
            length -= 1
            c, allowed = chain[length, 0], chain[length, 1]
            heights[c] += 1
            t += strides[c]
            c += 1
            tried *= length > 0
        elif heights[c] and allowed >> tops[c, heights[c]] & 1 and tried < MOST_CHAINS:
            tried += 1
            chain[length, 0], chain[length, 1] = c, allowed
            length += 1
            allowed = follows[tops[c, heights[c]]]
            heights[c] -= 1
            t -= strides[c]
            c = 0
            for k in (0, OCTET_LANES, SIZES - OCTET_LANES):
                at = chain[0, 0] * SIZES + k
                end = load(draws, t * SIZES + k) + octet_of(stroke * length)
                store(out, at, larger(load(out, at), end))
        else:
            c += 1


@kernel
def guess_from_view(table: Table, draws: Floats, stroke: float) -> Floats:
    """The guess for each move from the view, if it is legal."""
    favour_size()
    heights, chain = np.empty(COLUMNS, np.int64), np.empty((LONGEST_CHAIN, 2), np.int64)
    guesses, values = np.empty(MOVES * SIZES, np.float32), np.empty(MOVES, np.float32)
    root = table.strides[COLUMNS] - 1
    find_heights(root, table.heights, heights)
    guess_moves(table, draws, stroke, root, heights, chain, guesses)
    for c in range(COLUMNS):
        values[table.order[c]] = guesses[c * SIZES + table.stock]
    values[DRAW_MOVE] = guesses[DRAW_MOVE * SIZES + table.stock]
    return values


@kernel
def run_traffic(
    table: Table, sizes: Band, draws: Floats, stroke: float, least: Floats
) -> tuple[Ints, Floats]:
    """Each tableau's visit, and at [visit, k, move] what arrives by that move with k in the stock.

    Traffic below least[k] is followed no further.
    """
    strides, limits, tops, nexts = table.strides, table.heights, table.tops, table.nexts
    chances = table.chances
    guesses = np.empty(MOVES * SIZES, np.float32)
    heights, chain = np.empty(COLUMNS, np.int64), np.empty((LONGEST_CHAIN, 2), np.int64)
    best, appeal_of = np.empty(RANK_COUNT + 1), np.empty(RANK_COUNT + 1)
    on, pull, sent = np.empty(RANK_COUNT + 1), np.empty(RANK_COUNT + 1), np.empty(MOVES)
    root = len(sizes) - 1
    visit_of = np.zeros(root + 1, np.int64)
    traffic = np.empty((MOST_VISITS, SIZES, MOVES), np.float32)
    visit_of[root] = used = 1
    traffic[1] = 0
    traffic[1, sizes[root, 1], COLUMNS] = 1
    for t in range(root, -1, -1):
        visit = visit_of[t]
        if not visit:
            continue
        find_heights(t, limits, heights)
        guess_moves(table, draws, stroke, t, heights, chain, guesses)
        for k in range(sizes[t, 1], sizes[t, 0] - 1, -1):
            arrived = np.float32(0)
            for move in range(MOVES):
                arrived += traffic[visit, k, move]
            if t == 0 or arrived < least[k]:
                continue

            draw = guesses[COLUMNS * SIZES + k]
            for rank in range(RANK_COUNT + 1):
                best[rank], appeal_of[rank], pull[rank] = draw, 0, 0
            for c in range(COLUMNS):
                rank, play = tops[c, heights[c]], guesses[c * SIZES + k]
                sent[c] = _appeal(play)
                best[rank] = max(best[rank], play)
                appeal_of[rank] += sent[c]

            # What arrives on each foundation rank.
            mean = 1e-30
            for rank in range(RANK_COUNT):
                on[rank] = max(best[nexts[rank, 0]], best[nexts[rank, 1]])
                mean += chances[rank] * on[rank]
            drawn = traffic[visit, k, COLUMNS] / 2
            for rank in range(RANK_COUNT):
                on[rank] = drawn * chances[rank] * (1 + on[rank] / mean)
            for c in range(COLUMNS):
                on[tops[c, heights[c] + 1]] += traffic[visit, k, c]

            # Each rank's traffic splits among its moves by their appeal.
            drawing, sent[COLUMNS] = _appeal(draw), 0
            for rank in range(RANK_COUNT):
                one, other = nexts[rank, 0], nexts[rank, 1]
                share = on[rank] / (drawing + appeal_of[one] + appeal_of[other] + 1e-300)
                sent[COLUMNS] += share * drawing
                pull[one] += share
                pull[other] += share
            for c in range(COLUMNS):
                sent[c] *= pull[tops[c, heights[c]]]
            if t == root and k == sizes[t, 1]:
                sent[COLUMNS] = 1
                for c in range(COLUMNS):
                    sent[c] = table.follows[table.foundation] >> tops[c, heights[c]] & 1

            if k:
                traffic[visit, k - 1, COLUMNS] = sent[COLUMNS]
            for c in range(COLUMNS):
                if sent[c] > NEGLIGIBLE:
                    below = t - strides[c]
                    if not visit_of[below] and sent[c] >= least[k] / 2 and used + 1 < len(traffic):
                        used += 1
                        visit_of[below] = used
                        traffic[used] = 0
                    traffic[visit_of[below], k, c] = sent[c]
    return visit_of, traffic[: used + 1]


@kernel
def _appeal(guess: float) -> float:
    """Roughly the guess's odds ratio, to the eighth power."""
    ratio = guess / (1.1 - guess)
    square = ratio * ratio
    return (square * square) * (square * square)
