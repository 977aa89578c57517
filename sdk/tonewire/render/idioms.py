"""Small combinations of signals that many modules share: units, logic and short memories."""

import math

from tonewire.music.pitch import frequency_hz
from tonewire.render.dsp import control
from tonewire.render.signals import (
    HUGE,
    Rate,
    Value,
    at_least,
    clamp,
    divide,
    exp2,
    magnitude,
    rate_of,
    run,
    sine,
)

MIDDLE_C_HZ = frequency_hz(60)
PITCH_SEMITONES = 120
"""A pitch signal of 1 is this far above middle C."""


def cube(x: Value) -> Value:
    return x * x * x


def ten_to_the(x: Value) -> Value:
    return exp2(x * math.log2(10))


def from_decibels(db: Value) -> Value:
    return ten_to_the(db * (1 / 20))


def note_hz(note: Value) -> Value:
    return exp2(note * (1 / 12) + (math.log2(440) - 69 / 12))


def to_unipolar(x: Value) -> Value:
    return x * 0.5 + 0.5


def to_bipolar(x: Value) -> Value:
    return x * 2.0 - 1.0


def bend(x: Value, amount: Value) -> Value:
    """Bow the line from 0 to 1 upwards, or downwards for a negative amount."""
    if amount == 0:
        return x
    steepness = exp2(amount * 4.0)
    return divide(x * steepness, x * (steepness - 1.0) + 1.0)


def skewed(turns: Value, middle: Value) -> Value:
    """A phase from 0 to 1 that reaches one half at `middle`."""
    if middle == 0.5:
        return turns
    middle = clamp(middle, 0.002, 0.998)
    late = (turns - 1.0) * divide(0.5, 1.0 - middle) + 1.0
    return at_least(turns, middle, late, turns * divide(0.5, middle))


def peaked(turns: Value) -> Value:
    """From 0 up to 1 and back, over a phase from 0 to 1."""
    return 1.0 - magnitude(to_bipolar(turns))


def pan_gain(pan: Value, channel: int) -> Value:
    """Equal power, with unity in the centre."""
    return sine((pan * (1.0 if channel else -1.0) + 1.0) * 0.125) * math.sqrt(2)


def high(x: Value) -> Value:
    return at_least(x, 0.5)


def select(switch: Value, off: Value, on: Value) -> Value:
    return at_least(switch, 0.5, on, off)


def previous(x: Value) -> Value:
    return run(control.previous, x)


def rises(gate: Value) -> Value:
    """High for the one sample in which `gate` becomes high."""
    return at_least(previous(gate), 0.5, 0.0, high(gate))


def either(a: Value, b: Value) -> Value:
    return b if a == 0 else a if b == 0 else high(high(a) + high(b))


def changed(x: Value) -> Value:
    return at_least(0.0, magnitude(x - previous(x)), 0.0, 1.0)


def wraps(turns: Value) -> Value:
    """High for the sample in which a phase starts again."""
    return at_least(previous(turns) - turns, 0.5)


def held(x: Value, tracking: Value) -> Value:
    """`x` while `tracking` is 1, and its last such value while that is 0."""
    return run(control.accumulate, select(tracking, 0.0, x), 1.0 - tracking, smooth=False)


def count(pulses: Value, reset: Value = 0.0) -> Value:
    """Add up pulses of one sample. One that comes with a reset still counts."""
    if rate_of(reset) > rate_of(pulses):
        pulses = at_least(run(control.previous, pulses, rate=Rate.AUDIO), 0.5, 0.0, pulses)
    return summed(pulses, reset)


def summed(x: Value, reset: Value) -> Value:
    """`x` added up in every sample, starting again with each pulse."""
    return run(control.accumulate, x, 1.0 - reset, smooth=False)


def seconds_since(pulse: Value) -> Value:
    """Counted from the start until the first pulse."""
    samples = summed(1.0, pulse) - 1.0
    return samples * rate_of(pulse).seconds


def lag_share(seconds: Value, rate: Rate) -> Value:
    """The share of the remaining way that a lag with this time constant covers in a sample."""
    ratio = divide(rate.seconds, clamp(seconds, 1e-7, HUGE))
    # 1 - exp(-ratio), in a form that keeps its precision when the ratio is tiny.
    series = ratio * (ratio * 0.5 + 1.0)
    return divide(series, series + 1.0)


def lag(x: Value, rise_seconds: Value, fall_seconds: Value | None = None) -> Value:
    rate = rate_of(x, rise_seconds, fall_seconds or 0.0)
    rise = lag_share(rise_seconds, rate)
    fall = rise if fall_seconds is None else lag_share(fall_seconds, rate)
    return run(control.follow, x, rise, fall, HUGE, smooth=True)
