"""Filling one cell of a sketch with notes."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import itemgetter

from tonewire.compose.articulation import regated
from tonewire.compose.note_edits import edited, spliced, tidied
from tonewire.compose.parts.frame import Frame
from tonewire.compose.parts.writers import write_part
from tonewire.compose.sketch import Cell, Passage, Sketch
from tonewire.music.notes import Note
from tonewire_protocol.models.song_plan import SongLoop, SongNoteEdit, SongRoleKind, SongTake


def write_cell(
    sketch: Sketch,
    passage: Passage,
    role_id: str,
    take: SongTake | None,
    edits: Sequence[SongNoteEdit] = (),
) -> Cell:
    """The notes of a take, or of the user's loop, with the edits made again."""
    notes: Sequence[Note]
    if loop := sketch.roles[role_id].loop:
        notes = looped(loop, passage.phrase.loop_offset_ticks or 0, passage.length_ticks)
    else:
        assert take, "only a loop is written without a take"
        notes = composed(sketch, passage, role_id, take)
    # Other takes come first, so that hats which were made quieter stay so when they get busier.
    for edit in sorted(edits, key=lambda each: not each.take):
        if edit.take:
            notes = spliced(notes, composed(sketch, passage, role_id, edit.take), edit)
        else:
            notes = edited(sketch, passage, role_id, notes, edit).notes
    return Cell(take, tuple(notes), tuple(edits))


def composed(sketch: Sketch, passage: Passage, role_id: str, take: SongTake) -> tuple[Note, ...]:
    role = sketch.roles[role_id]
    beside: dict[SongRoleKind, list[Sequence[Note]]] = {}
    for other_id, cell in passage.cells.items():
        if other_id != role_id:
            beside.setdefault(sketch.roles[other_id].kind, []).append(cell.notes)
    ids = [section.id for section in sketch.sections]
    following = sketch.sections[ids.index(passage.phrase.section_id) + 1 :]
    frame = Frame(
        sketch.setting(passage),
        role.kind,
        take,
        passage.phrase,
        passage.kind,
        following[0].kind if following else None,
        beside,
        sketch.low_end_policy,
        role.drums or {},
    )
    notes = tidied(write_part(frame), min(frame.silent_from(), passage.length_ticks))
    if role.gate_requested:
        usual = frame.part.gate_ratio
        notes = regated(notes, usual, role.gate_ratio, passage.length_ticks, on_grid=True)
    return notes


def write_passage(sketch: Sketch, passage: Passage) -> None:
    """Write every cell again from its take. Notes that the user typed are only cut to length."""
    for role in sketch.roles_in_track_order():
        if (cell := passage.cells.get(role.id)) is None:
            continue
        if cell.take or role.loop:
            passage.cells[role.id] = write_cell(sketch, passage, role.id, cell.take, cell.edits)
        else:
            passage.cells[role.id] = Cell(None, tidied(cell.notes, passage.length_ticks))


def kick_ticks(sketch: Sketch, passage: Passage) -> list[int]:
    cells = (
        cell for role_id, cell in passage.cells.items() if sketch.roles[role_id].kind == "kick"
    )
    return sorted({note.start_tick for cell in cells for note in cell.notes})


def looped(loop: SongLoop, offset_ticks: int, length_ticks: int) -> list[Note]:
    """The notes of an endless loop that start within a stretch of it."""
    notes: list[Note] = []
    for origin in range(-(offset_ticks % loop.length_ticks), length_ticks, loop.length_ticks):
        first = bisect_left(loop.notes, -origin, key=itemgetter(0))
        last = bisect_left(loop.notes, length_ticks - origin, key=itemgetter(0))
        notes += [Note(origin + s, d, p, v) for s, d, p, v in loop.notes[first:last]]
    return notes


def replace_loop(
    sketch: Sketch, role_id: str, notes: Iterable[Note], length_ticks: int | None = None
) -> None:
    old = sketch.roles[role_id].loop
    assert old, "only a looped role has a loop to replace"
    loop = SongLoop(length_ticks=length_ticks or old.length_ticks, notes=list(notes))
    sketch.update_role(role_id, loop=loop)
    for passage in sketch.passages():
        if cell := passage.cells.get(role_id):
            passage.cells[role_id] = write_cell(sketch, passage, role_id, None, cell.edits)
