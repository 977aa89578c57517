"""The parts of results that several operations give."""

from __future__ import annotations

from typing import TypedDict

from tonewire.guard import Edit
from tonewire.guard.contracts import contract_of, obstacles
from tonewire_protocol.models.host_project import PositionProbe, TracksFacet
from tonewire_protocol.models.project import SongCapabilities


class TransportFields(TypedDict):
    tempo_bpm: float
    meter: list[int]
    position_beats: float
    playing: bool
    recording: bool
    audio_engine_active: bool
    arranger_loop_enabled: bool
    arranger_loop_start_beats: float
    arranger_loop_duration_beats: float


def transport_fields(edit: Edit) -> TransportFields:
    project, activity = edit.project, edit.activity
    return TransportFields(
        tempo_bpm=project.tempo_bpm,
        meter=[project.meter_numerator, project.meter_denominator],
        position_beats=edit.read(PositionProbe).position_beats,
        playing=activity.playing,
        recording=activity.recording,
        audio_engine_active=activity.engine_active,
        arranger_loop_enabled=project.loop_enabled,
        arranger_loop_start_beats=project.loop_start_beats,
        arranger_loop_duration_beats=project.loop_duration_beats,
    )


def selected_track_index(edit: Edit) -> int | None:
    selected = edit.project.selected_track_id
    return next(
        (each.index for each in edit.read(TracksFacet).tracks if each.track_id == selected), None
    )


def song_capabilities(edit: Edit) -> SongCapabilities:
    def can(operation_name: str) -> bool:
        return not obstacles(edit.handshake, contract_of(operation_name))

    return SongCapabilities(
        native_mix=can("grid_set_mix"),
        native_note_payload=can("grid_inspect_notes"),
        native_note_refinement=can("grid_track_apply_notes"),
        native_score_automation=can("grid_automation_apply"),
        arranger_import=can("grid_track_import"),
        project_save=can("grid_song_save"),
    )
