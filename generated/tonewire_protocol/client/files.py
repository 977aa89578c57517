# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.files`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class FilesOperations:
    """Read and write the DAWs' files."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def read(self, path: str | Path) -> models.BitwigFile:
        """Read a preset, clip or project of Bitwig or Live, or a DAWproject.

        Use it to see the devices, Grids, tracks, clips, notes and automation in a `.bwpreset`,
        `.bwclip`, `.bwproject`, `.als`, `.alc`, `.adg`, `.adv` or `.dawproject`. Whatever is not
        understood is listed under `unavailable`. Its MCP name is `grid_file_read`.

        Args:
            path: The file to read.
        """
        result: models.BitwigFile = self._call("grid_file_read", path=path)
        return result

    def save(
        self,
        output_path: str | Path,
        *,
        base_file: str | Path | None = None,
        base_grid_index: int | None = None,
        file: str | Path | None = None,
        grid_index: int | None = None,
        recipe: str | None = None,
        controls: Mapping[str, float] | None = None,
        patch_id: str | None = None,
        patch: models.Patch | None = None,
        selected: bool | None = None,
        design: models.PatchDesign | None = None,
    ) -> models.SavedPreset:
        """Write a Grid patch as a new Bitwig preset file.

        Use it to take a recipe, a design or an edited preset into Bitwig. An edit of a preset
        keeps everything that it does not address, embedded samples included. No file is
        overwritten. Its MCP name is `grid_patch_save`.

        Args:
            output_path: The new `.bwpreset`.
            base_file: The file that `patch` or `patch_id` was read from, whose other contents
                are kept.
            base_grid_index: Which Grid in `base_file`. Needed when it holds several.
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
        result: models.SavedPreset = self._call(
            "grid_patch_save",
            output_path=output_path,
            base_file=base_file,
            base_grid_index=base_grid_index,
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
