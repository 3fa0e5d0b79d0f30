"""Finds a Chromium to test in, or installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

# The shell is the same browser without its windows, and opens a fresh profile in half the time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# Keeps the browser off the network, and off a graphics card that a test machine may lack.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch(playwright: Playwright, *flags: str) -> Browser:
    path = _found(playwright) or _installed(playwright)
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


def launch_profile(playwright: Playwright, folder: Path, **options: Any) -> BrowserContext:
    """A browser that keeps its storage on the disk, as a player's does."""
    path = _found(playwright) or _installed(playwright)
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=path, args=FLAGS, service_workers="block", **options
    )


def _found(playwright: Playwright) -> str | None:
    if setting := os.environ.get("GOLF_CHROMIUM"):
        return setting
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def _installed(playwright: Playwright) -> str:
    attempts = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if shutil.which("apt-get"):
        # Never asks for a password: the system's package is installed only where that is allowed.
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "-n", "apt-get"]
        attempts.append([[*apt, "update"], [*apt, "install", "-y", NAMES[0]]])
    for commands in attempts:
        if all(map(_succeeds, commands)) and (path := _found(playwright)):
            return path
    raise RuntimeError(
        "No Chromium was found, and none could be installed. "
        "Put one on PATH, or set GOLF_CHROMIUM to its path."
    )


def _succeeds(command: list[str]) -> bool:
    try:
        return subprocess.run(command, check=False, timeout=900).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


if __name__ == "__main__":
    # Run before the tests, so that their workers don't each install one.
    with sync_playwright() as running:
        print(_found(running) or _installed(running))
