"""Put a new version of a Grid into Bitwig, which takes it only as a whole preset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tonewire.grid.difference import difference
from tonewire.guard import Edit, query
from tonewire.guard.edit import ReceiptFields
from tonewire.hosts.file_route.host import CONTENTS_UNSEEN, FileRoute
from tonewire.hosts.file_route.lanes import is_level
from tonewire.project.grids.swaps import swapping
from tonewire_protocol.errors import EmptyError, UnsupportedError
from tonewire_protocol.models.graph import GraphReceipt, PresetLoad
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_bitwig import ExportedLanesFacet
from tonewire_protocol.models.host_devices import (
    LoadPreset,
    SelectDevice,
    SelectionFacet,
    SetDeviceEnabled,
)
from tonewire_protocol.models.host_grid import GridFacet
from tonewire_protocol.models.host_project import DocumentFacet
from tonewire_protocol.models.patch import Patch

if TYPE_CHECKING:
    from tonewire.hosts.file_route.grids import Grid


def stages_edits(edit: Edit) -> bool:
    return isinstance(edit.host, FileRoute)


def file_route(edit: Edit) -> FileRoute:
    if not isinstance(edit.host, FileRoute):
        raise UnsupportedError(f"The {edit.handshake.host} host is not read through saved files")
    return edit.host


def evidence_for(edit: Edit, track_id: str, instance_id: str) -> Grid:
    route, address = file_route(edit), query(GridFacet, track_id=track_id, instance_id=instance_id)
    return route.grids.look(route.look([address]), address)


def staying_with(edit: Edit, grid: Grid) -> list[str]:
    """What replacing the device would lose. No real save shows how Bitwig 6 stores a lane."""
    export = edit.find(ExportedLanesFacet, track_id=grid.shown.track.track_id)
    lanes = [
        f"the automation of {lane.name or 'a parameter'}"
        for lane in (export.lanes if export else ())
        if lane.parameter_id is None
        and lane.instance_id in (None, grid.shown.device.instance_id)
        and not is_level(lane)
    ]
    return [*dict.fromkeys(lanes), *grid.obstacles()]


def placement_caution(edit: Edit, facet: GridFacet) -> str:
    if staying := staying_with(edit, evidence_for(edit, facet.track_id, facet.instance_id)):
        return f"The old device will be switched off and kept, with: {'; '.join(staying)}."
    return "The device will be replaced by a preset of it with these changes."


def receipt_of_load(edit: Edit) -> ReceiptFields:
    """Bitwig inserts a faulty preset without a word, so a new device alone verifies nothing."""
    receipt = edit.receipt()
    if stages_edits(edit):
        receipt["outcome"] = "requires_observation"
        receipt["detail"] = receipt["detail"] or CONTENTS_UNSEEN
    return receipt


def load(edit: Edit, facet: GridFacet, patch: Patch) -> GraphReceipt:
    """Load `patch` in the device's place, or beside it if replacing it might lose something."""
    edit.require("not_recording")
    # This guards the write: a change by hand after the proof makes the project unsaved.
    edit.read(DocumentFacet)
    route, grid = file_route(edit), evidence_for(edit, facet.track_id, facet.instance_id)
    held = grid.held
    if patch == held:
        raise EmptyError(
            "Bitwig's device holds this patch already.", next_step="Make an edit first."
        )
    ready, staying = route.grids.prepare(grid, patch), staying_with(edit, grid)
    track_id, old_id = facet.track_id, facet.instance_id
    writes: list[HostWrite] = [
        LoadPreset(
            track_id=track_id,
            position="after" if staying else "replace",
            anchor_id=old_id,
            path=str(ready.path),
        )
    ]
    if staying:
        writes.append(SetDeviceEnabled(track_id=track_id, instance_id=old_id, enabled=False))
    with swapping(edit, track_id, old_id):
        is_seen = edit.write(*writes) == "verified"
    new_id, now = edit.created_ids[0], None
    if is_seen and new_id:
        route.grids.note_loaded(route.look(), track_id, new_id, ready, succeeds=grid)
        route.history.forget(grid.graph_id)
        selected = edit.read(SelectionFacet).device
        if grid.shown.is_selected and (selected is None or selected.instance_id != new_id):
            edit.write(SelectDevice(track_id=track_id, instance_id=new_id), guard=False)
        now = edit.read(GridFacet, track_id=track_id, instance_id=new_id)
    changes, losses = difference(held, patch)
    receipt = receipt_of_load(edit)
    if grid.shown.device.nested:
        receipt["recovery"] = "grid_project_undo twice, if nothing else has been edited since."
    else:
        receipt["recovery"] = "grid_project_undo, if nothing else has been edited since."
    chain = "is beside the old one, which is off" if staying else "has taken the old one's place"
    return GraphReceipt(
        **receipt,
        graph_id=now.graph_id if now else None,
        revision=edit.digest(now) if now else None,
        changes=losses + changes,
        load=PresetLoad(
            placement="beside" if staying else "replace",
            device_id=new_id,
            preset_path=ready.path,
            previous_preset_path=ready.previous_path or ready.path,
            stays_with_old_device=staying,
            verified=["The preset reads back as the patch."]
            + [f"Bitwig's chain shows that a new device {chain}."] * is_seen,
            not_verified=[
                "The Grid's contents inside Bitwig, until it is saved.",
                *(f"That Bitwig finds {name}." for name in ready.preset.external_files),
                "Its sound.",
            ],
        ),
    )
