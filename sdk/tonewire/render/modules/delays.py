"""Delays, and the effects that are built on them."""

import math

from tonewire.render.circuit import Model, Unit
from tonewire.render.dsp import delays
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.render.idioms import (
    PITCH_SEMITONES,
    cube,
    note_hz,
    peaked,
    ten_to_the,
    to_bipolar,
    to_unipolar,
)
from tonewire.render.modules.filters import NOTCH, cutoff, driven, two_pole
from tonewire.render.modules.io import played_note
from tonewire.render.modules.lfos import as_smooth, cycle
from tonewire.render.modules.oscillators import whole
from tonewire.render.signals import (
    Line,
    Rate,
    Signal,
    Value,
    as_audio,
    blend,
    clamp,
    divide,
    exp2,
    floor,
    run,
    sine,
    total,
    wrap,
)

_LONGEST_FRAMES = 16 * RATE_HZ
_CLEAN = 1e3
"""Headroom that no sound reaches."""


def _line(frames: Value, most_frames: float) -> Line:
    longest = most_frames if isinstance(frames, Signal) else frames
    return Line(math.ceil(min(max(longest, delays.SHORTEST_ECHO_FRAMES), _LONGEST_FRAMES)))


def _delayed(x: Value, frames: Value, most_frames: float) -> Value:
    line = _line(frames, most_frames)
    recorded = run(delays.record, as_audio(x), rate=Rate.AUDIO, attached=line)
    return run(delays.tap, recorded, clamp(frames, 0.0, line.longest_frames), attached=line)


def _echoes(
    x: Value,
    frames: Value,
    most_frames: float,
    feedback: Value,
    brightness: Value = 1.0,
    headroom: float = _CLEAN,
) -> Value:
    line = _line(frames, most_frames)
    frames = clamp(frames, delays.SHORTEST_ECHO_FRAMES, line.longest_frames)
    operands = as_audio(x), frames, feedback, brightness, headroom
    return run(delays.echo, *operands, rate=Rate.AUDIO, attached=line)


def _brightness(hertz: Value) -> Value:
    return 1.0 - exp2(hertz * (-2 * math.pi * math.log2(math.e) / RATE_HZ))


def _frames(unit: Unit) -> tuple[Value, float]:
    """The delay that TIME or the note value gives, and the most that it can become."""
    note = unit.setting("UNIT")
    if not note:
        return cube(unit["TIME"]) * RATE_HZ, unit.highest("TIME") ** 3 * RATE_HZ
    step_frames = unit.voice.tempo.beat_seconds * RATE_HZ * 2.0 ** (min(note, 3) - 3)
    return (clamp(whole(unit["STEPS"]), 1.0, 8.0) + unit["OFFSET"]) * step_frames, 8.5 * step_frames


def _long_delay(unit: Unit) -> Value:
    frames, most = _frames(unit)
    return unit.tap_ahead("IN", frames, _line(frames, most).longest_frames)


def _mod_delay(unit: Unit) -> Value:
    frames, most = _frames(unit)
    most = most if isinstance(frames, Signal) else frames
    frames = frames * (clamp(unit.input("MOD_IN") * unit["MODULATION"], -1.0, 1.0) + 1.0)
    brightness = _brightness(note_hz(unit["CUTOFF"]))
    return _echoes(unit.input(), frames, 2 * most, unit["FEEDBACK"], brightness, headroom=3.0)


def _all_pass(unit: Unit) -> Value:
    x, gain, frames = unit.input(), clamp(unit["GAIN"], 0.0, 0.999), unit["TIME"] * RATE_HZ
    # A whole number of frames keeps interpolation from dulling the loop.
    frames = frames if isinstance(frames, Signal) else whole(frames)
    return _echoes(x, frames, unit.highest("TIME") * RATE_HZ, gain) * (1.0 - gain * gain) - x * gain


def _comb(unit: Unit) -> Value:
    polarity, hertz = unit.setting("POLARITY"), note_hz(clamp(cutoff(unit), 12.0, 135.0))
    period = divide(RATE_HZ, hertz)
    frames = period * (1.0 if polarity > 0 else 0.5)
    # Too short a loop is lengthened by whole periods, which keeps its note among its resonances.
    frames = frames + clamp(-floor(divide(frames - 24.0, period)), 0.0, 12.0) * period
    brightness = _brightness(hertz * exp2(unit["DAMPING"] * 6.0 + 1.0))
    decay_frames = clamp(cube(unit["DECAY"]), 1e-4, 8.0) * RATE_HZ
    feedback = exp2(divide(frames, decay_frames) * -math.log2(1000)) * math.copysign(1, polarity)
    in_tune = frames - divide(1.0 - brightness, brightness)
    x = driven(unit)
    return x + _echoes(x, in_tune, RATE_HZ / 16, feedback, brightness, headroom=3.0) * feedback


def _sweep(unit: Unit, hertz: Value, is_wide: bool) -> Value:
    """From 0 to 1, and opposite in the right channel when it is wide."""
    if unit.is_connected("MOD_IN"):
        return clamp(to_unipolar(unit.input("MOD_IN")))
    turns = cycle(unit, hertz, restarts=False).turns
    return peaked(wrap(turns + (0.5 * unit.channel if is_wide else 0.0)))


def _chorus(unit: Unit) -> Value:
    sweep = to_bipolar(_sweep(unit, exp2(unit["RATE"] * 6.0 - 3.0), is_wide=True))
    frames = (sweep * unit["DEPTH"] * 0.004 + 0.011) * RATE_HZ
    x, share = unit.input(), unit["MIX"] * 0.25
    return x * sine(share + 0.25) + _delayed(x, frames, 0.016 * RATE_HZ) * sine(share)


def _flanger(unit: Unit) -> Value:
    sweep = to_bipolar(_sweep(unit, ten_to_the(unit["RATE"]), bool(unit.setting("STEREO"))))
    frames = exp2(8.5 - unit["CENTER"] * 3.0 + sweep * unit["DEPTH"] * 1.5)
    sign = -1.0 if unit.setting("INVERT") else 1.0
    wet = _echoes(unit.input(), frames, 1024, unit["FEEDBACK"] * (0.9 * sign), headroom=3.0)
    return blend(unit.input(), wet * sign, unit["MIX"])


def _phaser(unit: Unit) -> Value:
    sweep = to_bipolar(_sweep(unit, ten_to_the(unit["RATE"]), bool(unit.setting("STEREO"))))
    note = unit["CENTER"] * 72.0 + 48.0 + sweep * unit["AMOUNT"] * 24.0
    wet = unit.input()
    for interval in (-15.0, 15.0):
        wet = two_pole(wet, note + interval, 1.8 - unit["FEEDBACK"] * 1.2, NOTCH)
    # An even mix is where a phaser's notches are deepest.
    return blend(unit.input(), wet, clamp(unit["MIX"] * 2.0))


def _pitch_shift(unit: Unit) -> Value:
    """Two taps slide along a delay line, each fading out as it jumps back."""
    moved = unit.input("PITCH_IN") * (cube(unit["PITCH_MOD"]) * PITCH_SEMITONES)
    key = played_note(unit) - 60.0 if unit.setting("KEYTRACK") else 0.0
    ratio, grains_hz = (
        exp2((unit["PITCH"] + moved + key) * (1 / 12)),
        ten_to_the(unit["GRAIN_RATE"]),
    )
    turns = cycle(unit, (1.0 - ratio) * grains_hz, restarts=False).turns
    x, grains = unit.input(), []
    for place in (turns, wrap(turns + 0.5)):
        late = _delayed(x, place * divide(RATE_HZ, grains_hz), RATE_HZ / 2)
        grains.append(late * as_smooth(to_unipolar(sine(place - 0.25))))
    return blend(x, total(grains) * cube(unit["DRIVE"]), unit["MIX"])


_ONE_TYPE = "one design of our own stands in for all four types"
MODELS = {
    "Delay": Model(lambda u: _delayed(u.input(), *_frames(u)), remembers=True),
    "Long Delay": Model(_long_delay, "it is never shorter than 2.7 ms"),
    "Mod Delay": Model(
        _mod_delay, "full modulation doubles the time; the loop saturates softly", remembers=True
    ),
    "All-pass Delay": Model(_all_pass, remembers=True),
    "Comb": Model(_comb, "DECAY is taken to 60 dB down; the damping is our own", remembers=True),
    "Pitch Shift": Model(_pitch_shift, "two overlapping grains of our own", remembers=True),
    "Chorus+": Model(_chorus, _ONE_TYPE),
    "Flanger+": Model(_flanger, _ONE_TYPE),
    "Phaser+": Model(_phaser, _ONE_TYPE),
}
