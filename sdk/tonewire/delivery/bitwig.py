"""What both routes into Bitwig share. It takes a Grid only whole, and hides its automation."""

from __future__ import annotations

from abc import ABC
from collections.abc import Sequence
from functools import cached_property, partial

from tonewire.delivery import mixing, pads
from tonewire.delivery.bitwig_grids import Evidence, Finding, is_loaded_from
from tonewire.delivery.clips import SongClip
from tonewire.delivery.history import Past
from tonewire.delivery.planning import PlacedRole, note_tracks
from tonewire.delivery.route import Route
from tonewire.delivery.steps import Stage
from tonewire.delivery.versions import Version
from tonewire.guard import Edit, near, query
from tonewire.guard.effects.clips import as_read
from tonewire.music.note_diff import as_host_note, as_note, as_update, has_expression, pair
from tonewire.music.notes import Note, place
from tonewire.music.score import Track
from tonewire.project.grids import loading
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_clips import EditNotes, HostNote, NotesFacet
from tonewire_protocol.models.host_devices import DevicesFacet, HostDevice, SetDeviceEnabled
from tonewire_protocol.models.host_grid import InsertPatch
from tonewire_protocol.models.host_project import HostTrack
from tonewire_protocol.models.patch import Patch

_SAVED_ELSEWHERE = "saved out of sight"
_UNSAVED_GRID = (
    "Bitwig shows a Grid's knobs, but its inside only once the project is saved. If you have "
    "edited the inside of a Grid that is to be replaced, save first."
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

    def patch_of(self, track: Track) -> Patch | None:
        return track.patch

    def instrument(self, part: PlacedRole) -> None:
        # The preview plays our model of the Grid, which has never been compared with Bitwig's.
        self.fall_short(part.key, "sound", "approximate")
        pads.note_losses(self, part)
        wanted, past = self.patch_of(part.strip), part.past(Stage.DEVICES).map(self.patch_of)
        if wanted is None:
            return
        if device := self._sounding_instrument(part):
            is_changed = any(patch != wanted for patch in (past.settled, *past.later))
            if is_changed or self._is_undone(part, device, past):
                self._succeed(part, device, past, wanted)
        elif past.was_there and wanted == past.settled:
            self.keep(part.name, "the removed instrument")
        elif not past.was_there or self.collide(part.name, "the removed instrument"):
            insert = InsertPatch(track_id=part.track_id, position="start", patch=wanted)
            self._load(part, f"Grid {wanted.name}", insert)

    def mix(self, part: PlacedRole) -> None:
        # Setting an automated control would switch its automation off.
        mixing.plan_levels(self, part, spare_automated=True)
        mixing.plan_mute(self, part)

    def markers(self) -> None:
        """Neither route moves the arranger's clips, so neither moves its markers."""

    def judge_instrument(self, part: PlacedRole, device: HostDevice, past: Past[Patch]) -> Finding:
        track = self.track_of(part)
        assert track
        if self.evidence.is_saved_out_of_sight:
            self.memo[_SAVED_ELSEWHERE] = "yes"
        finding = self.evidence.judge(
            track,
            device,
            past.known,
            may_be_unrecorded=any(past.later),
            save_before_load=self.history.memos(Stage.DEVICES)[-1].get(_save_key(part)),
        )
        is_blind = _SAVED_ELSEWHERE in self.memo and self.evidence.last_save is None
        return Finding.IN_DOUBT if is_blind and finding is Finding.LOOKS_UNTOUCHED else finding

    def _sounding_instrument(self, part: PlacedRole) -> HostDevice | None:
        instruments = self.instruments_of(part)
        return max(instruments, key=lambda device: (device.enabled, device.index), default=None)

    def _is_undone(self, part: PlacedRole, device: HostDevice, past: Past[Patch]) -> bool:
        others = [patch for patch in past.earlier if patch and patch != past.settled]
        grid = self.evidence.grid(part.track_id, device) if others else None
        return grid is not None and any(self.evidence.holds(grid, patch) for patch in others)

    def _succeed(self, part: PlacedRole, old: HostDevice, past: Past[Patch], wanted: Patch) -> None:
        """Replace the old device, unless that may lose something. Then go beside it."""
        grid = self.evidence.grid(part.track_id, old)
        # Before any delivery, the user may have dropped the song's own preset on the track.
        is_dropped = not (past.known or (grid and grid.match)) and is_loaded_from(old, wanted)
        if is_dropped or (grid and self.evidence.holds(grid, wanted)):
            return
        finding = self.judge_instrument(part, old, past)
        what = f"the instrument, {old.preset_name or old.name}"
        if finding is Finding.THE_USERS and not self.collide(part.name, what):
            return
        at_the_old = partial(
            InsertPatch, track_id=part.track_id, anchor_id=old.instance_id, patch=wanted
        )
        if finding is Finding.LOOKS_UNTOUCHED:
            self.warn(_UNSAVED_GRID)
        if finding in (Finding.UNTOUCHED, Finding.LOOKS_UNTOUCHED):
            what = f"Grid {wanted.name} in place of the old one"
            self._load(part, what, at_the_old(position="replace"))
            return
        off = SetDeviceEnabled(track_id=part.track_id, instance_id=old.instance_id, enabled=False)
        what = f"Grid {wanted.name} beside the old one, which may hold the user's work and goes off"
        self._load(part, what, at_the_old(position="after"), off)

    def _load(self, part: PlacedRole, what: str, *writes: HostWrite) -> None:
        self.add(Stage.DEVICES, part.name, what, *writes, makes=part.grid_key)
        if not part.is_new and (save := self.evidence.last_save):
            self.memo[_save_key(part)] = save.file.sha256


def _save_key(part: PlacedRole) -> str:
    """Of the last save before the role's Grid was loaded, which says nothing of that Grid."""
    return f"{part.key}/save"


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
