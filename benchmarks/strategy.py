"""What the caddie's own play shows, for the help's tips; and the levels that deals fall into."""

from collections import Counter, defaultdict
from itertools import accumulate, combinations
from statistics import fmean

from benchmarks.simulated import codes_of, game_by, on_all_cores, remembered_advice
from golf_solitaire import Position, View, deal
from golf_solitaire.analysis.turns import forecast_of, pack_turn
from golf_solitaire.engine.entry_points import call
from golf_solitaire.engine.messages import LEVEL, Level
from golf_solitaire.game.position import DRAW, PLAYS

GAMES = 200
# Where the best and the worst of some options differ by less, the choice shows nothing.
LEAST_GAP = 0.02

Tally = list[tuple[str, bool]]


def chains_taken(position: Position, chain: str) -> Tally:
    """Of one whole chain by the caddie."""
    plays = chain.removesuffix(DRAW)
    longest = max((len(c.removesuffix(DRAW)) for c in View.of(position).chains()), default=0)
    end = position.play(plays)
    if not longest or not position.stock:
        return []
    return [
        ("takes a longest chain", len(plays) == longest),
        ("draws while a card can still be played", end.legal_moves not in (DRAW, "")),
        ("draws at once, playing nothing", not plays),
    ]


def moves_preferred(position: Position) -> Tally:
    """Of each pair of moves whose odds differ enough."""
    odds, tally = remembered_advice(View.of(position)).odds, []
    for pair in combinations(odds, 2):
        worse, better = sorted(pair, key=lambda move: odds[move])
        if odds[better] - odds[worse] < LEAST_GAP:
            continue
        columns = [position.columns[PLAYS.index(move)] for move in (worse, better) if move != DRAW]
        if len(columns) == 1 and len(odds) == 2:
            (column,), held = columns, better == DRAW
            if position.play(next(iter(odds))).legal_moves == DRAW:
                which = "a column's last card" if len(column) == 1 else "any other card"
                tally.append((f"holds back {which}, if it ends the chain", held))
                ends = "2Q" if not position.rules.ace_meets_king else ""
                needed = {"2": "A", "Q": "K"}.get(column[-1][0]) if column[-1][0] in ends else None
                if needed and any(c[0] == needed for cards in position.columns for c in cards):
                    tally.append(("holds back a 2 or Queen that an Ace or King waits for", held))
            else:
                tally.append(("holds back a card that leads on to another", held))
        elif len(columns) == 2 and len(columns[0]) != len(columns[1]):
            equal = columns[0][-1][0] == columns[1][-1][0]
            cards = "equal cards" if equal else "two directions"
            tally.append(
                (f"of {cards}, prefers the taller column", len(columns[1]) > len(columns[0]))
            )
            if equal and 1 in map(len, columns):
                tally.append(("of equal cards, spares a column's last", len(columns[0]) == 1))
    return tally


def study(code: str) -> tuple[Level, Tally]:
    """A deal's level, and the habits shown on it while the result was open."""
    moves, tally = game_by("caddie", code), []
    positions = list(accumulate(moves, Position.play, initial=deal(code)))
    for i, position in enumerate(positions[:-1]):
        if len(position.legal_moves) == 1:
            continue
        if 0.01 <= max(remembered_advice(View.of(position)).odds.values()) <= 0.99:
            tally += moves_preferred(position)
            if i == 0 or moves[i - 1] == DRAW:
                tally += chains_taken(position, moves[i:].split(DRAW)[0])
    opening = View.of(positions[0])
    difficulty = call("difficulty", pack_turn(forecast_of(opening)))
    return Level(int(difficulty[LEVEL])), tally


def main() -> None:
    for letter in "SCW":
        habits: dict[str, list[bool]] = defaultdict(list)
        levels: Counter[str] = Counter()
        for level, tally in on_all_cores(study, codes_of(letter, 1001, GAMES)):
            levels[level.name.lower()] += 1
            for habit, shown in tally:
                habits[habit].append(shown)
        print(f"{letter}: {GAMES} deals, of which {dict(levels)}. The caddie")
        for habit, times in sorted(habits.items()):
            print(f"  {fmean(times):4.0%} of {len(times):4}  {habit}", flush=True)


if __name__ == "__main__":
    main()
