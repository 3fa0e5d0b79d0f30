"""Positions too large for the caddie to work out, with their exact odds.

    python -m benchmarks.solved_positions SET COUNT

prints a set anew, as kept in solved/SET.jsonl. Each position comes from a deal of its own, under
each rule set in turn, and offers a choice of moves. An opening takes up to 20 s and 5 GB.
"""

import argparse
import json
import random
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.caddie_steps import Steps
from benchmarks.simple_players import longest_chain
from golf_solitaire import Position, View, advise, deal
from golf_solitaire.kernels.caddie.advice import EXACT_PARTS, EXACT_STATES, rounded


class Solved(NamedTuple):
    view: View
    odds: dict[str, float]


def caddie(position: Position) -> str:
    return advise(View.of(position)).ranking[0]


# Each set's player and first deal. Only "fitting" is ever fitted to.
SETS: dict[str, tuple[Callable[[Position], str], int]] = {
    "fitting": (longest_chain, 2_000_001),
    "held_out": (caddie, 3_000_000),
}


def load(name: str) -> list[Solved]:
    lines = (Path(__file__).parent / "solved" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [
        Solved(View.of(deal(row["deal"]).play(row["moves"])), row["odds"])
        for row in map(json.loads, lines)
    ]


def solve_set(name: str) -> Iterator[dict[str, object]]:
    player, first_deal = SETS[name]
    for number in count(first_deal):
        code = f"{'WCS'[number % 3]}{number}"
        if lines := list(_large_choices(deal(code), player)):
            moves = random.Random(number).choice(lines)
            steps = Steps(View.of(deal(code).play(moves)))
            values = steps.odds(steps.winnable)
            odds = {move: rounded(value, EXACT_PARTS) for move, value in values.items()}
            yield {"deal": code, "moves": moves, "odds": odds}


def _large_choices(position: Position, player: Callable[[Position], str]) -> Iterator[str]:
    """The lines of the player's game that end in a choice beyond the caddie's exact range."""
    moves = ""
    while not position.finished:
        steps = Steps(View.of(position))
        if steps.count(steps.winnable) <= EXACT_STATES:
            return
        if len(position.legal_moves) > 1:
            yield moves
        moves += player(position)
        position = position.play(moves[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve large positions exactly.")
    parser.add_argument("set", choices=SETS)
    parser.add_argument("count", type=int)
    options = parser.parse_args()
    for row in islice(solve_set(options.set), options.count):
        print(json.dumps(row), flush=True)


if __name__ == "__main__":
    main()
