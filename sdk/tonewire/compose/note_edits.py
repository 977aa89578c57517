"""Changes to some of a cell's notes, kept so that they can be made again."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tonewire.compose.articulation import regated
from tonewire.compose.sketch import Passage, Sketch
from tonewire.music.chosen import EARLY_TICKS, Stretch
from tonewire.music.notes import Note, from_rows, place
from tonewire.music.transforms import transform_notes
from tonewire_protocol.models.song_plan import SongNoteEdit

_ANY_LENGTH_TICKS = 2**31


class Edited(NamedTuple):
    notes: tuple[Note, ...]
    counts: Mapping[str, int] = {}
    """As a transform gives them."""


def reaches(edit: SongNoteEdit, note: Note) -> bool:
    """Like a transform, it counts a note that is played just before a bar as that bar's."""
    return (edit.pitches is None or note.pitch in edit.pitches) and (
        edit.start_tick is None
        or edit.end_tick is None
        or edit.start_tick <= note.start_tick + EARLY_TICKS < edit.end_tick
    )


def spliced(old: Iterable[Note], new: Iterable[Note], edit: SongNoteEdit) -> tuple[Note, ...]:
    """The new notes where the edit reaches, and the old ones elsewhere."""
    kept = (note for note in old if not reaches(edit, note))
    return tidied((*kept, *(note for note in new if reaches(edit, note))))


def edited(
    sketch: Sketch, passage: Passage, role_id: str, notes: Sequence[Note], edit: SongNoteEdit
) -> Edited:
    role, length_ticks = sketch.roles[role_id], passage.length_ticks
    if edit.notes is not None:
        kept = (note for note in notes if not reaches(edit, note))
        given = (note for note in from_rows(edit.notes) if note.start_tick < length_ticks)
        return Edited(tidied((*kept, *given)))
    if edit.gate_ratio:
        chosen = [note for note in notes if reaches(edit, note)]
        gated = regated(
            chosen, role.gate_ratio, edit.gate_ratio, length_ticks, on_grid=not role.loop
        )
        return Edited(spliced(notes, gated, edit))
    assert edit.transform, "an edit does one thing, and takes are the writer's"
    stretch = Stretch(
        0,
        length_ticks,
        sketch.meter,
        sketch.key_in(passage),
        "wrap",
        not sketch.has_pitches(role_id),
    )
    result = transform_notes(
        notes,
        edit.transform,
        stretch,
        pitches=edit.pitches,
        window=(edit.start_tick or 0, edit.end_tick) if edit.end_tick else None,
        seed=edit.seed or 0,
    )
    return Edited(tuple(result.notes), result.counts)


def tidied(notes: Iterable[Note], length_ticks: int = _ANY_LENGTH_TICKS) -> tuple[Note, ...]:
    """In order of start and pitch, each ending before its key is struck again or time runs out."""
    free_until = [length_ticks] * 128
    kept = []
    for note in sorted(notes, key=place, reverse=True):
        start, length, pitch, velocity = note
        room = free_until[pitch] - start
        if room > 0:
            kept.append(note if length <= room else Note(start, room, pitch, velocity))
            free_until[pitch] = start
    return tuple(reversed(kept))
