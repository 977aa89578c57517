"""The stretch of a score that is played, in frames and windows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from tonewire.audio.blocks import Floats
from tonewire.music.score import Score
from tonewire.render.dsp.bus import HOP_FRAMES
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.render.timeline import to_frames
from tonewire_protocol.errors import LimitExceededError, OutOfRangeError

MAX_SECONDS = 3600
SLICE_FRAMES = 1 << 16
"""What the buses work on at a time: it stays in a core's own cache from effect to effect."""
_WINDOW_FRAMES = 16 * SLICE_FRAMES
"""Holds enough notes to fill the lanes."""
_LEAD_IN_FRAMES = 2 * SLICE_FRAMES
_SHORTEST_FADE_SECONDS = 0.005


@dataclass(frozen=True)
class Passage:
    start: int
    frames: int
    fade_frames: int
    windows: list[range]
    """They may begin before the start, unheard, and run to a whole hop past the end."""

    @classmethod
    def of(
        cls, score: Score, start_tick: int, end_tick: int, tail_seconds: float, dry: bool
    ) -> Passage:
        """Unless it is dry, it starts inside the reverb of what came before, and fades slowly."""
        if not 0 <= start_tick < end_tick:
            raise OutOfRangeError(f"Ticks {start_tick} to {end_tick} hold nothing to render.")
        if end_tick * score.seconds_per_tick + tail_seconds > MAX_SECONDS:
            raise LimitExceededError(f"Audio can be at most {MAX_SECONDS // 60} minutes long.")
        start = int(to_frames(score, start_tick))
        frames = max(int(to_frames(score, end_tick)) - start + round(tail_seconds * RATE_HZ), 1)
        end = start - (-frames // HOP_FRAMES) * HOP_FRAMES
        firsts = range(start - (_LEAD_IN_FRAMES if start and not dry else 0), end, _WINDOW_FRAMES)
        fade_seconds = max(0 if dry else tail_seconds / 2, _SHORTEST_FADE_SECONDS)
        windows = [range(first, min(first + _WINDOW_FRAMES, end)) for first in firsts]
        return cls(start, frames, round(fade_seconds * RATE_HZ), windows)

    @property
    def padded_frames(self) -> int:
        return self.windows[-1].stop - self.start

    def fades_before(self, frame: int) -> bool:
        return frame > self.start + self.frames - self.fade_frames

    def fade(self, frames: Floats) -> Floats:
        """The gain that ends the file in silence."""
        return np.clip((self.start + self.frames - frames) / self.fade_frames, 0, 1) ** 2
