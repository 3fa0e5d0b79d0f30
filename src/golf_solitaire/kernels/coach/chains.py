"""Chains on the caddie's table, and how two of them differ.

Columns and heights are in the table's order, which caddie/encoding.py explains.
"""

import numpy as np

from golf_solitaire.engine.messages import CHAIN_SIZE, DRAW_MOVE, NONE, Kind, Numbers
from golf_solitaire.game.position import COLUMNS
from golf_solitaire.kernels.caddie.encoding import NO_RANK, Table
from golf_solitaire.kernels.compiler import kernel
from golf_solitaire.kernels.vectors import Ints, int64


@kernel
def column_of(table: Table, move: int) -> int:
    for c in range(COLUMNS):
        if table.order[c] == move:
            return c
    return NONE


@kernel
def rank_played(table: Table, move: int) -> int:
    """NO_RANK for a draw."""
    c = column_of(table, move)
    return NO_RANK if c == NONE else int64(table.tops[c, table.heights[c]])


@kernel
def kind_of(played: int, better: int) -> int:
    """The kind of a mistake, from the rank that each of the two moves plays."""
    if better == NO_RANK:
        return Kind.PLAYED_ON.value
    if played == NO_RANK:
        return Kind.DREW_EARLY.value
    return Kind.WRONG_COLUMN.value if played == better else Kind.WRONG_DIRECTION.value


@kernel
def heights_after(table: Table, moves: Numbers) -> Ints:
    """The moves may end in a draw, and be padded."""
    heights = np.empty(COLUMNS, np.int64)
    for c in range(COLUMNS):
        heights[c] = table.heights[c]
    for move in moves:
        if NONE < move < DRAW_MOVE:
            heights[column_of(table, int64(move))] -= 1
    return heights


@kernel
def cards_in(heights: Ints) -> int:
    cards = 0
    for height in heights:
        cards += height
    return cards


@kernel
def longest_chain(table: Table, heights: Ints, rank: int) -> Ints:
    """The columns to play for a longest chain on `rank`. It searches depth first, and enters each
    tableau once for each rank on the foundation. `heights` ends as it began."""
    entered, t = np.zeros(table.strides[COLUMNS], np.int16), 0
    for c in range(COLUMNS):
        t += heights[c] * table.strides[c]
    path, ranks = np.empty(CHAIN_SIZE, np.int64), np.empty(CHAIN_SIZE, np.int64)
    longest, length = np.empty(CHAIN_SIZE, np.int64), 0
    depth, path[0], ranks[0] = 0, NONE, rank
    while depth or path[0] < COLUMNS - 1:
        path[depth] += 1
        c = path[depth]
        if c == COLUMNS:
            depth -= 1
            heights[path[depth]] += 1
            t += table.strides[path[depth]]
            continue
        top = table.tops[c, heights[c]]
        if table.follows[ranks[depth]] >> top & 1 and not entered[t - table.strides[c]] >> top & 1:
            t -= table.strides[c]
            entered[t] |= 1 << top
            heights[c] -= 1
            depth += 1
            path[depth], ranks[depth] = NONE, top
            if depth > length:
                length = depth
                for i in range(length):
                    longest[i] = path[i]
    return longest[:length]


@kernel
def starts_longest_chain(table: Table, move: int) -> bool:
    """A draw does so only where no card can be played."""
    heights, c = heights_after(table, np.empty(0)), column_of(table, move)
    longest = len(longest_chain(table, heights, table.foundation))
    if c == NONE:
        return longest == 0
    heights[c] -= 1
    return 1 + len(longest_chain(table, heights, rank_played(table, move))) == longest
