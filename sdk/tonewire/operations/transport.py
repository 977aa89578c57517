"""The transport and the audio engine."""

from __future__ import annotations

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, guarded
from tonewire.hosts.http_link import answering_within
from tonewire.project import transport
from tonewire_protocol.models.host_project import SetEngine, Stop
from tonewire_protocol.models.project import (
    TransportCommandRequest,
    TransportEngineRequest,
    TransportReceipt,
    TransportStopRequest,
)

_STOP_SECONDS = 2.5
"""Whoever wants silence must soon learn that a frozen DAW will not give it."""


def command(context: Context, request: TransportCommandRequest) -> TransportReceipt:
    transport.refuse_stray_arguments(request)
    if request.operation == "stop":
        return stop(context, TransportStopRequest())
    return guarded(transport.carry_out)(context, request)


def stop(context: Context, request: TransportStopRequest) -> TransportReceipt:
    with answering_within(_STOP_SECONDS):
        return _stop(context, request)


@guarded
def _stop(edit: Edit, request: TransportStopRequest) -> TransportReceipt:
    edit.write(Stop(), guard=False)
    return transport.receipt(edit)


@guarded
def engine(edit: Edit, request: TransportEngineRequest) -> TransportReceipt:
    edit.write(SetEngine(active=request.active))
    return transport.receipt(edit)
