# Generated from protocol/ by `python -m codegen`. Do not edit.
"""The operations as `client.noun.verb(...)`. A noun's module is imported on first use."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .actions import ActionsOperations
    from .arranger import ArrangerOperations
    from .audio import AudioOperations
    from .audition import AuditionOperations
    from .automation import AutomationOperations
    from .bounce import BounceOperations
    from .capture import CaptureOperations
    from .catalogue import CatalogueOperations
    from .clips import ClipsOperations
    from .controls import ControlsOperations
    from .delivery import DeliveryOperations
    from .design import DesignOperations
    from .devices import DevicesOperations
    from .drafts import DraftsOperations
    from .edits import EditsOperations
    from .envelopes import EnvelopesOperations
    from .files import FilesOperations
    from .graph import GraphOperations
    from .help import HelpOperations
    from .host import HostOperations
    from .library import LibraryOperations
    from .listening import ListeningOperations
    from .live_set import LiveSetOperations
    from .markers import MarkersOperations
    from .mcp import McpOperations
    from .midi import MidiOperations
    from .midi_capture import MidiCaptureOperations
    from .mixer import MixerOperations
    from .nitro import NitroOperations
    from .offline import OfflineOperations
    from .patch_session import PatchSessionOperations
    from .project import ProjectOperations
    from .role import RoleOperations
    from .saved_project import SavedProjectOperations
    from .scenes import ScenesOperations
    from .setup import SetupOperations
    from .shaping import ShapingOperations
    from .snapshots import SnapshotsOperations
    from .song import SongOperations
    from .song_import import SongImportOperations
    from .sound import SoundOperations
    from .soundscape import SoundscapeOperations
    from .storage import StorageOperations
    from .tracks import TracksOperations
    from .transport import TransportOperations
    from .voice import VoiceOperations


class Nouns(ABC):
    """The part of the client that follows from the protocol."""

    @abstractmethod
    def _call(self, operation: str, /, **arguments: object) -> Any:
        """Run an operation. An argument that is None was not given."""

    @cached_property
    def actions(self) -> ActionsOperations:
        """Find and run the DAW's own commands."""
        from .actions import ActionsOperations

        return ActionsOperations(self._call)

    @cached_property
    def arranger(self) -> ArrangerOperations:
        """Inspect arranger clips and their notes."""
        from .arranger import ArrangerOperations

        return ArrangerOperations(self._call)

    @cached_property
    def audio(self) -> AudioOperations:
        """Measure, draw and compare audio files."""
        from .audio import AudioOperations

        return AudioOperations(self._call)

    @cached_property
    def audition(self) -> AuditionOperations:
        """Loop a passage of the arrangement."""
        from .audition import AuditionOperations

        return AuditionOperations(self._call)

    @cached_property
    def automation(self) -> AutomationOperations:
        """Inspect and write automation."""
        from .automation import AutomationOperations

        return AutomationOperations(self._call)

    @cached_property
    def bounce(self) -> BounceOperations:
        """Render or export the open project."""
        from .bounce import BounceOperations

        return BounceOperations(self._call)

    @cached_property
    def capture(self) -> CaptureOperations:
        """Record a passage of the project."""
        from .capture import CaptureOperations

        return CaptureOperations(self._call)

    @cached_property
    def catalogue(self) -> CatalogueOperations:
        """Look up Grid modules and recipes."""
        from .catalogue import CatalogueOperations

        return CatalogueOperations(self._call)

    @cached_property
    def clips(self) -> ClipsOperations:
        """Write, read, launch and delete clips."""
        from .clips import ClipsOperations

        return ClipsOperations(self._call)

    @cached_property
    def controls(self) -> ControlsOperations:
        """Turn the selected device's remote controls."""
        from .controls import ControlsOperations

        return ControlsOperations(self._call)

    @cached_property
    def delivery(self) -> DeliveryOperations:
        """Put a whole song into a project."""
        from .delivery import DeliveryOperations

        return DeliveryOperations(self._call)

    @cached_property
    def design(self) -> DesignOperations:
        """Build, explain and draw Grid patches."""
        from .design import DesignOperations

        return DesignOperations(self._call)

    @cached_property
    def devices(self) -> DevicesOperations:
        """Find, select, add and remove devices, and set their parameters."""
        from .devices import DevicesOperations

        return DevicesOperations(self._call)

    @cached_property
    def drafts(self) -> DraftsOperations:
        """Review and load staged edits to Bitwig's Grids."""
        from .drafts import DraftsOperations

        return DraftsOperations(self._call)

    @cached_property
    def edits(self) -> EditsOperations:
        """Copy, move and split; import audio; set routing and the scale."""
        from .edits import EditsOperations

        return EditsOperations(self._call)

    @cached_property
    def envelopes(self) -> EnvelopesOperations:
        """Read and write the envelopes of a Session clip."""
        from .envelopes import EnvelopesOperations

        return EnvelopesOperations(self._call)

    @cached_property
    def files(self) -> FilesOperations:
        """Read and write the DAWs' files."""
        from .files import FilesOperations

        return FilesOperations(self._call)

    @cached_property
    def graph(self) -> GraphOperations:
        """Read and edit the selected Grid."""
        from .graph import GraphOperations

        return GraphOperations(self._call)

    @cached_property
    def help(self) -> HelpOperations:
        """Find operations and workflows."""
        from .help import HelpOperations

        return HelpOperations(self._call)

    @cached_property
    def host(self) -> HostOperations:
        """Choose a host and see what it can do."""
        from .host import HostOperations

        return HostOperations(self._call)

    @cached_property
    def library(self) -> LibraryOperations:
        """Find, rename, fork, delete and import songs."""
        from .library import LibraryOperations

        return LibraryOperations(self._call)

    @cached_property
    def listening(self) -> ListeningOperations:
        """Keep a person's judgment of a recording."""
        from .listening import ListeningOperations

        return ListeningOperations(self._call)

    @cached_property
    def live_set(self) -> LiveSetOperations:
        """Plan a live set."""
        from .live_set import LiveSetOperations

        return LiveSetOperations(self._call)

    @cached_property
    def markers(self) -> MarkersOperations:
        """List, add and delete cue markers."""
        from .markers import MarkersOperations

        return MarkersOperations(self._call)

    @cached_property
    def mcp(self) -> McpOperations:
        """Connect an MCP client."""
        from .mcp import McpOperations

        return McpOperations(self._call)

    @cached_property
    def midi(self) -> MidiOperations:
        """Read MIDI files."""
        from .midi import MidiOperations

        return MidiOperations(self._call)

    @cached_property
    def midi_capture(self) -> MidiCaptureOperations:
        """Keep what was just played."""
        from .midi_capture import MidiCaptureOperations

        return MidiCaptureOperations(self._call)

    @cached_property
    def mixer(self) -> MixerOperations:
        """Read and set gain, pan and sends."""
        from .mixer import MixerOperations

        return MixerOperations(self._call)

    @cached_property
    def nitro(self) -> NitroOperations:
        """Read static evidence about Bitwig's installed DSP modules."""
        from .nitro import NitroOperations

        return NitroOperations(self._call)

    @cached_property
    def offline(self) -> OfflineOperations:
        """Start or reopen the project that lives without a DAW."""
        from .offline import OfflineOperations

        return OfflineOperations(self._call)

    @cached_property
    def patch_session(self) -> PatchSessionOperations:
        """Add to a Grid one verified step at a time."""
        from .patch_session import PatchSessionOperations

        return PatchSessionOperations(self._call)

    @cached_property
    def project(self) -> ProjectOperations:
        """Read, save, undo, hear and export the open project."""
        from .project import ProjectOperations

        return ProjectOperations(self._call)

    @cached_property
    def role(self) -> RoleOperations:
        """Bind and refine one role of a song in a project."""
        from .role import RoleOperations

        return RoleOperations(self._call)

    @cached_property
    def saved_project(self) -> SavedProjectOperations:
        """Find and save the file of the project that is open in Bitwig."""
        from .saved_project import SavedProjectOperations

        return SavedProjectOperations(self._call)

    @cached_property
    def scenes(self) -> ScenesOperations:
        """List, add, rename, launch and delete the launcher's rows."""
        from .scenes import ScenesOperations

        return ScenesOperations(self._call)

    @cached_property
    def setup(self) -> SetupOperations:
        """Install and check a DAW's extension."""
        from .setup import SetupOperations

        return SetupOperations(self._call)

    @cached_property
    def shaping(self) -> ShapingOperations:
        """Shape the selected device from a few words."""
        from .shaping import ShapingOperations

        return ShapingOperations(self._call)

    @cached_property
    def snapshots(self) -> SnapshotsOperations:
        """Keep, compare and restore the positions of remote controls."""
        from .snapshots import SnapshotsOperations

        return SnapshotsOperations(self._call)

    @cached_property
    def song(self) -> SongOperations:
        """Compose, revise, hear and export songs."""
        from .song import SongOperations

        return SongOperations(self._call)

    @cached_property
    def song_import(self) -> SongImportOperations:
        """Put an exported song's notes on new tracks."""
        from .song_import import SongImportOperations

        return SongImportOperations(self._call)

    @cached_property
    def sound(self) -> SoundOperations:
        """Play Grid patches with the DAW closed."""
        from .sound import SoundOperations

        return SoundOperations(self._call)

    @cached_property
    def soundscape(self) -> SoundscapeOperations:
        """Plan a soundscape."""
        from .soundscape import SoundscapeOperations

        return SoundscapeOperations(self._call)

    @cached_property
    def storage(self) -> StorageOperations:
        """Mend the store and make room."""
        from .storage import StorageOperations

        return StorageOperations(self._call)

    @cached_property
    def tracks(self) -> TracksOperations:
        """List, select, add, change and delete tracks."""
        from .tracks import TracksOperations

        return TracksOperations(self._call)

    @cached_property
    def transport(self) -> TransportOperations:
        """Play, stop, seek, and set tempo, meter and loop."""
        from .transport import TransportOperations

        return TransportOperations(self._call)

    @cached_property
    def voice(self) -> VoiceOperations:
        """Read and set how the selected Grid turns notes into voices."""
        from .voice import VoiceOperations

        return VoiceOperations(self._call)
