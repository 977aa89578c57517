# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.shaping`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class ShapingOperations:
    """Shape the selected device from a few words."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def styles(self) -> models.ShapingVocabulary:
        """List the styles, presets and qualities that shaping knows.

        Use it to choose a `style` or `preset` for `client.shaping.start`, or to see which words a
        brief may use. Its MCP name is `grid_list_style_presets`.
        """
        result: models.ShapingVocabulary = self._call("grid_list_style_presets")
        return result

    def start(
        self,
        brief: str | None = None,
        *,
        style: str | None = None,
        preset: str | None = None,
        intensity: float | None = None,
        controls: Mapping[str, float] | None = None,
    ) -> models.ShapingSession:
        """Preview how a brief would move the selected device's controls.

        Use it for a request such as "darker, with a longer tail". It changes nothing: show the
        user the changes, then apply that revision. Its MCP name is `grid_shape_start`.

        Args:
            brief: The sound in words, such as "less density, slow movement, preserve the low
                end".
            style: A style from `client.shaping.styles`.
            preset: A preset from `client.shaping.styles`.
            intensity: How far to go; 0.5 at first.
            controls: Exact positions from 0 to 1, by a control's index or name, or by a
                quality.
        """
        result: models.ShapingSession = self._call(
            "grid_shape_start",
            brief=brief,
            style=style,
            preset=preset,
            intensity=intensity,
            controls=controls,
        )
        return result

    def compose(
        self,
        session_id: str,
        *,
        brief: str | None = None,
        style: str | None = None,
        preset: str | None = None,
        intensity: float | None = None,
        controls: Mapping[str, float] | None = None,
    ) -> models.ShapingSession:
        """Make a session's next preview, from the controls as they are now.

        Use it to refine a preview, or to go on after a stale one. Inputs that you leave out stay
        as they were. Its MCP name is `grid_shape_compose`.

        Args:
            session_id: The session, or `last`.
            brief: The sound in words, such as "less density, slow movement, preserve the low
                end".
            style: A style from `client.shaping.styles`.
            preset: A preset from `client.shaping.styles`.
            intensity: How far to go; 0.5 at first.
            controls: Exact positions from 0 to 1, by a control's index or name, or by a
                quality.
        """
        result: models.ShapingSession = self._call(
            "grid_shape_compose",
            session_id=session_id,
            brief=brief,
            style=style,
            preset=preset,
            intensity=intensity,
            controls=controls,
        )
        return result

    def apply(
        self, session_id: str, *, revision: int, confirm: bool = False, cooperative: bool = False
    ) -> models.ShapingReceipt:
        """Apply a shaping preview, once.

        Use it when the user has agreed to the latest revision. It is refused if the controls or
        the selection have changed since the preview. Its MCP name is `grid_shape_apply`.

        Args:
            session_id: The session, or `last`.
            revision: The revision that was reviewed.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.ShapingReceipt = self._call(
            "grid_shape_apply",
            session_id=session_id,
            revision=revision,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result

    def status(self, session_id: str) -> models.ShapingSession:
        """Show a shaping session as it was last recorded.

        Use it to see whether a revision was applied. It does not look at the device;
        `client.devices.selected` does. Its MCP name is `grid_shape_status`.

        Args:
            session_id: The session, or `last`.
        """
        result: models.ShapingSession = self._call("grid_shape_status", session_id=session_id)
        return result

    def undo(
        self, session_id: str, *, confirm: bool = False, cooperative: bool = False
    ) -> models.ShapingReceipt:
        """Take back a session's latest applied revision.

        Use it when the user does not like the result. Only that revision's controls move, and
        only if nobody has moved them since. Its MCP name is `grid_shape_undo`.

        Args:
            session_id: The session, or `last`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.ShapingReceipt = self._call(
            "grid_shape_undo", session_id=session_id, confirm=confirm, cooperative=cooperative
        )
        return result
