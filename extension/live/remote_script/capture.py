"""Capture MIDI, and all that it may change."""

from __future__ import annotations

from typing import TYPE_CHECKING

import Live

from . import clips, notes
from .kernel import HostError, Json
from .live_set import LiveSet, reads, writes
from .routing import MONITORING

if TYPE_CHECKING:
    from Live.Track import Track

_MOST_TRACKS = 256
_MOST_SLOTS = 16_384


@reads("midi_capture")
def read_midi_capture(live: LiveSet, query: Json) -> Json:
    song, tracks = live.song, live.clip_tracks()
    _check(len(live.all_tracks()), _MOST_TRACKS, "tracks")
    _check(len(song.tracks) * len(song.scenes), _MOST_SLOTS, "Session slots")
    scene_ids = [live.ids.of(scene) for scene in song.scenes]
    slots, note_count = [], 0
    for track in tracks:
        for scene_index, clip in live.session_clips(track):
            described = clips.describe(live, clip, scene_index)
            note_count += described.get("note_count", 0)
            _check(note_count, notes.MAX_NOTES, "notes in its Session clips")
            slots.append(
                {
                    "track_id": live.ids.of(track),
                    "scene_id": scene_ids[scene_index],
                    "clip": described,
                    "notes_digest": live.notes_of(clip).content_digest
                    if clip.is_midi_clip
                    else None,
                }
            )
    return {
        "available": bool(song.can_capture_midi),
        "inputs": [_input(live, track) for track in tracks if track.has_midi_input],
        "scene_ids": scene_ids,
        "slots": slots,
        "settings": {
            "root_pitch_class": song.root_note,
            "scale_name": song.scale_name,
            "swing": song.swing_amount,
            "groove": song.groove_amount,
            "record_quantization": int(song.midi_recording_quantization),
            "launch_quantization": int(song.clip_trigger_quantization),
            "metronome": bool(song.metronome),
        },
    }


@writes("capture_midi")
def capture_midi(live: LiveSet, write: Json) -> None:
    if not live.song.can_capture_midi:
        raise HostError("conflict", "Live has nothing to capture.")
    # Left to choose, Live would follow the view, and could write over the Arrangement.
    live.song.capture_midi(Live.Song.CaptureDestination.session)
    live.is_starting = True


def _input(live: LiveSet, track: Track) -> Json:
    return {
        "track_id": live.ids.of(track),
        "armed": bool(track.can_be_armed and track.arm),
        "implicitly_armed": bool(track.can_be_armed and track.implicit_arm),
        "monitoring": MONITORING[track.current_monitoring_state],
        "input_type": track.input_routing_type.display_name,
        "input_channel": track.input_routing_channel.display_name,
        "frozen": bool(track.is_frozen),
    }


def _check(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise HostError(
            "limit_exceeded",
            f"The Set has more than {limit:,} {what}, too many to check a capture against.",
            "Press Capture in Live itself.",
        )
