"""Reviews simulated players' games, to see whether accuracy tells them apart."""

import sys
from collections import defaultdict
from itertools import pairwise
from statistics import fmean, pstdev

from benchmarks.simulated import PLAYERS, codes_of, game_by, on_all_cores, remember_forecasts
from golf_solitaire import deal, review

DEALS = {"W": 100, "C": 40, "S": 40}
FIRST_DEAL = 3001
IN_ORDER = ("leftmost", "longest chain", "half-caddie", "caddie")
GOAL_GAP, GOAL_TOLD_APART = 10, 0.9

remember_forecasts()


def accuracies_on(code: str) -> dict[str, int | None]:
    return {player: review(deal(code), game_by(player, code)).accuracy for player in PLAYERS}


def main() -> None:
    goals: dict[str, bool] = {}
    for letter, count in DEALS.items():
        by_player: dict[str, list[int]] = defaultdict(list)
        for accuracies in on_all_cores(accuracies_on, codes_of(letter, FIRST_DEAL, count)):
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
    if missed := [goal for goal, met in goals.items() if not met]:
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
