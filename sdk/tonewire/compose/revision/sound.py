"""The scopes that take one whole role: timbre, mix and articulation."""

from tonewire.compose.articulation import regated
from tonewire.compose.casting import routes_for, unit
from tonewire.compose.revision.selection import Rework
from tonewire.compose.sketch import UNPITCHED_KINDS, Cell
from tonewire.compose.writing import replace_loop
from tonewire.grid.recipes import recipe, recipes
from tonewire_protocol.errors import InvalidInputError, InvalidValueError
from tonewire_protocol.models.song_mix import SongMix
from tonewire_protocol.models.song_plan import SongRole

RECIPE_CONTROLS = ("brightness", "decay", "drive", "vowel", "tune")

_REDRAWN_CONTROLS = ("brightness", "decay", "drive")
# A role that the style keeps still must move when it is asked to.
_LEAST_DEPTH = 0.3


def revise_timbre(rework: Rework) -> None:
    sketch, changes, role = rework.sketch, rework.changes, _whole_role(rework)
    voice, part = sketch.voices[role.id], sketch.style.parts[role.kind]
    recipe_id, controls = voice.recipe, dict(voice.controls)
    if rework.regenerate:
        stream = sketch.setting().stream(role.id, "timbre", recipe_id, repr(controls))
        of_kind = [each.id for each in recipes().values() if each.role == role.kind]
        for choices in (of_kind, part.recipes):
            if others := [each for each in choices if each != voice.recipe]:
                recipe_id = stream.choice(others)
        controls |= {name: unit(stream.between(30, 70) / 100) for name in _REDRAWN_CONTROLS}
    chosen = recipe(changes.recipe or recipe_id)
    if chosen.role != role.kind and {chosen.role, role.kind} & set(UNPITCHED_KINDS):
        raise InvalidValueError(
            f"{chosen.id} is a {chosen.role} recipe, and cannot play the {role.id}",
            fields=["changes.recipe"],
        )
    asked = changes.model_dump(include=set(RECIPE_CONTROLS))
    if lacking := [name for name in asked if name not in chosen.controls]:
        raise InvalidValueError(
            f"{chosen.id} has no control {lacking[0]!r}",
            fields=[f"changes.{lacking[0]}"],
            next_step=f"Use one of: {', '.join(chosen.controls)}.",
        )
    kept = {name: value for name, value in controls.items() if name in chosen.controls}
    sketch.voices[role.id] = voice.model_copy(
        update={"recipe": chosen.id, "controls": kept | asked}
    )
    if changes.motion is not None:
        depth = part.motion or _LEAST_DEPTH
        sketch.routes[role.id] = routes_for(role.id, role.kind, depth, changes.motion)
    sketch.routes[role.id] = [
        route
        for route in sketch.routes[role.id]
        if route.control in (*chosen.controls, "reverb_send")
    ]


def revise_mix(rework: Rework) -> None:
    role = _whole_role(rework)
    asked = rework.changes.model_dump(include=set(SongMix.model_fields))
    rework.sketch.update_role(role.id, mix=role.mix.model_copy(update=asked))


def revise_articulation(rework: Rework) -> None:
    sketch, changes, role = rework.sketch, rework.changes, _whole_role(rework)
    if changes.max_kick_overlap_ms is not None:
        if role.kind != "bass":
            raise InvalidValueError(
                "max_kick_overlap_ms belongs to a bass", fields=["changes.max_kick_overlap_ms"]
            )
        sketch.max_overlap_ms = changes.max_kick_overlap_ms
    if changes.gate_ratio is None:
        return
    ratios = (role.gate_ratio, changes.gate_ratio)
    sketch.update_role(role.id, gate_ratio=changes.gate_ratio, gate_requested=True)
    if role.loop:
        replace_loop(
            sketch,
            role.id,
            regated(role.loop.notes, *ratios, role.loop.length_ticks, on_grid=False),
        )
        return
    for passage in sketch.passages():
        if cell := passage.cells.get(role.id):
            notes = regated(cell.notes, *ratios, passage.length_ticks, on_grid=bool(cell.take))
            passage.cells[role.id] = Cell(cell.take, notes)


def _whole_role(rework: Rework) -> SongRole:
    target = rework.target
    if not target.role_id or target.section_id or target.phrase_id:
        raise InvalidInputError(
            "This scope changes one whole role",
            fields=["target"],
            next_step=f"Give only a role_id: {', '.join(rework.sketch.roles)}.",
        )
    return rework.sketch.roles[target.role_id]
