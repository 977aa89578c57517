"""Audio for what Live's own devices cannot play, as one file a track with its rests left out."""

from __future__ import annotations

import io
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace

import numpy as np
import soundfile

from tonewire.formats.live.clips import Region
from tonewire.music.score import (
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
from tonewire.system.progress import Progress

_TAIL_SECONDS = 2.0
_SILENCE = 1e-5


class Printer:
    def __init__(self, score: Score, folder: ProjectFolder, progress: Progress) -> None:
        self._score, self._folder, self._progress = score, folder, progress
        self._passage = Extent.of(score, 0, score.duration_ticks, _TAIL_SECONDS, dry=False)
        self._end_tick = int(self._passage.frames / RATE_HZ / score.seconds_per_tick)

    def own_audio(self, track: Track) -> list[Region]:
        assert self._score.assets
        files, regions = {}, []
        for clip in track.audio:
            if clip.digest not in files:
                wav = self._score.assets.read(clip.digest)
                frames = soundfile.info(io.BytesIO(wav)).frames
                files[clip.digest] = self._folder.keep_audio(track.name, wav, frames)
            file = files[clip.digest]
            left_ticks = round(file.frames / RATE_HZ / self._score.seconds_per_tick)
            end_tick = min(clip.end_tick, clip.start_tick + left_ticks - clip.offset_ticks)
            if end_tick > clip.start_tick:
                offset_seconds = clip.offset_ticks * self._score.seconds_per_tick
                span = Span(clip.name, clip.start_tick, end_tick)
                regions.append(Region(file, span, offset_seconds, clip.gain_db, has_fades=True))
        return regions

    def instrument(self, track: Track, effect_count: int, is_mono: bool) -> list[Region]:
        """Through its first so many effects, and before its fader."""
        lanes = tuple(
            lane
            for lane in track.lanes
            if isinstance(lane.target, PatchParameter | EffectParameter)
        )
        effects = track.effects[:effect_count]
        bare = replace(track, effects=effects, lanes=lanes, gain_db=0, pan=0, duck_db=0, sends={})
        desk = Desk(self._score, [bare], [], self._score.duration_ticks, dry=True)
        return self._print(f"{track.name} audio", desk, 1 if is_mono else 2)

    def bounce(self, name: str, tracks: Sequence[Track]) -> list[Region]:
        """All that they give to the master, through the returns too."""
        heard = [each for each in tracks if not each.muted]
        return self._print(name, self._wet_desk(heard), 2)

    def return_output(self, bus: Return, tracks: Sequence[Track]) -> list[Region]:
        """Of what these tracks send to it. Their pads' sends stay in their racks."""
        senders = [
            replace(track, pads=tuple(replace(pad, sends={}) for pad in track.pads))
            for track in tracks
            if track.uses(Send(bus.id)) and not track.muted
        ]
        path = self._folder.new_audio_path(bus.name)
        with new_wav(path, self._passage.frames, floats=True) as file:
            for _ in self._wet_desk(senders).mix(self._passage, {}, {bus.id: file}, self._report):
                pass
        whole = self._folder.audio_file(path, self._passage.frames)
        starts = [each.start_tick for each in self._score.sections] or [0]
        return [
            Region(
                whole, Span(self._name_at(start), start, end), start * self._score.seconds_per_tick
            )
            for start, end in zip(starts, [*starts[1:], self._end_tick], strict=True)
        ]

    def _wet_desk(self, tracks: Sequence[Track]) -> Desk:
        score = replace(self._score, master=Master())
        sounding = [each for each in tracks if each.patch or each.pads or each.audio]
        return Desk(score, sounding, [], score.duration_ticks, dry=False)

    def _report(self, done: float) -> None:
        self._progress(1, 1, "Writing the Live Project")

    def _name_at(self, tick: int) -> str:
        sections = self._score.sections
        at = bisect_right([each.start_tick for each in sections], tick) - 1
        return sections[at].name if at >= 0 else self._score.title

    def _print(self, name: str, desk: Desk, channels: int) -> list[Region]:
        cuts = {each.start_tick for each in self._score.sections}
        ticks = sorted({*range(0, self._end_tick, self._score.bar_ticks), *cuts, self._end_tick})
        edges = to_frames(self._score, np.array(ticks)).tolist()
        path, written = self._folder.new_audio_path(name), 0
        runs: list[tuple[int, int, int]] = []
        with (
            soundfile.SoundFile(path, "w", RATE_HZ, channels, "FLOAT") as file,
            closing(desk.mix(self._passage, {}, {}, self._report)) as slices,
        ):
            for bar, pieces in enumerate(_between(slices, edges)):
                if not any(piece.max(initial=0) > _SILENCE for piece in pieces):
                    continue
                start, end = ticks[bar : bar + 2]
                if runs and runs[-1][1] == start and start not in cuts:
                    runs[-1] = runs[-1][0], end, runs[-1][2]
                else:
                    runs.append((start, end, written))
                for piece in pieces:
                    file.write(np.stack([*piece[:channels]], axis=1))
                    written += piece.shape[1]
        if not runs:
            path.unlink()
            return []
        whole = self._folder.audio_file(path, written)
        return [
            Region(whole, Span(self._name_at(start), start, end), offset / RATE_HZ)
            for start, end, offset in runs
        ]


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
