"""The devices that come with Bitwig Studio 6. Its public API cannot list them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tonewire.grid.parameters import DEVICE_NAMES
from tonewire_protocol.models.host_devices import DevicePackage
from tonewire_protocol.models.patch import GridKind


@cache
def bitwig_devices() -> Mapping[str, DevicePackage]:
    """Every device, by its id."""
    rows = json.loads((Path(__file__).parent / "data" / "bitwig_devices.json").read_bytes())
    return {row["device_id"]: DevicePackage(**row) for row in rows}


def bitwig_device(name: str) -> DevicePackage:
    return next(device for device in bitwig_devices().values() if device.name == name)


def grid_kind(package_id: str | None) -> GridKind | None:
    """Which Grid a device is, if it is one."""
    device = bitwig_devices().get(package_id or "")
    return next(
        (kind for kind, name in DEVICE_NAMES.items() if device and device.name == name), None
    )
