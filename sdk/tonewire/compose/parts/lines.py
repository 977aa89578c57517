"""Bass and acid: single lines written as degrees of the chord."""

from bisect import bisect_left
from collections.abc import Sequence

from tonewire.compose.harmony import chord_scale
from tonewire.compose.parts.drums import HIT_TICKS
from tonewire.compose.parts.frame import Frame, Note
from tonewire.compose.steps import STEP_TICKS, fit, hits, overlay
from tonewire_protocol.models.song_plan import SongChord

# Semitones above the chord's root that each symbol may mean, the likeliest first.
_DEGREES = {
    "2": (2, 1),
    "3": (3, 4),
    "4": (5, 6),
    "5": (7, 6, 8),
    "6": (8, 9),
    "7": (10, 11),
    "b": (-2, -1),
    "v": (-5, -6, -4),
}
_SLIDE_OVERLAP_TICKS = 12
_ACCENTED_SHARE = 0.28
_ACID_ACCENT = 32


def write_bass(frame: Frame) -> list[Note]:
    notes = _line(frame, accent=6)
    if frame.leads_to_drop and frame.phrase.bars > 1:
        silence = frame.ticks[frame.steps - frame.bar_steps]
        notes = [(s, min(d, silence - s), p, v) for s, d, p, v in notes if s < silence]
    return clear_of_kicks(notes, frame.kick_ticks)


def write_acid(frame: Frame) -> list[Note]:
    return _line(frame, accent=_ACID_ACCENT)


def clear_of_kicks(notes: Sequence[Note], kick_ticks: Sequence[int]) -> list[Note]:
    """Start each note after the kick that it would meet, and end it before the next."""
    if not kick_ticks:
        return list(notes)
    cleared = []
    for start, length, pitch, velocity in notes:
        end = start + length
        index = bisect_left(kick_ticks, start - HIT_TICKS + 1)
        while index < len(kick_ticks) and kick_ticks[index] <= start:
            start = kick_ticks[index] + STEP_TICKS
            index += 1
        if index < len(kick_ticks):
            end = min(end, kick_ticks[index])
        if end - start >= STEP_TICKS // 4:
            cleared.append((start, end - start, pitch, velocity))
    return cleared


def _line(frame: Frame, accent: int) -> list[Note]:
    part = frame.part
    if part.patterns:
        text, period = frame.groove(part.patterns, plain="*", filler="*")
    else:
        text, period = "1" + "-" * (frame.steps - 1), frame.bar_steps
    if part.turns and frame.phrase.bars >= 4:
        turn = frame.rhythm("turn", frame.phrase.number % 4).choice(part.turns)
        text = overlay(text, fit(turn, frame.setting.groups), frame.steps - frame.bar_steps)
    line = hits(frame.restruck(text, "1", pushes=False))

    # Three bars in four repeat one choice of free notes; the fourth answers with another.
    riff = frame.melody().dice(period)
    answer = frame.melody("answer", frame.phrase.treatment == "variation").dice(period)
    accents, slides = (frame.rhythm(label).dice(period) for label in ("accents", "slides"))
    tables = [_pitches(frame, chord) for chord in frame.phrase.chords]
    pitches = []
    for step, _, symbol in line:
        if symbol == "*":
            dice = answer if step // frame.bar_steps % 4 == 3 else riff
            symbol = part.pool[dice[step % period] % len(part.pool)]
        table = tables[frame.chord_numbers[step]]
        pitches.append(_approach(frame, step, table) if symbol == "a" else table[symbol])

    notes = []
    for index, hit in enumerate(line):
        start, length, place = frame.ticks[hit.step], frame.length_ticks(hit), hit.step % period
        if slides[place] < part.slide * 256 and index + 1 < len(line):
            following = line[index + 1].step
            if following == hit.step + hit.steps and pitches[index + 1] != pitches[index]:
                length = frame.ticks[following] - start + _SLIDE_OVERLAP_TICKS
        lift = accent if accents[place] < _ACCENTED_SHARE * 256 else 0
        notes.append((start, length, pitches[index], min(frame.velocity + lift, 127)))
    return notes


def _bass_note(frame: Frame, chord: SongChord) -> int:
    pitch_class = (
        chord.root_pitch_class if chord.bass_pitch_class is None else chord.bass_pitch_class
    )
    return frame.low + (pitch_class - frame.low) % 12


def _pitches(frame: Frame, chord: SongChord) -> dict[str, int]:
    scale = chord_scale(frame.setting.scale_pitch_classes, tuple(chord.pitch_classes))
    root = frame.low + (chord.root_pitch_class - frame.low) % 12
    table = {"1": _bass_note(frame, chord), "8": frame.folded(_bass_note(frame, chord) + 12)}
    for symbol, intervals in _DEGREES.items():
        candidates = [
            root + interval
            for allowed in (chord.pitch_classes, scale)
            for interval in intervals
            if (root + interval) % 12 in allowed
        ]
        table[symbol] = frame.folded(candidates[0]) if candidates else root
    return table


def _approach(frame: Frame, step: int, table: dict[str, int]) -> int:
    """The scale note that leads into the next bar's chord, or the fifth if it stays the same."""
    target = _bass_note(frame, frame.chord_at((step // frame.bar_steps + 1) * frame.bar_steps))
    if target == table["1"]:
        return table["5"]
    scale = chord_scale(
        frame.setting.scale_pitch_classes, tuple(frame.chord_at(step).pitch_classes)
    )
    towards = 1 if target < table["1"] else -1
    return next(
        pitch
        for pitch in range(target + towards, target + 13 * towards, towards)
        if pitch % 12 in scale
    )
