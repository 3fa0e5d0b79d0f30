"""Writes the page's entry points as one WebAssembly module.

No linker is needed: an object file is already a module, which imports its memory and all that it
leaves undefined.
"""

from collections.abc import Iterator

from tools.engine.modules import kernel_ir, linked, machine_for
from tools.engine_digest import WASM, stamp

# The other entry points are Python's alone.
EXPORTS = (
    "solve",
    "last_chance",
    "forecast",
    "hint",
    "judge",
    "review",
    "puzzle",
    "difficulty",
    "rival",
)

TRIPLE = "wasm32-unknown-unknown"
# Safari 16.4 has all of these.
CPU, FEATURES = "mvp", "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"

_HEADER_BYTES = 8
_CUSTOM_SECTION = 0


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


def main() -> None:
    machine, parts = machine_for(TRIPLE, CPU, FEATURES), kernel_ir()
    module = linked([part for name in EXPORTS for part in parts[name]], EXPORTS, machine)
    built: bytes = machine.emit_object(module)
    content = b"".join([built[:_HEADER_BYTES], *standard_sections(built), stamp_section()])
    print(f"Wrote {WASM.name}: {WASM.write_bytes(content):,} bytes.")


if __name__ == "__main__":
    main()
