"""Simulated players of every standard, for the benchmarks of the coach."""

import random
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from typing import TypeAlias, TypeVar

from benchmarks.simple_players import leftmost_card, longest_chain
from golf_solitaire import Position, View, advise, deal
from golf_solitaire.game.position import DRAW

T = TypeVar("T")
Player: TypeAlias = Callable[[Position, random.Random], str]

remembered_advice = lru_cache(maxsize=1000)(advise)


def following(share: float, early_draws: float = 0) -> Player:
    """Follows the caddie for this share of the moves, and takes the longest chain for the rest."""

    def move(position: Position, chance: random.Random) -> str:
        if position.stock and chance.random() < early_draws:
            return DRAW
        if chance.random() < share and len(position.legal_moves) > 1:
            return remembered_advice(View.of(position)).ranking[0]
        return longest_chain(position)

    return move


PLAYERS: dict[str, Player] = {
    "leftmost": lambda position, _: leftmost_card(position),
    "longest chain": following(0),
    "half-caddie": following(0.5),
    "85% caddie": following(0.85),
    "caddie": following(1),
    "early drawer": following(0.7, early_draws=0.15),
}


def game_by(player: str, code: str) -> str:
    """The same moves each time."""
    position, moves, chance = deal(code), "", random.Random(f"{player} {code}")
    while not position.finished:
        moves += PLAYERS[player](position, chance)
        position = position.play(moves[-1])
    return moves


def on_all_cores(work: Callable[[str], T], codes: Iterable[str]) -> Iterator[T]:
    advise(View.of(deal("W1")))  # Compiles once, and not in each process.
    with ProcessPoolExecutor() as pool:
        yield from pool.map(work, codes)


def codes_of(letter: str, first: int, count: int) -> list[str]:
    return [f"{letter}{number}" for number in range(first, first + count)]
