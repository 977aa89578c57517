"""Audio for what Live's own devices cannot play, as one file a track with its rests left out."""

from __future__ import annotations

import io
import secrets
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import soundfile

from tonewire.formats.live.clips import Region
from tonewire.music.score import (
    AudioClip,
    EffectParameter,
    Master,
    PatchParameter,
    Return,
    Score,
    Send,
    Span,
    Track,
)
from tonewire.render.desk import Desk
from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.extent import Extent
from tonewire.render.timeline import to_frames
from tonewire.render.wav import new_wav
from tonewire.songs.live.folder import ProjectFolder
from tonewire.system.files import writing
from tonewire.system.progress import Progress, ignore_progress
from tonewire.system.scratch import scratch_folder

_TAIL_SECONDS = 2.0
_SILENCE = 1e-5


def printed_effect_count(track: Track) -> int:
    """Its effects up to the last FX Grid can only be rendered."""
    grids = (at for at, each in enumerate(track.effects, 1) if each.kind == "grid" and each.enabled)
    return max(grids, default=0)


def before_its_fader(track: Track) -> Track:
    """With only the effects that must be rendered."""
    effects = track.effects[: printed_effect_count(track)]
    ids = {effect.id for effect in effects}
    lanes = tuple(
        lane
        for lane in track.lanes
        if isinstance(lane.target, PatchParameter)
        or (isinstance(lane.target, EffectParameter) and lane.target.effect_id in ids)
    )
    return replace(
        track, effects=effects, lanes=lanes, gain_db=0, pan=0, duck_db=0, sends={}, muted=False
    )


def desk_of(score: Score, tracks: Sequence[Track], *, is_wet: bool) -> Desk:
    """A wet one gives all that these tracks give to the master, through the returns too."""
    sounding = [e for e in tracks if (e.patch or e.pads or e.audio) and not e.muted]
    return Desk(replace(score, master=Master()), sounding, [], score.duration_ticks, dry=not is_wet)


def own_clips(score: Score, track: Track) -> Iterator[tuple[AudioClip, Span]]:
    """Each ends where its file does."""
    assert score.assets
    frames = {
        digest: soundfile.info(io.BytesIO(score.assets.read(digest))).frames
        for digest in {clip.digest for clip in track.audio}
    }
    for clip in track.audio:
        file_ticks = round(frames[clip.digest] / RATE_HZ / score.seconds_per_tick)
        end_tick = min(clip.end_tick, clip.start_tick + file_ticks - clip.offset_ticks)
        if end_tick > clip.start_tick:
            yield clip, Span(clip.name, clip.start_tick, end_tick)


def sounding_spans(
    score: Score,
    desk: Desk,
    keep: Callable[[int, Memory], None] = lambda number, piece: None,
    progress: Progress = ignore_progress,
) -> list[Span]:
    """Runs of bars that sound, cut at sections. `keep` gets each one's number and audio."""
    extent, end_tick = _whole(score)
    cuts = {each.start_tick for each in score.sections}
    ticks = sorted({*range(0, end_tick, score.bar_ticks), *cuts, end_tick})
    edges, spans = to_frames(score, np.array(ticks)).tolist(), list[Span]()
    with closing(desk.mix(extent, {}, {}, _reporter(progress))) as slices:
        for bar, pieces in enumerate(_between(slices, edges)):
            if not any(piece.max(initial=0) > _SILENCE for piece in pieces):
                continue
            start, end = ticks[bar : bar + 2]
            if spans and spans[-1].end_tick == start and start not in cuts:
                start = spans.pop().start_tick
            spans.append(Span(_name_at(score, start), start, end))
            for piece in pieces:
                keep(len(spans) - 1, piece)
    return spans


def write_whole(score: Score, desk: Desk, path: Path, progress: Progress) -> None:
    """With its rests, from the song's start. The file appears only once it is complete."""
    extent, _ = _whole(score)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch_folder(path.parent.parent, secrets.token_hex(6)) as scratch:
            with (
                soundfile.SoundFile(scratch / path.name, "w", RATE_HZ, 2, "FLOAT") as file,
                closing(desk.mix(extent, {}, {}, _reporter(progress))) as slices,
            ):
                for stereo in slices:
                    file.write(np.stack([*stereo], axis=1))
            (scratch / path.name).replace(path)


class Printer:
    def __init__(self, score: Score, folder: ProjectFolder, progress: Progress) -> None:
        self._score, self._folder, self._progress = score, folder, progress

    def own_audio(self, track: Track) -> list[Region]:
        score, files, regions = self._score, {}, []
        assert score.assets
        for clip, span in own_clips(score, track):
            if clip.digest not in files:
                wav = score.assets.read(clip.digest)
                frames = soundfile.info(io.BytesIO(wav)).frames
                files[clip.digest] = self._folder.keep_audio(track.name, wav, frames)
            offset_seconds = clip.offset_ticks * score.seconds_per_tick
            regions.append(Region(files[clip.digest], span, offset_seconds, clip.gain_db, True))
        return regions

    def instrument(self, track: Track, is_mono: bool) -> list[Region]:
        desk = desk_of(self._score, [before_its_fader(track)], is_wet=False)
        return self._print(f"{track.name} audio", desk, 1 if is_mono else 2)

    def bounce(self, name: str, tracks: Sequence[Track]) -> list[Region]:
        return self._print(name, desk_of(self._score, tracks, is_wet=True), 2)

    def return_output(self, bus: Return, tracks: Sequence[Track]) -> list[Region]:
        """Of what these tracks send to it. Their pads' sends stay in their racks."""
        score, (extent, end_tick) = self._score, _whole(self._score)
        senders = [
            replace(track, pads=tuple(replace(pad, sends={}) for pad in track.pads))
            for track in tracks
            if track.uses(Send(bus.id))
        ]
        path, desk = self._folder.new_audio_path(bus.name), desk_of(score, senders, is_wet=True)
        with new_wav(path, extent.frames, floats=True) as file:
            for _ in desk.mix(extent, {}, {bus.id: file}, _reporter(self._progress)):
                pass
        whole = self._folder.audio_file(path, extent.frames)
        starts = [each.start_tick for each in score.sections] or [0]
        return [
            Region(whole, Span(_name_at(score, start), start, end), start * score.seconds_per_tick)
            for start, end in pairwise([*starts, end_tick])
        ]

    def _print(self, name: str, desk: Desk, channels: int) -> list[Region]:
        path, first_frames = self._folder.new_audio_path(name), dict[int, int]()
        with soundfile.SoundFile(path, "w", RATE_HZ, channels, "FLOAT") as file:

            def keep(number: int, piece: Memory) -> None:
                first_frames.setdefault(number, file.frames)
                file.write(np.stack([*piece[:channels]], axis=1))

            spans, frames = sounding_spans(self._score, desk, keep, self._progress), file.frames
        if not spans:
            path.unlink()
            return []
        whole = self._folder.audio_file(path, frames)
        return [Region(whole, span, first_frames[at] / RATE_HZ) for at, span in enumerate(spans)]


def _whole(score: Score) -> tuple[Extent, int]:
    """The song with its tail, and the tick at which that ends."""
    extent = Extent.of(score, 0, score.duration_ticks, _TAIL_SECONDS, dry=False)
    return extent, int(extent.frames / RATE_HZ / score.seconds_per_tick)


def _reporter(progress: Progress) -> Callable[[float], None]:
    return lambda done: progress(1, 1, "Rendering for Live")


def _name_at(score: Score, tick: int) -> str:
    at = bisect_right([each.start_tick for each in score.sections], tick) - 1
    return score.sections[at].name if at >= 0 else score.title


def _between(slices: Iterable[Memory], edges: Sequence[int]) -> Iterator[list[Memory]]:
    """The pieces that lie between each edge and the next."""
    ends, position = iter(edges[1:]), 0
    end = next(ends, None)
    pieces: list[Memory] = []
    for stereo in slices:
        first, position = position, position + stereo.shape[1]
        taken = 0
        while end is not None and end <= position:
            yield [*pieces, stereo[:, taken : end - first]]
            taken, pieces, end = end - first, [], next(ends, None)
        pieces.append(stereo[:, taken:])
