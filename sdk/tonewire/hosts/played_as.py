"""The effect that a DAW's own device plays as in a render: an FX Grid, a reverb or a delay."""

from __future__ import annotations

from collections.abc import Collection

from tonewire.hosts.bitwig_devices import grid_kind
from tonewire.hosts.kernel import Json

OWN_PACKAGE = "tonewire."


def plain_kind(device: Json, *, on_effect_track: bool) -> str | None:
    """The plain effect that stands for a DAW's reverb or delay."""
    if not on_effect_track or device.get("package_id", "").startswith(OWN_PACKAGE):
        return None
    name = device["name"].lower()
    return next((kind for kind in ("reverb", "delay") if name.startswith(kind)), None)


def played_as(
    device: Json, taken_ids: Collection[str], tempo_bpm: float, *, on_effect_track: bool
) -> Json | None:
    """A `HostDevice` as a `HostEffect`, less its switch and a Grid's patch."""
    spare_id = f"device_{device['instance_id']}"
    if grid_kind(device.get("package_id")) == "fx":
        return {"effect_id": spare_id, "type": "grid", "values": {"mix": 1.0}}
    if (kind := plain_kind(device, on_effect_track=on_effect_track)) is None:
        return None
    from tonewire.music.effects import plain_buses

    returns, _ = plain_buses(60 / tempo_bpm)
    (plain,) = (effect for each in returns for effect in each.effects if effect.kind == kind)
    values = plain.model_dump(exclude={"id", "kind", "enabled"})
    return {"effect_id": spare_id if kind in taken_ids else kind, "type": kind, "values": values}
