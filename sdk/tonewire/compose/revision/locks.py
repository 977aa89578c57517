"""Locks are checked on the result, so that no scope can get round one."""

from collections.abc import Iterable, Iterator

from tonewire.compose.revision.selection import covers, describe
from tonewire.compose.sketch import UNPITCHED_KINDS, Sketch
from tonewire.music.notes import Note
from tonewire_protocol.errors import LockedError, NotFoundError
from tonewire_protocol.models.song_plan import SongLock, SongRole

Facts = Iterator[tuple[str, object]]


def without(locks: list[SongLock], removed: Iterable[SongLock]) -> list[SongLock]:
    removed = list(removed)
    for lock in removed:
        if lock not in locks:
            held = "; ".join(map(describe_lock, locks)) or "none"
            raise NotFoundError(
                f"There is no lock on the {describe_lock(lock)}",
                fields=["unlock"],
                next_step=f"Name a lock as it was set. The locks are: {held}.",
            )
    return [lock for lock in locks if lock not in removed]


def describe_lock(lock: SongLock) -> str:
    return f"{lock.aspect} of {describe(lock)}"


def check_locks(locks: Iterable[SongLock], before: Sketch, after: Sketch) -> None:
    for lock in locks:
        held, now = (dict(_FACTS[lock.aspect](sketch, lock)) for sketch in (before, after))
        # Pitch and sound say nothing of where a role plays, so they hold only where it still does.
        places = [place for place in held if place in now or lock.aspect not in ("tuning", "sound")]
        if lock.aspect not in ("tuning", "sound"):
            places += now
        for place in places:
            if held.get(place) != now.get(place):
                raise LockedError(
                    f"That would change {place}, and there is a lock on the {describe_lock(lock)}",
                    fields=["target"],
                )


def _played(sketch: Sketch, lock: SongLock) -> Iterator[tuple[str, SongRole, tuple[Note, ...]]]:
    """A lock on a whole looped role holds the loop, which a section may repeat more or less."""
    whole_song = not (lock.section_id or lock.phrase_id)
    for role in sketch.roles.values():
        if role.loop and whole_song and lock.role_id in (None, role.id):
            yield (
                f"your {role.id} loop",
                role,
                (*role.loop.notes, (role.loop.length_ticks, 0, 0, 0)),
            )
    for passage in sketch.passages():
        for role_id, cell in passage.cells.items():
            role = sketch.roles[role_id]
            if covers(lock, passage.phrase, role_id) and not (role.loop and whole_song):
                yield f"{role_id} in {passage.phrase.id}", role, cell.notes


def _notes(sketch: Sketch, lock: SongLock) -> Facts:
    return ((place, notes) for place, _, notes in _played(sketch, lock))


def _rhythm(sketch: Sketch, lock: SongLock) -> Facts:
    for place, role, notes in _played(sketch, lock):
        # In a kit the pitch picks the drum, so it is part of the rhythm.
        yield place, {(note[0], note[2] * (role.kind == "percussion")) for note in notes}


def _tuning(sketch: Sketch, lock: SongLock) -> Facts:
    for passage in sketch.passages():
        for role_id, (take, notes) in passage.cells.items():
            if not covers(lock, passage.phrase, role_id):
                continue
            yield f"the tuning of {role_id}", sketch.voices[role_id].controls.get("tune")
            if sketch.roles[role_id].kind not in UNPITCHED_KINDS:
                pitches = (take.melody, take.register_shift) if take else [n[2] for n in notes]
                place = f"the pitches of {role_id} in {passage.phrase.id}"
                yield place, (sketch.key, passage.phrase.chords, pitches)


def _sound(sketch: Sketch, lock: SongLock) -> Facts:
    for role_id, role in sketch.roles.items():
        if any(
            role_id in each.cells and covers(lock, each.phrase, role_id)
            for each in sketch.passages()
        ):
            motion = [(route.control, route.depth) for route in sketch.routes[role_id]]
            yield f"the sound of {role_id}", (sketch.voices[role_id], role.mix, motion)


def _arrangement(sketch: Sketch, lock: SongLock) -> Facts:
    if lock == SongLock(aspect="arrangement"):
        yield "the order of the sections", [section.id for section in sketch.sections]
    for section in sketch.sections:
        for passage in section.passages:
            phrase = passage.phrase
            playing = {role_id for role_id in passage.cells if covers(lock, phrase, role_id)}
            if lock.role_id and playing:
                yield f"how long {lock.role_id} plays in {phrase.id}", phrase.bars
            elif not lock.role_id and covers(lock, phrase):
                facts = (section.name, phrase.bars, phrase.energy, playing)
                yield f"the arrangement of {phrase.id}", facts


_FACTS = {
    "notes": _notes,
    "rhythm": _rhythm,
    "tuning": _tuning,
    "sound": _sound,
    "arrangement": _arrangement,
}
