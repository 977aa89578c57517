"""The long-term spectrum, in windows long enough to tell the lowest octaves apart."""

from __future__ import annotations

import numpy as np

from tonewire.audio.blocks import Block, Floats

_WINDOW_SECONDS = 0.7


class Balance:
    def __init__(self, rate_hz: int) -> None:
        self._rate_hz, self._size = rate_hz, 1 << round(np.log2(_WINDOW_SECONDS * rate_hz))
        self._window = np.hanning(self._size).astype(np.float32)
        self._power = np.zeros(self._size // 2 + 1)
        self._waiting: Block | None = None

    def add(self, block: Block) -> None:
        audio = block[:2] if self._waiting is None else np.hstack([self._waiting, block[:2]])
        first = 0
        while first + self._size <= audio.shape[1]:
            spectrum = np.fft.rfft(audio[:, first : first + self._size] * self._window)
            self._power += (abs(spectrum) ** 2).sum(axis=0)
            first += self._size // 2
        self._waiting = audio[:, first:].copy()

    def powers(self, edges_hz: Floats) -> Floats:
        """Between each pair of edges, on no particular scale, and never zero."""
        upper_hz = (np.arange(len(self._power)) + 0.5) * self._rate_hz / self._size
        return np.asarray(
            np.diff(np.interp(edges_hz, upper_hz, np.cumsum(self._power))).clip(1e-20)
        )
