"""Delivery into Bitwig's launcher: one scene for each section.

Bitwig hides a note's curves, so a revision never removes a note from a clip unasked. It edits a
clip that reads as it was delivered if no note goes; otherwise the section gets a new scene.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping
from functools import cached_property

from tonewire.delivery.bitwig import BitwigRoute, holds, note_edits
from tonewire.delivery.clips import SongClip
from tonewire.delivery.ledger import Version
from tonewire.delivery.planning import PROJECT, PlacedRole
from tonewire.delivery.steps import Stage
from tonewire.hosts.host import MAX_NAME_LENGTH, MAX_NOTES
from tonewire.music.notes import Note, listed, place
from tonewire.system.wording import counted
from tonewire_protocol.errors import LimitExceededError
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_clips import (
    CreateLauncherClip,
    DeleteClip,
    LauncherSlotsFacet,
    NotesFacet,
)
from tonewire_protocol.models.host_project import CreateScene, RenameScene, ScenesFacet

_UNNAMED_SCENE = re.compile(r"(Scene \d+)?")
# Each is opened again to guard every exchange, and that must fit in a write's deadline.
_MOST_CLIPS_EDITED = 16

_Change = tuple[PlacedRole, str, list[HostWrite]]


def section_clips(version: Version, role_id: str) -> dict[str, SongClip]:
    """A role's clips by section id. A note held a beat or more into a section is struck again."""
    track, ppq = version.track(role_id), version.plan.ppq
    clips = {}
    for section in version.plan.sections if track else ():
        assert track
        start, end = section.start_tick, section.end_tick
        starts = track.notes["start_tick"]
        is_held = (starts < start) & (starts + track.notes["duration_ticks"] >= start + ppq)
        held = listed(track.notes[is_held], start)
        notes = [Note(0, note.end_tick, note.pitch, note.velocity) for note in held]
        notes += listed(track.notes[(start <= starts) & (starts < end)], start)
        if notes:
            clips[section.id] = SongClip(
                section.name[:MAX_NAME_LENGTH], 0.0, (end - start) / ppq, notes
            )
    return clips


class LauncherRoute(BitwigRoute):
    name = "launcher"
    notes_per_exchange = 2000

    @cached_property
    def _parts(self) -> list[PlacedRole]:
        return []

    def clips(self, part: PlacedRole) -> None:
        """A scene launches all tracks, so clips are planned by section once all are known."""
        self._parts.append(part)

    def automation(self, part: PlacedRole) -> None:
        if part.track.lanes or part.track.duck_db:
            self.leave_behind("Automation and ducking: only the dawproject route brings them.")

    def plan(self) -> None:
        super().plan()
        _Launcher(self, self._parts).plan()


class _Launcher:
    def __init__(self, route: LauncherRoute, parts: list[PlacedRole]) -> None:
        self._route, self._parts, edit = route, parts, route.edit
        self._scenes = [scene.name for scene in edit.read(ScenesFacet).scenes]
        track_ids = {track.index: track.track_id for track in route.tracks}
        slots = edit.read(LauncherSlotsFacet).slots
        self._filled = {(track_ids[slot.track_index], slot.scene_index) for slot in slots}
        named = (at for at, name in enumerate(self._scenes) if not _UNNAMED_SCENE.fullmatch(name))
        self._next_free = 1 + max([-1, *named, *(slot.scene_index for slot in slots)])
        self._edited = 0

    def plan(self) -> None:
        route, delivered = self._route, self._route.history.delivered
        wanted = {part.track.id: section_clips(route.song, part.track.id) for part in self._parts}
        earlier = {
            part.track.id: section_clips(delivered, part.track.id)
            if delivered and part.earlier
            else {}
            for part in self._parts
        }
        changes: list[_Change] = []
        for section in route.song.plan.sections:
            changes += self._section(
                section.id,
                section.name,
                {role: clips.get(section.id) for role, clips in wanted.items()},
                {role: clips.get(section.id) for role, clips in earlier.items()},
            )
        for part in self._parts:
            for verb in dict.fromkeys(verb for owner, verb, _ in changes if owner is part):
                batches = [
                    writes for owner, each, writes in changes if owner is part and each == verb
                ]
                what = f"{verb} {counted(len(batches), 'clip')}"
                route.add(Stage.CLIPS, part.name, what, *itertools.chain(*batches))
        ids = {section.id for section in route.song.plan.sections}
        for section in delivered.plan.sections if delivered else ():
            if section.id not in ids:
                route.leave_behind(f"The scene for {section.name} stays, though the song drops it.")

    def _section(
        self,
        section_id: str,
        name: str,
        wanted: Mapping[str, SongClip | None],
        earlier: Mapping[str, SongClip | None],
    ) -> list[_Change]:
        route, key = self._route, f"scene/{section_id}"
        scene_name = route.memo.get(key)
        is_settled = bool(route.history.delivered) and not route.history.attempted
        if scene_name and self._scenes.count(scene_name) == 1:
            scene = self._scenes.index(scene_name)
            changes = []
            for part in self._parts:
                now, was = wanted[part.track.id], earlier[part.track.id]
                if now == was and is_settled:
                    if now and (part.track_id, scene) not in self._filled:
                        route.keep(part.name, f"the deleted clip {scene_name}")
                elif (change := self._slot(part, scene, was, now)) is None:
                    break
                elif change[2]:
                    changes.append(change)
            else:
                return changes
        elif scene_name and is_settled and wanted == earlier:
            route.keep(PROJECT, f"the deleted or renamed scene {scene_name}")
            return []

        scene = self._new_scene(name, succeeds=scene_name if scene_name in self._scenes else None)
        route.memo[key] = self._scenes[scene]
        return [
            (part, "add", [_new_clip(part, scene, clip)])
            for part in self._parts
            if (clip := wanted[part.track.id])
        ]

    def _slot(
        self, part: PlacedRole, scene: int, was: SongClip | None, now: SongClip | None
    ) -> _Change | None:
        """How to revise a slot where it is, or None if that might lose something."""
        edit, clip_id = self._route.edit, str(scene)
        creation: list[HostWrite] = [_new_clip(part, scene, now)] if now else []
        if (part.track_id, scene) not in self._filled:
            return part, "add", creation
        only_adds = (
            bool(was and now and _keeps_every_note(was, now)) and self._edited < _MOST_CLIPS_EDITED
        )
        if now and (only_adds or self._route.history.attempted):
            facet = edit.read(NotesFacet, track_id=part.track_id, clip_id=clip_id)
            if not holds(facet, now) and was and only_adds and holds(facet, was):
                self._edited += 1
                return part, "edit", [note_edits(facet, was, now)]
            edit.unguard(facet)
            if holds(facet, now) or now == was:
                return part, "keep", []
        if self._route.on_collision == "overwrite":
            verb = "overwrite" if now else "delete"
            return part, verb, [DeleteClip(track_id=part.track_id, clip_id=clip_id), *creation]
        return (part, "keep", []) if now == was else None

    def _new_scene(self, section_name: str, succeeds: str | None) -> int:
        index, route = self._next_free, self._route
        if index >= route.edit.handshake.scene_capacity:
            raise LimitExceededError(
                f"The song needs more scenes than the {index} that Tonewire can address",
                next_step="Delete scenes, or use the dawproject route.",
            )
        stem = section_name[: MAX_NAME_LENGTH - len(" 999")]
        names = itertools.chain([stem], (f"{stem} {n}" for n in itertools.count(2)))
        name = next(each for each in names if each not in self._scenes)
        exists = index < len(self._scenes)
        write = RenameScene(scene_index=index, name=name) if exists else CreateScene(name=name)
        what = f"scene {name}" + (f" ({succeeds} stays as it is)" if succeeds else "")
        route.add(Stage.TRACKS, PROJECT, what, write)
        self._scenes[index : index + 1] = [name]
        self._next_free += 1
        return index


def _new_clip(part: PlacedRole, scene: int, clip: SongClip) -> CreateLauncherClip:
    if len(clip.notes) > MAX_NOTES:
        raise LimitExceededError(
            f"{part.name} has {len(clip.notes):,} notes in {clip.name}; a clip takes {MAX_NOTES:,}",
            next_step="Use the dawproject route.",
        )
    return CreateLauncherClip(
        track_id=part.track_id,
        scene_index=scene,
        name=clip.name,
        length_beats=clip.length_beats,
        notes=clip.host_notes(),
    )


def _keeps_every_note(was: SongClip, now: SongClip) -> bool:
    return was.length_beats == now.length_beats and {*map(place, was.notes)} <= {
        *map(place, now.notes)
    }
