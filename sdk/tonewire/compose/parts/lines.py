"""Bass, sub and acid: single lines written as degrees of the chord."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tonewire.compose.parts.drums import HIT_TICKS
from tonewire.compose.parts.frame import Frame
from tonewire.compose.steps import STEP_TICKS, fit, hits, overlay
from tonewire.music import PPQ
from tonewire.music.notes import Note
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
# No root lies further than this below the key's own, so the next chord is a step away.
_LOWEST_ROOT = 7


def write_bass(frame: Frame) -> list[Note]:
    return _round_kicks(frame, write_line(frame))


def write_sub(frame: Frame) -> list[Note]:
    """The roots that the bass plays, and nothing under its other notes."""
    roots = [_bass_note(frame, chord) for chord in frame.phrase.chords]
    notes: list[Note] = []
    ties = frame.pick((False, True))
    for start, length, pitch, _ in frame.played_by("bass"):
        root = roots[frame.chord_numbers[min(start // STEP_TICKS, frame.steps - 1)]]
        if (pitch - root) % 12:
            continue
        if notes and notes[-1].pitch == root and ties and start - notes[-1].end_tick < HIT_TICKS:
            first = notes.pop().start_tick
            start, length = first, start + length - first
        elif notes and notes[-1].end_tick > start:
            notes[-1] = notes[-1]._replace(duration_ticks=start - notes[-1].start_tick)
        notes.append(Note(start, length, root, frame.velocity))
    return _round_kicks(frame, [note for note in notes if note.duration_ticks] or write_line(frame))


def _round_kicks(frame: Frame, notes: list[Note]) -> list[Note]:
    kicks = sorted({note.start_tick for note in frame.played_by("kick")})
    if frame.low_end == "bounded":
        return list(_with_kicks(notes, kicks, frame.backdrop.style.overlap_beats * PPQ))
    return clear_of_kicks(notes, kicks) if frame.low_end == "clear" else notes


def _with_kicks(
    notes: Sequence[Note], kick_ticks: Sequence[int], longest_ticks: int
) -> Iterator[Note]:
    """Strike a held note again with each kick, and whenever it has rung for as long as it may."""
    for start, length, pitch, velocity in notes:
        end = start + length
        first = bisect_left(kick_ticks, start + STEP_TICKS)
        kicks = kick_ticks[first : bisect_left(kick_ticks, end - HIT_TICKS)]
        for begin, stop in pairwise((start, *kicks, end)):
            for tick in range(begin, max(stop - HIT_TICKS, begin + 1), longest_ticks):
                yield Note(tick, min(stop - tick, longest_ticks), pitch, velocity)


def clear_of_kicks(notes: Sequence[Note], kick_ticks: Sequence[int]) -> list[Note]:
    """Stop each note for every kick that it would meet, and take it up again a sixteenth later."""
    cleared = []
    for note in notes:
        start, length, pitch, velocity = note
        first = bisect_left(kick_ticks, start - HIT_TICKS + 1)
        kicks = kick_ticks[first : bisect_left(kick_ticks, start + length)]
        if not kicks:
            cleared.append(note)
            continue
        starts = (start, *(kick + STEP_TICKS for kick in kicks))
        for begin, end in zip(starts, (*kicks, start + length), strict=True):
            if end - begin >= STEP_TICKS // 2:
                cleared.append(Note(begin, end - begin, pitch, velocity))
    return cleared


def write_line(frame: Frame) -> list[Note]:
    part = frame.part
    if part.patterns:
        text, period = frame.groove(part.patterns, plain="*", filler="*")
    else:
        text, period = frame.held("1"), frame.bar_steps
    if part.turns and frame.phrase.bars >= 4:
        turn = frame.rhythm("turn", frame.phrase.number % 4).choice(part.turns)
        text = overlay(text, fit(turn, frame.backdrop.groups), frame.steps - frame.bar_steps)
    line = hits(frame.restruck(text, "1", pushes=False))

    # Three bars in four repeat one choice of free notes; the fourth answers with another.
    riff = frame.melody().shuffled(part.pool)
    answer = frame.melody("answer", frame.phrase.treatment == "variation").shuffled(part.pool)
    accents, slides = (frame.rhythm(label).dice(period) for label in ("accents", "slides"))
    tables = [
        _pitches(frame, chord, scale)
        for chord, scale in zip(frame.phrase.chords, frame.tonality.under_chords, strict=True)
    ]
    pitches = []
    for step, _, symbol in line:
        if symbol == "*":
            # Dealt in turn, not drawn, so that no line is left with nothing but its root.
            deck = answer if step // frame.bar_steps % 4 == 3 else riff
            symbol = deck[text.count("*", step - step % period, step) % len(deck)]
        table = tables[frame.chord_numbers[step]]
        pitches.append(_approach(frame, step, table) if symbol == "a" else table[symbol])

    notes = []
    for index, hit in enumerate(line):
        start, length, place = frame.ticks[hit.step], frame.length_ticks(hit), hit.step % period
        if slides[place] < part.slide * 256 and index + 1 < len(line):
            following = line[index + 1].step
            # A slide has no attack, and the bass needs one on the downbeat.
            joins = following == hit.step + hit.steps and (
                frame.kind != "bass" or following % frame.bar_steps
            )
            if joins and pitches[index + 1] != pitches[index]:
                length = frame.ticks[following] - start + _SLIDE_OVERLAP_TICKS
        lift = part.accent if accents[place] < _ACCENTED_SHARE * 256 else 0
        notes.append(Note(start, length, pitches[index], min(frame.velocity + lift, 127)))
    return notes


def _bass_note(frame: Frame, chord: SongChord) -> int:
    pitch_class = (
        chord.root_pitch_class if chord.bass_pitch_class is None else chord.bass_pitch_class
    )
    return _low_note(frame, pitch_class)


def _low_note(frame: Frame, pitch_class: int) -> int:
    floor = frame.low + max((frame.backdrop.root_pitch_class - frame.low) % 12 - _LOWEST_ROOT, 0)
    return floor + (pitch_class - floor) % 12


def _pitches(frame: Frame, chord: SongChord, scale: Sequence[int]) -> dict[str, int]:
    root = _low_note(frame, chord.root_pitch_class)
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
    scale = frame.tonality.under_chords[frame.chord_numbers[step]]
    towards = 1 if target < table["1"] else -1
    return next(
        pitch
        for pitch in range(target + towards, target + 13 * towards, towards)
        if pitch % 12 in scale
    )
