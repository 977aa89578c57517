"""Proposing, starting and following a capture."""

from __future__ import annotations

from typing import get_args

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, guarded
from tonewire.recording import attempts, proposals, sources
from tonewire_protocol.errors import NotAuthorizedError, TonewireError
from tonewire_protocol.models.capture import (
    CaptureAttempt,
    CaptureOutputs,
    CaptureOutputsRequest,
    CapturePreviewRequest,
    CaptureProposal,
    CaptureSource,
    CaptureSourceState,
    CaptureStartRequest,
    CaptureStatusRequest,
)


@guarded
def outputs(edit: Edit, request: CaptureOutputsRequest) -> CaptureOutputs:
    states, ports = [], []
    for source in get_args(CaptureSource.__value__):
        try:
            sources.require_source(edit, source)
            ports += sources.bitwig_ports() if source == "pipewire" else []
            states.append(CaptureSourceState(source=source, available=True))
        except TonewireError as error:
            states.append(CaptureSourceState(source=source, available=False, reason=error.message))
    return CaptureOutputs(**edit.result(), sources=states, ports=ports)


@guarded
def preview(edit: Edit, request: CapturePreviewRequest) -> CaptureProposal:
    return proposals.propose(edit, request)


def start(context: Context, request: CaptureStartRequest) -> CaptureAttempt:
    gates = [
        gate for gate in ("confirm_capture", "confirm_transport") if not getattr(request, gate)
    ]
    if gates:
        raise NotAuthorizedError(
            "A capture records audio and moves the transport",
            fields=gates,
            next_step=f"Ask the user, then call again with {' and '.join(gates)} set to true.",
        )
    return guarded(proposals.carry_out)(context, request)


def status(context: Context, request: CaptureStatusRequest) -> CaptureAttempt:
    return attempts.find(context.store, request.capture_id)
