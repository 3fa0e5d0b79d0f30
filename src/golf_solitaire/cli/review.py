"""`golf review`."""

import json
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from golf_solitaire.analysis.lessons import Lesson
from golf_solitaire.analysis.review import Review, ReviewedMove
from golf_solitaire.analysis.review import review as review_game
from golf_solitaire.cli.caddie_wording import ESTIMATE, card_played, chain_in_cards, ending, percent
from golf_solitaire.cli.deal_argument import MOVES_HELP, DealArgument, played, read_position
from golf_solitaire.cli.interrupt import before_ending
from golf_solitaire.cli.options import JsonOption, RulesOption, chosen_rules
from golf_solitaire.game.cards import label
from golf_solitaire.game.position import DRAW, Position

# What each verdict adds to "No move was a clear mistake".
NO_MISTAKE_ENDINGS = {
    "bad_luck": ": this game was lost to the cards.",
    "no_chance": ".\nThere was never a real chance to clear.",
    "small_losses": ".\nSmall losses added up, though.",
}
KIND_NAMES = {
    "played_on": "Played on too long",
    "drew_early": "Drew too soon",
    "wrong_direction": "Wrong direction",
    "wrong_column": "Wrong column",
}
# The other grades go unremarked.
GRADE_STYLES = {
    "great": "bold green",
    "strokes": "",
    "last_chance": "yellow",
    "slip": "yellow",
    "error": "red",
    "blunder": "bold red",
}

GameOption = Annotated[
    str,
    typer.Option(
        "--moves",
        metavar="MOVES",
        help=f"The game's moves: {MOVES_HELP}",
    ),
]


def review(
    deal: DealArgument, moves: GameOption, rules: RulesOption = None, as_json: JsonOption = False
) -> None:
    """Tell the mistakes in a game from its luck, and say why."""
    start = read_position(deal, chosen_rules(rules))
    moves = played(start, moves).moves
    with _progress() as progress:
        result = review_game(start, moves, progress)
    if as_json:
        print(json.dumps(result.as_json()))
        return
    positions = list(accumulate((row.move for row in result.moves), Position.play, initial=start))
    if result.moves:
        Console(highlight=False).print(_table(result, positions))
        print()
    print("\n".join(_summary(result, positions)))


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None] | None]:
    console = Console(stderr=True)
    if not console.is_terminal:
        yield None
        return
    status = console.status("Reviewing")
    with before_ending(status.stop), status:
        yield lambda done, total: status.update(f"Reviewing: {done} of {total} positions")


def _table(result: Review, positions: list[Position]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column("#", justify="right")
    table.add_column("Move")
    table.add_column("Best")
    for heading in ("Odds", "Cost", "Luck"):
        table.add_column(heading, justify="right")
    table.add_column("")
    for number, (row, position) in enumerate(zip(result.moves, positions, strict=False), start=1):
        drawn = f" {label(position.stock[0])}" if row.move == DRAW else ""
        table.add_row(
            str(number),
            _short(position, row.move) + drawn,
            "" if row.best == row.move else _short(position, row.best),
            percent(row.odds, row.exact),
            f"{row.cost:.1%}" if round(row.cost, 3) else "",
            f"{row.luck:+.1%}" if round(row.luck, 3) else "",
            _remark(row),
            style=GRADE_STYLES.get(row.grade),
        )
    return table


def _remark(row: ReviewedMove) -> str:
    if row.grade == "strokes":
        return f"+{row.strokes:.1f} strokes"
    return row.grade.replace("_", " ") if row.grade in GRADE_STYLES else ""


def _short(position: Position, move: str) -> str:
    return f"{move} {'draw' if move == DRAW else card_played(position, move)}"


def _summary(result: Review, positions: list[Position]) -> Iterator[str]:
    """Sentences on how the game stands, and on its mistakes."""
    end = positions[-1]
    if end.finished:
        yield ending(end)
    else:
        yield f"The game is unfinished, with odds of about {result.final_odds:.0%}."
    if not result.moves:
        yield "There are no moves to review."
        return

    if result.accuracy is not None:
        yield f"Accuracy: {result.accuracy} out of 100."
    if result.lost_at is not None:
        yield f"The game was lost at move {result.lost_at + 1}."
    if result.verdict != "mistakes":
        yield "No move was a clear mistake" + NO_MISTAKE_ENDINGS.get(result.verdict, ".")
    if not all(row.exact for row in result.moves):
        yield f"Odds marked {ESTIMATE} are estimates."
    # The costliest come first.
    for i, row in sorted(enumerate(result.moves), key=lambda pair: -pair[1].cost):
        if row.lesson:
            yield f"\nMove {i + 1}: {_blame(positions[i], row)}"
            yield from _lesson(positions[i], row.lesson)


def _lesson(position: Position, lesson: Lesson) -> Iterator[str]:
    yield f"  Yours, at best: {chain_in_cards(position, lesson.played)}"
    yield f"  Better:         {chain_in_cards(position, lesson.better)}"
    for text in (f"{KIND_NAMES[lesson.kind]}. {lesson.text}", f"Next time: {lesson.tip}"):
        yield textwrap.fill(text, width=78, initial_indent="  ", subsequent_indent="  ")


def _blame(position: Position, row: ReviewedMove) -> str:
    made, better = (_doing(position, move) for move in (row.move, row.best))
    if DRAW not in (row.move, row.best):
        better = better.removeprefix("playing ")
    before, after = (percent(odds, row.exact) for odds in (row.odds, row.odds - row.cost))
    return f"{made} instead of {better} cut your chance from {before} to {after}."


def _doing(position: Position, move: str) -> str:
    return "drawing" if move == DRAW else f"playing the {card_played(position, move)}"
