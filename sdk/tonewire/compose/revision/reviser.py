"""One revision from start to end."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from tonewire.compose.assembly import assemble
from tonewire.compose.revision import notes, sound, structure, tuning
from tonewire.compose.revision.diff import compare
from tonewire.compose.revision.locks import check_locks, without
from tonewire.compose.revision.selection import Rework, check_target, covers
from tonewire.compose.sketch import Sketch
from tonewire_protocol.errors import EmptyError, InvalidInputError
from tonewire_protocol.models.song import SongChanges, SongDiff, SongReviseRequest, SongScope
from tonewire_protocol.models.song_mix import SongMix
from tonewire_protocol.models.song_plan import SongLock, SongPlan, SongTarget


class Scope(NamedTuple):
    apply: Callable[[Rework], None]
    changes: Collection[str]
    regenerates: bool = False


SCOPES: dict[SongScope, Scope] = {
    "timbre": Scope(sound.revise_timbre, ("recipe", *sound.RECIPE_CONTROLS, "motion"), True),
    "mix": Scope(sound.revise_mix, tuple(SongMix.model_fields)),
    "articulation": Scope(sound.revise_articulation, ("gate_ratio", "max_kick_overlap_ms")),
    "rhythm": Scope(notes.revise_rhythm, ("density", "swing", "notes"), True),
    "melody": Scope(notes.revise_melody, ("octave", "notes"), True),
    "harmony": Scope(tuning.revise_harmony, ("key", "chord_progression", "bars_per_chord"), True),
    "arrangement": Scope(
        structure.revise_arrangement,
        ("bars", "energy", "name", "add_roles", "remove_roles", "copy_after"),
        True,
    ),
    "tempo": Scope(structure.revise_tempo, ("tempo_bpm",)),
    "locks": Scope(lambda rework: None, ()),
}


def revise_song(plan: SongPlan, request: SongReviseRequest) -> tuple[SongPlan, SongDiff]:
    """The revised plan and what changed. `plan` itself is never altered."""
    changes, target = request.changes or SongChanges(), request.target or SongTarget()
    _check_request(request, changes)
    check_target(plan, target)
    sketch = Sketch.of(plan)
    sketch.locks = without(plan.locks, request.unlock or ())
    rework = Rework(sketch, target, changes, request.regenerate)
    SCOPES[request.scope].apply(rework)
    revised = assemble(sketch)
    check_locks(sketch.locks, Sketch.of(plan), sketch)
    for lock in request.lock or ():
        check_target(revised, lock, "lock")
    revised = _with_locks(revised, [*sketch.locks, *(request.lock or ())])
    if revised.low_end_interaction.overlapping_notes > plan.low_end_interaction.overlapping_notes:
        low_end = revised.low_end_interaction
        if low_end.policy == "clear":
            rework.remarks.append(f"{low_end.overlapping_notes} bass notes now meet a kick.")
    rework.remarks += [line for line in revised.inferences if line not in plan.inferences]
    return revised, compare(plan, revised, rework.remarks)


def restore_song(
    current: SongPlan, earlier: SongPlan, unlock: Sequence[SongLock]
) -> tuple[SongPlan, SongDiff]:
    """The earlier music under the current locks."""
    locks = without(current.locks, unlock)
    check_locks(locks, Sketch.of(current), Sketch.of(earlier))
    restored = _with_locks(earlier, locks)
    return restored, compare(current, restored)


def _with_locks(plan: SongPlan, locks: Sequence[SongLock]) -> SongPlan:
    """A lock goes when what it names has gone."""
    role_ids = (None, *(role.id for role in plan.roles))
    live = [
        lock
        for lock in dict.fromkeys(locks)
        if lock.role_id in role_ids and any(covers(lock, phrase) for phrase in plan.phrases)
    ]
    return plan.model_copy(update={"locks": live})


def _check_request(request: SongReviseRequest, changes: SongChanges) -> None:
    scope, asked = SCOPES[request.scope], changes.model_dump()
    takes = f"It takes: {', '.join(scope.changes) or 'lock, unlock'}."
    for name in asked:
        if name not in scope.changes:
            home = next(each for each, other in SCOPES.items() if name in other.changes)
            raise InvalidInputError(
                f"{name} belongs to the {home} scope, not to {request.scope}",
                fields=[f"changes.{name}"],
                next_step="Make one revision for each scope.",
            )
    if request.regenerate and not scope.regenerates:
        raise InvalidInputError(
            f"The {request.scope} scope has nothing to regenerate",
            fields=["regenerate"],
            next_step=takes,
        )
    locks_only = request.scope == "locks" and (request.lock or request.unlock)
    if not (asked or request.regenerate or locks_only):
        raise EmptyError(
            f"The {request.scope} revision asks for nothing", fields=["changes"], next_step=takes
        )
    if request.scope == "locks" and request.target and request.target.model_dump():
        raise InvalidInputError("Each lock names its own target", fields=["target"])
