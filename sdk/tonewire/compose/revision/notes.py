"""The scopes that rewrite notes: rhythm and melody."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

from tonewire.compose.arranging import first_take
from tonewire.compose.articulation import kick_overlaps
from tonewire.compose.assembly import check_repeats
from tonewire.compose.draft import UNPITCHED_KINDS, Cell, Draft, Passage
from tonewire.compose.notation import parse_notes
from tonewire.compose.parts.frame import Note, Setting
from tonewire.compose.revision.locks import describe_lock
from tonewire.compose.revision.selection import Edit, covers, describe
from tonewire.compose.steps import STEP_TICKS
from tonewire.compose.writing import looped, replace_loop, tidied, write_cell
from tonewire_protocol.errors import (
    ConflictError,
    InvalidInputError,
    InvalidValueError,
    LockedError,
    OutOfRangeError,
)
from tonewire_protocol.models.song_plan import SongLoop, SongTake

_MAX_DRAWS = 24
_PATIENT_DRAWS = 6
_PLAINLY_DIFFERENT = 0.25
# Takes are numbered in blocks, so that a redraw keeps a song's A and B material apart.
_DRAW_STRIDE = 1000

Cells = dict[str, list[Passage]]


def revise_rhythm(edit: Edit) -> None:
    if edit.changes.notes is not None:
        _type_notes(edit, edit.changes.notes)
        return
    values = edit.changes.model_dump(include={"density", "swing"})
    cells = chosen_cells(edit, ("notes", "rhythm"), spare_locked=not values)
    rewrite(edit, cells, ("rhythm",) if edit.regenerate else (), values)


def revise_melody(edit: Edit) -> None:
    draft, role_id = edit.draft, edit.target.role_id
    if edit.changes.notes is not None:
        _type_notes(edit, edit.changes.notes)
        return
    if role_id and draft.roles[role_id].kind in UNPITCHED_KINDS:
        raise InvalidValueError(
            f"The {role_id} has no melody", fields=["target"], next_step="Use the rhythm scope."
        )
    if edit.regenerate:
        cells = chosen_cells(edit, ("notes", "tuning"), spare_locked=not edit.changes.octave)
        pitched = {
            each: passages
            for each, passages in cells.items()
            if draft.roles[each].kind not in UNPITCHED_KINDS
        }
        rewrite(edit, pitched, ("melody",), {})
    if edit.changes.octave:
        if not role_id:
            raise InvalidInputError("An octave needs a role_id", fields=["target"])
        _require_playing(edit, role_id)
        transpose(draft, role_id, edit.passages, 12 * edit.changes.octave)


def chosen_cells(edit: Edit, aspects: Sequence[str], *, spare_locked: bool) -> Cells:
    """The target's composed cells. A plain `regenerate` works round locks narrower than itself."""
    draft, named = edit.draft, edit.target.role_id
    if named:
        _require_playing(edit, named)
    locks = [lock for lock in draft.locks if lock.aspect in aspects]
    cells: Cells = {}
    spared: dict[str, None] = {}
    for role in draft.roles_in_track_order():
        for passage in edit.passages:
            if role.id not in passage.cells or named not in (None, role.id):
                continue
            held = [lock for lock in locks if covers(lock, passage.phrase, role.id)]
            is_users = not passage.cells[role.id].take
            if held and (spare_locked or role.loop):
                spared[describe_lock(held[0])] = None
            elif is_users and (role.loop or not (named and edit.regenerate)):
                edit.remarks.append(f"Kept your own notes for {role.id}.")
            else:
                cells.setdefault(role.id, []).append(passage)
    if not cells and spared:
        raise LockedError(f"There is a lock on the {next(iter(spared))}", fields=["target"])
    if not cells:
        raise ConflictError(
            f"The notes of {describe(edit.target)} are your own, so they cannot be composed again",
            fields=["target"],
            next_step="Give new notes in changes.notes.",
        )
    edit.remarks += [f"Kept the locked {name}." for name in spared]
    return cells


def rewrite(edit: Edit, cells: Cells, redrawn: Sequence[str], values: dict[str, float]) -> None:
    """Write the cells again with `values` in their takes, and new draws of what is `redrawn`."""
    draft, setting = edit.draft, edit.draft.setting()
    changed = bool(values)
    for role_id, passages in cells.items():
        block = _best_draw(draft, setting, role_id, passages, redrawn, values) if redrawn else 0
        for passage in passages if block or values else ():
            passage.cells[role_id] = _written(
                draft, setting, passage, role_id, redrawn, block, values
            )
            changed = True
    if not changed:
        raise ConflictError(
            f"{draft.style.name} has no other {redrawn[0]} for {describe(edit.target)}",
            fields=["regenerate"],
            next_step="Change the density, or give your own notes in changes.notes.",
        )


def _best_draw(
    draft: Draft,
    setting: Setting,
    role_id: str,
    passages: list[Passage],
    redrawn: Sequence[str],
    values: dict[str, float],
) -> int:
    """The first unused block of takes that sounds plainly different, or the most different.

    New accents alone do not count. It is 0 if no block moves a note.
    """
    takes = [cell.take for each in draft.passages() if (cell := each.cells.get(role_id))]
    used = max((max(take.rhythm, take.melody) for take in takes if take), default=0)
    trial = max(passages, key=lambda each: (each.phrase.closes_section, each.phrase.energy))
    mark = itemgetter(0, 2)
    old = set(map(mark, trial.cells[role_id].notes))
    best_share, best = 0.0, 0
    for attempt in range(1, _MAX_DRAWS + 1):
        block = (used // _DRAW_STRIDE + attempt) * _DRAW_STRIDE
        new = set(map(mark, _written(draft, setting, trial, role_id, redrawn, block, values).notes))
        if (share := len(old ^ new) / len(old | new)) > best_share:
            best_share, best = share, block
        if best_share >= _PLAINLY_DIFFERENT or (best and attempt >= _PATIENT_DRAWS):
            break
    return best


def _usual_take(draft: Draft, passage: Passage, role_id: str) -> SongTake:
    section = next(each for each in draft.sections if each.id == passage.phrase.section_id)
    take = first_take(draft, section, draft.roles[role_id])
    assert take, "looped roles are never rewritten"
    return take


def _written(
    draft: Draft,
    setting: Setting,
    passage: Passage,
    role_id: str,
    redrawn: Sequence[str],
    block: int,
    values: dict[str, float],
) -> Cell:
    take = passage.cells[role_id].take or _usual_take(draft, passage, role_id)
    draws = {name: getattr(take, name) % _DRAW_STRIDE + block for name in redrawn if block}
    take = take.model_copy(update=values | draws)
    notes = write_cell(draft, setting, passage, role_id, take).notes
    if tuple(redrawn) == ("melody",):
        notes = tidied(_repitched(passage.cells[role_id].notes, notes), passage.length_ticks)
    elif draft.roles[role_id].kind == "kick" and draft.low_end_policy == "clear":
        notes = tuple(_clear_of_bass(draft, setting, passage, notes))
    # A rewrite must not take a role out of a phrase; that is the arrangement's business.
    return Cell(take, notes or passage.cells[role_id].notes)


def _repitched(old: Sequence[Note], fresh: Sequence[Note]) -> Iterable[Note]:
    """The fresh notes, held to the old onsets, which an earlier edit may have moved."""
    strokes = {start: list(notes) for start, notes in groupby(fresh, itemgetter(0))}
    starts = list(strokes)
    for start, notes in groupby(old, itemgetter(0)):
        if start in strokes or not starts:
            yield from strokes.get(start, notes)
        else:
            _, length, _, velocity = next(notes)
            near = strokes[starts[max(bisect_right(starts, start) - 1, 0)]]
            yield from ((start, length, note[2], velocity) for note in near)


def _clear_of_bass(
    draft: Draft, setting: Setting, passage: Passage, kicks: Sequence[Note]
) -> Iterable[Note]:
    """The bass is out of scope and cannot make way, so a new kick between beats must."""
    bass = [
        note
        for role_id, cell in passage.cells.items()
        if draft.roles[role_id].kind == "bass"
        for note in cell.notes
    ]
    for kick in kicks:
        on_beat = kick[0] // STEP_TICKS % setting.bar_steps in setting.beat_steps
        if on_beat or not kick_overlaps(bass, [kick[0]]):
            yield kick


def transpose(draft: Draft, role_id: str, passages: Sequence[Passage], semitones: int) -> None:
    role = draft.roles[role_id]

    def moved(notes: Iterable[Note], register: Iterable[int] = ()) -> tuple[Note, ...]:
        notes = tuple((s, d, pitch + semitones, v) for s, d, pitch, v in notes)
        if not all(0 <= pitch <= 127 for pitch in (*(note[2] for note in notes), *register)):
            raise OutOfRangeError(f"The {role_id} would leave MIDI's range", fields=["changes"])
        return notes

    if role.loop:
        _require_whole_loop(draft, role_id, passages)
        replace_loop(draft, role_id, moved(role.loop.notes))
        return
    for passage in passages:
        if (cell := passage.cells.get(role_id)) is None:
            continue
        take, register = cell.take, []
        if take:
            take = take.model_copy(update={"register_shift": take.register_shift + semitones})
            register = [end + take.register_shift for end in draft.style.parts[role.kind].register_]
        passage.cells[role_id] = Cell(take, moved(cell.notes, register))


def _type_notes(edit: Edit, text: str) -> None:
    """Repeat the user's notes through the target, starting afresh in each section."""
    draft, role_id, passages = edit.draft, edit.target.role_id, edit.passages
    if not role_id or edit.regenerate or len(edit.changes.model_dump()) > 1:
        raise InvalidInputError(
            "notes needs a role_id, and goes with no other change", fields=["changes.notes"]
        )
    phrase = parse_notes(text, meter=draft.meter)
    length = phrase.length_ticks or draft.bar_ticks
    loop = SongLoop(length_ticks=length, notes=phrase.notes.tolist())
    check_repeats(loop, sum(passage.length_ticks for passage in passages))
    if draft.roles[role_id].loop:
        _require_whole_loop(draft, role_id, passages)
        replace_loop(draft, role_id, loop.notes, length)
        return
    passages = [each for each in passages if role_id in each.cells] or passages
    longest = 0
    for _, run in groupby(passages, lambda passage: passage.phrase.section_id):
        offset = 0
        for passage in run:
            notes = looped(loop, offset, passage.length_ticks)
            whole_ticks = passage.phrase.bars * draft.bar_ticks
            if any(start + ticks > whole_ticks for start, ticks, _, _ in notes):
                raise ConflictError(
                    f"A note would ring past the end of {passage.phrase.id}",
                    fields=["changes.notes"],
                    next_step="End it with the phrase, or strike it again in the next.",
                )
            passage.cells[role_id] = Cell(None, tidied(notes, passage.length_ticks))
            offset += whole_ticks
        longest = max(longest, offset)
    if longest < length:
        raise ConflictError(
            f"The notes last {length // draft.bar_ticks} bars, and {describe(edit.target)} "
            f"has room for {longest // draft.bar_ticks}",
            fields=["changes.notes"],
        )


def _require_playing(edit: Edit, role_id: str) -> None:
    if not any(role_id in passage.cells for passage in edit.passages):
        raise ConflictError(
            f"The {role_id} does not play in {edit.target.phrase_id or edit.target.section_id}",
            fields=["target"],
            next_step="Bring it in first, with add_roles in the arrangement scope.",
        )


def _require_whole_loop(draft: Draft, role_id: str, passages: Sequence[Passage]) -> None:
    if len(passages) < sum(1 for _ in draft.passages()):
        raise ConflictError(
            f"The {role_id} is one loop, so it changes everywhere or nowhere", fields=["target"]
        )
