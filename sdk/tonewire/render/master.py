"""Bring a whole mix to one loudness under one ceiling, with a single gain and a limiter.

The mix is measured as it arrives and waits in its own file. The gain is the same from start to
end, so the sections keep their relative levels; the limiter touches only peaks.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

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
_MOST_CORRECTIONS = 10
_SILENCE = 1e-6
_POINTS_PER_SECOND = RATE_HZ // PEAK_FRAMES
_ATTACK, _RELEASE = (1 - math.exp(-1 / (s * _POINTS_PER_SECOND)) for s in (0.0015, 0.03))
_HOLD_POINTS = round(0.012 * _POINTS_PER_SECOND)
"""Longer than half a cycle of the lowest bass, which a faster limiter would distort."""
_POINTS_PER_STEP = _POINTS_PER_SECOND // STEPS_PER_SECOND


class Master:
    """Add the whole mix, choose its level in one of three ways, then finish."""

    def __init__(self, file: WavFile, frames: int) -> None:
        """`frames` will be added in all, in blocks that are multiples of `PEAK_FRAMES`."""
        self._file = file
        self._loudness, self._true_peak = LoudnessMeter(RATE_HZ), TruePeakMeter(2)
        self._peaks, self._energies = np.zeros((2, frames // PEAK_FRAMES + 1), dtype=np.float32)
        self._limiting = np.ones_like(self._peaks)
        self._points = 0
        self.gain_db = 0.0

    def add(self, stereo: Memory) -> None:
        points = slice(self._points, self._points + stereo.shape[1] // PEAK_FRAMES)
        self._loudness.add(stereo)
        peaks = self._true_peak.envelope(stereo)
        bus.summarise(stereo, peaks, self._peaks[points], self._energies[points])
        self._file.park(stereo)
        self._points = points.stop

    @property
    def peak(self) -> float:
        return self._true_peak.peak

    @property
    def limiting_db(self) -> float:
        return max(self.gain_db - self._headroom_db, 0.0)

    def keep_level(self) -> None:
        """Change nothing, unless the peaks need it lower."""
        self.apply(min(self._headroom_db, 0.0))

    def apply(self, gain_db: float) -> None:
        self.gain_db = gain_db
        if self.limiting_db:
            ceiling = _CEILING / 10 ** (gain_db / 20)
            bus.limiter_gains(self._peaks, ceiling, _ATTACK, _HOLD_POINTS, _RELEASE, self._limiting)
        else:
            self._limiting[:] = 1

    def reach(self, target_lufs: float) -> None:
        """Find the gain that gives this loudness, counting what the limiter takes away."""
        steps = self._loudness.steps
        most_db = min(self._headroom_db + MOST_LIMITING_DB, _MOST_GAIN_DB)
        # Gating depends on the level, so loudness is always taken after a gain.
        trial_db = min(self._headroom_db, most_db)
        loudness = integrated_lufs(steps * 10 ** (trial_db / 10))
        if loudness is None:
            self.apply(trial_db if self.peak > _SILENCE else 0.0)
            return
        self.apply(min(trial_db + target_lufs - loudness, most_db))
        energies = self._by_step(self._energies, len(steps))
        whole = energies.sum(axis=1) + 1e-30
        for _ in range(_MOST_CORRECTIONS if self.limiting_db else 0):
            gains = self._by_step(self._limiting, len(steps))
            kept = np.einsum("ij,ij,ij->i", energies, gains, gains) / whole
            loudness = integrated_lufs(steps * kept * 10 ** (self.gain_db / 10))
            if loudness is None or loudness > target_lufs - 0.1 or self.gain_db >= most_db:
                break
            self.apply(min(self.gain_db + target_lufs - loudness, most_db))

    def finish(self) -> Iterator[Memory]:
        """Write the file, yielding its audio."""
        return self._file.pack_parked(self._limiting * np.float32(10 ** (self.gain_db / 20)))

    @property
    def _headroom_db(self) -> float:
        return 20 * math.log10(_CEILING / max(self.peak, _SILENCE))

    @staticmethod
    def _by_step(points: Memory, steps: int) -> Memory:
        return points[: steps * _POINTS_PER_STEP].reshape(steps, _POINTS_PER_STEP)
