"""The scopes that take one whole role: timbre, mix and articulation."""

from tonewire.compose.articulation import regated
from tonewire.compose.casting import routes_for, unit
from tonewire.compose.draft import UNPITCHED_KINDS, Cell
from tonewire.compose.revision.selection import Edit
from tonewire.compose.writing import replace_loop
from tonewire.grid.recipes import recipe, recipes
from tonewire_protocol.errors import InvalidInputError, InvalidValueError
from tonewire_protocol.models.song_plan import SongMix, SongRole

RECIPE_CONTROLS = ("brightness", "decay", "drive", "vowel", "tune")

_REDRAWN_CONTROLS = ("brightness", "decay", "drive")
# A role that the style keeps still must move when it is asked to.
_LEAST_DEPTH = 0.3


def revise_timbre(edit: Edit) -> None:
    draft, changes, role = edit.draft, edit.changes, _whole_role(edit)
    voice, part = draft.voices[role.id], draft.style.parts[role.kind]
    recipe_id, controls = voice.recipe, dict(voice.controls)
    if edit.regenerate:
        stream = draft.setting().stream(role.id, "timbre", recipe_id, repr(controls))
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
    draft.voices[role.id] = voice.model_copy(update={"recipe": chosen.id, "controls": kept | asked})
    if changes.motion is not None:
        depth = part.motion or _LEAST_DEPTH
        draft.routes[role.id] = routes_for(role.id, role.kind, depth, changes.motion)
    draft.routes[role.id] = [
        route
        for route in draft.routes[role.id]
        if route.control in (*chosen.controls, "reverb_send")
    ]


def revise_mix(edit: Edit) -> None:
    role = _whole_role(edit)
    asked = edit.changes.model_dump(include=set(SongMix.model_fields))
    edit.draft.update_role(role.id, mix=role.mix.model_copy(update=asked))


def revise_articulation(edit: Edit) -> None:
    draft, changes, role = edit.draft, edit.changes, _whole_role(edit)
    if changes.max_kick_overlap_ms is not None:
        if role.kind != "bass":
            raise InvalidValueError(
                "max_kick_overlap_ms belongs to a bass", fields=["changes.max_kick_overlap_ms"]
            )
        draft.max_overlap_ms = changes.max_kick_overlap_ms
    if changes.gate_ratio is None:
        return
    ratios = (role.gate_ratio, changes.gate_ratio)
    draft.update_role(role.id, gate_ratio=changes.gate_ratio, gate_requested=True)
    if role.loop:
        replace_loop(
            draft, role.id, regated(role.loop.notes, *ratios, role.loop.length_ticks, on_grid=False)
        )
        return
    for passage in draft.passages():
        if cell := passage.cells.get(role.id):
            notes = regated(cell.notes, *ratios, passage.length_ticks, on_grid=bool(cell.take))
            passage.cells[role.id] = Cell(cell.take, notes)


def _whole_role(edit: Edit) -> SongRole:
    target = edit.target
    if not target.role_id or target.section_id or target.phrase_id:
        raise InvalidInputError(
            "This scope changes one whole role",
            fields=["target"],
            next_step=f"Give only a role_id: {', '.join(edit.draft.roles)}.",
        )
    return edit.draft.roles[target.role_id]
