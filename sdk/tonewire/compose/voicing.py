"""Voicings that move as little as they can, and never rub against another part."""

from functools import lru_cache
from itertools import combinations, pairwise

_MAX_VOICES = 4
_WIDEST_VOICING = 21
# Below this note, a second between two voices is mud.
_MUDDY_BELOW = 57


@lru_cache(maxsize=512)
def chord_pitches(chord: tuple[int, ...], low: int, high: int, split: int) -> tuple[int, ...]:
    """Where a chord's notes may sound, so that no two parts that share `split` can rub.

    Of two notes a semitone apart, as a major seventh and its root are, the upper one sounds only
    below `split` and the lower one only above. They then meet as a seventh, never as a semitone
    or a minor ninth.
    """
    return tuple(
        pitch
        for pitch in range(low, high + 1)
        if pitch % 12 in chord
        and (pitch < split or (pitch - 1) % 12 not in chord)
        and (pitch + 1 >= split or (pitch + 1) % 12 not in chord)
    )


@lru_cache(maxsize=256)
def voice_led(
    chords: tuple[tuple[tuple[int, ...], tuple[int, ...]], ...], home: int, spread: bool
) -> tuple[tuple[int, ...], ...]:
    """Voice each chord, from the pitches given with it, near the one before and near `home`."""
    voicings: list[tuple[int, ...]] = []
    for chord, pitches in chords:
        previous = voicings[-1] if voicings else None
        costs = {each: _cost(each, previous, home) for each in _voicings(chord, pitches, spread)}
        voicings.append(min(costs, key=costs.__getitem__))
    return tuple(voicings)


@lru_cache(maxsize=1024)
def _voicings(
    chord: tuple[int, ...], pitches: tuple[int, ...], spread: bool
) -> list[tuple[int, ...]]:
    # The bass has the root of a large chord, and the fifth is the next to go.
    if len(chord) > _MAX_VOICES:
        chord = chord[1:] if len(chord) == _MAX_VOICES + 1 else (chord[1], *chord[-3:])
    ladder = [pitch for pitch in pitches if pitch % 12 in chord] or pitches
    size = len({pitch % 12 for pitch in ladder})
    whole = [each for each in combinations(ladder, size) if len({p % 12 for p in each}) == size]
    spans = range(12, _WIDEST_VOICING + 1) if spread else range(12)
    return [each for each in whole if each[-1] - each[0] in spans] or whole


def _cost(voicing: tuple[int, ...], previous: tuple[int, ...] | None, home: int) -> int:
    cost = abs(voicing[0] + voicing[-1] - 2 * home)
    for lower, upper in pairwise(voicing):
        cost += 12 * (upper - lower > 9 or (upper - lower < 3 and lower < _MUDDY_BELOW))
    if previous:
        cost += 2 * sum(min(abs(pitch - before) for before in previous) for pitch in voicing)
        cost += abs(voicing[-1] - previous[-1])
    return cost
