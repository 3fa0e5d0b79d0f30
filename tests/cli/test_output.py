import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from golf_solitaire.cli import output
from golf_solitaire.cli.main import main
from golf_solitaire.cli.output import safe_output
from tests.command import golf_process
from tests.marks import long

PIPES = {"capture_output": False, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture
def run(monkeypatch):
    """Runs a command whose output has an encoding, and gives its status and all that it wrote."""

    def run(encoding, *arguments):
        stream = io.TextIOWrapper(io.BytesIO(), encoding)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["golf", *arguments])
            patch.setattr(sys, "stdout", stream)
            patch.setattr(sys, "stderr", stream)
            with pytest.raises(SystemExit) as ending:
                main()
        stream.seek(0)
        return ending.value.code, stream.read()

    return run


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("encoding", ["cp1252", long("ascii")])
@pytest.mark.parametrize(
    "arguments",
    [
        ["advise", "W2", "--moves", "d" * 12],
        ["review", "W2", "--moves", "3d221d2764774dd5634355d1d1d512d5"],
        ["deal", "W2"],
        ["--help"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_commands_work_in_an_encoding_without_suit_symbols(run, encoding, arguments):
    status, text = run(encoding, *arguments)
    assert status == 0
    assert text
    assert "\\" not in text


def test_errors_get_stand_ins_too(run):
    status, text = run("cp1252", "advise", "W2", "--moves", "1")
    assert status == 2
    assert "the 6S can't go on the 2S" in text
    assert "6S" in run("ascii", "6♠")[1]


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [
        ("utf-8", "♣♦♥♠ “é” — … 日 \\udcff"),
        ("cp1252", "CDHS “é” — … \\u65e5 \\udcff"),
        ("ascii", 'CDHS "\\xe9" - ... \\u65e5 \\udcff'),
    ],
)
def test_only_what_the_encoding_lacks_is_replaced(monkeypatch, encoding, expected):
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", stream)
    with safe_output():
        print("♣♦♥♠ “é” — … 日 \udcff", end="")
    assert stream.buffer.getvalue().decode(encoding) == expected


@pytest.mark.parametrize("arguments", [["deal", "W2"], ["--help"]], ids=" ".join)
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_a_quiet_success(closed_pipe, arguments, unbuffered):
    env = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    result = golf_process(*arguments, **{**PIPES, "stdout": closed_pipe}, env=env)
    assert (result.returncode, result.stderr) == (0, "")


def test_bad_input_keeps_its_status_when_nobody_reads_the_error(closed_pipe):
    assert golf_process("deal", "W0", **{**PIPES, "stderr": closed_pipe}).returncode == 2


def test_output_that_cannot_be_written_gets_one_line():
    with Path(os.devnull).open("rb") as read_only:
        result = golf_process("deal", "W2", **{**PIPES, "stdout": read_only})
    assert result.returncode == 1
    assert result.stderr == "golf: The output can't be written: Bad file descriptor.\n"


@pytest.mark.parametrize(
    ("windows", "number", "status"),
    [(True, errno.EINVAL, 0), (False, errno.EINVAL, 1), (True, errno.ENOSPC, 1)],
)
def test_windows_has_its_own_error_for_a_closed_pipe(monkeypatch, windows, number, status):
    class Failing(io.StringIO):
        def write(self, _):
            raise OSError(number, os.strerror(number))

    monkeypatch.setattr(output, "_WINDOWS", windows)
    monkeypatch.setattr(sys, "stdout", Failing())
    with pytest.raises(SystemExit) as ending, safe_output():
        print("anything")
    assert ending.value.code == status


def test_another_oserror_is_not_blamed_on_the_output():
    with pytest.raises(BrokenPipeError), safe_output():
        raise BrokenPipeError


def test_a_command_runs_with_no_output_at_all(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    with safe_output():
        print("anything", flush=True)
        assert not sys.stdout.isatty()
