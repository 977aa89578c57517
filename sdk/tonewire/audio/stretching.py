"""Audio at another tempo or pitch, by Signalsmith Stretch."""

from __future__ import annotations

import numpy as np
import soxr

from tonewire.audio.blocks import Block

# Within a semitone, drums are crisper played faster or slower, as on a turntable.
_MOST_VARISPEED = 1.06
_RUN_UP_SECONDS, _SEAM_SECONDS = 0.5, 0.008
_TONAL_BLOCK_SECONDS, _DRUM_BLOCK_SECONDS = 0.1, 0.03


def fitted(
    audio: Block,
    rate_hz: int,
    to_rate_hz: int,
    frames: int,
    semitones: float,
    *,
    is_loop: bool,
    is_drums: bool,
) -> Block:
    """The whole of `audio` as exactly `frames` at another rate. A loop still joins up."""
    length = audio.shape[1]
    factor = frames / to_rate_hz / (length / rate_hz)
    run_up = round(_RUN_UP_SECONDS * rate_hz)
    padded = np.pad(audio, ((0, 0), (run_up, run_up)), "wrap" if is_loop else "constant")
    limit = _MOST_VARISPEED if is_drums else 1.0005
    if not semitones and 1 / limit <= factor <= limit:
        result = _resampled(padded, rate_hz / factor, to_rate_hz)
    else:
        result = _stretched(
            _resampled(padded, rate_hz, to_rate_hz), to_rate_hz, factor, semitones, is_drums
        )
    first = round(run_up * frames / length)
    whole = result[:, first : first + frames].copy()
    if is_loop:
        # Its end fades into what led up to its start, since stretching loses the phase.
        count = min(round(_SEAM_SECONDS * to_rate_hz), frames)
        share = np.linspace(0, 1, count, dtype=np.float32)
        whole[:, -count:] += share * (result[:, first - count : first] - whole[:, -count:])
    return whole


def _resampled(audio: Block, from_hz: float, to_hz: float) -> Block:
    if abs(from_hz / to_hz - 1) * audio.shape[1] < 0.5:
        return audio
    return np.ascontiguousarray(soxr.resample(audio.T, from_hz, to_hz).T, np.float32)


def _stretched(
    audio: Block, rate_hz: int, factor: float, semitones: float, is_drums: bool
) -> Block:
    from python_stretch import Signalsmith

    stretch = Signalsmith.Stretch(1)
    block = round((_DRUM_BLOCK_SECONDS if is_drums else _TONAL_BLOCK_SECONDS) * rate_hz)
    stretch.configure(len(audio), block, block // 4)
    stretch.setTransposeSemitones(semitones)
    stretch.setTimeFactor(1 / factor)
    return np.asarray(stretch.process(audio), np.float32)
