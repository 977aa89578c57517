"""What Live did not take. It stops no delivery, but the receipt names it."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence

from tonewire.guard import Edit, query
from tonewire.guard.effects.live import lane_address
from tonewire_protocol.models.host_devices import DevicesFacet
from tonewire_protocol.models.host_live import DrawLane, LaneProbe, SetStockDevice

_LOOKS, _PAUSE_SECONDS = 10, 0.05


def unmet_settings(edit: Edit, write: SetStockDevice, instance_id: str | None) -> Iterator[str]:
    for device in edit.read(DevicesFacet, track_id=write.track_id, text=write.place).devices:
        if device.instance_id == instance_id and device.unmet_settings:
            yield f"{device.name}: {', '.join(device.unmet_settings)}"


def undrawn(edit: Edit, writes: Sequence[DrawLane]) -> list[DrawLane]:
    """A lane may take a while to show."""
    missing = [each for each in writes if len({*each.numbers}) > 1]
    for look in range(_LOOKS if missing else 0):
        time.sleep(_PAUSE_SECONDS * bool(look))
        edit.forget(lambda read: read.kind == "lane")
        edit.fetch([query(LaneProbe, **lane_address(each)) for each in missing])
        found = ((each, edit.find(LaneProbe, **lane_address(each))) for each in missing)
        if not (missing := [each for each, lane in found if not (lane and lane.automated)]):
            break
    return missing
