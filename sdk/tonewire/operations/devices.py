"""The selected device, its chain and its parameters."""

from __future__ import annotations

import time
from collections.abc import Callable

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, current_host, guarded
from tonewire.project.arguments import one_of
from tonewire.project.controls import (
    check_settable,
    named,
    selected_device,
    selection_fields,
)
from tonewire.project.listing import matching, page
from tonewire.system.files import reading, require_suffix
from tonewire_protocol.errors import (
    NotFoundError,
    PreconditionError,
    UnsupportedError,
)
from tonewire_protocol.models.devices import (
    ChainReceipt,
    DeviceList,
    DeviceMatches,
    DevicesEnableRequest,
    DevicesInsertRequest,
    DevicesListRequest,
    DevicesLoadPresetRequest,
    DevicesNavigateRequest,
    DevicesParametersRequest,
    DevicesRemoveRequest,
    DevicesSearchRequest,
    DevicesSelectedRequest,
    DevicesSetParameterRequest,
    ParameterList,
    ParameterReceipt,
    SelectedDeviceState,
    SelectionProperties,
    SelectionReceipt,
)
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_devices import (
    DeviceCatalogProbe,
    DeviceParametersFacet,
    DevicePosition,
    DevicesFacet,
    HostParameter,
    InsertDevice,
    LoadPreset,
    NavigateDevice,
    ParameterValueProbe,
    RemoveDevice,
    SelectionFacet,
    SetDeviceEnabled,
    SetDeviceParameter,
)

_SEARCH_SECONDS = 5.0


@guarded
def selected(edit: Edit, request: DevicesSelectedRequest) -> SelectedDeviceState:
    fields = selection_fields(edit)
    device, track_id = fields["device"], fields["track_id"]
    properties = SelectionProperties(
        instance_id=device.instance_id if device else None,
        track_id=track_id,
        package_id=device.package_id if device else None,
        selection_token=fields["selection_token"],
        selection_guard_available=track_id is not None,
        selection_guard_reason=None if track_id else "No track is selected.",
    )
    return SelectedDeviceState(**edit.result(), **fields, properties=properties)


@guarded
def list(edit: Edit, request: DevicesListRequest) -> DeviceList:
    return _chain(edit)


@guarded
def navigate(edit: Edit, request: DevicesNavigateRequest) -> SelectionReceipt:
    chain, device = edit.read(DevicesFacet), edit.read(SelectionFacet).device
    is_possible = {
        "first": bool(chain.devices),
        "next": device and (device.index + 1 < len(chain.devices) or not chain.complete),
        "previous": device and device.index > 0,
        "parent": device and device.nested,
    }
    if not is_possible[request.direction]:
        raise NotFoundError(
            f"There is no {request.direction} device here",
            fields=["direction"],
            next_step="See the chain with grid_list_devices.",
        )
    edit.write(NavigateDevice(direction=request.direction))
    return SelectionReceipt(**edit.receipt(), **selection_fields(edit))


def search(context: Context, request: DevicesSearchRequest) -> DeviceMatches:
    handshake = current_host(context).handshake()
    if "device_catalog" in handshake.reads:
        catalog = _catalog(Edit(context, request), request)
    else:
        from tonewire.hosts.bitwig_devices import bitwig_devices

        catalog = DeviceCatalogProbe(devices=[*bitwig_devices().values()], complete=False)
    found = matching(
        catalog.devices, request.query, lambda each: f"{each.name} {each.type.replace('_', ' ')}"
    )
    wanted = request.query.strip().casefold()
    found.sort(
        key=lambda each: (each.name.casefold() != wanted, wanted not in each.name.casefold())
    )
    devices, paged = page(found, request)
    return DeviceMatches(**paged, host=handshake.host, devices=devices, complete=catalog.complete)


@guarded
def insert(edit: Edit, request: DevicesInsertRequest) -> ChainReceipt:
    track_id, anchor_id = _place(edit, request.position)
    write = InsertDevice(
        track_id=track_id,
        position=request.position,
        anchor_id=anchor_id,
        package_id=request.device_id,
    )
    _write(edit, write, anchor_id, lambda: _is_found(edit, edit.created_ids[0]))
    return _receipt(edit)


@guarded
def load_preset(edit: Edit, request: DevicesLoadPresetRequest) -> ChainReceipt:
    track_id, anchor_id = _place(edit, request.position)
    # Bitwig ignores, without a word, a file that is missing or has another suffix.
    with reading(request.path):
        require_suffix(request.path, ".bwpreset", "path")
    edit.write(
        LoadPreset(
            track_id=track_id,
            position=request.position,
            anchor_id=anchor_id,
            path=str(request.path),
        )
    )
    return _receipt(edit)


@guarded
def remove(edit: Edit, request: DevicesRemoveRequest) -> ChainReceipt:
    instance_id = selected_device(edit).instance_id
    write = RemoveDevice(track_id=_track_id(edit), instance_id=instance_id)
    _write(edit, write, instance_id, lambda: not _is_found(edit, instance_id))
    return _receipt(edit)


@guarded
def enable(edit: Edit, request: DevicesEnableRequest) -> ChainReceipt:
    instance_id = selected_device(edit).instance_id
    write = SetDeviceEnabled(
        track_id=_track_id(edit), instance_id=instance_id, enabled=request.enabled
    )
    _write(edit, write, instance_id, lambda: selected_device(edit).enabled == request.enabled)
    return _receipt(edit)


@guarded
def parameters(edit: Edit, request: DevicesParametersRequest) -> ParameterList:
    device, state = selected_device(edit), edit.read(DeviceParametersFacet)
    found = matching(
        state.parameters, request.query, lambda each: f"{each.parameter_id} {each.name}"
    )
    shown, paged = page(found, request)
    return ParameterList(
        **edit.result(),
        **paged,
        device_name=device.name,
        selection_token=edit.digest(edit.read(SelectionFacet)),
        parameter_revision=edit.digest(state),
        parameters=shown,
        complete=state.complete,
    )


@guarded
def set_parameter(edit: Edit, request: DevicesSetParameterRequest) -> ParameterReceipt:
    before = edit.read(DeviceParametersFacet)
    previous = named(before.parameters, request.parameter_id, "parameter_id")
    one_of(request, "value", "display_value")
    edit.check("expected_value", previous.value)
    check_settable(previous)
    value = request.value
    if value is None:
        value = _resolve(edit, previous, str(request.display_value))
    track_id, instance_id = before.track_id, before.instance_id
    edit.write(
        SetDeviceParameter(
            track_id=track_id,
            instance_id=instance_id,
            parameter_id=previous.parameter_id,
            value=value,
        )
    )
    after = edit.read(DeviceParametersFacet, track_id=track_id, instance_id=instance_id)
    return ParameterReceipt(
        **edit.receipt(),
        parameter_revision=edit.digest(after),
        previous=previous,
        parameter=named(after.parameters, previous.parameter_id, "parameter_id"),
    )


def _catalog(edit: Edit, request: DevicesSearchRequest) -> DeviceCatalogProbe:
    """Live walks a little further through its browser each time that it is asked."""
    deadline = time.monotonic() + _SEARCH_SECONDS
    while True:
        catalog = edit.read(DeviceCatalogProbe, text=request.query)
        is_page_full = len(catalog.devices) > request.offset + request.limit
        if catalog.complete or is_page_full or time.monotonic() > deadline:
            return catalog
        edit.forget(lambda read: read.kind == "device_catalog")


def _resolve(edit: Edit, parameter: HostParameter, text: str) -> float:
    labels = [label.casefold() for label in parameter.options or ()]
    if text.strip().casefold() in labels:
        return labels.index(text.strip().casefold()) / max(1, len(labels) - 1)
    if not edit.has("parameter_value"):
        raise UnsupportedError(
            f"This host does not say how {parameter.name} maps to a unit",
            fields=["display_value"],
            next_step="Give a normalized value, and read the display in the result.",
        )
    return edit.read(ParameterValueProbe, parameter_id=parameter.parameter_id, text=text).value


def _write(edit: Edit, write: HostWrite, at_id: str | None, shows: Callable[[], bool]) -> None:
    """The usual read-back looks at a track's top level, and so sees nothing inside a rack."""
    if at_id and selected_device(edit).nested and _is_found(edit, at_id):
        edit.write(write, read_back=False, verify=shows)
    else:
        edit.write(write)


def _is_found(edit: Edit, instance_id: str | None) -> bool:
    found = instance_id and edit.find(
        DeviceParametersFacet, track_id=_track_id(edit), instance_id=instance_id
    )
    if found:
        edit.unguard(found)
    return bool(found)


def _track_id(edit: Edit) -> str:
    track_id = edit.read(SelectionFacet).track_id
    if track_id is None:
        raise PreconditionError("No track is selected", next_step="Call grid_select_track.")
    return track_id


def _place(edit: Edit, position: DevicePosition) -> tuple[str, str | None]:
    track_id = _track_id(edit)
    return track_id, None if position in ("start", "end") else selected_device(edit).instance_id


def _chain(edit: Edit) -> DeviceList:
    selection, chain = edit.read(SelectionFacet), edit.read(DevicesFacet)
    return DeviceList(
        **edit.result(),
        selection_token=edit.digest(selection),
        selected_instance_id=selection.device.instance_id if selection.device else None,
        track_id=chain.track_id,
        devices=chain.devices,
        window_complete=chain.complete,
    )


def _receipt(edit: Edit) -> ChainReceipt:
    return ChainReceipt(**{**vars(_chain(edit)), **edit.receipt()}, instance_id=edit.created_ids[0])
