"""Numba types for 256 bits in vector registers, and what kernels can do with them.

A *block* is four 64-bit lanes of bits, for the solver. Blocks combine with `&` and `|`.
The caddie has the *octet* of eight floats, with `+`, `-`, `*` and `/`, and a vector of sixteen
*shorts*, which are unsigned 16-bit numbers, with `+` and `*`. Most operations take either.

The kernels reach their data through tables of offsets, which defeats the auto-vectoriser. These
are plain LLVM instructions, which it splits over whatever registers a processor has, and which all
have a match in WebAssembly. They check bounds only where Numba is told to, as in the tests.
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
SHORT_LANES = 16

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Bytes: TypeAlias = NDArray[np.int8]
Shorts: TypeAlias = NDArray[np.uint16]
Block: TypeAlias = Any
Vector: TypeAlias = Any
_Operation: TypeAlias = Callable[..., Any]

# In a kernel, `int` and `float` keep a number's width. These widen it.
int64 = cast(Callable[[Any], int], np.int64)
float64 = cast(Callable[[Any], float], np.float64)

_BITS = 256
_ALIGNMENT = 2  # In bytes. Nothing more is promised.
_I16, _I32, _I64 = ir.IntType(16), ir.IntType(32), ir.IntType(64)


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, name: str, lane: ir.Type, lanes: int) -> None:
        super().__init__(name)
        self.in_llvm = ir.VectorType(lane, lanes)


register_model(_Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.in_llvm))

_BLOCK = _Vector("Block", _I64, BLOCK_LANES)
_OCTET = _Vector("Octet", ir.FloatType(), OCTET_LANES)
_SHORT_VECTOR = _Vector("ShortVector", _I16, SHORT_LANES)
_INT = types.int64
_INTS = types.Array(_INT, 1, "C", readonly=True)
_FLOATS = types.Array(types.float32, 1, "C", readonly=True)
_SHORTS = types.Array(types.uint16, 1, "C", readonly=True)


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
_define_operator(_OCTET, operator.sub, "fsub")
_define_operator(_OCTET, operator.mul, "fmul")
_define_operator(_OCTET, operator.truediv, "fdiv")
_define_operator(_SHORT_VECTOR, operator.add, "add")
_define_operator(_SHORT_VECTOR, operator.iadd, "add")
_define_operator(_SHORT_VECTOR, operator.mul, "mul")


def _instruction(*signatures: Signature) -> Callable[[_Operation], _Operation]:
    """Make `emit(builder, *arguments)`, which writes LLVM code, callable from kernels as
    `emit(*arguments)`. An array reaches it as a pointer to its items. Of several signatures, the
    first argument chooses one."""

    def define(emit: _Operation) -> _Operation:
        def generate(
            context: BaseContext, builder: ir.IRBuilder, used: Signature, arguments: list[ir.Value]
        ) -> ir.Value:
            values = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(used.args, arguments, strict=True)
            ]
            start = len(builder.block.instructions)
            result = emit(builder, *values)
            if context.enable_boundscheck and isinstance(used.args[0], types.Array):
                emitted = builder.block.instructions[start:]
                array = context.make_array(used.args[0])(context, builder, arguments[0])
                for instruction in emitted:
                    if instruction.opname in ("load", "store"):
                        _check_bounds(context, builder, instruction.operands[-1], array)
            return context.get_dummy_value() if result is None else result

        def typed(first: types.Type) -> tuple[Signature, _Operation]:
            fitting = (s for s in signatures if _item_type(s.args[0]) == _item_type(first))
            return next(fitting, signatures[0]), generate

        # Numba counts an intrinsic's arguments from its Python signature.
        by_arity = (
            lambda context, a: typed(a),
            lambda context, a, b: typed(a),
            lambda context, a, b, c: typed(a),
            lambda context, a, b, c, d: typed(a),
        )
        operation: _Operation = intrinsic(by_arity[len(signatures[0].args) - 1])
        return operation

    return define


def _check_bounds(
    context: BaseContext, builder: ir.IRBuilder, address: ir.Value, array: cgutils.Structure
) -> None:
    """Raises IndexError unless the first and last bytes at an address lie in the array."""
    first = builder.sub(builder.ptrtoint(address, _I64), builder.ptrtoint(array.data, _I64))
    last = builder.add(first, _I64(context.get_abi_sizeof(address.type.pointee) - 1))
    for byte in (first, last):
        cgutils.do_boundscheck(context, builder, byte, builder.mul(array.nitems, array.itemsize))


def _item_type(kind: types.Type) -> types.Type:
    return kind.dtype if isinstance(kind, types.Array) else kind


def _pick(builder: ir.IRBuilder, a: ir.Value, b: ir.Value, lanes: list[int]) -> ir.Value:
    """A vector of these lanes, which are numbered through `a` and on through `b`."""
    return builder.shuffle_vector(a, b, ir.VectorType(_I32, len(lanes))(lanes))


def _vector_of(lane: ir.Type) -> ir.VectorType:
    return ir.VectorType(lane, _BITS // getattr(lane, "width", 32))


def _moving(*arrays_by_kind: tuple[_Vector, types.Array], step: int) -> list[_Operation]:
    """Loading, storing and filling for some kinds of vector. An index counts `step` items."""

    def address(builder: ir.IRBuilder, items: ir.Value, index: ir.Value) -> ir.Value:
        lane = items.type.pointee
        steps = builder.bitcast(items, ir.ArrayType(lane, step).as_pointer())
        return builder.bitcast(builder.gep(steps, [index]), _vector_of(lane).as_pointer())

    @_instruction(*(kind(array, _INT) for kind, array in arrays_by_kind))
    def load(builder: ir.IRBuilder, items: ir.Value, index: ir.Value) -> ir.Value:
        return builder.load(address(builder, items, index), align=_ALIGNMENT)

    @_instruction(*(types.void(array, _INT, kind) for kind, array in arrays_by_kind))
    def store(builder: ir.IRBuilder, items: ir.Value, index: ir.Value, value: ir.Value) -> None:
        builder.store(value, address(builder, items, index), align=_ALIGNMENT)

    @_instruction(*(kind(array.dtype) for kind, array in arrays_by_kind))
    def fill(builder: ir.IRBuilder, lane: ir.Value) -> ir.Value:
        first = builder.insert_element(_vector_of(lane.type)(None), lane, _I32(0))
        return _pick(builder, first, first, [0] * first.type.count)

    return [load, store, fill]


# Block `i` of an array is its items `4 * i` to `4 * i + 3`. Other vectors may start at any item.
load_block, store_block, block_of = _moving((_BLOCK, _INTS), step=BLOCK_LANES)
load, store, vector_of = _moving((_OCTET, _FLOATS), (_SHORT_VECTOR, _SHORTS), step=1)


@_instruction(_BLOCK(_INTS, _INT, _INT, _INT))
def block_past(
    builder: ir.IRBuilder, items: ir.Value, first: ir.Value, second: ir.Value, index: ir.Value
) -> ir.Value:
    """Block `index`, counted from two offsets in bytes. One instruction can add all of that up."""
    start = builder.gep(builder.gep(builder.bitcast(items, cgutils.voidptr_t), [first]), [second])
    blocks = builder.bitcast(start, _BLOCK.in_llvm.as_pointer())
    return builder.load(builder.gep(blocks, [index]), align=_ALIGNMENT)


@_instruction(_INT(_INTS, _INT))
def item(builder: ir.IRBuilder, array: ir.Value, index: ir.Value) -> ir.Value:
    """`array[index]`, without the test for a negative index."""
    return builder.load(builder.gep(array, [index]))


@_instruction(types.void(_FLOATS, _INT), types.void(_SHORTS, _INT))
def prefetch(builder: ir.IRBuilder, items: ir.Value, index: ir.Value) -> None:
    """Start to bring an item into the cache. Any index is safe. WebAssembly ignores this."""
    address = builder.bitcast(builder.gep(items, [index]), cgutils.voidptr_t)
    kind = ir.FunctionType(ir.VoidType(), [address.type, _I32, _I32, _I32])
    hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(hint, [address, _I32(0), _I32(2), _I32(1)])  # To read, into level 2, as data.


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


@_instruction(_INT(_FLOATS), _INT(_SHORTS))
def lanes_in(_: ir.IRBuilder, items: ir.Value) -> ir.Value:
    """How many of an array's items make a vector. The compiler sees a constant."""
    return _I64(_vector_of(items.type.pointee).count)


@_instruction(_OCTET(_OCTET, _OCTET), _SHORT_VECTOR(_SHORT_VECTOR, _SHORT_VECTOR))
def larger(builder: ir.IRBuilder, a: ir.Value, b: ir.Value) -> ir.Value:
    compare = builder.fcmp_ordered if a.type == _OCTET.in_llvm else builder.icmp_unsigned
    return builder.select(compare(">", a, b), a, b)


@_instruction(_OCTET(_OCTET, _OCTET, _OCTET))
def if_equal(builder: ir.IRBuilder, a: ir.Value, b: ir.Value, value: ir.Value) -> ir.Value:
    """`value` in the lanes where `a` and `b` are equal, and 0 in the others."""
    return builder.select(builder.fcmp_ordered("==", a, b), value, value.type(None))


@_instruction(types.boolean(_OCTET, _OCTET))
def any_above(builder: ir.IRBuilder, a: ir.Value, b: ir.Value) -> ir.Value:
    lanes = builder.bitcast(builder.fcmp_ordered(">", a, b), ir.IntType(OCTET_LANES))
    return builder.icmp_unsigned("!=", lanes, lanes.type(0))


@_instruction(_OCTET(_OCTET, _OCTET), _SHORT_VECTOR(_SHORT_VECTOR, _SHORT_VECTOR))
def share_of(builder: ir.IRBuilder, total: ir.Value, share: ir.Value) -> ir.Value:
    """The product. In shorts, a share counts in 65,536ths, and the result is rounded down."""
    if total.type == _OCTET.in_llvm:
        return builder.fmul(total, share)
    wide = ir.VectorType(_I32, SHORT_LANES)
    product = builder.mul(builder.zext(total, wide), builder.zext(share, wide))
    return builder.trunc(builder.lshr(product, wide(16)), total.type)


def lifter(bit: int) -> _Operation:
    """An operation that gives each lane whose number has `bit` the lane without it, and the
    others 0."""

    @_instruction(_OCTET(_OCTET), _SHORT_VECTOR(_SHORT_VECTOR))
    def lift(builder: ir.IRBuilder, vector: ir.Value) -> ir.Value:
        count = vector.type.count
        if bit >= count:
            return vector.type(-0.0)  # Adding this compiles to nothing, which adding 0.0 doesn't.
        distance = bit * _BITS // count
        if distance < 64:  # In WebAssembly a shift is quicker than picking lanes.
            pairs = _vector_of(ir.IntType(2 * distance))
            shifted = builder.shl(builder.bitcast(vector, pairs), pairs(distance))
            return builder.bitcast(shifted, vector.type)
        lanes = [i ^ bit if i & bit else count + i for i in range(count)]
        return _pick(builder, vector, vector.type(None), lanes)

    return lift


# An octet is packed as eight shorts, in the order of how many bits their lanes' numbers have.
_PACKING_ORDER = sorted(range(OCTET_LANES), key=int.bit_count)
_PACKED = ir.VectorType(_I16, OCTET_LANES)
_WIDENED = ir.VectorType(_I32, OCTET_LANES)
PACKED_ONE = 65535


@_instruction(types.void(_SHORTS, _INT, _OCTET))
def pack(builder: ir.IRBuilder, items: ir.Value, index: ir.Value, chances: ir.Value) -> None:
    """Store chances as their square roots, so that faint ones keep some digits. Only 0 is 0."""
    octet = chances.type
    root = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(octet, [octet]), "llvm.sqrt.v8f32"
    )
    scaled = builder.fmul(builder.call(root, [chances]), octet(float(PACKED_ONE)))
    least = builder.select(builder.fcmp_ordered(">", chances, octet(None)), octet(1.0), octet(None))
    scaled = builder.fadd(scaled, octet(0.5))
    scaled = builder.select(builder.fcmp_ordered(">", scaled, least), scaled, least)
    whole = builder.fptosi(scaled, _WIDENED)
    shorts = builder.trunc(_pick(builder, whole, whole, _PACKING_ORDER), _PACKED)
    address = builder.bitcast(builder.gep(items, [index]), _PACKED.as_pointer())
    builder.store(shorts, address, align=_ALIGNMENT)


@_instruction(_OCTET(_SHORTS, _INT))
def unpack(builder: ir.IRBuilder, items: ir.Value, index: ir.Value) -> ir.Value:
    address = builder.bitcast(builder.gep(items, [index]), _PACKED.as_pointer())
    whole = builder.zext(builder.load(address, align=_ALIGNMENT), _WIDENED)
    whole = _pick(builder, whole, whole, [_PACKING_ORDER.index(i) for i in range(OCTET_LANES)])
    root = builder.fmul(builder.sitofp(whole, _OCTET.in_llvm), _OCTET.in_llvm(1 / PACKED_ONE))
    return builder.fmul(root, root)
