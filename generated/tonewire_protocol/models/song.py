# Generated from protocol/ by `python -m codegen`. Do not edit.

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictFloat, StrictInt
from typing_extensions import TypeAliasType

from tonewire_protocol.base import Model

from .common import Digest, FilePath, Name, Normalized
from .export import LeftBehind, LiveExport
from .song_changes import SongRoleNames, SongStep
from .song_plan import (
    SongControls,
    SongLock,
    SongNote,
    SongPlan,
    SongRole,
    SongRoleKind,
    SongSection,
    SongSectionKind,
    SongTarget,
    SongTiming,
)
from .storage import DamagedSongs

SongSessionId = TypeAliasType("SongSessionId", Annotated[str, Field(max_length=64, min_length=1)])
"""The song, or `last`."""


SongRevisionName = TypeAliasType(
    "SongRevisionName",
    Annotated[str, Field(max_length=64)] | Annotated[int, Field(ge=1, strict=True)],
)
"""A revision, or its number."""


SongAudioFormat = TypeAliasType("SongAudioFormat", Literal["wav", "flac", "mp3"])
"""By default wav."""


class SongExportOptions(Model):
    """Where a song's folder goes, and what it holds."""

    output_dir: FilePath | None = None
    """The new folder's parent."""
    audio: StrictBool = True
    """Render the preview."""
    stems: StrictBool = False
    """Also a WAV for each role and return."""
    pad_stems: StrictBool = False
    """Stems, and one for each drum."""
    lufs: Annotated[StrictFloat | None, Field(ge=-30.0, le=-6.0)] = None
    """The preview's loudness: -14, or the reference's."""
    format: SongAudioFormat | None = None
    loop: StrictBool | None = None
    """Exact length; the tail wraps round."""
    daw: Literal["live", "bitwig"] | None = None
    """Also a project that plays each part there."""
    lite: StrictBool = False
    """Fit Live Lite's 8 tracks."""


class SongAlsoExport(Model):
    """An export that is part of the call."""

    export: SongExportOptions | None = None
    """Also export, with grid_track_export's options; all or nothing."""


SongWarnings = TypeAliasType("SongWarnings", list[str])
"""What went wrong without spoiling the files."""


class SongPaging(Model):
    """A window on a list."""

    offset: Annotated[StrictInt, Field(ge=0)] = 0
    """Entries to skip."""
    limit: Annotated[StrictInt, Field(ge=1, le=500)] = 20
    """Entries to return."""


SoundsAdditionalProperty = TypeAliasType(
    "SoundsAdditionalProperty", Annotated[str, Field(max_length=4096)]
)


class SongSectionOffset(Model):
    """A section that moved, with its music unchanged."""

    section_id: str
    """Which."""
    offset_ticks: StrictInt
    """Negative is earlier."""
    offset_bars: StrictInt
    """The same in bars."""


class SongDiff(Model):
    """What a revision changed."""

    lines: list[str]
    """For people to read."""
    midi_changed: StrictBool
    """False when song.mid keeps its bytes."""
    changed_role_ids: list[str]
    """Whose notes, sound or mix changed."""
    changed_phrase_ids: list[str]
    """Where notes changed."""
    downstream_offsets: list[SongSectionOffset]
    """What a change of length moved."""


class SongExportRecord(Model):
    """A folder written from a revision."""

    revision: Digest
    directory: FilePath
    midi_path: FilePath
    artifact_sha256: Digest
    """Of song.mid."""
    byte_count: StrictInt
    """Of song.mid."""


class SongListening(Model):
    """A person's judgment of a recording of one revision."""

    revision: Digest
    judgment: Literal["accepted", "rejected"]
    """What they decided."""
    notes: str | None = None
    """What they said."""
    audio_path: FilePath
    audio_sha256: Digest
    record_path: FilePath
    """The JSON file that holds this record."""
    requires_fresh_capture: StrictBool = False
    """True once the project has been reopened since."""


class SongNotes(Model):
    """One role's notes in one phrase."""

    revision: Digest
    role_id: str
    """The role."""
    phrase_id: str
    """The phrase."""
    start_bar: StrictInt
    """Where the phrase starts in the song."""
    bars: StrictInt
    """Its length."""
    chords: list[str]
    """Its chords."""
    notes: str
    """In notation; C3 is 60."""
    phrase_ids: list[str]
    """Wherever the role plays."""


class SongRevisionEntry(Model):
    """One step in a song's history."""

    number: StrictInt
    """The first is 1."""
    revision: Digest
    created_at: str
    """UTC, as in ISO 8601."""
    summary: str
    """What changed."""
    undone_to: StrictInt | None = None
    """In an undo, the revision that it went back to."""


class SongHistory(Model):
    """A song's revisions."""

    session_id: SongSessionId
    total: StrictInt
    """Also the current revision's number."""
    revisions: list[SongRevisionEntry]
    """The newest first."""


class SongEntry(Model):
    """A stored song in one line."""

    session_id: SongSessionId
    revision: Digest
    """The current one."""
    number: StrictInt
    """How many revisions it has."""
    title: str
    """Its name."""
    duration_seconds: StrictFloat
    """Its length."""
    changed_at: str
    """UTC, as in ISO 8601."""


class SongStyle(Model):
    """A family of music."""

    id: str
    """For the `style` field."""
    name: str
    """As people write it."""
    summary: str
    """What it sounds like."""
    tempo_bpm: list[StrictInt]
    """The usual slowest and fastest."""
    subgenres: list[str]
    """Also for the `style` field."""


class SongStyles(Model):
    """Every style."""

    styles: list[SongStyle]
    """By id."""


class SongPaths(Model):
    """The files of an export."""

    directory: FilePath
    midi: FilePath
    manifest: FilePath
    preview: FilePath | None = None
    overview: FilePath | None = None
    page: FilePath | None = None
    """A web page that plays the preview beside it."""
    dawproject: FilePath
    live_set: FilePath | None = None
    """The .als in its Project, if asked for."""
    presets: list[FilePath]
    """One for each role."""
    stems: list[FilePath]
    """One for each role, if asked for."""
    return_stems: list[FilePath] = []
    """With the roles' they add up to the mix before the master."""
    pad_stems: list[FilePath] = []
    """Each drum of a kit by itself."""


class SongAudio(Model):
    """Rendered audio. It previews our patches; it is not Bitwig's own sound."""

    duration_seconds: StrictFloat
    """With the last notes' ring, unless it is a loop."""
    integrated_lufs: StrictFloat | None
    """Null for silence."""
    true_peak_dbtp: StrictFloat | None
    """Null for silence."""


class SongReviewRequest(Model):
    """The arguments of `grid_track_review`."""

    session_id: SongSessionId


class SongNotesRequest(Model):
    """The arguments of `grid_track_notes`."""

    session_id: SongSessionId
    role_id: Annotated[str, Field(max_length=64)]
    """Such as bass."""
    phrase_id: Annotated[str | None, Field(max_length=64)] = None
    """Such as peak.2 or drop. The role's first phrase there is shown."""


class SongHistoryRequest(SongPaging):
    """The arguments of `grid_track_history`."""

    session_id: SongSessionId


class SongListRequest(SongPaging):
    """The arguments of `grid_track_list`."""


class SongStylesRequest(Model):
    """The arguments of `grid_track_styles`."""


class SongExportRequest(SongExportOptions):
    """The arguments of `grid_track_export`."""

    session_id: SongSessionId
    revision: SongRevisionName | None = None
    """Refuse unless this is still current."""


class SongRenderOptions(SongTarget):
    """A passage to render, and where its file goes."""

    start_bar: Annotated[StrictInt | None, Field(ge=1)] = None
    """Counts from 1."""
    bars: Annotated[StrictInt | None, Field(ge=1)] = None
    """How many."""
    normalize: StrictBool | None = None
    """To -14 LUFS; by default only the whole mix."""
    lufs: Annotated[StrictFloat | None, Field(ge=-30.0, le=-6.0)] = None
    """Normalize to this instead."""
    format: SongAudioFormat | None = None
    loop: StrictBool | None = None
    """Exact length; the tail wraps round."""
    output_path: FilePath | None = None
    """New, or an unchanged render."""


class SongSectionRequest(Model):
    """A section."""

    kind: SongSectionKind
    bars: Annotated[StrictInt, Field(ge=1, le=2048)]
    """Length."""
    name: Name | None = None
    """Marker."""
    energy: Normalized | None = None
    """Level."""
    roles: SongRoleNames | None = None
    """Exactly who plays."""


class SongPart(Model):
    """Give one of notes, midi_path, audio_path and tick_notes."""

    role: SongRoleKind | None = None
    """Guessed if absent."""
    notes: Annotated[str | None, Field(max_length=1000000)] = None
    """In notation; C3 is 60."""
    midi_path: FilePath | None = None
    """A MIDI loop, or a DAW's clip or project."""
    audio_path: FilePath | None = None
    """An audio loop or vocal."""
    tempo_bpm: Annotated[StrictFloat | None, Field(ge=20.0, le=300.0)] = None
    """The audio's. Default: heard."""
    slices: Literal["replay", "chop"] | None = None
    """Cut the audio at its hits into a kit."""
    track: (
        Annotated[int, Field(ge=0, strict=True)] | Annotated[str, Field(max_length=256)] | None
    ) = None
    """Only this track of it."""
    span: Annotated[str | None, Field(max_length=256)] = None
    """Of a project: bars such as 33-48, a marker, or `scene 2`."""
    tick_notes: Annotated[list[SongNote] | None, Field(max_length=200000)] = None
    """Exact notes."""
    bars: Annotated[StrictInt | None, Field(ge=1, le=2048)] = None
    """Loop length."""
    place: Annotated[str | None, Field(max_length=1000)] = None
    """Sections, or `throughout`. Default: arranged."""


class SongRequest(Model):
    """What to compose."""

    brief: Annotated[str, Field(max_length=100000)] = ""
    """Such as "dark techno, 132 bpm, F# minor, 6 minutes, no vocals"."""
    seed: Annotated[StrictInt | None, Field(ge=0, le=9007199254740991)] = None
    """Picks the piece."""
    title: Name | None = None
    """Its name."""
    style: Annotated[str | None, Field(max_length=100)] = None
    """Genre or subgenre."""
    tempo_bpm: StrictFloat | None = None
    """20 to 300."""
    key: Annotated[str | None, Field(max_length=64)] = None
    """F# or F# minor."""
    scale: Annotated[str | None, Field(max_length=64)] = None
    """Such as dorian."""
    meter: Annotated[str | None, Field(max_length=64)] = None
    """Such as 7/8."""
    bars: StrictInt | None = None
    """Up to 2048."""
    duration_seconds: StrictFloat | None = None
    """Up to 1800."""
    phrase_bars: Annotated[StrictInt | None, Field(ge=1, le=32)] = None
    """Usually 8."""
    form: Literal["style", "six_part", "short", "loop"] | None = None
    """Or give sections."""
    sections: Annotated[list[SongSectionRequest] | None, Field(max_length=128, min_length=1)] = None
    """A custom form."""
    chord_progression: Annotated[str | None, Field(max_length=2000)] = None
    """i VI III VII or Am F C G."""
    bars_per_chord: Annotated[StrictFloat | None, Field(ge=0.5, le=32.0)] = None
    """Harmonic pace."""
    roles: SongRoleNames | None = None
    """Exactly these; names as in parts."""
    excluded_roles: SongRoleNames | None = None
    """Never these."""
    controls: SongControls | None = None
    parts: Annotated[list[SongPart] | None, Field(max_length=64)] = None
    """The user's loops, locked and arranged."""
    like: FilePath | None = None
    """A finished track to take tempo, key, loudness and balance from."""
    sounds: Annotated[dict[str, SoundsAdditionalProperty] | None, Field(max_length=128)] = None
    """By role or drum: a recipe, patch_id, .bwpreset, audio file or folder of one-shots."""


class SongList(Model):
    """Stored songs."""

    total: StrictInt
    """How many there are in all."""
    songs: list[SongEntry]
    """The most recently changed first."""
    damaged: DamagedSongs | None = None
    """Those of this page that cannot be read."""
    warnings: SongWarnings | None = None
    """Present if the store itself is damaged."""


class SongPlanRequest(SongRequest):
    """The arguments of `grid_track_plan`."""


class SongStartRequest(SongRequest, SongAlsoExport):
    """The arguments of `grid_track_start`."""


class SongRestoreRequest(Model):
    """The arguments of `grid_track_restore`."""

    session_id: SongSessionId
    revision: SongRevisionName
    """Its current revision or number."""
    number: Annotated[StrictInt, Field(ge=1)]
    """From grid_track_history."""
    unlock: Annotated[list[SongLock] | None, Field(max_length=64)] = None
    """Locks to remove first."""
    render: SongRenderOptions | None = None
    """Also render, with grid_track_render's options; all or nothing."""
    export: SongExportOptions | None = None
    """Also export, with grid_track_export's options; all or nothing."""


class SongRenderRequest(SongRenderOptions):
    """The arguments of `grid_track_render`."""

    session_id: SongSessionId
    revision: SongRevisionName | None = None
    """Any revision or number; by default the current."""
    export: SongExportOptions | None = None
    """Also export, with grid_track_export's options; all or nothing."""


class SongReviseRequest(SongStep):
    """The arguments of `grid_track_revise`."""

    session_id: SongSessionId
    revision: SongRevisionName
    """Its current revision or number."""
    also: Annotated[list[SongStep] | None, Field(max_length=64)] = None
    """More steps of the same revision."""
    lock: Annotated[list[SongLock] | None, Field(max_length=64)] = None
    """Added after the change."""
    unlock: Annotated[list[SongLock] | None, Field(max_length=64)] = None
    """Removed before it."""
    render: SongRenderOptions | None = None
    """Also render, with grid_track_render's options; all or nothing."""
    export: SongExportOptions | None = None
    """Also export, with grid_track_export's options; all or nothing."""


class SongManifest(SongTiming):
    """The `bitwig-track-artifact/1` record of an export."""

    format: Literal["bitwig-track-artifact/1"] = "bitwig-track-artifact/1"
    """The manifest's version."""
    session_id: SongSessionId
    revision: Digest
    artifact_sha256: Digest
    """Of song.mid."""
    byte_count: StrictInt
    """Of song.mid."""
    paths: SongPaths
    midi_format: StrictInt
    """Always 1."""
    note_track_count: StrictInt
    """Without the conductor track."""
    preview: SongAudio | None = None
    sections: list[SongSection]
    """As in the plan."""
    roles: list[SongRole]
    """In track order."""
    left_behind: list[LeftBehind]
    """What the DAWproject cannot carry."""
    live: LiveExport | None = None
    """Present if a Live Project was asked for."""
    plan: SongPlan
    warnings: SongWarnings | None = None


class SongRender(Model):
    """A rendered passage, and how its level was set."""

    path: FilePath
    revision: Digest
    start_bar: StrictInt
    """Where it starts in the song."""
    bars: StrictInt
    """Its length."""
    duration_seconds: StrictFloat
    """With the last notes' ring, unless it is a loop."""
    role_ids: list[str]
    """Who is heard."""
    normalized: StrictBool
    """True if it was brought to a loudness, which hides changes of level."""
    gain_db: StrictFloat
    """What the master added. Unless normalized it is always 6, so files compare."""
    limiting_db: StrictFloat
    """How far the highest peak was turned down."""
    manifest: SongManifest | None = None
    """Present if an export was asked for."""
    warnings: SongWarnings | None = None


class SongReview(Model):
    """A stored song at its current revision."""

    session_id: SongSessionId
    revision: Digest
    """Authority to go on from here; salted, not a content hash."""
    number: StrictInt
    """Its place in the history; the first is 1."""
    diff: SongDiff | None = None
    plan: SongPlan
    exports: list[SongExportRecord]
    """Of this revision."""
    import_attempted: StrictBool
    """Whether this revision was sent to a DAW."""
    listening: list[SongListening]
    """Of this revision."""
    mutates_project: StrictBool
    """Always false."""
    rendered: SongRender | None = None
    """Present if it was asked for."""
    manifest: SongManifest | None = None
    """Present if an export was asked for."""
