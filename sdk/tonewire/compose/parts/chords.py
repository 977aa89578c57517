"""Parts that spell out the chords: stabs, pads and arpeggios."""

from tonewire.compose.parts.frame import Frame
from tonewire.compose.steps import Hit, hits
from tonewire.compose.voicing import voice_led
from tonewire.music.notes import Note


def write_chords(frame: Frame) -> list[Note]:
    patterns = frame.backdrop.style.parts[frame.part.doubles or frame.kind].patterns
    text = frame.groove(patterns, filler="x")[0] if patterns else frame.held("x")
    # A variation takes the next inversion up.
    lift = 4 * (frame.phrase.treatment == "variation")
    voicings = _voicings(frame, lift, spread=frame.part.spread)
    notes = []
    for hit in hits(frame.restruck(text, "x", pushes=bool(patterns))):
        voicing = voicings[frame.chord_numbers[frame.heard_step(hit)]]
        if not patterns and frame.layer:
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
        for tones, voicing in zip(frame.chord_tones, _voicings(frame, -3), strict=True)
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


def _voicings(frame: Frame, lift: int, *, spread: bool = False) -> tuple[tuple[int, ...], ...]:
    home = (frame.low + frame.high) // 2 + lift + frame.melody("voicing").between(-3, 2)
    chords = (tuple(each.pitch_classes) for each in frame.phrase.chords)
    return voice_led(tuple(zip(chords, frame.chord_tones, strict=True)), home, spread)
