"""Session and Arrangement clips."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from . import audio, notes
from .jobs import at_once
from .kernel import HostError, Json
from .live_set import SLACK_BEATS, LiveSet, hex_colour, reads, rgb_colour, writes
from .spans import counts_beats, span_beats, stop_looping

if TYPE_CHECKING:
    from Live.Clip import Clip
    from Live.ClipSlot import ClipSlot
    from Live.Track import Track

_MOST_LISTED = 4096
_HIDDEN = "Live does not show per-note expression. It stays with a note that is kept or changed."


def describe(live: LiveSet, clip: Clip, scene_index: int | None) -> Json:
    described: Json = {
        "clip_id": live.ids.of(clip),
        "name": clip.name,
        "content": "notes" if clip.is_midi_clip else "audio",
        "loop_enabled": bool(clip.looping),
        "muted": bool(clip.muted),
        "colour": hex_colour(clip.color),
    }
    if counts_beats(clip):
        # With looping off, Live keeps the clip's bounds in its loop.
        described.update(
            length_beats=clip.length,
            offset_beats=clip.start_marker if clip.looping else clip.loop_start,
            loop_start_beats=clip.loop_start,
            loop_length_beats=clip.loop_end - clip.loop_start,
        )
    if scene_index is None:
        described.update(start_beats=clip.start_time, length_beats=span_beats(clip))
    else:
        described["scene_index"] = scene_index
    if clip.is_midi_clip:
        described["note_count"] = notes.count(clip)
    else:
        described["audio"] = audio.describe(clip)
    return described


@reads("launcher_clips")
def read_launcher_clips(live: LiveSet, query: Json) -> Json:
    track = live.track(query)
    clips = [describe(live, clip, scene_index) for scene_index, clip in live.session_clips(track)]
    return {"track_id": live.ids.of(track), "clips": clips, "complete": True}


@reads("arranger_clips")
def read_arranger_clips(live: LiveSet, query: Json) -> Json:
    track = live.track(query)
    clips = sorted(live.arrangement_clips(track), key=lambda clip: clip.start_time)
    return {
        "track_id": live.ids.of(track),
        "track_name": track.name,
        "clips": [describe(live, clip, None) for clip in clips[:_MOST_LISTED]],
        "complete": len(clips) <= _MOST_LISTED,
    }


@reads("notes")
def read_notes(live: LiveSet, query: Json) -> Json:
    track = live.track(query)
    scene_index, clip = live.clip(track, query)
    found = live.notes_of(clip)
    return {
        "track_id": live.ids.of(track),
        "clip": describe(live, clip, scene_index) | found.span,
        "notes": found,
        "complete": not clip.is_midi_clip,
        "limitations": [_HIDDEN] if clip.is_midi_clip else [],
    }


@writes("create_launcher_clip")
def create_launcher_clip(live: LiveSet, write: Json) -> str:
    slot = empty_slot(live, _midi_track(live, write), write["scene_index"])
    specified = at_once(notes.specifying(write["notes"]))
    slot.create_clip(float(write["length_beats"]))
    slot.clip.name = write["name"]
    if specified:
        slot.clip.add_new_notes(specified)
    return live.ids.of(slot.clip)


@writes("create_arranger_clip")
def create_arranger_clip(live: LiveSet, write: Json) -> str:
    track = _midi_track(live, write)
    start, length = float(write["start_beats"]), float(write["length_beats"])
    check_room(live, track, start, start + length)
    specified = at_once(notes.specifying(write["notes"]))
    if live.can_create_midi_clips:
        clip = track.create_midi_clip(start, length)
        clip.looping = False
    else:
        with spare_slot(live, track) as slot:
            slot.create_clip(length)
            slot.clip.looping = False
            clip = track.duplicate_clip_to_arrangement(slot.clip, start)
    clip.name = write["name"]
    if specified:
        clip.add_new_notes(specified)
    return live.ids.of(clip)


@writes("create_audio_clip")
def create_audio_clip(live: LiveSet, write: Json) -> str:
    track, start = _audio_track(live, write), float(write["start_beats"])
    # Live may warp the file as it arrives, so its length cannot be known before.
    check_room(live, track, start, math.inf)
    clip = track.create_audio_clip(write["path"], start)
    clip.name = write["name"]
    live.jobs.watch(audio.unwarp_whole(live, clip))
    return live.ids.of(clip)


@writes("create_slot_audio_clip")
def create_slot_audio_clip(live: LiveSet, write: Json) -> str:
    slot = empty_slot(live, _audio_track(live, write), write["scene_index"])
    clip = slot.create_audio_clip(write["path"])
    clip.name = write["name"]
    live.jobs.watch(audio.unwarp_whole(live, clip))
    return live.ids.of(clip)


@writes("set_clip_audio")
def set_clip_audio(live: LiveSet, write: Json) -> None:
    track = live.editable_track(write)
    scene_index, clip = live.clip(track, write)
    if clip.is_midi_clip:
        raise HostError("invalid", f"{clip.name!r} is not an audio clip.")
    if scene_index is None and (stretch := audio.most_stretch(clip, write)) > 1:
        start = clip.start_time
        check_room(live, track, start, start + stretch * span_beats(clip), clip)
    audio.adjust(live, clip, write)


@writes("update_clip")
def update_clip(live: LiveSet, write: Json) -> None:
    scene_index, clip = live.clip(live.editable_track(write), write)
    is_moved = "loop_start_beats" in write or "loop_length_beats" in write
    will_loop = write.get("loop_enabled", clip.looping)
    if (is_moved or will_loop) and not counts_beats(clip):
        raise HostError("conflict", "An audio clip loops only when warped.", "Warp it in Live.")
    if is_moved and scene_index is None and not will_loop:
        raise HostError(
            "conflict",
            "With looping off, Live would resize the clip, perhaps over its neighbour.",
            "Switch its loop on in the same call.",
        )
    if write.get("loop_length_beats") == 0:
        raise HostError("invalid", "A loop needs a length.")
    if "name" in write:
        clip.name = write["name"]
    if "colour" in write:
        clip.color = rgb_colour(write["colour"])
    if "muted" in write:
        clip.muted = write["muted"]
    if will_loop and not clip.looping:
        clip.looping = True
    elif clip.looping and not will_loop:
        stop_looping(clip)
    if is_moved:
        start = float(write.get("loop_start_beats", clip.loop_start))
        end = start + write.get("loop_length_beats", clip.loop_end - clip.loop_start)
        # The start must stay before the end between the two writes as well.
        if start >= clip.loop_end:
            clip.loop_end = end
        clip.loop_start = start
        clip.loop_end = end


@writes("delete_clip")
def delete_clip(live: LiveSet, write: Json) -> None:
    track = live.editable_track(write)
    scene_index, clip = live.clip(track, write)
    if scene_index is None:
        track.delete_clip(clip)
    else:
        track.clip_slots[scene_index].delete_clip()


@writes("edit_notes")
def edit_notes(live: LiveSet, write: Json) -> None:
    _, clip = live.clip(live.editable_track(write), write)
    if not clip.is_midi_clip:
        raise HostError("invalid", f"{clip.name!r} is an audio clip, and holds no notes.")
    notes.edit(clip, write)


def empty_slot(live: LiveSet, track: Track, scene_index: int) -> ClipSlot:
    slot = live.slot(track, scene_index)
    if slot.has_clip:
        raise HostError(
            "conflict",
            f"Slot {scene_index} already holds {slot.clip.name!r}.",
            "Choose an empty slot, or write to that clip.",
        )
    return slot


def _audio_track(live: LiveSet, write: Json) -> Track:
    track = live.editable_track(write)
    if not live.holds_clips(track) or track.has_midi_input:
        raise HostError("invalid", f"{track.name!r} is not an audio track.")
    if not Path(write["path"]).is_file():
        raise HostError("unreadable_file", f"Live cannot see the file {write['path']}.")
    return track


def _midi_track(live: LiveSet, write: Json) -> Track:
    track = live.editable_track(write)
    if not live.holds_clips(track) or not track.has_midi_input:
        raise HostError("invalid", f"{track.name!r} holds no notes.")
    if write["length_beats"] <= 0:
        raise HostError("invalid", "A clip needs a length.")
    return track


def lying_on(live: LiveSet, track: Track, start: float, end: float) -> list[Clip]:
    return [
        clip
        for clip in live.arrangement_clips(track)
        if clip.start_time < end - SLACK_BEATS and start < clip.end_time - SLACK_BEATS
    ]


def check_room(
    live: LiveSet, track: Track, start: float, end: float, own: Clip | None = None
) -> None:
    """Live would cut away whatever lies under a new clip."""
    for clip in lying_on(live, track, start, end):
        if clip != own:
            raise HostError(
                "conflict",
                f"{clip.name or 'A clip'} already lies on {track.name!r} "
                f"from beat {clip.start_time:g} to {clip.end_time:g}.",
                "Choose a free place, or another track.",
            )


@contextmanager
def spare_slot(live: LiveSet, track: Track) -> Iterator[ClipSlot]:
    slot = next((slot for slot in track.clip_slots if not slot.has_clip), None)
    if slot is not None:
        try:
            yield slot
        finally:
            if slot.has_clip:
                slot.delete_clip()
        return
    with live.keeping_focus():
        live.song.create_scene(-1)
        last = len(live.song.scenes) - 1
        try:
            yield track.clip_slots[last]
        finally:
            live.song.delete_scene(last)
