"""Readiness, queues, clients who leave, and stopping: all over real connections."""

import json
import select
from http.client import HTTPConnection
from unittest.mock import Mock

import pytest

from golf_solitaire.analysis import caddie, review
from golf_solitaire.game.errors import GolfError
from golf_solitaire.server import limits
from tests.server.stand_ins import PATIENCE, eventually

SOLUTION = "/api/deals/W2/solution"
ADVICE = "/api/deals/W2/advice"
REVIEW = "/api/deals/W2/review?moves=ddd"
LINES = {"Accept": "application/x-ndjson"}


@pytest.fixture
def ask(client):
    """Sends a request, and leaves its answer to be read later."""
    connections = []

    def ask(path, headers=None):
        connection = HTTPConnection("127.0.0.1", client.base_url.port, timeout=PATIENCE)
        connection.request("GET", path, headers=headers or {})
        connections.append(connection)
        return connection

    yield ask
    for connection in connections:
        connection.close()


def ready(client):
    return client.get("/api/health?warm=false").json()["ready"]


def settle(client):
    """Each answer takes the event loop round, past whatever reached it earlier."""
    for _ in range(5):
        ready(client)


def test_the_page_plain_deals_and_rounds_start_no_analysis(client, stand_ins):
    for path in ("/", "/service-worker.js", "/api/deals", "/api/deals/W2", "/api/rounds/W2"):
        assert client.get(path).status_code == 200
    settle(client)
    assert stand_ins.solve.arrivals == stand_ins.advise.arrivals == 0


def test_a_health_check_gives_each_a_first_job_and_says_when_it_is_done(client, stand_ins):
    stand_ins.solve.shut()
    stand_ins.advise.shut()
    for _ in range(2):
        assert client.get("/api/health").json()["ready"] == {"solver": False, "caddie": False}
    stand_ins.solve.open()
    eventually(lambda: ready(client) == {"solver": True, "caddie": False})
    stand_ins.advise.open()
    eventually(lambda: all(client.get("/api/health").json()["ready"].values()))
    assert stand_ins.solve.arrivals == stand_ins.advise.arrivals == 1


def test_a_caddie_that_cannot_start_leaves_the_rest_working(client, monkeypatch, caplog):
    monkeypatch.setattr(caddie, "advise", Mock(side_effect=OSError("no engine here")))
    response = client.get(ADVICE)
    assert response.status_code == 500
    assert "log" in response.json()["detail"]
    assert client.get(SOLUTION).status_code == 200
    assert ready(client) == {"solver": True, "caddie": False}
    eventually(lambda: "no engine here" in caplog.text)


def test_a_first_job_that_fails_is_logged_and_tried_again(client, monkeypatch, caplog):
    monkeypatch.setattr(caddie, "advise", Mock(side_effect=[OSError("no engine yet"), "advice"]))
    eventually(lambda: client.get("/api/health").json()["ready"]["caddie"])
    eventually(lambda: "no engine yet" in caplog.text)
    assert caddie.advise.call_count == 2


def test_running_out_of_memory_is_not_blamed_on_the_request(client, monkeypatch):
    class NoRoomError(GolfError, MemoryError):
        pass

    monkeypatch.setattr(caddie, "advise", Mock(side_effect=NoRoomError))
    monkeypatch.setattr(review, "review", Mock(side_effect=MemoryError))
    for response in (client.get(ADVICE), client.get(REVIEW, headers=LINES)):
        assert (response.status_code, response.json()["reason"]) == (503, "busy")
        assert "memory" in response.json()["detail"]
        assert response.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("path", "gate", "capacity", "others"),
    [
        (SOLUTION, "solve", limits.QUEUED_SOLUTIONS, [ADVICE, REVIEW]),
        (ADVICE, "advise", limits.QUEUED_ADVICE, [SOLUTION, REVIEW]),
        (REVIEW, "review_move", limits.QUEUED_REVIEWS, [SOLUTION, ADVICE]),
    ],
)
def test_a_full_queue_refuses_and_holds_up_nothing_else(
    client, stand_ins, ask, path, gate, capacity, others
):
    gate = getattr(stand_ins, gate)
    gate.shut()
    asked = {connection.sock: connection for connection in (ask(path) for _ in range(capacity + 1))}
    [answered], _, _ = select.select(asked, [], [], PATIENCE)
    refused = asked.pop(answered).getresponse()
    assert (refused.status, json.load(refused)["reason"]) == (503, "busy")
    assert int(refused.headers["Retry-After"]) > 0
    for other in ["/", "/api/deals", *others]:
        assert client.get(other).status_code == 200
    assert client.get(path.replace("W2", "X2")).status_code == 400
    assert gate.arrivals == 1
    gate.open()
    assert {connection.getresponse().status for connection in asked.values()} == {200}
    assert client.get(path).status_code == 200


def test_queued_work_is_dropped_and_its_place_freed_when_its_client_leaves(client, stand_ins, ask):
    stand_ins.advise.shut()
    first = ask(ADVICE)
    eventually(lambda: stand_ins.advise.arrivals)
    leaving = [ask(ADVICE) for _ in range(limits.QUEUED_ADVICE - 1)]
    settle(client)
    assert client.get(ADVICE).status_code == 503
    for connection in leaving:
        connection.close()
    settle(client)
    last = ask(ADVICE)
    settle(client)
    stand_ins.advise.open()
    assert first.getresponse().status == last.getresponse().status == 200
    assert stand_ins.advise.arrivals == 2


@pytest.mark.parametrize("headers", [{}, LINES])
def test_a_review_ends_at_the_next_move_when_its_client_leaves(client, stand_ins, ask, headers):
    stand_ins.review_move.shut()
    leaving = ask(REVIEW, headers)
    eventually(lambda: stand_ins.review_move.arrivals)
    settle(client)
    leaving.close()
    settle(client)
    stand_ins.review_move.open()
    eventually(lambda: stand_ins.reviews_ended)
    assert stand_ins.review_move.arrivals == 1


def test_progress_arrives_while_the_review_is_still_working(client, stand_ins):
    stand_ins.review_move.shut()
    with client.stream("GET", REVIEW, headers=LINES) as response:
        assert response.headers["Content-Type"] == "application/x-ndjson"
        assert response.headers["X-Accel-Buffering"] == "no"
        assert "Content-Encoding" not in response.headers
        lines = map(json.loads, response.iter_lines())
        assert next(lines) == {"done": 0, "total": 3}
        assert stand_ins.reviews_ended == 0
        stand_ins.review_move.open()
        assert list(lines) == [{"done": 1, "total": 3}, {"done": 2, "total": 3}, {"answered": True}]


def test_a_stopping_server_answers_those_who_still_wait(client, stand_ins, ask):
    stand_ins.advise.shut()
    stand_ins.review_move.shut()
    advice, streamed = ask(ADVICE), ask(REVIEW, LINES)
    eventually(lambda: stand_ins.advise.arrivals and stand_ins.review_move.arrivals)
    client.stop_server()
    response = advice.getresponse()
    assert (response.status, json.load(response)["reason"]) == (503, "stopping")
    assert json.loads(streamed.getresponse().read().splitlines()[-1])["reason"] == "stopping"
