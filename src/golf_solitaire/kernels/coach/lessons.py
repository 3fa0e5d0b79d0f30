"""Why one chain is better than another: a fact about the two tables that they leave.

Only facts that seldom favour a worse chain count as reasons by themselves. One about the next card
counts only where the odds after that very card bear it out. Failing those, the lesson is the odds
after each next card, whose mean is each chain's own.
"""

import numpy as np

from golf_solitaire.engine.messages import (
    BETTER,
    BETTER_COUNT,
    BETTER_ODDS,
    CARDS_NAMED,
    CHAIN_SIZE,
    DRAW_MOVE,
    IF_DRAWN,
    KEY_COLUMN,
    KEY_RANK,
    LESSON_KIND,
    LESSON_SIZE,
    NEXT_CHAIN,
    NONE,
    ODDS,
    PLAYED,
    PLAYED_COUNT,
    PLAYED_ODDS,
    RANK_COUNT,
    RANKS_NAMED,
    REASON,
    STUCK_CARDS,
    TELLING_RANKS,
    Kind,
    Numbers,
    Reason,
)
from golf_solitaire.game.position import COLUMNS
from golf_solitaire.kernels.caddie.encoding import Table, encode_table
from golf_solitaire.kernels.coach.chains import (
    cards_in,
    heights_after,
    kind_of,
    longest_chain,
    rank_played,
)
from golf_solitaire.kernels.coach.dead_ends import dead_end
from golf_solitaire.kernels.compiler import entry_point, favour_size, kernel
from golf_solitaire.kernels.vectors import Ints, count_bits, int64, lowest_bit

# A next card that changes the chance by less makes no difference worth naming.
LEAST_GAIN = 0.015
# So many more cards make a strong case for a chain. Against a draw at once, one fewer does.
TELLING_LENGTH = 3
# How many times as long a next card's chain must be, for that to be a reason.
CLEARLY_LONGER = 1.5


@entry_point
def lesson(question: Numbers) -> Numbers:
    """The entry point."""
    favour_size()
    table, answer = encode_table(question), np.empty(LESSON_SIZE)
    for i in range(LESSON_SIZE):
        answer[i] = NONE
    played = heights_after(table, question[PLAYED : PLAYED + CHAIN_SIZE])
    better = heights_after(table, question[BETTER : BETTER + CHAIN_SIZE])
    after_played, after_better = question[PLAYED + CHAIN_SIZE :], question[BETTER + CHAIN_SIZE :]
    answer[LESSON_KIND] = kind_of(
        rank_played(table, int64(question[PLAYED])), rank_played(table, int64(question[BETTER]))
    )
    answer[PLAYED_ODDS] = max(after_played[ODDS + DRAW_MOVE], 0.0) if cards_in(played) else 1.0
    answer[BETTER_ODDS] = max(after_better[ODDS + DRAW_MOVE], 0.0) if cards_in(better) else 1.0
    gains = np.empty(RANK_COUNT)
    for rank in range(RANK_COUNT):
        gains[rank] = after_better[IF_DRAWN + rank] - after_played[IF_DRAWN + rank]
    _name_telling_ranks(table, gains, answer)
    answer[REASON] = _reason(table, played, better, gains, answer)
    return answer


@kernel
def _reason(table: Table, played: Ints, better: Ints, gains: Numbers, answer: Numbers) -> int:
    """The first that holds, of the most telling. Each test writes its facts only if it passes."""
    cost, extra = answer[BETTER_ODDS] - answer[PLAYED_ODDS], cards_in(played) - cards_in(better)
    if not cards_in(better):
        return Reason.CLEARS.value
    if cost < LEAST_GAIN or answer[TELLING_RANKS] == NONE:
        return Reason.TOO_CLOSE.value
    overlooked = answer[LESSON_KIND] == Kind.DREW_EARLY.value
    # Where one rank is simply short of carriers, `_strands` says so more plainly.
    if _fewest_spare(table, played)[0] >= 0 and _ends_dead(table, played, answer):
        return Reason.DEAD_END.value
    # The same tests twice: first for a strong case, then for any.
    for leeway in range(2):
        if _strands(table, played, better, leeway, answer):
            rank = int64(answer[KEY_RANK])
            rescued = _count_of(table, better, 1 << rank) < _count_of(table, played, 1 << rank)
            return Reason.RESCUES.value if rescued else Reason.STRANDS.value
        if leeway and _empties_column(table, played, better, answer):
            return Reason.EMPTIES.value
        if extra + overlooked + leeway >= TELLING_LENGTH:
            return Reason.LONGER.value
        if _readies_chain(table, played, better, gains, cost, not leeway, answer):
            c = int64(answer[KEY_COLUMN])
            answer[KEY_COLUMN] = table.order[c]
            return Reason.KEEPS.value if better[c] > played[c] else Reason.UNCOVERS.value
    return Reason.NEXT_CARD.value


@kernel
def _name_telling_ranks(table: Table, gains: Numbers, answer: Numbers) -> None:
    """The ranks that add most to the better chain's lead, most first."""
    named = 0
    for place in range(RANKS_NAMED):
        heaviest = 0.0
        for rank in range(RANK_COUNT):
            weight = gains[rank] * table.unseen[rank]
            if gains[rank] >= LEAST_GAIN and weight > heaviest and not named >> rank & 1:
                heaviest, answer[TELLING_RANKS + place] = weight, rank
        if heaviest:
            named |= 1 << int64(answer[TELLING_RANKS + place])


@kernel
def _count_of(table: Table, heights: Ints, ranks: int) -> int:
    """The cards in the columns whose ranks have their bits set."""
    cards = 0
    for c in range(COLUMNS):
        for height in range(1, heights[c] + 1):
            cards += ranks >> table.tops[c, height] & 1
    return cards


@kernel
def _carriers(table: Table, heights: Ints, rank: int) -> tuple[int, int]:
    """How many cards in the columns and the stock `rank` could go on; and how many of those are
    spare once each card of that rank has one. With none of them left, any number are."""
    unders, carriers = 0, 0
    for under in range(RANK_COUNT):
        if table.follows[under] >> rank & 1:
            unders |= 1 << under
            carriers += table.unseen[under]
    carriers += _count_of(table, heights, unders)
    cards = _count_of(table, heights, 1 << rank)
    return carriers, carriers - cards if cards else CHAIN_SIZE


@kernel
def _fewest_spare(table: Table, heights: Ints) -> tuple[int, int]:
    """The fewest spare carriers that any rank has, and that rank."""
    fewest, scarcest = CHAIN_SIZE, NONE
    for rank in range(RANK_COUNT):
        spare = _carriers(table, heights, rank)[1]
        if spare < fewest:
            fewest, scarcest = spare, rank
    return fewest, scarcest


@kernel
def _strands(table: Table, played: Ints, better: Ints, most_spare: int, answer: Numbers) -> bool:
    """Whether the chain played leaves some rank shorter of carriers than the better leaves any."""
    spare, rank = _fewest_spare(table, played)
    if spare > most_spare or spare >= _fewest_spare(table, better)[0]:
        return False
    answer[KEY_RANK], answer[PLAYED_COUNT] = rank, _carriers(table, played, rank)[0]
    return True


@kernel
def _ends_dead(table: Table, played: Ints, answer: Numbers) -> bool:
    stuck, supply = dead_end(table, played)
    if not stuck:
        return False
    answer[PLAYED_COUNT] = supply
    for i in range(count_bits(stuck)):
        answer[STUCK_CARDS + i] = lowest_bit(stuck)
        stuck &= stuck - 1
    return True


@kernel
def _readies_chain(
    table: Table,
    played: Ints,
    better: Ints,
    gains: Numbers,
    cost: float,
    ahead: bool,
    answer: Numbers,
) -> bool:
    """Whether one of the telling ranks, which must gain more than the average, starts a clearly
    longer chain after the better one. With `ahead`, that must also leave fewer cards in all."""
    for place in range(RANKS_NAMED):
        rank = int64(answer[TELLING_RANKS + place])
        if rank == NONE or gains[rank] < cost:
            continue
        chain, other = longest_chain(table, better, rank), len(longest_chain(table, played, rank))
        fewer = cards_in(better) - len(chain) < cards_in(played) - other
        if not len(chain) or len(chain) < CLEARLY_LONGER * other or (ahead and not fewer):
            continue
        # The key is the first card of that chain from a column in which the two tables differ.
        key = 0
        while better[chain[key]] == played[chain[key]]:
            key += 1
        if key >= CARDS_NAMED:
            continue
        answer[KEY_RANK], answer[KEY_COLUMN], answer[PLAYED_COUNT] = rank, chain[key], other
        for i in range(len(chain)):
            answer[NEXT_CHAIN + i] = table.order[chain[i]]
        return True
    return False


@kernel
def _empties_column(table: Table, played: Ints, better: Ints, answer: Numbers) -> bool:
    """Whether the chain played leaves fewer columns to play from."""
    with_played, with_better, emptied = 0, 0, NONE
    for c in range(COLUMNS):
        with_played += played[c] > 0
        with_better += better[c] > 0
        if better[c] and not played[c]:
            emptied = table.order[c]
    if with_played >= with_better:
        return False
    answer[KEY_COLUMN], answer[PLAYED_COUNT], answer[BETTER_COUNT] = (
        emptied,
        with_played,
        with_better,
    )
    return True
