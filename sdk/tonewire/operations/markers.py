"""Cue markers."""

from __future__ import annotations

from tonewire.guard import Edit, guarded, near
from tonewire.project.arguments import place_beats
from tonewire_protocol.errors import NotFoundError, PreconditionError
from tonewire_protocol.models.clips import (
    MarkerList,
    MarkerReceipt,
    MarkersCreateRequest,
    MarkersDeleteRequest,
    MarkersListRequest,
)
from tonewire_protocol.models.host_project import CreateMarker, DeleteMarker, MarkersFacet


@guarded
def list(edit: Edit, request: MarkersListRequest) -> MarkerList:
    state = edit.read(MarkersFacet)
    return MarkerList(**edit.result(), markers=state.markers, complete=state.complete)


@guarded
def create(edit: Edit, request: MarkersCreateRequest) -> MarkerReceipt:
    beats = place_beats(request, edit.project)
    for marker in edit.read(MarkersFacet).markers:
        if near(marker.position_beats, beats):
            raise PreconditionError(
                f"The marker {marker.name!r} is already at beat {beats:g}",
                next_step="Delete it first, or choose another place.",
            )
    edit.write(CreateMarker(name=request.name, position_beats=beats))
    return _receipt(edit)


@guarded
def delete(edit: Edit, request: MarkersDeleteRequest) -> MarkerReceipt:
    if all(marker.marker_id != request.marker_id for marker in edit.read(MarkersFacet).markers):
        raise NotFoundError(f"There is no marker {request.marker_id!r}", fields=["marker_id"])
    edit.write(DeleteMarker(marker_id=request.marker_id))
    return _receipt(edit)


def _receipt(edit: Edit) -> MarkerReceipt:
    state = edit.read(MarkersFacet)
    return MarkerReceipt(**edit.receipt(), markers=state.markers, complete=state.complete)
