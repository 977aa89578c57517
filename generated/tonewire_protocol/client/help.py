# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.help`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class HelpOperations:
    """Find operations and workflows."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def find(self, query: str = "", *, offset: int = 0, limit: int = 15) -> models.OperationPage:
        """Search all operations, listed or not.

        Use it when no listed tool does what you need. Its MCP name is `find_operations`.

        Args:
            query: A few words, such as "mixer volume". Empty lists everything.
            offset: Matches to skip.
            limit: Matches to return.
        """
        result: models.OperationPage = self._call(
            "find_operations", query=query, offset=offset, limit=limit
        )
        return result

    def describe(self, name: str) -> models.OperationManual:
        """Show an operation's purpose and arguments.

        Use it before calling an operation that is not listed. Its MCP name is
        `describe_operation`.

        Args:
            name: An operation's name, from `client.help.find`.
        """
        result: models.OperationManual = self._call("describe_operation", name=name)
        return result

    def workflow(self, name: str | None = None) -> models.WorkflowList:
        """Get the steps of a producer's workflow.

        Use it before work on a project that takes several calls. Its MCP name is
        `get_producer_workflow`.

        Args:
            name: Omit it to list the workflows.
        """
        result: models.WorkflowList = self._call("get_producer_workflow", name=name)
        return result
