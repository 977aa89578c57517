"""Who is in the song: roles come and go, are copied and are renamed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tonewire.compose.arranging import enter_roles, first_take
from tonewire.compose.casting import cast, free_channel
from tonewire.compose.form import Slot
from tonewire.compose.limits import MAX_ROLES
from tonewire.compose.places import Window
from tonewire.compose.revision.editing import follow_key, make_edit, take_back
from tonewire.compose.revision.rework import Rework
from tonewire.compose.role_kinds import ROLE_KINDS, role_kind
from tonewire.compose.selection import Spot, select, strips_named
from tonewire.compose.sketch import MASTER_ID, Cell, Sketch, role_of, unused_id
from tonewire.compose.writing import write_cell
from tonewire.music.names import fold
from tonewire.music.selection import ALL_PITCHES
from tonewire_protocol.errors import (
    ConflictError,
    InvalidInputError,
    LimitExceededError,
    NotFoundError,
)
from tonewire_protocol.models.notes import NoteTransform
from tonewire_protocol.models.song_plan import SongNoteEdit, SongRoleKind, SongTarget

_ANOTHER = re.compile(r"(?:an? )?(?:(another|second|third) )?(.+?)(?: melody)?(?: ?([0-9]{1,3}))?")
_DELETE = NoteTransform(delete=True)


def revise_roles(rework: Rework) -> None:
    sketch, changes = rework.sketch, rework.changes
    added, removed = changes.add_roles or (), changes.remove_roles or ()
    if both := set(added) & set(removed):
        raise ConflictError(f"{min(both)} is both added and removed", fields=["changes"])
    if changes.name and rework.target.role_id:
        _rename(rework, changes.name)
    if changes.duplicate:
        rework.new_ids = [duplicate(rework, rework.one_role("duplicate"), changes.duplicate)]
    for name in removed:
        _remove(rework, name)
    known = set(sketch.roles)
    added = [name for name in added if not _drums_come_back(rework, name)]
    role_ids = [role_id for name in added for role_id in _cast(sketch, name)]
    for role_id in sorted(role_ids, key=lambda each: ROLE_KINDS.index(sketch.roles[each].kind)):
        _bring_in(rework, role_id)
    if not rework.target.role_id:
        rework.new_ids += [each for each in role_ids if each not in known] or role_ids


def lacking(sketch: Sketch, name: str) -> list[str] | None:
    """What `add_roles` must be given for a new song to have the role of this name."""
    try:
        strips_named(sketch, name, "sounds")
    except NotFoundError:
        with suppress(InvalidInputError):
            if f"no {(kind := _wanted(name)[1])}" not in sketch.negative_constraints:
                return [name]
            raise NotFoundError(
                f"The {kind} is given a sound, but the brief leaves it out"
            ) from None
        raise
    return None


def new_id(sketch: Sketch, name: str, separator: str = "-") -> str:
    """An id is part of file names and of other names, so it keeps to letters and digits."""
    stem = separator.join(re.findall(r"[a-z0-9]+", name.casefold()))[:32].strip(separator)
    return unused_id(stem or "part", {*sketch.mixes(), "all", "drums"}).replace("-", separator)


def duplicate(rework: Rework, role_id: str, name: str) -> str:
    """The copy plays the selected notes, and sounds and moves as the role does."""
    sketch, selection = rework.sketch, rework.select()
    _check_room(sketch)
    role, copy_id = sketch.roles[role_id], new_id(sketch, name)
    identity = {"id": copy_id, "name": name, "voice_id": f"{copy_id}.voice"}
    sketch.roles[copy_id] = role.model_copy(
        update={**identity, "channel": free_channel(sketch, role.kind)}
    )
    voice = sketch.voices[role_id]
    sketch.voices[copy_id] = voice.model_copy(
        update={"id": identity["voice_id"], "role_id": copy_id}
    )
    sketch.routes[copy_id] = [
        e.model_copy(update={"role_id": copy_id}) for e in sketch.routes[role_id]
    ]
    windows = [each for each in selection.windows if role_id in each.passage.cells]
    if not windows:
        raise rework.not_playing()
    for passage in {each.passage.phrase.id: each.passage for each in windows}.values():
        passage.cells[copy_id] = passage.cells[role_id]
        moves = passage.phrase.moves or []
        copies = [
            move.model_copy(update={"strip_id": copy_id + move.strip_id.removeprefix(role_id)})
            for move in moves
            if role_of(move.strip_id) == role_id
        ]
        passage.update(moves=[*moves, *copies] or None)
        _keep_only(sketch, copy_id, [each for each in windows if each.passage is passage])
        if (pitches := selection.roles[role_id]) is not None:
            silence(sketch, Spot(copy_id, Window.of(passage), ALL_PITCHES - pitches))
    return copy_id


def silence(sketch: Sketch, spot: Spot) -> None:
    if spot.is_whole:
        del spot.window.passage.cells[spot.role_id]
    elif spot.among(spot.cell.notes):
        make_edit(sketch, spot, spot.edit(transform=_DELETE))


def _keep_only(sketch: Sketch, role_id: str, windows: Sequence[Window]) -> None:
    """Silence the rest of the one phrase that holds the windows."""
    passage = windows[0].passage
    ends = [0, *(tick for each in windows for tick in each[1:]), passage.length_ticks]
    for start_tick, end_tick in zip(ends[::2], ends[1::2], strict=True):
        if start_tick < end_tick:
            silence(sketch, Spot(role_id, Window(passage, start_tick, end_tick), None))


def _rename(rework: Rework, name: str) -> None:
    """The id stays, since locks and deliveries know the role by it."""
    sketch, selection = rework.sketch, rework.select()
    strip_id = selection.strip_ids[0]
    if (
        selection.is_placed
        or len(selection.strip_ids) > 1
        or strip_id not in {*sketch.roles, *sketch.returns}
    ):
        raise InvalidInputError("name takes one whole role, return or section", fields=["target"])
    if strip_id in sketch.returns:
        sketch.returns[strip_id] = sketch.returns[strip_id].model_copy(update={"name": name})
    else:
        sketch.update_role(strip_id, name=name)
    rework.target = rework.target.model_copy(update={"role_id": strip_id})


def _remove(rework: Rework, name: str) -> None:
    sketch = rework.sketch
    target = rework.target.model_copy(update={"role_id": name})
    selection = select(sketch, target, "changes.remove_roles")
    for spot in list(selection.spots()):
        silence(sketch, spot)
    for strip_id in selection.strip_ids:
        if strip_id == MASTER_ID or (strip_id in sketch.returns and selection.is_placed):
            raise InvalidInputError(
                f"The {strip_id} cannot leave",
                fields=["changes.remove_roles"],
                next_step="Mute it.",
            )
        sketch.returns.pop(strip_id, None)


def _drums_come_back(rework: Rework, name: str) -> bool:
    """Whether the name is of drums that were removed there, and now play again."""
    with suppress(NotFoundError):
        selection = select(rework.sketch, rework.target.model_copy(update={"role_id": name}))
        spots = [spot for spot in selection.spots() if spot.pitches]
        before = [spot.cell for spot in spots]
        for spot in spots:
            take_back(rework.sketch, spot, lambda edit: edit.transform == _DELETE)
        return before != [spot.cell for spot in spots]
    return False


def _cast(sketch: Sketch, name: str) -> list[str]:
    """The roles that a name means, casting one if the song has none."""
    with suppress(NotFoundError):
        found = select(sketch, SongTarget(role_id=name)).strip_ids
        if sketch.roles.keys() >= set(found):
            return list(found)
        raise InvalidInputError(
            f"{name} is not a role",
            fields=["changes.add_roles"],
            next_step="Give a drum notes: role_id percussion.cowbell, notes cowbell=x..x",
        )
    _check_room(sketch)
    title, kind = _wanted(name)
    role_id = cast(sketch, kind, role_id=new_id(sketch, title or kind))
    if title:
        sketch.update_role(role_id, name=title[:1].upper() + title[1:])
    sketch.negative_constraints = [
        each for each in sketch.negative_constraints if each != f"no {kind}"
    ]
    return [role_id]


def _wanted(name: str) -> tuple[str | None, SongRoleKind]:
    """The name, if one is given, and the kind, of `Hook:lead`, `lead-2` or `counter-melody`."""
    title, _, words = name.rpartition(":")
    match = _ANOTHER.fullmatch(fold(words))
    kind = role_kind(match[2] if match else words, "changes.add_roles")
    return title.strip() or (f"{kind} {match[3]}" if match and match[3] else None), kind


def _check_room(sketch: Sketch) -> None:
    if len(sketch.roles) >= MAX_ROLES:
        raise LimitExceededError(f"A song has at most {MAX_ROLES} roles")


def _bring_in(rework: Rework, role_id: str) -> None:
    """With no place, the role enters wherever the style would have it, or else at the peaks."""
    sketch, role = rework.sketch, rework.sketch.roles[role_id]
    selection = select(sketch, rework.target.model_copy(update={"role_id": None}))
    playing = [each for each in sketch.passages() if role_id in each.cells]
    windows = list(selection.windows)
    if not selection.is_placed:
        usual = _usual_phrase_ids(sketch, role_id)
        windows = [each for each in windows if each.passage.phrase.id in usual] or windows
        if not usual and not playing:
            windows = [each for each in windows if each.passage.kind == "peak"] or windows
    sections = {section.id: section for section in sketch.sections}
    for passage in {each.passage.phrase.id: each.passage for each in windows}.values():
        own = [each for each in windows if each.passage is passage]
        if passage.cells.get(role_id, Cell(None)).notes:
            for window in own:
                take_back(sketch, Spot(role_id, window, None), _silences_all)
            continue
        # It goes on with the material that it has nearby, edits and all.
        near = min(
            playing,
            key=lambda e: abs(e.phrase.start_tick - passage.phrase.start_tick),
            default=None,
        )
        model = near.cells[role_id] if near else Cell(None)
        take = model.take or first_take(sketch, sections[passage.phrase.section_id], role)
        lasting = [
            e for e in model.edits if not (e.end_tick or e.notes is not None or _silences_all(e))
        ]
        passage.cells[role_id] = write_cell(sketch, passage, role_id, take, lasting)
        follow_key(sketch, Spot(role_id, Window.of(passage), None), sketch.key_in(near))
        _keep_only(sketch, role_id, own)
    if not any(each.passage.cells.get(role_id, Cell(None)).notes for each in selection.windows):
        raise ConflictError(
            f"The {role_id} has nothing to play there",
            fields=["changes.add_roles"],
            next_step="Name a section; a riser needs the phrase that closes it.",
        )


def _silences_all(edit: SongNoteEdit) -> bool:
    return edit.transform == _DELETE and not edit.pitches


def _usual_phrase_ids(sketch: Sketch, role_id: str) -> set[str]:
    found = set()
    for section in sketch.sections:
        usual = replace(section, passages=[replace(each, cells={}) for each in section.passages])
        enter_roles(sketch, usual, Slot(section.kind, section.name))
        found |= {each.phrase.id for each in usual.passages if role_id in each.cells}
    return found
