"""Makes checks one after another, and lets none of them end the others."""

from __future__ import annotations

import time
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Unpack

import numpy as np

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, query
from tonewire.guard.view import Address, State
from tonewire.system.files import writing
from tonewire_protocol.base import Model
from tonewire_protocol.errors import PreconditionError, TonewireError
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_clips import HostNote
from tonewire_protocol.models.setup import SelfTestCheck

NAME = "Tonewire self-test"
"""Of all that the self-test makes."""
_TONE_SECONDS = 20
"""Long enough for Live to warp it, as it would a stem."""
_RATE_HZ = 8000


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
            state = self.fresh().read(state_type, **address)
            remarks += [remark(state)] if remark else []
            return state

    def write(self, write: HostWrite, verify: Callable[[Edit], bool] | None = None) -> str:
        """Make a write that must show, unless the host lacks it. Give the id of what it made."""
        if not self.has(write.kind):
            return ""
        with self._check(write.kind):
            edit = self.fresh()
            outcome = edit.write(write, verify=(lambda: verify(edit)) if verify else None)
            if outcome != "verified":
                raise StepFailedError(edit.detail)
            return edit.created_ids[0] or ""

    def skip(self, subject: str, why: str | None) -> None:
        self.checks.append(SelfTestCheck(primitive=subject, outcome="skipped", detail=why))

    def conclude(self, subject: str, has_passed: bool, detail: str | None) -> None:
        """Note a finding that is more than one reading."""
        self.checks.append(
            SelfTestCheck(
                primitive=subject,
                outcome="passed" if has_passed else "failed",
                detail=detail and detail.replace(str(Path.home()), "~"),
            )
        )

    def fresh(self) -> Edit:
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


def tone_file(trial: Trial) -> tuple[Path, float]:
    """A quiet middle C, and its length in seconds."""
    path = trial.edit.context.home / "self-test.wav"
    phases = 2 * np.pi * 261.63 / _RATE_HZ * np.arange(_RATE_HZ * _TONE_SECONDS)
    with writing(path), wave.open(str(path), "wb") as tone:
        tone.setparams((1, 2, _RATE_HZ, 0, "NONE", ""))
        tone.writeframes((2000 * np.sin(phases)).astype("<i2").tobytes())
    return path, _TONE_SECONDS


def note(start_beats: float, pitch: int) -> HostNote:
    return HostNote(start_beats=start_beats, duration_beats=0.25, pitch=pitch, velocity=90)
