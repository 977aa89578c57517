"""The offline project's effects: Tonewire's own, FX Grids, and a DAW's reverb and delay."""

from __future__ import annotations

from collections.abc import Iterator

from tonewire.grid.parameters import DEVICE_NAMES
from tonewire.hosts.bitwig_devices import bitwig_device
from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.laws import Law
from tonewire.hosts.offline.devices import add_device, set_device_enabled, set_patch
from tonewire.hosts.offline.project import Project, reads, writes
from tonewire.hosts.played_as import OWN_PACKAGE, played_as
from tonewire_protocol.models.host_devices import DevicePackage


@reads("effects")
def read_effects(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    return {"track_id": track_id, "effects": [*_effects(project, track_id)]}


@writes("insert_effect")
def insert_effect(project: Project, write: Json) -> str:
    effect = write["effect"]
    package = (
        bitwig_device(DEVICE_NAMES["fx"])
        if "patch" in effect
        else DevicePackage(
            device_id=OWN_PACKAGE + effect["type"],
            name="EQ" if effect["type"] == "eq" else effect["type"].capitalize(),
            type="audio_effect",
        )
    )
    place = {**write, "position": "before" if "anchor_id" in write else "end"}
    instance_id = add_device(project, place, package, effect.get("patch"))
    _keep(project, {**write, "instance_id": instance_id})
    return instance_id


@writes("set_effect")
def set_effect(project: Project, write: Json) -> None:
    held = find_effect(project, write)
    if held is None or held["effect"]["type"] != write["effect"]["type"]:
        raise HostError("invalid", f"That device is no {write['effect']['type']}.")
    if "patch" in write["effect"]:
        set_patch(project, {**write, "patch": write["effect"]["patch"]})
    _keep(project, write)
    if write["moves_to_end"]:
        track_id, device = project.device(write)
        others = (each for each in project.chain(track_id) if each != device)
        project.put(track_id, "chain", [*others, device])


def find_effect(project: Project, address: Json) -> Json | None:
    """The addressed device as a `HeldEffect`, if it is one."""
    track_id, device = project.device(address)
    held = _effects(project, track_id)
    return next((each for each in held if each["instance_id"] == device["instance_id"]), None)


def effect_laws(held: Json) -> dict[str, Law]:
    """An effect's continuous parameters, by name."""
    from tonewire.music.effects import ranges

    spans = ranges(held["effect"]["type"])
    return {name: Law.linear(span.minimum, span.maximum) for name, span in spans.items()}


def set_value(project: Project, track_id: str, held: Json, name: str, value: float) -> None:
    effect = {**held["effect"], "values": {**held["effect"]["values"], name: value}}
    _keep(project, {**held, "track_id": track_id, "effect": effect})


def _keep(project: Project, write: Json) -> None:
    from tonewire.music.effects import new_effect

    track_id, device = project.device(write)
    given = write["effect"]
    patch = {"patch": given["patch"]} if "patch" in given else {}
    checked = new_effect(given["type"], given["effect_id"], **given["values"], **patch)
    if (source_id := write.get("source_track_id")) is not None:
        project.track_id({"track_id": source_id})
    values = checked.model_dump(exclude={"id", "kind", "enabled", "patch", "sidechain"})
    record = {"effect_id": checked.id, "type": checked.kind, "values": values, "source": source_id}
    project.put(track_id, f"effect/{device['instance_id']}", record)
    set_device_enabled(project, {**write, "enabled": checked.enabled})


def _effects(project: Project, track_id: str) -> Iterator[Json]:
    taken = {each["effect_id"] for each in project.parts(track_id, "effect/")}
    is_return = project.get(track_id, "track")["type"] == "Effect"
    for device in project.chain(track_id):
        instance_id = device["instance_id"]
        own = project.get(track_id, f"effect/{instance_id}")
        record = own or played_as(device, taken, project.tempo_bpm, on_effect_track=is_return)
        if record is None:
            continue
        taken.add(record["effect_id"])
        effect = {
            "effect_id": record["effect_id"],
            "type": record["type"],
            "values": {**record["values"], "enabled": device["enabled"]},
        }
        held = {
            "instance_id": instance_id,
            "effect": effect,
            "automated": [".".join(target) for target in project.lanes(track_id, instance_id)],
            "is_placeholder": own is None and record["type"] != "grid",
        }
        if patch := project.get(track_id, f"patch/{instance_id}"):
            effect["patch"] = patch
        if project.has_track(record.get("source")):
            held["source_track_id"] = record["source"]
        yield held
