"""Filters. A cutoff is a MIDI note number throughout."""

import math
from collections.abc import Sequence

import numpy as np

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.dsp import filters, oscillators
from tonewire.render.idioms import PITCH_SEMITONES, cube, note_hz
from tonewire.render.modules.io import played_note
from tonewire.render.signals import (
    Rate,
    Table,
    Value,
    as_audio,
    at_least,
    clamp,
    divide,
    exp2,
    log2,
    look_up,
    magnitude,
    run,
    saturate,
    total,
    without_gain,
)

LOW, BAND, HIGH, NOTCH, ALL = range(5)
_LEAST_DAMPING = 0.03
_CIRCUIT_NOISE, _SINGING_PUSH = 1e-3, 0.3
_STAGE_LEVELS = (
    *((0, 0, 0, 0, 1), (0, 0, 0, 1, 0), (0, 0, 1, 0, 0), (0, 1, 0, 0, 0)),
    *((1, -4, 6, -4, 1), (1, -3, 3, -1, 0), (1, -2, 1, 0, 0), (1, -1, 0, 0, 0)),
    *((0, 0, 4, -8, 4), (0, 2, -2, 0, 0), (1, -1, 1, 0, 0), (1, -2, 2, 0, 0)),
    *((0, 2, -4, 2, 0), (0, 0, 2, -2, 0), (0, 0, 0, 2, -2)),
)
"""How XP's fifteen types mix a ladder's input and its four stages."""
_SALLEN_KEY = (
    *((LOW, poles) for poles in (1, 2, 3, 4, 6, 8)),
    *((BAND, poles) for poles in (2, 4, 6, 8)),
    *((HIGH, poles) for poles in (1, 2, 3, 4, 6, 8)),
)
_FORMANTS_HZ = (
    *((270, 2290, 3010), (270, 1900, 2300), (390, 1990, 2550), (380, 1650, 2250)),
    *((300, 1650, 2500), (300, 1400, 2200), (310, 1300, 2400), (300, 800, 2240)),
    *((400, 2150, 2700), (390, 1600, 2250), (420, 1600, 2500), (420, 1300, 2250)),
    *((460, 1250, 2450), (420, 780, 2400), (500, 1500, 2500), (550, 1840, 2480)),
    *((550, 1500, 2350), (560, 1450, 2450), (560, 1250, 2350), (640, 1190, 2390)),
    *((570, 840, 2410), (680, 1720, 2410), (680, 1350, 2450), (780, 1300, 2500)),
    *((740, 1400, 2350), (730, 1090, 2440), (660, 900, 2400)),
)
"""Typical of a man's voice, by a vowel's backing value: from close to open, front to back."""
_PROFILE_SEMITONES = (0.0, 2.6, 0.3, 2.8, -0.4, 2.3, 4.8)
_UPPER_FORMANT_NOTES = 105.0, 109.0
"""The same in every vowel. In a cascade they lift the second and third, which tell vowels apart."""
_FORMANT_LEVELS, _FORMANT_DAMPING = (2.0, -2.6, 2.4, -1.2, 0.5), (0.22, 0.07, 0.07, 0.14, 0.2)
_CASCADE, _CASCADE_LEVEL, _AIR_LEVEL = 0, 0.24, 0.016


def one_pole(x: Value, note: Value, response: int) -> Value:
    gain = run(filters.integrator_gain, note)
    dry, wet = {LOW: (0.0, 1.0), HIGH: (1.0, -1.0), ALL: (-1.0, 2.0)}[response]
    return run(filters.one_pole, as_audio(x), divide(gain, gain + 1.0), dry, wet, rate=Rate.AUDIO)


def two_pole(x: Value, note: Value, damping: Value, response: int, level: Value = 1.0) -> Value:
    """`damping` is 1 / Q, and the gain of every response at the cutoff is Q."""
    gain = run(filters.integrator_gain, note)
    norm = divide(1.0, gain * (gain + damping) + 1.0)
    mixes: dict[int, tuple[Value, Value, Value]] = {
        LOW: (0.0, 0.0, 1.0),
        BAND: (0.0, 1.0, 0.0),
        HIGH: (1.0, -damping, -1.0),
        NOTCH: (1.0, -damping, 0.0),
    }
    x, inner = without_gain(x)
    mix = (share * (level * inner) for share in mixes[response])
    return run(filters.two_pole, as_audio(x), gain, norm, *mix, rate=Rate.AUDIO)


def butterworth(x: Value, note: Value, poles: int, response: int, sharpen: Value = 1.0) -> Value:
    """3 dB down at the cutoff, until `sharpen` scales the damping of its sharpest section."""
    if poles % 2:
        x = one_pole(x, note, response)
    for section in reversed(range(poles // 2)):
        damping: Value = 2 * math.sin(math.pi * (2 * section + 1) / (2 * poles))
        if section == 0:
            damping = clamp(damping * sharpen, _LEAST_DAMPING, 2.0)
        x = two_pole(x, note, damping, response)
    return x


def cutoff(unit: Unit) -> Value:
    depth = unit["CUTOFF_MOD"] * PITCH_SEMITONES
    moved = unit.input("MOD_IN") * depth if depth != 0 else 0.0
    return total((unit["CUTOFF"], (played_note(unit) - 60.0) * unit["KEYTRACK"], moved))


def driven(unit: Unit) -> Value:
    """The input times DRIVE, which saturates only when it is above unity."""
    gain = cube(unit["DRIVE"])
    if unit.highest("DRIVE") <= 1:
        return unit.input() * gain
    return saturate(unit.input(), gain * (1 / 3), 3.0)


def _excitation(unit: Unit, note: Value) -> Value:
    """A ladder that sings has been singing before the note came, so half a cycle pushes it off."""
    turns = unit.voice.age * Rate.CONTROL.seconds * note_hz(note)
    push = at_least(turns, 0.5, 0.0, at_least(1.0, unit["RESONANCE"], 0.0, _SINGING_PUSH))
    return run(oscillators.noise, unit.salt, rate=Rate.AUDIO) * _CIRCUIT_NOISE + push


def _ladder(unit: Unit, levels: Sequence[int]) -> Value:
    note = cutoff(unit)
    gain = run(filters.integrator_gain, note)
    share = divide(gain, gain + 1.0)
    feedback, squared = unit["RESONANCE"] * 4.0, share * share
    norm = divide(1.0, feedback * (squared * squared) + 1.0)
    # Resonance costs a ladder its pass band; half of that is made up.
    input_gain = cube(unit["DRIVE"]) * norm * (feedback * 0.5 + 1.0 if sum(levels) else 1.0)
    x = as_audio(unit.input())
    if unit.highest("RESONANCE") > 1:
        x = x + _excitation(unit, note)
    operands = x, share, input_gain, feedback * norm, *map(float, levels)
    return run(filters.ladder, *operands, rate=Rate.AUDIO)


def _svf(unit: Unit) -> Value:
    damping = clamp(2.0 - unit["RESONANCE"] * 2.0, _LEAST_DAMPING, 2.0)
    return two_pole(driven(unit), cutoff(unit), damping, unit.setting("TYPE") % 4)


def _rasp(unit: Unit) -> Value:
    damping = clamp(2.0 - unit["RESONANCE"] * 2.0, _LEAST_DAMPING, 2.0)
    response = BAND if unit.setting("FILTER_TYPE") else LOW
    return saturate(two_pole(driven(unit), cutoff(unit), damping, response), 0.5, 2.0)


def _two_peaks(unit: Unit) -> Value:
    note, damping = cutoff(unit), 1.4 - magnitude(unit["FBK_GAIN"]) * 1.3
    x = two_pole(driven(unit), note, damping, LOW)
    second = two_pole(x, note + unit["CUTOFF2"] - unit["CUTOFF"], damping, BAND)
    return saturate(x + second * unit["FBK_GAIN"], 0.5, 2.0)


def _sallen_key(unit: Unit) -> Value:
    response, poles = _SALLEN_KEY[(unit.setting("POLES") - 1) % len(_SALLEN_KEY)]
    x, note, sharpen = driven(unit), cutoff(unit), 1.0 - unit["RESONANCE"]
    if response != BAND:
        return butterworth(x, note, poles, response, sharpen)
    for _ in range(poles // 2 - 1):
        x = two_pole(x, note, 1.0, BAND)
    return two_pole(x, note, clamp(sharpen, _LEAST_DAMPING, 2.0), BAND)


def _plain(response: int) -> Model:
    def behave(unit: Unit) -> Value:
        return butterworth(unit.input(), unit["CUTOFF"], unit.setting("POLES"), response)

    return Model(behave, "its slope is taken as Butterworth")


def _all_pass(unit: Unit) -> Value:
    x = unit.input()
    for _ in range(unit.setting("POLES")):
        x = one_pole(x, unit["CUTOFF"], ALL)
    return x


def _split(x: Value, note: Value) -> tuple[Value, Value]:
    low, high = (butterworth(butterworth(x, note, 2, side), note, 2, side) for side in (LOW, HIGH))
    return low, high


def _crossover_two(unit: Unit) -> dict[str, Output]:
    return dict(zip(("OUT2", "OUT"), _split(unit.input(), unit["CUTOFF"]), strict=True))


def _crossover_three(unit: Unit) -> dict[str, Output]:
    low, rest = _split(unit.input(), unit["CUTOFF"])
    middle, top = _split(rest, unit["CUTOFF2"])
    return {"OUT": total(_split(low, unit["CUTOFF2"])), "OUT2": middle, "OUT3": top}


def _vowels(unit: Unit) -> Value:
    slots = {(slot - 3) / 2: unit.setting(f"VOWEL_{slot}") for slot in range(1, 6)}
    places = np.array([place for place, vowel in slots.items() if vowel >= 0])
    hertz = np.array([_FORMANTS_HZ[vowel % 27] for vowel in slots.values() if vowel >= 0])
    position = clamp(unit["VOWEL"] + unit.input("VOWEL_IN") * unit["VOWEL_MOD"], -1.0, 1.0)
    profile = _PROFILE_SEMITONES[unit.setting("PROFILE") % len(_PROFILE_SEMITONES)]
    shift = unit["PITCH_OFFSET"] + profile + unit.input("MOD_IN") * (unit["CUTOFF_MOD"] * 24.0)
    formants = []
    for notes in 69 + 12 * np.log2(hertz.T / 440):
        slopes = np.append(np.diff(notes) / np.diff(places), 0)
        note = look_up(Table.of(places, notes, slopes), position) + shift
        if unit["FREQ_SHIFT"] != 0:
            note = log2((note_hz(note) + unit["FREQ_SHIFT"]) * (1 / 440)) * 12.0 + 69.0
        formants.append(note)
    x, width = driven(unit), exp2(unit["RESONANCE"] * -2.0)
    formants += [shift + note for note in _UPPER_FORMANT_NOTES]
    sections = zip(formants, _FORMANT_DAMPING, strict=True)
    if unit.setting("TOPOLOGY") != _CASCADE:
        return total(
            two_pole(x, note, width * damping, BAND, width * (damping * level))
            for (note, damping), level in zip(sections, _FORMANT_LEVELS, strict=True)
        )
    # As in a throat, each resonance sets the level of those above it.
    voiced = x
    for note, damping in sections:
        voiced = two_pole(voiced, note, width * damping, LOW)
    return voiced * _CASCADE_LEVEL + x * _AIR_LEVEL


_LADDER = "a saturating ladder that starts to sing at 100 % resonance"
MODELS = {
    "Low-pass LD": Model(lambda u: _ladder(u, _STAGE_LEVELS[-u.setting("POLES") % 4]), _LADDER),
    "Low-pass MG": Model(lambda u: _ladder(u, _STAGE_LEVELS[0]), _LADDER),
    "XP": Model(lambda u: _ladder(u, _STAGE_LEVELS[u.setting("FILTER_TYPE") % 15]), _LADDER),
    "SVF": Model(_svf, "Q is taken as 0.5 / (1 - resonance), at most 33"),
    "Sallen-Key": Model(_sallen_key, "a Butterworth filter whose sharpest section resonates"),
    "Rasp": Model(_rasp, "a resonant two-pole filter that saturates stands in for its character"),
    **dict.fromkeys(
        ("Fizz", "Ripple"),
        Model(_two_peaks, "a low-pass with a second peak stands in for its character"),
    ),
    "Low-pass": _plain(LOW),
    "High-pass": _plain(HIGH),
    "All-pass": Model(_all_pass),
    "Crossover-2": Model(_crossover_two, "taken as Linkwitz-Riley, with the high band on top"),
    "Crossover-3": Model(_crossover_three, "taken as Linkwitz-Riley, with the high band on top"),
    "Vowels": Model(_vowels, "five formants at typical values, in cascade or else in parallel"),
}
