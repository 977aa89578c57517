"""Filling one cell of a sketch with notes."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import itemgetter

from tonewire.compose.articulation import regated
from tonewire.compose.parts.frame import Frame, Setting
from tonewire.compose.parts.writers import write_part
from tonewire.compose.sketch import Cell, Passage, Sketch
from tonewire.music.notes import Note
from tonewire_protocol.models.song_plan import SongLoop, SongRoleKind, SongTake


def write_cell(
    sketch: Sketch, setting: Setting, passage: Passage, role_id: str, take: SongTake | None
) -> Cell:
    role = sketch.roles[role_id]
    if role.loop:
        offset = passage.phrase.loop_offset_ticks or 0
        return Cell(None, tuple(looped(role.loop, offset, passage.length_ticks)))
    assert take, "only a loop is written without a take"
    beside: dict[SongRoleKind, list[Sequence[Note]]] = {}
    for other_id, cell in passage.cells.items():
        if other_id != role_id:
            beside.setdefault(sketch.roles[other_id].kind, []).append(cell.notes)
    ids = [section.id for section in sketch.sections]
    following = sketch.sections[ids.index(passage.phrase.section_id) + 1 :]
    frame = Frame(
        setting,
        role.kind,
        take,
        passage.phrase,
        passage.kind,
        following[0].kind if following else None,
        beside,
        sketch.low_end_policy,
    )
    notes = tidied(write_part(frame), min(frame.silent_from(), passage.length_ticks))
    if role.gate_requested:
        usual = frame.part.gate_ratio
        notes = regated(notes, usual, role.gate_ratio, passage.length_ticks, on_grid=True)
    return Cell(take, notes)


def write_passage(sketch: Sketch, setting: Setting, passage: Passage) -> None:
    """Write every cell again from its take. Notes that the user typed are only cut to length."""
    for role in sketch.roles_in_track_order():
        if (cell := passage.cells.get(role.id)) is None:
            continue
        if cell.take or role.loop:
            passage.cells[role.id] = write_cell(sketch, setting, passage, role.id, cell.take)
        else:
            passage.cells[role.id] = Cell(None, tidied(cell.notes, passage.length_ticks))


def kick_ticks(sketch: Sketch, passage: Passage) -> list[int]:
    cells = (
        cell for role_id, cell in passage.cells.items() if sketch.roles[role_id].kind == "kick"
    )
    return sorted({note[0] for cell in cells for note in cell.notes})


def looped(loop: SongLoop, offset_ticks: int, length_ticks: int) -> list[Note]:
    """The notes of an endless loop that start within a stretch of it."""
    notes: list[Note] = []
    for origin in range(-(offset_ticks % loop.length_ticks), length_ticks, loop.length_ticks):
        first = bisect_left(loop.notes, -origin, key=itemgetter(0))
        last = bisect_left(loop.notes, length_ticks - origin, key=itemgetter(0))
        notes += [(origin + s, d, p, v) for s, d, p, v in loop.notes[first:last]]
    return notes


def tidied(notes: Iterable[Note], length_ticks: int) -> tuple[Note, ...]:
    """In order of start and pitch, each ending before its key is struck again or time runs out."""
    free_until = [length_ticks] * 128
    kept = []
    for note in sorted(notes, key=itemgetter(0, 2), reverse=True):
        start, length, pitch, velocity = note
        room = free_until[pitch] - start
        if room > 0:
            kept.append(note if length <= room else (start, room, pitch, velocity))
            free_until[pitch] = start
    return tuple(reversed(kept))


def replace_loop(
    sketch: Sketch, role_id: str, notes: Iterable[Note], length_ticks: int | None = None
) -> None:
    old = sketch.roles[role_id].loop
    assert old, "only a looped role has a loop to replace"
    loop = SongLoop(length_ticks=length_ticks or old.length_ticks, notes=list(notes))
    sketch.update_role(role_id, loop=loop)
    setting = sketch.setting()
    for passage in sketch.passages():
        if role_id in passage.cells:
            passage.cells[role_id] = write_cell(sketch, setting, passage, role_id, None)
