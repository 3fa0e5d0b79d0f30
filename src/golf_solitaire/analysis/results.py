"""The scores of many deals, what they add up to, and how two players' scores compare."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, fmean

from golf_solitaire.analysis.batches import Batches
from golf_solitaire.game.deal_ranges import position_of
from golf_solitaire.game.errors import GolfError, WrongTypeError
from golf_solitaire.game.position import Position
from golf_solitaire.game.rules import Rules

CONFIDENCE = 0.95
_DEVIATIONS = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
# A large but ordinary gap between two players' scores on one deal.
_SCORE_GAP = 6


def is_win(score: int) -> bool:
    return score <= 0


@dataclass(slots=True)
class Tally:
    """How many deals had each score."""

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
        z, wins, deals = _DEVIATIONS, self.wins, self.deals
        middle = (wins + z**2 / 2) / (deals + z**2)
        reach = z * sqrt(wins * (deals - wins) / deals + z**2 / 4) / (deals + z**2)
        return max(middle - reach, 0.0), min(middle + reach, 1.0)

    @property
    def mean_score(self) -> float:
        return sum(score * count for score, count in self.scores.items()) / self.deals


@dataclass(frozen=True, slots=True, repr=False)
class Comparison:
    """One set of results less another, deal by deal. The intervals are at 95%."""

    gain: float
    """In the win rate."""
    interval: tuple[float, float]
    only_this: int
    """How many deals these results won and the other results lost."""
    only_other: int
    score_difference: float
    """In the mean score, so below 0 is better."""
    score_interval: tuple[float, float]

    def __repr__(self) -> str:
        low, high = (100 * end for end in self.interval)
        return (
            f"<Comparison: {100 * self.gain:+.1f} points of win rate ({low:+.1f} to {high:+.1f})>"
        )


@dataclass(frozen=True, slots=True, repr=False)
class Results:
    """What `survey` and `simulate` return. Each field has an item for each deal, in order."""

    deals: tuple[str | Position, ...]
    """Their codes. A position that was given as a `Position` stands for itself."""
    scores: tuple[int, ...]
    moves: tuple[str, ...]
    """Each game's line. Empty for a survey, which finds the scores without their lines."""

    @property
    def wins(self) -> int:
        return self._tally().wins

    @property
    def win_rate(self) -> float:
        return self._tally().win_rate

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the win rate of all shuffles."""
        return self._tally().interval

    @property
    def mean_score(self) -> float:
        return self._tally().mean_score

    def compare(self, other: "Results") -> Comparison:
        """What these results gain over `other`, which must be of the same deals in the same order.
        Pairing takes out the luck that both shared, and so shows a smaller gain than two separate
        intervals can."""
        if not isinstance(other, Results):
            raise WrongTypeError.of("other", "the Results of simulate or survey", other)
        _check_paired(self.deals, other.deals)
        pairs = list(zip(self.scores, other.scores, strict=True))
        wins = [is_win(mine) - is_win(theirs) for mine, theirs in pairs]
        scores = [mine - theirs for mine, theirs in pairs]
        low, high = _paired_interval(wins, 1)
        return Comparison(
            gain=fmean(wins),
            interval=(max(low, -1.0), min(high, 1.0)),
            only_this=wins.count(1),
            only_other=wins.count(-1),
            score_difference=fmean(scores),
            score_interval=_paired_interval(scores, _SCORE_GAP),
        )

    def __repr__(self) -> str:
        return f"<Results: {self.wins:,} of {len(self.deals):,} won>"

    def _tally(self) -> Tally:
        return Tally(Counter(self.scores))


def _check_paired(these: Sequence[str | Position], others: Sequence[str | Position]) -> None:
    needed = "Only results of the same deals, in the same order, can be compared"
    if len(these) != len(others):
        raise GolfError(f"{needed}: these have {len(these):,}, and the others {len(others):,}.")
    for i, pair in enumerate(zip(these, others, strict=True)):
        if pair[0] != pair[1] and position_of(pair[0]) != position_of(pair[1]):
            this = pair[0] if isinstance(pair[0], str) else "a position"
            other = pair[1] if isinstance(pair[1], str) else "a different position"
            raise GolfError(f"{needed}: deals[{i}] is {this} in these, and {other} in the others.")


def _paired_interval(differences: Sequence[int], gap: int) -> tuple[float, float]:
    """The normal interval for the mean, after adding one pair that differs by `gap` each way. Those
    two leave room for doubt when there are few pairs, or few that differ. For wins, with a gap of
    1, this is Bonett and Price's interval."""
    padded = [*differences, gap, -gap]
    mean = fmean(padded)
    reach = _DEVIATIONS * sqrt(fmean((each - mean) ** 2 for each in padded) / len(padded))
    return mean - reach, mean + reach


def collect(rules: Rules, batches: Batches) -> Results:
    with closing(batches):
        done = list(batches)
    return Results(
        deals=tuple(f"{rules.letter}{number}" for batch in done for number in batch.numbers),
        scores=tuple(score for batch in done for score in batch.scores),
        moves=tuple(line for batch in done for line in batch.moves),
    )
