"""Record a delivered song's scenes into Bitwig's arranger."""

from __future__ import annotations

import time
from collections.abc import Sequence

from tonewire.guard import Edit
from tonewire_protocol.base import Model
from tonewire_protocol.errors import HostRefusedError, StaleStateError
from tonewire_protocol.models.host_bitwig import RecordScenes, SceneCue, SceneRecordingProbe
from tonewire_protocol.models.host_project import ScenesFacet

_POLL_SECONDS = 0.05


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
