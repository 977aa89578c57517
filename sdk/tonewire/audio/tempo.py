"""The tempo of a loop or a track, from how its hits repeat."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tonewire.audio.onsets import Onsets

Floats = NDArray[np.float64]

SLOWEST_BPM, FASTEST_BPM = 60, 200
LONGEST_LOOP_SECONDS = 70

_USUAL_BPM, _SPREAD_OCTAVES = 132, 0.75
_CANDIDATES_BPM = np.geomspace(SLOWEST_BPM, FASTEST_BPM, 1500)
# Lags in beats at which dance music repeats, and how much each counts.
_REPEATS = ((0.25, 0.2), (0.5, 0.6), (1, 1), (2, 1), (4, 1), (8, 0.7), (16, 0.5))
_LONGEST_LAG_SECONDS = 34
# How often loops have each number of beats, against the commonest.
_LOOP_BEATS = {2: 0.5, 12: 0.2, 24: 0.3, 48: 0.3} | dict.fromkeys((4, 8, 16, 32, 64, 128), 1.0)
_NEAR_LOOP_FAVOUR, _EXACT_LOOP_FAVOUR, _LOOSE_CUT = 0.5, 0.12, 0.04
# Hits that repeat at these lags are thirty-second notes, and more likely sixteenths.
_TOO_FINE = (3 / 8, 5 / 8, 7 / 8)
_GRID_WEIGHT = 0.3
_FINER = 8


class Tempo(NamedTuple):
    bpm: float
    confidence: float
    loop_beats: int | None
    """Its length, if it is cut as a loop."""


def find_tempo(onsets: Onsets, seconds: float) -> Tempo | None:
    """None where nothing repeats. A tempo and its double are told apart only by what is usual."""
    strengths = onsets.strengths.astype(np.float64)
    if seconds < 0.6 or strengths[:, 2:].sum(axis=0).max(initial=0) < 0.5:
        return None
    pulse = _Pulse(strengths, onsets.frames_per_second, seconds)
    scores = pulse.scores(_CANDIDATES_BPM)
    cuts = _LOOP_BEATS if seconds <= LONGEST_LOOP_SECONDS else {}
    # Trimmed silence or a ringing tail leaves a loop only nearly whole bars.
    favours = np.ones(len(scores))
    for beats, share in cuts.items():
        misses = np.log(_CANDIDATES_BPM * seconds / 60 / beats) / _LOOSE_CUT
        favours += share * _NEAR_LOOP_FAVOUR * np.exp(-0.5 * misses**2)
    scores *= favours
    best = int(scores.argmax())
    bpm, score, loop_beats = pulse.refined(_CANDIDATES_BPM[best]), float(scores[best]), None
    for beats, share in cuts.items():
        if SLOWEST_BPM <= (exact := 60 * beats / seconds) <= FASTEST_BPM:
            favour = (1 + share * _NEAR_LOOP_FAVOUR) * (1 + share * _EXACT_LOOP_FAVOUR)
            if (as_loop := float(pulse.scores(np.array([exact]))[0]) * favour) > score:
                bpm, score, loop_beats = exact, as_loop, beats
    if score <= 0:
        return None
    octaves = np.log2(_CANDIDATES_BPM / bpm)
    rival = scores[abs(octaves - octaves.round()) > 0.04].max()
    clarity = min(score / 0.6, 1) * min(max(1 - rival / score, 0) * 3, 1)
    return Tempo(round(bpm, 2), round(float(clarity), 2), loop_beats)


class _Pulse:
    """How well the hits match themselves after each lag."""

    def __init__(self, strengths: Floats, frames_per_second: float, seconds: float) -> None:
        self._lags_per_minute, self._seconds = 60 * frames_per_second * _FINER, seconds
        # The start of a file is a rise out of nothing, and would outweigh every real hit.
        strengths = strengths.clip(max=strengths[:, 2:].max(axis=1, keepdims=True))
        frames = strengths.shape[1]
        size = 1 << (2 * frames).bit_length()
        power = abs(np.fft.rfft(strengths - strengths.mean(axis=1, keepdims=True), size)) ** 2
        # A little blur forgives a drummer, and hits that straddle two frames.
        blur = np.exp(-0.5 * np.linspace(0, np.pi, power.shape[1]) ** 2)
        count = min(frames, round(_LONGEST_LAG_SECONDS * frames_per_second)) * _FINER
        matches = np.fft.irfft(power.sum(axis=0) * blur, size * _FINER)[:count]
        overlap = 1 - np.arange(count) / (frames * _FINER)
        self._matches = matches / (matches[0] + 1e-20) / overlap.clip(0.3)
        sharp = strengths.sum(axis=0) ** 2
        self._in_step = abs(np.fft.rfft(sharp, 2 * size)) / sharp.sum()
        self._bins_per_bpm = 2 * size / frames_per_second / 60

    def scores(self, bpm: Floats) -> Floats:
        total, weights = np.zeros(len(bpm)), np.full(len(bpm), 0.5)
        for beats, weight in _REPEATS:
            is_heard = beats * 60 / bpm < 0.8 * self._seconds
            total += weight * is_heard * self._at(beats, bpm)
            weights += weight * is_heard
        total -= 2 * np.mean([self._at(beats, bpm) for beats in _TOO_FINE], axis=0).clip(0)
        # Hits can repeat at five sixteenths too, but they lie on only one grid.
        grids = (steps * bpm * self._bins_per_bpm for steps in (2, 4))
        bins = np.arange(len(self._in_step))
        on_grid = np.max([np.interp(each, bins, self._in_step) for each in grids], axis=0)
        total += _GRID_WEIGHT * weights * on_grid
        usual = np.exp(-0.5 * (np.log2(bpm / _USUAL_BPM) / _SPREAD_OCTAVES) ** 2)
        return np.asarray(total / weights * usual)

    def refined(self, bpm: float) -> float:
        near = bpm * np.linspace(0.996, 1.004, 161)
        lags = [beats for beats in (1, 2, 4, 8, 16, 32) if beats * 60 / bpm < 0.8 * self._seconds]
        return float(
            near[np.sum([self._at(beats, near) for beats in lags or [1]], axis=0).argmax()]
        )

    def _at(self, beats: float, bpm: Floats) -> Floats:
        lags = beats * self._lags_per_minute / bpm
        return np.asarray(np.interp(lags, np.arange(len(self._matches)), self._matches, right=0))
