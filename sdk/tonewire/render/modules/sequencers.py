"""The song's phase, and modules that step through data with a phase."""

from collections.abc import Mapping

import numpy as np

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.idioms import changed, either, high
from tonewire.render.modules.lfos import throw
from tonewire.render.modules.oscillators import whole
from tonewire.render.signals import Table, Value, at_least, blend, divide, floor, look_up, wrap

MOST_STEPS = 64
_GATE, _PULSE = 0, 1


def _song_phase(unit: Unit, length: Value, offset: Value, timebase: float) -> Value:
    """A timebase of 1 is a bar; any other is a fraction of a whole note."""
    beats = unit.voice.tempo.bar_beats if timebase <= 1 else 4 / timebase
    return wrap(divide(unit.voice.beats * (1 / beats) - offset, length))


def _device_phase(unit: Unit) -> Value:
    circuit = unit.circuit
    length, offset = whole(circuit.device_value("LENGTH", 1)), circuit.device_value("OFFSET", 0)
    if circuit.patch.values.get("SHUFFLE"):
        circuit.approximations["The project's shuffle is taken as none"] = None
    return _song_phase(unit, length, offset, circuit.patch.values.get("TIMEBASE", 1))


def _transport(unit: Unit) -> Mapping[str, Output]:
    turns = _song_phase(
        unit, whole(unit["LENGTH"]), whole(unit["OFFSET"]), unit.setting("TIMEBASE")
    )
    return {"OUT": turns, "GATE_OUT": at_least(turns, 0.5, 0.0, 1.0)}


def sequence_phase(unit: Unit, port: str = "PHASE_IN") -> Value:
    return _device_phase(unit) if unit.setting("DEVICE_PHASE") else wrap(unit.input(port))


def _position(unit: Unit, port: str = "PHASE_IN") -> Value:
    """The step, and how far through it the phase is."""
    # A counter's phase lands exactly on a step, give or take rounding.
    return sequence_phase(unit, port) * whole(unit["STEPS"]) + 1e-4


def step_value(unit: Unit, step: Value) -> Value:
    values = np.zeros(MOST_STEPS)
    stored = unit.steps()[:MOST_STEPS]
    values[: len(stored)] = stored
    return look_up(Table.of(np.arange(MOST_STEPS), values), step)


def _first_half(position: Value) -> Value:
    return at_least(wrap(position), 0.5, 0.0, 1.0)


def _starts_step(unit: Unit, position: Value) -> Value:
    return either(changed(floor(position)), unit.voice.is_new)


def _gates(unit: Unit) -> Value:
    position = _position(unit)
    # Before there was a MODE, a switch chose between gates and pulses.
    mode = unit.setting("MODE") or unit.setting("TRIGGER")
    is_on = high(step_value(unit, position))
    if mode == _GATE:
        return is_on
    return is_on * (_first_half(position) if mode == _PULSE else _starts_step(unit, position))


def _steps(unit: Unit) -> Value:
    position = _position(unit)
    value = step_value(unit, position)
    if not unit.setting("INTERPOLATION"):
        return value
    following = at_least(position + 1.0, whole(unit["STEPS"]), 0.0, position + 1.0)
    return blend(value, step_value(unit, following), wrap(position))


def _probabilities(unit: Unit) -> Mapping[str, Output]:
    position = _position(unit)
    chance = step_value(unit, position)
    passes = at_least(throw(unit, _starts_step(unit, position)), chance, 0.0, 1.0)
    return {"OUT": passes * _first_half(position), "CONTROL_OUT": chance}


MODELS = {
    "Phase In": Model(_device_phase),
    "Transport": Model(_transport),
    "Triggers": Model(lambda u: _first_half(_position(u, "IN")), "each lasts half its step"),
    "Gates": Model(_gates),
    "Pitches": Model(lambda u: step_value(u, _position(u))),
    "Steps": Model(_steps),
    "Probabilities": Model(_probabilities, "its random values are our own"),
}
