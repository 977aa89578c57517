"""A role's notes as clips, and a revision of them laid over what the user has done."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tonewire.formats.dawproject.clips import track_clips
from tonewire.operations.delivery.ledger import Version
from tonewire.operations.project.clip_notes import NoteEdits
from tonewire.operations.songs.note_diff import (
    Note,
    as_host_note,
    as_note,
    as_update,
    first_overlap,
    has_expression,
    pair,
    place,
    score_notes,
)
from tonewire_protocol.models.host_clips import HostNote


@dataclass(frozen=True)
class SongClip:
    name: str
    start_beats: float
    length_beats: float
    notes: list[Note]
    """In the clip's own time."""

    def host_notes(self) -> list[HostNote]:
        return [as_host_note(note) for note in self.notes]


def song_clips(version: Version, role_id: str) -> dict[str, SongClip]:
    """A role's clips in order, by the id of the section in which each starts."""
    track, ppq = version.track(role_id), version.plan.ppq
    section_ids = {section.start_tick: section.id for section in version.plan.sections}
    return {
        section_ids[clip.span.start_tick]: SongClip(
            clip.span.name,
            clip.span.start_tick / ppq,
            (clip.span.end_tick - clip.span.start_tick) / ppq,
            score_notes(clip.notes, clip.span.start_tick),
        )
        for clip in (track_clips(version.score, track) if track else ())
    }


def holds_exactly(present: Sequence[HostNote], notes: Sequence[Note]) -> bool:
    return (
        len(present) == len(notes)
        and set(map(as_note, present)) == set(notes)
        and not any(map(_is_personal, present))
    )


def merged_edits(
    present: Sequence[HostNote], earlier: Sequence[Note], wanted: Sequence[Note]
) -> NoteEdits | None:
    """The song's changes as edits of the present notes; None if the user changed the same ones."""
    changes = pair(earlier, wanted)
    untouched = {note.note_id: as_note(note) for note in present}
    held = {place(untouched[note.note_id]): note for note in present}
    edits, written = NoteEdits([], [], []), []
    for old in changes.removed:
        if found := held.get(place(old)):
            if untouched.pop(found.note_id) != old or _is_personal(found):
                return None
            edits.remove.append(str(found.note_id))
    missing = []
    for old, new in changes.changed:
        if (found := held.get(place(old))) is None:
            missing.append(new)
        elif (result := _merged(old, new, untouched.pop(found.note_id))) is None:
            return None
        else:
            written.append(result)
            if result != as_note(found):
                edits.update.append(as_update(found, result))
    staying = set(untouched.values())
    if not staying.issuperset(missing):
        return None
    added = [note for note in changes.added if note not in staying]
    edits.insert.extend(map(as_host_note, added))
    pitches = {note[2] for note in (*written, *added)}
    neighbours = (note for note in untouched.values() if note[2] in pitches)
    return None if first_overlap([*written, *added, *neighbours]) else edits


def _merged(earlier: Note, wanted: Note, present: Note) -> Note | None:
    fields = list(zip(earlier, wanted, present, strict=True))
    if any(was != new and now not in (was, new) for was, new, now in fields):
        return None
    start, duration, pitch, velocity = (now if was == new else new for was, new, now in fields)
    return start, duration, int(pitch), int(velocity)


def _is_personal(note: HostNote) -> bool:
    return bool(note.channel) or has_expression(note)
