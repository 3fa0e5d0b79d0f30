"""Ctrl+C, wherever it lands."""

import os
import pty
import signal
import subprocess
import sys

import pytest

# Presses Ctrl+C as a module starts to load, from a destructor, where Python ignores exceptions.
PRESSING = """
import runpy, signal, sys

class Press:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

module = sys.argv.pop(1)
sys.addaudithook(lambda event, about: event == "import" and about[0] == module and Press())
runpy.run_module("golf_solitaire", run_name="__main__")
"""


def interrupted(module, command, handler=signal.SIG_DFL, **options):
    return subprocess.run(
        [sys.executable, "-c", PRESSING, module, *command.split()],
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        preexec_fn=lambda: signal.signal(signal.SIGINT, handler),
        timeout=120,
        check=False,
    )


@pytest.mark.parametrize(
    ("module", "command"),
    [
        ("golf_solitaire.game.errors", "deal W2"),
        ("typer", "--help"),
        ("llvmlite", "solve W2"),
    ],
)
def test_during_the_start_it_ends_the_command_in_silence(module, command):
    run = interrupted(module, command)
    assert (run.returncode, run.stdout, run.stderr) == (130, b"", b"")


def test_a_background_job_stays_deaf_to_it():
    run = interrupted("typer", "deal W2", signal.SIG_IGN)
    assert (run.returncode, b"Talon:" in run.stdout) == (0, True)


@pytest.mark.parametrize(
    ("module", "command"), [("llvmlite", "review W2 --moves d"), ("psutil", "advise W2 --exact")]
)
def test_the_terminal_gets_its_cursor_back(module, command):
    screen, terminal = pty.openpty()
    run = interrupted(module, command, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    shown = os.read(screen, 100_000)
    os.close(screen)
    os.close(terminal)
    assert run.returncode == 130
    assert 0 <= shown.rfind(b"\x1b[?25l") < shown.rfind(b"\x1b[?25h")
