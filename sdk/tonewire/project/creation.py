"""New clips, and new tracks with their instrument and notes."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import PurePosixPath

from tonewire.guard import Edit
from tonewire.project.arguments import check_end, meter_of
from tonewire.project.clip_notes import GivenNotes, given_notes
from tonewire.project.devices import bundled_catalog, read_catalog
from tonewire.project.listings import existing_scene
from tonewire.project.paging import matching
from tonewire.system.wording import listing
from tonewire_protocol.errors import (
    ConflictError,
    InvalidInputError,
    NotFoundError,
    OutcomeUnknownError,
)
from tonewire_protocol.models.clips import NoteInput
from tonewire_protocol.models.host_clips import CreateArrangerClip, CreateLauncherClip
from tonewire_protocol.models.host_devices import DevicePackage, InsertDevice
from tonewire_protocol.models.host_grid import InsertPatch
from tonewire_protocol.models.host_project import CreateTrack, TracksFacet
from tonewire_protocol.models.mixer import TrackReceipt, TracksCreateRequest

_DEVICES_NAMED = 20
_NEW_TRACK = "$0"
"""What the first write of an exchange made."""
_AFTER_STEPS = "grid_delete_track, since this took several undo steps."


def create_track(edit: Edit, request: TracksCreateRequest) -> TrackReceipt:
    if request.type != "Instrument" and (request.instrument or request.notation):
        raise ConflictError(
            f"An {request.type} track holds no instrument or notes", fields=["type"]
        )
    clip = _first_clip(edit, request)
    name, device = _instrument(edit, request.instrument) if request.instrument else (None, None)
    contents = [each for each in (device, clip) if each]
    edit.need(*(each.kind for each in contents))
    track = CreateTrack(type=request.type, name=request.name, colour=request.colour)
    is_one_step = edit.handshake.resolves_references or not contents
    edit.write(track, *(contents if is_one_step else ()))
    track_id = edit.created_ids[0]
    if not is_one_step:
        if not track_id:
            raise OutcomeUnknownError("The track has not appeared, so nothing was put on it")
        for write in contents:
            edit.write(write.model_copy(update={"track_id": track_id}))
    made = (each for each in edit.read(TracksFacet).tracks if each.track_id == track_id)
    receipt = TrackReceipt(
        **edit.receipt(),
        track=next(made, None),
        instrument=name,
        clip_id=edit.created_ids[-1] if clip else None,
    )
    return receipt if is_one_step else receipt.model_copy(update={"recovery": _AFTER_STEPS})


def new_clip(
    track_id: str, name: str, given: GivenNotes, scene_index: int | None, start_beats: float | None
) -> CreateLauncherClip | CreateArrangerClip:
    check_end((start_beats or 0) + given.length_beats, "start_beats", "length_beats")
    content = {"track_id": track_id, "name": name, **given._asdict()}
    if scene_index is None:
        return CreateArrangerClip.model_validate({**content, "start_beats": start_beats})
    return CreateLauncherClip.model_validate({**content, "scene_index": scene_index})


def _first_clip(
    edit: Edit, request: TracksCreateRequest
) -> CreateLauncherClip | CreateArrangerClip | None:
    places = [name for name in ("scene_index", "start_beats") if getattr(request, name) is not None]
    if request.notation is None:
        if places:
            raise InvalidInputError(f"{places[0]} goes with notation", fields=places)
        return None
    if len(places) > 1:
        raise ConflictError("Give scene_index or start_beats, not both", fields=places)
    given = given_notes(NoteInput(notation=request.notation), meter_of(edit.project))
    is_launched = request.start_beats is None
    scene_index = existing_scene(edit, request.scene_index or 0) if is_launched else None
    return new_clip(_NEW_TRACK, request.name, given, scene_index, request.start_beats)


def _instrument(edit: Edit, text: str) -> tuple[str, InsertDevice | InsertPatch]:
    """Its name and its write. A device of that very name comes first, then one of our sounds."""

    def is_named(device: DevicePackage) -> bool:
        names = (device.device_id, device.name, PurePosixPath(device.name).stem)
        return text.strip().casefold() in map(str.casefold, names)

    def insert(device: DevicePackage) -> tuple[str, InsertDevice]:
        write = InsertDevice(track_id=_NEW_TRACK, position="start", package_id=device.device_id)
        return device.name, write

    instruments = _instruments(
        edit, PurePosixPath(text).stem, lambda seen: any(map(is_named, seen))
    )
    if device := next(filter(is_named, instruments), None):
        return insert(device)
    if edit.has("insert_patch"):
        from tonewire.grid.recipes import recipe_called
        from tonewire.songs.sources import resolve_sound

        kind = found.role if (found := recipe_called(text)) else "lead"
        sound = resolve_sound(edit.context, text, kind, "instrument")
        return sound.name, InsertPatch(track_id=_NEW_TRACK, position="start", patch=sound.patch)
    if len(instruments) == 1 and instruments[0].type == "instrument":
        return insert(instruments[0])
    offered = instruments or _instruments(edit, "", bool)
    names = listing(each.name for each in offered[:_DEVICES_NAMED])
    raise NotFoundError(
        f"No one instrument is named {text!r}",
        fields=["instrument"],
        next_step=f"Give one of: {names}. search_bitwig_devices finds others.",
    )


def _instruments(
    edit: Edit, words: str, is_enough: Callable[[list[DevicePackage]], bool]
) -> list[DevicePackage]:
    """With plug-ins and the user's presets, whose kind a DAW may not tell."""
    is_listed = edit.has("device_catalog")
    catalog = read_catalog(edit, words, is_enough) if is_listed else bundled_catalog()
    found = matching(catalog.devices, words, lambda each: f"{each.name} {each.device_id}")
    return [each for each in found if each.type in ("instrument", "unknown")]
