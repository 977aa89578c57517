"""A part's automation in the arranger. A lane is the song's or the user's as a whole."""

from __future__ import annotations

from functools import partial
from typing import TypeAlias

from tonewire.delivery import effects, mixing
from tonewire.delivery.planning import Placed, Planning
from tonewire.delivery.steps import PLACEHOLDER, Stage
from tonewire.grid.difference import kept_modules
from tonewire.grid.parameters import find_parameter
from tonewire.guard import near
from tonewire.guard.view import Address
from tonewire.hosts.host import LAST_BEAT
from tonewire.hosts.laws import DUCK, GAIN, PAN, SEND, Law
from tonewire.music import PPQ
from tonewire.music.effects import ranges
from tonewire.music.score import EffectParameter, LaneTarget, PatchParameter, Strip
from tonewire.project.curves import curve_digest, is_a_songs_curve
from tonewire_protocol.models.effects import GridEffect
from tonewire_protocol.models.host_clips import AutomationFacet, HostAutomationPoint, SetAutomation
from tonewire_protocol.models.host_grid import GridFacet, InsertPatch, SetPatch
from tonewire_protocol.models.patch import Patch

Points: TypeAlias = list[tuple[float, float, str]]
"""Beats, the normalized value and the interpolation."""


def plan_lanes(planning: Planning, part: Placed[Strip]) -> None:
    strips = (part.strip, *part.past(Stage.AUTOMATION).known)
    for target in dict.fromkeys(lane.target for strip in strips for lane in strip.lanes):
        plan_lane(planning, part, target)


def is_as_delivered(
    planning: Planning, part: Placed[Strip], grid: GridFacet, target: PatchParameter
) -> bool:
    lane = planning.edit.read(
        AutomationFacet,
        track_id=grid.track_id,
        instance_id=grid.instance_id,
        module_id=target.module_id,
        parameter_id=target.parameter_id,
    )
    strips = part.past(Stage.AUTOMATION).known
    return any(_same(_held(lane), _points(strip, target)) for strip in strips)


def plan_lane(planning: Planning, part: Placed[Strip], target: LaneTarget) -> None:
    points = partial(_points, target=target)
    wanted = points(part.strip)
    label, address, held_at = _destination(planning, part, target)
    if address is None:
        if part.strip.lane(target):
            why = f"{part.name}: its automation of {label}, which is not there."
            planning.fall_short(part.key, "automation", "approximate", why)
        return
    present: Points = []
    earlier: list[Points] = []
    if held_at is not None and not part.is_new:
        present = _held(planning.edit.read(AutomationFacet, **held_at))
        earlier = [points(each) if each else [] for each in part.past(Stage.AUTOMATION).forms]
    if present not in earlier and is_a_songs_curve(
        planning.edit.context.store, curve_digest(present)
    ):
        earlier.append(present)
    if wanted:
        planning.curve_digests.append(curve_digest(wanted))
    what = f"automation of {label}"
    if planning.decide(part.name, what, present, wanted, earlier, _same):
        curve = [
            HostAutomationPoint.model_validate(
                {"time_beats": beats, "normalized": value, "interpolation": interpolation}
            )
            for beats, value, interpolation in wanted
        ]
        write = SetAutomation.model_validate(
            {**address, "start_beats": 0.0, "end_beats": float(LAST_BEAT), "points": curve}
        )
        what = f"automate {label}" if wanted else f"clear the {what}"
        planning.add(Stage.AUTOMATION, part.name, what, write)


def _destination(
    planning: Planning, part: Placed[Strip], target: LaneTarget
) -> tuple[str, Address | None, Address | None]:
    """A target's label, its address once the earlier steps are done, and its address now."""
    at = Address(track_id=part.track_id)
    if isinstance(target, PatchParameter):
        label = f"{target.module_id}.{target.parameter_id}"
        at["instance_id"] = planning.ids.get(part.grid_key)
        at["module_id"], at["parameter_id"] = target.module_id, target.parameter_id
        before, after = _patches(planning, part)
        if not (after and find_parameter(after, target.module_id, target.parameter_id)):
            return label, None, None
        exists = before is not None and target.module_id in kept_modules(before, after)
        return label, at, at if exists else None
    if isinstance(target, EffectParameter):
        label = f"{target.effect_id}.{target.name}"
        at["instance_id"] = instance_id = planning.ids.get(effects.key_of(part, target.effect_id))
        module_id, _, at["parameter_id"] = target.name.rpartition(".")
        at["module_id"] = module_id or None
        if instance_id is None or _law(part.strip, target) is None:
            return label, None, None
        exists = not instance_id.startswith(PLACEHOLDER) and effects.keeps_lane(
            planning, part, target
        )
        return label, at, at if exists else None
    later, now = (mixing.control_id(planning, target, held=held) for held in (False, True))
    return (
        mixing.label(target),
        Address(track_id=part.track_id, parameter_id=later) if later else None,
        Address(track_id=part.track_id, parameter_id=now) if now else None,
    )


def _patches(planning: Planning, part: Placed[Strip]) -> tuple[Patch | None, Patch | None]:
    """What the part's Grid holds now, and what it will once the steps so far are done."""
    instance_id, before = planning.ids.get(part.grid_key), None
    if instance_id and not instance_id.startswith(PLACEHOLDER):
        before = planning.edit.read(
            GridFacet, track_id=part.track_id, instance_id=instance_id
        ).patch
    planned = (
        write.patch
        for step in planning.steps
        if step.stage == Stage.DEVICES
        for write in step.writes
        if isinstance(write, InsertPatch | SetPatch) and write.track_id == part.track_id
    )
    return before, next(planned, before)


def _held(lane: AutomationFacet) -> Points:
    return [(each.time_beats, each.normalized, each.interpolation) for each in lane.points]


def _points(strip: Strip, target: LaneTarget) -> Points:
    lane = strip.lane(target)
    if lane is None or (law := _law(strip, target)) is None:
        return []
    natives = 10 ** (lane.values / 20) if target == "gain_db" else lane.values
    rows = zip(
        lane.ticks.tolist(),
        natives.clip(law.minimum, law.maximum).tolist(),
        lane.holds,
        strict=True,
    )
    return [
        (tick / PPQ, law.normalized(native), "hold" if holds else "linear")
        for tick, native, holds in rows
    ]


def _law(strip: Strip, target: LaneTarget) -> Law | None:
    """A lane is planned before its track exists, so the host cannot be asked for the scale."""
    if isinstance(target, PatchParameter):
        return _grid_law(vars(strip).get("patch"), target.module_id, target.parameter_id)
    if not isinstance(target, EffectParameter):
        return {"gain_db": GAIN, "pan": PAN, "duck_db": DUCK}.get(str(target), SEND)
    effect = next((each for each in strip.effects if each.id == target.effect_id), None)
    if effect and (span := ranges(effect.kind).get(target.name)):
        return Law.linear(span.minimum, span.maximum)
    module_id, _, parameter_id = target.name.rpartition(".")
    patch = effect.patch if isinstance(effect, GridEffect) else None
    return _grid_law(patch, module_id, parameter_id)


def _grid_law(patch: Patch | None, module_id: str, parameter_id: str) -> Law | None:
    parameter = patch and find_parameter(patch, module_id, parameter_id)
    return Law.linear(parameter.type.minimum, parameter.type.maximum) if parameter else None


def _same(one: Points, other: Points) -> bool:
    """Finer than a DAW's tolerance: a ten-thousandth of a cutoff's range is 2 Hz."""
    return len(one) == len(other) and all(
        near(a[0], b[0]) and abs(a[1] - b[1]) < 1e-9 and a[2] == b[2]
        for a, b in zip(one, other, strict=True)
    )
