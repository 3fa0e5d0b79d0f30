"""The solver's one step: from a set of tableaus to all that one more chain of plays can reach.

Let `arrived[c]` be the tableaus in which the chain has just taken a card from column c. Then

    arrived[c] = take_from_c(start & may_open[c]  |  the union over b of arrived[b] & link[b, c])

where the masks say whether column c's exposed card may open the chain, or follow the card last
taken from b. A play from an outer column moves a block to a later slot, so one pass over the slots
in use settles those. A play from an inner column shifts bits in the block, and is repeated until
no chain goes on. The same step runs backward, on mirrors, with reversed columns and rules.
"""

# Numba inlines each closure where it is called, so none outlives its turn of a loop.
# ruff: noqa: B023

import numpy as np

from golf_solitaire.game.position import COLUMNS
from golf_solitaire.kernels.compiler import kernel
from golf_solitaire.kernels.messages import FOLLOWS, RANK_COUNT, Numbers
from golf_solitaire.kernels.solver.tableau_sets import (
    DEPTHS,
    FIRST_BLOCK,
    GROUP,
    GROUPS,
    HAS_TAKEN,
    INNER,
    OUTER,
    SLOT_FACTS,
    take_from_a,
    take_from_b,
    take_from_c,
)
from golf_solitaire.kernels.vectors import (
    BLOCK_LANES,
    Block,
    Ints,
    any_bit,
    block_of,
    count_bits,
    int64,
    item,
    load_block,
    lowest_bit,
    store_block,
)

# Two more ranks: one that connects with every card, and one for where there is no card.
ANY_RANK = RANK_COUNT
NO_CARD = RANK_COUNT + 1

# A board is all that the step needs to know, in one array so that it takes one register. First
# comes a row for each rank r, of 24 blocks:
_ROW = 24
_PLAYS_ON = 0  # three blocks: where inner column c's exposed card may go on r
_TAKES = 3  # three blocks: where r may go on the card last taken from inner column c
_ALLOWS = 6  # a block for each rank: all ones if it may go on r
# Then nine blocks of links between inner columns, and the ranks of each column in playing order.
_LINKS = (NO_CARD + 1) * _ROW
_COLUMNS = (_LINKS + INNER * INNER) * BLOCK_LANES
_COLUMN = 8  # items: NO_CARD at each end
_BOARD_SIZE = _COLUMNS + COLUMNS * _COLUMN

# Scratch space holds a word a group for the slots still to visit, then what has arrived in each
# slot from each outer column. Only two levels are in use at a time, so the slots can share a ring.
# It starts as zeros.
_RING = 8 * GROUP
SCRATCH_SIZE = (FIRST_BLOCK + _RING * OUTER) * BLOCK_LANES


@kernel
def new_board(position: Numbers, backward: bool) -> Ints:
    """A board with a position's rules and no cards yet: see `lay_out`."""
    board = np.zeros(_BOARD_SIZE, np.int64)
    for at in range(_COLUMNS, _BOARD_SIZE):
        board[at] = NO_CARD
    for under in range(NO_CARD):
        for over in range(NO_CARD):
            if ANY_RANK in (under, over) or int64(position[FOLLOWS + under]) >> over & 1:
                row, rank = (over, under) if backward else (under, over)
                store_block(board, row * _ROW + _ALLOWS + rank, block_of(-1))
    return board


@kernel
def may_go_on(board: Ints, under: int, over: int) -> bool:
    return bool(item(board, (under * _ROW + _ALLOWS + over) * BLOCK_LANES))


@kernel
def lay_out(board: Ints, ranks: Ints) -> None:
    """Put cards on a board. `ranks[c, n]` is exposed in column c when n have been taken."""
    for c in range(COLUMNS):
        for n in range(DEPTHS - 1):
            board[_COLUMNS + c * _COLUMN + n + 1] = ranks[c, n]
    for c in range(INNER):
        for rank in range(NO_CARD + 1):
            plays_on = takes = block_of(0)
            for n in range(DEPTHS):
                there = load_block(HAS_TAKEN, c * DEPTHS + n)
                last = item(board, _COLUMNS + c * _COLUMN + n)
                exposed = item(board, _COLUMNS + c * _COLUMN + n + 1)
                plays_on |= there & load_block(board, rank * _ROW + _ALLOWS + exposed)
                takes |= there & load_block(board, last * _ROW + _ALLOWS + rank)
            store_block(board, rank * _ROW + _PLAYS_ON + c, plays_on)
            store_block(board, rank * _ROW + _TAKES + c, takes)
        for b in range(INNER):
            link = block_of(0)
            for n in range(DEPTHS):
                last = item(board, _COLUMNS + b * _COLUMN + n)
                link |= load_block(HAS_TAKEN, b * DEPTHS + n) & load_block(
                    board, last * _ROW + _PLAYS_ON + c
                )
            store_block(board, _LINKS + b * INNER + c, link)


@kernel
def play_chains(
    source: Ints, target: Ints, before: int, after: int, board: Ints, scratch: Ints
) -> int:
    """Make `target` the tableaus of `source`, and all that a chain leads to from them. The chain
    must go on rank `before`, and rank `after` must go on the chain. Returns the target's blocks."""

    def plays_on(rank: int, c: int) -> Block:
        return load_block(board, rank * _ROW + _PLAYS_ON + c)

    def takes(c: int, rank: int) -> Block:
        return load_block(board, rank * _ROW + _TAKES + c)

    def allows(under: int, over: int) -> Block:
        return load_block(board, under * _ROW + _ALLOWS + over)

    def rank_in(slot: int, j: int, ahead: int) -> int:
        """The card last taken from outer column j, or the exposed one if `ahead` is 1."""
        taken = item(SLOT_FACTS, 2 * slot) >> 8 * j & 0xFF
        return int64(item(board, _COLUMNS + (INNER + j) * _COLUMN + ahead + taken))

    def arrivals(slot: int) -> int:
        return FIRST_BLOCK + (slot & _RING - 1) * OUTER

    def linked(a: Block, b: Block, c: Block, to: int) -> Block:
        return (
            a & load_block(board, _LINKS + to)
            | b & load_block(board, _LINKS + INNER + to)
            | c & load_block(board, _LINKS + 2 * INNER + to)
        )

    blocks = 0
    for group in range(GROUPS):
        starts = source[group]
        slots = starts | scratch[group]
        scratch[group] = in_use = 0
        while slots:
            i = lowest_bit(slots)
            slots &= slots - 1
            slot = group * GROUP + i

            # What is here already: the chains' starts, and arrivals from the outer columns.
            start = load_block(source, FIRST_BLOCK + slot) & block_of(-(starts >> i & 1))
            at = arrivals(slot)
            w, w_rank = load_block(scratch, at), rank_in(slot, 0, 0)
            x, x_rank = load_block(scratch, at + 1), rank_in(slot, 1, 0)
            y, y_rank = load_block(scratch, at + 2), rank_in(slot, 2, 0)
            z, z_rank = load_block(scratch, at + 3), rank_in(slot, 3, 0)

            def ready_for_inner(c: int) -> Block:
                return (
                    start & plays_on(before, c)
                    | (w & plays_on(w_rank, c) | x & plays_on(x_rank, c))
                    | (y & plays_on(y_rank, c) | z & plays_on(z_rank, c))
                )

            a, b, c = ready_for_inner(0), ready_for_inner(1), ready_for_inner(2)
            all_a = all_b = all_c = block_of(0)
            while True:
                # An idle round costs less than a mispredicted branch.
                for _ in range(2):
                    a, b, c = take_from_a(a), take_from_b(b), take_from_c(c)
                    all_a, all_b, all_c = all_a | a, all_b | b, all_c | c
                    a, b, c = linked(a, b, c, 0), linked(a, b, c, 1), linked(a, b, c, 2)
                # Once would do. But with no store in this loop, LLVM copies the links to the stack.
                for j in range(OUTER):
                    store_block(scratch, at + j, block_of(0))
                if not any_bit(a | b | c):
                    break

            def ready_for(rank: int) -> Block:
                return (
                    (w & allows(w_rank, rank) | x & allows(x_rank, rank))
                    | (y & allows(y_rank, rank) | z & allows(z_rank, rank))
                    | (all_a & takes(0, rank) | all_b & takes(1, rank) | all_c & takes(2, rank))
                )

            for j in range(OUTER):
                exposed = rank_in(slot, j, 1)
                leaving = start & allows(before, exposed) | ready_for(exposed)
                to = item(SLOT_FACTS, 2 * slot + 1) >> 16 * j & 0xFFFF
                store_block(scratch, arrivals(to) + j, leaving)
                scratch[to // GROUP] |= int64(any_bit(leaving)) << to % GROUP
            reached = start | ready_for(after)
            store_block(target, FIRST_BLOCK + slot, reached)
            in_use |= int64(any_bit(reached)) << i
        target[group] = in_use
        blocks += count_bits(in_use)
    return blocks
