# Generated from protocol/ by `python -m codegen`. Do not edit.

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictFloat, StrictInt
from typing_extensions import TypeAliasType

from tonewire_protocol.base import Model

from .common import Authorization, Beats, Digest, Normalized
from .host import HostResult, ProjectGuard, WriteReceipt
from .host_project import HexColour, HostTrack, MixerControl, ObjectId, TrackDucking

TrackIndex = TypeAliasType("TrackIndex", Annotated[StrictInt, Field(ge=0, le=1023)])
"""A track's `index` in the latest list, from 0."""


class TrackGuard(ProjectGuard):
    """Names a track of the project as the caller last saw it."""

    track_index: TrackIndex


class TrackList(HostResult):
    """The tracks."""

    tracks: list[HostTrack]
    """Every track, flat."""
    selected_track_index: StrictInt | None = None
    """The selected track."""
    complete: StrictBool
    """False if there are, or may be, tracks that are not listed."""


class TrackReceipt(WriteReceipt):
    """A write to a track."""

    track: HostTrack | None = None
    """The track as it is now; for a deletion, as it was. Left out if a new one has not appeared yet."""
    instrument: str | None = None
    """The name of the instrument that a new track was given."""
    clip_id: ObjectId | None = None
    """The clip that a new track was given."""


class MixState(HostResult):
    """One track's mixer."""

    track_index: TrackIndex
    track_name: str
    """The track's name."""
    mix_revision: Digest
    """Covers the values, their automation and the routing of the sends."""
    gain: MixerControl
    pan: MixerControl
    sends: list[MixerControl]
    """The sends in order."""
    complete: StrictBool
    """False if there are sends that are not listed."""
    ducking: TrackDucking | None = None


class MixReceipt(WriteReceipt, MixState):
    """A track's mixer after a write."""

    previous: MixerControl
    """The control as it was."""


class TracksListRequest(Model):
    """The arguments of `grid_list_tracks`."""


class TracksSelectRequest(Model):
    """The arguments of `grid_select_track`."""

    track_index: TrackIndex
    expected_project_token: Digest | None = None
    """The `project_token` of the latest result."""


class TracksCreateRequest(Authorization, ProjectGuard):
    """The arguments of `grid_create_track`."""

    name: Annotated[str, Field(max_length=200, min_length=1)]
    """Its name."""
    type: Literal["Instrument", "Audio", "Effect"] = "Instrument"
    """What it holds."""
    colour: HexColour | None = None
    instrument: Annotated[str | None, Field(max_length=4096, min_length=1)] = None
    """A device's name; or, except in Live, a sound such as piano, pad or 808 bass."""
    notation: Annotated[str | None, Field(max_length=1000000)] = None
    """A first clip's notes; C3 is 60."""
    scene_index: Annotated[StrictInt | None, Field(ge=0)] = None
    """Its launcher slot; by default 0."""
    start_beats: Beats | None = None
    """Or its place in the arranger."""


class TracksUpdateRequest(Authorization, TrackGuard):
    """The arguments of `grid_set_track`."""

    name: Annotated[str | None, Field(max_length=200, min_length=1)] = None
    """Its name."""
    colour: HexColour | None = None
    muted: StrictBool | None = None
    """Whether it is muted."""
    soloed: StrictBool | None = None
    """Whether it is soloed."""
    armed: StrictBool | None = None
    """Whether it is armed."""


class TracksDeleteRequest(Authorization, TrackGuard):
    """The arguments of `grid_delete_track`."""


class MixerInspectRequest(Model):
    """The arguments of `grid_inspect_mix`."""

    track_index: TrackIndex


class MixerSetRequest(Authorization, TrackGuard):
    """The arguments of `grid_set_mix`."""

    parameter_id: Annotated[str, Field(max_length=500, min_length=1)]
    """`gain`, `pan`, or a send's id, from `grid_inspect_mix`."""
    expected_mix_revision: Digest
    """The `mix_revision` of the latest result for this track."""
    expected_value: Normalized
    """The control's present `value`."""
    value: Normalized | None = None
    """Its new position; 0 is silence, and 0.5 centres a pan."""
    value_db: Annotated[StrictFloat | None, Field(ge=-144.0, le=24.0)] = None
    """For a gain or send, its new level, in place of `value`."""
