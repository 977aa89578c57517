"""Locks are checked on the result, so that no change can get round one."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from tonewire.compose.loops.repeats import loops_of
from tonewire.compose.places import Window
from tonewire.compose.selection import Selection, Spot, describe, select
from tonewire.compose.sketch import Passage, Sketch, role_of
from tonewire.compose.writing import write_cell
from tonewire.music.notes import Note, from_rows
from tonewire.music.section_names import SectionNames
from tonewire_protocol.errors import LockedError, NotFoundError
from tonewire_protocol.models.song_mix import SongMove
from tonewire_protocol.models.song_plan import SongLock, SongNoteEdit, SongRole, SongTarget

Facts = Iterator[tuple[str, object]]
Essence = Callable[[SongRole, Iterable[Note]], object]


def exact_locks(sketch: Sketch, locks: Iterable[SongLock], field: str) -> list[SongLock]:
    """By ids, which outlast names and bar numbers. Bars lock the phrases that they touch."""
    exact = []
    for lock in locks:
        selection = select(sketch, lock, field)
        touched = {window.passage.phrase.id for window in selection.windows}
        places: list[dict[str, str]] = [] if selection.is_placed else [{}]
        for section in sketch.sections if selection.is_placed else ():
            phrase_ids = [each.phrase.id for each in section.passages]
            if touched.issuperset(phrase_ids) and not lock.phrase_id:
                places.append({"section_id": section.id})
            else:
                places += [{"phrase_id": each} for each in phrase_ids if each in touched]
        strip_ids: Sequence[str | None] = selection.strip_ids or (None,)
        exact += [
            SongLock(aspect=lock.aspect, role_id=strip_id, pitches=lock.pitches, **place)
            for strip_id in strip_ids
            for place in places
        ]
    return exact


def without(sketch: Sketch, removed: Iterable[SongLock]) -> list[SongLock]:
    """Where no lock is just as named, those that lie within it go."""
    locks = sketch.locks
    for named in removed:
        for lock in [named] if named in locks else exact_locks(sketch, [named], "unlock"):
            within = [each for each in sketch.locks if _lies_within(each, lock)]
            if not within:
                held = "; ".join(describe_lock(sketch, each) for each in sketch.locks) or "none"
                raise NotFoundError(
                    f"There is no lock on the {describe_lock(sketch, lock)}",
                    fields=["unlock"],
                    next_step=f"Name a lock as it was set. The locks are: {held}.",
                )
            gone = [lock] if lock in within else within
            locks = [each for each in locks if each not in gone]
    return locks


def _lies_within(lock: SongLock, wider: SongLock) -> bool:
    section_id = lock.section_id or (lock.phrase_id or "").rpartition(".")[0]
    return (
        lock.aspect == wider.aspect
        and wider.role_id in (None, lock.role_id, lock.role_id and role_of(lock.role_id))
        and wider.section_id in (None, section_id)
        and wider.phrase_id in (None, lock.phrase_id)
        and wider.pitches in (None, lock.pitches)
    )


def lasting(sketch: Sketch, locks: Iterable[SongLock]) -> list[SongLock]:
    """A lock goes when what it names has gone."""
    return [lock for lock in dict.fromkeys(locks) if _held(sketch, lock)]


def describe_lock(sketch: Sketch, lock: SongLock) -> str:
    if place_id := lock.phrase_id or lock.section_id:
        lock = lock.model_copy(update={"place": SectionNames(sketch.sections)(place_id)})
    return f"{lock.aspect} of {describe(lock)}"


def lock_on(sketch: Sketch, aspects: Sequence[str], spot: Spot) -> SongLock | None:
    """One that holds all of these notes."""
    phrase = spot.window.passage.phrase
    for lock in sketch.locks:
        if (
            lock.aspect in aspects
            and lock.section_id in (None, phrase.section_id)
            and lock.phrase_id in (None, phrase.id)
            and lock.role_id in (None, spot.role_id)
            and not lock.pitches
        ):
            return lock
    return None


def check_locks(locks: Iterable[SongLock], before: Sketch, after: Sketch) -> None:
    for lock in locks:
        held, now = (
            dict(_FACTS[lock.aspect](sketch, selection))
            if (selection := _held(sketch, lock))
            else {}
            for sketch in (before, after)
        )
        # Pitch and sound say nothing of where a role plays, so they hold only where it still does.
        is_lenient = lock.aspect in ("tuning", "sound")
        for place in [each for each in held if each in now] if is_lenient else held | now:
            if held.get(place) != now.get(place):
                raise refusal(before, place, lock)


def refusal(sketch: Sketch, what: str, lock: SongLock) -> LockedError:
    named = SectionNames(sketch.sections)
    what = re.sub(r"[\w-]+\.\d+", lambda phrase_id: named(phrase_id[0]), what)
    return LockedError(
        f"That would change {what}, and there is a lock on the {describe_lock(sketch, lock)}",
        fields=["target"],
    )


def _held(sketch: Sketch, lock: SongLock) -> Selection | None:
    """None if its ids have gone. They must not be taken for names, as a target's may be."""
    strips = (None, *sketch.mixes())
    windows = [
        Window.of(each)
        for each in sketch.passages()
        if lock.section_id in (None, each.phrase.section_id)
        and lock.phrase_id in (None, each.phrase.id)
    ]
    if windows and (lock.role_id and role_of(lock.role_id)) in strips:
        with suppress(NotFoundError):
            who = select(sketch, SongTarget(role_id=lock.role_id, pitches=lock.pitches))
            is_placed = bool(lock.section_id or lock.phrase_id)
            return Selection(who.strip_ids, who.roles, windows, is_placed)
    return None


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
        if (played := essence(role, spot.among(spot.cell.notes))) != essence(role, plain):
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
        bends = [
            move for move in _moves(passage.phrase.moves, held, role_id) if move.control == "tune"
        ]
        yield f"the tuning of {role_id}", sketch.voices[role_id].controls.get("tune", 0)
        for strip_id, pad in sketch.pads(role_id).items():
            if _is_held(held, strip_id):
                yield f"the tuning of {strip_id}", pad.tune_semitones
        if not sketch.has_pitches(role_id):
            audio = sketch.voices[role_id].audio
            yield place, (bends, audio and audio.semitones)
            continue
        pitches: object = [note.pitch for note in spot.among(spot.cell.notes)]
        if cell.take:
            material = cell.take.melody, cell.take.register_shift
            pitches = material, [each for each in cell.edits if _repitches(each, material)]
        yield place, (sketch.key_in(passage), passage.phrase.chords, pitches, bends)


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
        for passage, _, _ in held.windows:
            moves = _moves(passage.phrase.moves, held, strip_id)
            if role_id not in sketch.roles or role_id in passage.cells:
                # Resizing a section stretches its moves, and that is the arrangement's business.
                yield f"the sound of {strip_id} in {_form_of(sketch, passage)}", moves


def _form_of(sketch: Sketch, passage: Passage) -> str:
    section = next(each for each in sketch.sections if each.id == passage.phrase.section_id)
    return f"{passage.phrase.id} (of {section.bars} bars)"


def _is_held(held: Selection, strip_id: str) -> bool:
    """A drum is heard through its kit, so a lock on either holds the kit's own strip."""
    named = held.strip_ids
    return not named or strip_id in named or role_of(strip_id) in named or strip_id in held.roles


def _moves(moves: list[SongMove] | None, held: Selection, strip_id: str) -> list[SongMove]:
    return [
        move
        for move in moves or ()
        if strip_id in (move.strip_id, role_of(move.strip_id)) and _is_held(held, move.strip_id)
    ]


def _arrangement(sketch: Sketch, held: Selection) -> Facts:
    if not held.strip_ids and not held.is_placed:
        yield "the order of the sections", [section.id for section in sketch.sections]
    playing: dict[str, set[str]] = {window.passage.phrase.id: set() for window in held.windows}
    for spot in held.spots():
        phrase = spot.window.passage.phrase
        if spot.among(spot.cell.notes):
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
