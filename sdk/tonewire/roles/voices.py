"""A role's instrument in the selected Grid: building, refining and recognising it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import get_args

from tonewire.compose.scoring import whole_sound
from tonewire.formats.dawproject.movement import carries_movement
from tonewire.grid.analysis.wiring import cable_text
from tonewire.grid.catalogue import DEVICE_ID, Native
from tonewire.grid.difference import missing
from tonewire.grid.merging import parts_of, renamed
from tonewire.grid.older_forms import in_present_form, transplantable
from tonewire.grid.parameters import Parameter, find_parameter, require_parameter, with_value
from tonewire.grid.sounds import sound_patch
from tonewire.grid.steps import can_be_stepped, session_recipe
from tonewire.guard import near
from tonewire.project.grids import sessions
from tonewire.project.grids.graph import find_graph
from tonewire.project.grids.whole_patch import within
from tonewire.roles.bindings import Role
from tonewire.system.wording import listing
from tonewire_protocol.errors import (
    ConflictError,
    InvalidInputError,
    PreconditionError,
    StaleStateError,
    UnsupportedError,
)
from tonewire_protocol.models.graph import VoiceParameter
from tonewire_protocol.models.host_grid import GridFacet
from tonewire_protocol.models.patch import ModulationRoute, Patch, VoiceSettings
from tonewire_protocol.models.roles import (
    RolePreparation,
    RolePrepareRequest,
    VoiceBinding,
    VoiceChange,
)

_MOST_DIFFERENCES_LISTED = 8
_VALUE_TOLERANCE = 1e-6


def prepare(role: Role, request: RolePrepareRequest) -> RolePreparation:
    edit, grid, wanted = role.edit, role.edit.read(GridFacet), _role_patch(role)
    bound = _binding_here(role, grid)
    is_empty = not (grid.patch.modules or _routes(grid.patch))
    if grid.patch.kind != wanted.kind or not (bound or is_empty):
        raise PreconditionError(
            "A role's instrument is built in an empty Poly Grid",
            next_step="Insert one, or ask the user and call grid_clear_graph. If this Grid is the "
            "role's already, call grid_track_reconcile_role.",
        )
    if is_empty and wanted.devices:
        raise UnsupportedError(
            f"The {role.id}'s preset has devices in its slots, which only the preset can bring",
            next_step="Load it with grid_delivery_preview, then call grid_track_reconcile_role.",
        )
    modules = bound.module_bindings if bound and not is_empty else None
    if modules is not None and (differences := [*_structure(wanted, grid.patch, modules)]):
        raise PreconditionError(
            f"Only parameters can be refined, and this needs more: {_some(differences)}",
            next_step="Finish its patch session, or ask the user and call grid_clear_graph.",
        )
    changes, unresolved = _voice_changes(wanted, grid.patch), role.plan.unresolved_requests
    preparation = RolePreparation(
        **edit.result(),
        status="prepared",
        voice_changes=changes,
        unresolved_requests=unresolved,
        mutates_project=False,
    )
    if unresolved and not request.accept_unresolved:
        return preparation.model_copy(update={"status": "unresolved_requests"})
    if changes:
        return preparation.model_copy(update={"status": "requires_voice_configuration"})
    sound = whole_sound(role.voice)
    # In an empty Grid every module gets its alias as its id.
    ids = modules or {module.id: module.id for module in wanted.modules}
    if can_be_stepped(sound, wanted):
        steps = session_recipe(sound, wanted, role_id=role.id, bindings=modules)
        if modules is not None:
            steps = steps.model_copy(update={"connections": [], "remote_controls": []})
        session = sessions.start(edit, steps, skip_done=True)
    else:
        patch = within(grid.patch, wanted) if modules is None else _refined(wanted, grid.patch, ids)
        session = sessions.start_whole(edit, patch, ids, sound.description or sound.name, role.id)
    binding = _binding(role, grid, ids)
    binding = binding.model_copy(update={"patch_session_id": session.session_id})
    role.bind(binding)
    return preparation.model_copy(update={"binding": binding, "patch": session})


def observe(role: Role) -> VoiceBinding:
    grid = role.edit.read(GridFacet)
    if (bound := _binding_here(role, grid)) is None:
        raise PreconditionError(
            f"The {role.id} has no Grid in this session",
            next_step="Call grid_track_prepare_role, or grid_track_reconcile_role.",
        )
    if differences := _differences(role, grid.patch, bound.module_bindings):
        raise StaleStateError(
            f"The Grid is not the {role.id}'s instrument: {_some(differences)}",
            next_step="Finish its patch session, or call grid_track_prepare_role again.",
        )
    return bound


def reconcile(role: Role, modules: Mapping[str, str]) -> VoiceBinding:
    edit, grid = role.edit, role.edit.read(GridFacet)
    if _binding_here(role, grid) is None and role.binding(VoiceBinding):
        raise ConflictError(
            f"The {role.id}'s Grid is gone, and another cannot stand in for it in this project",
            next_step="Bring it back, or call grid_track_prepare_role on an empty Poly Grid.",
        )
    aliases = [module.id for module in _role_patch(role).modules]
    if modules.keys() != set(aliases) or len(set(modules.values())) < len(modules):
        raise InvalidInputError(
            f"Give a different module for each of exactly these: {listing(aliases)}",
            fields=["module_bindings"],
        )
    if differences := _differences(role, grid.patch, modules):
        raise ConflictError(
            f"The Grid is not the {role.id}'s instrument: {_some(differences)}",
            next_step="Correct the map; or, with the user's agreement, correct the Grid.",
        )
    seen = (edit.digest(edit.project), edit.digest(grid))
    edit.forget(lambda read: True)
    if (edit.digest(edit.project), edit.digest(edit.read(GridFacet))) != seen:
        raise StaleStateError("The project or the Grid changed while it was being checked")
    binding = _binding(role, grid, modules)
    role.bind(binding)
    return binding


def _role_patch(role: Role) -> Patch:
    """With a value for all that a control moves, so that a return to a default is a change too."""
    instrument = whole_sound(role.voice)
    patch = sound_patch(instrument, role.voice.controls)
    for control in instrument.controls.values():
        for target in control.destinations:
            value = require_parameter(patch, target.module_id, target.parameter_id).value
            patch = with_value(patch, target.module_id, target.parameter_id, value)
    return transplantable(patch)


def _binding_here(role: Role, grid: GridFacet) -> VoiceBinding | None:
    """The role's binding to this Grid. While another Grid is the role's, no other can be."""
    bound = role.binding(VoiceBinding)
    is_here = bound is not None and (bound.track_id, bound.graph_id) == (
        grid.track_id,
        grid.graph_id,
    )
    if (
        bound
        and not is_here
        and find_graph(role.edit, bound.track_id, bound.instance_id, bound.graph_id)
    ):
        raise ConflictError(
            f"The {role.id} is bound to another Grid than the selected one",
            next_step="Select that one.",
        )
    role.require_track(grid.track_id, replacing=VoiceBinding)
    # A commit passes the graph on to a new device.
    return bound.model_copy(update={"instance_id": grid.instance_id}) if bound and is_here else None


def _binding(role: Role, grid: GridFacet, modules: Mapping[str, str]) -> VoiceBinding:
    return VoiceBinding(
        role_id=role.id,
        voice_id=role.voice.id,
        recipe=role.voice.recipe,
        document_identity=role.edit.scope,
        track_id=grid.track_id,
        instance_id=grid.instance_id,
        graph_id=grid.graph_id,
        module_bindings=dict(modules),
    )


def _differences(role: Role, present: Patch, modules: Mapping[str, str]) -> list[str]:
    wanted = _role_patch(role)
    return [*_structure(wanted, present, modules)] or [
        *_values(wanted, present, modules),
        *(
            f"{change.parameter} is {change.current!r}, not {change.value!r}"
            for change in _voice_changes(wanted, present)
        ),
    ]


def _structure(wanted: Patch, present: Patch, modules: Mapping[str, str]) -> Iterator[str]:
    held = {module.id: module for module in present.modules}
    if wanted.kind != present.kind:
        yield "it is another kind of Grid"
    for module in wanted.modules:
        found = held.pop(modules.get(module.id, ""), None)
        if found is None or found.package_id != module.package_id:
            yield f"it has no {module.name} as {module.id}"
        elif not found.enabled:
            yield f"{module.id} is switched off"
    yield from (f"it has an extra {module.name} ({id})" for id, module in held.items())
    wanted, present = renamed(wanted, modules), in_present_form(present)
    cables, routes = wanted.cables, _routes(present)
    yield from (f"it lacks the cable {cable_text(c)}" for c in cables if c not in present.cables)
    yield from (f"it has an extra cable {cable_text(c)}" for c in present.cables if c not in cables)
    yield from map(_route_text, missing(routes, wanted.routes))
    yield from (f"it lacks that {_route_text(r)}" for r in missing(_routes(wanted), present.routes))
    samples = {(each.module_id, each.digest) for each in present.assets}
    yield from (
        f"{each.module_id} lacks the sample {each.name}"
        for each in wanted.assets
        if each.zone and (each.module_id, each.digest) not in samples
    )
    unread = {part.what for part in present.unavailable} - {p.what for p in wanted.unavailable}
    yield from (f"it has {what}" for what in sorted(unread) if what.startswith("modulation"))


def _route_text(route: ModulationRoute) -> str:
    return f"{route.source_id} modulates {route.target_id}.{route.target_parameter}"


def _routes(patch: Patch) -> list[ModulationRoute]:
    """All but a delivery's controllers, and a new Poly Grid's vibrato, which awaits the wheel."""
    idle = {m.id for m in patch.modulators if m.name == "Vibrato" and not m.values.get("MODE")}
    ours = {each.id for each in patch.modulators if carries_movement(each)}
    return [
        each
        for each in patch.routes
        if each.source_id not in ours and (each.source_id not in idle or each.target_id != "device")
    ]


def _unlike(
    wanted: Patch, present: Patch, modules: Mapping[str, str]
) -> Iterator[tuple[str, Parameter, Native]]:
    """Each alias with a parameter, as it is held, and the other value that is wanted of it."""
    owners = {DEVICE_ID: wanted.values, **{part.id: part.values for part in parts_of(wanted)}}
    present = in_present_form(present)
    for alias, values in owners.items():
        for parameter_id, value in values.items():
            held = find_parameter(present, modules.get(alias, alias), parameter_id)
            if held and (held.value is None or abs(held.value - value) > _VALUE_TOLERANCE):
                yield alias, held, value


def _values(wanted: Patch, present: Patch, modules: Mapping[str, str]) -> Iterator[str]:
    for alias, held, value in _unlike(wanted, present, modules):
        yield f"{alias}.{held.type.id} is {held.display()}, not {held.display(value)}"


def _refined(wanted: Patch, present: Patch, modules: Mapping[str, str]) -> Patch:
    for alias, held, value in _unlike(wanted, present, modules):
        present = with_value(present, modules.get(alias, alias), held.type.id, value)
    return present


def _voice_changes(wanted: Patch, present: Patch) -> list[VoiceChange]:
    goal, now = (dict(patch.voice or VoiceSettings()) for patch in (wanted, present))
    return [
        VoiceChange(parameter=name, current=now[name], value=goal[name])
        for name in get_args(VoiceParameter.__value__)
        if not near(now[name], goal[name])
    ]


def _some(differences: list[str]) -> str:
    return listing(differences, _MOST_DIFFERENCES_LISTED, "; ")
