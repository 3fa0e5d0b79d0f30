"""Calls the built engine. Each entry point is loaded when it is first called."""

import ctypes
import threading
from array import array
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from golf_solitaire.engine.memory import OutOfMemoryError, zeros

BITCODE = Path(__file__).with_name("bitcode")
ANSWER_ROOM = 8192
"""An answer is written over its question. One that needs more room is asked for again."""

# LLVM ends the whole process if it runs out of memory, so there must be room before it starts.
_BYTES_TO_LOAD, _BYTES_TO_FINISH = 220_000_000, 60_000_000
# glibc keeps twice as much free memory as the largest block that was ever freed, up to this size.
# With less, advice on an opening spends a tenth of its time getting pages back from the system.
_LARGE_BLOCK = 33_000_000

_loaded: dict[str, Callable[..., int]] = {}
_loading = threading.Lock()


def call(name: str, question: Sequence[float], *kept: "memoryview[Any]") -> list[float]:
    """An entry point's answer. `kept` are any further arrays that it takes, and may write to.

    Other threads run meanwhile, and may call the engine too."""
    entry_point = _loaded.get(name) or load(name)
    arrays: list[object] = []
    for items in kept:
        start = ctypes.addressof(ctypes.c_char.from_buffer(items))
        arrays += [ctypes.c_void_p(start), ctypes.c_int64(len(items))]
    room = len(question) + ANSWER_ROOM
    while True:
        message = array("d", question)
        message.frombytes(bytes(message.itemsize * (room - len(question))))
        address = ctypes.c_void_p(message.buffer_info()[0])
        length = entry_point(address, ctypes.c_int32(len(question)), ctypes.c_int32(room), *arrays)
        if length < 0:  # A kernel fails only if it can't make an array.
            raise OutOfMemoryError
        if length <= room:
            return message[:length].tolist()
        room = length


def load(name: str) -> Callable[..., int]:
    """Call this before starting threads that will use an entry point. Where memory is short, their
    stacks could otherwise take the room that was found for LLVM."""
    with _loading:
        if name not in _loaded:
            # A function of this type lets go of the GIL while it runs.
            _loaded[name] = ctypes.CFUNCTYPE(ctypes.c_int32)(_address_of(name))
    return _loaded[name]


def _address_of(name: str) -> int:
    if not _loaded:
        zeros(_BYTES_TO_LOAD).close()
        bytes(_LARGE_BLOCK)  # Freed at once, and never touched.
    from golf_solitaire.engine import cache, machine_code

    def finish() -> bytes:
        zeros(_BYTES_TO_FINISH).close()
        return machine_code.finish(bitcode, processor)

    bitcode, processor = (BITCODE / f"{name}.bc").read_bytes(), machine_code.this_processor()
    recipe = repr((machine_code.version(), processor)).encode() + bitcode
    return machine_code.link(cache.remembered(name, recipe, finish), processor, name)
