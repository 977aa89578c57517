# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.actions`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class ActionsOperations:
    """Find and run the DAW's own commands."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def list(self, query: str = "", *, offset: int = 0, limit: int = 40) -> models.ActionList:
        """Search the DAW's own commands.

        Use it to find the exact id of a command that no other operation covers. Its MCP name is
        `grid_list_actions`.

        Args:
            query: Words that must all be in the id, name or category.
            offset: How many to skip.
            limit: The most to give.
        """
        result: models.ActionList = self._call(
            "grid_list_actions", query=query, offset=offset, limit=limit
        )
        return result

    def invoke(
        self,
        action_id: str,
        *,
        expected_project_token: str | None = None,
        confirm: bool = False,
        cooperative: bool = False,
    ) -> models.ActionReceipt:
        """Run one of the DAW's own commands.

        Use it only when no other operation will do. A command acts on whatever has the focus and
        reports nothing, so read the state afterwards. Its MCP name is `grid_invoke_action`.

        Args:
            action_id: An id from `client.actions.list`.
            expected_project_token: The `project_token` of the latest result.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.ActionReceipt = self._call(
            "grid_invoke_action",
            action_id=action_id,
            expected_project_token=expected_project_token,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result
