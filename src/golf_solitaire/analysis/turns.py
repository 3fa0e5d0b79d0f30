"""Asks the engine about a turn. One forecast, made at its start, answers for all of its chains."""

from itertools import accumulate

from golf_solitaire.analysis.packing import pack_chain, pack_position
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import FORECAST_MARGIN
from golf_solitaire.game.view import View


def forecast_of(view: View, *, whole_turn: bool = True) -> list[float]:
    return call("forecast", pack_turn([*pack_position(view), whole_turn]))


def revised(forecast: list[float], chain: str) -> list[float]:
    """The forecast to judge a chain by, after a second look at any of its moves that needs one."""
    for moves in accumulate(chain if forecast[FORECAST_MARGIN] else ""):
        forecast = call("forecast", pack_turn(forecast, moves)) or forecast
    return forecast


def pack_turn(forecast: list[float], chain: str = "", given: int = 0) -> list[float]:
    return [*pack_chain(chain), given, *forecast]
