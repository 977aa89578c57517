"""A clip's notes as a caller gives them, and the fewest edits that get there."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from tonewire.guard import Edit
from tonewire.hosts.host import MAX_NOTES, TIME_QUANTUM_BEATS
from tonewire.music import PPQ
from tonewire.music.drums import drum_at, drums_named
from tonewire.music.meter import Meter
from tonewire.music.note_diff import as_host_note, as_note, first_overlap, pair
from tonewire.music.notes import NOTE, listed
from tonewire.project.arguments import one_of
from tonewire_protocol.errors import ConflictError, LimitExceededError, OutOfRangeError
from tonewire_protocol.models.clips import NoteInput
from tonewire_protocol.models.host_clips import HostNote, NotesFacet, NoteUpdate
from tonewire_protocol.models.host_project import TrackFacet

EXACT_DIGITS = 6
"""Of a tick: finer than any host keeps time."""
_QUANTUM_TICKS = TIME_QUANTUM_BEATS * PPQ
_MAX_NOTES_AS_TEXT = 256
_MAX_HITS_AS_TEXT = 4096
_MAX_TEXT_LENGTH = 8000
_DRUM_WORDS = re.compile(r"drum|perc|\b(?:kits?|beats?|tops|breakbeats?|[679]0[679])\b")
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

        phrase = parse_notes(str(request.notation), meter=meter)
        check_count(len(phrase.notes))
        end_beats = phrase.length_ticks / PPQ
        notes = [*map(as_host_note, listed(phrase.notes))]
    if any(note.velocity < 1 for note in notes):
        raise OutOfRangeError("Velocity runs from 1 to 127, not from 0 to 1", fields=["notes"])
    check_no_overlap(notes)
    end_beats = max([end_beats, *(note.start_beats + note.duration_beats for note in notes)])
    bars = max(1, math.ceil((end_beats - _SLACK_BEATS) / meter.bar_beats))
    return GivenNotes(notes, float(bars * meter.bar_beats))


def check_no_overlap(notes: Sequence[HostNote]) -> None:
    """A DAW would shorten the earlier note without a word."""
    check_count(len(notes))
    for channel in {note.channel for note in notes}:
        played = (as_note(note, EXACT_DIGITS) for note in notes if note.channel == channel)
        if later := first_overlap(played, _QUANTUM_TICKS):
            raise ConflictError(
                f"Two notes of pitch {later.pitch} overlap at beat {later.start_tick / PPQ:g}",
                fields=["notes"],
                next_step="Shorten the earlier note, or put one on another channel.",
            )


def edits_between(present: Sequence[HostNote], wanted: Sequence[HostNote]) -> NoteEdits:
    """A note is kept if a wanted one has its id, or else its place."""
    changes = pair(present, wanted, [attrgetter("note_id"), _place])
    edits = NoteEdits([str(note.note_id) for note in changes.removed], [], changes.added)
    for old, note in changes.changed:
        was, now = vars(old), vars(note)
        is_styled = note.attributes is not None or note.expressions is not None
        if is_styled and any(now[field] not in (None, was[field]) for field in _STYLE):
            # No host edits these in place. What the caller did not give stays as it is.
            kept = {field: was[field] for field in _STYLE if now[field] is None}
            edits.insert.append(note.model_copy(update=kept))
            edits.remove.append(str(old.note_id))
        elif changed := {field: now[field] for field in _EDITABLE if now[field] != was[field]}:
            edits.update.append(NoteUpdate(note_id=str(old.note_id), **changed))
    return edits


def as_notation(notes: Sequence[HostNote], meter: Meter, *, drums: bool) -> str | None:
    """The notes as text, if text can say all that there is to say about them."""
    if not 0 < len(notes) <= (_MAX_HITS_AS_TEXT if drums else _MAX_NOTES_AS_TEXT):
        return None
    exact = [as_note(note, 3) for note in notes]
    if any(
        note.channel or note.attributes or note.expressions or abs(note.velocity - velocity) > 1e-3
        for note, (_, _, _, velocity) in zip(notes, exact, strict=True)
    ) or any(start < 0 or start % 1 or duration % 1 for start, duration, _, _ in exact):
        return None
    import numpy as np

    from tonewire.music.notation import format_notes

    text = format_notes(np.array(exact, NOTE), meter=meter, drums=drums)
    return text if len(text) <= _MAX_TEXT_LENGTH else None


def as_rows(notes: Sequence[HostNote]) -> list[tuple[float, float, int, int]] | None:
    return [
        (
            round(note.start_beats, 3),
            round(note.duration_beats, 3),
            note.pitch,
            round(note.velocity),
        )
        for note in notes
    ] or None


def plays_drums(edit: Edit, content: NotesFacet) -> bool:
    """A bass line lies on the same keys as a kit, so a name must say so too."""
    track = edit.read(TrackFacet).track
    names = f"{track.name} {content.clip.name}".casefold()
    is_named = _DRUM_WORDS.search(names) or any(map(drums_named, re.findall("[a-z]{3,}", names)))
    return bool(is_named) and 2 * sum(not drum_at(note.pitch) for note in content.notes) < len(
        content.notes
    )


def _place(note: HostNote) -> tuple[int, int, float]:
    return note.channel, note.pitch, round(note.start_beats, 5)


def check_count(count: int) -> None:
    if count > MAX_NOTES:
        raise LimitExceededError(f"A clip holds {MAX_NOTES:,} notes, not {count:,}")
