"""Arranger clips and their notes."""

from __future__ import annotations

from tonewire.guard import Edit, guarded
from tonewire.hosts.bitwig_copies import is_document_clip
from tonewire.project.clip_views import arranger_notes, clip_view, lane_view, note_source
from tonewire.system.memory import collector_resting
from tonewire_protocol.errors import UnsupportedError
from tonewire_protocol.models.arranger import (
    ArrangerInspection,
    ArrangerInspectRequest,
    ArrangerNotesRequest,
    ArrangerSetLoopRequest,
    ClipLoopReceipt,
    NoteSource,
)
from tonewire_protocol.models.host_clips import (
    ArrangerClipsFacet,
    NotesFacet,
    SelectedClipFacet,
    UpdateClip,
)
from tonewire_protocol.models.host_project import TrackFacet


@guarded
def inspect(edit: Edit, request: ArrangerInspectRequest) -> ArrangerInspection:
    track = edit.read(TrackFacet).track
    try:
        lane = lane_view(edit.read(ArrangerClipsFacet))
    except UnsupportedError as refusal:
        lane = lane_view(None, refusal.message)
    selected = edit.read(SelectedClipFacet) if edit.is_readable(SelectedClipFacet) else None
    is_here = selected is not None and selected.track_id == track.track_id
    return ArrangerInspection(
        **edit.result(),
        ok=lane.available,
        track_index=track.index,
        track_name=track.name,
        atomic=False,
        arranger=lane,
        selected_clip=clip_view(selected.clip) if selected and is_here else None,
    )


@guarded
def set_loop(edit: Edit, request: ArrangerSetLoopRequest) -> ClipLoopReceipt:
    before = arranger_notes(edit, request.track_index, request.native_clip_id)
    track_id, clip_id = before.track_id, before.clip.clip_id
    edit.check("expected_loop_enabled", before.clip.loop_enabled)

    def now() -> NotesFacet:
        return edit.read(NotesFacet, track_id=track_id, clip_id=clip_id)

    if request.enabled != before.clip.loop_enabled:
        write = UpdateClip(track_id=track_id, clip_id=clip_id, loop_enabled=request.enabled)
        try:
            edit.write(write, verify=lambda: now().notes == before.notes)
        except UnsupportedError as refusal:
            if not (is_document_clip(clip_id) and edit.has("selected_clip")):
                raise
            raise UnsupportedError(
                refusal.message,
                next_step="Ask the user to select the clip in the arranger. Then give the "
                "native_id of selected_clip, from grid_inspect_arranger.",
            ) from refusal
    is_seen = edit.outcome == "verified"
    return ClipLoopReceipt(**edit.receipt(), clip=clip_view(now().clip) if is_seen else None)


@collector_resting()
@guarded
def notes(edit: Edit, request: ArrangerNotesRequest) -> NoteSource:
    return note_source(edit, request.track_index, request.native_clip_id)
