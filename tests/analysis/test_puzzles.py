from itertools import islice

import pytest

from golf_solitaire import View, advise, deal
from golf_solitaire.analysis.puzzles import mine
from golf_solitaire.engine.messages import Level
from golf_solitaire.game.rules import RULE_SETS, WRAP
from tests.analysis.slow_caddie import expectimax
from tests.analysis.small_views import every_chain


def check_puzzle(puzzle, odds_of_drawing):
    position = deal(puzzle.deal).play(puzzle.moves)
    odds = {}
    for plays in every_chain(position):
        stop = position.play(plays)
        odds[plays if stop.won else plays + "d"] = 1 if stop.won else odds_of_drawing(stop)
    best = max(odds.values())
    assert sorted(puzzle.answers) == sorted(c for c in odds if best - odds[c] < 1e-5)
    assert (puzzle.odds, puzzle.tempting_odds) == pytest.approx(
        (float(best), float(odds[puzzle.tempting])), abs=1e-5
    )
    longest = max(map(len, odds))
    assert len(puzzle.tempting) == longest
    assert all(best - odds[chain] > 0.1499 for chain in odds if len(chain) == longest)
    assert advise(View.of(position)).exact


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.name)
@pytest.mark.parametrize(
    ("level", "count"), [(Level.EASY, 4), pytest.param(Level.MEDIUM, 6, marks=pytest.mark.long)]
)
def test_puzzles_agree_with_an_expectimax_in_fractions(rules, level, count):
    def is_small(puzzle):
        position = deal(puzzle.deal).play(puzzle.moves)
        return position.cards_left <= 13 and len(position.stock) <= 6

    for puzzle in islice(filter(is_small, mine(rules, "1", level)), count):
        assert (puzzle.deal[0], puzzle.level) == (rules.letter, level.name.lower())
        check_puzzle(puzzle, lambda stop: expectimax(View.of(stop))["d"][0])


def test_hard_puzzles_agree_with_the_caddie_on_every_chain():
    for puzzle in islice(mine(WRAP, "1", Level.HARD), 3):
        assert deal(puzzle.deal).play(puzzle.moves).cards_left >= 14
        check_puzzle(puzzle, lambda stop: advise(View.of(stop)).odds["d"])
