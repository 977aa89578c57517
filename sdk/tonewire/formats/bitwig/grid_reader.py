"""Describe a stored Grid device as a `Patch`."""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Collection, Iterator
from typing import Any

from pydantic import ValidationError

from tonewire.formats.bitwig.devices import Device, children_of
from tonewire.formats.bitwig.forms import GRID_DEVICES, forms
from tonewire.formats.bitwig.ids import (
    MODULATOR_PATH,
    MODULE_PATH,
    NOTE_PRIORITIES,
    RETRIGGER_MODES,
    VALUE_FIELDS,
    Class,
    Field,
)
from tonewire.formats.bitwig.nodes import FLOATS_TYPE, MalformedError, Node
from tonewire.formats.bitwig.visits import Visits
from tonewire.grid.catalogue import module_types
from tonewire_protocol.models.patch import GridKind, Patch, VoiceSettings

DEVICE_ID = "device"
_MODULATOR_PREFIX = "mod"
_NOT_FINITE = "It is not stored as a finite number."
_ASSET_KINDS = {Class.SAMPLE: "sample", Class.WAVETABLE: "wavetable", Class.CURVE: "curve"}
_PATH = re.compile(
    rf"(?:{MODULE_PATH}([^/:]+)/|{MODULATOR_PATH}([^/:]+)/)CONTENTS/([^:]+)"
    r"|CONTENTS/(?:POLY/)?([^/:]+)"
)

Row = dict[str, Any]


def read_patch(
    device: Device, embedded: Collection[str] = (), visits: Visits | None = None
) -> Patch:
    """`embedded` names the files that the preset itself contains."""
    return Patch.model_validate(_GridReader(device, embedded, visits or Visits()).patch())


def owner_id(owner: Node | None) -> str:
    """A patch's id for a stored module or modulator. Bitwig numbers each list from 0."""
    if owner is None:
        return DEVICE_ID
    key = owner.text(Field.KEY)
    return _MODULATOR_PREFIX + key if owner.class_id == Class.MODULATOR else key


def split_path(path: str) -> tuple[str, str] | None:
    """The owner's id and the child's, unless the path leads into another device."""
    match = _PATH.fullmatch(path)
    if not match:
        return None
    module, modulator, child, own_child = match.groups()
    return (DEVICE_ID, own_child) if own_child else (module or _MODULATOR_PREFIX + modulator, child)


def grid_kind(device: Device) -> GridKind:
    kinds = GRID_DEVICES.items()
    role = device.node.integer(Field.DEVICE_ROLE, -1)
    found = [kind for kind, grid in kinds if grid.package_id == device.package_id]
    found += [kind for kind, grid in kinds if grid.role == role]
    if not found:
        raise MalformedError(f"{device.title} is neither an instrument nor an effect")
    return found[0]


def _voice(node: Node) -> VoiceSettings:
    glide = node.optional_node(Field.GLIDE)
    return VoiceSettings(
        voices=node.integer(Field.VOICES),
        voice_stacking=node.integer(Field.STACKING, 1),
        mono_mode="digi_mono" if node.flag(Field.ALTERNATE_VOICES, False) else "true_mono",
        retrigger_mode=RETRIGGER_MODES[node.integer(Field.RETRIGGER, 2)],
        note_priority=NOTE_PRIORITIES[node.integer(Field.PRIORITY, 0)],
        legato_glide=node.flag(Field.LEGATO_GLIDE, False),
        glide_ms=round(glide.number(VALUE_FIELDS[Class.FLOAT]) ** 3 * 1e3, 9) if glide else 0,
        steal_same_key=node.flag(Field.STEAL_SAME_KEY, False),
        steal_fade_ms=node.integer(Field.STEAL_FADE_MS, 10),
    )


class _GridReader:
    """Gathers plain rows, since validating them in one call is much faster than one by one."""

    def __init__(self, device: Device, embedded: Collection[str], visits: Visits) -> None:
        self.visits = visits
        self.device = device
        self.embedded = embedded
        members = [None, *device.modules(), *device.modulators()]
        self.ids = set(map(owner_id, members))
        if len(self.ids) < len(members):
            raise MalformedError("two parts of one device share an id")
        self.cables: list[Row] = []
        self.assets: list[Row] = []
        self.unavailable: list[Row] = []

    def patch(self) -> Row:
        device, node = self.device, self.device.node
        structure = (Class.VOICES, Class.SLOT, Class.GRID)
        own = [child for child in device.children.values() if child.class_id not in structure]
        self._note_outer_routes()
        return {
            "name": node.text(Field.PRESET_NAME, "") or node.text(Field.LABEL, "") or device.title,
            "kind": grid_kind(device),
            "modules": [self._module(each) for each in device.modules()],
            "modulators": [self._modulator(each) for each in device.modulators()],
            "values": self._children(DEVICE_ID, own)["values"],
            "routes": list(self._routes()),
            "remote_controls": list(self._remote_controls()),
            "voice": self._voice_if_understood(),
            "devices": list(self._slot_devices()),
            "cables": self.cables,
            "assets": self.assets,
            "unavailable": self.unavailable,
        }

    def _module(self, node: Node) -> Row:
        row = self._member(node)
        kind = module_types().get(row["package_id"])
        row["name"] = kind.name if kind else node.text(Field.TITLE)
        row["x"], row["y"] = node.integer(Field.X), node.integer(Field.Y)
        for name, field_id in (
            ("width", Field.WIDTH),
            ("height", Field.HEIGHT),
            ("colour", Field.COLOUR),
        ):
            row[name] = node.fields.get(field_id)
        return row

    def _modulator(self, node: Node) -> Row:
        row = self._member(node)
        form = forms().get(row["package_id"])
        row["name"] = form.name if form else re.sub(r" \d+$", "", node.text(Field.TITLE))
        row["per_voice"] = node.flag(Field.PER_VOICE, False)
        return row

    def _member(self, node: Node) -> Row:
        member_id = owner_id(node)
        row = self._children(member_id, children_of(node))
        row["id"] = member_id
        row["package_id"] = node.uuid(Field.PACKAGE)
        row["label"] = node.text(Field.LABEL, "") or None
        row["enabled"] = node.flag(Field.ENABLED)
        return row

    def _children(self, member_id: str, children: list[Node]) -> Row:
        values, arrays, texts = {}, {}, {}
        for child in children:
            key, class_id = child.text(Field.KEY), child.class_id
            if class_id in VALUE_FIELDS:
                value = child.fields.get(VALUE_FIELDS[class_id])
                if isinstance(value, float | int) and math.isfinite(value):
                    values[key] = value
                else:
                    self._lack(key, _NOT_FINITE, member_id)
            elif class_id == Class.INPUT:
                if path := child.text(Field.CABLE_SOURCE):
                    self._cable(path, member_id, key)
            elif class_id == Class.STEPS:
                steps = child.packed(Field.STEPS, FLOATS_TYPE)
                numbers = list(struct.unpack(f">{len(steps) // 4}f", steps))
                if math.isfinite(sum(numbers)):
                    arrays[key] = numbers
                else:
                    self._lack(key, _NOT_FINITE, member_id)
            elif class_id == Class.TEXT:
                texts[key] = child.text(Field.TEXT)
            elif class_id in _ASSET_KINDS:
                self._asset(member_id, child)
            elif class_id == Class.SIDECHAIN:
                if child.fields.get(Field.SIDECHAIN_SOURCE) is not None:
                    self._lack(key, "It takes a signal from outside the Grid.", member_id)
            elif class_id != Class.SOURCE:
                self._lack(key, f"Its class, {class_id:x}, is not understood.", member_id)
        return {"values": values, "arrays": arrays, "texts": texts}

    def _cable(self, path: str, module_id: str, port: str) -> None:
        if source := self._find(path):
            self.cables.append(
                {
                    "source_module_id": source[0],
                    "source_port": source[1],
                    "target_module_id": module_id,
                    "target_port": port,
                }
            )
        else:
            self._lack(f"cable from {path}", "Its source is not in this Grid.", module_id)

    def _asset(self, member_id: str, child: Node) -> None:
        kind = _ASSET_KINDS[child.class_id]
        if child.class_id == Class.CURVE:
            curve = child.optional_node(Field.CURVE)
            found = [(curve.text(Field.CURVE_NAME, ""), True)] if curve else []
        else:
            found = [
                (
                    node.text(Field.FILE_PACKAGE_PATH, "") or node.text(Field.FILE_NAME),
                    node.text(Field.FILE_RELATIVE_PATH, "") in self.embedded,
                )
                for node in self.visits.files_under(child)
            ]
            if not found and any(child.held()):
                found = [("", True)]
        self.assets += [
            {"module_id": member_id, "kind": kind, "name": name or None, "embedded": embedded}
            for name, embedded in found
        ]

    def _routes(self) -> Iterator[Row]:
        sources = list(self.device.sources())
        names = {(owner_id(owner), source.text(Field.KEY)) for owner, source in sources}
        for owner, source in sources:
            for route in source.nodes(Field.ROUTES):
                path = route.text(Field.ROUTE_TARGET)
                scaler_path = route.text(Field.ROUTE_SCALER, "")
                target, scaler = self._find(path), split_path(scaler_path)
                scaler = scaler if scaler in names else None
                if not target:
                    reason = "Its target is outside this Grid."
                    self._lack(f"modulation of {path}", reason, owner_id(owner))
                    continue
                if scaler_path and not scaler:
                    reason = f"It is scaled by {scaler_path}, which is not in this Grid."
                    self._lack(f"scaling of {path}", reason, target[0])
                yield {
                    "source_id": owner_id(owner),
                    "source_output": source.text(Field.KEY),
                    "target_id": target[0],
                    "target_parameter": target[1],
                    "amount": route.number(Field.ROUTE_AMOUNT),
                    "enabled": route.flag(Field.ROUTE_ENABLED, True),
                    "transfer": route.integer(Field.ROUTE_TRANSFER, 0) or None,
                    "scaled_by_id": scaler and scaler[0],
                    "scaled_by_output": scaler and scaler[1],
                }

    def _note_outer_routes(self) -> None:
        for outer, prefix in self.device.ancestors():
            for path in outer.route_targets.get(prefix, ()):
                if target := self._find(path):
                    reason = f"Its source is in {outer.title}, outside this Grid."
                    self._lack(f"modulation of {target[1]}", reason, target[0])

    def _remote_controls(self) -> Iterator[Row]:
        for page in self.device.pages():
            for knob in page.nodes(Field.KNOBS):
                path = knob.text(Field.KNOB_TARGET)
                slot = knob.integer(Field.KNOB_SLOT)
                if (target := self._find(path)) and 0 <= slot < 8:
                    yield {
                        "name": knob.text(Field.KNOB_NAME),
                        "page": page.text(Field.PAGE_NAME),
                        "slot": slot,
                        "target_id": target[0],
                        "target_parameter": target[1],
                    }
                elif path:
                    self._lack(f"remote control of {path}", "Its target is outside this Grid.")

    def _voice_if_understood(self) -> VoiceSettings | None:
        try:
            return _voice(self.device.children["POLY"])
        except (LookupError, OverflowError, MalformedError, ValidationError):
            self._lack("voice settings", "They are stored in a form that is not understood.")
            return None

    def _slot_devices(self) -> Iterator[Row]:
        for key in ("PRE_FX", "POST_FX"):
            slot = self.device.children.get(key)
            chain = slot and slot.optional_node(Field.SLOT_CHAIN)
            for node in chain.node(Field.CHAIN_DEVICES).nodes(Field.DEVICES) if chain else ():
                inner = Device(node)
                yield {
                    "slot": key.lower(),
                    "name": inner.title,
                    "package_id": inner.package_id,
                    "enabled": node.flag(Field.ENABLED),
                }

    def _find(self, path: str) -> tuple[str, str] | None:
        found = split_path(path)
        return found if found and found[0] in self.ids else None

    def _lack(self, what: str, reason: str, member_id: str | None = None) -> None:
        self.unavailable.append({"what": what, "reason": reason, "module_id": member_id})
