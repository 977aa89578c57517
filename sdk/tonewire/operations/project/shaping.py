"""From a brief, a style and a preset to new positions for a page of remote controls."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tonewire.grid.lookup import choose
from tonewire.operations.guard import near
from tonewire.operations.project.controls import check_settable, named
from tonewire_protocol.errors import ConflictError
from tonewire_protocol.models.host_devices import HostParameter
from tonewire_protocol.models.shaping import (
    ShapingChange,
    ShapingInputs,
    ShapingQuality,
    ShapingStyle,
    ShapingVocabulary,
)

DEFAULT_INTENSITY = 0.5
FULL_MOVE = 0.6
"""How much of the way to the end of its range a control goes, at most."""
_PLAIN_MOVE, _SLIGHT_MOVE, _STRONG_MOVE = 0.6, 0.3, 1.0


class Plan(NamedTuple):
    changes: list[ShapingChange]
    preserved: list[str]
    unresolved: list[str]


class _Wish(NamedTuple):
    """A move from -1 to 1; 0 preserves the quality."""

    quality: str
    move: float
    source: str


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def vocabulary() -> ShapingVocabulary:
    table = _table()
    return ShapingVocabulary(
        styles=[ShapingStyle(name=name, **row) for name, row in table["styles"].items()],
        presets=[ShapingStyle(name=name, **row) for name, row in table["presets"].items()],
        qualities=[
            ShapingQuality(
                name=name, control_words=row["controls"], more=row["more"], less=row["less"]
            )
            for name, row in table["qualities"].items()
        ],
    )


def plan(inputs: ShapingInputs, controls: Sequence[HostParameter]) -> Plan:
    unresolved: list[str] = []
    asked = _read_brief(inputs.brief or "", unresolved)
    wishes = {**_styled(inputs), **asked}
    intensity = DEFAULT_INTENSITY if inputs.intensity is None else inputs.intensity
    targets: dict[str, tuple[float, str]] = {}
    reached = set()
    for control in controls:
        quality, sign = _quality_of(control)
        if wish := wishes.get(quality):
            reached.add(quality)
            if wish.move and (control.has_automation or not control.writable):
                unresolved.append(f"{control.name} is automated or read-only, so it stays.")
            elif wish.move:
                move = sign * wish.move * intensity * FULL_MOVE
                room = 1 - control.value if move > 0 else control.value
                direction = "more" if wish.move > 0 else "less"
                intention = f"{direction} {quality} ({wish.source})"
                targets[control.parameter_id] = (round(control.value + move * room, 6), intention)
    for name, value in (inputs.controls or {}).items():
        for control, sign in _addressed(name, controls):
            check_settable(control)
            targets[control.parameter_id] = (
                _on_a_step(control, value if sign > 0 else 1 - value),
                "as given",
            )
    unresolved += [
        f"{wish.source}: no control on this page changes {quality}."
        for quality, wish in asked.items()
        if wish.move and quality not in reached
    ]
    changes = [
        ShapingChange(
            index=int(control.parameter_id),
            name=control.name,
            before=control.value,
            after=target[0],
            before_display=control.display,
            intention=target[1],
        )
        for control in controls
        if (target := targets.get(control.parameter_id)) and not near(control.value, target[0])
    ]
    if not changes and not unresolved:
        unresolved.append("Nothing that was asked for moves a control on this page.")
    return Plan(changes, [quality for quality, wish in asked.items() if not wish.move], unresolved)


def _styled(inputs: ShapingInputs) -> dict[str, _Wish]:
    """Where a style and a preset both move a quality, their moves add up."""
    wishes: dict[str, _Wish] = {}
    for kind, wanted in (("style", inputs.style), ("preset", inputs.preset)):
        if wanted:
            rows = _table()[f"{kind}s"]
            name = choose(wanted, rows, "Shaping", kind)
            for quality, move in rows[name]["moves"].items():
                other = wishes.get(quality, _Wish(quality, 0, ""))
                source = f"{other.source} and {name}" if other.source else name
                wishes[quality] = _Wish(quality, max(-1, min(1, other.move + move)), source)
    return wishes


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return re.findall(r"[^\W\d_]+|[,;.!?\n]", re.sub(r"['’]", "", plain))


def _quality_of(control: HostParameter) -> tuple[str, int]:
    """Switches and menus have no "more", so only continuous controls get a quality."""
    name = f" {' '.join(_words(control.name))} "
    for quality, row in _table()["qualities"].items() if not control.steps else ():
        for sign, key in ((-1, "against"), (1, "controls")):
            if any(f" {word} " in name for word in row.get(key, ())):
                return quality, sign
    return "", 0


def _addressed(name: str, controls: Sequence[HostParameter]) -> list[tuple[HostParameter, int]]:
    key = name.strip().casefold()
    of_quality = [
        (each, sign) for each in controls for quality, sign in [_quality_of(each)] if quality == key
    ]
    is_a_name = any(each.name.casefold() == key for each in controls)
    return (
        of_quality
        if key and of_quality and not is_a_name
        else [(named(controls, name, "controls"), 1)]
    )


def _on_a_step(control: HostParameter, value: float) -> float:
    gaps = (control.steps or 1) - 1
    return round(value * gaps) / gaps if gaps else value


@cache
def _meanings() -> Mapping[str, tuple[str, int]]:
    return {
        word: (quality, sign)
        for quality, row in _table()["qualities"].items()
        for sign, key in ((1, "more"), (-1, "less"))
        for word in row[key]
    }


def _read_brief(brief: str, unresolved: list[str]) -> dict[str, _Wish]:
    wishes: dict[str, _Wish] = {}
    preserving = False
    for joint, clause in _clauses(brief):
        found, rest = _qualities_in(clause)
        roles = {role for role, words in _table()["grammar"].items() if set(words) & set(rest)}
        # "Keep the bass and the width" protects both; "keep the bass and darken it" does not.
        preserving = "preserve" in roles or (preserving and joint == "and" and clause[0] == "the")
        source = repr(" ".join(clause))
        known = {word for words in _table()["grammar"].values() for word in words}
        if unknown := [word for word in rest if word not in known]:
            unresolved.append(f"{source}: {', '.join(map(repr, unknown))} was not understood.")
        size = (
            _SLIGHT_MOVE
            if "slightly" in roles
            else _STRONG_MOVE
            if "strongly" in roles
            else _PLAIN_MOVE
        )
        for quality, sign in found.items():
            move = 0 if preserving else sign * size * (-1 if _is_lowered(rest) else 1)
            if (other := wishes.get(quality)) and (other.move > 0, other.move < 0) != (
                move > 0,
                move < 0,
            ):
                raise ConflictError(
                    f"{other.source} and {source} disagree about {quality}", fields=["brief"]
                )
            wishes[quality] = _Wish(quality, move, source)
    return wishes


def _is_lowered(words: Sequence[str]) -> bool:
    """ "Not enough bass" asks for more; "not too bright" and "too bright" ask for less."""
    return "enough" not in words and any(word in _table()["grammar"]["lower"] for word in words)


def _clauses(brief: str) -> Iterator[tuple[str, list[str]]]:
    """Each clause's words, after the word or mark that joins it to the one before."""
    joint, clause = "", list[str]()
    for word in [*_words(brief), "."]:
        is_joint = not word.isalpha() or word in _table()["grammar"]["between"]
        # "Darker less drive" is two wishes; "turn the drive down" is one.
        starts_anew = word in ("more", "less", "no", "without", "keep") and _qualities_in(clause)[0]
        if is_joint or starts_anew:
            if clause:
                yield joint, clause
            joint, clause = word, []
        if not is_joint:
            clause.append(word)


def _qualities_in(clause: Sequence[str]) -> tuple[dict[str, int], list[str]]:
    """The qualities that a clause names, and its other words."""
    found: dict[str, int] = {}
    rest, position = [], 0
    while position < len(clause):
        pair = " ".join(clause[position : position + 2])
        phrase = pair if pair in _meanings() else clause[position]
        if phrase in _meanings():
            # In "shorter tail", the first word gives the direction.
            found.setdefault(*_meanings()[phrase])
        else:
            rest.append(phrase)
        position += phrase.count(" ") + 1
    # "Slow movement" is about its speed, not its amount.
    if "speed" in found:
        found.pop("motion", None)
    return found, rest
