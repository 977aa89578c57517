# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.devices`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class DevicesOperations:
    """Find, select, add and remove devices, and set their parameters."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def selected(self) -> models.SelectedDeviceState:
        """Read the selected device and its remote controls.

        Use it before changing a device, for the `selection_token` and the controls' indexes. The
        user shares the selection, so read it again after navigating or waiting. Its MCP name is
        `get_selected_device_state`.
        """
        result: models.SelectedDeviceState = self._call("get_selected_device_state")
        return result

    def list(self, track_index: int | None = None) -> models.DeviceList:
        """List a chain of devices.

        Use it to see the selected device's siblings, or a track's top level. It does not look
        inside devices. Its MCP name is `grid_list_devices`.

        Args:
            track_index: A track whose top level to list instead.
        """
        result: models.DeviceList = self._call("grid_list_devices", track_index=track_index)
        return result

    def navigate(
        self,
        direction: Literal["first", "next", "previous", "parent"],
        *,
        expected_selection_token: str | None = None,
    ) -> models.SelectionReceipt:
        """Move the selection to another device.

        Use it to reach the device that you want to work on, within the selected track. Its MCP
        name is `grid_navigate_device`.

        Args:
            direction: Where to.
            expected_selection_token: The `selection_token` of the latest result.
        """
        result: models.SelectionReceipt = self._call(
            "grid_navigate_device",
            direction=direction,
            expected_selection_token=expected_selection_token,
        )
        return result

    def search(self, query: str = "", *, offset: int = 0, limit: int = 40) -> models.DeviceMatches:
        """Search the devices that can be inserted.

        Use it to get the exact `device_id` for `client.devices.insert`. Its MCP name is
        `search_bitwig_devices`.

        Args:
            query: Words that must all be in the name or type.
            offset: How many to skip.
            limit: The most to give.
        """
        result: models.DeviceMatches = self._call(
            "search_bitwig_devices", query=query, offset=offset, limit=limit
        )
        return result

    def insert(
        self,
        device_id: str,
        *,
        position: models.DevicePosition,
        confirm: bool = False,
        cooperative: bool = False,
        expected_selection_token: str,
        expected_project_token: str | None = None,
    ) -> models.ChainReceipt:
        """Add a device to the selected track, or replace the selected device.

        Use it with `start` or `end` for any track, and with `before`, `after` or `replace` by the
        selected device. Replace an unwanted instrument; do not stack another on it. Its MCP name
        is `grid_insert_device`.

        Args:
            device_id: An id from `client.devices.search`, or a device's `package_id`.
            position: Where a device goes: at an end of its track's chain, or by another device.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_selection_token: The `selection_token` of the latest result.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.ChainReceipt = self._call(
            "grid_insert_device",
            device_id=device_id,
            position=position,
            confirm=confirm,
            cooperative=cooperative,
            expected_selection_token=expected_selection_token,
            expected_project_token=expected_project_token,
        )
        return result

    def load_preset(
        self,
        path: str | Path,
        *,
        position: models.DevicePosition = "end",
        confirm: bool = False,
        cooperative: bool = False,
        expected_selection_token: str,
        expected_project_token: str | None = None,
    ) -> models.ChainReceipt:
        """Load a preset file on the selected track.

        Use it to add the device in a `.bwpreset`, or to put it in place of the selected one. Its
        MCP name is `grid_load_preset`.

        Args:
            path: The preset.
            position: Where it goes.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_selection_token: The `selection_token` of the latest result.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.ChainReceipt = self._call(
            "grid_load_preset",
            path=path,
            position=position,
            confirm=confirm,
            cooperative=cooperative,
            expected_selection_token=expected_selection_token,
            expected_project_token=expected_project_token,
        )
        return result

    def remove(
        self,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_selection_token: str,
        expected_project_token: str | None = None,
    ) -> models.ChainReceipt:
        """Delete the selected device.

        Use it only when the user wants that device gone, with its settings and automation. Its
        MCP name is `grid_remove_device`.

        Args:
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_selection_token: The `selection_token` of the latest result.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.ChainReceipt = self._call(
            "grid_remove_device",
            confirm=confirm,
            cooperative=cooperative,
            expected_selection_token=expected_selection_token,
            expected_project_token=expected_project_token,
        )
        return result

    def enable(
        self,
        *,
        enabled: bool,
        confirm: bool = False,
        cooperative: bool = False,
        expected_selection_token: str,
        expected_project_token: str | None = None,
    ) -> models.ChainReceipt:
        """Switch the selected device on or off.

        Use it to hear a chain without one device, and lose nothing. Its MCP name is
        `grid_enable_device`.

        Args:
            enabled: Whether it is on.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_selection_token: The `selection_token` of the latest result.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.ChainReceipt = self._call(
            "grid_enable_device",
            enabled=enabled,
            confirm=confirm,
            cooperative=cooperative,
            expected_selection_token=expected_selection_token,
            expected_project_token=expected_project_token,
        )
        return result

    def parameters(
        self, query: str = "", *, offset: int = 0, limit: int = 40
    ) -> models.ParameterList:
        """Search all of the selected device's parameters.

        Use it when the eight remote controls are not enough, and for the `parameter_revision`
        that a write needs. Its MCP name is `grid_device_parameters`.

        Args:
            query: Words that must all be in the id or name.
            offset: How many to skip.
            limit: The most to give.
        """
        result: models.ParameterList = self._call(
            "grid_device_parameters", query=query, offset=offset, limit=limit
        )
        return result

    def set_parameter(
        self,
        parameter_id: str,
        *,
        expected_parameter_revision: str,
        expected_value: float,
        value: float | None = None,
        display_value: str | None = None,
        expected_selection_token: str | None = None,
        expected_project_token: str | None = None,
        confirm: bool = False,
        cooperative: bool = False,
    ) -> models.ParameterReceipt:
        """Set one parameter of the selected device.

        Use it with a normalized `value`, or with a `display_value` such as `2 kHz` where the host
        knows the scale. An automated parameter is refused. Its MCP name is
        `grid_set_device_parameter`.

        Args:
            parameter_id: An id from `client.devices.parameters`, or a name that only one
                parameter has.
            expected_parameter_revision: The `parameter_revision` of the latest result. It
                covers which device this is.
            expected_value: The parameter's present `value`.
            value: Its new position.
            display_value: Its new value with a unit, or an option's label, in place of `value`.
            expected_selection_token: The `selection_token` of the latest result.
            expected_project_token: The `project_token` of the latest result.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.ParameterReceipt = self._call(
            "grid_set_device_parameter",
            parameter_id=parameter_id,
            expected_parameter_revision=expected_parameter_revision,
            expected_value=expected_value,
            value=value,
            display_value=display_value,
            expected_selection_token=expected_selection_token,
            expected_project_token=expected_project_token,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result
