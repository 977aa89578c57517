"""Alternatives for some of a song: the style's own first, and then changes that have names."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import tomli

from tonewire.compose.assembly import assemble
from tonewire.compose.knobs import find_knob
from tonewire.compose.revision.lock_check import check_locks
from tonewire.compose.revision.notes import PLAINLY_DIFFERENT, recast, share_changed
from tonewire.compose.revision.reviser import apply_steps
from tonewire.compose.revision.rework import Draws, Rework, Sources
from tonewire.compose.revision.sound import players, redraw
from tonewire.compose.revision.turning import turn
from tonewire.compose.role_kinds import DRUM_KINDS
from tonewire.compose.scoring import role_notes
from tonewire.compose.selection import select
from tonewire.compose.sketch import Sketch
from tonewire.music.drums import drum_at
from tonewire.system.wording import counted
from tonewire_protocol.errors import (
    InvalidInputError,
    LockedError,
    TonewireError,
    UnreadableFileError,
    UnsupportedError,
)
from tonewire_protocol.models.song_changes import SongChanges, SongScope, SongStep
from tonewire_protocol.models.song_plan import SongPlan, SongTarget

_Change: TypeAlias = Callable[[Sketch], object]
_Twist: TypeAlias = tuple[str, _Change]
_Heard: TypeAlias = frozenset[tuple[str, int, int, int]]
"""Each note's role, start, pitch and length."""

_SCOPES: dict[str, SongScope] = {"notes": "arrangement", "rhythm": "rhythm", "melody": "melody"}
_MOST_MISSES = 3
_MOST_SOUND_MISSES = 24
_MOST_RECAST_DRUMS = 3
_BUSY_STROKES_A_BAR = 3
_LOWEST_PITCHES = {"bass": 26, "sub": 26, "acid": 33}
_LOWEST_PITCH, _HIGHEST_PITCH = 40, 100


class Take(NamedTuple):
    plan: SongPlan
    summary: str


@dataclass
class Series:
    """Takes of one target, under the song's locks."""

    plan: SongPlan
    sketch: Sketch
    target: SongTarget
    span: tuple[int, int]
    """The ticks in which they are told apart."""
    sources: Sources
    draws: Draws
    is_new: Callable[[SongPlan], bool]
    """Whether it sounds unlike the song, and unlike each for which this was true before."""

    def takes(self, what: str) -> Iterator[Take]:
        return self._of_sound() if what == "sound" else self._of_notes(what)

    def drum(self) -> str | None:
        """The one drum that the target is, if it is one."""
        (strip_id, *others) = select(self.sketch, self.target).strip_ids
        role_id, _, pad = strip_id.partition(".")
        kind = self.sketch.roles[role_id].kind
        if others or (kind == "percussion" and not pad):
            raise InvalidInputError(
                "A folder's files are tried on one role or one drum",
                fields=["role_id"],
                next_step="Name one, such as percussion.snare.",
            )
        return "kick" if kind == "kick" else pad or None

    def playing(self, paths: Sequence[Path]) -> Iterator[Take]:
        """A take for each file that can be played. Those that were offered before come last."""
        refusal, is_any_usable, misses = None, False, 0
        for path in sorted(paths, key=lambda each: self.draws.used[each.as_uri()]):
            self.draws.used[path.as_uri()] += 1
            try:
                drawn = self._drawn(self._step(changes=SongChanges(sound=str(path))))
            except (InvalidInputError, UnreadableFileError, UnsupportedError) as fault:
                if isinstance(fault, LockedError):
                    raise
                refusal, drawn = fault, None
            is_any_usable |= bool(drawn)
            if drawn and self.is_new(drawn):
                misses = 0
                yield Take(drawn, f"Played by {path.name.encode(errors='replace').decode()}.")
            elif (misses := misses + 1) == _MOST_SOUND_MISSES:
                break
        if refusal and not is_any_usable:
            raise refusal

    def _drawn(self, change: _Change) -> SongPlan:
        sketch = self.sketch.copy()
        try:
            change(sketch)
        finally:
            self.draws.count += 1
        drawn = assemble(sketch)
        check_locks(self.sketch.locks, self.sketch, sketch)
        return drawn

    def _rework(self, sketch: Sketch) -> Rework:
        return Rework(sketch, self.target, SongChanges(), self.sources, [], self.draws)

    def _step(self, **step: Any) -> _Change:
        steps = [SongStep(target=self.target, **step)]
        return partial(apply_steps, steps=steps, sources=self.sources, draws=self.draws)

    def _of_sound(self) -> Iterator[Take]:
        misses, names = 0, list[str]()
        while misses < _MOST_SOUND_MISSES:
            drawn = self._drawn(partial(self._another_sound, names=names))
            if self.is_new(drawn):
                misses = 0
                yield Take(drawn, f"Played by {'; '.join(dict.fromkeys(names))}.")
            else:
                misses += 1

    def _another_sound(self, sketch: Sketch, names: list[str]) -> None:
        """Another seed alone is too slight a change, so a recipe that comes again is turned."""
        rework, leans = self._rework(sketch), [*_table()["leans"].items()]
        names.clear()
        for strip_id in players(rework):
            name, is_as_before = redraw(rework, strip_id)
            times_heard = self.draws.used[key := f"{strip_id} {name}"] + is_as_before
            self.draws.used[key] += 1
            if times_heard:
                lean, amounts = leans[(times_heard - 1) % len(leans)]
                name = f"{name}, {lean}"
                for control, amount in amounts.items():
                    with suppress(InvalidInputError):
                        if control != "tune" or sketch.pad(strip_id):
                            knob = find_knob(sketch, strip_id, control)
                            turn(rework, strip_id, knob, f"+={amount}")
            names.append(name)

    def _of_notes(self, what: str) -> Iterator[Take]:
        now = self._heard(self.plan)
        tried, kept = {now}, [_places(now)]
        for name, drawn in chain(self._own_draws(what, kept), self._twisted(what, now, kept)):
            notes = self._heard(drawn)
            places = _places(notes)
            is_plain = name or min(share_changed(places, e) for e in kept) >= PLAINLY_DIFFERENT
            if not (notes and notes not in tried and is_plain and self._is_in_range(notes, now)):
                continue
            tried.add(notes)
            if self.is_new(drawn):
                kept.append(places)
                self.draws.used[name] += 1
                new, gone = len(places - kept[0]), len(kept[0] - places)
                count = f"{counted(len(notes), 'note')}: {new} new, {gone} gone"
                meeting = " Kick and bass meet." * _crowds_the_low_end(self.plan, drawn)
                yield Take(drawn, f"{name.capitalize() or count}.{meeting}")

    def _own_draws(self, what: str, kept: Sized) -> Iterator[tuple[str, SongPlan]]:
        """Until a few have not been kept. They have no name."""
        misses = _MOST_MISSES * self._is_the_users()
        while misses < _MOST_MISSES:
            before = len(kept)
            try:
                yield "", self._drawn(self._step(scope=_SCOPES[what], regenerate=True))
            except TonewireError as refusal:
                if "regenerate" not in refusal.fields:
                    raise
                return
            misses += len(kept) == before

    def _twisted(self, what: str, now: _Heard, kept: Sized) -> Iterator[tuple[str, SongPlan]]:
        """Those that earlier rounds offered come last."""
        lock = None
        for name, change in sorted(self._twists(what, now), key=lambda e: self.draws.used[e[0]]):
            try:
                yield name, self._drawn(change)
            except TonewireError as refusal:
                lock = lock or (refusal if isinstance(refusal, LockedError) else None)
        if lock and len(kept) == 1:
            raise lock

    def _is_the_users(self) -> bool:
        return all(self.sketch.roles[e].loop for e in select(self.sketch, self.target).roles)

    def _twists(self, what: str, now: _Heard) -> Iterator[_Twist]:
        """Their sorts take turns, so that a few takes are already a wide choice."""
        kinds = {self.sketch.roles[role_id].kind for role_id, *_ in now}
        is_composed, sorts = not self._is_the_users(), list[list[_Twist]]()

        def changes(sort: str) -> list[_Twist]:
            listed = _table()["changes"][sort].items()
            return [(name, self._step(changes=SongChanges(**values))) for name, values in listed]

        if what != "melody":
            sorts.append([*self._figures(now)] if is_composed else changes("own"))
            sorts += [changes("density")] * is_composed
            # A thinned kick stumbles, and a sparse part is left with holes.
            bars = (self.span[1] - self.span[0]) / self.sketch.bar_ticks
            is_busy = len({start for _, start, *_ in now}) >= _BUSY_STROKES_A_BAR * bars
            sorts += [changes("thinning")] * (not is_composed or (is_busy and "kick" not in kinds))
        if what != "rhythm" and any(self.sketch.has_pitches(role_id) for role_id, *_ in now):
            lifts = _table()["lifts"].items() if is_composed else ()
            sorts += [[(name, self._recast({None: {"lifts": each}})) for name, each in lifts]]
            sorts.append(changes("octaves"))
        return filter(None, chain.from_iterable(zip_longest(*sorts)))

    def _recast(self, values: Mapping[tuple[str, int] | None, Mapping[str, object]]) -> _Change:
        """`values` are by the drum that they are for, or by None for the whole target."""

        def change(sketch: Sketch) -> None:
            for drum, its in values.items():
                recast(self._rework(sketch), its, drum)

        return change

    def _figures(self, now: _Heard) -> Iterator[_Twist]:
        """One drum alone would hardly change a whole kit, so the busiest few change together."""
        kinds = {role_id: self.sketch.roles[role_id].kind for role_id, *_ in now}
        played = Counter((e[0], e[2]) for e in sorted(now) if kinds[e[0]] in DRUM_KINDS)
        if not played:
            for name, figure in _figures("sweep" if "riser" in kinds.values() else "gate"):
                yield name, self._recast({None: {"figure": figure}})
            return
        leaders: dict[str, tuple[tuple[str, int], str]] = {}
        for key, _ in played.most_common():
            if (drum := drum_at(key[1])) and len(leaders) < _MOST_RECAST_DRUMS:
                families = _table()["drum_families"].items()
                family = next((name for name, its in families if drum.name in its), "colour")
                who = f"{drum.name.replace('_', ' ')}, " * (len(played) > 1)
                leaders.setdefault(family, (key, who))
        for row in zip(*map(_figures, leaders), strict=False):
            pairs = [*zip(leaders.values(), row, strict=True)]
            yield (
                "; ".join(who + name for (_, who), (name, _) in pairs),
                self._recast({key: {"figure": figure} for (key, _), (_, figure) in pairs}),
            )

    def _heard(self, plan: SongPlan) -> _Heard:
        roles, heard = select(self.sketch, self.target).roles, set()
        for role_id in {each.role_id for each in plan.placements} & roles.keys():
            notes = role_notes(plan, role_id)
            starts = notes["start_tick"]
            notes = notes[(starts >= self.span[0]) & (starts < self.span[1])]
            if (pitches := roles[role_id]) is not None:
                notes = notes[np.isin(notes["pitch"], list(pitches))]
            rows = notes[["start_tick", "pitch", "duration_ticks"]].tolist()
            heard |= {(role_id, start, pitch, length) for start, pitch, length in rows}
        return frozenset(heard)

    def _is_in_range(self, notes: _Heard, now: _Heard) -> bool:
        """No lower than its kind can be heard clearly, unless the part is that low already."""
        for role_id in {each[0] for each in notes if self.sketch.has_pitches(each[0])}:
            new, old = ([e[2] for e in some if e[0] == role_id] for some in (notes, now))
            lowest = _LOWEST_PITCHES.get(self.sketch.roles[role_id].kind, _LOWEST_PITCH)
            if min(new) < min([lowest, *old]) or max(new) > max([_HIGHEST_PITCH, *old]):
                return False
        return True


def _places(notes: _Heard) -> set[tuple[str, int, int]]:
    return {each[:3] for each in notes}


def _crowds_the_low_end(plan: SongPlan, drawn: SongPlan) -> bool:
    before, after = plan.low_end_interaction, drawn.low_end_interaction
    return after.policy == "clear" and after.overlapping_notes > before.overlapping_notes


def _figures(family: str) -> list[tuple[str, str]]:
    written = _table()["figures"][family].items()
    return [(name, text.replace(" ", "").replace("|", "")) for name, text in written]


@cache
def _table() -> Mapping[str, Any]:
    return tomli.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
