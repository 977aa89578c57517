# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.nitro`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class NitroOperations:
    """Read static evidence about Bitwig's installed DSP modules."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def status(self) -> models.NitroReadiness:
        """Report whether the Nitro parser, image and key are present.

        Use it before inspecting a module. It loads no parser and proves no decryption. Its MCP
        name is `grid_nitro_status`.
        """
        result: models.NitroReadiness = self._call("grid_nitro_status")
        return result

    def search(self, query: str = "", *, limit: int = 50, offset: int = 0) -> models.NitroCatalog:
        """List installed Nitro DSP modules by name.

        Use it to find a module's exact name. It needs neither the parser nor a key. Its MCP name
        is `search_grid_nitro`.

        Args:
            query: Words that must all be in the name, in any case.
            limit: The most modules to return.
            offset: How many matches to skip.
        """
        result: models.NitroCatalog = self._call(
            "search_grid_nitro", query=query, limit=limit, offset=offset
        )
        return result

    def inspect(self, name: str) -> models.NitroInspection:
        """Decrypt one Nitro module in memory and summarise what it declares.

        Use it with a name from `client.nitro.search`, when the user has the parser and a key. It
        runs no DSP, follows no imports and writes nothing. Its MCP name is `inspect_grid_nitro`.

        Args:
            name: An exact relative name that ends in `.nitrobin`.
        """
        result: models.NitroInspection = self._call("inspect_grid_nitro", name=name)
        return result
