"""A MIDI clip's notes. Call nothing here with an audio clip, which has crashed some builds."""

from __future__ import annotations

import hashlib
from operator import attrgetter
from typing import TYPE_CHECKING

import Live

from .kernel import HostError, Json

if TYPE_CHECKING:
    from Live.Clip import Clip, MidiNoteSpecification

MAX_NOTES = 16_384
_PLAIN = (False, 64.0, 0.0, 1.0)
_ATTRIBUTES = ("muted", "release_velocity", "velocity_spread", "chance")
_content = attrgetter(
    "start_time",
    "pitch",
    "duration",
    "velocity",
    "mute",
    "release_velocity",
    "velocity_deviation",
    "probability",
)


def count(clip: Clip) -> int:
    return len(clip.get_all_notes_extended())


def read(clip: Clip) -> list[Json]:
    """Every note, even outside the loop."""
    vector = clip.get_all_notes_extended()
    if len(vector) > MAX_NOTES:
        raise HostError(
            "limit_exceeded", f"The clip has {len(vector):,} notes; 16,384 can be read."
        )
    notes = []
    for row, note_id in sorted((_content(note), note.note_id) for note in vector):
        note = {
            "note_id": str(note_id),
            "start_beats": row[0],
            "duration_beats": row[2],
            "pitch": row[1],
            "velocity": row[3],
        }
        if row[4:] != _PLAIN:
            values = (bool(row[4]), row[5], row[6] / 127, row[7])
            note["attributes"] = {
                name: value
                for name, value, plain in zip(_ATTRIBUTES, values, _PLAIN, strict=True)
                if value != plain
            }
        notes.append(note)
    return notes


def digest(clip: Clip) -> str:
    """By content alone: Live renumbers the notes of a clip that it overdubs."""
    rows = sorted(map(_content, clip.get_all_notes_extended()))
    return hashlib.sha256(repr(rows).encode()).hexdigest()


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
