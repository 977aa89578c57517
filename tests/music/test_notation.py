import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tonewire.music.meter import Meter
from tonewire.music.notation import format_notes, parse_notes
from tonewire.music.notes import NOTE
from tonewire_protocol.errors import InvalidInputError


def rows(text, **options):
    return parse_notes(text, **options).notes.tolist()


def test_length_and_velocity_carry_over():
    assert rows("C3 . Eb3:1/8@80 60+G3 D3:1/8t~1/32 E3 F3:1/4.") == [
        (0, 120, 60, 100),
        (240, 240, 63, 80),
        (480, 240, 60, 80),
        (480, 240, 67, 80),
        (720, 60, 62, 80),
        (880, 60, 64, 80),
        (1040, 720, 65, 80),
    ]


def test_repeats_layers_steps_and_positions():
    assert rows("(C3 (D3)*2)*2") == rows("C3 D3 D3 C3 D3*2")
    assert rows("kick=X.x. ; hat=.o") == [
        (0, 120, 36, 127),
        (120, 120, 42, 50),
        (240, 120, 36, 100),
    ]
    phrase = parse_notes("2|2 C3", meter=Meter(7, 8))
    assert (phrase.notes["start_tick"][0], phrase.length_ticks) == (1920, 3360)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("C3:1/4 H3", r"“H3” at 1\|2"),
        ("C3:1/4*3 | D3", "not the end of a bar"),
        ("C3:0", "at least one tick"),
        ("C3:1/7", "whole number of ticks"),
        ("C3:1/0", "not a length"),
        ("C3@128", "velocity"),
        ("A8", "outside"),
        ("C3:1/4~1 C3", "still sounding"),
        ("(C3", "never closed"),
        ("C3)", "never opened"),
        ("C3*0", "repeat count"),
        ("((C3*999)*999)*999", "over 400,000"),
        ("C3:99999", "run past"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(InvalidInputError, match=cause):
        parse_notes(text)


TICKS = st.sampled_from([120, 160, 480, 1920]) | st.integers(1, 3000)
NOTES = st.tuples(st.just(0) | TICKS, TICKS, st.sampled_from([0, 60, 61, 127]), st.integers(1, 127))


@given(st.lists(NOTES, max_size=40), st.sampled_from([Meter(), Meter(7, 8)]), st.integers(0, 3))
def test_printed_notes_read_back_exactly(drawn, meter, spare_bars):
    free, expected = {}, []
    for gap, duration, pitch, velocity in drawn:
        start = free.get(pitch, 0) + gap
        free[pitch] = start + duration
        expected.append((start, duration, pitch, velocity))
    expected.sort(key=lambda row: (row[0], row[2]))
    bars = -(-max(free.values(), default=0) // meter.bar_ticks()) + spare_bars
    length_ticks = bars * meter.bar_ticks()
    text = format_notes(np.array(expected, NOTE), meter=meter, length_ticks=length_ticks)
    phrase = parse_notes(text, meter=meter)
    assert (phrase.notes.tolist(), phrase.length_ticks) == (expected, length_ticks)


def test_printing_is_compact():
    text = "C1:1/4 C1*3 | C3+G3:1/2~1/8t@90 D3"
    assert format_notes(parse_notes(text).notes, length_ticks=3840) == text


def test_a_lane_has_ties_its_own_levels_and_late_steps():
    assert rows("hat~1/32>6/36@80/110/40=xXo-") == [
        (6, 60, 42, 80),
        (156, 60, 42, 110),
        (246, 180, 42, 40),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "kick=x...x...x...x...; hat=..x...X...x.o.x.",
        "kick:1/16~1/32>0/30@90/110/40=x..o..X.x.......*4",
        "open_hat:1/16~1/32=..x--...........",
        "(clap=....x.......x... clap=....x.......x..o)*2",
        "hat:1/8t=xxxx.xxxxx.x",
    ],
)
def test_drums_read_back_as_the_lanes_that_wrote_them(text):
    phrase = parse_notes(text)
    assert format_notes(phrase.notes, length_ticks=phrase.length_ticks, drums=True) == text


@given(
    st.dictionaries(
        st.tuples(st.integers(0, 41), st.sampled_from([36, 42, 100])),
        st.tuples(
            st.sampled_from([0, 0, 0, 30, 7]),
            st.sampled_from([60, 60, 60, 90, 300]),
            st.sampled_from([100, 100, 127, 50, 80, 33]),
        ),
        max_size=60,
    ),
    st.sampled_from([Meter(), Meter(7, 8), Meter(15, 16)]),
)
def test_any_drum_part_reads_back_exactly(hits, meter):
    notes, free = [], {}
    for (step, pitch), (late, length, velocity) in sorted(hits.items()):
        if (start := step * 120 + late) >= free.get(pitch, 0):
            notes.append((start, length, pitch, velocity))
            free[pitch] = start + length
    notes.sort(key=lambda note: (note[0], note[2]))
    length_ticks = 4 * meter.bar_ticks()
    text = format_notes(np.array(notes, NOTE), meter=meter, length_ticks=length_ticks, drums=True)
    phrase = parse_notes(text, meter=meter)
    assert (phrase.notes.tolist(), phrase.length_ticks) == (notes, length_ticks)
