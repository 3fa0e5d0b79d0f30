import io
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golf_solitaire.files.boards import load_board, read_board, read_view
from golf_solitaire.game.board_file import format_board
from golf_solitaire.game.deals import deal
from golf_solitaire.game.errors import AssumptionWarning, GolfError
from golf_solitaire.game.view import View
from tests.boards import CLEAN, LINES, VARIANTS, with_suits

FILES = {
    **{name: text.encode() for name, text in VARIANTS.items()},
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": ("Donne n° 2\n" + CLEAN.replace(" ", "\xa0")).encode("cp1252"),
    "UTF-16 with suits": with_suits("♣♦♥♠").encode("utf-16"),
    "UTF-32 big-endian": ("\ufeff" + with_suits("♣♦♥♠")).encode("utf-32-be"),
    "a Russian title": ("Пасьянс 2\n" + with_suits("♣♦♥♠")).encode(),
    "a title of symbols": ("♠♥ Golf ♦♣\n" + with_suits("♣♦♥♠")).encode(),
    "Windows-1252 far down": (CLEAN + "# déjà vu\n").encode("cp1252"),
}


def read(data):
    return load_board(io.BytesIO(data), "Name", None, needs_order=True).position


@pytest.fixture
def no_guess_and_no_log(monkeypatch, caplog):
    """The library would ask chardet or charset-normalizer here, if either were installed."""
    monkeypatch.setattr("bs4.dammit._chardet_dammit", lambda _: pytest.fail("It guessed."))
    yield
    assert caplog.get_records("call") == []


@pytest.mark.parametrize("name", FILES)
def test_a_board_reads_the_same_however_it_was_saved(name):
    assert read(FILES[name]) == deal(2)


@pytest.mark.parametrize(
    "data",
    [
        b"PK\x03\x04\x14\x00" + CLEAN.encode(),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"X\x05\0\0\0PySolq\0.",
    ],
)
def test_other_files_are_pointed_to_board_files(data):
    with pytest.raises(GolfError, match=r"not plain text.*board file"):
        read(data)


TITLES = {
    "# ⇒ ⇐ ★": [],
    "# Journée à Noël": ["cp1252", "mac-roman", "cp850"],
    "Пасьянс Ѓ": ["cp1251"],
    "ゴルフ、その二": ["shift-jis"],
    "高尔夫": ["gbk"],
}


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        (title, encoding)
        for title, local in TITLES.items()
        for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-32", *local]
    ],
)
@pytest.mark.usefixtures("no_guess_and_no_log")
def test_a_title_in_any_script_and_encoding_leaves_the_cards_alone(title, encoding):
    assert read(f"{title}\n{CLEAN}".encode(encoding)) == deal(2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.usefixtures("no_guess_and_no_log")
def test_an_empty_file_may_have_a_byte_order_mark(encoding):
    with pytest.raises(GolfError, match="The file is empty"):
        read("".encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_wide_text_with_no_byte_order_mark_is_told_how_to_be_saved(encoding):
    with pytest.raises(GolfError, match="save it as UTF-8"):
        read(CLEAN.encode(encoding))


def test_a_path_is_read_under_the_chosen_rules(tmp_path):
    (tmp_path / "board").write_text(CLEAN)
    assert read_board(tmp_path / "board") == deal("W2")
    assert read_board(str(tmp_path / "board"), rules="classic") == deal("C2")


def test_only_a_view_can_do_without_the_stocks_order(tmp_path):
    path = tmp_path / "table.txt"
    path.write_text(CLEAN.replace(LINES[0], "Talon: ??\n"))
    with pytest.warns(AssumptionWarning, match=r"table.txt': .* in the stock") as warnings:
        assert read_view(path) == View.of(deal(2))
    assert warnings[0].filename == __file__
    with pytest.raises(GolfError, match=r"table.txt': The stock's order is unknown"):
        read_board(path)


def test_a_path_must_be_one():
    with pytest.raises(GolfError, match="path must be a file's name or Path, not 0"):
        read_board(0)


def test_the_commands_start_without_the_decoder():
    check = "import sys, golf_solitaire.cli.main; sys.exit('bs4' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


@st.composite
def damaged_boards(draw):
    data = bytearray(CLEAN.encode(draw(st.sampled_from(["utf-8", "utf-8", "utf-16"]))))
    pieces = st.sampled_from([b"", b"\n", b"\n-\n", b" 2S", b"\nStock", b"#"]) | st.binary(
        max_size=3
    )
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 20))] = draw(pieces)
    return bytes(data)


@settings(max_examples=800)
@given(damaged_boards() | st.binary() | st.text().map(str.encode))
def test_any_bytes_give_a_position_or_a_one_line_refusal(data):
    try:
        position = read(data)
    except GolfError as refusal:
        message = str(refusal)
    else:
        assert read(format_board(position).encode()) == position
        return
    assert message.isprintable()
    assert message.startswith(("Name: Line ", "Name: The ", "Name: No stock "))
