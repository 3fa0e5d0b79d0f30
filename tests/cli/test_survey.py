import csv
import json
import os
import pty
import signal
import subprocess
from contextlib import contextmanager

import pytest

from golf_solitaire import deal, solve
from golf_solitaire.game.deals import LAST_DEAL
from tests.command import GOLF, golf


@contextmanager
def endless_survey(*arguments, stderr=subprocess.PIPE):
    with subprocess.Popen(
        [*GOLF, "survey", "--deals", f"1-{LAST_DEAL}", *arguments],
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        env={**os.environ, "TERM": "xterm"},
        # A test run in the background would pass on its own deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def test_json_is_a_line_a_deal_in_order():
    result = golf("survey", "--rules", "strict", "--deals", "7-606", "--jobs", 3, "--json")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [row["deal"] for row in rows] == [f"S{number}" for number in range(7, 607)]
    for row in rows[::20]:
        solution = solve(deal(row["deal"]))
        assert row["winnable"] is solution.winnable
        assert row["best_score"] == solution.best_score
    assert (result.returncode, result.stderr) == (0, "")


def test_csv():
    rows = csv.DictReader(golf("survey", "--deals", "C1-2", "--csv").stdout.splitlines())
    assert list(rows) == [
        {"deal": "C1", "winnable": "false", "best_score": "6"},
        {"deal": "C2", "winnable": "true", "best_score": "-5"},
    ]


def test_the_summary_has_the_rate_its_interval_and_a_histogram():
    head, histogram = golf("survey", "--deals", "1-1000").stdout.split("Best score  Deals\n")
    assert "928 of 1,000" in head
    assert "92.80% (95% confidence interval: 91.03% to 94.24%)" in head
    rows = [line.split() for line in histogram.splitlines()]
    assert sum(int(deals) for score, deals, _ in rows if int(score) <= 0) == 928
    assert ["-5", "151", "#" * 40] in rows


def test_a_closed_pipe_ends_it_quietly():
    with endless_survey("--json") as process:
        assert json.loads(process.stdout.readline())["deal"] == "W1"
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, "")


def test_ctrl_c_ends_it_on_a_whole_line():
    with endless_survey("--json") as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        rows = [json.loads(line) for line in [first, *process.stdout]]
        assert rows[-1]["deal"] == f"W{len(rows)}"
        assert process.stderr.read() == f"Stopped after {len(rows):,} of 999,999,999 deals.\n"
        assert process.wait(60) == 130


def test_a_terminal_shows_progress_and_ctrl_c_sums_up_the_deals_so_far():
    screen, terminal = pty.openpty()
    with endless_survey(stderr=terminal) as process, os.fdopen(screen, "rb", buffering=0) as shown:
        os.close(terminal)
        text = b""
        while b"/999999999" not in text:
            text += shown.read(4096)
        process.send_signal(signal.SIGINT)
        summary, _ = process.communicate(timeout=60)
    assert summary.startswith("Deals 1 to ")
    assert "Win rate" in summary
    assert process.returncode == 130


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--deals", "9-5"], "backward"),
        (["--jobs", "0"], "jobs"),
        (["--json", "--csv"], "not both"),
    ],
)
def test_bad_options_get_status_2(arguments, cause):
    result = golf("survey", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
