"""The whole public API. Programs import these names from `golf_solitaire`."""

from golf_solitaire.analysis.caddie import Advice, advise, exact_memory
from golf_solitaire.analysis.results import Comparison, Results
from golf_solitaire.analysis.review import Review, review
from golf_solitaire.analysis.simulation import simulate
from golf_solitaire.analysis.solver import Solution, solve
from golf_solitaire.analysis.survey import survey
from golf_solitaire.files.boards import read_board, read_view
from golf_solitaire.game.board_file import format_board, parse_board, parse_view
from golf_solitaire.game.deals import deal
from golf_solitaire.game.errors import GolfError, IllegalMoveError
from golf_solitaire.game.position import Position
from golf_solitaire.game.view import View

__all__ = [
    "Advice",
    "Comparison",
    "GolfError",
    "IllegalMoveError",
    "Position",
    "Results",
    "Review",
    "Solution",
    "View",
    "advise",
    "deal",
    "exact_memory",
    "format_board",
    "parse_board",
    "parse_view",
    "read_board",
    "read_view",
    "review",
    "simulate",
    "solve",
    "survey",
]
