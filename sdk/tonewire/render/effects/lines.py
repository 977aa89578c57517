"""Memory for delay lines."""

from __future__ import annotations

import numpy as np

from tonewire.render.dsp import space
from tonewire.render.dsp.delays import GUARD_FRAMES
from tonewire.render.dsp.lanes import Memory
from tonewire.render.effects.processor import Dials, Varying
from tonewire.render.memory import aligned_zeros


def line_floats(longest_frames: float) -> int:
    return (1 << int(longest_frames + GUARD_FRAMES).bit_length()) + GUARD_FRAMES


class SlidingDelay:
    """One channel, delayed by a time that may move."""

    def __init__(self, longest_frames: float) -> None:
        self._line = aligned_zeros(line_floats(max(longest_frames, space.SHORTEST_FRAMES)))
        self._elapsed = 0

    def __call__(self, row: Memory, now: Dials, frames: Varying, feedback: Varying = 0) -> None:
        curves = now.curves(np.maximum(frames, space.SHORTEST_FRAMES), feedback)
        space.sway(row, curves, self._line, self._elapsed)
        self._elapsed += len(row)
