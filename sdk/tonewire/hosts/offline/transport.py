"""The offline project's tempo, meter, scale, loop and playhead. It keeps time, in silence."""

from __future__ import annotations

import time

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.audio import keep_seconds
from tonewire.hosts.offline.project import Project, given, reads, writes
from tonewire.hosts.offline.records import VIEW

TRANSPORT = VIEW + "transport"
AT_REST: Json = {
    "position_beats": 0.0,
    "playing_since": None,
    "arranger_record": False,
    "engine_active": True,
    "launched": {},
}
_NO_SCALE: Json = {"root_pitch_class": 0, "scale_name": "Major", "enabled": False}


def transport(project: Project) -> Json:
    state: Json = project.records.get(TRANSPORT)
    return state


@reads("project")
def read_project(project: Project, query: Json) -> Json:
    return {
        **project.records.get("project"),
        "selected_track_id": project.selected_track_id,
        "track_count": len(project.track_ids),
        "inventory": project.inventory["stamp"],
    }


@reads("activity")
def read_activity(project: Project, query: Json) -> Json:
    state = transport(project)
    playing, armed = state["playing_since"] is not None, bool(project.inventory["armed"])
    return {
        "playing": playing,
        "recording": state["arranger_record"] or (playing and armed),
        "armed": armed,
        "engine_active": state["engine_active"],
        "launch_pending": False,
    }


@reads("position")
def read_position(project: Project, query: Json) -> Json:
    return {"position_beats": _position_beats(project)}


@writes("play")
def play(project: Project, write: Json) -> None:
    if not transport(project)["engine_active"]:
        raise HostError("conflict", "The audio engine is off.", "Call grid_song_engine first.")
    _mark_time(project)
    project.update(TRANSPORT, playing_since=time.time())


@writes("stop")
def stop(project: Project, write: Json) -> None:
    _mark_time(project)
    project.update(TRANSPORT, playing_since=None, arranger_record=False, launched={})


@writes("seek")
def seek(project: Project, write: Json) -> None:
    _mark_time(project)
    project.update(TRANSPORT, position_beats=write["position_beats"])


@writes("set_tempo")
def set_tempo(project: Project, write: Json) -> None:
    _mark_time(project)
    keep_seconds(project, write["tempo_bpm"] / project.tempo_bpm)
    project.update("project", tempo_bpm=float(write["tempo_bpm"]))


@writes("set_meter")
def set_meter(project: Project, write: Json) -> None:
    if write["denominator"].bit_count() != 1:
        raise HostError("invalid", "A meter's denominator is a power of two.")
    project.update(
        "project", meter_numerator=write["numerator"], meter_denominator=write["denominator"]
    )


@reads("scale")
def read_scale(project: Project, query: Json) -> Json:
    scale: Json = project.records.get("scale", _NO_SCALE)
    return scale


@writes("set_scale")
def set_scale(project: Project, write: Json) -> None:
    project.records.put("scale", given(write, *_NO_SCALE))


@writes("set_loop")
def set_loop(project: Project, write: Json) -> None:
    if write.get("duration_beats") == 0:
        raise HostError("invalid", "A loop needs a length.")
    _mark_time(project)
    fields = ("enabled", "start_beats", "duration_beats")
    project.update("project", **{f"loop_{name}": write[name] for name in fields if name in write})


@writes("set_engine")
def set_engine(project: Project, write: Json) -> None:
    if not write["active"]:
        stop(project, write)
    project.update(TRANSPORT, engine_active=write["active"])


def _mark_time(project: Project) -> None:
    """Count on from here, so that a change of tempo or loop does not move the playhead."""
    if transport(project)["playing_since"] is not None:
        project.update(
            TRANSPORT, position_beats=_position_beats(project), playing_since=time.time()
        )


def _position_beats(project: Project) -> float:
    state, settings = transport(project), project.records.get("project")
    start: float = state["position_beats"]
    if state["playing_since"] is None:
        return start
    position = start + max(0, time.time() - state["playing_since"]) * settings["tempo_bpm"] / 60
    loop_start, length = settings["loop_start_beats"], settings["loop_duration_beats"]
    if settings["loop_enabled"] and start < loop_start + length <= position:
        position = loop_start + (position - loop_start) % length
    return float(position)
