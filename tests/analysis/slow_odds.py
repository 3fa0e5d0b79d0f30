"""Second opinions on the coach's figures, and how a player reads a percentage."""

import random
from dataclasses import replace
from statistics import fmean, stdev

from golf_solitaire import View, advise, solve
from tests.analysis.slow_caddie import expectimax

PERCENT = r"[<>]?\d+%"
# The expectimax in fractions is quick enough up to so many cards in the columns, and in the stock.
SMALL_CARDS, SMALL_STOCK = 10, 5
SHUFFLES = 60


def is_small(position):
    few = position.cards_left <= SMALL_CARDS and len(position.stock) <= SMALL_STOCK
    return few or len(position.stock) <= 2


def odds_of(position, move=None):
    """The chance to win with this move, or with the best; and the error in that figure."""
    if position.finished:
        return int(position.won), 0
    if is_small(position):
        odds = {m: float(chance) for m, (chance, _) in expectimax(View.of(position)).items()}
        margin = 0
    else:
        advice = advise(View.of(position))
        odds, margin = advice.odds, advice.margin
    return odds[move] if move else max(odds.values()), margin


def strokes_between(worse, better):
    """How much higher the score should be on drawing from one table than from another, and the
    error in that figure. Large tables are played out by the solver, on the same shuffles."""

    def expected_score(stop):
        return stop.score if stop.finished else -float(expectimax(View.of(stop))["d"][1])

    def best_score(stop, stock):
        return (
            stop.score if stop.finished else solve(replace(stop, stock=stock).play("d")).best_score
        )

    if is_small(worse) and is_small(better):
        return expected_score(worse) - expected_score(better), 0
    chance, stock = random.Random(0), sorted(worse.stock)
    stocks = [chance.sample(stock, len(stock)) for _ in range(SHUFFLES)]
    gaps = [best_score(worse, order) - best_score(better, order) for order in stocks]
    return fmean(gaps), 3 * stdev(gaps) / SHUFFLES**0.5 + 1 / SHUFFLES


def drawing(position, rank):
    """The position if a card of this rank is drawn next."""
    stock = sorted(position.stock, key=lambda card: card[0] != rank)
    assert stock[0][0] == rank, f"the stock has no {rank}"
    return replace(position, stock=stock).play("d")


def says(percent, chance, error=0):
    """Whether words such as "12%" or "<1%" are true of a chance that is known within an error."""
    if not error and percent in ("0%", "100%"):
        return chance == int(percent[:-1]) / 100
    middle = {"<1%": 0.005, ">99%": 0.995}.get(percent) or int(percent[:-1]) / 100
    return abs(middle - chance) <= 0.00501 + error
