"""A clip's notes as a caller gives them, and the fewest edits that get there."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from tonewire.hosts.host import MAX_NOTES, TIME_QUANTUM_BEATS
from tonewire.music import PPQ
from tonewire.music.meter import Meter
from tonewire.project.arguments import one_of
from tonewire_protocol.errors import ConflictError, LimitExceededError, OutOfRangeError
from tonewire_protocol.models.clips import NoteInput
from tonewire_protocol.models.host_clips import HostNote, NoteUpdate

_MAX_NOTES_AS_TEXT = 256
_SLACK_BEATS = 1e-5
_STYLE = ("attributes", "expressions")
_EDITABLE = ("start_beats", "duration_beats", "pitch", "velocity", "channel")


class GivenNotes(NamedTuple):
    notes: list[HostNote]
    length_beats: float
    """The whole bars that hold them."""


class NoteEdits(NamedTuple):
    remove: list[str]
    update: list[NoteUpdate]
    insert: list[HostNote]


def given_notes(request: NoteInput, meter: Meter) -> GivenNotes:
    notes, end_beats = request.notes or [], 0.0
    if one_of(request, "notes", "notation") == "notation":
        from tonewire.music.notation import parse_notes

        phrase = parse_notes(str(request.notation), meter=meter, ticks_per_quarter=PPQ)
        _check_count(len(phrase.notes))
        end_beats = phrase.length_ticks / PPQ
        notes = [
            HostNote(
                start_beats=start / PPQ,
                duration_beats=duration / PPQ,
                pitch=pitch,
                velocity=velocity,
            )
            for start, duration, pitch, velocity in phrase.notes.tolist()
        ]
    if any(note.velocity < 1 for note in notes):
        raise OutOfRangeError("Velocity runs from 1 to 127, not from 0 to 1", fields=["notes"])
    check_no_overlap(notes)
    end_beats = max([end_beats, *(note.start_beats + note.duration_beats for note in notes)])
    bars = max(1, math.ceil((end_beats - _SLACK_BEATS) / meter.bar_beats))
    return GivenNotes(notes, float(bars * meter.bar_beats))


def check_no_overlap(notes: Sequence[HostNote]) -> None:
    """A DAW would shorten the earlier note without a word."""
    _check_count(len(notes))
    for earlier, later in pairwise(
        sorted(notes, key=attrgetter("channel", "pitch", "start_beats"))
    ):
        is_same_lane = (earlier.channel, earlier.pitch) == (later.channel, later.pitch)
        overlap = earlier.start_beats + earlier.duration_beats - later.start_beats
        if is_same_lane and (
            overlap > TIME_QUANTUM_BEATS or earlier.start_beats == later.start_beats
        ):
            raise ConflictError(
                f"Two notes of pitch {later.pitch} overlap at beat {later.start_beats:g}",
                fields=["notes"],
                next_step="Shorten the earlier note, or put one on another channel.",
            )


def edits_between(present: Sequence[HostNote], wanted: Sequence[HostNote]) -> NoteEdits:
    """A note is kept if a wanted one has its id, or else its place."""
    unmatched = {note.note_id: note for note in present}
    pairs = [(unmatched.pop(note.note_id, None) if note.note_id else None, note) for note in wanted]
    by_place = {_place(note): note for note in unmatched.values()}
    edits = NoteEdits([], [], [])
    for known, note in pairs:
        old = known or by_place.pop(_place(note), None)
        if old:
            unmatched.pop(old.note_id, None)
        style = {field: getattr(note, field) for field in _STYLE}
        if old is None:
            edits.insert.append(note)
        elif any(value not in (None, getattr(old, field)) for field, value in style.items()):
            # No host edits these in place. What the caller did not give stays as it is.
            kept = {field: getattr(old, field) for field in _STYLE if style[field] is None}
            edits.insert.append(note.model_copy(update=kept))
            edits.remove.append(str(old.note_id))
        elif changed := {
            f: getattr(note, f) for f in _EDITABLE if getattr(note, f) != getattr(old, f)
        }:
            edits.update.append(NoteUpdate(note_id=str(old.note_id), **changed))
    edits.remove.extend(map(str, unmatched))
    return edits


def as_notation(notes: Sequence[HostNote], meter: Meter) -> str | None:
    """The notes as text, if text can say all that there is to say about them."""
    if not 0 < len(notes) <= _MAX_NOTES_AS_TEXT:
        return None
    exact = [
        (
            note.start_beats * PPQ,
            note.duration_beats * PPQ,
            note.pitch,
            note.velocity,
        )
        for note in notes
    ]
    if any(note.channel or note.attributes or note.expressions for note in notes) or any(
        value < 0 or abs(value - round(value)) > 1e-3 for row in exact for value in row
    ):
        return None
    import numpy as np

    from tonewire.music.notation import format_notes
    from tonewire.music.notes import NOTE

    rows = np.array([tuple(map(round, row)) for row in exact], dtype=NOTE)
    return format_notes(rows, meter=meter, ticks_per_quarter=PPQ)


def _place(note: HostNote) -> tuple[int, int, float]:
    return note.channel, note.pitch, round(note.start_beats, 5)


def _check_count(count: int) -> None:
    if count > MAX_NOTES:
        raise LimitExceededError(f"A clip holds {MAX_NOTES:,} notes, not {count:,}")
