# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.mixer`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class MixerOperations:
    """Read and set gain, pan and sends."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def inspect(self, track_index: int) -> models.MixState:
        """Read a track's gain, pan and sends.

        Use it before `client.mixer.set`, for the controls' ids and values and the `mix_revision`.
        Its MCP name is `grid_inspect_mix`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
        """
        result: models.MixState = self._call("grid_inspect_mix", track_index=track_index)
        return result

    def set(
        self,
        parameter_id: str,
        *,
        expected_mix_revision: str,
        expected_value: float,
        value: float | None = None,
        value_db: float | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        track_index: int,
        expected_project_token: str,
    ) -> models.MixReceipt:
        """Set one gain, pan or send, by position or in dB.

        Use it to balance a mix while the transport is stopped. An automated control is refused.
        The result holds the tokens for the next change. Its MCP name is `grid_set_mix`.

        Args:
            parameter_id: `gain`, `pan`, or a send's id, from `client.mixer.inspect`.
            expected_mix_revision: The `mix_revision` of the latest result for this track.
            expected_value: The control's present `value`.
            value: Its new position; 0 is silence, and 0.5 centres a pan.
            value_db: For a gain or send, its new level, in place of `value`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            track_index: A track's `index` in the latest list, from 0.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.MixReceipt = self._call(
            "grid_set_mix",
            parameter_id=parameter_id,
            expected_mix_revision=expected_mix_revision,
            expected_value=expected_value,
            value=value,
            value_db=value_db,
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
        )
        return result
