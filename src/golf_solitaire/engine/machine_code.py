"""Finishes portable bitcode as one processor's machine code, and makes that code callable."""

import ctypes
import sys
from typing import NamedTuple

import llvmlite.binding as llvm

# All that the machine code may need from the system. A processor with no instruction for rounding
# calls `rint`, and LLVM turns loops that fill or copy into the three `mem` functions.
C_FUNCTIONS = ("malloc", "free", "exp", "rint", "memcpy", "memmove", "memset")
# For each `sys.platform`, the libraries that have those and any that only its own code calls.
# None stands for the libraries that Python has loaded.
LIBRARIES: dict[str, dict[str | None, tuple[str, ...]]] = {
    "linux": {None: C_FUNCTIONS},
    "darwin": {None: (*C_FUNCTIONS, "bzero", "__bzero", "memset_pattern16")},
    "win32": {"ucrtbase": C_FUNCTIONS, "ntdll": ("__chkstk",)},
}
PUBLIC_NAMES = {"__bzero": "bzero"}  # Code for Intel Macs calls it by a private name.


class Processor(NamedTuple):
    """What machine code is made for, in LLVM's terms."""

    triple: str
    name: str = ""
    features: str = ""

    def machine(self) -> llvm.TargetMachine:
        llvm.initialize_all_targets()
        llvm.initialize_all_asmprinters()
        target = llvm.Target.from_triple(self.triple)
        return target.create_target_machine(self.name, self.features, opt=3, jit=True)


def this_processor() -> Processor:
    features = llvm.get_host_cpu_features().flatten()
    return Processor(llvm.get_process_triple(), llvm.get_host_cpu_name(), features)


def finish(bitcode: bytes, processor: Processor) -> bytes:
    """An object file. The bitcode is optimised already: doing so again here would triple the wait,
    and gain nothing."""
    machine = processor.machine()
    with llvm.create_context() as context, llvm.parse_bitcode(bitcode, context) as module:
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        code: bytes = machine.emit_object(module)
    return code


def link(code: bytes, processor: Processor, name: str) -> int:
    """Loads an object file for the life of the process, and gives the address of a function."""
    for library, functions in LIBRARIES.get(sys.platform, LIBRARIES["linux"]).items():
        loaded = ctypes.CDLL(library)
        for symbol in functions:
            function = loaded[PUBLIC_NAMES.get(symbol, symbol)]
            llvm.add_symbol(symbol, ctypes.cast(function, ctypes.c_void_p).value)
    linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), processor.machine())
    linker.add_object_file(llvm.ObjectFileRef.from_data(code))
    linker.finalize_object()
    address: int = linker.get_function_address(name)
    linker.detach()  # Closing it would unload the code.
    return address


def version() -> str:
    """Of the compiler, whose code differs from one version to the next."""
    return ".".join(map(str, llvm.llvm_version_info))
