"""Clips and their notes."""

from __future__ import annotations

from tonewire.guard import Edit, guarded
from tonewire.hosts.host import NOTE_TRACK_TYPES
from tonewire.project.arguments import meter_of, one_of, some_of
from tonewire.project.clip_notes import (
    GivenNotes,
    NoteEdits,
    as_notation,
    as_rows,
    check_no_overlap,
    edits_between,
    given_notes,
    plays_drums,
)
from tonewire.project.creation import new_clip
from tonewire.project.listings import clip_content, clip_receipt
from tonewire.system.memory import collector_resting
from tonewire_protocol.errors import InvalidValueError, NotFoundError
from tonewire_protocol.models.clips import (
    ClipList,
    ClipNotes,
    ClipReceipt,
    ClipsCreateRequest,
    ClipsDeleteRequest,
    ClipsLaunchRequest,
    ClipsListRequest,
    ClipsReadRequest,
    ClipsStopRequest,
    ClipsTransformRequest,
    ClipsUpdateRequest,
    ClipsWriteRequest,
)
from tonewire_protocol.models.host import HostWrite, WriteReceipt
from tonewire_protocol.models.host_clips import (
    ArrangerClipsFacet,
    DeleteClip,
    EditNotes,
    LaunchClip,
    LauncherClipsFacet,
    LauncherPlaybackProbe,
    NotesFacet,
    SelectedClipFacet,
    StopClips,
    UpdateClip,
)
from tonewire_protocol.models.host_project import TrackFacet

_SETTABLE = ("name", "colour", "muted", "loop_enabled", "loop_start_beats", "loop_length_beats")


@guarded
def list(edit: Edit, request: ClipsListRequest) -> ClipList:
    launcher, playback = edit.read(LauncherClipsFacet), edit.find(LauncherPlaybackProbe)
    arranger = edit.read(ArrangerClipsFacet) if edit.is_readable(ArrangerClipsFacet) else None
    shows_one = arranger is None and edit.is_readable(SelectedClipFacet)
    selected = edit.read(SelectedClipFacet) if shows_one else None
    return ClipList(
        **edit.result(),
        track_index=request.track_index,
        launcher=launcher.clips,
        arranger=arranger.clips if arranger else None,
        selected=selected.clip if selected and selected.track_id == launcher.track_id else None,
        playing_scene_index=playback.playing_scene_index if playback else None,
        complete=launcher.complete and arranger is not None and arranger.complete,
    )


@collector_resting()
@guarded
def read(edit: Edit, request: ClipsReadRequest) -> ClipNotes:
    content = clip_content(edit, request)
    drums = plays_drums(edit, content) if request.drums is None else request.drums
    notation = as_notation(content.notes, meter_of(edit.project), drums=drums)
    return ClipNotes(
        **edit.result(),
        clip=content.clip,
        content_revision=edit.digest(content),
        note_count=len(content.notes),
        notation=notation,
        rows=None if notation else as_rows(content.notes),
        notes=content.notes,
        complete=content.complete,
        limitations=content.limitations,
    )


@collector_resting()
@guarded
def create(edit: Edit, request: ClipsCreateRequest) -> ClipReceipt:
    one_of(request, "scene_index", "start_beats")
    track, meter = edit.read(TrackFacet).track, meter_of(edit.project)
    if track.type not in NOTE_TRACK_TYPES:
        raise InvalidValueError(
            f"{track.name!r} is of type {track.type}, and holds no notes", fields=["track_index"]
        )
    is_blank = request.notes is None and request.notation is None
    notes, bars_beats = (
        GivenNotes([], float(meter.bar_beats)) if is_blank else given_notes(request, meter)
    )
    given = GivenNotes(notes, request.length_beats or bars_beats)
    edit.write(
        new_clip(track.track_id, request.name, given, request.scene_index, request.start_beats)
    )
    return clip_receipt(edit, track.track_id, edit.created_ids[0], NoteEdits([], [], notes))


@collector_resting()
@guarded
def write(edit: Edit, request: ClipsWriteRequest) -> ClipReceipt:
    content = clip_content(edit, request)
    notes = given_notes(request, meter_of(edit.project)).notes
    if request.mode == "add":
        check_no_overlap([*content.notes, *notes])
        edits = NoteEdits([], [], notes)
    else:
        edits = edits_between(content.notes, notes)
    return _edit_notes(edit, content, edits)


@collector_resting()
@guarded
def transform(edit: Edit, request: ClipsTransformRequest) -> ClipReceipt:
    from tonewire.project.clip_transforms import transformed_clip

    content = clip_content(edit, request)
    change = transformed_clip(edit, content, request)
    receipt = _edit_notes(edit, content, change.edits, *change.growth)
    return receipt.model_copy(update={"remarks": change.remarks})


@collector_resting()
@guarded
def update(edit: Edit, request: ClipsUpdateRequest) -> ClipReceipt:
    some_of(request, *_SETTABLE)
    content = clip_content(edit, request)
    fields = request.model_dump(include=set(_SETTABLE))
    edit.write(UpdateClip(track_id=content.track_id, clip_id=content.clip.clip_id, **fields))
    return clip_receipt(edit, content.track_id, content.clip.clip_id)


@collector_resting()
@guarded
def delete(edit: Edit, request: ClipsDeleteRequest) -> ClipReceipt:
    content = clip_content(edit, request)
    edit.write(DeleteClip(track_id=content.track_id, clip_id=content.clip.clip_id))
    return ClipReceipt(**edit.receipt(), clip=content.clip, removed=len(content.notes))


@guarded
def launch(edit: Edit, request: ClipsLaunchRequest) -> WriteReceipt:
    launcher = edit.read(LauncherClipsFacet)
    if all(clip.scene_index != request.scene_index for clip in launcher.clips):
        raise NotFoundError(f"Slot {request.scene_index} is empty", fields=["scene_index"])
    edit.write(LaunchClip(track_id=launcher.track_id, scene_index=request.scene_index))
    return WriteReceipt(**edit.receipt())


@guarded
def stop(edit: Edit, request: ClipsStopRequest) -> WriteReceipt:
    edit.write(StopClips(track_id=edit.read(TrackFacet).track.track_id))
    return WriteReceipt(**edit.receipt())


def _edit_notes(
    edit: Edit, content: NotesFacet, edits: NoteEdits, *first: HostWrite
) -> ClipReceipt:
    track_id, clip_id = content.track_id, content.clip.clip_id
    if any(edits):
        edit.write(*first, EditNotes(track_id=track_id, clip_id=clip_id, **edits._asdict()))
    return clip_receipt(edit, track_id, clip_id, edits)
