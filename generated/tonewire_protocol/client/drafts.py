# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.drafts`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class DraftsOperations:
    """Review and load staged edits to Bitwig's Grids."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def review(self) -> models.DraftReview:
        """Show what committing the selected Grid's draft would do in Bitwig.

        Use it after Grid or voice edits have answered `staged`, before `client.drafts.commit`.
        Its MCP name is `grid_draft_review`.
        """
        result: models.DraftReview = self._call("grid_draft_review")
        return result

    def commit(
        self, *, confirm: bool = False, cooperative: bool = False, expected_revision: str
    ) -> models.GraphReceipt:
        """Load the selected Grid's draft into Bitwig as one preset.

        Use it once, after the user has agreed to a `client.drafts.review`. The old device is
        replaced only if a current save proves that nothing is lost; otherwise it is switched off
        and kept. Its MCP name is `grid_draft_commit`.

        Args:
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.GraphReceipt = self._call(
            "grid_draft_commit",
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def list(self) -> models.DraftList:
        """List the drafts that Bitwig does not have yet.

        Use it to find staged work, even after its device or project has gone. Each comes with a
        `patch_id` that can be rendered, saved or applied elsewhere. Its MCP name is
        `grid_draft_list`.
        """
        result: models.DraftList = self._call("grid_draft_list")
        return result

    def discard(self, graph_id: str) -> models.DraftEntry:
        """Drop a draft's staged edits.

        Use it when the user does not want them. Bitwig is not touched, and the edits stay
        available under the `patch_id` that is returned. Its MCP name is `grid_draft_discard`.

        Args:
            graph_id: From the Grid's results, or from `client.drafts.list`.
        """
        result: models.DraftEntry = self._call("grid_draft_discard", graph_id=graph_id)
        return result
