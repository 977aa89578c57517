# Generated from protocol/ by `python -m codegen`. Do not edit.
"""What an implementation must provide: a module for each noun, with a function for each verb."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, TypeVar

if TYPE_CHECKING:
    from tonewire_protocol import models

Context_contra = TypeVar("Context_contra", contravariant=True)


class ActionsHandlers(Protocol[Context_contra]):
    """Find and run the DAW's own commands."""

    def list(
        self, context: Context_contra, request: models.ActionsListRequest, /
    ) -> models.ActionList:
        """Search the DAW's own commands."""
        ...

    def invoke(
        self, context: Context_contra, request: models.ActionsInvokeRequest, /
    ) -> models.ActionReceipt:
        """Run one of the DAW's own commands."""
        ...


class ArrangerHandlers(Protocol[Context_contra]):
    """Inspect arranger clips and their notes."""

    def inspect(
        self, context: Context_contra, request: models.ArrangerInspectRequest, /
    ) -> models.ArrangerInspection:
        """List one track's arranger clips."""
        ...

    def set_loop(
        self, context: Context_contra, request: models.ArrangerSetLoopRequest, /
    ) -> models.ClipLoopReceipt:
        """Switch an arranger clip's loop on or off."""
        ...

    def notes(
        self, context: Context_contra, request: models.ArrangerNotesRequest, /
    ) -> models.NoteSource:
        """Read every note of an arranger clip, with ids and expressions."""
        ...


class AudioHandlers(Protocol[Context_contra]):
    """Measure, draw and compare audio files."""

    def analyze(
        self, context: Context_contra, request: models.AudioAnalyzeRequest, /
    ) -> models.AudioMeasurement:
        """Measure an audio file's loudness, peaks, bands, width and clipping."""
        ...

    def draw(
        self, context: Context_contra, request: models.AudioDrawRequest, /
    ) -> models.AudioPicture:
        """Draw an audio file's waveform, loudness and spectrogram, and measure it."""
        ...

    def masking(
        self, context: Context_contra, request: models.AudioMaskingRequest, /
    ) -> models.AudioMasking:
        """Find which stems cover each other, and at what frequencies and times."""
        ...

    def compare(
        self, context: Context_contra, request: models.AudioCompareRequest, /
    ) -> models.AudioComparison:
        """Match two files in level and say what still differs, by band and over time."""
        ...


class AuditionHandlers(Protocol[Context_contra]):
    """Loop a passage of the arrangement."""

    def passage(
        self, context: Context_contra, request: models.AuditionPassageRequest, /
    ) -> models.AuditionResult:
        """Plan, and then start, a loop of the arrangement."""
        ...


class AutomationHandlers(Protocol[Context_contra]):
    """Inspect and write automation."""

    def inspect(
        self, context: Context_contra, request: models.AutomationInspectRequest, /
    ) -> models.AutomationLane:
        """Read one control's whole automation lane."""
        ...

    def normalize(
        self, context: Context_contra, request: models.AutomationNormalizeRequest, /
    ) -> models.AutomationValue:
        """Turn a control's native value into a point's normalized one."""
        ...

    def preview(
        self, context: Context_contra, request: models.AutomationPreviewRequest, /
    ) -> models.AutomationReview:
        """Review writing a curve into an empty or owned span."""
        ...

    def apply(
        self, context: Context_contra, request: models.AutomationApplyRequest, /
    ) -> models.AutomationReview:
        """Write a reviewed curve."""
        ...

    def status(
        self, context: Context_contra, request: models.AutomationStatusRequest, /
    ) -> models.AutomationReview:
        """Repeat a curve's preview or receipt."""
        ...


class BounceHandlers(Protocol[Context_contra]):
    """Render or export the open project."""

    def render(
        self, context: Context_contra, request: models.BounceRenderRequest, /
    ) -> models.ProjectRender:
        """Render the project to a WAV file, and draw it."""
        ...

    def export(
        self, context: Context_contra, request: models.BounceExportRequest, /
    ) -> models.ProjectExport:
        """Write the project as a DAWproject, with a preset for each Grid."""
        ...


class CaptureHandlers(Protocol[Context_contra]):
    """Record a passage of the project."""

    def outputs(
        self, context: Context_contra, request: models.CaptureOutputsRequest, /
    ) -> models.CaptureOutputs:
        """List what a passage can be recorded from."""
        ...

    def preview(
        self, context: Context_contra, request: models.CapturePreviewRequest, /
    ) -> models.CaptureProposal:
        """Propose recording a passage."""
        ...

    def start(
        self, context: Context_contra, request: models.CaptureStartRequest, /
    ) -> models.CaptureAttempt:
        """Play the proposed passage, and record it."""
        ...

    def status(
        self, context: Context_contra, request: models.CaptureStatusRequest, /
    ) -> models.CaptureAttempt:
        """See how a capture is going, or how it ended."""
        ...


class CatalogueHandlers(Protocol[Context_contra]):
    """Look up Grid modules and recipes."""

    def search(
        self, context: Context_contra, request: models.CatalogueSearchRequest, /
    ) -> models.ModulePage:
        """Search the Grid's modules by name or purpose."""
        ...

    def modulators(
        self, context: Context_contra, request: models.CatalogueModulatorsRequest, /
    ) -> models.ModulePage:
        """Search the Grid's LFOs, envelopes, sequencers and random sources."""
        ...

    def describe(
        self, context: Context_contra, request: models.CatalogueDescribeRequest, /
    ) -> models.ModuleManual:
        """Show a module's ports, parameters, ranges, options and units."""
        ...

    def recipes(
        self, context: Context_contra, request: models.CatalogueRecipesRequest, /
    ) -> models.RecipeList:
        """List the ready-made instruments and their controls."""
        ...


class ClipsHandlers(Protocol[Context_contra]):
    """Write, read, launch and delete clips."""

    def list(self, context: Context_contra, request: models.ClipsListRequest, /) -> models.ClipList:
        """List a track's clips."""
        ...

    def read(
        self, context: Context_contra, request: models.ClipsReadRequest, /
    ) -> models.ClipNotes:
        """Read all of a clip's notes."""
        ...

    def create(
        self, context: Context_contra, request: models.ClipsCreateRequest, /
    ) -> models.ClipReceipt:
        """Make a clip with notes, in a launcher slot or in the arranger."""
        ...

    def write(
        self, context: Context_contra, request: models.ClipsWriteRequest, /
    ) -> models.ClipReceipt:
        """Replace a clip's notes, or add to them."""
        ...

    def transform(
        self, context: Context_contra, request: models.ClipsTransformRequest, /
    ) -> models.ClipReceipt:
        """Transpose, quantize or otherwise change a clip's notes, without retyping them."""
        ...

    def update(
        self, context: Context_contra, request: models.ClipsUpdateRequest, /
    ) -> models.ClipReceipt:
        """Rename or mute a clip, or set its loop."""
        ...

    def delete(
        self, context: Context_contra, request: models.ClipsDeleteRequest, /
    ) -> models.ClipReceipt:
        """Delete a clip of notes."""
        ...

    def launch(
        self, context: Context_contra, request: models.ClipsLaunchRequest, /
    ) -> models.WriteReceipt:
        """Launch a clip, which starts the transport."""
        ...

    def stop(
        self, context: Context_contra, request: models.ClipsStopRequest, /
    ) -> models.WriteReceipt:
        """Stop one track's launcher clip."""
        ...


class ControlsHandlers(Protocol[Context_contra]):
    """Turn the selected device's remote controls."""

    def set(
        self, context: Context_contra, request: models.ControlsSetRequest, /
    ) -> models.ControlsReceipt:
        """Set several remote controls of the selected device."""
        ...

    def page(
        self, context: Context_contra, request: models.ControlsPageRequest, /
    ) -> models.SelectionReceipt:
        """Turn to another page of remote controls."""
        ...


class DeliveryHandlers(Protocol[Context_contra]):
    """Put a whole song into a project."""

    def preview(
        self, context: Context_contra, request: models.DeliveryPreviewRequest, /
    ) -> models.DeliveryPreview:
        """Review putting a stored song into the project."""
        ...

    def apply(
        self, context: Context_contra, request: models.DeliveryApplyRequest, /
    ) -> models.DeliveryReceipt:
        """Carry out a reviewed delivery."""
        ...


class DesignHandlers(Protocol[Context_contra]):
    """Build, explain and draw Grid patches."""

    def build(
        self, context: Context_contra, request: models.DesignBuildRequest, /
    ) -> models.BuiltPatch:
        """Build or change a Grid patch, and store it under an id."""
        ...

    def analyze(
        self, context: Context_contra, request: models.DesignAnalyzeRequest, /
    ) -> models.GridAnalysis:
        """Explain how a Grid patch is wired."""
        ...

    def draw(
        self, context: Context_contra, request: models.DesignDrawRequest, /
    ) -> models.PatchDiagram:
        """Draw a Grid patch as SVG and PNG."""
        ...


class DevicesHandlers(Protocol[Context_contra]):
    """Find, select, add and remove devices, and set their parameters."""

    def selected(
        self, context: Context_contra, request: models.DevicesSelectedRequest, /
    ) -> models.SelectedDeviceState:
        """Read the selected device and its remote controls."""
        ...

    def list(
        self, context: Context_contra, request: models.DevicesListRequest, /
    ) -> models.DeviceList:
        """List a chain of devices."""
        ...

    def navigate(
        self, context: Context_contra, request: models.DevicesNavigateRequest, /
    ) -> models.SelectionReceipt:
        """Move the selection to another device."""
        ...

    def search(
        self, context: Context_contra, request: models.DevicesSearchRequest, /
    ) -> models.DeviceMatches:
        """Search the devices that can be inserted."""
        ...

    def insert(
        self, context: Context_contra, request: models.DevicesInsertRequest, /
    ) -> models.ChainReceipt:
        """Add a device to the selected track, or replace the selected device."""
        ...

    def load_preset(
        self, context: Context_contra, request: models.DevicesLoadPresetRequest, /
    ) -> models.ChainReceipt:
        """Load a preset file on the selected track."""
        ...

    def remove(
        self, context: Context_contra, request: models.DevicesRemoveRequest, /
    ) -> models.ChainReceipt:
        """Delete the selected device."""
        ...

    def enable(
        self, context: Context_contra, request: models.DevicesEnableRequest, /
    ) -> models.ChainReceipt:
        """Switch the selected device on or off."""
        ...

    def parameters(
        self, context: Context_contra, request: models.DevicesParametersRequest, /
    ) -> models.ParameterList:
        """Search all of the selected device's parameters."""
        ...

    def set_parameter(
        self, context: Context_contra, request: models.DevicesSetParameterRequest, /
    ) -> models.ParameterReceipt:
        """Set one parameter of the selected device."""
        ...


class DraftsHandlers(Protocol[Context_contra]):
    """Review and load staged edits to Bitwig's Grids."""

    def review(
        self, context: Context_contra, request: models.DraftsReviewRequest, /
    ) -> models.DraftReview:
        """Show what committing the selected Grid's draft would do in Bitwig."""
        ...

    def commit(
        self, context: Context_contra, request: models.DraftsCommitRequest, /
    ) -> models.GraphReceipt:
        """Load the selected Grid's draft into Bitwig as one preset."""
        ...

    def list(
        self, context: Context_contra, request: models.DraftsListRequest, /
    ) -> models.DraftList:
        """List the drafts that Bitwig does not have yet."""
        ...

    def discard(
        self, context: Context_contra, request: models.DraftsDiscardRequest, /
    ) -> models.DraftEntry:
        """Drop a draft's staged edits."""
        ...


class EditsHandlers(Protocol[Context_contra]):
    """Copy, move and split; import audio; set routing and the scale."""

    def duplicate_track(
        self, context: Context_contra, request: models.EditsDuplicateTrackRequest, /
    ) -> models.TrackReceipt:
        """Copy a track with its devices and clips."""
        ...

    def duplicate_scene(
        self, context: Context_contra, request: models.EditsDuplicateSceneRequest, /
    ) -> models.SceneReceipt:
        """Copy a scene with its clips."""
        ...

    def copy_clip(
        self, context: Context_contra, request: models.EditsCopyClipRequest, /
    ) -> models.ClipReceipt:
        """Copy a clip to a slot, or into the arranger."""
        ...

    def place_clip(
        self, context: Context_contra, request: models.EditsPlaceClipRequest, /
    ) -> models.ClipReceipt:
        """Move an arranger clip, or change its length."""
        ...

    def split_clip(
        self, context: Context_contra, request: models.EditsSplitClipRequest, /
    ) -> models.ClipReceipt:
        """Cut an arranger clip in two."""
        ...

    def import_audio(
        self, context: Context_contra, request: models.EditsImportAudioRequest, /
    ) -> models.ClipReceipt:
        """Put an audio file on an audio track."""
        ...

    def set_audio(
        self, context: Context_contra, request: models.EditsSetAudioRequest, /
    ) -> models.ClipReceipt:
        """Set an audio clip's gain, pitch or warping."""
        ...

    def drum_pads(
        self, context: Context_contra, request: models.EditsDrumPadsRequest, /
    ) -> models.DrumPadList:
        """List the drums of a track's kit, with their notes."""
        ...

    def routing(
        self, context: Context_contra, request: models.EditsRoutingRequest, /
    ) -> models.RoutingState:
        """Read a track's input, output and monitoring."""
        ...

    def set_routing(
        self, context: Context_contra, request: models.EditsSetRoutingRequest, /
    ) -> models.RoutingReceipt:
        """Set a track's input, output or monitoring."""
        ...

    def scale(
        self, context: Context_contra, request: models.EditsScaleRequest, /
    ) -> models.ScaleState:
        """Read the project's scale."""
        ...

    def set_scale(
        self, context: Context_contra, request: models.EditsSetScaleRequest, /
    ) -> models.ScaleReceipt:
        """Set the project's scale, and switch it on."""
        ...


class EnvelopesHandlers(Protocol[Context_contra]):
    """Read and write the envelopes of a Session clip."""

    def read(
        self, context: Context_contra, request: models.EnvelopesReadRequest, /
    ) -> models.ClipEnvelope:
        """Read how a control moves in a Session clip."""
        ...

    def write(
        self, context: Context_contra, request: models.EnvelopesWriteRequest, /
    ) -> models.ClipEnvelopeReceipt:
        """Replace or remove one envelope of a Session clip."""
        ...


class FilesHandlers(Protocol[Context_contra]):
    """Read and write the DAWs' files."""

    def read(
        self, context: Context_contra, request: models.FilesReadRequest, /
    ) -> models.BitwigFile:
        """Read a preset, clip or project of Bitwig or Live, or a DAWproject."""
        ...

    def save(
        self, context: Context_contra, request: models.FilesSaveRequest, /
    ) -> models.SavedPreset:
        """Write a Grid patch as a new Bitwig preset file."""
        ...


class GraphHandlers(Protocol[Context_contra]):
    """Read and edit the selected Grid."""

    def read(
        self, context: Context_contra, request: models.GraphReadRequest, /
    ) -> models.GridGraph:
        """Read the selected Grid's modules, cables and values."""
        ...

    def insert_module(
        self, context: Context_contra, request: models.GraphInsertModuleRequest, /
    ) -> models.GraphReceipt:
        """Add one module to the selected Grid."""
        ...

    def remove_module(
        self, context: Context_contra, request: models.GraphRemoveModuleRequest, /
    ) -> models.GraphReceipt:
        """Take one module out of the selected Grid."""
        ...

    def connect(
        self, context: Context_contra, request: models.GraphConnectRequest, /
    ) -> models.GraphReceipt:
        """Cable an output to an input in the selected Grid."""
        ...

    def disconnect(
        self, context: Context_contra, request: models.GraphDisconnectRequest, /
    ) -> models.GraphReceipt:
        """Remove the cable at one input of the selected Grid."""
        ...

    def set_parameter(
        self, context: Context_contra, request: models.GraphSetParameterRequest, /
    ) -> models.GraphReceipt:
        """Set one parameter of a module in the selected Grid."""
        ...

    def resolve_value(
        self, context: Context_contra, request: models.GraphResolveValueRequest, /
    ) -> models.ResolvedParameterValue:
        """Convert a musical value to a module parameter's native one."""
        ...

    def clear(
        self, context: Context_contra, request: models.GraphClearRequest, /
    ) -> models.ClearedGraph:
        """Remove every module from the selected Grid."""
        ...

    def modulators(
        self, context: Context_contra, request: models.GraphModulatorsRequest, /
    ) -> models.GridModulation:
        """List the selected Grid's device modulators and modulation routes."""
        ...

    def insert_modulator(
        self, context: Context_contra, request: models.GraphInsertModulatorRequest, /
    ) -> models.GraphReceipt:
        """Add an LFO, envelope, sequencer or random source to the selected Grid."""
        ...

    def set_modulator_parameter(
        self, context: Context_contra, request: models.GraphSetModulatorParameterRequest, /
    ) -> models.GraphReceipt:
        """Set one parameter of a modulator in the selected Grid."""
        ...

    def connect_modulator(
        self, context: Context_contra, request: models.GraphConnectModulatorRequest, /
    ) -> models.GraphReceipt:
        """Cable a modulator to an input in the selected Grid."""
        ...

    def preview(
        self, context: Context_contra, request: models.GraphPreviewRequest, /
    ) -> models.PatchPreview:
        """Review putting a whole patch into the project."""
        ...

    def apply(
        self, context: Context_contra, request: models.GraphApplyRequest, /
    ) -> models.GraphReceipt:
        """Put a reviewed patch into the project."""
        ...


class HelpHandlers(Protocol[Context_contra]):
    """Find operations and workflows."""

    def find(
        self, context: Context_contra, request: models.HelpFindRequest, /
    ) -> models.OperationPage:
        """Search all operations, listed or not."""
        ...

    def describe(
        self, context: Context_contra, request: models.HelpDescribeRequest, /
    ) -> models.OperationManual:
        """Show an operation's purpose and arguments."""
        ...

    def workflow(
        self, context: Context_contra, request: models.HelpWorkflowRequest, /
    ) -> models.WorkflowList:
        """Get the steps of a producer's workflow."""
        ...


class HostHandlers(Protocol[Context_contra]):
    """Choose a host and see what it can do."""

    def capabilities(
        self, context: Context_contra, request: models.HostCapabilitiesRequest, /
    ) -> models.Capabilities:
        """See what the host and the selected device can do."""
        ...

    def set_default(
        self, context: Context_contra, request: models.HostSetDefaultRequest, /
    ) -> models.DefaultHost:
        """Choose the host for calls that name none."""
        ...


class LibraryHandlers(Protocol[Context_contra]):
    """Find, rename, fork, delete and import songs."""

    def find(
        self, context: Context_contra, request: models.LibraryFindRequest, /
    ) -> models.SongList:
        """Find stored songs by words of their title, or the start of their id."""
        ...

    def rename(
        self, context: Context_contra, request: models.LibraryRenameRequest, /
    ) -> models.SongEntry:
        """Give a song another title."""
        ...

    def fork(
        self, context: Context_contra, request: models.LibraryForkRequest, /
    ) -> models.SongEntry:
        """Copy a revision of a song into a new song."""
        ...

    def delete(
        self, context: Context_contra, request: models.LibraryDeleteRequest, /
    ) -> models.DeletedSong:
        """Delete a song and all of its revisions, for good."""
        ...

    def import_folder(
        self, context: Context_contra, request: models.LibraryImportFolderRequest, /
    ) -> models.SongEntry:
        """Store the song in an exported folder as a new song."""
        ...


class ListeningHandlers(Protocol[Context_contra]):
    """Keep a person's judgment of a recording."""

    def record(
        self, context: Context_contra, request: models.ListeningRecordRequest, /
    ) -> models.SongListening:
        """Keep a person's judgment of a recording."""
        ...

    def history(
        self, context: Context_contra, request: models.ListeningHistoryRequest, /
    ) -> models.ListeningHistory:
        """List every judgment of a song, of all its revisions."""
        ...


class LiveSetHandlers(Protocol[Context_contra]):
    """Plan a live set."""

    def plan(
        self, context: Context_contra, request: models.LiveSetPlanRequest, /
    ) -> models.LiveSetPlan:
        """Plan a live set's roles, scenes, macros and movement."""
        ...

    def styles(
        self, context: Context_contra, request: models.LiveSetStylesRequest, /
    ) -> models.LiveSetStyles:
        """List the styles that a live set can have."""
        ...


class MarkersHandlers(Protocol[Context_contra]):
    """List, add and delete cue markers."""

    def list(
        self, context: Context_contra, request: models.MarkersListRequest, /
    ) -> models.MarkerList:
        """List the cue markers."""
        ...

    def create(
        self, context: Context_contra, request: models.MarkersCreateRequest, /
    ) -> models.MarkerReceipt:
        """Add a cue marker."""
        ...

    def delete(
        self, context: Context_contra, request: models.MarkersDeleteRequest, /
    ) -> models.MarkerReceipt:
        """Delete a cue marker."""
        ...


class McpHandlers(Protocol[Context_contra]):
    """Connect an MCP client."""

    def configuration(
        self, context: Context_contra, request: models.McpConfigurationRequest, /
    ) -> models.McpConfiguration:
        """Get the settings that add Tonewire to an MCP client."""
        ...


class MidiHandlers(Protocol[Context_contra]):
    """Read MIDI files."""

    def summarize(
        self, context: Context_contra, request: models.MidiSummarizeRequest, /
    ) -> models.MidiSummary:
        """Summarise a MIDI file's parts, timing, key and chords."""
        ...


class MidiCaptureHandlers(Protocol[Context_contra]):
    """Keep what was just played."""

    def inspect(
        self, context: Context_contra, request: models.MidiCaptureInspectRequest, /
    ) -> models.MidiCaptureState:
        """See whether Live has anything to capture, and what that could touch."""
        ...

    def keep(
        self, context: Context_contra, request: models.MidiCaptureKeepRequest, /
    ) -> models.MidiCaptureResult:
        """Plan, and then capture, what was just played into Live's Session."""
        ...

    def start_song(
        self, context: Context_contra, request: models.MidiCaptureStartSongRequest, /
    ) -> models.ClipSong:
        """Compose a song around a clip of the project, which stays locked in it."""
        ...


class MixerHandlers(Protocol[Context_contra]):
    """Read and set gain, pan and sends."""

    def inspect(
        self, context: Context_contra, request: models.MixerInspectRequest, /
    ) -> models.MixState:
        """Read a track's gain, pan and sends."""
        ...

    def set(self, context: Context_contra, request: models.MixerSetRequest, /) -> models.MixReceipt:
        """Set one gain, pan or send, by position or in dB."""
        ...


class NitroHandlers(Protocol[Context_contra]):
    """Read static evidence about Bitwig's installed DSP modules."""

    def status(
        self, context: Context_contra, request: models.NitroStatusRequest, /
    ) -> models.NitroReadiness:
        """Report whether the Nitro parser, image and key are present."""
        ...

    def search(
        self, context: Context_contra, request: models.NitroSearchRequest, /
    ) -> models.NitroCatalog:
        """List installed Nitro DSP modules by name."""
        ...

    def inspect(
        self, context: Context_contra, request: models.NitroInspectRequest, /
    ) -> models.NitroInspection:
        """Decrypt one Nitro module in memory and summarise what it declares."""
        ...


class OfflineHandlers(Protocol[Context_contra]):
    """Start or reopen the project that lives without a DAW."""

    def new(
        self, context: Context_contra, request: models.OfflineNewRequest, /
    ) -> models.OpenReceipt:
        """Start a fresh offline project."""
        ...

    def open(
        self, context: Context_contra, request: models.OfflineOpenRequest, /
    ) -> models.OpenReceipt:
        """Make a checkpoint the offline project."""
        ...


class PatchSessionHandlers(Protocol[Context_contra]):
    """Add to a Grid one verified step at a time."""

    def start(
        self, context: Context_contra, request: models.PatchSessionStartRequest, /
    ) -> models.PatchSession:
        """Plan additions to the selected Grid as single steps."""
        ...

    def step(
        self, context: Context_contra, request: models.PatchSessionStepRequest, /
    ) -> models.PatchSession:
        """Carry out a patch session's next action."""
        ...

    def status(
        self, context: Context_contra, request: models.PatchSessionStatusRequest, /
    ) -> models.PatchSession:
        """Read a patch session, and check it against the Grid."""
        ...

    def control(
        self, context: Context_contra, request: models.PatchSessionControlRequest, /
    ) -> models.PatchSession:
        """Plan moving one of a completed session's named controls."""
        ...

    def restore(
        self, context: Context_contra, request: models.PatchSessionRestoreRequest, /
    ) -> models.PatchSession:
        """Plan taking a parameter-only session back."""
        ...


class ProjectHandlers(Protocol[Context_contra]):
    """Read, save, undo, hear and export the open project."""

    def state(
        self, context: Context_contra, request: models.ProjectStateRequest, /
    ) -> models.ProjectState:
        """Read the project's state and its token."""
        ...

    def overview(
        self, context: Context_contra, request: models.ProjectOverviewRequest, /
    ) -> models.ProjectOverview:
        """Show the whole project compactly."""
        ...

    def undo(
        self, context: Context_contra, request: models.ProjectUndoRequest, /
    ) -> models.HistoryReceipt:
        """Undo the project's latest step."""
        ...

    def redo(
        self, context: Context_contra, request: models.ProjectRedoRequest, /
    ) -> models.HistoryReceipt:
        """Redo the step that was last undone."""
        ...

    def save(
        self, context: Context_contra, request: models.ProjectSaveRequest, /
    ) -> models.CheckpointReceipt:
        """Save a checkpoint of the project in a new folder."""
        ...


class RoleHandlers(Protocol[Context_contra]):
    """Bind and refine one role of a song in a project."""

    def prepare(
        self, context: Context_contra, request: models.RolePrepareRequest, /
    ) -> models.RolePreparation:
        """Plan a role's instrument in the selected Grid, step by step."""
        ...

    def observe(
        self, context: Context_contra, request: models.RoleObserveRequest, /
    ) -> models.RoleObservation:
        """Check that the selected Grid is a role's finished instrument."""
        ...

    def reconcile(
        self, context: Context_contra, request: models.RoleReconcileRequest, /
    ) -> models.RoleObservation:
        """Bind a role to a Grid that already holds its instrument."""
        ...

    def bind_notes(
        self, context: Context_contra, request: models.RoleBindNotesRequest, /
    ) -> models.RoleNotesBinding:
        """Bind a role to the clips that hold exactly its notes."""
        ...

    def preview_notes(
        self, context: Context_contra, request: models.RolePreviewNotesRequest, /
    ) -> models.RoleNotesPreview:
        """Review the fewest edits that bring a role's bound notes up to date."""
        ...

    def apply_notes(
        self, context: Context_contra, request: models.RoleApplyNotesRequest, /
    ) -> models.RoleNotesReceipt:
        """Make reviewed edits to a role's notes, as one undo step."""
        ...

    def preview_automation(
        self, context: Context_contra, request: models.RolePreviewAutomationRequest, /
    ) -> models.RoleAutomationPreview:
        """Review a role's planned movement, such as its vowels, as automation."""
        ...


class SavedProjectHandlers(Protocol[Context_contra]):
    """Find and save the file of the project that is open in Bitwig."""

    def locate(
        self, context: Context_contra, request: models.SavedProjectLocateRequest, /
    ) -> models.ProjectLocation:
        """Find the open Bitwig project's file, or say where it is."""
        ...

    def save(
        self, context: Context_contra, request: models.SavedProjectSaveRequest, /
    ) -> models.InPlaceReceipt:
        """Back up the project's file, then have Bitwig save over it."""
        ...


class ScenesHandlers(Protocol[Context_contra]):
    """List, add, rename, launch and delete the launcher's rows."""

    def list(
        self, context: Context_contra, request: models.ScenesListRequest, /
    ) -> models.SceneList:
        """List the launcher's scenes."""
        ...

    def create(
        self, context: Context_contra, request: models.ScenesCreateRequest, /
    ) -> models.SceneReceipt:
        """Add a scene after the last."""
        ...

    def rename(
        self, context: Context_contra, request: models.ScenesRenameRequest, /
    ) -> models.SceneReceipt:
        """Name a scene."""
        ...

    def delete(
        self, context: Context_contra, request: models.ScenesDeleteRequest, /
    ) -> models.SceneReceipt:
        """Delete a scene with all its clips."""
        ...

    def launch(
        self, context: Context_contra, request: models.ScenesLaunchRequest, /
    ) -> models.WriteReceipt:
        """Launch every clip of a scene, which starts the transport."""
        ...


class SetupHandlers(Protocol[Context_contra]):
    """Install and check a DAW's extension."""

    def install(
        self, context: Context_contra, request: models.SetupInstallRequest, /
    ) -> models.Installation:
        """Install Tonewire's extension in a DAW, and make that DAW the default host."""
        ...

    def diagnose(
        self, context: Context_contra, request: models.SetupDiagnoseRequest, /
    ) -> models.Diagnosis:
        """Check the stored songs, and whether each DAW's extension is installed and answering."""
        ...

    def self_test(
        self, context: Context_contra, request: models.SetupSelfTestRequest, /
    ) -> models.SelfTestReport:
        """Try each of the host's primitives in an empty project."""
        ...


class ShapingHandlers(Protocol[Context_contra]):
    """Shape the selected device from a few words."""

    def styles(
        self, context: Context_contra, request: models.ShapingStylesRequest, /
    ) -> models.ShapingVocabulary:
        """List the styles, presets and qualities that shaping knows."""
        ...

    def start(
        self, context: Context_contra, request: models.ShapingStartRequest, /
    ) -> models.ShapingSession:
        """Preview how a brief would move the selected device's controls."""
        ...

    def compose(
        self, context: Context_contra, request: models.ShapingComposeRequest, /
    ) -> models.ShapingSession:
        """Make a session's next preview, from the controls as they are now."""
        ...

    def apply(
        self, context: Context_contra, request: models.ShapingApplyRequest, /
    ) -> models.ShapingReceipt:
        """Apply a shaping preview, once."""
        ...

    def status(
        self, context: Context_contra, request: models.ShapingStatusRequest, /
    ) -> models.ShapingSession:
        """Show a shaping session as it was last recorded."""
        ...

    def undo(
        self, context: Context_contra, request: models.ShapingUndoRequest, /
    ) -> models.ShapingReceipt:
        """Take back a session's latest applied revision."""
        ...


class SnapshotsHandlers(Protocol[Context_contra]):
    """Keep, compare and restore the positions of remote controls."""

    def save(
        self, context: Context_contra, request: models.SnapshotsSaveRequest, /
    ) -> models.ParameterSnapshot:
        """Keep the selected device's remote controls under a name."""
        ...

    def compare(
        self, context: Context_contra, request: models.SnapshotsCompareRequest, /
    ) -> models.SnapshotComparison:
        """Show how two snapshots differ."""
        ...

    def apply(
        self, context: Context_contra, request: models.SnapshotsApplyRequest, /
    ) -> models.ControlsReceipt:
        """Put the remote controls back as a snapshot has them."""
        ...


class SongHandlers(Protocol[Context_contra]):
    """Compose, revise, hear and export songs."""

    def plan(self, context: Context_contra, request: models.SongPlanRequest, /) -> models.SongPlan:
        """Compose a song and store nothing."""
        ...

    def start(
        self, context: Context_contra, request: models.SongStartRequest, /
    ) -> models.SongReview:
        """Compose a song and store it."""
        ...

    def revise(
        self, context: Context_contra, request: models.SongReviseRequest, /
    ) -> models.SongReview:
        """Change any part of a stored song and keep the rest."""
        ...

    def review(
        self, context: Context_contra, request: models.SongReviewRequest, /
    ) -> models.SongReview:
        """Read a stored song."""
        ...

    def notes(
        self, context: Context_contra, request: models.SongNotesRequest, /
    ) -> models.SongNotes:
        """Show one role's notes in compact notation."""
        ...

    def history(
        self, context: Context_contra, request: models.SongHistoryRequest, /
    ) -> models.SongHistory:
        """List a song's revisions."""
        ...

    def restore(
        self, context: Context_contra, request: models.SongRestoreRequest, /
    ) -> models.SongReview:
        """Bring an earlier revision back as a new one."""
        ...

    def list(self, context: Context_contra, request: models.SongListRequest, /) -> models.SongList:
        """List the stored songs."""
        ...

    def styles(
        self, context: Context_contra, request: models.SongStylesRequest, /
    ) -> models.SongStyles:
        """List the styles that songs can be written in."""
        ...

    def export(
        self, context: Context_contra, request: models.SongExportRequest, /
    ) -> models.SongManifest:
        """Write a song into a new folder."""
        ...

    def render(
        self, context: Context_contra, request: models.SongRenderRequest, /
    ) -> models.SongRender:
        """Render part of a song to a file."""
        ...

    def vary(self, context: Context_contra, request: models.SongVaryRequest, /) -> models.SongTakes:
        """Draw and render different takes of a role's notes or sound, to choose from."""
        ...

    def pick(
        self, context: Context_contra, request: models.SongPickRequest, /
    ) -> models.SongReview:
        """Keep one take as the song's next revision."""
        ...

    def undo(
        self, context: Context_contra, request: models.SongUndoRequest, /
    ) -> models.SongReview:
        """Take back a song's last change."""
        ...

    def play(self, context: Context_contra, request: models.SongPlayRequest, /) -> models.SongPage:
        """Write a web page that plays a song, or compares its revisions."""
        ...


class SongImportHandlers(Protocol[Context_contra]):
    """Put an exported song's notes on new tracks."""

    def submit(
        self, context: Context_contra, request: models.SongImportSubmitRequest, /
    ) -> models.ImportReceipt:
        """Put an exported song's notes on new tracks, once."""
        ...

    def status(
        self, context: Context_contra, request: models.SongImportStatusRequest, /
    ) -> models.ImportStatus:
        """Read an import's receipt beside the project as it is now."""
        ...


class SoundHandlers(Protocol[Context_contra]):
    """Play Grid patches with the DAW closed."""

    def render(
        self, context: Context_contra, request: models.SoundRenderRequest, /
    ) -> models.RenderedPatch:
        """Play a Poly or FX Grid patch into a WAV file, and measure it."""
        ...


class SoundscapeHandlers(Protocol[Context_contra]):
    """Plan a soundscape."""

    def plan(
        self, context: Context_contra, request: models.SoundscapePlanRequest, /
    ) -> models.SoundscapePlan:
        """Plan a soundscape as looping layers with slow movement."""
        ...

    def styles(
        self, context: Context_contra, request: models.SoundscapeStylesRequest, /
    ) -> models.SoundscapeStyles:
        """List the kinds of soundscape."""
        ...


class StorageHandlers(Protocol[Context_contra]):
    """Mend the store and make room."""

    def repair(
        self, context: Context_contra, request: models.StorageRepairRequest, /
    ) -> models.StorageRepair:
        """Mend a damaged or cut-off store, keeping whatever is whole."""
        ...

    def usage(
        self, context: Context_contra, request: models.StorageUsageRequest, /
    ) -> models.StorageUsage:
        """Show what takes the space in Tonewire's home."""
        ...

    def clean(
        self, context: Context_contra, request: models.StorageCleanRequest, /
    ) -> models.StorageCleaning:
        """Remove the auditions, pictures and other files that can be made again."""
        ...


class TracksHandlers(Protocol[Context_contra]):
    """List, select, add, change and delete tracks."""

    def list(
        self, context: Context_contra, request: models.TracksListRequest, /
    ) -> models.TrackList:
        """List the tracks."""
        ...

    def select(
        self, context: Context_contra, request: models.TracksSelectRequest, /
    ) -> models.TrackReceipt:
        """Select a track."""
        ...

    def create(
        self, context: Context_contra, request: models.TracksCreateRequest, /
    ) -> models.TrackReceipt:
        """Add a track to the project."""
        ...

    def update(
        self, context: Context_contra, request: models.TracksUpdateRequest, /
    ) -> models.TrackReceipt:
        """Rename, colour, mute, solo or arm a track."""
        ...

    def delete(
        self, context: Context_contra, request: models.TracksDeleteRequest, /
    ) -> models.TrackReceipt:
        """Delete a track with its devices, clips and automation."""
        ...


class TransportHandlers(Protocol[Context_contra]):
    """Play, stop, seek, and set tempo, meter and loop."""

    def command(
        self, context: Context_contra, request: models.TransportCommandRequest, /
    ) -> models.TransportReceipt:
        """Play, stop, seek, or set the tempo, meter or loop."""
        ...

    def stop(
        self, context: Context_contra, request: models.TransportStopRequest, /
    ) -> models.TransportReceipt:
        """Stop playback."""
        ...

    def engine(
        self, context: Context_contra, request: models.TransportEngineRequest, /
    ) -> models.TransportReceipt:
        """Switch the project's audio engine on or off."""
        ...


class VoiceHandlers(Protocol[Context_contra]):
    """Read and set how the selected Grid turns notes into voices."""

    def state(
        self, context: Context_contra, request: models.VoiceStateRequest, /
    ) -> models.VoiceState:
        """Read the selected Grid's voice count, retriggering and glide."""
        ...

    def set(
        self, context: Context_contra, request: models.VoiceSetRequest, /
    ) -> models.VoiceReceipt:
        """Change one of the selected Grid's voice settings."""
        ...
