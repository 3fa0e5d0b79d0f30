"""The six rivals. Each chooses a chain from a view alone, so none can see the stock's order."""

import numpy as np

from golf_solitaire.engine.messages import CHAIN_SIZE, RIVAL, RULES_LEFT_OUT, Numbers, Rival
from golf_solitaire.kernels.caddie.chain_tree import (
    LEFT,
    LEGAL,
    NEXT,
    every_chain,
    longest_of,
    write_chain,
)
from golf_solitaire.kernels.compiler import entry_point, favour_size, inner_kernel
from golf_solitaire.kernels.rivals.method import RULES, method_stop
from golf_solitaire.kernels.vectors import Ints, int64, lowest_bit

# With no more cards than this in the columns, the pro plays as the caddie does.
PRO_ENDGAME = 26
EVERY_RULE = (1 << RULES) - 1


@entry_point
def rival(question: Numbers) -> Numbers:
    """The entry point."""
    favour_size()
    chains, who, moves = every_chain(question), question[RIVAL], np.empty(CHAIN_SIZE)
    if who == Rival.CADDIE.value or (who == Rival.PRO.value and chains[0, LEFT] <= PRO_ENDGAME):
        return moves[:0]
    if who == Rival.LEFTMOST.value:
        stop = _leftmost(chains)
    elif who == Rival.LONGEST.value:
        stop = method_stop(question, chains, int64(EVERY_RULE))
    elif who == Rival.CHAIN.value:
        stop = longest_of(chains)
    else:
        stop = method_stop(question, chains, int64(question[RULES_LEFT_OUT]))
    write_chain(chains, stop, moves)
    return moves


@inner_kernel
def _leftmost(chains: Ints) -> int:
    """Plays the leftmost card for as long as any can be played. A draw stays in its own row."""
    row, before = 0, -1
    while row != before and chains[row, LEGAL]:
        row, before = int64(chains[row, NEXT + lowest_bit(chains[row, LEGAL])]), row
    return row
