"""What is out of scope or locked stays identical, and a conflict changes nothing."""

import pytest

from tests.compose.desk import Desk, changed
from tests.compose.songs import (
    STEP,
    cells,
    notes,
    role,
    section,
    voice,
)
from tonewire import errors


@pytest.fixture
def desk(client):
    return Desk(client)


def test_timbre_and_mix_keep_the_midi_bytes(desk):
    midi, first = desk.midi(), desk.review.revision
    desk.revise("timbre", "bass", recipe="bass_reese", brightness=0.9, motion=0)
    assert (voice(desk.plan, "bass").recipe, voice(desk.plan, "bass").controls["brightness"]) == (
        "bass_reese",
        0.9,
    )
    assert "bass" not in {curve.role_id for curve in desk.plan.automation_spec}
    assert "recipe bass_trance → bass_reese" in desk.review.diff.lines[0]
    assert (desk.review.diff.changed_role_ids, desk.review.diff.midi_changed) == (["bass"], False)
    lead = voice(desk.plan, "lead").recipe
    assert voice(desk.revise("timbre", "lead", regenerate=True), "lead").recipe != lead
    assert role(desk.revise("mix", "pad", gain_db=-20), "pad").mix.gain_db == -20
    assert desk.midi() == midi
    assert desk.review.revision != first


def test_rhythm_can_rewrite_one_phrase(desk):
    before = desk.plan
    after = desk.revise("rhythm", "percussion", "peak.2", regenerate=True)
    assert changed(before, after) == {("percussion", "peak.2")}
    assert desk.review.diff.changed_phrase_ids == ["peak.2"]
    thinned = desk.revise("rhythm", "arpeggio", density=0.1)
    assert role(thinned, "arpeggio").note_count < 0.8 * role(after, "arpeggio").note_count


def test_regenerating_again_and_again_keeps_finding_new_melodies_on_one_rhythm(desk):
    versions = [notes(desk.plan, "lead")]
    versions += [notes(desk.revise("melody", "lead", regenerate=True), "lead") for _ in range(4)]
    assert len({tuple(note[2] for note in each) for each in versions}) == 5
    assert len({tuple(note[0] for note in each) for each in versions}) == 1
    lower = notes(desk.revise("melody", "lead", octave=-1), "lead")
    assert lower == [(s, d, p - 12, v) for s, d, p, v in versions[-1]]


def test_notes_can_be_read_edited_and_typed_back(desk):
    shown = desk.client.song.notes(desk.review.session_id, role_id="lead", phrase_id="peak.1")
    before = desk.plan
    assert not changed(before, desk.revise("melody", "lead", "peak.1", notes=shown.notes))
    after = desk.revise("melody", "lead", "peak.1", notes="A3:1/2 C4")
    assert [note[2] for note in cells(after)["lead", "peak.1"]] == [69, 72] * 8
    assert ("lead", "peak.1") not in changed(after, desk.revise("melody", regenerate=True))


def test_a_gate_is_granted_whole_or_refused(client):
    desk = Desk(client, "techno, 120 bpm, 2 bars", controls={"swing": 0})
    desk.revise("rhythm", "bass", notes="(. . A0:1/16~13/320 C1)*4")
    with pytest.raises(errors.ConflictError, match=r"runs 62\.5 ms into a kick"):
        desk.revise("articulation", "bass", gate_ratio=1.5)
    plan = desk.revise("articulation", "bass", gate_ratio=1.5, max_kick_overlap_ms=70)
    assert {note[1] for note in notes(plan, "bass")[:-1]} == {STEP * 3 // 2}
    assert plan.low_end_interaction.longest_overlap_ms == 62.5
    with pytest.raises(errors.ConflictError, match="struck again"):
        Desk(client, "psytrance, 8 bars").revise(
            "articulation", "bass", gate_ratio=1.2, max_kick_overlap_ms=99
        )


def test_a_full_gate_fits_a_swung_groove(client):
    desk = Desk(client, "house, 8 bars")
    short = notes(desk.plan, "bass")
    full = notes(desk.revise("articulation", "bass", gate_ratio=1), "bass")
    assert [note[0] for note in full] == [note[0] for note in short]
    assert {(start + length) % STEP for start, length, _, _ in full} == {0}


def test_a_new_key_is_the_same_tune_and_a_new_scale_is_kept_to(desk):
    before = desk.plan
    after = desk.revise("harmony", key="C minor")
    assert notes(after, "lead") == [(s, d, p + 3, v) for s, d, p, v in notes(before, "lead")]
    assert notes(after, "percussion") == notes(before, "percussion")
    assert after.title == "Trance in C minor"
    major = desk.revise("harmony", key="C major")
    used = {n[2] % 12 for role_id in ("bass", "pad", "lead") for n in notes(major, role_id)}
    assert used <= {0, 2, 4, 5, 7, 9, 11}


def test_one_section_can_take_other_chords(desk):
    before = desk.plan
    after = desk.revise("harmony", place="peak", chord_progression="Dm G", bars_per_chord=4)
    assert {at.partition(".")[0] for _, at in changed(before, after)} == {"peak"}
    assert {n[2] % 12 for n in cells(after)["arpeggio", "peak.1"]} == {2, 5, 9, 7, 11}
    assert desk.revise("harmony", regenerate=True).intent.harmony != after.intent.harmony


def test_resizing_a_section_moves_what_follows_and_says_so(desk):
    before = desk.plan
    after = desk.revise("arrangement", place="build", bars=section(before, "build").bars + 8)
    assert {at.partition(".")[0] for _, at in changed(before, after)} == {"build"}
    offsets = {each.section_id: each.offset_ticks for each in desk.review.diff.downstream_offsets}
    assert offsets == {"peak": 8 * 1920, "outro": 8 * 1920}
    assert sum(notes(after, "riser", "build")[-1][:2]) == section(after, "build").end_tick
    assert "Moved 8 bars later: peak, outro." in desk.review.diff.lines


def test_sections_can_be_copied_renamed_and_deleted_and_roles_come_and_go(desk):
    plan = desk.revise("arrangement", place="peak", copy_after="intro", name="Drop")
    assert [each.id for each in plan.sections[:2]] == ["intro", "peak-2"]
    assert cells(plan)["lead", "peak-2.1"] == cells(plan)["lead", "peak.1"]
    assert "intro" not in [
        each.id for each in desk.revise("arrangement", place="intro", bars=0).sections
    ]
    plan = desk.revise("arrangement", place="peak", add_roles=["acid"], remove_roles=["pad"])
    assert set(section(plan, "peak").role_ids) & {"acid", "pad"} == {"acid"}
    assert "lead" not in [
        each.id for each in desk.revise("arrangement", remove_roles=["lead"]).roles
    ]
    calm = desk.revise("arrangement", place="peak", energy=0.4)
    assert len(notes(calm, "percussion", "peak")) < len(notes(plan, "percussion", "peak"))


def test_tempo_moves_no_note(desk):
    before = desk.plan
    after = desk.revise("tempo", tempo_bpm=69)
    assert not changed(before, after)
    assert after.duration_seconds == pytest.approx(2 * before.duration_seconds, abs=0.01)


@pytest.mark.parametrize(
    ("arguments", "changes", "error", "words"),
    [
        (("timbre",), {"drive": 1}, errors.InvalidInputError, "needs a role"),
        (("timbre", "bass"), {"density": 1}, errors.InvalidInputError, "rhythm scope"),
        (("timbre", "bass"), {"vowel": 1}, errors.InvalidValueError, "no control"),
        (("timbre", "bass"), {"recipe": "kit_909"}, errors.InvalidValueError, "cannot play"),
        (("timbre", "bass"), {}, errors.EmptyError, "nothing"),
        (("rhythm", "tuba"), {"density": 1}, errors.NotFoundError, "tuba"),
        (("rhythm", "bass", "peak.99"), {"density": 1}, errors.NotFoundError, "peak.99"),
        (("rhythm", "kick", "break"), {"density": 1}, errors.ConflictError, "does not play"),
        (("melody", "kick"), {"octave": 1}, errors.InvalidValueError, "no melody"),
        (("arrangement",), {"bars": 8}, errors.InvalidInputError, "section"),
        (("arrangement", None, "peak"), {"bars": 2048}, errors.OutOfRangeError, "2048"),
        (("tempo",), {"tempo_bpm": 0}, errors.OutOfRangeError, "tempo_bpm"),
    ],
)
def test_a_bad_revision_says_why(desk, arguments, changes, error, words):
    with pytest.raises(error, match=words):
        desk.revise(*arguments, **changes)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (
            [{"target": {"place": "peaks"}, "changes": {"copy_after": "last peak"}}] * 8,
            "128 sections",
        ),
        ([{"changes": {"add_roles": [f"Bed {n}:texture" for n in range(128)]}}], "128 roles"),
        ([{"changes": {"add_return": f"Room {n}"}} for n in range(16)], "16 returns"),
        ([{"target": {"role_id": "pad"}, "changes": {"add_effects": ["eq"] * 32}}], "32 effects"),
    ],
)
def test_a_song_stops_growing_at_its_limits(client, steps, words):
    desk = Desk(client, "house, 1 bar", roles=["pad"])
    with pytest.raises(errors.LimitExceededError, match=words):
        desk.change(also=steps)
