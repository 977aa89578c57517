"""The plan that every host shares. A subclass says where the notes go."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np

from tonewire.delivery import instruments, lanes, mixing
from tonewire.delivery.ledger import Version
from tonewire.delivery.planning import PROJECT, History, PlacedRole, Planning
from tonewire.delivery.steps import Stage
from tonewire.formats.dawproject.document import RETURN_NAMES, used_returns
from tonewire.guard import Edit, near, query
from tonewire.hosts.bitwig_devices import bitwig_device
from tonewire.hosts.host import MAX_NAME_LENGTH
from tonewire.music.score import MixControl, Send, Track
from tonewire.system.wording import counted
from tonewire_protocol.errors import LimitExceededError
from tonewire_protocol.models.delivery import DeliveryRoute
from tonewire_protocol.models.host_devices import DevicesFacet, InsertDevice
from tonewire_protocol.models.host_project import (
    CreateMarker,
    CreateTrack,
    DeleteMarker,
    DeleteTrack,
    MarkersFacet,
    MixFacet,
    SetMeter,
    SetTempo,
)

_RETURN_DEVICES: Mapping[MixControl, str] = {Send("reverb"): "Reverb", Send("delay"): "Delay+"}


class Route(Planning, ABC):
    name: ClassVar[DeliveryRoute]
    notes_per_exchange: ClassVar[int | None] = None

    @classmethod
    @abstractmethod
    def fits(cls, edit: Edit) -> bool:
        """Whether the host has what this route needs."""

    @classmethod
    def is_likely(cls, edit: Edit, song: Version) -> bool:
        """Whether the project was evidently prepared for this route, which makes it the default."""
        return False

    @classmethod
    def find_tracks(cls, edit: Edit, version: Version) -> dict[str, str]:
        """The tracks, by role, that prove to hold a version which an earlier session delivered."""
        return {}

    @abstractmethod
    def clips(self, part: PlacedRole) -> None: ...

    def plan(self) -> None:
        self.settings()
        parts = [part for track in self.score.tracks if (part := self.track(track))]
        self.look([part for part in parts if not part.is_new])
        self.returns()
        for part in parts:
            self.part(part)
        self.retire()
        self.markers()
        self._check_capacity()

    def part(self, part: PlacedRole) -> None:
        self.instrument(part)
        self.clips(part)
        self.mix(part)
        self.automation(part)

    def look(self, parts: Sequence[PlacedRole]) -> None:
        """Read ahead, in few exchanges, what the other methods will ask about existing tracks."""
        track_ids = [part.track_id for part in parts]
        self.edit.fetch(
            [
                *(query(MixFacet, track_id=each) for each in track_ids),
                *(
                    query(DevicesFacet, track_id=each)
                    for each in (*track_ids, *self.effect_track_ids)
                ),
            ]
        )

    def settings(self) -> None:
        project, plan = self.edit.project, self.song.plan
        tempi = self.history.values(lambda version: version.plan.tempo_bpm)
        if self.decide(PROJECT, "tempo", project.tempo_bpm, plan.tempo_bpm, tempi, _same_tempo):
            what = f"tempo {project.tempo_bpm:g} to {plan.tempo_bpm:g}"
            self.add(Stage.SETTINGS, PROJECT, what, SetTempo(tempo_bpm=plan.tempo_bpm))
        present, wanted = (project.meter_numerator, project.meter_denominator), self.score.meter
        meters = self.history.values(lambda version: version.score.meter)
        if self.decide(PROJECT, "meter", present, wanted, meters):
            write = SetMeter(numerator=wanted[0], denominator=wanted[1])
            self.add(
                Stage.SETTINGS, PROJECT, "meter {}/{} to {}/{}".format(*present, *wanted), write
            )

    def track(self, track: Track) -> PlacedRole | None:
        """Find a role's track or add one. None if the user has deleted it."""
        delivered = self.history.delivered
        earlier = delivered.track(track.id) if delivered else None
        if track.id in self.ids:
            attempted = (version.track(track.id) for version in self.history.attempted)
            return PlacedRole(track, self.ids[track.id], earlier, [*filter(None, attempted)])
        if earlier and _same_part(track, earlier):
            self.keep(track.name, "the deleted track")
            return None
        if earlier and not self.collide(track.name, "the deleted track"):
            return None
        self.add(Stage.TRACKS, track.name, "new track", self.new_track(track), makes=track.id)
        return PlacedRole(track, self.ids[track.id], None)

    def new_track(self, track: Track) -> CreateTrack:
        return CreateTrack(type="Instrument", name=track.name, colour=track.colour)

    def returns(self) -> None:
        """An effect track that is named for the effect already is used as it is."""
        delivered = self.history.delivered
        earlier = used_returns(delivered.score) if delivered else []
        for send in used_returns(self.score):
            name = RETURN_NAMES[send]
            named = (
                track.track_id
                for track in self.tracks
                if track.type == "Effect"
                and name.lower() in track.name.lower()
                and track.track_id not in self.ids.values()
            )
            if track_id := self.ids.get(str(send)) or next(named, None):
                self.ids[str(send)] = track_id
                if send in earlier or self.edit.read(DevicesFacet, track_id=track_id).devices:
                    continue
            elif send in earlier:
                self.keep(name, "the deleted track")
                continue
            else:
                write = CreateTrack(type="Effect", name=name)
                self.add(Stage.TRACKS, name, "new effect track", write, makes=str(send))
            self.return_device(send, self.ids[str(send)])

    def return_device(self, send: MixControl, track_id: str) -> None:
        device = bitwig_device(_RETURN_DEVICES[send])
        write = InsertDevice(track_id=track_id, position="end", package_id=device.device_id)
        self.add(Stage.DEVICES, RETURN_NAMES[send], f"add {device.name}", write)

    def instrument(self, part: PlacedRole) -> None:
        instruments.plan_grid(self, part)

    def mix(self, part: PlacedRole) -> None:
        mixing.plan_levels(self, part)
        mixing.plan_ducking(self, part)

    def automation(self, part: PlacedRole) -> None:
        if self.edit.has("set_automation"):
            lanes.plan_lanes(self, part)
        elif part.track.lanes:
            self.leave_behind("Automation: this host cannot write it.")

    def retire(self) -> None:
        """Delete the track of a role that the song no longer has, unless the user worked on it."""
        seen = {track.id for track in self.score.tracks}
        for version in self.history.versions:
            for track in version.score.tracks:
                if track.id in seen or track.id not in self.ids:
                    continue
                seen.add(track.id)
                part = PlacedRole(track, self.ids[track.id], track)
                history = replace(self.history, delivered=version, ids=self.ids)
                trial = type(self)(self.edit, version, history)
                trial.part(part)
                name = next(each.name for each in self.tracks if each.track_id == part.track_id)
                is_edited = trial.kept or trial.steps or name != track.name
                is_untouched = not is_edited and trial.holds_only_the_song(part)
                if is_untouched or self.collide(track.name, "a track that the song no longer has"):
                    write = DeleteTrack(track_id=part.track_id)
                    self.add(Stage.TRACKS, track.name, "delete the track", write)
                del self.ids[track.id]

    def holds_only_the_song(self, part: PlacedRole) -> bool:
        """Whether it is proven that the user has added nothing to the track."""
        return False

    def markers(self) -> None:
        if not self.edit.has("markers", "create_marker", "delete_marker"):
            self.leave_behind("Section markers: this host cannot write them.")
            return
        present = {
            (marker.name, round(marker.position_beats, 3)): marker.marker_id
            for marker in self.edit.read(MarkersFacet).markers
        }
        wanted = _markers(self.song)
        ours = {
            marker for version in self.history.versions for marker in _markers(version).values()
        }
        stale = [each for each in present if each in ours and each not in wanted.values()]
        taken = {beats for name, beats in present if (name, beats) not in stale}
        earlier = _markers(self.history.delivered) if self.history.delivered else {}
        missing = []
        for section_id, (name, beats) in wanted.items():
            if (name, beats) in present:
                continue
            if beats in taken or (section_id in earlier and earlier[section_id] not in present):
                self.keep(PROJECT, f"the marker for {name}")
            else:
                missing.append(CreateMarker(name=name, position_beats=beats))
        deletions = (DeleteMarker(marker_id=present[each]) for each in reversed(stale))
        self.add(Stage.MARKERS, PROJECT, f"remove {counted(len(stale), 'marker')}", *deletions)
        self.add(Stage.MARKERS, PROJECT, f"add {counted(len(missing), 'marker')}", *missing)

    def _check_capacity(self) -> None:
        added = sum(isinstance(write, CreateTrack) for step in self.steps for write in step.writes)
        room = self.edit.handshake.track_capacity - self.edit.project.track_count
        if added and added > room:
            raise LimitExceededError(
                f"The song needs {counted(added, 'more track')}; there is room for {max(room, 0)}",
                next_step="Deliver it into another project, or delete tracks.",
            )


def differences(route: type[Route], edit: Edit, history: History) -> set[str]:
    """Where the project is not the revision that `history` says was delivered."""
    assert history.delivered
    trial = route(edit, history.delivered, history)
    trial.plan()
    return {*trial.kept, *trial.collisions, *(f"{s.subject}: {s.what}" for s in trial.steps)}


def _same_tempo(one: float, other: float) -> bool:
    return near(one, float(other), "tempo_bpm")


def _same_part(one: Track, other: Track) -> bool:
    return one.patch == other.patch and np.array_equal(one.notes, other.notes)


def _markers(version: Version) -> dict[str, tuple[str, float]]:
    plan = version.plan
    return {
        each.id: (each.name[:MAX_NAME_LENGTH], round(each.start_tick / plan.ppq, 3))
        for each in plan.sections
    }
