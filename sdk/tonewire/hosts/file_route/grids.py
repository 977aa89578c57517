"""What a Grid in Bitwig holds, by the best evidence there is, and how a new version gets in."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from tonewire.formats.bitwig.container import understanding
from tonewire.formats.bitwig.devices import Device
from tonewire.formats.bitwig.forms import GRID_DEVICES
from tonewire.formats.bitwig.grid_reader import split_path
from tonewire.formats.bitwig.pointers import pointers_at
from tonewire.formats.bitwig.presets import Preset
from tonewire.formats.bitwig.project import OBJECT_ID
from tonewire.grid.merging import parts_of
from tonewire.hosts.file_route.drafts import Draft, Drafts, as_loaded, preset_for, rebased
from tonewire.hosts.file_route.locator import Locator
from tonewire.hosts.file_route.moment import Moment, ShownDevice
from tonewire.hosts.file_route.proof import ProvenSave
from tonewire_protocol.errors import (
    PreconditionError,
    StaleStateError,
    UnreadableFileError,
    UnsupportedError,
)
from tonewire_protocol.models.bitwig_file import SavedLane
from tonewire_protocol.models.host import HostEvidence, HostQuery
from tonewire_protocol.models.host_grid import AutomatedParameter, GridFacet
from tonewire_protocol.models.patch import Patch

_NO_CURRENT_SAVE = (StaleStateError, PreconditionError, UnreadableFileError)


@dataclass(frozen=True)
class Grid:
    """One Grid device. It has a current save, a draft, or both."""

    shown: ShownDevice
    project_name: str
    graph_id: str
    keys: tuple[str, ...]
    """What its draft is found by."""
    patch: Patch
    draft: Draft | None
    match: ProvenSave | None = None
    saved: Device | None = None
    doubt: str = ""
    """Why there is no current save."""

    @property
    def held(self) -> Patch:
        """What the device is believed to hold, without staged edits."""
        return self.draft.base if self.draft else self.patch

    def facet(self) -> GridFacet:
        return GridFacet(
            track_id=self.shown.track.track_id,
            instance_id=self.shown.device.instance_id,
            graph_id=self.graph_id,
            patch=self.patch,
            automated=[
                AutomatedParameter(module_id=module_id, parameter_id=parameter_id)
                for module_id, parameter_id in self.lanes()
            ],
        )

    def lanes(self) -> dict[tuple[str, str], SavedLane]:
        """The saved automation that could be read, by module id and parameter id."""
        if self.match is None or self.saved is None:
            return {}
        ids = {stored: id for id, stored in self.draft.stored_ids.items()} if self.draft else {}
        found = {}
        for lane in self.match.track(self.shown.track).automation or ():
            address, _, path = lane.target.rpartition(":")
            if address == self.saved.address and (target := split_path(path)):
                found[ids.get(target[0], target[0]), target[1]] = lane
        return found

    def evidence(self) -> HostEvidence:
        draft = self.draft
        if self.match and not (draft and draft.is_pending):
            return self.match.evidence()
        assert draft
        remarks = [
            "These edits are not in Bitwig until grid_draft_commit." * draft.is_pending,
            self.doubt and f"What was changed by hand in Bitwig may be missing: {self.doubt}.",
            "; ".join(f"The user's own change replaced {each}" for each in draft.overruled),
        ]
        saved = self.match.evidence() if self.match else HostEvidence(source="draft")
        return saved.model_copy(
            update={"source": "draft", "caveat": " ".join(filter(None, remarks))}
        )

    def obstacles(self) -> list[str]:
        """What would be lost by replacing the device. With none, it may be replaced."""
        if self.match is None or self.saved is None:
            return [f"whatever was changed by hand and is not saved ({self.doubt})"]
        file, track = self.match.project.file, self.match.tracks[self.shown.track.track_id]
        with understanding(file.path):
            return pointers_at(file.document.root, track, self.saved)


@dataclass(frozen=True)
class Load:
    """A preset that is ready for Bitwig."""

    path: Path
    preset: Preset
    previous_path: Path | None = None


class Grids:
    def __init__(self, locator: Locator, drafts: Drafts) -> None:
        self._locator, self.drafts = locator, drafts

    def look(self, moment: Moment, query: HostQuery) -> Grid:
        shown = moment.device(query)
        device = shown.device
        if not any(
            device.package_id == kind.package_id
            or (not device.package_id and device.name == kind.name)
            for kind in GRID_DEVICES.values()
        ):
            raise UnsupportedError(
                f"{device.name} is not a Grid", next_step="Select a Poly, FX or Note Grid."
            )
        name = moment.project.name
        key = device_key(moment, shown.track.track_id, device.instance_id)
        draft = self.drafts.find(key)
        try:
            match = self._locator.current(moment)
            saved = match.device(shown)
        except _NO_CURRENT_SAVE as doubt:
            if draft is None:
                raise
            return Grid(
                shown, name, draft.graph_id, (key,), draft.patch, draft, doubt=doubt.message
            )
        file = match.project.file
        if not saved.grid:
            raise UnsupportedError(f"{device.name} is not a Grid")
        saved_id = _saved_id(match, shown, saved)
        keys = (key, f"{file.path}/{saved_id}")
        # The extension's ids go by names and places, so they miss a swap of two Grids.
        if draft is None or draft.saved_id != saved_id:
            draft = self.drafts.find(keys[1]) or (None if draft and draft.saved_id else draft)
        if draft is None:
            graph_id = self.drafts.unused_id(keys[1])
            return Grid(shown, name, graph_id, keys, file.patch(saved), None, match, saved)
        if draft.project_sha256 != file.sha256:
            patch = file.patch(saved)
            path = self.drafts.snapshot(file, file.grids.index(saved), patch)
            draft = rebased(draft, patch, path, file.sha256).model_copy(
                update={"saved_id": saved_id}
            )
            self.drafts.keep(draft, *keys)
        elif self.drafts.find(key) != draft:
            self.drafts.keep(draft, *keys)
        return Grid(shown, name, draft.graph_id, keys, draft.patch, draft, match, saved)

    def draft_of(self, grid: Grid) -> Draft:
        """The Grid's draft, or a new one that is not stored yet."""
        if grid.draft:
            return grid.draft
        assert grid.match
        assert grid.saved
        file, patch = grid.match.project.file, grid.patch
        return Draft(
            graph_id=grid.graph_id,
            project_name=grid.project_name,
            track_name=grid.shown.track.name,
            base=patch,
            patch=patch,
            preset_path=self.drafts.snapshot(file, file.grids.index(grid.saved), patch),
            stored_ids={part.id: part.id for part in parts_of(patch)},
            saved_id=_saved_id(grid.match, grid.shown, grid.saved),
            project_sha256=file.sha256,
        )

    def prepare(self, grid: Grid, patch: Patch) -> Load:
        draft = self.draft_of(grid)
        preset = preset_for(draft, patch)
        return Load(self.drafts.preset_file(preset, patch.name), preset, draft.preset_path)

    def note_loaded(
        self,
        moment: Moment,
        track_id: str,
        instance_id: str,
        load: Load,
        succeeds: Grid | None = None,
    ) -> None:
        """Remember what a new device holds, so that it can be edited before the next save."""
        key = device_key(moment, track_id, instance_id)
        patch = as_loaded(load.path, load.preset.stored_ids)
        names = (track.name for track in moment.tracks.tracks if track.track_id == track_id)
        draft = Draft(
            graph_id=succeeds.graph_id if succeeds else self.drafts.unused_id(key),
            commit_count=succeeds.draft.commit_count + 1 if succeeds and succeeds.draft else 0,
            project_name=moment.project.name,
            track_name=next(names, ""),
            base=patch,
            patch=patch,
            preset_path=load.path,
            stored_ids=dict(load.preset.stored_ids),
        )
        self.drafts.keep(draft, key)


def device_key(moment: Moment, track_id: str, instance_id: str) -> str:
    return f"{moment.session}/{moment.project.document_id}/{track_id}/{instance_id}"


def _saved_id(match: ProvenSave, shown: ShownDevice, saved: Device) -> str:
    place, _, inner_path = saved.address.partition(":")
    file = match.project.file
    with understanding(file.path):
        entry_id = match.tracks[shown.track.track_id].entries()[int(place)].uuid(OBJECT_ID)
    # A nested device has no id. Its place means the same only among the same siblings.
    siblings = [device.name for device in shown.level.devices if inner_path]
    return "/".join([entry_id, inner_path, *siblings])
