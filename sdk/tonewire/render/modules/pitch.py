"""Modules for pitch signals, where 0 is middle C and 0.1 is an octave."""

from collections.abc import Sequence

import numpy as np

from tonewire.music.pitch import pitch_class_name
from tonewire.render.circuit import Model, Unit
from tonewire.render.idioms import MIDDLE_C_HZ, PITCH_SEMITONES, cube
from tonewire.render.modules.level import on_its_side, stereoized
from tonewire.render.modules.oscillators import whole
from tonewire.render.signals import (
    Table,
    Value,
    blend,
    divide,
    exp2,
    floor,
    log2,
    look_up,
    total,
    wrap,
)

_SEMITONE, _OCTAVE = 1 / PITCH_SEMITONES, 12 / PITCH_SEMITONES
_MAJOR = (0, 2, 4, 5, 7, 9, 11)
_UNIFORM = 0


def _nearest_degree(x: Value, keys: Sequence[int], evenly: bool = False) -> Value:
    """Counted from middle C's octave, with as many degrees to the octave as there are keys."""
    octaves = x * (1 / _OCTAVE) + 1e-5
    if evenly:
        return floor(octaves * len(keys))
    around = np.array([keys[-1] - 12, *keys, keys[0] + 12])
    starts = np.append(-1, (around[1:] + around[:-1]) / 24)
    within = look_up(Table.of(starts, np.arange(len(around)) - 1), wrap(octaves))
    return floor(octaves) * len(keys) + within


def _pitch_of(degree: Value, keys: Sequence[int]) -> Value:
    octave = floor((degree + 0.5) * (1 / len(keys)))
    key = look_up(Table.of(np.arange(len(keys)) - 0.5, keys), degree - octave * len(keys))
    return octave * _OCTAVE + key * _SEMITONE


def _quantize(unit: Unit) -> Value:
    keys = [key for key in range(12) if unit.setting(pitch_class_name(key))]
    if not keys:
        return unit.input()
    evenly = unit.setting("DISTRIBUTION") == _UNIFORM
    return _pitch_of(_nearest_degree(unit.input(), keys, evenly), keys)


def _in_scale(unit: Unit) -> Value:
    degree = _nearest_degree(unit.input(), _MAJOR) + whole(unit["STEPS"])
    return on_its_side(unit, _pitch_of(degree, _MAJOR))


def _buss(unit: Unit) -> Value:
    assert unit.kind
    first, *others = unit.kind.inputs
    parts = [unit.input(first), unit["VALUE"] * _SEMITONE]
    for port in others:
        depth = 1.0 if unit.setting(f"THRU{port[-1]}") else unit[f"AMOUNT{port[-1]}"] * _SEMITONE
        parts.append(unit.input(port) * depth)
    return total(parts)


def _ratio(unit: Unit) -> Value:
    ratio = divide(whole(unit["NUMERATOR"]), whole(unit["DENOMINATOR"]))
    return unit.input("PITCH_IN") + log2(ratio) * _OCTAVE


def _hertz_per_unit(unit: Unit) -> float:
    return 1000.0 if unit.setting("UNIT") else 1.0


def _detune_hz(unit: Unit) -> Value:
    detune = cube(unit["DETUNE"])
    return -detune if unit.setting("STEREO") and unit.channel else detune


def _to_frequency(unit: Unit) -> Value:
    hertz = exp2(unit.input() * (1 / _OCTAVE)) * MIDDLE_C_HZ + _detune_hz(unit)
    return hertz * (1 / _hertz_per_unit(unit))


def _from_frequency(unit: Unit) -> Value:
    hertz = unit.input() * _hertz_per_unit(unit) + _detune_hz(unit)
    return log2(hertz * (1 / MIDDLE_C_HZ)) * _OCTAVE


_PROJECT_KEY = "the project's key is taken as C major"
MODELS = {
    "Pitch": Model(lambda u: stereoized(u, "VALUE") * _SEMITONE),
    "Pitch Class": Model(
        lambda u: (whole(u["OCTAVE"]) - 3.0) * _OCTAVE + whole(u["KEY"]) * _SEMITONE
    ),
    "Transpose": Model(lambda u: on_its_side(u, u.input() + u["VALUE"] * _SEMITONE)),
    "Octaver": Model(lambda u: on_its_side(u, u.input() + whole(u["OCTAVE"]) * _OCTAVE)),
    "Ratio": Model(_ratio),
    "Pitch Buss": Model(_buss),
    "Pitch Scaler": Model(lambda u: blend(u["LOW"], u["HIGH"], u.input()) * _SEMITONE),
    "Pitch Quantize": Model(_quantize, "it keeps to its stored keys, never to held notes"),
    "by Semitone": Model(lambda u: whole(u.input() * PITCH_SEMITONES) * _SEMITONE),
    "by Scale": Model(_in_scale, _PROJECT_KEY),
    "Scale Steps": Model(_in_scale, _PROJECT_KEY),
    "Root Key": Model(lambda u: (whole(u["OCTAVE"]) - 3.0) * _OCTAVE, _PROJECT_KEY),
    "Pitch → Freq": Model(_to_frequency),
    "Freq → Pitch": Model(_from_frequency),
    "Pitch → Ø": Model(lambda u: wrap(u.input() * (1 / _OCTAVE) + 1e-5)),
}
