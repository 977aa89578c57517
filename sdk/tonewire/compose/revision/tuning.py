"""The harmony scope: another key, scale or progression under the same parts."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from tonewire.compose.casting import kick_tuning
from tonewire.compose.harmony import (
    Progression,
    chords_across,
    chords_in_key,
    style_progressions,
    typed_progression,
)
from tonewire.compose.loops.repeats import with_notes
from tonewire.compose.note_edits import spliced
from tonewire.compose.places import Window
from tonewire.compose.recordings import suiting_shift, transpose_audio
from tonewire.compose.revision.rework import Rework
from tonewire.compose.role_kinds import BASS_KINDS
from tonewire.compose.selection import Spot
from tonewire.compose.sketch import Cell, Sketch, default_title
from tonewire.compose.writing import change_loops, write_cell
from tonewire.music.amounts import read_amount, split_operator
from tonewire.music.notes import Note, from_rows
from tonewire.music.scales import Key, parse_key
from tonewire_protocol.errors import ConflictError, InvalidInputError, OutOfRangeError
from tonewire_protocol.models.notes import NoteTransform
from tonewire_protocol.models.song_plan import (
    SongChord,
    SongKey,
    SongLoop,
    SongNoteEdit,
    SongSectionKind,
    SongTake,
)

_MAX_DRAWS = 24


def changes_key(rework: Rework) -> bool:
    """Transposing every role is a change of key, which the chords and later parts follow."""
    target = rework.target
    return rework.changes.transpose is not None and not (
        target.role_id or target.pitches or rework.new_ids
    )


def revise_harmony(rework: Rework) -> None:
    sketch, changes, target = rework.sketch, rework.changes, rework.target
    if not (rework.asked(("key", "chord_progression", "bars_per_chord")) or rework.regenerate):
        if changes_key(rework):
            _change_key(rework, _semitones(str(changes.transpose), "transpose"))
        return
    if target.role_id or target.pitches:
        raise InvalidInputError(
            "Harmony belongs to every role, not to one",
            fields=["target"],
            next_step="Leave the role out, or move its notes with transpose.",
        )
    if changes.chord_progression is None and changes.bars_per_chord:
        raise InvalidInputError("bars_per_chord needs a chord_progression", fields=["changes"])
    if changes.chord_progression is not None and rework.regenerate:
        raise ConflictError("Give a progression or regenerate it, not both", fields=["regenerate"])
    if changes.key is not None and changes_key(rework):
        raise ConflictError("Give a key or transpose, not both", fields=["changes.key"])
    if changes_key(rework):
        _change_key(rework, _semitones(str(changes.transpose), "transpose"))
    elif changes.key is not None:
        _change_key(rework, _stated_key(rework, changes.key))
    windows = rework.select().windows
    if changes.chord_progression is not None:
        text, key = changes.chord_progression, sketch.key_in(windows[0].passage)
        typed = typed_progression(text, key, sketch.meter, changes.bars_per_chord)
        chords = _chords(sketch, windows, dict.fromkeys(sketch.style.energy, typed), key)
        _reharmonise(rework, windows, chords)
    elif rework.regenerate:
        _reharmonise(rework, windows, _other_chords(sketch, windows))


def _stated_key(rework: Rework, text: str) -> Key | int:
    if split_operator(text)[0] or text.strip()[:1] in ("+", "-"):
        return _semitones(text, "key")
    (root, scale), selection = parse_key(text), rework.select()
    old = rework.sketch.key_in(selection.windows[0].passage if selection.is_placed else None)
    return Key.of(old.root_pitch_class if root is None else root, scale or old.scale.id)


def _semitones(text: str, name: str) -> int:
    amount = read_amount(text, name)
    if amount.is_ramp or amount.operator == "*" or amount.first % 1:
        raise InvalidInputError(f"A key moves by whole semitones, not by {text}", fields=[name])
    return int(amount.first)


def _chords(
    sketch: Sketch,
    windows: Sequence[Window],
    by_kind: Mapping[SongSectionKind, Progression],
    written_in: Key,
) -> list[list[SongChord]]:
    """Each window's chords, with the progression starting afresh in each section."""
    starts: dict[str, int] = {}
    found = []
    for window in windows:
        start, end = window.span
        offset = start - starts.setdefault(window.passage.phrase.section_id, start)
        chords = chords_across(by_kind[window.passage.kind], offset, end - start, written_in)
        found.append(chords_in_key(chords, written_in, sketch.key_in(window.passage)))
    return found


def _other_chords(sketch: Sketch, windows: Sequence[Window]) -> list[list[SongChord]]:
    index, main = max(enumerate(windows), key=lambda each: each[1].passage.phrase.energy)
    now = main.chords
    stream = sketch.backdrop().stream("harmony", repr([(e.start_tick, e.symbol) for e in now]))
    for _ in range(_MAX_DRAWS):
        chords = _chords(sketch, windows, style_progressions(sketch, stream), sketch.key)
        if chords[index] != now:
            return chords
    raise ConflictError(
        f"{sketch.style.name} has no other chords for these bars",
        fields=["regenerate"],
        next_step="Give a chord_progression.",
    )


def _put_chords(window: Window, chords: Sequence[SongChord]) -> None:
    passage, start_tick, end_tick = window
    pieces = [(start_tick, chords)]
    if start_tick:
        pieces.insert(0, (0, Window(passage, 0, start_tick).chords))
    if end_tick < passage.length_ticks:
        pieces.append((end_tick, Window(passage, end_tick, passage.length_ticks).chords))
    joined: list[SongChord] = []
    for origin, piece in pieces:
        for chord in piece:
            if not joined or joined[-1].symbol != chord.symbol:
                joined.append(chord.model_copy(update={"start_tick": origin + chord.start_tick}))
    passage.update(chords=joined)


def _reharmonise(rework: Rework, windows: Sequence[Window], chords: list[list[SongChord]]) -> None:
    for window, new in zip(windows, chords, strict=True):
        if new != window.chords:
            _put_chords(window, new)
            _follow_chords(rework, window)


def _follow_chords(rework: Rework, window: Window) -> None:
    for spot in _pitched_spots(rework.sketch, window):
        cell = spot.cell
        if cell.take:
            new = write_cell(rework.sketch, window.passage, spot.role_id, cell.take, cell.edits)
            spot.put(cell._replace(notes=spliced(cell.notes, new.notes, spot.edit())))
        if not cell.take or any(edit.notes for edit in cell.edits):
            rework.remarks.append(
                f"Your own notes for {spot.role_id} do not follow the new chords."
            )


def _pitched_spots(sketch: Sketch, window: Window) -> list[Spot]:
    return [
        Spot(role.id, window, None)
        for role in sketch.roles_in_track_order()
        if sketch.has_pitches(role.id) and role.id in window.passage.cells
    ]


def _change_key(rework: Rework, wanted: Key | int) -> None:
    """To a key, or by some semitones. A section with a key of its own keeps its distance."""
    sketch, selection = rework.sketch, rework.select()
    home = sketch.key

    def moved(old: Key) -> Key:
        if isinstance(wanted, int):
            return Key((old.root_pitch_class + wanted) % 12, old.scale)
        if selection.is_placed:
            return wanted
        root = (old.root_pitch_class + wanted.root_pitch_class - home.root_pitch_class) % 12
        return Key(root, wanted.scale if old.scale == home.scale else old.scale)

    olds = [sketch.key_in(window.passage) for window in selection.windows]
    for role_id in dict.fromkeys(spot.role_id for spot in selection.spots()):
        if (audio := sketch.voices[role_id].audio) and audio.has_pitch:
            shift = wanted if isinstance(wanted, int) else suiting_shift(olds[0], moved(olds[0]))
            transpose_audio(sketch, role_id, shift, selection.windows)
    if not selection.is_placed:
        _move_song(sketch, moved(home))
    shifts: dict[tuple[str, int], int] = {}
    for window, old in zip(selection.windows, olds, strict=True):
        key, passage = moved(old), window.passage
        if window.is_whole:
            own = SongKey(root_pitch_class=key.root_pitch_class, scale=key.scale.id)
            passage.update(key=None if key == sketch.key else own)
        _put_chords(window, chords_in_key(window.chords, old, key))
        up = (key.root_pitch_class - old.root_pitch_class) % 12
        for spot in _pitched_spots(sketch, window):
            nearer = wanted if isinstance(wanted, int) else _nearer_shift(sketch, spot, up)
            semitones = shifts.setdefault((spot.role_id, up), nearer)
            _transpose(sketch, spot, semitones, is_placed=selection.is_placed)
        if key.scale != old.scale:
            _follow_chords(rework, window)
    for (role_id, _), semitones in shifts.items():
        if sketch.roles[role_id].loop and not selection.is_placed:
            change_loops(sketch, role_id, partial(_moved_loop, semitones, role_id))


def _moved_loop(semitones: int, role_id: str, loop: SongLoop) -> SongLoop:
    return with_notes(loop, _moved(from_rows(loop.notes), semitones, role_id))


def _move_song(sketch: Sketch, key: Key) -> None:
    old, sketch.key = sketch.key, key
    if sketch.title == default_title(sketch.style, old):
        sketch.title = default_title(sketch.style, key)
    for role_id in sketch.roles:
        voice = sketch.voices[role_id]
        is_held = any(
            lock.aspect in ("sound", "tuning") and lock.role_id in (None, role_id)
            for lock in sketch.locks
        )
        is_in_tune = voice.controls.get("tune") == kick_tuning(old.root_pitch_class)
        is_ours = voice.sound and voice.sound.origin == "recipe"
        if sketch.roles[role_id].kind == "kick" and is_ours and is_in_tune and not is_held:
            tuning = {"tune": kick_tuning(key.root_pitch_class)}
            sketch.update_voice(role_id, controls=voice.controls | tuning)


def _transpose(sketch: Sketch, spot: Spot, semitones: int, *, is_placed: bool) -> None:
    """A take is written in its phrase's key and chords, so it needs no edit to stay moved."""
    cell, role = spot.cell, sketch.roles[spot.role_id]
    if not semitones:
        return
    notes = spliced(cell.notes, _moved(spot.among(cell.notes), semitones, role.id), spot.edit())
    if role.loop and is_placed:
        edit = spot.edit(transform=NoteTransform(transpose=semitones))
        spot.put(Cell(None, notes, (*cell.edits, edit)))
        return

    def shifted(take: SongTake | None) -> SongTake | None:
        if not take or not spot.is_whole:
            return take
        shift = take.register_shift + semitones
        _moved(
            [Note(0, 0, end, 0) for end in sketch.style.parts[role.kind].register_], shift, role.id
        )
        return take.model_copy(update={"register_shift": shift})

    def carried(edit: SongNoteEdit) -> SongNoteEdit:
        update: dict[str, object] = {"take": shifted(edit.take)}
        if edit.notes:
            fixed = from_rows(edit.notes)
            moved = spliced(fixed, _moved(spot.among(fixed), semitones, role.id), spot.edit())
            update["notes"] = [tuple(note) for note in moved]
        if edit.pitches and spot.is_whole:
            update["pitches"] = [pitch + semitones for pitch in edit.pitches]
        return edit.model_copy(update=update)

    spot.put(Cell(shifted(cell.take), notes, tuple(map(carried, cell.edits))))


def _moved(notes: Iterable[Note], semitones: int, role_id: str) -> list[Note]:
    moved = [note._replace(pitch=note.pitch + semitones) for note in notes]
    if not all(0 <= note.pitch <= 127 for note in moved):
        raise OutOfRangeError(f"The {role_id} would leave MIDI's range", fields=["changes"])
    return moved


def _nearer_shift(sketch: Sketch, spot: Spot, up: int) -> int:
    """Up or down, whichever leaves the role nearer its register. A bass would rather go up."""
    drift = ((spot.cell.take.register_shift if spot.cell.take else 0) + 5) % 12 - 5
    ceiling = 8 if sketch.roles[spot.role_id].kind in BASS_KINDS else 6
    return up if drift + up <= ceiling else up - 12
