"""Copies of the offline project's tracks, scenes and clips."""

from __future__ import annotations

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.audio import pace, resized
from tonewire.hosts.offline.launcher import create_scene
from tonewire.hosts.offline.project import Project, given, writes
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
        for clip in reversed(project.clips(track_id, "scene_index")):
            moved = clip | {"scene_index": clip["scene_index"] + 1}
            if clip["scene_index"] == index:
                _copy(project, track_id, track_id, moved)
            elif clip["scene_index"] > index:
                project.put_clip(track_id, moved)


@writes("copy_clip")
def copy_clip(project: Project, write: Json) -> str:
    source_id, clip = project.clip(write | {"track_id": write["source_track_id"]})
    track_id = project.track_id(write)
    if project.get(track_id, "track")["type"] != project.get(source_id, "track")["type"]:
        raise HostError("invalid", "A clip can only be copied to a track of its own type.")
    copy = {key: value for key, value in clip.items() if key not in ("scene_index", "start_beats")}
    copy |= given(write, "scene_index", "start_beats")
    if "scene_index" in copy and "start_beats" in clip and "loop_length_beats" in clip:
        # In a slot it loops what it played.
        played = (clip["offset_beats"], clip["length_beats"])
        loop = (clip["loop_start_beats"], clip["loop_length_beats"])
        start, length = loop if clip["loop_enabled"] else played
        copy |= {"loop_enabled": True, "loop_start_beats": start, "loop_length_beats": length}
        copy |= {"offset_beats": start, "length_beats": length}
    return _copy(project, source_id, track_id, copy)


@writes("split_clip")
def split_clip(project: Project, write: Json) -> str:
    track_id, clip = project.clip(write)
    first_beats = write["at_beats"] - clip.get("start_beats", write["at_beats"])
    if not 0 < first_beats < clip["length_beats"]:
        raise HostError("invalid", "Only an arranger clip can be split, and only within it.")
    offset = clip["offset_beats"] + first_beats * pace(clip.get("audio"), project.tempo_bpm)
    if clip["loop_enabled"]:
        loop_start, loop_length = clip["loop_start_beats"], clip["loop_length_beats"]
        if clip["offset_beats"] < loop_start + loop_length <= offset:
            offset = loop_start + (offset - loop_start) % loop_length
    later = {
        "start_beats": write["at_beats"],
        "length_beats": clip["length_beats"] - first_beats,
        "offset_beats": offset,
    }
    project.put_clip(track_id, resized(clip, first_beats))
    return _copy(project, track_id, track_id, resized(clip, later["length_beats"]) | later)


def _copy(project: Project, source_id: str, track_id: str, clip: Json) -> str:
    """`clip` has its new place, and still the id of what it copies."""
    project.check_room(track_id, clip | {"clip_id": None})
    copy_id = project.add_clip(track_id, clip)
    project.put(track_id, f"notes/{copy_id}", project.get(source_id, f"notes/{clip['clip_id']}"))
    return copy_id
