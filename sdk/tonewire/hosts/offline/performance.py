"""What a song's role plays besides notes, as a whole: audio clips, bends and controllers."""

from __future__ import annotations

from tonewire.hosts.kernel import Json
from tonewire.hosts.offline.audio import audio_clip, require_audio_track
from tonewire.hosts.offline.project import Project, given, reads, writes

_PLACE = ("name", "start_beats", "length_beats", "offset_beats")


@reads("performance")
def read_performance(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    audio = [
        given(clip, *_PLACE)
        | given(clip["audio"], "digest", "gain_db")
        | {"is_altered": _is_altered(clip) or None}
        for clip in _audio_clips(project, track_id)
    ]
    controllers = project.get(track_id, "controllers", [])
    return {"track_id": track_id, "audio": audio, "controllers": controllers}


@writes("set_performance")
def set_performance(project: Project, write: Json) -> None:
    track_id = project.track_id(write)
    if write["audio"]:
        require_audio_track(project, track_id)
    for clip in _audio_clips(project, track_id):
        project.forget_clip(track_id, clip["clip_id"])
    for each in write["audio"]:
        audio = given(each, "digest", "gain_db") | given(write, "source_bpm")
        project.add_clip(track_id, audio_clip(given(each, *_PLACE), warped=True, **audio))
    project.put(track_id, "controllers", write["controllers"] or None)


def _audio_clips(project: Project, track_id: str) -> list[Json]:
    return [clip for clip in project.clips(track_id, "start_beats") if "audio" in clip]


def _is_altered(clip: Json) -> bool:
    audio = clip["audio"]
    return bool(
        clip["muted"] or clip["loop_enabled"] or audio["pitch_semitones"] or not audio["warped"]
    )
