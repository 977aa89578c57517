"""Parts that spell out the chords: stabs, pads and arpeggios."""

from tonewire.compose.parts.frame import Frame
from tonewire.compose.steps import Hit, hits
from tonewire.compose.voicing import voice_led
from tonewire.music.notes import Note


def write_chords(frame: Frame) -> list[Note]:
    if frame.part.patterns:
        text, _ = frame.groove(frame.part.patterns, filler="x")
    else:
        text = frame.held("x")
    voicings = _voicings(frame, spread=not frame.part.patterns)
    notes = []
    for hit in hits(frame.restruck(text, "x", pushes=bool(frame.part.patterns))):
        voicing = voicings[frame.chord_numbers[frame.heard_step(hit)]]
        if not frame.part.patterns and frame.layer:
            # Further pads come in one after another.
            late = min(2 * frame.layer, hit.steps // 2)
            hit = Hit(hit.step + late, hit.steps - late, hit.symbol)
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
        [pitch for pitch in tones if pitch >= voicing[0]]
        for tones, voicing in zip(frame.chord_tones, _voicings(frame, drop=5), strict=True)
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
    chords = (tuple(each.pitch_classes) for each in frame.phrase.chords)
    return voice_led(tuple(zip(chords, frame.chord_tones, strict=True)), home, spread)
