"""The DEAL that several commands take: a code, a board file, or `-` for standard input."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from golf_solitaire.game.board_file import LARGEST_FILE, parse_board
from golf_solitaire.game.deals import Deal, looks_like_code
from golf_solitaire.game.errors import GolfError, quoted
from golf_solitaire.game.position import Position
from golf_solitaire.game.rules import WRAP, Rules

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
        help="The moves made so far, such as 35d71: 1 to 7 play a column, d draws.",
    ),
]

_PLAIN_CODE = re.compile(r"\s*([WCSwcs]?[0-9]+)?\s*")
_LONGEST_NAME_SHOWN = 200


def read_position(deal: str, rules: Rules | None) -> Position:
    """The position that DEAL names. A plain code wins over a file of that name, which is `./W2`.
    A file wins over a code with spaces, commas or a full stop in it."""
    if _PLAIN_CODE.fullmatch(deal) or (looks_like_code(deal) and not os.path.lexists(deal)):
        if os.path.isfile(deal):  # noqa: PTH113 (Path.is_file raises for an overlong name)
            name = quoted(f"./{deal}", _LONGEST_NAME_SHOWN)
            print(f"Taking this as a deal code. For the file, say {name}.", file=sys.stderr)
        return Deal.parse(deal, rules).position()
    source = "Standard input" if deal == "-" else quoted(deal, _LONGEST_NAME_SHOWN)
    try:
        data = _read_start(deal)
    except FileNotFoundError:
        raise GolfError(f"{source} is neither a deal code, such as W2, nor a file.") from None
    except OSError as error:
        raise GolfError(f"{source} can't be read: {error.strerror}.") from None
    try:
        return parse_board(data, rules or WRAP)
    except GolfError as error:
        raise GolfError(f"{source}: {error}") from None


def _read_start(name: str) -> bytes:
    """Just enough to tell that a file is too large, however long it goes on."""
    if name != "-":
        with Path(name).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        print(f"Type or paste a board, then press {end}.", file=sys.stderr)
    return sys.stdin.buffer.read(LARGEST_FILE + 1)
