"""Advice: the chance to clear after each move, exact if the states are few enough, and a ranking.

encoding.py explains tableaus and bands, and stocks.py layers.
"""

import math

from golf_solitaire.engine.messages import Numbers
from golf_solitaire.kernels.caddie.calibration import lift_for, margin_for
from golf_solitaire.kernels.caddie.encoding import encode_table
from golf_solitaire.kernels.caddie.estimate import SHORTLIST_STATES, lower_bounds, shortlist
from golf_solitaire.kernels.caddie.expectimax import sweep
from golf_solitaire.kernels.caddie.guessed_plays import guess_scores
from golf_solitaire.kernels.caddie.ranking import (
    CHANCE_NOISE,
    SETTLED,
    TIE_NOISE,
    TIE_STROKE,
    add_strokes,
    has_tie,
    highest_of,
    is_settled,
    levelled,
    write_advice,
)
from golf_solitaire.kernels.caddie.reach import reachable_sizes, winnable_sizes
from golf_solitaire.kernels.caddie.rows import in_floats
from golf_solitaire.kernels.caddie.stocks import encode_stocks, layers_holding
from golf_solitaire.kernels.compiler import entry_point, kernel
from golf_solitaire.kernels.vectors import OCTET_LANES, int64

# The most states that 22 cards in the columns and 11 in the stock can have.
EXACT_STATES = 5 * 4**6 * 2**11


@entry_point
def advise(view: Numbers) -> Numbers:
    """The entry point. It only counts the stock's ranks, so their order can't matter."""
    return advise_within(view, EXACT_STATES)


@kernel
def advise_within(view: Numbers, exact_states: int) -> Numbers:
    """Advice that is exact if no more than `exact_states` can be reached and won."""
    table = encode_table(view)
    stocks = encode_stocks(table.unseen, int64(OCTET_LANES))
    winnable = winnable_sizes(table)
    band, states = layers_holding(winnable, stocks)
    exact, lift, margin = states <= exact_states or not table.legal, 0.0, 0.0
    if exact:
        values = sweep(table, stocks, band, in_floats(stocks, 0.0))
        tie_breaks = chances = levelled(values.moves, table.legal, CHANCE_NOISE, 1.0)
    else:
        listed = shortlist(table, winnable, int64(SHORTLIST_STATES))
        values = lower_bounds(table, listed)
        tie_breaks, chances = listed.guesses, levelled(values.moves, table.legal, 0.0, 1.0)
        lift = lift_for(highest_of(chances), listed.spill, listed.filled)
        margin = margin_for(table.legal, chances, listed.guesses, lift)

    settled, guessed = is_settled(chances, table.legal, exact), False
    if settled or (exact and has_tie(chances, table.legal)):
        # The score counts in lost games too, so this looks beyond the winnable band if it can.
        reachable = reachable_sizes(winnable)
        wider, states = layers_holding(reachable, stocks)
        guessed = states > exact_states and highest_of(chances) < SETTLED
        if guessed:
            scores = guess_scores(table, reachable)
        else:
            scored = band if states > exact_states else wider
            scores = sweep(table, stocks, scored, in_floats(stocks, TIE_STROKE)).moves
        tie_breaks = levelled(scores, table.legal, TIE_NOISE, math.inf)

    advice = write_advice(table, chances, values.if_drawn, tie_breaks, lift, margin)
    if settled:
        add_strokes(advice, chances, tie_breaks, guessed)
    return advice
