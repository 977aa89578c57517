# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.patch_session`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class PatchSessionOperations:
    """Add to a Grid one verified step at a time."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def start(
        self, recipe: models.SessionRecipe, *, expected_revision: str | None = None
    ) -> models.PatchSession:
        """Plan additions to the selected Grid as single steps.

        Use it to review and verify each module, value and cable by itself. It checks the whole
        recipe and writes nothing. Its MCP name is `grid_patch_start`.

        Args:
            recipe: Additions to a Grid. Together they may come to at most 256 steps.
            expected_revision: If given, the graph's current `revision`.
        """
        result: models.PatchSession = self._call(
            "grid_patch_start", recipe=recipe, expected_revision=expected_revision
        )
        return result

    def step(
        self, session_id: str, *, confirm: bool = False, cooperative: bool = False, revision: int
    ) -> models.PatchSession:
        """Carry out a patch session's next action.

        Use it after reviewing `next_action`. It makes at most one change and reads it back. Its
        MCP name is `grid_patch_step`.

        Args:
            session_id: The session, or `last`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            revision: The session's own revision, not the graph's.
        """
        result: models.PatchSession = self._call(
            "grid_patch_step",
            confirm=confirm,
            cooperative=cooperative,
            session_id=session_id,
            revision=revision,
        )
        return result

    def status(self, session_id: str) -> models.PatchSession:
        """Read a patch session, and check it against the Grid.

        Use it to see what was done, what is left, and why a session froze. Its MCP name is
        `grid_patch_status`.

        Args:
            session_id: The session, or `last`.
        """
        result: models.PatchSession = self._call("grid_patch_status", session_id=session_id)
        return result

    def control(
        self, session_id: str, *, control: str, value: float, revision: int
    ) -> models.PatchSession:
        """Plan moving one of a completed session's named controls.

        Use it to change the sound within the control's declared range. It gives a new parameter-
        only session and writes nothing. Its MCP name is `grid_patch_control`.

        Args:
            session_id: The session, or `last`.
            control: The control's name.
            value: In the control's units.
            revision: The session's own revision, not the graph's.
        """
        result: models.PatchSession = self._call(
            "grid_patch_control",
            control=control,
            value=value,
            session_id=session_id,
            revision=revision,
        )
        return result

    def restore(self, session_id: str, *, revision: int) -> models.PatchSession:
        """Plan taking a parameter-only session back.

        Use it to return to the exact values from before that session's steps. It gives a new
        session and writes nothing. Its MCP name is `grid_patch_restore`.

        Args:
            session_id: The session, or `last`.
            revision: The session's own revision, not the graph's.
        """
        result: models.PatchSession = self._call(
            "grid_patch_restore", session_id=session_id, revision=revision
        )
        return result
