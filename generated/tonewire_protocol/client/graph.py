# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.graph`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class GraphOperations:
    """Read and edit the selected Grid."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def read(self, module_id: str | None = None) -> models.GridGraph:
        """Read the selected Grid's modules, cables and values.

        Use it before any edit of a Grid; its `revision` guards the next one. Its MCP name is
        `get_grid_graph`.

        Args:
            module_id: List only this module.
        """
        result: models.GridGraph = self._call("get_grid_graph", module_id=module_id)
        return result

    def insert_module(
        self,
        package_id: str,
        *,
        x: int | None = None,
        y: int | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_revision: str,
    ) -> models.GraphReceipt:
        """Add one module to the selected Grid.

        Use it for a single module. For several, `client.graph.preview` needs only one review. Its
        MCP name is `grid_insert_module`.

        Args:
            package_id: The package id from the catalogue, or the module's name.
            x: Its column. Leave both out to place it below the rest.
            y: Its row.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.GraphReceipt = self._call(
            "grid_insert_module",
            package_id=package_id,
            x=x,
            y=y,
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def remove_module(
        self,
        module_id: str,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_revision: str,
    ) -> models.GraphReceipt:
        """Take one module out of the selected Grid.

        Use it when the user wants a module gone. Its cables, routes, remote controls and
        automation go with it. Its MCP name is `grid_remove_module`.

        Args:
            module_id: The module's `instance_id`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.GraphReceipt = self._call(
            "grid_remove_module",
            module_id=module_id,
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def connect(
        self,
        source_module_id: str,
        *,
        source_port: int | str,
        target_module_id: str,
        target_port: int | str,
        allow_replace: bool = False,
        confirm: bool = False,
        cooperative: bool = False,
        expected_revision: str,
    ) -> models.GraphReceipt:
        """Cable an output to an input in the selected Grid.

        Use it with ids and ports from a fresh `client.graph.read`. Its MCP name is
        `grid_connect_modules`.

        Args:
            source_module_id: The module that sends.
            source_port: Its output, by index or name.
            target_module_id: The module that receives.
            target_port: Its input, by index or name.
            allow_replace: Whether a cable already at that input may be lost.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.GraphReceipt = self._call(
            "grid_connect_modules",
            source_module_id=source_module_id,
            source_port=source_port,
            target_module_id=target_module_id,
            target_port=target_port,
            allow_replace=allow_replace,
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def disconnect(
        self,
        target_module_id: str,
        *,
        target_port: int | str,
        confirm: bool = False,
        cooperative: bool = False,
        expected_revision: str,
    ) -> models.GraphReceipt:
        """Remove the cable at one input of the selected Grid.

        Use it with an id and a port from a fresh `client.graph.read`. Its MCP name is
        `grid_disconnect_module`.

        Args:
            target_module_id: The module that receives.
            target_port: Its input, by index or name.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.GraphReceipt = self._call(
            "grid_disconnect_module",
            target_module_id=target_module_id,
            target_port=target_port,
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def set_parameter(
        self,
        module_id: str,
        *,
        parameter_id: str,
        value: bool | int | float | str,
        confirm: bool = False,
        cooperative: bool = False,
        expected_revision: str,
    ) -> models.GraphReceipt:
        """Set one parameter of a module in the selected Grid.

        Use it for a static value. A parameter that has automation is refused. Its MCP name is
        `grid_set_module_parameter`.

        Args:
            module_id: The module's `instance_id`.
            parameter_id: The parameter's exact id.
            value: `"120 ms"`, `"2 kHz"`, `"-6 dB"`, `"7 st"`, `"40 %"`, an option's label or a
                boolean. A number is a native value.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.GraphReceipt = self._call(
            "grid_set_module_parameter",
            module_id=module_id,
            parameter_id=parameter_id,
            value=value,
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def resolve_value(
        self, module_id: str, *, parameter_id: str, display_value: str
    ) -> models.ResolvedParameterValue:
        """Convert a musical value to a module parameter's native one.

        Use it to see what a value such as 120 ms means for a continuous parameter. Nothing is
        written. Its MCP name is `grid_resolve_parameter_value`.

        Args:
            module_id: The module's `instance_id`.
            parameter_id: The parameter's exact id.
            display_value: A decimal and its unit: ms, s, Hz, kHz, dB, st, oct, cents, % or bpm.
        """
        result: models.ResolvedParameterValue = self._call(
            "grid_resolve_parameter_value",
            module_id=module_id,
            parameter_id=parameter_id,
            display_value=display_value,
        )
        return result

    def clear(
        self, *, confirm: bool = False, cooperative: bool = False, expected_revision: str
    ) -> models.ClearedGraph:
        """Remove every module from the selected Grid.

        Use it only when the user asks for an empty Grid. Voice settings and device modulators
        stay. Its MCP name is `grid_clear_graph`.

        Args:
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.ClearedGraph = self._call(
            "grid_clear_graph",
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def modulators(self) -> models.GridModulation:
        """List the selected Grid's device modulators and modulation routes.

        Use it to see what moves a parameter without a cable. Its MCP name is
        `get_grid_host_modulators`.
        """
        result: models.GridModulation = self._call("get_grid_host_modulators")
        return result

    def insert_modulator(
        self,
        package_id: str,
        *,
        x: int | None = None,
        y: int | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_revision: str,
    ) -> models.GraphReceipt:
        """Add an LFO, envelope, sequencer or random source to the selected Grid.

        Use it with a package id from `client.catalogue.modulators`. Its MCP name is
        `grid_insert_modulator`.

        Args:
            package_id: The package id from the catalogue, or the module's name.
            x: Its column. Leave both out to place it below the rest.
            y: Its row.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.GraphReceipt = self._call(
            "grid_insert_modulator",
            package_id=package_id,
            x=x,
            y=y,
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def set_modulator_parameter(
        self,
        module_id: str,
        *,
        parameter_id: str,
        value: bool | int | float | str,
        confirm: bool = False,
        cooperative: bool = False,
        expected_revision: str,
    ) -> models.GraphReceipt:
        """Set one parameter of a modulator in the selected Grid.

        Use it for a modulating module, or for the value of a Macro on the device. Its MCP name is
        `grid_set_modulator_parameter`.

        Args:
            module_id: The module's `instance_id`.
            parameter_id: The parameter's exact id.
            value: `"120 ms"`, `"2 kHz"`, `"-6 dB"`, `"7 st"`, `"40 %"`, an option's label or a
                boolean. A number is a native value.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.GraphReceipt = self._call(
            "grid_set_modulator_parameter",
            module_id=module_id,
            parameter_id=parameter_id,
            value=value,
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def connect_modulator(
        self,
        source_module_id: str,
        *,
        source_port: int | str,
        target_module_id: str,
        target_port: int | str,
        allow_replace: bool = False,
        confirm: bool = False,
        cooperative: bool = False,
        expected_revision: str,
    ) -> models.GraphReceipt:
        """Cable a modulator to an input in the selected Grid.

        Use it after `client.graph.insert_modulator`. Most inputs also have a depth parameter that
        starts at 0. Its MCP name is `grid_connect_modulator`.

        Args:
            source_module_id: The module that sends.
            source_port: Its output, by index or name.
            target_module_id: The module that receives.
            target_port: Its input, by index or name.
            allow_replace: Whether a cable already at that input may be lost.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_revision: The graph's latest `revision`.
        """
        result: models.GraphReceipt = self._call(
            "grid_connect_modulator",
            source_module_id=source_module_id,
            source_port=source_port,
            target_module_id=target_module_id,
            target_port=target_port,
            allow_replace=allow_replace,
            confirm=confirm,
            cooperative=cooperative,
            expected_revision=expected_revision,
        )
        return result

    def preview(
        self,
        target: Literal["selected_grid", "new_device"] | None = None,
        *,
        track_index: int | None = None,
        file: str | Path | None = None,
        grid_index: int | None = None,
        recipe: str | None = None,
        controls: Mapping[str, float] | None = None,
        patch_id: str | None = None,
        patch: models.Patch | None = None,
        selected: bool | None = None,
        design: models.PatchDesign | None = None,
    ) -> models.PatchPreview:
        """Review putting a whole patch into the project.

        Use it to deliver a recipe, design or stored patch, or with `selected` and a `design` to
        make many edits at once. It lists every change and loss and writes nothing. Its MCP name
        is `grid_patch_preview`.

        Args:
            target: Replace the selected Grid's contents, or add a device to a track. By default
                the selected Grid is used only if it is empty or is the patch being changed.
            track_index: The track for a new device; by default the selected one.
            file: A Bitwig preset, clip or project.
            grid_index: Which Grid in `file`, from 0. Needed when it holds several, unless it is
                the preset's own device.
            recipe: A recipe's id, such as `bass_reese`.
            controls: The recipe's controls, such as `{"brightness": 0.8}`.
            patch_id: A patch stored by `client.design.build`.
            patch: A whole patch, as another result gave it.
            selected: True for the Grid device that is selected in the project.
            design: A patch, or changes to one, with modules by name and values in musical
                units.
        """
        result: models.PatchPreview = self._call(
            "grid_patch_preview",
            target=target,
            track_index=track_index,
            file=file,
            grid_index=grid_index,
            recipe=recipe,
            controls=controls,
            patch_id=patch_id,
            patch=patch,
            selected=selected,
            design=design,
        )
        return result

    def apply(
        self, preview_id: str, *, confirm: bool = False, cooperative: bool = False
    ) -> models.GraphReceipt:
        """Put a reviewed patch into the project.

        Use it once, after the user has agreed to a `client.graph.preview`. If anything that was
        reviewed has changed, nothing is written. Its MCP name is `grid_patch_apply`.

        Args:
            preview_id: From `client.graph.preview`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.GraphReceipt = self._call(
            "grid_patch_apply", preview_id=preview_id, confirm=confirm, cooperative=cooperative
        )
        return result
