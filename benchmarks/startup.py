"""How long `golf` takes from starting to having served the page and all its files."""

import statistics
import subprocess
import sys
import time
from http.client import HTTPConnection

from golf_solitaire.site.release import build_release
from tests.serving import Server

RUNS = 9
GOAL_SECONDS = 1.5


def first_page_seconds(paths: list[str]) -> float:
    began = time.perf_counter()
    with Server() as server:
        connection = HTTPConnection("127.0.0.1", server.port)
        for path in paths:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            response = connection.getresponse()
            response.read()
            if response.status != 200:
                sys.exit(f"{path} answered {response.status}.")
        return time.perf_counter() - began


def framework_seconds() -> float:
    """The floor for any FastAPI server."""
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import fastapi, granian"], check=True)
    return time.perf_counter() - began


def main() -> None:
    paths = [f"/{address}" for address in build_release().files]
    ours, floor = zip(
        *((first_page_seconds(paths), framework_seconds()) for _ in range(RUNS)), strict=True
    )
    for name, times in (("The page and its files", ours), ("Importing FastAPI and Granian", floor)):
        print(f"{name:30} median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
    if statistics.median(ours) > GOAL_SECONDS:
        sys.exit(f"Missed: the goal is {GOAL_SECONDS} s.")


if __name__ == "__main__":
    main()
