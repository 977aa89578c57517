"""What each aspect of a lock holds. It is checked on the result, so no change can get round it."""

from collections.abc import Callable, Iterable, Iterator

from tonewire.compose.loops.repeats import loops_of
from tonewire.compose.moves import piece
from tonewire.compose.places import Window
from tonewire.compose.revision.locks import held_by, held_notes, refusal
from tonewire.compose.selection import Selection
from tonewire.compose.sketch import Passage, Sketch, role_of
from tonewire.compose.writing import write_cell
from tonewire.music.notes import Note, from_rows
from tonewire_protocol.models.song_mix import SongMove
from tonewire_protocol.models.song_plan import SongLock, SongNoteEdit, SongRole

Facts = Iterator[tuple[str, object]]
Essence = Callable[[SongRole, Iterable[Note]], object]
# Cutting a ramp in two must not count as changing it.
_DECIMALS = 6


def check_locks(locks: Iterable[SongLock], before: Sketch, after: Sketch) -> None:
    for lock in locks:
        held, now = (
            dict(_FACTS[lock.aspect](sketch, selection))
            if (selection := held_by(sketch, lock))
            else {}
            for sketch in (before, after)
        )
        # Pitch and sound say nothing of where a role plays, so they hold only where it still does.
        is_lenient = lock.aspect in ("tuning", "sound")
        for place in [each for each in held if each in now] if is_lenient else held | now:
            if held.get(place) != now.get(place):
                raise refusal(before, place, lock)


def _played(sketch: Sketch, held: Selection, essence: Essence) -> Facts:
    """A lock on a whole looped role holds the loop, which a section may repeat more or less."""
    for role_id, pitches in held.roles.items():
        role = sketch.roles[role_id]
        if role.loop and not held.is_placed:
            loops = []
            for loop in loops_of(role):
                notes = (n for n in from_rows(loop.notes) if pitches is None or n.pitch in pitches)
                loops.append((loop.length_ticks, essence(role, notes)))
            yield f"your {role_id} loop", loops
    for spot in held.spots():
        role, passage = sketch.roles[spot.role_id], spot.window.passage
        plain: Iterable[Note] = ()
        if role.loop and not held.is_placed:
            if not spot.cell.edits:
                continue
            plain = spot.among(write_cell(sketch, passage, role.id, None).notes)
        if (played := essence(role, held_notes(spot))) != essence(role, plain):
            yield f"{role.id} in {passage.phrase.id}", played


def _notes(sketch: Sketch, held: Selection) -> Facts:
    return _played(sketch, held, lambda role, notes: tuple(notes))


def _rhythm(sketch: Sketch, held: Selection) -> Facts:
    def onsets(role: SongRole, notes: Iterable[Note]) -> object:
        # In a kit the pitch picks the drum, so it is part of the rhythm.
        return {(note.start_tick, note.pitch * (role.kind == "percussion")) for note in notes}

    return _played(sketch, held, onsets)


def _tuning(sketch: Sketch, held: Selection) -> Facts:
    for spot in held.spots():
        role_id, passage, cell = spot.role_id, spot.window.passage, spot.cell
        place = f"the pitches of {role_id} in {passage.phrase.id}"
        bends = [move for move in _moves(spot.window, held, role_id) if move.control == "tune"]
        yield f"the tuning of {role_id}", sketch.voices[role_id].controls.get("tune", 0)
        for strip_id, pad in sketch.pads(role_id).items():
            if _is_held(held, strip_id):
                yield f"the tuning of {strip_id}", pad.tune_semitones
        if not sketch.has_pitches(role_id):
            audio = sketch.voices[role_id].audio
            yield place, (bends, audio and audio.semitones)
            continue
        pitches: object = [note.pitch for note in held_notes(spot)]
        if cell.take:
            material = cell.take.melody, cell.take.register_shift
            reaching = (e for e in cell.edits if spot.window.within(*spot.reach_of(e).window[1:]))
            pitches = material, [each for each in reaching if _repitches(each, material)]
        yield place, (sketch.key_in(passage), spot.window.chords, pitches, bends)


def _repitches(edit: SongNoteEdit, material: tuple[int, int]) -> bool:
    if edit.take:
        return (edit.take.melody, edit.take.register_shift) != material
    change = edit.transform
    return edit.notes is not None or bool(change and (change.transpose or change.degrees))


def _sound(sketch: Sketch, held: Selection) -> Facts:
    playing = {spot.role_id for spot in held.spots()}
    for strip_id, mix in sketch.mixes().items():
        role_id = role_of(strip_id)
        if not _is_held(held, strip_id) or role_id in sketch.roles.keys() - playing:
            continue
        if strip_id in sketch.roles:
            voice = sketch.voices[strip_id]
            motion = [(route.control, route.depth) for route in sketch.routes[strip_id]]
            yield (
                f"the sound of {strip_id}",
                (voice.recipe, voice.sound, voice.controls, mix, motion),
            )
        else:
            yield f"the sound of {strip_id}", sketch.pad(strip_id) or mix
        for window in held.windows:
            passage, moves = window.passage, _moves(window, held, strip_id)
            if role_id not in sketch.roles or role_id in passage.cells:
                # Resizing a section stretches its moves, and that is the arrangement's business.
                yield f"the sound of {strip_id} in {_form_of(sketch, passage)}", moves


def _form_of(sketch: Sketch, passage: Passage) -> str:
    section = sketch.section_of(passage)
    return f"{passage.phrase.id} (of {section.bars} bars)"


def _is_held(held: Selection, strip_id: str) -> bool:
    """A drum is heard through its kit, so a lock on either holds the kit's own strip."""
    named = held.strip_ids
    return not named or strip_id in named or role_of(strip_id) in named or strip_id in held.roles


def _moves(window: Window, held: Selection, strip_id: str) -> list[SongMove]:
    """As much of each as lies in the window."""
    cut = (
        piece(move, *shared[1:])
        for move in window.passage.phrase.moves or ()
        if strip_id in (move.strip_id, role_of(move.strip_id)) and _is_held(held, move.strip_id)
        if (shared := window.within(move.start_tick, move.end_tick))
    )
    return [
        e.model_copy(update={"first": round(e.first, _DECIMALS), "last": round(e.last, _DECIMALS)})
        for e in cut
    ]


def _arrangement(sketch: Sketch, held: Selection) -> Facts:
    if not held.strip_ids and not held.is_placed:
        yield "the order of the sections", [section.id for section in sketch.sections]
    playing: dict[str, set[str]] = {window.passage.phrase.id: set() for window in held.windows}
    for spot in held.spots():
        phrase = spot.window.passage.phrase
        if held_notes(spot):
            playing[phrase.id].add(spot.role_id)
            if held.strip_ids:
                yield f"how long {spot.role_id} plays in {phrase.id}", phrase.bars
    names = {section.id: section.name for section in sketch.sections}
    for phrase in (window.passage.phrase for window in held.windows if not held.strip_ids):
        facts = names[phrase.section_id], phrase.bars, phrase.energy, playing[phrase.id]
        yield f"the arrangement of {phrase.id}", facts


_FACTS = {
    "notes": _notes,
    "rhythm": _rhythm,
    "tuning": _tuning,
    "sound": _sound,
    "arrangement": _arrangement,
}
