"""Chorus, phaser and width: what moves a sound between the speakers."""

from __future__ import annotations

import numpy as np

from tonewire.audio.blocks import Floats
from tonewire.render.dsp import bus, space, tone
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.render.effects import biquads
from tonewire.render.effects.biquads import Cascade
from tonewire.render.effects.lines import SlidingDelay, line_floats
from tonewire.render.effects.processor import Dials, Processor, Rows, feedback_passes
from tonewire.render.memory import aligned_zeros
from tonewire_protocol.models.effects import ChorusEffect, PhaserEffect, WidthEffect

_FRAMES_PER_MS = RATE_HZ / 1000
_SWEEP_HZ = 20, 20_000
_SPREAD_FRAMES = np.array([211, 67, 149, 331])
"""A delay and three all-passes: short enough to be heard as width, and not as a room."""


def _sways(now: Dials) -> list[Floats]:
    """A sine for each side."""
    turns = now.turns("rate_hz")
    return [np.sin(2 * np.pi * (turns + ahead)) for ahead in (0, now["width"] / 2)]


def _passes(song: Dials) -> float:
    return feedback_passes(float(np.max(np.abs(song["feedback"]))))


class Chorus(Processor[ChorusEffect]):
    widens = True

    def prepare(self, song: Dials) -> None:
        longest_frames = (song.most("delay_ms") + song.most("depth_ms")) * _FRAMES_PER_MS
        self._delays = [SlidingDelay(longest_frames) for _ in range(2)]
        self.tail_frames = longest_frames * _passes(song)

    def run(self, rows: Rows, now: Dials) -> None:
        for row, delay, sway in zip(rows, self._delays, _sways(now), strict=True):
            milliseconds = now["delay_ms"] + now["depth_ms"] * (1 + sway) / 2
            delay(row, now, milliseconds * _FRAMES_PER_MS, now["feedback"])


class Phaser(Processor[PhaserEffect]):
    widens = True

    def prepare(self, song: Dials) -> None:
        self._state = np.zeros((1 + self.effect.stages, 2), dtype=np.float32)
        lowest_hz = max(np.min(song["centre_hz"]) / 2 ** song.most("depth_octaves"), _SWEEP_HZ[0])
        self.tail_frames = self.effect.stages * RATE_HZ / (np.pi * lowest_hz) * (_passes(song) + 3)

    def run(self, rows: Rows, now: Dials) -> None:
        hertz = now["centre_hz"] * 2 ** (now["depth_octaves"] * np.array(_sways(now)))
        g = np.tan(np.pi / RATE_HZ * np.clip(hertz, *_SWEEP_HZ))
        tone.phase(rows[0], rows[1], now.curves(*(g - 1) / (g + 1), now["feedback"]), self._state)


class Width(Processor[WidthEffect]):
    def prepare(self, song: Dials) -> None:
        self.widens = not song.stays("spread", 0)
        self._memory = aligned_zeros(len(_SPREAD_FRAMES) * line_floats(_SPREAD_FRAMES.max()))
        self._elapsed = 0
        cuts = not song.stays("mono_below_hz", 0)
        self._narrow = Cascade(
            lambda now: [biquads.high_pass(now["mono_below_hz"])] * 2 * cuts, song
        )
        # The all-pass gives the mid the phase of the side's high-pass, so pans stay in place.
        self._match = Cascade(lambda now: [biquads.all_pass(now["mono_below_hz"])] * cuts, song)
        self.tail_frames = self._narrow.tail_frames + self.widens * 30 * _SPREAD_FRAMES.max()

    def run(self, rows: Rows, now: Dials) -> None:
        if len(rows) == 1:
            return
        (mid, side), width = rows, now["width"] / 2
        bus.combine(mid, side, now.curves(0.5, 0.5, width, -width), 1)
        if self.widens:
            amount = now.curves(now["spread"])
            space.add_spread(mid, side, amount, _SPREAD_FRAMES, self._memory, self._elapsed)
            self._elapsed += len(mid)
        self._narrow([side], now)
        self._match([mid], now)
        bus.combine(mid, side, now.curves(1, 1, 1, -1), 1)
