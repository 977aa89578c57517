"""The effects of writes to clips, notes and automation."""

from __future__ import annotations

import math
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from tonewire.guard.effects.effect import (
    DEFAULT_TOLERANCE,
    WriteEffect,
    difference_in,
    near,
    seen_in,
    shows,
)
from tonewire.guard.view import Address, query
from tonewire_protocol.models import host_clips as clips
from tonewire_protocol.models.host import HostWrite


def clip_effect(write: HostWrite, created_id: str | None) -> WriteEffect | None:
    match write:
        case clips.CreateLauncherClip(notes=notes, length_beats=length):
            return seen_in(
                clips.NotesFacet,
                lambda now: (
                    shows(now.clip, length_beats=length)
                    and _same_notes(now, notes)
                    and now.clip.clip_id
                ),
                track_id=write.track_id,
                scene_index=write.scene_index,
            )
        case clips.CreateArrangerClip(notes=notes) if created_id:
            place = {"start_beats": write.start_beats, "length_beats": write.length_beats}
            return seen_in(
                clips.NotesFacet,
                lambda now: shows(now.clip, **place) and _same_notes(now, notes),
                track_id=write.track_id,
                clip_id=created_id,
            )
        case clips.UpdateClip() | clips.PlaceClip():
            wanted = write.model_dump(exclude={"kind", "track_id", "colour"})
            return seen_in(
                clips.NotesFacet,
                lambda now: shows(now.clip, **wanted),
                track_id=write.track_id,
                clip_id=write.clip_id,
            )
        case clips.DeleteClip(track_id=track_id, clip_id=clip_id):
            gone = Address(track_id=track_id, clip_id=clip_id)
            return WriteEffect(
                query(clips.NotesFacet, **gone),
                lambda look: look.after.find(clips.NotesFacet, **gone) is None,
            )
        case clips.EditNotes():
            edits = write
            return difference_in(
                clips.NotesFacet,
                lambda before, now, _: (
                    before is not None and _same_notes(now, _edited(before.notes, edits))
                ),
                track_id=write.track_id,
                clip_id=write.clip_id,
            )
        case clips.LaunchClip(scene_index=index):
            return seen_in(
                clips.LauncherPlaybackProbe,
                lambda now: index in (now.playing_scene_index, now.queued_scene_index),
                track_id=write.track_id,
            )
        case clips.StopClips():
            return seen_in(
                clips.LauncherPlaybackProbe,
                lambda now: now.playing_scene_index is None,
                track_id=write.track_id,
            )
        case clips.SetAutomation():
            curve = write
            return seen_in(
                clips.AutomationFacet,
                lambda now: _has_curve(now, curve),
                track_id=write.track_id,
                instance_id=write.instance_id,
                module_id=write.module_id,
                parameter_id=write.parameter_id,
            )
    return None


def _edited(notes: Sequence[clips.HostNote], write: clips.EditNotes) -> list[clips.HostNote]:
    removed: set[str | None] = set(write.remove)
    updates: dict[str | None, dict[str, Any]] = {
        each.note_id: each.model_dump() for each in write.update
    }
    kept = [
        note.model_copy(update=updates[note.note_id]) if note.note_id in updates else note
        for note in notes
        if note.note_id not in removed
    ]
    return [*kept, *write.insert]


def as_read(notes: Sequence[clips.HostNote], grid_beats: float | None) -> Sequence[clips.HostNote]:
    """Notes as a host would show them that rounds their starts down to a grid."""
    if not grid_beats:
        return notes
    steps = (math.floor(note.start_beats / grid_beats + DEFAULT_TOLERANCE) for note in notes)
    return [
        note.model_copy(update={"start_beats": step / round(1 / grid_beats)})
        for note, step in zip(notes, steps, strict=True)
    ]


def _same_notes(now: clips.NotesFacet, written: Sequence[clips.HostNote]) -> bool:
    """By content, since a DAW may renumber notes."""
    seen, wanted = now.notes, as_read(written, now.grid_beats)
    order = attrgetter("channel", "pitch", "start_beats")
    values = attrgetter(
        "channel", "pitch", "start_beats", "duration_beats", "velocity", "attributes", "expressions"
    )
    pairs = zip(sorted(seen, key=order), sorted(wanted, key=order), strict=False)
    return len(seen) == len(wanted) and all(
        values(note) == values(other)
        or _is_alike(note.model_dump(), other.model_dump(exclude={"note_id"}))
        for note, other in pairs
    )


def _is_alike(seen: Any, wanted: Any, field: str = "") -> bool:
    """Whether `seen` has all that `wanted` has, within the tolerances."""
    if isinstance(wanted, dict):
        return isinstance(seen, dict) and all(
            _is_alike(seen.get(key), value, key) for key, value in wanted.items()
        )
    if isinstance(wanted, list):
        return all(any(_is_alike(item, each) for item in seen or ()) for each in wanted)
    return near(seen, wanted, field) or (seen is None and wanted is False)


def _has_curve(now: clips.AutomationFacet, write: clips.SetAutomation) -> bool:
    within = [
        each for each in now.points if write.start_beats <= each.time_beats <= write.end_beats
    ]
    values = attrgetter("time_beats", "normalized", "interpolation")
    return len(within) == len(write.points) and all(
        values(point) == values(wanted) or all(map(near, values(point), values(wanted)))
        for point, wanted in zip(within, write.points, strict=True)
    )
