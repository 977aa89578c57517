"""The EQ and the filter."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable

import numpy as np

from tonewire.music.effects import ranges
from tonewire.render.effects import biquads
from tonewire.render.effects.biquads import FLAT, STEEP, Biquad, Cascade
from tonewire.render.effects.processor import Dials, E, Processor, Rows, Varying
from tonewire_protocol.models.effects import EqEffect, FilterEffect

_MOST_RESONANCE = 10 * FLAT
_MODES: dict[str, Callable[[Varying, Varying], Biquad]] = {
    "low_pass": biquads.low_pass,
    "high_pass": biquads.high_pass,
    "band_pass": biquads.band_pass,
    "notch": biquads.notch,
}


class _Biquads(Processor[E]):
    def prepare(self, song: Dials) -> None:
        self._cascade = Cascade(self._design, song)
        self.tail_frames = self._cascade.tail_frames

    def run(self, rows: Rows, now: Dials) -> None:
        self._cascade(rows, now)

    @abstractmethod
    def _design(self, now: Dials) -> list[Biquad]: ...


class Eq(_Biquads[EqEffect]):
    def _design(self, now: Dials) -> list[Biquad]:
        def acts(name: str) -> bool:
            return not now.stays(name, ranges("eq")[name].default)

        found = []
        dampings = {6: (), 12: (FLAT,), 24: STEEP}[self.effect.slope_db]
        for name, steep, gentle in (
            ("low_cut_hz", biquads.high_pass, biquads.gentle_high_pass),
            ("high_cut_hz", biquads.low_pass, biquads.gentle_low_pass),
        ):
            if acts(name):
                found += [steep(now[name], each) for each in dampings] or [gentle(now[name])]
        for band, shelf in (("low", biquads.low_shelf), ("high", biquads.high_shelf)):
            if acts(f"{band}_db"):
                found.append(shelf(now[f"{band}_hz"], now.gain(f"{band}_db")))
        found += [
            biquads.bell(now[f"{band}_hz"], now.gain(f"{band}_db"), now[f"{band}_q"])
            for band in ("low_mid", "mid", "high_mid")
            if acts(f"{band}_db")
        ]
        return [*found, biquads.level(now.gain("gain_db"))] if acts("gain_db") else found


class Filter(_Biquads[FilterEffect]):
    def _design(self, now: Dials) -> list[Biquad]:
        hertz, peak = now["cutoff_hz"], _MOST_RESONANCE ** now["resonance"]
        if not now.stays("lfo_octaves", 0):
            beat_hz = self.socket.score.tempo_bpm / 60
            turns = now.turns("lfo_beats", lambda beats: beat_hz / beats)
            hertz = hertz * 2 ** (now["lfo_octaves"] * np.sin(2 * np.pi * turns))
        biquad = _MODES[self.effect.mode]
        if self.effect.slope_db == 12:
            return [biquad(hertz, FLAT / peak)]
        return [biquad(hertz, STEEP[0]), biquad(hertz, STEEP[1] / peak)]
