"""Each style must be recognisable from its piano roll, whatever the seed."""

from itertools import combinations

import pytest

from tests.compose.songs import (
    CLAP,
    FAMILIES,
    HAT,
    OPEN_HAT,
    SNARE,
    STEP,
    assert_sound_plan,
    notes,
    song,
    steps,
    voice,
)
from tonewire.compose.styles.catalogue import load_style, style_ids, style_names
from tonewire.grid.recipes import recipe

SEEDS = range(20)
BEATS, OFF_BEATS, BACKBEAT = {0, 4, 8, 12}, {2, 6, 10, 14}, {4, 12}
ACCENT = 85


def swing_ticks(plan):
    """How late the hats' second sixteenths are."""
    hats = [start for start, _, pitch, _ in notes(plan, "percussion", "peak") if pitch == HAT]
    return min(start % STEP for start in hats if start // STEP % 2)


def techno(plan):
    assert steps(plan, "kick") == BEATS
    assert steps(plan, "percussion", OPEN_HAT) == OFF_BEATS
    assert steps(plan, "percussion", CLAP, louder_than=ACCENT) == BACKBEAT
    assert steps(plan, "bass") >= OFF_BEATS
    assert not steps(plan, "bass") & BEATS


def psytrance(plan):
    assert steps(plan, "kick") == BEATS
    assert steps(plan, "bass") == set(range(16)) - BEATS
    assert max(length for _, length, _, _ in notes(plan, "bass")) < STEP


def electro(plan):
    assert steps(plan, "kick", bar=0) >= {0, 6}
    assert not steps(plan, "kick") & {4, 8, 12}
    assert steps(plan, "percussion", SNARE, louder_than=ACCENT) == BACKBEAT
    assert len(steps(plan, "percussion", HAT, OPEN_HAT)) >= 10


def house(plan):
    assert steps(plan, "kick") == BEATS
    assert steps(plan, "percussion", CLAP) == BACKBEAT
    assert steps(plan, "percussion", OPEN_HAT) == OFF_BEATS
    assert not steps(plan, "percussion", HAT) & OFF_BEATS
    assert len(steps(plan, "chords") & OFF_BEATS) >= 2
    assert not steps(plan, "chords") & BEATS


def trance(plan):
    assert steps(plan, "kick") == BEATS
    assert steps(plan, "bass") >= OFF_BEATS
    assert not steps(plan, "bass") & BEATS
    assert steps(plan, "arpeggio") == set(range(16))
    assert notes(plan, "lead", plan.sections[-4].id)


def dnb(plan):
    assert steps(plan, "kick", bar=0) == {0, 10}
    assert steps(plan, "percussion", SNARE, louder_than=ACCENT) == BACKBEAT
    assert steps(plan, "percussion", SNARE) > BACKBEAT
    assert max(length for _, length, _, _ in notes(plan, "bass")) > 4 * STEP


def dubstep(plan):
    assert steps(plan, "percussion", SNARE, CLAP) == {8}
    assert 0 in steps(plan, "kick")
    assert not steps(plan, "kick") & {4, 8, 12}


def uk_garage(plan):
    assert 0 in steps(plan, "kick")
    assert not steps(plan, "kick") & {4, 8, 12}
    assert steps(plan, "percussion", SNARE, louder_than=ACCENT) == BACKBEAT
    assert swing_ticks(plan) >= 25


def ambient(plan):
    assert not {"kick", "percussion"} & {role.id for role in plan.roles}
    assert min(length for _, length, _, _ in notes(plan, "pad")) > plan.bar_ticks
    assert plan.note_count / plan.duration_seconds < 3


def synthwave(plan):
    assert steps(plan, "kick") >= {0, 8}
    assert not steps(plan, "kick") & BACKBEAT
    assert steps(plan, "percussion", SNARE) == BACKBEAT
    assert steps(plan, "bass") >= set(range(0, 16, 2))


def lofi_hip_hop(plan):
    assert 0 in steps(plan, "kick")
    assert not steps(plan, "kick") & BACKBEAT
    assert steps(plan, "percussion", SNARE, louder_than=ACCENT) == BACKBEAT
    assert swing_ticks(plan) >= 24
    assert min(len(chord.pitch_classes) for chord in plan.phrases[0].chords) >= 4


def idm(plan):
    for role_id, pitches in (("kick", ()), ("percussion", (SNARE,))):
        assert len({frozenset(steps(plan, role_id, *pitches, bar=bar)) for bar in range(4)}) == 4
    assert any(length < STEP // 2 for _, length, _, _ in notes(plan, "percussion", "peak"))


@pytest.mark.parametrize("family", FAMILIES)
def test_a_style_keeps_its_signature_and_tempo_over_twenty_seeds(family):
    low, high = load_style(family).tempo_bpm
    for seed in SEEDS:
        plan = song(family, seed)
        assert low <= plan.tempo_bpm <= high
        globals()[family](plan)


@pytest.mark.parametrize("family", FAMILIES)
def test_different_seeds_are_different_pieces(family):
    def material(plan):
        """Pitches count from the key, so that a mere transposition is not a new piece."""
        return {
            (role.id, start % (4 * plan.bar_ticks) // STEP, (pitch - plan.root_pitch_class) % 12)
            for role in plan.roles
            if role.id not in ("kick", "percussion", "riser")
            for start, _, pitch, _ in notes(plan, role.id, "peak")
        }

    pieces = [material(song(family, seed)) for seed in SEEDS]
    shared = sorted(len(a & b) / len(a | b) for a, b in combinations(pieces, 2))
    assert shared[-1] < 0.8
    assert shared[len(shared) // 2] < 0.4


def test_no_two_styles_share_a_bass_recipe_and_a_drum_pattern():
    def marks(family):
        plans = [song(family, seed) for seed in SEEDS]
        return {
            (
                voice(plan, "bass").recipe,
                frozenset(steps(plan, "kick")),
                frozenset(steps(plan, "percussion", SNARE, CLAP, louder_than=ACCENT)),
            )
            for plan in plans
        }

    for first, second in combinations(map(marks, FAMILIES), 2):
        assert not first & second


@pytest.mark.parametrize("style_id", style_ids())
def test_every_style_and_subgenre_is_whole(client, style_id):
    style = load_style(style_id)
    for kind, part in style.parts.items():
        drum_kinds = {recipe(each).role for each in part.recipes} & {"kick", "percussion"}
        assert drum_kinds == {kind} & {"kick", "percussion"}
        fills = [bar for fill in part.fills for bar in fill.values()]
        assert all(len(bar) == 16 for bar in (*fills, *part.turns))
        # Only drum lanes and arpeggios may run in cycles across the bar line.
        assert kind == "arpeggio" or all(len(each) % 16 == 0 for each in part.patterns)
        lanes = [each for lane in part.lanes.values() for each in lane.patterns]
        assert all(len(each) % 16 == 0 or len(each) < 24 for each in lanes)
    plan = client.song.plan(style=style_id, bars=48, roles=list(style.parts))
    assert (plan.style, plan.family) == (style_id, style.family)
    assert [role.id for role in plan.roles] == list(style.parts)
    assert_sound_plan(plan)


def test_a_subgenre_differs_from_its_family_in_its_parts():
    for style in map(load_style, style_ids()):
        assert style.id == style.family or style.parts != load_style(style.family).parts, style.id


def test_every_alias_names_its_own_style(client):
    for alias, (_, style_id) in style_names().items():
        plan = client.song.plan(f"{alias}, 1 bar")
        assert (alias, plan.style, plan.unresolved_requests) == (alias, style_id, [])


def test_the_styles_are_listed(face):
    styles = {each["id"]: each for each in face.call("grid_track_styles")["styles"]}
    assert tuple(styles) == FAMILIES
    assert "deep_house" in styles["house"]["subgenres"]


@pytest.mark.parametrize(
    "brief",
    ["psytrance with a rolling bass", "Rolling goa", "darkpsy, rolling bassline"],
)
def test_a_rolling_bass_is_honoured_where_it_fills_every_beat(client, brief):
    for seed in range(5):
        plan = client.song.plan(brief=brief, seed=seed, bars=96)
        assert plan.unresolved_requests == []
        assert steps(plan, "bass") == set(range(16)) - BEATS


@pytest.mark.parametrize(
    ("request_fields", "unresolved"),
    [
        ({"brief": "trance with a rolling bass"}, "rolling bass"),
        ({"brief": "prog psy with a rolling bass"}, "rolling bass"),
        ({"brief": "rolling psytrance, no bass"}, "rolling"),
        ({"brief": "psytrance, rolling hats"}, "rolling hats"),
        ({"brief": "psytrance, not rolling"}, "not rolling"),
        ({"brief": "rolling dub techno"}, "rolling"),
        ({"brief": "techno, rolling pads"}, "rolling pads"),
        ({"brief": "rolling techno in 7/8"}, "rolling"),
        (
            {
                "brief": "rolling psytrance",
                "parts": [{"role": "bass", "tick_notes": [(0, 960, 36, 100)]}],
            },
            "rolling",
        ),
    ],
)
def test_rolling_is_reported_where_the_bass_does_not_roll(client, request_fields, unresolved):
    assert client.song.plan(**request_fields, bars=32).unresolved_requests == [unresolved]


@pytest.mark.parametrize(
    ("brief", "role_id", "pitches", "struck"),
    [
        ("four on the floor house", "kick", (), BEATS),
        ("trance, 4x4 kick", "kick", (), BEATS),
        ("house, offbeat hats", "percussion", (OPEN_HAT,), {2, 6, 10, 14}),
        ("trance with an off-beat bassline", "bass", (), {2, 6, 10, 14}),
        ("half-time dubstep", "percussion", (SNARE,), {8}),
        ("dnb roller, two-step break", "kick", (), {0, 10}),
        ("electro, syncopated kick", "kick", (), {0, 6}),
    ],
)
def test_words_for_what_a_style_plays_are_not_reported(client, brief, role_id, pitches, struck):
    for seed in range(5):
        plan = client.song.plan(brief=brief, seed=seed, bars=96)
        assert plan.unresolved_requests == []
        assert struck <= steps(plan, role_id, *pitches, bar=0)


def test_rolling_techno_has_bass_between_every_two_kicks(client):
    for seed in range(5):
        plan = client.song.plan(brief="rolling techno", seed=seed, bars=96)
        assert plan.unresolved_requests == []
        assert {step // 4 for step in steps(plan, "bass") - BEATS} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("key", "chords"), [("D#", "D#m E"), ("A#", "A#m B"), ("A", "Am Bb"), ("F", "Fm Gb")]
)
def test_a_mode_is_spelt_with_a_letter_for_each_degree(client, key, chords):
    plan = client.song.plan(brief=f"techno in {key} phrygian, i-II", bars=8)
    assert plan.intent.harmony.startswith(f"{key} phrygian: {chords}")
