import random

import pytest

from golf_solitaire.kernels.compiler import compiled
from golf_solitaire.kernels.solver.tableau_sets import INNER, keep_last
from tests.kernels.solver.sets import packed, some_tableaus, unpacked

compiled_keep_last = compiled(keep_last)


def promise(outer):
    """More cards taken, and then more evenly."""
    return sum(outer), -sum(taken**2 for taken in outer), outer


@pytest.mark.parametrize("blocks", [1, 40, 150, 2000])
def test_the_last_blocks_have_the_emptiest_outer_columns(blocks):
    tableaus = some_tableaus(random.Random(blocks), 500)
    best = sorted({tableau[INNER:] for tableau in tableaus}, key=promise)[-blocks:]
    expected = {tableau for tableau in tableaus if tableau[INNER:] in best}

    source, kept = packed(tableaus), packed({(0,) * 7})
    compiled_keep_last(source, kept, blocks)
    assert (unpacked(source), unpacked(kept)) == (tableaus, expected)
    compiled_keep_last(source, source, blocks)
    assert unpacked(source) == expected
