"""Analysis runs on threads behind bounded queues, so that it never holds up play."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, TypeVar

T = TypeVar("T")
Reason = Literal["busy", "stopping"]

# Clients that ask again the moment they are refused would keep the event loop to themselves. So
# refusals take turns: one alone is still quick, and a crowd is slowed to a rate that leaves room.
REFUSAL_SECONDS = 0.01


class UnavailableError(Exception):
    """Work that the server can't do now, but could do later."""

    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.body: dict[str, object] = {"detail": detail, "reason": reason}


class WorkQueue:
    """Holds at most `capacity` jobs, running or waiting. It is `ready` once a job has succeeded."""

    def __init__(self, name: str, *, threads: int, capacity: int) -> None:
        self.ready = False
        self.jobs: set[asyncio.Future[Any]] = set()
        self.stopped = asyncio.Future[Any]()
        self._name = name
        self._capacity = capacity
        self._threads = ThreadPoolExecutor(threads, name)
        self._refusing = asyncio.Lock()

    async def run(self, job: Callable[[], T]) -> T:
        """The job's result. Cancelling this drops the job, unless it has started."""
        if len(self.jobs) >= self._capacity:
            async with self._refusing:
                await asyncio.sleep(REFUSAL_SECONDS)
            raise UnavailableError("busy", f"The {self._name} is busy. Try again shortly.")
        result = self.start(job)
        try:
            await asyncio.wait([result, self.stopped], return_when=asyncio.FIRST_COMPLETED)
            if not result.done():
                raise UnavailableError("stopping", "The server is stopping.")
            return result.result()
        except MemoryError:
            raise UnavailableError("busy", "The server is short of memory. Try again.") from None
        finally:
            result.cancel()

    def start(self, job: Callable[[], T]) -> asyncio.Future[T]:
        def work() -> T:
            answer = job()
            self.ready = True
            return answer

        result = asyncio.wrap_future(self._threads.submit(work))
        self.jobs.add(result)
        result.add_done_callback(self.jobs.discard)
        return result
