"""Presets that Bitwig loads without complaint, and that then crash its audio engine."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from tonewire.formats.bitwig.container import understanding
from tonewire.formats.bitwig.reader import SavedFile, open_file
from tonewire_protocol.errors import LimitExceededError, TonewireError
from tonewire_protocol.models.patch import Patch

if TYPE_CHECKING:
    from tonewire.music.score import AssetReader

_POLYMER = "8f58138b-03aa-4e9d-83bd-a038c99a4ed5"
_MOST_MODULES_OF_A_POLYMER = 19


def is_a_polymers(patch: Patch, assets: AssetReader) -> bool:
    """Whether the patch would be written back into a Polymer, which has no room for a module."""
    if patch.source is None:
        return False
    saved = SavedFile.decode(assets.read(patch.source.digest), Path(patch.name))
    return saved.grids[patch.source.grid_index].package_id == _POLYMER


def require_harmless(saved: SavedFile) -> None:
    with understanding(saved.path):
        counts = [len(each.modules()) for each in saved.grids if each.package_id == _POLYMER]
    if max(counts, default=0) > _MOST_MODULES_OF_A_POLYMER:
        raise LimitExceededError(
            f"A Polymer with {max(counts)} modules would crash Bitwig's audio engine; "
            f"it takes {_MOST_MODULES_OF_A_POLYMER}",
            next_step="Swap a module instead of adding one, or build the sound in a Poly Grid.",
        )


def require_harmless_file(path: Path) -> None:
    """A file that we cannot read is Bitwig's to judge."""
    try:
        saved = open_file(path)
        saved.grids  # noqa: B018 - it is found on first use
    except TonewireError:
        return
    require_harmless(saved)
