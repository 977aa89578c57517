"""Measure, draw and compare audio files."""

import secrets

from tonewire.audio.analysis import analyze_file
from tonewire.audio.sections import export_sections, manifest_sections
from tonewire.dispatch.context import Context
from tonewire.system.files import new_file, require_suffix, safe_name
from tonewire_protocol.errors import ConflictError
from tonewire_protocol.models.audio import (
    AudioAnalyzeRequest,
    AudioCompareRequest,
    AudioComparison,
    AudioDrawRequest,
    AudioMasking,
    AudioMaskingRequest,
    AudioMeasurement,
    AudioPicture,
    AudioSection,
)


def analyze(context: Context, request: AudioAnalyzeRequest) -> AudioMeasurement:
    sections = _sections(request)
    return analyze_file(request.path, sections, context.progress, music=request.music).measurement


def draw(context: Context, request: AudioDrawRequest) -> AudioPicture:
    from tonewire.audio.picture import draw_audio

    name = f"{safe_name(request.path.stem)}-{secrets.token_hex(4)}.png"
    path = request.picture_path or context.home / "pictures" / name
    require_suffix(path, ".png", "picture_path")
    sections = _sections(request)
    analysis = analyze_file(request.path, sections, context.progress)
    with new_file(path) as staging:
        staging.write_bytes(draw_audio(analysis, sections))
    return AudioPicture(picture_path=path, measurement=analysis.measurement)


def masking(context: Context, request: AudioMaskingRequest) -> AudioMasking:
    from tonewire.audio.masking import find_masking, stem_files

    return find_masking(stem_files(request.paths), context.progress)


def compare(context: Context, request: AudioCompareRequest) -> AudioComparison:
    from tonewire.audio.comparison import compare_files

    return compare_files(
        request.first_path, request.second_path, request.match, request.output_dir, context.progress
    )


def _sections(source: AudioAnalyzeRequest | AudioDrawRequest) -> list[AudioSection]:
    if source.manifest_path is None:
        return export_sections(source.path) if source.sections is None else source.sections
    if source.sections:
        raise ConflictError(
            "Give sections or a manifest, not both", fields=["sections", "manifest_path"]
        )
    return manifest_sections(source.manifest_path)
