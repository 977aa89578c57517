"""`--loop` and the options that go with it, as the parts of a song."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from tonewire.audio.suffixes import READ_SUFFIXES
from tonewire.cli import support

_Part = dict[str, Any]
"""The operation validates it, and so words any error."""


def options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options, and pass what they say as `parts`."""

    @click.option(
        "--loop",
        "paths",
        type=support.PATH,
        multiple=True,
        help="Make the song from this MIDI, audio, clip or project file. Repeat it for more.",
    )
    @click.option(
        "--loop-track",
        "tracks",
        multiple=True,
        metavar="[FILE:]TRACK",
        help="Take only this track or group, by its name or its number in `tonewire show`.",
    )
    @click.option(
        "--loop-from",
        "spans",
        multiple=True,
        metavar="[NAME=]SPAN",
        help="Take only these bars of a project or MIDI file: 33-48, a marker or `scene 2`.",
    )
    @click.option(
        "--loop-role",
        "roles",
        multiple=True,
        metavar="[NAME=]ROLE",
        help="What a loop is, such as bass. NAME is a file, a track or FILE:TRACK. "
        "Default: from its names and notes.",
    )
    @click.option(
        "--loop-bars",
        "lengths",
        multiple=True,
        metavar="[NAME=]BARS",
        help="How long a loop is. Default: from its notes.",
    )
    @click.option(
        "--loop-in",
        "places",
        multiple=True,
        metavar="[NAME=]PLACE",
        help="The sections in which a loop plays, or `throughout`. Default: it is arranged.",
    )
    @click.option(
        "--loop-bpm",
        "tempos",
        multiple=True,
        metavar="[NAME=]BPM",
        help="The tempo of an audio loop. Default: from its name or its sound.",
    )
    @click.option(
        "--loop-slices",
        "slices",
        multiple=True,
        metavar="[NAME=]replay|chop",
        help="Cut a drum break at its hits into a kit.",
    )
    @wraps(command)
    def with_parts(
        paths: Sequence[Path],
        tracks: Sequence[str],
        spans: Sequence[str],
        roles: Sequence[str],
        lengths: Sequence[str],
        places: Sequence[str],
        tempos: Sequence[str],
        slices: Sequence[str],
        **others: object,
    ) -> None:
        if (tempos or slices) and {path.suffix.lower() for path in paths} == {".mid"}:
            raise click.UsageError("--loop-bpm and --loop-slices are for audio loops.")
        parts = _Parts(paths)
        parts.choose("--loop-track", tracks)
        parts.set("--loop-from", "span", spans, click.STRING)
        parts.set("--loop-role", "role", roles, click.STRING)
        parts.set("--loop-bars", "bars", lengths, click.INT)
        parts.set("--loop-in", "place", places, click.STRING)
        parts.set("--loop-bpm", "tempo_bpm", tempos, click.FLOAT)
        parts.set("--loop-slices", "slices", slices, click.STRING)
        command(parts=parts.listed() or None, **others)

    return with_parts


def _file_part(path: Path) -> _Part:
    return {"audio_path" if path.suffix.lower() in READ_SUFFIXES else "midi_path": path}


class _Parts:
    """One for each file, and one more for each track that an option names."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self._files = [_file_part(path) for path in paths]
        self._tracks: dict[tuple[int, str], _Part] = {}
        self._narrowed: set[int] = set()
        """The files of which only named tracks are taken."""

    def listed(self) -> list[_Part]:
        tracks = self._tracks.items()
        return [
            *(part for at, part in enumerate(self._files) if at not in self._narrowed),
            *(self._files[at] | own | {"track": name} for (at, name), own in tracks),
        ]

    def choose(self, option: str, names: Sequence[str]) -> None:
        if names and not self._files:
            raise click.UsageError(f"{option} needs --loop.")
        for name in names:
            self._track(option, name)
        self._narrowed = {at for at, _ in self._tracks}

    def set(
        self, option: str, field: str, texts: Sequence[str], kind: Callable[[str], object]
    ) -> None:
        """A value without a name is for every loop, or else one is given for each, in order."""
        if texts and not self._files:
            raise click.UsageError(f"{option} needs --loop.")
        unnamed = [text for text in texts if "=" not in text]
        if len(unnamed) not in (0, 1, len(self._files)):
            raise click.UsageError(f"Give {option} once, once for each --loop, or as NAME=VALUE.")
        for part, text in zip(self._files, unnamed * len(self._files), strict=False):
            part[field] = kind(text)
        for name, _, text in (each.rpartition("=") for each in texts if "=" in each):
            self._named(option, name)[field] = kind(text)

    def _named(self, option: str, name: str) -> _Part:
        at = self._file_called(name)
        is_track = (at, name.casefold()) in self._tracks
        return self._track(option, name) if at is None or is_track else self._files[at]

    def _track(self, option: str, name: str) -> _Part:
        file, _, track = name.rpartition(":")
        if (at := self._file_called(file)) is None and len(self._files) == 1:
            at, track = 0, name
        if at is None:
            raise click.UsageError(
                f"In {option}, {name!r} is none of the loops. Name a track as FILE:TRACK."
            )
        return self._tracks.setdefault((at, track.casefold()), {})

    def _file_called(self, name: str) -> int | None:
        found = [
            at
            for at, path in enumerate(self._paths)
            if name.casefold() in (path.name.casefold(), path.stem.casefold())
            or (name and Path(name).expanduser().absolute() == path.absolute())
        ]
        if len(found) > 1:
            raise click.UsageError(f"Several loops are called {name!r}. Give its whole path.")
        return found[0] if found else None
