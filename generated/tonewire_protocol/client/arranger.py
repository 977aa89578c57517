# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.arranger`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class ArrangerOperations:
    """Inspect arranger clips and their notes."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def inspect(self, track_index: int) -> models.ArrangerInspection:
        """List one track's arranger clips.

        Use it to check places, loops and note counts, and to get a clip's id. It leaves out a
        group's children, the launcher and other takes. Bitwig before 6 is read from the save. Its
        MCP name is `grid_inspect_arranger`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
        """
        result: models.ArrangerInspection = self._call(
            "grid_inspect_arranger", track_index=track_index
        )
        return result

    def set_loop(
        self,
        native_clip_id: int,
        *,
        expected_loop_enabled: bool,
        enabled: bool,
        track_index: int,
        expected_project_token: str,
        confirm: bool = False,
        cooperative: bool = False,
    ) -> models.ClipLoopReceipt:
        """Switch an arranger clip's loop on or off.

        Use it to stop a clip from repeating. Its notes, place and loop range stay as they are.
        Its MCP name is `grid_set_clip_loop`.

        Args:
            native_clip_id: A clip's `native_id`, from `client.arranger.inspect`.
            expected_loop_enabled: Whether it loops now.
            enabled: Whether it should loop.
            track_index: A track's `index` in the latest list, from 0.
            expected_project_token: The `project_token` of the latest result.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.ClipLoopReceipt = self._call(
            "grid_set_clip_loop",
            native_clip_id=native_clip_id,
            expected_loop_enabled=expected_loop_enabled,
            enabled=enabled,
            track_index=track_index,
            expected_project_token=expected_project_token,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result

    def notes(self, track_index: int, *, native_clip_id: int) -> models.NoteSource:
        """Read every note of an arranger clip, with ids and expressions.

        Use it before and after `client.role.apply_notes`. Over 16,384 notes, 65,536 expression
        points or 512 clips on the track it refuses, and never gives a part. Its MCP name is
        `grid_inspect_notes`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            native_clip_id: A clip's `native_id`, from `client.arranger.inspect`.
        """
        result: models.NoteSource = self._call(
            "grid_inspect_notes", track_index=track_index, native_clip_id=native_clip_id
        )
        return result
