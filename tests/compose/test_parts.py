"""How parts follow the chords, and each other."""

from statistics import median

import pytest

from tests.compose.songs import FAMILIES, HAT, STEP, UNPITCHED, notes, song
from tonewire.compose.styles.catalogue import load_style

EVERY_ROLE = tuple(load_style("techno").parts)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    ("chords", "foreign"),
    [("Cm Eb Ab Bb", {4, 9, 11}), ("F#m D A E", {0, 5, 7}), ("Cm", {4, 9, 11})],
)
def test_every_part_follows_chords_from_outside_the_key(family, chords, foreign):
    plan = song(family, bars=8, key="A minor", chord_progression=chords, roles=EVERY_ROLE)
    assert [each.symbol for each in plan.phrases[0].chords][:4] == chords.split()
    for role in plan.roles:
        if role.id not in UNPITCHED:
            assert not {note[2] % 12 for note in notes(plan, role.id)} & foreign, role.id


@pytest.mark.parametrize(
    ("key", "typed", "shown"),
    [
        ("A minor", "Am G#dim Cb/Eb E#m", "Am G#dim Cb/Eb E#m"),
        ("F major", "F A/C# dm bbmaj7", "F A/C# Dm Bbmaj7"),
        ("E minor", "i bII #ivdim bV", "Em F A#dim Bb"),
    ],
)
def test_chords_keep_their_spelling(key, typed, shown):
    plan = song("house", bars=4, key=key, chord_progression=typed)
    assert [each.symbol for each in plan.phrases[0].chords] == shown.split()


@pytest.mark.parametrize("family", FAMILIES)
def test_a_closed_hat_is_short_and_never_struck_with_an_open_one(family):
    kit = notes(song(family, roles=EVERY_ROLE), "percussion")
    closed = {start: length for start, length, pitch, _ in kit if pitch == HAT}
    assert max(closed.values(), default=0) <= STEP
    assert closed.keys().isdisjoint(start for start, _, pitch, _ in kit if pitch == 46)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_counter_melody_answers_the_lead_in_its_gaps_and_in_another_register(family):
    for seed in range(4):
        plan = song(family, seed, bars=8, roles=("lead", "counter"))
        lead, counter = notes(plan, "lead"), notes(plan, "counter")
        assert len(counter) >= 4
        assert len({note[2] for note in counter}) > 1
        assert not any(s <= start < s + d for s, d, _, _ in counter for start, _, _, _ in lead)
        assert abs(median(n[2] for n in counter) - median(n[2] for n in lead)) >= 6


@pytest.mark.parametrize("family", FAMILIES)
def test_a_sub_plays_the_roots_that_the_bass_plays(family):
    for seed in range(4):
        plan = song(family, seed, bars=8, roles=("kick", "bass", "sub"))
        bass = {start: pitch for start, _, pitch, _ in notes(plan, "bass")}
        assert notes(plan, "sub")
        for start, _, pitch, _ in notes(plan, "sub"):
            assert (bass[start] - pitch) in (0, 12, 24)
