"""`golf review`."""

import json
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from golf_solitaire.analysis.lessons import Lesson
from golf_solitaire.analysis.review import Review
from golf_solitaire.analysis.review import review as review_game
from golf_solitaire.analysis.words import whole_percent, words
from golf_solitaire.cli.caddie_wording import ESTIMATE, chain_in_cards, ending, percent
from golf_solitaire.cli.deal_argument import MOVES_HELP, DealArgument, played, read_position
from golf_solitaire.cli.interrupt import before_ending
from golf_solitaire.cli.options import JsonOption, RulesOption, chosen_rules
from golf_solitaire.game.position import Position

MARK_STYLES = {"mistake": "red", "strokes": "yellow", "last_chance": "yellow", "best": "green"}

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
    """Tell why a game ended as it did, and what to do differently."""
    start = read_position(deal, chosen_rules(rules))
    moves = played(start, moves).moves
    with _progress() as progress:
        result = review_game(start, moves, progress)
    if as_json:
        print(json.dumps(result.as_json()))
        return
    line = "".join(turn.played for turn in result.turns)
    positions = [start.play(line[: turn.start]) for turn in result.turns]
    print("\n".join(_story(result, positions, start.play(line))))
    if result.turns:
        print()
        Console(highlight=False).print(_table(result, positions))
    if not all(row.exact for row in result.moves):
        print(f"Odds marked {ESTIMATE} are estimates.")


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None] | None]:
    console = Console(stderr=True)
    if not console.is_terminal:
        yield None
        return
    status = console.status("Reviewing")
    with before_ending(status.stop), status:
        yield lambda done, total: status.update(f"Reviewing: {done} of {total} positions")


def _story(result: Review, positions: list[Position], end: Position) -> Iterator[str]:
    """How the game stands and why, its key turns, and the player's best decision."""
    if end.finished:
        yield ending(end)
    else:
        yield f"The game is unfinished, with odds of about {whole_percent(result.final_odds)}."
    yield result.headline
    if result.accuracy is not None:
        yield words("review.accuracy", accuracy=result.accuracy)
    stated: set[str] = set()
    for i in result.key_turns:
        turn = result.turns[i]
        assert turn.lesson
        yield "\n" + words("review.turn", turn=i + 1)
        score = turn.strokes if turn.grade == "strokes" else None
        yield from _lesson(positions[i], replace(turn.lesson, played=turn.played), score)
        yield from _rule(turn.lesson, "review.broken", stated)
        if turn.lesson.kept_method:
            yield _indented(words("review.exception"))
    if praise := result.praise:
        yield "\n" + words("review.best", turn=praise.turn + 1)
        yield from _lesson(positions[praise.turn], praise.lesson, praise.strokes, praised=True)
        if not result.key_turns:
            yield from _rule(praise.lesson, "review.kept", stated)


def _rule(lesson: Lesson, lead: str, stated: set[str]) -> Iterator[str]:
    """The title of any rule that the lesson names, and the rule in full if it is not yet stated."""
    if lesson.rule:
        yield _indented(f"{words(lead)} {words(f'rule.{lesson.rule}.title')}")
        if lesson.rule not in stated:
            yield _indented(lesson.tip)
        stated.add(lesson.rule)


def _lesson(
    position: Position, lesson: Lesson, strokes: float | None, *, praised: bool = False
) -> Iterator[str]:
    """With `strokes`, the chains differ by their expected scores rather than their chances."""
    worse, better = (
        f"{whole_percent(odds):>4} {words('chain.chance')}"
        for odds in (lesson.played_odds, lesson.better_odds)
    )
    if strokes:
        worse, better = f"{strokes:4.1f} {words('chain.score')}", ""
    rows = [("yours", worse, lesson.played), ("better", better, lesson.better)]
    if praised:
        rows = [("yours", better, lesson.better), ("tempting", worse, lesson.played)]
    for name, worth, chain in rows:
        yield f"  {words(f'chain.{name}'):9}{worth:{len(worse)}}  {chain_in_cards(position, chain)}"
    yield _indented(lesson.text)


def _indented(text: str) -> str:
    return textwrap.fill(text, width=78, initial_indent="  ", subsequent_indent="  ")


def _table(result: Review, positions: list[Position]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in ("Turn", "Played", "Odds", "Cost", "Luck"):
        table.add_column(column, justify="left" if column == "Played" else "right")
    table.add_column("")
    for i, (turn, position) in enumerate(zip(result.turns, positions, strict=True)):
        moves = result.moves[turn.start : turn.start + len(turn.played)]
        mark = (
            "mistake" if any(move.mistake for move in moves) else turn.grade if turn.lesson else ""
        )
        mark = "best" if result.praise and result.praise.turn == i else mark
        table.add_row(
            str(i + 1),
            chain_in_cards(position, turn.played),
            percent(turn.odds, moves[0].exact),
            f"{turn.cost:.1%}" if round(turn.cost, 3) else "",
            f"{moves[-1].luck:+.1%}" if round(moves[-1].luck, 3) else "",
            mark and words(f"mark.{mark}"),
            style=MARK_STYLES.get(mark),
        )
    return table
