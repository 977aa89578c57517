"""Telling that a DAW is closed, before the models and httpx have to load."""

from __future__ import annotations

import json
import socket
from contextlib import suppress
from pathlib import Path

from tonewire.hosts.bitwig_log import CRASH, quoted
from tonewire.hosts.kernel import PROTOCOL
from tonewire.hosts.loopback import discovery_path
from tonewire_protocol.errors import HostUnavailableError

# The system accepts for a listener at once. Windows takes two seconds to refuse for none.
CONNECT_TIMEOUT_SECONDS = 0.08


def read_discovery(home: Path, host_name: str) -> bytes:
    path = discovery_path(home, host_name)
    try:
        return path.read_bytes()
    except OSError as fault:
        raise closed(host_name, f"it has not written {path}") from fault


def require_running(home: Path, host_name: str) -> None:
    """A DAW that crashed leaves its file behind. An unfit file is left for the link to report."""
    with suppress(ValueError, LookupError, TypeError, OverflowError):
        found = json.loads(read_discovery(home, host_name))
        if found["protocol"] != PROTOCOL:
            return
        try:
            socket.create_connection(("127.0.0.1", found["port"]), CONNECT_TIMEOUT_SECONDS).close()
        except OSError as fault:
            raise closed(host_name, "nothing listens on its port") from fault


def closed(host_name: str, cause: str) -> HostUnavailableError:
    if host_name == "bitwig" and (crash := quoted(0, CRASH)):
        cause = f"{cause}. {crash}"
    return HostUnavailableError(
        f"Tonewire is not running in {host_name.title()}: {cause}",
        next_step=(
            "Start the DAW, or run `tonewire doctor`. "
            "To work without it, choose the host `offline`."
        ),
    )
