"""A new song around a clip of the project."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from tonewire.compose.wishes import read_brief
from tonewire.formats.midi.codes import DRUM_CHANNEL
from tonewire.guard import Edit
from tonewire.music import PPQ
from tonewire.music.expression import BEND, PRESSURE, TIMBRE, Moves
from tonewire.music.notes import Note, place
from tonewire.music.played import Played, PlayedTrack
from tonewire.project.arguments import meter_of, one_of
from tonewire.songs.composing import compose
from tonewire.songs.reviews import Reviews
from tonewire_protocol.errors import EmptyError
from tonewire_protocol.models.host_clips import HostNote, NotesFacet
from tonewire_protocol.models.host_project import TracksFacet
from tonewire_protocol.models.midi_capture import MidiCaptureStartSongRequest
from tonewire_protocol.models.song import SongPart, SongRequest, SongReview

_EARLY_TICKS = PPQ // 8
"""A note that was played this little before the loop belongs to its first beat."""
_CURVE_STEP_TICKS = PPQ // 48
_EXPRESSIONS = {"transpose": BEND, "pressure": PRESSURE, "timbre": TIMBRE}


def song_around_clip(edit: Edit, request: MidiCaptureStartSongRequest) -> SongReview:
    one_of(request, "scene_index", "clip_id")
    content, meter = edit.read(NotesFacet), meter_of(edit.project)
    track = next(e for e in edit.read(TracksFacet).tracks if e.track_id == content.track_id)
    part = SongPart(role=request.role, bars=request.loop_bars, place=request.place)
    fields = {name: getattr(request, name) for name in SongRequest.model_fields}
    wishes = SongRequest(**{**fields, "parts": [part, *(request.parts or ())]})
    brief = read_brief(wishes)
    settled: dict[str, object] = {}
    if not brief.meter:
        settled["meter"] = f"{meter.numerator}/{meter.denominator}"
    if not (brief.tempo_bpm or brief.tempo_range_bpm or (brief.bars and brief.duration_seconds)):
        settled["tempo_bpm"] = round(edit.project.tempo_bpm, 2)
    played = _played(content, track.name, (brief.meter or meter).bar_ticks())
    plan = compose(edit.context, wishes.model_copy(update=settled), {0: played})
    reviews = Reviews(edit.context.store)
    return reviews.keep(reviews.first(plan))


def _played(content: NotesFacet, track_name: str, bar_ticks: int) -> Played:
    """One pass of the clip."""
    clip = content.clip
    loops = clip.loop_enabled and clip.loop_length_beats
    origin = (clip.loop_start_beats if loops else clip.offset_beats) or 0.0
    length_ticks = round(((clip.loop_length_beats if loops else clip.length_beats) or 0) * PPQ)
    notes, gestures, moved, plain = [], {}, 0, 0
    for note in content.notes:
        exact = [(note.start_beats - origin + beats) * PPQ for beats in (0, note.duration_beats)]
        start, end = map(round, exact)
        is_muted = note.attributes and note.attributes.muted
        if is_muted or not -_EARLY_TICKS <= start < length_ticks or (start < 0 and end <= 0):
            continue
        notes.append(Note(start, max(end - start, 1), note.pitch, max(round(note.velocity), 1)))
        gestures[place(notes[-1])] = expression = dict(_expression(note, notes[-1]))
        moved += any(abs(tick - round(tick)) > 1e-3 for tick in exact)
        has_chance = note.attributes is not None and note.attributes.chance is not None
        plain += has_chance or len(expression) < len(note.expressions or ())
    if not notes:
        raise EmptyError(
            f"The clip {clip.name!r} plays no notes", fields=["scene_index", "clip_id"]
        )
    counts = {
        "are muted or lie outside its loop, and are left out": len(content.notes) - len(notes),
        f"lay between our {PPQ} ticks a beat, and take the nearest": moved,
        "have a chance, gain or pan of their own, which a song does not keep": plain,
    }
    remarks = [f"{count} of the clip's notes {what}." for what, count in counts.items() if count]
    if length_ticks % bar_ticks:
        remarks.append("Its loop is not whole bars, as a song's is.")
    is_drums = all(note.channel == DRUM_CHANNEL for note in content.notes)
    track = PlayedTrack(track_name, notes, note_expression=gestures, is_drums=is_drums)
    end_tick = math.ceil(length_ticks / bar_ticks) * bar_ticks
    return Played(clip.name or "The clip", [track], end_tick, remarks=remarks)


def _expression(source: HostNote, note: Note) -> Iterator[tuple[int, Moves]]:
    """A DAW draws lines between its points, and MIDI takes them in small steps."""
    ticks = np.arange(note.start_tick, note.end_tick, _CURVE_STEP_TICKS)
    for each in source.expressions or ():
        if number := _EXPRESSIONS.get(each.kind):
            times = [note.start_tick + point.time_beats * PPQ for point in each.points]
            values = np.interp(ticks, times, [point.value for point in each.points])
            yield number, Moves(ticks, (values + 1) / 2 if number == TIMBRE else values).tidied()
