"""Puzzles: exact positions in which a tempting chain costs much of the chance to clear."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from golf_solitaire.analysis.packing import pack_position, unpack_moves
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import (
    BEST_ODDS,
    CHAIN_SIZE,
    CHAINS,
    LEAD_UP,
    LEVEL,
    NONE,
    TEMPTING_ODDS,
    Level,
)
from golf_solitaire.game.deal_numbers import numbers_for
from golf_solitaire.game.deals import Deal
from golf_solitaire.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Puzzle:
    deal: str
    moves: str
    """Those that lead from the opening to the puzzle."""
    answers: list[str]
    """Every chain that keeps the best odds."""
    odds: float
    tempting: str
    tempting_odds: float
    level: str

    def as_json(self) -> dict[str, object]:
        return asdict(self)


def mine(rules: Rules, seed: str, level: Level | None = None) -> Iterator[Puzzle]:
    """An endless supply, at most one from a deal. The number of the first deal that is searched
    for a puzzle decides its sort."""
    lot = None
    for number in numbers_for(f"puzzles {seed}"):
        deal, lot = Deal(rules, number), lot or number
        wanted = [lot, NONE if level is None else level]
        if answer := call("puzzle", [*pack_position(deal.position()), *wanted]):
            yield _puzzle_in(deal, answer)
            lot = None


def _puzzle_in(deal: Deal, answer: list[float]) -> Puzzle:
    starts = range(CHAINS, len(answer), CHAIN_SIZE)
    tempting, *answers = (unpack_moves(answer[i : i + CHAIN_SIZE]) for i in starts)
    return Puzzle(
        deal=deal.code,
        moves=unpack_moves(answer[LEAD_UP:CHAINS]),
        answers=answers,
        odds=answer[BEST_ODDS],
        tempting=tempting,
        tempting_odds=answer[TEMPTING_ODDS],
        level=Level(int(answer[LEVEL])).name.lower(),
    )
