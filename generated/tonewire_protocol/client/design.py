# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.design`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class DesignOperations:
    """Build, explain and draw Grid patches."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def build(
        self,
        file: str | Path | None = None,
        *,
        grid_index: int | None = None,
        recipe: str | None = None,
        controls: Mapping[str, float] | None = None,
        patch_id: str | None = None,
        patch: models.Patch | None = None,
        selected: bool | None = None,
        design: models.PatchDesign | None = None,
    ) -> models.BuiltPatch:
        """Build or change a Grid patch, and store it under an id.

        Use it to make a patch from a `design` in musical units, or to change a recipe, preset or
        stored patch. The `patch_id` then names it in any operation that takes a patch. Its MCP
        name is `grid_patch_build`.

        Args:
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
        result: models.BuiltPatch = self._call(
            "grid_patch_build",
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

    def analyze(
        self,
        file: str | Path | None = None,
        *,
        grid_index: int | None = None,
        recipe: str | None = None,
        controls: Mapping[str, float] | None = None,
        patch_id: str | None = None,
        patch: models.Patch | None = None,
        selected: bool | None = None,
        design: models.PatchDesign | None = None,
    ) -> models.GridAnalysis:
        """Explain how a Grid patch is wired.

        Use it to understand a patch or to find out why it is silent. It follows cables, pre-cords
        and modulation routes; it does not listen, so render the patch to check its sound. Its MCP
        name is `grid_analyze`.

        Args:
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
        result: models.GridAnalysis = self._call(
            "grid_analyze",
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

    def draw(
        self,
        file: str | Path | None = None,
        *,
        output_dir: str | Path | None = None,
        grid_index: int | None = None,
        recipe: str | None = None,
        controls: Mapping[str, float] | None = None,
        patch_id: str | None = None,
        patch: models.Patch | None = None,
        selected: bool | None = None,
        design: models.PatchDesign | None = None,
    ) -> models.PatchDiagram:
        """Draw a Grid patch as SVG and PNG.

        Use it to show a person, or yourself, how signals flow through a patch. Its MCP name is
        `grid_patch_draw`.

        Args:
            file: A Bitwig preset, clip or project.
            output_dir: A new folder is made under this one; by default, under Tonewire's home.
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
        result: models.PatchDiagram = self._call(
            "grid_patch_draw",
            output_dir=output_dir,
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
