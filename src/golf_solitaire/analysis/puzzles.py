"""Puzzles: exact positions in which the longest chain costs much of the chance to clear."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from golf_solitaire.analysis.packing import pack_position, unpack_moves
from golf_solitaire.analysis.solver import solve
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import (
    BEST_ODDS,
    CHAIN_SIZE,
    CHAINS,
    LEVEL,
    NONE,
    TEMPTING_ODDS,
    Level,
)
from golf_solitaire.game.deal_numbers import numbers_for
from golf_solitaire.game.deals import Deal
from golf_solitaire.game.position import DRAW
from golf_solitaire.game.rules import Rules
from golf_solitaire.game.view import View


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
    """An endless supply, at most one from a deal. It looks along the solver's winning lines, which
    pass positions with a fair chance under any rules."""
    for number in numbers_for(f"puzzles {seed}"):
        deal = Deal(rules, number)
        solution = solve(deal.position())
        line = solution.moves if solution.winnable else ""
        after_draws = (line[: i + 1] for i, move in enumerate(line) if move == DRAW)
        found = (_puzzle_at(deal, moves, level) for moves in after_draws)
        if puzzle := next(filter(None, found), None):
            yield puzzle


def _puzzle_at(deal: Deal, moves: str, level: Level | None) -> Puzzle | None:
    view = View.of(deal.position().play(moves))
    answer = call("puzzle", [*pack_position(view), True, NONE if level is None else level, NONE])
    if not answer:
        return None
    starts = range(CHAINS, len(answer), CHAIN_SIZE)
    tempting, *answers = (unpack_moves(answer[i : i + CHAIN_SIZE]) for i in starts)
    return Puzzle(
        deal=deal.code,
        moves=moves,
        answers=answers,
        odds=answer[BEST_ODDS],
        tempting=tempting,
        tempting_odds=answer[TEMPTING_ODDS],
        level=Level(int(answer[LEVEL])).name.lower(),
    )
