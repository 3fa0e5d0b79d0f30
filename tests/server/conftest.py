import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest

from golf_solitaire.server import run
from golf_solitaire.site.release import build_release
from tests.server.stand_ins import PATIENCE, StandIns
from tests.serving import Server, free_port


@pytest.fixture(scope="session")
def api():
    """A client of the real command, with the real solver and caddie."""
    with Server() as server, _client(server.url) as client:
        yield client


@pytest.fixture(scope="session")
def release():
    return build_release()


@pytest.fixture
def stand_ins(monkeypatch):
    stand_ins = StandIns(monkeypatch)
    yield stand_ins
    stand_ins.open_every_gate()


@pytest.fixture
def serving(stand_ins):
    """Serves a release from a thread of this process, with stand-ins for the solver and caddie."""

    @contextmanager
    def serving(release, addresses=("127.0.0.1",)):
        port, listening, stop = free_port(), threading.Event(), threading.Event()

        async def serve():
            async with run.serving(release, addresses, port):
                listening.set()
                await asyncio.to_thread(stop.wait)

        with ThreadPoolExecutor(1) as thread, _client(f"http://127.0.0.1:{port}") as client:
            served = thread.submit(asyncio.run, serve())
            client.stop_server = stop.set
            try:
                assert listening.wait(PATIENCE)
                yield client
            finally:
                stop.set()
                served.result()

    return serving


@pytest.fixture
def client(serving, release):
    with serving(release) as client:
        yield client


def _client(url):
    # The server speaks plain HTTP, and loading certificates would take longer than most tests.
    return httpx.Client(base_url=url, timeout=300, trust_env=False, verify=False)
