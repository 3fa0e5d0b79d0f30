import os
import re
import subprocess
from urllib.parse import urljoin

import httpx
import pytest

from golf_solitaire.site.release import build_release
from tests.command import GOLF, golf, golf_process
from tests.serving import StaticHost
from tests.site.small_page import contents

# Root can write anywhere, unless it gives that right up.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def assert_refused(result, cause):
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_it_writes_the_game_and_says_how_to_try_and_publish_it(tmp_path):
    result = golf("site", "my site", "--public-url", "https://example.org/golf", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    release = build_release("https://example.org/golf/")
    assert contents(tmp_path / "my site").items() >= release.files.items()
    assert f"{len(release.files)} files" in result.stdout
    assert "Shared links start with https://example.org/golf/" in result.stdout
    assert "--directory 'my site'" in result.stdout
    assert "To publish" in result.stdout


def test_every_address_stays_under_a_static_hosts_prefix():
    with StaticHost() as host, httpx.Client(trust_env=False) as client:
        home = f"{host.url}/"
        links = re.findall(r'(?:href|src)="([^"#]+)"', client.get(home).text)
        icons = [icon["src"] for icon in client.get(f"{home}manifest.webmanifest").json()["icons"]]
        assert links
        assert icons
        for link in [*links, *icons, "service-worker.js"]:
            assert urljoin(home, link).startswith(home)
            assert client.get(urljoin(home, link)).status_code == 200, link


def test_another_user_can_read_it_whatever_the_umask(tmp_path):
    assert golf_process("site", tmp_path / "www/golf", umask=0o077).returncode == 0
    modes = {(path.is_dir(), path.stat().st_mode & 0o777) for path in tmp_path.rglob("*")}
    assert modes == {(True, 0o755), (False, 0o644)}


@pytest.mark.parametrize("name", ["index.html", ".hidden"])
def test_a_folder_that_is_not_its_own_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert_refused(golf("site", tmp_path), "golf site did not write")
    assert contents(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize(("name", "cause"), [("notes", "is a file"), ("notes/golf", "Can't write")])
def test_a_file_in_the_way_is_left_alone(tmp_path, name, cause):
    (tmp_path / "notes").write_text("mine")
    assert_refused(golf("site", tmp_path / name), cause)
    assert contents(tmp_path) == {"notes": b"mine"}


def test_an_unwritable_place_is_reported(tmp_path):
    tmp_path.chmod(0o555)
    command = [*UNPRIVILEGED, *GOLF, "site", tmp_path / "golf"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert_refused(result, "Permission denied")


def test_a_bad_public_address_writes_nothing(tmp_path):
    result = golf("site", tmp_path / "golf", "--public-url", "example.org")
    assert_refused(result, "not a public address")
    assert list(tmp_path.iterdir()) == []


def test_an_address_is_not_taken_for_a_folder(tmp_path):
    assert_refused(golf("site", "https://example.org/golf", cwd=tmp_path), "--public-url")
    assert not any(tmp_path.iterdir())


def test_a_folder_that_only_looks_empty_has_its_content_named(tmp_path):
    (tmp_path / ".git").mkdir()
    assert_refused(golf("site", tmp_path), "such as '.git'")
