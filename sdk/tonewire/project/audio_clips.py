"""A host's audio clips as a `Score` has them: looped, and at the project's tempo."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tonewire.hosts.host import MAX_CLIP_FILE_SECONDS
from tonewire.music.score import AudioClip
from tonewire.project.timeline import ticks
from tonewire.system.assets import Assets
from tonewire_protocol.errors import LimitExceededError
from tonewire_protocol.models.host_clips import HostClip

MAX_LOOP_PASSES = 16_384

_SAME_SPEED = 1e-5
"""A song's tempo is whole microseconds a beat, so a project's may miss it by this much."""


class _Fitting(NamedTuple):
    digest: str
    speed: float
    semitones: float | None
    """None if its pitch follows its speed."""
    is_loop: bool
    name: str


class FittedAssets:
    """The home's assets, and under names of its own the files as their clips play them."""

    def __init__(self, assets: Assets, tempo_bpm: float) -> None:
        self._assets, self._tempo_bpm = assets, tempo_bpm
        self._keys: dict[_Fitting, str] = {}
        self._fittings: dict[str, _Fitting] = {}

    def played(
        self, clip: HostClip, start_beats: float, length_beats: float
    ) -> Iterator[AudioClip]:
        """The clip in a place: one piece, or one for each pass of its loop."""
        audio = clip.audio
        assert audio and audio.digest and audio.source_bpm
        warp_speed = self._tempo_bpm / audio.source_bpm
        speed = warp_speed if audio.warped else 2 ** (audio.pitch_semitones / 12)
        semitones = audio.pitch_semitones if audio.warped else None
        fitting = _Fitting(audio.digest, speed, semitones, bool(clip.loop_enabled), clip.name)
        key = self._keys.setdefault(fitting._replace(name=""), f"fitted-{len(self._keys)}")
        self._fittings.setdefault(key, fitting)
        for at, length, offset in _passes(clip, length_beats):
            start, end = ticks(start_beats + at), ticks(start_beats + at + length)
            if start < end:
                offset_ticks = ticks(offset * warp_speed / speed)
                yield AudioClip(key, clip.name, start, end, offset_ticks, audio.gain_db)

    def read(self, digest: str) -> bytes:
        fitting = self._fittings.get(digest)
        return self._fit(fitting) if fitting else self._assets.read(digest)

    def _fit(self, fitting: _Fitting) -> bytes:
        import soundfile

        from tonewire.audio.reader import open_audio
        from tonewire.audio.stretching import fitted
        from tonewire.compose.loops.names import meaning_of
        from tonewire.render.dsp.lanes import RATE_HZ

        content = self._assets.read(fitting.digest)
        is_as_it_is = abs(fitting.speed - 1) < _SAME_SPEED and not fitting.semitones
        with open_audio(self._assets.folder / fitting.digest) as file:
            if is_as_it_is and (file.format, file.rate_hz, file.warnings) == ("WAV", RATE_HZ, []):
                return content
            source = np.hstack([*file.blocks()])
        seconds = file.frames / file.rate_hz / fitting.speed
        if seconds > MAX_CLIP_FILE_SECONDS:
            raise LimitExceededError(
                f"At its speed, the file of {fitting.name!r} lasts over {MAX_CLIP_FILE_SECONDS} s",
                next_step="Import only the part that you want.",
            )
        audio = fitted(
            source,
            round(file.rate_hz * fitting.speed) if fitting.semitones is None else file.rate_hz,
            RATE_HZ,
            max(1, round(seconds * RATE_HZ)),
            fitting.semitones or 0,
            is_loop=fitting.is_loop,
            is_drums=meaning_of(fitting.name).is_drums,
        )
        soundfile.write(wav := io.BytesIO(), audio.T, RATE_HZ, "FLOAT", format="WAV")
        return wav.getvalue()


def _passes(clip: HostClip, length_beats: float) -> Iterator[tuple[float, float, float]]:
    """Each piece's start in the clip, its length, and where in the content it starts."""
    offset, loop_start = clip.offset_beats or 0.0, clip.loop_start_beats or 0.0
    loop_length = clip.loop_length_beats or 0.0
    if not (clip.loop_enabled and offset < loop_start + loop_length):
        yield 0.0, min(length_beats, clip.length_beats or 0.0), offset
        return
    first_beats = loop_start + loop_length - offset
    count = max(0, math.ceil((length_beats - first_beats) / loop_length))
    if count > MAX_LOOP_PASSES:
        raise LimitExceededError(
            f"The clip {clip.name!r} goes round its loop over {MAX_LOOP_PASSES:,} times",
            next_step="Shorten it, or lengthen its loop.",
        )
    yield 0.0, min(first_beats, length_beats), offset
    for at in (first_beats + number * loop_length for number in range(count)):
        yield at, min(loop_length, length_beats - at), loop_start
