"""Arranger clips, their notes and automation, as the saved project has them."""

from __future__ import annotations

from collections.abc import Sequence

from tonewire.grid.parameters import find_parameter
from tonewire.hosts.file_route.grids import Grid
from tonewire.hosts.file_route.moment import FIRST_SAVED_CLIP_ID
from tonewire.hosts.file_route.proof import ProvenSave
from tonewire.hosts.host import MAX_ARRANGER_CLIPS, MAX_NOTES
from tonewire.hosts.laws import GAIN, PAN, SEND, Law
from tonewire_protocol.errors import LimitExceededError, NotFoundError, UnsupportedError
from tonewire_protocol.models.bitwig_file import SavedClip, SavedLane
from tonewire_protocol.models.host import HostQuery
from tonewire_protocol.models.host_clips import (
    ArrangerClipsFacet,
    AutomationFacet,
    AutomationScale,
    HostAutomationPoint,
    HostClip,
    HostNote,
    NoteAttributes,
    NotesFacet,
)
from tonewire_protocol.models.host_project import HostTrack


def arranger_clips(match: ProvenSave, track: HostTrack) -> ArrangerClipsFacet:
    clips = _clips(match, track)
    return ArrangerClipsFacet(
        track_id=track.track_id,
        track_name=track.name,
        clips=[_clip(index, clip) for index, clip in enumerate(clips[:MAX_ARRANGER_CLIPS])],
        complete=len(clips) <= MAX_ARRANGER_CLIPS,
    )


def notes(match: ProvenSave, track: HostTrack, index: int) -> NotesFacet:
    clips = _clips(match, track)
    if index >= len(clips):
        raise NotFoundError(f"{track.name} has no such clip")
    clip = clips[index]
    if clip.notes is None:
        raise UnsupportedError("That is an audio clip")
    if len(clip.notes) > MAX_NOTES:
        raise LimitExceededError(f"The clip has more than {MAX_NOTES:,} notes")
    hidden = {what for note in clip.notes for what in note.unavailable or ()}
    hidden |= {"expressions" for note in clip.notes if note.expressions}
    limitations = [f"Some notes have {what} that cannot be read." for what in sorted(hidden)]
    if match.project.has_unplaced("notes") or any(
        each.arranger_clips is None or each.launcher_clips is None
        for each in match.project.contents.tracks
    ):
        limitations.append(
            "The project has clips or notes that cannot be read. "
            "They may share this clip's content or add to it."
        )
    return NotesFacet(
        track_id=track.track_id,
        clip=_clip(index, clip),
        notes=[
            HostNote(
                note_id=str(number),
                start_beats=note.start_beats,
                duration_beats=note.duration_beats,
                pitch=note.pitch,
                velocity=round(note.velocity * 127, 3),
                channel=note.channel,
                attributes=NoteAttributes(
                    muted=note.muted or None,
                    release_velocity=round(note.release_velocity * 127, 3),
                    chance=note.chance,
                ),
            )
            for number, note in enumerate(clip.notes)
        ],
        complete=not limitations,
        limitations=limitations,
    )


def mix_automation(match: ProvenSave, track: HostTrack, parameter_id: str) -> AutomationFacet:
    lanes, mixer = _lanes(match, track), match.track(track).mixer
    # A fader's stored value is the cube root of its gain, and its normalized value is in step.
    controls = {
        "gain": ("volume", GAIN, (0.0, 2 ** (1 / 3)), _fader(mixer.gain_db)),
        "pan": ("pan", PAN, (-1.0, 1.0), mixer.pan),
        **{
            f"send:{index}": (f"send/{index}", SEND, (0.0, 1.0), _fader(send.gain_db))
            for index, send in enumerate(mixer.sends)
        },
    }
    if parameter_id not in controls:
        raise NotFoundError(f"{track.name} has no {parameter_id!r}. It has: {', '.join(controls)}")
    name, law, bounds, base = controls[parameter_id]
    lane = next((lane for lane in lanes if lane.target == f"mixer:{name}"), None)
    return AutomationFacet(
        track_id=track.track_id,
        parameter_id=parameter_id,
        scale=AutomationScale(**law._asdict()),
        base_normalized=_normalized(base, bounds),
        has_automation=lane is not None,
        points=_points(lane, bounds),
    )


def grid_automation(match: ProvenSave, grid: Grid, query: HostQuery) -> AutomationFacet:
    _lanes(match, grid.shown.track)
    module_id, parameter_id = query.module_id or "", query.parameter_id or ""
    parameter = find_parameter(grid.held, module_id, parameter_id)
    if parameter is None:
        raise NotFoundError(f"The saved Grid has no {parameter_id!r} in a module {module_id!r}")
    if parameter.type.kind != "float":
        raise UnsupportedError(f"{parameter_id} is not continuous, so it has no curve")
    bounds = (parameter.type.minimum, parameter.type.maximum)
    lane = grid.lanes().get((module_id, parameter_id))
    return AutomationFacet(
        track_id=grid.shown.track.track_id,
        instance_id=grid.shown.device.instance_id,
        module_id=module_id,
        parameter_id=parameter_id,
        scale=AutomationScale(**Law.linear(*bounds)._asdict()),
        base_normalized=_normalized(parameter.value or 0, bounds),
        has_automation=lane is not None,
        points=_points(lane, bounds),
    )


def _clips(match: ProvenSave, track: HostTrack) -> list[SavedClip]:
    clips = match.track(track).arranger_clips
    if clips is None:
        raise _unrecognised(f"The arranger clips of {track.name}")
    return sorted(clips, key=lambda clip: clip.start_beats)


def _lanes(match: ProvenSave, track: HostTrack) -> Sequence[SavedLane]:
    lanes = match.track(track).automation
    if lanes is None:
        raise _unrecognised(f"The automation lanes of {track.name}")
    if match.project.has_unplaced("automation points"):
        # They may be in a clip, a take or a segment, and move this very parameter.
        raise _unrecognised("Some of the project's automation points")
    saved = match.track(track)
    if any(c.automation for c in (*(saved.arranger_clips or ()), *(saved.launcher_clips or ()))):
        raise UnsupportedError(
            f"Clips of {track.name} have automation of their own, which may override its lanes",
            next_step="Read the saved project with grid_file_read, which shows both.",
        )
    return lanes


def _unrecognised(what: str) -> UnsupportedError:
    return UnsupportedError(
        f"{what} are saved in a layout that Tonewire does not recognise",
        next_step="Look in Bitwig. grid_file_read names what could not be read.",
    )


def _clip(index: int, clip: SavedClip) -> HostClip:
    held = clip.notes or ()
    return HostClip(
        clip_id=str(FIRST_SAVED_CLIP_ID + index),
        name=clip.name,
        content=clip.kind,
        start_beats=clip.start_beats,
        length_beats=clip.length_beats,
        offset_beats=clip.play_start_beats,
        loop_enabled=clip.loop_enabled,
        loop_start_beats=clip.loop_start_beats,
        loop_length_beats=clip.loop_length_beats,
        muted=clip.muted,
        note_count=None if clip.notes is None else len(held),
        notes_start_beats=min((note.start_beats for note in held), default=None),
        notes_end_beats=max((n.start_beats + n.duration_beats for n in held), default=None),
    )


def _points(lane: SavedLane | None, bounds: tuple[float, float]) -> list[HostAutomationPoint]:
    points = lane.points if lane else []
    if any(point.curvature for point in points):
        raise UnsupportedError(
            "That lane has curved segments, which straight lines would misstate",
            next_step="grid_file_read gives its points with their curvature.",
        )
    return [
        HostAutomationPoint(
            point_id=str(number),
            time_beats=point.time_beats,
            normalized=_normalized(point.value, bounds),
            interpolation="linear",
        )
        for number, point in enumerate(points)
    ]


def _fader(gain_db: float | None) -> float:
    return 0.0 if gain_db is None else 10 ** (gain_db / 60)


def _normalized(native: float, bounds: tuple[float, float]) -> float:
    return min(max((native - bounds[0]) / (bounds[1] - bounds[0]), 0.0), 1.0)
