"""Read static evidence about Bitwig's installed DSP modules."""

from tonewire.dispatch.context import Context
from tonewire.nitro import evidence
from tonewire_protocol.models.nitro import (
    NitroCatalog,
    NitroInspection,
    NitroInspectRequest,
    NitroReadiness,
    NitroSearchRequest,
    NitroStatusRequest,
)


def status(context: Context, request: NitroStatusRequest) -> NitroReadiness:
    return evidence.readiness()


def search(context: Context, request: NitroSearchRequest) -> NitroCatalog:
    return evidence.search_modules(request.query, request.limit, request.offset)


def inspect(context: Context, request: NitroInspectRequest) -> NitroInspection:
    return evidence.inspect_module(request.name)
