"""Choose a file for each drum from a folder: by name where there is one, or else by its sound."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tonewire.audio.one_shots.hits import Hit, measure_hit, typical
from tonewire.audio.one_shots.names import drums_said, is_no_hit, is_soft
from tonewire.audio.suffixes import READ_SUFFIXES
from tonewire.music.drums import drums_named
from tonewire_protocol.errors import InvalidInputError, LimitExceededError, TonewireError

MAX_ENTRIES = 20_000
MOST_MEASURED_BY_NAME = 12
"""Of the files whose names say the same."""
MOST_MEASURED_UNNAMED = 200
_TOMS = ("low_tom", "mid_tom", "high_tom")
_MAIN_KINDS = ("kick", "snare", "hat", "tom")
"""These are told well by sound. A wrong guess at another is worse than the kit's own drum."""
_FURTHEST = 5.5
"""A sound this many spreads from a drum is not that drum."""
_CLEARLY_NEARER = 0.5
"""A main kind gives way only to one this much nearer, and any other must be so itself."""
_COST_PER_DB = 0.1
"""Of a drum's velocity layers, a loud one is wanted: the song's velocities soften it."""
_SOFT_LAYER_DB = 9
_ANOTHER_DRUM_OCTAVES = 1.5 / 12


@dataclass
class OneShots:
    paths: dict[str, Path] = field(default_factory=dict)
    """By the name of the drum."""
    by_sound: set[str] = field(default_factory=set)
    """The drums whose file no name spoke for."""
    unreadable: list[Path] = field(default_factory=list)
    unheard_count: int = 0
    """How many files with names that say nothing were too many to measure."""


def match_one_shots(folder: Path) -> OneShots:
    """A drum that no file is like gets none, and no file is used twice."""
    found = OneShots()
    by_name = hits_by_name(folder)
    unnamed = by_name.pop((), [])
    for said in sorted(by_name, key=len):
        if not found.paths.keys() >= set(said):
            paths = [path for path in by_name[said] if not is_soft(path.stem)] or by_name[said]
            _share(said, _measured(paths, MOST_MEASURED_BY_NAME, found), found.paths)

    named = set(found.paths)
    # Where many files are named as drums, the rest are seldom drums at all.
    kinds = _MAIN_KINDS if sum(map(len, by_name.values())) > len(unnamed) / 4 else typical().centres
    if lacking := [kind for kind in kinds if named.isdisjoint(_pads_of(kind))]:
        hits = _measured(unnamed, MOST_MEASURED_UNNAMED, found)
        found.unheard_count = max(len(unnamed) - MOST_MEASURED_UNNAMED, 0)
        for kind in lacking:
            alike = {path: hit for path, hit in hits.items() if _sounds_like(hit, kind)}
            _give(kind, alike, found.paths, typical().centres)
    found.by_sound = set(found.paths) - named
    return found


def hits_by_name(folder: Path) -> dict[tuple[str, ...], list[Path]]:
    """By the drums that their names allow, which may be none. Loops are left out."""
    by_name: dict[tuple[str, ...], list[Path]] = defaultdict(list)
    # The folder's own name may be a title, such as `Snare Heaven`, unless it is only a drum's.
    own = [folder.name] if drums_named(folder.name) else []
    for path in files_in(folder):
        names = [path.stem, *reversed(path.relative_to(folder).parent.parts), *own]
        if not any(map(is_no_hit, names[:2])):
            by_name[drums_said(names)].append(path)
    return by_name


def _pads_of(kind: str) -> tuple[str, ...]:
    return _TOMS if kind == "tom" else (kind,)


def _share(drums: Sequence[str], hits: Mapping[Path, Hit], paths: dict[str, Path]) -> None:
    """Give files that may be any of these drums to those of them that have none yet."""
    if typical().centres.keys() >= set(drums):
        for drum in (drum for drum in drums if drum not in paths):
            alike = {path: hit for path, hit in hits.items() if hit.doubt(drum, drums) <= 0}
            _give(drum, alike, paths, drums)
    else:
        _share_by_pitch(drums, hits, paths)


def _sounds_like(hit: Hit, kind: str) -> bool:
    margin = -_CLEARLY_NEARER if kind in _MAIN_KINDS else _CLEARLY_NEARER
    return hit.distances[kind] < _FURTHEST and hit.doubt(kind, typical().centres) < -margin


def _give(
    kind: str, hits: Mapping[Path, Hit], paths: dict[str, Path], among: Collection[str]
) -> None:
    """The surest, most typical and loudest of the hits becomes that drum."""

    def cost(path: Path) -> float:
        hit = hits[path]
        return hit.doubt(kind, among) + hit.distances[kind] / 2 - _COST_PER_DB * hit.peak_db

    best = sorted((path for path in hits if path not in paths.values()), key=cost)
    if kind == "tom":
        _share_by_pitch(_TOMS, {path: hits[path] for path in best[: 2 * len(_TOMS)]}, paths)
    elif best:
        paths[kind] = best[0]


def _share_by_pitch(drums: Sequence[str], hits: Mapping[Path, Hit], paths: dict[str, Path]) -> None:
    loudest_first = sorted(hits, key=lambda path: -hits[path].peak_db)
    distinct: dict[Path, float] = {}
    for path in loudest_first[: 1 if len(drums) == 1 else None]:
        octaves = hits[path].pitch_octaves
        is_loud = hits[path].peak_db > hits[loudest_first[0]].peak_db - _SOFT_LAYER_DB
        if is_loud and all(
            abs(octaves - other) > _ANOTHER_DRUM_OCTAVES for other in distinct.values()
        ):
            distinct[path] = octaves
    rising = sorted(distinct, key=distinct.__getitem__)
    free = [drum for drum in drums if drum not in paths]
    # The lowest and the highest come first, since fills use those.
    for end in (0, -1, None):
        if rising and free:
            paths[free.pop(end or 0)] = rising.pop(len(rising) // 2 if end is None else end)


def _measured(paths: Sequence[Path], most: int, found: OneShots) -> dict[Path, Hit]:
    """Up to `most` hits, taken evenly from all the paths."""
    count, hits = min(most, len(paths)), {}
    for path in (paths[index * len(paths) // count] for index in range(count)):
        try:
            if hit := measure_hit(path):
                hits[path] = hit
        except TonewireError:
            found.unreadable.append(path)
    return hits


def files_in(folder: Path, also: Collection[str] = ()) -> Iterator[Path]:
    """Audio files, and those with the suffixes in `also`.

    Links to folders are not followed, and hidden files and folders are passed over.
    """

    def refuse(error: OSError) -> None:
        raise InvalidInputError(f"{error.filename} cannot be listed: {error.strerror}.")

    entries = 0
    for parent, folders, files in os.walk(folder, onerror=refuse):
        entries += len(folders) + len(files)
        if entries > MAX_ENTRIES:
            raise LimitExceededError(
                f"{folder} holds over {MAX_ENTRIES:,} files and folders.",
                next_step="Give the folder of one kit or one pack.",
            )
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for path in (Path(parent, name) for name in sorted(files) if not name.startswith(".")):
            if path.suffix.lower() in {*READ_SUFFIXES, *also} and path.is_file():
                yield path
