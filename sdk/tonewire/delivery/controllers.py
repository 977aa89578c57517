"""A role's movement and ducking as MIDI controllers, which its Grid listens to."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from tonewire.formats.dawproject.curves import Breakpoints, volume_curve
from tonewire.formats.dawproject.movement import ControlledPatch, following, instrument, with_depths
from tonewire.grid.parameters import require_parameter
from tonewire.grid.racks import Rack
from tonewire.music.score import PatchParameter, Score, Track
from tonewire_protocol.models.patch import Patch

Steps: TypeAlias = tuple[tuple[int, int, int], ...]
"""Each is a tick, a controller and its value."""

_OUTPUT = PatchParameter("device", "OUTPUT")
_LAST_CONTROLLER = 119
_FOR_EFFECTS = (*range(20, 32), *range(85, 91))
"""MIDI gives these no meaning."""
_TICKS_BETWEEN_STEPS = 20
"""The least, along a ramp. At 120 bpm it is 21 ms."""


def controlled(score: Score, track: Track, patch: Patch) -> ControlledPatch:
    """No controller reaches the fader, so its lane and the ducking move the Grid's own output."""
    if curve := volume_curve(score, track):
        output = require_parameter(patch, _OUTPUT.module_id, _OUTPUT.parameter_id)
        # The output is the cube root of a gain.
        levels = (output.value or 1) * np.cbrt(curve.values / 10 ** (track.gain_db / 20))
        lane = curve.lane(_OUTPUT, levels.clip(0, output.type.maximum))
        track = replace(track, lanes=(lane, *track.lanes))
    found = with_depths(instrument(track, patch))
    played = {
        number: Breakpoints(moves.ticks.astype(float), moves.values, moves.ticks >= 0)
        for number, moves in track.expression.items()
        if number <= _LAST_CONTROLLER
    }
    return replace(found, controllers=found.controllers | played)


def controlled_effects(track: Track, racks: Sequence[Rack]) -> list[ControlledPatch]:
    """An instrument passes controllers on. Effects have numbers of their own, which so stay put."""
    numbers, found = [each for each in _FOR_EFFECTS if each not in track.expression], []
    for rack in racks:
        found.append(with_depths(following(track.id, rack.patch, rack.lanes, numbers)))
        numbers = numbers[len(found[-1].controllers) :]
    return found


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
