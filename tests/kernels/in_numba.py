"""A plugin for pytest that puts the kernels' source in place of the built engine.

Numba compiles it with bounds checks on, so any access outside an array raises IndexError.
"""

import os
from functools import cache

# Numba reads these when it loads. Optimising more would take longer than it saves.
os.environ.update(NUMBA_BOUNDSCHECK="1", NUMBA_OPT="1")

import numpy as np

from golf_solitaire.engine import entry_points as built
from golf_solitaire.kernels.compiler import compiled, entry_points


@cache
def entry_point(name):
    return compiled(entry_points()[name])


def call(name, question, *kept):
    return entry_point(name)(np.array(question, np.float64), *map(np.asarray, kept)).tolist()


built.call = call
