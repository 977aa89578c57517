# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.mcp`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class McpOperations:
    """Connect an MCP client."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def configuration(self, client: str) -> models.McpConfiguration:
        """Get the settings that add Tonewire to an MCP client.

        Use it to set up another client. It edits no file, and the settings need no PATH. Its MCP
        name is `get_mcp_configuration`.

        Args:
            client: The client's name, such as cursor or vscode. An error lists them all.
        """
        result: models.McpConfiguration = self._call("get_mcp_configuration", client=client)
        return result
