import threading
from contextlib import contextmanager

import httpx
import pytest

from golf_solitaire.server.run import GolfServer
from golf_solitaire.server.sockets import listen
from golf_solitaire.site.folder import write_release
from golf_solitaire.site.release import build_release
from tests.server.stand_ins import StandIns
from tests.serving import Server, free_port


@pytest.fixture(scope="session")
def api():
    """A client of the real command, with the real solver and caddie."""
    with Server() as server, _client(server.url) as client:
        yield client


@pytest.fixture
def stand_ins(monkeypatch):
    stand_ins = StandIns(monkeypatch)
    yield stand_ins
    stand_ins.open_every_gate()


@pytest.fixture
def serving(stand_ins, tmp_path_factory):
    """Serves a release from a thread of this process, with stand-ins for the solver and caddie."""

    @contextmanager
    def serving(release):
        folder = tmp_path_factory.mktemp("site")
        write_release(release, folder)
        port = free_port()
        server = GolfServer(release, folder)
        thread = threading.Thread(target=server.run, args=[listen("127.0.0.1", port)])
        thread.start()
        with _client(f"http://127.0.0.1:{port}") as client:
            client.server = server
            try:
                yield client
            finally:
                server.should_exit = True
                thread.join()

    return serving


@pytest.fixture
def client(serving):
    with serving(build_release()) as client:
        yield client


def _client(url):
    # The server speaks plain HTTP, and loading certificates would take longer than most tests.
    return httpx.Client(base_url=url, timeout=300, trust_env=False, verify=False)
