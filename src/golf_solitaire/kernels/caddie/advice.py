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
    DRAW_MOVE,
    EXACT,
    IF_DRAWN,
    MARGIN,
    MOVES,
    NONE,
    ODDS,
    RANK_COUNT,
    RANKING,
    STROKE_MARGIN,
    STROKES,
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

# With a chance this near to 0 or 1 the result is settled, and only the score is left to play for.
SETTLED = 0.01
# How far out the gap between two moves' strokes may be, where they are only guessed.
GUESSED_STROKES_MARGIN = 0.5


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
    if not exact:
        band, spill = shortlist(table, stocks, winnable, SHORTLIST_STATES)
    values = sweep(table, stocks, band, 0.0 if exact else FAINT_STROKE)
    noise, ceiling = (CHANCE_NOISE, 1.0) if exact else (0.0, math.inf)
    chances = _levelled(values.moves, table.legal, noise, ceiling)
    highest = _highest(chances)
    settled = _is_settled(chances, table.legal, exact)

    tie_breaks, guessed = chances, False
    if settled or (exact and _has_tie(chances, table.legal)):
        # The score counts in lost games too, so this looks beyond the winnable band if it can.
        reachable = reachable_sizes(winnable)
        wider, states = layers_holding(reachable, stocks.layers)
        guessed = states > exact_states and highest < SETTLED
        if guessed:
            scores = guesses(table, reachable, 1.0)
        else:
            scores = sweep(
                table, stocks, band if states > exact_states else wider, TIE_STROKE
            ).moves
        tie_breaks = _levelled(scores, table.legal, TIE_NOISE, math.inf)
    if not exact and highest < 1 / ESTIMATE_PARTS:
        # With almost no chance to clear, rank the moves by estimated score: the shortlist
        # holds only states that can win.
        chances = np.zeros(MOVES, np.float32)

    advice = _advice(table, chances, values.if_drawn, tie_breaks, exact, spill)
    if settled:
        _add_strokes(advice, chances, tie_breaks, guessed)
    return advice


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
def _is_settled(chances: Floats, legal: int, exact: bool) -> bool:
    """Whether there is a choice that only the score can decide: of moves that all lose, or of two
    that both win."""
    favour_size()
    safe = 0
    for move in range(MOVES):
        safe += exact and chances[move] > 1 - SETTLED
    return safe > 1 or (count_bits(legal) > 1 and _highest(chances) < SETTLED)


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
def _advice(
    table: Table, chances: Floats, if_drawn: Floats, tie_breaks: Floats, exact: bool, spill: float
) -> Numbers:
    favour_size()
    advice = np.empty(ADVICE_SIZE)
    for i in range(ADVICE_SIZE):
        advice[i] = NONE
    advice[EXACT] = exact
    advice[MARGIN] = 0.0 if exact else rounded(MARGIN_BASE + MARGIN_SLOPE * spill, ESTIMATE_PARTS)
    unranked = table.legal
    for move in range(MOVES):
        if table.legal >> move & 1:
            advice[ODDS + move] = _odds(chances[move], exact, spill)
    for place in range(count_bits(table.legal)):
        move = advice[RANKING + place] = _best(unranked, chances, tie_breaks)
        unranked ^= 1 << move
    for rank in range(RANK_COUNT):
        if table.unseen[rank]:
            can_draw = table.legal >> DRAW_MOVE & 1
            advice[IF_DRAWN + rank] = _odds(if_drawn[rank], exact, spill) if can_draw else 1.0
    return advice


@kernel
def _odds(value: float, exact: bool, spill: float) -> float:
    """A sweep's value as a chance to state."""
    favour_size()
    odds = min(float64(value), 1.0)
    if not exact:
        return rounded(raised(odds, LIFT_BASE + LIFT_SLOPE * spill), ESTIMATE_PARTS)
    # The faintest chance must not round to none.
    return max(rounded(odds, EXACT_PARTS), 1 / EXACT_PARTS) if odds else 0.0


@kernel
def _add_strokes(advice: Numbers, chances: Floats, scores: Floats, guessed: bool) -> None:
    """A guess counts in strokes already. A sweep's value is the chance, and a little for each."""
    favour_size()
    for move in range(MOVES):
        if advice[ODDS + move] != NONE:
            score = float64(scores[move])
            strokes = score if guessed else (score - chances[move]) / TIE_STROKE
            advice[STROKES + move] = rounded(max(strokes, 0.0), 100.0)
    advice[STROKE_MARGIN] = GUESSED_STROKES_MARGIN if guessed else 0.0


@kernel
def rounded(value: float, parts: float) -> float:
    """To one part in so many, and never -0.0."""
    return float(np.rint(value * parts) / parts + 0.0)
