"""The device's modulators. Their meanings are read from real presets."""

from collections.abc import Mapping

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.idioms import cube, seconds_since, ten_to_the
from tonewire.render.modules.curves import SEGMENTS_GUESS, drawn, looped, segments
from tonewire.render.modules.envelopes import envelope
from tonewire.render.modules.io import CONTROLLERS_AT_REST, controller, played_note
from tonewire.render.modules.lfos import (
    BAR,
    KILOHERTZ,
    Cycle,
    cycle,
    cycles_per_second,
    polarity,
    wander,
    wave,
)
from tonewire.render.modules.logic import button, modulo
from tonewire.render.modules.oscillators import whole
from tonewire.render.modules.sequencers import MOST_STEPS, step_value
from tonewire.render.signals import (
    Value,
    at_least,
    clamp,
    divide,
    floor,
    magnitude,
    random,
    total,
    wrap,
)
from tonewire_protocol.models.patch import DrawnCurve

_ON_NOTES = 1
_SINE = 2
_MOST_STACKED = 16


def _timed(unit: Unit, is_legacy: int = 1) -> Cycle:
    """Since Bitwig 5 a rate in notes or bars is a length, unless the preset keeps the old way."""
    timebase = unit.setting("TIMEBASE")
    is_speed = timebase <= KILOHERTZ or unit.setting("USE_LEGACY_RATE", is_legacy)
    hertz = ten_to_the(unit["RATE"] * (1.0 if is_speed else -1.0)) * cycles_per_second(
        unit, timebase
    )
    return cycle(unit, hertz, restarts=unit.setting("TRIGGER") == _ON_NOTES)


def _random(unit: Unit) -> Value:
    return polarity(unit, wander(_timed(unit), unit["SMOOTH"])) * unit.value("AMOUNT", 1)


def _step(unit: Unit) -> Value:
    steps = clamp(whole(unit.value("STEPS", 16)), 1.0, MOST_STEPS)
    position = _timed(unit).number + floor(unit["PHASE_MOD"] * steps + 1e-4)
    if unit.setting("REVERSE"):
        position = -1.0 - position
    return modulo(position, steps)


def _classic_lfo(unit: Unit) -> Value:
    is_synced = unit.setting("RATE_MODE")
    hertz = cycles_per_second(unit, BAR) if is_synced else ten_to_the(unit["RATE"])
    turns = cycle(unit, hertz, bool(unit.setting("RETRIGGER"))).turns
    return polarity(unit, wave(turns, _SINE, 0.5)) * unit.value("DEPTH", 1)


def _faded_in(unit: Unit) -> Value:
    seconds = seconds_since(unit.voice.onset) - cube(unit["DELAY"])
    return clamp(divide(seconds + 1e-3, cube(unit["FADE_IN"]) + 1e-3)) * unit.value("DEPTH", 1)


def _lfo(unit: Unit) -> Value:
    return polarity(unit, wave(_timed(unit).turns, _SINE, 0.5)) * _faded_in(unit)


def _vibrato(unit: Unit) -> Value:
    mode = unit.setting("MODE") % 3
    depth = (controller(unit, 1) if mode == 0 else mode - 1.0) * _faded_in(unit)
    return polarity(unit, wave(cycle(unit, unit["RATE"], restarts=True).turns, _SINE, 0.5)) * depth


def _adsr(unit: Unit) -> Value:
    return _level(unit, envelope(unit, unit["DECAY"], unit["SUSTAIN"], unit["RELEASE"]))


def _level(unit: Unit, outputs: Mapping[str, Output]) -> Value:
    level = outputs.get("", 0.0)
    assert not callable(level)
    return level * unit.value("DEPTH", 1)


def _polynomial(unit: Unit) -> Value:
    x = unit["IN"]
    return ((unit["X3"] * x + unit["X2"]) * x + unit["X1"]) * x + unit["X0"]


def _pitch_classes(unit: Unit) -> Mapping[str, Output]:
    key, amount = modulo(unit.voice.key, 12.0), unit.value("AMOUNT", 1)
    return {f"PITCH{n}": at_least(0.5, magnitude(key - float(n)), amount, 0.0) for n in range(12)}


def _keytrack(unit: Unit) -> Value:
    distance = played_note(unit) - unit.value("ROOT_KEY", 60)
    return clamp(divide(distance, unit.value("SPREAD", 64)), -1.0, 1.0)


def _curves(unit: Unit, curve: DrawnCurve) -> Value:
    turns = wrap(_timed(unit, is_legacy=0).turns + unit["PHASE_MOD"])
    return looped(unit, curve, turns) * unit.value("DEPTH", 1)


def _segments(unit: Unit, curve: DrawnCurve) -> Value:
    return _level(unit, segments(unit, curve))


def _parallel_steps(unit: Unit) -> Mapping[str, Output]:
    step = _step(unit)
    return {
        f"STEP{n}": at_least(0.5, magnitude(step - (n - 1.0)), unit.value(f"DEPTH{n}", 1), 0.0)
        * (unit.value(f"STEP{n}_ON", 1) * unit.value("DEPTH", 1))
        for n in range(1, 9)
    }


def _xy(unit: Unit) -> Value | Mapping[str, Output]:
    """No file at hand has one, so its two knobs and two sources are known by their letters."""
    used = {r.source_output for r in unit.circuit.patch.routes if r.source_id == unit.part.id}
    outputs = {}
    for source in used:
        axes = [axis for axis in "XY" if axis in source]
        knobs = [key for key in unit.part.values if axes == [a for a in "XY" if a in key]]
        if len(axes) != 1 or not knobs:
            return unit.refuse()
        outputs[source] = clamp(unit[min(knobs, key=len)], -1.0, 1.0)
    return outputs


def _vector(unit: Unit) -> Mapping[str, Output]:
    x, y = (clamp(unit[axis], -1.0, 1.0) for axis in "XY")
    across = {"L": clamp(-x), "": 1.0 - magnitude(x), "R": clamp(x)}
    up = {"B": clamp(-y), "": 1.0 - magnitude(y), "T": clamp(y)}
    return {
        row + column: up[row] * across[column] for row in up for column in across if row + column
    }


def _stack(unit: Unit) -> Mapping[str, Output]:
    index, size = unit.voice.stack_index, unit.voice.stack_size
    manual = [unit[f"VOICE_STACK_MAP_{member + 1}"] for member in range(size)]
    spreads = {
        1: index * (1 / max(size - 1, 1)),
        2: unit.voice.stack_spread,
        3: index,
        4: total(at_least(0.5, magnitude(index - float(n)), x, 0.0) for n, x in enumerate(manual)),
    }
    spread = spreads.get(unit.setting("DISTRIBUTION_TYPE"), random(unit.salt, index))
    members = {
        f"STACK_{member + 1}": at_least(0.5, magnitude(index - float(member)))
        for member in range(_MOST_STACKED)
    }
    return {"SOURCE": spread, **members}


_RATE = "its rate is taken as ten to the stored value, times its timebase"
_STACK = Model(_stack, "the order of its spread types is inferred")
_BY_NAME = {
    "Macro": Model(lambda u: clamp(u["VALUE"], -1.0, 1.0)),
    "Macro-4": Model(lambda u: {f"S{n}": clamp(u[f"V{n}"], -1.0, 1.0) for n in range(1, 5)}),
    "XY": Model(_xy, "its stored form is inferred from its names"),
    "Vector-8": Model(_vector, "its sources crossfade in straight lines"),
    "Curves": drawn(_curves),
    "Segments": drawn(_segments, SEGMENTS_GUESS),
    "ParSeq-8": Model(_parallel_steps, f"{_RATE}; it is not smoothed, and no step holds"),
    **dict.fromkeys(
        ("Audio Sidechain", "Note Sidechain"),
        Model(lambda u: 0.0, "nothing arrives from other tracks"),
    ),
    "Button": Model(button),
    "Buttons": Model(lambda u: {"SA": button(u, "VA"), "SB": button(u, "VBB")}),
    "Random": Model(_random, f"{_RATE}; its values are our own"),
    "Steps": Model(
        lambda u: step_value(u, _step(u)) * u.value("DEPTH", 1), f"{_RATE}; it is not smoothed"
    ),
    "LFO": Model(_lfo, f"{_RATE}; it is always a sine"),
    "Classic LFO": Model(_classic_lfo, "it is always a sine, and lasts a bar when it is synced"),
    "Vibrato": Model(_vibrato, "it is always a sine, and pressure stays at rest"),
    "ADSR": Model(_adsr, "its times are taken as the stored values cubed"),
    "Keytrack": Model(_keytrack, "it is always relative"),
    "Pitch-12": Model(_pitch_classes),
    "Polynom": Model(_polynomial),
    "Expressions": Model(lambda u: {"VELOCITY": u.voice.velocity}, "all but velocity stay at rest"),
    "MIDI": Model(
        lambda u: 0.0 if u["MESSAGE"] else controller(u, u.setting("CC")), CONTROLLERS_AT_REST
    ),
    "Stack Spread": _STACK,
    "Voice Stack": _STACK,
    "Voice Control": _STACK,
}
MODELS = {f"{name} modulator": model for name, model in _BY_NAME.items()}
