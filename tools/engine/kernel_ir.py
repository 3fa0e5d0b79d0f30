"""Has Numba turn each entry point into LLVM's IR, with a plain C function that calls it."""

import inspect
import json
import os
import re
from collections.abc import Callable
from typing import Any, get_args

# Numba reads these when it loads. Its IR must have nothing of this machine's processor built in.
os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")

import numba

from golf_solitaire.kernels.compiler import OPTIONS, entry_points
from tools.engine.modules import KERNEL_IR

# An export takes the question's address and length and the room at that address, and then each
# further array's address and length. It writes as much of the answer as fits over the question,
# and returns the whole answer's length, or -1 if the kernel failed.
#
# Numba's functions take room for a result and for an error, and return a status. An array is seven
# values: its header, its Python object, its count of items, their size, their address, and its
# shape and stride.
EXPORT = """
%Array = type {{ptr, ptr, i64, i64, ptr, i64, i64}}
declare i32 @{function}(ptr, ptr{types})
declare void @NRT_decref(ptr)
declare i64 @llvm.smin.i64(i64, i64)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

define i32 @{name}(ptr %items0, i32 %length, i32 %space{parameters}) "wasm-export-name"="{name}" {{
  %result = alloca %Array
  %error = alloca ptr
  %count0 = zext i32 %length to i64
  %status = call i32 @{function}(ptr %result, ptr %error{arguments})
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %fail, label %answer
answer:
  %array = load %Array, ptr %result
  %header = extractvalue %Array %array, 0
  %count = extractvalue %Array %array, 2
  %items = extractvalue %Array %array, 4
  %room = zext i32 %space to i64
  %fitting = call i64 @llvm.smin.i64(i64 %count, i64 %room)
  %bytes = mul i64 %fitting, 8
  call void @llvm.memmove.p0.p0.i64(ptr %items0, ptr %items, i64 %bytes, i1 false)
  call void @NRT_decref(ptr %header)
  %answered = trunc i64 %count to i32
  ret i32 %answered
fail:
  ret i32 -1
}}
"""
ARRAY_TYPES = ", ptr, ptr, i64, i64, ptr, i64, i64"
ARRAY = ", ptr null, ptr null, i64 %count{i}, i64 {size}, ptr %items{i}, i64 %count{i}, i64 {size}"


def exported(entry_point: Callable[..., Any]) -> list[str]:
    """The IR of an entry point with all that it calls, and that of its export."""
    _, *kept = inspect.signature(entry_point).parameters.values()
    items = [numba.float64, *(_item_type(array.annotation) for array in kept)]
    signature = numba.float64[::1](*(item[::1] for item in items))
    dispatcher = numba.njit(signature, no_cpython_wrapper=True, **OPTIONS)(entry_point)
    (compiled,) = dispatcher.overloads.values()
    export = EXPORT.format(
        name=entry_point.__name__,
        function=compiled.fndesc.mangled_name,
        types=ARRAY_TYPES * len(items),
        parameters="".join(f", ptr %items{i}, i64 %count{i}" for i in range(1, len(items))),
        arguments="".join(ARRAY.format(i=i, size=t.bitwidth // 8) for i, t in enumerate(items)),
    )
    code = compiled.library.get_llvm_str()
    code = code.replace("llvm.smul.with.overflow.i64", "unchecked_product")
    code = code.replace("@sqrt(", "@llvm.sqrt.f64(")  # An instruction, where Numba calls a library.
    # Nothing reads an error's pickled exception, whose name differs from one build to the next.
    code = re.sub(r"store ptr @\.const\.picklebuf[.\d]+", "store ptr null", code)
    return [re.sub(r"(?m)^target .*", "", code), export]


def _item_type(annotation: object) -> numba.types.Number:
    """Of an array that is annotated as `NDArray[np.int64]`, for example."""
    _, dtype = get_args(annotation)
    return numba.from_dtype(*get_args(dtype))


def main() -> None:
    parts = {name: exported(entry_point) for name, entry_point in entry_points().items()}
    KERNEL_IR.parent.mkdir(exist_ok=True)
    KERNEL_IR.write_text(json.dumps(parts), "utf-8")


if __name__ == "__main__":
    main()
