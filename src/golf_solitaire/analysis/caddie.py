"""The caddie: the chance to clear after each move, from what the player can know."""

from collections.abc import Callable
from dataclasses import dataclass

from golf_solitaire.analysis.exact import FullSweep
from golf_solitaire.analysis.packing import EVERY_MOVE, unpack_moves
from golf_solitaire.analysis.turns import forecast_of, pack_turn
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import ADVICE_SIZE, EXACT, MARGIN, NONE, ODDS, RANKING
from golf_solitaire.game.errors import WrongTypeError
from golf_solitaire.game.view import View


@dataclass(frozen=True, slots=True)
class Advice:
    move: str | None
    """The best move, or None in a finished game."""
    exact: bool
    odds: dict[str, float]
    """For each legal move, the chance to clear the columns after it, with best play."""
    ranking: str
    """The legal moves, best first. Where chances tie, the better expected score leads."""
    margin: float
    """Differences in the odds up to this are within the estimate's error. 0 when exact."""

    def as_json(self) -> dict[str, object]:
        return {
            "move": self.move,
            "exact": self.exact,
            "odds": dict(self.odds),
            "ranking": self.ranking,
            "margin": self.margin,
        }


def advise(
    view: View, *, exact: bool = False, progress: Callable[[float], object] | None = None
) -> Advice:
    """The odds after each legal move, and the best move. A view always gets the same advice.

    With `exact`, the odds are never estimated. That may take seconds on all cores, and
    `exact_memory(view)` bytes: a GolfError says so if they are not free. Meanwhile `progress` is
    called with the share of the work that is done."""
    _require_view("advise", view)
    if exact and (sweep := _full_sweep(view)):
        return unpack_advice(sweep.run(progress or (lambda _: None)))
    return unpack_advice(call("hint", pack_turn(forecast_of(view, whole_turn=False))))


def exact_memory(view: View) -> int:
    """The bytes that exact advice needs. 0 if any advice on this view is exact."""
    _require_view("exact_memory", view)
    sweep = _full_sweep(view)
    return sweep.memory if sweep else 0


def _full_sweep(view: View) -> FullSweep | None:
    sweep = FullSweep(view)
    return sweep if sweep.worthwhile else None


def _require_view(function: str, view: object) -> None:
    if not isinstance(view, View):
        raise WrongTypeError(
            f"{function}() takes a View, not a {type(view).__name__}, so that it can't see the "
            "stock's order. Pass View.of(position)."
        )


def unpack_advice(answer: list[float]) -> Advice:
    ranking = unpack_moves(answer[RANKING:ADVICE_SIZE])
    odds = {move: p for move, p in zip(EVERY_MOVE, answer[ODDS:RANKING], strict=True) if p != NONE}
    return Advice(ranking[:1] or None, bool(answer[EXACT]), odds, ranking, answer[MARGIN])
