"""The whole project in a few lines for each track."""

from __future__ import annotations

from typing import TypeVar

from tonewire.guard import Edit, query
from tonewire.music.meter import Meter, format_position
from tonewire.project.arguments import meter_of
from tonewire.project.state import selected_track_index
from tonewire.system.wording import counted
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.models.host_clips import ArrangerClipsFacet, HostClip, LauncherClipsFacet
from tonewire_protocol.models.host_devices import DevicesFacet, HostDevice
from tonewire_protocol.models.host_project import (
    HostTrack,
    MarkersFacet,
    MixFacet,
    ScenesFacet,
    TracksFacet,
)
from tonewire_protocol.models.project import ProjectOverview, TrackOverview

_PARTS = (MixFacet, DevicesFacet, LauncherClipsFacet, ArrangerClipsFacet)
TrackState = TypeVar("TrackState", MixFacet, DevicesFacet, LauncherClipsFacet, ArrangerClipsFacet)
_CLIPS_NAMED = 8


def overview(edit: Edit) -> ProjectOverview:
    inventory, project = edit.read(TracksFacet), edit.project
    wanted = (query(part, track_id=track.track_id) for track in inventory.tracks for part in _PARTS)
    edit.fetch(each for each in wanted if edit.has(each.kind))
    not_shown = [] if inventory.complete else ["Some tracks are beyond the host's reach."]

    def part(kind: type[TrackState], track: HostTrack) -> TrackState | None:
        title = query(kind).kind.replace("_", " ")
        if not edit.has(query(kind).kind):
            not_shown.append(f"This host cannot show {title}.")
            return None
        try:
            state = edit.read(kind, track_id=track.track_id)
        except TonewireError as error:
            not_shown.append(f"{title.capitalize()}: {error}")
            return None
        if not state.complete:
            not_shown.append(f"Track {track.index} may have more {title} than are shown.")
        return state

    meter, tracks = meter_of(project), []
    for track in inventory.tracks:
        chain, launcher = part(DevicesFacet, track), part(LauncherClipsFacet, track)
        arranger = part(ArrangerClipsFacet, track)
        tracks.append(
            TrackOverview(
                index=track.index,
                name=track.name,
                type=track.type,
                mix=_mix(track, part(MixFacet, track)),
                devices=[_device(device) for device in chain.devices] if chain else [],
                arranger=_arranger(arranger.clips, meter) if arranger and arranger.clips else None,
                launcher=_launcher(launcher.clips) if launcher and launcher.clips else None,
            )
        )
    scenes, markers = edit.find(ScenesFacet), edit.find(MarkersFacet)
    return ProjectOverview(
        **edit.result(),
        project_name=project.name,
        tempo_bpm=project.tempo_bpm,
        meter=[meter.numerator, meter.denominator],
        playing=edit.activity.playing,
        selected_track_index=selected_track_index(edit),
        tracks=tracks,
        scenes=[scene.name for scene in scenes.scenes] if scenes else [],
        markers=[
            f"{format_position(marker.position_beats, meter)} {marker.name}"
            for marker in (markers.markers if markers else ())
        ],
        not_shown=list(dict.fromkeys(not_shown)),
    )


def _mix(track: HostTrack, mix: MixFacet | None) -> str:
    words = [
        (f"{each.name} {each.display}" if each.kind == "send" else each.display)
        + (" (automated)" if each.has_automation else "")
        for each in (mix.controls if mix else ())
        if each.kind != "send" or each.value or each.has_automation
    ]
    if mix and mix.ducking:
        words.append(f"ducked by {mix.ducking.depth_db:g} dB")
    return ", ".join(
        words + [name for name in ("muted", "soloed", "armed") if getattr(track, name)]
    )


def _device(device: HostDevice) -> str:
    preset = f": {device.preset_name}" if device.preset_name else ""
    return f"{device.name}{preset}{'' if device.enabled else ' (off)'}"


def _arranger(clips: list[HostClip], meter: Meter) -> str:
    start = min(clip.start_beats or 0 for clip in clips)
    end = max((clip.start_beats or 0) + (clip.length_beats or 0) for clip in clips)
    counts = [clip.note_count for clip in clips if clip.note_count is not None]
    notes = f", {counted(sum(counts), 'note')}" if len(counts) == len(clips) else ""
    span = f"{format_position(start, meter)} to {format_position(end, meter)}"
    return f"{counted(len(clips), 'clip')}{notes}, {span}"


def _launcher(clips: list[HostClip]) -> str:
    named = [f"{clip.scene_index}: {clip.name or 'unnamed'}" for clip in clips[:_CLIPS_NAMED]]
    more = [f"and {len(clips) - _CLIPS_NAMED} more"] if len(clips) > _CLIPS_NAMED else []
    return ", ".join(named + more)
