import io
import re

import pytest
import segno

from golf_solitaire.cli.qr_code import print_qr_code

URL = "http://192.168.1.7:4653"
# Each character is two squares, one above the other. True is dark, as in segno.
SQUARES = {"█": (False, False), "▀": (False, True), "▄": (True, False), " ": (True, True)}


@pytest.fixture
def printed(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in ("COLORTERM", "FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def printed(encoding="utf-8", terminal=False):
        output = io.TextIOWrapper(io.BytesIO(), encoding)
        output.isatty = lambda: terminal
        with monkeypatch.context() as patch:
            patch.setattr("sys.stdout", output)
            print_qr_code(URL)
        return output.buffer.getvalue().decode(encoding)

    return printed


def test_a_pipe_gets_the_code_with_its_margin_in_plain_text(printed):
    caption, *lines = printed().lstrip().splitlines()
    rows = [[SQUARES[block][half] for block in line] for line in lines for half in (0, 1)]
    expected = [list(map(bool, row)) for row in segno.make_qr(URL).matrix_iter(border=4)]
    assert caption == f"Scan to open {URL}"
    assert rows[: len(expected)] == expected


def test_a_terminal_is_told_both_colours_so_that_its_theme_does_not_matter(printed):
    white_on_black = re.escape("\x1b[38;5;231;48;5;16m")
    drawn = re.findall(f"{white_on_black}(.*?)\x1b\\[0m", printed(terminal=True))
    assert drawn == printed().lstrip().splitlines()[1:]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_output_without_block_characters_gets_no_code(printed, encoding):
    assert printed(encoding) == ""
