import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_solitaire import View, deal, review
from tests.analysis.slow_caddie import expectimax
from tests.analysis.slow_lessons import Claims, check_lesson
from tests.analysis.small_views import position, random_position, small_positions
from tests.analysis.test_review import random_game
from tests.cases import CASES


def slow_odds(position):
    return 1 if position.won else max(expectimax(View.of(position)).values(), default=[0])[0]


def mistakes_in(start, moves):
    for i, row in enumerate(review(start, moves).moves):
        assert (row.lesson is not None) == row.mistake
        if row.mistake:
            yield start.play(moves[:i]), row


def lesson_of(case):
    before = deal(case["deal"]).play(case["before"])
    return before, review(before, case["move"]).moves[0]


@pytest.mark.sampled
@given(small_positions(cards=9, stock=5), st.integers())
def test_lessons_agree_with_an_expectimax_in_fractions(start, seed):
    for before, row in mistakes_in(start, random_game(start, seed)):
        check_lesson(before, row, slow_odds)


def test_every_claim_holds_for_every_kind_and_reason():
    kinds, reasons = Counter(), Counter()
    for seed in range(220):
        start = random_position(seed, cards=8 + seed % 8, stock=7, ranks=9 + seed % 5)
        for before, row in mistakes_in(start, random_game(start, seed)):
            check_lesson(before, row)
            kinds[row.lesson.kind] += 1
            reasons[row.lesson.reason] += 1
    assert (len(kinds), len(reasons)) == (4, 9)
    assert reasons["next_card"] < reasons.total() / 2


@pytest.mark.parametrize("case", CASES["lessons"], ids=lambda case: case["reason"])
def test_the_words_that_the_page_has_too(case):
    before, row = lesson_of(case)
    lesson = row.lesson
    assert (lesson.reason, lesson.text, lesson.tip) == (case["reason"], case["text"], case["tip"])
    Claims(before, lesson).check()


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("keeps", "uncovers"),
        ("the 6 still", "the two 6s still"),
        ("only one card", "nothing"),
        ("2♣ and 3♥ with", "3♥ with"),
        ("only two 6s that", "only one 6 that"),
        ("K♣ and 3♣ on top", "K♣ on top"),
    ],
)
def test_the_slow_check_catches_a_false_claim(true, false):
    before, row = lesson_of(next(case for case in CASES["lessons"] if true in case["text"]))
    assert true in row.lesson.text
    with pytest.raises(AssertionError):
        Claims(before, replace(row.lesson, text=row.lesson.text.replace(true, false))).check()


def test_the_stocks_order_changes_nothing():
    before, row = lesson_of(CASES["lessons"][0])
    stock = random.Random(1).sample(before.stock, len(before.stock))
    assert tuple(stock) != before.stock
    assert review(replace(before, stock=tuple(stock)), row.move).moves[0].lesson == row.lesson


def test_with_no_stock_the_chains_end_the_game_and_there_are_no_draws():
    lesson = review(position("6C/5D 4D", "5S", ""), "1").moves[0].lesson
    assert (lesson.played, lesson.better, lesson.draws) == ("1", "221", {})
    assert lesson.text == "The chain from the 4♦ clears the table: 4♦ 5♦ 6♣."
