"""Parts that spell out the chords: stabs, pads and arpeggios."""

from tonewire.compose.harmony import chord_pitches, voice_led
from tonewire.compose.parts.frame import Frame
from tonewire.compose.steps import hits
from tonewire.music.notes import Note
from tonewire_protocol.models.song_plan import SongChord

_SPLIT_PITCH = 66


def tones(frame: Frame, chord: SongChord) -> tuple[int, ...]:
    """The notes of a chord that this role may hold."""
    split = _SPLIT_PITCH + frame.take.register_shift
    return chord_pitches(tuple(chord.pitch_classes), frame.low, frame.high, split)


def write_chords(frame: Frame) -> list[Note]:
    if frame.part.patterns:
        text, _ = frame.groove(frame.part.patterns, filler="x")
    else:
        text = "x" + "-" * (frame.steps - 1)
    voicings = _voicings(frame, spread=not frame.part.patterns)
    notes = []
    for hit in hits(frame.restruck(text, "x", pushes=bool(frame.part.patterns))):
        voicing = voicings[frame.chord_numbers[frame.heard_step(hit)]]
        start, length = frame.ticks[hit.step], frame.length_ticks(hit)
        strum = min(frame.part.strum_ticks, length // (2 * len(voicing)))
        velocity = frame.accented(hit)
        for order, pitch in enumerate(voicing):
            # The top note carries the tune, so the inner ones sit back.
            level = velocity if pitch == voicing[-1] else velocity - 8
            notes.append(Note(start + order * strum, length - order * strum, pitch, level))
    return notes


def write_arpeggio(frame: Frame) -> list[Note]:
    text, _ = frame.groove(frame.part.patterns, filler="x")
    shape = [int(rung) for rung in frame.melody("shape").choice(frame.part.shapes)]
    turn = frame.melody("turn").below(len(shape))
    lift = frame.phrase.treatment == "variation"
    ladders = [
        [pitch for pitch in tones(frame, chord) if pitch >= voicing[0]]
        for chord, voicing in zip(frame.phrase.chords, _voicings(frame, drop=5), strict=True)
    ]
    notes = []
    count, last_chord = 0, 0
    for hit in hits(text):
        chord = frame.chord_numbers[hit.step]
        count, last_chord = (count if chord == last_chord else 0), chord
        ladder = ladders[chord]
        pitch = ladder[(shape[(count + turn) % len(shape)] + lift) % len(ladder)]
        start, length = frame.ticks[hit.step], frame.length_ticks(hit)
        notes.append(Note(start, length, pitch, frame.accented(hit)))
        count += 1
    return notes


def _voicings(frame: Frame, *, spread: bool = False, drop: int = 0) -> tuple[tuple[int, ...], ...]:
    home = (frame.low + frame.high) // 2 - drop + frame.melody("voicing").between(-4, 3)
    chords = tuple((tuple(each.pitch_classes), tones(frame, each)) for each in frame.phrase.chords)
    return voice_led(chords, home, spread)
