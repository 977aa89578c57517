"""Bringing a track's devices in Live up to date, around what the user has done to them.

Live keeps no mark on a device, so ours are known by their kinds and their order. Only what the
song has changed is written, and only where the device still shows what was delivered.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tonewire.delivery.history import Past
from tonewire.delivery.live.settings import LiveDevice, shows
from tonewire.delivery.live.sounds import INSTRUMENT
from tonewire.delivery.planning import Placed, Planning
from tonewire.delivery.steps import Stage
from tonewire.guard.view import Address
from tonewire.music.score import Strip
from tonewire_protocol.models.host_devices import HostDevice, RemoveDevice
from tonewire_protocol.models.host_live import SetStockDevice, StockDeviceFacet, StockSetting

Chain = Sequence[LiveDevice]
_Identity = tuple[str, str]


def _identity(device: LiveDevice) -> _Identity:
    return device.label, str(device.pad.note) if device.pad else device.title


class Chains:
    def __init__(
        self, planning: Planning, part: Placed[Strip], packages: Mapping[str, str]
    ) -> None:
        """`packages` has the id of each installed device, by name."""
        self._planning, self._part, self._packages = planning, part, packages

    def plan_effects(self, wanted: Chain, past: Past[Chain]) -> None:
        held = self.held_effects(past)
        for device in {_identity(e): e for chain in past.known for e in chain}.values():
            if _identity(device) in held and _identity(device) not in map(_identity, wanted):
                self._remove(device, held[_identity(device)], _of(past, device))
        moved = _out_of_order([each for each in map(_identity, wanted) if each in held], held)
        # A device that changes its place is made anew, so that the order always tells which it is.
        remade = {
            _identity(device)
            for device in wanted
            if _identity(device) in moved
            and self._remove(device, held[_identity(device)], _of(past, device))
        }
        held = {identity: found for identity, found in held.items() if identity not in remade}
        for place, device in enumerate(wanted):
            earlier = _of(past, device)
            if found := held.get(_identity(device)):
                self._revise(device, earlier, found)
            elif _identity(device) in remade or self._may_add(device, earlier):
                later = (held[each] for each in map(_identity, wanted[place:]) if each in held)
                self._add(device, anchor_id=next((each.instance_id for each in later), None))

    def held_effects(self, past: Past[Chain]) -> dict[_Identity, HostDevice]:
        present = [e for e in self._planning.devices_of(self._part) if e.type != "instrument"]
        chains = [*past.known]
        if len(chains) > 1:
            # A delivery that stopped may have left devices of both.
            chains.append([*{_identity(e): e for chain in chains for e in chain}.values()])
        return max((_aligned(chain, present) for chain in chains), key=len, default={})

    def plan_instrument(
        self, wanted: LiveDevice, past: Past[LiveDevice], *, is_same_patch: bool
    ) -> bool:
        """Whether the track has or gets the wanted one. Notes alone also change a sample."""
        planning, part = self._planning, self._part
        found = next(iter(planning.instruments_of(part)), None)
        if found is None:
            return self._may_add(wanted, past, is_same_patch) and self._add(wanted)
        if found.name == wanted.title and wanted.preset in (None, found.preset_name):
            self._revise(wanted, past, found, yields=is_same_patch)
            return True
        what = f"the instrument, now {found.preset_name or found.name}"
        if is_same_patch:
            planning.keep(part.name, what)
            return False
        was = [each for each in past.known if each.title == found.name]
        if any(each.preset and each.preset == found.preset_name for each in was):
            return self.replace_if_told(wanted, found)
        is_ours = any(each.settings and self._is_as(each, found) for each in was)
        return (is_ours or planning.collide(part.name, what)) and self._add(
            wanted, instance_id=found.instance_id
        )

    def replace_if_told(self, wanted: LiveDevice, found: HostDevice) -> bool:
        """For an instrument in which the user's edits could not be seen."""
        if self._planning.on_collision == "overwrite":
            return self._add(wanted, instance_id=found.instance_id)
        self._planning.leave_behind(
            f"{self._part.name}: the change to its sound. Live does not show whether you have "
            "edited this instrument; `on_collision: overwrite` replaces it."
        )
        return False

    def plan_pads(self, wanted: Chain, past: Past[Chain], *, is_same_patch: bool) -> None:
        rack = next(iter(self._planning.instruments_of(self._part)), None)
        is_new = rack is None or any(
            isinstance(write, SetStockDevice) and write.instance_id == rack.instance_id
            for step in self._planning.steps
            for write in step.writes
            if vars(write).get("package_id")
        )
        for pad in wanted:
            earlier = Past[LiveDevice]() if is_new else _of(past, pad)
            if all(each == pad for each in earlier.forms):
                continue
            if rack and not is_new and self._state(pad, rack):
                self._revise(pad, earlier, rack, yields=is_same_patch)
            elif self._may_add(pad, earlier, is_same_patch):
                self._planning.add(Stage.DEVICES, self._part.name, "its drums", self.write(pad))

    def is_untouched(self, device: LiveDevice, found: HostDevice) -> bool:
        return (bool(device.pad) or device.title == found.name) and self._is_as(device, found)

    def write(self, device: LiveDevice, **place: str | None) -> SetStockDevice:
        return SetStockDevice.model_validate(
            {
                "track_id": self._part.track_id,
                "pad": device.pad,
                "name": device.name,
                "settings": [*device.settings.values()],
                "sample_path": device.sample_path,
                "is_one_shot": device.is_one_shot,
                "voices": device.voices,
                "source_track_id": self._source_id(device),
                "pad_copies": [*device.pad_copies] or None,
                **place,
            }
        )

    def _source_id(self, device: LiveDevice) -> str | None:
        return self._planning.ids.get(device.source_role_id or "")

    def _may_add(self, device: LiveDevice, past: Past[LiveDevice], yields: bool = False) -> bool:
        if not past.was_there:
            return True
        what = f"the removed {device.label}"
        if yields or device == past.settled:
            self._planning.keep(self._part.name, what)
            return False
        return self._planning.collide(self._part.name, what)

    def _add(self, device: LiveDevice, **place: str | None) -> bool:
        planning, part, name = self._planning, self._part, device.preset or device.title
        is_instrument = device.label == INSTRUMENT
        if name not in self._packages:
            lacks = f"{'an' if is_instrument else 'its'} {device.label}, since Live has no {name}."
            why = f"{part.name}: {lacks}{' The track is silent until you add one.' * is_instrument}"
            planning.fall_short(
                part.key, "sound" if is_instrument else "effects", "left_behind", why
            )
            return False
        if device.source_role_id and not self._source_id(device):
            why = f"{part.name}: its {device.label}, which has no track to listen to."
            planning.fall_short(part.key, "ducking", "left_behind", why)
            return False
        write = self.write(device, package_id=self._packages[name], **place)
        if is_instrument and part.is_new:
            # Only in the exchange that makes a track may the instrument of Live's default track go.
            at, made = next(each for each in enumerate(planning.steps) if each[1].makes == part.key)
            joint = {"what": f"{made.what}; add {name}", "bundles": [[*made.writes, write]]}
            planning.steps[at] = made.model_copy(update=joint)
        else:
            planning.add(Stage.DEVICES, part.name, f"add {name}", write)
        return True

    def _remove(self, device: LiveDevice, found: HostDevice, past: Past[LiveDevice]) -> bool:
        planning, part = self._planning, self._part
        is_ours = any(self._is_as(each, found) for each in past.known)
        if not (is_ours or planning.collide(part.name, f"the effect {device.label}")):
            return False
        write = RemoveDevice(track_id=part.track_id, instance_id=found.instance_id)
        planning.add(Stage.DEVICES, part.name, f"remove {device.label}", write)
        return True

    def _state(self, device: LiveDevice, found: HostDevice) -> StockDeviceFacet | None:
        address = Address(track_id=self._part.track_id, instance_id=found.instance_id)
        if device.pad:
            address["parameter_id"] = str(device.pad.note)
        return self._planning.edit.find(StockDeviceFacet, **address)

    def _is_as(self, device: LiveDevice, found: HostDevice) -> bool:
        state = self._state(device, found)
        return (
            state is not None
            and state.sample_path == device.sample_path
            and not any(each.automated for each in state.settings)
            and all(
                shows(held, setting)
                for setting in device.settings.values()
                if (held := _held(state, setting)[0])
            )
        )

    def _revise(
        self, wanted: LiveDevice, past: Past[LiveDevice], found: HostDevice, *, yields: bool = False
    ) -> None:
        """With `yields`, an edit of the user's wins without a collision."""
        planning, part = self._planning, self._part
        if all(each == wanted for each in past.known):
            return
        if (state := self._state(wanted, found)) is None:
            return

        def may_write(what: str, is_as_delivered: bool, is_changed: bool) -> bool:
            if is_as_delivered:
                return True
            if yields or not is_changed:
                planning.keep(part.name, f"{wanted.label}: {what}")
                return False
            return planning.collide(part.name, f"{wanted.label}: {what}")

        is_new_sample = wanted.sample_path != state.sample_path
        if is_new_sample:
            paths = {each.sample_path for each in past.known}
            if not may_write(
                "its sample", state.sample_path in paths, paths != {wanted.sample_path}
            ):
                return
        changed = {}
        for name, setting in wanted.settings.items():
            earlier = [each.settings.get(name) for each in past.known]
            held, is_automated = _held(state, setting)
            is_changed = any(each != setting for each in earlier)
            if held and shows(held, setting) and is_new_sample and not is_automated:
                # A new sample may reset what belongs to it, such as the loop.
                changed[name] = setting
            if held is None or shows(held, setting) or not is_changed:
                continue
            if is_automated:
                why = f"{part.name}: the new {name} of {wanted.label}, because it is automated."
                planning.fall_short(part.key, "effects", "approximate", why)
            elif may_write(name, any(e is None or shows(held, e) for e in earlier), is_changed):
                changed[name] = setting
        listens_anew = any(each.source_role_id != wanted.source_role_id for each in past.known)
        listens_anew &= self._source_id(wanted) not in (None, state.source_track_id)
        if changed or is_new_sample or listens_anew:
            change = replace(
                wanted,
                settings=changed,
                name=None,
                sample_path=wanted.sample_path if is_new_sample else None,
                voices=wanted.voices
                if any(e.voices != wanted.voices for e in past.known)
                else None,
                source_role_id=wanted.source_role_id if listens_anew else None,
                pad_copies=(),
            )
            write = self.write(change, instance_id=found.instance_id)
            planning.add(Stage.DEVICES, part.name, f"set {wanted.label}", write)


def _of(past: Past[Chain], device: LiveDevice) -> Past[LiveDevice]:
    return past.map(
        lambda chain: next((e for e in chain if _identity(e) == _identity(device)), None)
    )


def _held(state: StockDeviceFacet, wanted: StockSetting) -> tuple[StockSetting | None, bool]:
    """A parameter under any of its names, and whether it is automated."""
    found = next((each for each in state.settings if each.setting.names[0] in wanted.names), None)
    return (found.setting, found.automated) if found else (None, False)


def _out_of_order(
    wanted: Sequence[_Identity], held: Mapping[_Identity, HostDevice]
) -> set[_Identity]:
    """The fewest that must move."""
    runs: list[list[_Identity]] = [[]]
    for each in wanted:
        before = (run for run in runs if not run or held[run[-1]].index < held[each].index)
        runs.append([*max(before, key=len), each])
    return {*wanted} - {*max(runs, key=len)}


def _aligned(chain: Chain, present: Sequence[HostDevice]) -> dict[_Identity, HostDevice]:
    """The most of a chain that the present devices hold in order."""
    best: list[dict[_Identity, HostDevice]] = [{} for _ in range(len(present) + 1)]
    for device in chain:
        row: list[dict[_Identity, HostDevice]] = [{}]
        for place, found in enumerate(present):
            fits = found.name == device.title and (found.preset_name == "Duck") == bool(device.name)
            taken = [best[place] | {_identity(device): found}] if fits else []
            row.append(max([row[place], best[place + 1], *taken], key=len))
        best = row
    return best[-1]
