"""Reaches a DAW's extension through its discovery file."""

from __future__ import annotations

import json
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from tonewire.hosts.discovery import CONNECT_TIMEOUT_SECONDS, closed, read_discovery
from tonewire.hosts.exchange import ReplyLostError, check_protocol
from tonewire.hosts.kernel import PROTOCOL, Json
from tonewire_protocol.errors import HostRefusedError, LimitExceededError
from tonewire_protocol.models.host import Discovery

if TYPE_CHECKING:
    import httpx

HELLO_TIMEOUT_SECONDS = 5.0
# The host drops a write at its deadline, and needs a moment to say so.
GRACE_SECONDS = 1.0
SLOW_PART_SECONDS = 2.0
_SHORTEST_WAIT_SECONDS = 0.05

_deadline = ContextVar("deadline", default=math.inf)


@contextmanager
def answering_within(seconds: float) -> Iterator[None]:
    """All that the block asks of a DAW shares this much waiting."""
    token = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


class HttpLink:
    """A `Link` over loopback HTTP. Threads share it, so a hung write blocks no other call."""

    def __init__(self, home: Path, host_name: str) -> None:
        self._home, self._host_name = home, host_name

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
        import httpx

        left_seconds = max(_deadline.get() - time.monotonic(), _SHORTEST_WAIT_SECONDS)
        timeout = httpx.Timeout(min(timeout_seconds, left_seconds), connect=CONNECT_TIMEOUT_SECONDS)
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
            raise closed(self._host_name, "nothing listens on its port") from fault
        except httpx.TransportError as fault:
            timed_out = isinstance(fault, httpx.TimeoutException)
            raise ReplyLostError(str(fault) or type(fault).__name__, timed_out=timed_out) from fault
        status = response.status_code
        if status in (401, 403, 404):
            raise closed(self._host_name, "what listens on its port does not know our secret")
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

    def _discover(self) -> Discovery:
        # Read for every message: a restarted host has another port, and its old one may be reused.
        try:
            found = Discovery.model_validate_json(read_discovery(self._home, self._host_name))
        except ValueError as fault:
            raise closed(self._host_name, "its discovery file is damaged") from fault
        check_protocol(found.protocol, self._host_name)
        return found


@lru_cache
def _url(port: int, path: str) -> httpx.URL:
    """Parsing it anew would be a fifth of a request's cost."""
    import httpx

    return httpx.URL(f"http://127.0.0.1:{port}{path}")
