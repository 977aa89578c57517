"""Volume, pan and sends."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from . import parameters
from .kernel import HostError, Json
from .live_set import LiveSet, reads, writes
from .tracks import read_track, return_name

if TYPE_CHECKING:
    from Live.DeviceParameter import DeviceParameter
    from Live.Track import Track


def controls(live: LiveSet, track: Track) -> dict[str, DeviceParameter]:
    mixer = track.mixer_device
    sends = () if track == live.song.master_track else mixer.sends
    return {
        "gain": mixer.volume,
        "pan": mixer.panning,
        **{f"send:{position}": send for position, send in enumerate(sends)},
    }


def control(live: LiveSet, track: Track, parameter_id: str) -> DeviceParameter:
    found = controls(live, track).get(parameter_id)
    if found is None:
        raise HostError("not_found", f"{track.name!r} has no control {parameter_id!r}.")
    return found


@reads("mix")
def read_mix(live: LiveSet, query: Json) -> Json:
    track, returns = live.track(query), live.song.return_tracks
    described = []
    for parameter_id, parameter in controls(live, track).items():
        kind, _, position = parameter_id.partition(":")
        entry = {"parameter_id": parameter_id, "kind": kind, "name": kind.title()}
        described.append({**entry, **parameters.state(parameter)})
        level = parameters.quantity(described[-1]["display"])
        if level and level.unit == "db" and math.isfinite(level.number):
            described[-1]["db"] = level.number
        if position:
            destination = returns[int(position)]
            described[-1].update(
                name=return_name(destination, int(position)),
                destination_id=live.ids.of(destination),
                enabled=bool(parameter.is_enabled),
            )
    return {
        "track_id": live.ids.of(track),
        "track_name": read_track(live, query)["track"]["name"],
        "controls": described,
        "complete": True,
    }


@writes("set_mix")
def set_mix(live: LiveSet, write: Json) -> None:
    parameter = control(live, live.track(write), write["parameter_id"])
    parameters.check_writable(parameter)
    if ("value" in write) == ("db" in write):
        raise HostError("invalid", "Give exactly one of `value` and `db`.")
    if "db" in write:
        parameter.value = parameters.value_showing(
            parameter, parameters.Quantity(write["db"], "db")
        )
    else:
        parameter.value = parameters.native(parameter, write["value"])
