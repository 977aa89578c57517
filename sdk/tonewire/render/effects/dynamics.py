"""The compressor and the limiter. Both choose a gain for every sixteen frames."""

from __future__ import annotations

import numpy as np

from tonewire.render.dsp import bus
from tonewire.render.dsp.bus import HOP_FRAMES
from tonewire.render.dsp.lanes import LANES, RATE_HZ, Memory
from tonewire.render.effects.processor import Dials, E, Lag, Processor, Rows, Varying
from tonewire.render.sidechain import Sidechain, peaks_of
from tonewire.render.timeline import hops_of
from tonewire_protocol.models.effects import CompressorEffect, LimiterEffect

_HOP_STEPS = HOP_FRAMES // LANES
_NEPERS_PER_DB = float(np.log(10) / 20)
_HOLD_STEPS = 32
"""Longer than half a cycle of the bass, which a faster limiter would distort."""
_RECOVERY_TIME_CONSTANTS = 7


def _decibels(peaks: Memory) -> Memory:
    return np.asarray(np.log(np.maximum(peaks, 1e-9)) * (1 / _NEPERS_PER_DB), np.float32)


def _by_step(number: Varying) -> Memory | float:
    if not isinstance(number, np.ndarray):
        return float(number)
    places = np.arange(1, (len(number) - 1) * _HOP_STEPS + 1) / _HOP_STEPS
    return np.interp(places, np.arange(len(number)), number).astype(np.float32)


def _share(milliseconds: Varying) -> Varying:
    return -np.expm1(-LANES * 1000 / RATE_HZ / milliseconds)


class _Dynamics(Processor[E]):
    def prepare(self, song: Dials) -> None:
        self._smoothed = np.zeros(2, dtype=np.float32)
        self._gain: float | None = None
        self.tail_frames = _RECOVERY_TIME_CONSTANTS * song.most("release_ms") / 1000 * RATE_HZ

    def _amplify(self, rows: Rows, gain_db: Memory) -> None:
        """Each step's gain is reached at its end."""
        gains = np.empty(len(gain_db) + 1, dtype=np.float32)
        np.exp(gain_db * _NEPERS_PER_DB, out=gains[1:])
        gains[0], self._gain = self._gain or gains[1], float(gains[-1])
        for row in rows:
            bus.amplify(row, gains)


class Compressor(_Dynamics[CompressorEffect]):
    def prepare(self, song: Dials) -> None:
        super().prepare(song)
        self.tail_frames += _RECOVERY_TIME_CONSTANTS * song.most("attack_ms") / 1000 * RATE_HZ
        source = self.effect.sidechain
        self._key = self.socket.keys.setdefault(source, Sidechain()) if source else None
        self._end: int | None = None

    def run(self, rows: Rows, now: Dials) -> None:
        if self._key is None:
            self._amplify(rows, self._follow(peaks_of(rows[0], rows[-1]), now))
            return
        first, frames = int(now.frames[0]), len(rows[0])
        if first != self._end:
            # The key went on while it slept.
            missed = range(first - HOP_FRAMES * (1 + int(self.tail_frames) // HOP_FRAMES), first)
            self._follow(self._key.peaks(missed.start, len(missed)), now.at(hops_of(missed)))
            self._gain = None
        self._end = first + frames
        self._amplify(rows, self._follow(self._key.peaks(first, frames), now))

    def _follow(self, peaks: Memory, now: Dials) -> Memory:
        """The gain in decibels."""
        knee_db = _by_step(now["knee_db"] + 1e-3)
        over_db = _decibels(peaks) - _by_step(now["threshold_db"])
        bent = np.clip(over_db + knee_db / 2, 0, knee_db)
        reduction_db = np.maximum(bent * bent * (0.5 / knee_db), over_db)
        reduction_db *= _by_step(1 - 1 / now["ratio"])
        times = now.curves(_share(now["release_ms"]), _share(now["attack_ms"]))
        bus.smooth_reduction(reduction_db, times, self._smoothed)
        gain_db: Memory = _by_step(now["makeup_db"]) - reduction_db
        return gain_db


class Limiter(_Dynamics[LimiterEffect]):
    latency_frames = HOP_FRAMES

    def prepare(self, song: Dials) -> None:
        super().prepare(song)
        self.tail_frames += _HOLD_STEPS * LANES
        self._lag = Lag(self.latency_frames)
        self._needed = np.full(_HOLD_STEPS - 1, -np.inf, dtype=np.float32)
        self._released = np.full(_HOP_STEPS - 1, -self.effect.gain_db, dtype=np.float32)

    def run(self, rows: Rows, now: Dials) -> None:
        gain_db = _by_step(now["gain_db"])
        over_db = _decibels(peaks_of(rows[0], rows[-1])) - _by_step(now["ceiling_db"])
        # Held for longer than it is then averaged, a reduction is whole when its peak comes out.
        held = _across(np.maximum, self._needed, over_db) + gain_db
        bus.smooth_reduction(held, now.curves(_share(now["release_ms"]), 1), self._smoothed)
        self._lag(rows)
        self._amplify(rows, _across(np.add, self._released, held - gain_db) * (-1 / _HOP_STEPS))


def _across(join: np.ufunc, past: Memory, values: Memory) -> Memory:
    """Join each value with as many before it as `past` holds, which is a power of two less one."""
    joined = np.concatenate((past, values))
    past[:] = joined[-len(past) :]
    for doubling in range(len(past).bit_length()):
        joined = join(joined[1 << doubling :], joined[: -(1 << doubling)])
    return joined
