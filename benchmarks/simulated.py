"""Simulated players of every standard, for the benchmarks of the coach."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from typing import TypeAlias, TypeVar

from golf_solitaire import View, advise
from golf_solitaire.analysis import turns
from golf_solitaire.analysis.players import caddie, leftmost, longest
from golf_solitaire.analysis.simulation import play_deal
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import NONE, TURN_CHAIN
from golf_solitaire.game.deals import Deal
from golf_solitaire.game.position import DRAW

T = TypeVar("T")
Player: TypeAlias = Callable[[View, random.Random], str]

remembered_advice = lru_cache(maxsize=1000)(advise)


def remember_forecasts() -> None:
    """From now on, make each view's forecast once, for the players and the review alike.

    It is always one for the whole turn, which gives the same advice as one for the first move."""

    @lru_cache(maxsize=2000)
    def forecast(question: tuple[float, ...]) -> list[float]:
        return call("forecast", question)

    def remembering(name: str, question: Sequence[float]) -> list[float]:
        assert name == "forecast"
        second_look = question[TURN_CHAIN] != NONE
        return forecast(tuple(question) if second_look else (*question[:-1], True))

    vars(turns)["call"] = remembering


def following(share: float, early_draws: float = 0) -> Player:
    """Follows the caddie for this share of the moves, and takes the longest chain for the rest."""

    def move(view: View, chance: random.Random) -> str:
        if view.unseen and chance.random() < early_draws:
            return DRAW
        if chance.random() < share and len(view.legal_moves) > 1:
            return remembered_advice(view).ranking[0]
        return longest(view)[0]

    return move


PLAYERS: dict[str, Player] = {
    "leftmost": lambda view, _: leftmost(view),
    "longest chain": following(0),
    "half-caddie": following(0.5),
    "85% caddie": following(0.85),
    "caddie": lambda view, _: caddie(view),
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
