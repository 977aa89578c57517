"""Which notes of one version of a part are which notes of another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from tonewire.music import PPQ
from tonewire.music.notes import Notes
from tonewire_protocol.models.host_clips import HostNote, NoteUpdate

Note: TypeAlias = tuple[float, float, int, int]
"""Start and length in ticks, pitch, and velocity."""

SLACK_TICKS = 0.11
"""A little more than the rounding in `as_note` can move a note's end."""
_SIXTEENTH_TICKS = PPQ // 4
_FIELDS = ("start_beats", "duration_beats", "pitch", "velocity")

place = itemgetter(0, 2)

# From the surest sign that two notes are the same one, to the least sure.
_LIKENESSES: tuple[Callable[[Note], Hashable], ...] = (
    place,
    lambda note: (note[0] // _SIXTEENTH_TICKS, note[2]),
    itemgetter(0),
    itemgetter(2),
)


class Pairing(NamedTuple):
    changed: list[tuple[Note, Note]]
    removed: list[Note]
    added: list[Note]

    def ambiguous(self) -> list[Note]:
        """The removed notes that any of several added ones might be a new version of."""
        starts, pitches = ({note[field] for note in self.added} for field in (0, 2))
        return [note for note in self.removed if note[0] in starts or note[2] in pitches]


def score_notes(notes: Notes, origin_tick: float = 0) -> list[Note]:
    return [(start - origin_tick, *rest) for start, *rest in notes.tolist()]


def as_note(note: HostNote) -> Note:
    """Rounded, so that a DAW's own precision does not count as an edit."""
    return (
        round(note.start_beats * PPQ, 1),
        round(note.duration_beats * PPQ, 1),
        note.pitch,
        round(note.velocity),
    )


def as_host_note(note: Note, channel: int = 0) -> HostNote:
    start, duration, pitch, velocity = note
    return HostNote(
        start_beats=start / PPQ,
        duration_beats=duration / PPQ,
        pitch=pitch,
        velocity=velocity,
        channel=channel,
    )


def as_update(held: HostNote, wanted: Note) -> NoteUpdate:
    """An update of just the fields that differ."""
    new = as_host_note(wanted)
    fields = zip(_FIELDS, as_note(held), wanted, strict=True)
    changed = {name: getattr(new, name) for name, was, now in fields if was != now}
    return NoteUpdate(note_id=str(held.note_id), **changed)


def has_expression(note: HostNote) -> bool:
    """Whether it holds anything that a score cannot say, and so could not bring back."""
    attributes = note.attributes
    return bool(
        note.expressions or (attributes and attributes.model_dump(exclude={"release_velocity"}))
    )


def pair(before: Sequence[Note], after: Sequence[Note]) -> Pairing:
    """Unchanged notes match first. The rest are paired only where there is just one way to."""
    common = set(before).intersection(after)
    removed = [note for note in before if note not in common]
    added = [note for note in after if note not in common]
    changed: list[tuple[Note, Note]] = []
    for likeness in _LIKENESSES:
        old, new = _unique(removed, likeness), _unique(added, likeness)
        pairs = {note: new[key] for key, note in old.items() if key in new}
        taken = set(pairs.values())
        changed += pairs.items()
        removed = [note for note in removed if note not in pairs]
        added = [note for note in added if note not in taken]
    return Pairing(sorted(changed), removed, added)


def first_overlap(notes: Iterable[Note]) -> Note | None:
    """A note that starts before the last of its pitch has ended. A DAW would trim that one."""
    for earlier, later in pairwise(sorted(notes, key=itemgetter(2, 0))):
        if earlier[2] == later[2] and later[0] < earlier[0] + earlier[1] - SLACK_TICKS:
            return later
    return None


def _unique(notes: Iterable[Note], likeness: Callable[[Note], Hashable]) -> dict[Hashable, Note]:
    groups: defaultdict[Hashable, list[Note]] = defaultdict(list)
    for note in notes:
        groups[likeness(note)].append(note)
    return {key: group[0] for key, group in groups.items() if len(group) == 1}
