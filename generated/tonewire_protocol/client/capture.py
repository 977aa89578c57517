# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.capture`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class CaptureOperations:
    """Record a passage of the project."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def outputs(self) -> models.CaptureOutputs:
        """List what a passage can be recorded from.

        Use it before `client.capture.preview`, once the audio engine is on. It lists Bitwig's own
        PipeWire ports only, and never a microphone or a monitor. Its MCP name is
        `grid_audio_outputs`.
        """
        result: models.CaptureOutputs = self._call("grid_audio_outputs")
        return result

    def preview(
        self,
        start_beats: float,
        *,
        end_beats: float,
        tail_seconds: float = 2,
        source: models.CaptureSource | None = None,
        left_port_serial: int | None = None,
        right_port_serial: int | None = None,
        recordings_dir: str | Path | None = None,
        output_dir: str | Path | None = None,
        expected_project_token: str,
    ) -> models.CaptureProposal:
        """Propose recording a passage.

        Use it with the transport stopped, the loop off, no track armed and the engine on; it
        changes none of those. The proposal can be used once, within five minutes. Its MCP name is
        `grid_audio_preview`.

        Args:
            start_beats: Where to start.
            end_beats: Where to stop the transport, at most 30 minutes later.
            tail_seconds: How long to record after that.
            source: Needed in a DAW, unless ports are given.
            left_port_serial: For `pipewire`, the left port, from `client.capture.outputs`.
            right_port_serial: For `pipewire`, the right port.
            recordings_dir: For `master_recorder`, the project's `master-recordings` folder, if
                the project's file cannot be found.
            output_dir: The new folder's parent. By default, `captures` under `TONEWIRE_HOME`.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.CaptureProposal = self._call(
            "grid_audio_preview",
            start_beats=start_beats,
            end_beats=end_beats,
            tail_seconds=tail_seconds,
            source=source,
            left_port_serial=left_port_serial,
            right_port_serial=right_port_serial,
            recordings_dir=recordings_dir,
            output_dir=output_dir,
            expected_project_token=expected_project_token,
        )
        return result

    def start(
        self,
        capture_id: str,
        *,
        revision: str,
        confirm_capture: bool = False,
        confirm_transport: bool = False,
        wait: bool = False,
    ) -> models.CaptureAttempt:
        """Play the proposed passage, and record it.

        Use it once the user has agreed both to the recording and to the playback. Then poll
        `client.capture.status`, and never call this again for the same proposal. Its MCP name is
        `grid_audio_capture`.

        Args:
            capture_id: The proposal.
            revision: The proposal's revision.
            confirm_capture: True once the user has agreed to record that source.
            confirm_transport: True once the user has agreed to seek, play and stop.
            wait: Return only when it is over. The command line always waits.
        """
        result: models.CaptureAttempt = self._call(
            "grid_audio_capture",
            capture_id=capture_id,
            revision=revision,
            confirm_capture=confirm_capture,
            confirm_transport=confirm_transport,
            wait=wait,
        )
        return result

    def status(self, capture_id: str) -> models.CaptureAttempt:
        """See how a capture is going, or how it ended.

        Use it after `client.capture.start`, until the status is no longer `capturing`. Its MCP
        name is `grid_audio_status`.

        Args:
            capture_id: The capture.
        """
        result: models.CaptureAttempt = self._call("grid_audio_status", capture_id=capture_id)
        return result
