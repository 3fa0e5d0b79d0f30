"""The layers that good play is likeliest to meet, up to a count of states.

A layer of a visited tableau is worth the traffic through each state of its stock sizes. The list
holds every layer whose worth is above a cut-off, which is the lowest that the count allows.
"""

import math

import numpy as np

from golf_solitaire.kernels.caddie.encoding import LANE_CARDS, SIZES, Band
from golf_solitaire.kernels.compiler import favour_size, kernel
from golf_solitaire.kernels.messages import MOVES
from golf_solitaire.kernels.vectors import OCTET_LANES, Floats, Ints, count_bits, int64

# What a tableau's layer costs in time beyond its own octets, in octets.
LAYER_OVERHEAD = 10
# The cut-off is found by halving the ratio of two bounds, until they are one in single precision.
_LOWEST_WORTH, _HIGHEST_WORTH, _HALVINGS = 1e-46, 1e3, 32


@kernel
def least_traffic(layers: Ints, states: int) -> Floats:
    """For each stock size, its share of the states: traffic below that is not worth following."""
    favour_size()
    least = np.zeros(SIZES, np.float32)
    for layer in range(len(layers) - 1):
        for lane in range(OCTET_LANES):
            least[layer + count_bits(lane)] += layers[layer + 1] - layers[layer] + LAYER_OVERHEAD
    for size in range(SIZES):
        least[size] = max(least[size], 1) / states
    return least


@kernel
def choose_layers(
    layers: Ints, visit_of: Ints, traffic: Floats, least: Floats, states: int
) -> tuple[Band, float]:
    """The shortlist, and how much of the traffic it leaves out."""
    favour_size()
    count, visits = len(layers) - 1, len(traffic)
    worth, row = np.zeros(count * visits, np.float32), np.empty(count, np.float32)
    for visit in range(1, visits):
        _fill_worth(traffic[visit], least, states, row)
        for layer in range(count):
            worth[layer * visits + visit] = row[layer]

    def cost(layer: int) -> int:
        return int64(layers[layer + 1] - layers[layer] + LAYER_OVERHEAD)

    too_low, cut_off = _LOWEST_WORTH, _HIGHEST_WORTH
    for _ in range(_HALVINGS):
        middle, octets = math.sqrt(too_low * cut_off), 0
        for layer in range(count):
            octets += cost(layer) * _count_above(worth[layer * visits :], visits, middle)
        too_low, cut_off = (middle, cut_off) if octets * OCTET_LANES > states else (too_low, middle)

    band, left_out = np.empty((len(visit_of), 2), np.int8), 0.0
    for t in range(len(visit_of)):
        first, last, visit = 0, -1, visit_of[t]
        for layer in range(count if visit else 0):
            if worth[layer * visits + visit] > cut_off:
                first, last = first if last >= 0 else layer, layer
            else:
                left_out += worth[layer * visits + visit] * cost(layer)
        band[t, 0], band[t, 1] = first, last
    return band, left_out


@kernel
def _count_above(values: Floats, length: int, limit: float) -> int:
    above = 0
    for i in range(length):
        above += values[i] > limit
    return above


@kernel
def _fill_worth(traffic: Floats, least: Floats, states: int, worth: Floats) -> None:
    """The worth of each layer of one tableau."""
    favour_size()
    for layer in range(len(worth)):
        worth[layer] = 0
    for size in range(SIZES):
        passing = np.float32(0)
        for move in range(MOVES):
            passing += traffic[size, move]
        for layer in range(max(size - LANE_CARDS, 0), min(size + 1, len(worth))):
            worth[layer] += passing / (least[size] * states)
    # A tableau's layers must be contiguous, so a dip between two better layers is filled.
    left, right = 0, len(worth) - 1
    while right - left > 1:
        if worth[left] < worth[right]:
            left += 1
            worth[left] = max(worth[left], worth[left - 1])
        else:
            right -= 1
            worth[right] = max(worth[right], worth[right + 1])
