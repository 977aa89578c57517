"""Authorize, read, compare, check, consume, exchange, settle, verify."""

from __future__ import annotations

import functools
import hashlib
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TYPE_CHECKING, TypedDict, TypeVar, Unpack

from pydantic import BaseModel

from tonewire.dispatch.dispatcher import unexpected
from tonewire.guard import previews
from tonewire.guard.conditions import check_conditions
from tonewire.guard.contracts import contract_of, lacking, obstacles
from tonewire.guard.effects.effect import near
from tonewire.guard.read_back import ReadBack
from tonewire.guard.view import Address, State, View, query
from tonewire.hosts.choice import default_host, open_host
from tonewire.hosts.exchange import STATES
from tonewire.hosts.host import Host, Reading
from tonewire_protocol.base import Model
from tonewire_protocol.errors import (
    NotAuthorizedError,
    StaleStateError,
    TonewireError,
    UnsupportedError,
)
from tonewire_protocol.models.common import HostName, Written
from tonewire_protocol.models.host import (
    ExchangeReply,
    Handshake,
    HostEvidence,
    HostExpectation,
    HostPrecondition,
    HostQuery,
    HostState,
    HostWrite,
    WriteOutcome,
)
from tonewire_protocol.models.host_project import ActivityFacet, ProjectFacet
from tonewire_protocol.operations import FACET_KINDS

if TYPE_CHECKING:
    from tonewire.dispatch.context import Context

Request = TypeVar("Request", bound=Model)
Result = TypeVar("Result")

POLL_SECONDS = 0.005
FEWEST_POLLS = 8
"""A DAW that has stalled past its time to settle still needs its ticks to show a write."""
PREVIEW_SECONDS = 15 * 60
_PROJECT, _ACTIVITY = query(ProjectFacet), query(ActivityFacet)
_UNDO = "grid_project_undo, if nothing else has been edited since."
_UNDO_STEPWISE = f"{_UNDO} This host may have made several steps of it: read the state after each."
_LOOK_BEFORE_UNDO = "Read the state first. Use grid_project_undo only if the edit is there."
_LOOK_AFTER_FAILURE = "Read the state to see what was done. Do not send it again."
_UNDO_IN_THE_DRAFT = "grid_project_undo takes back one staged step, and grid_draft_discard all."


class ResultFields(TypedDict):
    host: HostName
    project_token: str
    evidence: HostEvidence | None


class ReceiptFields(ResultFields):
    outcome: WriteOutcome
    detail: str | None
    recovery: str | None


def current_host(context: Context) -> Host:
    name = context.host_name or default_host(context.home)
    return context.resource(f"host {name}", lambda: open_host(context.home, name))


def guarded(handler: Callable[[Edit, Request], Result]) -> Callable[[Context, Request], Result]:
    """Turn a function of an `Edit` into an operation's handler."""

    @functools.wraps(handler)
    def run(context: Context, request: Request) -> Result:
        edit = Edit(context, request)
        try:
            return handler(edit, request)
        except TonewireError as error:
            if _after(edit.written, error.written) != error.written:
                error.written, error.next_step = edit.written, _LOOK_AFTER_FAILURE
            raise
        except Exception as fault:
            if edit.written == "no" and context.operation.effect == "local":
                raise
            raise unexpected(fault, edit.written) from fault

    return run


def _after(earlier: Written, later: Written) -> Written:
    return max(earlier, later, key=("no", "unknown", "yes").index)


class Edit:
    """One operation's dealings with a host. Reads give the state as of its latest write."""

    def __init__(self, context: Context, request: Model) -> None:
        self.context = context
        fields = type(request).model_fields
        self._arguments = arguments = {fields[name].alias or name: value for name, value in request}
        """By their names on the wire, which contracts and errors use."""
        self._contract = contract = contract_of(context.operation.name)
        self._conditions: set[HostPrecondition] = set()
        self._unguarded: set[HostQuery] = set()
        self._preview_id: str | None = arguments[contract.one_shot] if contract.one_shot else None
        self.written: Written = "no"
        """Whether the host has been changed, if the operation were to fail now."""
        self._has_changed = False
        self.outcome: WriteOutcome = "verified"
        """The least certain outcome of the writes so far."""
        self.detail: str | None = None
        self.created_ids: list[str | None] = []
        """What each of the latest writes made, where that is known."""
        self._effects: ReadBack | None = None

        if (
            context.operation.effect in ("write", "destructive")
            and contract.authorization == "explicit"
        ):
            self.authorize()
        preview = None
        if self._preview_id:
            preview = previews.unused(context.store, self._preview_id, context.operation.name)
        self.host = current_host(context)
        self._refuse_without(obstacles(self.handshake, contract))

        self._address = Address(
            track_index=arguments.get("track_index"),
            scene_index=arguments.get("scene_index"),
            clip_id=arguments.get("clip_id"),
        )
        self._view = View(self.host)
        kinds = [
            *contract.reads,
            *filter(self.has, contract.reads_if_able),
            *contract.tokens.values(),
        ]
        expected = [each.query for each in preview.expectations] if preview else []
        self.fetch([_PROJECT, _ACTIVITY, *map(self._addressed, kinds), *expected])
        if preview:
            self._check_preview(preview)
        tokens = {"expected_project_token": "project", **contract.tokens}
        for argument, kind in tokens.items():
            if arguments.get(argument) is not None:
                self.check(argument, self._view.reading(self._addressed(kind)).digest)
        self.require(*contract.requires)

    @property
    def handshake(self) -> Handshake:
        return self.host.handshake()

    @property
    def project(self) -> ProjectFacet:
        return self.read(ProjectFacet)

    @property
    def activity(self) -> ActivityFacet:
        return self.read(ActivityFacet)

    @property
    def scope(self) -> str:
        """Names this session and document. Stored authority, such as a binding, ends with it."""
        return f"{self.handshake.host}/{self.handshake.session}/{self.project.document_id}"

    def has(self, *kinds: str) -> bool:
        return not lacking(self.handshake, kinds)

    def need(self, *kinds: str) -> None:
        self._refuse_without(lacking(self.handshake, kinds))

    def authorize(self) -> None:
        if not any(self._arguments.get(gate) is True for gate in ("confirm", "cooperative")):
            raise NotAuthorizedError("This changes the project", fields=["confirm"])

    def require(self, *conditions: HostPrecondition) -> None:
        """Check these now, and have the host check that they still hold as it writes."""
        self._conditions.update(conditions)
        if conditions:
            activity, evidence = self.activity, self._view.reading(_ACTIVITY).evidence
            check_conditions(activity, conditions, evidence.caveat if evidence else None)

    def check(self, argument: str, current: object) -> None:
        """Refuse if an argument that states the caller's expectation differs from `current`."""
        expected = self._arguments[argument]
        # A number may be quoted to as few as two decimals.
        is_rounded = isinstance(current, float) and any(
            expected == round(current, decimals) for decimals in range(2, 7)
        )
        if not (is_rounded or near(expected, current)):
            raise StaleStateError(f"{argument} is out of date", fields=[argument])

    def fetch(self, queries: Iterable[HostQuery]) -> None:
        """Read several things in one exchange, for `read` to hand out."""
        self._view.fetch(queries)

    def read(self, state_type: type[State], /, **address: Unpack[Address]) -> State:
        """A facet or probe, by default of the request's track. A facet then guards every write."""
        return self._view.read(state_type, **(address or self._default_address(state_type)))

    def find(self, state_type: type[State], /, **address: Unpack[Address]) -> State | None:
        """As `read`, but None if there is no such object or the host has no such primitive."""
        if not self.has(query(state_type).kind):
            return None
        return self._view.find(state_type, **(address or self._default_address(state_type)))

    def is_readable(self, state_type: type[Model]) -> bool:
        """Whether `read` would give a state now. A host may need a saved file for some."""
        wanted = self._addressed(query(state_type).kind)
        if not self.has(wanted.kind):
            return False
        self.fetch([wanted])
        reading = self._view.seen(wanted)
        return bool(reading and reading.state)

    def digest(self, state: HostState) -> str:
        """The token or revision of a facet that `read` gave since the latest write."""
        return self._view.reading_of(state).digest

    def plan_digest(self, plan: BaseModel) -> str:
        """Names a plan together with the project as it stands."""
        content = self.digest(self.project) + plan.model_dump_json()
        return hashlib.sha256(content.encode()).hexdigest()

    def evidence_of(self, state: HostState) -> HostEvidence | None:
        return self._view.reading_of(state).evidence

    def unguard(self, state: HostState) -> None:
        """Let writes go ahead even if this facet has changed, as it will while automation plays."""
        self._unguarded.add(self._view.reading_of(state).query)

    def forget(self, is_finished_with: Callable[[HostQuery], bool]) -> None:
        """Drop readings, so that later writes neither check nor read them again."""
        readings = self._view.readings.values()
        self._view = View(self.host, (r for r in readings if not is_finished_with(r.query)))

    @contextmanager
    def setting_aside(self, is_for_later: Callable[[HostQuery], bool]) -> Iterator[None]:
        """Writes in the block neither check nor read these again. Later ones check them as read."""
        aside = [each for each in self._view.readings.values() if is_for_later(each.query)]
        self.forget(is_for_later)
        try:
            yield
        finally:
            self._view = View(self.host, [*aside, *self._view.readings.values()])

    def offer(
        self, plan: BaseModel, *, applied_by: str, lifetime_seconds: float = PREVIEW_SECONDS
    ) -> str:
        """Keep a plan for one later call, bound to every facet read so far, and give its id."""
        expectations = [
            HostExpectation(query=reading.query, digest=reading.digest)
            for reading in self._guards()
            if reading.query != _ACTIVITY
        ]
        preview = previews.Preview(
            operation=applied_by, scope=self.scope, expectations=expectations
        )
        return previews.keep(self.context.store, preview, plan, lifetime_seconds)

    def plan(self, model: type[previews.Plan]) -> previews.Plan:
        """The plan that the contract's `one_shot` argument names."""
        preview_id = self._arguments[str(self._contract.one_shot)]
        return previews.plan(self.context.store, preview_id, model)

    def write(
        self,
        *writes: HostWrite,
        verify: Callable[[], bool] | None = None,
        read_back: bool = True,
        guard: bool = True,
    ) -> WriteOutcome:
        """Send writes in one exchange, once, and wait until they can be seen.

        Args:
            verify: A further test of the result, which calls `read` to see it.
            read_back: Whether to check each write's own effect. Turn it off when one write
                overrides another, and give `verify`.
            guard: Whether the facets read so far must be unchanged.
        """
        if not writes:
            self._consume()
            evidence = self.result()["evidence"]
            is_draft = evidence is not None and evidence.source == "draft"
            return self._conclude("staged" if is_draft else "verified", None)
        self.need(*{write.kind for write in writes})
        effects = ReadBack(writes if read_back else (), self._view, self.handshake)
        if guard and self._conditions:
            self.require(*self._conditions)
        watched = list(dict.fromkeys([*self._view.readings, *effects.queries]))
        self._consume()
        self._effects, self.created_ids = effects, [None] * len(writes)
        earlier = self.written
        self.written = _after(earlier, "unknown")
        try:
            accepted = self.host.write(self._guards() if guard else [], writes, watched)
        except TonewireError as error:
            self.written = _after(earlier, error.written)
            raise
        self.written = "yes"
        self.created_ids = list(accepted.created_ids)
        before, self._view = self._view, View(self.host, accepted.readings)
        if accepted.staged:
            return self._conclude("staged", accepted.caveat)
        if not verify and not (read_back and effects.is_visible):
            return self._conclude("requires_observation", "The host cannot show what this did.")

        def unseen() -> str | None:
            missing = effects.unseen(self._view, self.created_ids)
            return missing or (None if not verify or verify() else "the result as a whole")

        if doubt := self._settle(unseen):
            return self._conclude("requires_observation", doubt)
        self._has_changed |= self._view.differs_from(before)
        return self._conclude("verified", accepted.caveat)

    def account(self, failure: TonewireError) -> list[bool | None]:
        """After the latest writes went wrong, whether each shows. None if it was never tried."""
        assert self._effects
        count = tried = len(self.created_ids)
        if isinstance(reply := failure.evidence, ExchangeReply):
            self.created_ids[: len(reply.results)] = [each.created_id for each in reply.results]
            tried = min(count, len(reply.results) + 1)
        self._view = View(self.host)
        seen: list[bool | None] = []
        with suppress(TonewireError):
            seen.extend(islice(self._effects.seen(self._view, self.created_ids), tried))
        return [*seen, *[False] * (tried - len(seen)), *[None] * (count - tried)]

    def result(self) -> ResultFields:
        """The fields of a `HostResult`."""
        evidence = [each.evidence for each in self._view.readings.values() if each.evidence]
        return ResultFields(
            host=self.handshake.host,
            project_token=self.digest(self.project),
            evidence=min(evidence, key=lambda each: each.source != "draft", default=None),
        )

    def receipt(self) -> ReceiptFields:
        """The fields of a `WriteReceipt`."""
        return ReceiptFields(
            **self.result(),
            outcome=self.outcome,
            detail=self.detail,
            recovery=self._recovery(),
        )

    def _refuse_without(self, missing: Sequence[str]) -> None:
        if missing:
            raise UnsupportedError(
                f"The {self.handshake.host} host cannot do this: it has no {', '.join(missing)}",
                next_step=" ".join(filter(None, [self._contract.instead, self._way_to(missing)]))
                or None,
            )

    def _way_to(self, missing: Sequence[str]) -> str | None:
        return self.handshake.remedy if {*missing} <= {*(self.handshake.unproved or ())} else None

    def _recovery(self) -> str | None:
        """Advising an undo where we made no step would take back someone else's."""
        if self.outcome == "staged":
            return _UNDO_IN_THE_DRAFT if self.written == "yes" else None
        if self._contract.recovery is not None:
            return self._contract.recovery or None
        if self.outcome == "requires_observation":
            return _LOOK_BEFORE_UNDO
        undo = _UNDO if self.handshake.groups_undo else _UNDO_STEPWISE
        return undo if self._has_changed else None

    def _default_address(self, state_type: type[Model]) -> Address:
        fields = state_type.model_fields
        if "clip" in fields:
            return self._address
        is_of_a_track = "track" in fields or ("track_id" in fields and "device" not in fields)
        return {"track_index": self._address["track_index"]} if is_of_a_track else {}

    def _addressed(self, kind: str) -> HostQuery:
        return query(STATES[kind], **self._default_address(STATES[kind]))

    def _guards(self) -> Sequence[Reading]:
        return [
            reading
            for reading in self._view.readings.values()
            if reading.state
            and reading.query.kind in FACET_KINDS
            and reading.query not in self._unguarded
            and (reading.query != _ACTIVITY or self._conditions)
        ]

    def _check_preview(self, preview: previews.Preview) -> None:
        again = "Make a new preview and review it."
        if preview.scope != self.scope:
            raise StaleStateError("The preview is of another project or session", next_step=again)
        for expected in preview.expectations:
            reading = self._view.seen(expected.query)
            if not reading or reading.digest != expected.digest:
                changed = expected.query.kind.replace("_", " ")
                raise StaleStateError(f"Changed since the preview: {changed}", next_step=again)

    def _consume(self) -> None:
        if self._preview_id:
            previews.consume(self.context.store, self._preview_id, self.context.operation.name)
            self._preview_id = None

    def _settle(self, unseen: Callable[[], str | None]) -> str | None:
        """Look until the effect shows. Say why if it does not."""
        deadline = time.monotonic() + self.handshake.settle_ms / 1000
        polls, fewest_polls = 0, FEWEST_POLLS if self.handshake.settle_ms else 0
        while True:
            try:
                missing = unseen()
            except TonewireError as error:
                missing = error.message
            if not missing:
                return None
            if time.monotonic() >= deadline and polls >= fewest_polls:
                return f"The host took the write, but this did not show: {missing}."
            polls += 1
            next_poll = time.monotonic() + POLL_SECONDS
            try:
                self._view = View(self.host, self.host.read(list(self._view.readings)))
            except TonewireError as error:
                return f"The host took the write, but could not be read back. {error.message}."
            # A DAW's own tick paces this loop; the pause is for a host that answers at once.
            if polls > 2:
                time.sleep(max(0, next_poll - time.monotonic()))

    def _conclude(self, outcome: WriteOutcome, detail: str | None) -> WriteOutcome:
        if self.outcome != "requires_observation":
            self.outcome = self.outcome if outcome == "verified" else outcome
            self.detail = detail or self.detail
        return outcome
