"""Saturation, bit reduction and tape."""

from __future__ import annotations

import math

import numpy as np

from tonewire.render.dsp import tone
from tonewire.render.dsp.bus import HOP_FRAMES
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.render.effects import biquads
from tonewire.render.effects.biquads import Cascade
from tonewire.render.effects.lines import SlidingDelay
from tonewire.render.effects.processor import Dials, Processor, Rows, Varying
from tonewire.render.memory import aligned_zeros
from tonewire_protocol.models.effects import BitcrushEffect, SaturationEffect, TapeEffect

_CURVES = {"soft": tone.SOFT, "tube": tone.TUBE, "hard": tone.HARD, "fold": tone.FOLD}
_OFFSET_HZ = 5
_WOBBLES_HZ = {"wow_cents": 0.7, "flutter_cents": 7.3}
_WOBBLE_FRAMES = 3 * HOP_FRAMES
"""The delay about which a tape's widest wow and flutter swing."""
_NO_HISS_DB = -120


class _Shaper:
    def __init__(self, curve: int) -> None:
        self._curve = curve
        self._memories = aligned_zeros(2 * tone.SHAPER_MEMORY).reshape(2, -1)

    def __call__(self, rows: Rows, now: Dials, level: Varying) -> None:
        curves = now.curves(now.gain("drive_db"), level)
        for row, memory in zip(rows, self._memories, strict=False):
            tone.shape(row, curves, self._curve, memory)


class Saturation(Processor[SaturationEffect]):
    latency_frames = tone.SHAPER_LATENCY_FRAMES

    def prepare(self, song: Dials) -> None:
        self._shape = _Shaper(_CURVES[self.effect.curve])
        # A lopsided curve leaves an offset.
        blocker = [biquads.gentle_high_pass(_OFFSET_HZ)] * (self.effect.curve == "tube")
        self._centre = Cascade(lambda now: blocker, song)
        self.tail_frames = self._centre.tail_frames + HOP_FRAMES

    def run(self, rows: Rows, now: Dials) -> None:
        self._shape(rows, now, now.gain("gain_db"))
        self._centre(rows, now)


class Bitcrush(Processor[BitcrushEffect]):
    tail_frames = 2 * HOP_FRAMES

    def prepare(self, song: Dials) -> None:
        self._held = np.zeros((2, 1), dtype=np.float32)

    def run(self, rows: Rows, now: Dials) -> None:
        turns, steps = now.turns("rate_hz"), now.curves(2 ** (1 - now["bits"]))
        for row, held in zip(rows, self._held, strict=False):
            tone.crush(row, turns, steps, held)


class Tape(Processor[TapeEffect]):
    latency_frames = tone.SHAPER_LATENCY_FRAMES + _WOBBLE_FRAMES

    def prepare(self, song: Dials) -> None:
        self._shape = _Shaper(tone.SOFT)
        self._delays = [SlidingDelay(2 * _WOBBLE_FRAMES) for _ in range(2)]
        self._dull = Cascade(lambda now: [biquads.low_pass(now["high_cut_hz"])], song)
        self.tail_frames = self._dull.tail_frames + _WOBBLE_FRAMES
        self.widens = not song.stays("hiss_db", _NO_HISS_DB)
        self.sleeps = not self.widens

    def run(self, rows: Rows, now: Dials) -> None:
        self._shape(rows, now, 1)
        frames: Varying = _WOBBLE_FRAMES
        for name, hertz in _WOBBLES_HZ.items():
            speed = 2 * math.pi * hertz / RATE_HZ
            frames = frames + now[name] * (math.log(2) / 1200 / speed) * np.sin(speed * now.frames)
        hiss = now.curves(now.gain("hiss_db"))
        for channel, row in enumerate(rows):
            self._delays[channel](row, now, frames)
            if not self.sleeps:
                tone.add_hiss(row, hiss, int(now.frames[0]), channel)
        self._dull(rows, now)
