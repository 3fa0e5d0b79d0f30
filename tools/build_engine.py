"""Compiles the kernels' entry points to one WebAssembly module. `make engine` runs this.

Numba turns the Python into LLVM's IR, and llvmlite optimises that for WebAssembly. No linker is
needed: an object file is already a module, which imports its memory and all that it leaves
undefined.
"""

import os
import re
import tempfile
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

import llvmlite.binding as llvm

from golf_solitaire.kernels.messages import Numbers
from tools.engine_digest import ENGINE, stamp

TRIPLE = "wasm32-unknown-unknown"
# Safari 16.4 has all of these.
CPU, FEATURES = "mvp", "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
RUNTIME = Path(__file__).with_name("runtime.ll")

# Numba's functions take room for a result and for an error, and return a status. An export takes
# the question's address and length, and returns the answer's length, or -1 for an error.
EXPORT = """
declare i32 @{function}(ptr, ptr, ptr, i64)
define i32 @{name}(ptr %address, i32 %length) "wasm-export-name"="{name}" {{
  %result = alloca i64
  %error = alloca ptr
  %wide = zext i32 %length to i64
  %status = call i32 @{function}(ptr %result, ptr %error, ptr %address, i64 %wide)
  %failed = icmp ne i32 %status, 0
  %answered = load i32, ptr %result
  %outcome = select i1 %failed, i32 -1, i32 %answered
  ret i32 %outcome
}}
"""

_HEADER_BYTES = 8
_CUSTOM_SECTION = 0

EntryPoint = Callable[[Numbers], Numbers]


def entry_points() -> list[EntryPoint]:
    from golf_solitaire.kernels.caddie.advice import advise
    from golf_solitaire.kernels.coach.difficulty import difficulty
    from golf_solitaire.kernels.coach.lessons import lesson
    from golf_solitaire.kernels.coach.puzzles import puzzle
    from golf_solitaire.kernels.coach.review import review
    from golf_solitaire.kernels.solver.best_line import solve
    from golf_solitaire.kernels.solver.last_chance import last_chance

    return [solve, last_chance, advise, review, lesson, puzzle, difficulty]


def exported(entry_point: EntryPoint) -> list[str]:
    """The IR of an entry point, and of an export that writes its answer over the question."""
    import numpy as np
    from numba import carray, njit

    def in_place(address: int, length: int) -> int:
        answer = entry_point(carray(address, length, np.float64))
        room = carray(address, len(answer), np.float64)
        for i in range(len(answer)):
            room[i] = answer[i]
        return len(answer)

    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    (compiled,) = njit("int64(voidptr, int64)", **options)(in_place).overloads.values()
    export = EXPORT.format(name=entry_point.__name__, function=compiled.fndesc.mangled_name)
    code = compiled.library.get_llvm_str()
    return [code.replace("llvm.smul.with.overflow.i64", "unchecked_product"), export]


def linked(parts: list[str], machine: llvm.TargetMachine) -> llvm.ModuleRef:
    target = f'target triple = "{TRIPLE}"\ntarget datalayout = "{machine.target_data}"\n'
    module = llvm.parse_assembly(target)
    for part in parts:
        module.link_in(llvm.parse_assembly(target + re.sub(r"(?m)^target .*", "", part)))
    return module


def optimise(module: llvm.ModuleRef, machine: llvm.TargetMachine, exports: list[str]) -> None:
    """In Numba's own order: inline, drop needless counting of references, and optimise again."""
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in exports:
            symbol.linkage = "internal"
    for last in (False, True):
        options = llvm.create_pipeline_tuning_options(speed_level=3)
        options.loop_vectorization = options.slp_vectorization = options.loop_unrolling = last
        builder = llvm.create_pass_builder(machine, options)
        passes = builder.getModulePassManager()
        passes.add_refprune_pass()
        passes.run(module, builder)


def standard_sections(module: bytes) -> Iterator[bytes]:
    """All but the custom ones, which hold what only a linker would read."""
    start = _HEADER_BYTES
    while start < len(module):
        # After a byte for its kind comes its size, at seven bits a byte.
        end = next(i for i in range(start + 1, len(module)) if module[i] < 0x80) + 1
        end += sum((byte & 0x7F) << 7 * i for i, byte in enumerate(module[start + 1 : end]))
        if module[start] != _CUSTOM_SECTION:
            yield module[start:end]
        start = end


def stamp_section() -> bytes:
    """A custom section with nothing in it but its name."""
    name = stamp()
    return bytes([_CUSTOM_SECTION, len(name) + 1, len(name)]) + name


def build() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(CPU, FEATURES, opt=3)
    entries = entry_points()
    parts = [part for entry_point in entries for part in exported(entry_point)]
    module = linked([*parts, RUNTIME.read_text("utf-8")], machine)
    optimise(module, machine, [entry_point.__name__ for entry_point in entries])
    built: bytes = machine.emit_object(module)
    return b"".join([built[:_HEADER_BYTES], *standard_sections(built), stamp_section()])


def main() -> None:
    warnings.filterwarnings("ignore", "Cannot cache")  # Nothing compiled here is kept.
    with tempfile.TemporaryDirectory() as empty:
        # Numba reads these when it loads. Its IR must be fresh, and have nothing of this machine's
        # processor or size of pointer built in.
        os.environ.update(
            NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_CACHE_DIR=empty
        )
        ENGINE.write_bytes(build())
    print(f"Wrote {ENGINE.name}: {ENGINE.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
