"""A Grid device as operations report it, and the one way that they write to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TypedDict

from tonewire.grid.analysis.outline import changed_values
from tonewire.grid.catalogue import ModuleType, module_types
from tonewire.grid.difference import difference, kept_modules
from tonewire.grid.layout import footprint
from tonewire.grid.manual import parameter_domain
from tonewire.grid.values import display
from tonewire.guard import Edit
from tonewire_protocol.errors import (
    NotFoundError,
    PreconditionError,
    StaleStateError,
    UnsupportedError,
)
from tonewire_protocol.models.graph import (
    GraphInput,
    GraphModule,
    GraphModules,
    GraphParameter,
    GraphReceipt,
    GraphSource,
    GridGraph,
)
from tonewire_protocol.models.host_devices import DevicesFacet, SelectionFacet
from tonewire_protocol.models.host_grid import AutomatedParameter, GridFacet, SetPatch
from tonewire_protocol.models.patch import Patch, PatchModule


class Identity(TypedDict):
    graph_id: str
    revision: str


def identity(edit: Edit, grid: GridFacet) -> Identity:
    return Identity(graph_id=grid.graph_id, revision=edit.digest(grid))


def find_graph(edit: Edit, track_id: str, instance_id: str, graph_id: str) -> GridFacet | None:
    """A Grid where it was last seen, or else in the device that a commit has passed it on to."""
    chain, selected = edit.find(DevicesFacet, track_id=track_id), edit.read(SelectionFacet).device
    others = [*filter(None, [selected]), *(chain.devices if chain else ())]
    for each in dict.fromkeys([instance_id, *(device.instance_id for device in others)]):
        try:
            grid = edit.find(GridFacet, track_id=track_id, instance_id=each)
        except (UnsupportedError, StaleStateError, PreconditionError):
            continue
        if grid and grid.graph_id == graph_id:
            return grid
    return None


def write_patch(edit: Edit, grid: GridFacet, patch: Patch) -> GridFacet | None:
    """Make the device hold `patch`. Gives it as it now is, or None if that could not be seen."""
    write = SetPatch(track_id=grid.track_id, instance_id=grid.instance_id, patch=patch)
    if edit.write(*([write] if patch != grid.patch else [])) == "requires_observation":
        return None
    return edit.read(GridFacet, track_id=grid.track_id, instance_id=grid.instance_id)


def apply_patch(
    edit: Edit, grid: GridFacet, patch: Patch, module_id: str | None = None
) -> GraphReceipt:
    """Write a patch, and report what that changed."""
    changes, losses = difference(grid.patch, patch)
    now = write_patch(edit, grid, patch)
    return GraphReceipt(
        **edit.receipt(),
        graph_id=grid.graph_id,
        revision=edit.digest(now) if now else None,
        module_id=module_id,
        changes=losses + lane_losses(grid, patch) + changes,
    )


def orphaned_lanes(grid: GridFacet, patch: Patch) -> list[AutomatedParameter]:
    """The automation whose module would go if the device held `patch`."""
    if not grid.automated:
        return []
    kept = {*kept_modules(grid.patch, patch), "device", *(each.id for each in patch.modulators)}
    return [lane for lane in grid.automated if lane.module_id not in kept]


def lane_losses(grid: GridFacet, patch: Patch) -> list[str]:
    lanes = orphaned_lanes(grid, patch)
    return [f"remove the automation of {lane.module_id}.{lane.parameter_id}" for lane in lanes]


def is_automated(grid: GridFacet, module_id: str, parameter_id: str) -> bool:
    return any(
        (lane.module_id, lane.parameter_id) == (module_id, parameter_id) for lane in grid.automated
    )


def require_static(grid: GridFacet, module_id: str, parameter_id: str) -> None:
    if is_automated(grid, module_id, parameter_id):
        raise PreconditionError(
            f"{module_id}.{parameter_id} has automation, which would override a static value.",
            next_step="Change its curve with grid_automation_preview instead.",
        )


def snapshot(edit: Edit, grid: GridFacet, only_id: str | None = None) -> GridGraph:
    patch = grid.patch
    modules = [module for module in patch.modules if only_id in (None, module.id)]
    if only_id and not modules:
        raise NotFoundError(f"The Grid has no module {only_id!r}.", fields=["module_id"])
    sources: dict[str, dict[str, GraphSource]] = {module.id: {} for module in patch.modules}
    outputs: dict[str, Counter[str]] = {module.id: Counter() for module in patch.modules}
    for cable in patch.cables:
        source = GraphSource(module_id=cable.source_module_id, port=cable.source_port)
        sources[cable.target_module_id][cable.target_port] = source
        outputs[cable.source_module_id][cable.source_port] += 1
    items = [_module(grid, each, sources[each.id], list(outputs[each.id])) for each in modules]
    return GridGraph(
        **edit.result(),
        **identity(edit, grid),
        track_id=grid.track_id,
        device_id=grid.instance_id,
        name=patch.name,
        kind=patch.kind,
        modules=GraphModules(count=len(patch.modules), items=items),
    )


def _module(
    grid: GridFacet, module: PatchModule, sources: Mapping[str, GraphSource], cabled: list[str]
) -> GraphModule:
    kind = module_types().get(module.package_id)
    inputs = kind.inputs if kind else sources
    return GraphModule(
        instance_id=module.id,
        package_id=module.package_id,
        name=module.name,
        label=module.label,
        **footprint(module, len(sources))._asdict(),
        inputs=[GraphInput(name=name, source=sources.get(name)) for name in inputs],
        outputs=list(kind.outputs) if kind else cabled,
        settings=changed_values(module),
        parameters=[_parameter(grid, module, kind, id) for id in kind.parameters] if kind else [],
        unavailable=None if kind else "It is not in the catalogue; only cabled ports are listed.",
    )


def _parameter(grid: GridFacet, module: PatchModule, kind: ModuleType, id: str) -> GraphParameter:
    parameter = kind.parameters[id]
    is_known = set(parameter.options.values()) != {None}
    return GraphParameter(
        **dict(parameter_domain(parameter)),
        value=kind.value(module.values, id),
        display=display(kind, id, module.values),
        editable=is_known and not is_automated(grid, module.id, id),
    )
