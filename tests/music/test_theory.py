from fractions import Fraction

import pytest

from tonewire.music.chords import QUALITIES, Chord, parse_chord, parse_progression
from tonewire.music.meter import Meter, format_position, parse_meter, parse_position
from tonewire.music.pitch import frequency_hz, note_name, parse_note
from tonewire.music.scales import Key, find_scale, scales
from tonewire.music.units import parse_quantity
from tonewire_protocol.errors import InvalidInputError


def test_c3_is_60():
    names = ("C-2", "C3", "G8", "B#2", "Cb3", "e♭3", "64")
    assert [parse_note(name) for name in names] == [0, 60, 127, 60, 59, 63, 64]
    assert frequency_hz(parse_note("A3")) == 440
    for flats in (False, True):
        assert [parse_note(note_name(p, flats=flats)) for p in range(128)] == list(range(128))


def test_every_scale_name_finds_its_own_scale():
    for scale in scales().values():
        assert {find_scale(name.upper()) for name in (scale.id, *scale.names)} == {scale}
    assert Key.of("A", "minor").pitch_classes == (9, 11, 0, 2, 4, 5, 7)
    assert str(Key.of("A#", "aeolian")) == "Bb minor"


def test_numerals_count_in_the_key():
    chords = parse_progression("i - VI, bVII | V7 iiø7 iv9 C/E", Key.of("A", "minor"))
    assert " ".join(chord.symbol() for chord in chords) == "Am F G E7 Bm7b5 Dm9 C/E"
    sevenths = parse_progression("Imaj7 ii7 iii7 IVmaj7 V7 vi7 viiø7", Key.of("C", "major"))
    assert " ".join(chord.symbol() for chord in sevenths) == "Cmaj7 Dm7 Em7 Fmaj7 G7 Am7 Bm7b5"


def test_every_chord_reads_back_from_its_symbol():
    for intervals in (*QUALITIES.values(), (0, 4, 6)):
        for root in range(12):
            chord = Chord(root, intervals)
            assert parse_chord(chord.symbol()) == parse_chord(chord.symbol(flats=True)) == chord


def test_odd_meters_are_grouped():
    written = ("4/4", "5/8", "6/8", "7/8", "3+2+2/8", "7/8 (2+3+2)")
    groups = [parse_meter(text).grouping for text in written]
    assert groups == ["1+1+1+1", "2+3", "3+3", "2+2+3", "3+2+2", "2+3+2"]
    assert Meter(7, 8).group_ticks() == (480, 480, 720)


@pytest.mark.parametrize(
    ("meter", "text", "beats"),
    [("7/8", "9|1", 28), ("6/8", "2|4", 4.5), ("5/4", "9|1", 40), ("4/4", "1|2.5", 1.5)],
)
def test_positions_count_the_meters_own_beats(meter, text, beats):
    assert parse_position(text, parse_meter(meter)) == Fraction(beats)
    assert format_position(beats, parse_meter(meter)) == text


@pytest.mark.parametrize(
    ("text", "value", "dimension"),
    [
        ("120 ms", 0.12, "seconds"),
        ("2kHz", 2000, "hertz"),
        ("1,5 khz", 1500, "hertz"),
        ("−6 dB", -6, "decibels"),
        ("-inf dB", float("-inf"), "decibels"),
        ("+1 oct", 12, "semitones"),
        ("50%", 0.5, "ratio"),
    ],
)
def test_quantities_come_in_their_base_unit(text, value, dimension):
    quantity = parse_quantity(text)
    assert (quantity.value, quantity.dimension) == (value, dimension)


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        *((parse_note, text) for text in ("H3", "C", "G#8", "128")),
        *((parse_chord, text) for text in ("Cxyz", "IV", "")),
        *((parse_meter, text) for text in ("4/5", "0/4", "7/8 (2+2)", "four")),
        *((parse_quantity, text) for text in ("120", "1e3 Hz", "1,000 Hz", "inf Hz", "3 cats")),
        (lambda text: parse_position(text, Meter()), "1|5"),
    ],
)
def test_what_cannot_be_read_is_refused(parse, text):
    with pytest.raises(InvalidInputError):
        parse(text)
