"""Make a stored Grid device hold a patch. What the patch does not address stays as it is."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from tonewire.formats.bitwig import records
from tonewire.formats.bitwig.borrowed_tables import BorrowedTables
from tonewire.formats.bitwig.curves import curve_child
from tonewire.formats.bitwig.devices import Device, children_of
from tonewire.formats.bitwig.forms import GRID_DEVICES, Form, device_ranges, forms
from tonewire.formats.bitwig.grid_reader import owner_id, read_patch, split_path
from tonewire.formats.bitwig.ids import (
    MODULATOR_PATH,
    MODULE_PATH,
    NOTE_PRIORITIES,
    RETRIGGER_MODES,
    VALUE_FIELDS,
    Class,
    Field,
)
from tonewire.formats.bitwig.members import Member
from tonewire.formats.bitwig.nodes import FieldValue, Node
from tonewire.formats.bitwig.samples import FileRecords, sample_child
from tonewire.grid.builder import KNOBS_PER_PAGE
from tonewire.grid.catalogue import DEVICE_ID, device_types, module_types
from tonewire.grid.layout import footprint
from tonewire.grid.merging import parts_of
from tonewire.system.wording import listing
from tonewire_protocol.errors import (
    ConflictError,
    InvalidValueError,
    OutOfRangeError,
    UnsupportedError,
)
from tonewire_protocol.models.patch import Modulator, Patch, PatchModule, VoiceSettings

if TYPE_CHECKING:
    from tonewire.music.score import AssetReader

Element = TypeVar("Element", PatchModule, Modulator)

_LONGEST_STORED_GLIDE_MS = 1000
_MODULATOR_ROWS = 3
_MEMBER_PATH = re.compile(rf"(?:{MODULE_PATH}|{MODULATOR_PATH})[^/:]+/")


def write_patch(
    device: Device, patch: Patch, writer_version: int, assets: AssetReader | None
) -> dict[str, str]:
    """Change `device` in place. Gives the id under which each of the patch's ids reads back."""
    return _GridWriter(device, patch, writer_version, assets).write()


class _GridWriter:
    def __init__(
        self, device: Device, patch: Patch, writer_version: int, assets: AssetReader | None
    ) -> None:
        self.device, self.patch, self.version = device, patch, writer_version
        self.before = read_patch(device)
        self.files, self.tables = FileRecords(assets), BorrowedTables(assets)
        self.members: dict[str, Member] = {}
        self.stored_ids = {DEVICE_ID: DEVICE_ID}
        self.old_paths = {
            *(f"{MODULE_PATH}{node.text(Field.KEY)}/" for node in device.modules()),
            *(f"{MODULATOR_PATH}{node.text(Field.KEY)}/" for node in device.modulators()),
        }
        self.new_paths: set[str] = set()
        self.moves: dict[str, str] = {}
        """For each member that is kept, how paths to it began and how they begin now."""

    def write(self) -> dict[str, str]:
        before, patch, node = self.before, self.patch, self.device.node
        self._require_expressible()
        kind = GRID_DEVICES[patch.kind]
        own = node.node(Field.DEVICE_CONTENTS).nodes(Field.CHILDREN)
        form = kind.children if kind.package_id == self.device.package_id else {}
        self.members[DEVICE_ID] = Member(
            "the device", "CONTENTS/", own, form, device_ranges(), device_types()[kind.name]
        )
        self.members[DEVICE_ID].set_values(before.values, {**before.values, **patch.values})
        if patch.name and patch.name != before.name:
            node.fields[Field.PRESET_NAME] = patch.name
        if patch.modulators and not node.fields.get(Field.MODULATORS):
            node.fields[Field.MODULATORS] = records.modulator_list()
        kept = self._kept(before.modules, patch.modules) | self._kept(
            before.modulators, patch.modulators
        )
        self._write_modules(kept)
        self._write_modulators(kept)
        self._follow_moves()
        self._write_cables()
        self._write_routes()
        self._write_knobs()
        self._write_voice()
        return self.stored_ids

    def _require_expressible(self) -> None:
        before, patch = self.before, self.patch
        if patch.kind != before.kind:
            raise ConflictError(f"A {before.kind} Grid cannot become a {patch.kind} Grid.")
        ids = Counter([DEVICE_ID, *(part.id for part in parts_of(patch))])
        if repeated := [id for id, count in ids.items() if count > 1]:
            raise ConflictError(f"The patch uses the id {repeated[0]!r} twice.")
        held = {(asset.module_id, asset.kind) for asset in before.assets}
        held |= {(part.id, "curve") for part in parts_of(patch) if part.curve}
        lost = [
            *(
                f"the {a.kind} of {a.module_id}"
                for a in patch.assets
                if (a.module_id, a.kind) not in held
                and not (self.files.can_store(a) or self.tables.can_store(a))
            ),
            *(f"the device {each.name}" for each in patch.devices if each not in before.devices),
        ]
        if not before.modules:
            lost += [part.what for part in patch.unavailable if part not in before.unavailable]
        if lost:
            raise UnsupportedError(
                f"The patch only names {listing(lost, 8)}, so the preset would lack that.",
                next_step="Give its own file as `file`, and your changes as `design`.",
            )

    def _write_samples(self, module_id: str, is_new: bool) -> None:
        old, new = (
            [each for each in patch.assets if (each.module_id, each.kind) == (module_id, "sample")]
            for patch in (self.before, self.patch)
        )
        is_same = [(each.digest, each.zone) for each in old] == [
            (each.digest, each.zone) for each in new
        ]
        if new and (is_new or not is_same) and all(map(self.files.can_store, new)):
            self.members[module_id].put(sample_child("SAMPLE", new, self.files), "sample")

    def _write_wavetable(self, module_id: str) -> None:
        for asset in self.patch.assets:
            if asset.module_id == module_id and self.tables.can_store(asset):
                self.members[module_id].put(self.tables.child(asset), "wavetable")

    def _kept(self, old: Sequence[Element], new: Sequence[Element]) -> set[str]:
        packages = {part.id: part.package_id for part in old}
        return {part.id for part in new if packages.get(part.id) == part.package_id}

    def _write_modules(self, kept: set[str]) -> None:
        stored = self.device.modules()
        nodes = {owner_id(node): node for node in stored}
        old = {module.id: module for module in self.before.modules}
        inputs_in_use = Counter(cable.target_module_id for cable in self.patch.cables)
        stored.clear()
        for module in self.patch.modules:
            before = old[module.id] if module.id in kept else None
            kind = module_types().get(module.package_id)
            name = kind.name if kind else module.name
            # A module that no real file shows has its ports and nothing else.
            ports = dict.fromkeys(kind.inputs if kind else (), Class.INPUT)
            form = forms().get(module.package_id) or Form(
                "", kind.category if kind else "", ports, {}
            )
            if not before and not kind:
                raise UnsupportedError(
                    f"{module.name} ({module.package_id}) is not a known module."
                )
            node = (
                nodes[module.id]
                if before
                else records.module(module.package_id, name, form, self.version)
            )
            self._place(node, stored, MODULE_PATH, name, form, before, module)
            self._write_samples(module.id, is_new=not before)
            if not before:
                self._write_wavetable(module.id)
            box = footprint(module, inputs_in_use[module.id])
            if max(map(abs, (*box, module.colour or 0))) >= 2**15:
                raise OutOfRangeError(f"{module.id} ({name}) is outside the Grid.")
            node.fields |= {Field.X: module.x, Field.Y: module.y}
            if not before or (module.width, module.height) != (before.width, before.height):
                node.fields[Field.WIDTH] = module.width or box.width
                node.fields[Field.HEIGHT] = module.height or box.height
            if module.colour is not None:
                node.fields[Field.COLOUR] = module.colour

    def _write_modulators(self, kept: set[str]) -> None:
        stored = self.device.modulators()
        nodes = {id: node for node in stored if (id := owner_id(node)) in kept}
        old = {modulator.id: modulator for modulator in self.before.modulators}
        # Bitwig refuses a whole preset in which two modulators share a place.
        taken = {(node.integer(Field.X), node.integer(Field.Y)) for node in nodes.values()}
        places = (divmod(index, _MODULATOR_ROWS) for index in itertools.count())
        stored.clear()
        for modulator in self.patch.modulators:
            before = old[modulator.id] if modulator.id in nodes else None
            form = forms().get(modulator.package_id)
            if before:
                node = nodes[modulator.id]
            elif form and form.name:
                place = next(place for place in places if place not in taken)
                node = records.modulator(modulator.package_id, form, place, self.version)
            else:
                raise UnsupportedError(f"No real file shows the modulator {modulator.name}.")
            form = form or Form("", "", {}, {})
            self._place(node, stored, MODULATOR_PATH, modulator.name, form, before, modulator)
            if modulator.per_voice != node.flag(Field.PER_VOICE, False):
                node.fields[Field.PER_VOICE] = modulator.per_voice

    def _place(
        self,
        node: Node,
        stored: list[Node],
        prefix: str,
        name: str,
        form: Form,
        before: Element | None,
        part: Element,
    ) -> None:
        """Append a member. In every real file a member's key is its position."""
        path = f"{prefix}{len(stored)}/"
        self.new_paths.add(path)
        if before:
            self.moves[f"{prefix}{node.text(Field.KEY)}/"] = path
        node.fields[Field.KEY] = str(len(stored))
        stored.append(node)
        self.stored_ids[part.id] = owner_id(node)
        member = self.members[part.id] = Member(
            f"{part.id} ({name})",
            f"{path}CONTENTS/",
            children_of(node),
            form.children,
            form.ranges,
            module_types().get(part.package_id),
        )
        if not before:
            member.fill()
        member.set_values(before.values if before else {}, part.values)
        member.set_arrays(before.arrays if before else {}, part.arrays)
        member.set_texts(before.texts if before else {}, part.texts)
        if part.curve and part.curve != (before.curve if before else None):
            member.put(curve_child(part.curve, name), "curve")
        node.fields[Field.ENABLED] = part.enabled
        if (part.label or None) != (before.label if before else None):
            node.fields |= {Field.LABEL: part.label or "", Field.TITLE: part.label or name}

    def _follow_moves(self) -> None:
        """Renumber every path to a member, here and in the devices around, or drop its holder."""
        for device, prefix in ((self.device, ""), *self.device.ancestors()):
            for _, source in device.sources():
                routes = source.nodes(Field.ROUTES)
                routes[:] = [r for r in routes if self._follow(r, Field.ROUTE_TARGET, prefix)]
                for route in routes:
                    self._follow(route, Field.ROUTE_SCALER, prefix)
            for page in device.pages():
                knobs = page.nodes(Field.KNOBS)
                knobs[:] = [knob for knob in knobs if self._follow(knob, Field.KNOB_TARGET, prefix)]
        for module in self.device.modules():
            for child in children_of(module):
                self._follow(child, Field.CABLE_SOURCE, "")

    def _follow(self, holder: Node, field_id: int, prefix: str) -> bool:
        path = holder.text(field_id, "")
        match = path.startswith(prefix) and _MEMBER_PATH.match(path, len(prefix))
        if not match:
            return True
        if match[0] not in self.old_paths and match[0] not in self.new_paths:
            return True  # Real files have paths that lead nowhere; no new member may inherit one.
        moved = self.moves.get(match[0])
        holder.fields[field_id] = f"{prefix}{moved}{path[match.end() :]}" if moved else ""
        return bool(moved)

    def _write_cables(self) -> None:
        wanted: dict[Node, str] = {}
        old = set(self.before.cables)
        for cable in self.patch.cables:
            source = self._member(cable.source_module_id)
            outputs = source.kind.outputs if source.kind else ()
            if cable.source_port not in outputs and cable not in old:
                raise InvalidValueError(
                    f"{source.name} has no output {cable.source_port!r}. "
                    f"It has: {listing(outputs) or 'none'}."
                )
            target = self._member(cable.target_module_id)
            port = target.child(cable.target_port, [Class.INPUT], "input")
            if port in wanted:
                raise ConflictError(f"Two cables end at {cable.target_port} of {target.name}.")
            wanted[port] = source.path + cable.source_port
        for module in self.device.modules():
            for port in children_of(module):
                if port in wanted or self._is_inside(port.text(Field.CABLE_SOURCE, "")):
                    port.fields[Field.CABLE_SOURCE] = wanted.get(port, "")

    def _write_routes(self) -> None:
        unclaimed: dict[tuple[Node, str], list[Node]] = {}
        sources = set()
        for owner, source in self.device.sources():
            sources.add((owner_id(owner), source.text(Field.KEY)))
            for node in source.nodes(Field.ROUTES):
                if self._is_inside(path := node.text(Field.ROUTE_TARGET)):
                    unclaimed.setdefault((source, path), []).append(node)
        for route in self.patch.routes:
            source = self._source(route.source_id, route.source_output)
            path = self._path(route.target_id, route.target_parameter)
            if same := unclaimed.get((source, path)):
                node = same.pop(0)
            else:
                bounds = self._range(route.target_id, route.target_parameter)
                node = records.for_version(records.route(bounds), self.version)
                source.nodes(Field.ROUTES).append(node)
            scaler = node.text(Field.ROUTE_SCALER, "")
            if route.scaled_by_id in self.members and route.scaled_by_output:
                self._source(route.scaled_by_id, route.scaled_by_output)
                scaler = self._path(route.scaled_by_id, route.scaled_by_output)
            elif split_path(scaler) in sources:
                scaler = ""
            node.fields |= {Field.ROUTE_TARGET: path, Field.ROUTE_AMOUNT: float(route.amount)}
            _set_unless_usual(node, Field.ROUTE_ENABLED, route.enabled, True)
            _set_unless_usual(node, Field.ROUTE_TRANSFER, route.transfer or 0, 0)
            _set_unless_usual(node, Field.ROUTE_SCALER, scaler, "")
        for (source, _), nodes in unclaimed.items():
            for node in nodes:
                source.nodes(Field.ROUTES).remove(node)

    def _write_knobs(self) -> None:
        wanted = Counter(
            (knob.page, knob.slot, knob.name, self._path(knob.target_id, knob.target_parameter))
            for knob in self.patch.remote_controls
        )
        for page in self.device.pages():
            knobs = page.nodes(Field.KNOBS)
            for node in list(knobs):
                slot, path = node.integer(Field.KNOB_SLOT), node.text(Field.KNOB_TARGET)
                identity = (page.text(Field.PAGE_NAME), slot, node.text(Field.KNOB_NAME), path)
                if wanted[identity]:
                    wanted[identity] -= 1
                elif self._is_inside(path) and 0 <= slot < KNOBS_PER_PAGE:
                    knobs.remove(node)
        for knob in self.patch.remote_controls:
            path = self._path(knob.target_id, knob.target_parameter)
            if wanted[knob.page, knob.slot, knob.name, path]:
                wanted[knob.page, knob.slot, knob.name, path] -= 1
                bounds = self._range(knob.target_id, knob.target_parameter)
                node = records.knob(knob.name, path, bounds, knob.slot)
                next(self._pages_with_room(knob.page, knob.slot)).append(node)

    def _pages_with_room(self, name: str, slot: int) -> Iterator[list[Node]]:
        """Names need not be unique, so a slot that is taken starts another page."""
        for page in self.device.pages():
            knobs = page.nodes(Field.KNOBS)
            if page.text(Field.PAGE_NAME) == name and all(
                knob.fields[Field.KNOB_SLOT] != slot for knob in knobs
            ):
                yield knobs
        if not self.device.node.fields.get(Field.REMOTES):
            self.device.node.fields[Field.REMOTES] = records.remote_pages()
        self.device.pages().append(page := records.page(name))
        yield page.nodes(Field.KNOBS)

    def _write_voice(self) -> None:
        old, new = self.before.voice, self.patch.voice
        if new is None and self.before.modules:
            return
        new = new or VoiceSettings()
        if old is None:
            raise UnsupportedError("This Grid's voice settings are not understood.")
        node = self.device.children["POLY"]
        if new.note_priority != old.note_priority and Field.PRIORITY not in node.fields:
            raise UnsupportedError(
                "Only Bitwig 6 stores a note priority.",
                next_step="Save the preset or project again from Bitwig 6.",
            )
        if new.glide_ms > _LONGEST_STORED_GLIDE_MS or new.steal_fade_ms >= 2**15:
            raise OutOfRangeError(
                f"A glide lasts at most {_LONGEST_STORED_GLIDE_MS} ms, and a fade 32 s."
            )
        if new.glide_ms != old.glide_ms:
            glide = (new.glide_ms / 1e3) ** (1 / 3)
            node.node(Field.GLIDE).fields[VALUE_FIELDS[Class.FLOAT]] = glide
        previous = _voice_fields(old)
        node.fields |= {k: v for k, v in _voice_fields(new).items() if v != previous[k]}

    def _is_inside(self, path: str) -> bool:
        """Whether a patch can describe what the path leads to."""
        match = _MEMBER_PATH.match(path)
        return split_path(path) is not None and (match is None or match[0] in self.new_paths)

    def _member(self, member_id: str) -> Member:
        if member_id not in self.members:
            raise InvalidValueError(f"The patch refers to {member_id!r}, which it does not have.")
        return self.members[member_id]

    def _path(self, member_id: str, key: str) -> str:
        voices = member_id == DEVICE_ID and key in ("GLIDE_TIME", "STACK_SPREAD")
        return self._member(member_id).path + ("POLY/" if voices else "") + key

    def _source(self, member_id: str, key: str) -> Node:
        if (member_id, key) == (DEVICE_ID, "STACK_SPREAD"):
            return self.device.children["POLY"].node(Field.STACK_SPREAD)
        return self._member(member_id).child(key, [Class.SOURCE], "modulation source")

    def _range(self, target_id: str, key: str) -> Node:
        if (target_id, key) == (DEVICE_ID, "GLIDE_TIME"):
            bounds = records.value_range(Class.FLOAT, device_ranges()[key], None, 0)
        else:
            bounds = self._member(target_id).value_range(key)
        return records.for_version(bounds, self.version)


def _set_unless_usual(node: Node, field_id: int, value: FieldValue, usual: FieldValue) -> None:
    """Older files lack some fields; they gain one only to hold something."""
    if node.fields.get(field_id, usual) != value:
        node.fields[field_id] = value


def _voice_fields(voice: VoiceSettings) -> dict[int, FieldValue]:
    return {
        Field.VOICES: voice.voices,
        Field.STACKING: voice.voice_stacking,
        Field.ALTERNATE_VOICES: voice.mono_mode == "digi_mono",
        Field.LEGATO_GLIDE: voice.legato_glide,
        Field.STEAL_SAME_KEY: voice.steal_same_key,
        Field.STEAL_FADE_MS: round(voice.steal_fade_ms),
        Field.RETRIGGER: list(RETRIGGER_MODES.values()).index(voice.retrigger_mode),
        Field.PRIORITY: list(NOTE_PRIORITIES.values()).index(voice.note_priority),
    }
