"""A take's figure and lifts, which recast what the style's own writer gives."""

from collections.abc import Iterator, Sequence
from statistics import median

from tonewire.compose.parts.drums import strike
from tonewire.compose.parts.frame import Frame
from tonewire.compose.role_kinds import BASS_KINDS, DRUM_KINDS
from tonewire.compose.steps import STEP_TICKS, hits
from tonewire.music import PPQ
from tonewire.music.notes import Note

_GUEST_VELOCITY_SHARE = 0.75
_ROOT_AND_FIFTH = (0, 7)


def recast(frame: Frame, notes: list[Note], pitches: Sequence[int] | None) -> list[Note]:
    """`pitches` are the drums that a kit's figure is for."""
    if figure := frame.take.figure:
        if frame.kind == "riser":
            notes = [*_swept(frame, notes, figure)]
        elif frame.kind in DRUM_KINDS:
            for pitch in pitches or {note.pitch for note in notes}:
                notes = _drummed(frame, notes, figure, pitch)
        else:
            notes = [*_gated(frame, notes, figure)]
    if lifts := frame.take.lifts:
        notes = [_lifted(frame, note, lifts) for note in notes]
    return notes


def _drummed(frame: Frame, notes: list[Note], figure: str, pitch: int) -> list[Note]:
    """A `_` in the figure keeps what the drum plays on that step."""
    text, _ = frame.groove((figure,))
    own = [note.velocity for note in notes if note.pitch == pitch]
    velocity = median(own) if own else frame.velocity * _GUEST_VELOCITY_SHARE
    struck = strike(frame.ticks, text.replace("_", "."), pitch, velocity, 0)
    kept = (
        note
        for note in notes
        if note.pitch != pitch or text[min(note.start_tick // STEP_TICKS, frame.steps - 1)] == "_"
    )
    return [*kept, *(note for note in struck if note.start_tick < frame.gap_tick())]


def _gated(frame: Frame, notes: list[Note], figure: str) -> Iterator[Note]:
    """The notes sound only where they did, so they still fit the chords and clear the kick."""
    text, _ = frame.groove((figure,))
    for hit in hits(text):
        opens = frame.ticks[hit.step]
        closes = frame.ticks[hit.step + hit.steps] - STEP_TICKS // 4
        for note in notes:
            start, end = max(note.start_tick, opens), min(note.end_tick, closes)
            if end - start >= min(STEP_TICKS // 2, note.duration_ticks):
                yield note._replace(start_tick=start, duration_ticks=end - start)


def _swept(frame: Frame, notes: list[Note], figure: str) -> Iterator[Note]:
    """Each symbol is a quarter note. Falls count from the phrase's start, a rise from its end."""
    end = frame.ticks[-1]
    room = end // len(notes) if notes else 0
    for note in notes:
        rises = note.end_tick >= end
        for hit in hits(figure):
            first = hit.step * PPQ
            if (length := min(hit.steps * PPQ, room - first - (0 if rises else PPQ))) > 0:
                start = end - first - length if rises else first
                yield note._replace(start_tick=start, duration_ticks=length)


def _lifted(frame: Frame, note: Note, lifts: Sequence[int]) -> Note:
    """By notes of the chord, which for a whole chord is its next inversion."""
    step = note.start_tick // STEP_TICKS
    chord = frame.chord_at(min(step + 1, frame.steps - 1))
    tones = set(chord.pitch_classes)
    if frame.kind in BASS_KINDS:
        tones &= {(chord.root_pitch_class + each) % 12 for each in _ROOT_AND_FIFTH}
    lift, pitch = lifts[step // frame.bar_steps % len(lifts)], note.pitch
    way = 1 if lift > 0 else -1
    for _ in range(abs(lift)):
        pitch = next((p for p in range(pitch + way, 64 + 64 * way, way) if p % 12 in tones), pitch)
    return note._replace(pitch=pitch)
