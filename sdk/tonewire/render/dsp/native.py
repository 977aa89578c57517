"""Teach numba the vector type of `lanes.py`.

Explicit vectors keep a filter's state in registers and make its speed independent of the loop
vectoriser. LLVM splits them to fit the processor. `tonewire.system.kernels` imports this module
only when a kernel has to be compiled.
"""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, imputils
from numba.core.typing import templates
from numba.extending import models, register_model

from tonewire.render.dsp import lanes
from tonewire.render.dsp.lanes import LANES, SHIFT_BITS

# Numba's extension API has no annotations.
_untyped: Any = (numba.types, cgutils, imputils, templates, models, register_model)
_types, _cgutils, _imputils, _templates, _models, _register_model = _untyped

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_FLOATS, _INTS = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(_I32, LANES)
_Emit = Callable[..., Any]


def _vector_type(name: str, vector: Any) -> Any:
    kind = type(name, (_types.Type,), {})
    _register_model(kind)(lambda manager, owner: _models.PrimitiveModel(manager, owner, vector))
    return kind(name)


_LANES = _vector_type("Lanes", _FLOATS)
_MASK = _vector_type("Mask", ir.VectorType(ir.IntType(1), LANES))


def _define(function: Any, result: Any, *parameters: Any) -> Callable[[_Emit], _Emit]:
    """Make the decorated function emit the code of `function`.

    A number given for lanes is spread over them. A parameter of None takes any type, and `result`
    may be a function of the argument types.
    """

    def accepts(parameter: Any, given: Any) -> bool:
        if parameter is _LANES:
            return given is _LANES or isinstance(given, _types.Number)
        return parameter is not _MASK or given is _MASK

    def generic(self: Any, given: Any, keywords: Any) -> Any:
        ours = function.__module__ == lanes.__name__ or _LANES in given or _MASK in given
        if ours and len(given) == len(parameters) and all(map(accepts, parameters, given)):
            returned = result if isinstance(result, _types.Type) else result(*given)
            return None if returned is None else _templates.signature(returned, *given)
        return None

    def register(emit: _Emit) -> _Emit:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            arguments = [
                _convert(context, builder, *each)
                for each in zip(values, signature.args, parameters, strict=True)
            ]
            emitted = emit(builder, *arguments)
            if isinstance(emitted, list):
                return context.make_tuple(builder, signature.return_type, emitted)
            return context.get_dummy_value() if emitted is None else emitted

        members = {"generic": generic, "prefer_literal": function is lanes.words}
        _templates.infer_global(function)(type("Typing", (_templates.AbstractTemplate,), members))
        for pattern in _patterns(function, parameters):
            _imputils.lower_builtin(function, *pattern)(lower)
        return emit

    return register


def _patterns(function: Any, parameters: tuple[Any, ...]) -> list[tuple[Any, ...]]:
    """Operators are shared with numba's own types, so theirs must name ours."""
    if function.__module__ == lanes.__name__:
        return [(_types.Any,) * len(parameters)]
    if parameters == (_LANES, _LANES):
        return [parameters, (_LANES, _types.Number), (_types.Number, _LANES)]
    return [parameters]


def _convert(context: Any, builder: Any, value: Any, given: Any, parameter: Any) -> Any:
    if parameter is _LANES and given is not _LANES:
        return _spread(builder, context.cast(builder, value, given, _types.float32), _FLOATS)
    if parameter is _types.int64:
        return context.cast(builder, value, given, parameter)
    if isinstance(given, _types.Array):
        return context.make_array(given)(context, builder, value).data
    if isinstance(given, _types.BaseTuple):
        return _cgutils.unpack_tuple(builder, value, len(given))
    return given.literal_value if isinstance(given, _types.IntegerLiteral) else value


def _spread(builder: Any, scalar: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(ir.Undefined), scalar, _I32(0))
    return builder.shuffle_vector(first, first, _INTS(None))


def _ints(number: int) -> Any:
    return _INTS([_I32(number)] * LANES)


def _floats(number: float) -> Any:
    return _FLOATS([ir.FloatType()(number)] * LANES)


def _intrinsic(name: str, returned: Any = _FLOATS) -> _Emit:
    def emit(builder: Any, x: Any) -> Any:
        kind = ir.FunctionType(returned, [x.type])
        return builder.call(_cgutils.get_or_insert_function(builder.module, kind, name), [x])

    return emit


def _arithmetic(name: str) -> _Emit:
    # No other fast-math flag is safe: phase counters travel as the bits of floats.
    return lambda builder, a, b: getattr(builder, name)(a, b, flags=["contract"])


def _comparison(symbol: str) -> _Emit:
    return lambda builder, a, b: builder.fcmp_ordered(symbol, a, b)


for _name, _code in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    for _function in (getattr(operator, _name), getattr(operator, f"i{_name}")):
        _define(_function, _LANES, _LANES, _LANES)(_arithmetic(_code))
for _name, _code in {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "=="}.items():
    _define(getattr(operator, _name), _MASK, _LANES, _LANES)(_comparison(_code))
for _function, _name in (
    (abs, "fabs"),
    (lanes.floor, "floor"),
    (lanes.nearest, "nearbyint"),
    (lanes.logarithm, "log2"),
):
    _define(_function, _LANES, _LANES)(_intrinsic(f"llvm.{_name}.v{LANES}f32"))
_define(operator.neg, _LANES, _LANES)(lambda builder, x: builder.fneg(x))
_define(operator.and_, _MASK, _MASK, _MASK)(lambda builder, a, b: builder.and_(a, b))
_define(operator.or_, _MASK, _MASK, _MASK)(lambda builder, a, b: builder.or_(a, b))
_define(lanes.where, _LANES, _MASK, _LANES, _LANES)(lambda builder, *each: builder.select(*each))
_define(lanes.lane, _types.float32, _LANES, _types.int64)(
    lambda builder, x, index: builder.extract_element(x, index)
)
_define(lanes.spread, _LANES, _LANES)(lambda builder, x: x)
_define(lanes.any_lane, _types.boolean, _MASK)(
    _intrinsic(f"llvm.vector.reduce.or.v{LANES}i1", ir.IntType(1))
)


@_define(lanes.highest, _types.float32, _LANES)
def _highest(builder: Any, x: Any) -> Any:
    # Such floats are ordered as their bits are, and integers need no care for NaN.
    reduce = _intrinsic(f"llvm.vector.reduce.smax.v{LANES}i32", _I32)
    return builder.bitcast(reduce(builder, builder.bitcast(x, _INTS)), ir.FloatType())


@_define(lanes.total, _types.float32, _LANES)
def _total(builder: Any, x: Any) -> Any:
    for half in (LANES >> shift for shift in range(1, LANES.bit_length())):
        order = _INTS([_I32(lane ^ half) for lane in range(LANES)])
        x = builder.fadd(x, builder.shuffle_vector(x, x, order))
    return builder.extract_element(x, _I32(0))


@_define(lanes.power_of_two, _LANES, _LANES)
def _power_of_two(builder: Any, whole: Any) -> Any:
    exponent = builder.add(builder.fptosi(whole, _INTS), _ints(127))
    return builder.bitcast(builder.shl(exponent, _ints(23)), _FLOATS)


@_define(lanes.advance, _LANES, _LANES, _LANES)
def _advance(builder: Any, counter: Any, turns: Any) -> Any:
    step = builder.fptosi(builder.fmul(turns, _floats(2.0**32)), _INTS)
    return builder.bitcast(builder.add(builder.bitcast(counter, _INTS), step), _FLOATS)


@_define(lanes.as_turns, _LANES, _LANES)
def _as_turns(builder: Any, counter: Any) -> Any:
    whole = builder.sitofp(builder.bitcast(counter, _INTS), _FLOATS)
    return builder.fmul(whole, _floats(2.0**-32), flags=["contract"])


@_define(lanes.scramble, _LANES, _LANES, _LANES)
def _scramble(builder: Any, first: Any, second: Any) -> Any:
    bits = builder.mul(builder.bitcast(second, _INTS), _ints(0x61C88647))
    bits = builder.add(bits, builder.bitcast(first, _INTS))
    for shift, factor in ((16, 0x21F0AAAD), (15, 0x735A2D97)):
        bits = builder.mul(builder.xor(bits, builder.lshr(bits, _ints(shift))), _ints(factor))
    return builder.bitcast(builder.xor(bits, builder.lshr(bits, _ints(15))), _FLOATS)


@_define(lanes.load, _LANES, None, _types.int64)
def _load(builder: Any, memory: Any, at: Any) -> Any:
    return builder.load(builder.bitcast(builder.gep(memory, [at]), _FLOATS.as_pointer()), align=4)


@_define(lanes.store, _types.none, None, _types.int64, _LANES)
def _store(builder: Any, memory: Any, at: Any, x: Any) -> None:
    builder.store(x, builder.bitcast(builder.gep(memory, [at]), _FLOATS.as_pointer()), align=4)


@_define(lanes.gather, _LANES, None, _types.int64, _LANES)
def _gather(builder: Any, memory: Any, at: Any, offsets: Any) -> Any:
    table, whole, found = builder.gep(memory, [at]), builder.fptosi(offsets, _INTS), _FLOATS(None)
    for lane in map(_I32, range(LANES)):
        value = builder.load(builder.gep(table, [builder.extract_element(whole, lane)]))
        found = builder.insert_element(found, value, lane)
    return found


@_define(lanes.transpose, _types.none, None, *[_types.int64] * 4)
def _transpose(
    builder: Any, memory: Any, source: Any, source_stride: Any, target: Any, target_stride: Any
) -> None:
    def row_at(first: Any, stride: Any, row: int) -> Any:
        return builder.add(first, builder.mul(stride, _I64(row)))

    rows = [_load(builder, memory, row_at(source, source_stride, row)) for row in range(LANES)]
    half = LANES // 2
    zips = [
        _INTS([_I32(first + lane // 2 + lane % 2 * LANES) for lane in range(LANES)])
        for first in (0, half)
    ]
    # Zipping the upper rows with the lower ones, once for each bit of an index, transposes them.
    for _ in range(half.bit_length()):
        rows = [
            builder.shuffle_vector(rows[row], rows[row + half], order)
            for row in range(half)
            for order in zips
        ]
    for row, values in enumerate(rows):
        _store(builder, memory, row_at(target, target_stride, row), values)


def _as_many_lanes(memory: Any, offsets: Any, *rest: Any) -> Any:
    return _types.UniTuple(_LANES, len(offsets))


@_define(lanes.load_each, _as_many_lanes, None, None)
def _load_each(builder: Any, memory: Any, offsets: list[Any]) -> list[Any]:
    return [_load(builder, memory, at) for at in offsets]


@_define(lanes.read_each, _as_many_lanes, None, None, _types.int64)
def _read_each(builder: Any, memory: Any, operands: list[Any], row: Any) -> list[Any]:
    def locate(operand: Any) -> Any:
        slower_row = builder.lshr(row, builder.and_(operand, _I64(2**SHIFT_BITS - 1)))
        register = builder.lshr(operand, _I64(SHIFT_BITS))
        return builder.add(register, builder.mul(slower_row, _I64(LANES)))

    return [_load(builder, memory, locate(operand)) for operand in operands]


@_define(lanes.store_each, _types.none, None, None, _types.int64, None)
def _store_each(builder: Any, memory: Any, offsets: list[Any], row: Any, x: list[Any]) -> None:
    for at, value in zip(offsets, x, strict=True):
        _store(builder, memory, builder.add(at, builder.mul(row, _I64(LANES))), value)


def _as_many_words(code: Any, at: Any, count: Any) -> Any:
    known = isinstance(count, _types.IntegerLiteral)
    return _types.UniTuple(_types.int64, count.literal_value) if known else None


@_define(lanes.words, _as_many_words, None, _types.int64, None)
def _words(builder: Any, code: Any, at: Any, count: int) -> list[Any]:
    first = builder.gep(code, [at])
    return [builder.load(builder.gep(first, [_I64(index)])) for index in range(count)]


@_define(lanes.execute, _types.none, _types.int64, None, None, _types.int64)
def _execute(builder: Any, address: Any, memory: Any, code: Any, at: Any) -> None:
    # Instructions never ask for the arrays' sizes.
    arguments = [memory, _I64(0), code, _I64(0), at]
    kind = ir.FunctionType(ir.DoubleType(), [argument.type for argument in arguments])
    builder.call(builder.inttoptr(address, kind.as_pointer()), arguments)
