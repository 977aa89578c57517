"""A new song around a clip of the project."""

from __future__ import annotations

import math

from tonewire.compose.wishes import read_brief
from tonewire.guard import Edit
from tonewire.music import PPQ
from tonewire.music.notes import Note
from tonewire.project.arguments import meter_of, one_of
from tonewire.songs.composing import compose
from tonewire.songs.reviews import Reviews
from tonewire_protocol.errors import EmptyError
from tonewire_protocol.models.host_clips import NotesFacet
from tonewire_protocol.models.midi_capture import MidiCaptureStartSongRequest
from tonewire_protocol.models.song import SongPart, SongRequest, SongReview

_EARLY_TICKS = PPQ // 8
"""A note that was played this little before the loop belongs to its first beat."""


def song_around_clip(edit: Edit, request: MidiCaptureStartSongRequest) -> SongReview:
    one_of(request, "scene_index", "clip_id")
    content, meter = edit.read(NotesFacet), meter_of(edit.project)
    notes, length_ticks, remarks = _heard_notes(content)
    wishes = SongRequest(**{name: getattr(request, name) for name in SongRequest.model_fields})
    part = SongPart(role=request.role, tick_notes=[*notes])
    brief = read_brief(wishes.model_copy(update={"parts": [part]}))

    bar_ticks = (brief.meter or meter).bar_ticks()
    bars = math.ceil(length_ticks / bar_ticks)
    if length_ticks % bar_ticks:
        remarks.append(f"The clip's loop is not whole bars, so it is filled out to {bars}.")
    settled: dict[str, object] = {
        "parts": [part.model_copy(update={"bars": bars}), *(request.parts or ())]
    }
    if not brief.meter:
        settled["meter"] = f"{meter.numerator}/{meter.denominator}"
    if not (brief.tempo_bpm or brief.tempo_range_bpm or (brief.bars and brief.duration_seconds)):
        settled["tempo_bpm"] = round(edit.project.tempo_bpm, 2)
    plan = compose(edit.context, wishes.model_copy(update=settled))
    plan = plan.model_copy(update={"inferences": [*plan.inferences, *remarks]})
    reviews = Reviews(edit.context.store)
    return reviews.keep(reviews.first(plan))


def _heard_notes(content: NotesFacet) -> tuple[list[Note], int, list[str]]:
    """The notes of one pass in ticks, its length, and how they differ from the clip's."""
    clip = content.clip
    loops = clip.loop_enabled and clip.loop_length_beats
    origin = (clip.loop_start_beats if loops else clip.offset_beats) or 0.0
    length_ticks = round(((clip.loop_length_beats if loops else clip.length_beats) or 0) * PPQ)
    notes, early, moved, plain = [], 0, 0, 0
    for note in content.notes:
        exact = [(note.start_beats - origin + beats) * PPQ for beats in (0, note.duration_beats)]
        start, end = map(round, exact)
        is_muted = note.attributes and note.attributes.muted
        if is_muted or not -_EARLY_TICKS <= start < length_ticks or (start < 0 and end <= 0):
            continue
        early += start < 0
        moved += any(abs(tick - round(tick)) > 1e-3 for tick in exact)
        plain += bool(note.expressions or (note.attributes and note.attributes.chance is not None))
        start = max(start, 0)
        notes.append(Note(start, max(end - start, 1), note.pitch, max(round(note.velocity), 1)))
    if not notes:
        raise EmptyError(
            f"The clip {clip.name!r} plays no notes", fields=["scene_index", "clip_id"]
        )
    counts = {
        "are muted or lie outside its loop, and are left out": len(content.notes) - len(notes),
        "began just before its loop, and now begin with it": early,
        f"lay between our {PPQ} ticks a beat, and take the nearest": moved,
        "have a chance or an expression, which a song does not keep": plain,
    }
    remarks = [f"{count} of the clip's notes {what}." for what, count in counts.items() if count]
    return notes, length_ticks, remarks
