"""A host's project as a `Score`, with a list of all that a score cannot hold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tonewire.guard import Edit, query
from tonewire.hosts.host import NOTE_TRACK_TYPES
from tonewire.music.expression import Moves
from tonewire.music.score import AudioClip, Return, Score, Span, Track
from tonewire.project.audio_clips import FittedAssets
from tonewire.project.strips import Strips, fetch_for_tracks
from tonewire.project.timeline import TICKS_PER_QUARTER, Placement, played_notes, ticks
from tonewire_protocol.errors import ConflictError, EmptyError, StaleStateError
from tonewire_protocol.models.host_audio import HostController, PerformanceFacet
from tonewire_protocol.models.host_clips import (
    ArrangerClipsFacet,
    HostClip,
    LauncherClipsFacet,
    NotesFacet,
)
from tonewire_protocol.models.host_edits import RoutingFacet
from tonewire_protocol.models.host_project import (
    DocumentFacet,
    HostTrack,
    MarkersFacet,
    ScenesFacet,
    TracksFacet,
)
from tonewire_protocol.models.project_files import ClipSource, ProjectSource

_SUMMING = ("Effect", "Master")
"""A solo on one of these silences no track, since the tracks are what it plays."""


class ProjectScore:
    """Reads the whole project, and refuses if it was edited meanwhile."""

    def __init__(self, edit: Edit, choice: ProjectSource) -> None:
        self._edit = edit
        self._tracks = edit.read(TracksFacet).tracks
        self._by_id = {each.track_id: each for each in self._tracks}
        parts = (ArrangerClipsFacet, LauncherClipsFacet, PerformanceFacet, RoutingFacet)
        fetch_for_tracks(edit, self._tracks, parts)
        self._assets = FittedAssets(edit.context.assets, edit.project.tempo_bpm)
        self.source: ClipSource = self._choose(choice)
        self._strips = strips = Strips(edit, has_lanes=self.source == "arranger")
        self.left_behind, self.other_patches = strips.left_behind, strips.other_patches
        self.ids = {each.index: strips.ids[each.track_id] for each in self._tracks}
        """The score's track ids, by track index."""
        other: ClipSource = "launcher" if self.source == "arranger" else "arranger"
        if any(self._clips(track, other) for track in self._tracks):
            strips.leave(None, f"the {other}'s clips", f"Call again with source {other!r}.")
        self._scenes = list(self._scene_spans(choice.scene_index))
        self.score = self._score()
        (latest,) = edit.host.read([query(DocumentFacet)])
        if latest.state != edit.read(DocumentFacet):
            raise StaleStateError(
                "The project was edited while it was read", next_step="Call again."
            )

    def _score(self) -> Score:
        project, strips = self._edit.project, self._strips
        sounding = (each for each in self._tracks if each.type in (*NOTE_TRACK_TYPES, "Audio"))
        tracks = {each.track_id: self._track(each) for each in sounding}
        returns, master, ducking = tuple(strips.returns()), strips.master(), strips.ducking
        routed = [self._routed(track_id, track, returns) for track_id, track in tracks.items()]
        duration = max((c.end_tick for track in routed for c in track.clips), default=0)
        duration = max([duration, *(clip.end_tick for track in routed for clip in track.audio)])
        if not duration:
            raise EmptyError(
                f"There are no clips to play in the {self.source}",
                next_step="Add one with grid_create_clip, or deliver a song.",
            )
        return Score(
            title=project.name,
            tempo_microseconds=round(60e6 / project.tempo_bpm),
            meter=(project.meter_numerator, project.meter_denominator),
            duration_ticks=duration,
            tracks=tuple(routed),
            sections=tuple(self._sections(duration)),
            ticks_per_quarter=TICKS_PER_QUARTER,
            ducking_source_id=strips.ids.get(ducking.source_track_id) if ducking else None,
            duck_release_beats=ducking.release_beats if ducking else Score.duck_release_beats,
            returns=returns,
            master=master,
            assets=self._assets,
        )

    def _clips(self, track: HostTrack, source: ClipSource) -> list[HostClip]:
        if source == "arranger":
            return self._edit.read(ArrangerClipsFacet, track_id=track.track_id).clips
        return self._edit.read(LauncherClipsFacet, track_id=track.track_id).clips

    def _choose(self, choice: ProjectSource) -> ClipSource:
        if choice.source == "arranger" and choice.scene_index is not None:
            raise ConflictError("A scene is in the launcher", fields=["source", "scene_index"])
        is_arranged = any(self._clips(track, "arranger") for track in self._tracks)
        return choice.source or (
            "arranger" if is_arranged and choice.scene_index is None else "launcher"
        )

    def _scene_spans(self, only: int | None) -> Iterator[tuple[int, str, float, float]]:
        """Each scene that has clips lasts as long as its longest: index, name, start and length."""
        lengths: dict[int | None, float] = {}
        for track in self._tracks if self.source == "launcher" else ():
            for clip in self._clips(track, "launcher"):
                length = clip.length_beats or self._content(track, clip).clip.length_beats or 0
                lengths[clip.scene_index] = max(length, lengths.get(clip.scene_index, 0))
        start = 0.0
        for scene in self._edit.read(ScenesFacet).scenes:
            if (length := lengths.get(scene.index, 0)) and only in (None, scene.index):
                yield scene.index, scene.name or f"Scene {scene.index}", start, length
                start += length

    def _sections(self, duration_ticks: int) -> Iterator[Span]:
        starts = {ticks(start): name for _, name, start, _ in self._scenes}
        if self.source == "arranger":
            markers = self._edit.read(MarkersFacet).markers
            starts = {ticks(marker.position_beats): marker.name for marker in markers}
        bounds = [*sorted(start for start in starts if start < duration_ticks), duration_ticks]
        return (Span(starts[start], start, end) for start, end in pairwise(bounds))

    def _content(self, track: HostTrack, clip: HostClip) -> NotesFacet:
        return self._edit.read(NotesFacet, track_id=track.track_id, clip_id=clip.clip_id)

    def _places(self, track: HostTrack, content: str) -> list[tuple[HostClip, float, float]]:
        """The clips that play, each with its start and its length."""
        clips = [clip for clip in self._clips(track, self.source) if clip.content == content]
        if self.source == "arranger":
            return [(clip, clip.start_beats or 0, clip.length_beats or 0) for clip in clips]
        by_scene = {clip.scene_index: clip for clip in clips}
        return [(by_scene[n], start, beats) for n, _, start, beats in self._scenes if n in by_scene]

    def _placements(self, track: HostTrack) -> list[Placement]:
        places = self._places(track, "notes")
        self._edit.fetch(
            query(NotesFacet, track_id=track.track_id, clip_id=clip.clip_id) for clip, *_ in places
        )
        return [Placement(self._content(track, clip), *place) for clip, *place in places]

    def _audio(self, track: HostTrack) -> Iterator[AudioClip]:
        for clip, start_beats, length_beats in self._places(track, "audio"):
            if not (clip.audio and clip.audio.digest):
                self._strips.leave(track.track_id, "its audio clips", "The DAW has their files.")
            elif not clip.muted:
                yield from self._assets.played(clip, start_beats, length_beats)

    def _routed(self, track_id: str, track: Track, returns: Sequence[Return]) -> Track:
        routing = self._edit.find(RoutingFacet, track_id=track_id)
        output_id = self._strips.ids.get(routing.output_track_id or "") if routing else None
        bus = next((each for each in returns if each.id == output_id), None)
        return replace(track, output_id=bus.id, muted=track.muted or bus.muted) if bus else track

    def _groups(self, track: HostTrack) -> Iterator[HostTrack]:
        """Those that hold it, from the innermost."""
        while group := self._by_id.get(track.parent_id or ""):
            yield group
            track = group

    def _is_silenced(self, track: HostTrack) -> bool:
        switches = [track, *self._groups(track)]
        has_solo = any(each.soloed for each in self._tracks if each.type not in _SUMMING)
        is_left_out = has_solo and not any(each.soloed for each in switches)
        return is_left_out or any(each.muted for each in switches)

    def _track(self, track: HostTrack) -> Track:
        strips, placements = self._strips, self._placements(track)
        notes = [note for each in placements for note in each.content.notes]
        channels = {note.channel for note in notes}
        if len(channels) > 1:
            strips.leave(
                track.track_id, "its notes' channels", "A score gives each track one channel."
            )
        if any(note.expressions or note.attributes for note in notes):
            reason = "Muted notes are left out; the rest are plain."
            strips.leave(track.track_id, "note expressions and operators", reason)
        for group in self._groups(track):
            reason = "A group's tracks play straight into the master."
            strips.leave(group.track_id, "its level, sends and devices", reason)
        patch, pads, fields = strips.instrument(track)
        played = self._edit.find(PerformanceFacet, track_id=track.track_id)
        controllers = played.controllers if played and self.source == "arranger" else []
        return Track(
            id=self.ids[track.index],
            name=track.name,
            notes=played_notes(placements),
            patch=patch,
            channel=min(channels, default=0),
            colour=track.colour or Track.colour,
            muted=self._is_silenced(track),
            pads=pads,
            audio=tuple(self._audio(track)),
            expression={each.number: _moves(each) for each in controllers},
            clips=tuple(
                Span(
                    each.content.clip.name,
                    ticks(each.start_beats),
                    ticks(each.start_beats + each.length_beats),
                )
                for each in placements
            ),
            **fields,
        )


def _moves(held: HostController) -> Moves:
    return Moves(np.array([*map(ticks, held.times_beats)], np.int64), np.array(held.values, float))
