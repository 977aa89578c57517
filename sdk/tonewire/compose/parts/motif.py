"""Lead and vocal: a two-bar motif that is stated, answered, varied and brought back."""

from dataclasses import dataclass
from functools import lru_cache

from tonewire.compose.parts.frame import Frame
from tonewire.compose.steps import STEPS_IN_PATTERN_BAR, Hit, hits, tile
from tonewire.music.notes import Note

UNIT_BARS = 2

# What each two-bar unit of an eight-bar sentence does.
_SENTENCES = {
    "hint": ("call", "rest", "call", "cadence"),
    "statement": ("call", "answer", "call", "cadence"),
    "variation": ("lifted", "answer", "inverted", "cadence"),
    "return": ("call", "answer", "call", "cadence"),
    "rise": ("head", "head", "head", "head"),
}
# Moves in scale steps. Most are steps, and a leap is answered by a step back.
_MOVES = (0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4)
_FEW_NOTES = 8
_BEAT_STEPS = 4
_LOWEST, _HIGHEST = -3, 4
_WIDEST_CLOSE_SEMITONES = 5


@dataclass(frozen=True)
class _Motif:
    rhythm: str
    call: list[int]
    """Scale steps from the starting note, for each hit in turn; so is `answer`."""
    answer: list[int]


def write_motif(frame: Frame) -> list[Note]:
    motif = _motif(frame)
    unit_steps = UNIT_BARS * frame.bar_steps
    units = -(-frame.phrase.bars // UNIT_BARS)
    home = frame.low + frame.melody("home").between(8, 11)
    notes: list[Note] = []
    for unit in range(units):
        place = (frame.phrase.number - 1) * units + unit
        function = _SENTENCES[frame.phrase.treatment][place % 4]
        if unit == units - 1 > 0 and frame.phrase.closes_section and function != "head":
            function = "cadence"
        text, degrees = _unit(frame, motif, function, climb=4 * unit // units)
        first = unit * unit_steps
        line = [
            Hit(first + hit.step, hit.steps, hit.symbol)
            for hit in hits(text[: frame.steps - first])
        ]
        notes += _sing(frame, line, degrees, home, resolves=function == "cadence")
    return notes


def _motif(frame: Frame) -> _Motif:
    stream = frame.rhythm()
    opening, closing = stream.choice(frame.part.patterns), stream.choice(frame.part.patterns)
    cell = frame.fitted(opening[:STEPS_IN_PATTERN_BAR] + closing[STEPS_IN_PATTERN_BAR:])
    cell = tile(cell, UNIT_BARS * frame.bar_steps)
    rhythm = frame.decided(cell, stream.dice(len(cell)), "x", "x")
    count, head = len(hits(rhythm)), len(hits(rhythm[: frame.bar_steps]))

    stream = frame.melody()
    rising = stream.chance(0.6)
    call = [0]
    move = 0
    while len(call) < count:
        if abs(move) > 2:
            move = -1 if move > 0 else 1
        else:
            upward = (len(call) <= count // 2) == rising
            # A motif of few notes cannot afford to repeat one.
            size = stream.choice(_MOVES) or int(count < _FEW_NOTES)
            move = size * (1 if upward != stream.chance(0.25) else -1)
        move = move if _LOWEST <= call[-1] + move <= _HIGHEST else -move
        call.append(call[-1] + move)
    if head >= 4 and count - head >= 3 and stream.chance(0.6):
        call[head : head + 2] = call[:2]
    # The answer starts as the call did, then turns the other way.
    turn = max(min(head, count - 2), 1)
    pivot = call[turn - 1] + (1 if len(set(call[turn - 1 :])) == 1 else 0)
    mirrored = [2 * pivot - degree for degree in call[turn:]]
    # Moved as a whole into range: clipping each note would flatten it to one pitch.
    shift = max(_LOWEST - min(mirrored, default=0), 0) - max(max(mirrored, default=0) - _HIGHEST, 0)
    answer = call[:turn] + [degree + shift for degree in mirrored]
    return _Motif(rhythm, call, answer)


def _unit(frame: Frame, motif: _Motif, function: str, climb: int) -> tuple[str, list[int]]:
    bar = frame.bar_steps
    head = motif.rhythm[:bar] if hits(motif.rhythm[:bar]) else motif.rhythm[bar:]
    match function:
        case "rest":
            return "", []
        case "answer":
            return motif.rhythm, motif.answer
        case "lifted":
            return motif.rhythm, [degree + 2 for degree in motif.call]
        case "inverted":
            return motif.rhythm, [2 - degree for degree in motif.call]
        case "head":
            return head * UNIT_BARS, [d + climb for d in motif.call[: len(hits(head))]] * UNIT_BARS
        case "cadence":
            opening = motif.rhythm[:bar]
            held = "x".ljust(bar * 3 // 4, "-")
            degrees = motif.call[: len(hits(opening))]
            return opening + held, [*degrees, 0]
    return motif.rhythm, motif.call


def _sing(
    frame: Frame, line: list[Hit], degrees: list[int], home: int, *, resolves: bool
) -> list[Note]:
    """Give pitches to a unit. Long notes belong to the chord; the others colour it or pass."""
    if not line:
        return []
    anchor = _nearest(_tones(frame, frame.heard_step(line[0])), home)
    notes = []
    previous, previous_degree = anchor, 0
    for hit, degree in zip(line, degrees, strict=False):
        heard = frame.heard_step(hit)
        chord = frame.chord_at(heard)
        scale = frame.tonality.under_chords[frame.chord_numbers[heard]]
        ladder = _ladder(scale, frame.low, frame.high)
        rung = ladder.index(_nearest(ladder, anchor)) + degree
        pitch = ladder[min(abs(rung), 2 * (len(ladder) - 1) - abs(rung)) % len(ladder)]
        allowed = _tones(frame, heard)
        if not frame.layer and hit.steps <= _BEAT_STEPS and hit is not line[-1]:
            # The shorter and lighter a note, the nearer it may come to a note of the chord.
            sides = (
                (-1, 1) if frame.on_beat(hit.step) else ((), (-1,), (-1, 1))[min(hit.steps, 3) - 1]
            )
            allowed += _clear_of(ladder, tuple(chord.pitch_classes), sides)
        direction = degree - previous_degree
        if resolves and hit is line[-1]:
            pitch = _resting_note(frame, heard, previous)
        elif pitch not in allowed or (direction and pitch == previous):
            # Keep the motif moving, or its shape would flatten into repeated notes.
            onward = tuple(each for each in allowed if (each - previous) * direction > 0)
            others = tuple(each for each in allowed if each != previous or not direction)
            pitch = _nearest(onward or others or allowed, pitch, previous)
        steps = next(
            (
                change - hit.step
                for change in frame.changes
                if heard < change < hit.step + hit.steps and pitch not in _tones(frame, change)
            ),
            hit.steps,
        )
        length = frame.length_ticks(Hit(hit.step, steps, hit.symbol))
        notes.append(Note(frame.ticks[hit.step], length, pitch, frame.accented(hit) + 2 * degree))
        previous, previous_degree = pitch, degree
    return notes


def _resting_note(frame: Frame, step: int, previous: int) -> int:
    """The key's root if the chord has it, or else the most stable chord note within reach."""
    stable = (frame.tonality.tonic_pitch_class, *frame.chord_at(step).pitch_classes[:3])

    def cost(pitch: int) -> tuple[bool, int, int]:
        rank = stable.index(pitch % 12) if pitch % 12 in stable else len(stable)
        return abs(pitch - previous) > _WIDEST_CLOSE_SEMITONES, rank, abs(pitch - previous)

    return min(_tones(frame, step), key=cost)


def _tones(frame: Frame, step: int) -> tuple[int, ...]:
    return frame.chord_tones[frame.chord_numbers[step]]


@lru_cache(maxsize=256)
def _ladder(pitch_classes: tuple[int, ...], low: int, high: int) -> tuple[int, ...]:
    return tuple(pitch for pitch in range(low, high + 1) if pitch % 12 in pitch_classes)


@lru_cache(maxsize=1024)
def _clear_of(
    pitches: tuple[int, ...], chord: tuple[int, ...], sides: tuple[int, ...]
) -> tuple[int, ...]:
    return tuple(each for each in pitches if all((each + side) % 12 not in chord for side in sides))


@lru_cache(maxsize=4096)
def _nearest(pitches: tuple[int, ...], target: int, previous: int = 0) -> int:
    """Of two that are about as near, the smaller leap from `previous` wins."""
    return min(
        pitches, key=lambda pitch: 2 * abs(pitch - target) + abs(pitch - (previous or target))
    )
