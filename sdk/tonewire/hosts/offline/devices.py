"""The offline project's device chains. A Grid holds a patch, and a DAW's other devices nothing."""

from __future__ import annotations

from tonewire.grid.parameters import DEVICE_NAMES
from tonewire.hosts.bitwig_devices import bitwig_device, bitwig_devices, grid_kind
from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.project import Project, lane_part, reads, writes
from tonewire_protocol.models.host_devices import DevicePackage
from tonewire_protocol.models.patch import Patch

MAX_DEVICES = 64


@reads("selection")
def read_selection(project: Project, query: Json) -> Json:
    track_id, device = project.selected_track_id, project.selected_device()
    if track_id is None:
        return {}
    return {
        "track_id": track_id,
        "track_index": project.track_ids.index(track_id),
        "track_name": project.get(track_id, "track")["name"],
        "device": device and {**device, "index": project.chain(track_id).index(device)},
    }


@reads("devices")
def read_devices(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    devices = [{**device, "index": index} for index, device in enumerate(project.chain(track_id))]
    return {"track_id": track_id, "devices": devices, "complete": True}


@reads("device_catalog")
def read_device_catalog(project: Project, query: Json) -> Json:
    return {"devices": [each.model_dump() for each in bitwig_devices().values()], "complete": True}


@reads("grid")
def read_grid(project: Project, query: Json) -> Json:
    track_id, instance_id, patch = find_patch(project, query)
    return {
        "track_id": track_id,
        "instance_id": instance_id,
        "graph_id": f"grid-{instance_id}",
        "patch": patch,
        "automated": [
            {"module_id": module_id, "parameter_id": parameter_id}
            for module_id, parameter_id in automated(project, track_id, instance_id)
        ],
    }


def find_patch(project: Project, address: Json) -> tuple[str, str, Json]:
    """The addressed Grid's patch, after the ids of its track and its device."""
    track_id, device = project.device(address)
    patch = project.get(track_id, f"patch/{device['instance_id']}")
    if patch is None:
        raise HostError(
            "unsupported",
            f"The device {device['name']!r} is not a Grid.",
            "Select a Poly, FX or Note Grid, or insert one with grid_insert_device.",
        )
    return track_id, device["instance_id"], patch


def automated(project: Project, track_id: str, instance_id: str) -> list[tuple[str, str]]:
    """The modules and parameters of a device that have a lane."""
    targets = project.lanes(track_id, instance_id)
    return [(target[0], target[1]) for target in targets if len(target) == 2]


@writes("select_device")
def select_device(project: Project, write: Json) -> None:
    track_id, device = project.device(write)
    project.select(track_id, device["instance_id"])


@writes("navigate_device")
def navigate_device(project: Project, write: Json) -> None:
    track_id, device = project.device({})
    chain, direction = project.chain(track_id), write["direction"]
    index = chain.index(device)
    target = {"first": 0, "next": index + 1, "previous": index - 1}.get(direction, -1)
    if not 0 <= target < len(chain):
        raise HostError("not_found", f"{device['name']!r} has no {direction} device.")
    project.select(track_id, chain[target]["instance_id"])


@writes("insert_device")
def insert_device(project: Project, write: Json) -> str:
    package = bitwig_devices().get(write["package_id"])
    if package is None:
        raise HostError(
            "not_found",
            f"No device has the id {write['package_id']!r}.",
            "Find its device_id with search_bitwig_devices.",
        )
    kind = grid_kind(package.device_id)
    return add_device(
        project,
        write,
        package,
        Patch(kind=kind, modules=[], cables=[]).model_dump() if kind else None,
    )


@writes("insert_patch")
def insert_patch(project: Project, write: Json) -> str:
    return add_device(
        project, write, bitwig_device(DEVICE_NAMES[write["patch"]["kind"]]), write["patch"]
    )


@writes("set_patch")
def set_patch(project: Project, write: Json) -> None:
    track_id, instance_id, before = find_patch(project, write)
    patch = write["patch"]
    if patch["kind"] != before["kind"]:
        raise HostError("invalid", f"A {patch['kind']} patch does not fit a {before['kind']} Grid.")
    if lanes := automated(project, track_id, instance_id):
        old, new = (
            {m["id"]: m["package_id"] for m in each["modules"] + each["modulators"]}
            for each in (before, patch)
        )
        for module_id, parameter_id in lanes:
            if new.get(module_id) != old.get(module_id):
                project.put(track_id, lane_part(instance_id, module_id, parameter_id), None)
    project.put(track_id, f"patch/{instance_id}", patch)


@writes("remove_device")
def remove_device(project: Project, write: Json) -> None:
    _remove(project, *project.device(write))


@writes("set_device_enabled")
def set_device_enabled(project: Project, write: Json) -> None:
    track_id, device = project.device(write)
    switched = device | {"enabled": write["enabled"]}
    chain = [switched if each == device else each for each in project.chain(track_id)]
    project.put(track_id, "chain", chain)


def add_device(project: Project, write: Json, package: DevicePackage, patch: Json | None) -> str:
    track_id, position = project.track_id(write), write["position"]
    if position in ("start", "end"):
        index = 0 if position == "start" else len(project.chain(track_id))
    else:
        _, anchor = project.device(write, "anchor_id")
        index = project.chain(track_id).index(anchor) + (position == "after")
        if position == "replace":
            _remove(project, track_id, anchor)
    chain = list(project.chain(track_id))
    if len(chain) >= MAX_DEVICES:
        raise HostError("limit_exceeded", f"A track holds at most {MAX_DEVICES} devices.")
    instance_id = project.new_id()
    device = {
        "instance_id": instance_id,
        "name": package.name,
        "package_id": package.device_id,
        "type": package.type,
        "enabled": True,
        "preset_name": (patch and patch["name"]) or None,
    }
    chain.insert(index, device)
    project.put(track_id, "chain", chain)
    project.put(track_id, f"patch/{instance_id}", patch)
    if track_id == project.selected_track_id:
        project.select(track_id, instance_id)
    return instance_id


def _remove(project: Project, track_id: str, device: Json) -> None:
    project.put(track_id, "chain", [each for each in project.chain(track_id) if each != device])
    for part in ("patch", "effect"):
        project.put(track_id, f"{part}/{device['instance_id']}", None)
    project.records.delete_under(f"track/{track_id}/lane/{device['instance_id']}/")
