"""Bring a whole mix to one loudness under one ceiling, with a single gain and a limiter.

The mix is measured as it arrives and waits in a scratch file. The gain is the same from start to
end, so the sections keep their relative levels; the limiter touches only peaks.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import IO

import numpy as np

from tonewire.audio.loudness import STEPS_PER_SECOND, LoudnessMeter, integrated_lufs
from tonewire.audio.true_peak import TruePeakMeter
from tonewire.render.dsp import bus
from tonewire.render.dsp.bus import PEAK_FRAMES
from tonewire.render.dsp.lanes import RATE_HZ, Memory

TARGET_LUFS = -14.0
_CEILING = 10 ** (-1.5 / 20)
"""Half a decibel under the promise, since meters differ by that much between samples."""
MOST_LIMITING_DB = 14.0
"""A sparse part is left quieter than the target rather than crushed further."""
_MOST_GAIN_DB = 60.0
_POINTS_PER_SECOND = RATE_HZ // PEAK_FRAMES
_ATTACK, _RELEASE = (1 - math.exp(-1 / (s * _POINTS_PER_SECOND)) for s in (0.0015, 0.03))
_HOLD_POINTS = round(0.012 * _POINTS_PER_SECOND)
"""Longer than half a cycle of the lowest bass, which a faster limiter would distort."""
_POINTS_PER_STEP = _POINTS_PER_SECOND // STEPS_PER_SECOND


class Master:
    def __init__(self, scratch: IO[bytes], frames: int) -> None:
        """`frames` will be added in all, in blocks that are multiples of `PEAK_FRAMES`."""
        self._scratch = scratch
        self._loudness, self._true_peak = LoudnessMeter(RATE_HZ), TruePeakMeter(2)
        self._peaks, self._energies = np.zeros((2, frames // PEAK_FRAMES + 1), dtype=np.float32)
        self._gains = np.ones_like(self._peaks)
        self._block_frames: list[int] = []
        self._points = 0
        self.gain_db = 0.0
        self.limiting_db = 0.0

    def add(self, stereo: Memory) -> None:
        points = slice(self._points, self._points + stereo.shape[1] // PEAK_FRAMES)
        self._loudness.add(stereo)
        peaks = self._true_peak.envelope(stereo)
        bus.summarise(stereo, peaks, self._peaks[points], self._energies[points])
        self._scratch.write(stereo.data)
        self._block_frames.append(stereo.shape[1])
        self._points = points.stop

    def finish(self) -> Iterator[memoryview]:
        """The mastered blocks as 24-bit frames; each is valid until the next is taken."""
        self._choose_gains()
        self._scratch.seek(0)
        longest = max(self._block_frames, default=0)
        samples, packed = np.empty(2 * longest, np.float32), np.empty(3 * longest, np.uint16)
        point = 0
        for frames in self._block_frames:
            stereo = samples[: 2 * frames].reshape(2, frames)
            self._scratch.readinto(stereo.data)  # type: ignore[attr-defined]
            bus.pack_24_bit(stereo, self._gains[point:], packed)
            point += frames // PEAK_FRAMES
            yield packed[: 3 * frames].view(np.uint8).data

    def _choose_gains(self) -> None:
        steps, peak = self._loudness.steps, float(self._peaks.max())
        if peak < 1e-6:
            return
        headroom_db = 20 * math.log10(_CEILING / peak)
        energies = self._by_step(self._energies, len(steps))
        whole = energies.sum(axis=1) + 1e-30
        limited, gain_db = steps, headroom_db
        for _ in range(6):
            # Gating depends on the level, so loudness is always taken after the gain.
            loudness = integrated_lufs(limited * 10 ** (gain_db / 10))
            wanted_db = gain_db if loudness is None else gain_db + TARGET_LUFS - loudness
            wanted_db = min(wanted_db, headroom_db + MOST_LIMITING_DB, _MOST_GAIN_DB)
            if limited is not steps and abs(wanted_db - gain_db) < 0.1:
                break
            gain_db = wanted_db
            if gain_db <= headroom_db:
                self._gains[:] = 1
                break
            ceiling = _CEILING / 10 ** (gain_db / 20)
            bus.limiter_gains(self._peaks, ceiling, _ATTACK, _HOLD_POINTS, _RELEASE, self._gains)
            gains = self._by_step(self._gains, len(steps))
            limited = steps * np.einsum("ij,ij,ij->i", energies, gains, gains) / whole
        self.gain_db, self.limiting_db = gain_db, max(gain_db - headroom_db, 0.0)
        self._gains *= np.float32(10 ** (gain_db / 20))

    @staticmethod
    def _by_step(points: Memory, steps: int) -> Memory:
        return points[: steps * _POINTS_PER_STEP].reshape(steps, _POINTS_PER_STEP)
