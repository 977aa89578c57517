"""Gains, offsets and ranges."""

from tonewire.render.circuit import Model, Unit
from tonewire.render.idioms import (
    bend,
    cube,
    from_decibels,
    lag,
    pan_gain,
    ten_to_the,
    to_bipolar,
    to_unipolar,
)
from tonewire.render.modules.mathematics import sign
from tonewire.render.signals import Rate, Value, blend, clamp, exp2, log2, magnitude, rate_of

_MONO = 1


def stereoized(unit: Unit, parameter: str) -> Value:
    """STEREOIZE turns the control round in the right channel."""
    return -unit[parameter] if unit.setting("STEREOIZE") and unit.channel else unit[parameter]


def on_its_side(unit: Unit, changed: Value) -> Value:
    """`changed`, or the input as it came in a channel that STEREONESS leaves alone."""
    side = unit.setting("STEREONESS", _MONO)
    return changed if side == _MONO or unit.channel == side // 2 else unit.input()


def _gain(unit: Unit, gain: Value) -> Value:
    return 0.0 if gain == 0 else unit.input() * gain


def _velo_mult(unit: Unit) -> Value:
    velocity = unit.voice.velocity
    if rate_of(velocity) is Rate.CONTROL:
        velocity = lag(velocity, ten_to_the(unit["TIME"]))
    response = velocity * velocity if unit.setting("RESPONSE", 1) else velocity
    return unit.input() * blend(1.0, response, unit["DEPTH"])


def _level_scaler(unit: Unit) -> Value:
    low, top = (log2(clamp(cube(unit[end]), 1e-5, 8.0)) for end in ("LOW", "HIGH"))
    return exp2(blend(low, top, unit.input()))


def pinched(x: Value, amount: Value) -> Value:
    """An S-curve from -1 to 1."""
    return bend(clamp(magnitude(x)), amount) * sign(x)


def _pinch(unit: Unit) -> Value:
    x = unit.input()
    curved = pinched(to_bipolar(clamp(magnitude(x))), stereoized(unit, "BEND"))
    return to_unipolar(curved) * sign(x)


def _ring_modulation(unit: Unit) -> Value:
    return unit.input() * blend(1.0, unit.input("IN2"), unit["DEPTH"])


_CURVE = "the curve is our own"
MODELS = {
    "Value": Model(lambda u: stereoized(u, "VALUE")),
    "XY": Model(lambda u: {"OUT": u["X"], "OUT2": u["Y"]}),
    "Level": Model(lambda u: cube(u["LEVEL"])),
    "Attenuate": Model(lambda u: _gain(u, stereoized(u, "VALUE"))),
    "Amplify": Model(lambda u: _gain(u, cube(stereoized(u, "VALUE")))),
    "Gain - dB": Model(lambda u: _gain(u, from_decibels(u["GAIN"]))),
    "Gain - Vol": Model(lambda u: _gain(u, cube(u["DRIVE"]))),
    "LR Gain": Model(lambda u: _gain(u, u["RIGHT" if u.channel else "LEFT"])),
    "Pan": Model(lambda u: _gain(u, pan_gain(u["PAN"], u.channel)), "the law is equal power"),
    "Bias": Model(lambda u: u.input() + stereoized(u, "VALUE")),
    "Invert": Model(lambda u: on_its_side(u, u.input() * (1.0 - 2 * u.setting("INVERT")))),
    "Bi → Uni": Model(lambda u: to_unipolar(u.input())),
    "Uni → Bi": Model(lambda u: to_bipolar(u.input())),
    "Value Scaler": Model(lambda u: blend(u["LOW"], u["HIGH"], u.input())),
    "Level Scaler": Model(_level_scaler, "it is taken to move evenly in decibels"),
    "Velo Mult": Model(_velo_mult, "the perceptual response is taken as velocity squared"),
    "AM/RM": Model(_ring_modulation),
    "Bend": Model(lambda u: pinched(u.input(), stereoized(u, "BEND")), _CURVE),
    "Pinch": Model(_pinch, _CURVE),
}
