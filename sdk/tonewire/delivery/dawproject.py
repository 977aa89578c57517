"""Delivery onto the tracks of our DAWproject, which the user has opened in Bitwig.

The file has brought the clips, the mix and the automation. Bitwig's API reaches none of the
arranger but the selected clip, so a revision of notes goes in one selected clip at a time.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

import numpy as np

from tonewire.delivery import mixing
from tonewire.delivery.bitwig import BitwigRoute, holds, note_edits, tracks_by_role
from tonewire.delivery.clips import SongClip, song_clips
from tonewire.delivery.ledger import Version
from tonewire.delivery.planning import PROJECT, PlacedRole
from tonewire.delivery.steps import Stage
from tonewire.formats.dawproject import movement
from tonewire.formats.dawproject.document import RETURN_NAMES, STEM_SUFFIX, used_returns
from tonewire.guard import Edit, near
from tonewire.music.notes import listed
from tonewire.music.score import Lane, Track
from tonewire.songs.reviews import Reviews
from tonewire.system.wording import counted
from tonewire_protocol.errors import PreconditionError
from tonewire_protocol.models.host_clips import NotesFacet, SelectedClipFacet
from tonewire_protocol.models.host_project import (
    MarkersFacet,
    PositionProbe,
    SetMix,
    UpdateTrack,
)
from tonewire_protocol.models.patch import Patch

_OPENED = "opened revision"
_UNCONFIRMED = "unconfirmed edit"
_NEW_FILE = "export the song and open its new DAWproject"


class DawprojectRoute(BitwigRoute):
    name = "dawproject"

    @classmethod
    def is_likely(cls, edit: Edit, song: Version) -> bool:
        return _opened_export(edit, song) is not None

    def plan(self) -> None:
        if not self.history.versions:
            self._adopt()
        if edit := self.memo.pop(_UNCONFIRMED, None):
            key, _, revision = edit.partition("=")
            if self.history.attempted:
                self.memo[key] = revision
        super().plan()
        if not self.history.delivered:
            stems = [t for t in self.tracks if t.name.endswith(STEM_SUFFIX) and not t.muted]
            mutes = (UpdateTrack(track_id=track.track_id, muted=True) for track in stems)
            self.add(Stage.MIX, PROJECT, f"mute {counted(len(stems), 'stem')}", *mutes)

    def patch_of(self, track: Track | None) -> Patch | None:
        """With the modulators that follow the file's MIDI controllers."""
        return movement.instrument(track, track.patch).patch if track and track.patch else None

    def settings(self) -> None:
        if self.history.delivered:
            super().settings()

    def track(self, track: Track) -> PlacedRole | None:
        delivered = self.history.delivered
        if track.id not in self.ids and not (delivered and delivered.track(track.id)):
            self.leave_behind(f"{track.name}: no one track has that name. To add it, {_NEW_FILE}.")
            return None
        if track.id not in self.ids:
            self.keep(track.name, "the deleted track")
            return None
        return super().track(track)

    def mix(self, part: PlacedRole) -> None:
        if part.earlier:
            super().mix(part)
            return
        controls = self.controls_of(part)
        for send in used_returns(self.score):
            # The file has sends off while their returns are bare. Setting one switches it on.
            control = controls.get(mixing.control_id(self, send) or "")
            if control and not control.enabled:
                write = SetMix(
                    track_id=part.track_id, parameter_id=control.parameter_id, value=control.value
                )
                self.add(
                    Stage.MIX, part.name, f"switch on the {RETURN_NAMES[send].lower()} send", write
                )
        has_stems = any(each.name.endswith(STEM_SUFFIX) for each in self.tracks)
        is_muted = any(each.muted for each in self.tracks if each.track_id == part.track_id)
        if has_stems and is_muted and not part.track.muted:
            self.add(
                Stage.MIX, part.name, "unmute", UpdateTrack(track_id=part.track_id, muted=False)
            )

    def automation(self, part: PlacedRole) -> None:
        opened = self._version(self.memo[_OPENED]).track(part.track.id)
        if opened and not (
            opened.duck_db == part.track.duck_db and _same_lanes(opened.lanes, part.track.lanes)
        ):
            self.leave_behind(f"{part.name}: its revised automation. For that, {_NEW_FILE}.")

    def clips(self, part: PlacedRole) -> None:
        role_id = part.track.id
        opened = self._version(self.memo[_OPENED])
        frames = song_clips(opened, role_id)
        wanted = _filled(frames, self.song, role_id)
        fitting = sum(len(clip.notes) for clip in wanted.values())
        if _outline(opened) != _outline(self.song) or fitting < len(part.track.notes):
            self.leave_behind(f"{part.name}: its new arrangement. For that, {_NEW_FILE}.")
            return
        revisions = {id: self.memo.get(f"{role_id}/{id}", opened.revision) for id in frames}
        versions = {
            each: _filled(frames, self._version(each), role_id) for each in {*revisions.values()}
        }
        held = {id: versions[revision][id] for id, revision in revisions.items()}
        outdated = [id for id in wanted if held[id].notes != wanted[id].notes]
        if outdated and (selected := self._selected(part, held)) and selected[0] in outdated:
            id, facet = selected
            outdated.remove(id)
            self.add(
                Stage.CLIPS,
                part.name,
                f"revise the selected clip {wanted[id].name}",
                note_edits(facet, held[id], wanted[id], part.track.channel),
            )
            self.memo[_UNCONFIRMED] = f"{role_id}/{id}={revisions[id]}"
            self.memo[f"{role_id}/{id}"] = self.song.revision
        if outdated:
            names = ", ".join(wanted[id].name for id in outdated)
            self.leave_behind(
                f"{part.name}: revised notes in {names}. Select one such clip in the arranger, "
                "with the playhead in it, and deliver again; one that was edited by hand is left "
                f"alone. Or {_NEW_FILE}."
            )

    def _selected(
        self, part: PlacedRole, held: dict[str, SongClip]
    ) -> tuple[str, NotesFacet] | None:
        """Bitwig does not say where the clip lies: its notes tell, or else the playhead."""
        selected = self.edit.find(SelectedClipFacet)
        if not selected or selected.track_id != part.track_id:
            return None
        facet = self.edit.read(NotesFacet, track_id=part.track_id, clip_id=selected.clip.clip_id)
        alike = [id for id, clip in held.items() if holds(facet, clip, part.track.channel)]
        if len(alike) > 1:
            beats = self.edit.read(PositionProbe).position_beats
            alike = [
                id for id in alike if 0 <= beats - held[id].start_beats < held[id].length_beats
            ]
        return (alike[0], facet) if len(alike) == 1 else None

    def _adopt(self) -> None:
        if (opened := _opened_export(self.edit, self.song)) is None:
            raise PreconditionError(
                f"{self.edit.project.name} lacks the tracks or markers of the song's last export",
                next_step="Export the song, ask the user to open song.dawproject in Bitwig, and "
                "preview again. Or use the launcher route.",
            )
        self.ids |= {id: track.track_id for id, track in tracks_by_role(self.edit, opened).items()}
        self.memo[_OPENED] = opened.revision

    def _version(self, revision: str) -> Version:
        if revision not in self._versions:
            self._versions[revision] = self.song.at(self.edit.context.store, revision)
        return self._versions[revision]

    @cached_property
    def _versions(self) -> dict[str, Version]:
        return {self.song.revision: self.song}


def _opened_export(edit: Edit, song: Version) -> Version | None:
    """The revision that was last exported, if the project has its markers and track names."""
    revision = Reviews(edit.context.store).last_exported_revision(song.session_id)
    if revision is None:
        return None
    exported = song.at(edit.context.store, revision)
    return exported if _has_markers_of(edit, exported) and tracks_by_role(edit, exported) else None


def _has_markers_of(edit: Edit, song: Version) -> bool:
    found = edit.find(MarkersFacet)
    return found is not None and all(
        any(
            marker.name == section.name
            and near(marker.position_beats, section.start_tick / song.plan.ppq)
            for marker in found.markers
        )
        for section in song.plan.sections
    )


def _outline(version: Version) -> list[tuple[int, int]]:
    return [(section.start_tick, section.end_tick) for section in version.plan.sections]


def _filled(frames: dict[str, SongClip], version: Version, role_id: str) -> dict[str, SongClip]:
    """The file's clips, each with the notes that start within it in some revision."""
    track, ppq = version.track(role_id), version.plan.ppq
    if track is None:
        return {id: replace(frame, notes=[]) for id, frame in frames.items()}
    notes, clips = track.notes, {}
    for id, frame in frames.items():
        first, span = round(frame.start_beats * ppq), round(frame.length_beats * ppq)
        within = listed(notes[(notes["start_tick"] - first) // span == 0], first)
        clips[id] = replace(frame, notes=within)
    return clips


def _same_lanes(ones: tuple[Lane, ...], others: tuple[Lane, ...]) -> bool:
    return len(ones) == len(others) and all(
        one.target == other.target
        and all(
            np.array_equal(getattr(one, part), getattr(other, part))
            for part in ("ticks", "values", "holds")
        )
        for one, other in zip(ones, others, strict=True)
    )
