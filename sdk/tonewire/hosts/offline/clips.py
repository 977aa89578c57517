"""The offline project's clips and their notes. What would overlap is refused, never trimmed."""

from __future__ import annotations

from operator import itemgetter

from tonewire.hosts.host import MAX_NOTES, TIME_QUANTUM_BEATS
from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.audio import as_shown, resized
from tonewire.hosts.offline.project import Project, given, reads, writes


@reads("launcher_clips")
def read_launcher_clips(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    return {
        "track_id": track_id,
        "clips": _shown(project, track_id, "scene_index"),
        "complete": True,
    }


@reads("arranger_clips")
def read_arranger_clips(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    return {
        "track_id": track_id,
        "track_name": project.get(track_id, "track")["name"],
        "clips": _shown(project, track_id, "start_beats"),
        "complete": True,
    }


@reads("notes")
def read_notes(project: Project, query: Json) -> Json:
    track_id, clip = project.clip(query)
    return {
        "track_id": track_id,
        "clip": as_shown(clip, project.tempo_bpm),
        "notes": project.get(track_id, f"notes/{clip['clip_id']}", []),
        "complete": True,
        "limitations": [],
    }


@writes("create_launcher_clip")
@writes("create_arranger_clip")
def create_clip(project: Project, write: Json) -> str:
    track_id, clip_id = project.track_id(write), project.new_id()
    if (kind := project.get(track_id, "track")["type"]) != "Instrument":
        raise HostError("invalid", f"Notes go on an Instrument track, and this is {kind}.")
    clip = given(write, "name", "scene_index", "start_beats", "length_beats") | {
        "clip_id": clip_id,
        "content": "notes",
        "offset_beats": 0.0,
        "loop_enabled": "scene_index" in write,
        "loop_start_beats": 0.0,
        "loop_length_beats": write["length_beats"],
        "muted": False,
    }
    project.check_room(track_id, clip)
    _store(project, track_id, clip, _identified(project, write["notes"]))
    return clip_id


@writes("update_clip")
def update_clip(project: Project, write: Json) -> None:
    track_id, clip = project.clip(write)
    if write.get("loop_length_beats") == 0:
        raise HostError("invalid", "A loop needs a length.")
    loop = given(write, "loop_enabled", "loop_start_beats", "loop_length_beats")
    if "loop_length_beats" not in clip and loop not in ({}, {"loop_enabled": False}):
        raise HostError(
            "conflict", "An audio clip loops only when warped.", "Warp it with grid_set_audio_clip."
        )
    clip = clip | loop | given(write, "name", "colour", "muted")
    if "scene_index" in clip and "loop_length_beats" in clip:
        clip |= {
            "length_beats": clip["loop_length_beats"],
            "offset_beats": clip["loop_start_beats"],
        }
    project.put_clip(track_id, clip)


@writes("place_clip")
def place_clip(project: Project, write: Json) -> None:
    track_id, clip = project.clip(write)
    if "start_beats" not in clip:
        raise HostError("invalid", "Only an arranger clip can be placed.")
    placed = resized(clip, write["length_beats"]) | given(write, "start_beats")
    project.check_room(track_id, placed)
    project.put_clip(track_id, placed)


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


def _shown(project: Project, track_id: str, place: str) -> list[Json]:
    tempo_bpm = project.tempo_bpm
    return [as_shown(clip, tempo_bpm) for clip in project.clips(track_id, place)]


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
    project.put_clip(track_id, clip | summary)
    project.put(track_id, f"notes/{clip['clip_id']}", notes)
