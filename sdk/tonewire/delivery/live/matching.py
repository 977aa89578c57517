"""Which device in Live is which of ours. Live keeps no mark, so their kinds and order tell."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tonewire.delivery.history import Past
from tonewire.delivery.live.effects import RACK
from tonewire.delivery.live.settings import LiveDevice
from tonewire.delivery.live.sounds import INSTRUMENT
from tonewire_protocol.models.host_devices import HostDevice

Chain = Sequence[LiveDevice]
Identity = tuple[str, str]
_OUR_NAMES = ("Duck", "Fader", "Gain", "Send", "Spread")


def identity_of(device: LiveDevice) -> Identity:
    return (INSTRUMENT, str(device.pad.note)) if device.pad else (device.label, device.title)


def past_of(past: Past[Chain], device: LiveDevice) -> Past[LiveDevice]:
    return past.map(
        lambda chain: next((e for e in chain if identity_of(e) == identity_of(device)), None)
    )


def out_of_order(wanted: Sequence[Identity], held: Mapping[Identity, HostDevice]) -> set[Identity]:
    """The fewest that must move."""
    runs: list[list[Identity]] = [[]]
    for each in wanted:
        before = (run for run in runs if not run or held[run[-1]].index < held[each].index)
        runs.append([*max(before, key=len), each])
    return {*wanted} - {*max(runs, key=len)}


def aligned(chain: Chain, present: Sequence[HostDevice]) -> dict[Identity, HostDevice]:
    """The most of a chain that the present devices hold in order."""
    best: list[dict[Identity, HostDevice]] = [{} for _ in range(len(present) + 1)]
    for device in chain:
        row: list[dict[Identity, HostDevice]] = [{}]
        for place, found in enumerate(present):
            is_named = found.preset_name in _OUR_NAMES or found.name == RACK
            fits = found.name == device.title and device.name == (
                found.preset_name if is_named else None
            )
            taken = [best[place] | {identity_of(device): found}] if fits else []
            row.append(max([row[place], best[place + 1], *taken], key=len))
        best = row
    return best[-1]
