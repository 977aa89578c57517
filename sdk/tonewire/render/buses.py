"""Faders, and the buses that they feed."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np

from tonewire.music.score import MixControl, Score, Send, Strip, Track
from tonewire.render.dsp import bus
from tonewire.render.dsp.bus import HOP_FRAMES
from tonewire.render.dsp.lanes import Memory
from tonewire.render.effects.processor import Rows, Varying
from tonewire.render.memory import clear
from tonewire.render.timeline import Polyline, hops_of

MAIN = 0
"""The bus that every fader feeds."""


class Fader:
    """A strip's gain, pan, ducking and sends."""

    def __init__(
        self, score: Score, strip: Strip, ducking: Polyline | None, buses: Mapping[str, int]
    ) -> None:
        """`buses` numbers the returns that are heard."""
        sends = [Send(return_id) for return_id in buses if strip.uses(Send(return_id))]
        output_id = strip.output_id if isinstance(strip, Track) else None
        self.targets = [buses.get(output_id or "", MAIN), *(buses[s.return_id] for s in sends)]
        controls: list[MixControl] = ["gain_db", "pan", "duck_db", *sends]
        self._curves = [
            Polyline.of(score, lane)
            if (lane := strip.lane(each))
            else Polyline.flat(strip.level(each))
            for each in controls
        ]
        self._ducking = ducking if strip.uses("duck_db") else None
        self._still: tuple[object, Memory] | None = None

    def gains(self, frames: range) -> Memory:
        """A left and a right row for each target, with a column for each hop and the end.

        While nothing moves it is the same array, so it must not be changed.
        """
        hops = hops_of(frames)
        settings = [curve.at(hops) for curve in self._curves]
        settings.append(_ducked(self._ducking, frames) if self._ducking else 0.0)
        if not all(isinstance(each, float) for each in settings):
            return _gains(len(hops), *settings)
        if not self._still or self._still[0] != (len(hops), settings):
            self._still = (len(hops), settings), _gains(len(hops), *settings)
        return self._still[1]


@lru_cache(8)
def _ducked(ducking: Polyline, frames: range) -> Varying:
    """Most faders of a window ask the same."""
    return ducking.at(hops_of(frames))


def _gains(count: int, gain_db: Varying, pan: Varying, duck_db: Varying, *rest: Varying) -> Memory:
    *sends, ducking = rest
    gain = np.exp(np.asarray((gain_db - duck_db * ducking) * (math.log(10) / 20), np.float32))
    angle = (np.minimum(np.maximum(pan, -1), 1) + 1) * (math.pi / 4)
    gains = np.empty((1 + len(sends), 2, count), dtype=np.float32)
    for side, share in zip(gains[0], (np.sin(math.pi / 2 - angle), np.sin(angle)), strict=True):
        np.multiply(gain, np.float32(share * 2**0.5), out=side)
    for sent, send in zip(gains[1:], sends, strict=True):
        np.multiply(gains[0], np.float32(send), out=sent)
    return gains.reshape(-1, count)


class Buses:
    """Sums over one window after another.

    A sound that its effects have made late is added where it belongs, up to `margin_frames`
    before the window. So a bus is complete only up to as far behind as its latest sound.
    """

    def __init__(self, channels: Sequence[int], margin_frames: int) -> None:
        """A bus of one channel holds the mean of both sides."""
        firsts = [0, *accumulate(channels)]
        self._rows = [range(first, end) for first, end in pairwise(firsts)]
        self._memory = np.zeros((firsts[-1], margin_frames), dtype=np.float32)
        self._carried = self._memory.copy()
        self._origin = self._end = 0

    def room_for(self, frames: int) -> int:
        # The extra hop keeps the rows out of each other's cache sets.
        return len(self._carried) * (self._carried.shape[1] + frames + HOP_FRAMES)

    def open(self, window: range, room: Memory) -> None:
        count, margin = self._carried.shape
        self._memory = room[: self.room_for(len(window))].reshape(count, -1)
        self._memory[:, :margin] = self._carried
        clear(self._memory[:, margin:])
        self._origin, self._end = window.start - margin, len(window)

    def add(self, rows: Rows, first: int, gains: Memory, targets: Sequence[int]) -> None:
        fed = [self._rows[target] for target in targets]
        sides = np.array([each[side] for each in fed for side in (0, -1)])
        bus.mix_into(rows[0], rows[-1], gains, sides, self._memory, first - self._origin)

    def rows(self, number: int, frames: range) -> Rows:
        span = slice(frames.start - self._origin, frames.stop - self._origin)
        return [self._memory[row, span] for row in self._rows[number]]

    def close(self) -> None:
        """Keep what the next window will complete."""
        self._carried[:] = self._memory[:, self._end : self._end + self._carried.shape[1]]
