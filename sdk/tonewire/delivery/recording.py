"""Record a delivered song's scenes into Bitwig's arranger."""

from __future__ import annotations

import time
from collections.abc import Sequence

from tonewire.delivery.bitwig_grids import sees_the_arranger
from tonewire.guard import Edit, near, query
from tonewire_protocol.base import Model
from tonewire_protocol.errors import HostRefusedError, StaleStateError
from tonewire_protocol.models.host_bitwig import RecordScenes, SceneCue, SceneRecordingProbe
from tonewire_protocol.models.host_clips import ArrangerClipsFacet, LauncherSlotsFacet
from tonewire_protocol.models.host_project import HostTrack, ScenesFacet

_POLL_SECONDS = 0.05
_SLACK_BEATS = 0.01
_UNVERIFIED = (
    "The recording ran to its end, but is unverified: this Bitwig does not show its arranger."
)


class Take(Model):
    cues: list[tuple[str, float]]
    """Each scene's name, and the beat at which it starts."""
    end_beats: float


def record(edit: Edit, take: Take, track_ids: Sequence[str]) -> None:
    """If this is interrupted, the extension still ends the recording and restores the transport."""
    names = [scene.name for scene in edit.read(ScenesFacet).scenes]
    if gone := [name for name, _ in take.cues if name not in names]:
        raise StaleStateError(f"The scene {gone[0]} is gone, so nothing was recorded")
    cues = [SceneCue(scene_index=names.index(name), start_beats=beats) for name, beats in take.cues]
    edit.write(RecordScenes(track_ids=[*track_ids], cues=cues, end_beats=take.end_beats))
    while True:
        edit.forget(lambda read: True)
        state = edit.read(SceneRecordingProbe)
        if not state.active:
            break
        edit.context.progress(round(state.reached_beats), round(take.end_beats), "Recording")
        time.sleep(_POLL_SECONDS)
    if state.failure:
        raise HostRefusedError(
            f"The recording ended at beat {state.reached_beats:.0f}. {state.failure}",
            next_step="The scenes are whole. Deliver with `record` again to record over that part.",
            written="yes",
        )


def unseen(edit: Edit, take: Take, tracks: Sequence[HostTrack]) -> str | None:
    """Why the recording is not known to be whole, or None if each clip was read back."""
    if not sees_the_arranger(edit):
        return _UNVERIFIED
    names = [scene.name for scene in edit.read(ScenesFacet).scenes]
    filled = {(each.track_index, each.scene_index) for each in edit.read(LauncherSlotsFacet).slots}
    edit.fetch(query(ArrangerClipsFacet, track_id=track.track_id) for track in tracks)
    ends = [*(beats for _, beats in take.cues[1:]), take.end_beats]
    missing = [
        f"{track.name} in {name}"
        for track in tracks
        for (name, start), end in zip(take.cues, ends, strict=True)
        if (track.index, names.index(name)) in filled
        and not any(
            near(clip.start_beats, float(start))
            and (clip.length_beats or 0) > end - start - _SLACK_BEATS
            for clip in edit.read(ArrangerClipsFacet, track_id=track.track_id).clips
        )
    ]
    return f"The arranger has no whole clip of {', '.join(missing)}." if missing else None
