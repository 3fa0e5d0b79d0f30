"""The review: how much of a game's result was choice, and how much was luck."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from itertools import accumulate

from golf_solitaire.analysis.caddie import Advice, advice_in_numbers, unpack_advice
from golf_solitaire.analysis.packing import EVERY_MOVE, call
from golf_solitaire.game.deals import deal
from golf_solitaire.game.position import STOCK_SIZE, Position, parse_moves
from golf_solitaire.game.view import View
from golf_solitaire.kernels.messages import (
    COST,
    COSTLIEST,
    FINAL_ODDS,
    LUCK,
    MISTAKE,
    NONE,
    ODDS_BEFORE,
    ROW_SIZE,
    ROWS,
    VERDICT,
    Verdict,
)


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """One move. The next move's odds are this one's `odds - cost + luck`."""

    move: str
    best: str
    """The caddie's choice."""
    odds: float
    """The chance to clear the columns before the move, with best play."""
    cost: float
    """What the choice gave up. Never negative."""
    luck: float
    """What the card turned up changed. 0 on a play."""
    exact: bool
    mistake: bool
    """Whether the cost is beyond the estimate's error, and worth naming."""


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[ReviewedMove, ...]
    final_odds: float
    """1 for a win, 0 for a loss, and the present odds in an unfinished game."""
    # These two follow from the game, so a Review made without them still equals one that has them.
    verdict: str = field(default="", compare=False)
    """How the game was played: "mistakes" or, with none, "unfinished", "clean_win", "no_chance",
    "bad_luck" or "small_losses"."""
    costliest: tuple[int, ...] = field(default=(), compare=False)
    """The places in `moves` of up to three mistakes, the worst first."""

    def as_json(self) -> dict[str, object]:
        return {
            "moves": [asdict(move) for move in self.moves],
            "final_odds": self.final_odds,
            "verdict": self.verdict,
            "costliest": list(self.costliest),
        }


def review(
    start: Position, moves: str, progress: Callable[[int, int], object] | None = None
) -> Review:
    """Judge each move of a game by what the player could know at the time.

    `progress(done, total)` is called before the first position and after each one. It may raise
    to abandon the work.
    """
    moves = parse_moves(moves)
    end = start.play(moves)
    advice: list[list[float]] = []
    total = len(moves) + 1
    if progress:
        progress(0, total)
    for position in accumulate(moves, Position.play, initial=start):
        advice.append(advice_in_numbers(View.of(position)))
        if progress:
            progress(len(advice), total)

    from golf_solitaire.kernels.caddie.review import review as judge

    game = [end.won, *advice[0]]
    for move, given in zip(moves, advice[1:], strict=True):
        game += [EVERY_MOVE.index(move), *given]
    answer = call(judge, game)
    reviewed = (
        _reviewed(move, unpack_advice(advice[i]), answer[ROWS + i * ROW_SIZE :])
        for i, move in enumerate(moves)
    )
    return Review(
        moves=tuple(reviewed),
        final_odds=answer[FINAL_ODDS],
        verdict=Verdict(int(answer[VERDICT])).name.lower(),
        costliest=tuple(int(i) for i in answer[COSTLIEST:ROWS] if i != NONE),
    )


def _reviewed(move: str, advice: Advice, row: list[float]) -> ReviewedMove:
    odds, cost, luck = row[ODDS_BEFORE], row[COST], row[LUCK]
    return ReviewedMove(move, advice.ranking[0], odds, cost, luck, advice.exact, bool(row[MISTAKE]))


def warm_up() -> None:
    """Load or compile the kernels now."""
    review(deal("W1").play("d" * STOCK_SIZE), "")
