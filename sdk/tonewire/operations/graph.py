"""Read and edit the selected Grid."""

from collections.abc import Sequence

from tonewire.grid import lookup
from tonewire.grid.builder import PatchBuilder
from tonewire.grid.catalogue import ModuleType
from tonewire.grid.parameters import Parameter, require_parameter, with_value
from tonewire.grid.values import quantity
from tonewire.guard import Edit, guarded
from tonewire.project.grids import whole_patch
from tonewire.project.grids.graph import apply_patch, identity, require_static, snapshot
from tonewire.system.wording import listing
from tonewire_protocol.errors import InvalidValueError, TonewireError
from tonewire_protocol.models.graph import (
    ClearedGraph,
    GraphApplyRequest,
    GraphClearRequest,
    GraphConnectModulatorRequest,
    GraphConnectRequest,
    GraphDisconnectRequest,
    GraphInsertModulatorRequest,
    GraphInsertModuleRequest,
    GraphModulatorsRequest,
    GraphPreviewRequest,
    GraphReadRequest,
    GraphReceipt,
    GraphRemoveModuleRequest,
    GraphResolveValueRequest,
    GraphSetModulatorParameterRequest,
    GraphSetParameterRequest,
    GridGraph,
    GridModulation,
    PatchPreview,
    ResolvedParameterValue,
)
from tonewire_protocol.models.host_grid import GridFacet


@guarded
def read(edit: Edit, request: GraphReadRequest) -> GridGraph:
    return snapshot(edit, edit.read(GridFacet), request.module_id)


@guarded
def insert_module(edit: Edit, request: GraphInsertModuleRequest) -> GraphReceipt:
    return _insert(edit, request)


@guarded
def insert_modulator(edit: Edit, request: GraphInsertModulatorRequest) -> GraphReceipt:
    _require_modulator(lookup.module_type(request.package_id))
    return _insert(edit, request)


@guarded
def remove_module(edit: Edit, request: GraphRemoveModuleRequest) -> GraphReceipt:
    grid, builder = _open(edit)
    builder.remove(request.module_id)
    return apply_patch(edit, grid, builder.build())


@guarded
def connect(edit: Edit, request: GraphConnectRequest) -> GraphReceipt:
    return _connect(edit, request)


@guarded
def connect_modulator(edit: Edit, request: GraphConnectModulatorRequest) -> GraphReceipt:
    _require_modulator(_open(edit)[1].kind_of(request.source_module_id))
    return _connect(edit, request)


@guarded
def disconnect(edit: Edit, request: GraphDisconnectRequest) -> GraphReceipt:
    grid, builder = _open(edit)
    target = builder[request.target_module_id]
    builder.disconnect(target[_port(request.target_port, builder.kind_of(target.id).inputs)])
    return apply_patch(edit, grid, builder.build())


@guarded
def set_parameter(edit: Edit, request: GraphSetParameterRequest) -> GraphReceipt:
    return _set(edit, request, _parameter(edit, request))


@guarded
def set_modulator_parameter(edit: Edit, request: GraphSetModulatorParameterRequest) -> GraphReceipt:
    parameter = _parameter(edit, request)
    _require_modulator(parameter.owner)
    return _set(edit, request, parameter)


@guarded
def resolve_value(edit: Edit, request: GraphResolveValueRequest) -> ResolvedParameterValue:
    parameter, text = _parameter(edit, request), request.display_value
    if parameter.type.kind != "float":
        raise InvalidValueError(
            f"{parameter.type.id} is not continuous, so it has no musical scale.",
            next_step="Set it with one of the values that get_grid_graph lists.",
        )
    _, unit = quantity(text, parameter.type.id)
    return ResolvedParameterValue(
        **edit.result(),
        **identity(edit, edit.read(GridFacet)),
        value=parameter.resolve(text),
        current_value=parameter.value or 0,
        current_display=parameter.display(),
        requested_display=text,
        display_unit=unit,
        mutates_project=False,
    )


@guarded
def clear(edit: Edit, request: GraphClearRequest) -> ClearedGraph:
    grid, builder = _open(edit)
    before = snapshot(edit, grid)
    builder.remove(*(module.id for module in grid.patch.modules))
    try:
        receipt = apply_patch(edit, grid, builder.build())
    except TonewireError as error:
        error.evidence = before
        raise
    state = snapshot(edit, edit.read(GridFacet)) if receipt.revision else None
    return ClearedGraph(**dict(receipt), ok=state is not None, before=before, state=state)


@guarded
def modulators(edit: Edit, request: GraphModulatorsRequest) -> GridModulation:
    grid = edit.read(GridFacet)
    return GridModulation(
        **edit.result(),
        **identity(edit, grid),
        modulators=grid.patch.modulators,
        routes=grid.patch.routes,
        unavailable=grid.patch.unavailable,
    )


@guarded
def preview(edit: Edit, request: GraphPreviewRequest) -> PatchPreview:
    return whole_patch.preview(edit, request)


@guarded
def apply(edit: Edit, request: GraphApplyRequest) -> GraphReceipt:
    return whole_patch.apply(edit)


def _open(edit: Edit) -> tuple[GridFacet, PatchBuilder]:
    grid = edit.read(GridFacet)
    return grid, PatchBuilder.editing(grid.patch)


def _insert(
    edit: Edit, request: GraphInsertModuleRequest | GraphInsertModulatorRequest
) -> GraphReceipt:
    grid, builder = _open(edit)
    added = builder.add(request.package_id, x=request.x, y=request.y)
    return apply_patch(edit, grid, builder.build(), added.id)


def _connect(
    edit: Edit, request: GraphConnectRequest | GraphConnectModulatorRequest
) -> GraphReceipt:
    grid, builder = _open(edit)
    source, target = builder[request.source_module_id], builder[request.target_module_id]
    builder.connect(
        source[_port(request.source_port, builder.kind_of(source.id).outputs)],
        target[_port(request.target_port, builder.kind_of(target.id).inputs)],
        replace=request.allow_replace,
    )
    return apply_patch(edit, grid, builder.build())


def _parameter(
    edit: Edit,
    request: GraphSetParameterRequest
    | GraphSetModulatorParameterRequest
    | GraphResolveValueRequest,
) -> Parameter:
    return require_parameter(edit.read(GridFacet).patch, request.module_id, request.parameter_id)


def _set(
    edit: Edit,
    request: GraphSetParameterRequest | GraphSetModulatorParameterRequest,
    parameter: Parameter,
) -> GraphReceipt:
    grid, id = edit.read(GridFacet), parameter.type.id
    require_static(grid, request.module_id, id)
    native = parameter.resolve(request.value)
    if native == parameter.value:
        return apply_patch(edit, grid, grid.patch)
    return apply_patch(edit, grid, with_value(grid.patch, request.module_id, id, native))


def _port(choice: int | str, ports: Sequence[str]) -> str:
    if isinstance(choice, str):
        return choice
    if not 0 <= choice < len(ports):
        numbered = listing(f"{index} ({name})" for index, name in enumerate(ports))
        raise InvalidValueError(
            f"The module has no port {choice} there. It has: {numbered or 'none'}."
        )
    return ports[choice]


def _require_modulator(kind: ModuleType) -> None:
    if not lookup.is_modulator(kind):
        raise InvalidValueError(
            f"{kind.name} is not a modulator.",
            next_step="Find one with search_grid_modulators, or use the operation for modules.",
        )
