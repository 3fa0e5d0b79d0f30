"""Each command runs once on the lowest versions that pyproject.toml allows."""

import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.install.newcomer import check_answers
from tests.serving import WebServer, free_port

CHECKOUT = Path(__file__).parents[2]
PROJECT = CHECKOUT / "pyproject.toml"

# Each command, and something that it prints.
COMMANDS = {
    "--help": "solve",
    "site public": "public",
    "deal W2": "Talon:",
    "solve W2 board.txt --json": '"best_score": -7',
    "survey --deals 1-100": "100",
    "advise W2 --moves 5d": "%",
    "advise W2 --moves dddd --exact": "These odds are exact",
    "review W2 --moves 3d2dd": "%",
    "puzzles --count 1 --json": '"answers"',
    "simulate --player chain --deals 1-3 --json": '"W3"',
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A virtual environment, which also holds a board file that is not in UTF-8."""
    folder = tmp_path_factory.mktemp("lowest")
    uv = [sys.executable, "-m", "uv"]
    subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    install = [*uv, "pip", "install", "--python", folder, "--compile-bytecode"]
    lowest = ["--resolution=lowest-direct", "--only-binary=:all:"]
    subprocess.run([*install, *lowest, "--requirements", PROJECT], check=True)
    subprocess.run([*install, "--no-deps", "--no-cache", CHECKOUT], check=True)
    (folder / "board.txt").write_text(golf(folder, "deal W2"), encoding="utf-16")
    return folder


def golf(folder, command):
    argv = [folder / "bin/golf", *command.split()]
    result = subprocess.run(argv, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_lower_bounds_can_be_installed_together(folder):
    requirements = map(Requirement, tomllib.loads(PROJECT.read_text())["project"]["dependencies"])
    bounds = {
        requirement.name: Version(bound.version)
        for requirement in requirements
        for bound in requirement.specifier
        if bound.operator == ">="
    }
    if sys.version_info >= (3, 14):  # The oldest has no wheels for a newer Python.
        del bounds["llvmlite"]
    packages = metadata.distributions(path=[str(p) for p in folder.glob("lib/*/site-packages")])
    installed = {canonicalize_name(package.name): Version(package.version) for package in packages}
    assert {name: installed[name] for name in bounds} == bounds


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs(folder, command):
    assert COMMANDS[command] in golf(folder, command)


def test_the_answers_are_right(folder):
    check_answers([folder / "bin/golf"])


def test_it_serves_the_page_and_the_routes(folder):
    port = free_port()
    command = [folder / "bin/golf", "serve", "--no-browser", "--port", str(port)]
    with (
        WebServer(command, port) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300, trust_env=False) as client,
    ):
        assert "Golf Solitaire" in client.get("/").text
        assert "/api/health" in client.get("/openapi.json").json()["paths"]
        assert client.get("/api/deals/W2/solution").json()["best_score"] == -7
        assert client.get("/api/deals?count=0").status_code == 400
    assert server.process.returncode == 0
    assert "Traceback" not in server.output
