"""The host's side of an exchange: check, write and observe, never twice and never late.

The offline host and Live's Remote Script both run this file, so it imports only the standard
library and works on plain JSON values. `Exchange` in `protocol/host.yaml` states the steps.
"""

from __future__ import annotations

import hashlib
import json
import os
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Protocol, TypeAlias

Json: TypeAlias = dict[str, Any]

PROTOCOL = 1
REMEMBERED_REQUESTS = 4096
MAX_BUDGET_MS = 30_000

_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode


class HostError(Exception):
    """A backend cannot read something, or declines a write before changing anything."""

    def __init__(self, code: str, message: str, next_step: str | None = None) -> None:
        super().__init__(message)
        self.problem: Json = {"code": code, "message": message}
        if next_step:
            self.problem["next_step"] = next_step


class MalformedMessageError(ValueError):
    """A message does not have the shape of an exchange."""


class Backend(Protocol):
    """What a DAW supplies. Every method is called on the DAW's own thread."""

    def describe(self) -> Json:
        """The handshake, without `protocol` and `session`."""

    def document_id(self) -> str:
        """Changes when another project comes to the front."""

    def read(self, query: Json) -> Json:
        """One facet or probe, without its `kind`. Equal states must list their keys alike."""

    def write(self, write: Json) -> str | None:
        """Carry out one write, and return the id of what it made."""

    def undo_step(self, writes: list[Json]) -> AbstractContextManager[object]:
        """Wraps an exchange's writes. An `atomic` backend takes them all back on an exception."""


class Ledger(Protocol):
    """Remembers how the latest requests ended."""

    def recall(self, request_id: str) -> Json | None: ...

    def remember(self, request_id: str, sent_at_ms: int, outcome: Json) -> None: ...

    def forgotten_until_ms(self) -> int:
        """When the latest of the forgotten requests was sent."""


class MemoryLedger:
    """A ledger for a host whose session ends with its process."""

    def __init__(self) -> None:
        self._entries: OrderedDict[str, tuple[int, Json]] = OrderedDict()
        self._forgotten_until_ms = 0

    def recall(self, request_id: str) -> Json | None:
        entry = self._entries.get(request_id)
        return entry[1] if entry else None

    def remember(self, request_id: str, sent_at_ms: int, outcome: Json) -> None:
        self._entries[request_id] = (sent_at_ms, outcome)
        if len(self._entries) > REMEMBERED_REQUESTS:
            _, (oldest_ms, _) = self._entries.popitem(last=False)
            self._forgotten_until_ms = max(self._forgotten_until_ms, oldest_ms)

    def forgotten_until_ms(self) -> int:
        return self._forgotten_until_ms


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def random_id() -> str:
    return os.urandom(16).hex()


class Kernel:
    """Answers hellos and exchanges for one session of one backend."""

    def __init__(
        self,
        backend: Backend,
        *,
        session: str | None = None,
        ledger: Ledger | None = None,
        clock_ms: Callable[[], int] = now_ms,
        serialize: Callable[[object], bytes] = lambda state: _encode(state).encode(),
    ) -> None:
        """`serialize` gives the bytes behind a digest; a host with a faster library may use it."""
        self._serialize = serialize
        self.session = session or random_id()
        self._backend = backend
        self._ledger = ledger or MemoryLedger()
        self._clock_ms = clock_ms
        self._description = backend.describe()
        self._reads = frozenset(self._description["reads"])
        self._writes = frozenset(self._description["writes"])

    def hello(self) -> Json:
        return {"protocol": PROTOCOL, "session": self.session, **self._description}

    def exchange(self, message: Json) -> Json:
        _check_shape(message)
        if message["session"] != self.session:
            return {**_outcome("wrong_session"), "observations": []}
        outcome = self._outcome(message)
        results = outcome["results"]
        observations = [self._observe(query, results) for query in message["observe"]]
        return {**outcome, "observations": observations}

    def _outcome(self, message: Json) -> Json:
        remembered = self._ledger.recall(message["request_id"])
        if remembered is not None:
            return {**remembered, "repeated": True}
        if not message["writes"] and not message.get("recall"):
            return _outcome("observed")
        if message["sent_at_ms"] <= self._ledger.forgotten_until_ms():
            return _outcome("forgotten")
        # Remembering a recall is what keeps its request from being applied if it turns up later.
        outcome = _outcome("never_arrived") if message.get("recall") else self._attempt(message)
        self._ledger.remember(message["request_id"], message["sent_at_ms"], outcome)
        return outcome

    def _attempt(self, message: Json) -> Json:
        deadline_ms = message["sent_at_ms"] + message["budget_ms"]
        if self._clock_ms() > deadline_ms:
            return _outcome("expired")
        for write in message["writes"]:
            if write["kind"] not in self._writes:
                return _outcome("refused", problem=_lacks(write["kind"]).problem)
        stale = [
            position
            for position, expected in enumerate(message["expect"])
            if self._observe(expected["query"], []).get("digest") != expected["digest"]
        ]
        if stale:
            return _outcome("stale", stale=stale)
        if self._clock_ms() > deadline_ms:
            return _outcome("expired")
        return self._apply(message["writes"])

    def _apply(self, writes: list[Json]) -> Json:
        results: list[Json] = []
        try:
            with self._backend.undo_step(writes):
                for write in writes:
                    created_id = self._backend.write(_resolved(write, results))
                    results.append({} if created_id is None else {"created_id": created_id})
        except Exception as error:  # A DAW may throw anything, and the outcome must be remembered.
            declined = isinstance(error, HostError) and not results
            if declined or self._description["atomic"]:
                return _outcome("refused", problem=_problem(error))
            return _outcome("failed", problem=_problem(error), results=results)
        return _outcome("applied", results=results)

    def _observe(self, query: Json, results: list[Json]) -> Json:
        try:
            if query["kind"] not in self._reads:
                raise _lacks(query["kind"])
            state = {"kind": query["kind"], **self._backend.read(_resolved(query, results))}
            content = self._serialize([self.session, self._backend.document_id(), state])
        except Exception as error:  # One unreadable facet must not hide a write's outcome.
            return {"problem": _problem(error)}
        return {"state": state, "digest": hashlib.sha256(content).hexdigest()}


def _outcome(status: str, **fields: object) -> Json:
    return {"status": status, "results": [], **fields}


def _lacks(kind: str) -> HostError:
    return HostError("unsupported", f"This host has no `{kind}` primitive.")


def _problem(error: Exception) -> Json:
    if isinstance(error, HostError):
        return error.problem
    return {"code": "internal", "message": f"{type(error).__name__}: {error}"}


REFERRING_FIELDS = (
    "track_id",
    "source_track_id",
    "after_track_id",
    "instance_id",
    "anchor_id",
    "clip_id",
    "marker_id",
)


def _resolved(message: Json, results: list[Json]) -> Json:
    """Replace each `$N` with the id that write N created."""
    for field in REFERRING_FIELDS:
        value = message.get(field)
        if isinstance(value, str) and value.startswith("$"):
            position = int(value[1:]) if value[1:].isdecimal() else len(results)
            if position >= len(results) or "created_id" not in results[position]:
                raise HostError("not_found", f"No earlier write created `{value}`.")
            message = {**message, field: results[position]["created_id"]}
    return message


_ENVELOPE = {
    "session": str,
    "request_id": str,
    "sent_at_ms": int,
    "budget_ms": int,
    "expect": list,
    "writes": list,
    "observe": list,
}


def _check_shape(message: Json) -> None:
    for field, kind in _ENVELOPE.items():
        if type(message.get(field)) is not kind:
            raise MalformedMessageError(f"`{field}` is missing or of the wrong type.")
    unknown = message.keys() - _ENVELOPE.keys() - {"recall"}
    if unknown:
        raise MalformedMessageError(f"An exchange has no field `{min(unknown)}`.")
    if not 0 <= message["budget_ms"] <= MAX_BUDGET_MS:
        raise MalformedMessageError(f"`budget_ms` must be from 0 to {MAX_BUDGET_MS}.")
    if not all(_has_text(expected, "digest") for expected in message["expect"]):
        raise MalformedMessageError("Each expectation needs a `digest`.")
    queries = [expected.get("query") for expected in message["expect"]]
    if not all(
        _has_text(item, "kind") for item in queries + message["writes"] + message["observe"]
    ):
        raise MalformedMessageError("Each query and write needs a `kind`.")


def _has_text(item: object, field: str) -> bool:
    return isinstance(item, dict) and isinstance(item.get(field), str)
