"""The offline project's tracks."""

from __future__ import annotations

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.project import Project, given, reads, writes

TRACK_CAPACITY = 256


@reads("tracks")
def read_tracks(project: Project, query: Json) -> Json:
    tracks = [
        _describe(project, track_id, index) for index, track_id in enumerate(project.track_ids)
    ]
    return {"tracks": tracks, "complete": True}


@reads("track")
def read_track(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    return {"track": _describe(project, track_id, project.track_ids.index(track_id))}


@writes("select_track")
def select_track(project: Project, write: Json) -> None:
    track_id = project.track_id(write)
    if track_id != project.selected_track_id:
        project.select(track_id)


@writes("create_track")
def create_track(project: Project, write: Json) -> str:
    if len(project.track_ids) >= TRACK_CAPACITY:
        raise HostError("limit_exceeded", f"A project holds at most {TRACK_CAPACITY} tracks.")
    group = "effects" if write["type"] == "Effect" else "ordinary"
    siblings = list(project.inventory[group])
    place = len(siblings)
    if (after := write.get("after_track_id")) is not None:
        if project.track_id({"track_id": after}) not in siblings:
            raise HostError("invalid", "Effect tracks and other tracks cannot be interleaved.")
        place = siblings.index(after) + 1
    track_id = add_track(project, given(write, "name", "type", "colour"))
    siblings.insert(place, track_id)
    project.update_inventory(**{group: siblings})
    return track_id


def add_track(project: Project, fields: Json) -> str:
    """Make a track's record, which the caller then lists in the inventory."""
    track_id = project.new_id()
    project.put(track_id, "track", {**fields, "muted": False, "soloed": False, "armed": False})
    return track_id


@writes("update_track")
def update_track(project: Project, write: Json) -> None:
    track_id = project.track_id(write)
    before = project.get(track_id, "track")
    after = {**before, **given(write, "name", "colour", "muted", "soloed", "armed")}
    if after != before:
        project.put(track_id, "track", after)
        others = _without(project.inventory["armed"], track_id)
        project.update_inventory(armed=[*others, track_id] if after["armed"] else others)


@writes("delete_track")
def delete_track(project: Project, write: Json) -> None:
    track_id, inventory = project.track_id(write), project.inventory
    if track_id == inventory["master"]:
        raise HostError("invalid", "The master track cannot be deleted.")
    if track_id == project.selected_track_id:
        project.select(None)
    for each in (*project.pad_ids(track_id), track_id):
        project.records.delete_under(f"track/{each}/")
    project.update_inventory(
        **{name: _without(inventory[name], track_id) for name in ("ordinary", "effects", "armed")}
    )


def _without(track_ids: list[str], track_id: str) -> list[str]:
    return [other for other in track_ids if other != track_id]


def _describe(project: Project, track_id: str, index: int) -> Json:
    return {
        "track_id": track_id,
        "index": index,
        "position": index,
        **project.get(track_id, "track"),
    }
