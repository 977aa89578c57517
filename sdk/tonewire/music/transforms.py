"""Changes to notes that are already written. The same code serves a song and a clip in a host."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import Generic, NamedTuple, cast

from tonewire.music import PPQ, SIXTEENTH_TICKS
from tonewire.music.amounts import Amount, read_amount, split_operator
from tonewire.music.chosen import BEYOND, EARLY_TICKS, TOUCH_TICKS, Chosen, Stretch
from tonewire.music.lengths import parse_length
from tonewire.music.notes import Note, Tick_co
from tonewire_protocol.errors import (
    ConflictError,
    InvalidInputError,
    InvalidValueError,
    LimitExceededError,
    OutOfRangeError,
)
from tonewire_protocol.models.notes import NoteTransform

MAX_TRANSFORMED_NOTES = 400_000
_LOOSEST_TICKS = PPQ // 20
_LOOSEST_VELOCITY = 24
_USUAL_STEPS_TICKS = (SIXTEENTH_TICKS, PPQ // 3, PPQ // 6)


class Transformed(NamedTuple, Generic[Tick_co]):
    notes: list[Note[Tick_co]]
    """All of them, chosen or not, in order of start and pitch."""
    sources: list[int]
    """For each, the index of the note that it came from. A repeat's is shared."""
    chosen_count: int
    end_tick: int
    """Past the stretch's if a repeat needs the room, unless the stretch cuts."""
    counts: Mapping[str, int]
    """What became of how many notes, where that was not asked for."""

    @property
    def remarks(self) -> list[str]:
        return remarks_on(self.counts)


def remarks_on(counts: Mapping[str, int]) -> list[str]:
    return [f"{n:,} {'note' if n == 1 else 'notes'} {what}." for what, n in counts.items() if n]


def transform_notes(
    notes: Sequence[Note[Tick_co]],
    transform: NoteTransform,
    stretch: Stretch,
    *,
    pitches: Container[int] | None = None,
    window: tuple[int, int] | None = None,
    seed: int | str = 0,
    channels: Sequence[int] | None = None,
) -> Transformed[Tick_co]:
    """Change the notes of some `pitches` that start in a `window` of ticks.

    Times move by whole ticks, so a song's stay whole and a host's keep their fractions. What was
    not asked for, such as shortening a note to make room for another, is in the remarks.
    """
    steps = steps_in(transform)
    if transform.quantize_strength is not None and not transform.quantize:
        raise InvalidInputError("quantize_strength needs a grid in quantize", fields=["quantize"])
    if transform.delete and len(steps) > 1:
        raise ConflictError(f"delete cannot go with {steps[0]}", fields=["delete", steps[0]])
    chosen = Chosen(notes, transform, stretch, pitches, window, Random(seed))
    chosen_count = len(chosen.notes)
    for name in steps:
        if chosen.notes:
            with _blaming(name):
                _STEPS[name](chosen)
    settled = chosen.settled(channels)
    return Transformed(
        cast("list[Note[Tick_co]]", [note for note, _ in settled]),
        [source for _, source in settled],
        chosen_count,
        chosen.end_tick,
        chosen.counts,
    )


def steps_in(transform: NoteTransform) -> list[str]:
    """The changes that it asks for, in the order in which they are made."""
    given = ((name, getattr(transform, name)) for name in NoteTransform.model_fields)
    return [
        name for name, value in given if name in _STEPS and value is not None and value is not False
    ]


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except InvalidInputError as error:
        raise type(error)(error.message, fields=[name], next_step=error.next_step) from None


def _offsets(chosen: Chosen, name: str) -> list[int]:
    amount = chosen.amount(name)
    if amount.operator == "*":
        raise InvalidValueError(f"{name} cannot be multiplied", next_step="Give 2 or -12.")
    return [round(amount.unlimited(0, share)) for share in chosen.shares(amount)]


def _transpose(chosen: Chosen) -> None:
    moves = zip(chosen.notes, _offsets(chosen, "transpose"), strict=True)
    chosen.repitch([note.pitch + semitones for note, semitones in moves])


def _degrees(chosen: Chosen) -> None:
    """A note outside the scale keeps its distance from the scale note below it."""
    if (key := chosen.stretch.key) is None:
        raise InvalidInputError(
            "These notes have no key to count degrees in", next_step="Use transpose."
        )
    intervals, pitches = key.scale.intervals, []
    for note, degrees in zip(chosen.notes, _offsets(chosen, "degrees"), strict=True):
        rung = bisect_right(intervals, (note.pitch - key.root_pitch_class) % 12) - 1
        octaves, new_rung = divmod(rung + degrees, len(intervals))
        pitches.append(note.pitch + 12 * octaves + intervals[new_rung] - intervals[rung])
    chosen.repitch(pitches)


def _ticks(length: str) -> int:
    if not (ticks := parse_length(length.strip().lower())):
        raise OutOfRangeError("A length must be at least one tick")
    return ticks


def _quantize(chosen: Chosen) -> None:
    grid, strength = (
        chosen.straight(_ticks(str(chosen.asked.quantize))),
        chosen.asked.quantize_strength,
    )
    slack = 0 if strength is None else 1 - strength
    starts: list[float] = []
    for note in chosen.notes:
        step = grid.nearest_step(note.start_tick)
        left = (note.start_tick - step) * slack
        starts.append(note.start_tick if slack == 1 else step + round(left))
    _move_in_line(chosen, starts)


def _move_in_line(chosen: Chosen, starts: Sequence[float]) -> None:
    """Notes that did not overlap must not begin to: a mono synth would glide between them."""
    starts = chosen.reachable(starts)
    pairs = sorted(zip((note.start_tick for note in chosen.notes), starts, strict=True))
    old, durations = [start for start, _ in pairs], []
    for note, start in zip(chosen.notes, starts, strict=True):
        following = bisect_right(old, note.end_tick - TOUCH_TICKS)
        room = pairs[following][1] - start if following < len(old) else 0
        is_legato = room > 0 and old[following] - note.end_tick < TOUCH_TICKS
        fits = not is_legato and not 0 < room < note.duration_ticks
        durations.append(note.duration_ticks if fits or chosen.stretch.is_drums else room)
    chosen.resize(durations)
    chosen.move(starts)


def _swing(chosen: Chosen) -> None:
    """It is set, not added to what the notes have. It swings `quantize`'s steps, or sixteenths."""
    step = _ticks(chosen.asked.quantize) if chosen.asked.quantize else SIXTEENTH_TICKS
    now = chosen.straight(step).heard_in(note.start_tick for note in chosen.notes)
    amount = chosen.amount("swing")
    _move_in_line(
        chosen,
        [
            now.into(now.with_swing(amount.applied(now.swing, share)), note.start_tick)
            for note, share in zip(chosen.notes, chosen.shares(amount), strict=True)
        ],
    )


def _humanize(chosen: Chosen) -> None:
    """A chord moves as one. Each drum has a hand of its own."""
    depth, random = chosen.asked.humanize or 0, chosen.random.random
    nudges: dict[tuple[float, int], int] = {}
    starts = []
    for note in chosen.notes:
        stroke = note.start_tick, note.pitch * chosen.stretch.is_drums
        if stroke not in nudges:
            nudges[stroke] = round((random() - random()) * depth * _LOOSEST_TICKS)
        start = note.start_tick + nudges[stroke]
        starts.append(note.start_tick if note.start_tick < chosen.end_tick <= start else start)
    reach = depth * _LOOSEST_VELOCITY
    chosen.restrike([note.velocity + (random() - random()) * reach for note in chosen.notes])
    _move_in_line(chosen, starts)


def _velocity(chosen: Chosen) -> None:
    amount = chosen.amount("velocity")
    moves = zip(chosen.notes, chosen.shares(amount), strict=True)
    wanted = [round(amount.unlimited(note.velocity, share)) for note, share in moves]
    chosen.counts["reached the end of velocity's range, 1 to 127"] += sum(
        not amount.minimum <= level <= amount.maximum for level in wanted
    )
    chosen.restrike(wanted)


def _length(chosen: Chosen) -> None:
    operator, text = split_operator(str(chosen.asked.length).lower())
    durations: list[float]
    if (operator, text) == ("", "legato"):
        starts = [*sorted({note.start_tick for note in chosen.notes}), chosen.last]
        following = (
            starts[bisect_right(starts, note.start_tick + EARLY_TICKS, hi=len(starts) - 1)]
            for note in chosen.notes
        )
        durations = [
            end - note.start_tick if end > note.start_tick else note.duration_ticks
            for note, end in zip(chosen.notes, following, strict=True)
        ]
    else:
        if operator == "*":
            amount = read_amount(f"*={text}", "length")
        else:
            ticks = _ticks(text) * (-1 if operator == "-" else 1)
            amount = Amount(operator and "+", ticks, ticks)
        moves = zip(chosen.notes, chosen.shares(amount), strict=True)
        durations = [round(amount.unlimited(note.duration_ticks, share)) for note, share in moves]
        if min(durations) < 1:
            raise OutOfRangeError(f"A length of {chosen.asked.length} leaves nothing of some notes")
    chosen.resize(durations)


def shift_ticks(shift: str) -> int:
    operator, text = split_operator(shift.lower())
    if operator == "*":
        raise InvalidValueError("shift cannot be multiplied", next_step="Give 1/16 or -1/16.")
    is_earlier = (operator == "-") != text.startswith("-")
    return parse_length(text.lstrip("+-")) * (-1 if is_earlier else 1)


def _shift(chosen: Chosen) -> None:
    ticks = shift_ticks(str(chosen.asked.shift))
    chosen.move([note.start_tick + ticks for note in chosen.notes])


def _reverse(chosen: Chosen) -> None:
    """Each note takes the mirror image of the steps that it fills, so the groove is kept."""
    straight = chosen.straight()
    groove = straight.heard_in(note.start_tick for note in chosen.notes)
    starts = [groove.into(straight, note.start_tick) for note in chosen.notes]
    grid = min(
        map(chosen.straight, _USUAL_STEPS_TICKS),
        key=lambda each: (
            sum(abs(each.nearest_step(start) - start) for start in starts) / each.step_ticks
        ),
    )
    mirrored = []
    for note, start in zip(chosen.notes, starts, strict=True):
        if chosen.is_in_window(note):
            length = groove.into(straight, note.end_tick) - start
            slot = max(math.ceil(length / grid.step_ticks - 0.25), 1) * grid.step_ticks
            start = straight.into(
                groove, max(chosen.first + chosen.last - start - slot, chosen.first)
            )
            mirrored.append(start)
        else:
            mirrored.append(note.start_tick)
    chosen.move(mirrored)


def _repeat(chosen: Chosen) -> None:
    """The copies follow the window, in place of what the chosen pitches played there."""
    span, times = chosen.last - chosen.first, chosen.asked.repeat or 1
    reach = chosen.first + span * times
    if chosen.stretch.beyond != "cut":
        chosen.end_tick = max(chosen.end_tick, reach)
    elif chosen.last >= chosen.end_tick:
        raise ConflictError(
            "There is no room after these notes to repeat them in",
            next_step="Choose a shorter stretch of them, such as their first bar.",
        )
    if len(chosen.notes) * times > MAX_TRANSFORMED_NOTES:
        raise LimitExceededError(f"That would make over {MAX_TRANSFORMED_NOTES:,} notes")

    def is_covered(note: Note[float]) -> bool:
        last = reach - EARLY_TICKS * (reach < chosen.end_tick)
        return chosen.last - EARLY_TICKS <= note.start_tick < last and not chosen.is_in_window(note)

    before = len(chosen.notes) + len(chosen.others)
    chosen.keep([not is_covered(note) for note in chosen.notes])
    chosen.others = {
        index: note
        for index, note in chosen.others.items()
        if not (note.pitch in chosen.pitches and is_covered(note))
    }
    chosen.counts["made way for the repeats"] += before - len(chosen.notes) - len(chosen.others)
    once = [
        each
        for each in zip(chosen.notes, chosen.sources, strict=True)
        if chosen.is_in_window(each[0])
    ]
    for offset in range(span, span * times, span):
        for (start, duration, pitch, velocity), source in once:
            if start + offset < chosen.end_tick:
                chosen.notes.append(Note(start + offset, duration, pitch, velocity))
                chosen.sources.append(source)
            else:
                chosen.counts[BEYOND["cut"]] += 1


def _thin(chosen: Chosen) -> None:
    """The weakest places in the bar go first, and the same ones in every bar. A chord is one."""
    grid, meter = chosen.straight(), chosen.stretch.meter
    pulses, tick = set(), 0
    for ticks in meter.group_ticks():
        pulses.add(tick)
        tick += ticks
    straight = grid.heard_in(note.start_tick for note in chosen.notes)
    strokes: dict[tuple[int, int], int] = {}
    keys = []
    fine = chosen.straight(EARLY_TICKS * 2)
    for note in chosen.notes:
        step = fine.nearest_step(straight.into(grid, note.start_tick))
        keys.append(stroke := (step, note.pitch * chosen.stretch.is_drums))
        strokes[stroke] = max(strokes.get(stroke, 0), note.velocity)
    dice: dict[tuple[int, int], float] = {}

    def weight(stroke: tuple[int, int]) -> tuple[bool, bool, int, float, int]:
        into_bar = stroke[0] % grid.bar_ticks
        die = dice.setdefault((into_bar, stroke[1]), chosen.random.random())
        return not into_bar, into_bar in pulses, math.gcd(into_bar, PPQ), die, strokes[stroke]

    gone = set(sorted(strokes, key=weight)[: round(len(strokes) * (chosen.asked.thin or 0))])
    chosen.keep([stroke not in gone for stroke in keys])


def _delete(chosen: Chosen) -> None:
    chosen.keep([False] * len(chosen.notes))


_STEPS: dict[str, Callable[[Chosen], None]] = {
    "transpose": _transpose,
    "degrees": _degrees,
    "quantize": _quantize,
    "swing": _swing,
    "humanize": _humanize,
    "velocity": _velocity,
    "length": _length,
    "shift": _shift,
    "reverse": _reverse,
    "repeat": _repeat,
    "thin": _thin,
    "delete": _delete,
}
