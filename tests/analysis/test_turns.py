"""A review's turns, its key turns and its praise."""

from dataclasses import replace

import pytest

from golf_solitaire import View, advise, deal, review
from tests.analysis import slow_turns
from tests.analysis.sample_games import small_game
from tests.analysis.small_views import position

W24 = "1dd315d3d32d1212d61725d3d2475d64dd3677dd4575d6dd"


def game_where(holds):
    return next(sample for sample in map(small_game, range(1500)) if holds(sample[2]))


def test_a_turn_is_a_chain_and_its_draw_and_the_last_may_have_none():
    game = review(position("9C 4C", "5S", "KD 8D"), "1dd1")
    assert [(t.start, t.played, t.better, t.cost) for t in game.turns] == [
        (0, "1d", None, 0),
        (2, "d", None, 0),
        (3, "1", None, 0),
    ]
    assert set(game.as_json()["turns"][0]) >= {"start", "played", "better", "cost"}


def test_a_long_bad_chain_is_one_key_turn():
    def costly_moves(game):
        turn = game.turns[game.key_turns[0]]
        return sum(row.mistake for row in game.moves[turn.start :][: len(turn.played)])

    _, _, game = game_where(lambda game: len(game.key_turns) == 1 and costly_moves(game) > 1)
    assert len(game.costliest) > 1


def test_a_fall_from_all_but_sure_to_95_percent_is_no_mistake():
    (turn,) = review(position("2S 3H/AS/QD 3D/2D", "2H", "JC TD 4D KC 2C AD"), "d").turns
    assert (turn.odds, turn.cost, turn.grade, turn.lesson) == (1, 0.05, "good", None)


def test_the_last_chance_is_given_up_only_once():
    slow_turns.check_last_chance(review(deal("W24").play(W24[:17]), W24[17:]))


def test_a_draws_luck_does_not_shift_with_the_moves_after_it():
    games = [review(deal("W2"), "3d" + later) for later in ("", "2", "221")]
    assert not games[0].moves[0].exact
    assert len({game.moves[:2] for game in games}) == 1
    assert games[0].moves[0].odds == max(advise(View.of(deal("W2"))).odds.values())


def test_praise_is_for_turning_down_a_fault():
    start, moves, game = game_where(lambda game: game.praise)
    turn, lesson = game.turns[game.praise.turn], game.praise.lesson
    assert lesson.better == turn.played
    assert review(start.play(moves[: turn.start]), lesson.played).turns[0].lesson


@pytest.mark.parametrize(
    "change",
    [
        {"start": 1},
        {"played": "1"},
        {"better": None},
        {"better": "1"},
        {"cost": 0.5},
        {"odds": 0.5},
        {"grade": "good"},
        {"lesson": None},
    ],
    ids=str,
)
def test_the_slow_check_catches_a_false_turn(change):
    start = position("9C 4C", "5S", "KD 8D")
    game = review(start, "dd")
    slow_turns.check_turns(start, "dd", game)
    false = replace(game, turns=(replace(game.turns[0], **change), game.turns[1]))
    with pytest.raises(AssertionError):
        slow_turns.check_turns(start, "dd", false)


def test_the_slow_check_catches_false_key_turns():
    _, _, game = game_where(lambda g: len({g.turns[i].cost for i in g.key_turns}) > 1)
    worst, second, *_ = game.key_turns
    sound = next(i for i, turn in enumerate(game.turns) if not turn.lesson)
    for keys in ((), (second,), (second, worst), (worst, worst), (worst, sound)):
        with pytest.raises(AssertionError):
            slow_turns.check_key_turns(replace(game, key_turns=keys))


def test_the_slow_check_catches_false_praise_and_accounts_and_a_second_last_chance():
    _, _, game = game_where(lambda game: game.praise and game.key_turns)
    last_chances = tuple(replace(turn, grade="last_chance") for turn in game.turns)
    for check, change in [
        (slow_turns.check_praise, {"praise": replace(game.praise, turn=game.key_turns[0])}),
        (slow_turns.check_accounts, {"final_odds": game.final_odds + 0.1}),
        (slow_turns.check_last_chance, {"turns": last_chances}),
    ]:
        with pytest.raises(AssertionError):
            check(replace(game, **change))


def test_the_slow_check_catches_a_review_that_peeks():
    def peeking(start, moves):
        return replace(review(start, moves), headline=" ".join(start.stock))

    start = position("9C 4C", "5S", "KD 8D 2D 3D 6D 7D")
    slow_turns.check_no_peeking(start, "1d", review(start, "1d"))
    with pytest.raises(AssertionError):
        slow_turns.check_no_peeking(start, "1d", peeking(start, "1d"), peeking)
