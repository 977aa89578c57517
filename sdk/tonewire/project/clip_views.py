"""Arranger clips and their notes, as inspections report them."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from functools import cache
from operator import attrgetter

from pydantic import TypeAdapter

from tonewire.guard import Edit, query
from tonewire.hosts.host import MAX_ARRANGER_CLIPS, TIME_QUANTUM_BEATS
from tonewire.music.pitch import note_name
from tonewire_protocol.errors import LimitExceededError, NotFoundError
from tonewire_protocol.models.arranger import (
    ArrangerClip,
    ArrangerLane,
    NoteChannel,
    NoteLane,
    NoteSource,
    NoteSpan,
    SourceNote,
)
from tonewire_protocol.models.host_clips import ArrangerClipsFacet, HostClip, HostNote, NotesFacet

MAX_EXPRESSION_POINTS = 65_536

_NEVER_KNOWN = ("persistent_id", "source_media_length")
_METADATA = ("start_beat", "length_beats", "loop_enabled", "loop_start_beats", "loop_length_beats")


def clip_view(clip: HostClip) -> ArrangerClip:
    start, length = clip.start_beats, clip.length_beats
    first, last = clip.notes_start_beats, clip.notes_end_beats
    span = None if first is None or last is None else NoteSpan(start_beat=first, end_beat=last)
    loop = (clip.loop_enabled, clip.loop_start_beats, clip.loop_length_beats)
    count = 0 if clip.content == "audio" else clip.note_count
    return ArrangerClip(
        native_id=int(clip.clip_id),
        name=clip.name,
        content=clip.content,
        start_beat=start,
        end_beat=None if start is None or length is None else start + length,
        length_beats=length,
        offset_beats=clip.offset_beats,
        muted=clip.muted,
        loop_enabled=clip.loop_enabled,
        loop_start_beats=clip.loop_start_beats,
        loop_length_beats=clip.loop_length_beats,
        note_event_count=count,
        note_span=span,
        metadata_complete=None not in (start, length, *loop),
        note_count_complete=count is not None,
        note_details_complete=count == 0 or span is not None,
    )


def lane_view(
    facet: ArrangerClipsFacet | None, unavailable_reason: str | None = None
) -> ArrangerLane:
    clips = [clip_view(clip) for clip in facet.clips[:MAX_ARRANGER_CLIPS]] if facet else []
    is_whole = facet is not None and facet.complete and len(facet.clips) <= MAX_ARRANGER_CLIPS
    unknown = [name for name in _METADATA if any(getattr(clip, name) is None for clip in clips)]
    has_counts = all(clip.note_count_complete for clip in clips)
    has_spans = all(clip.note_details_complete for clip in clips)
    unknown += ["note_event_count"] * (not has_counts) + ["note_span"] * (not has_spans)
    return ArrangerLane(
        available=facet is not None,
        unavailable_reason=unavailable_reason,
        clips=clips,
        clips_truncated=facet is not None and not is_whole,
        clip_metadata_complete=is_whole and all(clip.metadata_complete for clip in clips),
        note_counts_complete=is_whole and has_counts,
        note_details_complete=is_whole and has_spans,
        unavailable_fields=[*unknown, *_NEVER_KNOWN],
    )


def arranger_notes(edit: Edit, track_index: int, native_clip_id: int) -> NotesFacet:
    content = edit.read(NotesFacet, track_index=track_index, clip_id=str(native_clip_id))
    if content.clip.scene_index is not None:
        raise NotFoundError(
            f"The clip {native_clip_id} is in the launcher, not the arranger",
            fields=["native_clip_id"],
            next_step="Use grid_read_clip or grid_set_clip.",
        )
    return content


def expression_point_count(content: NotesFacet) -> int:
    count = sum(len(each.points) for note in content.notes for each in note.expressions or ())
    if count > MAX_EXPRESSION_POINTS:
        raise LimitExceededError(
            f"The clip has {count:,} expression points; {MAX_EXPRESSION_POINTS:,} can be read"
        )
    return count


def whole_inventory(facet: ArrangerClipsFacet) -> list[HostClip]:
    if not facet.complete or len(facet.clips) > MAX_ARRANGER_CLIPS:
        raise LimitExceededError(
            f"{facet.track_name} has more than {MAX_ARRANGER_CLIPS} arranger clips"
        )
    return facet.clips


def note_source(edit: Edit, track_index: int, native_clip_id: int) -> NoteSource:
    edit.fetch(
        [
            query(NotesFacet, track_index=track_index, clip_id=str(native_clip_id)),
            query(ArrangerClipsFacet, track_index=track_index),
        ]
    )
    content = arranger_notes(edit, track_index, native_clip_id)
    inventory = whole_inventory(edit.read(ArrangerClipsFacet, track_index=track_index))
    clip_identity = f"{content.track_id}/{content.clip.clip_id}"
    counts = Counter(map(attrgetter("channel", "pitch"), content.notes))
    lanes = {
        (channel, pitch): NoteLane(
            lane_identity=f"{channel}:{pitch}",
            channel=channel,
            pitch=pitch,
            pitch_name=note_name(pitch),
            note_count=count,
        )
        for (channel, pitch), count in sorted(counts.items())
    }
    channels = Counter[int]()
    for (channel, _), lane in lanes.items():
        channels[channel] += lane.note_count
    summary = NoteSource(
        **edit.result(),
        complete=content.complete,
        limitations=content.limitations,
        track_index=track_index,
        native_id=native_clip_id,
        document_identity=edit.scope,
        track_identity=content.track_id,
        clip_identity=clip_identity,
        content_identity=clip_identity,
        source_identity=clip_identity,
        content_revision=edit.digest(content),
        time_unit="source_quarter_notes",
        time_quantum=TIME_QUANTUM_BEATS,
        geometry=clip_view(content.clip),
        primary_clip_inventory=[clip_view(clip) for clip in inventory],
        note_count=len(content.notes),
        expression_point_count=expression_point_count(content),
        channel_metadata=[NoteChannel(channel=c, note_count=n) for c, n in channels.items()],
        lanes=list(lanes.values()),
        notes=[],
    )
    # With the reading dropped, each converted note reuses the memory of the one before.
    notes = deque(content.notes)
    edit.forget(lambda read: read.kind == "notes")
    del content
    rows = _rows(notes, clip_identity, lanes)
    return summary.model_copy(update={"notes": _source_notes().validate_python(rows)})


def _rows(
    notes: deque[HostNote], clip_identity: str, lanes: Mapping[tuple[int, int], NoteLane]
) -> Iterator[dict[str, object]]:
    """The fields of each `SourceNote`. It uses up `notes`."""
    while notes:
        note = notes.popleft()
        yield {
            "note_id": note.note_id,
            "note_identity": f"{clip_identity}/{note.note_id}",
            "lane_identity": lanes[note.channel, note.pitch].lane_identity,
            "start": note.start_beats,
            "duration": note.duration_beats,
            "pitch": note.pitch,
            "channel": note.channel,
            "velocity": note.velocity,
            "attributes": note.attributes,
            "expressions": note.expressions,
        }


@cache
def _source_notes() -> TypeAdapter[list[SourceNote]]:
    """One call for all the notes takes half the time of one call for each."""
    return TypeAdapter(list[SourceNote])
