"""Where the offline project's tracks sound: in the master, or through an effect track."""

from __future__ import annotations

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.project import Project, reads, writes


@reads("routing")
def read_routing(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    if not (names := _outputs(project, track_id)):
        return {"track_id": track_id, "routing": {}}
    output_id = project.get(track_id, "output")
    if output_id not in names:
        output_id = project.inventory["master"]
    output = {"chosen": names[output_id], "options": [*names.values()]}
    return {"track_id": track_id, "routing": {"output": output}, "output_track_id": output_id}


@writes("set_routing")
def set_routing(project: Project, write: Json) -> None:
    track_id = project.track_id(write)
    names = _outputs(project, track_id) if write["chooser"] == "output" else {}
    found = [output_id for output_id, name in names.items() if name == write["option"]]
    if len(found) != 1:
        raise HostError("invalid", f"{write['option']!r} names no one {write['chooser']} here.")
    project.put(track_id, "output", None if found[0] == project.inventory["master"] else found[0])


def _outputs(project: Project, track_id: str) -> dict[str, str]:
    inventory = project.inventory
    ids = [inventory["master"], *inventory["effects"]] if track_id in inventory["ordinary"] else []
    return {each: project.get(each, "track")["name"] for each in ids}
