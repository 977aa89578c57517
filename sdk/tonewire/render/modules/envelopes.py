"""Envelopes, and modules that follow a signal's level."""

from collections.abc import Mapping

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.dsp import control
from tonewire.render.idioms import cube, either, lag, rises, ten_to_the
from tonewire.render.modules.io import HOLDS
from tonewire.render.signals import (
    HUGE,
    Rate,
    Value,
    as_audio,
    clamp,
    divide,
    exp2,
    log2,
    magnitude,
    rate_of,
    run,
)

_HALVINGS = 7.2
"""At full curve a stage is an exponential of five time constants, scaled to arrive."""
_SHORTEST_FALL_SECONDS = 0.003
_DIGITAL = 2


def gate_and_retrigger(unit: Unit) -> tuple[Value, Value]:
    """From its input and, unless that is switched off, from the voice's notes."""
    gate = unit.input("GATE_IN")
    if not unit.setting("GATE", 1):
        return gate, 0.0
    retrigger = unit.voice.retrigger if gate == 0 else either(rises(gate), unit.voice.retrigger)
    return either(gate, unit.voice.gate), retrigger


def envelope(
    unit: Unit, decay: Value, sustain: Value, release: Value | None
) -> Mapping[str, Output]:
    """Times are native values. Without a release, the gate's end is ignored."""
    gate, retrigger = gate_and_retrigger(unit)
    if gate == 0:
        return {}
    attack = unit["ATTACK"]
    bends = (
        unit.value("ATTACK_CURVE", 0.5) * _HALVINGS,
        unit.value("DECAY_CURVE", -1) * -_HALVINGS,
        unit.value("RELEASE_CURVE", -1) * -_HALVINGS,
    )
    rate = rate_of(gate, attack, decay, sustain, release or 0.0, *bends)

    def step(time: Value, shortest: float) -> Value:
        return divide(rate.seconds, clamp(cube(time), shortest, HUGE))

    operands = (
        *(gate, retrigger, step(attack, rate.seconds), step(decay, _SHORTEST_FALL_SECONDS)),
        0.0 if release is None else step(release, _SHORTEST_FALL_SECONDS),
        *(*bends, sustain, unit["LOOP"]),
    )
    level = run(control.envelope, *operands, smooth=True)
    # Any other opens over its first step, which would blunt the click of a sampled drum.
    opens_at_once = attack == 0 and unit.part.values.get("MODEL") == _DIGITAL
    return {
        "": level,
        "OUT": lambda: unit.input() * (as_audio(level) if opens_at_once else level),
        "BIASED_OUT": level - sustain,
        HOLDS: run(control.envelope, *operands, port=1),
    }


def _follower(unit: Unit, rise: Value, fall: Value, is_rms: int) -> Value:
    x = unit.input()
    level = lag(x * x if is_rms else magnitude(x), ten_to_the(rise), ten_to_the(fall))
    return exp2(log2(level) * 0.5) if is_rms else level


def _slope(rising: bool) -> Model:
    def behave(unit: Unit) -> Value:
        seconds = ten_to_the(unit["TIME"])
        return lag(unit.input(), *((seconds, 0.0) if rising else (0.0, seconds)))

    return Model(behave, _TIME_CONSTANT, remembers=True)


def _lag(unit: Unit) -> Value:
    x = unit.input()
    # What is fixed for the whole voice has long since settled.
    return x if rate_of(x) <= Rate.NOTE else lag(x, ten_to_the(unit["TIME"]))


_CURVES = "each stage arrives at its stated time along our own curve, whatever the MODEL"
_TIME_CONSTANT = "its time is taken as a time constant"
MODELS = {
    "AD": Model(lambda u: envelope(u, u["DECAY"], 0.0, None), _CURVES),
    "ADSR": Model(lambda u: envelope(u, u["DECAY"], u["SUSTAIN"], u["RELEASE"]), _CURVES),
    "AR": Model(lambda u: envelope(u, 0.0, 1.0, u["RELEASE"]), _CURVES),
    "Pluck": Model(lambda u: envelope(u, u["DECAY"], 0.0, u["RELEASE"]), _CURVES),
    "Follower": Model(
        lambda u: _follower(u, u["TIME"], u["TIME"], u.setting("RMS")), _TIME_CONSTANT
    ),
    "Follower RF": Model(
        lambda u: _follower(u, u["ATTACK"], u["DECAY"], u.setting("MODE")), _TIME_CONSTANT
    ),
    "Lag": Model(_lag, _TIME_CONSTANT, remembers=True),
    "Average": Model(_lag, "a lag stands in for the moving average", remembers=True),
    "Slope ↗": _slope(rising=True),
    "Slope ↘": _slope(rising=False),
}
