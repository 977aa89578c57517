"""Play Grid patches with the DAW closed."""

import secrets
from contextlib import ExitStack

from tonewire.audio.analysis import analyze_file
from tonewire.dispatch.context import Context
from tonewire.music.score import AssetReader
from tonewire.project.grids.source import resolve_patch
from tonewire.render.audition import render_patch
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.render.media import LoadedPatch, load_patch
from tonewire.render.patch_notes import notes_to_play
from tonewire.system.files import new_file, require_suffix, safe_name
from tonewire_protocol.models.sound import RenderedPatch, SoundRenderRequest


def render(context: Context, request: SoundRenderRequest) -> RenderedPatch:
    patch = _with_media(context, request)
    name = f"{safe_name(patch.name)}-{secrets.token_hex(4)}.wav"
    path = request.output_path or context.home / "renders" / name
    require_suffix(path, ".wav", "output_path")
    picture_path = path.with_suffix(".png") if request.picture else None
    part = notes_to_play(request, patch.input_audio.frames / RATE_HZ if patch.input_audio else 0)
    with ExitStack() as stack:
        picture = picture_path and stack.enter_context(new_file(picture_path))
        audition = render_patch(patch, part.score, path, request.tail_seconds, context.progress)
        analysis = analyze_file(path)
        if picture:
            from tonewire.audio.picture import draw_audio

            picture.write_bytes(draw_audio(analysis))
    warnings = [*part.warnings, *audition.warnings]
    if unheard := sorted(part.controllers - audition.controllers):
        numbers = ", ".join(map(str, unheard))
        warnings.append(f"Nothing in the patch listens to the file's controllers {numbers}.")
    return RenderedPatch(
        path=path,
        picture_path=picture_path,
        name=patch.name,
        played=part.description,
        gain_db=round(audition.gain_db, 2),
        approximations=audition.approximations,
        left_out=audition.left_out,
        warnings=warnings,
        measurement=analysis.measurement,
    )


def _with_media(context: Context, request: SoundRenderRequest) -> LoadedPatch:
    patch = resolve_patch(context, request)
    assets: AssetReader = context.assets
    if request.file and patch.assets:
        from tonewire.formats.bitwig.library import FileAssets
        from tonewire.formats.bitwig.reader import open_file

        assets = FileAssets(open_file(request.file))
    return load_patch(patch, assets, request.audio_path)
