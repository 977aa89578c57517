"""A MIDI clip's notes. Call nothing here with an audio clip, which has crashed some builds."""

from __future__ import annotations

import hashlib
import json
import struct
from collections.abc import Iterable, Iterator
from itertools import islice, starmap
from operator import add, attrgetter, itemgetter
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import Live

from .jobs import Work, at_once
from .kernel import HostError, Json

if TYPE_CHECKING:
    from Live.Clip import Clip, MidiNoteSpecification, MidiNoteVector

Item = TypeVar("Item")

MAX_NOTES = 16_384
NOTES_PER_TICK = 2400
_BATCH = 256
_PLAIN = (False, 64.0, 0.0, 1.0)
_ATTRIBUTES = ("muted", "release_velocity", "velocity_spread", "chance")
_CONTENT = (
    "start_time",
    "pitch",
    "duration",
    "velocity",
    "mute",
    "release_velocity",
    "velocity_deviation",
    "probability",
)
_ROW = (*_CONTENT, "note_id")
_LAYOUT = struct.Struct(f"{len(_ROW)}d")
_without_id = itemgetter(slice(8 * len(_CONTENT)))


def count(clip: Clip) -> int:
    return len(clip.get_all_notes_extended())


class Snapshot:
    """Every note of a clip at one moment. It can be spelt out over later ticks, and stays whole."""

    def __init__(self, packed: bytes = b"", span: Json | None = None, content: int = 0) -> None:
        self.packed, self.count, self.span = packed, len(packed) // _LAYOUT.size, span or {}
        self.digest = _hash(packed)
        self.content_digest = _hash(str(content).encode())
        """Without ids or order: Live renumbers the notes of a clip that it overdubs."""

    def __iter__(self) -> Iterator[Json]:
        # Sorting positions makes no tuples, for which the collector would stop Live.
        numbers = memoryview(self.packed).cast("d")
        order = sorted(range(self.count), key=numbers[1 :: len(_ROW)].__getitem__)
        order.sort(key=numbers[:: len(_ROW)].__getitem__)
        for position in order:
            row = _LAYOUT.unpack_from(self.packed, position * _LAYOUT.size)
            note = {
                "note_id": str(int(row[8])),
                "start_beats": row[0],
                "duration_beats": row[2],
                "pitch": int(row[1]),
                "velocity": row[3],
            }
            if row[4:8] != _PLAIN:
                values = (bool(row[4]), row[5], row[6] / 127, row[7])
                note["attributes"] = {
                    name: value
                    for name, value, plain in zip(_ATTRIBUTES, values, _PLAIN, strict=True)
                    if value != plain
                }
            yield note


def digested(state: object) -> bytes:
    """The bytes behind a state's digest, for which a snapshot need not be spelt out."""
    return json.dumps(state, allow_nan=False, default=attrgetter("digest")).encode()


def reading(clip: Clip) -> Work[Snapshot]:
    """Live gives a copy of the notes, so however long this takes, it is of one moment."""
    found = clip.get_all_notes_extended()
    if len(found) > MAX_NOTES:
        raise HostError(
            "limit_exceeded", f"The clip has {len(found):,} notes; {MAX_NOTES:,} can be read."
        )
    pieces, firsts, lasts, content = [], [], [], 0
    # No note is kept, so the collector has nothing to do.
    for rows in _batches(starmap(_LAYOUT.pack, map(attrgetter(*_ROW), found))):
        pieces.append(b"".join(rows))
        numbers = memoryview(pieces[-1]).cast("d")
        starts, durations = (numbers[column :: len(_ROW)].tolist() for column in (0, 2))
        firsts.append(min(starts))
        lasts.append(max(map(add, starts, durations)))
        content += sum(map(hash, map(_without_id, rows)))
        yield
    span = {"notes_start_beats": min(firsts), "notes_end_beats": max(lasts)} if pieces else None
    return Snapshot(b"".join(pieces), span, content)


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    remaining = iter(items)
    return iter(lambda: list(islice(remaining, _BATCH)), [])


def _hash(packed: bytes) -> str:
    """Python's own is 64 bits of SipHash, keyed anew at each start as digests are.

    SHA-256 without OpenSSL would take a fifth of a tick for the longest clip.
    """
    return hashlib.sha256(str(hash(packed)).encode()).hexdigest()


def specifying(
    notes: list[Json] | tuple[MidiNoteSpecification, ...],
) -> Work[tuple[MidiNoteSpecification, ...]]:
    """What `add_new_notes` takes. It is reported to refuse a list."""
    if isinstance(notes, tuple):
        return notes
    made: list[MidiNoteSpecification] = []
    for batch in _batches(notes):
        made += map(_specification, batch)
        yield
    return tuple(made)


class Edit(NamedTuple):
    removed_ids: tuple[int, ...]
    changed: MidiNoteVector | None
    inserted: tuple[MidiNoteSpecification, ...]


def edit(clip: Clip, write: Json) -> None:
    """Changes notes in place, so that each keeps the expression that Live does not show."""
    planned = write.get("edit")
    planned = planned if isinstance(planned, Edit) else at_once(planning(clip, write))
    if planned.removed_ids:
        clip.remove_notes_by_id(planned.removed_ids)
    if planned.changed is not None:
        clip.apply_note_modifications(planned.changed)
    if planned.inserted:
        clip.add_new_notes(planned.inserted)


def planning(clip: Clip, write: Json) -> Work[Edit]:
    updates, removed = {}, {*write["remove"]}
    for batch in _batches(write["update"]):
        updates.update({update["note_id"]: update for update in batch})
        if any(update.get("channel") for update in batch):
            raise _lacks("MIDI channels")
        yield
    unknown = removed | updates.keys()
    for held in _batches(
        map(attrgetter("note_id"), clip.get_all_notes_extended() if unknown else ())
    ):
        unknown.difference_update(map(str, held))
        yield
    if unknown := unknown or (removed & updates.keys()):
        raise HostError("not_found", f"The clip has no note {min(unknown)!r}.")
    inserted = yield from specifying(write["insert"])
    updated_ids, removed_ids = tuple(map(int, updates)), tuple(map(int, removed))
    yield
    # Live takes back only the vector that it gave.
    vector = clip.get_notes_by_id(updated_ids) if updates else None
    for notes in _batches(() if vector is None else vector):
        yield
        for note in notes:
            update = updates[str(note.note_id)]
            note.start_time = float(update.get("start_beats", note.start_time))
            note.duration = float(update.get("duration_beats", note.duration))
            note.pitch = update.get("pitch", note.pitch)
            note.velocity = float(update.get("velocity", note.velocity))
    return Edit(removed_ids, vector, inserted)


def _specification(note: Json) -> MidiNoteSpecification:
    attributes = note.get("attributes", {})
    if note.get("channel") or note.get("expressions"):
        raise _lacks("MIDI channels" if note.get("channel") else "expressions")
    if attributes and (foreign := attributes.keys() - _ATTRIBUTES):
        raise _lacks(min(foreign))
    return Live.Clip.MidiNoteSpecification(
        pitch=note["pitch"],
        start_time=float(note["start_beats"]),
        duration=float(note["duration_beats"]),
        velocity=float(note["velocity"]),
        mute=attributes.get("muted", False),
        probability=float(attributes.get("chance", 1)),
        velocity_deviation=attributes.get("velocity_spread", 0) * 127.0,
        release_velocity=float(attributes.get("release_velocity", 64)),
    )


def _lacks(what: str) -> HostError:
    return HostError("unsupported", f"Notes in Live cannot be given {what}.", "Leave that out.")
