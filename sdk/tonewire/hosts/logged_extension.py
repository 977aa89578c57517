"""Bitwig's extension, with Bitwig's own words beside what goes wrong."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tonewire.hosts.bitwig_log import CRASH, ENGINE, PRESET, SAYS, log_size, quoted
from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.host import Accepted, Reading
from tonewire.hosts.http_link import HttpLink
from tonewire_protocol.errors import HostUnavailableError, TonewireError
from tonewire_protocol.models.host import Handshake, HostEvidence, HostQuery, HostWrite
from tonewire_protocol.models.host_project import ActivityFacet


def _add(error: TonewireError, quote: str) -> None:
    if quote and SAYS not in error.message:
        error.message = f"{error.message.rstrip('.')}. {quote}"
        error.args = (error.message,)


class LoggedExtension(ExchangeHost):
    def __init__(self, home: Path) -> None:
        super().__init__(HttpLink(home, "bitwig"))

    def handshake(self) -> Handshake:
        try:
            return super().handshake()
        except HostUnavailableError as error:
            _add(error, quoted(0, CRASH))
            raise

    def read(self, queries: Sequence[HostQuery]) -> Sequence[Reading]:
        try:
            return [*map(_explained, super().read(queries))]
        except HostUnavailableError as error:
            # A controller is cut off while the engine is down.
            _add(error, quoted(0, ENGINE))
            raise

    def write(
        self, expect: Sequence[Reading], writes: Sequence[HostWrite], observe: Sequence[HostQuery]
    ) -> Accepted:
        start = log_size()
        try:
            accepted = super().write(expect, writes, observe)
        except TonewireError as error:
            _add(error, quoted(start, PRESET, ENGINE))
            raise
        loads = any(write.kind == "load_preset" for write in writes)
        return accepted._replace(
            readings=[*map(_explained, accepted.readings)],
            caveat=(loads and quoted(start, PRESET, ENGINE)) or None,
        )


def _explained(reading: Reading) -> Reading:
    is_off = isinstance(reading.state, ActivityFacet) and not reading.state.engine_active
    if is_off and (quote := quoted(0, ENGINE)):
        return reading._replace(evidence=HostEvidence(source="live", caveat=quote))
    return reading
