"""Notes as compact text: `C3:1/8 . Eb3@80 C3+Eb3+G3:1/2`. docs/briefs.md defines the notation."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np

from tonewire.music import PPQ
from tonewire.music.drums import find_drum
from tonewire.music.lengths import format_length, parse_length
from tonewire.music.meter import Meter, format_position, parse_position
from tonewire.music.notes import NOTE, Note, Notes
from tonewire.music.pitch import note_name, parse_note
from tonewire_protocol.errors import (
    ConflictError,
    InvalidInputError,
    InvalidValueError,
    LimitExceededError,
    OutOfRangeError,
)

MAX_NOTATION_ITEMS = 400_000
MAX_NOTATION_BEATS = 24_576

_COMMON_TIME = Meter()
_DEFAULT_VELOCITY = 100
_STEP_VELOCITIES = {"X": 127, "o": 50}
_WORD = re.compile(r"[(;]|\)(?:\*[0-9]+)?|[0-9]+\|[0-9.]+|\||[^\s(),;|]+")
_ITEM = re.compile(
    r"(?P<pitches>[^:~@=*]+)(?::(?P<step>[^:~@=*]+))?(?:~(?P<gate>[^:~@=*]+))?"
    r"(?:@(?P<velocity>[0-9]{1,9}))?(?:=(?P<steps>[xXo.]+))?"
)


@dataclass(frozen=True, eq=False)
class Phrase:
    notes: Notes
    length_ticks: int
    """The whole bars that the notes and rests reach into."""


def parse_notes(text: str, *, meter: Meter = _COMMON_TIME, ticks_per_quarter: int = PPQ) -> Phrase:
    pen = _Pen(meter, ticks_per_quarter, step_ticks=max(ticks_per_quarter // 4, 1))
    for word in _expand_repeats(text):
        try:
            pen.follow(word)
        except InvalidInputError as error:
            where = format_position(Fraction(pen.tick, ticks_per_quarter), meter)
            message = f"In “{word[:40]}” at {where}: {error.message}"
            raise type(error)(message, next_step=error.next_step) from None
    notes = np.array(pen.rows, dtype=NOTE)
    _refuse_overlaps(notes, meter, ticks_per_quarter)
    bar_ticks = meter.bar_ticks(ticks_per_quarter)
    order = np.lexsort((notes["pitch"], notes["start_tick"]))
    return Phrase(notes[order], -(-pen.reach_ticks // bar_ticks) * bar_ticks)


def _expand_repeats(text: str) -> list[str]:
    words: list[str] = []
    openings: list[int] = []
    for match in _WORD.finditer(text):
        body, star, count = match[0].partition("*")
        if body == "(":
            openings.append(len(words))
            continue
        if body == ")" and not openings:
            raise InvalidValueError("The notes close a bracket that was never opened")
        first = openings.pop() if body == ")" else len(words)
        if body != ")":
            words.append(body)
        if star:
            if not re.fullmatch("[1-9][0-9]{0,8}", count):
                raise InvalidValueError(f"“{match[0][:40]}” needs a repeat count of 1 or more")
            _require_room(first + (len(words) - first) * int(count))
            if int(count) > 1:
                words[first:] = words[first:] * int(count)
        _require_room(len(words))
    if openings:
        raise InvalidValueError("The notes open a bracket that is never closed")
    return words


def _require_room(count: int) -> None:
    if count > MAX_NOTATION_ITEMS:
        raise LimitExceededError(f"The notation makes over {MAX_NOTATION_ITEMS:,} notes and rests")


@dataclass
class _Pen:
    """Where the next note goes, and the length and velocity that carry over to it."""

    meter: Meter
    ticks_per_quarter: int
    step_ticks: int
    gate_ticks: int | None = None
    velocity: int = _DEFAULT_VELOCITY
    tick: int = 0
    reach_ticks: int = 0
    steps_taken: int = 0
    rows: list[Note] = field(default_factory=list)

    def follow(self, word: str) -> None:
        if word == ";":
            self.tick = 0
        elif word == "|":
            if self.tick % self.meter.bar_ticks(self.ticks_per_quarter):
                raise InvalidValueError(f"this is not the end of a bar of {self.meter}")
        elif "|" in word:
            self.tick = round(parse_position(word, self.meter) * self.ticks_per_quarter)
        elif item := _ITEM.fullmatch(word):
            self._write(item)
        else:
            raise InvalidValueError(
                "this is not a note", next_step="Write PITCH:LENGTH@VELOCITY, such as C3:1/8@90."
            )

    def _write(self, item: re.Match[str]) -> None:
        if item["step"]:
            self.step_ticks, self.gate_ticks = (
                parse_length(item["step"], self.ticks_per_quarter),
                None,
            )
        if item["gate"]:
            self.gate_ticks = parse_length(item["gate"], self.ticks_per_quarter)
        if item["velocity"]:
            self.velocity = int(item["velocity"])
            if not 1 <= self.velocity <= 127:
                raise OutOfRangeError("a velocity must be from 1 to 127")
        names = [] if item["pitches"] == "." else item["pitches"].split("+")
        pitches = [drum.note if (drum := find_drum(name)) else parse_note(name) for name in names]
        duration_ticks = self.step_ticks if self.gate_ticks is None else self.gate_ticks
        if pitches and not duration_ticks:
            raise OutOfRangeError("a note must last at least one tick")
        steps = item["steps"] or "x"
        self.steps_taken += len(steps) * max(len(pitches), 1)
        _require_room(self.steps_taken)
        for step in steps:
            if pitches and step != ".":
                velocity = _STEP_VELOCITIES.get(step, self.velocity)
                self.rows += [Note(self.tick, duration_ticks, pitch, velocity) for pitch in pitches]
                self.reach_ticks = max(self.reach_ticks, self.tick + duration_ticks)
            self.tick += self.step_ticks
        self.reach_ticks = max(self.reach_ticks, self.tick)
        if self.reach_ticks > MAX_NOTATION_BEATS * self.ticks_per_quarter:
            raise OutOfRangeError(f"the notes run past {MAX_NOTATION_BEATS:,} quarter notes")


def _refuse_overlaps(notes: Notes, meter: Meter, ticks_per_quarter: int) -> None:
    ordered = notes[np.lexsort((notes["start_tick"], notes["pitch"]))]
    earlier, later = ordered[:-1], ordered[1:]
    still_held = earlier["start_tick"] + earlier["duration_ticks"] > later["start_tick"]
    for note in later[still_held & (earlier["pitch"] == later["pitch"])][:1]:
        where = format_position(Fraction(int(note["start_tick"]), ticks_per_quarter), meter)
        raise ConflictError(
            f"{note_name(int(note['pitch']))} starts at {where} while it is still sounding",
            next_step="Shorten the earlier note.",
        )


def format_notes(
    notes: Notes,
    *,
    meter: Meter = _COMMON_TIME,
    ticks_per_quarter: int = PPQ,
    length_ticks: int = 0,
) -> str:
    """Text that `parse_notes` reads back exactly, filled with a rest up to `length_ticks`."""
    words = []
    bar_ticks = meter.bar_ticks(ticks_per_quarter)
    lengths, velocity = None, _DEFAULT_VELOCITY
    for start, step, duration, new_velocity, pitches in _chords(notes, length_ticks):
        word = "+".join(map(note_name, pitches)) or "."
        if (step, duration) != lengths:
            word += ":" + format_length(step, ticks_per_quarter)
            if duration != step:
                word += "~" + format_length(duration, ticks_per_quarter)
        if pitches and new_velocity != velocity:
            word += f"@{new_velocity}"
            velocity = new_velocity
        lengths = step, duration
        words.append(word)
        if step and (start + step) % bar_ticks == 0:
            words.append("|")
    runs = [(word, len(list(run))) for word, run in itertools.groupby(words)]
    return " ".join(word if count == 1 else f"{word}*{count}" for word, count in runs).rstrip(" |")


def _chords(notes: Notes, length_ticks: int) -> Iterator[tuple[int, int, int, int, list[int]]]:
    """The start, step, duration, velocity and pitches of each word; a rest has no pitches."""
    chords: dict[tuple[int, int, int], list[int]] = {}
    for start, duration, pitch, velocity in sorted(notes.tolist()):
        chords.setdefault((start, duration, velocity), []).append(pitch)
    starts = [start for start, _, _ in chords]
    if starts and starts[0] < 0:
        raise OutOfRangeError("The notation cannot hold a note that starts before 1|1")
    if silence := starts[0] if starts else length_ticks:
        yield 0, silence, silence, 0, []
    for index, ((start, duration, velocity), pitches) in enumerate(chords.items(), 1):
        following = starts[index] if index < len(starts) else max(length_ticks, start + duration)
        yield start, following - start, duration, velocity, pitches
