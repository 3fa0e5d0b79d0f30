"""The best scores of whole deals, without their lines, by a search from both ends.

A turn is the chain played on one card: the first foundation, then each card of the stock. The
tableaus that k turns can reach about double with each turn, and so do those from which the last k
turns can reach a given score. Two short searches that meet are therefore far less work than one.

1. Play exactly, while that is cheap.
2. Play on with only the emptiest tableaus. That gives a score that can be had: the one to beat.
3. Work back from every ending that beats it, and forward from step 1, until the two sides meet.
4. Every better line passes through the tableaus that both sides hold. Play those to the end.

The constants here change the time taken, never the answer.
"""

import numpy as np

from golf_solitaire.game.position import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE
from golf_solitaire.kernels.compiler import entry_point, kernel
from golf_solitaire.kernels.messages import RANK_COUNT, Numbers
from golf_solitaire.kernels.solver.chains import (
    ANY_RANK,
    SCRATCH_SIZE,
    lay_out,
    may_go_on,
    new_board,
    play_chains,
)
from golf_solitaire.kernels.solver.tableau_sets import (
    SET_SIZE,
    fewest_cards,
    keep_at_most,
    keep_mirrored,
    set_to_goals,
    set_to_one,
)
from golf_solitaire.kernels.vectors import Ints, int64

_DEALT = COLUMNS * COLUMN_HEIGHT
_TURNS = STOCK_SIZE + 1

_CHEAP = 330  # blocks: where step 1 ends
_BEAM = 100  # blocks: what step 2 keeps, unless more tie for the fewest cards
_BEAM_SLACK = 6  # cards: the most that step 2 lets a tableau trail by
_BACKWARD_COST = 2  # a backward chain may start on any card, so its blocks cost more


@kernel
def _arrange(deck: Ints, board: Ints, ranks: Ints) -> None:
    """Fill `ranks` with the columns in playing order, and again in reverse.

    Sets fill fewer blocks when the inner columns are those that move most freely: an early turn
    can open them, their cards go on many ranks, and above all they go on each other."""

    def card(c: int, taken: int) -> int:
        return int64(deck[_DEALT - (taken + 1) * COLUMNS + c])

    freedoms = 0  # a byte for each column
    for c in range(COLUMNS):
        freedom = 0
        for turn in range(_TURNS // 2):
            freedom |= 2 * may_go_on(board, deck[_DEALT + turn], card(c, 0))
        for n in range(COLUMN_HEIGHT):
            for step in (1, RANK_COUNT - 1):
                neighbour = (card(c, n) + step) % RANK_COUNT
                freedom += (COLUMN_HEIGHT - n) * may_go_on(board, neighbour, card(c, n))
            if n:
                freedom += 5 * may_go_on(board, card(c, n - 1), card(c, n))
        freedoms |= freedom << 8 * c

    for c in range(COLUMNS):
        place = 0
        for other in range(COLUMNS):
            place += (freedoms >> 8 * other & 0xFF, other) > (freedoms >> 8 * c & 0xFF, c)
        for n in range(COLUMN_HEIGHT):
            ranks[0, place, n] = ranks[1, place, COLUMN_HEIGHT - 1 - n] = card(c, n)


@entry_point
def best_scores(rules: Numbers, decks: Ints) -> Ints:
    """`rules` is the start of a position, and `decks` has a row of ranks in dealing order for each
    deal. `goals[k]` comes to hold the mirrors of what can still beat the score after turn k."""
    forward, backward = new_board(rules, False), new_board(rules, True)
    scratch, scores = np.zeros(SCRATCH_SIZE, np.int64), np.zeros(len(decks), np.int64)
    reached, beam = np.empty(SET_SIZE, np.int64), np.empty(SET_SIZE, np.int64)
    goals = np.empty((_TURNS, SET_SIZE), np.int64)
    ranks = np.empty((2, COLUMNS, COLUMN_HEIGHT), np.int64)
    for i in range(len(decks)):
        deck = decks[i]
        _arrange(deck, forward, ranks)
        lay_out(forward, ranks[0])
        lay_out(backward, ranks[1])

        turns, left, size = 0, _DEALT, 1
        set_to_one(reached, 0)
        while size < _CHEAP and left and turns < _TURNS:
            size = play_chains(reached, reached, deck[_DEALT + turns], ANY_RANK, forward, scratch)
            turns, left = turns + 1, fewest_cards(reached, left)

        beam_turns, beam_left = turns, left
        keep_at_most(reached, beam, left + _BEAM_SLACK)
        while beam_left and beam_turns < _TURNS:
            limit = beam_left + _BEAM_SLACK
            while keep_at_most(beam, beam, limit) > _BEAM and limit > beam_left:
                limit -= 1
            play_chains(beam, beam, deck[_DEALT + beam_turns], ANY_RANK, forward, scratch)
            beam_turns, beam_left = beam_turns + 1, fewest_cards(beam, beam_left)

        # To beat a win is to win a turn sooner. To beat a loss is to leave a card less.
        deadline = _TURNS if beam_left else beam_turns - 1
        meeting = deadline
        goal_size = set_to_goals(goals[deadline - 1], max(beam_left - 1, 0))
        while left and turns < deadline:
            if turns < meeting and size > goal_size * _BACKWARD_COST:
                meeting -= 1
                later, sooner, rank = goals[meeting], goals[meeting - 1], deck[_DEALT + meeting]
                goal_size = play_chains(later, sooner, ANY_RANK, rank, backward, scratch)
                continue
            if turns >= meeting and not keep_mirrored(reached, goals[turns - 1]):
                break
            size = play_chains(reached, reached, deck[_DEALT + turns], ANY_RANK, forward, scratch)
            turns, left = turns + 1, fewest_cards(reached, left)

        scores[i] = min(left or turns - _TURNS, beam_left or beam_turns - _TURNS)
    return scores
