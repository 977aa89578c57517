# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.midi`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class MidiOperations:
    """Read MIDI files."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def summarize(self, path: str | Path) -> models.MidiSummary:
        """Summarise a MIDI file's parts, timing, key and chords.

        Use it to learn what a loop or song holds before writing around it. The key and the chords
        are estimates, each with a confidence. Note names count C3 as 60. Its MCP name is
        `grid_midi_summarize`.

        Args:
            path: A Standard MIDI File of at most 16 MiB.
        """
        result: models.MidiSummary = self._call("grid_midi_summarize", path=path)
        return result
