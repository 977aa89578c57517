# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.song_import`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class SongImportOperations:
    """Put an exported song's notes on new tracks."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def submit(
        self,
        session_id: str,
        *,
        artifact_sha256: str,
        revision: str | int,
        expected_project_token: str,
        confirm: bool = False,
        cooperative: bool = False,
    ) -> models.ImportReceipt:
        """Put an exported song's notes on new tracks, once.

        Use it to get only notes and markers, after the selected track, when you will build each
        instrument yourself. It sets no tempo or meter. `client.delivery.preview` brings
        everything. Its MCP name is `grid_track_import`.

        Args:
            session_id: The song, or `last`.
            artifact_sha256: From this revision's `client.song.export`.
            revision: The song's current revision or its number.
            expected_project_token: The `project_token` of the latest result.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.ImportReceipt = self._call(
            "grid_track_import",
            artifact_sha256=artifact_sha256,
            session_id=session_id,
            revision=revision,
            expected_project_token=expected_project_token,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result

    def status(self, session_id: str, *, revision: str | int | None = None) -> models.ImportStatus:
        """Read an import's receipt beside the project as it is now.

        Use it after an import, and always after one that failed or timed out. Its MCP name is
        `grid_track_import_status`.

        Args:
            session_id: The song, or `last`.
            revision: The revision that was imported; by default the latest such.
        """
        result: models.ImportStatus = self._call(
            "grid_track_import_status", session_id=session_id, revision=revision
        )
        return result
