"""The offline project's automation lanes."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.laws import DUCK, Law
from tonewire.hosts.offline.devices import find_patch
from tonewire.hosts.offline.effects import effect_laws, find_effect
from tonewire.hosts.offline.mixer import ducking, find_control
from tonewire.hosts.offline.parameters import find_knob
from tonewire.hosts.offline.project import Project, given, lane_part, reads, writes

MAX_POINTS = 65_536


class _Destination(NamedTuple):
    track_id: str
    instance_id: str | None
    part: str
    law: Law
    base_normalized: float


@reads("automation")
def read_automation(project: Project, query: Json) -> Json:
    destination = _destination(project, query)
    points = project.get(destination.track_id, destination.part, [])
    return {
        "track_id": destination.track_id,
        "instance_id": destination.instance_id,
        **given(query, "module_id", "parameter_id"),
        "scale": destination.law._asdict(),
        "base_normalized": destination.base_normalized,
        "has_automation": bool(points),
        "points": points,
    }


@writes("set_automation")
def set_automation(project: Project, write: Json) -> None:
    destination = _destination(project, write)
    start, end = write["start_beats"], write["end_beats"]
    times = [start, *(point["time_beats"] for point in write["points"]), end]
    if any(earlier > later for earlier, later in pairwise(times)):
        raise HostError("invalid", "The points must be in order, and inside their span.")
    point_ids = project.new_ids(len(write["points"]))
    earlier_points = project.get(destination.track_id, destination.part, [])
    points = [
        *(point for point in earlier_points if point["time_beats"] < start),
        *(
            point | {"point_id": point_id}
            for point, point_id in zip(write["points"], point_ids, strict=True)
        ),
        *(point for point in earlier_points if point["time_beats"] > end),
    ]
    if len(points) > MAX_POINTS:
        raise HostError("limit_exceeded", f"A lane holds at most {MAX_POINTS:,} points.")
    project.put(destination.track_id, destination.part, points or None)


def _destination(project: Project, address: Json) -> _Destination:
    module_id, parameter_id = address.get("module_id"), address.get("parameter_id", "")
    if module_id is None and "instance_id" in address:
        return _of_an_effect(project, address)
    if module_id is None and parameter_id == "duck":
        track_id = project.track_id(address)
        depth_db = (ducking(project, track_id) or {}).get("depth_db", 0.0)
        part = lane_part("mix", parameter_id)
        return _Destination(track_id, None, part, DUCK, min(DUCK.normalized(depth_db), 1.0))
    if module_id is None:
        track_id = project.track_id(address)
        control = find_control(project, track_id, parameter_id)
        return _Destination(
            track_id, None, lane_part("mix", control.key), control.law, control.value
        )
    track_id, instance_id, patch = find_patch(project, address)
    knob = find_knob(project.parsed(patch), module_id, parameter_id)
    if knob is None:
        raise HostError("not_found", f"The Grid has no {parameter_id!r} in a module {module_id!r}.")
    if knob.parameter.type.kind != "float":
        raise HostError("unsupported", f"{parameter_id} is not continuous, so it has no curve.")
    law = Law.linear(knob.parameter.type.minimum, knob.parameter.type.maximum)
    part = lane_part(instance_id, module_id, parameter_id)
    return _Destination(track_id, instance_id, part, law, knob.normalized(knob.parameter.value))


def _of_an_effect(project: Project, address: Json) -> _Destination:
    held, name = find_effect(project, address), address.get("parameter_id", "")
    if held is None or (law := effect_laws(held).get(name)) is None:
        raise HostError("not_found", f"That device has no continuous parameter {name!r}.")
    instance_id, value = held["instance_id"], held["effect"]["values"][name]
    part = lane_part(instance_id, name)
    return _Destination(project.track_id(address), instance_id, part, law, law.normalized(value))
