"""Progressions: a style's own, fitted to a scale, and those that the user types."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tonewire.compose.sketch import Sketch
from tonewire.compose.steps import STEP_TICKS
from tonewire.compose.stream import Stream
from tonewire.music.chords import Chord, parse_chord, parse_progression
from tonewire.music.meter import Meter
from tonewire.music.scales import Key
from tonewire_protocol.models.song_plan import SongChord, SongSectionKind


class Held(NamedTuple):
    chord: Chord
    ticks: int


Progression: TypeAlias = Sequence[Held]

STRICT = "no notes outside the scale"
"""The negative constraint that keeps a style from borrowing chords."""

# Each scale's most telling degree: the first rule whose intervals the scale has.
_COLOUR_DEGREES = (({1}, 2), ({4, 6}, 2), ({3, 9}, 4), ({4, 10}, 7), ({3, 11}, 5), ({3}, 6))
# For a third, fifth, seventh and ninth, the intervals that may serve, the best first.
_STACK = ((3, 4, 5, 2), (7, 6, 8), (10, 11), (14,))
_BORROWED_STACKS: dict[tuple[int, ...], tuple[int, ...]] = {
    (0, 3, 7): (0, 3, 7, 10, 14),
    (0, 4, 7): (0, 4, 7, 11, 14),
    (0, 4, 7, 10): (0, 4, 7, 10),
}


def style_progressions(sketch: Sketch, stream: Stream) -> dict[SongSectionKind, Progression]:
    """One progression for the groove, and perhaps another that lifts the break and the build."""
    harmony, key, lean = sketch.style.harmony, sketch.key, _lean(sketch)
    main, lift, borrowed = (harmony.major, harmony.major_lift, harmony.major_borrowed)
    if 3 in key.scale.intervals or 1 in key.scale.intervals:
        main, lift, borrowed = (harmony.minor, harmony.minor_lift, harmony.minor_borrowed)
    # Any other scale was chosen for its own colour.
    may_borrow = key.scale.id in ("major", "minor") and STRICT not in sketch.negative_constraints
    if stream.chance(harmony.borrowing) and may_borrow and lean >= 0:
        main = borrowed
    if lean:
        by_changes = sorted(main, key=lambda text: -lean * len(text.split()))
        main = tuple(by_changes[: len(main) // 2 + 1])
    groove = stream.choice(main)
    lifted = stream.choice([text for text in lift if text != groove] or [groove])
    return {
        kind: _read(
            lifted if kind in ("break", "build") else groove,
            key,
            chord_tones(sketch),
            sketch.bar_ticks,
        )
        for kind in sketch.style.energy
    }


def foreign_symbols(sketch: Sketch) -> list[str]:
    """The song's chords that have a note outside its key."""
    scale = set(sketch.key.pitch_classes)
    chords = (chord for passage in sketch.passages() for chord in passage.phrase.chords)
    return list({each.symbol: 0 for each in chords if not scale.issuperset(each.pitch_classes)})


def _lean(sketch: Sketch) -> int:
    """1 for richer harmony than the style's own, -1 for plainer, and else 0."""
    return (
        0 if sketch.controls.complexity is None else round(2.5 * (sketch.controls.complexity - 0.5))
    )


def chord_tones(sketch: Sketch) -> int:
    return min(max(sketch.style.harmony.tones + _lean(sketch), 3), len(_STACK) + 1)


def _read(text: str, key: Key, tones: int, bar_ticks: int) -> Progression:
    """Read `chord:bars` pairs."""
    pairs = (pair.split(":") for pair in text.split())
    return [Held(_named(name, key, tones), int(bars) * bar_ticks) for name, bars in pairs]


def _named(name: str, key: Key, tones: int) -> Chord:
    """A degree of the scale, `c` for the one that shows its colour, or a borrowed numeral."""
    if name == "c":
        intervals = set(key.scale.intervals)
        name = str(next((degree for needed, degree in _COLOUR_DEGREES if needed <= intervals), 4))
    if name.isdigit():
        return chord_on(key, int(name), tones)
    chord = parse_chord(name, Key.of(key.root_pitch_class, "major"))
    stack = _BORROWED_STACKS[chord.intervals]
    return Chord(chord.root_pitch_class, stack[:tones])


@lru_cache(maxsize=512)
def chord_on(key: Key, degree: int, tones: int) -> Chord:
    """A chord made only of the scale's notes. An unstable degree gives way to a relative."""
    steps, scale = key.scale.harmony_intervals, key.scale.intervals
    roots = [steps[(degree - 1 + shift) % len(steps)] for shift in (0, -2, 2, 1, -1)]
    roots = [root for root in roots if root in scale]
    stable = (root for root in roots if degree == 1 or (root + 7) % 12 in scale)
    root = next(stable, roots[0])
    intervals = [0]
    for choices in _STACK[: tones - 1]:
        # Where a scale offers both thirds, the one on its own third degree comes first.
        options = sorted(choices, key=lambda each: not _is_third(steps, root, each))
        found = next((each for each in options if (root + each) % 12 in scale), None)
        if found is not None and found % 12 not in intervals:
            intervals.append(found)
    return Chord((key.root_pitch_class + root) % 12, tuple(intervals))


def _is_third(steps: tuple[int, ...], root: int, interval: int) -> bool:
    return (
        interval in (3, 4) and steps[(steps.index(root) + 2) % len(steps)] == (root + interval) % 12
    )


def typed_progression(
    text: str, key: Key, meter: Meter, bars_per_chord: float | None
) -> Progression:
    chords = parse_progression(text, key)
    bars = bars_per_chord or (2 if len(chords) <= 2 else 1)
    steps = max(round(bars * meter.bar_ticks() / STEP_TICKS), 1)
    return [Held(chord, steps * STEP_TICKS) for chord in chords]


def song_chord(chord: Chord, start_tick: int, key: Key) -> SongChord:
    return SongChord(
        start_tick=start_tick,
        symbol=chord.symbol_in(key),
        root_pitch_class=chord.root_pitch_class,
        pitch_classes=list(chord.pitch_classes),
        bass_pitch_class=chord.bass_pitch_class,
    )


def plain_chord(chord: SongChord) -> Chord:
    return parse_chord(chord.symbol)


def chords_across(
    progression: Progression, offset_ticks: int, length_ticks: int, key: Key
) -> list[SongChord]:
    """A stretch of an endlessly repeated progression, with equal neighbours joined."""
    tick = -(offset_ticks % sum(held.ticks for held in progression))
    chords: list[SongChord] = []
    last = None
    while tick < length_ticks:
        for chord, ticks in progression:
            if tick < length_ticks and tick + ticks > 0 and chord != last:
                chords.append(song_chord(chord, max(tick, 0), key))
                last = chord
            tick += ticks
    return chords


def chords_in_key(chords: list[SongChord], old: Key, new: Key) -> list[SongChord]:
    if old == new:
        return chords
    return [
        song_chord(_carried(plain_chord(each), old, new), each.start_tick, new) for each in chords
    ]


def _carried(chord: Chord, old: Key, new: Key) -> Chord:
    """The chord on the same degree of the new scale, or else the same chord transposed."""
    step = (chord.root_pitch_class - old.root_pitch_class) % 12
    if new.scale != old.scale and step in old.scale.harmony_intervals:
        degree = old.scale.harmony_intervals.index(step) + 1
        return chord_on(new, degree, max(len(chord.intervals), 3))
    up = new.root_pitch_class - old.root_pitch_class
    bass = None if chord.bass_pitch_class is None else (chord.bass_pitch_class + up) % 12
    return Chord((chord.root_pitch_class + up) % 12, chord.intervals, bass)
