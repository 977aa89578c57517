"""The chains inside a track's racks. `DevicePlace` in the protocol says how one is named."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from . import knobs
from .chains import devices_within
from .kernel import HostError

if TYPE_CHECKING:
    from Live.Chain import Chain
    from Live.DrumChain import DrumChain
    from Live.RackDevice import RackDevice
    from Live.Track import Track

    from .chains import Holder

_DRY = "Dry"


def drum_rack(track: Track) -> RackDevice | None:
    racks = (each for each in devices_within(track) if each.can_have_drum_pads)
    return cast("RackDevice | None", next(racks, None))


def pad_chain(rack: RackDevice, note: int) -> DrumChain | None:
    chains = rack.drum_pads[note].chains if rack.can_have_drum_pads else ()
    return cast("DrumChain | None", next(iter(chains), None))


def find(track: Track, place: str) -> Holder | None:
    holder, rack_name, chain_name = _parts(track, place)
    if not rack_name:
        return holder
    rack = _rack(holder, rack_name)
    return None if rack is None else _chain(rack, chain_name)


def find_or_add(track: Track, place: str) -> Holder:
    if (found := find(track, place)) is not None:
        return found
    holder, rack_name, chain_name = _parts(track, place)
    if (rack := _rack(holder, rack_name)) is None:
        raise HostError("not_found", f"{track.name!r} has no chain {place!r}.")
    for name in (chain_name,) if len(rack.chains) else (_DRY, chain_name):
        made = rack.insert_chain()
        made.name = name
        knobs.note_new(track, made)
    return made


def _parts(track: Track, place: str) -> tuple[Holder | None, str, str]:
    note, _, rest = place.partition("/")
    rack_name, _, chain_name = rest.partition("/")
    if not note:
        return track, rack_name, chain_name
    kit = drum_rack(track)
    return None if kit is None else pad_chain(kit, int(note)), rack_name, chain_name


def _rack(holder: Holder | None, name: str) -> RackDevice | None:
    devices = () if holder is None else holder.devices
    racks = (each for each in devices if each.can_have_chains and each.name == name)
    return cast("RackDevice | None", next(racks, None))


def _chain(rack: RackDevice, name: str) -> Chain | None:
    return next((each for each in rack.chains if each.name == name), None)
