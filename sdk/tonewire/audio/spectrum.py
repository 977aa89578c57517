"""Energy by frequency and time, from short-time Fourier transforms that cover every sample."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, cast, get_args

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tonewire.audio.blocks import Block, Floats, Indexes, Series, sum_between
from tonewire.audio.layout import front_pair
from tonewire.system.kernels import kernel
from tonewire_protocol.models.audio import AudioBandName

_BAND_NAMES = get_args(cast(Any, AudioBandName).__value__)
_BAND_EDGES_HZ = (0, 60, 250, 500, 2000, 4000, 8000, math.inf)
_ROWS_PER_OCTAVE = 24
_LOW_BAND_HZ = 120
_SIDE_BY_SIDE = 4
"""Numpy transforms this many windows at once, and any left over four times as slowly."""


class Spectrum:
    """Add blocks, then `finish`. Energies are sums of squared samples, averaged over channels."""

    def __init__(
        self,
        rate_hz: int,
        layout: Sequence[str],
        window_seconds: float = 0.17,
        hop_share: float = 0.75,
        max_columns: int = 4096,
    ) -> None:
        """The window is rounded to a power of two, and advances by `hop_share` of its length."""
        size = 1 << round(math.log2(rate_hz * window_seconds))
        self.rate_hz = rate_hz
        self._hop = max(1, round(size * hop_share))
        self._window = _window(size, self._hop)
        self._pair = front_pair(layout)
        self._pending = np.zeros((len(layout), size - self._hop), dtype=np.float32)
        self._start_seconds = (self._hop - size) / 2 / rate_hz
        self._frames = 0

        self.bands: dict[AudioBandName, tuple[float, float]] = {
            name: (float(low), float(min(high, rate_hz / 2)))
            for name, (low, high) in zip(_BAND_NAMES, pairwise(_BAND_EDGES_HZ), strict=True)
            if low < rate_hz / 2
        }
        # Bins are summed into rows: single bins at the bottom, fractions of an octave above.
        bin_hz, bins = rate_hz / size, size // 2 + 1
        octaves = np.arange(0, math.log2(bins), 1 / _ROWS_PER_OCTAVE)
        band_bins = [math.ceil(low / bin_hz) for low, _ in self.bands.values()]
        self._row_bins = np.array(sorted({*np.rint(2**octaves).astype(int), *band_bins, bins}))
        self._band_rows = np.searchsorted(self._row_bins, band_bins)
        self._row_edges_hz = ((self._row_bins - 0.5) * bin_hz).clip(0, rate_hz / 2)
        self._row_centres_hz = (self._row_bins[:-1] + self._row_bins[1:] - 1) / 2 * bin_hz
        self._totals = np.zeros((3, len(self._row_centres_hz)))
        self._columns = Series(self._hop / rate_hz, np.add, max_columns)

    def add(self, block: Block) -> None:
        self._frames += block.shape[1]
        self._transform(block, _SIDE_BY_SIDE)

    def finish(self) -> None:
        self._transform(np.zeros((len(self._pending), len(self._window) - 1), dtype=np.float32), 1)

    @property
    def duration_seconds(self) -> float:
        return self._frames / self.rate_hz

    def band_powers(self) -> Floats:
        """Mean square in each of `bands`: rows for all channels, for mid and for side."""
        return np.add.reduceat(self._totals, self._band_rows, axis=1) / max(self._frames, 1)

    def low_band_powers(self) -> Floats:
        """Mean square of mid and of side, weighted by a one-pole low-pass filter's response."""
        pole = math.exp(-2 * math.pi * _LOW_BAND_HZ / self.rate_hz)
        cosine = np.cos(2 * math.pi * self._row_centres_hz / self.rate_hz)
        response = (1 - pole) ** 2 / (1 - 2 * pole * cosine + pole**2)
        return np.asarray((self._totals[1:] * response).sum(axis=1) / max(self._frames, 1))

    def band_powers_between(self, edges_seconds: Floats) -> Floats:
        """Mean square shaped (spans, bands)."""
        by_band = np.add.reduceat(self._columns.rows, self._band_rows, axis=1)
        return self._over_time(by_band, edges_seconds)

    def powers_between(self, edges_seconds: Floats, edges_hz: Floats) -> Floats:
        """Mean square on any grid, shaped (spans of time, spans of frequency)."""
        positions = np.interp(edges_hz, self._row_edges_hz, np.arange(len(self._row_edges_hz)))
        shares = sum_between(np.eye(len(self._row_centres_hz)), positions)
        if len(edges_hz) < len(shares.T) / 2:
            return self._over_time(self._columns.rows @ shares.T, edges_seconds)
        return self._over_time(self._columns.rows, edges_seconds) @ shares.T

    def _over_time(self, columns: Floats, edges_seconds: Floats) -> Floats:
        positions = (edges_seconds - self._start_seconds) / self._columns.row_seconds
        # What windows spread beyond the ends of the stream belongs to the spans at those ends.
        positions[edges_seconds <= 0] = 0
        positions[edges_seconds >= self.duration_seconds - 1e-6] = len(columns)
        frames = np.maximum(np.diff(edges_seconds) * self.rate_hz, 1e-9)
        return np.asarray(sum_between(columns, positions) / frames[:, np.newaxis])

    def _transform(self, block: Block, multiple: int) -> None:
        size = len(self._window)
        samples = np.hstack((self._pending, block))
        count = max((samples.shape[1] - size) // self._hop + 1, 0) // multiple * multiple
        self._pending = samples[:, count * self._hop :]
        if not count:
            return
        windows = sliding_window_view(samples, size, axis=1)[:, : count * self._hop : self._hop]
        energies = np.zeros((count, *self._totals.shape))
        # Small batches stay in the processor's cache.
        batch = max(1, (1 << 17) // (size * len(samples)))
        for first in range(0, count, batch):
            # Only with a norm does numpy transform float32 without widening it.
            with np.errstate(over="ignore", invalid="ignore"):
                bins = np.fft.rfft(windows[:, first : first + batch] * self._window, norm="forward")
            parts = np.ascontiguousarray(bins).view(np.float32)
            _sum_rows(parts, *self._pair, self._row_bins, energies[first : first + batch])
        energies = np.where(energies < np.inf, energies, 0) * (2 * size)
        self._totals += energies.sum(axis=0)
        self._columns.extend(energies[:, 0])


def _window(size: int, hop: int) -> NDArray[np.float32]:
    """Flat with smooth ends whose squares add to one where they overlap, so no energy is lost."""
    taper = min(size - hop, size // 2)
    rise = np.sin(np.pi / 2 * np.sin(np.pi / 2 * (np.arange(taper) + 0.5) / taper) ** 2)
    window = np.concatenate((rise, np.ones(size - 2 * taper), rise[::-1]))
    return np.asarray(window * math.sqrt(hop / np.square(window).sum()), dtype=np.float32)


@kernel
def _sum_rows(
    parts: NDArray[np.float32], left: int, right: int, row_bins: Indexes, energies: Floats
) -> None:
    """`parts` is (channels, windows, real and imaginary parts); the result is all, mid and side."""
    channels, windows, length = parts.shape
    for window in range(windows):
        # The first and last bins have no mirror image, so they count half.
        for channel in range(channels):
            parts[channel, window, 0] *= np.float32(0.5**0.5)
            parts[channel, window, length - 2] *= np.float32(0.5**0.5)
        for row in range(len(row_bins) - 1):
            start, end = 2 * row_bins[row], 2 * row_bins[row + 1]
            lefts, rights = parts[left, window, start:end], parts[right, window, start:end]
            mid = side = np.float32(0)
            for index in range(len(lefts)):
                mid += (lefts[index] + rights[index]) ** 2
                side += (lefts[index] - rights[index]) ** 2
            total = mid + side
            if channels > 2:
                total = np.float32(0)
                for channel in range(channels):
                    values = parts[channel, window, start:end]
                    for index in range(len(values)):
                        total += values[index] ** 2
                total *= np.float32(4 / channels)
            energies[window, 0, row] = total / 4
            energies[window, 1, row] = mid / 4
            energies[window, 2, row] = side / 4
