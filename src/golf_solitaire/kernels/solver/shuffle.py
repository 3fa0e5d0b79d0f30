"""`game.deals.shuffled`, compiled, and for ranks alone. In Python it takes a third as long as
solving the deal does, and holds the GIL.

Numba's own Mersenne Twister is seeded differently from Python's, so this follows Python's: the
seed is stirred into a fixed state in two passes, and a shuffle needs only the first 102 outputs.
"""

from itertools import accumulate

import numpy as np

from golf_solitaire.game.cards import DECK, RANKS, SUITS
from golf_solitaire.game.deals import LAST_SMALL_DEAL
from golf_solitaire.kernels.compiler import entry_point, kernel
from golf_solitaire.kernels.vectors import Ints, int64

_CARDS, _RANKS, _SUITS = len(DECK), len(RANKS), len(SUITS)
_WORDS = 624
_WORD = 0xFFFFFFFF
_UNSEEDED = np.array(
    list(
        accumulate(
            range(1, _WORDS), lambda x, i: 1812433253 * (x ^ x >> 30) + i & _WORD, initial=19650218
        )
    )
)


@entry_point
def shuffled_ranks(numbers: Ints) -> Ints:
    """For each of these deals, a row of ranks in dealing order."""
    decks, state = np.empty((len(numbers), _CARDS), np.int64), np.empty(_WORDS, np.int64)

    def output(k: int) -> int:
        y = state[k] & 0x80000000 | state[k + 1] & 0x7FFFFFFF
        y = state[k + 397] ^ y >> 1 ^ (y & 1) * 0x9908B0DF
        y ^= y >> 11
        y ^= y << 7 & 0x9D2C5680
        y ^= y << 15 & 0xEFC60000
        return int64(y ^ y >> 18)

    last = _CARDS - 1
    for row in range(len(decks)):
        number = x = numbers[row]
        small = number <= LAST_SMALL_DEAL
        if not small:
            _seed(state, number)
        # The deck is laid out already reversed.
        for i in range(_CARDS):
            decks[row, last - i] = i // _SUITS if small else i % _RANKS
        for step in range(last):
            cards = _CARDS - step
            if small:
                x = 214013 * x + 2531011 & 0x7FFFFFFF
                j = (x >> 16) % cards
            else:
                uniform = ((output(2 * step) >> 5 << 26) + (output(2 * step + 1) >> 6)) / 2.0**53
                j = int(uniform * cards)
            decks[row, step], decks[row, last - j] = decks[row, last - j], decks[row, step]
    return decks


@kernel
def _seed(state: Ints, seed: int) -> None:
    # Each pass goes once round the state, and so ends on word 1.
    x = _UNSEEDED[0]
    for i in range(1, _WORDS):
        state[i] = x = (_UNSEEDED[i] ^ (x ^ x >> 30) * 1664525) + seed & _WORD
    state[1] = x = (state[1] ^ (x ^ x >> 30) * 1664525) + seed & _WORD
    for i in range(2, _WORDS):
        state[i] = x = (state[i] ^ (x ^ x >> 30) * 1566083941) - i & _WORD
    state[1] = (state[1] ^ (x ^ x >> 30) * 1566083941) - 1 & _WORD
    state[0] = 0x80000000
