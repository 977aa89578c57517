# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.catalogue`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class CatalogueOperations:
    """Look up Grid modules and recipes."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def search(self, query: str = "", *, limit: int = 20, offset: int = 0) -> models.ModulePage:
        """Search the Grid's modules by name or purpose.

        Use it to find a module and its ports before you build or edit a patch. Its MCP name is
        `search_grid_modules`.

        Args:
            query: Words such as `ladder filter`. Empty lists everything.
            limit: Matches to return.
            offset: Matches to skip.
        """
        result: models.ModulePage = self._call(
            "search_grid_modules", query=query, limit=limit, offset=offset
        )
        return result

    def modulators(self, query: str = "", *, limit: int = 20, offset: int = 0) -> models.ModulePage:
        """Search the Grid's LFOs, envelopes, sequencers and random sources.

        Use it to find a module that moves other modules. Its MCP name is
        `search_grid_modulators`.

        Args:
            query: Words such as `ladder filter`. Empty lists everything.
            limit: Matches to return.
            offset: Matches to skip.
        """
        result: models.ModulePage = self._call(
            "search_grid_modulators", query=query, limit=limit, offset=offset
        )
        return result

    def describe(self, module: str) -> models.ModuleManual:
        """Show a module's ports, parameters, ranges, options and units.

        Use it before you set a module's values. Its MCP name is `grid_describe_module`.

        Args:
            module: Its name or package id.
        """
        result: models.ModuleManual = self._call("grid_describe_module", module=module)
        return result

    def recipes(self, role: str | None = None) -> models.RecipeList:
        """List the ready-made instruments and their controls.

        Use it to choose a sound for a part, or a patch to start from. Its MCP name is
        `grid_list_recipes`.

        Args:
            role: Only recipes for this role, such as `bass`.
        """
        result: models.RecipeList = self._call("grid_list_recipes", role=role)
        return result
