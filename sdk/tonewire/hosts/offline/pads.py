"""A kit's pads in the offline project. Each is kept as a track that the inventory does not list."""

from __future__ import annotations

from operator import itemgetter

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.project import Project, given, reads, writes


@reads("pads")
def read_pads(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    pads = [{"track_id": id, "pad": project.get(id, "pad")} for id in project.pad_ids(track_id)]
    kit = project.get(track_id, "kit", {})
    return {"track_id": track_id, "pads": pads, **given(kit, "patch_digest")}


@reads("drum_pads")
def read_drum_pads(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    pads = [
        given(project.get(id, "pad"), "note", "name", "muted") for id in project.pad_ids(track_id)
    ]
    if not pads:
        raise HostError("not_found", f"{project.get(track_id, 'track')['name']!r} has no kit.")
    return {"track_id": track_id, "pads": sorted(pads, key=itemgetter("note"))}


@writes("set_pad")
def set_pad(project: Project, write: Json) -> str:
    track_id, pad = project.track_id(write), write["pad"]
    if project.get(track_id, "track")["type"] != "Instrument":
        raise HostError("invalid", "Only an instrument track has pads.")
    held = _by_pad_id(project, track_id)
    if pad["pad_id"] not in held:
        held[pad["pad_id"]] = project.new_id()
        project.update(f"track/{track_id}/kit", pads=[*held.values()])
    own_id = held[pad["pad_id"]]
    project.put(own_id, "track", {"name": pad["name"], "type": "Pad"})
    project.put(own_id, "pad", pad)
    return own_id


@writes("set_kit")
def set_kit(project: Project, write: Json) -> None:
    track_id = project.track_id(write)
    held = _by_pad_id(project, track_id)
    if unknown := [pad_id for pad_id in write["pad_ids"] if pad_id not in held]:
        raise HostError("not_found", f"That track has no pad {unknown[0]!r}.")
    staying = [held.pop(pad_id) for pad_id in dict.fromkeys(write["pad_ids"])]
    for own_id in held.values():
        project.records.delete_under(f"track/{own_id}/")
    kit = {"pads": staying, **given(write, "patch_digest")}
    project.put(track_id, "kit", kit if staying else None)


def _by_pad_id(project: Project, track_id: str) -> dict[str, str]:
    return {project.get(id, "pad")["pad_id"]: id for id in project.pad_ids(track_id)}
