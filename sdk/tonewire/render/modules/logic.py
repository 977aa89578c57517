"""Comparisons, gates and triggers. A signal is high from one half up."""

from collections.abc import Callable, Mapping

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.dsp import oscillators
from tonewire.render.idioms import (
    changed,
    count,
    either,
    held,
    high,
    previous,
    rises,
    seconds_since,
    select,
    ten_to_the,
)
from tonewire.render.modules.oscillators import whole
from tonewire.render.signals import (
    Rate,
    Value,
    at_least,
    clamp,
    divide,
    floor,
    magnitude,
    rate_of,
    run,
    wrap,
)

_TOLERANCE = 1e-4
_RISE, _FALL = 0, 1


def _comparison(decide: Callable[[Value, float], Value], guess: str = "") -> Model:
    """`decide` is given the first input less the second, and the tolerance."""

    def behave(unit: Unit) -> Value:
        a, b = unit.input(), unit.input("IN2")
        unit.circuit.selects_keys |= rate_of(a, b) is Rate.NOTE
        return decide(a - b, 0.0 if unit.setting("EXACT", 1) else _TOLERANCE)

    return Model(behave, guess)


def _and(unit: Unit) -> Value:
    first = high(unit.input())
    return 0.0 if first == 0 else first * high(unit.input("IN2"))


def _or(unit: Unit) -> Value:
    return high(either(unit.input(), unit.input("IN2")))


def _xor(unit: Unit) -> Value:
    return magnitude(high(unit.input()) - high(unit.input("IN2")))


def _gate_length(unit: Unit) -> Value:
    start = rises(unit.input())
    return at_least(seconds_since(start), ten_to_the(unit["LENGTH"]), 0.0, held(1.0, start))


def _gate_repeat(unit: Unit) -> Value:
    gate, period = high(unit.input()), ten_to_the(unit["RATE"])
    speed = clamp(divide(rate_of(gate, period).seconds, period), 0.0, oscillators.MAX_TURNS)
    return at_least(wrap(run(oscillators.phase, speed, gate, 0.0)), 0.5, 0.0, gate)


def _logic_delay(unit: Unit) -> Value:
    gate, mode = high(unit.input()), unit.setting("MODE")
    settled = at_least(seconds_since(changed(gate)), ten_to_the(unit["DELAY"]))
    at_once = 1.0 - gate if mode == _RISE else gate if mode == _FALL else 0.0
    return held(gate, either(settled, at_once))


def modulo(x: Value, steps: Value) -> Value:
    """For whole numbers."""
    return x - floor(divide(x + 0.5, steps)) * steps


def _clock_divide(unit: Unit) -> Value:
    clock = unit.input()
    seen = count(rises(clock), rises(unit.input("RESET_IN")))
    return at_least(modulo(seen - 1.0, whole(unit["STEPS"])), 0.5, 0.0, high(clock))


def _clock_quantize(unit: Unit) -> Value:
    x, clock = unit.input(), unit.input("GATE_IN")
    tick = rises(clock)
    waited = held(changed(held(count(rises(x)), tick)), tick) * high(clock)
    return waited if unit.setting("TRIGGER") else either(waited, held(high(x), tick))


def _latch(unit: Unit) -> Value:
    switch_on, switch_off = rises(unit.input("SET_IN")), rises(unit.input("RESET_IN"))
    flips = count(either(rises(unit.input()), switch_on), either(switch_on, switch_off))
    return modulo(flips, 2.0)


def _shift_register(unit: Unit) -> Mapping[str, Output]:
    assert unit.kind
    x, tick = unit.input(), rises(unit.input("GATE_IN"))
    stages: dict[str, Output] = {}
    for port in unit.kind.outputs[: unit.setting("COUNT")]:
        stages[port] = x = held(x, tick)
        x = previous(x)
    return stages


def button(unit: Unit, parameter: str = "VALUE") -> Value:
    return select(unit[parameter], -float(unit.setting("BIPOLAR")), 1.0)


_TOLERANT = f"the tolerance is taken as {_TOLERANCE}"
MODELS = {
    "=": _comparison(lambda gap, slack: at_least(slack, magnitude(gap)), _TOLERANT),
    "≠": _comparison(lambda gap, slack: at_least(slack, magnitude(gap), 0.0, 1.0), _TOLERANT),
    "≥": _comparison(lambda gap, slack: at_least(gap, -slack)),
    "≤": _comparison(lambda gap, slack: at_least(slack, gap)),
    ">": _comparison(lambda gap, _: at_least(0.0, gap, 0.0, 1.0)),
    "<": _comparison(lambda gap, _: at_least(gap, 0.0, 0.0, 1.0)),
    "NOT": Model(lambda unit: select(unit.input(), 1.0, 0.0)),
    "AND": Model(_and),
    "OR": Model(_or),
    "XOR": Model(_xor),
    "NAND": Model(lambda unit: 1.0 - _and(unit)),
    "NOR": Model(lambda unit: 1.0 - _or(unit)),
    "XNOR": Model(lambda unit: 1.0 - _xor(unit)),
    "Button": Model(button),
    "Trigger": Model(lambda unit: high(unit.input()), "nobody presses it"),
    "Gate Length": Model(_gate_length),
    "Gate Repeat": Model(_gate_repeat, "each repeat lasts half its period"),
    "Logic Delay": Model(_logic_delay, "a change that is undone within the delay is dropped"),
    "Clock Divide": Model(_clock_divide, remembers=True),
    "Clock Quantize": Model(_clock_quantize, "a waiting trigger lasts as long as the clock's gate"),
    "Latch": Model(_latch, remembers=True),
    "Shift Register": Model(_shift_register, remembers=True),
    "Sample / Hold": Model(lambda u: held(u.input(), rises(u.input("GATE_IN"))), remembers=True),
    "Hold": Model(lambda u: held(u.input(), 1.0 - high(u.input("GATE_IN"))), remembers=True),
}
