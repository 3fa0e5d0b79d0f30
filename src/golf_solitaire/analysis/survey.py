"""Solving deals by the million, and summing up their scores."""

from collections import Counter, deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from golf_solitaire.analysis.packing import pack_rules
from golf_solitaire.game.rules import WRAP, Rules

CONFIDENCE = 0.95

# About 20 ms of work: enough to hide the cost of a thread's turn, too little to delay a stop.
_BATCH = 250


class Batch(NamedTuple):
    numbers: range
    best_scores: list[int]


def survey(rules: Rules, numbers: range, jobs: int) -> Generator[Batch, None, None]:
    """The best scores of consecutive deals, in order, from `jobs` threads. It works only a little
    ahead of its reader, so memory doesn't grow with the range. Close it to stop early."""

    def score(batch: range) -> Batch:
        return Batch(batch, best_scores(rules, batch))

    pool = ThreadPoolExecutor(jobs)
    under_way: deque[Future[Batch]] = deque()
    try:
        for start in range(0, len(numbers), _BATCH):
            under_way.append(pool.submit(score, numbers[start : start + _BATCH]))
            if len(under_way) > 2 * jobs:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def best_scores(rules: Rules, numbers: Sequence[int]) -> list[int]:
    """The best score of each of these deals, without its line."""
    import numpy as np

    from golf_solitaire.kernels.solver.best_scores import best_scores as search
    from golf_solitaire.kernels.solver.shuffle import shuffled_ranks

    decks = shuffled_ranks(np.array(numbers, np.int64))
    scores: list[int] = search(np.array(pack_rules(rules), np.float64), decks).tolist()
    return scores


def warm_up() -> None:
    """Load or compile the survey's kernels now, in this thread."""
    best_scores(WRAP, [1])


def is_win(score: int) -> bool:
    return score <= 0


@dataclass(slots=True)
class Tally:
    """How many deals had each best score."""

    scores: Counter[int] = field(default_factory=Counter)

    @property
    def deals(self) -> int:
        return self.scores.total()

    @property
    def wins(self) -> int:
        return sum(count for score, count in self.scores.items() if is_win(score))

    @property
    def win_rate(self) -> float:
        return self.wins / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval for the win rate of all shuffles. Unlike the usual one, it holds up
        when there are few deals, or no wins."""
        z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        wins, deals = self.wins, self.deals
        middle = (wins + z**2 / 2) / (deals + z**2)
        reach = z * sqrt(wins * (deals - wins) / deals + z**2 / 4) / (deals + z**2)
        return max(middle - reach, 0.0), min(middle + reach, 1.0)

    @property
    def mean_score(self) -> float:
        return sum(score * count for score, count in self.scores.items()) / self.deals
