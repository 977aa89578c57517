"""Copying tracks, scenes and clips; and moving, trimming and splitting, which Live lacks.

A clip that is put in the Arrangement cuts away what lies under it. So a piece of a clip is made
past the end of its track, by covering the rest of a copy. It keeps its envelopes and expression.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clips import check_room, counts_beats, empty_slot
from .kernel import HostError, Json
from .live_set import NEAR_BEATS, LiveSet, writes

if TYPE_CHECKING:
    from Live.Clip import Clip
    from Live.Track import Track

_GAP_BEATS = 16.0


@writes("duplicate_track")
def duplicate_track(live: LiveSet, write: Json) -> str:
    track = live.track(write)
    if not live.holds_clips(track):
        raise HostError("invalid", f"{track.name!r} cannot be copied.")
    index = list(live.song.tracks).index(track)
    with live.keeping_focus():
        live.song.duplicate_track(index)
    return live.ids.of(live.song.tracks[index + 1])


@writes("duplicate_scene")
def duplicate_scene(live: LiveSet, write: Json) -> None:
    live.scene(write["scene_index"])
    with live.keeping_focus():
        live.song.duplicate_scene(write["scene_index"])


@writes("copy_clip")
def copy_clip(live: LiveSet, write: Json) -> str:
    source, track = live.track({"track_id": write["source_track_id"]}), live.editable_track(write)
    scene_index, clip = live.clip(source, write)
    if not live.holds_clips(track) or track.has_midi_input != clip.is_midi_clip:
        raise HostError("invalid", "A clip can only be copied to a track of its own type.")
    if "scene_index" not in write:
        start = float(write["start_beats"])
        check_room(live, track, start, start + _span(live, clip, scene_index))
        return live.ids.of(track.duplicate_clip_to_arrangement(clip, start))
    if scene_index is None:
        raise HostError(
            "unsupported", "Live cannot be told to copy from the Arrangement to a slot."
        )
    slot = empty_slot(live, track, write["scene_index"])
    source.clip_slots[scene_index].duplicate_clip_to(slot)
    return live.ids.of(slot.clip)


@writes("place_clip")
def place_clip(live: LiveSet, write: Json) -> None:
    track, clip = _arranged(live, write)
    start, length = float(write["start_beats"]), float(write["length_beats"])
    growth = length - _span(live, clip, None)
    check_room(live, track, start, start + length, clip)
    if growth > NEAR_BEATS and (clip.looping or not clip.is_midi_clip):
        raise HostError(
            "unsupported",
            "Live cannot be told to lengthen a looping clip or an audio clip in the Arrangement.",
            "Put a copy after it with grid_copy_clip.",
        )
    if growth < -NEAR_BEATS or abs(start - clip.start_time) > NEAR_BEATS:
        piece = _piece(live, track, clip, 0.0, length, start + length)
        track.delete_clip(clip)
        clip = _move(track, piece, start)
        live.ids.assign(clip, write["clip_id"])
    if growth > NEAR_BEATS:
        clip.loop_end += growth


@writes("split_clip")
def split_clip(live: LiveSet, write: Json) -> str:
    track, clip = _arranged(live, write)
    start, length, at = clip.start_time, _span(live, clip, None), float(write["at_beats"])
    if not start + NEAR_BEATS < at < start + length - NEAR_BEATS:
        raise HostError("out_of_range", f"The clip lies from beat {start:g} to {start + length:g}.")
    earlier = _piece(live, track, clip, 0.0, at - start, 0.0)
    later = _piece(live, track, clip, at - start, length, 0.0)
    track.delete_clip(clip)
    live.ids.assign(_move(track, earlier, start), write["clip_id"])
    return live.ids.of(_move(track, later, at))


def _arranged(live: LiveSet, write: Json) -> tuple[Track, Clip]:
    track = live.editable_track(write)
    scene_index, clip = live.clip(track, write)
    if scene_index is not None:
        raise HostError("invalid", f"{clip.name!r} is not in the Arrangement.")
    return track, clip


def _span(live: LiveSet, clip: Clip, scene_index: int | None) -> float:
    """The beats that a copy takes in the Arrangement."""
    if scene_index is None:
        return clip.end_time - clip.start_time
    length = clip.loop_end - min(clip.loop_start, clip.start_marker)
    if counts_beats(clip):
        return length
    return float(length * live.song.tempo / 60 * 2 ** (max(-clip.pitch_coarse, 0) / 12))


def _piece(live: LiveSet, track: Track, clip: Clip, start: float, end: float, past: float) -> Clip:
    """A copy of a clip from `start` to `end`, beyond all other clips and beyond `past`."""
    length = _span(live, clip, None)
    others = live.arrangement_clips(track)
    place = max(past, *(each.end_time for each in others)) + length + _GAP_BEATS
    track.duplicate_clip_to_arrangement(clip, place)
    if end < length - NEAR_BEATS:
        track.delete_clip(track.duplicate_clip_to_arrangement(clip, place + end))
    if start > NEAR_BEATS:
        track.delete_clip(track.duplicate_clip_to_arrangement(clip, place + start - length))
    made = [each for each in live.arrangement_clips(track) if each not in others]
    if [round(_span(live, each, None) - min(end, length) + start, 3) for each in made] != [0]:
        for each in made:
            track.delete_clip(each)
        raise RuntimeError("Live did not trim a copy of the clip, so the clip is as it was")
    return made[0]


def _move(track: Track, clip: Clip, start: float) -> Clip:
    moved = track.duplicate_clip_to_arrangement(clip, start)
    track.delete_clip(clip)
    return moved
