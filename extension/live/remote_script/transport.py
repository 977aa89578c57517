"""The Set as a whole: its transport, tempo, meter, loop, scale and history."""

from __future__ import annotations

import hashlib

from . import playhead
from .jobs import Job
from .kernel import HostError, Json
from .live_set import LiveSet, reads, writes
from .session import is_recording, is_session_recording
from .tracks import is_armed, read_tracks

_DENOMINATORS = (1, 2, 4, 8, 16)
_SHORTEST_LOOP_BEATS = 1.0
_VIEWS = {"arranger": "Arranger", "launcher": "Session"}


@reads("project")
def read_project(live: LiveSet, query: Json) -> Json:
    song, tracks = live.song, read_tracks(live, query)["tracks"]
    return {
        "document_id": live.document_id,
        "name": song.name or "Untitled",
        # Live keeps the tempo in single precision, and shows two decimals.
        "tempo_bpm": round(song.tempo, 4),
        "meter_numerator": song.signature_numerator,
        "meter_denominator": song.signature_denominator,
        "loop_enabled": bool(song.loop),
        "loop_start_beats": song.loop_start,
        "loop_duration_beats": song.loop_length,
        "selected_track_id": live.ids.of(song.view.selected_track),
        "track_count": len(tracks),
        "inventory": hashlib.sha256(ascii(tracks).encode()).hexdigest(),
    }


@reads("activity")
def read_activity(live: LiveSet, query: Json) -> Json:
    song, tracks = live.song, live.clip_tracks()
    records = song.record_mode or is_session_recording(live) or any(map(is_recording, tracks))
    return {
        "playing": bool(song.is_playing),
        "recording": bool(records),
        "armed": any(map(is_armed, tracks)),
        "engine_active": True,
        "launch_pending": any(track.fired_slot_index != -1 for track in tracks),
    }


@reads("position")
def read_position(live: LiveSet, query: Json) -> Json:
    song = live.song
    return {
        "position_beats": song.current_song_time if song.is_playing else song.start_time,
        "limit_beats": song.song_length,
        "shortest_loop_beats": _SHORTEST_LOOP_BEATS,
    }


@reads("document")
def read_document(live: LiveSet, query: Json) -> Json:
    song = live.song
    return {
        "path": song.file_path or None,
        "can_undo": bool(song.can_undo),
        "can_redo": bool(song.can_redo),
    }


@writes("play")
def play(live: LiveSet, write: Json) -> None:
    if live.song.is_playing:
        return
    live.is_starting = True
    try:
        live.song.start_playing()
    except RuntimeError as error:
        # Some builds are reported to refuse a start in the callback that moved the playhead.
        if "notifications" not in str(error):
            raise
        live.jobs.watch(_start_if_idle(live))


def _start_if_idle(live: LiveSet) -> Job:
    activity = read_activity(live, {})
    if live.is_starting and not activity["playing"] and not activity["recording"]:
        live.song.start_playing()
    yield


@writes("stop")
def stop(live: LiveSet, write: Json) -> None:
    # A second stop would send the playhead back to the start, but a start may not show yet.
    if live.song.is_playing or live.song.is_counting_in or live.is_starting:
        live.is_starting = False
        live.song.stop_playing()


@writes("seek")
def seek(live: LiveSet, write: Json) -> None:
    beats = float(write["position_beats"])
    live.check_within_song(beats)
    live.song.current_song_time = beats
    # Playback starts from this marker, and the playhead only moves in a later tick.
    live.song.start_time = beats
    if not live.song.is_playing:
        live.jobs.borrow_playhead(playhead.reaches(live, beats))


@writes("set_tempo")
def set_tempo(live: LiveSet, write: Json) -> None:
    live.song.tempo = float(write["tempo_bpm"])


@writes("set_meter")
def set_meter(live: LiveSet, write: Json) -> None:
    if write["denominator"] not in _DENOMINATORS:
        raise HostError("out_of_range", "Live's meters have a denominator of 1, 2, 4, 8 or 16.")
    live.song.signature_numerator = write["numerator"]
    live.song.signature_denominator = write["denominator"]


@writes("set_loop")
def set_loop(live: LiveSet, write: Json) -> None:
    song = live.song
    if "start_beats" in write or "duration_beats" in write:
        start = float(write.get("start_beats", song.loop_start))
        length = float(write.get("duration_beats", song.loop_length))
        if length < _SHORTEST_LOOP_BEATS:
            raise HostError("out_of_range", "Live's loop cannot be shorter than a beat.")
        live.check_within_song(start + length)
        # The loop must lie inside the song between the two writes as well.
        if length < song.loop_length:
            song.loop_length = length
            song.loop_start = start
        else:
            song.loop_start = start
            song.loop_length = length
    song.loop = write["enabled"]


@writes("undo")
def undo(live: LiveSet, write: Json) -> None:
    if not live.song.can_undo:
        raise HostError("conflict", "There is nothing to undo.")
    live.song.undo()


@writes("redo")
def redo(live: LiveSet, write: Json) -> None:
    if not live.song.can_redo:
        raise HostError("conflict", "There is nothing to redo.")
    live.song.redo()


@reads("scale")
def read_scale(live: LiveSet, query: Json) -> Json:
    song = live.song
    return {
        "root_pitch_class": song.root_note,
        "scale_name": song.scale_name,
        "enabled": bool(song.scale_mode),
    }


@writes("set_scale")
def set_scale(live: LiveSet, write: Json) -> None:
    live.song.scale_name = write["scale_name"]
    live.song.root_note = write["root_pitch_class"]
    live.song.scale_mode = write["enabled"]


@reads("shown_view")
def read_shown_view(live: LiveSet, query: Json) -> Json:
    is_session = live.application.view.focused_document_view == _VIEWS["launcher"]
    return {"view": "launcher" if is_session else "arranger"}


@writes("show_view")
def show_view(live: LiveSet, write: Json) -> None:
    live.application.view.focus_view(_VIEWS[write["view"]])
