"""Where a song's sections lie in its audio."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field, ValidationError

from tonewire.system.files import read_limited
from tonewire_protocol.errors import TonewireError, UnreadableFileError
from tonewire_protocol.models.audio import AudioSection

if TYPE_CHECKING:
    from tonewire.music.score import Score

_MAX_MANIFEST_BYTES = 64 * 2**20


class _Manifest(BaseModel, defer_build=True):
    sections: list[AudioSection] = Field(max_length=256)


def score_sections(score: Score) -> list[AudioSection]:
    return [
        AudioSection(
            name=span.name,
            start_seconds=span.start_tick * score.seconds_per_tick,
            end_seconds=span.end_tick * score.seconds_per_tick,
        )
        for span in score.sections
    ]


def manifest_sections(path: Path) -> list[AudioSection]:
    data = read_limited(path, _MAX_MANIFEST_BYTES)
    try:
        return _Manifest.model_validate(json.loads(data), extra="ignore").sections
    except ValidationError as fault:
        first = fault.errors()[0]
        reason = f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
    except (ValueError, RecursionError) as fault:
        reason = f"it is not JSON ({fault})"
    raise UnreadableFileError(
        f"Cannot read sections from {path}: {reason}",
        next_step="Give the manifest.json of a song export.",
    )


def export_sections(audio_path: Path) -> list[AudioSection]:
    """The sections of the export that this file is the preview or a stem of; else none."""
    folder = audio_path.absolute().parent
    if folder.name == "stems":
        folder = folder.parent
    elif audio_path.stem != "preview":
        return []
    # Other programs write files of these names too.
    with suppress(TonewireError):
        return manifest_sections(folder / "manifest.json")
    return []
