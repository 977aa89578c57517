"""The note that a recording of one note plays."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tonewire.audio.blocks import Floats
from tonewire.music.pitch import frequency_hz

_LOWEST_HZ, _HIGHEST_HZ = 24, 4500
_ANALYSIS_HZ = 48_000
_MOST_FRAMES, _LONGEST_SECONDS = 32, 4
_AUDIBLE = 10 ** (-35 / 10)
_ABSENT = 10 ** (-33 / 10)
_PERIODIC = 0.4
"""The most that a frame may differ from itself one period later, where noise differs by 1."""
_CLOSE_SEMITONES = 0.5


class Root(NamedTuple):
    note: float
    """A MIDI number, with its fraction."""
    steadiness: float
    """The share of the sound, from 0 to 1, that is within half a semitone of it."""


def find_root(mono: NDArray[np.float32], rate_hz: int) -> Root | None:
    """By YIN (de Cheveigné and Kawahara, 2002) on short frames, which then vote."""
    import soxr

    x = soxr.resample(mono[: _LONGEST_SECONDS * rate_hz], rate_hz, _ANALYSIS_HZ).astype(np.float64)
    if not x.any():
        return None
    x = x[: np.flatnonzero(x**2 >= _AUDIBLE * (x**2).max())[-1] + 1]
    longest = min(_ANALYSIS_HZ // _LOWEST_HZ, len(x) // 3)
    if longest < 32:
        return None
    starts = np.unique(np.linspace(0, len(x) - 2 * longest, _MOST_FRAMES).astype(int))
    frames = x[starts[:, None] + np.arange(2 * longest)]
    frames -= frames.mean(axis=1, keepdims=True)
    periods, roughness = np.array([_period(each) for each in _differences(frames)]).T
    notes = 69 + 12 * np.log2(_ANALYSIS_HZ / periods / 440)
    # A weak weight for level lets a long tail outvote the bend at the start of an 808.
    weights = frames.std(axis=1) ** 0.5
    votes = weights * (roughness < _PERIODIC)
    near = abs(notes[:, None] - notes) <= _CLOSE_SEMITONES
    winners = near[(near @ votes).argmax()] & (votes > 0)
    if not winners.any():
        return None
    note = float(np.median(notes[winners]))
    return Root(note + _chord_shift(x, note), float(votes[winners].sum() / weights.sum()))


def _chord_shift(x: Floats, note: float) -> int:
    """A fifth repeats an octave below its root, and a major chord two, where nothing sounds."""
    power = abs(np.fft.rfft(x * np.hanning(len(x)))) ** 2
    harmonic = np.fft.rfftfreq(len(x), 1 / _ANALYSIS_HZ) / frequency_hz(note)
    heard = {n for n in range(1, 8) if power[abs(harmonic - n) < 0.2].sum() > _ABSENT * power.sum()}
    if heard >= {4, 5, 6} and heard.isdisjoint((1, 2, 3, 7)):
        return 24
    return 12 if 2 in heard and heard.isdisjoint((1, 5, 7)) else 0


def _differences(frames: Floats) -> Floats:
    """For each lag, how unlike the frame's first half is what follows, whatever their levels."""
    half = frames.shape[1] // 2
    size = 1 << (2 * half).bit_length()
    spectra = np.fft.rfft(frames, size) * np.fft.rfft(frames[:, :half], size).conj()
    products = np.fft.irfft(spectra, size)[:, :half]
    running = np.pad(np.cumsum(frames**2, axis=1), ((0, 0), (1, 0)))
    energies = (running[:, half:-1] - running[:, :half]).clip(0)
    unlike = 1 - products / (np.sqrt(energies * energies[:, :1]) + 1e-20)
    return np.asarray(unlike * np.arange(half) / (np.cumsum(unlike, axis=1) + 1e-20))


def _period(unlike: Floats) -> tuple[float, float]:
    """The first dip that is nearly as deep as the deepest, and its depth."""
    lags = np.arange(_ANALYSIS_HZ // _HIGHEST_HZ, len(unlike) - 1)
    lags = lags[(unlike[lags] < unlike[lags - 1]) & (unlike[lags] <= unlike[lags + 1])]
    if not len(lags):
        return len(unlike), 1.0
    before, at, after = unlike[lags - 1], unlike[lags], unlike[lags + 1]
    shifts = (before - after) / (2 * (before - 2 * at + after))
    depths = at - (before - after) * shifts / 4
    first = (depths <= max(depths.min(), 0) * 1.5 + 0.06).argmax()
    return float(lags[first] + shifts[first]), float(depths[first])
