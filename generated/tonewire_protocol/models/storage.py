# Generated from protocol/ by `python -m codegen`. Do not edit.

from __future__ import annotations

from typing import Literal

from typing_extensions import TypeAliasType

from tonewire_protocol.base import Model

from .common import FilePath


class DamagedSong(Model):
    """A song whose current revision cannot be read."""

    session_id: str
    """The song."""
    title: str | None = None
    """Its name, if that can be read."""


DamagedSongs = TypeAliasType("DamagedSongs", list[DamagedSong])
"""Songs that cannot be read."""


class StorageDiagnosis(Model):
    """How things stand with the songs, patches, samples and offline project in the home."""

    status: Literal["ready", "read_only", "full", "damaged", "too_new"]
    """Whatever is whole can still be read, unless a later Tonewire wrote it."""
    message: str
    """What was found, for a person."""
    next_steps: list[str]
    """What to do about it."""
    path: FilePath
    """The home."""
    damaged_songs: DamagedSongs


class StorageRepair(Model):
    """What a repair did."""

    actions: list[str]
    """Empty if nothing was damaged."""
    backup_path: FilePath | None = None
    """The store as it was."""


class StorageRepairRequest(Model):
    """The arguments of `repair_store`."""
