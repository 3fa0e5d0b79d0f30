"""The DEAL that several commands take: a code, a board file, or `-` for standard input."""

import io
import os
import sys
from typing import Annotated, BinaryIO

import typer

from golf_solitaire.files.boards import load_board, shown_name
from golf_solitaire.game.board import Board
from golf_solitaire.game.deals import Deal, looks_like_code
from golf_solitaire.game.errors import GolfError
from golf_solitaire.game.position import Position, Reading, read_moves
from golf_solitaire.game.rules import Rules

MOVES_HELP = '1 to 7 play a column, a card plays itself, d draws. For example 35d71 or "AH d 4H".'

DealArgument = Annotated[
    str,
    typer.Argument(
        metavar="DEAL", help="A deal code such as W2, a board file, or - for standard input."
    ),
]
MovesOption = Annotated[
    str,
    typer.Option(
        "--moves",
        metavar="MOVES",
        show_default=False,
        help=f"The moves made so far: {MOVES_HELP}",
    ),
]


def read_position(deal: str, rules: Rules | None) -> Position:
    """The position that DEAL names, with its stock in order."""
    return _read(deal, rules, needs_order=True).position


def read_position_in_view(deal: str, rules: Rules | None, moves: str) -> Position:
    """The position after the moves. Its stock's order may be made up, so only a view of it
    is fit to analyse."""
    board = _read(deal, rules, needs_order=False)
    return played(board.position, moves, order_known=board.order_known).end


def played(start: Position, moves: str, *, order_known: bool = True, name: str = "") -> Reading:
    """Reads --moves. A refusal starts with `name`, if there is one."""
    try:
        return read_moves(start, moves, order_known=order_known)
    except GolfError as error:
        raise type(error)(f"{name}: {error}" if name else str(error)) from None


def source_name(deal: str) -> str:
    """DEAL as a message names it."""
    return "Standard input" if deal == "-" else shown_name(deal)


def _read(deal: str, rules: Rules | None, *, needs_order: bool) -> Board:
    """Whatever is written as a code is one. A file with such a name is `./W2`."""
    if looks_like_code(deal):
        if os.path.isfile(deal):  # noqa: PTH113 (Path.is_file raises for an overlong name)
            name = shown_name(f"./{deal}")
            print(f"Taking this as a deal code. For the file, say {name}.", file=sys.stderr)
        return Board(Deal.parse_typed(deal, rules).position())
    source = source_name(deal)
    try:
        if deal == "-":
            board = load_board(_standard_input(), source, rules, needs_order=needs_order)
        else:
            with open(deal, "rb") as file:  # noqa: PTH123 (Path takes "" for this folder)
                board = load_board(file, source, rules, needs_order=needs_order)
    except FileNotFoundError:
        raise GolfError(f"{source} is neither a deal code, such as W2, nor a file.") from None
    except OSError as error:
        raise GolfError(f"{source} can't be read: {error.strerror}.") from None
    for note in board.notes:
        print(f"Note: {note}", file=sys.stderr)
    return board


def _standard_input() -> BinaryIO:
    if sys.stdin is None:
        return io.BytesIO()
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        print(f"Type or paste a board, then press {end}.", file=sys.stderr)
    return sys.stdin.buffer
