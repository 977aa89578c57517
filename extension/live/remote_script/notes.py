"""A MIDI clip's notes. Call nothing here with an audio clip, which has crashed some builds."""

from __future__ import annotations

import hashlib
import io
import json
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap
from operator import add, attrgetter
from typing import TYPE_CHECKING

import Live

from .kernel import HostError, Json

if TYPE_CHECKING:
    from Live.Clip import Clip, MidiNoteSpecification

MAX_NOTES = 16_384
NOTES_PER_TICK = 1100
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


def count(clip: Clip) -> int:
    return len(clip.get_all_notes_extended())


class Snapshot:
    """Every note of a clip at one moment. It can be spelt out over later ticks, and stays whole."""

    def __init__(self, clip: Clip) -> None:
        self.count = count(clip) if clip.is_midi_clip else 0
        if self.count > MAX_NOTES:
            raise HostError(
                "limit_exceeded", f"The clip has {self.count:,} notes; 16,384 can be read."
            )
        packed = io.BytesIO()
        packed.writelines(_rows(clip, _ROW) if self.count else ())
        self.packed = packed.getvalue()

    def span(self) -> Json:
        if not self.count:
            return {}
        start, end = _bounds(self.packed)
        return {"notes_start_beats": start, "notes_end_beats": end}

    def __iter__(self) -> Iterator[Json]:
        # Sorting positions makes no tuples, for which the collector would stop Live.
        numbers, layout = memoryview(self.packed).cast("d"), struct.Struct(f"{len(_ROW)}d")
        order = sorted(range(self.count), key=numbers[1 :: len(_ROW)].__getitem__)
        order.sort(key=numbers[:: len(_ROW)].__getitem__)
        for position in order:
            row = layout.unpack_from(self.packed, position * layout.size)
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
    return json.dumps(state, allow_nan=False, default=lambda notes: _hash(notes.packed)).encode()


def digest(clip: Clip) -> str:
    """By content alone: Live renumbers the notes of a clip that it overdubs."""
    # A sum does not depend on the order that the notes come in.
    return _hash(str(sum(map(hash, _rows(clip, _CONTENT)))).encode())


def _rows(clip: Clip, fields: tuple[str, ...]) -> Iterator[bytes]:
    """Each note's fields as doubles. No note is kept, so the collector has nothing to do."""
    pack = struct.Struct(f"{len(fields)}d").pack
    return starmap(pack, map(attrgetter(*fields), clip.get_all_notes_extended()))


# A write's guard finds the notes that were read just before, and its tick has no time to spare.
@lru_cache(maxsize=1)
def _bounds(packed: bytes) -> tuple[float, float]:
    values = memoryview(packed).cast("d")
    starts, durations = (values[column :: len(_ROW)].tolist() for column in (0, 2))
    return min(starts), max(map(add, starts, durations))


def _hash(packed: bytes) -> str:
    """Python's own is 64 bits of SipHash, keyed anew at each start as digests are.

    SHA-256 without OpenSSL would take a fifth of a tick for the longest clip.
    """
    return hashlib.sha256(str(hash(packed)).encode()).hexdigest()


def specified(notes: list[Json]) -> tuple[MidiNoteSpecification, ...]:
    """What `add_new_notes` takes. It is reported to refuse a list."""
    return tuple(map(_specification, notes))


def edit(clip: Clip, write: Json) -> None:
    """Changes notes in place, so that each keeps the expression that Live does not show."""
    updates = {update["note_id"]: update for update in write["update"]}
    removed = set(write["remove"])
    if unknown := _missing(clip, removed | updates.keys()) or (removed & updates.keys()):
        raise HostError("not_found", f"The clip has no note {min(unknown)!r}.")
    if any(update.get("channel") for update in updates.values()):
        raise _lacks("MIDI channels")
    inserted = specified(write["insert"])

    if removed:
        clip.remove_notes_by_id(tuple(map(int, removed)))
    if updates:
        # Live takes back only the vector that it gave.
        vector = clip.get_notes_by_id(tuple(map(int, updates)))
        for note in vector:
            update = updates[str(note.note_id)]
            note.start_time = float(update.get("start_beats", note.start_time))
            note.duration = float(update.get("duration_beats", note.duration))
            note.pitch = update.get("pitch", note.pitch)
            note.velocity = float(update.get("velocity", note.velocity))
        clip.apply_note_modifications(vector)
    if inserted:
        clip.add_new_notes(inserted)


def _missing(clip: Clip, note_ids: set[str]) -> set[str]:
    """Asking for just these spares a pass over a long clip, unless Live refuses one of them."""
    try:
        found = clip.get_notes_by_id(tuple(map(int, note_ids))) if note_ids else ()
    except Exception:  # What Live throws for an id that it lacks is not documented.
        found = clip.get_all_notes_extended()
    return note_ids - {str(note.note_id) for note in found}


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
