import errno
import os
import re
from pathlib import Path

import pytest

from golf_solitaire.game.errors import GolfError
from golf_solitaire.site.folder import INVENTORY, write_release
from golf_solitaire.site.release import build_release
from tests.site.small_page import STATIC, contents, small_page

FILES_WRITTEN = 1 + len(STATIC) + 3  # The inventory, the static files and the fixed addresses.


@pytest.fixture
def releases(tmp_path):
    page = small_page(tmp_path / "page")
    return [build_release(f"https://example.org/{n}/", page) for n in range(4)]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "www/golf"


def published(folder):
    return {name: body for name, body in contents(folder).items() if name != INVENTORY}


def write_until_the_disk_fills(release, folder, files):
    """The disk fills halfway through a file, after that many whole ones."""
    write_bytes, room = Path.write_bytes, iter(range(files))

    def write_or_fail(path, content):
        if next(room, None) is None:
            write_bytes(path, content[: len(content) // 2])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        write_bytes(path, content)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_or_fail)
        with pytest.raises(GolfError, match="No space left"):
            write_release(release, folder)


@pytest.mark.parametrize("exists", [False, True])
def test_a_new_or_empty_folder_gets_the_release(releases, folder, exists):
    if exists:
        folder.mkdir(parents=True)
    write_release(releases[0], folder)
    assert published(folder) == releases[0].files


def test_an_update_keeps_the_release_it_replaces_and_deletes_older_ones(releases, folder):
    first, second, third, _ = releases
    for release in (first, second, third, third):
        write_release(release, folder)
    assert published(folder) == second.files | third.files
    assert not (folder / "static" / first.hash).exists()
    assert (folder / INVENTORY).read_text().split() == sorted(published(folder))


def test_going_back_to_the_last_release(releases, folder):
    first, second, *_ = releases
    for release in (first, second, first):
        write_release(release, folder)
    assert published(folder) == second.files | first.files


def test_files_that_a_user_added_are_never_deleted(releases, folder):
    write_release(releases[0], folder)
    added = ["CNAME", ".git/HEAD", "static/mine/a.css", f"static/{releases[0].hash}/js/mine.js"]
    for name in added:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("mine")
    for release in releases[1:]:
        write_release(release, folder)
    mine = dict.fromkeys(added, b"mine")
    assert published(folder) == mine | releases[2].files | releases[3].files


def test_writing_again_repairs_a_damaged_folder(releases, folder):
    release = releases[0]
    write_release(release, folder)
    (folder / "index.html").write_bytes(b"\xff")
    (folder / INVENTORY).write_bytes(b"\xff")
    (folder / f"static/{release.hash}/a.css").unlink()
    write_release(release, folder)
    assert published(folder) == release.files


@pytest.mark.parametrize("files", range(FILES_WRITTEN))
def test_wherever_an_update_stops_the_folder_holds_whole_releases(releases, folder, files):
    old, new, *later = releases
    write_release(old, folder)
    write_until_the_disk_fills(new, folder, files)

    found = published(folder)
    assert all(body in (old.files.get(name), new.files.get(name)) for name, body in found.items())
    for address in ("index.html", "service-worker.js", "manifest.webmanifest"):
        (release_hash,) = set(re.findall(r"static/(\w+)", found[address].decode()))
        assert {f"static/{release_hash}/{name}" for name in STATIC} <= found.keys()

    for release in later:
        write_release(release, folder)
    assert published(folder) == later[0].files | later[1].files


@pytest.mark.parametrize("files", [0, 3])
def test_a_first_write_that_stopped_can_be_run_again(releases, folder, files):
    write_until_the_disk_fills(releases[0], folder, files)
    write_release(releases[0], folder)
    assert published(folder) == releases[0].files
