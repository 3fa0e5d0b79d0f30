"""Simulated players of every standard, for the benchmarks of the coach."""

import random
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from typing import TypeAlias, TypeVar

from benchmarks.simple_players import unlevelled_chain
from golf_solitaire import View, advise
from golf_solitaire.analysis.players import leftmost
from golf_solitaire.analysis.simulation import play_deal
from golf_solitaire.game.deals import Deal
from golf_solitaire.game.position import DRAW

T = TypeVar("T")
Player: TypeAlias = Callable[[View, random.Random], str]

remembered_advice = lru_cache(maxsize=1000)(advise)


def following(share: float, early_draws: float = 0) -> Player:
    """Follows the caddie for this share of the moves, and takes the longest chain for the rest."""

    def move(view: View, chance: random.Random) -> str:
        if view.unseen and chance.random() < early_draws:
            return DRAW
        if chance.random() < share and len(view.legal_moves) > 1:
            return remembered_advice(view).ranking[0]
        return unlevelled_chain(view)[0]

    return move


PLAYERS: dict[str, Player] = {
    "leftmost": lambda view, _: leftmost(view),
    "longest chain": following(0),
    "half-caddie": following(0.5),
    "85% caddie": following(0.85),
    "caddie": following(1),
    "early drawer": following(0.7, early_draws=0.15),
}


def game_by(player: str, code: str) -> str:
    """The same moves each time."""
    chance = random.Random(f"{player} {code}")
    _, moves = play_deal(lambda view: PLAYERS[player](view, chance), Deal.parse(code))
    return moves


def on_all_cores(work: Callable[[str], T], codes: Iterable[str]) -> Iterator[T]:
    with ProcessPoolExecutor() as pool:
        yield from pool.map(work, codes)


def codes_of(letter: str, first: int, count: int) -> list[str]:
    return [f"{letter}{number}" for number in range(first, first + count)]
