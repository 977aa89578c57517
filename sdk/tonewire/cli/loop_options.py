"""`--loop` and the options that go with it, as the parts of a song."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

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
        help="Make the song from this MIDI file. Repeat it for more.",
    )
    @click.option(
        "--loop-role",
        "roles",
        multiple=True,
        help="What each loop is, such as bass or chords. Default: from its names and notes.",
    )
    @wraps(command)
    def with_parts(paths: Sequence[Path], roles: Sequence[str], **others: object) -> None:
        parts = [_file_part(path) for path in paths]
        if roles and len(roles) != len(parts):
            raise click.UsageError("--loop-role needs --loop: give one of each, in the same order.")
        for part, role in zip(parts, roles, strict=False):
            part["role"] = role
        command(parts=parts or None, **others)

    return with_parts


def _file_part(path: Path) -> _Part:
    return {"midi_path": path}
