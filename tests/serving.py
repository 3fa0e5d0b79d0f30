"""The game on a loopback port: from the real `golf serve`, or as a folder on a static host."""

import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Self

from tests.command import GOLF

SERVE = [*GOLF, "serve", "--no-browser"]
PREFIX = "games/golf"


def free_port() -> int:
    """A port that stays free while its server starts or restarts: the system hands out only
    higher ones, and each of pytest's workers picks from a share of its own."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    share = range(20_000 + worker, 32_000, workers)
    for port in random.SystemRandom().sample(share, 100):
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise RuntimeError("No free port was found.")


class WebServer:
    """A process that serves on `port`. A stopped one can be started again."""

    process: subprocess.Popen[bytes]

    def __init__(self, command: list[str], port: int, env: dict[str, str] | None = None) -> None:
        self.port = port
        self._command = command
        self._env = {**os.environ, **(env or {})}
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "output")

    @property
    def output(self) -> str:
        """All that the server has printed since it last started."""
        return self._log.read_text()

    def start(self) -> Self:
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(self._command, env=self._env, stdout=log, stderr=log)
        deadline = time.monotonic() + 60
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.01)
        return self

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.process.kill()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _answers(self) -> bool:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET", "/")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()


class Server(WebServer):
    """`golf serve`. `env` is added to this process's environment."""

    def __init__(
        self, *extra_args: str, port: int | None = None, env: dict[str, str] | None = None
    ) -> None:
        port = port or free_port()
        super().__init__([*SERVE, "--port", str(port), *extra_args], port, env)
        self.url = f"http://localhost:{port}"


class StaticHost(WebServer):
    """`python -m http.server`, with the `folder` that `golf site` wrote under a path prefix.

    `extra_args` go to `golf site`. `output` has a line for each request; the first, for `/`, is
    this class waiting for the host to start.
    """

    def __init__(self, *extra_args: str, golf: Sequence[str] = GOLF) -> None:
        self._root = tempfile.TemporaryDirectory()
        self.folder = Path(self._root.name, PREFIX)
        subprocess.run(
            [*golf, "site", self.folder, *extra_args], check=True, stdout=subprocess.DEVNULL
        )
        port = free_port()
        options = ["--bind", "127.0.0.1", "--directory", self._root.name, str(port)]
        super().__init__([sys.executable, "-m", "http.server", *options], port)
        self.url = f"http://localhost:{port}/{PREFIX}"
