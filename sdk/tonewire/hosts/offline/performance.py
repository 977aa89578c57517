"""What an offline track plays besides notes: audio clips, bends and controllers."""

from __future__ import annotations

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.project import Project, given, reads, writes

_PLACE = ("name", "start_beats", "length_beats", "offset_beats")


@reads("performance")
def read_performance(project: Project, query: Json) -> Json:
    track_id = project.track_id(query)
    audio = [
        given(clip, *_PLACE) | project.get(track_id, f"audio/{clip['clip_id']}")
        for clip in _audio_clips(project, track_id)
        if not clip["muted"]
    ]
    controllers = project.get(track_id, "controllers", [])
    return {"track_id": track_id, "audio": audio, "controllers": controllers}


@writes("set_performance")
def set_performance(project: Project, write: Json) -> None:
    track_id = project.track_id(write)
    if write["audio"] and project.get(track_id, "track")["type"] != "Audio":
        raise HostError("invalid", "Audio clips go on an Audio track.")
    for clip in _audio_clips(project, track_id):
        project.forget_clip(track_id, clip["clip_id"])
    for clip_id, clip in zip(project.new_ids(len(write["audio"])), write["audio"], strict=True):
        fixed = {"clip_id": clip_id, "content": "audio", "loop_enabled": False, "muted": False}
        project.put(track_id, f"clip/{clip_id}", fixed | given(clip, *_PLACE))
        project.put(track_id, f"audio/{clip_id}", given(clip, "digest", "gain_db"))
    project.put(track_id, "controllers", write["controllers"] or None)


def _audio_clips(project: Project, track_id: str) -> list[Json]:
    return [clip for clip in project.clips(track_id, "start_beats") if clip["content"] == "audio"]
