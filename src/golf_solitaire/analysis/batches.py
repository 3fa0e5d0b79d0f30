"""Works through many deals on several cores, in batches that come back in order."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias, TypeVar

from golf_solitaire.engine.memory import starting_threads
from golf_solitaire.game.errors import GolfError, WrongTypeError

# Each job takes memory, and Windows can't wait on more than 61 processes.
MOST_THREADS, MOST_PROCESSES = 64, 61

Item = TypeVar("Item")
Done = TypeVar("Done")


class Batch(NamedTuple):
    numbers: Sequence[int]
    scores: Sequence[int]
    moves: Sequence[str] = ()
    """Each game's line, where the deals were played."""


Batches: TypeAlias = Generator[Batch, None, None]


def job_count(jobs: int | None) -> int:
    """As many as asked for, or else one for each core."""
    if jobs is None:
        affinity = getattr(os, "sched_getaffinity", None)
        return len(affinity(0)) if affinity else os.cpu_count() or 1
    if not isinstance(jobs, int):
        raise WrongTypeError.of("jobs", "a whole number", jobs)
    if jobs < 1:
        raise GolfError(f"jobs must be at least 1, not {jobs}.")
    return jobs


def in_batches(
    work: Callable[[Sequence[Item]], Done],
    items: Sequence[Item],
    size: int,
    jobs: int,
    processes: bool = False,
) -> Generator[Done, None, None]:
    """Calls `work` on `size` items at a time. It keeps only a little ahead of its reader, so
    memory doesn't grow with a range. Close it to stop early.

    One job runs in the caller's thread. More are threads, which suit kernels, or `processes`,
    which plain Python needs to use more than one core."""
    starts = range(0, len(items), size)
    parts = (items[start : start + size] for start in starts)
    jobs = min(jobs, len(starts), MOST_PROCESSES if processes else MOST_THREADS)
    if jobs <= 1:
        yield from map(work, parts)
        return
    pool = _process_pool(jobs) if processes else ThreadPoolExecutor(jobs)
    under_way: deque[Future[Done]] = deque()
    try:
        for part in parts:
            with _ctrl_c_held_back() if processes else starting_threads():
                under_way.append(pool.submit(work, part))
            if len(under_way) > 4 * jobs:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    except BrokenExecutor:
        raise GolfError(
            "A worker process ended unexpectedly. Try one job. A script that asks for more "
            'must do so under `if __name__ == "__main__":`.'
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _process_pool(jobs: int) -> Executor:
    """Spawned on every system: Windows can't fork, and forking is unsafe once there are threads."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker)


def _start_worker() -> None:
    """A terminal sends Ctrl+C to the workers too, but stopping is for their parent to arrange.
    If it is killed instead, they must not wait for work for ever."""
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker started in here inherits the block, so Ctrl+C can't break it while it loads."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
