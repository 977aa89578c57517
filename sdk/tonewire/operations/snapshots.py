"""Named positions of a page of remote controls."""

from __future__ import annotations

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, guarded
from tonewire.project.controls import (
    PageIdentity,
    differences,
    exposed,
    selection_fields,
    turn,
)
from tonewire_protocol.base import Model
from tonewire_protocol.errors import ConflictError, NotFoundError
from tonewire_protocol.models.devices import (
    ControlsReceipt,
    ParameterSnapshot,
    SnapshotComparison,
    SnapshotsApplyRequest,
    SnapshotsCompareRequest,
    SnapshotsSaveRequest,
)
from tonewire_protocol.models.host_devices import RemoteControlsFacet

_KIND = "parameter snapshot"


class _Stored(Model):
    identity: PageIdentity
    snapshot: ParameterSnapshot


@guarded
def save(edit: Edit, request: SnapshotsSaveRequest) -> ParameterSnapshot:
    identity = PageIdentity.selected(edit)
    snapshot = ParameterSnapshot(
        host=edit.handshake.host,
        name=request.name,
        device_name=identity.device_name,
        page=identity.page,
        parameters=exposed(edit.read(RemoteControlsFacet).controls),
    )
    edit.context.store.put(_KIND, request.name, _Stored(identity=identity, snapshot=snapshot))
    return snapshot


def compare(context: Context, request: SnapshotsCompareRequest) -> SnapshotComparison:
    first, second = _load(context, request.first), _load(context, request.second)
    if first.identity != second.identity:
        raise ConflictError(
            "The two snapshots are not of the same device and page",
            fields=["first", "second"],
            next_step="Save both with the same device selected.",
        )
    return SnapshotComparison(
        host=first.snapshot.host,
        device_name=first.snapshot.device_name,
        changes=differences(first.snapshot.parameters, second.snapshot.parameters),
    )


@guarded
def apply(edit: Edit, request: SnapshotsApplyRequest) -> ControlsReceipt:
    if request.confirm is False:
        edit.authorize()
    stored = _load(edit.context, request.name)
    stored.identity.check_selected(edit, "snapshot")
    kept = (each for each in stored.snapshot.parameters if not each.has_automation)
    changes = turn(edit, {control.index: control.normalized for control in kept})
    return ControlsReceipt(**edit.receipt(), **selection_fields(edit), changes=changes)


def _load(context: Context, name: str) -> _Stored:
    if stored := context.store.find(_KIND, name, _Stored):
        return stored
    names = ", ".join(map(repr, context.store.keys(_KIND)[-20:])) or "none"
    raise NotFoundError(
        f"There is no snapshot {name!r}. Saved so far: {names}",
        next_step="Use one of those, or call save_parameter_snapshot.",
    )
