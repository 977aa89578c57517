"""The key of a recording, from the pitches that stand out of its spectrum."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tonewire.audio.onsets import Samples, spectra
from tonewire.music.scales import Key

_WINDOW_SECONDS = 0.37
_LOWEST_HZ, _BASS_HZ, _HIGHEST_HZ = 40, 220, 2100
_MOST_WINDOWS = 400
# How much each semitone above the root is heard, with the overtones of its neighbours.
_PROFILES = {
    "minor": (1.0, 0.12, 0.42, 0.58, 0.14, 0.46, 0.1, 0.78, 0.36, 0.14, 0.52, 0.16),
    "major": (1.0, 0.1, 0.5, 0.1, 0.66, 0.44, 0.12, 0.82, 0.1, 0.46, 0.14, 0.38),
}
_MINOR_FAVOUR = 0.04
"""Most dance music is in a minor key."""
_TRIAD_WEIGHTS = (1.2, 1.0, 0.8)
_SHARPNESS = 14
_LEAST_TONAL_SHARE = 0.02


class HeardKey(NamedTuple):
    key: Key
    confidence: float


class Partials(NamedTuple):
    """Every peak of every window that stands out as a pitch."""

    seconds: NDArray[np.float64]
    pitch_classes: NDArray[np.int64]
    weights: NDArray[np.float64]
    tonal_share: float
    """Of the whole spectrum."""

    def chroma(self, start_seconds: float = 0, end_seconds: float = np.inf) -> NDArray[np.floating]:
        inside = (self.seconds >= start_seconds) & (self.seconds < end_seconds)
        return np.asarray(np.bincount(self.pitch_classes[inside], self.weights[inside], 12), float)


def find_partials(mono: Samples, rate_hz: float) -> Partials:
    size = 1 << round(np.log2(_WINDOW_SECONDS * rate_hz))
    bins = min(int(_HIGHEST_HZ * size / rate_hz), size // 2)
    hop = max(size // 2, len(mono) // _MOST_WINDOWS)
    magnitudes = spectra(mono, size, hop, bins)
    below, middle, above = magnitudes[:, :-2], magnitudes[:, 1:-1], magnitudes[:, 2:]
    # A partial is narrow. A drum's resonance is not, and so stands little above its surroundings.
    padded = np.pad(magnitudes, ((0, 0), (7, 7)), mode="edge")
    flanks = sliding_window_view(padded, 17, axis=1)[:, :, [0, 2, 4, 5, 11, 12, 14, 16]].mean(
        axis=2
    )
    rows, columns = np.nonzero((middle > below) & (middle >= above) & (middle > 4 * flanks))
    a, b, c = (np.log(each[rows, columns] + 1e-12) for each in (below, middle, above))
    hertz = (columns + 1 + 0.5 * (a - c) / (a - 2 * b + c - 1e-12)) * rate_hz / size
    is_pitched = hertz > _LOWEST_HZ
    heights = middle[rows, columns][is_pitched].astype(np.float64)
    notes = 12 * np.log2(hertz[is_pitched] / 440) + 69
    tonal_share = heights.sum() / (float(magnitudes.sum()) + 1e-20)
    weights = np.sqrt(heights) * np.where(hertz[is_pitched] < _BASS_HZ, 1.5, 1)
    tuning = np.angle(weights @ np.exp(2j * np.pi * notes)) / (2 * np.pi)
    notes -= tuning
    weights *= np.cos(np.pi * (notes - notes.round())) ** 2
    seconds = rows[is_pitched] * hop / rate_hz
    return Partials(seconds, notes.round().astype(np.int64) % 12, weights, tonal_share)


def hear_key(partials: Partials) -> HeardKey | None:
    """None for drums and noise."""
    chroma, tonal_share = partials.chroma(), partials.tonal_share
    if tonal_share < _LEAST_TONAL_SHARE:
        return None
    keys = [Key.of(root, scale) for scale in _PROFILES for root in range(12)]
    profiles = [np.roll(_PROFILES[key.scale.id], key.root_pitch_class) for key in keys]
    fits = np.corrcoef(chroma + 1e-9 * np.arange(12), profiles)[0, 1:]
    fits[:12] += _MINOR_FAVOUR
    odds = np.exp(_SHARPNESS * fits)
    best = int(fits.argmax())
    confidence = odds[best] / odds.sum() * min(max(fits[best], 0), 1) * min(tonal_share / 0.06, 1)
    return HeardKey(keys[best], round(float(confidence), 2))


def hear_triad(chroma: NDArray[np.floating], key: Key) -> tuple[int, ...]:
    """The key's triad, from its root up, that holds most of what is heard."""
    scale = key.pitch_classes
    triads = [tuple(scale[(degree + step) % 7] for step in (0, 2, 4)) for degree in range(7)]
    stable = [each for each in triads if (each[2] - each[0]) % 12 == 7]
    return max(stable, key=lambda triad: chroma[list(triad)] @ _TRIAD_WEIGHTS)
