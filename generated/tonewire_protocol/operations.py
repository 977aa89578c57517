# Generated from protocol/ by `python -m codegen`. Do not edit.
"""Every operation, without the cost of importing its models."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Operation(NamedTuple):
    name: str
    noun: str
    verb: str
    summary: str
    effect: Literal["read", "local", "write", "destructive"]
    toolset: str
    request_model: str
    result_model: str
    detail_paths: tuple[str, ...] = ()
    """The bulky parts of the result, as dotted paths with `*` for every element."""
    image_paths: tuple[str, ...] = ()
    """Where the result names pictures."""
    host: Mapping[str, object] | None = None
    """The guard pipeline's contract, as the schema states it."""


OPERATIONS: dict[str, Operation] = {
    "find_operations": Operation(
        name="find_operations",
        noun="help",
        verb="find",
        summary="Search all operations, listed or not.",
        effect="read",
        toolset="system",
        request_model="HelpFindRequest",
        result_model="OperationPage",
    ),
    "describe_operation": Operation(
        name="describe_operation",
        noun="help",
        verb="describe",
        summary="Show an operation's purpose and arguments.",
        effect="read",
        toolset="system",
        request_model="HelpDescribeRequest",
        result_model="OperationManual",
    ),
    "get_producer_workflow": Operation(
        name="get_producer_workflow",
        noun="help",
        verb="workflow",
        summary="Get the steps of a producer's workflow.",
        effect="read",
        toolset="system",
        request_model="HelpWorkflowRequest",
        result_model="WorkflowList",
    ),
    "grid_audio_analyze": Operation(
        name="grid_audio_analyze",
        noun="audio",
        verb="analyze",
        summary="Measure an audio file's loudness, peaks, bands, width and clipping.",
        effect="read",
        toolset="audio",
        request_model="AudioAnalyzeRequest",
        result_model="AudioMeasurement",
        detail_paths=("sections.*.bands_dbfs",),
    ),
    "grid_audio_draw": Operation(
        name="grid_audio_draw",
        noun="audio",
        verb="draw",
        summary="Draw an audio file's waveform, loudness and spectrogram, and measure it.",
        effect="local",
        toolset="audio",
        request_model="AudioDrawRequest",
        result_model="AudioPicture",
        detail_paths=("measurement.sections.*.bands_dbfs",),
        image_paths=("picture_path",),
    ),
    "grid_audio_masking": Operation(
        name="grid_audio_masking",
        noun="audio",
        verb="masking",
        summary="Find which stems cover each other, and at what frequencies and times.",
        effect="read",
        toolset="audio",
        request_model="AudioMaskingRequest",
        result_model="AudioMasking",
    ),
    "grid_audio_compare": Operation(
        name="grid_audio_compare",
        noun="audio",
        verb="compare",
        summary="Match two files in level and say what still differs, by band and over time.",
        effect="local",
        toolset="audio",
        request_model="AudioCompareRequest",
        result_model="AudioComparison",
    ),
    "grid_file_read": Operation(
        name="grid_file_read",
        noun="files",
        verb="read",
        summary="Read a Bitwig preset, clip or project.",
        effect="read",
        toolset="patch",
        request_model="FilesReadRequest",
        result_model="BitwigFile",
        detail_paths=(
            "grids",
            "project.tracks.*.arranger_clips",
            "project.tracks.*.automation",
            "project.tracks.*.devices",
            "project.tracks.*.launcher_clips",
            "project.tracks.*.mixer.sends",
        ),
    ),
    "search_grid_modules": Operation(
        name="search_grid_modules",
        noun="catalogue",
        verb="search",
        summary="Search the Grid's modules by name or purpose.",
        effect="read",
        toolset="patch",
        request_model="CatalogueSearchRequest",
        result_model="ModulePage",
    ),
    "search_grid_modulators": Operation(
        name="search_grid_modulators",
        noun="catalogue",
        verb="modulators",
        summary="Search the Grid's LFOs, envelopes, sequencers and random sources.",
        effect="read",
        toolset="grid",
        request_model="CatalogueModulatorsRequest",
        result_model="ModulePage",
    ),
    "grid_describe_module": Operation(
        name="grid_describe_module",
        noun="catalogue",
        verb="describe",
        summary="Show a module's ports, parameters, ranges, options and units.",
        effect="read",
        toolset="patch",
        request_model="CatalogueDescribeRequest",
        result_model="ModuleManual",
    ),
    "grid_list_recipes": Operation(
        name="grid_list_recipes",
        noun="catalogue",
        verb="recipes",
        summary="List the ready-made instruments and their controls.",
        effect="read",
        toolset="patch",
        request_model="CatalogueRecipesRequest",
        result_model="RecipeList",
    ),
    "grid_patch_build": Operation(
        name="grid_patch_build",
        noun="design",
        verb="build",
        summary="Build or change a Grid patch, and store it under an id.",
        effect="local",
        toolset="patch",
        request_model="DesignBuildRequest",
        result_model="BuiltPatch",
        detail_paths=("patch",),
    ),
    "grid_analyze": Operation(
        name="grid_analyze",
        noun="design",
        verb="analyze",
        summary="Explain how a Grid patch is wired.",
        effect="read",
        toolset="patch",
        request_model="DesignAnalyzeRequest",
        result_model="GridAnalysis",
        detail_paths=("active_nodes", "edges", "unused_outputs"),
    ),
    "grid_patch_draw": Operation(
        name="grid_patch_draw",
        noun="design",
        verb="draw",
        summary="Draw a Grid patch as SVG and PNG.",
        effect="local",
        toolset="patch",
        request_model="DesignDrawRequest",
        result_model="PatchDiagram",
        image_paths=("png_path",),
    ),
    "get_mcp_configuration": Operation(
        name="get_mcp_configuration",
        noun="mcp",
        verb="configuration",
        summary="Get the settings that add Tonewire to an MCP client.",
        effect="read",
        toolset="system",
        request_model="McpConfigurationRequest",
        result_model="McpConfiguration",
    ),
    "grid_midi_summarize": Operation(
        name="grid_midi_summarize",
        noun="midi",
        verb="summarize",
        summary="Summarise a MIDI file's parts, timing, key and chords.",
        effect="read",
        toolset="compose",
        request_model="MidiSummarizeRequest",
        result_model="MidiSummary",
        detail_paths=("chords", "markers", "meters", "tempos"),
    ),
}

DEFAULT_TOOLS = (
    "find_operations",
    "describe_operation",
    "read_operation",
    "call_operation",
    "get_producer_workflow",
)
"""What an MCP client is shown unless it asks for another toolset."""

INSTRUCTIONS = (
    "Tonewire makes electronic music and delivers it to Bitwig Studio, Ableton Live or its own "
    "offline project. No DAW is needed to compose, hear or measure. Start a song with "
    "grid_track_start, write and hear it with grid_track_export, and change one part with "
    "grid_track_revise. Many more operations exist than are listed: search them with "
    "find_operations, read one's arguments with describe_operation, and run it with "
    "read_operation or call_operation. get_producer_workflow gives safe step-by-step sequences. "
    "C3 is MIDI note 60, and beats are quarter notes. Pass confirm only after the user has "
    "agreed, and never send a failed or uncertain write again; read the state instead."
)
"""What the MCP server tells a model when it connects."""
