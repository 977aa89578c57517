"""Turning musical values into native ones, and back into text."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import TypeAlias

from tonewire.grid.catalogue import ModuleType, Native, ParameterType
from tonewire.grid.lookup import choose
from tonewire.grid.scales import UnitSymbol, ValueScale
from tonewire.music.pitch import parse_note
from tonewire.music.units import Dimension, parse_quantity
from tonewire.system.wording import listing
from tonewire_protocol.errors import InvalidValueError, OutOfRangeError, UnsupportedError

GivenValue: TypeAlias = Native | str
"""A native value, an option's label, a note name, or a number with a unit such as `120 ms`."""

_UNITS: Mapping[Dimension, tuple[UnitSymbol, float]] = {
    "seconds": ("s", 1),
    "hertz": ("Hz", 1),
    "bpm": ("Hz", 1 / 60),
    "decibels": ("dB", 1),
    "semitones": ("st", 1),
    "ratio": ("%", 100),
}
_NOTE_NAME = re.compile(r"[A-Ga-g][#b♯♭]?-?[0-9]")
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,12}")
_MIDI_KEY_PARAMETERS = frozenset({"MIDI_KEY", "KEY", "ROOT_KEY", "RESET_NOTE"})
# Bitwig keeps single precision in places, so a stored limit can sit just past the stated one.
_SLACK = 1e-6


def resolve(
    kind: ModuleType, parameter_id: str, value: GivenValue, siblings: Mapping[str, Native]
) -> Native:
    """The native value for a parameter of a module that has the stored values `siblings`."""
    parameter = kind.parameters[parameter_id]
    where = f"{kind.name} {parameter_id}"
    if parameter.kind == "boolean":
        if not isinstance(value, bool):
            raise InvalidValueError(f"{where} takes true or false, not {value!r}.")
        return value
    if isinstance(value, bool):
        raise InvalidValueError(f"{where} takes {describe(parameter)}, not a boolean.")
    if parameter.kind == "option":
        return _option(parameter, value, where)
    native = _from_text(kind, parameter, value, siblings) if isinstance(value, str) else value
    if not parameter.minimum - _SLACK <= native <= parameter.maximum + _SLACK:
        raise OutOfRangeError(f"{where} cannot be {value!r}. It takes {describe(parameter)}.")
    if parameter.kind == "float":
        return float(min(max(native, parameter.minimum), parameter.maximum))
    if native != int(native):
        raise InvalidValueError(f"{where} takes a whole number, not {value!r}.")
    return int(native)


def resolve_amount(kind: ModuleType, parameter_id: str, amount: float | str) -> float:
    """The native change that a modulation depth such as `24 st` stands for."""
    parameter = kind.parameters[parameter_id]
    where = f"{kind.name} {parameter_id}"
    if isinstance(amount, str):
        number, unit = quantity(amount, where)
        scale = parameter.known_scale
        if scale and scale.id == "note_hz" and unit == "st":
            amount = number
        elif scale and scale.unit == unit and _is_proportional(scale):
            amount = scale.to_native(number)
        else:
            raise UnsupportedError(
                f"A depth in {unit} is not a fixed native amount of {where}.",
                next_step="Give the depth as a native number.",
            )
    span = parameter.maximum - parameter.minimum
    if parameter.kind != "option" and not abs(amount) <= span:
        raise OutOfRangeError(f"The depth on {where} must be from {-span:g} to {span:g}.")
    return float(amount)


def quantity(text: str, where: str) -> tuple[float, UnitSymbol]:
    """Read a signed decimal with a unit, and give it in the unit that scales use."""
    try:
        read = parse_quantity(text)
    except InvalidValueError as error:
        raise InvalidValueError(
            f"{where}: {error.message}.",
            next_step=f"{error.next_step} A native value is a number, not text.",
        ) from None
    unit, factor = _UNITS[read.dimension]
    return read.value * factor, unit


def active_scale(
    kind: ModuleType, parameter_id: str, siblings: Mapping[str, Native]
) -> ValueScale | None:
    """The parameter's scale, if it is known and the module's options let it apply."""
    parameter = kind.parameters[parameter_id]
    applies = all(kind.value(siblings, key) == need for key, need in parameter.scale_needs.items())
    return parameter.known_scale if applies else None


def display(kind: ModuleType, parameter_id: str, values: Mapping[str, Native]) -> str:
    """A module's value as a musician reads it; a bare native number where no scale is known."""
    parameter = kind.parameters.get(parameter_id)
    value = values[parameter_id] if parameter is None else kind.value(values, parameter_id)
    if value is None:
        return "default"
    if isinstance(value, bool):
        return "on" if value else "off"
    if parameter is None:
        return _number(value)
    if parameter.kind == "option":
        labels = (label for label, backing in parameter.options.items() if backing == value)
        return next(labels, f"option {value}")
    scale = active_scale(kind, parameter_id, values)
    in_range = parameter.minimum - _SLACK <= value <= parameter.maximum + _SLACK
    return _in_unit(scale, value) if scale and in_range else _number(value)


def display_amount(parameter: ParameterType | None, amount: float) -> str:
    """A modulation depth, in musical units where the scale is even throughout."""
    scale = parameter.known_scale if parameter else None
    if scale and scale.id == "note_hz":
        text = f"{_number(amount)} st"
    else:
        text = _in_unit(scale, amount) if scale and _is_proportional(scale) else _number(amount)
    return text if amount < 0 else f"+{text}"


def describe(parameter: ParameterType) -> str:
    """What a parameter accepts."""
    if parameter.kind == "boolean":
        return "true or false"
    if parameter.kind == "option":
        return listing(
            f"{label!r} ({'value unknown' if value is None else value})"
            for label, value in parameter.options.items()
        )
    native = f"{parameter.minimum:g} to {parameter.maximum:g}"
    musical = musical_range(parameter)
    return f"{musical} (native {native})" if musical else native


def musical_range(parameter: ParameterType) -> str | None:
    if (scale := parameter.known_scale) is None:
        return None
    return f"{_in_unit(scale, parameter.minimum)} to {_in_unit(scale, parameter.maximum)}"


def _option(parameter: ParameterType, value: float | str, where: str) -> int:
    if isinstance(value, str) and not any(map(_WHOLE_NUMBER.fullmatch, parameter.options)):
        value = int(value) if _WHOLE_NUMBER.fullmatch(value) else value
    if isinstance(value, str):
        backing = parameter.options[choose(value, parameter.options, where, "option")]
    elif value in parameter.options.values():
        backing = int(value)
    elif None in parameter.options.values():
        backing = None
    else:
        raise InvalidValueError(
            f"{where} has no option with the value {value!r}. Choose from: {describe(parameter)}."
        )
    if backing is None:
        raise UnsupportedError(
            f"What Bitwig stores for {value!r} in {where} is not known, so it cannot be written. "
            f"The options are: {describe(parameter)}.",
            next_step="Leave it at its default and change it in Bitwig.",
        )
    return backing


def _from_text(
    kind: ModuleType, parameter: ParameterType, text: str, siblings: Mapping[str, Native]
) -> float:
    where = f"{kind.name} {parameter.id}"
    is_note = _NOTE_NAME.fullmatch(text.strip()) is not None
    if is_note and parameter.id in _MIDI_KEY_PARAMETERS:
        return parse_note(text)
    scale = parameter.known_scale
    if _WHOLE_NUMBER.fullmatch(text):
        if scale is None:
            return int(text)
        raise InvalidValueError(
            f"{where}: {text!r} has no unit. It takes {describe(parameter)}.",
            next_step=f"Write '{text} {scale.unit}', or {text}.0 for the native value.",
        )
    if scale is None:
        raise UnsupportedError(
            f"The unit scale of {where} is not known, so {text!r} cannot be converted.",
            next_step=f"Give a native number from {describe(parameter)}.",
        )
    for key, need in parameter.scale_needs.items():
        if kind.value(siblings, key) != need:
            label = display(kind, key, {key: need})
            raise InvalidValueError(f"{where} is in {scale.unit} only while {key} is {label!r}.")
    if is_note and scale.id in ("note_hz", "semitones_from_c3"):
        return parse_note(text) - (0 if scale.id == "note_hz" else 60)
    number, unit = quantity(text, where)
    if unit != scale.unit:
        raise InvalidValueError(
            f"{where} is in {scale.unit}, not {unit}. It takes {describe(parameter)}."
        )
    try:
        # Rounded so that the last bit of a platform's logarithm never reaches a file.
        native = round(scale.to_native(number), 12)
    except (ValueError, OverflowError):
        return math.nan
    # A limit is shown to three digits, so that rounded figure has to be accepted too.
    nearest = min(max(native, parameter.minimum), parameter.maximum)
    converts_back = math.isclose(scale.to_unit(nearest), number, rel_tol=5e-3, abs_tol=1e-9)
    return nearest if converts_back else math.nan


def _is_proportional(scale: ValueScale) -> bool:
    return math.isclose(scale.to_unit(2), 2 * scale.to_unit(1))


def _in_unit(scale: ValueScale, native: float) -> str:
    number, unit = scale.to_unit(native), str(scale.unit)
    if unit == "s" and abs(number) < 0.9995:
        number, unit = number * 1000, "ms"
    elif unit == "Hz" and abs(number) >= 999.5:
        number, unit = number / 1000, "kHz"
    return f"{_number(number)} {unit}"


def _number(value: float) -> str:
    """Three significant digits or a whole number, never with an exponent."""
    if not math.isfinite(value) or abs(value) >= 100:
        return f"{value:.0f}"
    return f"{float(f'{value:.3g}') + 0:.6f}".rstrip("0").rstrip(".")
