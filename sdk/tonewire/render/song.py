"""Render a score to WAV files: a preview of the mix and, if asked, a stem for each track."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TypeAlias

import numpy as np

from tonewire.music.score import Score, Track
from tonewire.render import wav
from tonewire.render.dsp import bus
from tonewire.render.dsp.bus import HOP_FRAMES
from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.ensemble import aligned_zeros
from tonewire.render.instrument import Instrument, Timing
from tonewire.render.master import Master
from tonewire.render.returns import Returns
from tonewire.render.timeline import (
    Floats,
    Strip,
    ducking,
    patch_automation,
    timed_notes,
    to_frames,
)
from tonewire.render.tracks import Take, takes
from tonewire.system.files import new_file
from tonewire.system.kernels import on_compile
from tonewire_protocol.errors import LimitExceededError, NotFoundError, OutOfRangeError

Progress: TypeAlias = Callable[[float, float, str], None]
MAX_SECONDS = 3600
_WINDOW_FRAMES = 1 << 20
"""Enough notes to fill the lanes, in buffers that still fit the processor's cache."""
_SLICE_FRAMES = 1 << 16
_LEAD_IN_FRAMES = 1 << 17
"""Played unheard before a passage, so that it starts inside the reverb of what came before."""
_SHORTEST_FADE_SECONDS = 0.005
_COMPILING = "Compiling the audio kernels (first run only)"


@dataclass(frozen=True)
class Rendering:
    frames: int
    gain_db: float
    """What the master added to the whole preview."""
    limiting_db: float
    """How far the limiter turned the highest peak down."""
    approximations: Mapping[str, Sequence[str]]
    """By track id."""
    rate_hz: int = RATE_HZ

    @property
    def seconds(self) -> float:
        return self.frames / self.rate_hz


def render_score(
    score: Score,
    path: Path,
    *,
    stems: Mapping[str, Path] | None = None,
    track_ids: Collection[str] | None = None,
    start_tick: int = 0,
    end_tick: int | None = None,
    tail_seconds: float = 2.0,
    dry: bool = False,
    progress: Progress = lambda done, total, message: None,
) -> Rendering:
    """Write a 24-bit preview at -14 LUFS to `path`. No file is overwritten or left half written.

    `stems` gives paths by track id. A stem is the track after its fader, pan and ducking, without
    the shared reverb, delay and master, in 32-bit float. `dry` makes `path` the plain sum of those.
    `track_ids` picks the tracks to hear, muted or not. Notes end at `end_tick`, and the sound
    rings on for `tail_seconds`. `progress` may raise to cancel.
    """
    end_tick = score.duration_ticks if end_tick is None else end_tick
    stems = stems or {}
    tracks = _chosen(score, track_ids, stems)
    passage = _Passage.of(score, start_tick, end_tick, tail_seconds, lead_in=not dry)
    with ExitStack() as stack:
        stack.enter_context(on_compile(lambda: progress(0, 1, _COMPILING)))
        instruments = [_instrument(score, track, end_tick, passage) for track in tracks]
        preview = _open(stack, path, passage.frames, "float_32" if dry else "pcm_24")
        stem_files = {
            track_id: _open(stack, stem, passage.frames, "float_32")
            for track_id, stem in stems.items()
        }
        desk = _Desk(score, tracks, end_tick, passage, stem_files)
        blocks = desk.mix(
            stack.enter_context(closing(takes(instruments, passage.windows))),
            None if dry else Returns(score.tempo_microseconds / 1e6),
            lambda share: progress(0.9 * share, 1, "Rendering"),
        )
        gain_db = limiting_db = 0.0
        if dry:
            for stereo in blocks:
                desk.write_floats(preview, Take(*stereo), _UNITY)
        else:
            # Beside the preview, since the system's scratch folder may live in memory.
            scratch = stack.enter_context(tempfile.TemporaryFile(dir=path.parent))
            master = Master(scratch, passage.padded_frames)
            for stereo in blocks:
                master.add(stereo)
            progress(0.9, 1, "Mastering")
            preview.writelines(master.finish())
            gain_db, limiting_db = master.gain_db, master.limiting_db
        for file in (preview, *stem_files.values()):
            encoding: wav.Encoding = "pcm_24" if file is preview and not dry else "float_32"
            size = passage.frames * wav.FRAME_BYTES[encoding]
            file.truncate(len(wav.header(0, encoding)) + size)
        progress(1, 1, "Rendering" if dry else "Mastering")
    notes = {t.id: i.findings.approximations() for t, i in zip(tracks, instruments, strict=True)}
    return Rendering(passage.frames, gain_db, limiting_db, notes)


_UNITY = np.ones((2, _SLICE_FRAMES // HOP_FRAMES + 1), dtype=np.float32)


def _chosen(score: Score, track_ids: Collection[str] | None, stems: Collection[str]) -> list[Track]:
    known = [track.id for track in score.tracks]
    for track_id in (*(track_ids or ()), *stems):
        if track_id not in known:
            raise NotFoundError(f"There is no track {track_id!r}. There are: {', '.join(known)}.")
    return [
        track
        for track in score.tracks
        if track.patch and (not track.muted if track_ids is None else track.id in track_ids)
    ]


@dataclass(frozen=True)
class _Passage:
    """The stretch of the song that is played, in frames."""

    start: int
    frames: int
    fade_frames: int
    windows: list[range]

    @classmethod
    def of(
        cls, score: Score, start_tick: int, end_tick: int, tail_seconds: float, lead_in: bool
    ) -> _Passage:
        if not 0 <= start_tick < end_tick:
            raise OutOfRangeError(f"Ticks {start_tick} to {end_tick} hold nothing to render.")
        seconds = (end_tick - start_tick) * score.seconds_per_tick + tail_seconds
        if max(seconds, end_tick * score.seconds_per_tick) > MAX_SECONDS:
            raise LimitExceededError(f"Only the first {MAX_SECONDS // 60} minutes can be rendered.")
        start = int(to_frames(score, start_tick))
        frames = int(to_frames(score, end_tick)) - start + round(tail_seconds * RATE_HZ)
        end = start - (-frames // HOP_FRAMES) * HOP_FRAMES
        first = start - (_LEAD_IN_FRAMES if lead_in and start else 0)
        windows = [
            range(at, min(at + _WINDOW_FRAMES, end)) for at in range(first, end, _WINDOW_FRAMES)
        ]
        fade_frames = round(max(tail_seconds / 2, _SHORTEST_FADE_SECONDS) * RATE_HZ)
        return cls(start, frames, fade_frames, windows)

    @property
    def padded_frames(self) -> int:
        return self.windows[-1].stop - self.start

    def fade(self, frames: Floats) -> Floats | float:
        """The gain that ends the file in silence."""
        remaining = self.start + self.frames - frames
        if remaining[-1] >= self.fade_frames:
            return 1.0
        return np.clip(remaining / self.fade_frames, 0, 1) ** 2


def _instrument(score: Score, track: Track, end_tick: int, passage: _Passage) -> Instrument:
    assert track.patch
    timing = Timing(
        score.tempo_microseconds / 1e6,
        score.bar_ticks / score.ticks_per_quarter,
        passage.windows[0].start,
        passage.windows[-1].stop,
    )
    notes = timed_notes(score, track.notes, end_tick)
    return Instrument(track.patch, notes, timing, patch_automation(score, track))


def _open(stack: ExitStack, path: Path, frames: int, encoding: wav.Encoding) -> IO[bytes]:
    file = stack.enter_context(stack.enter_context(new_file(path)).open("wb"))
    file.write(wav.header(frames, encoding))
    return file


class _Desk:
    """Mixes takes through their strips, and writes the stems on the way."""

    def __init__(
        self,
        score: Score,
        tracks: Sequence[Track],
        end_tick: int,
        passage: _Passage,
        stems: Mapping[str, IO[bytes]],
    ) -> None:
        self._strips = [(Strip(score, track), stems.get(track.id)) for track in tracks]
        self._ducking = ducking(score, end_tick)
        self._passage = passage
        self._floats = aligned_zeros(2 * len(passage.windows[0]))

    def mix(
        self,
        played: Iterator[Take | None],
        returns: Returns | None,
        report: Callable[[float], None],
    ) -> Iterator[Memory]:
        """The mix in stereo blocks, each valid until the next is taken."""
        passage = self._passage
        buses = aligned_zeros(4 * len(passage.windows[0])).reshape(4, -1)
        samples = aligned_zeros(2 * _SLICE_FRAMES)
        for done, window in enumerate(passage.windows):
            report(done / len(passage.windows))
            hops = np.arange(window.start, window.stop + 1, HOP_FRAMES, dtype=np.float64)
            ducked, fade = self._ducking.at(hops), passage.fade(hops)
            unheard = max(passage.start - window.start, 0)
            for (strip, stem), take in zip(self._strips, played, strict=False):
                if take:
                    gains = strip.gains(hops, ducked)
                    bus.mix_track(take.left, take.right, gains, buses)
                if take and stem:
                    heard = Take(take.left[unheard:], take.right[unheard:])
                    self.write_floats(stem, heard, (gains[:2] * fade)[:, unheard // HOP_FRAMES :])
                elif stem:
                    stem.seek((len(window) - unheard) * wav.FRAME_BYTES["float_32"], 1)
            for at in range(0, len(window), _SLICE_FRAMES):
                frames = min(_SLICE_FRAMES, len(window) - at)
                stereo = samples[: 2 * frames].reshape(2, frames)
                if returns:
                    returns.add(buses, at, frames)
                bus.to_left_and_right(buses, at, stereo)
                if window[at] + frames + passage.fade_frames > passage.start + passage.frames:
                    stereo *= passage.fade(np.arange(frames, dtype=np.float64) + window[at])
                if at >= unheard:
                    yield stereo

    def write_floats(self, file: IO[bytes], take: Take, gains: Memory) -> None:
        floats = self._floats[: 2 * len(take.left)]
        bus.interleave(take.left, take.right, np.ascontiguousarray(gains, np.float32), floats)
        file.write(floats.data)
