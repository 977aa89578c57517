"""A counter-melody: short runs that answer the tune where it rests, above or below it."""

from collections.abc import Sequence
from itertools import groupby
from statistics import median_low
from sys import maxsize

from tonewire.compose.parts.frame import Frame
from tonewire.compose.steps import STEP_TICKS, Hit, hits
from tonewire.music.notes import Note

# Each answer, in notes of the chord from where it starts.
_RUNS = ("2101", "0121", "2120", "1120", "0210", "3210", "1012")
# How much of each of the tune's notes to stay clear of, and the least gap to play in, best first.
_ROOM = ((maxsize, 4), (maxsize, 2), (2 * STEP_TICKS, 2), (1, 1))
_APART_SEMITONES = 8
_RUN_SEMITONES = 4


def write_counter(frame: Frame) -> list[Note]:
    tune = frame.played_by("lead", "vocal")
    text, _ = frame.groove(frame.part.patterns, filler="x")
    line = _answers(frame, hits(text), tune + (frame.played_by("counter") if frame.layer else []))
    runs = frame.melody().shuffled(_RUNS)
    floor, octave = _placed(frame, [note.pitch for note in tune])
    notes = []
    for unit, answer in groupby(line, lambda hit: hit.step // (2 * frame.bar_steps)):
        for count, hit in enumerate(answer):
            tones = frame.chord_tones[frame.chord_numbers[hit.step]]
            ladder = [pitch for pitch in tones if pitch >= floor][:4]
            ladder = ladder if len(ladder) > 2 else list(tones[-3:])
            rung = int(runs[unit % 2][count % 4])
            pitch = ladder[min(rung, len(ladder) - 1)] + octave
            start, length = frame.ticks[hit.step], frame.length_ticks(hit)
            notes.append(Note(start, length, pitch, frame.accented(hit)))
    return notes


def _answers(frame: Frame, line: Sequence[Hit], tune: Sequence[Note]) -> list[Hit]:
    """The hits that fall in the tune's rests; if it has too few, those under its held notes."""
    if not tune:
        return [hit for hit in line if hit.step // frame.bar_steps % 2] or list(line)
    for sounding_ticks, room_steps in _ROOM:
        taken = {
            step
            for start, length, _, _ in tune
            for step in range(
                start // STEP_TICKS, -(-(start + min(length, sounding_ticks)) // STEP_TICKS)
            )
        }
        gaps = (
            list(run) for busy, run in groupby(range(frame.steps), taken.__contains__) if not busy
        )
        open_steps = {step for gap in gaps if len(gap) >= room_steps for step in gap}
        free = [hit for hit in line if hit.step in open_steps]
        if len(free) >= frame.phrase.bars * 3 // 4:
            break
    return [
        Hit(step, next((n for n in range(steps) if step + n in taken), steps), symbol)
        for step, steps, symbol in free or line[-1:]
    ]


def _placed(frame: Frame, tune: Sequence[int]) -> tuple[int, int]:
    """Where the runs start, and how far they then move to keep out of the tune's register."""
    if not tune:
        return frame.low, 0
    # An octave that the user asks for moves the counter-melody, wherever the tune lies.
    middle = median_low(tune) + frame.take.register_shift
    floor = max(frame.low, middle + _APART_SEMITONES - _RUN_SEMITONES // 2)
    if floor + 2 * _RUN_SEMITONES <= frame.high:
        return floor, 0
    highest = middle - _APART_SEMITONES - _RUN_SEMITONES
    return frame.low, min((highest - frame.low) // 12, 0) * 12
