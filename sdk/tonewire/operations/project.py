"""The open project as a whole."""

from __future__ import annotations

import zlib
from pathlib import Path

from tonewire.guard import Edit, guarded
from tonewire.project.history import travel
from tonewire.project.overview import overview as whole_project
from tonewire.project.state import (
    selected_track_index,
    song_capabilities,
    transport_fields,
)
from tonewire.system.files import new_folder, safe_name
from tonewire.system.memory import collector_resting
from tonewire_protocol.errors import InvalidValueError
from tonewire_protocol.models.host_clips import FilledSlot, LauncherSlotsFacet
from tonewire_protocol.models.host_project import (
    DocumentFacet,
    MetersProbe,
    Redo,
    SaveCheckpoint,
    TracksFacet,
    Undo,
)
from tonewire_protocol.models.project import (
    CheckpointReceipt,
    HistoryReceipt,
    ProjectOverview,
    ProjectOverviewRequest,
    ProjectRedoRequest,
    ProjectSaveRequest,
    ProjectState,
    ProjectStateRequest,
    ProjectUndoRequest,
    TrackState,
)


@guarded
def state(edit: Edit, request: ProjectStateRequest) -> ProjectState:
    inventory, document = edit.read(TracksFacet), edit.read(DocumentFacet)
    meters, launcher = edit.find(MetersProbe), edit.find(LauncherSlotsFacet)
    peaks = dict(enumerate(meters.peaks if meters else ()))
    slots: dict[int, list[FilledSlot]] = {}
    for slot in launcher.slots if launcher else ():
        slots.setdefault(slot.track_index, []).append(slot)
    return ProjectState(
        **edit.result(),
        **transport_fields(edit),
        session_id=edit.handshake.session,
        context_epoch=zlib.crc32(edit.scope.encode()),
        native_document_generation=edit.project.document_id,
        project_name=edit.project.name,
        project_modified=document.modified,
        project_save_pending=False,
        undo_label=document.undo_label,
        history_position=document.history_position,
        selected_track_index=selected_track_index(edit),
        tracks=[
            TrackState(
                **vars(track),
                peak=peaks.get(track.index),
                clip_slots=slots.get(track.index, []) if launcher else None,
            )
            for track in inventory.tracks
        ],
        inventory_complete=inventory.complete,
        capabilities=song_capabilities(edit),
    )


@collector_resting()
@guarded
def overview(edit: Edit, request: ProjectOverviewRequest) -> ProjectOverview:
    return whole_project(edit)


@guarded
def undo(edit: Edit, request: ProjectUndoRequest) -> HistoryReceipt:
    return travel(edit, request, Undo())


@guarded
def redo(edit: Edit, request: ProjectRedoRequest) -> HistoryReceipt:
    return travel(edit, request, Redo())


@guarded
def save(edit: Edit, request: ProjectSaveRequest) -> CheckpointReceipt:
    parent = (request.output_dir or edit.context.home / "exports").resolve()
    for folder in (parent, *parent.parents):
        if (folder / f"{folder.name}.bwproject").exists():
            raise InvalidValueError(
                f"{parent} is inside the Bitwig project {folder.name!r}",
                fields=["output_dir"],
                next_step="Choose a folder outside any project.",
            )
    name = f"{edit.handshake.host}-project-{safe_name(edit.project.name)}"
    with new_folder(parent, name) as made:
        edit.write(
            SaveCheckpoint(directory=str(made.staging)),
            verify=lambda: Path(edit.created_ids[0] or "").is_file(),
        )
        copy = Path(edit.created_ids[0] or made.staging).relative_to(made.staging)
    is_complete = edit.outcome == "verified"
    return CheckpointReceipt(
        **edit.receipt(),
        ok=is_complete,
        error=None if is_complete else edit.detail,
        status="native_save_completed" if is_complete else "requires_observation",
        output_directory=made.final,
        project_file=made.final / copy,
        retry_performed=False,
        verification_scope="The file was written and seen. It was not opened again, or heard.",
        limitations=["Samples and other files that the project refers to are not collected."],
    )
