"""Joins the kernels' IR into one of LLVM's modules, and optimises that."""

import json
from collections.abc import Collection
from pathlib import Path

import llvmlite.binding as llvm

from tools.engine_digest import ROOT

KERNEL_IR = ROOT / "build/kernel_ir.json"
RUNTIME = Path(__file__).with_name("runtime.ll")


def kernel_ir() -> dict[str, list[str]]:
    """For each entry point, the parts that kernel_ir.py wrote."""
    parts: dict[str, list[str]] = json.loads(KERNEL_IR.read_text("utf-8"))
    return parts


def machine_for(triple: str, processor: str, features: str = "") -> llvm.TargetMachine:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    return llvm.Target.from_triple(triple).create_target_machine(processor, features, opt=3)


def linked(parts: list[str], names: Collection[str], machine: llvm.TargetMachine) -> llvm.ModuleRef:
    """An optimised module of these parts and the runtime, exporting only the named functions."""
    target = f'target triple = "{machine.triple}"\ntarget datalayout = "{machine.target_data}"\n'
    context = llvm.create_context()
    module = llvm.parse_assembly(target, context)
    for part in [*parts, RUNTIME.read_text("utf-8")]:
        module.link_in(llvm.parse_assembly(target + part, context))
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in names:
            symbol.linkage = "internal"
    _optimise(module, machine)
    return module


def _optimise(module: llvm.ModuleRef, machine: llvm.TargetMachine) -> None:
    """In Numba's own order: inline, drop needless counting of references, and optimise again."""
    for last in (False, True):
        options = llvm.create_pipeline_tuning_options(speed_level=3)
        options.loop_vectorization = options.slp_vectorization = last
        builder = llvm.create_pass_builder(machine, options)
        passes = builder.getModulePassManager()
        passes.add_refprune_pass()
        passes.run(module, builder)
