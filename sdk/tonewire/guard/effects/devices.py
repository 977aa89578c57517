"""The effects of writes to devices."""

from __future__ import annotations

from collections.abc import Iterable

from tonewire.guard.effects.effect import (
    DEFAULT_TOLERANCE,
    Look,
    Verdict,
    WriteEffect,
    difference_in,
    seen_in,
    shows,
)
from tonewire_protocol.models import host_devices as devices
from tonewire_protocol.models import host_grid as grid
from tonewire_protocol.models.host import HostWrite


def device_effect(write: HostWrite) -> WriteEffect | None:
    match write:
        case devices.SelectDevice(instance_id=instance_id):
            return seen_in(
                devices.SelectionFacet, lambda now: shows(now.device, instance_id=instance_id)
            )
        case devices.NavigateDevice(direction="first"):
            return seen_in(devices.SelectionFacet, lambda now: shows(now.device, index=0))
        case devices.NavigateDevice():
            return difference_in(devices.SelectionFacet, lambda before, now, _: before != now)
        case devices.InsertDevice() | devices.LoadPreset() | grid.InsertPatch():
            position, anchor_id = write.position, write.anchor_id
            return difference_in(
                devices.DevicesFacet,
                lambda before, now, look: _inserted(position, anchor_id, before, now, look),
                track_id=write.track_id,
            )
        case devices.RemoveDevice(instance_id=instance_id):
            return difference_in(
                devices.DevicesFacet,
                lambda before, now, _: before is not None and _removed(instance_id, before, now),
                track_id=write.track_id,
            )
        case devices.SetDeviceEnabled(instance_id=instance_id, enabled=enabled):
            return seen_in(
                devices.DevicesFacet,
                lambda now: any(
                    shows(each, instance_id=instance_id, enabled=enabled) for each in now.devices
                ),
                track_id=write.track_id,
            )
        case devices.SelectRemotePage(page_index=page_index):
            return seen_in(devices.RemoteControlsFacet, lambda now: now.page_index == page_index)
        case devices.SetRemoteControl(index=index, value=value):
            return seen_in(
                devices.RemoteControlsFacet,
                lambda now: _parameter_shows(now.controls, str(index), value),
            )
        case devices.SetDeviceParameter(parameter_id=parameter_id, value=value):
            return seen_in(
                devices.DeviceParametersFacet,
                lambda now: _parameter_shows(now.parameters, parameter_id, value),
                track_id=write.track_id,
                instance_id=write.instance_id,
            )
        case grid.SetPatch(patch=patch):
            return seen_in(
                grid.GridFacet,
                lambda now: now.patch == patch,
                track_id=write.track_id,
                instance_id=write.instance_id,
            )
    return None


def _inserted(
    position: devices.DevicePosition,
    anchor_id: str | None,
    before: devices.DevicesFacet | None,
    now: devices.DevicesFacet,
    look: Look,
) -> Verdict:
    ids = [device.instance_id for device in now.devices]
    if look.created_id or before is None:
        return look.created_id in ids
    # Bitwig's ids are made from places, so they shift; names and places are what can be compared.
    earlier = before.devices
    anchor = next((each.index for each in earlier if each.instance_id == anchor_id), None)
    if position == "replace":
        return (
            anchor is not None
            and len(ids) == len(earlier)
            and now.devices[anchor] != earlier[anchor]
            and ids[anchor]
        )
    if len(ids) <= len(earlier):
        return False
    if position in ("before", "after"):
        return anchor is not None and ids[anchor + (position == "after")]
    return ids[0 if position == "start" else -1]


def _removed(instance_id: str, before: devices.DevicesFacet, now: devices.DevicesFacet) -> bool:
    if all(each.instance_id != instance_id for each in now.devices):
        return any(each.instance_id == instance_id for each in before.devices)
    # A neighbour of the same name takes over an id that is made from a place.
    kept = [each.name for each in before.devices if each.instance_id != instance_id]
    return kept == [each.name for each in now.devices]


def _parameter_shows(parameters: Iterable[devices.HostParameter], name: str, value: float) -> bool:
    """A stepped parameter lands on its nearest step."""
    return any(
        abs(each.value - value)
        <= DEFAULT_TOLERANCE + (0.5 / max(1, each.steps - 1) if each.steps else 0)
        for each in parameters
        if each.parameter_id == name
    )
