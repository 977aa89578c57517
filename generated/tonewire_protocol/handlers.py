# Generated from protocol/ by `python -m codegen`. Do not edit.
"""What an implementation must provide: a module for each noun, with a function for each verb."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, TypeVar

if TYPE_CHECKING:
    from tonewire_protocol import models

Context_contra = TypeVar("Context_contra", contravariant=True)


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


class FilesHandlers(Protocol[Context_contra]):
    """Read and write Bitwig's files."""

    def read(
        self, context: Context_contra, request: models.FilesReadRequest, /
    ) -> models.BitwigFile:
        """Read a Bitwig preset, clip or project."""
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
