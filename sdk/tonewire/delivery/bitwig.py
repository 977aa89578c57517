"""What both routes into Bitwig share. It takes a Grid only whole, and hides its automation."""

from __future__ import annotations

from abc import ABC
from collections.abc import Sequence

from tonewire.delivery import mixing
from tonewire.delivery.clips import SongClip
from tonewire.delivery.ledger import Version
from tonewire.delivery.planning import PlacedRole, grid_key, note_tracks
from tonewire.delivery.route import Route
from tonewire.delivery.steps import Stage
from tonewire.formats.bitwig.presets import new_preset
from tonewire.formats.bitwig.reader import read_patches
from tonewire.grid.difference import difference
from tonewire.guard import Edit, near, query
from tonewire.guard.effects.clips import as_read
from tonewire.hosts.bitwig_devices import grid_kind
from tonewire.music.note_diff import (
    as_host_note,
    as_note,
    as_update,
    has_expression,
    pair,
)
from tonewire.music.notes import Note, place
from tonewire.music.score import Track
from tonewire.project.grids import loading
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_clips import EditNotes, HostNote, NotesFacet
from tonewire_protocol.models.host_devices import DevicesFacet, HostDevice, SetDeviceEnabled
from tonewire_protocol.models.host_grid import InsertPatch
from tonewire_protocol.models.host_project import (
    DocumentFacet,
    HostTrack,
    SetMix,
)
from tonewire_protocol.models.patch import Patch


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
                _is_loaded_from(device, track.patch)
                for device in edit.read(DevicesFacet, track_id=named[track.id].track_id).devices
            )
        }

    def patch_of(self, track: Track | None) -> Patch | None:
        return track.patch if track else None

    def instrument(self, part: PlacedRole) -> None:
        wanted, earlier = self.patch_of(part.track), self.patch_of(part.earlier)
        device = self._sounding_instrument(part)
        if wanted is None or (wanted == earlier and device):
            return
        if wanted == earlier:
            self.keep(part.name, "the removed instrument")
        elif device is None:
            if not earlier or self.collide(part.name, "the removed instrument"):
                insert = InsertPatch(track_id=part.track_id, position="start", patch=wanted)
                self.add(
                    Stage.DEVICES, part.name, f"Grid {wanted.name}", insert, makes=grid_key(part)
                )
        elif earlier or not _is_loaded_from(device, wanted):
            self._succeed(part, device, earlier, wanted)

    def mix(self, part: PlacedRole) -> None:
        """Setting an automated control would switch its automation off."""
        automated = {id for id, each in self.controls_of(part).items() if each.has_automation}
        first = len(self.steps)
        mixing.plan_levels(self, part)
        for step in self.steps[first:]:
            write = step.writes[0] if step.writes else None
            if isinstance(write, SetMix) and write.parameter_id in automated:
                self.steps.remove(step)
                self.leave_behind(f"{part.name}: {step.what}, because that control is automated.")

    def markers(self) -> None:
        """Neither route moves the arranger's clips, so neither moves its markers."""

    def _sounding_instrument(self, part: PlacedRole) -> HostDevice | None:
        instruments = self.instruments_of(part)
        return max(instruments, key=lambda device: (device.enabled, device.index), default=None)

    def _succeed(
        self, part: PlacedRole, old: HostDevice, earlier: Patch | None, wanted: Patch
    ) -> None:
        """Replace the old device if a save proves that nothing is lost; else go beside it."""
        saved, is_free = self._as_saved(part, old)
        if saved and _is_same(saved, self._as_stored(wanted)):
            return
        is_ours = earlier is not None and _is_loaded_from(old, earlier)
        if earlier and saved:
            is_ours = _is_same(saved, self._as_stored(earlier))
        elif part.attempted and not is_ours and _is_loaded_from(old, wanted):
            return
        if not is_ours and not self.collide(
            part.name, f"the instrument, {old.preset_name or old.name}"
        ):
            return
        replaces = is_ours and is_free
        writes: list[HostWrite] = [
            InsertPatch(
                track_id=part.track_id,
                position="replace" if replaces else "after",
                anchor_id=old.instance_id,
                patch=wanted,
            )
        ]
        what = f"Grid {wanted.name} in place of the old one"
        if not replaces:
            writes.append(
                SetDeviceEnabled(track_id=part.track_id, instance_id=old.instance_id, enabled=False)
            )
            what = f"Grid {wanted.name} beside the old one, which is switched off"
            what += "" if saved else " (with the project saved, it could be replaced)"
        self.add(Stage.DEVICES, part.name, what, *writes, makes=grid_key(part))

    def _as_saved(self, part: PlacedRole, device: HostDevice) -> tuple[Patch | None, bool]:
        """The device in the current save, if any, and whether nothing there points at it."""
        try:
            grid = loading.evidence_for(self.edit, part.track_id, device.instance_id)
        except TonewireError:
            return None, False
        if not (grid.match and grid.saved):
            return None, False
        # This guards the write: an edit by hand after the proof makes the project unsaved.
        self.edit.read(DocumentFacet)
        return grid.match.project.file.patch(grid.saved), not grid.obstacles()

    def _as_stored(self, patch: Patch) -> Patch:
        """A patch as it reads from a file, where its modules have other ids."""
        drafts = loading.file_route(self.edit).grids.drafts
        return read_patches(
            drafts.preset_file(new_preset(patch, self.edit.context.assets), patch.name)
        )[0]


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


def _is_loaded_from(device: HostDevice, patch: Patch) -> bool:
    return grid_kind(device.package_id) == patch.kind and patch.name in (
        device.preset_name,
        device.name,
    )


def _is_same(one: Patch, other: Patch) -> bool:
    return not any(difference(one, other))
