"""That the other tests here really run with bounds checks, in vector instructions too."""

import numpy as np
import pytest

from golf_solitaire.analysis import solver
from golf_solitaire.kernels.compiler import compiled
from golf_solitaire.kernels.vectors import any_above, item, load, store, vector_of
from tests.kernels import in_numba


def plain_index(ints, floats, i):
    return ints[i]


def unchecked_item(ints, floats, i):
    return item(ints, i)


def loaded_octet(ints, floats, i):
    return any_above(load(floats, i), vector_of(0.0))


def stored_octet(ints, floats, i):
    store(floats, i, vector_of(1.0))


@pytest.mark.parametrize(
    ("kernel", "last"),
    [(plain_index, 9), (unchecked_item, 9), (loaded_octet, 2), (stored_octet, 2)],
)
def test_one_step_outside_an_array_is_an_error(kernel, last):
    # A store is checked once it is made, so the arrays have room around them.
    arrays = np.zeros(40, np.int64)[15:25], np.zeros(40, np.float32)[15:25]
    checked = compiled(kernel)
    checked(*arrays, last)
    for outside in (last + 1, -11):
        with pytest.raises(IndexError):
            checked(*arrays, outside)


def test_analysis_calls_the_source_and_not_the_built_engine():
    assert solver.call is in_numba.call
