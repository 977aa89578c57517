"""Copies of the offline project's tracks, scenes and clips."""

from __future__ import annotations

from tonewire.hosts.host import MAX_ARRANGER_CLIPS
from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.clips import check_room
from tonewire.hosts.offline.launcher import create_scene
from tonewire.hosts.offline.project import Project, writes
from tonewire.hosts.offline.tracks import create_track


@writes("duplicate_track")
def duplicate_track(project: Project, write: Json) -> str:
    track_id = project.track_id(write)
    track = project.get(track_id, "track")
    copy_id = create_track(project, track | {"after_track_id": track_id})
    pad_ids = {pad_id: project.new_id() for pad_id in project.pad_ids(track_id)}
    # The ids of clips and devices count only within their track.
    for old_id, new_id in {track_id: copy_id, **pad_ids}.items():
        prefix = f"track/{old_id}/"
        for key in project.records.keys(prefix):
            project.put(new_id, key.removeprefix(prefix), project.records.get(key))
    project.put(copy_id, "track", track | {"armed": False})
    if pad_ids:
        project.update(f"track/{copy_id}/kit", pads=[*pad_ids.values()])
    return copy_id


@writes("duplicate_scene")
def duplicate_scene(project: Project, write: Json) -> None:
    index = write["scene_index"]
    project.check_scene(index)
    names = project.records.get("scenes")
    create_scene(project, {"name": ""})
    project.records.put("scenes", [*names[: index + 1], *names[index:]])
    for track_id in project.track_ids:
        for clip in project.clips(track_id, "scene_index"):
            moved = clip | {"scene_index": clip["scene_index"] + 1}
            if clip["scene_index"] == index:
                _copy(project, track_id, track_id, moved)
            elif clip["scene_index"] > index:
                project.put(track_id, f"clip/{clip['clip_id']}", moved)


@writes("copy_clip")
def copy_clip(project: Project, write: Json) -> str:
    source_id, clip = project.clip(write | {"track_id": write["source_track_id"]})
    track_id = project.track_id(write)
    if project.get(track_id, "track")["type"] != project.get(source_id, "track")["type"]:
        raise HostError("invalid", "A clip can only be copied to a track of its own type.")
    copy = {key: value for key, value in clip.items() if key not in ("scene_index", "start_beats")}
    if (scene_index := write.get("scene_index")) is None:
        copy["start_beats"] = write["start_beats"]
        check_room(project.clips(track_id, "start_beats"), copy)
        return _copy(project, source_id, track_id, copy)
    project.check_scene(scene_index)
    if clip["content"] == "audio":
        raise HostError("unsupported", "The offline project has audio only in its arranger.")
    if any(each["scene_index"] == scene_index for each in project.clips(track_id, "scene_index")):
        raise HostError("conflict", f"That track already has a clip in scene {scene_index}.")
    if not clip["loop_enabled"]:
        copy |= {
            "loop_start_beats": clip["offset_beats"],
            "loop_length_beats": clip["length_beats"],
        }
    loop = {"offset_beats": copy["loop_start_beats"], "length_beats": copy["loop_length_beats"]}
    slot = {"scene_index": scene_index, "loop_enabled": True}
    return _copy(project, source_id, track_id, copy | loop | slot)


@writes("split_clip")
def split_clip(project: Project, write: Json) -> str:
    track_id, clip = project.clip(write)
    first_beats = write["at_beats"] - clip.get("start_beats", write["at_beats"])
    if not 0 < first_beats < clip["length_beats"]:
        raise HostError("invalid", "Only an arranger clip can be split, and only within it.")
    offset = clip["offset_beats"] + first_beats
    if clip.get("loop_enabled") and offset > (loop_start := clip["loop_start_beats"]):
        offset = loop_start + (offset - loop_start) % clip["loop_length_beats"]
    later = {
        "start_beats": write["at_beats"],
        "length_beats": clip["length_beats"] - first_beats,
        "offset_beats": offset,
    }
    project.put(track_id, f"clip/{clip['clip_id']}", clip | {"length_beats": first_beats})
    return _copy(project, track_id, track_id, clip | later)


def _copy(project: Project, source_id: str, track_id: str, clip: Json) -> str:
    """`clip` has its new place, and still the id of what it copies."""
    if "start_beats" in clip and len(project.clips(track_id, "start_beats")) >= MAX_ARRANGER_CLIPS:
        raise HostError("limit_exceeded", f"A track holds {MAX_ARRANGER_CLIPS} arranger clips.")
    copy_id = project.new_id()
    project.put(track_id, f"clip/{copy_id}", clip | {"clip_id": copy_id})
    for part in ("notes", "audio"):
        project.put(
            track_id, f"{part}/{copy_id}", project.get(source_id, f"{part}/{clip['clip_id']}")
        )
    return copy_id
