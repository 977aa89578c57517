"""Finding a device, however deep in racks it lies, and adding or removing one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeAlias, cast

from .identities import exists
from .jobs import Job, until
from .kernel import HostError, Json
from .live_set import LiveSet, writes

if TYPE_CHECKING:
    from Live.Chain import Chain
    from Live.Device import Device
    from Live.RackDevice import RackDevice
    from Live.Track import Track

    from .browser import Package

    Holder: TypeAlias = Track | Chain

_TYPES = {1: "instrument", 2: "audio_effect", 4: "note_effect"}
_SIGNAL_ORDER = {"note_effect": 0, "instrument": 1, "audio_effect": 2}
_LOAD_SECONDS = 10.0


def type_of(device: Device) -> str:
    return _TYPES.get(int(device.type), "unknown")


def holder_of(device: Device) -> Holder:
    return cast("Holder", device.canonical_parent)


def selected_device(track: Track) -> Device | None:
    device = track.view.selected_device
    return device if exists(device) else None


def find_device(live: LiveSet, track: Track, instance_id: str | None) -> Device:
    found = _named(live, track, instance_id) if instance_id else selected_device(track)
    if found is None:
        what = f"device {instance_id!r}" if instance_id else "selected device"
        raise HostError("not_found", f"{track.name!r} has no {what}.")
    return found


def _named(live: LiveSet, track: Track, instance_id: str) -> Device | None:
    """Going up from the device spares a look at every other in a kit."""
    device = cast("Device | None", live.ids.named(instance_id))
    if device is None or not hasattr(type(device), "can_have_chains"):
        # One that an undo has brought back is known again only once it is seen.
        return live.ids.find(instance_id, devices_within(track))
    holder = holder_of(device)
    while not hasattr(type(holder), "clip_slots"):
        holder = holder_of(cast("Device", holder.canonical_parent))
    return device if holder == track else None


def devices_within(holder: Holder) -> Iterator[Device]:
    yield from holder.devices
    for device in holder.devices:
        if device.can_have_chains:
            rack = cast("RackDevice", device)
            for chain in (*rack.chains, *rack.return_chains):
                yield from devices_within(chain)


@writes("remove_device")
@writes("remove_placed_device")
def remove_device(live: LiveSet, write: Json) -> None:
    _remove(find_device(live, live.editable_track(write), write["instance_id"]))


@writes("insert_device")
def insert_device(live: LiveSet, write: Json) -> str:
    return insert(live, write, lambda _: None)


def insert(live: LiveSet, write: Json, on_arrival: Callable[[Device], None]) -> str:
    track, position = live.editable_track(write), write["position"]
    package = live.catalog.package(write["package_id"])
    if position not in ("start", "end") and "anchor_id" not in write:
        raise HostError("invalid", f"`{position}` needs a device to refer to.")
    anchor = None if position in ("start", "end") else find_device(live, track, write["anchor_id"])
    displaced = _displaced_instrument(
        live, track, package, anchor if position == "replace" else None
    )
    earlier, device_id = list(track.devices), live.ids.reserve()
    earlier_name = None if displaced is None else displaced.name

    def arrivals() -> list[Device]:
        """Live loads a preset into an instrument of its kind, which then takes its name."""
        found = [
            device
            for device in track.devices
            if (device not in earlier or (device == displaced and device.name != earlier_name))
            and _could_be(package, device)
            and (device == displaced or live.ids.of(device) not in live.added_device_ids)
        ]
        # Other loads of ours may be on their way to this track.
        named = [each for each in found if package.name in (each.name, each.class_display_name)]
        return named if package.is_built_in or named else found[:1] * (len(found) == 1)

    def finish() -> None:
        device = arrivals()[0]
        live.added_device_ids.add(device_id)
        live.ids.assign(device, device_id)
        if device != anchor:
            _place(live, track, device, position, anchor)
        on_arrival(device)

    def finish_later() -> Job:
        yield from until(arrivals, _LOAD_SECONDS, package.name)
        with live.undo_step():
            finish()

    with live.keeping_focus():
        if displaced is not None or not _insert_directly(live, track, package):
            _load(live, track, package)
    if arrivals():
        finish()
    else:
        live.jobs.watch(finish_later())
    return device_id


def _could_be(package: Package, device: Device) -> bool:
    """While we wait for a load, the user may add devices too."""
    if package.is_plug_in:
        return "Plugin" in device.class_name
    if package.type == "unknown":
        return package.name[:-4] == device.name
    return package.type == type_of(device)


def _displaced_instrument(
    live: LiveSet, track: Track, package: Package, replaced: Device | None
) -> Device | None:
    """Live answers a second instrument by deleting the first, or by making a new track."""
    takes_notes = live.holds_clips(track) and track.has_midi_input
    if package.type in ("instrument", "note_effect") and not takes_notes:
        raise HostError("invalid", f"{package.name} needs a MIDI track.")
    present = next((each for each in track.devices if type_of(each) == "instrument"), None)
    if present is None or package.type not in ("instrument", "unknown"):
        return None
    if present == replaced or live.ids.of(track) in live.new_track_ids:
        return present
    cause = (
        "Live does not say whether this is an instrument, and it"
        if package.type == "unknown"
        else "It"
    )
    raise HostError(
        "conflict",
        f"{track.name!r} already has the instrument {present.name!r}. {cause} would replace that.",
        "Select that instrument and use the position `replace`, or use another track.",
    )


def _insert_directly(live: LiveSet, track: Track, package: Package) -> bool:
    if not live.can_insert_devices or not package.is_built_in:
        return False
    rank = _SIGNAL_ORDER[package.type]
    index = sum(_SIGNAL_ORDER.get(type_of(each), 0) <= rank for each in track.devices)
    try:
        track.insert_device(package.name, index)
    except (RuntimeError, ValueError):
        return False  # The browser lists Max devices among the built-in ones.
    return True


def _load(live: LiveSet, track: Track, package: Package) -> None:
    if live.application.view.browse_mode:
        raise HostError(
            "conflict", "Hot-swap is on, so loading would replace a device.", "Press Esc in Live."
        )
    live.select(track)
    if live.song.view.selected_track != track:
        raise HostError("conflict", f"Live would not select {track.name!r} to load onto it.")
    live.application.browser.load_item(package.item)


def _place(
    live: LiveSet, track: Track, device: Device, position: str, anchor: Device | None
) -> None:
    """Live moves a device to the nearest place that the signal's order allows."""
    if anchor is None:
        holder: Holder = track
        target = 0 if position == "start" else len(track.devices)
    elif exists(anchor):
        holder = holder_of(anchor)
        target = list(holder.devices).index(anchor) + (position == "after")
    else:
        return
    siblings = list(holder.devices)
    if device not in siblings or target - siblings.index(device) not in (0, 1):
        live.song.move_device(device, holder, target)
    if anchor is not None and position == "replace":
        _remove(anchor)


def _remove(device: Device) -> None:
    holder = holder_of(device)
    holder.delete_device(list(holder.devices).index(device))
