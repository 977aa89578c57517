# Generated from protocol/ by `python -m codegen`. Do not edit.

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictFloat, StrictInt

from tonewire_protocol.base import Model

from .common import Authorization, Beats, Digest, FilePath, HostName, Name
from .host import HostFeature, HostResult, ProjectGuard, WriteReceipt
from .host_clips import FilledSlot
from .host_project import HostAction, HostTrack, ProjectTemplate, TrackType


class Paging(Model):
    """Which part of a long list to give."""

    offset: Annotated[StrictInt, Field(ge=0)] = 0
    """How many to skip."""
    limit: Annotated[StrictInt, Field(ge=1, le=1000)] = 40
    """The most to give."""


class Paged(Model):
    """Where a page lies in its list."""

    total: StrictInt
    """How many match in all."""
    next_offset: StrictInt | None = None
    """Present when more follow."""


class DefaultHost(Model):
    """The default host."""

    host: HostName


class GridCapabilities(Model):
    """What can be done to the selected device's Grid."""

    graph_available: StrictBool
    """Whether the selected device is a Grid whose graph can be read now."""
    reason: str | None = None
    """Why not."""
    graph_inspection: StrictBool
    """Whether this host can read graphs at all."""
    module_catalog: StrictBool
    """Whether the module catalogue applies to this host."""
    module_insertion: StrictBool
    """Whether modules can be added."""
    port_connections: StrictBool
    """Whether cables can be changed."""
    native_undo: StrictBool
    """Whether the host's undo and redo can be reached."""


class SongCapabilities(Model):
    """What can be done to a song."""

    native_mix: StrictBool
    """Whether gain, pan and sends can be set."""
    native_note_payload: StrictBool
    """Whether arranger clips can be listed and their notes read."""
    native_note_refinement: StrictBool
    """Whether notes can be edited in place."""
    native_score_automation: StrictBool
    """Whether arranger automation can be written."""
    arranger_import: StrictBool
    """Whether clips can be put in the arranger."""
    project_save: StrictBool
    """Whether `grid_song_save` works."""


class UnsupportedOperation(Model):
    """An operation that this host cannot do."""

    operation: str
    """Its name."""
    lacks: list[str]
    """What the host does not have, usually primitives."""
    instead: str | None = None
    """The way round."""


class Capabilities(HostResult):
    """What a host can do."""

    protocol: StrictInt
    """The version of the exchange protocol."""
    host_version: str
    """The DAW's version."""
    api_version: StrictInt | None = None
    """The DAW's controller API level."""
    extension_version: str
    """The version of Tonewire that built the extension."""
    grid_graph: GridCapabilities
    native_song: SongCapabilities
    track_capacity: StrictInt
    """The most tracks that it can address."""
    scene_capacity: StrictInt
    """The most scenes that it can address."""
    limitations: list[str]
    """What it rounds or cannot see."""
    features: list[HostFeature] | None = None
    """The parts of the DAW's API that only its later versions have."""
    unsupported: list[UnsupportedOperation]
    """The operations that it lacks."""


class TransportState(Model):
    """The transport and what governs it."""

    tempo_bpm: StrictFloat
    """The present tempo."""
    meter: Annotated[list[StrictInt], Field(max_length=2, min_length=2)]
    """Beats in a bar, and the beat unit."""
    position_beats: StrictFloat
    """The playhead, in quarter notes."""
    playing: StrictBool
    """Whether the transport runs."""
    recording: StrictBool
    """True if arranger record is on, a clip records or is queued to, or, except in Live, it plays with a track armed."""
    audio_engine_active: StrictBool
    """Whether this project has the audio engine."""
    arranger_loop_enabled: StrictBool
    """Whether the arranger loops."""
    arranger_loop_start_beats: StrictFloat
    """Where that loop starts."""
    arranger_loop_duration_beats: StrictFloat
    """How long that loop is."""


class TrackState(HostTrack):
    """A track, with its meter and launcher."""

    peak: StrictInt | None = None
    """Its peak meter from 0 to 16383, or -1 if none was observed; left out on a host without meters."""
    clip_slots: list[FilledSlot] | None = None
    """Its launcher clips, which are not its arranger clips."""


class ProjectState(HostResult, TransportState):
    """The open project. The token covers the document, its tracks and their switches, the selected track, tempo, meter and loop. It does not cover the playhead, the mix, devices or notes, which have revisions of their own."""

    session_id: str
    """Changes when the host restarts."""
    context_epoch: StrictInt
    """Changes with the session or the project. It has no order."""
    native_document_generation: str
    """Changes when another project comes to the front."""
    project_name: str
    """The project's name."""
    project_modified: StrictBool | None = None
    """Whether there are unsaved changes, if the host can tell."""
    project_save_pending: StrictBool
    """Always false, since a checkpoint is whole before its call returns."""
    undo_label: str | None = None
    """What `grid_project_undo` would take back, if the host can tell."""
    history_position: StrictInt | None = None
    """Changes with every edit, if the host can tell."""
    selected_track_index: StrictInt | None = None
    """The selected track."""
    tracks: list[TrackState]
    """Every track, flat."""
    inventory_complete: StrictBool
    """False if there are, or may be, tracks that are not listed."""
    capabilities: SongCapabilities


class TrackOverview(Model):
    """One track in a few lines."""

    index: StrictInt
    """What `track_index` means."""
    name: str
    """Its name."""
    type: TrackType
    mix: str
    """Its gain, pan and open sends, and whether it is muted, soloed or armed."""
    devices: list[str]
    """Its devices in order."""
    arranger: str | None = None
    """How many clips and notes it has there, and from where to where."""
    launcher: str | None = None
    """Its launcher clips, by scene."""


class ProjectOverview(HostResult):
    """The whole project. Places are `bar|beat` in the present meter."""

    project_name: str
    """The project's name."""
    tempo_bpm: StrictFloat
    """The present tempo."""
    meter: Annotated[list[StrictInt], Field(max_length=2, min_length=2)]
    """Beats in a bar, and the beat unit."""
    playing: StrictBool
    """Whether the transport runs."""
    selected_track_index: StrictInt | None = None
    """The selected track."""
    tracks: list[TrackOverview]
    """Every track."""
    scenes: list[str]
    """The scenes' names."""
    markers: list[str]
    """Each marker's place and name."""
    not_shown: list[str]
    """What the host could not show."""


class HistoryGuard(Model):
    """Binds an undo or redo to the project as the caller last saw it."""

    expected_project_token: Digest | None = None
    """The `project_token` of the latest result."""
    expected_history_position: StrictInt | None = None
    """The `history_position` of `grid_song_state`, to refuse if anything was edited since."""
    history: Literal["draft", "host"] | None = None
    """Our staged steps, or the host's own history. Needed only on Bitwig, when both hold steps of ours."""


class HistoryReceipt(WriteReceipt):
    """An undo or a redo."""

    step: str | None = None
    """What it undid or redid, if the host can tell."""
    can_undo: StrictBool
    """Whether there is a step to undo now."""
    can_redo: StrictBool
    """Whether there is a step to redo now."""


class CheckpointReceipt(WriteReceipt):
    """A saved checkpoint."""

    ok: StrictBool
    """Whether the checkpoint is complete."""
    error: str | None
    """Why it is not."""
    status: Literal["native_save_completed", "requires_observation"]
    """Whether the file was seen."""
    output_directory: FilePath
    """The new folder."""
    project_file: FilePath
    """The copy of the project."""
    retry_performed: StrictBool
    """Always false."""
    verification_scope: str
    """What was checked."""
    limitations: list[str]
    """What the copy does not hold."""


class OpenReceipt(WriteReceipt):
    """Another offline project is open."""

    project_name: str
    """Its name."""
    previous_project_file: FilePath | None = None
    """Where the project before it was kept, if that had been edited."""


class TransportReceipt(WriteReceipt, TransportState):
    """The transport after a write."""


class ActionList(HostResult, Paged):
    """Matching commands."""

    actions: list[HostAction]
    """This page of them."""


class ActionReceipt(WriteReceipt):
    """A command that was handed to the DAW."""

    action: HostAction


class HostCapabilitiesRequest(Model):
    """The arguments of `get_grid_capabilities`."""


class HostSetDefaultRequest(Model):
    """The arguments of `set_default_host`."""

    host: HostName
    """The new default."""


class ProjectStateRequest(Model):
    """The arguments of `grid_song_state`."""


class ProjectOverviewRequest(Model):
    """The arguments of `grid_project_overview`."""


class ProjectUndoRequest(Authorization, HistoryGuard):
    """The arguments of `grid_project_undo`."""


class ProjectRedoRequest(Authorization, HistoryGuard):
    """The arguments of `grid_project_redo`."""


class ProjectSaveRequest(Authorization, ProjectGuard):
    """The arguments of `grid_song_save`."""

    output_dir: FilePath | None = None
    """The new folder's parent. By default, `exports` under `TONEWIRE_HOME`."""


class OfflineNewRequest(Authorization):
    """The arguments of `start_offline_project`."""

    name: Name = "Untitled"
    """The project's name."""
    template: ProjectTemplate = "starter"
    """What it holds at first."""


class OfflineOpenRequest(Authorization):
    """The arguments of `open_offline_project`."""

    path: FilePath
    """The checkpoint."""


class TransportCommandRequest(Authorization):
    """The arguments of `grid_song_transport`."""

    operation: Literal["play", "stop", "seek", "tempo", "meter", "loop"]
    """What to do."""
    expected_project_token: Digest | None = None
    """The `project_token` of the latest result."""
    position_beats: Beats | None = None
    """For `seek`, where to."""
    position: Annotated[str | None, Field(max_length=40)] = None
    """For `seek`, the same as `bar|beat` in the present meter, such as `17|1`."""
    tempo_bpm: Annotated[StrictFloat | None, Field(ge=20.0, le=666.0)] = None
    """For `tempo`, quarter notes in a minute."""
    numerator: Annotated[StrictInt | None, Field(ge=1, le=32)] = None
    """For `meter`, beats in a bar."""
    denominator: Annotated[StrictInt | None, Field(ge=1, le=32)] = None
    """For `meter`, the beat unit: 1, 2, 4, 8, 16 or 32."""
    enabled: StrictBool | None = None
    """For `loop`, whether the arranger loops."""
    start_beats: Beats | None = None
    """For `loop`, its start. Give it with `duration_beats`, while stopped."""
    duration_beats: Annotated[StrictFloat | None, Field(gt=0.0, le=24576.0)] = None
    """For `loop`, its length. It must end by beat 24576."""


class TransportStopRequest(Model):
    """The arguments of `transport_stop`."""


class TransportEngineRequest(Authorization, ProjectGuard):
    """The arguments of `grid_song_engine`."""

    active: StrictBool
    """Whether this project should have the engine."""


class ActionsListRequest(Paging):
    """The arguments of `grid_list_actions`."""

    query: Annotated[str, Field(max_length=200)] = ""
    """Words that must all be in the id, name or category."""


class ActionsInvokeRequest(Authorization):
    """The arguments of `grid_invoke_action`."""

    action_id: Annotated[str, Field(max_length=500, min_length=1)]
    """An id from `grid_list_actions`."""
    expected_project_token: Digest | None = None
    """The `project_token` of the latest result."""
