"""How much memory there is to take, taking it, and the error when there is too little."""

import mmap
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from golf_solitaire.game.errors import GolfError

# A container's limits are those of a Linux control group. For each version of those: their folder,
# the files for the limit and for what is used, and how memory.stat starts the names of its figures
# for cached files. Cached files count as used, but give way.
_VERSION_1 = ("sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_")
_VERSION_2 = ("sys/fs/cgroup", "memory.max", "memory.current", "")


class OutOfMemoryError(GolfError, MemoryError):
    def __init__(self, message: str = "The engine ran out of memory.") -> None:
        super().__init__(message)


def zeros(size: int) -> mmap.mmap:
    """So many bytes, aligned to a page, which take up memory only once they are written."""
    try:
        if sys.platform == "win32":
            return mmap.mmap(-1, size)
        memory = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
    except OSError:
        raise OutOfMemoryError from None
    if sys.platform == "linux":
        with suppress(OSError):  # Some kernels have no huge pages.
            memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


@contextmanager
def starting_threads() -> Iterator[None]:
    """Each thread needs memory for its stack. Without it, Python raises a RuntimeError."""
    try:
        yield
    except RuntimeError:
        raise OutOfMemoryError("There is no memory for another thread. Try fewer jobs.") from None


def free_bytes() -> int:
    """What this process could take without being killed for it, or stalling the system."""
    import psutil  # Only exact odds pay for this import.

    system = psutil.virtual_memory()
    if sys.platform == "darwin":
        # macOS keeps little memory free, and compresses other programs' when more is asked for.
        return int(system.total - system.wired)
    return min([system.available, *room_in_containers(Path(os.sep))])


def room_in_containers(root: Path) -> Iterator[int]:
    """The bytes left under each limit on this process's control group, and on those around it."""
    try:
        memberships = (root / "proc/self/cgroup").read_text().splitlines()
    except OSError:
        return
    for membership in memberships:
        _, controllers, group = membership.split(":", 2)
        if controllers and "memory" not in controllers.split(","):
            continue
        top, limit, used, prefix = _VERSION_1 if controllers else _VERSION_2
        own = PurePosixPath(group.lstrip("/"))
        for folder in (root / top / each for each in (own, *own.parents)):
            # A container sees its own group at the top. A group with no limit has "max".
            with suppress(OSError, ValueError):
                room = int((folder / limit).read_text()) - int((folder / used).read_text())
                stat = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
                cached = sum(int(stat[f"{prefix}{age}_file"]) for age in ("active", "inactive"))
                yield max(room + cached, 0)
