"""Which host is used, and what it can do."""

from __future__ import annotations

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, guarded
from tonewire.guard.contracts import contract_of, obstacles
from tonewire.hosts.choice import set_default_host
from tonewire.project.state import song_capabilities
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.models.host_grid import GridFacet
from tonewire_protocol.models.project import (
    Capabilities,
    DefaultHost,
    GridCapabilities,
    HostCapabilitiesRequest,
    HostSetDefaultRequest,
    UnsupportedOperation,
)
from tonewire_protocol.operations import OPERATIONS


@guarded
def capabilities(edit: Edit, request: HostCapabilitiesRequest) -> Capabilities:
    handshake, reason = edit.handshake, None
    try:
        edit.need("grid")
        edit.read(GridFacet)
    except TonewireError as error:
        reason = str(error) if edit.has("grid") else "This host has no Grid."
    contracts = {name: contract_of(name) for name, each in OPERATIONS.items() if each.host}
    return Capabilities(
        **edit.result(),
        protocol=handshake.protocol,
        host_version=handshake.host_version,
        api_version=handshake.api_version,
        extension_version=handshake.extension_version,
        grid_graph=GridCapabilities(
            graph_available=reason is None,
            reason=reason,
            graph_inspection=edit.has("grid"),
            module_catalog=edit.has("grid"),
            module_insertion=edit.has("grid", "set_patch"),
            port_connections=edit.has("grid", "set_patch"),
            native_undo=edit.has("undo", "redo"),
        ),
        native_song=song_capabilities(edit),
        track_capacity=handshake.track_capacity,
        scene_capacity=handshake.scene_capacity,
        limitations=handshake.limitations,
        features=handshake.features,
        unsupported=[
            UnsupportedOperation(operation=name, lacks=lacks, instead=contract.instead)
            for name, contract in contracts.items()
            if (lacks := obstacles(handshake, contract))
        ],
    )


def set_default(context: Context, request: HostSetDefaultRequest) -> DefaultHost:
    set_default_host(context.home, request.host)
    return DefaultHost(host=request.host)
