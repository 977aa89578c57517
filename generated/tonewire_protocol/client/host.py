# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.host`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class HostOperations:
    """Choose a host and see what it can do."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def capabilities(self) -> models.Capabilities:
        """See what the host and the selected device can do.

        Use it before the first edit, and after a DAW restarts. It names each operation that this
        host lacks, with the way round. Its MCP name is `get_grid_capabilities`.
        """
        result: models.Capabilities = self._call("get_grid_capabilities")
        return result

    def set_default(self, host: models.HostName) -> models.DefaultHost:
        """Choose the host for calls that name none.

        Use it to go back to the offline project after installing a DAW, or to switch between
        DAWs. Its MCP name is `set_default_host`.

        Args:
            host: The new default.
        """
        result: models.DefaultHost = self._call("set_default_host", host=host)
        return result
