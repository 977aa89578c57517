"""The delay and the reverb."""

from __future__ import annotations

import math

import numpy as np

from tonewire.render.dsp import space
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.render.effects import biquads
from tonewire.render.effects.biquads import Biquad, Cascade
from tonewire.render.effects.lines import SlidingDelay, line_floats
from tonewire.render.effects.processor import (
    Dials,
    Processor,
    Rows,
    Varying,
    feedback_passes,
    to_mid,
)
from tonewire.render.memory import aligned_zeros
from tonewire_protocol.models.effects import DelayEffect, ReverbEffect

_PING_PONG_GAIN = 0.6
"""At the usual width, the first echo is then as loud on its side as what went in."""
# Primes from 31 to 127 ms, so that no two lines share a resonance.
_LOOP_FRAMES = np.array(
    [1493, 1637, 1801, 1979, 2161, 2377, 2609, 2861, 3137, 3449, 3779, 4153, 4561, 5003, 5501, 6089]
)
_DIFFUSER_FRAMES = np.array([113, 241, 389, 587, 853])
_HALVINGS_IN_60_DB = math.log2(1000)
_HALL_SECONDS, _HALL_GAIN = 2.4, 0.55
"""At this decay and gain, the hall returns about the level that it is given."""


def _band(now: Dials) -> list[Biquad]:
    return [biquads.gentle_band(now["low_cut_hz"], now["high_cut_hz"])]


class Delay(Processor[DelayEffect]):
    widens = True

    def prepare(self, song: Dials) -> None:
        longest_frames = float(np.max(self._frames(song)))
        self._lines = aligned_zeros(2 * line_floats(longest_frames)).reshape(2, -1)
        self._taps, self._elapsed = np.zeros(3, dtype=np.int64), 0
        self._band = Cascade(_band, song)
        echoes = feedback_passes(song.most("feedback"))
        self.tail_frames = longest_frames * echoes + self._band.tail_frames

    def run(self, rows: Rows, now: Dials) -> None:
        crosses = self.effect.ping_pong
        if crosses:
            to_mid(rows, now)
        self._band(rows[:1] if crosses else rows, now)
        gain = _PING_PONG_GAIN if crosses else 0.5
        numbers = self._frames(now), now["feedback"], now["damping"], gain, gain * now["width"]
        curves = now.curves(*numbers)
        space.echo(rows[0], rows[1], curves, self._lines, self._taps, self._elapsed, crosses)
        self._elapsed += len(rows[0])

    def _frames(self, now: Dials) -> Varying:
        beat_frames = self.socket.score.tempo_microseconds / 1e6 * RATE_HZ
        return np.maximum(now["time_beats"] * beat_frames, space.SHORTEST_FRAMES)


class Reverb(Processor[ReverbEffect]):
    widens = True

    def prepare(self, song: Dials) -> None:
        size = self.effect.size_percent / 100
        lengths = np.concatenate((_LOOP_FRAMES * size, _DIFFUSER_FRAMES * min(size, 1)))
        self._lengths = np.maximum(np.rint(lengths).astype(np.int64), space.SHORTEST_FRAMES) | 1
        longest = int(self._lengths.max())
        # The lines drift by a little of their length.
        floats = len(lengths) * line_floats(1.01 * longest)
        self._memory, self._elapsed = aligned_zeros(space.REVERB_HEADER + floats), 0
        self._band = Cascade(_band, song)
        wait_frames = song.most("predelay_ms") / 1000 * RATE_HZ
        self._wait = SlidingDelay(wait_frames) if wait_frames else None
        ring_frames = song.most("decay_seconds") * RATE_HZ * 100 / 60
        gap_frames = wait_frames + longest + 10 * self._lengths[-1]
        self.tail_frames = ring_frames + gap_frames + self._band.tail_frames

    def run(self, rows: Rows, now: Dials) -> None:
        to_mid(rows, now)
        self._band(rows[:1], now)
        if self._wait:
            self._wait(rows[0], now, now["predelay_ms"] / 1000 * RATE_HZ)
        seconds = now["decay_seconds"]
        power = _power(self._lengths[: space.LOOPS], seconds) / _power(_LOOP_FRAMES, _HALL_SECONDS)
        halvings = _HALVINGS_IN_60_DB / (seconds * RATE_HZ)
        curves = now.curves(_HALL_GAIN / power**0.5, halvings, now["damping"], now["width"])
        origin = int(now.frames[0])
        space.reverberate(
            rows[0], rows[1], curves, self._lengths, self._memory, self._elapsed, origin
        )
        self._elapsed += len(rows[0])


def _power(loop_frames: Varying, seconds: Varying) -> Varying:
    """What a steady sound builds up to in such loops."""
    kept = np.mean(10 ** np.divide.outer(-6 * loop_frames, seconds * RATE_HZ), axis=0)
    return np.asarray(kept / (1 - kept))[()]
