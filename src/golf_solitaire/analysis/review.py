"""The review: how much of a game's result was choice, and how much was luck."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cache
from itertools import accumulate, repeat

from golf_solitaire.analysis.caddie import advice_in_numbers, unpack_advice
from golf_solitaire.analysis.lessons import Adviser, Lesson, lesson_on
from golf_solitaire.analysis.packing import EVERY_MOVE, pack_position
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import (
    ACCURACY,
    COST,
    COSTLIEST,
    FINAL_ODDS,
    GRADE,
    LOST_AT,
    LUCK,
    MISTAKE,
    NONE,
    ODDS_BEFORE,
    ROW_SIZE,
    ROWS,
    STROKES_LOST,
    VERDICT,
    Grade,
    Verdict,
)
from golf_solitaire.game.errors import WrongTypeError
from golf_solitaire.game.position import Position, check_position, read_moves
from golf_solitaire.game.view import View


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
    grade: str
    """"forced", "trivial", "great", "best", "good", "strokes", "last_chance" or, for a mistake,
    "slip", "error" or "blunder"."""
    strokes: float
    """What the choice added to the expected score, once the result was settled."""
    lesson: Lesson | None = field(hash=False)  # A lesson holds a dict, which has no hash.
    """For a mistake."""


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[ReviewedMove, ...]
    final_odds: float
    """1 for a win, 0 for a loss, and the present odds in an unfinished game."""
    verdict: str
    """How the game was played: "mistakes" or, with none, "unfinished", "clean_win", "no_chance",
    "bad_luck" or "small_losses"."""
    costliest: tuple[int, ...]
    """The places in `moves` of up to three mistakes, the worst first."""
    accuracy: int | None
    """From 0 to 100, or None if there was no real choice."""
    lost_at: int | None
    """The place in `moves` of the move that took the chance under 1% for good."""

    def as_json(self) -> dict[str, object]:
        return {
            "moves": [asdict(move) for move in self.moves],
            "final_odds": self.final_odds,
            "verdict": self.verdict,
            "costliest": list(self.costliest),
            "accuracy": self.accuracy,
            "lost_at": self.lost_at,
        }


def review(
    start: Position, moves: str, progress: Callable[[int, int], object] | None = None
) -> Review:
    """Judge each move of a game by what the player could know at the time.

    `moves` are written as for `Position.play`. `progress(done, total)` is called before the first
    position and after each one. It may raise to abandon the work.
    """
    check_position(start, "start")
    if progress is not None and not callable(progress):
        raise WrongTypeError.of("progress", "a function of (done, total)", progress)
    moves = read_moves(start, moves).moves
    positions = list(accumulate(moves, Position.play, initial=start))
    report, adviser = progress or (lambda *_: None), cache(advice_in_numbers)
    game: list[float] = []
    report(0, len(positions))
    for i, view in enumerate(map(View.of, positions)):
        move = EVERY_MOVE.index(moves[i]) if i < len(moves) else NONE
        game += [*pack_position(view), *adviser(view), move]
        report(i + 1, len(positions))

    answer = call("review", game)
    rows = (answer[ROWS + i * ROW_SIZE :] for i in range(len(moves)))
    accuracy, lost_at = (None if answer[i] == NONE else int(answer[i]) for i in (ACCURACY, LOST_AT))
    return Review(
        moves=tuple(map(_reviewed, positions, moves, rows, repeat(adviser))),
        final_odds=answer[FINAL_ODDS],
        verdict=Verdict(int(answer[VERDICT])).name.lower(),
        costliest=tuple(int(i) for i in answer[COSTLIEST:ROWS] if i != NONE),
        accuracy=accuracy,
        lost_at=lost_at,
    )


def _reviewed(position: Position, move: str, row: list[float], adviser: Adviser) -> ReviewedMove:
    advice = unpack_advice(adviser(View.of(position)))
    return ReviewedMove(
        move=move,
        best=advice.ranking[0],
        odds=row[ODDS_BEFORE],
        cost=row[COST],
        luck=row[LUCK],
        exact=advice.exact,
        mistake=bool(row[MISTAKE]),
        grade=Grade(int(row[GRADE])).name.lower(),
        strokes=row[STROKES_LOST],
        lesson=lesson_on(position, move, adviser) if row[MISTAKE] else None,
    )
