"""The chords of the user's loops, for the other parts to follow."""

from collections.abc import Iterable, Iterator

import numpy as np

from tonewire.compose.harmony import Held, Progression, chord_on, chords_across
from tonewire.compose.loops.repeats import entered, loop_in, loops_of
from tonewire.compose.role_kinds import TONELESS_KINDS
from tonewire.compose.sketch import Sketch
from tonewire.music.analysis import ChordEstimate, find_chords, find_key
from tonewire.music.notes import NOTE, Note, Notes, place
from tonewire_protocol.models.song_plan import SongLoopAnalysis

_SURE_CONFIDENCE = 0.5


def as_array(notes: Iterable[Note]) -> Notes:
    return np.array(sorted(notes, key=place), NOTE)


def hear_chords(
    sketch: Sketch, notes: Notes, length_ticks: int
) -> tuple[list[Held], SongLoopAnalysis] | None:
    """In the sketch's key. A bar without a clear chord keeps the one before."""
    if not (heard := find_key(notes)):
        return None
    estimates = list(_chord_estimates(sketch, notes, length_ticks))
    progression, chord = [], chord_on(sketch.key, 1, 3)
    for estimate in estimates:
        chord = estimate.chord or chord
        progression.append(Held(chord, estimate.end_tick - estimate.start_tick))
    hundredths = [round(100 * each.confidence) for each in estimates if each.chord] or [0]
    return progression, SongLoopAnalysis(
        key=str(heard.key),
        key_confidence=round(heard.confidence, 2),
        chords=[held.chord.symbol(flats=sketch.key.uses_flats) for held in progression],
        chord_confidence=sum(hundredths) // len(hundredths) / 100,
    )


def _chord_estimates(sketch: Sketch, notes: Notes, length_ticks: int) -> Iterator[ChordEstimate]:
    """One chord for each bar, or two where each half is plainly a chord of its own."""
    bars = find_chords(notes, sketch.bar_ticks, length_ticks, sketch.key)
    if sketch.meter.numerator % 2:
        yield from bars
        return
    halves = find_chords(notes, sketch.bar_ticks // 2, length_ticks, sketch.key)
    for bar, first, second in zip(bars, halves[::2], halves[1::2], strict=True):
        surely = min(first.confidence, second.confidence) > max(bar.confidence, _SURE_CONFIDENCE)
        yield from (first, second) if surely and first.chord != second.chord else (bar,)


def follow_chords(sketch: Sketch, usual: Progression) -> None:
    """A section in which a part has a pattern of its own is heard by itself."""
    roles = [e for e in sketch.roles.values() if e.loop and e.kind not in TONELESS_KINDS]
    special = {each for role in roles for e in loops_of(role) for each in e.section_ids or ()}
    for passage in sketch.passages():
        phrase, progression, offset = passage.phrase, usual, passage.phrase.loop_offset_ticks or 0
        if phrase.section_id in special:
            length_ticks = phrase.bars * sketch.bar_ticks
            loops = (
                loop_in(role, phrase, sketch.bar_ticks, sketch.phrase_bars)
                for role in roles
                if role.id in passage.cells
            )
            notes = as_array(note for each in loops for note in entered(*each, length_ticks))
            if heard := hear_chords(sketch, notes, length_ticks):
                progression, offset = heard[0], 0
        passage.update(chords=chords_across(progression, offset, passage.length_ticks, sketch.key))
