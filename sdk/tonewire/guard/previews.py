"""Plans that were reviewed and may be applied once, by one process."""

from __future__ import annotations

import secrets
from typing import TypeVar

from pydantic import BaseModel

from tonewire.system.once import move_on
from tonewire.system.store import Store
from tonewire_protocol.base import Model
from tonewire_protocol.errors import ConsumedError, NotFoundError
from tonewire_protocol.models.host import HostExpectation

Plan = TypeVar("Plan", bound=BaseModel)

_PREVIEW = "preview"
_PLAN = "preview plan"


class Preview(Model):
    operation: str
    """The only operation that may apply it."""
    scope: str
    expectations: list[HostExpectation]
    used: bool = False


def keep(store: Store, preview: Preview, plan: BaseModel, lifetime_seconds: float) -> str:
    preview_id = secrets.token_hex(12)
    with store.transaction():
        store.delete_expired(_PLAN)
        store.put(_PREVIEW, preview_id, preview, lifetime_seconds=lifetime_seconds)
        store.put(_PLAN, preview_id, plan, lifetime_seconds=lifetime_seconds)
    return preview_id


def unused(store: Store, preview_id: str, operation: str) -> Preview:
    preview = store.get(_PREVIEW, preview_id, Preview)
    if preview.operation != operation:
        raise NotFoundError(
            f"The preview {preview_id!r} is of another kind",
            next_step=f"Apply it with {preview.operation}.",
        )
    if preview.used:
        raise _used(preview_id)
    return preview


def consume(store: Store, preview_id: str, operation: str) -> None:
    preview = unused(store, preview_id, operation)
    if not move_on(store, _PREVIEW, preview_id, preview, preview.model_copy(update={"used": True})):
        raise _used(preview_id)


def plan(store: Store, preview_id: str, model: type[Plan]) -> Plan:
    return store.get(_PLAN, preview_id, model)


def _used(preview_id: str) -> ConsumedError:
    return ConsumedError(f"The preview {preview_id!r} has already been used")
