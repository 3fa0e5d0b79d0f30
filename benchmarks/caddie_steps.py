"""The steps of the caddie's advice, one at a time, for calibration and for tests."""

import numpy as np

from golf_solitaire import View
from golf_solitaire.analysis.packing import EVERY_MOVE, pack_position
from golf_solitaire.kernels.caddie import advice, encoding, expectimax, reach
from golf_solitaire.kernels.caddie.encoding import Band, Stocks, Table
from golf_solitaire.kernels.compiler import entry_point
from golf_solitaire.kernels.vectors import Floats

_encode_table = entry_point(encoding.encode_table)
_encode_stocks = entry_point(encoding.encode_stocks)
_winnable_sizes = entry_point(reach.winnable_sizes)
_layers_holding = entry_point(reach.layers_holding)
_sweep = entry_point(expectimax.sweep)


@entry_point
def _shortlist(table: Table, stocks: Stocks, winnable: Band, states: int) -> tuple[Band, float]:
    """Called straight from Python, an inlined kernel would be compiled again in every process."""
    return advice.shortlist(table, stocks, winnable, states)


class Steps:
    def __init__(self, view: View) -> None:
        self._moves = view.legal_moves
        self.table = _encode_table(np.array(pack_position(view), np.float64))
        self.stocks = _encode_stocks(self.table.unseen)
        self.winnable = _winnable_sizes(self.table)

    def count(self, sizes: Band) -> int:
        """How many states it takes to sweep these stock sizes."""
        return _layers_holding(sizes, self.stocks.layers)[1]

    def odds(self, sizes: Band) -> dict[str, float]:
        """For each legal move, the chance to clear without leaving these stock sizes."""
        band, _ = _layers_holding(sizes, self.stocks.layers)
        return self.by_move(_sweep(self.table, self.stocks, band, 0.0).moves)

    def shortlist(self, states: int) -> tuple[Band, float]:
        """The likeliest layers, up to so many states; and their spill."""
        return _shortlist(self.table, self.stocks, self.winnable, states)

    def lower_bounds(self, states: int) -> tuple[dict[str, float], float]:
        """For each legal move, the chance to clear within a shortlist; and that list's spill."""
        band, spill = self.shortlist(states)
        return self.by_move(_sweep(self.table, self.stocks, band, 0.0).moves), spill

    def by_move(self, values: Floats) -> dict[str, float]:
        return {move: float(values[EVERY_MOVE.index(move)]) for move in self._moves}
