import csv
import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import psutil
import pytest

from golf_solitaire import View, advise, deal, simulate
from golf_solitaire.game.deals import LAST_DEAL
from tests.command import GOLF, golf


@contextmanager
def endless_simulation():
    """In a group of its own, as a terminal would put it. Its pipes close only once every worker
    has ended, so reading them to the end shows that none is left."""
    with subprocess.Popen(
        [*GOLF, "simulate", "--player=leftmost", f"--deals=1-{LAST_DEAL}", "--jobs=2", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would pass on its own deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_json_is_a_line_a_deal_in_order():
    result = golf("simulate", "--player", "chain", "--rules", "strict", "--deals", "7-36", "--json")
    games = simulate("chain", "S7-36")
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"deal": code, "score": score, "moves": moves}
        for code, score, moves in zip(games.deals, games.scores, games.moves, strict=True)
    ]
    assert (result.returncode, result.stderr) == (0, "")


def test_csv():
    result = golf("simulate", "--player", "leftmost", "--deals", "C2", "--csv")
    game = simulate("leftmost", "C2")
    assert list(csv.DictReader(result.stdout.splitlines())) == [
        {"deal": "C2", "score": str(game.scores[0]), "moves": game.moves[0]}
    ]


def test_the_summary_has_the_rate_its_interval_and_a_histogram():
    result = golf("simulate", "--player", "Chain", "--deals", "1-500", "--jobs", 1)
    head, histogram = result.stdout.split("Score  Deals\n")
    assert head.startswith("Deals 1 to 500 under wrap rules, by the chain player\n")
    assert "128 of 500" in head
    assert "25.60% (95% confidence interval: 21.97% to 29.60%)" in head
    assert f"    1     87  {'#' * 40}\n" in histogram


def test_the_default_player_follows_the_caddie():
    result = golf("simulate", "--deals", "S1-2", "--jobs", 2, "--json")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [row["deal"] for row in rows] == ["S1", "S2"]
    moves = rows[0]["moves"]
    for i in range(len(moves) // 2, len(moves)):
        assert advise(View.of(deal("S1").play(moves[:i]))).move == moves[i]


@pytest.mark.parametrize("moment", ["while the workers load", "after the first row"])
def test_ctrl_c_to_all_its_processes_ends_it_on_a_whole_line(moment):
    with endless_simulation() as process:
        lines = [process.stdout.readline()] if moment == "after the first row" else []
        while len(psutil.Process(process.pid).children()) < 2:
            assert process.poll() is None
        os.killpg(process.pid, signal.SIGINT)
        rows = [json.loads(line) for line in [*lines, *process.stdout]]
        assert [row["deal"] for row in rows] == [f"W{n + 1}" for n in range(len(rows))]
        assert process.stderr.read() == f"Stopped after {len(rows):,} of 999,999,999 deals.\n"
        assert process.wait(60) == 130


def test_a_closed_pipe_ends_it_quietly():
    with endless_simulation() as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, "")


def test_workers_do_not_outlive_a_killed_command():
    with endless_simulation() as process:
        process.stdout.readline()
        process.kill()
        process.communicate(timeout=60)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--player", "solver"], "choose leftmost, longest, chain, method, pro or caddie"),
        (["--deals", "9-5"], "backward"),
        (["--json", "--csv"], "not both"),
    ],
)
def test_bad_options_get_status_2(arguments, cause):
    result = golf("simulate", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
