"""Links to the audio that an operation rendered, each served as a short MP3."""

import base64
import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mcp import MCPError, types

CLIP_BYTES = 360_000
"""Base64 makes this 480 KB."""
CLIP_SECONDS = 44
LISTED = 50
_MP3 = "audio/mpeg"
_RESOURCE_NOT_FOUND = -32002
_UNREADABLE = (OSError, RuntimeError)


class _Sound(NamedTuple):
    path: Path
    identity: tuple[int, ...]
    link: types.ResourceLink


class Sounds:
    """An address holds no path, so only a file that a result named, as it was then, is served."""

    def __init__(self) -> None:
        self._sounds: dict[str, _Sound] = {}

    def links(self, paths: Iterable[Path]) -> list[types.ResourceLink]:
        links = []
        for path in paths:
            # The work is done, and its result must not be lost for the sake of a link.
            with suppress(*_UNREADABLE):
                sound = _Sound(path, _identity(path), _link(path))
                self._sounds[sound.link.uri] = sound
                links.append(sound.link)
        return links

    def listing(self) -> types.ListResourcesResult:
        latest = [*self._sounds.values()][: -LISTED - 1 : -1]
        return types.ListResourcesResult(
            resources=[types.Resource(**each.link.model_dump(exclude={"type"})) for each in latest]
        )

    def read(self, uri: str) -> types.ReadResourceResult:
        from tonewire.audio.encoding import mp3_excerpt

        with suppress(*_UNREADABLE):
            if (sound := self._sounds.get(uri)) and _identity(sound.path) == sound.identity:
                blob = base64.b64encode(mp3_excerpt(sound.path, CLIP_SECONDS, CLIP_BYTES)).decode()
                clip = types.BlobResourceContents(uri=uri, mime_type=_MP3, blob=blob)
                return types.ReadResourceResult(contents=[clip])
        raise MCPError(
            _RESOURCE_NOT_FOUND, "This server has no such audio, or no longer. Render it again."
        )


def _identity(path: Path) -> tuple[int, ...]:
    status = path.lstat()
    return status.st_ino, status.st_size, status.st_mtime_ns


def _link(path: Path) -> types.ResourceLink:
    import soundfile

    from tonewire.system.wording import clock

    with path.open("rb") as file:
        seconds = soundfile.info(file).duration
    is_whole = seconds <= CLIP_SECONDS
    return types.ResourceLink(
        uri=f"tonewire://audio/{secrets.token_hex(4)}.mp3",
        name=f"{path.stem}.mp3",
        description=None if is_whole else f"Only the loudest {CLIP_SECONDS} s of {clock(seconds)}",
        mime_type=_MP3,
        annotations=types.Annotations(audience=["user"]),
    )
