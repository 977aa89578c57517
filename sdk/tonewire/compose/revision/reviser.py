"""One revision from start to end."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from tonewire.compose.assembly import assemble
from tonewire.compose.instruments import add_missing_pads
from tonewire.compose.recordings import refit
from tonewire.compose.revision import mixing, notes, reshaping, roles, sound, structure, tuning
from tonewire.compose.revision.diff import compare
from tonewire.compose.revision.editing import OF_PITCH
from tonewire.compose.revision.lock_check import check_locks
from tonewire.compose.revision.locks import exact_locks, lasting, without
from tonewire.compose.revision.rework import Draws, Rework, Sources
from tonewire.compose.sketch import Sketch, default_title, role_of
from tonewire_protocol.errors import EmptyError, InvalidInputError, TonewireError
from tonewire_protocol.models.song import SongDiff, SongReviseRequest
from tonewire_protocol.models.song_changes import SongChanges, SongScope, SongStep
from tonewire_protocol.models.song_plan import SongPlan, SongTarget, SongUnlock


class Scope(NamedTuple):
    apply: Callable[[Rework], None]
    changes: Collection[str]
    regenerates: bool = False


# In the order in which they act, so that one step can add a role and then shape it.
SCOPES: dict[SongScope, Scope] = {
    "tempo": Scope(structure.revise_tempo, ("tempo_bpm",)),
    "arrangement": Scope(
        structure.revise_arrangement,
        ("bars", "energy", "name", "copy_after", "add_roles", "remove_roles", "duplicate"),
        True,
    ),
    "harmony": Scope(tuning.revise_harmony, ("key", "chord_progression", "bars_per_chord"), True),
    "rhythm": Scope(notes.revise_rhythm, ("density", "notes", *reshaping.OF_TIME), True),
    "melody": Scope(notes.revise_melody, ("octave", "notes", *OF_PITCH), True),
    "articulation": Scope(
        reshaping.reshape, ("gate_ratio", "max_kick_overlap_ms", *reshaping.OF_TOUCH)
    ),
    "timbre": Scope(sound.revise_timbre, ("sound", "recipe", *sound.CONTROLS, "motion"), True),
    "mix": Scope(mixing.revise_mix, (*mixing.FADERS, "muted", *mixing.CHAINS, "add_return")),
    "locks": Scope(lambda rework: None, ()),
}
OF_ANY_SCOPE = ("parameters", "reset")


def revise_song(
    plan: SongPlan, request: SongReviseRequest, sources: Sources
) -> tuple[SongPlan, SongDiff]:
    """The revised plan and what changed. `plan` itself is never altered."""
    steps: list[SongStep] = [*(request.also or ())]
    if _asks(request) or not (steps or request.lock or request.unlock):
        steps.insert(0, request)
    elif request.target and request.target.model_dump():
        raise InvalidInputError("Each lock or further step names its own target", fields=["target"])
    before = Sketch.of(plan)
    sketch = before.copy()
    holding = without(before, request.unlock or ())
    sketch.locks = [*holding]
    remarks = apply_steps(sketch, steps, sources)
    revised = assemble(sketch)
    check_locks(holding, before, sketch)
    added = exact_locks(sketch, request.lock or ())
    revised = revised.model_copy(update={"locks": lasting(sketch, [*sketch.locks, *added])})
    low_end = revised.low_end_interaction
    is_worse = low_end.overlapping_notes > plan.low_end_interaction.overlapping_notes
    if is_worse and low_end.policy == "clear":
        remarks.append(f"{low_end.overlapping_notes} bass notes now meet a kick.")
    remarks += [line for line in revised.inferences if line not in plan.inferences]
    return revised, compare(plan, before, revised, sketch, remarks)


def with_sounds(plan: SongPlan, sounds: Mapping[str, str], sources: Sources) -> SongPlan:
    """A new song with the user's sounds. A role that they name plays, whatever its style."""
    sketch = Sketch.of(plan)
    for name, source in sounds.items():
        try:
            joins = SongChanges(add_roles=roles.lacking(sketch, name), sound=source)
            target = None if joins.add_roles else SongTarget(role_id=name)
            sketch.inferences += apply_steps(
                sketch, [SongStep(target=target, changes=joins)], sources
            )
        except TonewireError as error:
            error.fields = (f"sounds.{name}",)
            raise
    return assemble(sketch)


def restore_song(
    current: SongPlan, earlier: SongPlan, unlock: Sequence[SongUnlock]
) -> tuple[SongPlan, SongDiff]:
    """The earlier music under the current locks, and under a title that the user gave."""
    before, after = Sketch.of(current), Sketch.of(earlier)
    locks = without(before, unlock)
    check_locks(locks, before, after)
    is_named = current.title != default_title(before.style, before.key)
    title = current.title if is_named else earlier.title
    restored = earlier.model_copy(update={"locks": lasting(after, locks), "title": title})
    return restored, compare(current, before, restored, after)


def pick_take(current: SongPlan, take: SongPlan) -> tuple[SongPlan, SongDiff]:
    """A take may have moved a place's notes to a role of their own, with the first one's locks."""
    picked, diff = restore_song(current, take, ())
    known = {role.id for role in current.roles}
    moved = [each for each in take.locks if each.role_id and role_of(each.role_id) not in known]
    return picked.model_copy(update={"locks": [*picked.locks, *moved]}), diff


def undo_diff(current: SongPlan, earlier: SongPlan) -> SongDiff:
    """An undo also takes back the locks that came with the change, so none can refuse it."""
    return compare(current, Sketch.of(current), earlier, Sketch.of(earlier))


def apply_steps(
    sketch: Sketch, steps: Iterable[SongStep], sources: Sources, draws: Draws | None = None
) -> list[str]:
    remarks: list[str] = []
    for step in steps:
        changes = step.changes or SongChanges()
        _check(step, changes)
        rework = Rework(sketch, step.target or SongTarget(), changes, sources, remarks, draws)
        rework.select()
        if changes.reset:
            mixing.reset_moves(rework)
            reshaping.reset_notes(rework)
        if changes.add_return:
            mixing.add_return(rework)
        drawn = (step.scope or "arrangement") if step.regenerate else None
        for name, scope in SCOPES.items():
            rework.regenerate = name == drawn
            scope.apply(rework)
        structure.copy_sections(rework)
        add_missing_pads(sketch)
    refit(sketch, sources)
    return remarks


def _asks(step: SongStep) -> bool:
    return step.regenerate or bool(step.changes and step.changes.model_dump())


def _check(step: SongStep, changes: SongChanges) -> None:
    scope = step.scope and SCOPES[step.scope]
    takes = ", ".join(scope.changes or ("lock", "unlock")) if scope else "changes, regenerate, lock"
    if not _asks(step):
        raise EmptyError(
            "The revision asks for nothing", fields=["changes"], next_step=f"It takes: {takes}."
        )
    for name in changes.model_dump() if scope else ():
        if scope and name not in (*scope.changes, *OF_ANY_SCOPE):
            home = next(each for each, other in SCOPES.items() if name in other.changes)
            raise InvalidInputError(
                f"{name} belongs to the {home} scope, not to {step.scope}",
                fields=[f"changes.{name}"],
                next_step="Leave the scope out to make changes of several kinds.",
            )
    if step.regenerate and scope and not scope.regenerates:
        raise InvalidInputError(
            f"The {step.scope} scope has nothing to regenerate",
            fields=["regenerate"],
            next_step=f"It takes: {takes}.",
        )
    if changes.notes is not None and (step.regenerate or changes.density is not None):
        raise InvalidInputError(
            "Give notes or have them composed, not both", fields=["changes.notes"]
        )
