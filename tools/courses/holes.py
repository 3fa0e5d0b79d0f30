"""Chooses a course's matches: three holes each, on which skill shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations
from statistics import fmean

from golf_solitaire.analysis.players import Player
from golf_solitaire.analysis.results import is_win
from golf_solitaire.analysis.simulation import play_deal
from golf_solitaire.game.deals import Deal
from tools.courses.students import share_won, student_scores
from tools.courses.table import HABITS, Course

HOLES = 3
SEED = "choosing"
# A hole is dropped as soon as its student's games so far look bad. The last count is all of them.
GAMES = (3, 8, 24)
# The good player's student must win at least this share of a match's games, and the poor player's
# at most the rest. Seeds that had no part in the choice give figures a little nearer to a half.
CLEAR_SHARE = 0.85

_games = partial(student_scores, seed=SEED)


@dataclass(frozen=True, slots=True)
class Hole:
    deal: Deal
    rival: int
    """The rival's score."""
    good: list[int]
    """The scores of the good player's student."""
    poor: list[int]
    """The same for the poor player."""


def matches_for(course: Course) -> Iterator[tuple[Hole, ...]]:
    """As many as are wanted, with no deal twice."""
    waiting: list[Hole] = []
    for deal in course.winnable_deals("holes"):
        if not (hole := _hole(course, deal)):
            continue
        matches = ((*pair, hole) for pair in combinations(waiting, HOLES - 1))
        if match := next((each for each in matches if _shows_skill(course, each)), None):
            waiting = [other for other in waiting if other not in match]
            yield match
        else:
            waiting.append(hole)


def _hole(course: Course, deal: Deal) -> Hole | None:
    """If all the course's winners clear the deal, and poor play neither clears it nor beats the
    rival. The tests come in order of their cost."""
    poor = _score(course.poor, deal)
    if is_win(poor) or (course.rival.is_quick and not 0 < _score(course.rival, deal) <= poor):
        return None
    if not is_win(good := _score(course.good, deal)):
        return None
    # A slow rival plays only once the good student has shown that it does better than poor play.
    if not course.rival.is_quick and fmean(_games(course.good, deal, GAMES[1])) > poor - 1:
        return None
    rival = _score(course.rival, deal)
    target = rival + course.lead / HOLES
    if not good < target <= poor:
        return None
    if not (students := _students(course, deal, target)):
        return None
    if not all(_score(winner, deal) <= min(target, 0) for winner in course.winners):
        return None
    return Hole(deal, rival, *students)


def _students(course: Course, deal: Deal, target: float) -> tuple[list[int], list[int]] | None:
    """The good and the poor student's scores, if on average only the good one is under `target`."""
    for games in GAMES:
        if fmean(good := _games(course.good, deal, games)) > target - 0.5:
            return None
        if fmean(poor := _games(course.poor, deal, games)) < target - 0.25:
            return None
    return good, poor


def _shows_skill(course: Course, match: Sequence[Hole]) -> bool:
    target = sum(hole.rival for hole in match) + course.lead
    return (
        all(sum(_score(each, hole.deal) for hole in match) < target for each in course.winners)
        and all(sum(_score(each, hole.deal) for hole in match) >= target for each in HABITS)
        and share_won([hole.good for hole in match], target) >= CLEAR_SHARE
        and share_won([hole.poor for hole in match], target) <= 1 - CLEAR_SHARE
    )


@cache
def _score(player: Player, deal: Deal) -> int:
    return play_deal(player, deal)[0]
