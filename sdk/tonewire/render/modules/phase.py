"""Modules that reshape a phase, or read a wave from one."""

from collections.abc import Callable, Mapping

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.idioms import (
    bend,
    count,
    cube,
    either,
    held,
    lag,
    peaked,
    previous,
    rises,
    skewed,
    ten_to_the,
    to_bipolar,
    to_unipolar,
)
from tonewire.render.modules.level import on_its_side, pinched, stereoized
from tonewire.render.modules.logic import modulo
from tonewire.render.modules.oscillators import whole
from tonewire.render.signals import (
    Value,
    at_least,
    clamp,
    divide,
    exp2,
    floor,
    magnitude,
    sine,
    wrap,
)

_CURVE = "the curve is our own"


def _of_phase(shape: Callable[[Value, Unit], Value], guess: str = "") -> Model:
    return Model(lambda unit: shape(wrap(unit.input()), unit), guess)


def _laps(turns: Value) -> Value:
    """The whole turns that a phase has made, backwards counting against forwards."""
    jump = previous(turns) - turns
    # The first sample has nothing before it to jump from.
    return count(floor(jump + 0.5) * previous(1.0))


def _scaler(unit: Unit) -> Mapping[str, Output]:
    turns = wrap(unit.input())
    ratio = unit["RATE"] * divide(whole(unit["NUMERATOR"]), whole(unit["DENOMINATOR"]))
    laps, reset = _laps(turns), rises(unit.input("GATE_IN"))
    scaled = wrap(wrap((laps - held(laps, reset)) * ratio) + (turns - held(turns, reset)) * ratio)
    return {"OUT": scaled, "GATE_OUT": at_least(scaled, 0.5, 0.0, 1.0)}


def _counter(unit: Unit) -> Value:
    steps = whole(unit["STEPS"])
    seen = count(rises(unit.input("GATE_IN")), rises(unit.input("RESET_IN")))
    return divide(modulo(at_least(seen, 1.0, seen - 1.0, 0.0), steps), steps)


def _reset(unit: Unit) -> Value:
    notes = unit.voice.onset if unit.setting("RETRIGGER") else 0.0
    return wrap(unit.input() - held(unit.input(), either(rises(unit.input("GATE_IN")), notes)))


def _lag(turns: Value, unit: Unit) -> Value:
    return wrap(lag(turns + _laps(turns), ten_to_the(unit["RATE"])))


def _speed(unit: Unit) -> Value:
    return exp2(unit["SYNC"] * (1 / 12))


def _sinemod(turns: Value, unit: Unit) -> Value:
    ripple = sine(turns * unit["RATE"]) * (cube(unit["AMOUNT"]) * 0.159)
    return wrap(ripple + (turns if unit.setting("ADD") else 0.0))


def _split(unit: Unit) -> Mapping[str, Output]:
    assert unit.kind
    place = wrap(unit.input()) * whole(unit["N"])
    return {
        port: at_least(magnitude(floor(place) - float(number)), 0.5, 0.0, wrap(place))
        for number, port in enumerate(unit.kind.outputs)
    }


def _edge_gain(unit: Unit) -> Value:
    return exp2(unit["SHARPNESS"] * 2.0)


def _saw(turns: Value, unit: Unit) -> Value:
    return to_bipolar(peaked(skewed(turns, 1.0 - divide(0.5, _edge_gain(unit)))))


def _pulse(turns: Value, unit: Unit) -> Value:
    wave = sine(skewed(turns, unit["PULSE_WIDTH"]))
    return clamp(wave * _edge_gain(unit), -1.0, 1.0)


MODELS = {
    "Ø Wrap": _of_phase(lambda turns, _: turns),
    "Ø Shift": _of_phase(lambda turns, u: wrap(turns + stereoized(u, "SHIFT"))),
    "Ø Reverse": _of_phase(lambda turns, u: on_its_side(u, wrap(-turns))),
    "Ø Bend": _of_phase(lambda turns, u: bend(turns, stereoized(u, "BEND")), _CURVE),
    "Ø Pinch": _of_phase(
        lambda turns, u: to_unipolar(pinched(to_bipolar(turns), stereoized(u, "BEND"))), _CURVE
    ),
    "Ø Skew": _of_phase(lambda turns, u: skewed(turns, u["SKEW"])),
    "Ø Sync": _of_phase(lambda turns, u: wrap(turns * _speed(u))),
    "Ø Mirror": _of_phase(lambda turns, u: peaked(wrap(turns * _speed(u) * 0.5))),
    "Ø Formant": _of_phase(lambda turns, u: clamp((turns - 0.5) * _speed(u) + 0.5), _CURVE),
    "Ø Sinemod": _of_phase(_sinemod, "100 % is taken as one radian"),
    "Ø Lag": _of_phase(_lag, "its time is taken as a time constant"),
    "Ø Sine": _of_phase(lambda turns, _: sine(turns)),
    "Ø Triangle": _of_phase(lambda turns, _: to_bipolar(peaked(wrap(turns + 0.25)))),
    "Ø Window": _of_phase(lambda turns, _: to_unipolar(sine(turns - 0.25))),
    "Ø Saw": _of_phase(_saw, "it is not band-limited, and the sharpness is our own"),
    "Ø Pulse": _of_phase(_pulse, "it is not band-limited, and the sharpness is our own"),
    "Ø Split": Model(_split, "an output rests at 0 outside its turn"),
    "Ø Scaler": Model(_scaler, remembers=True),
    "Ø Counter": Model(_counter, "the first trigger is taken as step one", remembers=True),
    "Ø Reset": Model(_reset, remembers=True),
}
