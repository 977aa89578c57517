"""The open project as audio, or as a DAWproject with its presets."""

from __future__ import annotations

import secrets

from tonewire.guard import Edit
from tonewire.project.scoring import ProjectScore
from tonewire.project.timeline import ticks
from tonewire.system.files import new_file, new_folder, require_suffix, safe_name
from tonewire_protocol.errors import (
    EmptyError,
    NotFoundError,
    OutOfRangeError,
    UnsupportedError,
)
from tonewire_protocol.models.export import LeftBehind
from tonewire_protocol.models.project_files import (
    BounceExportRequest,
    BounceRenderRequest,
    ProjectExport,
    ProjectRender,
)


def render_project(edit: Edit, request: BounceRenderRequest) -> ProjectRender:
    from tonewire.audio.analysis import analyze_file
    from tonewire.audio.picture import draw_audio
    from tonewire.render.song import render_score

    project, context = ProjectScore(edit, request), edit.context
    score = project.score
    stem = f"{safe_name(score.title)}-{secrets.token_hex(4)}"
    path = request.output_path or context.home / "renders" / f"{stem}.wav"
    require_suffix(path, ".wav", "output_path")
    start_tick = ticks(request.start_beats)
    end_tick = score.duration_ticks if request.end_beats is None else ticks(request.end_beats)
    if not start_tick < end_tick <= score.duration_ticks:
        last = score.duration_ticks / score.ticks_per_quarter
        raise OutOfRangeError(
            f"The passage must end after it starts, and by beat {last:g}",
            fields=["start_beats", "end_beats"],
        )
    if unknown := set(request.track_indexes or ()) - project.ids.keys():
        raise NotFoundError(f"There is no track {min(unknown)}", fields=["track_indexes"])
    chosen = {project.ids[index] for index in request.track_indexes or ()}
    heard = [
        track
        for track in score.tracks
        if (track.audio or (track.patch and len(track.notes)))
        and (track.id in chosen if chosen else not track.muted)
    ]
    if not heard:
        raise EmptyError(
            "No track would sound",
            next_step="A track needs notes and a Poly Grid, and must not be muted.",
        )
    rendering = render_score(
        score,
        path,
        track_ids=[track.id for track in heard],
        start_tick=start_tick,
        end_tick=end_tick,
        progress=context.progress,
    )
    analysis = analyze_file(path)
    picture_path = context.home / "pictures" / f"{stem}.png"
    with new_file(picture_path) as staging:
        staging.write_bytes(draw_audio(analysis, []))
    return ProjectRender(
        **edit.result(),
        path=path,
        picture_path=picture_path,
        source=project.source,
        duration_seconds=rendering.seconds,
        integrated_lufs=analysis.measurement.integrated_lufs,
        true_peak_dbtp=analysis.measurement.true_peak_dbtp,
        master_gain_db=round(rendering.gain_db, 2),
        tracks=[track.name for track in heard],
        left_behind=project.left_behind,
        approximations=[
            f"{track}: {note}"
            for track, notes in rendering.approximations.items()
            for note in notes
        ],
    )


def export_project(edit: Edit, request: BounceExportRequest) -> ProjectExport:
    from tonewire.formats.bitwig.presets import new_preset
    from tonewire.formats.dawproject.export import PRESET_FOLDER, write_project

    project = ProjectScore(edit, request)
    parent = request.output_dir or edit.context.home / "exports"
    with new_folder(parent, safe_name(project.score.title)) as (staging, final):
        files = write_project(project.score, staging)
        presets, left_behind = [*files.presets.values()], [*project.left_behind, *files.left_behind]
        for name, patch in project.other_patches:
            try:
                content = new_preset(patch, edit.context.assets).content
            except UnsupportedError as fault:
                left_behind.append(LeftBehind(what=f"the preset of {name}", reason=fault.message))
                continue
            path = staging / PRESET_FOLDER / "other" / f"{len(presets)}-{safe_name(name)}.bwpreset"
            with new_file(path) as draft:
                draft.write_bytes(content)
            presets.append(path.relative_to(staging))
    return ProjectExport(
        **edit.result(),
        directory=final,
        dawproject=final / files.dawproject,
        presets=[final / preset for preset in presets],
        source=project.source,
        left_behind=left_behind,
    )
