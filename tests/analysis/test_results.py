import random
from collections import Counter

import pytest

from golf_solitaire import GolfError, Results, deal, simulate
from golf_solitaire.analysis.results import Tally


def test_results_sum_themselves_up():
    results = Results(("W1", "W2", "W3", "W4"), (-2, 0, 1, 5), ())
    assert (results.wins, results.win_rate, results.mean_score) == (2, 0.5, 1)
    assert results.interval == pytest.approx((0.15, 0.85), abs=0.001)
    assert repr(results) == "<Results: 2 of 4 won>"


def test_a_score_of_zero_is_a_win():
    tally = Tally(Counter({-3: 1, 0: 2, 1: 7}))
    assert (tally.deals, tally.wins, tally.win_rate, tally.mean_score) == (10, 3, 0.3, 0.4)


@pytest.mark.parametrize(("wins", "deals"), [(81, 263), (1, 29), (928, 1000)])
def test_the_intervals_ends_are_the_rates_that_are_1_96_deviations_away(wins, deals):
    low, high = Tally(Counter({0: wins, 1: deals - wins})).interval
    deviations = [(wins / deals - p) / (p * (1 - p) / deals) ** 0.5 for p in (low, high)]
    assert deviations == pytest.approx([1.96, -1.96], abs=0.001)


def test_no_wins_still_leave_room_for_doubt():
    assert Tally(Counter({4: 20})).interval == pytest.approx((0, 0.1611), abs=0.0001)


def scoring(scores):
    return Results(tuple(f"W{i + 1}" for i in range(len(scores))), tuple(scores), ())


def test_results_compare_pair_by_pair():
    comparison = scoring([0, -2, 0, 3, 4]).compare(scoring([0, 1, 5, -1, 4]))
    assert (comparison.only_this, comparison.only_other) == (2, 1)
    assert (comparison.gain, comparison.score_difference) == (0.2, -0.8)


def test_the_interval_of_a_gain_is_bonett_and_prices():
    these, others = [0] * 30 + [1] * 10 + [0] * 60, [1] * 30 + [0] * 10 + [0] * 60
    up, down = 31 / 102, 11 / 102
    reach = 1.96 * ((up + down - (up - down) ** 2) / 102) ** 0.5
    comparison = scoring(these).compare(scoring(others))
    assert comparison.interval == pytest.approx((up - down - reach, up - down + reach), abs=1e-4)
    assert repr(comparison) == "<Comparison: +20.0 points of win rate (+7.8 to +31.5)>"


def test_no_pair_that_differs_still_leaves_room_for_doubt():
    comparison = scoring([0, 3] * 10).compare(scoring([0, 3] * 10))
    assert comparison.interval == pytest.approx((-0.126, 0.126), abs=0.001)
    assert comparison.score_interval[0] < 0 < comparison.score_interval[1]
    assert scoring([0]).compare(scoring([1])).interval[1] == 1


@pytest.mark.parametrize("deals", [5, 30, 200])
@pytest.mark.parametrize(("up", "down"), [(0.01, 0), (0.05, 0), (0.02, 0.01), (0.2, 0.1), (0.6, 0)])
def test_the_interval_of_a_gain_holds_the_true_gain(deals, up, down):
    chance, trials, held = random.Random(1), 400, 0
    for _ in range(trials):
        pairs = chance.choices([(0, 1), (1, 0), (1, 1)], [up, down, 1 - up - down], k=deals)
        these, others = map(scoring, zip(*pairs, strict=True))
        low, high = these.compare(others).interval
        held += low <= up - down <= high
    assert held / trials >= 0.92  # 95%, less three standard errors of this count.


@pytest.mark.parametrize("deals", [3, 10, 100])
def test_the_interval_of_a_score_difference_holds_the_true_one(deals):
    chain, leftmost = simulate("chain", "1-200"), simulate("leftmost", "1-200")
    games = list(zip(chain.scores, leftmost.scores, strict=True))
    chance, trials, held = random.Random(1), 400, 0
    for _ in range(trials):
        these, others = map(scoring, zip(*chance.choices(games, k=deals), strict=True))
        low, high = these.compare(others).score_interval
        held += low <= chain.mean_score - leftmost.mean_score <= high
    assert 0.92 <= held / trials < 1


def test_a_code_pairs_with_its_own_opening():
    assert simulate("chain", [deal(1), 2]).compare(simulate("chain", "1-2")).score_difference == 0


@pytest.mark.parametrize(
    ("deals", "cause"),
    [
        (("W1",), "these have 2, and the others 1"),
        (("W2", "W1"), r"deals\[0\] is W1 in these, and W2 in the others"),
        (("W1", "C2"), "is W2 in these, and C2"),
        (("W1", deal(2).play("d")), "is W2 in these, and a different position"),
    ],
)
def test_results_of_other_deals_are_refused(deals, cause):
    with pytest.raises(GolfError, match=cause):
        scoring([0, 1]).compare(Results(deals, (0,) * len(deals), ()))


def test_only_results_can_be_compared():
    with pytest.raises(TypeError, match="must be the Results"):
        scoring([0]).compare("chain")
