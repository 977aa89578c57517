"""Delivery into Live's Session: the same sounds, and one scene for each section."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from tonewire.delivery.bitwig import holds
from tonewire.delivery.live.lanes import Slot
from tonewire.delivery.live.stock import StockRoute
from tonewire.delivery.planning import Placed, PlacedRole, note_tracks
from tonewire.delivery.scenes import SCENE, Scenes, section_clips
from tonewire.delivery.steps import Stage
from tonewire.delivery.versions import Version
from tonewire.guard import Edit, query
from tonewire.music.score import Strip
from tonewire_protocol.models.host_clips import CreateLauncherClip, LauncherClipsFacet, NotesFacet
from tonewire_protocol.models.host_project import CreateScene, RenameScene, ScenesFacet


class SessionRoute(StockRoute):
    name = "launcher"
    view = "launcher"
    takes_audio = False

    @classmethod
    def find_tracks(cls, edit: Edit, version: Version) -> dict[str, str]:
        """Most roles must have a track of their name, with a clip that is theirs note for note."""
        found = {}
        for role in version.plan.roles:
            ours = section_clips(version, role.id).values()
            for track in (each for each in note_tracks(edit) if each.name == role.name):
                if any(holds(e, clip) for e in _contents(edit, track.track_id) for clip in ours):
                    found[role.id] = track.track_id
        return found if 2 * len(found) > len(version.plan.roles) else {}

    @cached_property
    def _parts(self) -> list[PlacedRole]:
        return []

    def clips(self, part: PlacedRole) -> None:
        """A scene launches all tracks, so clips are planned by section once all are known."""
        self._parts.append(part)

    def markers(self) -> None:
        track_ids = [each.track_id for each in self.tracks if each.type in ("Instrument", "Audio")]
        self.edit.fetch(query(LauncherClipsFacet, track_id=each) for each in track_ids)
        filled = {
            (track_id, clip.scene_index or 0): clip.clip_id
            for track_id in track_ids
            for clip in self.edit.read(LauncherClipsFacet, track_id=track_id).clips
        }
        Scenes(self, self._parts, filled, lambda id, version: section_clips(version, id)).plan()

    def slots(self, part: Placed[Strip]) -> Sequence[Slot | None]:
        """Each section's clip holds its stretch of the lanes, as envelopes."""
        names = [scene.name for scene in self.edit.read(ScenesFacet).scenes]
        made = set()
        for write in (write for step in self.steps for write in step.writes):
            if isinstance(write, RenameScene):
                names[write.scene_index] = write.name
            elif isinstance(write, CreateScene):
                names.append(write.name)
            elif isinstance(write, CreateLauncherClip) and write.track_id == part.track_id:
                made.add(write.scene_index)
        held = (
            [] if part.is_new else self.edit.read(LauncherClipsFacet, track_id=part.track_id).clips
        )
        filled = made | {clip.scene_index for clip in held}
        scenes = {id: self.memo.get(SCENE + id) for id in section_clips(self.song, part.key)}
        return [
            Slot(section_id, index, index in made)
            for section_id, name in scenes.items()
            if name in names and (index := names.index(name)) in filled
        ]

    def has_only_our_clips(self, part: PlacedRole) -> bool:
        versions = part.versions(Stage.CLIPS).known
        ours = [clip for each in versions for clip in section_clips(each, part.key).values()]
        return not self.arranger_clips_of(part) and all(
            any(holds(content, clip) for clip in ours)
            for content in _contents(self.edit, part.track_id)
        )


def _contents(edit: Edit, track_id: str) -> Iterator[NotesFacet]:
    for clip in edit.read(LauncherClipsFacet, track_id=track_id).clips:
        yield edit.read(NotesFacet, track_id=track_id, clip_id=clip.clip_id)
