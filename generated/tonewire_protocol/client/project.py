# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.project`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class ProjectOperations:
    """Read, save, undo, hear and export the open project."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def state(self) -> models.ProjectState:
        """Read the project's state and its token.

        Use it before any write. It gives the tracks, transport, tempo, meter and loop, and the
        `project_token` that writes ask for. Its MCP name is `grid_song_state`.
        """
        result: models.ProjectState = self._call("grid_song_state")
        return result

    def overview(self) -> models.ProjectOverview:
        """Show the whole project compactly.

        Use it to get your bearings in one call: each track's mix, devices and clips, with the
        scenes and markers. Its MCP name is `grid_project_overview`.
        """
        result: models.ProjectOverview = self._call("grid_project_overview")
        return result

    def undo(
        self,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str | None = None,
        expected_history_position: int | None = None,
        history: Literal["draft", "host"] | None = None,
    ) -> models.HistoryReceipt:
        """Undo the project's latest step.

        Use it to take back an edit when nothing else has happened since. The history is shared
        with the user, so check first, and read the state afterwards. On Bitwig it takes back a
        staged Grid edit first, and leaves Bitwig's history alone while a draft is staged. Its MCP
        name is `grid_project_undo`.

        Args:
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
            expected_history_position: The `history_position` of `client.project.state`, to
                refuse if anything was edited since.
            history: Our staged steps, or the host's own history. Needed only on Bitwig, when
                both hold steps of ours.
        """
        result: models.HistoryReceipt = self._call(
            "grid_project_undo",
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
            expected_history_position=expected_history_position,
            history=history,
        )
        return result

    def redo(
        self,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str | None = None,
        expected_history_position: int | None = None,
        history: Literal["draft", "host"] | None = None,
    ) -> models.HistoryReceipt:
        """Redo the step that was last undone.

        Use it when an undo took back the wrong thing. Its MCP name is `grid_project_redo`.

        Args:
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
            expected_history_position: The `history_position` of `client.project.state`, to
                refuse if anything was edited since.
            history: Our staged steps, or the host's own history. Needed only on Bitwig, when
                both hold steps of ours.
        """
        result: models.HistoryReceipt = self._call(
            "grid_project_redo",
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
            expected_history_position=expected_history_position,
            history=history,
        )
        return result

    def save(
        self,
        output_dir: str | Path | None = None,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.CheckpointReceipt:
        """Save a checkpoint of the project in a new folder.

        Use it to keep a state that you may want back. It never overwrites anything, and does not
        collect samples. Its MCP name is `grid_song_save`.

        Args:
            output_dir: The new folder's parent. By default, `exports` under `TONEWIRE_HOME`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.CheckpointReceipt = self._call(
            "grid_song_save",
            output_dir=output_dir,
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result
