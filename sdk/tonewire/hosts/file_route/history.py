"""The order of our staged steps. Bitwig's own history does not hold them."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tonewire.system.store import Store
from tonewire_protocol.base import Model
from tonewire_protocol.errors import StaleStateError

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import Patch

MAX_STEPS = 1000
_ORDER, _BEFORE, _AFTER = "staged steps", "patch before a step", "patch after a step"
_ALL_PROJECTS = "bitwig"


class StagedStep(Model):
    id: str
    document_id: str
    graph_id: str
    is_undone: bool = False
    is_overtaken: bool = False
    """Whether we have edited the project in Bitwig since it was taken, undone or redone."""


class _Order(Model):
    steps: list[StagedStep]


class StagedHistory:
    def __init__(self, store: Store) -> None:
        self._store = store

    def to_undo(self, document_id: str) -> StagedStep | None:
        steps = reversed(self._steps())
        return next((s for s in steps if s.document_id == document_id and not s.is_undone), None)

    def to_redo(self, document_id: str) -> StagedStep | None:
        steps = self._steps()
        return next((s for s in steps if s.document_id == document_id and s.is_undone), None)

    def document_of(self, graph_id: str) -> str | None:
        """Where a draft was last edited, if that is on record."""
        steps = reversed(self._steps())
        return next((step.document_id for step in steps if step.graph_id == graph_id), None)

    def add(self, document_id: str, graph_id: str, before: Patch, after: Patch) -> None:
        step = StagedStep(id=secrets.token_hex(8), document_id=document_id, graph_id=graph_id)
        with self._store.transaction():
            self._store.put(_BEFORE, step.id, before)
            self._store.put(_AFTER, step.id, after)
            self._revise(
                lambda steps: [
                    *(s for s in steps if not (s.is_undone and s.document_id == document_id)),
                    step,
                ][-MAX_STEPS:]
            )

    def reverse(self, step: StagedStep) -> tuple[Patch, Patch]:
        """Mark a step as undone, or as done again. Gives the patches that this goes from and to."""
        from tonewire_protocol.models.patch import Patch

        reversed_ = step.model_copy(update={"is_undone": not step.is_undone, "is_overtaken": False})
        with self._store.transaction():
            if step != (self.to_redo if step.is_undone else self.to_undo)(step.document_id):
                raise StaleStateError("Another call has just changed the draft")
            self._revise(lambda steps: [reversed_ if s == step else s for s in steps])
            before, after = (self._store.get(kind, step.id, Patch) for kind in (_BEFORE, _AFTER))
        return (before, after) if step.is_undone else (after, before)

    def note_edit_in_bitwig(self) -> None:
        # Most writes find no staged step, and need not lock the store.
        if not all(step.is_overtaken for step in self._steps()):
            self._revise(lambda steps: [s.model_copy(update={"is_overtaken": True}) for s in steps])

    def forget(self, graph_id: str) -> None:
        """Drop the steps of a draft that was committed or discarded."""
        self._revise(lambda steps: [step for step in steps if step.graph_id != graph_id])

    def _steps(self) -> Sequence[StagedStep]:
        order = self._store.find(_ORDER, _ALL_PROJECTS, _Order)
        return order.steps if order else ()

    def _revise(self, change: Callable[[Sequence[StagedStep]], list[StagedStep]]) -> None:
        with self._store.transaction():
            steps = self._steps()
            revised = change(steps)
            for dropped in {step.id for step in steps} - {step.id for step in revised}:
                self._store.delete(_BEFORE, dropped)
                self._store.delete(_AFTER, dropped)
            self._store.put(_ORDER, _ALL_PROJECTS, _Order(steps=revised))
