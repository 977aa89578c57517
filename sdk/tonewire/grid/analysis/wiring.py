"""Following a patch's cables and routes: what carries audio, and what reaches an output."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, TypeAlias

from tonewire.grid import topology
from tonewire.grid.catalogue import DEVICE_ID, Native, module_types
from tonewire_protocol.models.patch import Cable, Patch

CableUse: TypeAlias = Literal["signal", "control", "unknown"]

AUDIO_OUTPUTS = frozenset({"Audio Out", "HW Out"})
OUTPUTS = AUDIO_OUTPUTS | {"Note Out", "CC Out", "CV Out", "CV Pitch Out"}
AUDIO_INPUTS = frozenset({"Audio In", "Audio Sidechain", "HW In"})
_AUDIO_SOURCES = AUDIO_INPUTS | {"Noise", "Phasor", "Recorder"}
# Whatever these are fed, what they give is a measurement or a decision.
_DETECTORS = frozenset({"Follower", "Follower RF", "Zero Crossings", "Sample / Hold", "Chance"})
_MAIN_INPUT = re.compile(r"IN[0-9]*")


class Wiring:
    """Views of one patch, each worked out on first use."""

    def __init__(self, patch: Patch) -> None:
        self.patch = patch
        self.modules = {module.id: module for module in patch.modules}
        self.kinds = {
            module.id: kind
            for module in patch.modules
            if (kind := module_types().get(module.package_id))
        }
        self.cables = [
            cable
            for cable in patch.cables
            if cable.source_module_id in self.modules and cable.target_module_id in self.modules
        ]
        self.routes = [route for route in patch.routes if route.enabled and route.amount]
        self.incoming = {(c.target_module_id, c.target_port): c for c in self.cables}
        self.outgoing = {(c.source_module_id, c.source_port) for c in self.cables}
        self.modulated = {(route.target_id, route.target_parameter) for route in self.routes}

    def name(self, module_id: str) -> str:
        """The kind of module; empty if the catalogue does not know it."""
        return self.kinds[module_id].name if module_id in self.kinds else ""

    def category(self, module_id: str) -> str:
        return self.kinds[module_id].category if module_id in self.kinds else ""

    def value(self, module_id: str, parameter_id: str) -> Native | None:
        """A module's value, or None if it has no such parameter."""
        kind = self.kinds.get(module_id)
        if kind is None or parameter_id not in kind.parameters:
            return None
        return kind.value(self.modules[module_id].values, parameter_id)

    def lane(self, cable: Cable) -> CableUse:
        source = cable.source_module_id
        if source not in self.kinds:
            return "unknown"
        if not _passes_audio(cable):
            return "control"
        if source in self._audio or self.name(cable.target_module_id) in AUDIO_OUTPUTS:
            return "signal"
        return "control" if source in self._driven else "unknown"

    @cached_property
    def outputs(self) -> list[str]:
        return [id for id in self.modules if self.name(id) in OUTPUTS]

    @cached_property
    def active(self) -> set[str]:
        return topology.reached(self.modules, topology.reverse(_edges(self.cables)), self.outputs)

    @cached_property
    def influential(self) -> set[str]:
        """Modules and modulators that reach an output or the device by cable or by route."""
        nodes = [*self.modules, *(modulator.id for modulator in self.patch.modulators), DEVICE_ID]
        edges = _edges(self.cables) + [(r.source_id, r.target_id) for r in self.routes]
        return topology.reached(nodes, topology.reverse(edges), [*self.outputs, DEVICE_ID])

    @cached_property
    def orphans(self) -> list[str]:
        idle = (id for id in self.modules if id not in self.influential)
        return [id for id in idle if self.category(id) != "Display"]

    @cached_property
    def loops(self) -> list[list[str]]:
        return topology.loops(list(self.modules), _edges(self.cables))

    @cached_property
    def signal_sources(self) -> Mapping[str, list[str]]:
        """For each module, the modules that send it audio."""
        signal = _edges(cable for cable in self.cables if self.lane(cable) == "signal")
        return topology.neighbours(self.modules, topology.reverse(signal))

    @cached_property
    def _audio(self) -> set[str]:
        sources = [
            id
            for id in self.modules
            if self.category(id) == "Oscillator" or self.name(id) in _AUDIO_SOURCES
        ]
        # A resonant filter rings at audio rate even when a trigger is all that it is fed.
        sources += [id for id in self.modules if self.value(id, "Q_LIMIT") is not None]
        carrying = (
            cable
            for cable in self.cables
            if _passes_audio(cable)
            and self.name(cable.target_module_id) not in _DETECTORS
            and self.category(cable.target_module_id) != "Logic"
        )
        return topology.reached(self.modules, _edges(carrying), sources)

    @cached_property
    def _driven(self) -> set[str]:
        """Modules whose signal can be traced to something that makes one."""
        makers = [
            id
            for id, kind in self.kinds.items()
            if "IN" not in kind.inputs or kind.category in ("Logic", "Random", "Data", "Phase")
        ]
        makers += [source for source, port in self.outgoing if port == "MOD_OUT"]
        return topology.reached(self.modules, _edges(self.cables), makers)


def cable_text(cable: Cable) -> str:
    source = f"{cable.source_module_id}.{cable.source_port}"
    return f"{source} > {cable.target_module_id}.{cable.target_port}"


def _passes_audio(cable: Cable) -> bool:
    return cable.source_port.startswith("OUT") and bool(_MAIN_INPUT.fullmatch(cable.target_port))


def _edges(cables: Iterable[Cable]) -> list[topology.Edge]:
    return [(cable.source_module_id, cable.target_module_id) for cable in cables]
