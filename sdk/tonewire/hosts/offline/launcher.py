"""The offline project's scenes and markers, and what its launcher plays."""

from __future__ import annotations

from operator import itemgetter

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.project import Project, given, reads, writes
from tonewire.hosts.offline.transport import TRANSPORT, play, transport

SCENE_CAPACITY = 256
MAX_MARKERS = 4096


@reads("scenes")
def read_scenes(project: Project, query: Json) -> Json:
    names = project.records.get("scenes")
    scenes = [{"index": index, "name": name} for index, name in enumerate(names)]
    return {"scenes": scenes, "complete": True}


@reads("launcher_slots")
def read_launcher_slots(project: Project, query: Json) -> Json:
    slots = [
        {"track_index": index, **given(clip, "scene_index", "name")}
        for index, track_id in enumerate(project.track_ids)
        for clip in project.clips(track_id, "scene_index")
    ]
    return {"slots": slots}


@writes("create_scene")
def create_scene(project: Project, write: Json) -> None:
    names = project.records.get("scenes")
    if len(names) >= SCENE_CAPACITY:
        raise HostError("limit_exceeded", f"A project holds at most {SCENE_CAPACITY} scenes.")
    project.records.put("scenes", [*names, write["name"]])


@writes("rename_scene")
def rename_scene(project: Project, write: Json) -> None:
    project.check_scene(write["scene_index"])
    names = list(project.records.get("scenes"))
    names[write["scene_index"]] = write["name"]
    project.records.put("scenes", names)


@writes("delete_scene")
def delete_scene(project: Project, write: Json) -> None:
    deleted = write["scene_index"]
    project.check_scene(deleted)
    names = project.records.get("scenes")
    project.records.put("scenes", names[:deleted] + names[deleted + 1 :])
    for track_id in project.track_ids:
        for clip in project.clips(track_id, "scene_index"):
            if clip["scene_index"] == deleted:
                project.forget_clip(track_id, clip["clip_id"])
            elif clip["scene_index"] > deleted:
                project.put_clip(track_id, clip | {"scene_index": clip["scene_index"] - 1})


@reads("launcher_playback")
def read_launcher_playback(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    clip = project.get(track_id, f"clip/{transport(project)['launched'].get(track_id)}", {})
    return {"track_id": track_id, "playing_scene_index": clip.get("scene_index")}


@writes("launch_clip")
def launch_clip(project: Project, write: Json) -> None:
    track_id, clip = project.clip(write)
    _launch(project, {track_id: clip["clip_id"]})


@writes("launch_scene")
def launch_scene(project: Project, write: Json) -> None:
    project.check_scene(write["scene_index"])
    clip_ids = {
        track_id: clip["clip_id"]
        for track_id in project.track_ids
        for clip in project.clips(track_id, "scene_index")
        if clip["scene_index"] == write["scene_index"]
    }
    _launch(project, clip_ids)


@writes("stop_clips")
def stop_clips(project: Project, write: Json) -> None:
    launched = dict(transport(project)["launched"])
    launched.pop(project.track_id(write), None)
    project.update(TRANSPORT, launched=launched)


def _launch(project: Project, clip_ids: dict[str, str]) -> None:
    play(project, {})
    project.update(TRANSPORT, launched=transport(project)["launched"] | clip_ids)


@reads("markers")
def read_markers(project: Project, query: Json) -> Json:
    return {"markers": project.records.get("markers"), "complete": True}


@writes("create_marker")
def create_marker(project: Project, write: Json) -> str:
    markers = project.records.get("markers")
    if len(markers) >= MAX_MARKERS:
        raise HostError("limit_exceeded", f"A project holds at most {MAX_MARKERS:,} markers.")
    marker_id = project.new_id()
    marker = {"marker_id": marker_id, **given(write, "name", "position_beats")}
    project.records.put("markers", sorted([*markers, marker], key=itemgetter("position_beats")))
    return marker_id


@writes("delete_marker")
def delete_marker(project: Project, write: Json) -> None:
    markers = project.records.get("markers")
    kept = [marker for marker in markers if marker["marker_id"] != write["marker_id"]]
    if len(kept) == len(markers):
        raise HostError("not_found", f"There is no marker {write['marker_id']!r}.")
    project.records.put("markers", kept)
