"""Reviews simulated players' games: whether accuracy tells them apart, and every lesson holds."""

import sys
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import pairwise
from statistics import fmean, pstdev

from benchmarks.simulated import PLAYERS, codes_of, game_by, on_all_cores
from golf_solitaire import deal, review
from golf_solitaire.analysis import caddie
from tests.analysis.slow_lessons import check_lesson

DEALS = {"W": 100, "C": 40, "S": 40}
# The slow check takes longer than the review, so it reads the games on the first of these deals.
CHECKED_DEALS = 15
FIRST_DEAL = 3001
IN_ORDER = ("leftmost", "longest chain", "half-caddie", "caddie")
GOAL_GAP, GOAL_TOLD_APART, GOAL_MISTAKES, GOAL_PLAIN = 10, 0.9, 300, 0.5

# The players meet many of the same positions.
_remembering = lru_cache(maxsize=5000)(caddie.advice_in_numbers)
for module in ("caddie", "review"):
    vars(sys.modules[f"golf_solitaire.analysis.{module}"])["advice_in_numbers"] = _remembering


def reviews_of(code: str) -> tuple[dict[str, int | None], list[tuple[str, str]]]:
    """Each player's accuracy; and the kind and reason of each lesson, once it has been checked."""
    accuracies, lessons = {}, {}
    for player in PLAYERS:
        moves = game_by(player, code)
        game = review(deal(code), moves)
        accuracies[player] = game.accuracy
        for i, row in enumerate(game.moves if int(code[1:]) < FIRST_DEAL + CHECKED_DEALS else ()):
            if row.mistake and moves[: i + 1] not in lessons:
                assert row.lesson
                check_lesson(deal(code).play(moves[:i]), row)  # type: ignore[no-untyped-call]
                lessons[moves[: i + 1]] = row.lesson.kind, row.lesson.reason
    return accuracies, list(lessons.values())


def shares(names: list[str]) -> str:
    return ", ".join(f"{name} {n / len(names):.0%}" for name, n in Counter(names).most_common())


def main() -> None:
    lessons: list[tuple[str, str]] = []
    goals: dict[str, bool] = {}
    for letter, count in DEALS.items():
        by_player: dict[str, list[int]] = defaultdict(list)
        for accuracies, found in on_all_cores(reviews_of, codes_of(letter, FIRST_DEAL, count)):
            lessons += found
            for player, accuracy in accuracies.items():
                by_player[player] += [] if accuracy is None else [accuracy]
        print(f"{letter}, {count} deals: mean accuracy, and its spread from game to game")
        for player, values in by_player.items():
            print(f"  {player:14}{fmean(values):6.1f} ±{pstdev(values):.0f}")
        pairs = [a > b for a in by_player["85% caddie"] for b in by_player["longest chain"]]
        print(
            f"  From one game each, 85% caddie leads longest chain {fmean(pairs):.1%}", flush=True
        )
        means = [fmean(by_player[player]) for player in IN_ORDER]
        goals[f"the caddie at 100 ({letter})"] = means[-1] == 100
        goals[f"gaps of {GOAL_GAP} ({letter})"] = all(b - a >= GOAL_GAP for a, b in pairwise(means))
        goals["players told apart"] = goals.get(
            "players told apart", fmean(pairs) >= GOAL_TOLD_APART
        )

    kinds, reasons = map(list, zip(*lessons, strict=True))
    plain = fmean(reason not in ("next_card", "too_close") for reason in reasons)
    print(f"{len(lessons)} different mistakes checked, {plain:.0%} with a plain reason")
    print(f"  Kinds: {shares(kinds)}\n  Reasons: {shares(reasons)}")
    goals["enough plain reasons"] = len(lessons) >= GOAL_MISTAKES and plain >= GOAL_PLAIN
    if missed := [goal for goal, met in goals.items() if not met]:
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
