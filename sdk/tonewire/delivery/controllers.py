"""A role's movement and ducking as MIDI controllers, which its Grid listens to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from tonewire.formats.dawproject.curves import Breakpoints, volume_curve
from tonewire.formats.dawproject.movement import ControlledPatch, instrument
from tonewire.grid.parameters import require_parameter
from tonewire.music.score import Lane, PatchParameter, Score, Track
from tonewire_protocol.models.patch import Patch

Steps: TypeAlias = tuple[tuple[int, int, int], ...]
"""Each is a tick, a controller and its value."""

_OUTPUT = PatchParameter("device", "OUTPUT")
_TICKS_BETWEEN_STEPS = 20
"""The least, along a ramp. At 120 bpm it is 21 ms."""


def controlled(score: Score, track: Track, patch: Patch) -> ControlledPatch:
    """No controller reaches the fader, so its lane and the ducking move the Grid's own output."""
    if (curve := volume_curve(score, track)) is None:
        return instrument(track, patch)
    output = require_parameter(patch, _OUTPUT.module_id, _OUTPUT.parameter_id)
    # The output is the cube root of a gain.
    levels = (output.value or 1) * np.cbrt(curve.values / 10 ** (track.gain_db / 20))
    lane = Lane(_OUTPUT, curve.ticks, levels.clip(0, output.type.maximum), curve.holds)  # type: ignore[arg-type]
    return instrument(replace(track, lanes=(lane, *track.lanes)), patch)


def controller_steps(curves: Mapping[int, Breakpoints], start_tick: int, end_tick: int) -> Steps:
    """In a clip's own time. Each controller is set at its start, so that a scene stands alone."""
    steps: list[tuple[int, int, int]] = []
    for number, curve in curves.items():
        corners = np.ceil(curve.ticks[(start_tick <= curve.ticks) & (curve.ticks < end_tick - 1)])
        ticks = np.union1d(np.arange(start_tick, end_tick, _TICKS_BETWEEN_STEPS), corners)
        earlier = (np.searchsorted(curve.ticks, ticks, "right") - 1).clip(0)
        ramped = np.interp(ticks, curve.ticks, curve.values)
        is_held = curve.holds[earlier] | (curve.ticks[earlier] == ticks)
        values = np.rint(127 * np.where(is_held, curve.values[earlier], ramped)).astype(int)
        is_news = np.diff(values, prepend=-1) != 0
        times = (ticks[is_news] - start_tick).astype(int).tolist()
        steps += (
            (tick, number, value)
            for tick, value in zip(times, values[is_news].tolist(), strict=True)
        )
    return tuple(sorted(steps))
