"""Delivery into Bitwig's launcher, with controllers in place of automation."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from tonewire.delivery import mixing
from tonewire.delivery.bitwig import BitwigRoute, holds
from tonewire.delivery.clips import SongClip
from tonewire.delivery.controllers import controlled, controller_steps
from tonewire.delivery.markers import plan_markers
from tonewire.delivery.planning import PROJECT, PlacedRole
from tonewire.delivery.recording import Take
from tonewire.delivery.scenes import SCENE, Scenes, section_clips
from tonewire.delivery.steps import Stage, Step
from tonewire.delivery.versions import Version
from tonewire.formats.dawproject.movement import ControlledPatch
from tonewire.grid.racks import Rack
from tonewire.guard import query
from tonewire.music.score import PatchParameter, Track
from tonewire.system.wording import counted
from tonewire_protocol.errors import UnsupportedError
from tonewire_protocol.models.host_clips import (
    LauncherSlotsFacet,
    NotesFacet,
)
from tonewire_protocol.models.patch import Patch

_HIDDEN_CURVES = (
    "Bitwig hides the curves that are drawn on notes and in clips. They stay with a note that "
    "keeps its start and key in a clip that is edited, and go with a clip that is replaced."
)
_RECORDS_OVER = (
    "Recording plays the song aloud and fast, for about {:.0f} seconds, and replaces what its "
    "tracks have in the arranger. The transport's settings and the arming are put back afterwards."
)


class LauncherRoute(BitwigRoute):
    name = "launcher"
    notes_per_exchange = 2000

    @cached_property
    def _parts(self) -> list[PlacedRole]:
        return []

    @cached_property
    def filled(self) -> set[tuple[str, int]]:
        """The slots that hold a clip: a track's id and a scene's index."""
        track_ids = {track.index: track.track_id for track in self.tracks}
        slots = self.edit.read(LauncherSlotsFacet).slots
        return {(track_ids[slot.track_index], slot.scene_index) for slot in slots}

    def clips(self, part: PlacedRole) -> None:
        """A scene launches all tracks, so clips are planned by section once all are known."""
        self._parts.append(part)

    def sound_of(self, version: Version, track: Track, patch: Patch) -> Rack:
        return Rack(patch if self.is_plain else self._controlled(version, track, patch).patch, ())

    def clips_of(self, role_id: str, version: Version) -> dict[str, SongClip]:
        """With the controllers that the role's Grid listens to."""

        def work_out(version: Version) -> dict[str, SongClip]:
            clips, track = section_clips(version, role_id), version.track(role_id)
            if self.is_plain or not (track and track.patch):
                return clips
            curves = self._controlled(version, track, track.patch).controllers
            spans = {each.id: (each.start_tick, each.end_tick) for each in version.plan.sections}
            return {
                id: replace(clip, controllers=controller_steps(curves, *spans[id]))
                for id, clip in clips.items()
            }

        return self.once((role_id, "clips"), version, work_out)

    def automation(self, part: PlacedRole) -> None:
        track = part.strip
        if self.is_plain or not track.patch:
            super().automation(part)
            return
        # A controller has 128 steps, and the dips come before the effects.
        self.fall_short(part.key, "automation", "approximate")
        self.fall_short(part.key, "ducking", "approximate")
        for each in self._controlled(self.song, track, track.patch).left_behind:
            self.leave_behind(f"{part.name}: its {each.what}. {each.reason}")
        reached = ("gain_db", "duck_db")
        if any(
            not isinstance(e.target, PatchParameter) and e.target not in reached
            for e in track.lanes
        ):
            self.leave_behind("Automation of pans, sends and effects, which no controller reaches.")

    def plan_recording(self) -> None:
        self.edit.need("record_scenes")
        plan = self.song.plan
        if any(section.start_tick % plan.bar_ticks for section in plan.sections):
            raise UnsupportedError("A section starts within a bar, where no scene can be launched")
        cues = [
            (self.memo.get(SCENE + s.id, s.name), s.start_tick / plan.ppq) for s in plan.sections
        ]
        self.take = Take(cues=cues, end_beats=plan.duration_ticks / plan.ppq)
        what = f"record {counted(len(cues), 'scene')} into the arranger"
        self.steps.append(Step(stage=Stage.REMOVALS, subject=PROJECT, what=what, bundles=[]))
        self.warn(_RECORDS_OVER.format(0.36 * plan.bars))
        plan_markers(self)

    def _controlled(self, version: Version, track: Track, patch: Patch) -> ControlledPatch:
        key = (track.id, "controllers")
        return self.once(key, version, lambda each: controlled(each.score, track, patch))

    def plan(self) -> None:
        super().plan()
        filled = {slot: str(slot[1]) for slot in self.filled}
        scenes = Scenes(self, self._parts, filled, self.clips_of)
        scenes.plan()
        if scenes.loses_notes:
            self.warn(_HIDDEN_CURVES)

    def holds_only_the_song(self, part: PlacedRole) -> bool:
        track = self.track_of(part)
        versions = part.versions(Stage.CLIPS).known
        ours = [clip for each in versions for clip in section_clips(each, part.key).values()]
        clip_ids = [str(scene) for track_id, scene in self.filled if track_id == part.track_id]
        self.edit.fetch(query(NotesFacet, track_id=part.track_id, clip_id=id) for id in clip_ids)
        contents = (
            self.edit.read(NotesFacet, track_id=part.track_id, clip_id=id) for id in clip_ids
        )
        return (
            self.has_only_our_grids(part)
            and all(any(holds(content, clip) for clip in ours) for content in contents)
            and mixing.has_only_our_mix(self, part)
            and not any(control.has_automation for control in self.controls_of(part).values())
            and not (track and self.evidence.has_saved_arrangement(track))
        )
