"""Finding devices, and writing to the selected one's chain, which may lie inside a rack."""

from __future__ import annotations

import time
from collections.abc import Callable

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, current_host
from tonewire.project.controls import selected_device
from tonewire.project.paging import matching, page
from tonewire_protocol.errors import PreconditionError, UnsupportedError
from tonewire_protocol.models.devices import (
    ChainReceipt,
    DeviceList,
    DeviceMatches,
    DevicesSearchRequest,
)
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_devices import (
    DeviceCatalogProbe,
    DevicePackage,
    DeviceParametersFacet,
    DevicePosition,
    DevicesFacet,
    HostParameter,
    ParameterValueProbe,
    SelectionFacet,
)

PRESET_SUFFIX = ".bwpreset"
_SEARCH_SECONDS = 5.0
_SEARCH_PAUSE_SECONDS = 0.08


def search(context: Context, request: DevicesSearchRequest) -> DeviceMatches:
    handshake = current_host(context).handshake()
    if "device_catalog" in handshake.reads:
        most = request.offset + request.limit
        edit = Edit(context, request)
        catalog = read_catalog(edit, request.query, lambda found: len(found) > most)
    else:
        catalog = bundled_catalog()
    found = matching(
        catalog.devices, request.query, lambda each: f"{each.name} {each.type.replace('_', ' ')}"
    )
    wanted = request.query.strip().casefold()
    found.sort(
        key=lambda each: (each.name.casefold() != wanted, wanted not in each.name.casefold())
    )
    if wanted and "load_preset" in handshake.writes:
        found += matching(_library_presets(), request.query, lambda each: each.name)
    devices, paged = page(found, request)
    return DeviceMatches(**paged, host=handshake.host, devices=devices, complete=catalog.complete)


def bundled_catalog() -> DeviceCatalogProbe:
    """For Bitwig, which cannot list its devices."""
    from tonewire.hosts.bitwig_devices import bitwig_devices

    return DeviceCatalogProbe(devices=[*bitwig_devices().values()], complete=False)


def _library_presets() -> list[DevicePackage]:
    """Bitwig's browser cannot be read, but its folders can. Each is named after a device."""
    from tonewire.formats.bitwig.library import library_files

    paths = library_files(lambda name: name.endswith(PRESET_SUFFIX) and not name.startswith("."))
    return [
        DevicePackage(
            device_id=str(path), name=f"{path.stem} ({path.parent.name} preset)", type="unknown"
        )
        for path in sorted({path.absolute() for path in paths})
    ]


def read_catalog(
    edit: Edit, text: str | None, is_enough: Callable[[list[DevicePackage]], bool]
) -> DeviceCatalogProbe:
    """Live walks its browser a little in each tick, once it has been asked."""
    deadline = time.monotonic() + _SEARCH_SECONDS
    while True:
        catalog = edit.read(DeviceCatalogProbe, text=text)
        if not catalog.is_filling or is_enough(catalog.devices) or time.monotonic() > deadline:
            return catalog
        time.sleep(_SEARCH_PAUSE_SECONDS)
        edit.forget(lambda read: read.kind == "device_catalog")


def resolve(edit: Edit, parameter: HostParameter, text: str) -> float:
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


def write_in_chain(
    edit: Edit, write: HostWrite, at_id: str | None, shows: Callable[[], bool]
) -> None:
    """The usual read-back looks at a track's top level, and so sees nothing inside a rack."""
    if at_id and selected_device(edit).nested and is_found(edit, at_id):
        edit.write(write, read_back=False, verify=shows)
    else:
        edit.write(write)


def is_found(edit: Edit, instance_id: str | None) -> bool:
    found = instance_id and edit.find(
        DeviceParametersFacet, track_id=selected_track_id(edit), instance_id=instance_id
    )
    if found:
        edit.unguard(found)
    return bool(found)


def selected_track_id(edit: Edit) -> str:
    track_id = edit.read(SelectionFacet).track_id
    if track_id is None:
        raise PreconditionError("No track is selected", next_step="Call grid_select_track.")
    return track_id


def place(edit: Edit, position: DevicePosition) -> tuple[str, str | None]:
    track_id = selected_track_id(edit)
    return track_id, None if position in ("start", "end") else selected_device(edit).instance_id


def chain(edit: Edit) -> DeviceList:
    selection, level = edit.read(SelectionFacet), edit.read(DevicesFacet)
    return DeviceList(
        **edit.result(),
        selection_token=edit.digest(selection),
        selected_instance_id=selection.device.instance_id if selection.device else None,
        track_id=level.track_id,
        devices=level.devices,
        window_complete=level.complete,
    )


def receipt(edit: Edit) -> ChainReceipt:
    return ChainReceipt(**{**vars(chain(edit)), **edit.receipt()}, instance_id=edit.created_ids[0])
