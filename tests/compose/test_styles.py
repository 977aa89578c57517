"""Each style must be recognisable from its piano roll, whatever the seed."""

from itertools import combinations, pairwise

import pytest

from tests.compose.songs import (
    CLAP,
    FAMILIES,
    HAT,
    OPEN_HAT,
    RIM,
    SNARE,
    STEP,
    STYLE_IDS,
    assert_sound_plan,
    notes,
    role,
    song,
    steps,
    voice,
)
from tonewire.compose.styles.catalogue import load_style, style_names
from tonewire.grid.recipes import recipe
from tonewire.music.drums import drums

SEEDS = range(10)
SHAKER, CLAVE, CONGAS = 70, 75, (62, 63, 64)
BEATS, OFF_BEATS, BACKBEAT = {0, 4, 8, 12}, {2, 6, 10, 14}, {4, 12}
ACCENT = 85


def swing_ticks(plan):
    """How late the hats' second sixteenths are."""
    hats = [start for start, _, pitch, _ in notes(plan, "percussion", "peak") if pitch == HAT]
    return min(start % STEP for start in hats if start // STEP % 2)


def backbeat(plan, *pitches, bar=1):
    return steps(plan, "percussion", *pitches, louder_than=ACCENT, bar=bar)


def section_names(plan):
    return [each.name for each in plan.sections]


def techno(plan):
    assert steps(plan, "kick") == BEATS
    assert steps(plan, "percussion", OPEN_HAT) == OFF_BEATS
    assert steps(plan, "percussion", CLAP, louder_than=80) == BACKBEAT
    assert steps(plan, "bass") >= OFF_BEATS
    assert not steps(plan, "bass") & BEATS


def psytrance(plan):
    assert steps(plan, "kick") == BEATS
    assert steps(plan, "bass") == set(range(16)) - BEATS
    assert max(length for _, length, _, _ in notes(plan, "bass")) < STEP


def electro(plan):
    assert steps(plan, "kick", bar=0) >= {0, 6}
    assert not steps(plan, "kick") & {4, 8, 12}
    assert backbeat(plan, SNARE) == BACKBEAT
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
    assert any(notes(plan, "lead", each.id) for each in plan.sections if each.kind == "break")


def dnb(plan):
    assert steps(plan, "kick", bar=0) == {0, 10}
    assert backbeat(plan, SNARE) == BACKBEAT
    assert steps(plan, "percussion", SNARE) > BACKBEAT
    assert max(length for _, length, _, _ in notes(plan, "bass")) > 4 * STEP


def dubstep(plan):
    assert steps(plan, "percussion", SNARE, CLAP) == {8}
    assert 0 in steps(plan, "kick")
    assert not steps(plan, "kick") & {4, 8, 12}


def uk_garage(plan):
    assert 0 in steps(plan, "kick")
    assert not steps(plan, "kick") & {4, 8, 12}
    assert backbeat(plan, SNARE) == BACKBEAT
    assert swing_ticks(plan) >= 25


def ambient(plan):
    assert not {"kick", "percussion"} & {each.id for each in plan.roles}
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
    assert backbeat(plan, SNARE) == BACKBEAT
    assert swing_ticks(plan) >= 24
    assert min(len(chord.pitch_classes) for chord in plan.phrases[0].chords) >= 4


def idm(plan):
    for role_id, pitches in (("kick", ()), ("percussion", (SNARE,))):
        assert len({frozenset(steps(plan, role_id, *pitches, bar=bar)) for bar in range(4)}) == 4
    assert any(length < STEP // 2 for _, length, _, _ in notes(plan, "percussion", "peak"))


def hip_hop(plan):
    assert 0 in steps(plan, "kick")
    assert len(steps(plan, "kick") - BEATS) >= 2
    assert backbeat(plan, SNARE) == BACKBEAT
    assert steps(plan, "percussion", HAT, OPEN_HAT) >= BEATS | OFF_BEATS
    assert not notes(plan, "lead", "development")


def trap(plan):
    assert backbeat(plan, CLAP, SNARE) == {8}
    hats = [start for start, _, pitch, _ in notes(plan, "percussion", "peak") if pitch == HAT]
    assert min(later - start for start, later in pairwise(hats)) < STEP
    bass = notes(plan, "bass", "peak")
    assert voice(plan, "bass").recipe == "bass_808"
    assert max(length for _, length, _, _ in bass) >= 4 * STEP


def edm(plan):
    assert steps(plan, "kick") == BEATS
    assert backbeat(plan, CLAP) == BACKBEAT
    assert 0 in steps(plan, "chords") <= steps(plan, "bass")
    assert ("build", "drop") in pairwise(section_names(plan))
    assert role(plan, "chords").mix.duck_db >= 8


def dance_pop(plan):
    assert steps(plan, "kick") == BEATS
    assert backbeat(plan, CLAP) >= BACKBEAT
    assert {"verse", "chorus", "bridge"} <= set(section_names(plan))
    assert len(next(each for each in plan.phrases if each.section_id == "peak").chords) >= 2
    assert notes(plan, "lead", "development")


def disco(plan):
    assert steps(plan, "kick") == BEATS
    assert steps(plan, "percussion", OPEN_HAT) == OFF_BEATS
    assert backbeat(plan, SNARE) == BACKBEAT
    leaps = [abs(b[2] - a[2]) for a, b in pairwise(notes(plan, "bass", "peak"))]
    assert leaps.count(12) > len(leaps) / 4


def future_bass(plan):
    assert backbeat(plan, CLAP, SNARE) == {8}
    assert 0 in steps(plan, "chords") <= steps(plan, "bass")
    first = notes(plan, "chords", "peak")[:4]
    assert len({note[0] for note in first}) == 1
    assert first[-1][2] - first[0][2] >= 12


def afro_house(plan):
    assert steps(plan, "kick") == BEATS
    assert steps(plan, "percussion", SHAKER) == set(range(16))
    assert len(steps(plan, "percussion", *CONGAS) - BEATS) >= 4
    assert len(steps(plan, "percussion", CLAVE)) >= 4
    assert not steps(plan, "percussion", SNARE)


def hardstyle(plan):
    assert steps(plan, "kick") == BEATS
    assert voice(plan, "kick").recipe in ("kick_hardstyle", "kick_gabber")
    assert steps(plan, "bass", bar=0) == OFF_BEATS
    assert not notes(plan, "lead", "development")
    assert notes(plan, "lead", "peak")


def eurodance(plan):
    assert steps(plan, "kick") == BEATS
    assert steps(plan, "percussion", OPEN_HAT) == OFF_BEATS
    assert steps(plan, "bass") >= OFF_BEATS
    assert 0 in steps(plan, "chords")
    assert (plan.scale, "chorus" in section_names(plan)) == ("minor", True)


def breakbeat(plan):
    assert steps(plan, "kick") >= {0, 10}
    assert not steps(plan, "kick") & {4, 8, 12}
    assert backbeat(plan, SNARE) == BACKBEAT
    assert steps(plan, "percussion", SNARE) >= {7, 9}


def downtempo(plan):
    assert steps(plan, "kick") >= {0, 10}
    assert steps(plan, "percussion", RIM, louder_than=70) == BACKBEAT
    assert len(steps(plan, "percussion", SHAKER)) >= 10
    assert all("pad" in each.role_ids for each in plan.sections)


def chiptune(plan):
    assert steps(plan, "arpeggio") == set(range(16))
    assert backbeat(plan, SNARE) == BACKBEAT
    assert not steps(plan, "kick") & BACKBEAT
    assert all(voice(plan, each).recipe.endswith("_chip") for each in ("kick", "bass"))
    assert "pad" not in {each.id for each in plan.roles}


def amapiano(plan):
    assert voice(plan, "bass").recipe == "bass_log"
    assert len(steps(plan, "bass") - BEATS) >= 3
    assert steps(plan, "percussion", SHAKER) == set(range(16))
    assert role(plan, "kick").mix.gain_db < role(plan, "bass").mix.gain_db - 3


def drill(plan):
    assert steps(plan, "percussion", HAT, OPEN_HAT, bar=0) >= {0, 3, 6, 8, 11, 14}
    assert not steps(plan, "percussion", HAT) & BACKBEAT
    assert (backbeat(plan, SNARE, bar=0), backbeat(plan, SNARE)) == ({8}, {12})
    assert any(a[0] + a[1] > b[0] for a, b in pairwise(notes(plan, "bass", "peak")))


def phonk(plan):
    assert voice(plan, "lead").recipe == "lead_cowbell"
    assert backbeat(plan, CLAP, SNARE) == {8}


@pytest.mark.parametrize("family", [*FAMILIES, "amapiano", "drill", "phonk"])
def test_a_style_keeps_its_signature_and_tempo_whatever_the_seed(family):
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
            (each.id, start % (4 * plan.bar_ticks) // STEP, (pitch - plan.root_pitch_class) % 12)
            for each in plan.roles
            if each.id not in ("kick", "percussion", "riser")
            for start, _, pitch, _ in notes(plan, each.id, "peak")
        }

    pieces = [material(song(family, seed)) for seed in SEEDS]
    shared = sorted(len(a & b) / len(a | b) for a, b in combinations(pieces, 2))
    assert shared[-1] < 0.8
    assert shared[len(shared) // 2] < 0.4


@pytest.mark.parametrize("family", FAMILIES)
def test_a_style_has_several_forms_and_several_sounds_for_its_parts(family):
    style = load_style(family)
    plans = [song(family, seed, bars=None) for seed in range(6)]
    assert len({tuple(each.kind for each in plan.sections) for plan in plans}) >= 2
    fixed = {"chiptune": {"kick", "percussion", "bass"}, "trap": {"bass"}}.get(family, set())
    for kind in {"kick", "percussion", "bass", "lead"} - fixed:
        assert len(set(style.parts[kind].recipes)) >= 2, kind


@pytest.mark.parametrize("style_id", STYLE_IDS)
def test_every_style_and_subgenre_is_whole(client, style_id):
    style = load_style(style_id)
    assert all(len(each) == 32 for hook in style.hooks.values() for each in hook.patterns)
    for kind, part in style.parts.items():
        assert set(part.hooks) <= style.hooks.keys()
        assert {*part.lanes, *(drum for fill in part.fills for drum in fill)} <= drums().keys()
        # A voice is only ever the vocal, so that "no vocals" silences it.
        apart = {"kick", "percussion", "vocal"}
        assert {recipe(each).role for each in part.recipes} & apart == {kind} & apart
        fills = [bar for fill in part.fills for bar in fill.values()]
        assert all(len(bar) == 16 for bar in (*fills, *part.turns))
        # Only drum lanes and arpeggios may run in cycles across the bar line.
        assert kind == "arpeggio" or all(len(each) % 16 == 0 for each in part.patterns)
        lanes = [each for lane in part.lanes.values() for each in lane.patterns]
        assert all(len(each) % 16 == 0 or len(each) < 24 for each in lanes)
    plan = client.song.plan(style=style_id, bars=48, roles=list(style.parts))
    assert (plan.style, plan.family) == (style_id, style.family)
    assert [each.id for each in plan.roles] == list(style.parts)
    assert_sound_plan(plan)


def test_a_subgenre_differs_from_its_family_in_its_parts():
    for style in map(load_style, STYLE_IDS):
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
