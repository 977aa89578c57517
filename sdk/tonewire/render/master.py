"""Bring a whole mix to one loudness under one ceiling, with a single gain and a limiter.

The mix is measured as it arrives and waits in a scratch file. The gain is the same from start to
end, so the sections keep their relative levels; the limiter touches only peaks.
"""

from __future__ import annotations

import math
from io import BufferedRandom

import numpy as np

from tonewire.audio.loudness import STEPS_PER_SECOND, LoudnessMeter, integrated_lufs
from tonewire.audio.true_peak import TruePeakMeter
from tonewire.render.dsp import bus
from tonewire.render.dsp.bus import PEAK_FRAMES
from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.wav import WavFile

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
    def __init__(self, scratch: BufferedRandom, frames: int, target_lufs: float | None) -> None:
        """`frames` will be added in all, in blocks that are multiples of `PEAK_FRAMES`.

        Without a target the level stays as it is, unless the peaks need it lower.
        """
        self._target_lufs = target_lufs
        self._scratch = scratch
        self._loudness, self._true_peak = LoudnessMeter(RATE_HZ), TruePeakMeter(2)
        self._peaks, self._energies = np.zeros((2, frames // PEAK_FRAMES + 1), dtype=np.float32)
        self._gains = np.ones_like(self._peaks)
        self._block_frames: list[int] = []
        self._points = 0
        self.peak = 0.0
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

    def finish(self, file: WavFile) -> None:
        self.peak = float(self._peaks.max())
        if self.peak > 1e-6:
            self._choose_gains()
        self._scratch.seek(0)
        samples, point = np.empty(2 * max(self._block_frames), np.float32), 0
        for frames in self._block_frames:
            stereo = samples[: 2 * frames].reshape(2, frames)
            self._scratch.readinto(stereo.data)
            file.write_24_bit(stereo, self._gains[point:])
            point += frames // PEAK_FRAMES

    def _choose_gains(self) -> None:
        headroom_db = 20 * math.log10(_CEILING / self.peak)
        if self._target_lufs is None:
            self.gain_db = min(headroom_db, 0.0)
        else:
            self.gain_db = self._limit_towards(self._target_lufs, headroom_db)
        self.limiting_db = max(self.gain_db - headroom_db, 0.0)
        self._gains *= np.float32(10 ** (self.gain_db / 20))

    def _limit_towards(self, target_lufs: float, headroom_db: float) -> float:
        """Find the gain that reaches the target, counting the loudness that limiting costs."""
        steps = self._loudness.steps
        energies = self._by_step(self._energies, len(steps))
        whole = energies.sum(axis=1) + 1e-30
        limited, gain_db = steps, headroom_db
        for _ in range(8):
            # Gating depends on the level, so loudness is always taken after the gain.
            loudness = integrated_lufs(limited * 10 ** (gain_db / 10))
            wanted_db = gain_db if loudness is None else gain_db + target_lufs - loudness
            wanted_db = min(wanted_db, headroom_db + MOST_LIMITING_DB, _MOST_GAIN_DB)
            if limited is not steps and wanted_db < gain_db + 0.1:
                break
            gain_db = wanted_db
            if gain_db <= headroom_db:
                break
            ceiling = _CEILING / 10 ** (gain_db / 20)
            bus.limiter_gains(self._peaks, ceiling, _ATTACK, _HOLD_POINTS, _RELEASE, self._gains)
            gains = self._by_step(self._gains, len(steps))
            limited = steps * np.einsum("ij,ij,ij->i", energies, gains, gains) / whole
        return gain_db

    @staticmethod
    def _by_step(points: Memory, steps: int) -> Memory:
        return points[: steps * _POINTS_PER_STEP].reshape(steps, _POINTS_PER_STEP)
