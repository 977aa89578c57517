"""Writing a song's folder, and rendering a passage of it."""

import hashlib
from pathlib import Path

from tonewire.compose.scoring import to_score
from tonewire.formats.midi.writer import encode_midi
from tonewire.music.score import Score
from tonewire.operations.context import Context
from tonewire.system.files import new_folder, safe_name
from tonewire_protocol.errors import ConflictError, UnsupportedError
from tonewire_protocol.models.song import (
    SongExportRequest,
    SongManifest,
    SongPaths,
    SongRender,
    SongRenderRequest,
    SongReview,
)
from tonewire_protocol.models.song_plan import SongPlan, SongTiming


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
        _draw(plan, score, staging)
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
                stems=[],
            ),
            midi_format=1,
            note_track_count=len(plan.roles),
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
    raise UnsupportedError("This build has no renderer")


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


def _draw(plan: SongPlan, score: Score, folder: Path) -> None:
    from tonewire.audio.overview import draw_overview

    (folder / "overview.png").write_bytes(draw_overview(score, None, f"seed {plan.seed}"))
