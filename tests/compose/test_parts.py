"""How parts follow the chords, and each other."""

from itertools import combinations
from statistics import median

import pytest

from tests.compose.songs import FAMILIES, HAT, STEP, UNPITCHED, chord_at, notes, song
from tonewire.compose.sketch import Sketch
from tonewire.compose.styles.catalogue import load_style
from tonewire.compose.writing import write_cell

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


def revised(client, review, **arguments):
    return client.song.revise(review.session_id, revision=review.revision, **arguments)


@pytest.mark.parametrize("kind", [each for each in EVERY_ROLE if each != "texture"])
def test_further_roles_of_a_kind_play_other_notes_and_leave_the_first_alone(client, kind):
    first = client.song.start("house, 8 bars", roles=["bass", kind])
    ids = [kind, f"{kind}-2", f"{kind}-3"]
    plan = revised(client, first, target={"place": "peak"}, changes={"add_roles": ids[1:]}).plan
    assert notes(plan, kind) == notes(first.plan, kind)
    for one, other in combinations([{(n[0], n[2]) for n in notes(plan, each)} for each in ids], 2):
        assert len(one & other) < len(one | other) / 2
    if kind in ("bass", "sub"):
        assert min(n[2] for n in notes(plan, ids[1])) >= min(n[2] for n in notes(plan, kind)) + 7


@pytest.mark.parametrize("family", ["trance", "dance_pop", "trap", "lofi_hip_hop"])
def test_a_second_lead_holds_notes_of_the_chord_under_the_first(client, family):
    first = client.song.start(style=family, bars=4, roles=["lead"])
    plan = revised(client, first, changes={"add_roles": ["lead-2"]}).plan
    lead, second = notes(plan, "lead"), notes(plan, "lead-2")
    assert len(second) < len(lead)
    assert median(n[2] for n in second) <= median(n[2] for n in lead) - 4
    for start, length, pitch, _ in second:
        heard = start + min(length - 1, 2 * STEP + STEP // 2)
        assert pitch % 12 in chord_at(plan.phrases[0], heard).pitch_classes


def test_a_section_in_its_own_key_is_written_in_that_key(client):
    review = client.song.start("trance, A minor, 64 bars, simple", roles=EVERY_ROLE)
    review = revised(client, review, target={"place": "peak"}, changes={"key": "Eb minor"})
    plan = revised(client, review, scope="melody", target={"place": "peak"}, regenerate=True).plan
    pitched = [role.id for role in plan.roles if role.id not in UNPITCHED]
    used = {note[2] % 12 for each in pitched for note in notes(plan, each, "peak")}
    assert used == {3, 5, 6, 8, 10, 11, 1}


@pytest.mark.parametrize("family", FAMILIES)
def test_the_rhythm_of_a_take_does_not_depend_on_its_melody(family):
    sketch = Sketch.of(song(family, bars=8, roles=EVERY_ROLE))
    passage = next(sketch.passages())
    for role_id, cell in passage.cells.items():
        takes = (cell.take.model_copy(update={"melody": draw}) for draw in (1000, 2000, 3000))
        for take in takes:
            other = write_cell(sketch, passage, role_id, take).notes
            assert {note[0] for note in other} == {note[0] for note in cell.notes}, role_id
