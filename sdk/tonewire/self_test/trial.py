"""Makes checks one after another, and lets none of them end the others."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Unpack

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, query
from tonewire.guard.view import Address, State
from tonewire_protocol.base import Model
from tonewire_protocol.errors import PreconditionError, TonewireError
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.setup import SelfTestCheck

NAME = "Tonewire self-test"
"""Of all that the self-test makes."""


class StepFailedError(Exception):
    """A check failed, so those that build on it cannot be made."""


class Trial:
    def __init__(self, context: Context, request: Model) -> None:
        self.edit = Edit(context, request)
        self.checks: list[SelfTestCheck] = []
        self._request, self._scope = request, self.edit.scope

    def has(self, *kinds: str) -> bool:
        return self.edit.has(*kinds)

    @contextmanager
    def group(self, title: str) -> Iterator[None]:
        """Checks that build on each other. The first failure drops the rest."""
        kinds = len(self.edit.handshake.reads) + len(self.edit.handshake.writes)
        self.edit.context.progress(len({each.primitive for each in self.checks}), kinds, title)
        try:
            yield
        except StepFailedError:
            return

    def read(
        self,
        state_type: type[State],
        remark: Callable[[State], str] | None = None,
        /,
        **address: Unpack[Address],
    ) -> State:
        """Read something. `remark` picks out what we would like to learn from a real DAW."""
        with self._check(query(state_type).kind) as remarks:
            state = self._fresh().read(state_type, **address)
            remarks += [remark(state)] if remark else []
            return state

    def write(self, write: HostWrite, verify: Callable[[Edit], bool] | None = None) -> str:
        """Make a write that must show, unless the host lacks it. Give the id of what it made."""
        if not self.has(write.kind):
            return ""
        with self._check(write.kind):
            edit = self._fresh()
            outcome = edit.write(write, verify=(lambda: verify(edit)) if verify else None)
            if outcome != "verified":
                raise StepFailedError(edit.detail)
            return edit.created_ids[0] or ""

    def _fresh(self) -> Edit:
        self.edit = Edit(self.edit.context, self._request)
        if self.edit.scope != self._scope:
            raise PreconditionError("Another project came to the front, or the host restarted")
        return self.edit

    @contextmanager
    def _check(self, primitive: str) -> Iterator[list[str]]:
        remarks: list[str] = []
        started = time.monotonic()
        failure = None
        try:
            yield remarks
        except (TonewireError, StepFailedError, ValueError) as error:
            # A ValueError is a reading that does not fit the protocol.
            failure = error
            remarks.append(str(error).replace(str(Path.home()), "~"))
        check = SelfTestCheck(
            primitive=primitive,
            outcome="failed" if failure else "passed",
            detail=" ".join(remarks) or None,
            elapsed_ms=round(1000 * (time.monotonic() - started)),
        )
        if check.detail or all(each.primitive != primitive for each in self.checks):
            self.checks.append(check)
        if failure:
            raise StepFailedError from failure
