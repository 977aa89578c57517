"""The timbre scope: another instrument for a role or a drum, and its controls."""

from itertools import pairwise
from zlib import crc32

from tonewire.compose.automation import curve_for
from tonewire.compose.casting import kick_tuning
from tonewire.compose.excerpts import excerpt
from tonewire.compose.instruments import add_pads, design_seed, give_recipe
from tonewire.compose.knobs import find_knob
from tonewire.compose.moves import add_moves, drop_loose_ends, straightened
from tonewire.compose.places import windows_in
from tonewire.compose.revision.locks import LockedSpots, refusal
from tonewire.compose.revision.rework import FolderKit, Rework
from tonewire.compose.revision.roles import duplicate, silence
from tonewire.compose.revision.turning import chosen_strips, split_kit, turn_all
from tonewire.compose.role_kinds import DRUM_KINDS
from tonewire.compose.routing import TRANSITION_SOURCES, routes_for
from tonewire.compose.sketch import Sketch, role_of
from tonewire.grid.recipes import Recipe, recipe, recipes
from tonewire.music.amounts import Amount, amount_in
from tonewire.music.drums import drums
from tonewire.music.names import fold
from tonewire.music.section_names import SectionNames
from tonewire_protocol.errors import ConflictError, InvalidInputError, InvalidValueError
from tonewire_protocol.models.instrument import Sound

CONTROLS = ("brightness", "decay", "drive", "vowel", "tune")

# A role that the style keeps still must move when it is asked to.
_LEAST_DEPTH = 0.3
_FAMILIES = {"sub": "bass", "counter": "lead"}


def revise_timbre(rework: Rework) -> None:
    changes = rework.changes
    if changes.sound is not None and changes.recipe is not None:
        raise ConflictError("Give a sound or a recipe, not both", fields=["changes.recipe"])
    source = recipe(changes.recipe).id if changes.recipe is not None else changes.sound
    if source is not None or rework.regenerate:
        for strip_id in players(rework):
            if source is None:
                redraw(rework, strip_id)
            else:
                _give(rework, strip_id, source)
    for name in rework.asked(CONTROLS):
        turn_all(rework, name, getattr(changes, name), name)
    if motion := amount_in(changes, "motion"):
        for role_id in dict.fromkeys(spot.role_id for spot in rework.spots()):
            _set_motion(rework, role_id, motion)


def players(rework: Rework) -> list[str]:
    """A role has one instrument, so another in one place is played by a copy of the role."""
    sketch, strip_ids, selection = rework.sketch, chosen_strips(rework), rework.select()
    if not strip_ids or any(role_of(each) not in sketch.roles for each in strip_ids):
        raise InvalidInputError(
            "A sound needs a role or a drum",
            fields=["target"],
            next_step=f"Choose from: {', '.join(sketch.roles)}.",
        )
    recorded = [each for each in strip_ids if sketch.voices[role_of(each)].audio]
    strip_ids = [each for each in strip_ids if each not in recorded]
    rework.remarks += [f"The {each} goes on playing your audio." for each in recorded]
    if not strip_ids:
        raise InvalidInputError(
            f"The {recorded[0]} plays your audio, and has no notes for another sound to play",
            fields=["target"],
            next_step="Remove it with remove_roles, and add a role of its kind.",
        )
    spots = list(selection.spots())
    cells = (
        each.cells[k] for each in sketch.passages() for k in selection.roles if k in each.cells
    )
    if (
        not selection.is_placed
        or rework.new_ids
        or (all(spot.window.is_whole for spot in spots) and len(spots) == sum(1 for _ in cells))
    ):
        return strip_ids
    role_id = rework.one_role("A sound for one place")
    held = LockedSpots(sketch, ("sound",))
    for lock in (lock for spot in spots for lock in held.around(spot)[1]):
        raise refusal(sketch, f"the sound of {lock.role_id or role_id}", lock)
    section = SectionNames(sketch.sections)(spots[0].window.passage.phrase.section_id)
    copy_id = duplicate(rework, role_id, f"{sketch.roles[role_id].name} {section}")
    for spot in spots:
        silence(sketch, spot)
    sketch.locks += [
        lock.model_copy(update={"role_id": copy_id + lock.role_id.removeprefix(role_id)})
        for lock in sketch.locks
        if lock.role_id and role_of(lock.role_id) == role_id and lock.aspect != "sound"
    ]
    rework.new_ids = [copy_id + each.removeprefix(role_id) for each in strip_ids]
    rework.remarks.append(f"A track has one instrument, so {copy_id} now plays these notes.")
    return rework.new_ids


def _give(rework: Rework, strip_id: str, source: str) -> None:
    sketch, role_id = rework.sketch, role_of(strip_id)
    kind = sketch.roles[role_id].kind if strip_id == role_id else "drum"
    chosen = next((each for id, each in recipes().items() if fold(id) == fold(source)), None)
    if chosen and chosen.role == "percussion" and kind == "drum":
        (pad,) = chosen.pads([strip_id.partition(".")[2]], design_seed(sketch, role_id))
        _give_pad(sketch, strip_id, pad.sound, pad.tune_semitones)
        return
    if chosen and chosen.role == _FAMILIES.get(kind, kind) and kind != "drum":
        _give_recipe(sketch, role_id, chosen, design_seed(sketch, role_id))
        return
    if chosen and kind != "drum" and {chosen.role, kind} & set(DRUM_KINDS):
        fitting = [each.id for each in recipes().values() if each.role == _FAMILIES.get(kind, kind)]
        raise InvalidValueError(
            f"{chosen.id} is a {chosen.role} recipe, and cannot play the {role_id}",
            fields=["changes.recipe" if rework.changes.recipe else "changes.sound"],
            next_step=f"Choose from: {', '.join(fitting)}.",
        )
    drum = "kick" if kind == "kick" else strip_id.partition(".")[2] or None
    like = None if kind == "drum" else excerpt(sketch, role_id)
    found = rework.sources.sound(source, kind, like, drum)
    if isinstance(found, FolderKit):
        _give_folder(rework, role_id, found)
        return
    if kind == "drum":
        _give_pad(sketch, strip_id, found)
    else:
        kept = sketch.voices[role_id].controls if found.origin == "recipe" else {}
        controls = {name: value for name, value in kept.items() if name in found.controls}
        sketch.update_voice(role_id, recipe=found.name, sound=found, pads=None, controls=controls)
    if found.origin != "recipe" and found.description:
        rework.remarks.append(f"{strip_id}: {found.description}")


def _give_folder(rework: Rework, role_id: str, kit: FolderKit) -> None:
    sketch = rework.sketch
    split_kit(sketch, role_id)
    add_pads(sketch, role_id, (drums()[name].note for name in kit.sounds))
    for name, sound in kit.sounds.items():
        _give_pad(sketch, f"{role_id}.{name}", sound)
    # The kit's controls were set for other drums.
    sketch.update_voice(role_id, controls={})
    kept = [pad.name for pad in sketch.voices[role_id].pads or () if pad.name not in kit.sounds]
    unchanged = f" These keep their sounds: {', '.join(kept)}." if kept else ""
    rework.remarks.append(f"{role_id}: {kit.remark}{unchanged}")


def _give_recipe(sketch: Sketch, role_id: str, chosen: Recipe, seed: str) -> None:
    sound = sketch.voices[role_id].sound
    if sound and sound.origin != "recipe":
        # Another sound's controls have other scales.
        is_kick = sketch.roles[role_id].kind == "kick"
        tuning = {"tune": kick_tuning(sketch.key.root_pitch_class)} if is_kick else {}
        sketch.update_voice(role_id, controls=tuning)
    give_recipe(sketch, role_id, chosen, seed)


def _give_pad(sketch: Sketch, strip_id: str, sound: Sound, tune_semitones: float = 0) -> None:
    sketch.update_pad(
        strip_id, sound=sound, controls={}, played_note=None, tune_semitones=tune_semitones
    )


def redraw(rework: Rework, strip_id: str) -> tuple[str, bool]:
    """Another recipe of its kind, the style's own first, shaped by another seed.

    Returns its name, and whether that is the name that the strip had.
    """
    sketch, draws, role_id = rework.sketch, rework.draws, role_of(strip_id)
    kind, voice, pad = sketch.roles[role_id].kind, sketch.voices[role_id], sketch.pad(strip_id)
    seed = f"{design_seed(sketch, strip_id)}/{crc32((pad or voice).model_dump_json().encode())}"
    of_kind = [each.id for each in recipes().values() if each.role == _FAMILIES.get(kind, kind)]
    usual = [each for each in sketch.style.parts[kind].recipes if each != voice.recipe]
    others = usual or [each for each in of_kind if each != voice.recipe] or of_kind
    if draws:
        seed, in_turn = f"{seed}/{draws.count}", [*dict.fromkeys((*others, *of_kind))]
        in_turn.sort(key=lambda each: each == voice.recipe)
        chosen = recipe(in_turn[draws.count % len(in_turn)])
    else:
        chosen = recipe(sketch.backdrop().stream(seed).choice(others))
    if pad:
        (new,) = chosen.pads([pad.name], seed)
        _give_pad(sketch, strip_id, new.sound, new.tune_semitones)
        return new.sound.name, new.sound.name == pad.sound.name
    _give_recipe(sketch, role_id, chosen, seed)
    return chosen.id, chosen.id == voice.recipe


def _set_motion(rework: Rework, role_id: str, motion: Amount) -> None:
    sketch, selection = rework.sketch, rework.select()
    kind, voice = sketch.roles[role_id].kind, sketch.voices[role_id]
    now = next(each for each in (voice.motion, sketch.controls.motion, 0.5) if each is not None)
    depth, level = sketch.style.parts[kind].motion or _LEAST_DEPTH, motion.applied(now)
    before = sketch.routes[role_id]
    sketch.routes[role_id] = routes_for(sketch.style, role_id, kind, depth, level)
    drop_loose_ends(sketch)
    if not selection.is_placed:
        sketch.update_voice(role_id, motion=level)
        return
    # In one place, the curves that the new motion would draw are written there as moves.
    old, new = (
        [route for route in routes if route.source not in TRANSITION_SOURCES]
        for routes in (before, sketch.routes[role_id])
    )
    wanted = {route.control: curve_for(sketch, route) for route in new}
    sketch.routes[role_id] = before
    for control in dict.fromkeys([*wanted, *(route.control for route in old)]):
        rest = find_knob(sketch, role_id, control).value
        add_moves(selection.windows, role_id, control, rest, rest, adds=False)
        points = straightened(wanted[control]) if control in wanted else []
        for (start, first), (end, last) in pairwise(points):
            if any(a <= start and end <= b for a, b in (each.span for each in selection.windows)):
                add_moves(
                    windows_in(sketch, [(start, end)]), role_id, control, first, last, adds=False
                )
