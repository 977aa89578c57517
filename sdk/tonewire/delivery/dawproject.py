"""Delivery onto the tracks of our DAWproject, which the user has opened in Bitwig.

The file has brought the clips, the mix and the automation. Bitwig's API reaches none of the
arranger but the selected clip, so a revision of notes goes in one selected clip at a time.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tonewire.delivery import mixing, pads
from tonewire.delivery.bitwig import BitwigRoute, holds, note_edits, tracks_by_role
from tonewire.delivery.bitwig_chains import GridSlot
from tonewire.delivery.clips import SongClip, song_clips
from tonewire.delivery.planning import PROJECT, Placed, PlacedRole
from tonewire.delivery.steps import Stage
from tonewire.delivery.versions import MASTER_KEY, Version
from tonewire.formats.dawproject import movement
from tonewire.formats.dawproject.curves import volume_curve
from tonewire.formats.dawproject.document import STEM_SUFFIX
from tonewire.formats.dawproject.effects import carried
from tonewire.grid.parameters import find_parameter
from tonewire.grid.racks import Rack
from tonewire.guard import Edit, near
from tonewire.music.expression import BEND
from tonewire.music.notes import listed
from tonewire.music.routing import used_returns
from tonewire.music.score import Lane, Return, Send, Strip, Track
from tonewire.songs.reviews import Reviews
from tonewire.system.wording import counted
from tonewire_protocol.errors import PreconditionError
from tonewire_protocol.models.effects import Effect
from tonewire_protocol.models.host_clips import NotesFacet, SelectedClipFacet
from tonewire_protocol.models.host_project import (
    MarkersFacet,
    PositionProbe,
    SetMix,
    UpdateTrack,
)
from tonewire_protocol.models.patch import Patch

_OPENED = "opened revision"
_NEW_FILE = "export the song and open its new DAWproject"


class DawprojectRoute(BitwigRoute):
    name = "dawproject"

    @classmethod
    def is_likely(cls, edit: Edit, song: Version) -> bool:
        return _opened_export(edit, song) is not None

    @property
    def _opened(self) -> Version:
        return self.song.at(self.memo[_OPENED])

    def plan(self) -> None:
        if _OPENED not in self.memo:
            self._adopt()
        super().plan()
        if not self.history.past(Stage.MIX).settled:
            stems = [t for t in self.tracks if t.name.endswith(STEM_SUFFIX) and not t.muted]
            mutes = (UpdateTrack(track_id=track.track_id, muted=True) for track in stems)
            self.add(Stage.MIX, PROJECT, f"mute {counted(len(stems), 'stem')}", *mutes)

    def sound_of(self, version: Version, track: Track, patch: Patch) -> Rack:
        """With the modulators that follow the file's MIDI controllers, wherever they still fit."""
        opened = self._opened.track(track.id)
        if not (opened and opened.patch):
            return Rack(patch, ())
        listening = movement.instrument(opened, opened.patch).patch
        routes = listening.routes[len(opened.patch.routes) :]
        fitting = [e for e in routes if find_parameter(patch, e.target_id, e.target_parameter)]
        sources = {each.source_id for each in fitting}
        modulators = [*patch.modulators, *(m for m in listening.modulators if m.id in sources)]
        parts = {"modulators": modulators, "routes": [*patch.routes, *fitting]}
        return Rack(patch.model_copy(update=parts), ())

    def effects_of(self, strip: Strip) -> Sequence[Effect]:
        """The file has brought the others, as Bitwig's own devices."""
        brought = {effect.id for effect in self.brought(strip)}
        return [each for each in super().effects_of(strip) if each.id not in brought]

    def brought(self, strip: Strip) -> list[Effect]:
        key = (
            str(Send(strip.id)) if isinstance(strip, Return) else vars(strip).get("id", MASTER_KEY)
        )
        opened = self._opened.strip(key)
        return carried(opened) if opened else []

    def settings(self) -> None:
        if self.history.past(Stage.SETTINGS).settled:
            super().settings()

    def track(self, track: Track) -> PlacedRole | None:
        if track.audio:
            self._audio_from_the_file(track)
            return None
        if track.id in self.ids:
            return super().track(track)
        if track.id in self.history.lost:
            self.keep(track.name, "the deleted track")
        else:
            self.leave_behind(f"{track.name}: no one track has that name. To add it, {_NEW_FILE}.")
        return None

    def _audio_from_the_file(self, track: Track) -> None:
        if not self.history.past(Stage.MIX).settled and self._has_stems and not track.muted:
            held = (t for t in self.tracks if (t.name, t.type) == (track.name, "Audio") and t.muted)
            writes = (UpdateTrack(track_id=each.track_id, muted=False) for each in held)
            self.add(Stage.MIX, track.name, "unmute", *writes)
        self.leave_behind(
            f"{track.name}: your audio stays as the file brought it. For more, {_NEW_FILE}."
        )

    @property
    def _has_stems(self) -> bool:
        return any(each.name.endswith(STEM_SUFFIX) for each in self.tracks)

    def note_drums(self, part: PlacedRole) -> None:
        pads.note_losses(self, part)

    def effects(self, part: Placed[Strip]) -> None:
        super().effects(part)
        if any(effect not in part.strip.effects for effect in self.brought(part.strip)):
            self.leave_behind(f"{part.name}: its revised EQ or dynamics. For those, {_NEW_FILE}.")
        if any(slot.wanted and slot.wanted.lanes for slot in self.effect_slots(part)):
            self.leave_behind(f"{part.name}: the automation of the effects in its FX Grid.")

    def movement(self, part: Placed[Strip], slots: Sequence[GridSlot]) -> None:
        """A return's came with the file."""
        self.fall_short(part.key, "automation", "approximate")
        self.fall_short(part.key, "ducking", "approximate")

    def mix(self, part: PlacedRole) -> None:
        if self.history.past(Stage.MIX).settled:
            super().mix(part)
            return
        controls = self.controls_of(part)
        for bus in used_returns(self.score, through_others=False):
            # The file has sends off while their returns are bare. Setting one switches it on.
            control = controls.get(mixing.control_id(self, Send(bus.id), held=True) or "")
            if control and not control.enabled:
                write = SetMix(
                    track_id=part.track_id, parameter_id=control.parameter_id, value=control.value
                )
                self.add(Stage.MIX, part.name, f"switch on the {bus.id} send", write)
        is_muted = any(each.muted for each in self.tracks if each.track_id == part.track_id)
        if self._has_stems and is_muted and not part.strip.muted:
            self.add(
                Stage.MIX, part.name, "unmute", UpdateTrack(track_id=part.track_id, muted=False)
            )

    def automation(self, part: PlacedRole) -> None:
        opened, track = self._opened.track(part.key), part.strip
        why = f"{part.name}: its revised automation. For that, {_NEW_FILE}."
        if opened and opened.gain_db != track.gain_db and volume_curve(self._opened.score, opened):
            self.fall_short(part.key, "mix", "approximate", why)
        if not opened or opened.duck_db != track.duck_db:
            self.fall_short(part.key, "ducking", "left_behind", why)
        if not opened or not _same_lanes(opened.lanes, track.lanes):
            self.fall_short(part.key, "automation", "left_behind", why)
        # Controllers have 128 steps, and ducking is drawn as straight lines on the fader.
        self.fall_short(part.key, "automation", "approximate")
        self.fall_short(part.key, "ducking", "approximate")

    def bends(self, part: PlacedRole) -> None:
        """The file has them as a lane, which is played over the instrument's own range."""
        if BEND in part.strip.expression:
            self.fall_short(part.key, "notes", "approximate")

    def retire(self, part: PlacedRole) -> None:
        """Bitwig does not show what the user has done to the track's clips, so it stays."""
        if (track := self.track_of(part)) and not track.muted:
            write = UpdateTrack(track_id=part.track_id, muted=True)
            self.add(Stage.MIX, part.name, "mute the track, which the song no longer has", write)

    def clips(self, part: PlacedRole) -> None:
        role_id, opened = part.key, self._opened
        frames = song_clips(opened, role_id)
        wanted = _filled(frames, self.song, role_id)
        fitting = sum(len(clip.notes) for clip in wanted.values())
        if _outline(opened) != _outline(self.song) or fitting < len(part.strip.notes):
            why = f"{part.name}: its new arrangement. For that, {_NEW_FILE}."
            self.fall_short(role_id, "notes", "left_behind", why)
            return
        revisions = {id: self._revisions_in(f"{role_id}/{id}") for id in frames}
        versions = {
            each: _filled(frames, self.song.at(each), role_id)
            for each in {revision for some in revisions.values() for revision in some}
        }
        held = {id: [versions[each][id] for each in revisions[id]] for id in frames}
        outdated = [id for id in wanted if any(c.notes != wanted[id].notes for c in held[id])]
        if outdated and (selected := self._selected(part, held)) and selected[0] in outdated:
            id, facet = selected
            outdated.remove(id)
            self.memo[f"{role_id}/{id}"] = self.song.revision
            channel, now = part.strip.channel, wanted[id]
            others = (c for c in held[id] if c.notes != now.notes and holds(facet, c, channel))
            if was := next(others, None):
                what = f"revise the selected clip {now.name}"
                self.add(Stage.CLIPS, part.name, what, note_edits(facet, was, now, channel))
        if outdated:
            names = ", ".join(wanted[id].name for id in outdated)
            why = (
                f"{part.name}: revised notes in {names}. Select one such clip in the arranger, "
                "with the playhead in it, and deliver again; one that was edited by hand is left "
                f"alone. Or {_NEW_FILE}."
            )
            self.fall_short(role_id, "notes", "approximate", why)

    def _revisions_in(self, key: str) -> list[str]:
        """Those that a clip may hold: several after an edit that was cut off, until it is seen."""
        noted = (memo.get(key, self.memo[_OPENED]) for memo in self.history.memos(Stage.CLIPS))
        revisions = [*dict.fromkeys(revision for each in noted for revision in each.split())]
        if len(revisions) > 1:
            self.memo[key] = " ".join(revisions)
        return revisions

    def _selected(
        self, part: PlacedRole, held: dict[str, list[SongClip]]
    ) -> tuple[str, NotesFacet] | None:
        """Bitwig does not say where the clip lies: its notes tell, or else the playhead."""
        selected = self.edit.find(SelectedClipFacet)
        if not selected or selected.track_id != part.track_id:
            return None
        facet = self.edit.read(NotesFacet, track_id=part.track_id, clip_id=selected.clip.clip_id)
        channel = part.strip.channel
        alike = [id for id in held if any(holds(facet, clip, channel) for clip in held[id])]
        if len(alike) > 1:
            beats = self.edit.read(PositionProbe).position_beats
            spans = {id: (held[id][0].start_beats, held[id][0].length_beats) for id in alike}
            alike = [id for id, (start, length) in spans.items() if 0 <= beats - start < length]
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


def _opened_export(edit: Edit, song: Version) -> Version | None:
    """The revision that was last exported, if the project has its markers and track names."""
    revision = Reviews(edit.context.store).last_exported_revision(song.session_id)
    if revision is None:
        return None
    exported = song.at(revision)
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
