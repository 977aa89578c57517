"""Writing a song's folder, and rendering a passage of it."""

from __future__ import annotations

import hashlib
import secrets
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from tonewire.audio.overview import draw_overview
from tonewire.compose.revision.selection import check_target, covers
from tonewire.compose.scoring import to_score
from tonewire.dispatch.context import Context
from tonewire.formats.dawproject.export import Stem, write_project
from tonewire.formats.midi.writer import encode_midi
from tonewire.music.notes import Notes
from tonewire.music.score import Score
from tonewire.system.files import NewFolder, Publication, require_suffix, safe_name
from tonewire_protocol.errors import ConflictError, EmptyError, OutOfRangeError
from tonewire_protocol.models.song import (
    SongAudio,
    SongExportOptions,
    SongManifest,
    SongPaths,
    SongRender,
    SongRenderOptions,
    SongReview,
)
from tonewire_protocol.models.song_plan import SongPlan, SongTiming

if TYPE_CHECKING:
    from tonewire.audio.meters import Meters


@dataclass(frozen=True)
class _Stems:
    """Each by the id that the renderer knows it by."""

    roles: dict[str, Stem] = field(default_factory=dict)
    returns: dict[str, Stem] = field(default_factory=dict)
    pads: dict[str, Stem] = field(default_factory=dict)

    @classmethod
    def of(cls, score: Score, folder: Path, request: SongExportOptions) -> _Stems:
        """Pads lie in a folder of their own, so that the files beside it add up to the mix."""
        stems = cls()
        if not (request.stems or request.pad_stems):
            return stems
        for track in score.tracks:
            stems.roles[track.id] = Stem(track.name, folder / f"{track.id}.wav", track.colour)
            for pad in track.pads if request.pad_stems else ():
                path = folder / track.id / f"{pad.id}.wav"
                stems.pads[f"{track.id}.{pad.id}"] = Stem(pad.name, path, track.colour)
        for each in score.returns:
            stems.returns[each.id] = Stem(each.name, folder / f"{each.id}.return.wav", each.colour)
        return stems


def claim_folder(
    context: Context, plan: SongPlan, request: SongExportOptions, files: Publication
) -> NewFolder:
    if (request.stems or request.pad_stems) and not request.audio:
        raise ConflictError("Stems are audio, and audio is turned off", fields=["stems", "audio"])
    return files.folder(request.output_dir or context.home / "exports", _file_name(plan))


def export_song(
    context: Context, review: SongReview, request: SongExportOptions, folder: NewFolder
) -> SongManifest:
    plan = review.plan
    score = to_score(plan)
    midi = encode_midi(score)
    staging, final = folder
    meters, stems = None, _Stems.of(score, staging / "stems", request)

    def published(group: dict[str, Stem]) -> list[Path]:
        return [final / stem.path.relative_to(staging) for stem in group.values()]

    if request.audio:
        meters = _write_audio(context, score, staging / "preview.wav", stems, request.lufs)
    context.progress(1, 1, "Writing the files")
    (staging / "song.mid").write_bytes(midi)
    with ThreadPoolExecutor(1) as painter:
        overview = painter.submit(draw_overview, score, meters, f"seed {plan.seed}")
        project = write_project(score, staging, [*stems.roles.values(), *stems.returns.values()])
    (staging / "overview.png").write_bytes(overview.result())
    manifest = SongManifest(
        format="bitwig-track-artifact/1",
        session_id=review.session_id,
        revision=review.revision,
        artifact_sha256=hashlib.sha256(midi).hexdigest(),
        byte_count=len(midi),
        paths=SongPaths(
            directory=final,
            midi=final / "song.mid",
            manifest=final / "manifest.json",
            overview=final / "overview.png",
            dawproject=final / project.dawproject,
            presets=[final / preset for preset in project.presets.values()],
            preview=final / "preview.wav" if meters else None,
            stems=published(stems.roles),
            return_stems=published(stems.returns),
            pad_stems=published(stems.pads),
        ),
        midi_format=1,
        note_track_count=len(plan.roles),
        preview=_figures(meters) if meters else None,
        sections=plan.sections,
        roles=plan.roles,
        left_behind=project.left_behind,
        plan=plan,
        **{name: getattr(plan, name) for name in SongTiming.model_fields},
    )
    (staging / "manifest.json").write_text(manifest.model_dump_json(), encoding="utf-8")
    return manifest


def render_passage(
    context: Context, plan: SongPlan, revision: str, request: SongRenderOptions, files: Publication
) -> SongRender:
    from tonewire.render.song import render_score

    check_target(plan, request, "section_id")
    start_tick, end_tick = _passage_ticks(plan, request)
    score = to_score(plan)
    role_ids = [
        track.id
        for track in score.tracks
        if request.role_id in (None, track.id) and _sounds(track.notes, start_tick, end_tick)
    ]
    start_bar, bars = (
        start_tick // plan.bar_ticks + 1,
        -(-(end_tick - start_tick) // plan.bar_ticks),
    )
    if not role_ids:
        raise EmptyError(
            f"{request.role_id or 'The song'} is silent for {bars} bars from bar {start_bar}",
            fields=["role_id"],
            next_step="Choose a section whose role_ids include it.",
        )
    name = f"{_file_name(plan)}-{request.role_id or 'mix'}-bar-{start_bar}-{secrets.token_hex(3)}"
    path = request.output_path or context.home / "renders" / f"{name}.wav"
    require_suffix(path, ".wav", "output_path")
    is_whole_mix = not request.role_id and end_tick - start_tick == plan.duration_ticks
    if request.lufs is not None and request.normalize is False:
        raise ConflictError("A loudness needs normalize", fields=["lufs", "normalize"])
    wanted = is_whole_mix or request.lufs is not None
    normalized = wanted if request.normalize is None else request.normalize
    rendering = render_score(
        score,
        files.file(path),
        track_ids=role_ids,
        start_tick=start_tick,
        end_tick=end_tick,
        lufs=request.lufs,
        # Styles leave this much headroom, so a passage is near its level in the song's preview.
        gain_db=None if normalized else plan.synthesis_spec.target_headroom_db,
        progress=context.progress,
    )
    return SongRender(
        path=path,
        revision=revision,
        start_bar=start_bar,
        bars=bars,
        role_ids=role_ids,
        duration_seconds=rendering.seconds,
        normalized=rendering.is_normalized,
        gain_db=round(rendering.gain_db, 1),
        limiting_db=round(rendering.limiting_db, 1),
    )


def _passage_ticks(plan: SongPlan, request: SongRenderOptions) -> tuple[int, int]:
    phrases = [phrase for phrase in plan.phrases if covers(request, phrase)]
    start_tick, end_tick = phrases[0].start_tick, phrases[-1].end_tick
    if request.start_bar and (request.section_id or request.phrase_id):
        raise ConflictError("Give a start_bar or a section, not both", fields=["start_bar"])
    if request.start_bar:
        start_tick = (request.start_bar - 1) * plan.bar_ticks
    last_bar = start_tick // plan.bar_ticks + (request.bars or 1)
    if last_bar > plan.bars:
        raise OutOfRangeError(
            f"The song has {plan.bars} bars, and the passage reaches bar {last_bar}",
            fields=["start_bar", "bars"],
        )
    if request.bars:
        end_tick = min(last_bar * plan.bar_ticks, plan.duration_ticks)
    return start_tick, end_tick


def _sounds(notes: Notes, start_tick: int, end_tick: int) -> bool:
    starts = notes["start_tick"]
    return bool(((starts < end_tick) & (starts + notes["duration_ticks"] > start_tick)).any())


def _file_name(plan: SongPlan) -> str:
    return safe_name(plan.title.lower().replace("#", " sharp "))


def _write_audio(context: Context, score: Score, path: Path, stems: _Stems, lufs: float) -> Meters:
    from tonewire.audio.meters import Meters
    from tonewire.render.dsp.lanes import RATE_HZ
    from tonewire.render.song import render_score

    meters = Meters(RATE_HZ, mid_only=True)
    with meters.listening() as listen:
        render_score(
            score,
            path,
            stems={part_id: stem.path for part_id, stem in (stems.roles | stems.pads).items()},
            return_stems={return_id: stem.path for return_id, stem in stems.returns.items()},
            lufs=lufs,
            listener=listen,
            progress=context.progress,
        )
    return meters


def _figures(meters: Meters) -> SongAudio:
    return SongAudio(
        duration_seconds=round(meters.spectrum.duration_seconds, 6),
        integrated_lufs=meters.loudness.integrated_lufs,
        true_peak_dbtp=meters.true_peak.true_peak_dbtp,
    )
