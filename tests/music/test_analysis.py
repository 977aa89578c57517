import numpy as np
import pytest

from tonewire.music.analysis import find_chords, find_key
from tonewire.music.chords import parse_progression
from tonewire.music.notation import parse_notes
from tonewire.music.notes import NOTE
from tonewire.music.scales import Key


def played(chords):
    rows = [
        (1920 * bar, 1920, pitch, 100)
        for bar, chord in enumerate(chords)
        for pitch in (36 + chord.root_pitch_class, *(60 + step for step in chord.pitch_classes))
    ]
    return np.array(rows, NOTE)


@pytest.mark.parametrize(
    ("scale", "numerals"),
    [
        ("minor", "i VI III VII"),
        ("minor", "i9 iv7 VImaj7 v7"),
        ("major", "I V vi IV"),
        ("major", "Imaj7 vi7 ii7 V7"),
        ("dorian", "i7 IV i7 ii"),
        ("phrygian", "i II i vii"),
        ("harmonic_minor", "i iv V i"),
    ],
)
def test_progressions_are_found_in_every_key(scale, numerals):
    for root in range(12):
        key = Key.of(root, scale)
        chords = parse_progression(numerals, key)
        assert find_key(played(chords)).key == key
        assert tuple(found.chord for found in find_chords(played(chords), 1920, 7680)) == chords


def test_confidence_follows_the_evidence():
    def confidence(text):
        return find_key(parse_notes(text).notes).confidence

    assert confidence("A1") == confidence("A1*64") < 0.5
    assert confidence(" ".join(map(str, range(60, 72)))) < 0.2
    assert confidence("A2 B2 C3 D3 E3 F3 G3 A3 E3 C3 A2*2") > 0.6
    assert find_key(parse_notes("").notes) is None


def test_a_lone_bass_note_takes_its_chord_from_the_key_and_is_unsure():
    notes = parse_notes("A1:1 . F1").notes
    first, silent, last = find_chords(notes, 1920, 5760, Key.of("A", "minor"))
    assert (first.chord.symbol(), silent.chord, last.chord.symbol()) == ("Am", None, "F")
    assert first.confidence < 0.6
