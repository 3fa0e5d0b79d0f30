"""Measures the handicap: how well it orders the rivals, and how even the matches that it makes are.

The games are played and reviewed here, and the page's own code turns them into handicaps. With
`--standards`, it measures the rivals' accuracies for page/js/record/handicap.js, on other deals.
"""

import json
import random
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from benchmarks.simulated import codes_of, on_all_cores, remember_forecasts
from golf_solitaire import View, deal, review
from golf_solitaire.analysis.players import PLAYERS
from golf_solitaire.analysis.simulation import play_deal
from golf_solitaire.game.deals import Deal
from golf_solitaire.game.rounds import SHORT_ROUND

# A learner plays each turn as one of two rivals, and as the second with this chance.
LEARNERS = [
    ("leftmost", "longest", 0.5),
    ("longest", "chain", 0.5),
    ("longest", "method", 0.7),
    ("leftmost", "caddie", 0.5),
    ("longest", "caddie", 0.5),
    ("method", "caddie", 0.5),
    ("longest", "caddie", 0.85),
]
FIRST_FOR_STANDARDS, FIRST_DEAL = 600_001, 700_001
REVIEWED, MATCHED = 200, 600
GAMES, TRIALS = 20, 2000
GOAL_ORDERED, GOAL_WON = 0.9, (0.35, 0.65)

ON_THE_PAGE = """
import { readFileSync } from "node:fs";
import { handicapOf, nearestRival } from "#page/record/handicap.js";
const handicaps = JSON.parse(readFileSync(0)).map(handicapOf);
console.log(JSON.stringify(handicaps.map((handicap) => [handicap, nearestRival(handicap)])));
"""

remember_forecasts()


class Game(NamedTuple):
    score: int
    accuracy: int | None


def name_of(weaker: str, stronger: str, share: float) -> str:
    return f"{share:.0%} {stronger}, else {weaker}" if share else weaker


def games_on(players: Sequence[tuple[str, str, float]], first: int, code: str) -> dict[str, Game]:
    """Only the first deals are reviewed. The matches are played on the others."""

    def game(weaker: str, stronger: str, share: float) -> Game:
        chance = random.Random(f"{weaker} {stronger} {share} {code}")

        def turn(view: View) -> str:
            return PLAYERS[stronger if chance.random() < share else weaker](view)

        score, moves = play_deal(turn, Deal.parse(code))
        is_reviewed = int(code[1:]) < first + REVIEWED
        return Game(score, review(deal(code), moves).accuracy if is_reviewed else None)

    return {name_of(*player): game(*player) for player in players}


def played(learners: list[tuple[str, str, float]], first: int, deals: int) -> dict[str, list[Game]]:
    players = [*((name, name, 0.0) for name in PLAYERS), *learners]
    codes = codes_of("W", first, deals)
    by_deal = list(on_all_cores(partial(games_on, players, first), codes))
    return {name: [games[name] for games in by_deal] for name in by_deal[0]}


def accuracies_in(games: list[Game]) -> list[int]:
    return [game.accuracy for game in games if game.accuracy is not None]


def ratings(games: list[Game], chance: random.Random) -> list[tuple[float, str]]:
    """The handicap and the rival after each of many careers, drawn from these games."""
    careers = json.dumps([chance.choices(accuracies_in(games), k=GAMES) for _ in range(TRIALS)])
    node = ["node", "--input-type=module", "--eval", ON_THE_PAGE]
    answer = subprocess.run(node, input=careers, capture_output=True, text=True, check=True)
    return [(handicap, rival) for handicap, rival in json.loads(answer.stdout)]


def print_standards() -> None:
    for name, games in played([], FIRST_FOR_STANDARDS, REVIEWED).items():
        print(f"{name:10}{fmean(accuracies_in(games)):.0f}")


def main() -> None:
    games = played(LEARNERS, FIRST_DEAL, REVIEWED + MATCHED)
    chance, missed = random.Random(1), []
    rated = {name: ratings(games[name], chance) for name in games}
    print(f"After {GAMES} games each, on different deals:")
    for weaker, stronger in zip(PLAYERS, list(PLAYERS)[2:], strict=False):
        ordered = fmean(a[0] > b[0] for a, b in zip(rated[weaker], rated[stronger], strict=True))
        print(f"  {stronger} has a lower handicap than {weaker}: {ordered:.1%}")
        missed += [f"{weaker} and {stronger}"] if ordered < GOAL_ORDERED else []

    print("Three-hole matches against the rival chosen. A tie is half a win.")
    for name in (name_of(*learner) for learner in LEARNERS):
        leads = []
        for _, rival in rated[name]:
            holes = chance.sample(range(REVIEWED, REVIEWED + MATCHED), SHORT_ROUND)
            leads.append(sum(games[rival][i].score - games[name][i].score for i in holes))
        won, tied = fmean(lead > 0 for lead in leads), fmean(lead == 0 for lead in leads)
        handicap, share = fmean(handicap for handicap, _ in rated[name]), won + tied / 2
        print(f"  {name:28} handicap {handicap:4.1f}: {share:.0%} ({won:.0%} won, {tied:.0%} tied)")
        missed += [] if GOAL_WON[0] <= share <= GOAL_WON[1] else [name]
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    print_standards() if "--standards" in sys.argv else main()
