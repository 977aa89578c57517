"""Edits to Bitwig's Grids, kept until they are loaded as one preset."""

from __future__ import annotations

import hashlib
import itertools
from collections.abc import Mapping
from pathlib import Path

from tonewire.formats.bitwig.presets import Preset, edited_preset
from tonewire.formats.bitwig.reader import SavedFile, open_file
from tonewire.grid.merging import counterparts, merge, parts_of, renamed
from tonewire.system.assets import Assets
from tonewire.system.files import new_file, safe_name
from tonewire.system.store import Store
from tonewire_protocol.base import Model
from tonewire_protocol.models.host_devices import HostDevice
from tonewire_protocol.models.patch import Patch

_DRAFT, _LINK = "draft", "draft link"


class Draft(Model):
    """Its module ids last, while Bitwig's numbers shift with every deletion."""

    graph_id: str
    commit_count: int = 0
    """With each commit, the draft and its `graph_id` pass to a new device."""
    project_name: str
    track_name: str
    base: Patch
    """What the device is believed to hold."""
    patch: Patch
    preset_path: Path
    """The device as it was last seen or loaded, with all that a `Patch` leaves out."""
    stored_ids: dict[str, str]
    """The ids that the parts of `base` have in that preset."""
    saved_id: str = ""
    """The device's id in the project's file, once it has been seen there."""
    project_sha256: str = ""
    """The save in which it was last seen, if any."""
    loaded_at_ns: int = 0
    """When we loaded the device. An earlier save does not show it."""
    overruled: list[str] = []  # noqa: RUF012 - pydantic copies it
    """Staged changes that gave way to the user's own."""

    @property
    def is_pending(self) -> bool:
        return self.patch != self.base


class _Link(Model):
    graph_id: str
    commit_count: int


class Drafts:
    """A draft is found by its device's id in the session, or by that device's id in the file."""

    def __init__(self, store: Store, home: Path) -> None:
        self._store = store
        self._folder, self._assets = home / "presets", Assets(home)

    def find(self, device_key: str) -> Draft | None:
        link = self._store.find(_LINK, device_key, _Link)
        draft = self.by_id(link.graph_id) if link else None
        return draft if link and draft and draft.commit_count == link.commit_count else None

    def by_id(self, graph_id: str) -> Draft | None:
        return self._store.find(_DRAFT, graph_id, Draft)

    def pending(self) -> list[Draft]:
        return [draft for draft in self._store.list(_DRAFT, Draft) if draft.is_pending]

    def keep(self, draft: Draft, *device_keys: str) -> Draft:
        link = _Link(graph_id=draft.graph_id, commit_count=draft.commit_count)
        with self._store.transaction():
            self._store.put(_DRAFT, draft.graph_id, draft)
            for key in device_keys:
                self._store.put(_LINK, key, link)
        return draft

    def note_held(self, graph_id: str, base: Patch) -> Draft:
        """Record what the device holds after a value was set live."""
        with self._store.transaction():
            draft = self._store.get(_DRAFT, graph_id, Draft)
            return self.keep(draft.model_copy(update={"base": base}))

    def unused_id(self, device_key: str) -> str:
        """A `graph_id` for a device that has no draft; the same one each time it is asked for."""
        graph_id = device_key
        while True:
            graph_id = "graph-" + hashlib.sha256(graph_id.encode()).hexdigest()[:16]
            if self.by_id(graph_id) is None:
                return graph_id

    def preset_file(self, preset: Preset, name: str) -> Path:
        """Bitwig shows a preset under its file's name. The files stay, as backups."""
        folder = self._folder / hashlib.sha256(preset.content).hexdigest()[:16]
        path = folder / f"{_preset_name(name)}.bwpreset"
        if not path.exists():
            with new_file(path) as staging:
                staging.write_bytes(preset.content)
        return path

    def preset_for(self, draft: Draft, patch: Patch) -> Preset:
        """The draft's device holding `patch`. The result's `stored_ids` are by the patch's ids."""
        ids = {
            part.id: draft.stored_ids.get(part.id) or f"new {number}"
            for number, part in enumerate(parts_of(patch))
        }
        preset = edited_preset(open_file(draft.preset_path), 0, renamed(patch, ids), self._assets)
        stored_ids = {id: preset.stored_ids[placeholder] for id, placeholder in ids.items()}
        return Preset(preset.content, stored_ids, preset.external_files)

    def snapshot(self, project: SavedFile, grid_index: int, patch: Patch) -> Path:
        """A preset of a Grid as the project has it."""
        copy = SavedFile.decode(project.document.encode(), project.path)
        return self.preset_file(edited_preset(copy, grid_index, patch), patch.name)


def _preset_name(name: str) -> str:
    return safe_name(name).replace("-", " ")


def is_named_after(device: HostDevice, patch: Patch) -> bool:
    """Bitwig calls a preset by its file's name, and it is not known whether the suffix stays."""
    names = (name.removesuffix(".bwpreset") for name in (device.preset_name, device.name) if name)
    return _preset_name(patch.name) in map(_preset_name, names)


def as_loaded(path: Path, stored_ids: Mapping[str, str]) -> Patch:
    """What the preset at `path` holds, under the ids of the patch that it was made from."""
    saved = open_file(path)
    return renamed(saved.patch(saved.grids[0]), {stored: id for id, stored in stored_ids.items()})


def rebased(draft: Draft, saved: Patch, preset_path: Path, project_sha256: str) -> Draft:
    """The draft on top of a newer save, so that what the user did meanwhile is kept."""
    ids = counterparts(draft.base, saved)
    taken = {part.id for part in (*parts_of(draft.base), *parts_of(draft.patch))}
    for part in parts_of(saved):
        if part.id not in ids:
            names = (f"{part.id}_{n}" if n > 1 else part.id for n in itertools.count(1))
            ids[part.id] = next(name for name in names if name not in taken)
            taken.add(ids[part.id])
    base = renamed(saved, ids)
    patch, overruled = merge(draft.base, draft.patch, base)
    return draft.model_copy(
        update={
            "base": base,
            "patch": patch,
            "preset_path": preset_path,
            "stored_ids": {id: stored for stored, id in ids.items()},
            "project_sha256": project_sha256,
            "overruled": [*draft.overruled, *overruled],
        }
    )
