import json

import pytest

from tests.command import golf


def mined(*args):
    run = golf("puzzles", "--json", *args)
    assert run.returncode == 0
    return list(map(json.loads, run.stdout.splitlines()))


def test_a_seed_fixes_the_puzzles():
    three = mined("--count", "3", "--seed", "7", "--rules", "classic")
    assert [puzzle["deal"][0] for puzzle in three] == ["C"] * 3
    assert set(three[0]) >= {"deal", "moves", "answers", "odds", "tempting", "tempting_odds"}
    assert mined("--count", "2", "--seed", "7", "--rules", "classic") == three[:2]
    assert mined("--count", "2", "--seed", "8", "--rules", "classic") != three[:2]
    assert mined("--count", "1") != mined("--count", "1")


def test_each_puzzle_is_printed_with_its_link():
    args = "--count", "1", "--seed", "1", "--level", "Hard"
    (puzzle,), lines = mined(*args), golf("puzzles", *args).stdout.splitlines()
    assert lines[0] == f"Hard: /?puzzle={puzzle['deal']}&moves={puzzle['moves']}"
    assert [line.split()[0] for line in lines[1:]] == ["Tempting", "Best"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--level", "brutal"], "no level 'brutal'"),
        (["--rules", "spider"], "no rule set 'spider'"),
        (["--count", "0"], "--count"),
        (["--count", "100001"], "--count"),
        (["--colour"], "No such option"),
    ],
)
def test_bad_input_is_named(args, cause):
    run = golf("puzzles", *args)
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr
