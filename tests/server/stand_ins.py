"""A solver and caddie that wait at gates, so that a test decides what is slow and for how long."""

import threading
import time
from types import SimpleNamespace

from golf_solitaire.analysis import caddie, review, solver

PATIENCE = 30


class Gate:
    """Open at first. Counts the calls that have reached it."""

    def __init__(self):
        self.arrivals = 0
        self._open = threading.Event()
        self.open()

    def open(self):
        self._open.set()

    def shut(self):
        self._open.clear()

    def __call__(self, *_):
        self.arrivals += 1
        assert self._open.wait(PATIENCE)
        return SimpleNamespace(as_json=lambda: {"answered": True})


class StandIns:
    def __init__(self, monkeypatch):
        self._gates = [Gate() for _ in range(3)]
        self.solve, self.advise, self.review_move = self._gates
        self.reviews_ended = 0
        monkeypatch.setattr("os.cpu_count", lambda: 2)
        monkeypatch.setattr(solver, "solve", self.solve)
        monkeypatch.setattr(caddie, "advise", self.advise)
        monkeypatch.setattr(review, "review", self._review)

    def open_every_gate(self):
        for gate in self._gates:
            gate.open()

    def _review(self, _start, moves, progress):
        try:
            for done in range(len(moves)):
                progress(done, len(moves))
                answer = self.review_move()
            return answer
        finally:
            self.reviews_ended += 1


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
