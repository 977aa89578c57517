# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.automation`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class AutomationOperations:
    """Inspect and write automation."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def inspect(
        self,
        track_index: int,
        *,
        kind: Literal["mix", "grid"],
        parameter_id: str,
        device_id: str | None = None,
        module_id: str | None = None,
    ) -> models.AutomationLane:
        """Read one control's whole automation lane.

        Use it before and after writing a curve. On Bitwig, `evidence` says how complete it is.
        Its MCP name is `grid_automation_inspect`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            kind: A mixer control, or a parameter in the selected Grid.
            parameter_id: From `client.mixer.inspect` or `client.graph.read`.
            device_id: For `grid` only: the selected device's `instance_id`.
            module_id: For `grid` only: the module's `instance_id`.
        """
        result: models.AutomationLane = self._call(
            "grid_automation_inspect",
            track_index=track_index,
            kind=kind,
            parameter_id=parameter_id,
            device_id=device_id,
            module_id=module_id,
        )
        return result

    def normalize(
        self,
        native_value: float,
        *,
        track_index: int,
        kind: Literal["mix", "grid"],
        parameter_id: str,
        device_id: str | None = None,
        module_id: str | None = None,
    ) -> models.AutomationValue:
        """Turn a control's native value into a point's normalized one.

        Use it for each value of a curve. For Hz or ms on a Grid, get the native value from
        `client.graph.resolve_value` first; a gain or send takes an amplitude, where 1 is 0 dB.
        Its MCP name is `grid_automation_normalize`.

        Args:
            native_value: Within the lane's `scale`.
            track_index: A track's `index` in the latest list, from 0.
            kind: A mixer control, or a parameter in the selected Grid.
            parameter_id: From `client.mixer.inspect` or `client.graph.read`.
            device_id: For `grid` only: the selected device's `instance_id`.
            module_id: For `grid` only: the module's `instance_id`.
        """
        result: models.AutomationValue = self._call(
            "grid_automation_normalize",
            native_value=native_value,
            track_index=track_index,
            kind=kind,
            parameter_id=parameter_id,
            device_id=device_id,
            module_id=module_id,
        )
        return result

    def preview(
        self,
        points: Sequence[models.CurvePoint],
        *,
        track_index: int,
        kind: Literal["mix", "grid"],
        parameter_id: str,
        device_id: str | None = None,
        module_id: str | None = None,
        expected_project_token: str,
    ) -> models.AutomationReview:
        """Review writing a curve into an empty or owned span.

        Use it while stopped, before `client.automation.apply`. It writes nothing. Its MCP name is
        `grid_automation_preview`.

        Args:
            points: At rising times. The first and last have the neutral value, and the last
                holds.
            track_index: A track's `index` in the latest list, from 0.
            kind: A mixer control, or a parameter in the selected Grid.
            parameter_id: From `client.mixer.inspect` or `client.graph.read`.
            device_id: For `grid` only: the selected device's `instance_id`.
            module_id: For `grid` only: the module's `instance_id`.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.AutomationReview = self._call(
            "grid_automation_preview",
            points=points,
            track_index=track_index,
            kind=kind,
            parameter_id=parameter_id,
            device_id=device_id,
            module_id=module_id,
            expected_project_token=expected_project_token,
        )
        return result

    def apply(
        self,
        automation_id: str,
        *,
        revision: int,
        expected_project_token: str,
        confirm: bool = False,
        cooperative: bool = False,
    ) -> models.AutomationReview:
        """Write a reviewed curve.

        Use it once, after the user has agreed to a preview. Its MCP name is
        `grid_automation_apply`.

        Args:
            automation_id: From the preview.
            revision: The preview's `revision`.
            expected_project_token: The `project_token` of the latest result.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.AutomationReview = self._call(
            "grid_automation_apply",
            automation_id=automation_id,
            revision=revision,
            expected_project_token=expected_project_token,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result

    def status(self, automation_id: str) -> models.AutomationReview:
        """Repeat a curve's preview or receipt.

        Use it after a lost reply. It does not look at the project; `client.automation.inspect`
        does. Its MCP name is `grid_automation_status`.

        Args:
            automation_id: From the preview.
        """
        result: models.AutomationReview = self._call(
            "grid_automation_status", automation_id=automation_id
        )
        return result
