"""Serves a kernel over HTTP on 127.0.0.1 without threads: its owner calls `poll` on a timer.

Live's Remote Script runs this file beside `kernel.py`. Its Python cannot load `http.server` and
must not block, which is why the framing is written out here.
"""

from __future__ import annotations

import contextlib
import hmac
import json
import os
import socket
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Protocol

from .kernel import PROTOCOL, Json, MalformedMessageError, random_id

MAX_BODY_BYTES = 64 * 2**20
MAX_HEAD_BYTES = 16 * 2**10
MAX_CONNECTIONS = 64
_RECEIVE_BYTES = 2**18
_BATCH_ITEMS = 256
_REASONS = {
    200: "OK",
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    411: "Length Required",
    413: "Content Too Large",
    500: "Internal Server Error",
}


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")


DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def _parsed_at_once(text: str) -> Generator[None, None, object]:
    yield from ()
    return DECODER.decode(text)


class Endpoint(Protocol):
    """A kernel, or anything that answers as one."""

    def hello(self) -> Json: ...

    def exchange(self, message: Json) -> Json: ...


def discovery_path(home: Path, host_name: str) -> Path:
    return home / "hosts" / f"{host_name}.json"


class _RefusalError(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.problem = {"code": code, "message": message}


class _Connection:
    def __init__(self, peer: socket.socket) -> None:
        self.peer = peer
        self.received = bytearray()
        self.unsent = bytearray()
        self.response: Iterator[bytes | None] | None = None
        self.path: str | None = None
        """Set once a request's head has been accepted and its body is awaited."""
        self.body_bytes = 0
        self.trusted = False
        self.refused = False

    def refuse(self, refusal: _RefusalError) -> Iterator[bytes]:
        self.refused = True
        return _response(refusal.status, refusal.problem, closes=True)

    def send(self, deadline: float) -> bool:
        """Whether all has gone. If not, the response is still being made."""
        for piece in self.response or ():
            if piece is None:
                return False
            self.unsent += piece
            if not piece and time.perf_counter() > deadline:
                return False
        while self.unsent:
            del self.unsent[: self.peer.send(self.unsent)]
        self.response = None
        return True


class LoopbackServer:
    """Listens on a port that the system picks, and says which in the discovery file."""

    def __init__(
        self,
        endpoint: Endpoint,
        discovery_file: Path,
        parse: Callable[[str], Generator[None, None, object]] = _parsed_at_once,
    ) -> None:
        """Wherever `parse` yields, its request waits for the next poll."""
        self.endpoint, self._parse = endpoint, parse
        self._discovery_file = discovery_file
        self._secret = random_id() + random_id()
        self._connections: list[_Connection] = []
        self._listener = socket.socket()
        try:
            self._listener.bind(("127.0.0.1", 0))
            self._listener.listen(MAX_CONNECTIONS)
            self._listener.setblocking(False)
            self.port: int = self._listener.getsockname()[1]
            self._announce()
        except OSError:
            self._listener.close()
            raise

    def poll(self, budget_seconds: float = 0.01) -> None:
        """Answer what has arrived. No request is begun once the budget is spent."""
        deadline = time.perf_counter() + budget_seconds
        self._accept()
        for connection in list(self._connections):
            # Whoever is served goes last, so that a busy client cannot starve the others.
            self._connections.remove(connection)
            try:
                self._serve(connection, deadline)
                self._connections.append(connection)
            except OSError:
                connection.peer.close()
            if time.perf_counter() > deadline:
                return

    def close(self) -> None:
        """Free the port, and remove the discovery file unless another host has replaced it."""
        with contextlib.suppress(OSError):
            if self._secret.encode() in self._discovery_file.read_bytes():
                self._discovery_file.unlink()
        for connection in self._connections:
            connection.peer.close()
        self._connections.clear()
        self._listener.close()

    def _announce(self) -> None:
        found = {
            "protocol": PROTOCOL,
            "port": self.port,
            "secret": self._secret,
            "pid": os.getpid(),
        }
        self._discovery_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = self._discovery_file.with_suffix(f".{random_id()}.tmp")
        draft.touch(mode=0o600, exist_ok=False)
        try:
            draft.write_text(json.dumps(found), encoding="utf-8")
            draft.replace(self._discovery_file)
        finally:
            draft.unlink(missing_ok=True)

    def _accept(self) -> None:
        for _ in range(MAX_CONNECTIONS):
            try:
                peer, _address = self._listener.accept()
            except OSError:
                return
            peer.setblocking(False)
            # Without this, each reply waits about 40 ms for the client's delayed acknowledgement.
            with contextlib.suppress(OSError):
                peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if len(self._connections) >= MAX_CONNECTIONS:
                dropped = min(self._connections, key=lambda connection: connection.trusted)
                self._connections.remove(dropped)
                dropped.peer.close()
            self._connections.append(_Connection(peer))

    def _serve(self, connection: _Connection, deadline: float) -> None:
        with contextlib.suppress(BlockingIOError):
            # A response from an earlier poll may use up this one, and a quick client asks again.
            if connection.response and (
                not connection.send(deadline) or time.perf_counter() > deadline
            ):
                return
            while connection.send(deadline):
                if not connection.refused and self._answer(connection):
                    continue
                chunk = connection.peer.recv(_RECEIVE_BYTES)
                if not chunk:
                    raise ConnectionResetError
                # A refused client is drained, not dropped: a reset could lose it the reason.
                if not connection.refused:
                    connection.received += chunk
                    if self._answer(connection) and not connection.send(deadline):
                        return
                if time.perf_counter() > deadline:
                    return

    def _answer(self, connection: _Connection) -> bool:
        """Queue a response if a whole request has arrived, or enough of one to refuse it."""
        try:
            if connection.path is None and not self._take_head(connection):
                return False
            if len(connection.received) < connection.body_bytes:
                return False
            path, body = connection.path, connection.received[: connection.body_bytes]
            del connection.received[: connection.body_bytes]
            connection.path = None
            connection.response = self._respond(connection, path, body)
        except _RefusalError as refusal:
            connection.response = connection.refuse(refusal)
        return True

    def _respond(
        self, connection: _Connection, path: str | None, body: bytearray
    ) -> Iterator[bytes | None]:
        try:
            reply = yield from self._dispatch(path, body)
        except _RefusalError as refusal:
            yield from connection.refuse(refusal)
        else:
            yield from _response(200, reply, closes=False)

    def _take_head(self, connection: _Connection) -> bool:
        end = connection.received.find(b"\r\n\r\n", 0, MAX_HEAD_BYTES)
        if end < 0:
            if len(connection.received) >= MAX_HEAD_BYTES:
                raise _RefusalError(400, "invalid", "The request's headers are too long.")
            return False
        request_line, *lines = connection.received[:end].decode("latin-1").split("\r\n")
        del connection.received[: end + 4]
        fields = (line.partition(":") for line in lines)
        headers = {name.lower(): value.strip() for name, _, value in fields}

        if "origin" in headers or headers.get("host") != f"127.0.0.1:{self.port}":
            raise _RefusalError(403, "unauthorized", "Only programs on this computer may connect.")
        offered = headers.get("authorization", "").encode()
        if not hmac.compare_digest(offered, f"Bearer {self._secret}".encode()):
            raise _RefusalError(401, "unauthorized", "The secret is missing or wrong.")
        connection.trusted = True
        method, _, target = request_line.partition(" ")
        path = target.partition(" ")[0]
        if method != "POST" or path not in ("/hello", "/exchange"):
            raise _RefusalError(404, "not_found", "POST to /hello or /exchange.")
        length = headers.get("content-length", "")
        if not length.isdecimal():
            raise _RefusalError(411, "invalid", "The request needs a Content-Length.")
        if len(length) > 20 or int(length) > MAX_BODY_BYTES:
            raise _RefusalError(
                413, "limit_exceeded", f"The request is over {MAX_BODY_BYTES >> 20} MiB."
            )
        connection.path, connection.body_bytes = path, int(length)
        return True

    def _dispatch(self, path: str | None, body: bytearray) -> Generator[None, None, Json]:
        try:
            message = yield from self._parse(body.decode())
        except (ValueError, RecursionError) as error:
            raise _RefusalError(400, "invalid", f"The body is not JSON: {error}") from error
        if not isinstance(message, dict):
            raise _RefusalError(400, "invalid", "The body is not a JSON object.")
        try:
            if path == "/exchange":
                return self.endpoint.exchange(message)
            if type(message.get("protocol")) is not int:
                raise MalformedMessageError("`protocol` is missing or of the wrong type.")
            return self.endpoint.hello()
        except MalformedMessageError as error:
            raise _RefusalError(400, "invalid", str(error)) from error
        except Exception as error:  # Live's timer stops for good at its first exception.
            raise _RefusalError(500, "internal", f"{type(error).__name__}: {error}") from error


def _response(status: int, reply: Json, *, closes: bool) -> Iterator[bytes]:
    """Gives nothing wherever the work may pause, and at last the whole response.

    An iterable in `reply` that JSON does not know becomes a list, a batch at a time.
    """
    long_lists: list[Iterator[object]] = []
    mark = random_id()

    def set_aside(items: Iterable[object]) -> str:
        long_lists.append(iter(items))
        return mark

    encode = json.JSONEncoder(separators=(",", ":"), default=set_aside).encode
    text, *later_texts = encode(reply).split(f'"{mark}"')
    parts = [text]
    for items, text in zip(long_lists, later_texts, strict=True):
        batches = []
        yield b""
        while batch := list(islice(items, _BATCH_ITEMS)):
            batches.append(encode(batch)[1:-1])
            yield b""
        parts += ["[", ",".join(batches), "]", text]
    content = "".join(parts).encode()
    closing = "Connection: close\r\n" if closes else ""
    yield (
        f"HTTP/1.1 {status} {_REASONS[status]}\r\nContent-Type: application/json\r\n"
        f"{closing}Content-Length: {len(content)}\r\n\r\n"
    ).encode() + content
