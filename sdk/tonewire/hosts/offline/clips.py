"""The offline project's clips and their notes. What would overlap is refused, never trimmed."""

from __future__ import annotations

from operator import itemgetter

from tonewire.hosts.host import MAX_ARRANGER_CLIPS, MAX_NOTES, TIME_QUANTUM_BEATS
from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.project import Project, given, reads, writes


@reads("launcher_clips")
def read_launcher_clips(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    return {"track_id": track_id, "clips": project.clips(track_id, "scene_index"), "complete": True}


@reads("arranger_clips")
def read_arranger_clips(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    return {
        "track_id": track_id,
        "track_name": project.get(track_id, "track")["name"],
        "clips": project.clips(track_id, "start_beats"),
        "complete": True,
    }


@reads("notes")
def read_notes(project: Project, query: Json) -> Json:
    track_id, clip = project.clip(query)
    return {
        "track_id": track_id,
        "clip": clip,
        "notes": project.get(track_id, f"notes/{clip['clip_id']}", []),
        "complete": True,
        "limitations": [],
    }


@writes("create_launcher_clip")
def create_launcher_clip(project: Project, write: Json) -> str:
    track_id, scene_index = project.track_id(write), write["scene_index"]
    project.check_scene(scene_index)
    if any(clip["scene_index"] == scene_index for clip in project.clips(track_id, "scene_index")):
        raise HostError("conflict", f"That track already has a clip in scene {scene_index}.")
    return _create(project, track_id, write, {"scene_index": scene_index, "loop_enabled": True})


@writes("create_arranger_clip")
def create_arranger_clip(project: Project, write: Json) -> str:
    track_id = project.track_id(write)
    others = project.clips(track_id, "start_beats")
    if len(others) >= MAX_ARRANGER_CLIPS:
        raise HostError("limit_exceeded", f"A track holds {MAX_ARRANGER_CLIPS} arranger clips.")
    check_room(others, write)
    place = {"start_beats": write["start_beats"], "loop_enabled": False}
    return _create(project, track_id, write, place)


@writes("update_clip")
def update_clip(project: Project, write: Json) -> None:
    track_id, clip = project.clip(write)
    if write.get("loop_length_beats") == 0:
        raise HostError("invalid", "A loop needs a length.")
    if clip["content"] == "audio" and write.get("loop_enabled"):
        raise HostError("unsupported", "An audio clip does not loop in the offline project.")
    fields = ("name", "colour", "muted", "loop_enabled", "loop_start_beats", "loop_length_beats")
    clip = clip | given(write, *fields)
    if "scene_index" in clip:
        clip |= {
            "length_beats": clip["loop_length_beats"],
            "offset_beats": clip["loop_start_beats"],
        }
    project.put(track_id, f"clip/{clip['clip_id']}", clip)


@writes("place_clip")
def place_clip(project: Project, write: Json) -> None:
    track_id, clip = project.clip(write)
    if "start_beats" not in clip or not write["length_beats"]:
        raise HostError("invalid", "Only an arranger clip can be placed, and it needs a length.")
    check_room([other for other in project.clips(track_id, "start_beats") if other != clip], write)
    placed = clip | given(write, "start_beats", "length_beats")
    project.put(track_id, f"clip/{clip['clip_id']}", placed)


@writes("delete_clip")
def delete_clip(project: Project, write: Json) -> None:
    track_id, clip = project.clip(write)
    project.forget_clip(track_id, clip["clip_id"])


@writes("edit_notes")
def edit_notes(project: Project, write: Json) -> None:
    track_id, clip = project.clip(write)
    if clip["content"] == "audio":
        raise HostError("invalid", f"{clip['name']!r} is an audio clip, and holds no notes.")
    notes = {note["note_id"]: note for note in project.get(track_id, f"notes/{clip['clip_id']}")}
    try:
        for note_id in write["remove"]:
            del notes[note_id]
        for update in write["update"]:
            notes[update["note_id"]] = notes[update["note_id"]] | update
    except KeyError as missing:
        raise HostError("not_found", f"That clip has no note {missing}.") from None
    _store(project, track_id, clip, [*notes.values(), *_identified(project, write["insert"])])


def _create(project: Project, track_id: str, write: Json, place: Json) -> str:
    if (kind := project.get(track_id, "track")["type"]) != "Instrument":
        raise HostError("invalid", f"Notes go on an Instrument track, and this is {kind}.")
    if not write["length_beats"]:
        raise HostError("invalid", "A clip needs a length.")
    clip_id = project.new_id()
    clip = {
        "clip_id": clip_id,
        "name": write["name"],
        "content": "notes",
        **place,
        "length_beats": write["length_beats"],
        "offset_beats": 0.0,
        "loop_start_beats": 0.0,
        "loop_length_beats": write["length_beats"],
        "muted": False,
    }
    _store(project, track_id, clip, _identified(project, write["notes"]))
    return clip_id


def check_room(others: list[Json], place: Json) -> None:
    start, end = place["start_beats"], place["start_beats"] + place["length_beats"]
    for other in others:
        other_end = other["start_beats"] + other["length_beats"]
        if min(end, other_end) - max(start, other["start_beats"]) > TIME_QUANTUM_BEATS:
            raise HostError(
                "conflict",
                f"The clip {other['name']!r} is in the way, "
                f"from beat {other['start_beats']:g} to {other_end:g}.",
            )


def _identified(project: Project, notes: list[Json]) -> list[Json]:
    note_ids = project.new_ids(len(notes))
    return [note | {"note_id": note_id} for note, note_id in zip(notes, note_ids, strict=True)]


def _store(project: Project, track_id: str, clip: Json, notes: list[Json]) -> None:
    if len(notes) > MAX_NOTES:
        raise HostError("limit_exceeded", f"A clip holds {MAX_NOTES:,} notes, not {len(notes):,}.")
    notes.sort(key=itemgetter("start_beats", "pitch", "channel"))
    ends: dict[tuple[int, int], float] = {}
    for note in notes:
        lane, start = (note["channel"], note["pitch"]), note["start_beats"]
        if lane in ends and start < ends[lane] - TIME_QUANTUM_BEATS:
            raise HostError(
                "invalid",
                f"Two notes of pitch {note['pitch']} overlap at beat {start:g}.",
                "Shorten the earlier note, or put one on another channel.",
            )
        ends[lane] = start + note["duration_beats"]
    summary = {
        "note_count": len(notes),
        "notes_start_beats": notes[0]["start_beats"] if notes else None,
        "notes_end_beats": max(ends.values(), default=None),
    }
    project.put(track_id, f"clip/{clip['clip_id']}", clip | summary)
    project.put(track_id, f"notes/{clip['clip_id']}", notes)
