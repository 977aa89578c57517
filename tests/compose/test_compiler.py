import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.compose.songs import (
    FAMILIES,
    STEP,
    assert_sound_plan,
    notes,
    role,
    section,
    song,
    voice,
)
from tonewire import Client, errors

WAREHOUSE = "dark warehouse techno, 132 bpm, F# minor, 6 minutes"
SIX_PARTS = ["intro", "development", "break", "build", "peak", "outro"]


def test_a_brief_becomes_a_whole_plan(face):
    plan = face.call("grid_track_plan", brief=WAREHOUSE)
    assert (plan["format"], plan["style"], plan["ppq"]) == ("bitwig-track/2", "techno", 480)
    assert (plan["tempo_bpm"], plan["tempo_microseconds"]) == (132, 454545)
    assert (plan["key"], plan["root_pitch_class"], plan["scale"]) == ("F#", 6, "minor")
    assert (plan["bars"], plan["final_bar_partial"]) == (198, False)
    assert plan["duration_seconds"] == pytest.approx(plan["requested_duration_seconds"], abs=0.001)
    assert [each["id"] for each in plan["sections"]] == SIX_PARTS
    assert plan["evidence"]["listening"] == "not_recorded"
    assert plan["unresolved_requests"] == []


def test_the_bytes_are_the_same_on_every_machine_and_python(snapshot):
    digests = {
        family: hashlib.sha256(
            song(family)
            .model_dump_json(include={"phrases", "patterns", "placements", "sections"})
            .encode()
        ).hexdigest()[:16]
        for family in FAMILIES
    }
    assert digests == snapshot


def test_typed_fields_give_the_song_that_prose_does(client):
    prose = client.song.plan("trance in 7/8, 140 bpm, G dorian, 64 bars, no riser")
    typed = client.song.plan(
        style="trance",
        meter="7/8",
        tempo_bpm=140,
        key="G dorian",
        bars=64,
        excluded_roles=["riser"],
    )
    assert prose.model_dump(exclude={"brief"}) == typed.model_dump(exclude={"brief"})
    assert typed.negative_constraints == ["no riser"]


def test_everything_that_was_not_stated_is_an_inference(client):
    said = " ".join(client.song.plan("something to dance to, with a kazoo").inferences)
    for fact in ("style", "seed", "meter", "tempo", "key", "length", "form", "roles"):
        assert fact in said
    assert not any(
        "tempo" in line or "key" in line for line in client.song.plan(WAREHOUSE).inferences
    )


def test_the_sample_briefs_are_honoured_or_refused(client, shared):
    for case in json.loads((shared / "reference/briefs.json").read_text("utf-8"))["briefs"]:
        if "reject" in case:
            with pytest.raises(errors.InvalidInputError) as refusal:
                client.song.plan(case["text"])
            assert refusal.value.code == case["reject"]["cause"]
            continue
        plan, expected = client.song.plan(case["text"]), dict(case["expect"])
        assert plan.family == expected.pop("style")
        assert not {each.id for each in plan.roles} & set(expected.pop("excluded_roles", ()))
        for name, value in expected.items():
            assert getattr(plan, name) == pytest.approx(value, abs=0.002), case["text"]
        assert bool(plan.unresolved_requests) >= ("unresolved" in case)


def test_wishes_about_sections_are_met_or_reported(client):
    plan = client.song.plan("4 minutes of dubstep, 140 bpm, 16 bar intro, drop at 0:55")
    drop = next(each for each in plan.sections if each.name == "drop")
    assert (section(plan, "intro").bars, plan.unresolved_requests) == (16, [])
    assert drop.start_seconds == pytest.approx(55, abs=0.9)
    assert client.song.plan("techno, 32 bars, 64 bar intro").unresolved_requests == ["64 bar intro"]
    usual, huge = (client.song.plan(f"trance, 256 bars{wish}") for wish in ("", ", huge breakdown"))
    assert section(huge, "break").bars > section(usual, "break").bars


def test_a_named_sound_and_a_mood_reach_the_instruments(client):
    plan = client.song.plan("house with a reese bass and an acid line, 8 bars")
    assert voice(plan, "bass").recipe == "bass_reese"
    assert notes(plan, "acid")
    dark, bright = (client.song.plan(f"{mood} house, 8 bars") for mood in ("dark", "bright"))
    assert voice(dark, "pad").controls["brightness"] < voice(bright, "pad").controls["brightness"]


def test_complexity_sets_how_rich_the_chords_are(client):
    plans = [client.song.plan(f"{mood}house, 8 bars") for mood in ("simple ", "", "intricate ")]
    assert [len(plan.phrases[0].chords[0].pitch_classes) for plan in plans] == [3, 4, 5]


def test_a_custom_form_is_followed_exactly(client):
    plan = client.song.plan(
        style="house",
        sections=[
            {"kind": "intro", "bars": 3, "roles": ["pad", "arpeggio"], "name": "Dawn"},
            {"kind": "peak", "bars": 10},
            {"kind": "peak", "bars": 1, "energy": 0.6},
        ],
    )
    assert [(each.id, each.name, each.bars) for each in plan.sections] == [
        ("intro", "Dawn", 3),
        ("peak", "peak", 10),
        ("peak-2", "peak", 1),
    ]
    assert (plan.sections[0].role_ids, plan.sections[2].energy) == (["pad", "arpeggio"], 0.6)


def test_a_typed_progression_sets_the_chords_and_suggests_the_key(client):
    plan = client.song.plan("house, 8 bars", chord_progression="Am F C E7/G#", bars_per_chord=2)
    assert (plan.key, plan.scale) == ("A", "minor")
    assert [(each.start_tick // 1920, each.symbol) for each in plan.phrases[0].chords] == [
        (0, "Am"),
        (2, "F"),
        (4, "C"),
        (6, "E7/G#"),
    ]
    under_last = {
        n[2] % 12 for each in plan.roles[2:] for n in notes(plan, each.id) if n[0] >= 11520
    }
    assert 8 in under_last
    assert 7 not in under_last
    assert any("E7/G#" in line for line in plan.inferences)
    assert client.song.plan("house, 8 bars", chord_progression="ii V I").scale == "major"


def test_a_length_in_seconds_may_end_inside_a_bar(client):
    plan = client.song.plan("techno, 128 bpm", duration_seconds=61)
    assert (plan.bars, plan.final_bar_partial) == (33, True)
    assert plan.duration_seconds == pytest.approx(61, abs=0.0005)


def test_a_requested_gate_is_a_share_of_a_sixteenth(client):
    assert {note[1] for note in notes(client.song.plan("psytrance, 8 bars"), "bass")} == {78}
    plan = client.song.plan("psytrance, 8 bars", controls={"gate_ratio": 0.25})
    assert {note[1] for note in notes(plan, "bass")} == {STEP // 4}
    assert role(plan, "bass").gate_ratio == 0.25


@pytest.mark.parametrize(
    ("arguments", "error", "field"),
    [
        ({"brief": " \n"}, errors.EmptyError, "brief"),
        ({"brief": "techno 128 bpm", "tempo_bpm": 130}, errors.ConflictError, "tempo_bpm"),
        ({"style": "polka"}, errors.InvalidValueError, "style"),
        ({"style": "techno", "bars": 2049}, errors.OutOfRangeError, "bars"),
        ({"style": "ambient", "bars": 2000}, errors.OutOfRangeError, "duration_seconds"),
        ({"style": "techno", "roles": ["tuba"]}, errors.InvalidValueError, "roles"),
        ({"style": "techno", "bars": 5, "form": "six_part"}, errors.ConflictError, "form"),
        ({"style": "techno", "bars_per_chord": 2}, errors.ConflictError, "bars_per_chord"),
        ({"bars": 9, "sections": [{"kind": "peak", "bars": 8}]}, errors.ConflictError, "sections"),
        (
            {"style": "psytrance", "controls": {"gate_ratio": 1.5}},
            errors.ConflictError,
            "gate_ratio",
        ),
    ],
)
def test_a_bad_request_names_its_field_and_stores_nothing(client, arguments, error, field):
    with pytest.raises(error) as refusal:
        client.song.start(**arguments)
    assert field in refusal.value.fields
    assert client.song.list().total == 0


def test_more_than_200000_notes_are_refused(client):
    with pytest.raises(errors.LimitExceededError, match="200,000"):
        client.song.plan(
            "psytrance, 300 bpm",
            controls={"density": 1},
            sections=[
                {
                    "kind": "peak",
                    "bars": 2048,
                    "roles": ["percussion", "chords", "pad", "bass", "acid", "arpeggio", "lead"],
                }
            ],
        )


@settings(max_examples=80)
@given(
    style=st.sampled_from(FAMILIES),
    seed=st.integers(0, 2**53 - 1),
    meter=st.builds("{}/{}".format, st.integers(1, 13), st.sampled_from([2, 4, 8, 16])),
    seconds=st.floats(1, 90),
    phrase_bars=st.none() | st.integers(1, 12),
    controls=st.dictionaries(
        st.sampled_from(["energy", "density", "motion", "swing", "space"]), st.floats(0, 1)
    ),
)
def test_any_request_in_range_gives_a_sound_plan(
    style, seed, meter, seconds, phrase_bars, controls
):
    plan = Client().song.plan(
        style=style,
        seed=seed,
        meter=meter,
        duration_seconds=seconds,
        phrase_bars=phrase_bars,
        controls=controls,
    )
    assert_sound_plan(plan)
    assert plan.duration_seconds == pytest.approx(seconds, abs=0.002)
