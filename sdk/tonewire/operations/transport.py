"""The transport and the audio engine."""

from __future__ import annotations

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, guarded
from tonewire.project import transport
from tonewire_protocol.models.host_project import SetEngine, Stop
from tonewire_protocol.models.project import (
    TransportCommandRequest,
    TransportEngineRequest,
    TransportReceipt,
    TransportStopRequest,
)


def command(context: Context, request: TransportCommandRequest) -> TransportReceipt:
    transport.refuse_stray_arguments(request)
    if request.operation == "stop":
        return stop(context, TransportStopRequest())
    return guarded(transport.carry_out)(context, request)


@guarded
def stop(edit: Edit, request: TransportStopRequest) -> TransportReceipt:
    edit.write(Stop(), guard=False)
    return transport.receipt(edit)


@guarded
def engine(edit: Edit, request: TransportEngineRequest) -> TransportReceipt:
    edit.write(SetEngine(active=request.active))
    return transport.receipt(edit)
