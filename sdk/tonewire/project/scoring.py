"""A host's project as a `Score`, with a list of all that a score cannot hold."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from tonewire.guard import Edit, query
from tonewire.hosts.bitwig_devices import grid_kind
from tonewire.hosts.host import NOTE_TRACK_TYPES
from tonewire.hosts.laws import Law
from tonewire.music.effects import plain_buses
from tonewire.music.score import Lane, MixControl, PatchParameter, Score, Send, Span, Track
from tonewire.project.timeline import TICKS_PER_QUARTER, Placement, played_notes, ticks
from tonewire_protocol.errors import ConflictError, EmptyError, StaleStateError
from tonewire_protocol.models.export import LeftBehind
from tonewire_protocol.models.host_clips import (
    ArrangerClipsFacet,
    AutomationFacet,
    HostClip,
    LauncherClipsFacet,
    NotesFacet,
)
from tonewire_protocol.models.host_devices import DevicesFacet, HostDevice
from tonewire_protocol.models.host_grid import GridFacet
from tonewire_protocol.models.host_project import (
    DocumentFacet,
    HostTrack,
    MarkersFacet,
    MixerControl,
    MixFacet,
    ScenesFacet,
    TrackDucking,
    TracksFacet,
)
from tonewire_protocol.models.patch import Patch
from tonewire_protocol.models.project_files import ClipSource, ProjectSource

SILENCE_DB = -144.0
_RETURNS = {"Reverb": Send("reverb"), "Delay": Send("delay")}


class ProjectScore:
    """Reads the whole project, and refuses if it was edited meanwhile."""

    def __init__(self, edit: Edit, choice: ProjectSource) -> None:
        self._edit = edit
        self._tracks = edit.read(TracksFacet).tracks
        self.left_behind: list[LeftBehind] = []
        self.other_patches: list[tuple[str, Patch]] = []
        """The Grids that are no track's instrument, after a name for each."""
        self.ids = {each.index: f"{each.index}-{each.name}" for each in self._tracks}
        """The score's track ids, by track index."""
        parts = (MixFacet, DevicesFacet, ArrangerClipsFacet, LauncherClipsFacet)
        edit.fetch(query(part, track_id=each.track_id) for each in self._tracks for part in parts)
        self.source: ClipSource = self._choose(choice)
        self._scenes = list(self._scene_spans(choice.scene_index))
        self._returns = dict(self._find_returns())
        self._ducking: TrackDucking | None = None
        self.score = self._score()
        (latest,) = edit.host.read([query(DocumentFacet)])
        if latest.state != edit.read(DocumentFacet):
            raise StaleStateError(
                "The project was edited while it was read", next_step="Call again."
            )

    def _score(self) -> Score:
        project = self._edit.project
        tracks = [self._track(each) for each in self._tracks if each.type in NOTE_TRACK_TYPES]
        for track in self._tracks:
            if track.type not in NOTE_TRACK_TYPES:
                self._note_bus(track)
        duration = max((span.end_tick for track in tracks for span in track.clips), default=0)
        if not duration:
            raise EmptyError(
                f"There are no clips to play in the {self.source}",
                next_step="Add one with grid_create_clip, or deliver a song.",
            )
        ducking = self._ducking
        source = next(
            (t for t in self._tracks if ducking and t.track_id == ducking.source_track_id), None
        )
        returns, master = plain_buses(60 / project.tempo_bpm)
        return Score(
            title=project.name,
            tempo_microseconds=round(60e6 / project.tempo_bpm),
            meter=(project.meter_numerator, project.meter_denominator),
            duration_ticks=duration,
            tracks=tuple(tracks),
            sections=tuple(self._sections(duration)),
            ticks_per_quarter=TICKS_PER_QUARTER,
            ducking_source_id=self.ids[source.index] if source else None,
            duck_release_beats=ducking.release_beats if ducking else Score.duck_release_beats,
            returns=returns,
            master=master,
            assets=self._edit.context.assets,
        )

    def _leave(self, track: HostTrack | None, what: str, reason: str) -> None:
        left = LeftBehind(
            track_id=self.ids[track.index] if track else None, what=what, reason=reason
        )
        if left not in self.left_behind:
            self.left_behind.append(left)

    def _clips(self, track: HostTrack, source: ClipSource) -> list[HostClip]:
        if source == "arranger":
            return self._edit.read(ArrangerClipsFacet, track_id=track.track_id).clips
        return self._edit.read(LauncherClipsFacet, track_id=track.track_id).clips

    def _choose(self, choice: ProjectSource) -> ClipSource:
        if choice.source == "arranger" and choice.scene_index is not None:
            raise ConflictError("A scene is in the launcher", fields=["source", "scene_index"])
        is_arranged = any(self._clips(track, "arranger") for track in self._tracks)
        source = choice.source or (
            "arranger" if is_arranged and choice.scene_index is None else "launcher"
        )
        other: ClipSource = "launcher" if source == "arranger" else "arranger"
        if any(self._clips(track, other) for track in self._tracks):
            self._leave(None, f"the {other}'s clips", f"Call again with source {other!r}.")
        return source

    def _scene_spans(self, only: int | None) -> Iterator[tuple[int, str, float, float]]:
        """Each scene that has clips lasts as long as its longest: index, name, start and length."""
        lengths: dict[int | None, float] = {}
        for track in self._tracks if self.source == "launcher" else ():
            for clip in self._clips(track, "launcher"):
                length = self._content(track, clip).clip.length_beats or 0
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

    def _placements(self, track: HostTrack) -> list[Placement]:
        clips = [clip for clip in self._clips(track, self.source) if clip.content == "notes"]
        self._edit.fetch(
            query(NotesFacet, track_id=track.track_id, clip_id=each.clip_id) for each in clips
        )
        if self.source == "arranger":
            return [
                Placement(self._content(track, clip), clip.start_beats or 0, clip.length_beats or 0)
                for clip in clips
            ]
        by_scene = {clip.scene_index: clip for clip in clips}
        return [
            Placement(self._content(track, by_scene[index]), start, length)
            for index, _, start, length in self._scenes
            if index in by_scene
        ]

    def _track(self, track: HostTrack) -> Track:
        mix = self._edit.read(MixFacet, track_id=track.track_id)
        gain, pan, *sends = mix.controls
        placements = self._placements(track)
        channels = {note.channel for each in placements for note in each.content.notes}
        if len(channels) > 1:
            self._leave(track, "its notes' channels", "A score gives each track one channel.")
        if any(
            note.expressions or note.attributes
            for each in placements
            for note in each.content.notes
        ):
            self._leave(
                track,
                "note expressions and operators",
                "Muted notes are left out; the rest are plain.",
            )
        grid = self._instrument(track)
        lanes = [
            *self._lane(track, gain, "gain_db", _decibels),
            *self._lane(track, pan, "pan", float),
            *(self._grid_lanes(grid) if grid else ()),
        ]
        levels = dict.fromkeys(_RETURNS.values(), 0.0)
        for send in sends:
            if send.destination_id in self._returns and send.enabled is not False:
                target, level = self._returns[send.destination_id]
                levels[target] = _sent(level, _amplitude(send))
                lanes += self._lane(track, send, target, partial(_sent, level))
        is_silenced = (
            any(each.soloed for each in self._tracks if each.type != "Effect") and not track.soloed
        )
        return Track(
            id=self.ids[track.index],
            name=track.name,
            notes=played_notes(placements),
            patch=grid.patch if grid else None,
            channel=min(channels, default=0),
            colour=track.colour or Track.colour,
            gain_db=_decibels(_amplitude(gain)),
            pan=2 * pan.value - 1,
            sends={send.return_id: level for send, level in levels.items()},
            duck_db=self._duck_db(track, mix.ducking),
            muted=track.muted or is_silenced,
            lanes=tuple(lanes),
            clips=tuple(
                Span(
                    each.content.clip.name,
                    ticks(each.start_beats),
                    ticks(each.start_beats + each.length_beats),
                )
                for each in placements
            ),
        )

    def _duck_db(self, track: HostTrack, ducking: TrackDucking | None) -> float:
        first = self._ducking = self._ducking or ducking
        if ducking is None or first is None:
            return 0.0
        if (ducking.source_track_id, ducking.release_beats) != (
            first.source_track_id,
            first.release_beats,
        ):
            self._leave(track, "its ducking", "A score has one ducking source and one release.")
            return 0.0
        return ducking.depth_db

    def _chain(self, track: HostTrack) -> list[HostDevice]:
        return self._edit.read(DevicesFacet, track_id=track.track_id).devices

    def _grid(self, track: HostTrack, device: HostDevice) -> GridFacet:
        return self._edit.read(GridFacet, track_id=track.track_id, instance_id=device.instance_id)

    def _instrument(self, track: HostTrack) -> GridFacet | None:
        chain = self._chain(track)
        playing = next(
            (each for each in chain if each.enabled and grid_kind(each.package_id) == "poly"), None
        )
        self._note_devices(track, [each for each in chain if each is not playing])
        if playing is None:
            self._leave(track, "its sound", "It has no Poly Grid that is switched on.")
        return self._grid(track, playing) if playing else None

    def _note_devices(self, track: HostTrack, devices: list[HostDevice]) -> None:
        for device in devices:
            self._leave(
                track, f"the device {device.name}", "A score holds one Poly Grid for each track."
            )
            if grid_kind(device.package_id):
                name = f"{self.ids[track.index]} device {device.index}"
                self.other_patches.append((name, self._grid(track, device).patch))

    def _return_device(self, track: HostTrack) -> tuple[HostDevice, Send] | None:
        fitting = (
            (device, target)
            for device in self._chain(track)
            for name, target in _RETURNS.items()
            if track.type == "Effect" and device.enabled and device.name.startswith(name)
        )
        return next(fitting, None)

    def _find_returns(self) -> Iterator[tuple[str | None, tuple[Send, float]]]:
        """The first effect track with a reverb, and the first with a delay, each with its level."""
        taken = set()
        for track in self._tracks:
            if (found := self._return_device(track)) and found[1] not in taken:
                taken.add(found[1])
                gain = self._edit.read(MixFacet, track_id=track.track_id).controls[0]
                yield track.track_id, (found[1], 0.0 if track.muted else _amplitude(gain))

    def _note_bus(self, track: HostTrack) -> None:
        found = self._return_device(track) if track.track_id in self._returns else None
        self._note_devices(
            track, [each for each in self._chain(track) if not found or each is not found[0]]
        )
        gain, pan, *_ = self._edit.read(MixFacet, track_id=track.track_id).controls
        if track.type != "Master" and not found:
            self._leave(track, "the whole track", "A score has parts, one reverb and one delay.")
        elif (
            gain.has_automation
            or pan.has_automation
            or pan.value != 0.5
            or (not found and (gain.db != 0 or track.muted))
        ):
            self._leave(
                track, "its mixer settings", "Of the buses, a score holds only the returns' levels."
            )

    def _lane(
        self,
        track: HostTrack,
        control: MixerControl,
        target: MixControl,
        convert: Callable[[float], float],
    ) -> Iterator[Lane]:
        if control.has_automation and self.source == "arranger":
            curve = self._edit.read(
                AutomationFacet, track_id=track.track_id, parameter_id=control.parameter_id
            )
            yield from _as_lane(curve, target, convert)

    def _grid_lanes(self, grid: GridFacet) -> Iterator[Lane]:
        for each in grid.automated if self.source == "arranger" else ():
            curve = self._edit.read(
                AutomationFacet,
                track_id=grid.track_id,
                instance_id=grid.instance_id,
                module_id=each.module_id,
                parameter_id=each.parameter_id,
            )
            yield from _as_lane(curve, PatchParameter(each.module_id, each.parameter_id), float)


def _as_lane(
    curve: AutomationFacet, target: PatchParameter | MixControl, convert: Callable[[float], float]
) -> Iterator[Lane]:
    law, points = Law.of(curve.scale), curve.points
    natives = (law.native(point.normalized) for point in points)
    if points:
        yield Lane(
            target=target,
            ticks=np.array([ticks(point.time_beats) for point in points], dtype=np.int64),
            values=np.array([convert(native) for native in natives], dtype=np.float64),
            holds=np.array([point.interpolation == "hold" for point in points]),
        )


def _sent(return_level: float, amplitude: float) -> float:
    return min(1.0, amplitude * return_level)


def _amplitude(control: MixerControl) -> float:
    return 0.0 if control.db is None else math.pow(10, control.db / 20)


def _decibels(amplitude: float) -> float:
    return max(SILENCE_DB, round(20 * math.log10(amplitude), 9)) if amplitude else SILENCE_DB
