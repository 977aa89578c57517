"""A track's audio clips, played as an instrument is."""

from __future__ import annotations

import io
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import soundfile

from tonewire.music.score import AudioClip, Score
from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.timeline import to_frames
from tonewire_protocol.errors import UnreadableFileError

# A cut is faded, briefly enough at a start to keep a hit's attack. A file's own ends are not cuts.
_FADE_IN_FRAMES, _FADE_OUT_FRAMES = RATE_HZ // 2000, RATE_HZ // 250


class _Piece(NamedTuple):
    start: int
    end: int
    offset: int
    clip: AudioClip


class Tape:
    channels = 2

    def __init__(self, score: Score, clips: Sequence[AudioClip], end_tick: int) -> None:
        assert score.assets, "a score with audio clips holds their files"
        self._content = cache(score.assets.read)
        self._pieces = []
        for clip in (each for each in clips if each.start_tick < end_tick):
            ticks = clip.start_tick, min(clip.end_tick, end_tick), clip.offset_ticks
            start, end, offset = (int(to_frames(score, tick)) for tick in ticks)
            self._pieces.append(_Piece(start, end, offset, clip))
        self._ends = [piece.end for piece in self._pieces]

    def play(self, frames: range, room: Memory) -> Memory | None:
        audio = None
        for index in range(bisect_right(self._ends, frames.start), len(self._pieces)):
            if (piece := self._pieces[index]).start >= frames.stop:
                break
            if audio is None:
                audio = room[: self.channels * len(frames)].reshape(self.channels, -1)
                audio[:] = 0
            first = max(piece.start, frames.start)
            heard = self._read(index, first, min(piece.end, frames.stop))
            audio[:, first - frames.start :][:, : heard.shape[1]] = heard
        return audio

    def _read(self, index: int, first: int, end: int) -> Memory:
        piece = self._pieces[index]
        with soundfile.SoundFile(io.BytesIO(self._content(piece.clip.digest))) as file:
            if file.samplerate != RATE_HZ:
                raise UnreadableFileError(f"{piece.clip.name} is not at {RATE_HZ} Hz")
            file.seek(min(piece.offset + first - piece.start, file.frames))
            audio: Memory = file.read(end - first, "float32", always_2d=True).T
        gains = np.full(audio.shape[1], 10 ** (piece.clip.gain_db / 20), np.float32)
        at = np.arange(first, first + len(gains))
        if piece.offset:
            gains *= np.minimum((at - piece.start) / _FADE_IN_FRAMES, 1)
        following = self._pieces[index + 1 : index + 2]
        comes_round = any(each.start == piece.end and not each.offset for each in following)
        if not (comes_round and piece.offset + piece.end - piece.start >= file.frames - 2):
            gains *= np.minimum((piece.end - at) / _FADE_OUT_FRAMES, 1)
        return audio * gains
