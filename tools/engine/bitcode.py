"""Writes each entry point as bitcode, which golf_solitaire/engine/machine_code.py finishes."""

from pathlib import Path

import llvmlite.binding as llvm

from tools.engine.modules import kernel_ir, linked, machine_for
from tools.engine_digest import BITCODE, stamp

# Every 64-bit system that llvmlite runs on lays out the kernels' data as this one does.
TRIPLE = "x86_64-unknown-linux-gnu"
ALLOCATOR = Path(__file__).with_name("allocator.ll")


def bitcode(name: str, parts: list[str]) -> bytes:
    machine = machine_for(TRIPLE, "generic")
    module = linked([*parts, ALLOCATOR.read_text("utf-8")], [name], machine)
    for function in module.functions:
        for block in function.blocks:
            for value in (block, *block.instructions):
                value.name = ""  # Numba's long names would only swell the file.
    # A variable's name stands in the file as plain text.
    stamped = f'{module}\n@"{stamp().decode()}" = private constant i8 0'
    written: bytes = llvm.parse_assembly(stamped, llvm.create_context()).as_bitcode()
    return written


def main() -> None:
    files = {BITCODE / f"{name}.bc": bitcode(name, parts) for name, parts in kernel_ir().items()}
    for earlier in BITCODE.glob("*.bc"):
        earlier.unlink()
    for path, content in files.items():
        print(f"Wrote {path.name}: {path.write_bytes(content):,} bytes.")


if __name__ == "__main__":
    main()
