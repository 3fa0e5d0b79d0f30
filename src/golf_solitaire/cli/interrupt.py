"""Ctrl+C ends a command at once.

Python's own KeyboardInterrupt would not do. Raised inside an import, a destructor or a call to a C
library, it may be printed and ignored, or turned into some other error.
"""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

INTERRUPTED = 130

_last_acts: list[Callable[[], object]] = []


def end_on_ctrl_c() -> None:
    # A shell starts a background job with Ctrl+C ignored, and means it.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, _end)


@contextmanager
def before_ending(act: Callable[[], object]) -> Iterator[None]:
    """If Ctrl+C ends the command in here, `act` is called first."""
    _last_acts.append(act)
    try:
        yield
    finally:
        _last_acts.remove(act)


def _end(*_: object) -> None:
    try:
        for act in _last_acts:
            act()
    finally:
        os._exit(INTERRUPTED)
