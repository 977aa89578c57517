"""Render a score to WAV files: a preview of the mix and, if asked, a stem for each track."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from tonewire.audio.relay import on_another_core
from tonewire.music.score import Score, Track
from tonewire.render.desk import Channel, mix
from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.instrument import Instrument
from tonewire.render.master import TARGET_LUFS, Master
from tonewire.render.media import load_patch
from tonewire.render.passage import Passage
from tonewire.render.performance import Tempo
from tonewire.render.returns import Returns
from tonewire.render.timeline import Strip, ducking, patch_automation, timed_notes
from tonewire.render.tracks import takes
from tonewire.render.wav import new_wav
from tonewire.system.kernels import announce_compilation
from tonewire.system.progress import Progress, ignore_progress
from tonewire_protocol.errors import NotFoundError

_MIXING_SHARE = 0.9


@dataclass(frozen=True)
class Rendering:
    frames: int
    approximations: Mapping[str, list[str]]
    """By track id."""
    gain_db: float = 0.0
    """What the master added to the whole preview."""
    limiting_db: float = 0.0
    """How far the limiter turned the highest peak down."""
    peak: float = 0.0
    """The true peak that reached the master, if there was one."""
    rate_hz: int = RATE_HZ

    @property
    def seconds(self) -> float:
        return self.frames / self.rate_hz


def render_score(
    score: Score,
    path: Path,
    *,
    stems: Mapping[str, Path] | None = None,
    returns_stem: Path | None = None,
    track_ids: Collection[str] | None = None,
    start_tick: int = 0,
    end_tick: int | None = None,
    tail_seconds: float = 2.0,
    gain_db: float | None = None,
    dry: bool = False,
    unclipped: bool = False,
    listener: Callable[[Memory], None] = lambda stereo: None,
    progress: Progress = ignore_progress,
) -> Rendering:
    """Write a 24-bit preview at -14 LUFS to `path`. No file is overwritten or left half written.

    `stems` gives paths by track id. A stem is the track after its fader, pan and ducking, without
    the shared reverb, delay and master, in 32-bit float; `returns_stem` holds the reverb and the
    delay. `dry` makes `path` the plain sum of the tracks' stems, or with `unclipped` that sum in
    24 bits, turned down only as far as its peaks need. `gain_db` replaces the gain that the master
    would choose, so that a passage can be heard at its level in a whole rendering.

    `track_ids` picks the tracks to hear, muted or not. Notes end at `end_tick`, and the sound
    rings on for `tail_seconds`. `listener` is given the 24-bit file's audio as it is written, to
    keep. `progress` may raise to cancel.
    """
    end_tick = score.duration_ticks if end_tick is None else end_tick
    tracks = _chosen(score, track_ids, stems or ())
    passage = Passage.of(score, start_tick, end_tick, tail_seconds, dry)
    tempo = Tempo(score.tempo_microseconds / 1e6, score.bar_ticks / score.ticks_per_quarter)
    is_mastered = unclipped or not dry
    with ExitStack() as stack:
        preview = stack.enter_context(new_wav(path, passage.frames, floats=not is_mastered))
        stem_files = {
            track_id: stack.enter_context(new_wav(stem, passage.frames, floats=True))
            for track_id, stem in (stems or {}).items()
        }
        wet = None
        if returns_stem:
            wet = stack.enter_context(new_wav(returns_stem, passage.frames, floats=True))
        stack.enter_context(announce_compilation(progress))
        instruments = {
            track.id: Instrument(
                load_patch(track.patch, score.assets),
                timed_notes(score, track.notes, end_tick),
                patch_automation(score, track),
                tempo,
                passage.windows[0].start,
            )
            for track in tracks
            if track.patch
        }
        blocks = mix(
            [Channel(Strip(score, track), stem_files.get(track.id)) for track in tracks],
            stack.enter_context(closing(takes(list(instruments.values()), passage.windows))),
            ducking(score, end_tick),
            None if dry else Returns(tempo.beat_seconds, passage.windows[0].start),
            wet,
            passage,
            lambda share: progress(share * _MIXING_SHARE, 1, "Rendering"),
        )
        notes = {name: played.findings.approximations() for name, played in instruments.items()}
        if not is_mastered:
            for stereo in blocks:
                preview.write_floats(*stereo)
            return Rendering(passage.frames, notes)
        master = Master(preview, passage.padded_frames)
        with on_another_core(master.add) as add:
            for stereo in blocks:
                add(stereo)
        progress(_MIXING_SHARE, 1, "Rendering" if dry else "Mastering")
        if dry:
            master.keep_level()
        elif gain_db is None:
            master.reach(TARGET_LUFS)
        else:
            master.apply(gain_db)
        remaining = passage.frames
        for stereo in master.finish():
            listener(stereo[:, :remaining])
            remaining -= stereo.shape[1]
        return Rendering(passage.frames, notes, master.gain_db, master.limiting_db, master.peak)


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
