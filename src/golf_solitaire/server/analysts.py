"""The solver and the caddie as the server uses them: warmed in the background, and queued."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import CancelledError
from typing import TypeVar

from golf_solitaire.analysis import caddie, review, solver, winnable
from golf_solitaire.game.position import Position
from golf_solitaire.game.view import View
from golf_solitaire.server import limits
from golf_solitaire.server.work import Engine, WorkQueue

T = TypeVar("T")
Json = dict[str, object]


class Analysts:
    """Solving takes milliseconds, advice tenths of a second and a review seconds. Each has its
    own queue, so that quick work never waits behind slow.

    A caller who is not `patient` is refused at once while the kernels are still compiling.
    """

    def __init__(self) -> None:
        self._solver = Engine("solver", solver.warm_up, winnable.warm_up)
        self._caddie = Engine("caddie", caddie.warm_up, review.warm_up)
        self._warming = False
        # One core is left for play. More than two threads would gain speed at a cost in memory.
        advisers = 2 if (os.cpu_count() or 1) > 2 else 1
        self._solving = WorkQueue(self._solver, threads=1, capacity=limits.QUEUED_SOLUTIONS)
        self._advising = WorkQueue(self._caddie, threads=advisers, capacity=limits.QUEUED_ADVICE)
        self._reviewing = WorkQueue(self._caddie, threads=1, capacity=limits.QUEUED_REVIEWS)

    @property
    def ready(self) -> dict[str, bool]:
        return {engine.name: engine.ready for engine in (self._solver, self._caddie)}

    def warm_up(self) -> None:
        """Start compiling in the background, if that has not begun."""
        if not self._warming:
            self._warming = True
            threading.Thread(target=self._compile, name="compiler", daemon=True).start()

    def stop(self) -> None:
        for queue in (self._solving, self._advising, self._reviewing):
            queue.stop()

    async def with_solver(self, job: Callable[[], T], *, patient: bool) -> T:
        self.warm_up()
        return await self._solving.run(job, patient=patient)

    async def advise(self, view: View, *, patient: bool) -> Json:
        self.warm_up()
        advice = await self._advising.run(lambda: caddie.advise(view), patient=patient)
        return advice.as_json()

    async def review(self, start: Position, moves: str, *, patient: bool) -> AsyncIterator[Json]:
        """Reports of progress and then the review. Work ends at the next move if nobody reads."""
        self.warm_up()
        loop = asyncio.get_running_loop()
        reports: asyncio.Queue[Json | None] = asyncio.Queue()
        abandoned = threading.Event()

        def progress(done: int, total: int) -> None:
            if abandoned.is_set():
                raise CancelledError
            report: Json = {"done": done, "total": total}
            loop.call_soon_threadsafe(reports.put_nowait, report)

        work = asyncio.create_task(
            self._reviewing.run(lambda: review.review(start, moves, progress), patient=patient)
        )
        work.add_done_callback(lambda _: reports.put_nowait(None))
        try:
            while report := await reports.get():
                yield report
            yield work.result().as_json()
        finally:
            abandoned.set()
            work.cancel()

    def _compile(self) -> None:
        self._solver.warm_up()
        self._caddie.warm_up()
