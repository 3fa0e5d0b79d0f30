import json

import pytest

from golf_solitaire import deal, review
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


def test_a_mistake_is_marked_in_the_table_and_named_in_words():
    lines = review_of(("6C/5D 4D", "5S", "KD"), "1d")
    assert lines[0] == "# Move Best Odds Cost Luck"
    assert lines[2:] == [
        "1 1 6♣ 2 4♦ 100.0% 100.0% blunder",
        "2 d draw K♦ 0.0%",
        "",
        "The game is over, with a score of 2.",
        "Accuracy: 0 out of 100.",
        "The game was lost at move 1.",
        "",
        "Move 1: playing the 6♣ instead of the 4♦ cut your chance from 100.0% to 0.0%.",
        "Yours, at best: 6♣ draw",
        "Better: 4♦ 5♦ 6♣",
        "Wrong direction. The chain from the 4♦ clears the table: 4♦ 5♦ 6♣.",
        "Next time: With few cards left, trace every order before you play one.",
    ]


def test_a_game_played_well_is_lost_to_the_cards():
    lines = review_of(("9C 4C", "KS", "8D 5D"), "dd1")
    assert lines[2] == "1 d draw 8♦ 50.0% -50.0%"
    assert lines[-1] == "No move was a clear mistake: this game was lost to the cards."


def test_a_slim_chance_thrown_away_is_not_blamed_on_the_cards():
    moves = "d" * 16
    while legal := deal("S721674618").play(moves).legal_moves:
        moves += legal[0]
    lines = golf("review", "S721674618", "--moves", moves).stdout.splitlines()
    assert "No move was a clear mistake." in lines
    assert "There was never a real chance to clear." in lines


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_all_that_solve_prints_can_be_reviewed(form):
    board = ("6C/5D 4D", "5S", "KD")
    printed = golf("solve", "-", *form, input=format_board(position(*board))).stdout
    assert "The game is won, with a score of -1." in review_of(board, printed)


def test_a_game_with_no_moves_gives_the_present_odds():
    assert review_of(("9C 4C", "KS", "8D 5D"), "") == [
        "The game is unfinished, with odds of about 50%.",
        "There are no moves to review.",
    ]


@pytest.mark.parametrize(("args", "cause"), [([], "--moves"), (["--moves", "3x"], "Move 2 is 'x'")])
def test_bad_input_is_named(args, cause):
    run = golf("review", "W2", *args)
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr
