"""Delivery into Live's Arrangement, where its own devices play each role."""

from __future__ import annotations

from collections.abc import Sequence

from tonewire.delivery import mixing, pads
from tonewire.delivery.arranger import ArrangerRoute
from tonewire.delivery.history import Past
from tonewire.delivery.ledger import Delivered
from tonewire.delivery.live import exported, sounds
from tonewire.delivery.live.furnishing import LiveRoute
from tonewire.delivery.live.sounds import Fitting
from tonewire.delivery.planning import PlacedRole
from tonewire.delivery.stem_parts import holds_only_a_stem, plan_stem, stem_name, stems_folder
from tonewire.delivery.steps import Stage
from tonewire.delivery.track_clips import TrackClips
from tonewire.delivery.versions import Version
from tonewire.guard import Edit
from tonewire.music.score import Track
from tonewire_protocol.models.host_clips import LauncherClipsFacet


class StockRoute(LiveRoute, ArrangerRoute):
    @classmethod
    def fits(cls, edit: Edit) -> bool:
        return edit.has("create_arranger_clip", "arranger_clips", "set_stock_device")

    @classmethod
    def audio_clip_name(cls, version: Version, track: Track) -> str | None:
        return stem_name(version, track.id)

    @classmethod
    def may_be_here(
        cls, edit: Edit, song: Version, records: Sequence[Delivered]
    ) -> list[Delivered]:
        return exported.of_this_kind(edit, song, records)

    @classmethod
    def from_export(cls, edit: Edit, song: Version) -> list[Delivered]:
        return exported.as_delivered(edit, song, cls) if cls.view == "arranger" else []

    def track(self, track: Track) -> PlacedRole | None:
        exported.note_rendered(self, track)
        return None if exported.has_no_notes(self, track) else super().track(track)

    def part(self, part: PlacedRole) -> None:
        if part.strip.audio:
            plan_stem(self, part)
        else:
            super().part(part)

    def mix(self, part: PlacedRole) -> None:
        self.levels(part)

    def automation(self, part: PlacedRole) -> None:
        if self._is_exported(part):
            exported.note_automation(self, part)
        else:
            super().automation(part)

    def bends(self, part: PlacedRole) -> None:
        if not self._is_exported(part):
            super().bends(part)

    def holds_only_the_song(self, part: PlacedRole) -> bool:
        if part.strip.audio:
            return holds_only_a_stem(self, part)
        found, fitting = self.instruments_of(part), self.fitting(part)
        if fitting and found and not self._is_exported(part):
            sound, chains = self._sound(self.song, part, fitting), self.chains(part)
            if not all(
                chains.is_untouched(each, found[0]) for each in (*sound.devices, *sound.pads)
            ):
                return False
        return (
            self.has_only_our_clips(part)
            and self.has_only_our_effects(part)
            and mixing.has_only_our_mix(self, part)
        )

    def has_only_our_clips(self, part: PlacedRole) -> bool:
        in_slots = self.edit.read(LauncherClipsFacet, track_id=part.track_id).clips
        return TrackClips(self, part).has_only_ours() and not in_slots

    def instrument(self, part: PlacedRole) -> None:
        fitting, chains = self.fitting(part), self.chains(part)
        versions = part.versions(Stage.DEVICES)
        is_same_patch = versions.was_there and all(
            _patches(each) == _patches(part.strip) for each in part.past(Stage.DEVICES).known
        )
        self.fall_short(part.key, "sound", "approximate")
        if fitting is None or self._is_exported(part):
            self._replace_unknown(part, is_same_patch)
            return
        pads.note_losses(self, part)
        sound = self._sound(self.song, part, fitting)
        past = versions.map(lambda version: self._sound(version, part, fitting))
        for remark in sound.remarks:
            self.leave_behind(f"{part.name}: {remark}")
        if fitting == "stock":
            self.leave_behind(
                "The song's own sounds: Live before 12.4 cannot be told to load a sample. "
                "An export for Live has them, and so has the route `stems`."
            )
        else:
            self.leave_behind(
                f"The samples themselves, which stay in {stems_folder(self.song)}. "
                "Collect All and Save copies them into the Live Project."
            )
        for device in sound.devices:
            earlier = past.map(lambda each: next(iter(each.devices), None))
            if chains.plan_instrument(device, earlier, is_same_patch=is_same_patch):
                chains.plan_pads(
                    sound.pads, past.map(lambda e: e.pads), is_same_patch=is_same_patch
                )

    def _replace_unknown(self, part: PlacedRole, is_same_patch: bool) -> None:
        """An exported instrument has more in it than the API shows, or could make again."""
        found, chains = self.instruments_of(part), self.chains(part)
        if is_same_patch or not found:
            return
        sound = self._sound(self.song, part, self.best_fitting)
        if sound.devices and chains.replace_if_told(sound.devices[0], found[0]):
            chains.plan_pads(sound.pads, Past(), is_same_patch=False)

    def _is_exported(self, part: PlacedRole) -> bool:
        return (self.fitting(part) or "").startswith("exported")

    def _sound(self, version: Version, part: PlacedRole, fitting: Fitting) -> sounds.Sound:
        def sampled(version: Version) -> sounds.Sound:
            track = version.track(part.key)
            assert track
            return sounds.instrument(version, track, fitting, self.packages)

        return version.once((part.key, fitting), sampled)


def _patches(track: Track) -> object:
    return track.patch, [(e.note, e.patch, e.gain_db, e.pan, e.muted) for e in track.pads]
