"""Modules that split a signal into two a quarter turn apart, or count its crossings."""

import math
from collections.abc import Mapping

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.render.idioms import (
    PITCH_SEMITONES,
    cube,
    held,
    previous,
    rises,
    summed,
)
from tonewire.render.modules.filters import ALL, one_pole
from tonewire.render.modules.lfos import lfo_cycle
from tonewire.render.signals import (
    Value,
    as_audio,
    at_least,
    blend,
    clamp,
    divide,
    exp2,
    log2,
    magnitude,
    rate_of,
    saturate,
    sine,
    wrap,
)

_POLES_HZ = (
    (18.786, 83.506, 335.13, 1344.4, 5471.9, 41552),
    (5.4135, 41.118, 167.36, 671.37, 2694.4, 11977),
)
"""Two analogue all-pass chains whose outputs stay 90° apart from 15 Hz to 15 kHz."""


def _quadrature(x: Value) -> tuple[Value, Value]:
    """The second lags the first."""
    sides = []
    for poles in _POLES_HZ:
        side = x
        for hertz in poles:
            unwarped = RATE_HZ / math.pi * math.atan(math.pi * hertz / RATE_HZ)
            side = one_pole(side, 69 + 12 * math.log2(unwarped / 440), ALL)
        sides.append(side)
    return sides[0], sides[1]


def _dome(unit: Unit) -> Mapping[str, Output]:
    real, imaginary = _quadrature(unit.input())

    def phase() -> Value:
        # An arctangent to within 0.0002 of a turn, folded out from the first quadrant.
        lean = divide(
            magnitude(imaginary) - magnitude(real), magnitude(imaginary) + magnitude(real)
        )
        turns = lean * (0.158416 + lean * lean * (lean * lean * 0.012529 - 0.045945)) + 0.125
        turns = at_least(real, 0.0, turns, 0.5 - turns)
        return wrap(at_least(imaginary, 0.0, turns, -turns))

    return {
        "OUT": real,
        "OUT2": imaginary,
        "OUT3": lambda: 0.0 if real == 0 else exp2(log2(real * real + imaginary * imaginary) * 0.5),
        "OUT4": phase,
    }


def _frequency_shift(unit: Unit) -> Value:
    x, feedback = unit.input(), unit["FEEDBACK"]
    fed = x * cube(unit["DRIVE"])
    if feedback != 0:
        returned = unit.circuit.output(unit.part.id, "OUT", unit.channel)
        fed = fed + saturate(returned) * feedback
    real, imaginary = _quadrature(fed)
    turns = lfo_cycle(unit, at_audio_rate=True).turns
    shifted = real * sine(turns + 0.25) - imaginary * sine(turns) * unit["CENTER"]
    return blend(x, shifted, unit["MIX"])


def _zero_crossings(unit: Unit) -> Value:
    x = as_audio(unit.input())
    if x == 0:
        return 0.0
    crosses, before = rises(at_least(x, 1e-9)), previous(x)
    # How long ago, within this sample, the line between the last two passed zero.
    late = clamp(divide(x, x - before))
    elapsed = summed(1.0, crosses) - 1.0 + held(late, crosses)
    period = held(previous(elapsed) + 1.0 - late, crosses) * rate_of(x).seconds
    note = log2(divide(1 / 440, period)) * 12.0 + 69.0
    return (clamp(note, unit["MIN_FREQ"], unit["MAX_FREQ"]) - 60.0) * (1 / PITCH_SEMITONES)


MODELS = {
    "Dome": Model(_dome, "one pair of all-pass chains serves every MODE"),
    "Freq Shift+": Model(
        _frequency_shift,
        "CENTER blends the downward shift with the upward, and feedback is unfiltered",
    ),
    "Zero Crossings": Model(_zero_crossings, "it follows each cycle, without smoothing"),
}
