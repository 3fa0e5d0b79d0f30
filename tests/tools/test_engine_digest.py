import shutil

import pytest

from tools.engine_digest import ROOT, WASM, stale_files, stamp


def test_the_built_engine_is_not_stale():
    assert not stale_files(), "Their sources have changed: run `make engine`."
    assert WASM.read_bytes().endswith(stamp())  # The page tells a whole download by this.


@pytest.mark.parametrize(
    "source",
    [
        "src/golf_solitaire/kernels/coach/review.py",
        "src/golf_solitaire/kernels/vectors.py",
        "src/golf_solitaire/engine/native_messages.py",
        "tools/engine/runtime.ll",
    ],
)
def test_a_changed_source_makes_it_stale_but_line_endings_do_not(tmp_path, source):
    for folder in ("src", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__py*"))
    path = tmp_path / source
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert stamp(tmp_path) == stamp()
    path.write_bytes(path.read_bytes() + b" ")
    assert stamp(tmp_path) != stamp()
