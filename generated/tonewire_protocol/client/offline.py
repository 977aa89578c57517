# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.offline`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class OfflineOperations:
    """Start or reopen the project that lives without a DAW."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def new(
        self,
        name: str = "Untitled",
        *,
        template: models.ProjectTemplate = "starter",
        confirm: bool = False,
        cooperative: bool = False,
    ) -> models.OpenReceipt:
        """Start a fresh offline project.

        Use it to begin again without a DAW. If the present project has been edited, it is first
        kept as a checkpoint. Its MCP name is `start_offline_project`.

        Args:
            name: The project's name.
            template: What it holds at first.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.OpenReceipt = self._call(
            "start_offline_project",
            name=name,
            template=template,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result

    def open(
        self, path: str | Path, *, confirm: bool = False, cooperative: bool = False
    ) -> models.OpenReceipt:
        """Make a checkpoint the offline project.

        Use it to return to a `.tonewire` file that `client.project.save` wrote. The file stays as
        it is, and the present project is first kept as a checkpoint. Its MCP name is
        `open_offline_project`.

        Args:
            path: The checkpoint.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.OpenReceipt = self._call(
            "open_offline_project", path=path, confirm=confirm, cooperative=cooperative
        )
        return result
