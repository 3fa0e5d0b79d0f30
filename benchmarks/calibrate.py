"""Fits the constants of golf_solitaire/kernels/caddie/calibration.py to the "fitting" positions."""

from itertools import combinations, product
from statistics import fmean, quantiles
from typing import NamedTuple

from benchmarks.caddie_steps import Steps
from benchmarks.solved_positions import load
from golf_solitaire.kernels.caddie import calibration
from golf_solitaire.kernels.caddie.advice import SHORTLIST_STATES

# Even a shortlist that spills nothing misses the lines that the guesses never suggest.
LEAST_MARGIN = 0.01


class Line(NamedTuple):
    base: float
    slope: float

    def at(self, spill: float) -> float:
        return self.base + self.slope * spill


LIFT = Line(calibration.LIFT_BASE, calibration.LIFT_SLOPE)
MARGIN = Line(calibration.MARGIN_BASE, calibration.MARGIN_SLOPE)


class Case(NamedTuple):
    odds: dict[str, float]
    bounds: dict[str, float]
    spill: float

    def errors(self, lift: Line) -> list[float]:
        return [
            calibration.raised(self.bounds[m], lift.at(self.spill)) - self.odds[m]
            for m in self.odds
        ]


def fit_lift(cases: list[Case]) -> Line:
    """The line on a grid with the least squared error."""
    grid = (Line(base / 200, slope / 100) for base, slope in product(range(20), range(100)))
    return min(grid, key=lambda line: sum(e * e for case in cases for e in case.errors(line)))


def fit_margin(cases: list[Case], lift: Line) -> Line:
    """The least slope that covers 19 in 20 of the errors in a gap between two moves."""
    slopes = [
        (abs(one - other) - LEAST_MARGIN) / case.spill
        for case in cases
        if case.spill
        for one, other in combinations(case.errors(lift), 2)
    ]
    return Line(LEAST_MARGIN, round(quantiles(slopes, n=20)[-1], 3))


def main() -> None:
    cases = [
        Case(odds, *Steps(view).lower_bounds(SHORTLIST_STATES)) for view, odds in load("fitting")
    ]
    lift = fit_lift(cases)
    print(f"LIFT = {lift}  # In use: {LIFT}")
    print(f"MARGIN = {fit_margin(cases, lift)}  # In use: {MARGIN}")
    for name, line in (("before", Line(0, 0)), ("after", lift)):
        error = fmean(abs(e) for case in cases for e in case.errors(line))
        print(f"Mean error on these {len(cases)} positions {name} the lift: {error:.4f}")


if __name__ == "__main__":
    main()
