import pytest

from tonewire.music.drums import drum_at, drums, drums_named, find_drum

HATS = ("hat", "pedal_hat", "open_hat")


def test_drums_lie_on_their_general_midi_notes():
    expected = {
        36: "kick", 37: "rim", 38: "snare", 39: "clap", 42: "hat", 45: "low_tom", 46: "open_hat",
        49: "crash", 50: "high_tom", 51: "ride", 63: "high_conga", 70: "shaker",
    }  # fmt: skip
    assert {note: drum_at(note).name for note in expected} == expected


def test_no_two_drums_share_a_note_or_a_word():
    for drum in drums().values():
        assert drum_at(drum.note) is drum
        assert all(find_drum(word) is drum for word in (drum.name, *drum.words))


@pytest.mark.parametrize(
    ("word", "names"),
    [
        ("hat", ("hat",)),
        ("hats", HATS),
        ("Hi-Hats", HATS),
        ("closed hats", ("hat",)),
        ("open hi hats", ("open_hat",)),
        ("openhat", ("open_hat",)),
        ("crashes", ("crash", "crash_2")),
        ("conga", ("mute_conga", "high_conga", "low_conga")),
        ("claves", ("clave",)),
        ("bass", ()),
        ("", ()),
    ],
)
def test_a_word_names_its_drums(word, names):
    assert drums_named(word) == names
