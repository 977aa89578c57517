"""Play one patch by itself, at its own level, and say how far the result can be trusted."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tonewire.music.score import Lane, PatchParameter, Score
from tonewire.render.circuit import DEVICE
from tonewire.render.modules.io import MOD_WHEEL
from tonewire.render.song import Progress, render_score
from tonewire.render.wiring import is_audio_out, may_sound_without_notes

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import Patch

_TAIL_SECONDS, _SELF_PLAYING_TAIL_SECONDS = 2.0, 14.0
_INAUDIBLE = 10 ** (-80 / 20)


@dataclass(frozen=True)
class Audition:
    gain_db: float
    approximations: list[str]
    left_out: list[str]
    warnings: list[str]


def render_patch(
    patch: Patch,
    score: Score,
    path: Path,
    tail_seconds: float | None,
    mod_wheel: float,
    progress: Progress,
) -> Audition:
    """Play the notes of the score's one track."""
    if tail_seconds is None:
        is_self_playing = may_sound_without_notes(patch)
        tail_seconds = _SELF_PLAYING_TAIL_SECONDS if is_self_playing else _TAIL_SECONDS
    target = PatchParameter(DEVICE, MOD_WHEEL)
    wheel = Lane(target, np.zeros(1, np.int64), np.array([mod_wheel]), np.ones(1, np.bool_))
    track = replace(score.tracks[0], patch=patch, lanes=(wheel,))
    rendering = render_score(
        replace(score, tracks=(track,)),
        path,
        tail_seconds=tail_seconds,
        dry=True,
        unclipped=True,
        progress=progress,
    )
    warnings = []
    if rendering.peak < _INAUDIBLE:
        warnings.append(f"The patch is silent: {_why_silent(patch)}.")
    starts = track.notes["start_tick"]
    if (patch.voice is None or patch.voice.voices == 1) and (starts[1:] == starts[:-1]).any():
        warnings.append("The patch has one voice, so it plays one note of each chord.")
    left_out = [
        f"{device.name} ({'before' if device.slot == 'pre_fx' else 'after'} the Grid)"
        for device in patch.devices
        if device.enabled
    ]
    return Audition(rendering.gain_db, rendering.approximations[track.id], left_out, warnings)


def _why_silent(patch: Patch) -> str:
    outputs = {module.id for module in patch.modules if is_audio_out(module)}
    if not any(cable.target_module_id in outputs for cable in patch.cables):
        return "no cable reaches an Audio Out"
    if patch.values.get("OUTPUT", 1) < 0.05:
        return "the device's OUTPUT is turned down"
    return "it may need other notes, mod_wheel, more time, or a button that nobody presses here"
