"""What an operation needs of a host, and what a host lacks of that."""

import functools
from collections.abc import Iterable

from tonewire_protocol.models.host import Handshake, HostContract
from tonewire_protocol.operations import OPERATIONS


@functools.cache
def contract_of(operation_name: str) -> HostContract:
    return HostContract.model_validate(OPERATIONS[operation_name].host or {})


def lacking(handshake: Handshake, kinds: Iterable[str]) -> list[str]:
    return [kind for kind in kinds if kind not in handshake.reads and kind not in handshake.writes]


def obstacles(handshake: Handshake, contract: HostContract) -> list[str]:
    """What keeps a host from ever doing an operation."""
    is_excluded = contract.hosts is not None and handshake.host not in contract.hosts
    missing = lacking(handshake, [*contract.reads, *contract.needs])
    return missing or ["support for it"] * is_excluded
