"""A strip's Grids in Bitwig: the instrument, and the FX Grids that carry its effects."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from tonewire.delivery.bitwig_grids import Finding, is_loaded_from
from tonewire.delivery.history import Past
from tonewire.delivery.planning import Placed
from tonewire.delivery.steps import Stage
from tonewire.delivery.versions import Version
from tonewire.formats.bitwig.presets import new_preset
from tonewire.grid.difference import difference
from tonewire.grid.racks import Rack, rack_name
from tonewire.hosts.file_route import values
from tonewire.music.score import PatchParameter, Strip
from tonewire.system.wording import counted
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_bitwig import GridValueProbe
from tonewire_protocol.models.host_devices import HostDevice, RemoveDevice, SetDeviceEnabled
from tonewire_protocol.models.host_grid import InsertPatch
from tonewire_protocol.models.patch import Patch

if TYPE_CHECKING:
    from tonewire.delivery.bitwig import BitwigRoute

_SAVED_ELSEWHERE = "saved out of sight"
_MAY_BE_A_COPY = (
    "{} may be an older copy of the project, so no Grid is replaced on its word. If it is the one "
    "that is open, give its path to grid_project_locate and preview again."
)
_UNSAVED_GRID = (
    "You have had a track selected, and Bitwig shows edits inside its Grids only once they are "
    "saved. So those Grids are kept. To have them replaced, save first and preview again."
)


@dataclass(frozen=True)
class GridSlot:
    """One place in a chain, and what each revision puts there."""

    route: BitwigRoute
    part: Placed[Strip]
    rack_of: Callable[[Version], Rack | None]
    number: int = 0
    """0 for the instrument, and from 1 for the effects."""

    @property
    def key(self) -> str:
        return f"{self.part.key}/rack/{self.number}" if self.number else self.part.grid_key

    @property
    def wanted(self) -> Rack | None:
        return self.rack_of(self.route.song)

    @property
    def device(self) -> HostDevice | None:
        """The one that sounds. A successor stands after the Grid that it has switched off."""
        bare = Patch(name=rack_name(self.number), kind="fx", modules=[], cables=[])
        found = (
            each
            for each in self.route.devices_of(self.part)
            if (is_loaded_from(each, bare) if self.number else each.type == "instrument")
        )
        return max(found, key=lambda device: (device.enabled, device.index), default=None)

    def past(self, stage: Stage) -> Past[Rack]:
        return self.part.versions(stage).map(self.rack_of)

    def plan(self) -> None:
        route, name, device = self.route, self.part.name, self.device
        wanted, past = self.wanted.patch if self.wanted else None, self._patches
        removed = "the removed effects" if self.number else "the removed instrument"
        route.ids.pop(self.key, None)
        if device:
            route.ids[self.key] = device.instance_id
        if device and any(past.later):
            route.memo[self._unrecorded_key] = device.instance_id
        if wanted is None:
            if device and past.known:
                self._remove(device)
        elif device:
            is_changed = any(patch != wanted for patch in (past.settled, *past.later))
            if is_changed or self._is_undone(device):
                self._succeed(device, wanted)
        elif past.was_there and wanted == past.settled:
            route.keep(name, removed)
        elif not past.was_there or route.collide(name, removed):
            place = InsertPatch(track_id=self.part.track_id, position="start", patch=wanted)
            place = place.model_copy(update={"position": "end"}) if self.number else place
            self._load(self._title(wanted), place)

    def judge(self, device: HostDevice) -> Finding:
        """Of a Grid that is to go."""
        if (finding := self._finding(device)) is Finding.VISITED:
            self.route.warn(_UNSAVED_GRID)
        return finding

    def _finding(self, device: HostDevice) -> Finding:
        route, past = self.route, self._patches
        track, evidence = route.track_of(self.part), route.evidence
        assert track
        if evidence.is_saved_out_of_sight:
            route.memo[_SAVED_ELSEWHERE] = "yes"
        own_lane_count = route.count_own_lanes(self, device)
        finding = evidence.judge(
            track,
            device,
            past.known,
            may_be_unrecorded=any(past.later)
            or route.memo.get(self._unrecorded_key) == device.instance_id,
            save_before_load=route.history.memos(Stage.DEVICES)[-1].get(self._save_key),
            own_lane_count=own_lane_count or 0,
        )
        is_blind = _SAVED_ELSEWHERE in route.memo and evidence.last_save is None
        if finding is not Finding.THE_USERS and own_lane_count is None:
            return Finding.IN_DOUBT
        return Finding.IN_DOUBT if is_blind and finding is Finding.LOOKS_UNTOUCHED else finding

    @property
    def _patches(self) -> Past[Patch]:
        return self.past(Stage.DEVICES).map(lambda rack: rack.patch)

    @property
    def _unrecorded_key(self) -> str:
        """Of a device that a delivery may have loaded as it was cut off."""
        return f"{self.key}/unrecorded"

    @property
    def _save_key(self) -> str:
        """Of the last save before the Grid was loaded, which says nothing of that Grid."""
        return f"{self.key if self.number else self.part.key}/save"

    def _title(self, patch: Patch) -> str:
        return "an FX Grid of its effects" if self.number else f"Grid {patch.name}"

    def _is_undone(self, device: HostDevice) -> bool:
        evidence, past = self.route.evidence, self._patches
        others = [patch for patch in past.earlier if patch and patch != past.settled]
        grid = evidence.grid(self.part.track_id, device) if others else None
        return grid is not None and any(evidence.holds(grid, patch) for patch in others)

    def _succeed(self, old: HostDevice, wanted: Patch) -> None:
        """Set its values, or replace it, unless that may lose something. Then go beside it."""
        route, part = self.route, self.part
        grid = route.evidence.grid(part.track_id, old)
        # Before any delivery, the user may have dropped the song's own preset on the track.
        is_dropped = not (self._patches.known or (grid and grid.match))
        if (is_dropped and is_loaded_from(old, wanted)) or (
            grid and route.evidence.holds(grid, wanted)
        ):
            return
        if self._set_values(old, wanted):
            return
        if (finding := self._finding(old)) is Finding.VISITED:
            if all(patch == wanted for patch in self._patches.known):
                return
            route.warn(_UNSAVED_GRID)
        what = f"the {'effects' if self.number else 'instrument'}, {old.preset_name or old.name}"
        if finding is Finding.THE_USERS and not route.collide(part.name, what):
            return
        at_the_old = partial(
            InsertPatch, track_id=part.track_id, anchor_id=old.instance_id, patch=wanted
        )
        if finding in (Finding.UNTOUCHED, Finding.LOOKS_UNTOUCHED):
            self._load(
                f"{self._title(wanted)} in place of the old one", at_the_old(position="replace")
            )
            return
        if grid and grid.match and not grid.is_confirmed:
            route.warn(_MAY_BE_A_COPY.format(grid.match.project.file.path))
        what = (
            f"{self._title(wanted)} beside the old one, which may hold the user's work and goes off"
        )
        self._load(what, at_the_old(position="after"), self._off(old))

    def _set_values(self, device: HostDevice, wanted: Patch) -> bool:
        """If only values differ, and each reads as it was delivered, all else in the Grid stays."""
        route, part, known = self.route, self.part, self._patches.known
        if not (known and route.edit.has("set_grid_value") and is_loaded_from(device, wanted)):
            return False
        changes: dict[tuple[str, str], list[values.ValueChange]] = {}
        for patch in known:
            found = [*values.value_changes(patch, wanted)]
            if (
                any(difference(values.with_changes(patch, found), wanted))
                or patch.values != wanted.values
            ):
                return False
            for each in found:
                changes.setdefault(each[:2], []).append(each)
        stored_ids = new_preset(wanted, route.edit.context.assets).stored_ids
        as_write = partial(values.as_write, part.track_id, device.instance_id, stored_ids)
        probes = {target: values.probe_of(as_write(some[0])) for target, some in changes.items()}
        route.edit.fetch(probes.values())
        moving = {lane.target for rack in self.past(Stage.AUTOMATION).known for lane in rack.lanes}
        writes = []
        for target, some in changes.items():
            address = probes[target].model_dump(exclude={"kind"})
            if (probe := route.edit.find(GridValueProbe, **address)) is None:
                return False
            expected = (some[0].value, *(each.held for each in some))
            # A parameter under a lane may read as that lane has it.
            if PatchParameter(*target) not in moving and not any(
                values.same_value(probe.value, each) for each in expected
            ):
                return False
            writes.append(as_write(some[0]._replace(held=probe.value)))
        if route.evidence.last_save and self._finding(device) in (
            Finding.UNTOUCHED,
            Finding.LOOKS_UNTOUCHED,
            Finding.VISITED,
        ):
            self._note_save()
        where = "its effects" if self.number else f"Grid {wanted.name}"
        route.add(
            Stage.DEVICES, part.name, f"set {counted(len(writes), 'value')} in {where}", *writes
        )
        return True

    def _remove(self, device: HostDevice) -> None:
        route, part = self.route, self.part
        if self.judge(device) in (Finding.UNTOUCHED, Finding.LOOKS_UNTOUCHED):
            write = RemoveDevice(track_id=part.track_id, instance_id=device.instance_id)
            route.add(Stage.DEVICES, part.name, f"remove {device.preset_name}", write)
        elif device.enabled:
            what = f"switch off {device.preset_name}, which may hold the user's work"
            route.add(Stage.DEVICES, part.name, what, self._off(device))

    def _off(self, device: HostDevice) -> SetDeviceEnabled:
        return SetDeviceEnabled(
            track_id=self.part.track_id, instance_id=device.instance_id, enabled=False
        )

    def _load(self, what: str, *writes: HostWrite) -> None:
        self.route.add(Stage.DEVICES, self.part.name, what, *writes, makes=self.key)
        if not self.part.is_new:
            self._note_save()

    def _note_save(self) -> None:
        if save := self.route.evidence.last_save:
            self.route.memo[self._save_key] = save.file.sha256
