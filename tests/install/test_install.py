"""The package as a stranger gets it: outside the checkout, and not theirs to write to."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.player import Player, winning_line
from tests.install.newcomer import check_answers, run_the_readmes_commands
from tests.serving import free_port

CHECKOUT = Path(__file__).parents[2]
# Root can write anywhere, unless it gives that right up.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def wheel_with_pip(folder):
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", CHECKOUT)
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "--quiet", *folder.glob("dist/*.whl"))


def git_url_with_uv(folder):
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    run(
        *(sys.executable, "-m", "uv", "tool", "install", f"git+{CHECKOUT.as_uri()}"),
        *("--python", sys.executable, "--compile-bytecode"),
        "--link-mode=copy",  # With links, making the folder read-only would reach uv's cache.
        env=os.environ | places,
    )


@pytest.fixture(params=[wheel_with_pip, git_url_with_uv])
def folder(request):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        request.param(folder)
        run("chmod", "-R", "a-w", folder)
        yield folder


def test_the_readmes_commands_run_and_it_serves_a_game(folder):
    golf = [*UNPRIVILEGED, folder / "bin/golf"]
    stranger = {"cwd": folder, "env": {"HOME": str(folder), "PATH": os.environ["PATH"]}}
    assert subprocess.run([*UNPRIVILEGED, "touch", "x"], check=False, **stranger).returncode != 0
    assert not [*folder.rglob("numba"), *folder.rglob("numpy"), *folder.rglob("kernels")]

    # With a home that can't be written, nothing is ever cached.
    run_the_readmes_commands(golf, **stranger)
    check_answers(golf, **stranger)

    port = str(free_port())
    command = [*golf, "--no-browser", "--port", port]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **stranger) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert port in server.stdout.readline()
            player = Player(launch(playwright).new_page(), f"http://localhost:{port}")
            player.open("?deal=W2").keys(winning_line("W2"))
            expect(player.result).to_contain_text("Watch their game", timeout=120_000)
        finally:
            server.terminate()
    assert server.returncode == 0
