"""Players that need no analysis. Each takes an unfinished position and gives a move."""

from collections.abc import Iterator

from golf_solitaire import Position
from golf_solitaire.game.position import DRAW


def leftmost_card(position: Position) -> str:
    return position.legal_moves[0]


def longest_chain(position: Position) -> str:
    """Of equal chains, the leftmost."""
    return max(every_chain(position), key=len)[:1] or DRAW


def levelling_chain(position: Position) -> str:
    """Of the longest chains, the one that leaves the columns most even."""

    def merit(chain: str) -> tuple[int, int]:
        return len(chain), -sum(len(column) ** 2 for column in position.play(chain).columns)

    return max(every_chain(position), key=merit)[:1] or DRAW


def every_chain(position: Position) -> Iterator[str]:
    """Every line of plays without a draw, the empty one included."""
    yield ""
    for move in position.legal_moves.removesuffix(DRAW):
        yield from (move + rest for rest in every_chain(position.play(move)))
