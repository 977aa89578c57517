"""Writing a song's folder, and rendering a passage of it."""

from __future__ import annotations

import hashlib
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

from tonewire.audio.overview import draw_overview
from tonewire.audio.sections import score_sections
from tonewire.compose.revision.selection import check_target, covers
from tonewire.compose.scoring import to_score
from tonewire.formats.midi.writer import encode_midi
from tonewire.music.score import Notes, Score
from tonewire.operations.context import Context
from tonewire.system.files import new_folder, safe_name
from tonewire_protocol.errors import ConflictError, EmptyError, InvalidValueError, OutOfRangeError
from tonewire_protocol.models.song import (
    SongAudio,
    SongExportRequest,
    SongManifest,
    SongPaths,
    SongRender,
    SongRenderRequest,
    SongReview,
)
from tonewire_protocol.models.song_plan import SongPlan, SongTiming

if TYPE_CHECKING:
    from tonewire.audio.analysis import Analysis


def export_song(context: Context, review: SongReview, request: SongExportRequest) -> SongManifest:
    """The folder appears only once every file in it is whole."""
    if request.stems and not request.audio:
        raise ConflictError("Stems are audio, and audio is turned off", fields=["stems", "audio"])
    plan = review.plan
    score = to_score(plan)
    midi = encode_midi(score)
    with new_folder(request.output_dir or context.home / "exports", _file_name(plan)) as folder:
        staging, final = folder
        context.progress(0, 1, "Writing MIDI and presets")
        (staging / "song.mid").write_bytes(midi)
        presets = _write_presets(score, staging)
        stem_ids = [role.id for role in plan.roles] if request.stems else []
        analysis = _write_preview(context, score, staging, stem_ids) if request.audio else None
        (staging / "overview.png").write_bytes(draw_overview(score, analysis, f"seed {plan.seed}"))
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
                dawproject=final / "song.dawproject",
                presets=[final / name for name in presets],
                preview=final / "preview.wav" if analysis else None,
                stems=[final / _stem(role_id) for role_id in stem_ids],
            ),
            midi_format=1,
            note_track_count=len(plan.roles),
            preview=_figures(analysis) if analysis else None,
            sections=plan.sections,
            roles=plan.roles,
            plan=plan,
            **{name: getattr(plan, name) for name in SongTiming.model_fields},
        )
        (staging / "manifest.json").write_text(manifest.model_dump_json(), encoding="utf-8")
    return manifest


def render_passage(
    context: Context, plan: SongPlan, revision: str, request: SongRenderRequest
) -> SongRender:
    from tonewire.audio.analysis import analyze_file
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
    if path.suffix.lower() != ".wav":
        raise InvalidValueError(f"{path.name} must end in .wav", fields=["output_path"])
    render_score(
        score,
        path,
        track_ids=role_ids,
        start_tick=start_tick,
        end_tick=end_tick,
        progress=context.progress,
    )
    return SongRender(
        path=path,
        revision=revision,
        start_bar=start_bar,
        bars=bars,
        role_ids=role_ids,
        **_figures(analyze_file(path)).model_dump(),
    )


def _passage_ticks(plan: SongPlan, request: SongRenderRequest) -> tuple[int, int]:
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
    return start_tick, min(
        last_bar * plan.bar_ticks, plan.duration_ticks
    ) if request.bars else end_tick


def _sounds(notes: Notes, start_tick: int, end_tick: int) -> bool:
    starts = notes["start_tick"]
    return bool(((starts < end_tick) & (starts + notes["duration_ticks"] > start_tick)).any())


def _file_name(plan: SongPlan) -> str:
    return safe_name(plan.title.lower().replace("#", " sharp "))


def _write_presets(score: Score, folder: Path) -> list[str]:
    from tonewire.formats.bitwig.presets import new_preset

    (folder / "presets").mkdir()
    names = []
    for track in score.tracks:
        if track.patch:
            names.append(f"presets/{track.id}.bwpreset")
            (folder / names[-1]).write_bytes(new_preset(track.patch).content)
    return names


def _write_preview(context: Context, score: Score, folder: Path, stem_ids: list[str]) -> Analysis:
    from tonewire.audio.analysis import analyze_file
    from tonewire.render.song import render_score

    stems = {role_id: folder / _stem(role_id) for role_id in stem_ids}
    render_score(score, folder / "preview.wav", stems=stems, progress=context.progress)
    context.progress(1, 1, "Measuring and drawing")
    return analyze_file(folder / "preview.wav", score_sections(score))


def _stem(role_id: str) -> str:
    return f"stems/{role_id}.wav"


def _figures(analysis: Analysis) -> SongAudio:
    return SongAudio(**analysis.measurement.model_dump(include=set(SongAudio.model_fields)))
