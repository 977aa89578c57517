"""The offline project's mixer, whose faders follow Bitwig's law."""

from __future__ import annotations

import math
from typing import NamedTuple

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.laws import GAIN, PAN, SEND, Law
from tonewire.hosts.offline.project import Project, given, lane_part, reads, writes
from tonewire.hosts.played_as import plain_kind
from tonewire.music import PLAIN_ECHO_SEND


class Control(NamedTuple):
    parameter_id: str
    key: str
    """A send is kept under its destination's id, so that it follows a track that moves."""
    law: Law
    value: float


def controls(project: Project, track_id: str) -> list[Control]:
    """Gain, pan, then the sends. An effect track has none to itself, and the master none."""
    values = project.get(track_id, "mix", {})
    found = [
        Control("gain", "gain", GAIN, values.get("gain", GAIN.normalized(1))),
        Control("pan", "pan", PAN, values.get("pan", 0.5)),
    ]
    if track_id != project.inventory["master"]:
        values = _plain_sends(project, track_id) | values
        for index, effect_id in enumerate(project.inventory["effects"]):
            if effect_id != track_id:
                found.append(Control(f"send:{index}", effect_id, SEND, values.get(effect_id, 0.0)))
    return found


def _plain_sends(project: Project, track_id: str) -> dict[str, float]:
    """Until its send is set, a DAW's delay feeds the first such reverb, as the plain ones do."""

    effect_ids = project.inventory["effects"]
    if track_id not in effect_ids:
        return {}
    firsts = {
        plain_kind(device, on_effect_track=True): effect_id
        for effect_id in reversed(effect_ids)
        for device in project.chain(effect_id)
    }
    is_fed = firsts.get("delay") == track_id and "reverb" in firsts
    return {firsts["reverb"]: SEND.normalized(PLAIN_ECHO_SEND)} if is_fed else {}


def find_control(project: Project, track_id: str, parameter_id: str | None) -> Control:
    available = controls(project, track_id)
    for control in available:
        if control.parameter_id == parameter_id:
            return control
    names = ", ".join(control.parameter_id for control in available)
    raise HostError("not_found", f"That track has no control {parameter_id!r}, only {names}.")


def ducking(project: Project, track_id: str) -> Json | None:
    settings: Json | None = project.get(track_id, "ducking")
    return settings if settings and project.has_track(settings["source_track_id"]) else None


@reads("mix")
def read_mix(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    return {
        "track_id": track_id,
        "track_name": project.get(track_id, "track")["name"],
        "controls": [_describe(project, track_id, each) for each in controls(project, track_id)],
        "complete": True,
        "ducking": ducking(project, track_id),
    }


@writes("set_mix")
def set_mix(project: Project, write: Json) -> None:
    track_id = project.track_id(write)
    control = find_control(project, track_id, write["parameter_id"])
    if ("value" in write) == ("db" in write):
        raise HostError("invalid", "Give exactly one of a value and a level in dB.")
    value = write["value"] if "value" in write else _position(control, write["db"])
    project.update(f"track/{track_id}/mix", **{control.key: value})


@writes("set_ducking")
def set_ducking(project: Project, write: Json) -> None:
    track_id = project.track_id(write)
    if write["depth_db"] and project.track_id({"track_id": write["source_track_id"]}) == track_id:
        raise HostError("invalid", "A track cannot duck itself.")
    settings = given(write, "source_track_id", "depth_db", "release_beats")
    project.put(track_id, "ducking", settings if write["depth_db"] else None)


def _position(control: Control, db: float) -> float:
    if control.law is PAN:
        raise HostError("invalid", "Pan has no level in dB.")
    top_db = 20 * math.log10(control.law.maximum)
    if db > top_db + 1e-9:
        raise HostError(
            "out_of_range", f"This control goes up to {top_db:+.2f} dB, not {db:+g} dB."
        )
    return min(1.0, control.law.normalized(math.pow(10, db / 20)))


def _describe(project: Project, track_id: str, control: Control) -> Json:
    native = control.law.native(control.value)
    described: Json = {
        "parameter_id": control.parameter_id,
        "kind": control.parameter_id.partition(":")[0],
        "value": control.value,
        "has_automation": project.get(track_id, lane_part("mix", control.key)) is not None,
        "writable": True,
    }
    if control.law is PAN:
        side = "left" if native < 0 else "right"
        display = f"{abs(native):.0%} {side}" if round(native, 2) else "centre"
        return {**described, "name": "Pan", "display": display}
    db = round(20 * math.log10(native), 9) + 0.0 if native else None
    described |= {"db": db, "display": "-inf dB" if db is None else f"{db:+.1f} dB"}
    if control.law is GAIN:
        return {**described, "name": "Gain"}
    name = project.get(control.key, "track")["name"]
    return described | {
        "name": name,
        "destination_id": control.key,
        "enabled": True,
        "pre_fader": False,
    }
