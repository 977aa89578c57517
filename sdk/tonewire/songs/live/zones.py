"""Which keys to sample and for how long, and the trimming and looping of what is heard."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tonewire.render.dsp.lanes import RATE_HZ, Memory

_SILENCE = 10 ** (-72 / 20)
"""Against a sample's own peak."""
_SAME_SIDES = 1e-4
_END_FADE_FRAMES = 240
_SEARCHED_FRAMES = 2048
"""Longer than a cycle of the lowest bass."""
_MOST_CROSSFADE_FRAMES = RATE_HZ // 2


def root_keys(keys: Sequence[int], most: int) -> list[int]:
    """At most so many of the keys, with the others as near to one as can be."""
    for reach in range(128):
        roots: list[int] = []
        for key in keys:
            if not roots or key > roots[-1] + reach:
                roots.append(max(each for each in keys if each <= key + reach))
        if len(roots) <= most:
            break
    return roots


def key_ranges(roots: Sequence[int]) -> list[tuple[int, int]]:
    splits = [(low + high) // 2 for low, high in pairwise(roots)]
    return list(zip([0, *(each + 1 for each in splits)], [*splits, 127], strict=True))


def trimmed(audio: Memory) -> Memory:
    """A copy without its closing silence, and in mono if its sides are the same."""
    level = np.abs(audio)
    peak = level.max()
    is_heard = (level[0] > peak * _SILENCE) | (level[-1] > peak * _SILENCE)
    is_mono = len(audio) == 1 or np.abs(audio[0] - audio[1]).max() <= peak * _SAME_SIDES
    end = len(is_heard) - int(is_heard[::-1].argmax()) if peak else 0
    return audio[: 1 if is_mono else 2, : end + _END_FADE_FRAMES].copy()


def fade_out(audio: Memory, frames: int = _END_FADE_FRAMES) -> None:
    frames = min(max(frames, _END_FADE_FRAMES), audio.shape[1])
    audio[:, -frames:] *= np.linspace(1, 0, frames, dtype=np.float32)


def late_change_db(audio: Memory) -> float:
    """How much louder its last quarter is than the one before."""
    quarter = audio.shape[1] // 4
    before, last = (
        float(np.square(audio[:, at * quarter : (at + 1) * quarter]).sum()) + 1e-20 for at in (2, 3)
    )
    return float(10 * np.log10(last / before))


def make_loop(audio: Memory, beat_frames: float) -> int:
    """Fade its end into what precedes a start near its middle, and give that start.

    The loop is close to a whole number of beats, so that a sound that pulses keeps its time.
    """
    end = audio.shape[1]
    fade = min(end // 4, _MOST_CROSSFADE_FRAMES)
    length = round(end / 2 // beat_frames * beat_frames) or end // 2
    first = end - length - _SEARCHED_FRAMES // 2
    ending = audio[:, end - fade :]
    size = 1 << (fade + _SEARCHED_FRAMES).bit_length()
    searched = np.fft.rfft(audio[0, first - fade : first + _SEARCHED_FRAMES], size)
    likeness = np.fft.irfft(searched * np.fft.rfft(ending[0], size).conj())
    start = first + int(likeness[:_SEARCHED_FRAMES].argmax())
    lead = audio[:, start - fade : start]
    energy = float(np.sqrt(np.square(lead).sum() * np.square(ending).sum())) + 1e-20
    correlation = max(float((lead * ending).sum()) / energy, 0.0)
    rise = np.linspace(0, 1, fade, dtype=np.float32)
    fall = 1 - rise
    # Like halves add in amplitude and unlike ones in power; this keeps the level for any mixture.
    level = np.sqrt(rise**2 + fall**2 + 2 * correlation * rise * fall)
    ending[:] = (ending * fall + lead * rise) / level
    return int(start)
