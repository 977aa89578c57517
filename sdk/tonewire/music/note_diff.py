"""Which notes of one version of a part are which notes of another, and a host's note as ours."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from tonewire.music import PPQ, SIXTEENTH_TICKS
from tonewire.music.notes import Note, place
from tonewire_protocol.models.host_clips import HostNote, NoteUpdate

SLACK_TICKS = 0.11
"""A little more than the rounding in `as_note` can move a note's end."""
_FIELDS = ("start_beats", "duration_beats", "pitch", "velocity")

_N = TypeVar("_N", bound=Note[float] | HostNote)

# From the surest sign that two notes are the same one, to the least sure.
LIKENESSES: tuple[Callable[[Note[float]], Hashable], ...] = (
    tuple,
    place,
    lambda note: (note.start_tick // SIXTEENTH_TICKS, note.pitch),
    attrgetter("start_tick"),
    attrgetter("pitch"),
)


class Pairing(NamedTuple, Generic[_N]):
    changed: list[tuple[_N, _N]]
    removed: list[_N]
    added: list[_N]


def pair(
    before: Sequence[_N], after: Sequence[_N], likenesses: Iterable[Callable[[_N], Hashable]]
) -> Pairing[_N]:
    """Pair notes by each likeness in turn, where there is just one way to. None is like nothing."""
    removed: dict[int, _N] = dict(enumerate(before))
    added: dict[int, _N] = dict(enumerate(after))
    pairs: dict[int, int] = {}
    for likeness in likenesses:
        old, new = _unique(removed, likeness), _unique(added, likeness)
        for key in old.keys() & new.keys():
            pairs[old[key]] = new[key]
            del removed[old[key]], added[new[key]]
    paired = ((before[old], after[new]) for old, new in sorted(pairs.items()))
    return Pairing([(a, b) for a, b in paired if a != b], [*removed.values()], [*added.values()])


def _unique(notes: Mapping[int, _N], likeness: Callable[[_N], Hashable]) -> dict[Hashable, int]:
    indexes: dict[Hashable, int] = {}
    shared: set[Hashable] = {None}
    for index, note in notes.items():
        if indexes.setdefault(key := likeness(note), index) != index:
            shared.add(key)
    for key in shared:
        indexes.pop(key, None)
    return indexes


def ambiguous(changes: Pairing[Note[float]]) -> list[Note[float]]:
    """The removed notes that any of several added ones might be a new version of."""
    starts = {note.start_tick for note in changes.added}
    pitches = {note.pitch for note in changes.added}
    return [note for note in changes.removed if note.start_tick in starts or note.pitch in pitches]


def first_overlap(
    notes: Iterable[Note[float]], slack_ticks: float = SLACK_TICKS
) -> Note[float] | None:
    """A note that starts before the last of its pitch has ended. A DAW would trim that one."""
    for earlier, later in pairwise(sorted(notes, key=attrgetter("pitch", "start_tick"))):
        if earlier.pitch == later.pitch and (
            later.start_tick < earlier.end_tick - slack_ticks
            or later.start_tick == earlier.start_tick
        ):
            return later
    return None


def as_note(note: HostNote, digits: int = 1) -> Note[float]:
    """Its ticks are rounded to `digits`, so that a DAW's own precision is not seen as an edit."""
    return Note(
        round(note.start_beats * PPQ, digits),
        round(note.duration_beats * PPQ, digits),
        note.pitch,
        round(note.velocity),
    )


def as_host_note(note: Note[float], channel: int = 0) -> HostNote:
    return HostNote(
        start_beats=note.start_tick / PPQ,
        duration_beats=note.duration_ticks / PPQ,
        pitch=note.pitch,
        velocity=note.velocity,
        channel=channel,
    )


def as_update(held: HostNote, wanted: Note[float], was: Note[float] | None = None) -> NoteUpdate:
    """An update of just the fields that differ from `was`, which is `held` as we read it."""
    new = as_host_note(wanted)
    fields = zip(_FIELDS, was or as_note(held), wanted, strict=True)
    changed = {name: getattr(new, name) for name, was, now in fields if was != now}
    return NoteUpdate(note_id=str(held.note_id), **changed)


def has_expression(note: HostNote) -> bool:
    """Whether it holds anything that a score cannot say, and so could not bring back."""
    attributes = note.attributes
    return bool(
        note.expressions or (attributes and attributes.model_dump(exclude={"release_velocity"}))
    )
