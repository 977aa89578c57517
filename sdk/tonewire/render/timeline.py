"""A score's ticks as frames: its notes, automation and mixer curves."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tonewire.audio.blocks import Floats
from tonewire.music.notes import Notes
from tonewire.music.score import Lane, MixControl, PatchParameter, Score, Send, Track
from tonewire.render.circuit import Automation
from tonewire.render.dsp.bus import HOP_FRAMES
from tonewire.render.dsp.lanes import RATE_HZ, STEP_FRAMES, Memory
from tonewire.render.performance import Performance
from tonewire.render.signals import Table, Value, look_up
from tonewire.render.voices import Frames, TimedNotes

_DUCK_ATTACK_FRAMES = 2 * HOP_FRAMES


def to_frames(score: Score, ticks: NDArray[np.int64] | int) -> Frames:
    return np.asarray(np.rint(ticks * (score.seconds_per_tick * RATE_HZ)), dtype=np.int64)


def timed_notes(score: Score, notes: Notes, end_tick: int) -> TimedNotes:
    """The notes that start before `end_tick`, released there at the latest."""
    notes = notes[notes["start_tick"] < end_tick]
    notes = notes[np.argsort(notes["start_tick"], kind="stable")]
    starts = to_frames(score, notes["start_tick"])
    ends = to_frames(score, np.minimum(notes["start_tick"] + notes["duration_ticks"], end_tick))
    ends = np.maximum(ends, starts + STEP_FRAMES)
    return TimedNotes(starts, ends, notes["pitch"].astype(np.int64), notes["velocity"] / 127)


def patch_automation(score: Score, track: Track) -> dict[PatchParameter, Automation]:
    return {
        lane.target: Automation(partial(_follow, _table(score, lane)), float(lane.values.max()))
        for lane in track.lanes
        if isinstance(lane.target, PatchParameter) and len(lane.ticks)
    }


def _table(score: Score, lane: Lane) -> Table | float:
    if (lane.values == lane.values[0]).all():
        return float(lane.values[0])
    steps = to_frames(score, lane.ticks) // STEP_FRAMES
    slopes = np.diff(lane.values) / np.maximum(np.diff(steps), 1) * ~lane.holds[:-1]
    values = np.append(lane.values[0], lane.values)
    return Table.of(np.append(-1, steps), values, np.concatenate(([0], slopes, [0])))


def _follow(table: Table | float, voice: Performance) -> Value:
    return look_up(table, voice.song_step, smooth=True) if isinstance(table, Table) else table


@dataclass(frozen=True, eq=False)
class Curve:
    frames: Floats
    values: Floats

    def at(self, frames: Floats) -> Floats | float:
        """One number if it does not move between them."""
        first, last = np.searchsorted(self.frames, (frames[0], frames[-1]))
        nearby = self.values[max(first - 1, 0) : last + 1]
        if (nearby == nearby[0]).all():
            return float(nearby[0])
        return np.interp(frames, self.frames, self.values)


def _curve(score: Score, track: Track, control: MixControl) -> Curve:
    if lane := track.lane(control):
        frames = to_frames(score, lane.ticks).astype(np.float64)
        # A held value gets a second point, just ahead of the next.
        held = np.flatnonzero(lane.holds[:-1])
        ends = np.maximum(frames[held + 1] - HOP_FRAMES, frames[held])
        values = np.insert(lane.values, held + 1, lane.values[held])
        return Curve(np.insert(frames, held + 1, ends), values)
    return Curve(np.zeros(1), np.array([track.level(control)]))


def ducking(score: Score, end_tick: int) -> Curve:
    """From 0 at rest to 1 at each note of the ducking source, whether or not that is played."""
    source = score.ducking_source
    onsets = timed_notes(score, source.notes, end_tick).starts if source else ()
    if not len(onsets):
        return Curve(np.zeros(1), np.zeros(1))
    # A hop early, so that the dip is at its deepest wherever the mixer's points fall.
    starts = np.unique(onsets).astype(np.float64) - HOP_FRAMES
    release = max(score.duck_release_beats * score.tempo_microseconds / 1e6 * RATE_HZ, 1)
    recoveries = np.clip(np.append(np.diff(starts) - _DUCK_ATTACK_FRAMES, release), 0, release)
    left = 1 - recoveries / release
    leads = np.maximum(starts - _DUCK_ATTACK_FRAMES, np.append(-np.inf, (starts + recoveries)[:-1]))
    frames = np.stack((leads, starts, starts + recoveries), 1)
    depths = np.stack((np.append(0, left[:-1]), np.ones(len(starts)), left), 1)
    return Curve(frames.ravel(), depths.ravel())


class Strip:
    """A track's fader, pan and sends."""

    def __init__(self, score: Score, track: Track) -> None:
        controls: tuple[MixControl, ...] = ("gain_db", "pan", Send("reverb"), Send("delay"))
        self._curves = [_curve(score, track, control) for control in controls]
        self._duck_db = 0.0 if track.id == score.ducking_source_id else track.duck_db

    def gains(self, frames: Floats, ducked: Floats | float) -> Memory:
        """Rows for left, right, reverb send and delay send, with a column for each of `frames`."""
        gain_db, pan, reverb, delay = (curve.at(frames) for curve in self._curves)
        if self._duck_db:
            gain_db = gain_db - self._duck_db * ducked
        gain = np.exp(np.asarray(gain_db * np.log(10) / 20, dtype=np.float32)) * 2**0.5
        angle = (np.clip(pan, -1, 1) + 1) * np.pi / 4
        gains = np.empty((4, len(frames)), dtype=np.float32)
        gains[0], gains[1] = gain * np.sin(np.pi / 2 - angle), gain * np.sin(angle)
        gains[2], gains[3] = reverb, delay
        return gains
