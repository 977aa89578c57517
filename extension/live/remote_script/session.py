"""Scenes, and what the Session plays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .kernel import HostError, Json
from .live_set import LiveSet, reads, writes

if TYPE_CHECKING:
    from Live.Track import Track

_NOTHING_FIRED = -1


def is_session_recording(live: LiveSet) -> bool:
    return bool(live.song.session_record or live.song.session_record_status != 0)


def is_recording(track: Track) -> bool:
    """Only the playing and the fired slot can record, which spares a look at every slot."""
    playing, fired = track.playing_slot_index, track.fired_slot_index
    return bool(
        (playing >= 0 and track.clip_slots[playing].is_recording)
        or (fired >= 0 and track.clip_slots[fired].will_record_on_start)
    )


@reads("scenes")
def read_scenes(live: LiveSet, query: Json) -> Json:
    scenes = [{"index": index, "name": scene.name} for index, scene in enumerate(live.song.scenes)]
    return {"scenes": scenes, "complete": True}


@reads("launcher_slots")
def read_launcher_slots(live: LiveSet, query: Json) -> Json:
    slots = [
        {"track_index": track_index, "scene_index": scene_index, "name": clip.name}
        for track_index, track in enumerate(live.song.tracks)
        for scene_index, clip in live.session_clips(track)
    ]
    return {"slots": slots}


@reads("launcher_playback")
def read_launcher_playback(live: LiveSet, query: Json) -> Json:
    track = live.track(query)
    state: Json = {"track_id": live.ids.of(track)}
    if live.holds_clips(track):
        state["playing_scene_index"] = _slot_index(track.playing_slot_index)
        state["queued_scene_index"] = _slot_index(track.fired_slot_index)
    return state


@reads("session_playback")
def read_session_playback(live: LiveSet, query: Json) -> Json:
    song = live.song
    return {
        "modes": {
            "arrangement_record": bool(song.record_mode),
            "session_record": is_session_recording(live),
            "arrangement_overdub": bool(song.arrangement_overdub),
            "automation_arm": bool(song.session_automation_record),
            "punch_in": bool(song.punch_in),
            "punch_out": bool(song.punch_out),
        },
        "tracks": [_playback(live, track) for track in live.clip_tracks()],
    }


@writes("create_scene")
def create_scene(live: LiveSet, write: Json) -> None:
    with live.keeping_focus():
        live.song.create_scene(-1).name = write["name"]


@writes("rename_scene")
def rename_scene(live: LiveSet, write: Json) -> None:
    live.scene(write["scene_index"]).name = write["name"]


@writes("delete_scene")
def delete_scene(live: LiveSet, write: Json) -> None:
    live.scene(write["scene_index"])
    if len(live.song.scenes) == 1:
        raise HostError("conflict", "Live keeps at least one scene.", "Create another first.")
    live.song.delete_scene(write["scene_index"])


@writes("launch_scene")
def launch_scene(live: LiveSet, write: Json) -> None:
    live.scene(write["scene_index"]).fire()
    live.is_starting = True


@writes("launch_clip")
def launch_clip(live: LiveSet, write: Json) -> None:
    # Firing an empty slot would stop the track, or start to record on it.
    _, clip = live.clip(live.track(write), write)
    clip.fire()
    live.is_starting = True


@writes("stop_clips")
def stop_clips(live: LiveSet, write: Json) -> None:
    track = live.track(write)
    if not live.holds_clips(track):
        raise HostError(
            "invalid", f"{track.name!r} holds no clips of its own.", "Name each track that does."
        )
    if track.fired_slot_index >= 0:
        track.stop_all_clips(False)
    # The track's own button, which also stops its clip. The Set's would return every track.
    track.back_to_arranger = False


def _slot_index(index: int) -> int | None:
    return index if index >= 0 else None


def _playback(live: LiveSet, track: Track) -> Json:
    scene_index = _slot_index(track.playing_slot_index)
    slot = None if scene_index is None else track.clip_slots[scene_index]
    return {
        "track_id": live.ids.of(track),
        "overridden": bool(track.back_to_arranger),
        "playing_scene_index": scene_index,
        "playing_clip_id": live.ids.of(slot.clip) if slot is not None and slot.has_clip else None,
        "launch_pending": track.fired_slot_index != _NOTHING_FIRED,
        "recording": is_recording(track),
    }
