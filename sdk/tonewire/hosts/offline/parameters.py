"""An offline Grid's parameters as a DAW shows them: normalized, and on pages of remote controls."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tonewire.grid.builder import KNOBS_PER_PAGE
from tonewire.grid.catalogue import Native, device_types, module_types
from tonewire.grid.parameters import DEVICE_NAMES, Parameter, find_parameter, with_value
from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.devices import automated
from tonewire.hosts.offline.effects import effect_laws, find_effect, set_value
from tonewire.hosts.offline.project import Project, reads, writes
from tonewire.hosts.offline.records import VIEW
from tonewire.music.amounts import read_amount
from tonewire_protocol.models.patch import Modulator, Patch, PatchModule

_PAGES = VIEW + "remote_pages"


class Knob(NamedTuple):
    """One parameter of a patch. Its normalized value is linear in its native one."""

    target_id: str
    parameter: Parameter
    name: str

    @property
    def steps(self) -> dict[str, Native]:
        """The native values of a switch or a menu, by label."""
        kind = self.parameter.type
        if kind.kind == "boolean":
            return {"off": False, "on": True}
        return {label: each for label, each in kind.options.items() if each is not None}

    def normalized(self, native: Native | None) -> float:
        if steps := list(self.steps.values()):
            return steps.index(native) / max(1, len(steps) - 1) if native in steps else 0.0
        low, high = self.parameter.type.minimum, self.parameter.type.maximum
        return min(1.0, max(0.0, ((native or 0) - low) / (high - low or 1)))

    def to_native(self, normalized: float) -> Native:
        if steps := list(self.steps.values()):
            return steps[round(normalized * (len(steps) - 1))]
        kind = self.parameter.type
        native = round(kind.minimum + normalized * (kind.maximum - kind.minimum), 12)
        return round(native) if kind.kind == "integer" else float(native)

    def describe(self, parameter_id: str, lanes: Collection[tuple[str, str]]) -> Json:
        kind, native, steps = self.parameter.type, self.parameter.value, self.steps
        described: Json = {
            "parameter_id": parameter_id,
            "name": self.name,
            "value": self.normalized(native),
            "display": self.parameter.display(),
            "has_automation": (self.target_id, kind.id) in lanes,
            # What could not be set back to its present value is not offered.
            "writable": kind.kind != "option" or native in steps.values(),
        }
        if kind.kind == "integer":
            return described | {"steps": int(kind.maximum - kind.minimum) + 1}
        return described | {"steps": len(steps), "options": list(steps)} if steps else described


def find_knob(patch: Patch, target_id: str, parameter_id: str, name: str = "") -> Knob | None:
    parameter = find_parameter(patch, target_id, parameter_id)
    return Knob(target_id, parameter, name or parameter_id) if parameter else None


class _Device(NamedTuple):
    track_id: str
    instance_id: str
    patch: Patch | None

    @classmethod
    def at(cls, project: Project, address: Json) -> _Device:
        track_id, device = project.device(address)
        stored = project.get(track_id, f"patch/{device['instance_id']}")
        return cls(track_id, device["instance_id"], stored and project.parsed(stored))

    def knobs(self) -> Iterator[tuple[str, Knob]]:
        """Every parameter, after its id."""
        if (patch := self.patch) is None:
            return
        parts: list[PatchModule | Modulator] = [*patch.modules, *patch.modulators]
        others = {kind.package_id: kind for kind in device_types().values()}
        owners = [
            (
                part.id,
                part.label or part.name,
                module_types().get(part.package_id) or others.get(part.package_id),
            )
            for part in parts
        ]
        owners.append(("device", "Grid", device_types()[DEVICE_NAMES[patch.kind]]))
        for target_id, title, kind in owners:
            for key in kind.parameters if kind else ():
                name = f"{title} {key.replace('_', ' ').lower()}"
                if knob := find_knob(patch, target_id, key, name):
                    yield f"{target_id}/{key}", knob

    def knob(self, parameter_id: str) -> Knob:
        target_id, _, key = parameter_id.partition("/")
        if knob := self.patch and find_knob(self.patch, target_id, key):
            return knob
        raise HostError("not_found", f"The device has no parameter {parameter_id!r}.")

    def pages(self) -> dict[str, dict[int, Knob]]:
        """The patch's own pages; failing those, its continuous parameters, eight to a page."""
        if (patch := self.patch) is None:
            return {}
        pages: dict[str, dict[int, Knob]] = {}
        for remote in patch.remote_controls:
            if knob := find_knob(patch, remote.target_id, remote.target_parameter, remote.name):
                pages.setdefault(remote.page, {})[remote.slot] = knob
        if not pages:
            continuous = (knob for _, knob in self.knobs() if knob.parameter.type.kind == "float")
            for count, knob in enumerate(continuous):
                number, slot = divmod(count, KNOBS_PER_PAGE)
                pages.setdefault(f"Page {number + 1}", {})[slot] = knob
        return pages

    def page_index(self, project: Project, page_count: int) -> int:
        return min(int(project.records.get(_PAGES, {}).get(self.instance_id, 0)), page_count - 1)

    def turn(self, project: Project, knob: Knob, normalized: float) -> None:
        assert self.patch
        native = knob.to_native(normalized)
        turned = with_value(self.patch, knob.target_id, knob.parameter.type.id, native)
        project.put(self.track_id, f"patch/{self.instance_id}", turned.model_dump())


@reads("device_parameters")
def read_device_parameters(project: Project, query: Json) -> Json:
    device = _Device.at(project, query)
    if held := _own_effect(project, device):
        return _effect_parameters(device, held)
    lanes = set(automated(project, device.track_id, device.instance_id))
    known = module_types().keys() | {kind.package_id for kind in device_types().values()}
    patch = device.patch
    return {
        "track_id": device.track_id,
        "instance_id": device.instance_id,
        "parameters": [knob.describe(key, lanes) for key, knob in device.knobs()],
        "complete": patch is not None
        and all(part.package_id in known for part in patch.modules)
        and all(part.package_id in known for part in patch.modulators),
    }


@reads("parameter_value")
def read_parameter_value(project: Project, query: Json) -> Json:
    device, name, text = _Device.at(project, query), query["parameter_id"], str(query["text"])
    if (held := _own_effect(project, device)) and (law := effect_laws(held).get(name)):
        amount = read_amount(text, name, law.minimum, law.maximum)
        return {"value": law.normalized(amount.applied(held["effect"]["values"][name]))}
    knob = device.knob(name)
    is_switch = knob.parameter.type.kind == "boolean"
    value = knob.steps.get(text.strip().lower(), text) if is_switch else text
    return {"value": knob.normalized(knob.parameter.resolve(value))}


@writes("set_device_parameter")
def set_device_parameter(project: Project, write: Json) -> None:
    device, name = _Device.at(project, write), write["parameter_id"]
    if (held := _own_effect(project, device)) and (law := effect_laws(held).get(name)):
        set_value(project, device.track_id, held, name, round(law.native(write["value"]), 9))
    else:
        device.turn(project, device.knob(name), write["value"])


def _own_effect(project: Project, device: _Device) -> Json | None:
    """One of a song's effects, unless it is a Grid."""
    if device.patch or not project.get(device.track_id, f"effect/{device.instance_id}"):
        return None
    return find_effect(project, device._asdict())


def _effect_parameters(device: _Device, held: Json) -> Json:
    values = held["effect"]["values"]
    parameters = [
        {
            "parameter_id": name,
            "name": name.replace("_", " "),
            "value": law.normalized(values[name]),
            "display": f"{values[name]:g}",
            "has_automation": name in held["automated"],
            "writable": True,
        }
        for name, law in effect_laws(held).items()
    ]
    ids = {"track_id": device.track_id, "instance_id": device.instance_id}
    return {**ids, "parameters": parameters, "complete": False}


@reads("remote_controls")
def read_remote_controls(project: Project, query: Json) -> Json:
    device = _Device.at(project, query if "instance_id" in query else {})
    pages = device.pages()
    page_index = device.page_index(project, len(pages))
    lanes = set(automated(project, device.track_id, device.instance_id))
    knobs = list(pages.values())[page_index] if pages else {}
    return {
        "track_id": device.track_id,
        "instance_id": device.instance_id,
        "pages": list(pages),
        "page_index": page_index,
        "controls": [knobs[slot].describe(str(slot), lanes) for slot in sorted(knobs)],
    }


@writes("select_remote_page")
def select_remote_page(project: Project, write: Json) -> None:
    device = _Device.at(project, {})
    if write["page_index"] >= len(device.pages()):
        raise HostError("not_found", f"The device has no page {write['page_index']}.")
    project.update(_PAGES, **{device.instance_id: write["page_index"]})


@writes("set_remote_control")
def set_remote_control(project: Project, write: Json) -> None:
    device = _Device.at(project, {})
    pages = list(device.pages().values())
    knobs = pages[device.page_index(project, len(pages))] if pages else {}
    if write["index"] not in knobs:
        raise HostError("not_found", f"Nothing is mapped to remote control {write['index']}.")
    device.turn(project, knobs[write["index"]], write["value"])
