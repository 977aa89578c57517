"""Finding the patch that a request names."""

from __future__ import annotations

import hashlib
from pathlib import Path

from tonewire.grid.design import build_design
from tonewire.operations.context import Context
from tonewire_protocol.errors import ConflictError, EmptyError, InvalidInputError, NotFoundError
from tonewire_protocol.models.patch import Patch
from tonewire_protocol.models.patch_source import PatchSource

_STORED = "patch"
_ORIGINS = ("file", "recipe", "patch_id", "patch")


def resolve_patch(context: Context, source: PatchSource) -> Patch:
    """The named patch, with the request's design applied to it."""
    base = base_patch(context, source)
    if source.design is not None:
        return build_design(source.design, base)
    if base is None:
        raise InvalidInputError("Name a patch with file, recipe, design, patch_id or patch.")
    return base


def base_patch(context: Context, source: PatchSource) -> Patch | None:
    """The patch named by `file`, `recipe`, `patch_id` or `patch`, before any design."""
    given = [name for name in _ORIGINS if getattr(source, name) is not None]
    if len(given) > 1:
        raise ConflictError(f"{' and '.join(given)} each name a patch.", fields=given)
    for option, origin in (("grid_index", "file"), ("controls", "recipe")):
        if getattr(source, option) is not None and origin not in given:
            raise InvalidInputError(f"{option} goes with {origin}.", fields=[option])
    if source.file is not None:
        return _from_file(source.file, source.grid_index)
    if source.recipe is not None:
        from tonewire.grid.recipes import recipe

        return recipe(source.recipe).patch(source.controls)
    if source.patch_id is not None:
        return context.store.get(_STORED, source.patch_id, Patch)
    return source.patch


def store_patch(context: Context, patch: Patch) -> str:
    """Keep a patch, and give the id that its content earns."""
    patch_id = "patch-" + hashlib.sha256(patch.model_dump_json().encode()).hexdigest()[:16]
    context.store.put(_STORED, patch_id, patch)
    return patch_id


def _from_file(path: Path, grid_index: int | None) -> Patch:
    from tonewire.formats.bitwig.reader import open_file

    saved = open_file(path)
    count = len(saved.grids)
    if count == 0:
        raise EmptyError(f"{path} holds no Grid.", fields=["file"])
    if (grid_index is None and count > 1) or (grid_index or 0) >= count:
        grids = (saved.patch(device) for device in saved.grids[:32])
        choices = ", ".join(
            f"{index} ({patch.name}, {patch.kind}, {len(patch.modules)} modules)"
            for index, patch in enumerate(grids)
        )
        refusal = InvalidInputError if grid_index is None else NotFoundError
        raise refusal(
            f"{path} holds {count} Grid{'s' * (count > 1)}: {choices}.",
            fields=["grid_index"],
            next_step="Choose one with grid_index.",
        )
    return saved.patch(saved.grids[grid_index or 0])
