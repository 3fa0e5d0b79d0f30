"""The page's engine against Python's, and both against answers that neither had a part in."""

import csv
import json
import os
from pathlib import Path

import pytest

from golf_solitaire import View, advise, deal, review, solve
from golf_solitaire.analysis.puzzles import mine
from golf_solitaire.game.rules import RULE_SETS
from tests.browser.engine import ask
from tests.browser.player import leftmost_line, losing_line, winning_line
from tests.cases import CASES

REFERENCE = Path(os.environ.get("GOLF_REFERENCE") or Path(__file__).parents[1] / "reference")


def test_deals_are_solved_alike(player):
    rows = list(csv.DictReader((REFERENCE / "deals.csv").read_text().splitlines()))
    answers = ask(player.page, "solve", [(row["deal"], "") for row in rows])
    assert len(rows) > 100
    for row, answer in zip(rows, answers, strict=True):
        assert answer == solve(deal(row["deal"])).as_json()
        assert answer["winnable"] == (row["winnable"] == "true")
        assert answer["best_score"] == int(row["best_score"])
        assert deal(row["deal"]).play(answer["moves"]).score == answer["best_score"]


def test_positions_get_the_same_advice(player):
    rows = list(map(json.loads, (REFERENCE / "odds.jsonl").read_text().splitlines()))
    answers = ask(player.page, "advise", [(row["deal"], row["moves"]) for row in rows])
    errors = []
    for row, answer in zip(rows, answers, strict=True):
        native = advise(View.of(deal(row["deal"]).play(row["moves"])))
        assert answer["odds"] == pytest.approx(native.odds, abs=1e-6)
        assert answer["ranking"] == native.ranking
        assert (answer["exact"], answer["margin"]) == (native.exact, native.margin)
        if native.exact:
            assert native.odds == pytest.approx(row["odds"], abs=2e-6)
        else:
            errors += [abs(native.odds[move] - odds) for move, odds in row["odds"].items()]
    assert sum(errors) / len(errors) < 0.015


@pytest.mark.long
def test_games_get_the_same_review(player):
    games = [
        ("W2", leftmost_line("W2")),
        ("C2", winning_line("C2")),
        ("S721674618", losing_line("S721674618")),
        ("W2", "5"),
        ("W2", ""),
    ]
    answers = ask(player.page, "review", games)
    assert len({answer["verdict"] for answer in answers}) >= 3
    for (code, moves), answer in zip(games, answers, strict=True):
        native = review(deal(code), moves).as_json()
        for i, (row, own) in enumerate(zip(answer["moves"], native["moves"], strict=True)):
            assert row.pop("fortune") == (row["luck"] >= 0.02) - (row["luck"] <= -0.02)
            assert row.pop("puzzle") == (row["exact"] and row["cost"] >= 0.15)
            kind, lesson = row.pop("kind"), own.pop("lesson")
            assert kind == (lesson and lesson["kind"])
            for taught in ask(player.page, "lesson", [(code, moves[:i], moves[i])] * bool(lesson)):
                assert all(taught[key] == lesson[key] for key in ("reason", "better", "draws"))
        assert answer == native


def test_a_seed_gives_the_same_puzzle(player):
    found = ask(player.page, "mine", [(rules.letter, 1, "", "") for rules in RULE_SETS])
    for rules, answer in zip(RULE_SETS, found, strict=True):
        own = next(mine(rules, "1"))
        same = {"moves": own.moves, "tempting": own.tempting, "level": own.level}
        assert answer == {"code": own.deal, **same}


def test_the_last_chance_is_the_last_position_that_python_can_win(player):
    games = [(code, leftmost_line(code)) for code in ("W2", "W3", "C1", "C2")]
    expected = [
        max((n for n in range(52) if solve(deal(code).play(moves[:n])).winnable), default=None)
        for code, moves in games
    ]
    assert [answer["lastChance"] for answer in ask(player.page, "prospects", games)] == expected
    assert None in expected


def test_a_days_deal_is_fixed_for_ever(player):
    answers = ask(player.page, "daily", [[day] for day in CASES["dailies"]])
    assert [answer["deal"] for answer in answers] == list(CASES["dailies"].values())
