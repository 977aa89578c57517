# Generated from protocol/ by `python -m codegen`. Do not edit.

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictFloat, StrictInt
from typing_extensions import TypeAliasType

from tonewire_protocol.base import Model

from .common import Authorization, Beats, Digest
from .host import HostResult, ProjectGuard, WriteReceipt
from .host_clips import HostClip, HostNote
from .host_project import HexColour, HostMarker, HostScene, ObjectId
from .mixer import TrackGuard, TrackIndex
from .notes import NoteSelection, NoteTransform

SceneIndex = TypeAliasType("SceneIndex", Annotated[StrictInt, Field(ge=0, le=4095)])
"""A row of the launcher, from 0."""


PlaysDrums = TypeAliasType("PlaysDrums", StrictBool)
"""Whether the notes are drums; by default the names tell."""


Row = TypeAliasType(
    "Row",
    Annotated[
        tuple[StrictFloat, StrictFloat, StrictInt, StrictInt], Field(max_length=4, min_length=4)
    ],
)


class ClipsListRequest(Model):
    """The arguments of `grid_list_clips`."""

    track_index: TrackIndex


class ClipsLaunchRequest(Authorization, TrackGuard):
    """The arguments of `grid_launch_clip`."""

    scene_index: SceneIndex


class ClipsStopRequest(Authorization, TrackGuard):
    """The arguments of `grid_stop_clips`."""


class ScenesListRequest(Model):
    """The arguments of `grid_list_scenes`."""


class ScenesCreateRequest(Authorization, ProjectGuard):
    """The arguments of `grid_create_scene`."""

    name: Annotated[str, Field(max_length=200)] = ""
    """Its name."""


class ScenesLaunchRequest(Authorization, ProjectGuard):
    """The arguments of `grid_launch_scene`."""

    scene_index: SceneIndex


class MarkersListRequest(Model):
    """The arguments of `grid_list_markers`."""


class MarkersCreateRequest(Authorization, ProjectGuard):
    """The arguments of `grid_create_marker`."""

    name: Annotated[str, Field(max_length=200, min_length=1)]
    """Its name."""
    position_beats: Beats | None = None
    """Its place."""
    position: Annotated[str | None, Field(max_length=40)] = None
    """The same as `bar|beat` in the present meter, such as `17|1`."""


class MarkersDeleteRequest(Authorization, ProjectGuard):
    """The arguments of `grid_delete_marker`."""

    marker_id: ObjectId


class ClipAddress(Model):
    """Names a clip on a track, by exactly one of these."""

    scene_index: SceneIndex | None = None
    """Its launcher slot."""
    clip_id: ObjectId | None = None
    """Its id, from `grid_list_clips`."""


class ClipGuard(TrackGuard, ClipAddress):
    """Names a clip as the caller last saw it."""

    expected_content_revision: Digest
    """The `content_revision` of the latest result for this clip."""


class SceneGuard(Model):
    """Names a scene as the caller last saw it."""

    scene_index: SceneIndex
    expected_scenes_revision: Digest
    """The `scenes_revision` of the latest result."""
    expected_project_token: Digest | None = None
    """The `project_token` of the latest result."""


class SceneEntry(HostScene):
    """A scene."""

    clip_count: StrictInt | None = None
    """How many clips it holds, if the host can tell."""


class SceneList(HostResult):
    """The launcher's scenes."""

    scenes_revision: Digest
    """Covers the scenes and which of their slots are filled."""
    scenes: list[SceneEntry]
    """The scenes."""
    complete: StrictBool
    """False if there are scenes that are not listed."""


class SceneReceipt(WriteReceipt, SceneList):
    """The scenes after a write."""


class MarkerList(HostResult):
    """The cue markers."""

    markers: list[HostMarker]
    """The markers, earliest first."""
    complete: StrictBool
    """False if there are markers that are not listed."""


class MarkerReceipt(WriteReceipt, MarkerList):
    """The markers after a write."""


class ClipsReadRequest(ClipAddress):
    """The arguments of `grid_read_clip`."""

    track_index: TrackIndex
    drums: PlaysDrums | None = None


class ClipsTransformRequest(Authorization, TrackGuard, ClipAddress, NoteSelection, NoteTransform):
    """The arguments of `grid_transform_clip`."""

    key: Annotated[str | None, Field(max_length=64)] = None
    """For `degrees`, such as `F# minor`; by default heard."""
    seed: Annotated[StrictInt, Field(ge=0)] = 0
    """Chooses what `humanize` and `thin` do."""
    drums: PlaysDrums | None = None
    expected_content_revision: Digest | None = None
    """Refuses a clip that has changed since this `content_revision`."""


class ClipsUpdateRequest(Authorization, ClipGuard):
    """The arguments of `grid_set_clip`."""

    name: Annotated[str | None, Field(max_length=200)] = None
    """Its name."""
    colour: HexColour | None = None
    muted: StrictBool | None = None
    """Whether it is muted."""
    loop_enabled: StrictBool | None = None
    """Whether it loops."""
    loop_start_beats: Beats | None = None
    """Where its loop starts, in its own time."""
    loop_length_beats: Annotated[StrictFloat | None, Field(gt=0.0, le=24576.0)] = None
    """How long its loop is."""


class ClipsDeleteRequest(Authorization, ClipGuard):
    """The arguments of `grid_delete_clip`."""


class ScenesRenameRequest(Authorization, SceneGuard):
    """The arguments of `grid_rename_scene`."""

    name: Annotated[str, Field(max_length=200)]
    """Its name."""


class ScenesDeleteRequest(Authorization, SceneGuard):
    """The arguments of `grid_delete_scene`."""


class NoteInput(Model):
    """Notes, in one of two forms. Their times count from the start of the clip."""

    notes: Annotated[list[HostNote] | None, Field(max_length=16384)] = None
    """The notes one by one. Text goes in `notation` instead."""
    notation: Annotated[str | None, Field(max_length=1000000)] = None
    """The notes as text, such as `C3:1/8 . Eb3@80 C3+G3:1/2` or `kick:1/4 clap`. A dot is a rest; a length or velocity carries over."""


class ClipList(HostResult):
    """A track's clips."""

    track_index: TrackIndex
    launcher: list[HostClip]
    """Its launcher clips, by scene."""
    arranger: list[HostClip] | None = None
    """Its arranger clips, earliest first; left out if the host cannot list them."""
    selected: HostClip | None = None
    """Without `arranger`, the arranger clip that the user has selected on this track."""
    playing_scene_index: StrictInt | None = None
    """The launcher slot that plays."""
    complete: StrictBool
    """False if there are, or may be, clips that are not listed."""


class ClipNotes(HostResult):
    """A clip and all its notes, also those outside its loop."""

    clip: HostClip
    content_revision: Digest
    """Covers the clip and everything about its notes."""
    note_count: StrictInt
    """How many notes it holds."""
    notation: str | None = None
    """The notes as text, if that is short and states them exactly. Drums are lanes, such as `hat=x.x.`."""
    rows: list[Row] | None = None
    """Without `notation`, each note's start and length in beats, its pitch and its velocity, rounded."""
    notes: list[HostNote]
    """The notes, earliest first."""
    complete: StrictBool
    """False if the host rounds or hides anything about them."""
    limitations: list[str]
    """What it rounds or hides."""


class ClipReceipt(WriteReceipt):
    """A write to a clip."""

    clip: HostClip | None = None
    """The clip as it is now; for a deletion, as it was. Left out if a new one has not appeared yet."""
    content_revision: Digest | None = None
    """Pass it to the next write to this clip."""
    inserted: StrictInt = 0
    """How many notes were added."""
    updated: StrictInt = 0
    """How many notes were changed in place."""
    removed: StrictInt = 0
    """How many notes were removed."""
    unheard: StrictInt = 0
    """How many of the clip's notes start after its end or its loop's, and so never play."""
    remarks: list[str] | None = None
    """What a transform did besides what was asked."""


class ClipsCreateRequest(Authorization, TrackGuard, NoteInput):
    """The arguments of `grid_create_clip`."""

    scene_index: SceneIndex | None = None
    """An empty launcher slot."""
    start_beats: Beats | None = None
    """A free place in the arranger."""
    name: Annotated[str, Field(max_length=200)] = ""
    """Its name."""
    length_beats: Annotated[StrictFloat | None, Field(gt=0.0, le=24576.0)] = None
    """Its length. By default, the whole bars that hold its notes."""


class ClipsWriteRequest(Authorization, ClipGuard, NoteInput):
    """The arguments of `grid_write_clip`."""

    mode: Literal["replace", "add"] = "replace"
    """Whether the notes given are all that the clip should hold, or more."""
