# Generated from protocol/ by `python -m codegen`. Do not edit.

from __future__ import annotations

from typing import Literal

from pydantic import StrictInt
from typing_extensions import TypeAliasType

from tonewire_protocol.base import Model

from .common import Digest, FilePath, HostName
from .host import HostEvidence
from .patch import GridKind, Patch
from .patch_source import PatchSource

ModuleOutlines = TypeAliasType("ModuleOutlines", dict[str, str])
"""By id, each module's kind and the values that differ from its defaults."""


class EdgeLanes(Model):
    """Every cable, as `source.PORT > target.PORT`, by what it probably carries."""

    signal: list[str]
    """Audio on its way through."""
    control: list[str]
    """Pitch, gates, phase and modulation."""
    unknown: list[str]
    """From a module that is not in the catalogue, or that nothing feeds."""


class Precord(Model):
    """A built-in connection, and the modules that have it switched on."""

    source: Literal["pitch", "gate", "velocity", "phase", "notes"]
    """What it brings from the device."""
    parameter_id: str
    """The parameter that switches it."""
    effect: str
    """What it does."""
    module_ids: list[str]
    """The modules."""


class IntentHypothesis(Model):
    """A reading of a patch, with the modules that suggest it."""

    intent: str
    """Such as `subtractive voice`."""
    evidence: str
    """The wiring that suggests it."""
    module_ids: list[str]
    """The modules in that wiring."""


class GridWarning(Model):
    """Wiring that is unlikely to do what was meant."""

    code: Literal[
        "no_output",
        "disconnected_output",
        "orphans",
        "feedback",
        "no_depth",
        "phase_ignored",
        "double_gate",
        "double_pitch",
        "empty_envelope",
        "no_voice_lifetime",
        "switched_off",
    ]
    """The kind of problem."""
    message: str
    """What is wrong, and the usual cure."""
    module_ids: list[str]
    """The modules concerned."""


class PatchDiagram(Model):
    """A drawing of a patch."""

    svg_path: FilePath
    """The drawing, sharp at any size."""
    png_path: FilePath
    """The same as a picture."""
    width_px: StrictInt
    """The picture's width."""
    height_px: StrictInt
    """The picture's height."""


class GridAnalysis(Model):
    """What a patch's wiring shows, and what it cannot."""

    name: str
    """The patch's name."""
    kind: GridKind
    host: HostName | None = None
    """Present when the selected device was analysed."""
    evidence: HostEvidence | None = None
    """Present when that device was read from a saved file or a draft."""
    graph_id: str | None = None
    """The selected device's graph."""
    revision: Digest | None = None
    """That graph's revision."""
    summary: str
    """The patch in a sentence."""
    modules: ModuleOutlines
    edges: EdgeLanes
    signal_paths: list[str]
    """The audio's ways to the outputs, as chains of module ids."""
    active_nodes: list[str]
    """Outputs, and modules with a path of cables to one. That is no proof of sound."""
    modulating_nodes: list[str]
    """Modules that reach an output only through a modulation route."""
    orphan_nodes: list[str]
    """Modules that reach no output, displays and comments aside."""
    disconnected_output_inputs: list[str]
    """Ports of output modules that need a cable and have none, as `module.PORT`."""
    unused_outputs: list[str]
    """Output ports without a cable, as `module.PORT`."""
    precords: list[Precord]
    """Built-in connections that no cable shows."""
    routes: list[str]
    """Modulation routes, as `source > target.PARAMETER by depth`."""
    feedback_loops: list[list[str]]
    """Each group of modules that feed one another."""
    intent_hypotheses: list[IntentHypothesis]
    """What the patch may be for."""
    warnings: list[GridWarning]
    """Wiring that is unlikely to do what was meant."""
    uncertainty: list[str]
    """What this analysis cannot tell."""


class DesignBuildRequest(PatchSource):
    """The arguments of `grid_patch_build`."""


class DesignAnalyzeRequest(PatchSource):
    """The arguments of `grid_analyze`."""


class DesignDrawRequest(PatchSource):
    """The arguments of `grid_patch_draw`."""

    output_dir: FilePath | None = None
    """A new folder is made under this one; by default, under Tonewire's home."""


class BuiltPatch(Model):
    """A patch that has been checked and stored."""

    patch_id: str
    """The same for the same patch. It does not expire."""
    name: str
    """The patch's name."""
    modules: ModuleOutlines
    cables: list[str]
    """As `source.PORT > target.PORT`."""
    warnings: list[GridWarning]
    """Wiring that is unlikely to do what was meant."""
    patch: Patch
