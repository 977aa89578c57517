# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.voice`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class VoiceOperations:
    """Read and set how the selected Grid turns notes into voices."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def state(
        self, *, expected_project_token: str | None = None, glide_ms: float | None = None
    ) -> models.VoiceState:
        """Read the selected Grid's voice count, retriggering and glide.

        Use it before `client.voice.set`; it gives the tokens for that. Its MCP name is
        `grid_voice_state`.

        Args:
            expected_project_token: If given, it must be current.
            glide_ms: A glide time to convert to its native value. Nothing is written.
        """
        result: models.VoiceState = self._call(
            "grid_voice_state", expected_project_token=expected_project_token, glide_ms=glide_ms
        )
        return result

    def set(
        self,
        parameter: models.VoiceParameter,
        *,
        value: bool | int | float | str,
        expected_selection_token: str,
        expected_voice_revision: str,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.VoiceReceipt:
        """Change one of the selected Grid's voice settings.

        Use it while stopped, for polyphony, stacking, retriggering, priority or glide. Its MCP
        name is `grid_set_voice_parameter`.

        Args:
            parameter: A voice setting that can be changed.
            value: One of the `choices` in `client.voice.state`.
            expected_selection_token: From `client.voice.state`.
            expected_voice_revision: From `client.voice.state`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.VoiceReceipt = self._call(
            "grid_set_voice_parameter",
            parameter=parameter,
            value=value,
            expected_selection_token=expected_selection_token,
            expected_voice_revision=expected_voice_revision,
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result
