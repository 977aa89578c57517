"""What all routes into Bitwig share: a Grid for each sound, and FX Grids for the effects."""

from __future__ import annotations

from abc import ABC
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TypeVar, cast

from tonewire.delivery import mixing, pads
from tonewire.delivery.bitwig_chains import GridSlot
from tonewire.delivery.bitwig_grids import Evidence, Finding, is_loaded_from
from tonewire.delivery.buses import Buses
from tonewire.delivery.clips import SongClip
from tonewire.delivery.planning import Placed, PlacedRole, note_tracks
from tonewire.delivery.route import Route
from tonewire.delivery.steps import Stage, Step
from tonewire.delivery.versions import Version
from tonewire.grid.racks import Rack, left_out, racks
from tonewire.guard import Edit, near, query
from tonewire.guard.effects.clips import as_read
from tonewire.music.note_diff import as_host_note, as_note, as_update, has_expression, pair
from tonewire.music.notes import Note, place
from tonewire.music.score import Return, Strip, Track
from tonewire.project.grids import loading
from tonewire_protocol.models.effects import Effect
from tonewire_protocol.models.host_clips import EditNotes, HostNote, NotesFacet
from tonewire_protocol.models.host_devices import DevicesFacet, HostDevice
from tonewire_protocol.models.host_project import HostTrack
from tonewire_protocol.models.patch import Patch

Value = TypeVar("Value")

_WITH_EFFECTS = "with effects"
_AS_FIRST_DELIVERED = (
    "Effects and movement: these tracks were first delivered without. `new_tracks` brings them."
)


class BitwigRoute(Route, ABC):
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
        return version.once((self, subject), work_out)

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
        return super().buses() if self.is_plain else _Returns(self)

    def sound_of(self, version: Version, track: Track, patch: Patch) -> Rack:
        return Rack(patch, track.lanes)

    def effects_of(self, strip: Strip) -> Sequence[Effect]:
        """Those that are ours to bring."""
        return () if self.is_plain else strip.effects

    def instrument_slot(self, part: PlacedRole) -> GridSlot:
        def rack_of(version: Version) -> Rack | None:
            track = version.track(part.key)
            return self.sound_of(version, track, track.patch) if track and track.patch else None

        return GridSlot(self, part, lambda version: self.once(part.grid_key, version, rack_of))

    def effect_slots(self, part: Placed[Strip]) -> list[GridSlot]:
        def built(version: Version) -> list[Rack]:
            strip = part.in_version(version) if version is not self.song else part.strip
            return racks(strip, self.effects_of(strip), version.score.tempo_bpm) if strip else []

        def rack_of(index: int, version: Version) -> Rack | None:
            return next(iter(self.once(part.key, version, built)[index:]), None)

        versions = (self.song, *part.versions(Stage.DEVICES).known)
        count = max(len(self.once(part.key, version, built)) for version in versions)
        return [GridSlot(self, part, partial(rack_of, index), index + 1) for index in range(count)]

    def instrument(self, part: PlacedRole) -> None:
        # The preview plays our model of the Grid, which has never been compared with Bitwig's.
        self.fall_short(part.key, "sound", "approximate")
        pads.note_losses(self, part)
        self.instrument_slot(part).plan()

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
        self.movement(part, [self.instrument_slot(part), *self.effect_slots(part)])

    def movement(self, part: Placed[Strip], slots: Sequence[GridSlot]) -> None:
        """The lanes of a role or a return."""
        self.fall_short(part.key, "automation", "left_behind")
        self.fall_short(part.key, "ducking", "left_behind")

    def markers(self) -> None:
        """A route that does not move the arranger's clips does not move its markers."""

    def count_own_lanes(self, slot: GridSlot, device: HostDevice) -> int | None:
        """How many of a device's lanes a delivery wrote, or None if it has others."""
        return 0

    def has_only_our_grids(self, part: Placed[Strip]) -> bool:
        slots = self.effect_slots(part)
        if isinstance(part.strip, Track):
            slots.append(self.instrument_slot(cast("PlacedRole", part)))
        findings = [slot.judge(device) for slot in slots if (device := slot.device)]
        is_untouched = {*findings} <= {Finding.UNTOUCHED, Finding.LOOKS_UNTOUCHED}
        return is_untouched and len(findings) == len(self.devices_of(part))


class _Returns(Buses):
    """An effect track gets the song's effects and levels, unless it has devices of the user's."""

    def __init__(self, route: BitwigRoute) -> None:
        super().__init__(route, route.return_device)
        self._route = route

    def can_furnish(self, bus: Return) -> bool:
        return any(effect.enabled for effect in bus.effects)

    def furnish(self, part: Placed[Return]) -> None:
        route, key = self._route, f"{part.key}/furnished"
        slots = route.effect_slots(part)
        is_bare = not route.devices_of(part) and not part.past(Stage.DEVICES).was_there
        if slots and (is_bare or key in route.memo):
            route.memo[key] = "yes"
            route.effects(part)
            route.levels(part)
            route.movement(part, slots)
        elif slots:
            super().furnish(part)

    def is_as_delivered(self, part: Placed[Return]) -> bool:
        return self._route.has_only_our_grids(part)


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
