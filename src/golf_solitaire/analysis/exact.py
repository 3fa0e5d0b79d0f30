"""Exact odds from any position: the memory that they need, and the threads that work them out."""

import math
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from queue import SimpleQueue

from golf_solitaire.analysis.batches import job_count
from golf_solitaire.analysis.packing import pack_position
from golf_solitaire.engine.entry_points import call, load
from golf_solitaire.engine.memory import OutOfMemoryError, free_bytes, starting_threads, zeros
from golf_solitaire.engine.native_messages import (
    BLOCKS,
    PACKED_SIZE,
    PLAN_SIZE,
    POOL_SIZE,
    STRIP_STATES,
    WORTH_SWEEPING,
)
from golf_solitaire.game.view import View

_INT_BYTES, _FLOAT_BYTES, _SHORT_BYTES = 8, 4, 2
_GIGABYTE = 10**9


class FullSweep:
    """A sweep of all a view's states, planned but not yet run. kernels/caddie/full_sweep.py
    explains its strips, blocks and pools."""

    def __init__(self, view: View, jobs: int | None = None) -> None:
        self._view = pack_position(view)
        self._plan = memoryview(zeros(PLAN_SIZE * _INT_BYTES)).cast("q")
        figures = list(map(int, call("plan_sweep", self._view, self._plan)))
        self._blocks, self._strip_states = figures[BLOCKS], figures[STRIP_STATES:]
        self._pool_bytes = figures[POOL_SIZE] * _FLOAT_BYTES
        self._packed_bytes = max(figures[PACKED_SIZE], 1) * _SHORT_BYTES
        # Each thread keeps a block behind the last, so more threads than blocks would only wait.
        self._jobs = min(job_count(jobs), self._blocks)
        self.worthwhile = bool(figures[WORTH_SWEEPING])
        self.memory = self._packed_bytes + self._jobs * self._pool_bytes

    def run(self, progress: Callable[[float], object]) -> list[float]:
        """The kernel's advice. `progress` is told, now and then, the share of the work done."""
        if self.memory > (free := free_bytes()):
            raise self._refusal(f"only {in_units(free)} is free")
        try:
            swept = self._sweep(progress)
            return call("finish_sweep", [*self._view, *swept], self._plan)
        except MemoryError:
            pass  # Raised in here, the refusal would keep hold of the sweep's memory.
        raise self._refusal("this process may not take so much")

    def _sweep(self, progress: Callable[[float], object]) -> list[float]:
        """The last block's answer. The sweep's memory is given back as this returns."""
        load("sweep_block")
        packed = memoryview(zeros(self._packed_bytes)).cast("H")
        pools: SimpleQueue[memoryview[float]] = SimpleQueue()
        for _ in range(self._jobs):
            pools.put(memoryview(zeros(self._pool_bytes)).cast("f"))
        strips = range(len(self._strip_states))
        blocks_done = [threading.Semaphore(0) for _ in strips]

        def sweep_strip(strip: int) -> list[float]:
            pool = pools.get()
            try:
                for block in range(self._blocks):
                    if strip:
                        blocks_done[strip - 1].acquire()
                    question = [*self._view, strip, block]
                    answer = call("sweep_block", question, self._plan, pool, packed)
                    blocks_done[strip].release()
            finally:
                blocks_done[strip].release(self._blocks)  # After a fault, no strip waits for ever.
                pools.put(pool)
            return answer

        all_states = max(sum(self._strip_states), 1)
        threads = ThreadPoolExecutor(self._jobs)
        try:
            with starting_threads():
                sweeps = [threads.submit(sweep_strip, strip) for strip in strips]
            for states, strip in zip(accumulate(self._strip_states), sweeps, strict=True):
                last_answer = strip.result()
                progress(states / all_states)
        finally:
            threads.shutdown(cancel_futures=True)
        return last_answer

    def _refusal(self, reason: str) -> OutOfMemoryError:
        return OutOfMemoryError(
            f"Exact odds from this position need {in_units(self.memory)} of memory, and "
            f"{reason}. An estimate needs very little."
        )


def in_units(size: int) -> str:
    """Bytes as "930 MB" or "1.25 GB"."""
    return f"{size / 1e9:.2f} GB" if size >= _GIGABYTE else f"{math.ceil(size / 1e6)} MB"
