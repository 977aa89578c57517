"""Patch sessions: a checked recipe, carried out one verified action at a time."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from tonewire.grid.analysis.report import summary
from tonewire.grid.builder import PatchBuilder
from tonewire.grid.difference import difference
from tonewire.grid.lookup import choose
from tonewire.grid.parameters import find_parameter
from tonewire.grid.steps import RecipeSteps, apply_action, plan_steps
from tonewire.grid.values import display
from tonewire.guard import Edit
from tonewire.project.grids.graph import find_graph, require_static, write_patch
from tonewire.project.grids.loading import stages_edits
from tonewire.system.once import move_on
from tonewire.system.store import Store
from tonewire_protocol.base import Model
from tonewire_protocol.errors import (
    ConsumedError,
    FrozenError,
    OutOfRangeError,
    PreconditionError,
    StaleStateError,
    TonewireError,
)
from tonewire_protocol.models.host import WriteOutcome
from tonewire_protocol.models.host_devices import SelectionFacet
from tonewire_protocol.models.host_grid import GridFacet
from tonewire_protocol.models.patch import Patch
from tonewire_protocol.models.patch_session import (
    InsertAction,
    ParameterAction,
    PatchAction,
    PatchSession,
    RecipeNode,
    RecipeParameter,
    SessionControl,
    SessionRecipe,
    WholeAction,
)

LIFETIME_SECONDS = 60 * 60
MAX_SESSIONS = 32
_MOST_CHANGES_LISTED = 24
_PROGRESS, _PLAN, _BEFORE = "patch session", "patch session plan", "patch session evidence"
_IN_FLIGHT = "A step was begun, and what came of it has not been recorded."
_VERIFICATION_SCOPE = "The whole patch is read back after each step. Nothing has been heard."


class _Plan(Model):
    """The part of a session that never changes."""

    scope: str
    track_id: str
    instance_id: str
    graph_id: str
    musical_intent: str
    role_id: str | None = None
    ids: dict[str, str]
    packages: dict[str, str]
    controls: list[SessionControl]
    actions: list[PatchAction]
    whole: Patch | None = None
    """What a `WholeAction` leaves in the Grid."""

    @property
    def parameter_only(self) -> bool:
        return not self.whole and all(isinstance(a, ParameterAction) for a in self.actions)


class _Progress(Model):
    revision: int
    graph_revision: str
    done: int = 0
    outcome: WriteOutcome | None = None
    failure: str | None = None


def start(edit: Edit, recipe: SessionRecipe, *, skip_done: bool = False) -> PatchSession:
    """Plan a recipe for the selected Grid. `skip_done` leaves out what is so already."""
    grid = edit.read(GridFacet)
    steps = plan_steps(recipe, grid.patch)
    if skip_done:
        steps = steps._replace(actions=pending(steps, grid.patch))
    return _open(edit, grid, recipe, steps)


def start_whole(
    edit: Edit, patch: Patch, ids: Mapping[str, str], musical_intent: str, role_id: str
) -> PatchSession:
    """Plan to put a patch into the selected Grid in one step. `ids` are its modules', by alias."""
    grid = edit.read(GridFacet)
    for lane in grid.automated:
        was, now = (
            find_parameter(p, lane.module_id, lane.parameter_id) for p in (grid.patch, patch)
        )
        if was and now and was.value != now.value:
            require_static(grid, lane.module_id, lane.parameter_id)
    changes, losses = difference(grid.patch, patch)
    action = WholeAction(
        kind="set_patch",
        summary=summary(patch),
        change_count=len(losses + changes),
        changes=(losses + changes)[:_MOST_CHANGES_LISTED],
    )
    packages = {module.id: module.package_id for module in patch.modules}
    plan = _Plan(
        **_place(edit, grid),
        musical_intent=musical_intent,
        role_id=role_id,
        ids=dict(ids),
        packages={alias: packages[id] for alias, id in ids.items()},
        controls=[],
        actions=[action] if patch != grid.patch else [],
        whole=patch,
    )
    return _begin(edit, grid, plan)


def pending(steps: RecipeSteps, patch: Patch) -> list[PatchAction]:
    """The actions that would change something, if all were carried out in order."""
    needed = []
    for action in steps.actions:
        before, patch = patch, apply_action(patch, action, steps.ids)
        if patch != before:
            needed.append(action)
    return needed


def status(edit: Edit, session_id: str) -> PatchSession:
    """A session in full. One with steps left freezes if its Grid has changed."""
    session = _Session(edit, session_id)
    if session.is_open:
        session.unchanged_grid()
    return session.view(in_full=True)


def step(edit: Edit, session_id: str, revision: int) -> PatchSession:
    session = _Session(edit, session_id)
    session.require_unfrozen()
    session.require_revision(revision)
    if not session.is_open:
        raise ConsumedError("The session has no steps left.", next_step="Read the graph.")
    if (grid := session.unchanged_grid()) is None:
        # If this did not freeze it, the change was the step itself, taken since we looked.
        session.require_unfrozen()
        raise _taken()
    selection = edit.read(SelectionFacet)
    selected = selection.track_id, selection.device and selection.device.instance_id
    if selected != (grid.track_id, grid.instance_id):
        raise StaleStateError(
            "The session's Grid is no longer the selected device.",
            next_step="Ask the user, select it again, and then take the step.",
        )
    done = session.progress.done
    plan = session.plan
    patch = plan.whole or apply_action(grid.patch, plan.actions[done], plan.ids)
    # Frozen until proven otherwise: no other process takes this step, and a crash replays nothing.
    if not session.advance(revision=revision + 1, failure=_IN_FLIGHT):
        raise _taken()
    try:
        now = write_patch(edit, grid, patch)
    except TonewireError as error:
        session.advance(failure=error.message)
        error.next_step = "The session is frozen. Read the graph, and start a new one."
        raise
    if now is None:
        session.advance(outcome=edit.outcome, failure=edit.detail or _IN_FLIGHT)
    else:
        session.advance(
            done=done + 1, graph_revision=edit.digest(now), outcome=edit.outcome, failure=None
        )
    return session.view(in_full=False)


def move_control(
    edit: Edit, session_id: str, revision: int, name: str, value: float
) -> PatchSession:
    session = _Session(edit, session_id)
    session.require_unfrozen()
    session.require_revision(revision)
    if session.is_open:
        raise PreconditionError("The session has steps left.", next_step="Complete it first.")
    controls = {control.name: control for control in session.plan.controls}
    control = controls[choose(name, controls, "The session", "control")]
    if not control.minimum <= value <= control.maximum:
        raise OutOfRangeError(
            f"{name} must be from {control.minimum:g} to {control.maximum:g}.", fields=["value"]
        )
    parameters = [
        RecipeParameter(
            alias=each.alias,
            parameter_id=each.parameter_id,
            value=round(each.offset + each.scale * value, 12),
        )
        for each in control.destinations
    ]
    grid, recipe = session.follow_up(f"Set {control.name} to {value:g}.", parameters)
    return _open(edit, grid, recipe, plan_steps(recipe, grid.patch))


def restore(edit: Edit, session_id: str, revision: int) -> PatchSession:
    session = _Session(edit, session_id)
    session.require_revision(revision)
    plan, progress = session.plan, session.progress
    if not plan.parameter_only:
        raise PreconditionError(
            "Only a session that changed nothing but parameters can be restored.",
            next_step="Follow its `recovery`, or remove what it added.",
        )
    grid, recipe = session.follow_up(f"Take back: {plan.musical_intent}"[:2000], [])
    ids = plan_steps(recipe, grid.patch).ids
    before, now = PatchBuilder.editing(session.before()), PatchBuilder.editing(grid.patch)
    # A step that froze the session may have been applied, so its parameter is restored too.
    attempted = plan.actions[: progress.revision - 1]
    actions: list[PatchAction] = []
    for action in reversed(attempted):
        assert isinstance(action, ParameterAction)
        id, parameter_id = ids[action.alias], action.parameter_id
        kind, stored = before.kind_of(id), before.values_of(id)
        undone = {
            "value": stored.get(parameter_id),
            "display": display(kind, parameter_id, stored),
            "before_display": display(kind, parameter_id, now.values_of(id)),
        }
        actions.append(action.model_copy(update=undone))
    return _open(edit, grid, recipe, RecipeSteps(actions, ids))


def _taken() -> StaleStateError:
    return StaleStateError("Another client has taken this step.", fields=["revision"])


def _open(edit: Edit, grid: GridFacet, recipe: SessionRecipe, steps: RecipeSteps) -> PatchSession:
    for action in steps.actions:
        if isinstance(action, ParameterAction):
            require_static(grid, steps.ids[action.alias], action.parameter_id)
    added = [action.module for action in steps.actions if isinstance(action, InsertAction)]
    packages = {module.id: module.package_id for module in (*grid.patch.modules, *added)}
    plan = _Plan(
        **_place(edit, grid),
        musical_intent=recipe.musical_intent,
        role_id=recipe.role_id,
        ids=steps.ids,
        packages={alias: packages[id] for alias, id in steps.ids.items()},
        controls=recipe.controls,
        actions=steps.actions,
    )
    return _begin(edit, grid, plan)


def _place(edit: Edit, grid: GridFacet) -> dict[str, Any]:
    return {"scope": edit.scope, **grid.model_dump(include={"track_id", "instance_id", "graph_id"})}


def _begin(edit: Edit, grid: GridFacet, plan: _Plan) -> PatchSession:
    progress = _Progress(revision=1, graph_revision=edit.digest(grid))
    session_id = secrets.token_hex(12)
    _keep(edit.context.store, session_id, {_PROGRESS: progress, _PLAN: plan, _BEFORE: grid.patch})
    return _Session(edit, session_id).view(in_full=True)


def identify(store: Store, name: str) -> str:
    return store.identify(_PROGRESS, name)


def _keep(store: Store, session_id: str, records: Mapping[str, Model]) -> None:
    with store.transaction():
        for oldest in store.keys(_PROGRESS)[: 1 - MAX_SESSIONS]:
            for kind in records:
                store.delete(kind, oldest)
        for kind, record in records.items():
            store.put(kind, session_id, record, lifetime_seconds=LIFETIME_SECONDS)


class _Session:
    """A stored session, as one call sees it."""

    def __init__(self, edit: Edit, session_id: str) -> None:
        self._edit, self._store, self._id = edit, edit.context.store, session_id
        self.progress = self._store.get(_PROGRESS, session_id, _Progress)
        self.plan = self._store.get(_PLAN, session_id, _Plan)
        if not self.plan.scope.startswith(f"{edit.handshake.host}/"):
            raise StaleStateError("The session belongs to another host.", fields=["session_id"])

    @property
    def is_open(self) -> bool:
        return not self.progress.failure and self.progress.done < len(self.plan.actions)

    def before(self) -> Patch:
        return self._store.get(_BEFORE, self._id, Patch)

    def require_unfrozen(self) -> None:
        if failure := self.progress.failure:
            raise FrozenError(
                f"The session is frozen. {failure}", evidence=self.view(in_full=False)
            )

    def require_revision(self, revision: int) -> None:
        if revision != self.progress.revision:
            raise StaleStateError(
                f"The session is at revision {self.progress.revision}, not {revision}.",
                fields=["revision"],
                next_step="Review it with grid_patch_status.",
            )

    def advance(self, **changes: object) -> bool:
        """Record progress, unless another call has done so since this one looked."""
        successor = self.progress.model_copy(update=changes)
        is_first = move_on(self._store, _PROGRESS, self._id, self.progress, successor)
        self.progress = successor if is_first else self._store.get(_PROGRESS, self._id, _Progress)
        return is_first

    def unchanged_grid(self) -> GridFacet | None:
        """The Grid as the latest step left it. Anything else freezes the session."""
        grid = self._grid()
        if grid is None:
            self.advance(failure="Its Grid is gone, or the project or the host has been reopened.")
        elif self._edit.digest(grid) != self.progress.graph_revision:
            self.advance(failure="The Grid was changed outside the session.")
        else:
            return grid
        return None

    def follow_up(
        self, intent: str, parameters: Sequence[RecipeParameter]
    ) -> tuple[GridFacet, SessionRecipe]:
        """The Grid now, and a recipe that sets parameters on this session's modules."""
        if (grid := self._grid()) is None:
            raise StaleStateError("The session's Grid is gone, or its project has been reopened.")
        plan = self.plan
        nodes = [
            RecipeNode(alias=alias, instance_id=id, package_id=plan.packages[alias])
            for alias, id in plan.ids.items()
        ]
        return grid, SessionRecipe(
            musical_intent=intent,
            role_id=plan.role_id,
            nodes=nodes,
            parameters=list(parameters),
            controls=plan.controls,
        )

    def view(self, *, in_full: bool) -> PatchSession:
        plan, progress = self.plan, self.progress
        left = plan.actions[progress.done :]
        absent = {action.alias for action in left if isinstance(action, InsertAction)}
        return PatchSession(
            **self._edit.result(),
            session_id=self._id,
            revision=progress.revision,
            status="frozen" if progress.failure else "preview" if left else "completed",
            musical_intent=plan.musical_intent,
            role_id=plan.role_id,
            graph_id=plan.graph_id,
            graph_revision=progress.graph_revision,
            bindings={alias: id for alias, id in plan.ids.items() if alias not in absent},
            next_action=left[0] if self.is_open else None,
            completed_steps=progress.done,
            remaining_steps=len(left),
            outcome=progress.outcome,
            parameter_only=plan.parameter_only,
            controls=[control.name for control in plan.controls],
            failure=progress.failure,
            recovery=self._recovery(),
            verification_scope=_VERIFICATION_SCOPE,
            actions=plan.actions if in_full else None,
            before=self.before() if in_full else None,
        )

    def _recovery(self) -> str:
        if self.plan.parameter_only:
            return "grid_patch_restore plans the way back."
        if stages_edits(self._edit):
            return "Its steps are staged: grid_project_undo takes back one, grid_draft_discard all."
        return "grid_project_undo takes back one step, if nothing else has been edited since."

    def _grid(self) -> GridFacet | None:
        plan = self.plan
        if plan.scope != self._edit.scope:
            return None
        return find_graph(self._edit, plan.track_id, plan.instance_id, plan.graph_id)
