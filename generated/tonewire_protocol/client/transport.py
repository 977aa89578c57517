# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.transport`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class TransportOperations:
    """Play, stop, seek, and set tempo, meter and loop."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def command(
        self,
        operation: Literal["play", "stop", "seek", "tempo", "meter", "loop"],
        *,
        expected_project_token: str | None = None,
        position_beats: float | None = None,
        position: str | None = None,
        tempo_bpm: float | None = None,
        numerator: int | None = None,
        denominator: int | None = None,
        enabled: bool | None = None,
        start_beats: float | None = None,
        duration_beats: float | None = None,
        confirm: bool = False,
        cooperative: bool = False,
    ) -> models.TransportReceipt:
        """Play, stop, seek, or set the tempo, meter or loop.

        Use it for one change at a time, with only that operation's arguments. `play` refuses
        armed tracks, and all but `stop` refuse while recording. `stop` always works, and needs
        neither token nor confirmation. Its MCP name is `grid_song_transport`.

        Args:
            operation: What to do.
            expected_project_token: The `project_token` of the latest result.
            position_beats: For `seek`, where to.
            position: For `seek`, the same as `bar|beat` in the present meter, such as `17|1`.
            tempo_bpm: For `tempo`, quarter notes in a minute.
            numerator: For `meter`, beats in a bar.
            denominator: For `meter`, the beat unit: 1, 2, 4, 8, 16 or 32.
            enabled: For `loop`, whether the arranger loops.
            start_beats: For `loop`, its start. Give it with `duration_beats`, while stopped.
            duration_beats: For `loop`, its length. It must end by beat 24576.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.TransportReceipt = self._call(
            "grid_song_transport",
            operation=operation,
            expected_project_token=expected_project_token,
            position_beats=position_beats,
            position=position,
            tempo_bpm=tempo_bpm,
            numerator=numerator,
            denominator=denominator,
            enabled=enabled,
            start_beats=start_beats,
            duration_beats=duration_beats,
            confirm=confirm,
            cooperative=cooperative,
        )
        return result

    def stop(self) -> models.TransportReceipt:
        """Stop playback.

        Use it to stop the whole transport, whatever else is pending. Loop settings stay. Its MCP
        name is `transport_stop`.
        """
        result: models.TransportReceipt = self._call("transport_stop")
        return result

    def engine(
        self,
        *,
        active: bool,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.TransportReceipt:
        """Switch the project's audio engine on or off.

        Use it when `audio_engine_active` is false. It may take the engine from another open
        project, and never starts playback. Its MCP name is `grid_song_engine`.

        Args:
            active: Whether this project should have the engine.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.TransportReceipt = self._call(
            "grid_song_engine",
            active=active,
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result
