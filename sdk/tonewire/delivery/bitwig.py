"""What all routes into Bitwig share: a Grid for each sound, and FX Grids for the effects."""

from __future__ import annotations

from abc import ABC
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, TypeVar

from tonewire.delivery import mixing
from tonewire.delivery.bitwig_buses import BitwigBuses
from tonewire.delivery.bitwig_chains import GridSlot
from tonewire.delivery.bitwig_grids import Evidence, Finding, is_loaded_from, sees_the_arranger
from tonewire.delivery.bitwig_score import heard_pads
from tonewire.delivery.bitwig_spares import Spares
from tonewire.delivery.buses import Buses
from tonewire.delivery.clips import SongClip
from tonewire.delivery.planning import Placed, PlacedRole, all_of, note_tracks
from tonewire.delivery.route import Route
from tonewire.delivery.steps import Stage, Step
from tonewire.delivery.versions import Version
from tonewire.grid.knobs import with_knobs
from tonewire.grid.racks import Rack, left_out, racks
from tonewire.guard import Edit, near, query
from tonewire.guard.effects.clips import as_read
from tonewire.music.note_diff import as_host_note, as_note, as_update, has_expression, pair
from tonewire.music.notes import Note, place
from tonewire.music.score import Master, Strip, Track
from tonewire.project.effects import master_chain
from tonewire.project.grids import loading
from tonewire_protocol.models.effects import Effect
from tonewire_protocol.models.host_clips import ArrangerClipsFacet, EditNotes, HostNote, NotesFacet
from tonewire_protocol.models.host_devices import DevicesFacet
from tonewire_protocol.models.host_project import HostTrack
from tonewire_protocol.models.patch import Patch

Value = TypeVar("Value")

_IS_UNTOUCHED = {Finding.UNTOUCHED: True, Finding.LOOKS_UNTOUCHED: True, Finding.VISITED: None}
_WITH_EFFECTS = "with effects"
_AS_FIRST_DELIVERED = (
    "Effects and movement: these tracks were first delivered without. `new_tracks` brings them."
)


class BitwigRoute(Route, ABC):
    needs_knobs: ClassVar[bool] = True
    """Whether values are set in place through remote controls, which a preset must bring."""

    @classmethod
    def fits(cls, edit: Edit) -> bool:
        return loading.stages_edits(edit) and edit.has("create_launcher_clip")

    @classmethod
    def find_tracks(cls, edit: Edit, version: Version) -> dict[str, str]:
        """The one track that has a role's name and holds its Grid, on or off."""
        named = tracks_by_role(edit, version)
        edit.fetch(query(DevicesFacet, track_id=track.track_id) for track in named.values())
        return {
            track.id: named[track.id].track_id
            for track in version.score.tracks
            if track.patch
            and track.id in named
            and any(
                is_loaded_from(device, track.patch)
                for device in edit.read(DevicesFacet, track_id=named[track.id].track_id).devices
            )
        }

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.edit)

    @cached_property
    def is_plain(self) -> bool:
        """Tracks that were first delivered without effects and controllers go on so."""
        return (
            bool(self.history.attempts)
            and _WITH_EFFECTS not in self.history.attempts[0].record.memo
        )

    def once(
        self, subject: object, version: Version, work_out: Callable[[Version], Value]
    ) -> Value:
        return version.once((self.name, self.is_plain, subject), work_out)

    def plan(self) -> None:
        if self.is_plain:
            self.leave_behind(_AS_FIRST_DELIVERED)
        else:
            self.memo[_WITH_EFFECTS] = "yes"
        super().plan()
        # Devices load side by side on different tracks, so each track's first goes first.
        turns: Counter[str] = Counter()

        def turn(step: Step) -> int:
            turns[step.subject] += step.stage == Stage.DEVICES
            return turns[step.subject] if step.stage == Stage.DEVICES else 0

        self.steps = [
            step for _, _, step in sorted((turn(s), n, s) for n, s in enumerate(self.steps))
        ]

    def buses(self) -> Buses:
        return super().buses() if self.is_plain else BitwigBuses(self)

    def sound_of(self, version: Version, track: Track, patch: Patch) -> Rack:
        return Rack(patch, track.lanes)

    def effects_of(self, strip: Strip) -> Sequence[Effect]:
        """Those that are ours to bring."""
        is_stock = isinstance(strip, Master) and not master_chain(strip)
        return () if self.is_plain or is_stock else strip.effects

    def brought(self, strip: Strip) -> list[Effect]:
        """Those that were in the project before any delivery."""
        return []

    def racks_of(self, version: Version, strip: Strip) -> list[Rack]:
        return racks(strip, self.effects_of(strip), version.score.tempo_bpm)

    def rack(self, key: str, number: int, version: Version) -> Rack | None:
        """What a revision puts in a track's slot: 0 is the instrument, and the effects follow."""
        return next(iter(self._racks(key, version)[number:]), None)

    def _racks(self, key: str, version: Version) -> list[Rack | None]:
        def work_out(version: Version) -> list[Rack | None]:
            strip, sound = version.strip(key), None
            if isinstance(strip, Track) and strip.patch:
                sound = self.sound_of(version, strip, strip.patch)
            found = [sound, *(self.racks_of(version, strip) if strip else ())]
            if self.is_plain or not self.needs_knobs:
                return found
            return [each and replace(each, patch=with_knobs(each.patch)) for each in found]

        return self.once(key, version, work_out)

    def slots(self, part: Placed[Strip]) -> list[GridSlot]:
        versions = (self.song, *part.versions(Stage.DEVICES).known)
        count = max(len(self._racks(part.key, version)) for version in versions)
        first = 0 if isinstance(part.strip, Track) else 1
        return [GridSlot(self, part, number) for number in range(first, count)]

    def effect_slots(self, part: Placed[Strip]) -> list[GridSlot]:
        return [slot for slot in self.slots(part) if slot.number]

    def instrument(self, part: PlacedRole) -> None:
        # The preview plays our model of the Grid, which has never been compared with Bitwig's.
        self.fall_short(part.key, "sound", "approximate")
        self.note_drums(part)
        Spares(self, part).plan()
        GridSlot(self, part, 0).plan()

    def note_drums(self, part: PlacedRole) -> None:
        """What a kit's one Grid and one mixer strip make of its drums' own."""
        drums = heard_pads(part.strip)
        if names := ", ".join(pad.name for pad in drums if any(pad.sends.values())):
            why = f"{part.name}: the exact sends of {names}. The whole kit sends in their place."
            self.fall_short(part.key, "mix", "approximate", why)
        for pad in drums:
            if ids := ", ".join(effect.id for effect in pad.effects if effect.enabled):
                self.leave_behind(f"{part.name}: the {ids} of {pad.name}, as a kit is one Grid.")

    def effects(self, part: Placed[Strip]) -> None:
        self.fall_short(part.key, "effects", "left_behind" if self.is_plain else "approximate")
        for effect in left_out(self.effects_of(part.strip)):
            self.leave_behind(f"{part.name}: its {effect.id}, as a preset cannot name a sidechain.")
        for slot in self.effect_slots(part):
            slot.plan()

    def mix(self, part: PlacedRole) -> None:
        self.levels(part)
        mixing.plan_mute(self, part)

    def levels(self, part: Placed[Strip]) -> None:
        # Setting an automated control would switch its automation off.
        mixing.plan_levels(self, part, spare_automated=True)

    def automation(self, part: PlacedRole) -> None:
        self.movement(part, self.slots(part))

    def movement(self, part: Placed[Strip], slots: Sequence[GridSlot]) -> None:
        """The lanes of a role or a return."""
        self.fall_short(part.key, "automation", "left_behind")
        self.fall_short(part.key, "ducking", "left_behind")

    def markers(self) -> None:
        """A route that does not move the arranger's clips does not move its markers."""

    def count_own_lanes(self, track_id: str, instance_id: str, ours: Sequence[Rack]) -> int | None:
        """How many of a device's lanes a delivery wrote, or None if it has others."""
        return 0

    def has_only_our_grids(self, part: Placed[Strip]) -> bool | None:
        findings = [slot.finding(device) for slot in self.slots(part) if (device := slot.device)]
        level, spares = self.edit.read(DevicesFacet, track_id=part.track_id), Spares(self, part)
        others = len(level.devices) + (level.hidden_count or 0) - len(findings)
        if spares.untouched is not None:
            has_only_spares: bool | None = others == len(spares.untouched)
        else:
            has_only_spares = not others or (None if others <= len(spares.words) else False)
        return all_of(has_only_spares, *(_IS_UNTOUCHED.get(each, False) for each in findings))

    def has_empty_arranger(self, part: Placed[Strip]) -> bool | None:
        """A clip can be dropped on a track that is never selected, so it has to be seen."""
        track = self.track_of(part)
        assert track
        if sees_the_arranger(self.edit):
            return not self.edit.read(ArrangerClipsFacet, track_id=part.track_id).clips
        return self.evidence.has_empty_arranger_in_save(track)


def tracks_by_role(edit: Edit, version: Version) -> dict[str, HostTrack]:
    """For each role, the note track that has its name, if there is just one."""
    tracks = note_tracks(edit)
    named = {
        role.id: [track for track in tracks if track.name == role.name]
        for role in version.score.tracks
    }
    return {role_id: found[0] for role_id, found in named.items() if len(found) == 1}


def holds(facet: NotesFacet, clip: SongClip, channel: int = 0) -> bool:
    """Whether a clip is the song's in all that Bitwig shows of it."""
    return (
        near(facet.clip.length_beats, clip.length_beats)
        and not facet.clip.offset_beats
        and sorted(map(as_note, facet.notes)) == sorted(_shown_notes(clip, facet))
        and not any(note.channel != channel or has_expression(note) for note in facet.notes)
    )


def note_edits(facet: NotesFacet, was: SongClip, now: SongClip, channel: int = 0) -> EditNotes:
    """For a clip that `holds` what it was. A note that keeps its start and key is kept."""
    read = {as_note(note): note for note in facet.notes}
    pairs = zip(was.notes, _shown_notes(was, facet), strict=True)
    held: dict[Note[float], HostNote] = {exact: read[shown] for exact, shown in pairs}
    changes = pair([*held], now.notes, [place])
    staying = [(held[old], new) for old, new in changes.changed]
    return EditNotes(
        track_id=facet.track_id,
        clip_id=facet.clip.clip_id,
        remove=[str(held[note].note_id) for note in changes.removed],
        update=[
            as_update(old, new._replace(start_tick=as_note(old).start_tick)) for old, new in staying
        ],
        insert=[as_host_note(note, channel) for note in changes.added],
    )


def _shown_notes(clip: SongClip, facet: NotesFacet) -> Sequence[Note[float]]:
    """A clip's notes as Bitwig would show them, with their starts rounded down."""
    return [*map(as_note, as_read(clip.host_notes(), facet.grid_beats))]
