"""Advice: the chance to clear after each move, exact if the states are few enough, and a ranking.

encoding.py explains tableaus, octets, layers and bands. Each array here has an entry for each move.
"""

import math

import numpy as np

from golf_solitaire.kernels.caddie.calibration import (
    LIFT_BASE,
    LIFT_SLOPE,
    MARGIN_BASE,
    MARGIN_SLOPE,
    raised,
)
from golf_solitaire.kernels.caddie.encoding import (
    Band,
    Stocks,
    Table,
    encode_stocks,
    encode_table,
)
from golf_solitaire.kernels.caddie.expectimax import sweep
from golf_solitaire.kernels.caddie.independent import guess_draws
from golf_solitaire.kernels.caddie.reach import layers_holding, reachable_sizes, winnable_sizes
from golf_solitaire.kernels.caddie.shortlist import choose_layers, least_traffic
from golf_solitaire.kernels.caddie.traffic import guess_from_view, run_traffic
from golf_solitaire.kernels.compiler import entry_point, favour_size, inlined, kernel
from golf_solitaire.kernels.messages import (
    ADVICE_SIZE,
    EXACT,
    MARGIN,
    MOVES,
    NONE,
    ODDS,
    RANKING,
    Numbers,
)
from golf_solitaire.kernels.vectors import Floats, count_bits, float64

# The most states that 22 cards in the columns and 11 in the stock can have.
EXACT_STATES = 5 * 4**6 * 2**11
SHORTLIST_STATES = 22_000_000

# Odds are rounded to one part in so many.
EXACT_PARTS = 1e6
ESTIMATE_PARTS = 1e4

# The sweep works in single precision, so the score gets a sweep of its own, and only where chances
# tie. There a point of score is worth this much chance.
TIE_STROKE = 2.0**-11
# Enough to order moves of equal chances by score, and too little to show in an estimate.
FAINT_STROKE = 2.0**-20
CHANCE_NOISE = 2e-6
TIE_NOISE = 3e-7


@entry_point
def advise(view: Numbers) -> Numbers:
    """The entry point. It only counts the stock's ranks, so their order can't matter."""
    favour_size()
    return advise_within(view, EXACT_STATES)


@inlined
def advise_within(view: Numbers, exact_states: int) -> Numbers:
    """Advice that is exact if no more than `exact_states` can be reached and won."""
    table = encode_table(view)
    stocks = encode_stocks(table.unseen)
    winnable = winnable_sizes(table)
    band, states = layers_holding(winnable, stocks.layers)
    exact, spill = states <= exact_states or not table.legal, 0.0
    if exact:
        chances = _levelled(sweep(table, stocks, band, 0.0), table.legal, CHANCE_NOISE, 1.0)
        tie_breaks = chances
        if _has_tie(chances, table.legal):
            scores = _scores(table, stocks, winnable, band, not _highest(chances), exact_states)
            tie_breaks = _levelled(scores, table.legal, TIE_NOISE, math.inf)
    else:
        band, spill = shortlist(table, stocks, winnable, SHORTLIST_STATES)
        chances = _levelled(sweep(table, stocks, band, FAINT_STROKE), table.legal, 0.0, math.inf)
        tie_breaks = chances
        if _highest(chances) < 1 / ESTIMATE_PARTS:
            # With almost no chance to clear, rank the moves by estimated score: the shortlist
            # holds only states that can win.
            chances = np.zeros(MOVES, np.float32)
            tie_breaks = guesses(table, reachable_sizes(winnable), TIE_STROKE)
    return _advice(table.legal, chances, tie_breaks, exact, spill)


@inlined
def shortlist(table: Table, stocks: Stocks, winnable: Band, states: int) -> tuple[Band, float]:
    """The likeliest layers, up to so many states; and the traffic left out, for each legal move."""
    least = least_traffic(stocks.layers, states)
    draws = guess_draws(table, winnable, FAINT_STROKE)
    visit_of, traffic = run_traffic(table, winnable, draws, FAINT_STROKE, least)
    band, left_out = choose_layers(stocks.layers, visit_of, traffic, least, states)
    return band, left_out / count_bits(table.legal)


@inlined
def guesses(table: Table, sizes: Band, stroke: float) -> Floats:
    """The values of the moves if draws were independent."""
    return guess_from_view(table, guess_draws(table, sizes, stroke), stroke)


@inlined
def _scores(
    table: Table, stocks: Stocks, winnable: Band, band: Band, lost: bool, exact_states: int
) -> Floats:
    """Values that put moves of equal chances in order of expected score."""
    # The score counts in lost games too, so this looks beyond the winnable band if it can.
    reachable = reachable_sizes(winnable)
    wider, states = layers_holding(reachable, stocks.layers)
    if states > exact_states and lost:
        return guesses(table, reachable, TIE_STROKE)
    return sweep(table, stocks, band if states > exact_states else wider, TIE_STROKE)


@kernel
def _levelled(values: Floats, legal: int, noise: float, ceiling: float) -> Floats:
    """Make values equal that differ only in their last bits, as sums in different orders do.
    Illegal moves get 0."""
    favour_size()
    levelled, waiting = np.zeros(MOVES, np.float32), legal
    while waiting:
        highest = _best(waiting, values, values)
        if values[highest] < ceiling * (1 - noise):
            ceiling = float64(values[highest])
        levelled[highest] = ceiling
        waiting ^= 1 << highest
    return levelled


@kernel
def _best(moves: int, values: Floats, tie_breaks: Floats) -> int:
    """Of the moves whose bits are set, the leftmost of the best."""
    favour_size()
    best = NONE
    for move in range(MOVES):
        if moves >> move & 1 and (
            best == NONE
            or values[move] > values[best]
            or (values[move] == values[best] and tie_breaks[move] > tie_breaks[best])
        ):
            best = move
    return best


@kernel
def _has_tie(values: Floats, legal: int) -> bool:
    favour_size()
    for one in range(MOVES):
        for other in range(one):
            if legal >> one & legal >> other & 1 and values[one] == values[other]:
                return True
    return False


@kernel
def _highest(values: Floats) -> float:
    favour_size()
    highest = 0.0
    for move in range(MOVES):
        highest = max(highest, values[move])
    return highest


@kernel
def _advice(legal: int, chances: Floats, tie_breaks: Floats, exact: bool, spill: float) -> Numbers:
    favour_size()
    advice = np.empty(ADVICE_SIZE)
    margin = 0.0 if exact else rounded(MARGIN_BASE + MARGIN_SLOPE * spill, ESTIMATE_PARTS)
    unranked = legal
    for move in range(MOVES):
        odds = float64(chances[move])
        if not exact:
            odds = rounded(raised(odds, LIFT_BASE + LIFT_SLOPE * spill), ESTIMATE_PARTS)
        elif odds:  # The faintest chance must not round to none.
            odds = max(rounded(odds, EXACT_PARTS), 1 / EXACT_PARTS)
        advice[ODDS + move] = odds if legal >> move & 1 else NONE
    for place in range(MOVES):
        move = advice[RANKING + place] = _best(unranked, chances, tie_breaks)
        if move != NONE:
            unranked ^= 1 << move
    advice[EXACT], advice[MARGIN] = exact, margin
    return advice


@kernel
def rounded(value: float, parts: float) -> float:
    """To one part in so many, and never -0.0."""
    return float(np.rint(value * parts) / parts + 0.0)
