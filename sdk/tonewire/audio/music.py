"""What a musician would ask of a recording: its tempo and its key."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from tonewire.audio.blocks import Block
from tonewire.audio.key import HeardKey, Partials, find_partials, hear_key
from tonewire.audio.onsets import Samples, find_onsets
from tonewire.audio.tempo import Tempo, find_tempo

MOST_HEARD_SECONDS = 600
_LEAST_RATE_HZ = 22_050


class Music(NamedTuple):
    tempo: Tempo | None
    key: HeardKey | None
    partials: Partials | None


class Ear:
    """Keeps a small mono copy of the first ten minutes that it is given."""

    def __init__(self, rate_hz: int) -> None:
        self._step = max(rate_hz // _LEAST_RATE_HZ, 1)
        self._rate_hz, self._frames = rate_hz, 0
        self._pieces: list[Samples] = []
        self._left_over: Samples = np.zeros(0, np.float32)

    def add(self, block: Block) -> None:
        if self._frames < MOST_HEARD_SECONDS * self._rate_hz:
            mid = block.mean(axis=0)
            # Sides that cancel are still music.
            mono = mid if mid @ mid >= 0.05 * (block[0] @ block[0]) else block[0]
            mono = np.concatenate([self._left_over, mono])
            whole = len(mono) - len(mono) % self._step
            self._pieces.append(_thinned(mono[:whole], self._step))
            self._left_over = mono[whole:]
            self._frames += block.shape[1]

    def music(self) -> Music:
        if not self._frames >= 0.1 * self._rate_hz:
            return Music(None, None, None)
        mono, rate_hz = np.concatenate(self._pieces), self._rate_hz / self._step
        tempo = find_tempo(find_onsets(mono, rate_hz), self._frames / self._rate_hz)
        partials = find_partials(_thinned(mono[: len(mono) // 2 * 2], 2), rate_hz / 2)
        return Music(tempo, hear_key(partials), partials)


def hear_music(audio: Block, rate_hz: int) -> Music:
    ear = Ear(rate_hz)
    ear.add(audio)
    return ear.music()


def _thinned(mono: Samples, step: int) -> Samples:
    """What folds back is too faint, and too spread out, to move a hit or a pitch."""
    total = mono[::step].copy()
    for first in range(1, step):
        total += mono[first::step]
    return total
