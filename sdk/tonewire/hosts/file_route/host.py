"""Bitwig's extension, with the primitives that it lacks supplied from files."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tonewire.hosts.file_route.moment import (
    DOCUMENT,
    OF_THE_PROJECT,
    SELECTION,
    Moment,
    needed_for,
    saved_clip_index,
)
from tonewire.hosts.host import Accepted, Host, Reading, problem_code
from tonewire_protocol.errors import StaleStateError, TonewireError, UnsupportedError
from tonewire_protocol.models.host import (
    Handshake,
    HostEvidence,
    HostProblem,
    HostQuery,
    HostState,
    HostWrite,
)
from tonewire_protocol.models.host_devices import LoadPreset
from tonewire_protocol.models.host_grid import InsertPatch, SetPatch
from tonewire_protocol.models.host_project import SaveCheckpoint

if TYPE_CHECKING:
    from tonewire.hosts.file_route.drafts import Draft
    from tonewire.hosts.file_route.grids import Grids, Load
    from tonewire.hosts.file_route.history import StagedHistory, StagedStep
    from tonewire.hosts.file_route.locator import Locator
    from tonewire.system.store import Store
    from tonewire_protocol.models.patch import Patch

_READS = ("grid", "arranger_clips", "automation")
_WRITES = ("set_patch", "insert_patch", "save_checkpoint")
_NOT_EDITS = (
    *("play", "stop", "seek", "set_engine", "launch_scene", "launch_clip", "stop_clips"),
    *("select_track", "select_device", "navigate_device", "select_remote_page"),
    *("save_in_place", "set_master_recording"),
)
"""Writes that leave nothing to undo."""
_COMMIT = "Bitwig gets the draft with grid_draft_commit."
_LIMITATIONS = (
    "Grids, voice settings, arranger clips and automation are read from the saved project.",
    "Grid and voice edits are staged in a draft until grid_draft_commit loads it.",
)
CONTENTS_UNSEEN = (
    "Bitwig shows the new device in its chain. It cannot show a Grid's contents: save the "
    "project and read the Grid to check them."
)


class FileRoute:
    """The readers and the store load on first use, so that other calls do not pay for them."""

    def __init__(self, extension: Host, home: Path) -> None:
        self._extension, self._home = extension, home

    @cached_property
    def locator(self) -> Locator:
        from tonewire.hosts.file_route.locator import Locator

        return Locator(self._store)

    @cached_property
    def grids(self) -> Grids:
        from tonewire.hosts.file_route.drafts import Drafts
        from tonewire.hosts.file_route.grids import Grids

        return Grids(self.locator, Drafts(self._store, self._home))

    @cached_property
    def history(self) -> StagedHistory:
        from tonewire.hosts.file_route.history import StagedHistory

        return StagedHistory(self._store)

    @cached_property
    def _store(self) -> Store:
        from tonewire.system.store import Store

        return Store(self._home)

    def handshake(self) -> Handshake:
        own = self._extension.handshake()
        return own.model_copy(
            update={
                "reads": [*own.reads, *_READS],
                "writes": [*own.writes, *_WRITES],
                "limitations": [*own.limitations, *_LIMITATIONS],
            }
        )

    def look(self, queries: Sequence[HostQuery] = ()) -> Moment:
        """Read Bitwig's project, and all that it takes to answer `queries`, in one exchange."""
        return self._live(self._extension.read(_for_extension(queries, OF_THE_PROJECT)))

    def read(self, queries: Sequence[HostQuery]) -> Sequence[Reading]:
        if not any(map(_is_from_files, queries)):
            return self._extension.read(queries)
        return self._answers(self.look(queries), queries)

    def write(
        self, expect: Sequence[Reading], writes: Sequence[HostWrite], observe: Sequence[HostQuery]
    ) -> Accepted:
        if any(saved_clip_index(vars(write).get("clip_id")) is not None for write in writes):
            raise UnsupportedError(
                "That clip was read from the saved project, and Bitwig cannot address it",
                next_step="Ask the user to select it in the arranger, then edit the selected clip.",
            )
        if any(isinstance(write, SetPatch | SaveCheckpoint) for write in writes):
            return self._write_to_files(expect, writes, observe)
        guards = [reading for reading in expect if not _is_from_files(reading.query)]
        if len(guards) < len(expect):
            moment = self.look([reading.query for reading in expect])
            self._require_unchanged(moment, expect)
            if any(each.evidence and each.evidence.path for each in expect):
                guards.append(moment.readings[DOCUMENT])
        loads = {n: self._new(w) for n, w in enumerate(writes) if isinstance(w, InsertPatch)}
        sent = [
            LoadPreset(**w.model_dump(exclude={"kind", "patch"}), path=str(loads[n].path))
            if n in loads
            else w
            for n, w in enumerate(writes)
        ]
        watched = _for_extension(observe, OF_THE_PROJECT if loads else ())
        if any(write.kind not in _NOT_EDITS for write in writes):
            # Without a usable store there is no draft to undo in, and Bitwig is still editable.
            with suppress(TonewireError):
                self.history.note_edit_in_bitwig()
        accepted = self._extension.write(guards, sent, watched)
        moment = self._live(accepted.readings, accepted.created_ids)
        for number, load in loads.items():
            track_id = moment.resolved(vars(writes[number])["track_id"])
            if track_id and (instance_id := accepted.created_ids[number]):
                try:
                    self.grids.note_loaded(moment, track_id, instance_id, load)
                except TonewireError as fault:
                    fault.written = "yes"
                    raise
        caveat = CONTENTS_UNSEEN if loads else None
        return Accepted(accepted.created_ids, self._answers(moment, observe), caveat=caveat)

    def retrace(self, step: StagedStep) -> tuple[str, list[str]]:
        """Undo a staged step, or redo an undone one. Gives the step in words, and remarks."""
        from tonewire.grid.difference import difference
        from tonewire.grid.merging import merge

        selected = HostQuery(kind="grid")
        moment, is_selected = self.look([selected]), False
        with self._store.transaction():
            with suppress(TonewireError):
                is_selected = self.grids.look(moment, selected).graph_id == step.graph_id
            start, end = self.history.reverse(step)
            earlier = self.grids.drafts.by_id(step.graph_id)
            assert earlier
            # The user may have saved changes of their own since the step.
            patch, overruled = merge(start, end, earlier.patch)
            if patch != end and not any(difference(earlier.base, patch)):
                patch = earlier.base
            draft = self.grids.drafts.keep(earlier.model_copy(update={"patch": patch}))
        remarks = [f"The user's own change to {each} stays." for each in overruled]
        if is_selected:
            draft = self._set_live(moment, draft, earlier.patch, remarks)
        changes, losses = difference(start, end) if step.is_undone else difference(end, start)
        first, *more = losses + changes or ["an edit"]
        label = f"{first} and {len(more)} more" if more else first
        where = f"This was a staged step of the Grid on {draft.track_name}."
        return label, [where, *remarks, *[_COMMIT] * draft.is_pending]

    def close(self) -> None:
        self._extension.close()
        if "_store" in vars(self):
            self._store.close()

    def _new(self, write: InsertPatch) -> Load:
        from tonewire.formats.bitwig.presets import new_preset
        from tonewire.hosts.file_route.grids import Load
        from tonewire.system.assets import Assets

        preset = new_preset(write.patch, Assets(self._home))
        return Load(self.grids.drafts.preset_file(preset, write.patch.name), preset)

    def _write_to_files(
        self, expect: Sequence[Reading], writes: Sequence[HostWrite], observe: Sequence[HostQuery]
    ) -> Accepted:
        write, *others = writes
        if others:
            raise UnsupportedError("In Bitwig, a Grid edit or a checkpoint must be sent by itself")
        asked = [*(reading.query for reading in expect), *observe]
        if isinstance(write, SetPatch):
            return self._stage(write, expect, asked, observe)
        from tonewire.hosts.file_route.copies import copy_project

        assert isinstance(write, SaveCheckpoint)
        moment = self.look(asked)
        self._require_unchanged(moment, expect)
        copy = copy_project(self.locator.current(moment).project.file, Path(write.directory))
        return Accepted([str(copy)], self._answers(moment, observe))

    def _stage(
        self,
        write: SetPatch,
        expect: Sequence[Reading],
        asked: Sequence[HostQuery],
        observe: Sequence[HostQuery],
    ) -> Accepted:
        target = HostQuery(kind="grid", track_id=write.track_id, instance_id=write.instance_id)
        moment = self.look([*asked, target])
        # Of two callers with the same revision, only one may stage its edit.
        with self._store.transaction():
            self._require_unchanged(moment, expect)
            grid = self.grids.look(moment, target)
            draft = self.grids.draft_of(grid).model_copy(update={"patch": write.patch})
            self.grids.drafts.keep(draft, *grid.keys)
            self.history.add(moment.project.document_id, draft.graph_id, grid.patch, write.patch)
        remarks: list[str] = []
        if grid.shown.is_selected:
            draft = self._set_live(moment, draft, grid.patch, remarks)
        if remarks:
            moment = self.look(observe)
        if draft.is_pending:
            remarks.append(_COMMIT)
        caveat = " ".join(remarks) or None
        return Accepted([None], self._answers(moment, observe), staged=True, caveat=caveat)

    def _set_live(self, moment: Moment, draft: Draft, before: Patch, remarks: list[str]) -> Draft:
        """Turn the selected device's knobs from `before` to the draft, and add to `remarks`."""
        from tonewire.hosts.file_route.remotes import set_live

        guards = [moment.readings[SELECTION]]
        base, said = set_live(self._extension, guards, draft.base, before, draft.patch)
        remarks += said
        return draft if base == draft.base else self.grids.drafts.note_held(draft.graph_id, base)

    def _require_unchanged(self, moment: Moment, expect: Sequence[Reading]) -> None:
        now = self._answers(moment, [reading.query for reading in expect])
        pairs = zip(expect, now, strict=True)
        if changed := {was.query.kind for was, again in pairs if was.digest != again.digest}:
            raise StaleStateError(f"Changed just before the write: {', '.join(sorted(changed))}")

    def _live(self, readings: Sequence[Reading], created_ids: Sequence[str | None] = ()) -> Moment:
        return Moment(self._extension.handshake().session, readings, created_ids)

    def _answers(self, moment: Moment, queries: Sequence[HostQuery]) -> list[Reading]:
        return [
            self._answer(moment, q) if _is_from_files(q) else moment.readings[q] for q in queries
        ]

    def _answer(self, moment: Moment, query: HostQuery) -> Reading:
        from tonewire.formats.bitwig.container import understanding

        try:
            with understanding("the saved project"):
                state, evidence = self._state(moment, query)
        except TonewireError as error:
            problem = {"code": problem_code(error), "message": error.message}
            return Reading(
                query, problem=HostProblem.model_validate({**problem, "next_step": error.next_step})
            )
        content = f"{moment.session}/{moment.project.document_id}/{state.model_dump_json()}"
        return Reading(query, state, hashlib.sha256(content.encode()).hexdigest(), evidence)

    def _state(self, moment: Moment, query: HostQuery) -> tuple[HostState, HostEvidence]:
        from tonewire.hosts.file_route import timelines

        if query.kind == "grid":
            grid = self.grids.look(moment, query)
            return grid.facet(), grid.evidence()
        track, match = moment.track(query), self.locator.current(moment)
        state: HostState
        if query.kind == "arranger_clips":
            state = timelines.arranger_clips(match, track)
        elif query.kind == "notes":
            state = timelines.notes(match, track, saved_clip_index(query.clip_id) or 0)
        elif query.module_id is None:
            state = timelines.mix_automation(match, track, query.parameter_id or "")
        else:
            state = timelines.grid_automation(match, self.grids.look(moment, query), query)
        return state, match.evidence(of_timeline=True)


def _is_from_files(query: HostQuery) -> bool:
    is_saved_clip = query.kind == "notes" and saved_clip_index(query.clip_id) is not None
    return is_saved_clip or query.kind in _READS


def _for_extension(queries: Sequence[HostQuery], more: Sequence[HostQuery]) -> list[HostQuery]:
    needs = (needed_for(query) if _is_from_files(query) else [query] for query in queries)
    return list(dict.fromkeys([*(query for each in needs for query in each), *more]))
