"""Which notes suit a stretch of chords, when those may leave the key."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

PitchClasses: TypeAlias = tuple[int, ...]

_MAJOR = (0, 2, 4, 5, 7, 9, 11)
_DIATONIC = tuple(frozenset((root + step) % 12 for step in _MAJOR) for root in range(12))


class Tonality(NamedTuple):
    tonic_pitch_class: int
    scale: PitchClasses
    """What a tune counts its steps in."""
    under_chords: tuple[PitchClasses, ...]
    """For each chord, the notes that may sound with it."""


@lru_cache(maxsize=256)
def tonality(key_scale: PitchClasses, chords: tuple[PitchClasses, ...]) -> Tonality:
    """The key's own scale, which starts on its root, unless another holds more of the chords.

    `Cm Eb Ab Bb` in A minor is heard in C minor, so no part keeps an A, B or E under it.
    """
    key = frozenset(key_scale)

    def held(scale: frozenset[int]) -> int:
        return sum(scale.issuperset(chord) for chord in chords)

    most = max(map(held, _DIATONIC))
    rivals = [key] if held(key) >= most else [each for each in _DIATONIC if held(each) == most]
    scale = max(rivals, key=lambda each: len(each & key))
    stays_home = scale >= key.intersection((key_scale[0] + step) % 12 for step in (0, 3, 4, 7))
    return Tonality(
        key_scale[0] if stays_home else chords[0][0],
        tuple(sorted(scale)),
        tuple(tuple(sorted(_under(frozenset(chord), scale, rivals))) for chord in chords),
    )


def _under(
    chord: frozenset[int], scale: frozenset[int], rivals: list[frozenset[int]]
) -> frozenset[int]:
    """Only notes that are right however the chord is heard."""
    if chord <= scale:
        return scale.intersection(*(each for each in rivals if chord <= each))
    if homes := [each for each in _DIATONIC if chord <= each]:
        return chord | scale & max(homes, key=lambda each: len(each & scale))
    return chord | scale - {(note + side) % 12 for note in chord - scale for side in (-1, 1)}
