"""A Project's folder, and the audio files in it."""

from __future__ import annotations

import re
from pathlib import Path

from tonewire.formats.live.devices import AudioFile
from tonewire.system.files import NewFolder, safe_name

_SAMPLES = "Samples/Imported"
_PLAIN_TITLE = re.compile(r"\w[\w #&'(),+-]{0,47}(?<! )")


class ProjectFolder:
    def __init__(self, parent: NewFolder, title: str) -> None:
        safe = safe_name(title)
        name = title if _PLAIN_TITLE.fullmatch(title) and not safe.endswith("_") else safe
        self._staging, self._final = (each / f"{name} Project" for each in parent)
        self._set_name = f"{name}.als"
        self._taken: set[str] = set()
        (self._staging / _SAMPLES).mkdir(parents=True)
        # Without it Live does not take the folder for a Project, and finds none of its samples.
        (self._staging / "Ableton Project Info").mkdir()

    def new_audio_path(self, name: str) -> Path:
        stem = free = safe_name(name)
        number = 1
        while free.casefold() in self._taken:
            number += 1
            free = f"{stem}_{number}"
        self._taken.add(free.casefold())
        return self._staging / _SAMPLES / f"{free}.wav"

    def audio_file(self, path: Path, frames: int) -> AudioFile:
        """Of a path that it gave, once that is written."""
        relative, status = f"{_SAMPLES}/{path.name}", path.stat()
        final = (self._final / relative).absolute()
        return AudioFile(relative, final, frames, status.st_size, int(status.st_mtime))

    def keep_audio(self, name: str, wav: bytes, frames: int) -> AudioFile:
        path = self.new_audio_path(name)
        path.write_bytes(wav)
        return self.audio_file(path, frames)

    def keep_set(self, content: bytes) -> Path:
        (self._staging / self._set_name).write_bytes(content)
        return self._final / self._set_name

    @property
    def byte_count(self) -> int:
        return sum(each.stat().st_size for each in self._staging.rglob("*") if each.is_file())
