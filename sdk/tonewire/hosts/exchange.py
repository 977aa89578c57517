"""The client's side of an exchange. A write is sent once; after a lost reply, we ask about it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol, get_args

from tonewire.hosts.host import Accepted, Reading, as_error
from tonewire.hosts.kernel import MAX_BUDGET_MS, PROTOCOL, Json, now_ms, random_id
from tonewire_protocol.errors import (
    HostRefusedError,
    HostUnavailableError,
    OutcomeUnknownError,
    StaleStateError,
    TonewireError,
)
from tonewire_protocol.models.host import (
    ExchangeReply,
    Handshake,
    HostProblem,
    HostQuery,
    HostState,
    HostWrite,
)

ATTEMPTS = 3
"""How often a read or a recall is tried. Neither changes a project."""
RECALL_BUDGET_MS = 3_000


class ReplyLostError(Exception):
    """A message may have reached the host, but no answer came."""

    def __init__(self, cause: str, *, timed_out: bool = False) -> None:
        super().__init__(cause)
        self.timed_out = timed_out


class StoppedPartWayError(HostRefusedError):
    done: int
    """How many writes were carried out before the one that failed."""


class Link(Protocol):
    """Carries messages to a kernel. A `TonewireError` means that the kernel did not get one."""

    def hello(self) -> Json: ...

    def exchange(self, message: Json) -> Json: ...

    def close(self) -> None: ...


STATES: dict[str, type[HostState]] = {
    model.model_fields["kind"].default: model
    for model in get_args(get_args(HostState.__value__)[0])
}
"""Every facet and probe, by kind."""


class ExchangeHost:
    """A `Host` at the other end of a link."""

    def __init__(self, link: Link, *, budget_ms: int = MAX_BUDGET_MS) -> None:
        self._link = link
        self._budget_ms = budget_ms
        self._handshake: Handshake | None = None

    def handshake(self) -> Handshake:
        handshake = self._handshake
        if handshake is None:
            handshake = self._handshake = self._greet()
        return handshake

    def forget_handshake(self) -> None:
        self._handshake = None

    def read(self, queries: Sequence[HostQuery]) -> Sequence[Reading]:
        cause = "it keeps restarting"
        for _ in range(ATTEMPTS):
            try:
                reply = self._link.exchange(self._message(queries))
            except ReplyLostError as loss:
                cause = str(loss)
                if loss.timed_out:
                    break
                continue
            if reply["status"] != "wrong_session":
                return _readings(queries, reply)
            self._handshake = None
        raise _silent(cause)

    def write(
        self, expect: Sequence[Reading], writes: Sequence[HostWrite], observe: Sequence[HostQuery]
    ) -> Accepted:
        message = self._message(observe)
        message["expect"] = [
            {"query": reading.query.model_dump(), "digest": reading.digest} for reading in expect
        ]
        message["writes"] = [write.model_dump() for write in writes]
        try:
            reply = self._link.exchange(message)
        except ReplyLostError as loss:
            reply = self._recall(message, loss)
        if reply["status"] != "applied":
            raise self._rejection(reply, expect, len(writes))
        created_ids = [result.get("created_id") for result in reply["results"]]
        return Accepted(created_ids, _readings(observe, reply))

    def close(self) -> None:
        self._link.close()

    def _greet(self) -> Handshake:
        try:
            greeting = self._link.hello()
        except ReplyLostError as loss:
            raise _silent(str(loss)) from loss
        check_protocol(greeting.get("protocol"), greeting.get("host", "the DAW"))
        return Handshake.model_validate(greeting)

    def _message(self, observe: Sequence[HostQuery]) -> Json:
        return {
            "session": self.handshake().session,
            "request_id": random_id(),
            "sent_at_ms": now_ms(),
            "budget_ms": self._budget_ms,
            "expect": [],
            "writes": [],
            "observe": [query.model_dump() for query in observe],
        }

    def _recall(self, message: Json, loss: ReplyLostError) -> Json:
        question = {"expect": [], "writes": [], "recall": True, "budget_ms": RECALL_BUDGET_MS}
        for _ in range(ATTEMPTS):
            try:
                reply = self._link.exchange({**message, **question})
            except ReplyLostError:
                continue
            except TonewireError:
                break
            if reply["status"] != "wrong_session":
                return reply
            break
        raise OutcomeUnknownError(
            f"The reply to a write was lost ({loss}), and the host cannot say what became of it"
        ) from loss

    def _rejection(self, reply: Json, expect: Sequence[Reading], count: int) -> TonewireError:
        match reply["status"]:
            case "stale":
                kinds = dict.fromkeys(expect[position].query.kind for position in reply["stale"])
                return StaleStateError(f"Changed just before the write: {', '.join(kinds)}")
            case "wrong_session":
                self._handshake = None
                return StaleStateError("The host restarted just before the write")
            case "refused":
                return as_error(HostProblem.model_validate(reply["problem"]))
            case "expired":
                return _silent("the write's deadline passed, so it was dropped")
            case "never_arrived":
                return _silent("the write did not reach it, and now never will")
            case "failed":
                done, cause = len(reply["results"]), reply["problem"]["message"]
                error = StoppedPartWayError(
                    f"The host stopped after {done} of {count} writes: {cause}",
                    written="yes" if done else "unknown",
                    evidence=ExchangeReply.model_validate({**reply, "observations": []}),
                )
                error.done = done
                return error
        return OutcomeUnknownError("The host no longer remembers what became of the write")


def check_protocol(version: object, host_name: str) -> None:
    if version != PROTOCOL:
        is_newer = isinstance(version, int) and version > PROTOCOL
        raise HostUnavailableError(
            f"The extension in {host_name} speaks protocol {version}, and this Tonewire {PROTOCOL}",
            next_step="Upgrade Tonewire." if is_newer else f"Run `tonewire install {host_name}`.",
        )


def _silent(cause: str) -> HostUnavailableError:
    return HostUnavailableError(
        f"The host is not answering: {cause}",
        next_step="Close any dialog in the DAW, then read the state again.",
    )


def _readings(queries: Sequence[HostQuery], reply: Json) -> list[Reading]:
    return [_reading(*pair) for pair in zip(queries, reply["observations"], strict=True)]


def _reading(query: HostQuery, observation: Json) -> Reading:
    if "problem" in observation:
        return Reading(query, problem=HostProblem.model_validate(observation["problem"]))
    # Validating by kind spares each process from building the whole union.
    state = STATES[query.kind].model_validate(observation["state"])
    return Reading(query, state, observation["digest"])
