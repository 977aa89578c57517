"""Finding and reading the audio files that a saved project names."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path, PureWindowsPath

from tonewire.formats.packed_xml import packed_file, packed_names
from tonewire.songs.audio_parts import MAX_AUDIO_SECONDS
from tonewire.songs.samples import Sample, read_sample
from tonewire.system.files import writing
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.bitwig_file import BitwigFile, SavedClip


class ProjectFiles:
    """They are in its archive, by its folder, or where they were when it was saved."""

    def __init__(self, project: Path) -> None:
        self._project, self._packed = project, packed_names(project)
        self._place = cache(self._find)
        self.sample = lru_cache(maxsize=2)(self._read)

    def playable(self, file: BitwigFile) -> BitwigFile:
        """With only the audio whose file is here, each under the one name that finds it."""
        for track in file.project.tracks if file.project else ():
            for clips in (track.arranger_clips or [], track.launcher_clips or []):
                clips[:] = [self._playable(clip) if clip.audio else clip for clip in clips]
        return file

    def _playable(self, clip: SavedClip) -> SavedClip:
        found = [
            each.model_copy(update={"files": names})
            for each in clip.audio or ()
            if (names := [*filter(self._place, each.files)][:1])
        ]
        is_whole = len(found) == len(clip.audio or ())
        return clip.model_copy(update={"audio": found if is_whole else None})

    def _find(self, name: str) -> Path | None:
        """The project itself if it holds the file."""
        if name in self._packed:
            return self._project
        return next(filter(_is_file, self._places(name)), None)

    def _places(self, name: str) -> Iterator[Path]:
        folder, written = self._project.parent, PureWindowsPath(name)
        # Looking at another computer's share would sign in to it, at a project's bidding.
        if not written.drive.startswith("\\\\"):
            yield folder / name
        for collected in ("Imported", "Recorded", "Processed/Consolidate"):
            yield folder / "Samples" / collected / written.name

    def _read(self, name: str) -> Sample:
        if not (place := self._place(name)):
            raise NotFoundError(f"{name} is missing")
        if name not in self._packed:
            return read_sample(place, MAX_AUDIO_SECONDS)
        with writing(Path(tempfile.gettempdir())), tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, f"audio{PureWindowsPath(name).suffix[:8]}")
            copy.write_bytes(packed_file(self._project, name))
            return read_sample(copy, MAX_AUDIO_SECONDS, f"{name} in {self._project.name}")


def _is_file(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.is_file()
    return False
