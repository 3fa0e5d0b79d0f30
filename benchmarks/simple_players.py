"""A player for the benchmarks that need positions from ordinary games."""

from golf_solitaire import Position, View
from golf_solitaire.analysis.players import longest


def longest_chain(position: Position) -> str:
    """The first move of the leftmost longest chain."""
    return longest(View.of(position))[0]
