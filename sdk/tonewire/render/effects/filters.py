"""The EQ and the filter."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable

import numpy as np

from tonewire.music.effects import ranges
from tonewire.render.effects import sections
from tonewire.render.effects.sections import FLAT, STEEP, Cascade, Section
from tonewire.render.effects.unit import E, Moment, Number, Rows, Unit
from tonewire_protocol.models.effects import EqEffect, FilterEffect

_MOST_RESONANCE = 10 * FLAT
_MODES: dict[str, Callable[[Number, Number], Section]] = {
    "low_pass": sections.low_pass,
    "high_pass": sections.high_pass,
    "band_pass": sections.band_pass,
    "notch": sections.notch,
}


class _Sections(Unit[E]):
    def prepare(self, song: Moment) -> None:
        self._cascade = Cascade(self._design, song)
        self.tail_frames = self._cascade.tail_frames

    def run(self, rows: Rows, now: Moment) -> None:
        self._cascade(rows, now)

    @abstractmethod
    def _design(self, now: Moment) -> list[Section]: ...


class Eq(_Sections[EqEffect]):
    def _design(self, now: Moment) -> list[Section]:
        def acts(name: str) -> bool:
            return not now.stays(name, ranges("eq")[name].default)

        found = []
        dampings = {6: (), 12: (FLAT,), 24: STEEP}[self.effect.slope_db]
        for name, steep, gentle in (
            ("low_cut_hz", sections.high_pass, sections.gentle_high_pass),
            ("high_cut_hz", sections.low_pass, sections.gentle_low_pass),
        ):
            if acts(name):
                found += [steep(now[name], each) for each in dampings] or [gentle(now[name])]
        for band, shelf in (("low", sections.low_shelf), ("high", sections.high_shelf)):
            if acts(f"{band}_db"):
                found.append(shelf(now[f"{band}_hz"], now.gain(f"{band}_db")))
        found += [
            sections.bell(now[f"{band}_hz"], now.gain(f"{band}_db"), now[f"{band}_q"])
            for band in ("low_mid", "mid", "high_mid")
            if acts(f"{band}_db")
        ]
        return [*found, sections.level(now.gain("gain_db"))] if acts("gain_db") else found


class Filter(_Sections[FilterEffect]):
    def _design(self, now: Moment) -> list[Section]:
        hertz, peak = now["cutoff_hz"], _MOST_RESONANCE ** now["resonance"]
        if not now.stays("lfo_octaves", 0):
            beat_hz = self.place.score.tempo_bpm / 60
            turns = now.turns("lfo_beats", lambda beats: beat_hz / beats)
            hertz = hertz * 2 ** (now["lfo_octaves"] * np.sin(2 * np.pi * turns))
        section = _MODES[self.effect.mode]
        if self.effect.slope_db == 12:
            return [section(hertz, FLAT / peak)]
        return [section(hertz, STEEP[0]), section(hertz, STEEP[1] / peak)]
