"""The whole analysis of a patch."""

from __future__ import annotations

from collections.abc import Iterator

from tonewire.grid.analysis.intents import intents
from tonewire.grid.analysis.outline import module_outlines, route_text
from tonewire.grid.analysis.precords import precords
from tonewire.grid.analysis.warnings import disconnected_output_inputs, warnings
from tonewire.grid.analysis.wiring import CableUse, Wiring, cable_text
from tonewire.grid.parameters import DEVICE_NAMES
from tonewire.system.wording import counted
from tonewire_protocol.models.design import EdgeLanes, GridAnalysis
from tonewire_protocol.models.patch import Patch, VoiceSettings


def analyze(patch: Patch) -> GridAnalysis:
    """Explain a patch from its wiring alone."""
    wiring = Wiring(patch)
    lanes: dict[CableUse, list[str]] = {"signal": [], "control": [], "unknown": []}
    for cable in wiring.cables:
        lanes[wiring.lane(cable)].append(cable_text(cable))
    return GridAnalysis(
        name=patch.name,
        kind=patch.kind,
        summary=summary(patch),
        modules=module_outlines(patch),
        edges=EdgeLanes(**lanes),
        signal_paths=list(_signal_paths(wiring)),
        active_nodes=[id for id in wiring.modules if id in wiring.active],
        modulating_nodes=[
            id for id in wiring.modules if id in wiring.influential and id not in wiring.active
        ],
        orphan_nodes=wiring.orphans,
        disconnected_output_inputs=[".".join(port) for port in disconnected_output_inputs(wiring)],
        unused_outputs=[
            f"{id}.{port}"
            for id, kind in wiring.kinds.items()
            for port in kind.outputs
            if (id, port) not in wiring.outgoing
        ],
        precords=precords(wiring),
        routes=[route_text(patch, route) for route in patch.routes],
        feedback_loops=wiring.loops,
        intent_hypotheses=intents(wiring),
        warnings=warnings(wiring),
        uncertainty=list(_uncertainty(wiring)),
    )


def summary(patch: Patch) -> str:
    voice = patch.voice or VoiceSettings()
    counts = {
        "module": len(patch.modules),
        "cable": len(patch.cables),
        "modulator": len(patch.modulators),
        "modulation route": len(patch.routes),
    }
    parts = [counted(count, what) for what, count in counts.items() if count]
    parts.append(f"{voice.voices} voices" if voice.voices > 1 else "mono")
    if voice.glide_ms:
        parts.append(f"{voice.glide_ms:.0f} ms {'legato ' * voice.legato_glide}glide")
    return f"{DEVICE_NAMES[patch.kind]}: {', '.join(parts)}."


def _signal_paths(wiring: Wiring) -> Iterator[str]:
    """Chains that cover each audio cable to an output once; a branch ends where it joins."""
    unwalked = {id: list(reversed(sources)) for id, sources in wiring.signal_sources.items()}
    ends = list(reversed(wiring.outputs))
    while ends:
        chain = [ends.pop()]
        while sources := unwalked[chain[-1]]:
            source = sources.pop()
            if sources:
                ends.append(chain[-1])
            chain.append(source)
        if len(chain) > 1:
            yield " > ".join(reversed(chain))


def _uncertainty(wiring: Wiring) -> Iterator[str]:
    patch = wiring.patch
    yield (
        "Lanes and intents are read from module and port names. A path to an output does not prove "
        "sound, and pre-cords or a module's own behaviour can make sound without one."
    )
    if unknown := sorted({m.name for m in patch.modules if m.id not in wiring.kinds}):
        yield f"The catalogue does not know these modules: {', '.join(unknown)}."
    if devices := [device.name for device in patch.devices]:
        yield f"Devices before or after the Grid are not analysed: {', '.join(devices)}."
    if patch.unavailable:
        yield f"{len(patch.unavailable)} parts could not be read; see the patch's `unavailable`."
