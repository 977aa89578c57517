# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.markers`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class MarkersOperations:
    """List, add and delete cue markers."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def list(self) -> models.MarkerList:
        """List the cue markers.

        Use it to find where a song's sections start. Live calls markers locators. Its MCP name is
        `grid_list_markers`.
        """
        result: models.MarkerList = self._call("grid_list_markers")
        return result

    def create(
        self,
        name: str,
        *,
        position_beats: float | None = None,
        position: str | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.MarkerReceipt:
        """Add a cue marker.

        Use it to name a place in the arranger, while the transport is stopped. A place that has a
        marker is refused. Its MCP name is `grid_create_marker`.

        Args:
            name: Its name.
            position_beats: Its place.
            position: The same as `bar|beat` in the present meter, such as `17|1`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.MarkerReceipt = self._call(
            "grid_create_marker",
            name=name,
            position_beats=position_beats,
            position=position,
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result

    def delete(
        self,
        marker_id: str,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.MarkerReceipt:
        """Delete a cue marker.

        Use it with an id from `client.markers.list`, while the transport is stopped. Its MCP name
        is `grid_delete_marker`.

        Args:
            marker_id: A host's own id for a track, device, clip, note, point or marker. It is
                opaque and lasts as long as the session. In a write or a query, `$N` stands for the
                id that write N (from 0) of the same exchange created.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.MarkerReceipt = self._call(
            "grid_delete_marker",
            marker_id=marker_id,
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result
