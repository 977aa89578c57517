"""A note transform as the fewest edits of a host's clip."""

from __future__ import annotations

from typing import NamedTuple

from tonewire.guard import Edit
from tonewire.music import PPQ
from tonewire.music.chosen import Stretch
from tonewire.music.note_diff import as_note, as_update
from tonewire.music.notes import NOTE, Note
from tonewire.music.scales import Key, scales
from tonewire.music.selection import parse_pitches, parse_place
from tonewire.music.transforms import Transformed, steps_in, transform_notes
from tonewire.project.arguments import check_end, meter_of
from tonewire.project.clip_notes import EXACT_DIGITS, NoteEdits, check_count, plays_drums
from tonewire_protocol.errors import EmptyError, InvalidInputError, InvalidValueError
from tonewire_protocol.models.clips import ClipsTransformRequest
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_clips import HostNote, NotesFacet, PlaceClip, UpdateClip
from tonewire_protocol.models.host_edits import ScaleFacet
from tonewire_protocol.models.notes import NoteTransform

# A DAW that keeps time in 32 bits shows a note that is on a tick as this far from it.
_ON_A_TICK = 1e-3


class ClipChange(NamedTuple):
    growth: list[HostWrite]
    """What makes room for repeats."""
    edits: NoteEdits
    remarks: list[str]


def transformed_clip(edit: Edit, content: NotesFacet, request: ClipsTransformRequest) -> ClipChange:
    if not steps_in(request) and request.quantize_strength is None:
        raise InvalidInputError(
            "No change is asked for",
            next_step=f"Give any of {', '.join(NoteTransform.model_fields)}.",
        )
    notes = [*map(_exactly, content.notes)]
    remarks: list[str] = []
    key = None
    if request.degrees is not None:
        key = _stated_key(request.key) if request.key else _likely_key(edit, notes, remarks)
    stretch = _stretch(edit, content, request, key)
    result = transform_notes(
        notes,
        request,
        stretch,
        pitches=parse_pitches(request.pitches) if request.pitches else None,
        window=parse_place(request.place, stretch.meter) if request.place else None,
        seed=request.seed,
        channels=[note.channel for note in content.notes],
    )
    if not result.chosen_count:
        raise EmptyError(
            f"The clip {content.clip.name!r} has no {'such ' * bool(notes)}notes",
            fields=[name for name in ("pitches", "place") if getattr(request, name)],
            next_step="See what it plays with grid_read_clip.",
        )
    check_count(len(result.notes))
    edits = _edits(content.notes, notes, result)
    remarks += result.remarks
    if not any(edits):
        remarks.append("The notes were like that already.")
    growth = (
        _growth(edit, content, (result.end_tick - stretch.start_tick) / PPQ, remarks)
        if (result.end_tick > stretch.end_tick)
        else []
    )
    return ClipChange(growth, edits, remarks)


def _exactly(note: HostNote) -> Note[float]:
    start, duration, pitch, velocity = as_note(note, EXACT_DIGITS)
    start, duration = (
        round(ticks) if abs(ticks - round(ticks)) < _ON_A_TICK else ticks
        for ticks in (start, duration)
    )
    return Note(start, duration, pitch, velocity)


def _stretch(
    edit: Edit, content: NotesFacet, request: ClipsTransformRequest, key: Key | None
) -> Stretch:
    clip = content.clip
    start_beats, length_beats = (
        (clip.loop_start_beats, clip.loop_length_beats)
        if clip.loop_enabled
        else (clip.offset_beats, clip.length_beats)
    )
    start_tick, meter = round((start_beats or 0) * PPQ), meter_of(edit.project)
    return Stretch(
        start_tick,
        start_tick + (round((length_beats or 0) * PPQ) or meter.bar_ticks()),
        meter,
        key,
        beyond="wrap" if clip.loop_enabled else "keep",
        is_drums=plays_drums(edit, content) if request.drums is None else request.drums,
        grid_ticks=round(content.grid_beats * PPQ) if content.grid_beats else None,
    )


def _stated_key(stated: str) -> Key:
    root, _, scale = stated.strip().partition(" ")
    if not scale and root.endswith("m"):
        root, scale = root[:-1], "minor"
    try:
        return Key.of(root, scale or "major")
    except InvalidInputError as error:
        raise InvalidValueError(
            error.message, fields=["key"], next_step=f"Write it as F# minor. {error.next_step}"
        ) from None


def _likely_key(edit: Edit, notes: list[Note[float]], remarks: list[str]) -> Key | None:
    """The project's scale counts only if the notes lie in it: a new Set has C major switched on."""
    import numpy as np

    from tonewire.formats.live.codes import scale_name
    from tonewire.music.analysis import find_key

    if (shown := edit.find(ScaleFacet)) and shown.enabled:
        named = (each for each in scales() if scale_name(each) == shown.scale_name)
        for key in (Key.of(shown.root_pitch_class, each) for each in named):
            if {note.pitch % 12 for note in notes} <= {*key.pitch_classes}:
                remarks.append(f"Degrees are counted in {key}, the project's scale.")
                return key
    heard = find_key(np.array([(s, max(d, 1), p, v) for s, d, p, v in notes], NOTE))
    if heard:
        remarks.append(
            f"Degrees are counted in {heard.key}, which the notes suggest; set key if not."
        )
    return heard.key if heard else None


def _edits(held: list[HostNote], was: list[Note[float]], result: Transformed[float]) -> NoteEdits:
    """A note stays itself, with its id and expressions, and a repeat is a copy of all that."""
    edits, kept = NoteEdits([], [], []), set()
    in_order = sorted(
        zip(result.notes, result.sources, strict=True), key=lambda each: each[0] != was[each[1]]
    )
    for note, source in in_order:
        update = as_update(held[source], note, was[source]) if note != was[source] else None
        if source in kept:
            changed = update.model_dump() if update else {}
            edits.insert.append(held[source].model_copy(update=changed | {"note_id": None}))
        elif update:
            edits.update.append(update)
        kept.add(source)
    edits.remove.extend(str(note.note_id) for index, note in enumerate(held) if index not in kept)
    return edits


def _growth(
    edit: Edit, content: NotesFacet, length_beats: float, remarks: list[str]
) -> list[HostWrite]:
    clip, track_id = content.clip, content.track_id
    check_end((clip.start_beats or 0) + length_beats, "repeat")
    if clip.loop_enabled:
        remarks.append(f"The loop is now {length_beats:g} beats long.")
        return [UpdateClip(track_id=track_id, clip_id=clip.clip_id, loop_length_beats=length_beats)]
    if clip.start_beats is None or not edit.has("place_clip"):
        remarks.append(f"Lengthen the clip to {length_beats:g} beats to hear the repeats.")
        return []
    remarks.append(f"The clip is now {length_beats:g} beats long.")
    return [
        PlaceClip(
            track_id=track_id,
            clip_id=clip.clip_id,
            start_beats=clip.start_beats,
            length_beats=length_beats,
        )
    ]
