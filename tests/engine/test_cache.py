from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import platformdirs
import pytest

from golf_solitaire.engine.cache import remembered

CODE = bytes(range(256)) * 400


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "cache/golf-solitaire"
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: folder)
    return folder


def was_made(recipe=b"recipe"):
    """Whether the code had to be made. Either way, it must be right."""
    make = mock.Mock(return_value=recipe + CODE)
    assert remembered("solve", recipe, make) == recipe + CODE
    return make.called


def test_each_recipe_is_made_once(folder):
    assert [was_made(recipe) for recipe in (b"a", b"b", b"a", b"b")] == [True, True, False, False]
    assert folder.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(
    "damage",
    [
        lambda kept: b"",
        lambda kept: kept[:-1],
        lambda kept: kept + b"\0",
        lambda kept: kept[:5000] + bytes(4096) + kept[9096:],
    ],
    ids=["empty", "cut short", "longer", "a block of zeros"],
)
def test_a_damaged_file_is_made_again(folder, damage):
    was_made()
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert (was_made(), was_made()) == (True, False)


def test_another_recipes_file_is_never_run(folder):
    was_made(b"a")
    was_made(b"b")
    one, other = folder.iterdir()
    one.write_bytes(other.read_bytes())
    assert sorted([was_made(b"a"), was_made(b"b")]) == [False, True]


def test_a_folder_that_cannot_be_written_costs_only_time(folder):
    folder.parent.touch()  # Permissions don't stop root, but a file in a folder's place does.
    assert (was_made(), was_made()) == (True, True)


def test_a_user_with_no_home_gets_no_cache_in_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    relative = type(tmp_path)("~/.cache/golf-solitaire")
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: relative)
    assert was_made()
    assert not list(tmp_path.iterdir())


def test_many_can_fill_it_at_once():
    with ThreadPoolExecutor(8) as threads:
        made = list(threads.map(was_made, [b"%d" % (i // 8) for i in range(160)]))
    assert sum(made) >= 20
    assert not any(was_made(b"%d" % i) for i in range(20))
