# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.delivery`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class DeliveryOperations:
    """Put a whole song into a project."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def preview(
        self,
        session_id: str,
        *,
        revision: str | int | None = None,
        route: models.DeliveryRoute | None = None,
        on_collision: models.CollisionPolicy = "refuse",
        new_tracks: bool = False,
        record: bool = False,
    ) -> models.DeliveryPreview:
        """Review putting a stored song into the project.

        Use it first, and after each revision. It plans only what differs. Its MCP name is
        `grid_delivery_preview`.

        Args:
            session_id: The song, or `last`.
            revision: Refuse unless current.
            route: Where the music goes. By default, the host's best way.
            on_collision: For what both the user and the song changed; `keep` sides with the
                user.
            new_tracks: Ignore earlier deliveries.
            record: Record the scenes into the arranger.
        """
        result: models.DeliveryPreview = self._call(
            "grid_delivery_preview",
            session_id=session_id,
            revision=revision,
            route=route,
            on_collision=on_collision,
            new_tracks=new_tracks,
            record=record,
        )
        return result

    def apply(
        self, preview_id: str, *, confirm: bool = False, cooperative: bool = False
    ) -> models.DeliveryReceipt:
        """Carry out a reviewed delivery.

        Use it once, when the user has agreed. It stops at the first surprise. Its MCP name is
        `grid_delivery_apply`.

        Args:
            preview_id: From the preview.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.DeliveryReceipt = self._call(
            "grid_delivery_apply", preview_id=preview_id, confirm=confirm, cooperative=cooperative
        )
        return result
