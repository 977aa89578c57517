"""Waveshapers. None is oversampled."""

from collections.abc import Callable

from tonewire.render.circuit import Model, Unit
from tonewire.render.idioms import bend, cube, from_decibels
from tonewire.render.modules.filters import HIGH, one_pole
from tonewire.render.modules.mathematics import to_multiple
from tonewire.render.modules.oscillators import folded
from tonewire.render.signals import (
    Value,
    at_least,
    blend,
    clamp,
    divide,
    magnitude,
    saturate,
    sine,
    total,
)

_CURVE = "the curve is our own, and it is not oversampled"
_DC_BLOCKER_NOTE = 3.0


def _driven(shape: Callable[[Value, Value], Value], guess: str = _CURVE) -> Model:
    def behave(unit: Unit) -> Value:
        x = unit.input()
        return 0.0 if x == 0 else shape(x, from_decibels(unit["DRIVE"]))

    return Model(behave, guess)


def _heat(x: Value, gain: Value) -> Value:
    x = x * gain
    return divide(x, magnitude(x) + 1.0) * 1.25


def _lopsided(x: Value, gain: Value) -> Value:
    return one_pole(saturate(x * gain + 0.4) - saturate(0.4), _DC_BLOCKER_NOTE, HIGH)


def _clip(unit: Unit) -> Value:
    level = from_decibels(unit["LEVEL"])
    return clamp(unit.input(), -level, level)


def _chebyshev(unit: Unit) -> Value:
    x, order = clamp(unit.input(), -1.0, 1.0), unit["ORDER"]
    before: Value = 1.0
    polynomial, doubled, terms = x, x + x, []
    for degree in range(1, int(unit.highest("ORDER")) + 2):
        # Even orders are shifted so that silence stays silent.
        rest = (1.0, 0.0, -1.0, 0.0)[degree % 4] if unit.setting("NO_DC") else 0.0
        terms.append((polynomial - rest) * clamp(1.0 - magnitude(order - float(degree))))
        before, polynomial = polynomial, doubled * polynomial - before
    return total(terms)


def _rectifier(unit: Unit) -> Value:
    x = unit.input()
    return at_least(x, 0.0, x * unit["POSITIVE"], x * unit["NEGATIVE"])


def _curve(unit: Unit) -> Value:
    share = clamp(divide(unit.input() - unit["LOW_IN"], unit["HIGH_IN"] - unit["LOW_IN"]))
    return blend(unit["LOW"], unit["HIGH"], bend(share, unit["BEND"]))


def _saturator(unit: Unit) -> Value:
    return saturate(unit.input(), cube(unit["DRIVE"]), from_decibels(unit["OUTPUT"]))


_STAND_IN = "a plain saturation of our own stands in for its character"
MODELS = {
    "Distortion": _driven(saturate),
    "Hard Clip": _driven(lambda x, gain: clamp(x * gain, -1.0, 1.0), "it is not oversampled"),
    "Wavefolder": _driven(lambda x, gain: folded(x * gain)),
    "Shred": _driven(lambda x, gain: folded(x * gain), "a plain fold stands in for its character"),
    "Howl": _driven(lambda x, gain: sine(saturate(x, gain * 0.3) * 0.55), _STAND_IN),
    "Heat": _driven(_heat, _STAND_IN),
    "Push": _driven(saturate, _STAND_IN),
    "Soar": _driven(_heat, _STAND_IN),
    "Diode": _driven(_lopsided, _STAND_IN),
    "Saturator": Model(_saturator, _STAND_IN),
    "Clip": Model(_clip),
    "Quantizer": Model(lambda u: to_multiple(u.input(), from_decibels(u["STEP_SIZE"]))),
    "Chebyshev": Model(_chebyshev, "an order between two whole ones blends them"),
    "Rectifier": Model(_rectifier),
    "Curve": Model(_curve, "the bend is our own"),
}
