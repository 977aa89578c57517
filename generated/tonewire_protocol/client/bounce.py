# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.bounce`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class BounceOperations:
    """Render or export the open project."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def render(
        self,
        output_path: str | Path | None = None,
        *,
        start_beats: float = 0,
        end_beats: float | None = None,
        track_indexes: Sequence[int] | None = None,
        source: models.ClipSource | None = None,
        scene_index: int | None = None,
    ) -> models.ProjectRender:
        """Render the project to a WAV file, and draw it.

        Use it to hear edits to the offline project. This is Tonewire's preview of each track's
        first Poly Grid at -14 LUFS, not a DAW's sound. Its MCP name is `grid_project_render`.

        Args:
            output_path: A new `.wav` file. By default, one under `renders` in `TONEWIRE_HOME`.
            start_beats: Where to start.
            end_beats: Where to end. By default, where the last clip does.
            track_indexes: The tracks to hear, muted or not. By default, all that would sound.
            source: By default the arranger, unless it is empty.
            scene_index: One scene alone.
        """
        result: models.ProjectRender = self._call(
            "grid_project_render",
            output_path=output_path,
            start_beats=start_beats,
            end_beats=end_beats,
            track_indexes=track_indexes,
            source=source,
            scene_index=scene_index,
        )
        return result

    def export(
        self,
        output_dir: str | Path | None = None,
        *,
        source: models.ClipSource | None = None,
        scene_index: int | None = None,
    ) -> models.ProjectExport:
        """Write the project as a DAWproject, with a preset for each Grid.

        Use it to take the offline project into Bitwig or another DAW. It writes a new folder, and
        lists all that the files leave behind. Its MCP name is `grid_project_export`.

        Args:
            output_dir: The new folder's parent. By default, `exports` under `TONEWIRE_HOME`.
            source: By default the arranger, unless it is empty.
            scene_index: One scene alone.
        """
        result: models.ProjectExport = self._call(
            "grid_project_export", output_dir=output_dir, source=source, scene_index=scene_index
        )
        return result
