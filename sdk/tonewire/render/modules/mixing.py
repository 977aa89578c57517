"""Modules that join, choose and spread signals."""

from collections.abc import Mapping

from tonewire.render.circuit import Model, Output, Unit
from tonewire.render.idioms import cube, high, pan_gain, select
from tonewire.render.modules.oscillators import whole
from tonewire.render.signals import (
    Signal,
    Value,
    at_least,
    blend,
    clamp,
    divide,
    floor,
    magnitude,
    sine,
    total,
    wrap,
)

_MIXER_INPUTS = ("IN", "IN2", "IN3", "IN4", "IN5", "IN6")


def _mixer(unit: Unit) -> Value:
    strips = list(enumerate(_MIXER_INPUTS, 1))
    soloed = [(number, port) for number, port in strips if unit.setting(f"SOLO_{number}")]
    heard = []
    for number, port in soloed or strips:
        x = unit.input(port)
        gain, pan = cube(unit[f"LEVEL_{number}"]), unit[f"PAN_{number}"]
        gain = gain * high(unit[f"ENABLE_{number}"])
        if x != 0:
            heard.append(x * (gain if pan == 0 else gain * pan_gain(pan, unit.channel)))
    return total(heard)


def _blend(unit: Unit) -> Value:
    a, b, share = unit.input(), unit.input("IN2"), unit["DEPTH"]
    if unit.setting("MODE"):
        return a * sine(share * 0.25 + 0.25) + b * sine(share * 0.25)
    return blend(a, b, share)


def _switch_in(unit: Unit, switch: Value) -> Value:
    if isinstance(switch, Signal):
        return select(switch, unit.input(), unit.input("IN2"))
    return unit.input("IN2" if switch >= 0.5 else "IN")


def _switch_out(unit: Unit, switch: Value) -> Mapping[str, Output]:
    return {"OUT": select(switch, unit.input(), 0.0), "OUT2": select(switch, 0.0, unit.input())}


def _shares(unit: Unit, ports: tuple[str, ...]) -> dict[str, Value]:
    """How much of each port the control input of a Merge or Split picks."""
    ports = ports[: max(unit.setting("COUNT"), 1)]
    count, position = len(ports), unit.input("MOD_IN")
    is_linear, is_round = unit.setting("INTERPOLATION"), unit.setting("WRAP")
    if unit.setting("NORMALIZE"):
        position = position * (count - 1.0 if is_linear and not is_round else count)
        # A counter's phase lands exactly on a port, give or take rounding.
        position = position if is_linear else floor(position + 1e-4)
    elif not is_linear:
        position = whole(position)
    if is_round:
        gaps = [(wrap(divide(position - at, count) + 0.5) - 0.5) * count for at in range(count)]
    else:
        position = clamp(position, 0.0, count - 1.0)
        gaps = [position - float(at) for at in range(count)]
    return {
        port: clamp(1.0 - magnitude(gap)) if is_linear else at_least(0.5, magnitude(gap))
        for port, gap in zip(ports, gaps, strict=True)
    }


def _merge(unit: Unit) -> Value:
    assert unit.kind
    shares = _shares(unit, unit.kind.inputs[1:])
    return total(unit.input(port) * share for port, share in shares.items() if share != 0)


def _split(unit: Unit) -> Mapping[str, Output]:
    assert unit.kind
    return {port: unit.input() * share for port, share in _shares(unit, unit.kind.outputs).items()}


def _stereo_split(unit: Unit) -> Mapping[str, Output]:
    left, right = unit.input(channel=0), unit.input(channel=1)
    return {"OUT": left, "OUT2": right, "OUT3": (left + right) * 0.5, "OUT4": (left - right) * 0.5}


def _stereo_merge(unit: Unit) -> Value:
    def mono(port: str) -> Value:
        return (unit.input(port, 0) + unit.input(port, 1)) * 0.5

    own, side = (mono("IN2"), -mono("IN4")) if unit.channel else (mono("IN"), mono("IN4"))
    return total((own, mono("IN3"), side))


def _stereo_width(unit: Unit) -> Value:
    own, other = unit.input(), unit.input(channel=1 - unit.channel)
    return blend(other, own, unit["WIDTH"] * 0.5 + 0.5)


MODELS = {
    "Mixer": Model(_mixer),
    "Blend": Model(_blend),
    "Select In": Model(lambda u: _switch_in(u, u.input("SEL"))),
    "Select Out": Model(lambda u: _switch_out(u, u.input("SEL"))),
    "Toggle In": Model(lambda u: _switch_in(u, u["VALUE"])),
    "Toggle Out": Model(lambda u: _switch_out(u, u["VALUE"])),
    "Toggle": Model(lambda u: select(u["VALUE"], 0.0, u.input())),
    "Merge": Model(_merge),
    "Split": Model(_split),
    "Stereo Split": Model(_stereo_split),
    "Stereo Merge": Model(_stereo_merge),
    "Stereo Width": Model(_stereo_width),
}
