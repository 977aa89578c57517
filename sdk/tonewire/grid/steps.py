"""A session's recipe as single actions, and each action as a change to a patch."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence, Sized
from typing import TYPE_CHECKING, NamedTuple

from tonewire.grid.analysis.wiring import AUDIO_INPUTS, OUTPUTS, Wiring, cable_text
from tonewire.grid.builder import PatchBuilder
from tonewire.grid.catalogue import Native
from tonewire.grid.lookup import choose, module_type
from tonewire.grid.parameters import with_value
from tonewire.grid.values import display, resolve
from tonewire.system.wording import listing
from tonewire_protocol.errors import (
    ConflictError,
    InvalidInputError,
    InvalidValueError,
    LimitExceededError,
    NotFoundError,
)
from tonewire_protocol.models.patch import Cable, Patch
from tonewire_protocol.models.patch_session import (
    AliasCable,
    ConnectAction,
    InsertAction,
    KnobAction,
    ParameterAction,
    PatchAction,
    RecipeConnection,
    RecipeKnob,
    RecipeNode,
    RecipeParameter,
    SessionControl,
    SessionDestination,
    SessionRecipe,
)

if TYPE_CHECKING:
    from tonewire_protocol.models.instrument import Sound

MAX_STEPS, _MAX_NODES = 256, 64
_NOT_NATIVE = AUDIO_INPUTS | {"Sampler", "Recorder"}


class RecipeSteps(NamedTuple):
    actions: list[PatchAction]
    ids: dict[str, str]
    """The instance id that each alias has, or will have once it is inserted."""


def plan_steps(recipe: SessionRecipe, patch: Patch) -> RecipeSteps:
    """Check all of a recipe against a patch, and order it: modules, values, cables, knobs."""
    new_nodes = [node for node in recipe.nodes if node.instance_id is None]
    parts: Sequence[Sized] = (
        new_nodes,
        recipe.parameters,
        recipe.connections,
        recipe.remote_controls,
    )
    if (count := sum(map(len, parts))) > MAX_STEPS:
        raise LimitExceededError(f"The recipe takes {count} steps; a session has {MAX_STEPS}.")
    if missing := set(recipe.protected_routes) - set(patch.cables):
        raise NotFoundError(
            f"No such cable to protect: {listing(sorted(map(cable_text, missing)))}."
        )
    planner = _Planner(recipe, patch)
    later: list[PatchAction] = [*planner.parameters(), *planner.connections(), *planner.knobs()]
    planner.check_controls()
    result = planner.builder.build()
    _check_feedback(recipe, patch, result)
    placed = {module.id: module for module in result.modules}
    inserts = [
        InsertAction(
            kind="insert",
            alias=node.alias,
            module=placed[planner.ids[node.alias]].model_copy(update={"values": {}}),
        )
        for node in new_nodes
    ]
    return RecipeSteps([*inserts, *later], planner.ids)


def apply_action(patch: Patch, action: PatchAction, ids: Mapping[str, str]) -> Patch:
    """The patch after one action; equal to `patch` if there was nothing to do."""
    if isinstance(action, InsertAction):
        return patch.model_copy(update={"modules": [*patch.modules, action.module]})
    builder = PatchBuilder.editing(patch)
    if isinstance(action, ParameterAction):
        id = ids[action.alias]
        kind, stored = builder.kind_of(id), builder.values_of(id)
        if action.value is not None and _same(
            kind.value(stored, action.parameter_id), action.value
        ):
            return patch
        return with_value(patch, id, action.parameter_id, action.value)
    if isinstance(action, ConnectAction):
        source, target = builder[ids[action.source]], builder[ids[action.target]]
        builder.connect(source[action.source_port], target[action.target_port], replace=True)
    elif isinstance(action, KnobAction):
        builder.expose(action.name, builder[ids[action.alias]][action.parameter_id])
    return builder.build()


def can_be_stepped(sound: Sound, patch: Patch) -> bool:
    """Whether a session's recipe can say all of it, within its limits."""
    values = sum(len(module.values) for module in patch.modules)
    count = len(patch.modules) + values + len(patch.cables) + len(patch.remote_controls)
    has_more = patch.assets or patch.modulators or patch.routes or patch.values
    is_small = len(patch.modules) <= _MAX_NODES and count <= MAX_STEPS
    return sound.origin == "recipe" and is_small and not has_more


def session_recipe(
    sound: Sound,
    patch: Patch,
    *,
    role_id: str | None = None,
    bindings: Mapping[str, str] | None = None,
) -> SessionRecipe:
    """One of a sound's patches as a session's recipe, with module ids as aliases.

    With `bindings` from aliases to instance ids, it refers to those modules and adds none. Voice
    settings are not part of it.
    """
    return SessionRecipe(
        musical_intent=sound.description or sound.name,
        role_id=role_id,
        source_policy="native-only",
        nodes=[
            RecipeNode(alias=m.id, package_id=m.package_id, label=m.label, x=m.x, y=m.y)
            if bindings is None
            else RecipeNode(alias=m.id, package_id=m.package_id, instance_id=bindings[m.id])
            for m in patch.modules
        ],
        parameters=[
            RecipeParameter(alias=module.id, parameter_id=id, value=value)
            for module in patch.modules
            for id, value in module.values.items()
        ],
        connections=[
            RecipeConnection(
                source=cable.source_module_id,
                source_port=cable.source_port,
                target=cable.target_module_id,
                target_port=cable.target_port,
            )
            for cable in patch.cables
        ],
        remote_controls=[
            RecipeKnob(name=knob.name, alias=knob.target_id, parameter_id=knob.target_parameter)
            for knob in patch.remote_controls
        ],
        controls=[
            SessionControl(
                name=name,
                units=control.unit,
                minimum=control.minimum,
                maximum=control.maximum,
                neutral=control.neutral,
                polarity="bipolar" if control.minimum < 0 else "unipolar",
                role_id=role_id,
                destinations=[
                    SessionDestination(
                        alias=each.module_id,
                        parameter_id=each.parameter_id,
                        scale=each.scale,
                        offset=each.offset,
                    )
                    for each in control.destinations
                ],
            )
            for name, control in sound.controls.items()
        ],
    )


class _Planner:
    """Tries a recipe out on a copy of the patch."""

    def __init__(self, recipe: SessionRecipe, patch: Patch) -> None:
        self._recipe, self._patch = recipe, patch
        self.builder = PatchBuilder.editing(patch)
        self.ids: dict[str, str] = {}
        _require_distinct([node.alias for node in recipe.nodes], "alias")
        # Present modules first, so that an instance id never names one that the recipe adds.
        for node in sorted(recipe.nodes, key=lambda node: node.instance_id is None):
            self.ids[node.alias] = id = self._bind(node)
            name = self.builder.kind_of(id).name
            if recipe.source_policy and name in _NOT_NATIVE:
                raise ConflictError(f"{node.alias} is a {name}, which native-only does not allow.")
        _require_distinct(list(self.ids.values()), "module")

    def parameters(self) -> list[ParameterAction]:
        entries = []
        for entry in self._recipe.parameters:
            id, parameter_id = self._parameter(entry.alias, entry.parameter_id)
            given = [each for each in (entry.value, entry.display_value) if each is not None]
            if len(given) != 1:
                raise InvalidInputError(
                    f"{entry.alias}.{parameter_id} needs exactly one of value and display_value."
                )
            entries.append((entry.alias, self.builder.kind_of(id), parameter_id, given[0]))
        _require_distinct([f"{alias}.{id}" for alias, _, id, _ in entries], "parameter")
        actions = []
        # Options first, because a time base decides what unit a rate is in.
        entries.sort(key=lambda entry: entry[1].parameters[entry[2]].kind != "option")
        for alias, kind, parameter_id, value in entries:
            before = self.builder.values_of(self.ids[alias])
            self.builder.set_values(self.ids[alias], {parameter_id: value})
            after = self.builder.values_of(self.ids[alias])
            actions.append(
                ParameterAction(
                    kind="set_parameter",
                    alias=alias,
                    parameter_id=parameter_id,
                    value=after[parameter_id],
                    display=display(kind, parameter_id, after),
                    before_display=display(kind, parameter_id, before),
                )
            )
        return actions

    def connections(self) -> list[ConnectAction]:
        present = {(c.target_module_id, c.target_port): c for c in self._patch.cables}
        actions = []
        for entry in self._recipe.connections:
            cable = self._cable(entry)
            lost = present.get((cable.target_module_id, cable.target_port), cable)
            if lost != cable and lost in self._recipe.protected_routes:
                raise ConflictError(f"The protected cable {cable_text(lost)} would be replaced.")
            if lost != cable and not entry.allow_replace:
                raise ConflictError(
                    f"The cable {cable_text(lost)} would be replaced.",
                    next_step="Review that loss, then set allow_replace on the connection.",
                )
            actions.append(
                ConnectAction(
                    kind="connect",
                    source=entry.source,
                    source_port=cable.source_port,
                    target=entry.target,
                    target_port=cable.target_port,
                    replaces=None if lost == cable else lost,
                )
            )
            source, target = (
                self.builder[self.ids[entry.source]],
                self.builder[self.ids[entry.target]],
            )
            self.builder.connect(source[cable.source_port], target[cable.target_port], replace=True)
        _require_distinct([f"{each.target}.{each.target_port}" for each in actions], "input")
        # Outputs last, so that a half-built patch is never heard.
        return sorted(
            actions, key=lambda a: self.builder.kind_of(self.ids[a.target]).name in OUTPUTS
        )

    def knobs(self) -> Iterator[KnobAction]:
        for knob in self._recipe.remote_controls:
            _, parameter_id = self._parameter(knob.alias, knob.parameter_id)
            yield KnobAction(
                kind="add_remote_control",
                name=knob.name,
                alias=knob.alias,
                parameter_id=parameter_id,
            )

    def check_controls(self) -> None:
        _require_distinct([control.name for control in self._recipe.controls], "control")
        for control in self._recipe.controls:
            low, high, name = control.minimum, control.maximum, f"The control {control.name!r}"
            if not low <= control.neutral <= high or low == high:
                raise InvalidValueError(f"{name} needs a range with its neutral value inside.")
            if (control.polarity == "bipolar") != (low < 0 < high):
                raise InvalidValueError(f"{name} is bipolar exactly if its range has both signs.")
            if control.role_id not in (None, self._recipe.role_id):
                raise ConflictError(f"{name} belongs to another role than the recipe.")
            for destination in control.destinations:
                id, parameter_id = self._parameter(destination.alias, destination.parameter_id)
                kind = self.builder.kind_of(id)
                if kind.parameters[parameter_id].kind != "float":
                    raise InvalidValueError(
                        f"{name} cannot move {parameter_id}: it is not continuous."
                    )
                for end in (low, high):
                    resolve(kind, parameter_id, destination.offset + destination.scale * end, {})

    def _bind(self, node: RecipeNode) -> str:
        if node.instance_id is not None:
            kind = self.builder.kind_of(node.instance_id)
            if node.package_id is not None and module_type(node.package_id) is not kind:
                raise ConflictError(
                    f"{node.instance_id!r} is a {kind.name}, not what {node.alias} says."
                )
            if (node.x, node.y, node.label) != (None, None, None):
                raise InvalidInputError(
                    f"{node.alias} is there already; a session does not move or label it."
                )
            return node.instance_id
        if node.package_id is None:
            raise InvalidInputError(f"{node.alias} needs a package_id or an instance_id.")
        id = self.builder.free_id(node.alias)
        return self.builder.add(node.package_id, id, x=node.x, y=node.y, label=node.label).id

    def _id(self, alias: str) -> str:
        if alias not in self.ids:
            raise NotFoundError(f"The recipe has no node {alias!r}. It has: {listing(self.ids)}.")
        return self.ids[alias]

    def _parameter(self, alias: str, parameter_id: str) -> tuple[str, str]:
        kind = self.builder.kind_of(self._id(alias))
        return self.ids[alias], choose(parameter_id, kind.parameters, alias, "parameter")

    def _cable(self, entry: AliasCable) -> Cable:
        source, target = self._id(entry.source), self._id(entry.target)
        outputs, inputs = self.builder.kind_of(source).outputs, self.builder.kind_of(target).inputs
        return Cable(
            source_module_id=source,
            source_port=choose(entry.source_port, outputs, entry.source, "output"),
            target_module_id=target,
            target_port=choose(entry.target_port, inputs, entry.target, "input"),
        )


def _check_feedback(recipe: SessionRecipe, before: Patch, after: Patch) -> None:
    if recipe.acknowledge_feedback and (recipe.feedback_reason or "").strip():
        return
    added = set(after.cables) - set(before.cables)
    for loop in Wiring(after).loops:
        if any(c.source_module_id in loop and c.target_module_id in loop for c in added):
            raise InvalidInputError(
                f"The recipe makes feedback among {listing(loop)}.",
                fields=["recipe.acknowledge_feedback", "recipe.feedback_reason"],
                next_step="If that is meant, acknowledge it and give the reason.",
            )


def _require_distinct(names: Sequence[str], what: str) -> None:
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise ConflictError(f"The recipe names the same {what} twice: {listing(repeated)}.")


def _same(one: Native | None, other: Native) -> bool:
    return one is not None and math.isclose(one, other, rel_tol=0, abs_tol=1e-12)
