"""A patch's modules and routes in words."""

from __future__ import annotations

import math

from tonewire.grid.catalogue import module_types
from tonewire.grid.parameters import find_parameter
from tonewire.grid.values import display, display_amount
from tonewire_protocol.models.patch import ModulationRoute, Patch, PatchModule


def changed_values(module: PatchModule) -> dict[str, str]:
    """The values that differ from the module's defaults, as a musician reads them."""
    kind = module_types().get(module.package_id)
    if kind is None:
        return {}
    return {
        id: display(kind, id, module.values)
        for id, parameter in kind.parameters.items()
        if id in module.values
        and parameter.default is not None
        and not math.isclose(module.values[id], parameter.default, rel_tol=1e-6, abs_tol=1e-9)
    }


def module_outlines(patch: Patch) -> dict[str, str]:
    outlines = {}
    for module in patch.modules:
        title = module.name
        if module.label and module.label.casefold() != module.id.replace("_", " ").casefold():
            title += f' "{module.label}"'
        settings = ", ".join(f"{id} {text}" for id, text in changed_values(module).items())
        outlines[module.id] = f"{title}: {settings}" if settings else title
    for modulator in patch.modulators:
        label = f' "{modulator.label}"' if modulator.label else ""
        outlines[modulator.id] = f"{modulator.name} modulator{label}"
    return outlines


def route_depth(patch: Patch, route: ModulationRoute) -> str:
    target = find_parameter(patch, route.target_id, route.target_parameter)
    return display_amount(target.type if target else None, route.amount)


def route_text(patch: Patch, route: ModulationRoute) -> str:
    text = f"{route.source_id} > {route.target_id}.{route.target_parameter}"
    return f"{text} by {route_depth(patch, route)}{'' if route.enabled else ' (off)'}"
