"""A role's automation in the arranger. A lane is the song's or the user's as a whole."""

from __future__ import annotations

from functools import partial
from typing import TypeAlias

from tonewire.delivery import mixing
from tonewire.delivery.planning import PlacedRole, Planning, grid_key
from tonewire.delivery.steps import PLACEHOLDER, Stage
from tonewire.grid.difference import kept_modules
from tonewire.grid.parameters import find_parameter
from tonewire.guard import near
from tonewire.guard.view import Address
from tonewire.hosts.host import LAST_BEAT
from tonewire.hosts.laws import GAIN, PAN, SEND, Law
from tonewire.music import PPQ
from tonewire.music.score import EffectParameter, MixControl, PatchParameter, Track
from tonewire_protocol.models.host_clips import AutomationFacet, HostAutomationPoint, SetAutomation
from tonewire_protocol.models.host_grid import GridFacet, InsertPatch, SetPatch
from tonewire_protocol.models.patch import Patch

Target: TypeAlias = PatchParameter | MixControl
Points: TypeAlias = list[tuple[float, float, str]]
"""Beats, the normalized value and the interpolation."""


def plan_lanes(planning: Planning, part: PlacedRole) -> None:
    tracks = filter(None, (part.track, part.earlier, *part.attempted))
    for target in dict.fromkeys(lane.target for track in tracks for lane in track.lanes):
        if not isinstance(target, EffectParameter):
            _plan_lane(planning, part, target)


def is_as_delivered(
    planning: Planning, part: PlacedRole, grid: GridFacet, target: PatchParameter
) -> bool:
    lane = planning.edit.read(
        AutomationFacet,
        track_id=grid.track_id,
        instance_id=grid.instance_id,
        module_id=target.module_id,
        parameter_id=target.parameter_id,
    )
    tracks = filter(None, (part.earlier, *part.attempted))
    return any(_same(_held(lane), _points(track, target)) for track in tracks)


def _plan_lane(planning: Planning, part: PlacedRole, target: Target) -> None:
    points = partial(_points, target=target)
    wanted = points(part.track)
    if isinstance(target, PatchParameter):
        label = f"{target.module_id}.{target.parameter_id}"
        address = Address(
            instance_id=planning.ids.get(grid_key(part)),
            module_id=target.module_id,
            parameter_id=target.parameter_id,
        )
        before, after = _patches(planning, part)
        if not (after and find_parameter(after, target.module_id, target.parameter_id)):
            if wanted:
                planning.leave_behind(f"{part.name}: the instrument has no {label} to automate.")
            return
        exists = before is not None and target.module_id in kept_modules(before, after)
    else:
        label = mixing.LABELS[target]
        address = Address(parameter_id=mixing.control_id(planning, target))
        if address["parameter_id"] is None:
            return
        exists = not (part.is_new or planning.ids.get(str(target), "").startswith(PLACEHOLDER))

    address["track_id"] = part.track_id
    present = _held(planning.edit.read(AutomationFacet, **address)) if exists else []
    earlier = [points(part.earlier) if part.earlier else [], *map(points, part.attempted)]
    what = f"automation of {label}"
    if planning.decide(part.name, what, present, wanted, earlier if exists else [], _same):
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


def _patches(planning: Planning, part: PlacedRole) -> tuple[Patch | None, Patch | None]:
    """What the role's Grid holds now, and what it will once the steps so far are done."""
    instance_id, before = planning.ids.get(grid_key(part)), None
    if instance_id and not instance_id.startswith(PLACEHOLDER):
        before = planning.edit.read(
            GridFacet, track_id=part.track_id, instance_id=instance_id
        ).patch
    planned = (
        write.patch
        for step in planning.steps
        for write in step.writes
        if isinstance(write, InsertPatch | SetPatch) and write.track_id == part.track_id
    )
    return before, next(planned, before)


def _held(lane: AutomationFacet) -> Points:
    return [(each.time_beats, each.normalized, each.interpolation) for each in lane.points]


def _points(track: Track, target: Target) -> Points:
    lane = next((lane for lane in track.lanes if lane.target == target), None)
    if lane is None:
        return []
    law = _law(track, target)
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


def _law(track: Track, target: Target) -> Law:
    """A lane is planned before its track exists, so the host cannot be asked for the scale."""
    if not isinstance(target, PatchParameter):
        return {"gain_db": GAIN, "pan": PAN}.get(str(target), SEND)
    assert track.patch
    parameter = find_parameter(track.patch, target.module_id, target.parameter_id)
    assert parameter
    return Law.linear(parameter.type.minimum, parameter.type.maximum)


def _same(one: Points, other: Points) -> bool:
    return len(one) == len(other) and all(
        all(map(near, point, counterpart)) for point, counterpart in zip(one, other, strict=True)
    )
