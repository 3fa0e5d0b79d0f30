"""The method: a few rules, in order of priority, that choose among a turn's chains.

Each rule finds some number of faults with the table that a chain leaves. Of two chains, the first
rule that tells them apart decides. `stop` and `other` are rows of chain_tree.py's table.
"""

from golf_solitaire.engine.messages import CARDS, NONE, RANK_COUNT, STOCK, Numbers, Rule
from golf_solitaire.game.position import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE
from golf_solitaire.kernels.caddie.chain_tree import (
    HEIGHTS,
    LAST_MOVE,
    LEFT,
    LENGTH,
    PARENT,
    can_stop,
    goes_on,
)
from golf_solitaire.kernels.compiler import favour_size, inner_kernel
from golf_solitaire.kernels.vectors import Ints, int64

RULES = len(Rule)


@inner_kernel
def method_stop(view: Numbers, chains: Ints, left_out: int) -> int:
    """The method's chain: the leftmost of those that its rules like best. `left_out` has a bit for
    each rule to do without."""
    favour_size()
    best = NONE
    for stop in range(len(chains)):
        if not can_stop(chains, stop):
            continue
        rule = NONE if best == NONE else deciding_rule(view, chains, stop, best, left_out)
        if rule != NONE:
            if demerits(view, chains, stop, rule) < demerits(view, chains, best, rule):
                best = stop
        elif best == NONE or _is_left_of(chains, stop, best):
            best = stop
    return best


@inner_kernel
def broken_rule(view: Numbers, chains: Ints, stop: int, other: int) -> int:
    """The rule by which the method prefers the other chain to this one, or NONE if it doesn't."""
    rule = deciding_rule(view, chains, stop, other, int64(0))
    if rule == NONE or demerits(view, chains, stop, rule) < demerits(view, chains, other, rule):
        return NONE
    return rule


@inner_kernel
def deciding_rule(view: Numbers, chains: Ints, stop: int, other: int, left_out: int) -> int:
    """The first that tells two chains apart, or NONE."""
    favour_size()
    for rule in range(RULES):
        used = not left_out >> rule & 1
        if used and demerits(view, chains, stop, rule) != demerits(view, chains, other, rule):
            return rule
    return NONE


@inner_kernel
def demerits(view: Numbers, chains: Ints, stop: int, rule: int) -> int:
    """What a rule has against a chain. Fewer are better."""
    favour_size()
    if rule == Rule.STRAND.value:
        return _ranks_short_of(view, chains, stop, int64(0))
    if rule == Rule.SPARE.value:
        return _ranks_short_of(view, chains, stop, int64(1))
    if rule == Rule.LONGEST.value:
        return int64(chains[stop, LEFT])
    tallest = 0
    for c in range(COLUMNS):
        tallest += 1 << 3 * chains[stop, HEIGHTS + c]
    return tallest


@inner_kernel
def _ranks_short_of(view: Numbers, chains: Ints, stop: int, spare: int) -> int:
    """How many ranks in the columns have fewer than so many spare cards to go on."""
    favour_size()
    short = 0
    for rank in range(RANK_COUNT):
        own, carriers = 0, 0
        for c in range(COLUMNS):
            for card in view[CARDS + c * COLUMN_HEIGHT :][: chains[stop, HEIGHTS + c]]:
                own += card == rank
                carriers += goes_on(view, rank, int64(card))
        for card in view[STOCK : STOCK + STOCK_SIZE]:
            carriers += card != NONE and goes_on(view, rank, int64(card))
        short += own > 0 and carriers - own < spare
    return short


@inner_kernel
def _is_left_of(chains: Ints, stop: int, earlier: int) -> bool:
    """Whether a chain comes first where it parts from one in an earlier row. The stock is to the
    right of the columns."""
    favour_size()
    while chains[stop, LENGTH] > chains[earlier, LENGTH]:
        stop = int64(chains[stop, PARENT])
    while chains[stop, PARENT] != chains[earlier, PARENT]:
        stop, earlier = int64(chains[stop, PARENT]), int64(chains[earlier, PARENT])
    return bool(chains[stop, LAST_MOVE] <= chains[earlier, LAST_MOVE])
