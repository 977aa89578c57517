"""Arithmetic modules."""

import math
from collections.abc import Callable, Mapping

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.idioms import from_decibels
from tonewire.render.signals import (
    Value,
    at_least,
    divide,
    exp2,
    floor,
    larger,
    log2,
    magnitude,
    smaller,
    total,
)

_BASE_LOGARITHMS = (1.0, math.log2(math.e), math.log2(10))


def connected_inputs(unit: Unit) -> list[Value]:
    assert unit.kind
    return [unit.input(port) for port in unit.kind.inputs if unit.is_connected(port)]


def sign(x: Value) -> Value:
    return at_least(x, 0.0, 1.0, -1.0)


def _product(unit: Unit) -> Value:
    result: Value = 1.0
    for x in connected_inputs(unit) or [0.0]:
        result = result * x
    return result


def _rounding(to_whole: Callable[[Value, Unit], Value]) -> Model:
    def behave(unit: Unit) -> Mapping[str, Output]:
        rounded = to_whole(unit.input(), unit)
        return {"OUT": rounded, "REMAINDER": unit.input() - rounded}

    return Model(behave)


def to_multiple(x: Value, step: Value) -> Value:
    return at_least(0.0, magnitude(step), x, floor(divide(x, step) + 0.5) * step)


def _power(x: Value, exponent: Value) -> Value:
    """A negative base keeps its sign."""
    return exp2(log2(magnitude(x)) * exponent) * sign(x)


def _exponents(unit: Unit) -> Value:
    exponent = unit.setting("EXPONENT")
    result: Value = 1.0
    for _ in range(min(abs(exponent), 9)):
        result = result * unit.input()
    return divide(1.0, result) if exponent < 0 else result


def _min_max(unit: Unit) -> Mapping[str, Output]:
    a, b = unit.input(), unit.input("IN2")
    return {"OUT": larger(a, b), "OUT2": smaller(a, b)}


def _base(unit: Unit) -> float:
    return _BASE_LOGARITHMS[unit.setting("BASE", 1) % 3]


MODELS = {
    "Constant": Model(lambda u: u["VALUE"]),
    "Add": Model(lambda u: u.input() + u.input("IN2")),
    "Subtract": Model(lambda u: u.input() - u.input("IN2")),
    "Multiply": Model(lambda u: u.input() * u.input("IN2")),
    "Divide": Model(lambda u: divide(u.input(), u.input("IN2"))),
    "Sum": Model(lambda u: total(connected_inputs(u))),
    "Product": Model(_product),
    "Abs": Model(lambda u: {"OUT": magnitude(u.input()), "SIGN": sign(u.input())}),
    "Floor": _rounding(lambda x, _: floor(x)),
    "Ceil": _rounding(lambda x, _: -floor(-x)),
    "Round": _rounding(lambda x, _: floor(x + 0.5)),
    "Quantize": _rounding(lambda x, u: to_multiple(x, u.input("MOD_IN"))),
    "MinMax": Model(_min_max, "the upper output is taken as the maximum"),
    "Reciprocal": Model(lambda u: divide(1.0, u.input()) if u.setting("INVERT") else u.input()),
    "Power": Model(lambda u: _power(u.input(), u.input("IN2"))),
    "Exponents": Model(_exponents),
    "Roots": Model(lambda u: _power(u.input(), divide(1.0, u["DEGREE"]))),
    "Exp": Model(lambda u: exp2(u.input() * _base(u)), "its bases are taken in the order of Log's"),
    "Log": Model(lambda u: log2(u.input()) * (1 / _base(u))),
    "Lin → dB": Model(lambda u: log2(magnitude(u.input())) * (20 * math.log10(2))),
    "dB → Lin": Model(lambda u: from_decibels(u.input())),
}
