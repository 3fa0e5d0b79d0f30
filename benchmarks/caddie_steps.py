"""The steps of the caddie's advice, one at a time, for calibration and for tests."""

from typing import NamedTuple

import numpy as np

from golf_solitaire import View
from golf_solitaire.analysis.packing import EVERY_MOVE, pack_position
from golf_solitaire.kernels.caddie import (
    encoding,
    estimate,
    expectimax,
    forecast,
    guessed_plays,
    reach,
    rows,
    stocks,
)
from golf_solitaire.kernels.caddie.encoding import Band
from golf_solitaire.kernels.caddie.estimate import Shortlist
from golf_solitaire.kernels.compiler import compiled
from golf_solitaire.kernels.vectors import OCTET_LANES, SHORT_LANES, Floats

_encode_table = compiled(encoding.encode_table)
_encode_stocks = compiled(stocks.encode_stocks)
_winnable_sizes = compiled(reach.winnable_sizes)
_layers_holding = compiled(stocks.layers_holding)
_in_floats = compiled(rows.in_floats)
_in_shorts = compiled(rows.in_shorts)
_shortlist = compiled(estimate.shortlist)
_new_turn = compiled(forecast.new_turn)
_tableaus_of = compiled(forecast.tableaus_of)
_guess_from_view = compiled(guessed_plays.guess_from_view)
_sweep = compiled(expectimax.sweep)


class Bounds(NamedTuple):
    """What the calibration starts from. Each dictionary has the legal moves."""

    odds: dict[str, float]
    guesses: dict[str, float]
    spill: float
    filled: float


class Steps:
    def __init__(self, view: View) -> None:
        self._moves = view.legal_moves
        numbers = np.array(pack_position(view), np.float64)
        self.table = _encode_table(numbers)
        _, self._places = _tableaus_of(self.table, _new_turn(numbers))
        self.stocks = _encode_stocks(self.table.unseen, OCTET_LANES)
        self.winnable = _winnable_sizes(self.table)

    def count(self, sizes: Band) -> int:
        """How many states it takes to sweep these stock sizes."""
        return _layers_holding(sizes, self.stocks)[1]

    def odds(self, sizes: Band) -> dict[str, float]:
        """For each legal move, the chance to clear without leaving these stock sizes."""
        band, _ = _layers_holding(sizes, self.stocks)
        units = _in_floats(self.stocks, 0.0)
        return self.by_move(_sweep(self.table, self.stocks, band, units, self._places).moves)

    def odds_in_shorts(self, sizes: Band) -> dict[str, float]:
        """The same, as roughly as an estimate works it out."""
        wide = _encode_stocks(self.table.unseen, SHORT_LANES)
        band, _ = _layers_holding(sizes, wide)
        return self.by_move(_sweep(self.table, wide, band, _in_shorts(wide), self._places).moves)

    def shortlist(self, states: int) -> Shortlist:
        """The likeliest layers, up to so many states."""
        return _shortlist(self.table, self.winnable, states)

    def lower_bounds(self, states: int) -> Bounds:
        """The chances to clear within a shortlist."""
        listed = self.shortlist(states)
        values = _sweep(
            self.table, listed.stocks, listed.band, _in_shorts(listed.stocks), self._places
        )
        guesses = self.by_move(_guess_from_view(self.table, listed.guesses))
        return Bounds(self.by_move(values.moves), guesses, listed.spill, listed.filled)

    def by_move(self, values: Floats) -> dict[str, float]:
        return {move: float(values[EVERY_MOVE.index(move)]) for move in self._moves}
