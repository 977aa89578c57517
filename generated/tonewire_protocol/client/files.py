# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.files`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tonewire_protocol import models


class FilesOperations:
    """Read and write Bitwig's files."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def read(self, path: str | Path) -> models.BitwigFile:
        """Read a Bitwig preset, clip or project.

        Use it to see the devices, Grids, tracks, clips, notes and automation in a `.bwpreset`,
        `.bwclip` or `.bwproject`. Whatever is not understood is listed under `unavailable`. Its
        MCP name is `grid_file_read`.

        Args:
            path: The file to read.
        """
        result: models.BitwigFile = self._call("grid_file_read", path=path)
        return result
