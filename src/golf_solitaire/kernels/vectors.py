"""Numba types for 256 bits in vector registers, and what kernels can do with them.

A *block* is four 64-bit lanes of bits, for the solver. Blocks combine with `&` and `|`.
An *octet* is eight floats, for the caddie. Octets combine with `+` and `*`.

The kernels reach their data through tables of offsets, which defeats the auto-vectoriser. These
are plain LLVM instructions, which it splits over whatever registers a processor has, and which all
have a match in WebAssembly. Nothing here checks bounds.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

BLOCK_LANES = 4
OCTET_LANES = 8

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Block: TypeAlias = Any
_Operation: TypeAlias = Callable[..., Any]

# In a kernel, `int` and `float` keep a number's width. These widen it.
int64 = cast(Callable[[Any], int], np.int64)
float64 = cast(Callable[[Any], float], np.float64)

_I32 = ir.IntType(32)


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, name: str, lane: ir.Type, lanes: int) -> None:
        super().__init__(name)
        self.in_llvm = ir.VectorType(lane, lanes)


register_model(_Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.in_llvm))

_BLOCK = _Vector("Block", ir.IntType(64), BLOCK_LANES)
_OCTET = _Vector("Octet", ir.FloatType(), OCTET_LANES)
_INT = types.int64
_INTS = types.Array(_INT, 1, "C", readonly=True)
_FLOATS = types.Array(types.float32, 1, "C", readonly=True)


def _define_operator(kind: _Vector, symbol: _Operation, name: str) -> None:
    type_callable(symbol)(lambda _: lambda a, b: kind if a == b == kind else None)
    lower_builtin(symbol, kind, kind)(
        lambda context, builder, signature, pair: getattr(builder, name)(*pair)
    )


_define_operator(_BLOCK, operator.and_, "and_")
_define_operator(_BLOCK, operator.or_, "or_")
_define_operator(_BLOCK, operator.ior, "or_")
_define_operator(_OCTET, operator.add, "fadd")
_define_operator(_OCTET, operator.iadd, "fadd")
_define_operator(_OCTET, operator.mul, "fmul")


def _instruction(signature: Signature) -> Callable[[_Operation], _Operation]:
    """Make `emit(builder, *arguments)`, which writes LLVM code, callable from kernels as
    `emit(*arguments)`. An array reaches it as a pointer to its items."""

    def define(emit: _Operation) -> _Operation:
        def generate(
            context: BaseContext, builder: ir.IRBuilder, _: Signature, arguments: list[ir.Value]
        ) -> ir.Value:
            values = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(signature.args, arguments, strict=True)
            ]
            result = emit(builder, *values)
            return context.get_dummy_value() if result is None else result

        # Numba counts an intrinsic's arguments from its Python signature.
        by_arity = (
            lambda context, a: (signature, generate),
            lambda context, a, b: (signature, generate),
            lambda context, a, b, c: (signature, generate),
        )
        operation: _Operation = intrinsic(by_arity[len(signature.args) - 1])
        return operation

    return define


def _pick(builder: ir.IRBuilder, a: ir.Value, b: ir.Value, lanes: list[int]) -> ir.Value:
    """A vector of these lanes, which are numbered through `a` and on through `b`."""
    return builder.shuffle_vector(a, b, ir.VectorType(_I32, len(lanes))(lanes))


def _moving(
    kind: _Vector, array: types.Array, step: int
) -> tuple[_Operation, _Operation, _Operation]:
    """Loading, storing and filling for one kind of vector. An index counts `step` items."""
    vector, alignment = kind.in_llvm, array.dtype.bitwidth // 8

    def address(builder: ir.IRBuilder, items: ir.Value, index: ir.Value) -> ir.Value:
        steps = builder.bitcast(items, ir.ArrayType(vector.element, step).as_pointer())
        return builder.bitcast(builder.gep(steps, [index]), vector.as_pointer())

    @_instruction(kind(array, _INT))
    def load(builder: ir.IRBuilder, items: ir.Value, index: ir.Value) -> ir.Value:
        return builder.load(address(builder, items, index), align=alignment)

    @_instruction(types.void(array, _INT, kind))
    def store(builder: ir.IRBuilder, items: ir.Value, index: ir.Value, value: ir.Value) -> None:
        builder.store(value, address(builder, items, index), align=alignment)

    @_instruction(kind(array.dtype))
    def fill(builder: ir.IRBuilder, lane: ir.Value) -> ir.Value:
        first = builder.insert_element(vector(None), lane, _I32(0))
        return _pick(builder, first, first, [0] * vector.count)

    return load, store, fill


# Block `i` of an array is its items `4 * i` to `4 * i + 3`. An octet may start at any item.
load_block, store_block, block_of = _moving(_BLOCK, _INTS, step=BLOCK_LANES)
load, store, octet_of = _moving(_OCTET, _FLOATS, step=1)


@_instruction(_INT(_INTS, _INT))
def item(builder: ir.IRBuilder, array: ir.Value, index: ir.Value) -> ir.Value:
    """`array[index]`, without the test for a negative index."""
    return builder.load(builder.gep(array, [index]))


@_instruction(_INT(_INT))
def lowest_bit(builder: ir.IRBuilder, bits: ir.Value) -> ir.Value:
    """The number of the lowest bit that is set. There must be one."""
    return builder.cttz(bits, ir.IntType(1)(1))


@_instruction(_INT(_INT))
def count_bits(builder: ir.IRBuilder, bits: ir.Value) -> ir.Value:
    return builder.ctpop(bits)


@_instruction(types.boolean(_BLOCK))
def any_bit(builder: ir.IRBuilder, block: ir.Value) -> ir.Value:
    whole = builder.bitcast(block, ir.IntType(64 * BLOCK_LANES))
    return builder.icmp_unsigned("!=", whole, whole.type(0))


@_instruction(_BLOCK(_BLOCK))
def reversed_bits(builder: ir.IRBuilder, block: ir.Value) -> ir.Value:
    kind = ir.FunctionType(block.type, [block.type])
    reverse = cgutils.get_or_insert_function(builder.module, kind, "llvm.bitreverse.v4i64")
    return builder.call(reverse, [_pick(builder, block, block, [3, 2, 1, 0])])


def shifter(bits: int, lanes: list[int]) -> _Operation:
    """An operation that picks these lanes: 0 to 3 of a block moved up by `bits`, and 4 to 7 of the
    block as it was. WebAssembly has no shift that differs by lane."""
    return _instruction(_BLOCK(_BLOCK))(
        lambda builder, block: _pick(builder, builder.shl(block, block.type(bits)), block, lanes)
    )


@_instruction(_OCTET(_OCTET, _OCTET))
def larger(builder: ir.IRBuilder, a: ir.Value, b: ir.Value) -> ir.Value:
    return builder.select(builder.fcmp_ordered(">", a, b), a, b)


def lifter(bit: int) -> _Operation:
    """An operation that gives each lane whose number has `bit` the lane without it, and the
    others 0."""
    lanes = [i ^ bit if i & bit else OCTET_LANES + i for i in range(OCTET_LANES)]
    return _instruction(_OCTET(_OCTET))(
        lambda builder, octet: _pick(builder, octet, octet.type(None), lanes)
    )
