"""Setting and removing locks, and finding what they leave free."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from tonewire.compose.places import Window
from tonewire.compose.selection import Selection, Spot, describe, select
from tonewire.compose.sketch import Sketch, role_of
from tonewire.music import PPQ
from tonewire.music.chosen import EARLY_TICKS
from tonewire.music.notes import Note
from tonewire.music.section_names import SectionNames
from tonewire.music.selection import format_place
from tonewire_protocol.errors import InvalidInputError, LockedError, NotFoundError
from tonewire_protocol.models.song_plan import SongLock, SongTarget, SongUnlock

# A note that rings on for longer than this is heard as part of the bars that it rings into.
_RINGING_TICKS = PPQ


def exact_locks(sketch: Sketch, locks: Iterable[SongLock]) -> list[SongLock]:
    exact = []
    for lock in locks:
        if lock.aspect != "sound" and not select(sketch, lock, "lock").roles:
            raise InvalidInputError(
                f"The {lock.role_id} has no {lock.aspect} to lock",
                fields=["lock"],
                next_step="Lock its sound.",
            )
        exact += [SongLock(**dict(each)) for each in _by_ids(sketch, lock, "lock")]
    return exact


def _by_ids(sketch: Sketch, named: SongUnlock, field: str) -> list[SongUnlock]:
    """Ids outlast names and bar numbers. It is one lock for each strip in each place."""
    selection = select(sketch, named, field)
    windows = _narrowed(selection.windows, named)
    is_placed = selection.is_placed or named.phrase_ticks
    places: list[dict[str, Any]] = [] if is_placed else [{}]
    for section in sketch.sections if is_placed else ():
        own = [each for each in windows if each.passage.phrase.section_id == section.id]
        if sum(each.is_whole for each in own) == len(section.passages) and not named.phrase_id:
            places.append({"section_id": section.id})
        else:
            places += [
                {"phrase_id": e.passage.phrase.id, "phrase_ticks": None if e.is_whole else e[1:]}
                for e in own
            ]
    if not places:
        raise InvalidInputError("phrase_ticks lies outside its phrase", fields=[field])
    strip_ids: Sequence[str | None] = selection.strip_ids or (None,)
    return [
        SongUnlock(aspect=named.aspect, role_id=strip_id, pitches=named.pitches, **place)
        for strip_id in strip_ids
        for place in places
    ]


def _narrowed(windows: Iterable[Window], lock: SongUnlock) -> list[Window]:
    ticks = lock.phrase_ticks
    return [*filter(None, (each.within(*ticks) if ticks else each for each in windows))]


def without(sketch: Sketch, removed: Iterable[SongUnlock]) -> list[SongLock]:
    """Where no lock is just as named, those that lie within it go."""
    gone: list[SongLock] = []
    for named in removed:
        found = [lock for lock in sketch.locks if dict(lock) == dict(named)]
        for wider in () if found else _by_ids(sketch, named, "unlock"):
            within = [lock for lock in sketch.locks if _lies_within(lock, wider)]
            found += [lock for lock in within if dict(lock) == dict(wider)] or within
        # Asking for no locks at all is met by a song that has none.
        if not found and named.model_dump():
            held = "; ".join(describe_lock(sketch, each) for each in sketch.locks) or "none"
            raise NotFoundError(
                f"There is no lock on {'the ' * bool(named.aspect)}{describe_lock(sketch, named)}",
                fields=["unlock"],
                next_step=f"Name the whole of a lock, or more. The locks are: {held}.",
            )
        gone += found
    return [lock for lock in sketch.locks if lock not in gone]


def _lies_within(lock: SongLock, wider: SongUnlock) -> bool:
    section_id = lock.section_id or (lock.phrase_id or "").rpartition(".")[0]
    own, around = lock.phrase_ticks, wider.phrase_ticks
    return (
        wider.aspect in (None, lock.aspect)
        and wider.role_id in (None, lock.role_id, lock.role_id and role_of(lock.role_id))
        and wider.section_id in (None, section_id)
        and wider.phrase_id in (None, lock.phrase_id)
        and wider.pitches in (None, lock.pitches)
        and (not around or bool(own and around[0] <= own[0] and own[1] <= around[1]))
    )


def lasting(sketch: Sketch, locks: Iterable[SongLock]) -> list[SongLock]:
    """A lock goes when what it names has gone."""
    return [lock for lock in dict.fromkeys(locks) if held_by(sketch, lock)]


def held_by(sketch: Sketch, lock: SongLock) -> Selection | None:
    """None if its ids have gone. They must not be taken for names, as a target's may be."""
    strips = (None, *sketch.mixes())
    if (windows := _windows(sketch, lock)) and (lock.role_id and role_of(lock.role_id)) in strips:
        with suppress(NotFoundError):
            who = select(sketch, SongTarget(role_id=lock.role_id, pitches=lock.pitches))
            is_placed = bool(lock.section_id or lock.phrase_id)
            return Selection(who.strip_ids, who.roles, windows, is_placed)
    return None


def _windows(sketch: Sketch, lock: SongUnlock) -> list[Window]:
    whole = (
        Window.of(each)
        for each in sketch.passages()
        if lock.section_id in (None, each.phrase.section_id)
        and lock.phrase_id in (None, each.phrase.id)
    )
    return _narrowed(whole, lock)


def held_notes(spot: Spot) -> Sequence[Note]:
    """Those that start in it, after those that ring on into it."""
    passage, start_tick, _ = spot.window
    earlier = spot._replace(window=Window(passage, 0, start_tick))
    ringing = earlier.among(spot.cell.notes) if start_tick else ()
    return [
        *(note for note in ringing if note.end_tick > start_tick + _RINGING_TICKS),
        *spot.among(spot.cell.notes),
    ]


class LockedSpots:
    """What the locks of some aspects hold, by the cell."""

    def __init__(self, sketch: Sketch, aspects: Sequence[str]) -> None:
        self._spots: dict[tuple[str, str], list[tuple[SongLock, Spot]]] = {}
        for lock in sketch.locks:
            selection = held_by(sketch, lock) if lock.aspect in aspects else None
            for spot in selection.spots() if selection else ():
                # A new tune cannot be made to go round a range of pitches.
                if spot.pitches is None or not sketch.has_pitches(spot.role_id):
                    self._spots.setdefault(_cell_id(spot), []).append((lock, _widened(spot)))

    def around(self, spot: Spot) -> tuple[list[Spot], list[SongLock]]:
        """What is free of a spot, and the locks that hold the rest."""
        free, locks = [spot], []
        for lock, held in self._spots.get(_cell_id(spot), ()):
            locks += [lock] * (spot.without(held) != [spot])
            free = [piece for each in free for piece in each.without(held)]
        return free, locks


def _cell_id(spot: Spot) -> tuple[str, str]:
    return spot.role_id, spot.window.passage.phrase.id


def _widened(spot: Spot) -> Spot:
    """To all the time that its notes sound for, so that no new note cuts one short."""
    passage, start_tick, end_tick = spot.window
    if spot.window.is_whole or not (notes := held_notes(spot)):
        return spot
    first = min(start_tick, notes[0].start_tick + EARLY_TICKS)
    last = max(note.end_tick for note in notes)
    last = min(last + EARLY_TICKS, passage.length_ticks) if last > end_tick else end_tick
    return spot._replace(window=Window(passage, first, last))


def describe_lock(sketch: Sketch, lock: SongUnlock) -> str:
    place = lock.place
    if lock.phrase_ticks and (windows := _windows(sketch, lock)):
        bars = format_place(*windows[0].span, sketch.meter)
        place = f"{'bars' if '-' in bars else 'bar'} {bars}"
    elif place_id := lock.phrase_id or lock.section_id:
        place = SectionNames(sketch.sections)(place_id)
    what = describe(lock.model_copy(update={"place": place}))
    return f"{lock.aspect} of {what}" if lock.aspect else what


def refusal(sketch: Sketch, what: str, lock: SongLock) -> LockedError:
    named = SectionNames(sketch.sections)
    what = re.sub(r"[\w-]+\.\d+", lambda phrase_id: named(phrase_id[0]), what)
    return LockedError(
        f"That would change {what}, and there is a lock on the {describe_lock(sketch, lock)}",
        fields=["target"],
    )
