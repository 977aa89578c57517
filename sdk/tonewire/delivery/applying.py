"""Send a plan's steps in as few exchanges as the host allows, and account for every one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tonewire.delivery import ledger
from tonewire.delivery.steps import PLACEHOLDER, DeliveryPlan, Step, Work, lines
from tonewire.guard import Edit
from tonewire.hosts.kernel import REFERRING_FIELDS
from tonewire_protocol.errors import OutcomeUnknownError, TonewireError
from tonewire_protocol.models.delivery import DeliveryReceipt
from tonewire_protocol.models.host import HostQuery, HostWrite
from tonewire_protocol.models.host_clips import DeleteClip, EditNotes, NotesFacet
from tonewire_protocol.models.host_project import TracksFacet

_BULKY = ("notes", "automation", "grid", "mix")
_RESUME = "Do not send it again. A new grid_delivery_preview plans only what is missing."


class _Write(NamedTuple):
    number: int
    """Its step's place in the plan."""
    step: Step
    write: HostWrite
    makes: str | None


def apply_plan(edit: Edit, plan: DeliveryPlan) -> DeliveryReceipt:
    def remember(ids: Mapping[str, str], is_complete: bool) -> None:
        record = plan.record.model_copy(update={"ids": ids, "is_complete": is_complete})
        ledger.note(edit.context.store, plan.session_id, record)

    # Only the one caller that uses up the preview may touch the ledger.
    edit.write()
    ledger.note_start(edit.context.store, plan.session_id, plan.record)
    try:
        return Run(edit, plan, plan.record.ids, remember).run()
    except TonewireError as error:
        if error.evidence:
            error.next_step = _RESUME
        raise


class Run:
    """An error that comes after anything was written has the receipt as its evidence."""

    def __init__(
        self,
        edit: Edit,
        plan: Work,
        ids: Mapping[str, str],
        remember: Callable[[Mapping[str, str], bool], None] = lambda ids, is_complete: None,
    ) -> None:
        self._edit, self._plan, self._remember = edit, plan, remember
        self._ids = {key: id for key, id in ids.items() if not id.startswith(PLACEHOLDER)}
        self._pending = [
            _Write(number, step, write, None if position else step.makes)
            for number, step in enumerate(plan.steps)
            for position, write in enumerate(step.writes)
        ]
        self._pending.sort(key=lambda each: each.step.stage)
        self._done: list[_Write] = []
        self._uncertain: list[_Write] = []
        self._tracks = edit.read(TracksFacet).tracks
        self._fields = edit.receipt()
        self._exchanges = 0

    def run(self) -> DeliveryReceipt:
        total = len(self._pending)
        try:
            while self._pending:
                self._edit.context.progress(len(self._done), total, "Delivering")
                self._send(self._next_batch())
        except TonewireError as error:
            if self._done or self._uncertain:
                self._remember(self._ids, False)
                error.written = "yes" if self._done else error.written
                self._fields |= {"outcome": "requires_observation", "detail": error.message}
                error.evidence = self._receipt()
            raise
        self._remember(self._ids, True)
        return self._receipt()

    def _next_batch(self) -> list[_Write]:
        handshake, first = self._edit.handshake, self._pending[0]
        takes_all = handshake.atomic and handshake.resolves_references
        batch, notes, made = [first], self._weight(first.write), {first.makes}
        for each in self._pending[1:]:
            notes += self._weight(each.write)
            if (
                first.step.alone
                or each.step.alone
                or notes > (self._plan.notes_per_exchange or notes)
                or (each.step.stage != first.step.stage and not takes_all)
                or (made & set(_awaited(each.write).values()) and not handshake.resolves_references)
            ):
                break
            batch.append(each)
            made.add(each.makes)
        return batch

    def _send(self, batch: Sequence[_Write]) -> None:
        edit = self._edit
        references = {each.makes: f"${at}" for at, each in enumerate(batch) if each.makes}
        writes = [_resolved(each.write, self._ids | references) for each in batch]
        try:
            with edit.setting_aside(lambda read: self._can_wait(read, batch)):
                outcome = edit.write(*writes)
            if outcome != "verified":
                raise OutcomeUnknownError(edit.detail or "A write did not show", written="yes")
        except TonewireError as error:
            if error.written != "no":
                self._sort_out(batch, edit.account(error))
            raise
        made = zip(batch, edit.created_ids, strict=True)
        self._ids |= {each.makes: id for each, id in made if each.makes and id}
        self._done += batch
        del self._pending[: len(batch)]
        self._exchanges += 1
        self._tracks, self._fields = edit.read(TracksFacet).tracks, edit.receipt()
        if self._pending:
            # A process that dies now must not leave tracks that the next preview knows nothing of.
            self._remember(self._ids, False)
            edit.forget(self._is_finished_with)

    def _can_wait(self, read: HostQuery, batch: Sequence[_Write]) -> bool:
        """A host that takes few notes at once checks a clip only as it writes to that clip."""
        return (
            read.kind == "notes"
            and self._edit.handshake.notes_per_exchange is not None
            and all(vars(each.write).get("clip_id") != read.clip_id for each in batch)
        )

    def _weight(self, write: HostWrite) -> int:
        """In notes. A clip that is changed is also read, before and after."""
        notes = sum(len(vars(write).get(field, ())) for field in ("notes", "insert", "update"))
        if isinstance(write, EditNotes | DeleteClip) and self._edit.handshake.notes_per_exchange:
            clip = self._edit.find(NotesFacet, track_id=write.track_id, clip_id=write.clip_id)
            notes += 2 * len(clip.notes) if clip else 0
        return notes

    def _is_finished_with(self, read: HostQuery) -> bool:
        """Bulky facets guard only the writes to them, or each exchange would carry them all."""
        return read.kind in _BULKY and not any(
            vars(each.write).get("track_id") == read.track_id
            and vars(each.write).get("clip_id") == read.clip_id
            for each in self._pending
        )

    def _sort_out(self, batch: Sequence[_Write], verdicts: Sequence[bool | None]) -> None:
        """Keep the ids of what a failed exchange did make, so that none is made twice."""
        for each, is_seen, id in zip(batch, verdicts, self._edit.created_ids, strict=True):
            if is_seen is not None:
                (self._done if is_seen else self._uncertain).append(self._pending.pop(0))
            if each.makes and id:
                self._ids[each.makes] = id
        with suppress(TonewireError):
            self._tracks, self._fields = self._edit.read(TracksFacet).tracks, self._edit.receipt()

    def _receipt(self) -> DeliveryReceipt:
        steps = self._plan.steps
        unfinished = {each.number for each in (*self._uncertain, *self._pending)}
        touched = {each.number for each in (*self._done, *self._uncertain)}
        indexes = {track.track_id: track.index for track in self._tracks}
        is_one_step = self._exchanges == 1 and self._edit.handshake.groups_undo and not unfinished
        if not is_one_step:
            several = "Undo in the DAW, which may take several steps."
            self._fields["recovery"] = several if touched else None
        return DeliveryReceipt(
            **self._fields,
            done=lines(steps[number] for number in sorted(touched - unfinished)),
            uncertain=lines(steps[number] for number in sorted(touched & unfinished)),
            not_done=lines(steps[number] for number in sorted(unfinished - touched)),
            track_indexes={
                key: indexes[id]
                for key in self._plan.role_ids
                if (id := self._ids.get(key)) in indexes and id
            },
        )


def _awaited(write: HostWrite) -> dict[str, str]:
    """The keys of the placeholders in a write, by field."""
    fields = vars(write)
    return {
        field: value[1:]
        for field in REFERRING_FIELDS
        if (value := fields.get(field)) and value.startswith(PLACEHOLDER)
    }


def _resolved(write: HostWrite, ids: Mapping[str, str]) -> HostWrite:
    return write.model_copy(update={field: ids[key] for field, key in _awaited(write).items()})
