"""Picking deals that can be won."""

import itertools
from collections.abc import Iterator

from golf_solitaire.analysis.results import is_win
from golf_solitaire.analysis.survey import best_scores
from golf_solitaire.game.deals import Deal
from golf_solitaire.game.rules import Rules


def winnable_deals(rules: Rules, numbers: Iterator[int], count: int) -> list[Deal]:
    """The first `count` of the numbered deals that can be won with the stock in view."""
    deals: list[Deal] = []
    while batch := list(itertools.islice(numbers, count - len(deals))):
        scores = zip(batch, best_scores(rules, batch), strict=True)
        deals += [Deal(rules, number) for number, score in scores if is_win(score)]
    return deals
