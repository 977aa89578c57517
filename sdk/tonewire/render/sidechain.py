"""What compressors listen to: other parts, heard ahead of the mix and kept as their peaks."""

from __future__ import annotations

import numpy as np

from tonewire.render.dsp import bus
from tonewire.render.dsp.lanes import LANES, Memory


def peaks_of(left: Memory, right: Memory) -> Memory:
    """One for each sixteen frames."""
    peaks = np.empty(len(left) // LANES, dtype=np.float32)
    bus.step_peaks(left, right, peaks)
    return peaks


class Sidechain:
    """Silent until it is given a part's sound."""

    def __init__(self) -> None:
        self._first, self._peaks = 0, np.zeros(0, dtype=np.float32)

    def cover(self, frames: range) -> None:
        self._first, self._peaks = frames.start, np.zeros(len(frames) // LANES, dtype=np.float32)

    def add(self, left: Memory, right: Memory, first: int) -> None:
        early = max(self._first - first, 0)
        at, peaks = (first + early - self._first) // LANES, peaks_of(left[early:], right[early:])
        self._peaks[at : at + len(peaks)] = peaks

    def peaks(self, first: int, frames: int) -> Memory:
        at, found = (first - self._first) // LANES, np.zeros(frames // LANES, dtype=np.float32)
        known = self._peaks[max(at, 0) : max(at + len(found), 0)]
        found[max(-at, 0) :][: len(known)] = known
        return found
