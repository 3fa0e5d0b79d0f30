"""Turns the game's values into the numbers that kernels take, and moves back again."""

from collections.abc import Iterable
from functools import cache

from golf_solitaire.engine.messages import CHAIN_SIZE, NONE, RANK_COUNT
from golf_solitaire.game.cards import rank_of
from golf_solitaire.game.position import COLUMN_HEIGHT, DRAW, PLAYS, STOCK_SIZE, Position
from golf_solitaire.game.rules import Rules
from golf_solitaire.game.view import View

EVERY_MOVE = PLAYS + DRAW
"""In the order of their numbers."""


@cache
def pack_rules(rules: Rules) -> tuple[int, ...]:
    ranks = range(RANK_COUNT)
    return tuple(sum(rules.allows(under, over) << over for over in ranks) for under in ranks)


def pack_position(position: Position | View) -> list[int]:
    stock = position.unseen if isinstance(position, View) else position.stock
    return [
        *pack_rules(position.rules),
        *(n for column in position.columns for n in padded(map(rank_of, column), COLUMN_HEIGHT)),
        rank_of(position.foundation),
        *padded(map(rank_of, stock), STOCK_SIZE),
    ]


def pack_chain(chain: str) -> list[int]:
    return padded(map(EVERY_MOVE.index, chain), CHAIN_SIZE)


def padded(numbers: Iterable[int], size: int) -> list[int]:
    return [*numbers, *[NONE] * size][:size]


def unpack_moves(numbers: Iterable[float]) -> str:
    return "".join(EVERY_MOVE[int(number)] for number in numbers if number != NONE)
