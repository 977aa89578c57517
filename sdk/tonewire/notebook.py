"""A result that names a picture or a sound shows it in Jupyter."""

from __future__ import annotations

import base64
import io
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tonewire_protocol.base import Model

_BLOCK_FRAMES = 1 << 16


def enable() -> None:
    from tonewire_protocol.base import HTML_VIEWS

    HTML_VIEWS.add(_picture_and_player)


def _picture_and_player(result: Model) -> str | None:
    # Embedded, so that a notebook shows them wherever it runs and keeps them when it is shared.
    paths = [path for path in dict.fromkeys(_paths(result)) if path.is_file()]
    pictures = [
        f'<img style="max-width:100%" src="{_embedded("image/png", path.read_bytes())}">'
        for path in paths
        if path.suffix == ".png"
    ]
    players = [
        f'<audio controls style="width:100%" src="{_embedded("audio/mpeg", sound)}"></audio>'
        for path in paths
        if path.suffix == ".wav" and (sound := _as_mp3(path))
    ]
    return "\n".join(pictures + players) if pictures else None


def _paths(result: Model) -> Iterator[Path]:
    from tonewire_protocol.base import Model

    for value in vars(result).values():
        if isinstance(value, Path):
            yield value
        elif isinstance(value, Model):
            yield from _paths(value)


def _embedded(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _as_mp3(path: Path) -> bytes | None:
    """Six minutes of WAV would add 140 MB to a notebook. None if MP3 cannot hold this sound."""
    import soundfile

    encoded = io.BytesIO()
    with soundfile.SoundFile(path) as source:
        if source.channels > 2 or source.samplerate not in (44_100, 48_000):
            return None
        with soundfile.SoundFile(
            encoded, "w", source.samplerate, source.channels, format="MP3"
        ) as target:
            for block in source.blocks(_BLOCK_FRAMES, dtype="float32"):
                target.write(block)
    return encoded.getvalue()
