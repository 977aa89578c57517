import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tonewire import by, errors, ramp
from tonewire.models import NoteTransform
from tonewire.music.amounts import amount_in, read_amount
from tonewire.music.chosen import Stretch
from tonewire.music.meter import Meter
from tonewire.music.notation import parse_notes
from tonewire.music.note_diff import first_overlap
from tonewire.music.notes import NOTE, Note, listed, place
from tonewire.music.scales import Key
from tonewire.music.selection import parse_pitches, parse_place
from tonewire.music.transforms import transform_notes

BAR = 1920


def notes_of(text):
    return listed(parse_notes(text).notes)


def run(notes, *, bars=1, pitches=None, window=None, seed=0, stretch=None, **fields):
    stretch = {"meter": Meter(), "key": Key.of("C", "minor"), **(stretch or {})}
    return transform_notes(
        notes_of(notes) if isinstance(notes, str) else notes,
        NoteTransform(**fields),
        Stretch(0, bars * stretch["meter"].bar_ticks(), **stretch),
        pitches=pitches and parse_pitches(pitches),
        window=window and parse_place(window, stretch["meter"]),
        seed=seed,
    )


def starts(result):
    return [note.start_tick for note in result.notes]


@pytest.mark.parametrize(
    ("before", "asked", "after"),
    [
        ("C3 Eb3", {"transpose": 2}, "D3 F3"),
        ("C3 Eb3", {"transpose": by(-12)}, "C2 Eb2"),
        ("C3 Eb3 Bb3", {"degrees": 2}, "Eb3 G3 D4"),
        ("C3 F#3", {"degrees": -1}, "Bb2 E3"),
        ("C3 D3 E3", {"transpose": 12, "pitches": "D3-G3"}, "C3 D4 E4"),
        ("C3:1/4*4", {"transpose": 1, "window": "1|2-1|4"}, "C3:1/4 C#3*2 C3"),
        ("kick:1/8 hat open_hat", {"delete": True, "pitches": "hats"}, "kick:1/8"),
        ("C3@100 C3@60", {"velocity": 80}, "C3@80*2"),
        ("C3@100 C3@60", {"velocity": "-=10"}, "C3@90 C3@50"),
        ("C3@100 C3@60", {"velocity": "*=0.5"}, "C3@50 C3@30"),
        ("C3*3", {"velocity": ramp(40, 120)}, "C3@40 C3@80 C3@120"),
        ("C3:1/4 D3", {"length": "1/16"}, "C3:1/4~1/16 D3"),
        ("C3:1/4 D3", {"length": "*=0.5"}, "C3:1/4~1/8 D3"),
        ("C3:1/4 D3", {"length": "-=1/16"}, "C3:1/4~3/16 D3"),
        ("C3+G3:1/4~1/32 D3", {"length": "legato"}, "C3+G3:1/4 D3:3/4"),
        ("C3:1/4 . . D3", {"shift": "1/4"}, "D3:1/4 C3"),
        ("C3:1/4 D3", {"shift": "-1/4"}, "D3:1/4 . . C3"),
        ("C3:1/4~1/8 D3", {"shift": "-10tk"}, "C3:470tk~1/8 D3"),
        ("C3:1/2 D3:1/4 E3:1/8", {"reverse": True}, ".:1/8 E3 D3:1/4 C3:1/2"),
        ("hat:1/16~1/32=x.xx............", {"reverse": True}, "hat:1/16~1/32=............xx.x"),
        ("C3:1/8t~100tk D3 E3", {"reverse": True}, ".:3/4 E3:1/8t~100tk D3 C3"),
        ("C3:1/4 D3 E3 F3", {"repeat": 3, "window": "1|1"}, "C3:1/4*3 F3"),
        ("hat*16", {"thin": 0.5}, "hat:1/8~1/16*8"),
        ("hat*16", {"thin": 0.75}, "hat:1/4~1/16*4"),
        ("C3+G3:1/8*8", {"thin": 0.5}, "C3+G3:1/4~1/8*4"),
    ],
)
def test_each_transform_does_what_its_name_says(before, asked, after):
    assert run(before, **asked).notes == notes_of(after)


def test_quantizing_moves_notes_by_its_strength():
    played = [Note(10, 50, 60, 90), Note(220, 50, 62, 90), Note(500, 50, 64, 90)]
    assert starts(run(played, quantize="1/16")) == [0, 240, 480]
    assert starts(run(played, quantize="1/16", quantize_strength=0.5)) == [5, 230, 490]
    assert starts(run(played, quantize="1/8t")) == [0, 160, 480]
    assert run(played, quantize="1/16", quantize_strength=0).notes == played


def test_a_grid_starts_afresh_in_each_bar_of_an_odd_meter():
    result = run([Note(1690, 50, 60, 90)], bars=2, quantize="1/4", stretch={"meter": Meter(7, 8)})
    assert starts(result) == [1680]


def test_a_note_played_early_for_the_next_pass_becomes_the_downbeat():
    result = run([Note(1900, 50, 60, 90)], quantize="1/16")
    assert starts(result) == [0]
    assert "came round" in result.remarks[0]


def test_swing_is_set_and_does_not_pile_up():
    swung = run("hat:1/16~1/32*4", swing=0.5)
    assert starts(swung) == [0, 150, 240, 390]
    assert run(swung.notes, swing=0.5).notes == swung.notes
    assert starts(run(swung.notes, swing="+=0.17")) == [0, 160, 240, 400]
    assert starts(run(swung.notes, swing=0)) == [0, 120, 240, 360]
    assert starts(run("hat:1/8*2", quantize="1/8", swing=0.5)) == [0, 300]


@pytest.mark.parametrize("text", ["C3:1/8t~1/32*12", "C3:1/16t~1/32*24", "C3:1/32*32"])
def test_triplets_and_rolls_are_not_taken_for_swing(text):
    assert run(text, swing=0).notes == notes_of(text)


def test_a_legato_line_stays_legato_and_never_overlaps():
    for asked in ({"swing": 0.6}, {"humanize": 1}):
        line = run("(C2 D2)*8", **asked).notes
        assert [note.end_tick for note in line[:-1]] == [note.start_tick for note in line[1:]]
        assert line != notes_of("(C2 D2)*8")


def test_a_reversed_part_keeps_its_swing():
    swung = run("hat:1/16~1/32=xx.x.xxx", swing=0.5).notes
    expected = run("hat:1/16~1/32=........xxx.x.xx", swing=0.5).notes
    assert run(swung, reverse=True).notes == expected


def test_humanizing_follows_its_seed_and_stays_small():
    text = "C3+E3:1/8~1/16*8"
    once = run(text, humanize=1, seed=1).notes
    assert once == run(text, humanize=1, seed=1).notes != run(text, humanize=1, seed=2).notes
    assert len({note.start_tick for note in once}) == 8
    for was, now in zip(notes_of(text), once, strict=True):
        assert abs(was.start_tick - now.start_tick) <= 24
        assert abs(was.velocity - now.velocity) <= 24


def test_a_repeat_lengthens_a_loop_but_not_a_song():
    result = run("C3:1/2 D3", repeat=2)
    assert (result.end_tick, result.sources) == (2 * BAR, [0, 1, 0, 1])
    with pytest.raises(errors.ConflictError, match="no room"):
        run("C3:1/2 D3", repeat=2, stretch={"beyond": "cut"})


def test_what_was_not_asked_for_is_said():
    merged = run("C3@50 C3@90", quantize="1/4")
    assert [note.velocity for note in merged.notes] == [90]
    assert "became one" in merged.remarks[0]
    assert "shortened" in run("C3 C3", length="1/4").remarks[0]
    assert "range" in run("C3@120", velocity="+=20").remarks[0]
    assert "left out" in run(".:3/4 C3", shift="1/4", stretch={"beyond": "cut"}).remarks[0]


@pytest.mark.parametrize(
    ("asked", "error", "said"),
    [
        ({"transpose": 100}, errors.OutOfRangeError, r"C3 at 1\|1"),
        ({"degrees": 1, "stretch": {"key": None}}, errors.InvalidInputError, "no key"),
        ({"quantize": "fast"}, errors.InvalidValueError, "not a length"),
        ({"quantize": "0"}, errors.OutOfRangeError, "one tick"),
        ({"quantize_strength": 0.5}, errors.InvalidInputError, "needs a grid"),
        ({"velocity": "louder"}, errors.InvalidValueError, "louder"),
        ({"velocity": "0..300"}, errors.OutOfRangeError, "from 1 to 127"),
        ({"length": "-=1/4"}, errors.OutOfRangeError, "leaves nothing"),
        ({"delete": True, "transpose": 1}, errors.ConflictError, "delete"),
        ({"delete": True, "pitches": "gong"}, errors.InvalidValueError, "gong"),
        ({"delete": True, "window": "3-2"}, errors.InvalidValueError, "3-2"),
    ],
)
def test_a_bad_request_names_its_cause(asked, error, said):
    with pytest.raises(error, match=said):
        run("C3", **asked)


@pytest.mark.parametrize(
    ("text", "pitches"),
    [
        ("C3, 62", {60, 62}),
        ("C3 D3", {60, 62}),
        ("C-1", {12}),
        ("C-1-D-1", {12, 13, 14}),
        ("62..60", {60, 61, 62}),
        ("C3 to D3", {60, 61, 62}),
        ("Open Hi-Hat, clap", {46, 39}),
        ("hats", {42, 44, 46}),
    ],
)
def test_pitches_are_read_as_people_write_them(text, pitches):
    assert parse_pitches(text) == pitches


def test_places_count_from_one():
    places = [parse_place(text, Meter()) for text in ("2", "bars 2-3", "1|3-2|1", "2|2")]
    assert places == [(BAR, 2 * BAR), (BAR, 3 * BAR), (960, BAR), (BAR + 480, BAR + 960)]


def test_an_amount_stops_at_the_range_that_its_schema_states():
    louder = amount_in(NoteTransform(velocity=by(20)), "velocity")
    assert (louder.applied(100), louder.applied(120)) == (120, 127)
    assert amount_in(NoteTransform(), "velocity") is None
    fade = read_amount("-=0..6 dB", "gain_db")
    assert [fade.applied(-3, share) for share in (0, 0.5, 1)] == [-3, -6, -9]
    assert read_amount("−3dB", "gain_db").applied(5) == -3


parts = (
    st.lists(
        st.builds(
            Note,
            st.integers(0, 2 * BAR - 200),
            st.integers(1, 200),
            st.integers(60, 63),
            st.integers(1, 127),
        ),
        max_size=16,
    )
    .filter(lambda notes: not first_overlap(notes))
    .map(lambda notes: sorted(notes, key=place))
)
transforms = st.fixed_dictionaries(
    {},
    optional={
        "transpose": st.integers(-3, 3),
        "degrees": st.integers(-3, 3),
        "quantize": st.sampled_from(["1/16", "1/8t", "1/4", "1"]),
        "swing": st.sampled_from([0, 0.3, 1, "+=0.2", "0..1"]),
        "humanize": st.floats(0, 1),
        "velocity": st.sampled_from([1, "+=90", "-=90", "*=0.3", "1..127"]),
        "length": st.sampled_from(["1/2", "+=1/16", "*=3", "legato"]),
        "shift": st.sampled_from(["1/16", "-10tk", "-1/2", "3"]),
        "reverse": st.booleans(),
        "repeat": st.integers(2, 4),
        "thin": st.floats(0, 1),
    },
)


@settings(max_examples=300)
@given(parts, transforms, st.sampled_from(["wrap", "cut"]), st.sampled_from(["1", "1|2-2|1"]))
def test_any_transform_leaves_playable_notes_and_spares_the_others(notes, asked, beyond, window):
    result = run(notes, bars=2, pitches="60-61", window=window, stretch={"beyond": beyond}, **asked)
    assert not first_overlap(result.notes, 0)
    assert listed(np.array(result.notes, NOTE)) == result.notes
    for note in result.notes:
        assert 0 <= note.start_tick < result.end_tick
        assert note.duration_ticks >= 1
        assert 1 <= note.velocity <= 127
        assert beyond == "wrap" or note.end_tick <= 2 * BAR
    if not result.remarks:
        assert {note for note in notes if note.pitch > 61} <= set(result.notes)
        assert "thin" in asked or set(result.sources) == set(range(len(notes)))


@given(parts, st.integers(-20, 20), st.integers(1, 31))
def test_transposing_and_shifting_can_be_taken_back(notes, semitones, steps):
    there = run(notes, bars=2, transpose=semitones, shift=f"{steps}/16")
    assert run(there.notes, bars=2, transpose=-semitones, shift=f"-{steps}/16").notes == notes


@given(parts, st.sampled_from(["1/16", "1/8t"]))
def test_quantizing_twice_is_quantizing_once(notes, grid):
    once = run(notes, bars=2, quantize=grid).notes
    assert run(once, bars=2, quantize=grid).notes == once
