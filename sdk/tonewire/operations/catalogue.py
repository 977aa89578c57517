"""Look up Grid modules and recipes."""

from tonewire.dispatch.context import Context
from tonewire.grid import lookup, manual
from tonewire.grid.catalogue import ModuleType
from tonewire_protocol.models.catalogue import (
    CatalogueDescribeRequest,
    CatalogueModulatorsRequest,
    CatalogueRecipesRequest,
    CatalogueSearchRequest,
    ModuleManual,
    ModulePage,
    RecipeControl,
    RecipeEntry,
    RecipeList,
)


def search(context: Context, request: CatalogueSearchRequest) -> ModulePage:
    return _page(lookup.search(request.query), request.offset, request.limit)


def modulators(context: Context, request: CatalogueModulatorsRequest) -> ModulePage:
    matches = [kind for kind in lookup.search(request.query) if lookup.is_modulator(kind)]
    return _page(matches, request.offset, request.limit)


def describe(context: Context, request: CatalogueDescribeRequest) -> ModuleManual:
    return manual.module_manual(lookup.module_type(request.module))


def recipes(context: Context, request: CatalogueRecipesRequest) -> RecipeList:
    from tonewire.grid.recipes import recipes as all_recipes

    found = list(all_recipes().values())
    if request.role is not None:
        roles = dict.fromkeys(each.role for each in found)
        role = lookup.choose(request.role, roles, "The recipe list", "role")
        found = [each for each in found if each.role == role]
    return RecipeList(
        recipes=[
            RecipeEntry(id=each.id, description=each.description, controls=list(each.controls))
            for each in found
        ],
        controls={
            name: RecipeControl.model_validate(control, from_attributes=True)
            for each in found
            for name, control in each.controls.items()
        },
    )


def _page(matches: list[ModuleType], offset: int, limit: int) -> ModulePage:
    end = offset + limit
    return ModulePage(
        modules=[manual.module_entry(kind) for kind in matches[offset:end]],
        total=len(matches),
        next_offset=end if end < len(matches) else None,
    )
