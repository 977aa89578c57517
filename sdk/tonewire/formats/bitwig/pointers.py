"""What else in a project points at a device, and would lose its target if that were replaced.

The search knows no layout: any reference counts, so one that no real file shows is found too.
"""

from __future__ import annotations

from collections.abc import Iterator

from tonewire.formats.bitwig.devices import Device
from tonewire.formats.bitwig.ids import Class, Field
from tonewire.formats.bitwig.nodes import UUID_TYPE, InnerLink, Node, Packed
from tonewire.formats.bitwig.project import CHAIN, StoredTrack
from tonewire.formats.bitwig.timeline import PARAMETER_LABEL, TARGET_PATH

AUTOMATION_OF = "automation or a mapping of"
_VIEW_STATE = (0x4D, 0x168, 0x339)
"""Selections and open panels of the project, of a track and of a device."""
_TRACK_CONTROLS = 0x1279
_OWN_IDS = (0x0F, Field.CHAIN_ID)
_SHARED_FREELY = {
    *(Class.FLOAT_RANGE, Class.INTEGER_RANGE, Class.BOOLEAN_RANGE, Class.OPTION_RANGE),
    *(Class.SHARED_FILE, Class.OWNED_FILE),
}


def pointers_at(root: Node, track: StoredTrack, device: Device) -> list[str]:
    """Each thing that points at the device or into it, in words."""
    top, prefix = [(device, ""), *device.ancestors()][-1]
    entry = track.entries()[int(top.step)]
    inside = set(_content(device.node))
    targets = {node for node in inside if node.class_id not in _SHARED_FREELY} | {entry}
    ids = {node.packed(key, UUID_TYPE) for node in targets for key in node.fields.keys() & _OWN_IDS}
    owners = {track.channel.node(CHAIN), entry}
    found = list(_from_outer_devices(device))
    for node in _content(root):
        if node in inside or node in owners or node.class_id in _SHARED_FREELY:
            continue
        if node.class_id == Class.DEVICE_LIST and device.node in node.nodes(Field.DEVICES):
            continue
        if not targets.isdisjoint(node.held(linked=True)):
            if TARGET_PATH not in node.fields:
                found.append("a reference from elsewhere in the project")
            elif node.text(TARGET_PATH).startswith(prefix):
                found.append(f"{AUTOMATION_OF} {node.text(PARAMETER_LABEL, 'a control')}")
        # Two devices from one preset may have the same ids of their own.
        others = (value for key, value in node.fields.items() if key not in _OWN_IDS)
        if any(_routes_to(value, ids, track) for value in others):
            found.append("a sidechain or routing that takes its signal")
        # How these name their targets is not known, so any of them might mean this device.
        if node.class_id == _TRACK_CONTROLS and any(_paths(Device(node))):
            found.append("perhaps a modulator or remote control of a track or of the project")
    return list(dict.fromkeys(found))


def _routes_to(value: object, ids: set[bytes], track: StoredTrack) -> bool:
    if isinstance(value, InnerLink):
        return value.owner is track.channel and value.path.split("/")[0] == str(CHAIN)
    return isinstance(value, Packed) and value.type_code == UUID_TYPE and value.content in ids


def _from_outer_devices(device: Device) -> Iterator[str]:
    for outer, prefix in device.ancestors():
        if any(path.startswith(prefix) for path in _paths(outer)):
            yield f"modulation, a remote control or a sidechain in {outer.title}"


def _paths(device: Device) -> Iterator[str]:
    for node in _content(device.node):
        for field_id in (Field.ROUTE_TARGET, Field.KNOB_TARGET, Field.SIDECHAIN_PATH):
            yield node.text(field_id, "")


def _content(start: Node) -> list[Node]:
    found: dict[Node, None] = {}
    pending = [start]
    while pending:
        node = pending.pop()
        if node not in found:
            found[node] = None
            if node.class_id not in _SHARED_FREELY:
                kept = {key: value for key, value in node.fields.items() if key not in _VIEW_STATE}
                pending.extend(Node(node.class_id, kept).held())
    return list(found)
