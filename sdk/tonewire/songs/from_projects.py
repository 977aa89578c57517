"""A request's parts that come from saved projects, each track with its Grid."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from tonewire.dispatch.context import Context
from tonewire.formats.saved import describe_file, is_saved_by_a_daw
from tonewire.music.played import Played
from tonewire_protocol.errors import UnsupportedError
from tonewire_protocol.models.instrument import Sound
from tonewire_protocol.models.song import SongPart

if TYPE_CHECKING:
    from tonewire.formats.bitwig.reader import SavedFile
    from tonewire_protocol.models.bitwig_file import BitwigFile, SavedTrack


def project_loops(context: Context, parts: Sequence[SongPart]) -> dict[int, Played]:
    """By their place in `parts`. Those that take one stretch of one file are read together."""
    places: dict[tuple[Path, str | None], list[int]] = defaultdict(list)
    for at, part in enumerate(parts):
        is_alone = part.notes is None and part.tick_notes is None
        if is_alone and part.midi_path and is_saved_by_a_daw(part.midi_path):
            places[part.midi_path, part.span].append(at)
    if not places:
        return {}
    from tonewire.compose.loops.projects import played_project

    found: dict[int, Played] = {}
    grids_of = cache(lambda path: _Grids(context, _with_playable_audio(describe_file(path))))
    for (path, span), indices in places.items():
        grids = grids_of(path)
        played = played_project(grids.file, span, {parts[at].track for at in indices}, grids.of)
        found |= dict.fromkeys(indices, played)
    return found


def _with_playable_audio(file: BitwigFile) -> BitwigFile:
    tracks = file.project.tracks if file.project else ()
    if not any(
        e.audio for t in tracks for e in [*(t.arranger_clips or ()), *(t.launcher_clips or ())]
    ):
        return file
    from tonewire.songs.project_files import ProjectFiles

    return ProjectFiles(file.path).playable(file)


class _Grids:
    def __init__(self, context: Context, file: BitwigFile) -> None:
        self.file, self._context = file, context
        self._saved: SavedFile | None = None

    def of(self, track: SavedTrack) -> Callable[[str], Sound] | None:
        held = (each.grid_index for each in track.devices if each.enabled)
        indices = [at for at in held if at is not None and self.file.grids[at].kind == "poly"]
        return cache(partial(self._sound, track, indices)) if indices else None

    def _sound(self, track: SavedTrack, indices: Sequence[int], kind: str) -> Sound:
        from tonewire.formats.bitwig.library import keep_grid
        from tonewire.formats.bitwig.reader import open_file
        from tonewire.songs.sources import fitted

        if len(indices) > 1:
            raise UnsupportedError(f"Its track has {len(indices)} Grids, and a role plays one.")
        self._saved = self._saved or open_file(self.file.path)
        with self._context.assets.all_or_none() as assets:
            patch = keep_grid(self._saved, indices[0], assets)
            name = patch.name or track.name or "Grid"
            sound = Sound(name=name, origin="preset", patch=patch.model_copy(update={"name": name}))
            return fitted(assets, sound, kind, None)
