"""The device's modulators, by package id. Their meanings are read from real presets."""

from collections.abc import Mapping

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.idioms import cube, select, ten_to_the, to_bipolar
from tonewire.render.modules.io import played_note
from tonewire.render.modules.lfos import Cycle, cycle, cycles_per_second, polarity, wander, wave
from tonewire.render.modules.logic import modulo
from tonewire.render.modules.oscillators import whole
from tonewire.render.modules.sequencers import step_value
from tonewire.render.signals import Rate, Value, at_least, clamp, divide, floor, magnitude, random

_ON_NOTES = 1
_SINE, _BAR = 2, 2
_MOST_STACKED = 16


def _timed(unit: Unit) -> Cycle:
    hertz = ten_to_the(unit["RATE"]) * cycles_per_second(unit, unit.setting("TIMEBASE"))
    return cycle(unit, hertz, restarts=unit.setting("TRIGGER") == _ON_NOTES)


def _random(unit: Unit) -> Value:
    return polarity(unit, wander(_timed(unit), unit["SMOOTH"])) * unit.value("AMOUNT", 1)


def _steps(unit: Unit) -> Value:
    steps = clamp(whole(unit.value("STEPS", 16)), 1.0, 64.0)
    position = _timed(unit).number + floor(unit["PHASE_MOD"] * steps + 1e-4)
    if unit.setting("REVERSE"):
        position = -1.0 - position
    return step_value(unit, modulo(position, steps)) * unit.value("DEPTH", 1)


def _classic_lfo(unit: Unit) -> Value:
    is_synced = unit.setting("RATE_MODE")
    hertz = cycles_per_second(unit, _BAR) if is_synced else ten_to_the(unit["RATE"])
    turns = cycle(unit, hertz, bool(unit.setting("RETRIGGER"))).turns
    return polarity(unit, wave(turns, _SINE, 0.5)) * unit.value("DEPTH", 1)


def _vibrato(unit: Unit) -> Value:
    # Only the manual mode moves without a wheel or pressure.
    if unit.setting("MODE") != 2:
        return 0.0
    seconds = unit.voice.age * Rate.CONTROL.seconds - cube(unit["DELAY"])
    depth = clamp(divide(seconds, cube(unit["FADE_IN"]) + 1e-3)) * unit["DEPTH"]
    return polarity(unit, wave(cycle(unit, unit["RATE"], restarts=True).turns, _SINE, 0.5)) * depth


def _keytrack(unit: Unit) -> Value:
    distance = played_note(unit) - unit.value("ROOT_KEY", 60)
    return clamp(divide(distance, unit.value("SPREAD", 64)), -1.0, 1.0)


def _button(unit: Unit, parameter: str) -> Value:
    return select(unit[parameter], -float(unit.setting("BIPOLAR")), 1.0)


def _stack(unit: Unit) -> Mapping[str, Output]:
    index, size = unit.voice.stack_index, unit.voice.stack_size
    share = index * (1 / max(size - 1, 1))
    spreads = {1: share, 2: to_bipolar(share) if size > 1 else 0.0, 3: index}
    spread = spreads.get(unit.setting("DISTRIBUTION_TYPE"), random(unit.salt, index))
    members = {
        f"STACK_{member + 1}": at_least(0.5, magnitude(index - float(member)))
        for member in range(_MOST_STACKED)
    }
    return {"SOURCE": spread, **members}


_RATE = "its rate is taken as ten to the stored value, times its timebase"
_STACK = Model(_stack, "the order of its spread types is inferred")
MODELS = {
    "fe2f9584-cc26-4aef-bb4c-c52299b5b77e": Model(lambda u: clamp(u["VALUE"], -1.0, 1.0)),
    "f689e51a-99c1-47ba-8dca-b1de17a3cb20": Model(lambda u: _button(u, "VALUE")),
    "5314e15a-38ce-4f81-a3ab-3db284b365c4": Model(
        lambda u: {"SA": _button(u, "VA"), "SB": _button(u, "VBB")}
    ),
    "bf29a7b0-91dc-4851-8a94-c63f358f3cda": Model(_random, f"{_RATE}; its values are our own"),
    "ed2dcfa1-3fa1-41aa-9d05-c680f31f4478": Model(_steps, f"{_RATE}; it is not smoothed"),
    "39f4b136-2946-4ac5-b34c-e5fde1e58fd8": Model(
        _classic_lfo, "it is always a sine, and lasts a bar when it is synced"
    ),
    "ca8cc421-bcbc-44d9-8ef3-6e570e528d2b": Model(_vibrato, "a sine, with the wheel at rest"),
    "2faa9947-7144-47c4-bc76-1a151fb09e34": Model(_keytrack, "it is always relative"),
    "dcacb71b-0f1a-4493-8916-bd460eee71d5": Model(
        lambda u: {"VELOCITY": u.voice.velocity}, "all but velocity stay at rest"
    ),
    "6cbedeb6-83aa-4c19-97ae-ba7c37741cae": Model(lambda u: 0.0, "its controller stays at rest"),
    "4b995d35-bd32-4891-b6db-9789a3295537": _STACK,
    "dec36189-3a0c-4056-85a3-1a0a268debe4": _STACK,
    "1f961e61-20e8-4499-b921-29ab0f12e41d": _STACK,
}
