"""The solver: the best that can be done from a position, with the stock in view. Always exact."""

from dataclasses import dataclass

from golf_solitaire.analysis.packing import pack_position, unpack_moves
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import BEST_SCORE, LINE, WINNABLE
from golf_solitaire.game.position import Position, check_position


@dataclass(frozen=True, slots=True)
class Solution:
    """`moves` play the game to its end, with the score `best_score`. No line scores lower."""

    winnable: bool
    best_score: int
    moves: str

    def as_json(self) -> dict[str, object]:
        return {"winnable": self.winnable, "best_score": self.best_score, "moves": self.moves}


def solve(position: Position) -> Solution:
    """The best score from `position`, and a line of play that reaches it."""
    check_position(position)

    answer = call("solve", pack_position(position))
    return Solution(bool(answer[WINNABLE]), int(answer[BEST_SCORE]), unpack_moves(answer[LINE:]))
