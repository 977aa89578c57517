"""A MIDI clip's notes. Call nothing here with an audio clip, which has crashed some builds."""

from __future__ import annotations

import gc
import hashlib
import json
import marshal
from collections.abc import Iterator
from operator import add, attrgetter, itemgetter
from typing import TYPE_CHECKING, Any

import Live

from .kernel import HostError, Json

if TYPE_CHECKING:
    from Live.Clip import Clip, MidiNoteSpecification, MidiNoteVector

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
_PLAIN_VALUES = 2
"""The version of `marshal` whose bytes do not depend on which objects are shared."""


def count(clip: Clip) -> int:
    return len(clip.get_all_notes_extended())


class Snapshot:
    """Every note of a clip at one moment. It can be spelt out over later ticks, and stays whole."""

    def __init__(self, clip: Clip) -> None:
        self.rows: list[tuple[Any, ...]] = []
        if clip.is_midi_clip:
            vector = clip.get_all_notes_extended()
            if len(vector) > MAX_NOTES:
                raise HostError(
                    "limit_exceeded", f"The clip has {len(vector):,} notes; 16,384 can be read."
                )
            self.rows = _rows(vector, *_CONTENT, "note_id")

    def span(self) -> Json:
        if not self.rows:
            return {}
        starts = list(map(itemgetter(0), self.rows))
        ends = map(add, starts, map(itemgetter(2), self.rows))
        return {"notes_start_beats": min(starts), "notes_end_beats": max(ends)}

    def __iter__(self) -> Iterator[Json]:
        for row in sorted(self.rows):
            note = {
                "note_id": str(row[8]),
                "start_beats": row[0],
                "duration_beats": row[2],
                "pitch": row[1],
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
    return json.dumps(state, allow_nan=False, default=lambda notes: _hash(notes.rows)).encode()


def digest(clip: Clip) -> str:
    """By content alone: Live renumbers the notes of a clip that it overdubs."""
    return _hash(sorted(_rows(clip.get_all_notes_extended(), *_CONTENT)))


def _rows(vector: MidiNoteVector, *fields: str) -> list[tuple[Any, ...]]:
    """So many new objects would have the collector go through all of Live's scripts."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return list(map(attrgetter(*fields), vector))
    finally:
        if was_collecting:
            gc.enable()


def _hash(rows: list[tuple[Any, ...]]) -> str:
    return hashlib.blake2b(marshal.dumps(rows, _PLAIN_VALUES), digest_size=32).hexdigest()


def specified(notes: list[Json]) -> tuple[MidiNoteSpecification, ...]:
    """What `add_new_notes` takes. It is reported to refuse a list."""
    return tuple(map(_specification, notes))


def edit(clip: Clip, write: Json) -> None:
    """Changes notes in place, so that each keeps the expression that Live does not show."""
    present = {str(note.note_id) for note in clip.get_all_notes_extended()}
    updates = {update["note_id"]: update for update in write["update"]}
    removed = set(write["remove"])
    if unknown := (removed - present) or (updates.keys() - (present - removed)):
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
