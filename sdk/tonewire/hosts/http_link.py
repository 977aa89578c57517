"""Reaches a DAW's extension through its discovery file."""

from __future__ import annotations

import json
import socket
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from tonewire.hosts.exchange import ReplyLostError, check_protocol
from tonewire.hosts.kernel import PROTOCOL, Json
from tonewire.hosts.loopback import discovery_path
from tonewire_protocol.errors import HostRefusedError, HostUnavailableError, LimitExceededError
from tonewire_protocol.models.host import Discovery

if TYPE_CHECKING:
    import httpx

HELLO_TIMEOUT_SECONDS = 5.0
# The system accepts for a listener at once. Windows takes two seconds to refuse for none.
CONNECT_TIMEOUT_SECONDS = 0.08
# The host drops a write at its deadline, and needs a moment to say so.
GRACE_SECONDS = 1.0
SLOW_PART_SECONDS = 2.0


class HttpLink:
    """A `Link` over loopback HTTP. Threads share it, so a hung write blocks no other call."""

    def __init__(self, home: Path, host_name: str) -> None:
        self._host_name = host_name
        self._discovery_file = discovery_path(home, host_name)

    def hello(self) -> Json:
        return self._post("/hello", {"protocol": PROTOCOL}, HELLO_TIMEOUT_SECONDS)

    def exchange(self, message: Json) -> Json:
        # A DAW that has begun in time may need a while for each further write and each clip.
        queries = [*message["observe"], *(each["query"] for each in message["expect"])]
        slow_parts = len(message["writes"]) + sum(each["kind"] == "notes" for each in queries)
        extra_seconds = GRACE_SECONDS + SLOW_PART_SECONDS * max(0, slow_parts - 1)
        return self._post("/exchange", message, message["budget_ms"] / 1000 + extra_seconds)

    def close(self) -> None:
        if transport := self.__dict__.pop("_transport", None):
            transport.close()

    @cached_property
    def _transport(self) -> httpx.HTTPTransport:
        import httpx

        # A bare transport knows no proxies, cookies or redirects, so the secret stays here.
        # There is no TLS to verify, and loading certificates takes 35 ms.
        return httpx.HTTPTransport(verify=False, trust_env=False)

    def _post(self, path: str, message: Json, timeout_seconds: float) -> Json:
        found = self._discover()
        if "_transport" not in vars(self):
            self._knock(found.port)
        import httpx

        timeout = httpx.Timeout(timeout_seconds, connect=CONNECT_TIMEOUT_SECONDS)
        request = httpx.Request(
            "POST",
            _url(found.port, path),
            headers={"Authorization": f"Bearer {found.secret}", "Content-Type": "application/json"},
            content=json.dumps(message, separators=(",", ":")),
            extensions={"timeout": timeout.as_dict()},
        )
        try:
            response = self._transport.handle_request(request)
            content = response.read()
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout) as fault:
            raise self._closed("nothing listens on its port") from fault
        except httpx.TransportError as fault:
            timed_out = isinstance(fault, httpx.TimeoutException)
            raise ReplyLostError(str(fault) or type(fault).__name__, timed_out=timed_out) from fault
        status = response.status_code
        if status in (401, 403, 404):
            raise self._closed("what listens on its port does not know our secret")
        if status == 413:
            raise LimitExceededError("The edit is larger than the 64 MiB that a host takes at once")
        if 400 <= status < 500:
            raise HostRefusedError(f"The host could not read our request: {response.text[:500]}")
        try:
            reply = json.loads(content)
        except ValueError as fault:
            raise ReplyLostError("the answer is not JSON") from fault
        if status != 200 or not isinstance(reply, dict):
            raise ReplyLostError(f"HTTP {status}: {response.text[:500]}")
        return reply

    def _knock(self, port: int) -> None:
        """A DAW that crashed leaves its file behind. This finds out before httpx has to load."""
        try:
            socket.create_connection(("127.0.0.1", port), CONNECT_TIMEOUT_SECONDS).close()
        except OSError as fault:
            raise self._closed("nothing listens on its port") from fault

    def _discover(self) -> Discovery:
        # Read for every message: a restarted host has another port, and its old one may be reused.
        try:
            found = Discovery.model_validate_json(self._discovery_file.read_bytes())
        except OSError as fault:
            raise self._closed(f"it has not written {self._discovery_file}") from fault
        except ValueError as fault:
            raise self._closed(f"{self._discovery_file} is damaged") from fault
        check_protocol(found.protocol, self._host_name)
        return found

    def _closed(self, cause: str) -> HostUnavailableError:
        return HostUnavailableError(
            f"Tonewire is not running in {self._host_name.title()}: {cause}",
            next_step=(
                "Start the DAW, or run `tonewire doctor`. "
                "To work without it, choose the host `offline`."
            ),
        )


@lru_cache
def _url(port: int, path: str) -> httpx.URL:
    """Parsing it anew would be a fifth of a request's cost."""
    import httpx

    return httpx.URL(f"http://127.0.0.1:{port}{path}")
