# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.saved_project`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class SavedProjectOperations:
    """Find and save the file of the project that is open in Bitwig."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def locate(self, path: str | Path | None = None) -> models.ProjectLocation:
        """Find the open Bitwig project's file, or say where it is.

        Use it with `path` when the project is not in Bitwig's usual folders, or several files
        have its name. The path is checked against the open project and remembered. Its MCP name
        is `grid_project_locate`.

        Args:
            path: The `.bwproject`, or its folder.
        """
        result: models.ProjectLocation = self._call("grid_project_locate", path=path)
        return result

    def save(
        self, *, confirm: bool = False, cooperative: bool = False, expected_project_token: str
    ) -> models.InPlaceReceipt:
        """Back up the project's file, then have Bitwig save over it.

        Use it only when the user has agreed to overwrite their saved project with what is open.
        For a copy that overwrites nothing, use `client.project.save`. Its MCP name is
        `grid_project_save_in_place`.

        Args:
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.InPlaceReceipt = self._call(
            "grid_project_save_in_place",
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result
