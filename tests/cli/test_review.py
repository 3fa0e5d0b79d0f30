import json

import pytest

from golf_solitaire import deal, review
from golf_solitaire.analysis.words import words
from golf_solitaire.game.board_file import format_board
from tests.analysis.small_views import position
from tests.command import golf


def review_of(board, moves):
    run = golf("review", "-", "--moves", moves, input=format_board(position(*board)))
    assert run.returncode == 0
    return [" ".join(line.split()) for line in run.stdout.splitlines()]


def test_json_is_the_review_of_the_api():
    run = golf("review", "W2", "--moves", "3d", "--json")
    assert json.loads(run.stdout) == review(deal("W2"), "3d").as_json()


def test_the_story_comes_first_and_then_a_table_of_the_turns():
    lines = review_of(("6C/5D 4D", "5S", "KD"), "1d")
    assert lines[:-2] == [
        "The game is over, with a score of 2.",
        "Your choices cost more than bad luck did: see turn 1.",
        "Accuracy: 0 out of 100",
        "",
        "Turn 1",
        "You 0% to win 6♣ draw",
        "Better 100% to win 4♦ 5♦ 6♣",
        "The better chain clears the table.",
        "",
        "Turn Played Odds Cost Luck",
    ]
    assert lines[-1] == "1 6♣ draw 100.0% 100.0% Mistake"


def test_a_lesson_states_the_rule_that_was_broken_and_praise_the_rule_that_was_kept():
    board = ("6C/7D QD", "5S", "KH 5H")
    rule = f"{words('rule.strand.title')} {words('rule.strand')}"
    assert f"Rule broken: {rule}" in " ".join(review_of(board, "1d"))
    assert f"Rule kept: {rule}" in " ".join(review_of(board, "d"))


def test_a_fault_by_the_method_is_called_an_exception():
    assert words("review.exception") in review_of(("KS/2H TH/JC", "QH", "2S 3D"), "1d")
    assert words("review.exception") not in review_of(("6C/5D 4D", "5S", "KD"), "1d")


def test_the_best_choice_is_shown_beside_a_tempting_one():
    lines = review_of(("6C/5D 4D", "5S", "KD"), "221")
    assert lines[4:7] == [
        "Your best choice: turn 1",
        "You 100% to win 4♦ 5♦ 6♣",
        "Tempting 0% to win 6♣ draw",
    ]
    assert lines[-1].endswith("Best choice")


def test_a_turn_that_costs_only_strokes_shows_them():
    lines = review_of(("4C", "5S", "5D 3D"), "d1")
    assert lines[5:7] == ["You 1.0 worse draw", "Better 4♣"]
    assert lines[-2].endswith("Worse score")


def test_an_unfinished_chain_is_shown_as_it_was_played():
    assert "You 0% to win 6♣" in review_of(("6C/5D 4D", "5S", "KD"), "1")


def test_a_game_played_well_is_lost_to_the_cards():
    lines = review_of(("9C 4C", "KS", "8D 5D"), "dd1")
    assert lines[1].startswith("Nobody could have won")
    assert lines[-3] == "1 draw 50.0% -50.0%"


def test_estimates_are_marked():
    lines = golf("review", "W2", "--moves", "3").stdout.splitlines()
    assert "~" in lines[-2]
    assert lines[-1] == "Odds marked ~ are estimates."


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_all_that_solve_prints_can_be_reviewed(form):
    board = ("6C/5D 4D", "5S", "KD")
    printed = golf("solve", "-", *form, input=format_board(position(*board))).stdout
    assert "The game is won, with a score of -1." in review_of(board, printed)


def test_a_game_with_no_moves_gives_the_present_odds():
    assert review_of(("9C 4C", "KS", "8D 5D"), "") == [
        "The game is unfinished, with odds of about 50%.",
        "No mistakes so far.",
    ]


@pytest.mark.parametrize(("args", "cause"), [([], "--moves"), (["--moves", "3x"], "Move 2 is 'x'")])
def test_bad_input_is_named(args, cause):
    run = golf("review", "W2", *args)
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr
