"""Checks what is promised of a review's `turns`, `key_turns` and `praise`."""

import random
from dataclasses import replace
from itertools import pairwise

from golf_solitaire import review

MISTAKES = ("slip", "error", "blunder")
FAULTS = ("strokes", "last_chance", *MISTAKES)
ROUNDING = 1e-5


def check_turns(start, moves, game):
    assert "".join(row.move for row in game.moves) == moves
    assert "".join(turn.played for turn in game.turns) == moves
    for turn in game.turns:
        before, rows = moves[: turn.start], game.moves[turn.start :][: len(turn.played)]
        assert turn.played
        assert moves.startswith(before + turn.played)
        assert before[-1:] in ("", "d")
        assert "d" not in turn.played[:-1]
        assert turn.odds == rows[0].odds
        assert abs(turn.cost - sum(row.cost for row in rows)) < ROUNDING
        assert (turn.better is not None) == (turn.cost > 0 or turn.strokes > 0)
        if turn.better is not None:
            assert turn.better != turn.played
            stop = start.play(before + turn.better.removesuffix("d"))
            assert turn.better.endswith("d") != stop.finished
            assert "d" not in turn.better[:-1]
        _check_grades(turn, rows)


def _check_grades(turn, rows):
    assert (turn.grade in MISTAKES) == any(row.mistake for row in rows)
    assert (turn.grade in FAULTS) == (turn.lesson is not None)
    assert turn.lesson or not any(row.grade in FAULTS for row in rows)
    if turn.lesson:
        assert turn.lesson.played.startswith(turn.played)
        assert turn.lesson.better == turn.better
    for row in rows:
        assert row.mistake == (row.grade in MISTAKES) == (row.lesson is not None)
        assert not row.lesson or row.lesson.played[0] + row.lesson.better[0] == row.move + row.best


def check_accounts(game):
    later = [*(row.odds for row in game.moves), game.final_odds][1:]
    for row, odds in zip(game.moves, later, strict=True):
        assert abs(row.odds - row.cost + row.luck - odds) < 1e-9
        assert 0 <= row.cost <= row.odds <= 1
        assert row.move == "d" or row.luck == 0
        assert row.move != row.best or row.cost == 0


def check_key_turns(game):
    keys = [game.turns[i] for i in game.key_turns]
    mistakes = [turn for turn in game.turns if turn.grade in MISTAKES]
    assert len(set(game.key_turns)) == len(keys) <= 3
    assert bool(keys) == any(turn.lesson for turn in game.turns)
    assert all(turn.lesson for turn in keys)
    assert all(one.cost >= other.cost for one, other in pairwise(keys))
    if mistakes:
        assert all(turn in mistakes for turn in keys)
        assert all(turn.cost <= keys[-1].cost for turn in mistakes if turn not in keys)


def check_praise(game):
    if game.praise:
        turn = game.turns[game.praise.turn]
        assert game.praise.lesson.better == turn.played
        assert (turn.cost, turn.strokes, turn.better) == (0, 0, None)


def check_last_chance(game):
    """Once it is given up, there is no other."""
    for rows in (game.turns, game.moves):
        assert sum(row.grade == "last_chance" for row in rows) <= 1


def check_no_peeking(start, moves, game, reviewer=review):
    """Cut short after any draw, the game is judged alike however the rest of the stock lies, and
    its turns are judged as in the whole game. Only a lost game's headline may use the order."""
    chance = random.Random(moves)
    cut = chance.choice([turn.start for turn in game.turns] or [0])
    for part in (moves[:cut], moves):
        drawn = part.count("d")
        rest = chance.sample(start.stock[drawn:], len(start.stock) - drawn)
        shuffled = reviewer(replace(start, stock=(*start.stock[:drawn], *rest)), part)
        assert shuffled == (game if part == moves else reviewer(start, part))
        assert shuffled.turns == game.turns[: len(shuffled.turns)]
        assert shuffled.moves == game.moves[: len(part)]
