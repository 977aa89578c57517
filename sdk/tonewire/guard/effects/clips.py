"""The effects of writes to clips, notes and automation."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from operator import attrgetter, itemgetter
from typing import Any, TypeAlias

from tonewire.guard.effects.effect import (
    DEFAULT_TOLERANCE,
    WriteEffect,
    difference_in,
    near,
    seen_in,
    shows,
)
from tonewire.guard.view import Address, query
from tonewire_protocol.base import Model
from tonewire_protocol.models import host_clips as clips
from tonewire_protocol.models.host import HostWrite

_Fields: TypeAlias = dict[str, Any]
"""Of a note. Copying thousands of models would cost more than the edit."""
_COMPARED = (
    *("channel", "pitch", "start_beats", "duration_beats", "velocity"),
    *("attributes", "expressions"),
)


def clip_effect(write: HostWrite, created_id: str | None) -> WriteEffect | None:
    match write:
        case clips.CreateLauncherClip(notes=notes, length_beats=length):
            return seen_in(
                clips.NotesFacet,
                lambda now: (
                    shows(now.clip, length_beats=length)
                    and _same_notes(now, map(vars, notes))
                    and now.clip.clip_id
                ),
                track_id=write.track_id,
                scene_index=write.scene_index,
            )
        case clips.CreateArrangerClip(notes=notes) if created_id:
            place = {"start_beats": write.start_beats, "length_beats": write.length_beats}
            return seen_in(
                clips.NotesFacet,
                lambda now: shows(now.clip, **place) and _same_notes(now, map(vars, notes)),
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


def _edited(notes: Sequence[clips.HostNote], write: clips.EditNotes) -> list[_Fields]:
    removed: set[str | None] = set(write.remove)
    updates: dict[str | None, _Fields] = {e.note_id: e.model_dump() for e in write.update}
    kept = [vars(e) | updates.get(e.note_id, {}) for e in notes if e.note_id not in removed]
    return [*kept, *map(vars, write.insert)]


def as_read(notes: Sequence[clips.HostNote], grid_beats: float | None) -> Sequence[clips.HostNote]:
    """Notes as a host would show them that rounds their starts down to a grid."""
    if not grid_beats:
        return notes
    return [
        note.model_copy(update={"start_beats": _on_grid(note.start_beats, grid_beats)})
        for note in notes
    ]


def _on_grid(beats: float, grid_beats: float) -> float:
    return math.floor(beats / grid_beats + DEFAULT_TOLERANCE) / round(1 / grid_beats)


def _same_notes(now: clips.NotesFacet, written: Iterable[_Fields]) -> bool:
    """By content, since a DAW may renumber notes."""
    if grid_beats := now.grid_beats:
        written = (e | {"start_beats": _on_grid(e["start_beats"], grid_beats)} for e in written)
    seen, wanted = (
        sorted(map(itemgetter(*_COMPARED), notes), key=itemgetter(0, 1, 2))
        for notes in (map(vars, now.notes), written)
    )
    return len(seen) == len(wanted) and all(
        note == other or all(map(_is_alike, note, other, _COMPARED))
        for note, other in zip(seen, wanted, strict=True)
    )


def _is_alike(seen: Any, wanted: Any, field: str = "") -> bool:
    """Whether `seen` has all that `wanted` has, within the tolerances."""
    if isinstance(wanted, Model):
        return isinstance(seen, Model) and all(
            _is_alike(vars(seen)[name], value, name) for name, value in wanted
        )
    if isinstance(wanted, list):
        return all(any(_is_alike(item, each) for item in seen or ()) for each in wanted)
    return wanted is None or near(seen, wanted, field) or (seen is None and wanted is False)


def _has_curve(now: clips.AutomationFacet, write: clips.SetAutomation) -> bool:
    within = [
        each for each in now.points if write.start_beats <= each.time_beats <= write.end_beats
    ]
    values = attrgetter("time_beats", "normalized", "interpolation")
    return len(within) == len(write.points) and all(
        values(point) == values(wanted) or all(map(near, values(point), values(wanted)))
        for point, wanted in zip(within, write.points, strict=True)
    )
