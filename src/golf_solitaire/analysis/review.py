"""The review: how much of a game's result was choice, and how much was luck."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from itertools import accumulate

from golf_solitaire.analysis.lessons import Lesson, chain_in, lesson_in
from golf_solitaire.analysis.packing import EVERY_MOVE
from golf_solitaire.analysis.turns import forecast_of, pack_turn, revised
from golf_solitaire.analysis.words import whole_percent, words
from golf_solitaire.engine import messages
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import NONE, Grade, Story, Verdict
from golf_solitaire.game.errors import WrongTypeError
from golf_solitaire.game.position import DRAW, Position, check_position, read_moves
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
class ReviewedTurn:
    """A chain, and the draw that ends it."""

    start: int
    """Its place in `moves`."""
    played: str
    """Exactly what was played. The last turn may have no draw."""
    better: str | None
    """The caddie's chain, or None if the turn gave up nothing."""
    odds: float
    """The chance to clear the columns at its start, with best play."""
    cost: float
    """The sum of its moves' costs."""
    strokes: float
    """What it added to the expected score, once the result was settled."""
    grade: str
    """As for a move, but never "trivial" or "great"."""
    lesson: Lesson | None = field(hash=False)
    """For a fault: a mistake, or a turn that gave up strokes or a last chance."""


@dataclass(frozen=True, slots=True)
class Praise:
    """The player's best decision."""

    turn: int
    """Its place in `turns`."""
    lesson: Lesson = field(hash=False)
    """`better` is the player's chain, and `played` a tempting one that they turned down."""
    strokes: float
    """What that one would have added to the expected score, if that was its only fault; or 0."""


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
    turns: tuple[ReviewedTurn, ...]
    key_turns: tuple[int, ...]
    """The places in `turns` of up to three that are worth a lesson, the worst first."""
    praise: Praise | None
    headline: str
    """One sentence on why the game ended as it did."""

    def as_json(self) -> dict[str, object]:
        with_lists: dict[str, object] = json.loads(json.dumps(asdict(self)))
        return with_lists


def review(
    start: Position, moves: str, progress: Callable[[int, int], object] | None = None
) -> Review:
    """Judge each turn of a game, and each move, by what the player could know at the time.

    `moves` are written as for `Position.play`. `progress(done, total)` is called before the first
    position and after each one. It may raise to abandon the work.
    """
    check_position(start, "start")
    if progress is not None and not callable(progress):
        raise WrongTypeError.of("progress", "a function of (done, total)", progress)
    moves = read_moves(start, moves).moves
    chains = moves.replace(DRAW, f"{DRAW} ").split(" ")
    views = [
        View.of(position) for position in accumulate(chains[:-1], Position.play, initial=start)
    ]
    report, forecasts, game = progress or (lambda *_: None), [], []
    starts = [0, *accumulate(map(len, chains))]
    report(0, len(moves) + 1)
    for view, chain, first in zip(views, chains, starts, strict=False):
        forecasts.append(revised(forecast_of(view), chain))
        game += pack_turn(forecasts[-1], chain)
        for done in range(first, first + len(chain.removesuffix(DRAW)) + 1):
            report(done + 1, len(moves) + 1)

    answer = call("review", game)
    reviewed_moves, turns = [], []
    for i, chain in enumerate(filter(None, chains)):
        rows = (answer[messages.ROWS + n * messages.ROW_SIZE :] for n in range(*starts[i : i + 2]))
        for n, row in enumerate(rows):
            reviewed_moves.append(_move(row, chain[: n + 1], views[i], forecasts[i]))
        judgement = answer[messages.JUDGEMENTS + i * messages.JUDGEMENT_SIZE :]
        turns.append(_turn(judgement, starts[i], chain, views[i]))
    return _summed_up(answer, reviewed_moves, turns, views)


def _move(row: list[float], chain: str, view: View, forecast: list[float]) -> ReviewedMove:
    """The last of a chain."""
    lesson = None
    if mistake := bool(row[messages.MISTAKE]):
        lesson = lesson_in(call("judge", pack_turn(forecast, chain, len(chain) - 1)), view)
    return ReviewedMove(
        move=chain[-1],
        best=EVERY_MOVE[int(row[messages.BEST_MOVE])],
        odds=row[messages.ODDS_BEFORE],
        cost=row[messages.COST],
        luck=row[messages.LUCK],
        exact=bool(row[messages.MOVE_EXACT]),
        mistake=mistake,
        grade=Grade(int(row[messages.MOVE_GRADE])).name.lower(),
        strokes=row[messages.MOVE_STROKES],
        lesson=lesson,
    )


def _turn(judgement: list[float], start: int, chain: str, view: View) -> ReviewedTurn:
    grade = Grade(int(judgement[messages.GRADE]))
    return ReviewedTurn(
        start=start,
        played=chain,
        better=chain_in(judgement, messages.BETTER) if grade > Grade.BEST else None,
        odds=judgement[messages.BETTER_ODDS],
        cost=round(judgement[messages.BETTER_ODDS] - judgement[messages.PLAYED_ODDS], 6),
        strokes=judgement[messages.STROKES_LOST],
        grade=grade.name.lower(),
        lesson=lesson_in(judgement, view) if judgement[messages.IS_FAULT] else None,
    )


def _summed_up(
    answer: list[float], moves: list[ReviewedMove], turns: list[ReviewedTurn], views: list[View]
) -> Review:
    def if_any(field: int) -> int | None:
        return None if answer[field] == NONE else int(answer[field])

    def places(field: int) -> tuple[int, ...]:
        return tuple(int(i) for i in answer[field : field + messages.LESSONS_NAMED] if i != NONE)

    praise = None
    if (praised := if_any(messages.PRAISED)) is not None:
        rival = answer[messages.PRAISE :]
        strokes = rival[messages.STROKES_LOST] if rival[messages.GRADE] == Grade.STROKES else 0.0
        praise = Praise(praised, lesson_in(rival, views[praised], "praise"), strokes)
    return Review(
        moves=tuple(moves),
        final_odds=answer[messages.FINAL_ODDS],
        verdict=Verdict(int(answer[messages.VERDICT])).name.lower(),
        costliest=places(messages.COSTLIEST),
        accuracy=if_any(messages.ACCURACY),
        lost_at=if_any(messages.LOST_AT),
        turns=tuple(turns),
        key_turns=places(messages.KEY_TURNS),
        praise=praise,
        headline=words(
            f"story.{Story(int(answer[messages.STORY])).name.lower()}",
            turn=int(answer[messages.KEY_TURNS]) + 1,
            peak=whole_percent(answer[messages.PEAK_ODDS]),
        ),
    )
