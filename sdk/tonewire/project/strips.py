"""A project's tracks as the strips of a `Score`: Grids, pads, effects, levels and their lanes."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypedDict, Unpack

import numpy as np

from tonewire.grid.kits import kit_lanes
from tonewire.guard import Edit, query
from tonewire.guard.view import Address
from tonewire.hosts.bitwig_devices import grid_kind
from tonewire.hosts.laws import Law
from tonewire.hosts.played_as import played_as
from tonewire.music.score import (
    EffectParameter,
    Lane,
    LaneTarget,
    Master,
    Pad,
    PatchParameter,
    Return,
    Send,
    Track,
)
from tonewire.project.effects import as_effect, master_as_played, patch_digest
from tonewire.project.timeline import ticks
from tonewire_protocol.base import Model
from tonewire_protocol.models.effects import Effect
from tonewire_protocol.models.export import LeftBehind
from tonewire_protocol.models.host_clips import AutomationFacet
from tonewire_protocol.models.host_devices import DevicesFacet
from tonewire_protocol.models.host_effects import (
    EffectsFacet,
    HeldEffect,
    HeldPad,
    HostEffect,
    PadsFacet,
)
from tonewire_protocol.models.host_grid import GridFacet
from tonewire_protocol.models.host_project import (
    HostTrack,
    MixerControl,
    MixFacet,
    TrackDucking,
    TracksFacet,
)
from tonewire_protocol.models.patch import Patch

SILENCE_DB = -144.0


class StripFields(TypedDict):
    effects: tuple[Effect, ...]
    gain_db: float
    pan: float
    sends: dict[str, float]
    duck_db: float
    lanes: tuple[Lane, ...]


def fetch_for_tracks(edit: Edit, tracks: Sequence[HostTrack], parts: Sequence[type[Model]]) -> None:
    queries = (query(part, track_id=track.track_id) for track in tracks for part in parts)
    edit.fetch(each for each in queries if edit.has(each.kind))


class Strips:
    def __init__(self, edit: Edit, *, has_lanes: bool) -> None:
        self._edit, self._has_lanes = edit, has_lanes
        self._tracks = tracks = edit.read(TracksFacet).tracks
        parts = (MixFacet, DevicesFacet, EffectsFacet, PadsFacet)
        fetch_for_tracks(edit, tracks, parts)
        self.ids = {each.track_id: f"{each.index}-{each.name}" for each in tracks}
        """The score's name for each track and pad."""
        for track in tracks:
            kit = edit.find(PadsFacet, track_id=track.track_id)
            for held in kit.pads if kit else ():
                self.ids[held.track_id] = f"{self.ids[track.track_id]}.{held.pad.pad_id}"
        self.left_behind: list[LeftBehind] = []
        self.other_patches: list[tuple[str, Patch]] = []
        """The Grids that a score has no place for, after a name for each."""
        self.ducking: TrackDucking | None = None
        """The first that was met. A score has one source and one release."""

    def leave(self, track_id: str | None, what: str, reason: str) -> None:
        left = LeftBehind(
            track_id=self.ids[track_id] if track_id else None, what=what, reason=reason
        )
        if left not in self.left_behind:
            self.left_behind.append(left)

    def instrument(self, track: HostTrack) -> tuple[Patch | None, tuple[Pad, ...], StripFields]:
        grid = self._grid(track.track_id)
        if grid is None and track.type != "Audio":
            self.leave(track.track_id, "its sound", "It has no Poly Grid that is switched on.")
        fields = self._fields(track.track_id, grid)
        return (
            grid.patch if grid else None,
            self._pads(grid, fields["lanes"]) if grid else (),
            fields,
        )

    def returns(self) -> Iterator[Return]:
        for track in (each for each in self._tracks if each.type == "Effect"):
            fields = self._fields(track.track_id)
            is_unplayable = self._edit.read(DevicesFacet, track_id=track.track_id).devices
            if fields["effects"] or not is_unplayable:
                id, colour = self.ids[track.track_id], track.colour or Track.colour
                yield Return(id, track.name, colour, muted=track.muted, **fields)
            else:
                self.leave(track.track_id, "the whole track", "Nothing on it can be played here.")

    def master(self) -> Master:
        track = next(each for each in self._tracks if each.type == "Master")
        master = Master(muted=track.muted, **self._fields(track.track_id))
        return replace(master, effects=master_as_played(master.effects))

    def _grid(self, track_id: str) -> GridFacet | None:
        chain = self._edit.read(DevicesFacet, track_id=track_id).devices
        ids = (
            each.instance_id
            for each in chain
            if each.enabled and grid_kind(each.package_id) == "poly"
        )
        id = next(ids, None)
        return self._edit.read(GridFacet, track_id=track_id, instance_id=id) if id else None

    def _pads(self, grid: GridFacet, lanes: Sequence[Lane]) -> tuple[Pad, ...]:
        """They stand for the Grid only while it is as it was made from them."""
        kit = self._edit.find(PadsFacet, track_id=grid.track_id)
        if not (kit and kit.pads):
            return ()
        pads = tuple(filter(None, map(self._pad, kit.pads)))
        of_the_grid = [lane for lane in lanes if isinstance(lane.target, PatchParameter)]
        if kit.patch_digest == patch_digest(grid.patch) and _alike(of_the_grid, kit_lanes(pads)):
            return pads
        what = "the sends, effects and ducking of single drums"
        self.leave(
            grid.track_id, what, "The kit's Grid was edited, so that plays instead of its pads."
        )
        return ()

    def _pad(self, held: HeldPad) -> Pad | None:
        if (grid := self._grid(held.track_id)) is None:
            return None
        pad, fields = held.pad, self._fields(held.track_id, grid)
        return Pad(
            pad.pad_id, pad.name, pad.note, grid.patch, pad.choke_group, muted=pad.muted, **fields
        )

    def _fields(self, track_id: str, grid: GridFacet | None = None) -> StripFields:
        mix = self._edit.read(MixFacet, track_id=track_id)
        effects = self._edit.find(EffectsFacet, track_id=track_id)
        chain = effects.effects if effects else self._devices_as_effects(track_id)
        playing_ids = [each.instance_id for each in chain] + ([grid.instance_id] if grid else [])
        self._leave_devices(track_id, playing_ids)
        gain, pan, *others = mix.controls
        sends = {
            self.ids[each.destination_id]: each
            for each in others
            if each.destination_id and each.enabled is not False
        }
        controls: list[tuple[LaneTarget, MixerControl]] = [("gain_db", gain), ("pan", pan)]
        controls += ((Send(return_id), send) for return_id, send in sends.items())
        moved: list[tuple[LaneTarget, Address]] = [
            (target, Address(parameter_id=control.parameter_id))
            for target, control in controls
            if control.has_automation
        ]
        if duck_db := self._duck_db(track_id, mix.ducking):
            moved.append(("duck_db", Address(parameter_id="duck")))
        for each in grid.automated if grid else ():
            address = Address(module_id=each.module_id, parameter_id=each.parameter_id)
            address["instance_id"] = grid.instance_id if grid else None
            moved.append((PatchParameter(each.module_id, each.parameter_id), address))
        for held in chain:
            for name in held.automated:
                module_id, _, parameter_id = name.rpartition(".")
                address = Address(module_id=module_id or None, parameter_id=parameter_id)
                address["instance_id"] = held.instance_id
                moved.append((EffectParameter(held.effect.effect_id, name), address))
        lanes = (self._lane(to, **(at | Address(track_id=track_id))) for to, at in moved)
        return StripFields(
            effects=tuple(
                as_effect(each.effect, self.ids.get(each.source_track_id or "")) for each in chain
            ),
            gain_db=_decibels(_amplitude(gain)),
            pan=2 * pan.value - 1,
            sends={return_id: _amplitude(send) for return_id, send in sends.items()},
            duck_db=duck_db,
            lanes=tuple(filter(None, lanes)) if self._has_lanes else (),
        )

    def _devices_as_effects(self, track_id: str) -> list[HeldEffect]:
        edit, chain = self._edit, list[HeldEffect]()
        is_return = any(e.track_id == track_id and e.type == "Effect" for e in self._tracks)
        for device in edit.read(DevicesFacet, track_id=track_id).devices:
            taken_ids, id = [each.effect.effect_id for each in chain], device.instance_id
            # A DAW's own ids need not be fit to name an effect.
            shown = device.model_dump() | {"instance_id": device.index}
            fields = played_as(shown, taken_ids, edit.project.tempo_bpm, on_effect_track=is_return)
            if fields is None:
                continue
            fields["values"]["enabled"] = device.enabled
            is_grid = fields["type"] == "grid"
            grid = edit.read(GridFacet, track_id=track_id, instance_id=id) if is_grid else None
            moved = [f"{e.module_id}.{e.parameter_id}" for e in grid.automated] if grid else []
            effect = HostEffect(**fields, patch=grid.patch if grid else None)
            chain.append(
                HeldEffect(instance_id=id, effect=effect, automated=moved, is_placeholder=not grid)
            )
        return chain

    def _leave_devices(self, track_id: str, playing_ids: Sequence[str]) -> None:
        for device in self._edit.read(DevicesFacet, track_id=track_id).devices:
            if device.instance_id in playing_ids:
                continue
            reason = "A track plays one Poly Grid, FX Grids and Tonewire's own effects."
            self.leave(track_id, f"the device {device.name}", reason)
            if grid_kind(device.package_id):
                grid = self._edit.read(GridFacet, track_id=track_id, instance_id=device.instance_id)
                self.other_patches.append(
                    (f"{self.ids[track_id]} device {device.index}", grid.patch)
                )

    def _duck_db(self, track_id: str, ducking: TrackDucking | None) -> float:
        first = self.ducking = self.ducking or ducking
        if ducking is None or first is None:
            return 0.0
        if ducking.model_copy(update={"depth_db": first.depth_db}) != first:
            self.leave(track_id, "its ducking", "A score has one ducking source and one release.")
            return 0.0
        return ducking.depth_db

    def _lane(self, target: LaneTarget, **address: Unpack[Address]) -> Lane | None:
        curve = self._edit.read(AutomationFacet, **address)
        law, points = Law.of(curve.scale), curve.points
        convert: Callable[[float], float] = _decibels if target == "gain_db" else float
        if not points:
            return None
        return Lane(
            target=target,
            ticks=np.array([ticks(point.time_beats) for point in points], dtype=np.int64),
            values=np.array([convert(law.native(each.normalized)) for each in points], np.float64),
            holds=np.array([point.interpolation == "hold" for point in points]),
        )


def _alike(ones: Sequence[Lane], others: Sequence[Lane]) -> bool:
    """Whether the same parameters move between the same values. Ramps may be cut otherwise."""
    spans = [{e.target: (e.values.min(), e.values.max()) for e in some} for some in (ones, others)]
    return spans[0].keys() == spans[1].keys() and all(
        np.allclose(span, spans[1][target], atol=1e-6) for target, span in spans[0].items()
    )


def _amplitude(control: MixerControl) -> float:
    return 0.0 if control.db is None else math.pow(10, control.db / 20)


def _decibels(amplitude: float) -> float:
    return max(SILENCE_DB, round(20 * math.log10(amplitude), 9)) if amplitude else SILENCE_DB
