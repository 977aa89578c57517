# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.envelopes`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class EnvelopesOperations:
    """Read and write the envelopes of a Session clip."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def read(
        self,
        track_index: int,
        *,
        parameter_id: str,
        instance_id: str | None = None,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipEnvelope:
        """Read how a control moves in a Session clip.

        Use it before writing an envelope. It samples the value eight times a beat. Its MCP name
        is `grid_read_clip_envelope`.

        Args:
            track_index: The clip's track.
            parameter_id: `gain`, `pan` or `send:N`; with `instance_id`, a parameter's id or
                name.
            instance_id: A device on that track, from `client.devices.list`.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipEnvelope = self._call(
            "grid_read_clip_envelope",
            track_index=track_index,
            parameter_id=parameter_id,
            instance_id=instance_id,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result

    def write(
        self,
        points: Sequence[models.EnvelopePoint],
        *,
        expected_envelope_revision: str,
        confirm: bool = False,
        cooperative: bool = False,
        track_index: int,
        parameter_id: str,
        instance_id: str | None = None,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipEnvelopeReceipt:
        """Replace or remove one envelope of a Session clip.

        Use it after `client.envelopes.read`, for a sweep or a gate that loops with the clip. Live
        takes only steps, so a ramp becomes eight steps a beat. Its MCP name is
        `grid_write_clip_envelope`.

        Args:
            points: Earliest first. The first and last values reach to the clip's ends. An empty
                list removes the envelope.
            expected_envelope_revision: The `envelope_revision` that was read.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            track_index: The clip's track.
            parameter_id: `gain`, `pan` or `send:N`; with `instance_id`, a parameter's id or
                name.
            instance_id: A device on that track, from `client.devices.list`.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipEnvelopeReceipt = self._call(
            "grid_write_clip_envelope",
            points=points,
            expected_envelope_revision=expected_envelope_revision,
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            parameter_id=parameter_id,
            instance_id=instance_id,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result
