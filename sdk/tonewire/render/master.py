"""Bring a whole mix to one loudness under one ceiling, with a single gain and a limiter.

The mix is measured as it arrives and waits in its own file. The gain is the same from start to
end, so the sections keep their relative levels; the limiter touches only peaks.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from tonewire.audio.loudness import STEPS_PER_SECOND, integrated_lufs
from tonewire.audio.true_peak import TruePeakMeter
from tonewire.render.dsp import bus
from tonewire.render.dsp.bus import PEAK_FRAMES
from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.effects.biquads import StillFilter, k_weighting
from tonewire.render.sidechain import peaks_of
from tonewire.render.wav import WavFile

TARGET_LUFS = -14.0
_CEILING = 10 ** (-1.5 / 20)
"""Half a decibel under the promise, since meters differ by that much between samples."""
MOST_LIMITING_DB = 14.0
"""A sparse part is left quieter than the target rather than crushed further."""
_MOST_GAIN_DB = 60.0
_MOST_CORRECTIONS, _NEAR_LU = 10, 0.05
_LEAST_SLOPE = 0.1
"""Of loudness against gain, which flattens as the limiter works harder."""
_SILENCE = 1e-6
_POINTS_PER_SECOND = RATE_HZ // PEAK_FRAMES
_ATTACK, _RELEASE = (1 - math.exp(-1 / (s * _POINTS_PER_SECOND)) for s in (0.0015, 0.03))
_HOLD_POINTS = round(0.012 * _POINTS_PER_SECOND)
"""Longer than half a cycle of the lowest bass, which a faster limiter would distort."""
_SHAVE = 1 - math.exp(-1 / (0.001 * _POINTS_PER_SECOND))
"""So quick that it rounds off single waves, as a clipper would, without ducking what follows."""
_SHAVING_DB = {-12.0: 0.0, -8.0: 5.0, -6.0: 8.0}
"""By the loudness that is wanted: how much of each peak the limiter leaves to be shaved."""
_SHAVING_OVERSHOOT = 0.04
"""A gain that moves so fast adds peaks between samples: this many dB for each that it shaves."""
_POINTS_PER_STEP = _POINTS_PER_SECOND // STEPS_PER_SECOND


class Mastering:
    """Add the whole mix, choose its level in one of three ways, then finish."""

    def __init__(self, file: WavFile, frames: int, *, is_loop: bool = False) -> None:
        """Up to `frames` will be added, in whole hops."""
        self._file, self._is_loop = file, is_loop
        self._shelf, self._cut = (StillFilter([each]) for each in k_weighting())
        self._true_peak = TruePeakMeter(2)
        self._peaks, self._shelved, self._weighted = np.zeros(
            (3, frames // PEAK_FRAMES + 1), dtype=np.float32
        )
        self._limiting = np.ones_like(self._peaks)
        self._points = 0
        self._shaving_db = 0.0
        self.gain_db = 0.0

    def add(self, stereo: Memory) -> None:
        points = slice(self._points, self._points + stereo.shape[1] // PEAK_FRAMES)
        envelope = self._true_peak.envelope(stereo)
        peaks = peaks_of(envelope, envelope)
        np.maximum(peaks[::2], peaks[1::2], out=self._peaks[points])
        weighted = stereo.copy()
        for weigh, energies in ((self._shelf, self._shelved), (self._cut, self._weighted)):
            weigh(list(weighted))
            bus.point_energies(weighted, energies[points])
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
        if not self.limiting_db:
            self._limiting[:] = 1
            return
        ceiling = _CEILING / 10 ** ((gain_db + _SHAVING_OVERSHOOT * self._shaving_db) / 20)
        roof = ceiling * 10 ** (self._shaving_db / 20)
        self._limiting = self._gains(self._peaks, roof, _ATTACK, _HOLD_POINTS, _RELEASE)
        if self._shaving_db:
            self._limiting *= self._gains(self._peaks * self._limiting, ceiling, _SHAVE, 0, _SHAVE)

    def reach(self, target_lufs: float) -> None:
        """Find the gain that gives this loudness, counting what the limiter takes away."""
        self._shaving_db = float(np.interp(target_lufs, [*_SHAVING_DB], [*_SHAVING_DB.values()]))
        most_db = min(self._headroom_db + MOST_LIMITING_DB + 2 * self._shaving_db, _MOST_GAIN_DB)
        # Gating depends on the level, so loudness is always taken after a gain.
        self.apply(min(self._headroom_db, most_db))
        loudness, slope = self._lufs(), 1.0
        if loudness is None:
            self.apply(self.gain_db if self.peak > _SILENCE else 0.0)
            return
        for _ in range(_MOST_CORRECTIONS):
            step_db = min((target_lufs - loudness) / slope, most_db - self.gain_db)
            if abs(target_lufs - loudness) < _NEAR_LU or not step_db:
                break
            self.apply(self.gain_db + step_db)
            before, loudness = loudness, self._lufs() or target_lufs
            slope = min(max((loudness - before) / step_db, _LEAST_SLOPE), 1.0)

    def finish(self) -> Iterator[Memory]:
        """Write the file, yielding its audio."""
        return self._file.pack_parked(self._limiting * np.float32(10 ** (self.gain_db / 20)))

    def _gains(
        self, peaks: Memory, ceiling: float, attack: float, hold: int, release: float
    ) -> Memory:
        """A loop's end leads into its start, so its gain must not jump there."""
        margin, count = _POINTS_PER_SECOND * self._is_loop, len(peaks)
        if self._is_loop:
            peaks = np.pad(peaks[: self._points], (margin, margin + count - self._points), "wrap")
        gains = np.empty_like(peaks)
        bus.limiter_gains(peaks, ceiling, attack, hold, release, gains)
        return gains[margin : margin + count]

    @property
    def _headroom_db(self) -> float:
        return 20 * math.log10(_CEILING / max(self.peak, _SILENCE))

    def _lufs(self) -> float | None:
        whole = self._points - self._points % _POINTS_PER_STEP
        shelved, weighted, gains = (
            points[:whole].reshape(-1, _POINTS_PER_STEP)
            for points in (self._shelved, self._weighted, self._limiting)
        )
        # The cut moves the bass's waves away from the gains that shave them, so it comes after.
        kept = np.einsum("ij,ij,ij->i", shelved, gains, gains) / (shelved.sum(axis=1) + 1e-30)
        power = weighted.sum(axis=1, dtype=np.float64) * (STEPS_PER_SECOND / RATE_HZ)
        return integrated_lufs(kept * power * 10 ** (self.gain_db / 10))
