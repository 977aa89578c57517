"""Finding the patch that a request names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tonewire.dispatch.context import Context
from tonewire.grid.checks import check_patch
from tonewire.grid.design import build_design
from tonewire.project.effects import patch_digest
from tonewire.songs.sources import STORED_PATCH
from tonewire_protocol.errors import (
    ConflictError,
    InvalidInputError,
    NotFoundError,
    UnsupportedError,
)
from tonewire_protocol.models.patch import Patch
from tonewire_protocol.models.patch_source import PatchSource

if TYPE_CHECKING:
    from tonewire.guard import Edit
    from tonewire_protocol.models.host_grid import GridFacet

_ORIGINS = ("file", "recipe", "patch_id", "patch", "selected")


def resolve_patch(context: Context, source: PatchSource, *, keep: bool = False) -> Patch:
    """The named patch, with the request's design applied. `keep` makes it outlive its file."""
    base = _base_patch(context, source, keep)
    if source.design is not None:
        return build_design(source.design, base)
    assert base is not None
    return base


def _base_patch(context: Context, source: PatchSource, keep: bool) -> Patch | None:
    """The named patch before any design; None when the design starts from nothing."""
    if names_the_selected_grid(source):
        return selected_grid(context, source)[1].patch
    if source.file is not None:
        from tonewire.formats.bitwig.reader import open_file

        saved = open_file(source.file)
        index = saved.choose_grid(source.grid_index)
        if keep:
            from tonewire.formats.bitwig.library import keep_grid

            return keep_grid(saved, index, context.assets)
        return saved.patch(saved.grids[index])
    if source.recipe is not None:
        from tonewire.grid.recipes import recipe

        return recipe(source.recipe).patch(source.controls)
    if source.patch_id is not None:
        return context.store.get(STORED_PATCH, source.patch_id, Patch)
    if source.patch is not None:
        check_patch(source.patch)
    return source.patch


def names_the_selected_grid(source: PatchSource) -> bool:
    """Also refuses a request that names a patch in two ways."""
    given = [name for name in _ORIGINS if getattr(source, name) not in (None, False)]
    if len(given) > 1:
        raise ConflictError(f"{' and '.join(given)} each name a patch.", fields=given)
    for option, origin in (("grid_index", "file"), ("controls", "recipe")):
        if getattr(source, option) is not None and origin not in given:
            raise InvalidInputError(f"{option} goes with {origin}.", fields=[option])
    return given == ["selected"] or not (given or source.design)


def selected_grid(context: Context, source: PatchSource) -> tuple[Edit, GridFacet]:
    from tonewire.guard import Edit
    from tonewire_protocol.models.host_grid import GridFacet

    try:
        edit = Edit(context, source)
        edit.need("grid")
        return edit, edit.read(GridFacet)
    except (NotFoundError, UnsupportedError) as error:
        error.next_step = "Select a Grid, or name a patch with file, recipe, design or patch_id."
        raise


def store_patch(context: Context, patch: Patch) -> str:
    """Keep a patch, and give the id that its content earns."""
    patch_id = f"{STORED_PATCH}-{patch_digest(patch)[:16]}"
    context.store.put(STORED_PATCH, patch_id, patch)
    return patch_id
