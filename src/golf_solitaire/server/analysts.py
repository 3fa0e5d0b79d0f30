"""The solver and the caddie, each behind its queues."""

import asyncio
import os
from collections.abc import AsyncIterator
from concurrent.futures import CancelledError

from golf_solitaire.analysis import caddie, review, solver
from golf_solitaire.game.deals import deal
from golf_solitaire.game.position import Position
from golf_solitaire.game.view import View
from golf_solitaire.server import limits
from golf_solitaire.server.work import WorkQueue

Json = dict[str, object]


class Analysts:
    """Solving takes milliseconds, advice tenths of a second and a review seconds. Each has its
    own queue, so that quick work never waits behind slow."""

    def __init__(self) -> None:
        # One core is left for play. More than two threads would gain speed at a cost in memory.
        advisers = 2 if (os.cpu_count() or 1) > 2 else 1
        self.solving = WorkQueue("solver", threads=1, capacity=limits.QUEUED_SOLUTIONS)
        self.advising = WorkQueue("caddie", threads=advisers, capacity=limits.QUEUED_ADVICE)
        self.reviewing = WorkQueue("caddie", threads=1, capacity=limits.QUEUED_REVIEWS)

    def warm_up(self) -> None:
        """Gives the solver and the caddie a first job, if they have had none. They load for it."""
        if not (self.solving.ready or self.solving.jobs):
            self.solving.start(lambda: solver.solve(deal("W1")))
        if not (self.advising.ready or self.advising.jobs):
            self.advising.start(lambda: caddie.advise(View.of(deal("W1"))))

    async def stop(self, grace_seconds: float) -> None:
        """Lets the jobs go on for a moment, and then turns away everyone who is still waiting."""
        queues = (self.solving, self.advising, self.reviewing)
        if jobs := [job for queue in queues for job in queue.jobs]:
            await asyncio.wait(jobs, timeout=grace_seconds)
        for queue in queues:
            queue.stopped.set_result(None)

    async def review(self, start: Position, moves: str) -> AsyncIterator[Json]:
        """Reports of progress and then the review. Work ends at the next turn if nobody reads."""
        loop = asyncio.get_running_loop()
        reports: asyncio.Queue[Json | None] = asyncio.Queue()

        def progress(done: int, total: int) -> None:
            if work.done():
                raise CancelledError
            loop.call_soon_threadsafe(reports.put_nowait, Json(done=done, total=total))

        work = loop.create_task(self.reviewing.run(lambda: review.review(start, moves, progress)))
        work.add_done_callback(lambda _: reports.put_nowait(None))
        try:
            while report := await reports.get():
                yield report
            yield work.result().as_json()
        finally:
            work.cancel()
