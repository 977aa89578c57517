"""The selected device, its neighbours and its parameters."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from . import parameters, places
from .chains import find_device, holder_of, selected_device, type_of
from .kernel import HostError, Json
from .live_set import LiveSet, reads, writes
from .tracks import read_track

if TYPE_CHECKING:
    from Live.Device import Device
    from Live.DeviceParameter import DeviceParameter
    from Live.Track import Track

_PAGE_SIZE = 8
_SWITCH = 0
"""Every device's first parameter switches it on."""


def find_parameter(live: LiveSet, track: Track, address: Json) -> DeviceParameter:
    device, wanted = find_device(live, track, address.get("instance_id")), address["parameter_id"]
    if not wanted.isdecimal() or int(wanted) >= len(device.parameters):
        raise HostError("not_found", f"{device.name!r} has no parameter {wanted!r}.")
    return device.parameters[int(wanted)]


@reads("selection")
def read_selection(live: LiveSet, query: Json) -> Json:
    track = live.song.view.selected_track
    described, device = read_track(live, {})["track"], selected_device(track)
    return {
        "track_id": described["track_id"],
        "track_index": described["index"],
        "track_name": described["name"],
        "device": None if device is None else _describe(live, track, device),
    }


@reads("devices")
def read_devices(live: LiveSet, query: Json) -> Json:
    track = live.track(query)
    device = None if "track_id" in query or "track_index" in query else selected_device(track)
    holder = places.find(track, query.get("text", "")) if device is None else holder_of(device)
    devices = () if holder is None else holder.devices
    return {
        "track_id": live.ids.of(track),
        "devices": [_describe(live, track, each, at) for at, each in enumerate(devices)],
        "complete": True,
    }


@reads("device_parameters")
def read_device_parameters(live: LiveSet, query: Json) -> Json:
    track = live.track(query)
    device = find_device(live, track, query.get("instance_id"))
    return {
        "track_id": live.ids.of(track),
        "instance_id": live.ids.of(device),
        "parameters": [_describe_parameter(*each) for each in enumerate(device.parameters)],
        # A plug-in shows only the parameters that the user has configured.
        "complete": "Plugin" not in device.class_name,
    }


@reads("remote_controls")
def read_remote_controls(live: LiveSet, query: Json) -> Json:
    track, device, pages = _selected_pages(live)
    page_index = _page_index(live, device, pages)
    return {
        "track_id": live.ids.of(track),
        "instance_id": live.ids.of(device),
        "pages": [f"From {page[0].name}" for page in pages],
        "page_index": page_index,
        "controls": [
            _describe_parameter(*each) for each in enumerate(pages[page_index] if pages else ())
        ],
    }


@reads("parameter_value")
def read_parameter_value(live: LiveSet, query: Json) -> Json:
    parameter = find_parameter(live, live.track(query), query)
    value = parameters.value_for_text(parameter, query["text"])
    return {"value": parameters.normalized(parameter, value)}


@reads("device_catalog")
def read_device_catalog(live: LiveSet, query: Json) -> Json:
    return live.catalog.search(query.get("text", ""))


@writes("select_device")
def select_device(live: LiveSet, write: Json) -> None:
    track = live.track(write)
    device = find_device(live, track, write["instance_id"])
    live.select(track)
    live.song.view.select_device(device)


@writes("navigate_device")
def navigate_device(live: LiveSet, write: Json) -> None:
    track, direction = live.song.view.selected_track, write["direction"]
    device = selected_device(track)
    holder = track if device is None else holder_of(device)
    siblings = list(holder.devices)
    reachable = {"first": siblings[:1]}
    if device is not None:
        index = siblings.index(device)
        reachable.update(next=siblings[index + 1 :], previous=siblings[:index][-1:])
    if holder != track:
        reachable["parent"] = [cast("Device", holder.canonical_parent)]
    if not reachable.get(direction):
        raise HostError("not_found", f"There is no {direction} device here.")
    live.song.view.select_device(reachable[direction][0])


@writes("set_device_enabled")
def set_device_enabled(live: LiveSet, write: Json) -> None:
    device = find_device(live, live.editable_track(write), write["instance_id"])
    switch = device.parameters[_SWITCH]
    if switch.automation_state != 0:
        raise HostError("conflict", f"{device.name!r} is switched by automation.")
    _set(switch, float(write["enabled"]))


@writes("set_device_parameter")
def set_device_parameter(live: LiveSet, write: Json) -> None:
    _set(find_parameter(live, live.editable_track(write), write), write["value"])


@writes("select_remote_page")
def select_remote_page(live: LiveSet, write: Json) -> None:
    _, device, pages = _selected_pages(live)
    if write["page_index"] >= len(pages):
        raise HostError("not_found", f"{device.name!r} has no page {write['page_index']}.")
    live.remote_pages[live.ids.of(device)] = write["page_index"]


@writes("set_remote_control")
def set_remote_control(live: LiveSet, write: Json) -> None:
    live.editable_track({})
    _, device, pages = _selected_pages(live)
    page = pages[_page_index(live, device, pages)] if pages else []
    if write["index"] >= len(page):
        raise HostError("not_found", f"This page has no control {write['index']}.")
    _set(page[write["index"]], write["value"])


def _set(parameter: DeviceParameter, position: float) -> None:
    parameters.check_writable(parameter)
    parameter.value = parameters.native(parameter, position)


def _selected_pages(live: LiveSet) -> tuple[Track, Device, list[list[DeviceParameter]]]:
    track = live.song.view.selected_track
    device = find_device(live, track, None)
    knobs = list(device.parameters)[_SWITCH + 1 :]
    return track, device, [knobs[at : at + _PAGE_SIZE] for at in range(0, len(knobs), _PAGE_SIZE)]


def _page_index(live: LiveSet, device: Device, pages: list[list[DeviceParameter]]) -> int:
    return min(live.remote_pages.get(live.ids.of(device), 0), len(pages) - 1)


def _describe(live: LiveSet, track: Track, device: Device, index: int | None = None) -> Json:
    holder = holder_of(device)
    return {
        "instance_id": live.ids.of(device),
        "index": list(holder.devices).index(device) if index is None else index,
        "name": device.class_display_name,
        "type": type_of(device),
        "enabled": device.parameters[_SWITCH].value > 0,
        "preset_name": None if device.name == device.class_display_name else device.name,
        "nested": holder != track,
        "unmet_settings": live.unmet_settings.get(live.ids.of(device)),
    }


def _describe_parameter(index: int, parameter: DeviceParameter) -> Json:
    described = {"parameter_id": str(index), "name": parameter.name, **parameters.state(parameter)}
    if parameter.is_quantized:
        steps = round(parameter.max - parameter.min) + 1
        options = list(parameter.value_items)
        described.update(steps=steps, options=options if len(options) == steps else None)
    return described
