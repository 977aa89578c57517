# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.controls`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class ControlsOperations:
    """Turn the selected device's remote controls."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def set(
        self,
        parameters: Mapping[str, float],
        *,
        expected_selection_token: str | None = None,
        confirm: bool = False,
        cooperative: bool = False,
    ) -> models.ControlsReceipt:
        """Set several remote controls of the selected device.

        Use it to try a sound, also during playback. Values run from 0 to 128, not from 0 to 1.
        Save a snapshot first if you may want the sound back. Its MCP name is
        `set_selected_device_parameters`.

        Args:
            parameters: New values, by each control's index or name.
            expected_selection_token: The `selection_token` of the latest result, to refuse if
                the user has selected something else.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.ControlsReceipt = self._call(
            "set_selected_device_parameters",
            parameters=parameters,
            expected_selection_token=expected_selection_token,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result

    def page(self, page_index: int) -> models.SelectionReceipt:
        """Turn to another page of remote controls.

        Use it to reach the selected device's other controls. It changes no sound. Its MCP name is
        `grid_select_remote_page`.

        Args:
            page_index: A place in `pages`, from 0.
        """
        result: models.SelectionReceipt = self._call(
            "grid_select_remote_page", page_index=page_index
        )
        return result
