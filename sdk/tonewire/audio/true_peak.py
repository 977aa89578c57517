"""Peaks between samples, found by oversampling four times (ITU-R BS.1770, annex 2)."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tonewire.audio.blocks import Block, amplitude_db, as_block
from tonewire.system.kernels import kernel

_TAPS = 12
LATENCY_FRAMES = _TAPS // 2
"""How far `TruePeakMeter.envelope` lags its input."""


def _interpolators() -> Block:
    """A Hann-windowed sinc for each of the three points between two samples."""
    distance = np.arange(_TAPS) - (LATENCY_FRAMES - 1) - np.array([[0.25], [0.5], [0.75]])
    window = 0.5 + 0.5 * np.cos(np.pi * distance / LATENCY_FRAMES)
    return np.asarray(np.sinc(distance) * window, dtype=np.float32)


_PHASES = _interpolators()


class TruePeakMeter:
    """Give it each block of finite samples once, through either `add` or `envelope`."""

    def __init__(self, channels: int = 2) -> None:
        self._history = np.zeros((channels, _TAPS - 1), dtype=np.float32)
        self.peak = 0.0
        """The highest amplitude so far."""

    def add(self, samples: NDArray[np.floating]) -> None:
        """Take the next block, shaped (channels, frames)."""
        self.envelope(samples)

    def envelope(self, samples: NDArray[np.floating]) -> NDArray[np.float32]:
        """Take the next block and return one peak for each frame, over all channels.

        Value `i` covers frame `i - LATENCY_FRAMES` and the way from it to the next frame.
        """
        block = as_block(samples, len(self._history))
        peaks = np.zeros(block.shape[1], dtype=np.float32)
        seam = np.concatenate((self._history, block[:, : _TAPS - 1]), axis=1)
        _raise_to_peaks(seam, peaks[: _TAPS - 1])
        _raise_to_peaks(block, peaks[_TAPS - 1 :])
        self._history = (block if block.shape[1] >= _TAPS else seam)[:, 1 - _TAPS :].copy()
        self.peak = max(self.peak, float(peaks.max(initial=0)), float(abs(self._history).max()))
        return peaks

    @property
    def true_peak_dbtp(self) -> float | None:
        return amplitude_db(self.peak)


@kernel
def _raise_to_peaks(block: Block, peaks: NDArray[np.float32]) -> None:
    for channel in range(len(block)):
        samples = block[channel]
        for frame in range(len(peaks)):
            # The outer phases mirror each other, so sums and differences halve the work.
            even = odd = middle = np.float32(0)
            for tap in range(LATENCY_FRAMES):
                # An unsigned index spares numba's check for negative ones, which stops SIMD.
                early = samples[np.uint64(frame + tap)]
                late = samples[np.uint64(frame + _TAPS - 1 - tap)]
                even += (_PHASES[0, tap] + _PHASES[2, tap]) * (early + late)
                odd += (_PHASES[0, tap] - _PHASES[2, tap]) * (early - late)
                middle += _PHASES[1, tap] * (early + late)
            between = max(np.float32(0.5) * (abs(even) + abs(odd)), abs(middle))
            peaks[frame] = max(peaks[frame], between, abs(early))
