"""Describe a stored Grid device as a `Patch`."""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from tonewire.formats.bitwig.curves import curve_row
from tonewire.formats.bitwig.decoder import LimitError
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
from tonewire.formats.bitwig.samples import stated_digest, zones_of
from tonewire.formats.bitwig.visits import Visits
from tonewire.grid.builder import KNOBS_PER_PAGE
from tonewire.grid.catalogue import DEVICE_ID, module_types
from tonewire_protocol.models.patch import GridKind, Patch, VoiceSettings

_MODULATOR_PREFIX = "mod"
_ID_LENGTH = 128
_CABLE_ENDS = ("source_module_id", "source_port", "target_module_id", "target_port")
_NOT_FINITE = "It is not stored as a finite number."
_ASSET_KINDS = {
    Class.SAMPLE: "sample",
    Class.WAVETABLE: "wavetable",
    Class.LFO_WAVETABLE: "wavetable",
    Class.CURVE: "curve",
}
_PATH = re.compile(
    rf"(?:{MODULE_PATH}([^/:]+)/|{MODULATOR_PATH}([^/:]+)/)CONTENTS/([^:]+)"
    r"|CONTENTS/(?:POLY/)?([^/:]+)"
)

Row = dict[str, Any]


def read_patch(device: Device, embedded: Collection[str] = ()) -> Patch:
    """To play or edit, so a malformed part is an error. `embedded` names the preset's own files."""
    return Patch.model_validate(_GridReader(device, embedded, Visits(), forgives=False).patch())


def show_patch(device: Device, embedded: Collection[str], visits: Visits) -> Patch:
    """To look at: every stored module and cable, with each malformed part named as unavailable."""
    row = _GridReader(device, embedded, visits, forgives=True).patch()
    try:
        return Patch.model_validate(row)
    except ValidationError as refusal:
        # From the end, so that a deletion leaves the other places as they are.
        faults = {_part_at(error["loc"]): error["msg"] for error in reversed(refusal.errors())}
    for place, reason in faults.items():
        *outer, last = place
        if not outer and last != "name":
            raise LimitError(f"a Grid has too many {last}") from None
        holder: Any = row
        for step in outer:
            holder = holder[step]
        del holder[last]
        row["unavailable"].append({"what": _shortened(".".join(map(str, place))), "reason": reason})
    return Patch.model_validate(row)


def _part_at(place: tuple[int | str, ...]) -> tuple[int | str, ...]:
    """The least that can be left out: one value or field of a member, or else a whole row."""
    if place[0] not in ("modules", "modulators"):
        return place[:2]
    return place[:4] if place[2:3] in (("values",), ("arrays",), ("texts",)) else place[:3]


def _shortened(text: str, most: int = 512) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."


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

    def __init__(
        self, device: Device, embedded: Collection[str], visits: Visits, *, forgives: bool
    ) -> None:
        self.forgives = forgives
        self.visits = visits
        self.device = device
        self.embedded = embedded
        self.ids = {DEVICE_ID}
        self.cables: list[Row] = []
        self.assets: list[Row] = []
        self.unavailable: list[Row] = []

    def patch(self) -> Row:
        device, node = self.device, self.device.node
        row: Row = {"modules": [], "modulators": []}
        modules = self._identified(device.modules(), "modules")
        modulators: list[Node] = []
        with self._part("modulators"):
            modulators = self._identified(device.modulators(), "modulators")
        with self._part("modulation from outside"):
            self._note_outer_routes()
        with self._part("kind"):
            row["kind"] = grid_kind(device)
        row["name"] = node.text(Field.PRESET_NAME, "") or node.text(Field.LABEL, "") or device.title
        for key, members, describe in (
            ("modules", modules, self._module),
            ("modulators", modulators, self._modulator),
        ):
            for member in members:
                with self._part(f"one of the {key}", owner_id(member)):
                    row[key].append(describe(member))
        structure = (Class.VOICES, Class.SLOT, Class.GRID)
        own = [child for child in device.children.values() if child.class_id not in structure]
        row["values"] = self._children(DEVICE_ID, own)["values"]
        for key, rows in (("routes", self._routes()), ("remote_controls", self._remote_controls())):
            with self._part(f"further {key.replace('_', ' ')}"):
                row.setdefault(key, []).extend(rows)
        row["voice"] = self._voice_if_understood()
        with self._part("further devices"):
            row.setdefault("devices", []).extend(self._slot_devices())
        return row | {"cables": self.cables, "assets": self.assets, "unavailable": self.unavailable}

    @contextmanager
    def _part(self, what: str, member_id: str | None = None) -> Iterator[None]:
        try:
            yield
        except MalformedError as fault:
            self._forgive(fault, what, member_id)

    def _forgive(self, fault: MalformedError, what: str, member_id: str | None) -> None:
        if not self.forgives or isinstance(fault, LimitError):
            raise fault
        self._lack(what, f"The stored form is not understood: {fault}.", member_id)

    def _identified(self, members: list[Node], what: str) -> list[Node]:
        found = []
        for member in members:
            with self._part(f"one of the {what}"):
                member_id = owner_id(member)
                if not 0 < len(member_id) <= _ID_LENGTH:
                    raise MalformedError("a part of a device has no usable id")
                found.append(member)
                if member_id in self.ids:
                    raise MalformedError("two parts of one device share an id")
                self.ids.add(member_id)
        return found

    def _module(self, node: Node) -> Row:
        row = self._member(node)
        kind = module_types().get(row["package_id"])
        row["name"] = kind.name if kind else _shortened(node.text(Field.TITLE, ""))
        row["x"], row["y"] = node.integer(Field.X, 0), node.integer(Field.Y, 0)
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
        row["name"] = (
            form.name if form else re.sub(r" \d+$", "", _shortened(node.text(Field.TITLE, "")))
        )
        row["per_voice"] = node.flag(Field.PER_VOICE, False)
        return row

    def _member(self, node: Node) -> Row:
        member_id = owner_id(node)
        children: list[Node] = []
        with self._part("ports and values", member_id):
            children = children_of(node)
        row = self._children(member_id, children)
        row["id"] = member_id
        row["package_id"] = node.uuid(Field.PACKAGE)
        row["label"] = node.text(Field.LABEL, "") or None
        row["enabled"] = node.flag(Field.ENABLED, True)
        return row

    def _children(self, member_id: str, children: list[Node]) -> Row:
        row: Row = {"values": {}, "arrays": {}, "texts": {}}
        for child in children:
            # There are too many of these for a `with` each.
            try:
                self._child(member_id, child, row)
            except MalformedError as fault:
                self._forgive(fault, child.text(Field.KEY, "") or "a parameter", member_id)
        return row

    def _child(self, member_id: str, child: Node, row: Row) -> None:
        key, class_id = child.text(Field.KEY), child.class_id
        if class_id in VALUE_FIELDS:
            value = child.fields.get(VALUE_FIELDS[class_id])
            if isinstance(value, float | int) and math.isfinite(value):
                row["values"][key] = value
            else:
                self._lack(key, _NOT_FINITE, member_id)
        elif class_id == Class.INPUT:
            if path := child.text(Field.CABLE_SOURCE, ""):
                self._cable(path, member_id, key)
        elif class_id == Class.STEPS:
            steps = child.packed(Field.STEPS, FLOATS_TYPE)
            numbers = list(struct.unpack(f">{len(steps) // 4}f", steps))
            if math.isfinite(sum(numbers)):
                row["arrays"][key] = numbers
            else:
                self._lack(key, _NOT_FINITE, member_id)
        elif class_id == Class.TEXT:
            row["texts"][key] = child.text(Field.TEXT)
        elif class_id in _ASSET_KINDS:
            self._asset(member_id, child, row)
        elif class_id == Class.SIDECHAIN:
            if child.fields.get(Field.SIDECHAIN_SOURCE) is not None:
                self._lack(key, "It takes a signal from outside the Grid.", member_id)
        elif class_id != Class.SOURCE:
            self._lack(key, f"Its class, {class_id:x}, is not understood.", member_id)

    def _cable(self, path: str, module_id: str, port: str) -> None:
        source = self._find(path)
        if not source:
            self._lack(f"cable from {path}", "Its source is not in this Grid.", module_id)
        if source or self.forgives:
            ends = (*(source or split_path(path) or (path, "")), module_id, port)
            named = (_shortened(end, _ID_LENGTH) or "?" for end in ends)
            self.cables.append(dict(zip(_CABLE_ENDS, named, strict=True)))

    def _asset(self, member_id: str, child: Node, member: Row) -> None:
        rows: list[Row] = []
        if child.class_id == Class.CURVE:
            if curve := child.optional_node(Field.CURVE):
                rows = [{"name": curve.text(Field.CURVE_NAME, "") or None, "embedded": True}]
                member["curve"] = curve_row(child, curve, self.visits)
        else:
            zones: list[tuple[Node, Row | None]]
            zones = list(zones_of(child)) if child.class_id == Class.SAMPLE else []
            rows = [
                self._file(node) | {"zone": zone}
                for holder, zone in zones or [(child, None)]
                for node in self.visits.files_under(holder)
            ]
            if not rows and any(child.held()):
                rows = [{"embedded": True}]
        kind = _ASSET_KINDS[child.class_id]
        self.assets += [row | {"module_id": member_id, "kind": kind} for row in rows]

    def _file(self, node: Node) -> Row:
        return {
            "name": node.text(Field.FILE_PACKAGE_PATH, "") or node.text(Field.FILE_NAME) or None,
            "embedded": node.text(Field.FILE_RELATIVE_PATH, "") in self.embedded,
            "digest": stated_digest(node),
        }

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
                if (target := self._find(path)) and 0 <= slot < KNOBS_PER_PAGE:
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
                    "enabled": node.flag(Field.ENABLED, True),
                }

    def _find(self, path: str) -> tuple[str, str] | None:
        found = split_path(path)
        return found if found and found[0] in self.ids else None

    def _lack(self, what: str, reason: str, member_id: str | None = None) -> None:
        part = {"what": _shortened(what), "reason": _shortened(reason), "module_id": member_id}
        self.unavailable.append(part)
