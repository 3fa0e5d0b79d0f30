"""Turns a shortlist's lower bound into an estimate.

Both corrections grow with the *spill*: the traffic that the shortlist leaves out, for each legal
move. `python -m benchmarks.calibrate` fits these constants, and must be run again after any change
to how the shortlist is chosen.
"""

import math

from golf_solitaire.kernels.compiler import kernel

NEAR_CERTAIN = 0.9999

# How far the true log-odds lie above the bound's.
LIFT_BASE, LIFT_SLOPE = 0.025, 0.35
# Covers 19 in 20 errors in the gap between two moves, on the positions fitted to.
MARGIN_BASE, MARGIN_SLOPE = 0.01, 0.025


@kernel
def raised(bound: float, lift: float) -> float:
    """Raise a chance's log-odds. This keeps moves in their order, and never claims a sure win."""
    bound = min(bound, 1.0)
    weight = bound * math.exp(lift)
    return min(weight / (weight + 1 - bound), NEAR_CERTAIN)
