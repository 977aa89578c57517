"""The scopes that rewrite notes: rhythm and melody."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

from tonewire.compose.arranging import first_take
from tonewire.compose.articulation import kick_overlaps
from tonewire.compose.assembly import check_repeats
from tonewire.compose.parts.frame import Setting
from tonewire.compose.revision.locks import describe_lock
from tonewire.compose.revision.selection import Rework, covers, describe
from tonewire.compose.sketch import UNPITCHED_KINDS, Cell, Passage, Sketch
from tonewire.compose.steps import STEP_TICKS
from tonewire.compose.writing import looped, replace_loop, tidied, write_cell
from tonewire.music.notation import parse_notes
from tonewire.music.notes import Note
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


def revise_rhythm(rework: Rework) -> None:
    if rework.changes.notes is not None:
        _type_notes(rework, rework.changes.notes)
        return
    values = rework.changes.model_dump(include={"density", "swing"})
    cells = chosen_cells(rework, ("notes", "rhythm"), spare_locked=not values)
    rewrite(rework, cells, ("rhythm",) if rework.regenerate else (), values)


def revise_melody(rework: Rework) -> None:
    sketch, role_id = rework.sketch, rework.target.role_id
    if rework.changes.notes is not None:
        _type_notes(rework, rework.changes.notes)
        return
    if role_id and sketch.roles[role_id].kind in UNPITCHED_KINDS:
        raise InvalidValueError(
            f"The {role_id} has no melody", fields=["target"], next_step="Use the rhythm scope."
        )
    if rework.regenerate:
        cells = chosen_cells(rework, ("notes", "tuning"), spare_locked=not rework.changes.octave)
        pitched = {
            each: passages
            for each, passages in cells.items()
            if sketch.roles[each].kind not in UNPITCHED_KINDS
        }
        rewrite(rework, pitched, ("melody",), {})
    if rework.changes.octave:
        if not role_id:
            raise InvalidInputError("An octave needs a role_id", fields=["target"])
        _require_playing(rework, role_id)
        transpose(sketch, role_id, rework.passages, 12 * rework.changes.octave)


def chosen_cells(rework: Rework, aspects: Sequence[str], *, spare_locked: bool) -> Cells:
    """The target's composed cells. A plain `regenerate` works round locks narrower than itself."""
    sketch, named = rework.sketch, rework.target.role_id
    if named:
        _require_playing(rework, named)
    locks = [lock for lock in sketch.locks if lock.aspect in aspects]
    cells: Cells = {}
    spared: dict[str, None] = {}
    for role in sketch.roles_in_track_order():
        for passage in rework.passages:
            if role.id not in passage.cells or named not in (None, role.id):
                continue
            held = [lock for lock in locks if covers(lock, passage.phrase, role.id)]
            is_users = not passage.cells[role.id].take
            if held and (spare_locked or role.loop):
                spared[describe_lock(held[0])] = None
            elif is_users and (role.loop or not (named and rework.regenerate)):
                rework.remarks.append(f"Kept your own notes for {role.id}.")
            else:
                cells.setdefault(role.id, []).append(passage)
    if not cells and spared:
        raise LockedError(f"There is a lock on the {next(iter(spared))}", fields=["target"])
    if not cells:
        raise ConflictError(
            f"The notes of {describe(rework.target)} are your own, so cannot be composed again",
            fields=["target"],
            next_step="Give new notes in changes.notes.",
        )
    rework.remarks += [f"Kept the locked {name}." for name in spared]
    return cells


def rewrite(rework: Rework, cells: Cells, redrawn: Sequence[str], values: dict[str, float]) -> None:
    """Write the cells again with `values` in their takes, and new draws of what is `redrawn`."""
    sketch, setting = rework.sketch, rework.sketch.setting()
    changed = bool(values)
    for role_id, passages in cells.items():
        block = _best_draw(sketch, setting, role_id, passages, redrawn, values) if redrawn else 0
        for passage in passages if block or values else ():
            passage.cells[role_id] = _written(
                sketch, setting, passage, role_id, redrawn, block, values
            )
            changed = True
    if not changed:
        raise ConflictError(
            f"{sketch.style.name} has no other {redrawn[0]} for {describe(rework.target)}",
            fields=["regenerate"],
            next_step="Change the density, or give your own notes in changes.notes.",
        )


def _best_draw(
    sketch: Sketch,
    setting: Setting,
    role_id: str,
    passages: list[Passage],
    redrawn: Sequence[str],
    values: dict[str, float],
) -> int:
    """The first unused block of takes that sounds plainly different, or the most different.

    New accents alone do not count. It is 0 if no block moves a note.
    """
    takes = [cell.take for each in sketch.passages() if (cell := each.cells.get(role_id))]
    used = max((max(take.rhythm, take.melody) for take in takes if take), default=0)
    trial = max(passages, key=lambda each: (each.phrase.closes_section, each.phrase.energy))
    mark = itemgetter(0, 2)
    old = set(map(mark, trial.cells[role_id].notes))
    best_share, best = 0.0, 0
    for attempt in range(1, _MAX_DRAWS + 1):
        block = (used // _DRAW_STRIDE + attempt) * _DRAW_STRIDE
        new = set(
            map(mark, _written(sketch, setting, trial, role_id, redrawn, block, values).notes)
        )
        if (share := len(old ^ new) / len(old | new)) > best_share:
            best_share, best = share, block
        if best_share >= _PLAINLY_DIFFERENT or (best and attempt >= _PATIENT_DRAWS):
            break
    return best


def _usual_take(sketch: Sketch, passage: Passage, role_id: str) -> SongTake:
    section = next(each for each in sketch.sections if each.id == passage.phrase.section_id)
    take = first_take(sketch, section, sketch.roles[role_id])
    assert take, "looped roles are never rewritten"
    return take


def _written(
    sketch: Sketch,
    setting: Setting,
    passage: Passage,
    role_id: str,
    redrawn: Sequence[str],
    block: int,
    values: dict[str, float],
) -> Cell:
    take = passage.cells[role_id].take or _usual_take(sketch, passage, role_id)
    draws = {name: getattr(take, name) % _DRAW_STRIDE + block for name in redrawn if block}
    take = take.model_copy(update=values | draws)
    notes = write_cell(sketch, setting, passage, role_id, take).notes
    if tuple(redrawn) == ("melody",):
        notes = tidied(_repitched(passage.cells[role_id].notes, notes), passage.length_ticks)
    elif sketch.roles[role_id].kind == "kick" and sketch.low_end_policy == "clear":
        notes = tuple(_clear_of_bass(sketch, setting, passage, notes))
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
    sketch: Sketch, setting: Setting, passage: Passage, kicks: Sequence[Note]
) -> Iterable[Note]:
    """The bass is out of scope and cannot make way, so a new kick between beats must."""
    bass = [
        note
        for role_id, cell in passage.cells.items()
        if sketch.roles[role_id].kind == "bass"
        for note in cell.notes
    ]
    for kick in kicks:
        on_beat = kick[0] // STEP_TICKS % setting.bar_steps in setting.beat_steps
        if on_beat or not kick_overlaps(bass, [kick[0]]):
            yield kick


def transpose(sketch: Sketch, role_id: str, passages: Sequence[Passage], semitones: int) -> None:
    role = sketch.roles[role_id]

    def moved(notes: Iterable[Note], register: Iterable[int] = ()) -> tuple[Note, ...]:
        notes = tuple((s, d, pitch + semitones, v) for s, d, pitch, v in notes)
        if not all(0 <= pitch <= 127 for pitch in (*(note[2] for note in notes), *register)):
            raise OutOfRangeError(f"The {role_id} would leave MIDI's range", fields=["changes"])
        return notes

    if role.loop:
        _require_whole_loop(sketch, role_id, passages)
        replace_loop(sketch, role_id, moved(role.loop.notes))
        return
    for passage in passages:
        if (cell := passage.cells.get(role_id)) is None:
            continue
        take, register = cell.take, []
        if take:
            take = take.model_copy(update={"register_shift": take.register_shift + semitones})
            register = [
                end + take.register_shift for end in sketch.style.parts[role.kind].register_
            ]
        passage.cells[role_id] = Cell(take, moved(cell.notes, register))


def _type_notes(rework: Rework, text: str) -> None:
    """Repeat the user's notes through the target, starting afresh in each section."""
    sketch, role_id, passages = rework.sketch, rework.target.role_id, rework.passages
    if not role_id or rework.regenerate or len(rework.changes.model_dump()) > 1:
        raise InvalidInputError(
            "notes needs a role_id, and goes with no other change", fields=["changes.notes"]
        )
    phrase = parse_notes(text, meter=sketch.meter)
    length = phrase.length_ticks or sketch.bar_ticks
    loop = SongLoop(length_ticks=length, notes=phrase.notes.tolist())
    check_repeats(loop, sum(passage.length_ticks for passage in passages))
    if sketch.roles[role_id].loop:
        _require_whole_loop(sketch, role_id, passages)
        replace_loop(sketch, role_id, loop.notes, length)
        return
    passages = [each for each in passages if role_id in each.cells] or passages
    longest = 0
    for _, run in groupby(passages, lambda passage: passage.phrase.section_id):
        offset = 0
        for passage in run:
            notes = looped(loop, offset, passage.length_ticks)
            whole_ticks = passage.phrase.bars * sketch.bar_ticks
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
            f"The notes last {length // sketch.bar_ticks} bars, and {describe(rework.target)} "
            f"has room for {longest // sketch.bar_ticks}",
            fields=["changes.notes"],
        )


def _require_playing(rework: Rework, role_id: str) -> None:
    if not any(role_id in passage.cells for passage in rework.passages):
        raise ConflictError(
            f"The {role_id} does not play in {rework.target.phrase_id or rework.target.section_id}",
            fields=["target"],
            next_step="Bring it in first, with add_roles in the arrangement scope.",
        )


def _require_whole_loop(sketch: Sketch, role_id: str, passages: Sequence[Passage]) -> None:
    if len(passages) < sum(1 for _ in sketch.passages()):
        raise ConflictError(
            f"The {role_id} is one loop, so it changes everywhere or nowhere", fields=["target"]
        )
