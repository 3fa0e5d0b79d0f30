"""Chooses a course's matches: three holes each, on which skill shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from statistics import fmean

from golf_solitaire.analysis.players import chain, method
from golf_solitaire.analysis.results import is_win
from golf_solitaire.game.deals import Deal
from tools.courses.students import score_of, share_won, student_scores
from tools.courses.table import Course

HOLES = 3
SEED = "choosing"
# A hole is dropped as soon as its student's games so far look bad. The last count is all of them.
GAMES = (3, 8, 24)
# The good player's student must win at least this share of a match's games, and the poor player's
# at most the rest. Seeds that had no part in the choice give figures a little nearer to a half.
CLEAR_SHARE = 0.85

_score = cache(score_of)


@dataclass(frozen=True, slots=True)
class Hole:
    deal: Deal
    rival: int
    """The rival's score."""
    good: list[int]
    """The scores of the good player's student."""
    poor: list[int]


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
    if not _is_promising(course, deal) or is_win(poor := _score(course.poor, deal)):
        return None
    # Where the good player is the rival, it must fail to clear, so that its student can do better.
    if is_win(_score(course.good, deal)) != (course.good in course.winners):
        return None
    rival = _score(course.rival, deal)
    target = rival + course.lead / HOLES
    if poor < target or (is_win(rival) and not course.lead):
        return None
    for games in GAMES:
        good_games = student_scores(course.good, deal, games, SEED)
        if fmean(good_games) > target - 0.5:
            return None
        poor_games = student_scores(course.poor, deal, games, SEED)
        if fmean(poor_games) < target - 0.25:
            return None
    if not all(is_win(_score(winner, deal)) for winner in course.winners):
        return None
    return Hole(deal, rival, good_games, poor_games)


def _is_promising(course: Course, deal: Deal) -> bool:
    """Whether the quick players leave the deal worth a slower player's time."""
    return course.good.is_quick or 0 < _score(method, deal) <= _score(chain, deal)


def _shows_skill(course: Course, match: Sequence[Hole]) -> bool:
    target = sum(hole.rival for hole in match) + course.lead
    return (
        all(sum(_score(each, hole.deal) for hole in match) < target for each in course.winners)
        and share_won([hole.good for hole in match], target) >= CLEAR_SHARE
        and share_won([hole.poor for hole in match], target) <= 1 - CLEAR_SHARE
    )
