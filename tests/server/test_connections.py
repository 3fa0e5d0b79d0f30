"""Clients that are silent, slow or too many, each against a server of the test's own."""

import select
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import psutil
import pytest

from golf_solitaire.server import limits
from tests.server.stand_ins import PATIENCE, eventually
from tests.serving import SERVE, WebServer, free_port

MOMENT = 0.3


@pytest.fixture
def short_deadline(monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", MOMENT)


@pytest.fixture
def connect():
    with ExitStack() as stack:

        def connect(port):
            connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
            stack.enter_context(closing(connection)).connect()
            return connection

        yield connect


def answer(connection):
    response = connection.getresponse()
    response.read()
    return response.status


def status(connection, path="/"):
    connection.request("GET", path)
    return answer(connection)


def closed_after_another_byte(connection):
    with suppress(ConnectionError):
        connection.send(b"a")
        return select.select([connection.sock], [], [], 0)[0] and not connection.sock.recv(1)
    return True


def test_a_silent_connection_is_closed(short_deadline, client, connect):
    assert connect(client.base_url.port).sock.recv(1) == b""


@pytest.mark.parametrize("earlier_requests", [0, 1])
def test_a_request_that_trickles_is_cut_off(short_deadline, client, connect, earlier_requests):
    client.get("/")
    connection = connect(client.base_url.port)
    for _ in range(earlier_requests):
        assert status(connection) == 200
    connection.send(b"GET / HTTP/1.1\r\nUnfinished: ")
    eventually(lambda: closed_after_another_byte(connection))


def test_a_body_that_trickles_is_cut_off(short_deadline, client, connect):
    client.get("/")
    connection = connect(client.base_url.port)
    connection.request("GET", "/", headers={"Content-Length": "1000000"})
    assert answer(connection) == 200
    eventually(lambda: closed_after_another_byte(connection))


def test_an_answer_may_take_longer_than_a_request(short_deadline, client, connect, stand_ins):
    client.get("/")
    stand_ins.advise.shut()
    connection = connect(client.base_url.port)
    connection.request("GET", "/api/deals/W2/advice")
    time.sleep(2 * MOMENT)
    stand_ins.advise.open()
    assert answer(connection) == 200


@pytest.fixture
def room_for_one(monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 1)


def test_a_client_past_the_limit_waits_its_turn(room_for_one, client, connect):
    first, second = connect(client.base_url.port), connect(client.base_url.port)
    second.request("GET", "/")
    assert status(first) == 200
    assert select.select([second.sock], [], [], MOMENT)[0] == []
    first.close()
    assert answer(second) == 200


def test_more_clients_than_open_files_are_all_served_and_nothing_is_logged(connect):
    port, most_files = free_port(), 64
    limited = ["sh", "-c", f'ulimit -n {most_files} && exec "$@"', "sh"]
    with WebServer([*limited, *SERVE, "--port", str(port)], port) as server:
        crowd = [connect(port) for _ in range(most_files + 10)]
        assert status(crowd[0]) == 200
        assert psutil.Process(server.process.pid).num_fds() < most_files
        for connection in crowd:
            connection.request("GET", "/", headers={"Connection": "close"})
        assert {answer(connection) for connection in crowd} == {200}
    assert server.output.endswith("Press Ctrl+C to stop.\n")
