"""A user's audio at the song's tempo and pitch, kept as a file of its own."""

from __future__ import annotations

import io

import numpy as np
import soundfile

from tonewire.audio.loudness import LoudnessMeter
from tonewire.audio.stretching import fitted
from tonewire.music import PPQ
from tonewire.render.calibration import TARGET_LUFS
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.system.assets import MAX_ASSET_BYTES, Assets
from tonewire_protocol.errors import LimitExceededError
from tonewire_protocol.models.song_plan import SongAudioLoop, SongFittedAudio

_MOST_STRETCH = 4
_PEAK = 0.98
_FAINT_PEAK = 0.01
"""The meter would take anything fainter for silence."""
_LONGEST_LOOP_SECONDS = 70


def fit(assets: Assets, loop: SongAudioLoop, tempo_microseconds: int) -> SongFittedAudio:
    """Always from the user's own file, so that it is stretched only once."""
    source, rate_hz = soundfile.read(
        io.BytesIO(assets.read(loop.source_digest)), dtype="float32", always_2d=True
    )
    song_bpm = 60e6 / tempo_microseconds
    beats, own_bpm = loop.length_ticks / PPQ, loop.source_tempo_bpm or song_bpm
    length, frames = round(beats * 60 / own_bpm * rate_hz), round(beats * 60 / song_bpm * RATE_HZ)
    if (
        not 1 / _MOST_STRETCH <= own_bpm / song_bpm <= _MOST_STRETCH
        or 3 * source.shape[1] * frames >= MAX_ASSET_BYTES
    ):
        raise LimitExceededError(
            f"{loop.name} cannot be taken from {own_bpm:.4g} to {song_bpm:.4g} bpm",
            next_step="Choose a tempo nearer to its own.",
        )
    audio = np.zeros((source.shape[1], length), np.float32)
    # A tail that rings past the loop is heard under its next start.
    for first in range(0, len(source), length):
        audio[:, : len(source[first : first + length])] += source[first : first + length].T
    is_loop = length <= _LONGEST_LOOP_SECONDS * rate_hz
    audio = fitted(
        audio,
        rate_hz,
        RATE_HZ,
        frames,
        loop.semitones,
        is_loop=is_loop,
        is_drums=not loop.has_pitch,
    )
    if not _FAINT_PEAK < (peak := abs(audio).max()) < _PEAK and peak:
        audio *= _PEAK / peak
    meter = LoudnessMeter(RATE_HZ)
    repeats = -(-2 * RATE_HZ // frames)
    meter.add(np.ascontiguousarray(np.tile(audio[[0, -1]], repeats)))
    content = io.BytesIO()
    soundfile.write(content, audio.T, RATE_HZ, "PCM_24", format="WAV")
    return SongFittedAudio(
        digest=assets.keep(content.getvalue()),
        tempo_microseconds=tempo_microseconds,
        semitones=loop.semitones,
        gain_db=round(min(TARGET_LUFS - (meter.integrated_lufs or TARGET_LUFS), 36), 1),
    )
