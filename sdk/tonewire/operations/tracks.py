"""The project's tracks."""

from __future__ import annotations

from tonewire.guard import Edit, guarded
from tonewire.project.arguments import some_of
from tonewire.project.creation import create_track
from tonewire.project.state import selected_track_index
from tonewire_protocol.errors import InvalidValueError, LimitExceededError, PreconditionError
from tonewire_protocol.models.host_project import (
    DeleteTrack,
    SelectTrack,
    TrackFacet,
    TracksFacet,
    UpdateTrack,
)
from tonewire_protocol.models.mixer import (
    TrackList,
    TrackReceipt,
    TracksCreateRequest,
    TracksDeleteRequest,
    TracksListRequest,
    TracksSelectRequest,
    TracksUpdateRequest,
)

_SETTABLE = ("name", "colour", "muted", "soloed", "armed")


@guarded
def list(edit: Edit, request: TracksListRequest) -> TrackList:
    inventory = edit.read(TracksFacet)
    return TrackList(
        **edit.result(),
        tracks=inventory.tracks,
        selected_track_index=selected_track_index(edit),
        complete=inventory.complete,
    )


@guarded
def select(edit: Edit, request: TracksSelectRequest) -> TrackReceipt:
    track_id = edit.read(TrackFacet).track.track_id
    edit.write(SelectTrack(track_id=track_id))
    return TrackReceipt(**edit.receipt(), track=edit.read(TrackFacet, track_id=track_id).track)


@guarded
def create(edit: Edit, request: TracksCreateRequest) -> TrackReceipt:
    capacity = edit.handshake.track_capacity
    if edit.project.track_count >= capacity:
        raise LimitExceededError(
            f"This host reaches {capacity} tracks, and the project has {edit.project.track_count}",
            next_step="Delete a track first.",
        )
    return create_track(edit, request)


@guarded
def update(edit: Edit, request: TracksUpdateRequest) -> TrackReceipt:
    some_of(request, *_SETTABLE)
    track_id = edit.read(TrackFacet).track.track_id
    edit.write(UpdateTrack(track_id=track_id, **request.model_dump(include=set(_SETTABLE))))
    return TrackReceipt(**edit.receipt(), track=edit.read(TrackFacet, track_id=track_id).track)


@guarded
def delete(edit: Edit, request: TracksDeleteRequest) -> TrackReceipt:
    track = edit.read(TrackFacet).track
    if track.type == "Master":
        raise InvalidValueError("The master track cannot be deleted", fields=["track_index"])
    inventory = edit.read(TracksFacet)
    if any(each.parent_id == track.track_id for each in inventory.tracks):
        raise PreconditionError(
            f"The group {track.name!r} holds other tracks", next_step="Delete those first."
        )
    below = inventory.tracks[track.index + 1 : track.index + 2]
    if track.type == "Group" and (not inventory.complete or any(t.parent_unknown for t in below)):
        raise PreconditionError(
            f"The group {track.name!r} may hold tracks that the host does not show in it",
            next_step="Ask the user to delete it in the DAW.",
        )
    edit.write(DeleteTrack(track_id=track.track_id))
    return TrackReceipt(**edit.receipt(), track=track)
