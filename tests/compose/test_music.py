"""What makes the notes music: harmony, motifs, form and dynamics."""

from itertools import combinations, groupby, pairwise
from statistics import mean, mode

import pytest

from tests.compose.songs import (
    CLAP,
    FAMILIES,
    SNARE,
    STEP,
    UNPITCHED,
    assert_sound_plan,
    cells,
    chord_at,
    notes,
    section,
    song,
    steps,
)
from tonewire.compose.styles.catalogue import load_style
from tonewire.music.drums import drum_at, drums
from tonewire.music.scales import scales

EVERY_ROLE = tuple(load_style("techno").parts)
REVERSE = drums()["reverse"].note
STRICT = "strictly in key"
DRUMMING = [family for family in FAMILIES if family != "ambient"]


def songs(family, count=4):
    return [song(family, seed) for seed in range(count)]


def played(plan, *role_ids):
    phrases = {phrase.id: phrase for phrase in plan.phrases}
    return [(phrases[at], each) for (role, at), each in cells(plan).items() if role in role_ids]


def curve(plan, role_id, control):
    curves = {(each.role_id, each.control): each.points for each in plan.automation_spec}
    return curves[role_id, control]


@pytest.mark.parametrize("scale", scales())
def test_pitched_roles_keep_to_any_scale(scale):
    for family in ("house", "psytrance"):
        plan = song(family, bars=48, scale=scale, brief=STRICT, roles=EVERY_ROLE)
        pitched = [role.id for role in plan.roles if role.id not in UNPITCHED]
        used = {pitch % 12 for role_id in pitched for _, _, pitch, _ in notes(plan, role_id)}
        assert used <= set(plan.scale_pitch_classes)


@pytest.mark.parametrize("family", FAMILIES)
def test_parts_keep_to_their_registers_and_drums_to_the_kit(family):
    for plan in songs(family):
        assert_sound_plan(plan)
        for role in plan.roles:
            low, high = load_style(family).parts[role.kind].register_
            pitches = {pitch for _, _, pitch, _ in notes(plan, role.id)}
            # A counter-melody goes under a tune that is too high to play above.
            low -= 24 * (role.kind == "counter")
            assert low <= min(pitches) <= max(pitches) <= high
            if role.kind == "percussion":
                assert role.channel == 9
                assert all(map(drum_at, pitches))


@pytest.mark.parametrize("family", FAMILIES)
def test_the_bass_follows_the_chords_and_makes_room_for_the_kick(family):
    for plan in songs(family):
        on_root = [
            (length, pitch % 12 == chord_at(phrase, start).root_pitch_class)
            for phrase, line in played(plan, "bass")
            for start, length, pitch, _ in line
        ]
        assert sum(length for length, root in on_root if root) > sum(n for n, _ in on_root) / 2
        kicks = {start for start, _, _, _ in notes(plan, "kick")}
        meeting = sum(not kicks.isdisjoint(range(s, s + d)) for s, d, _, _ in notes(plan, "bass"))
        if plan.low_end_interaction.policy == "clear":
            assert meeting == plan.low_end_interaction.overlapping_notes == 0
        else:
            if plan.low_end_interaction.policy == "bounded":
                longest_ms = plan.low_end_interaction.longest_overlap_ms
                assert 0 < longest_ms <= plan.low_end_interaction.max_overlap_ms
            assert any("under each kick" in line for line in plan.inferences) == bool(kicks)
            assert meeting <= plan.low_end_interaction.overlapping_notes
            assert next(role for role in plan.roles if role.id == "bass").mix.duck_db >= 6


@pytest.mark.parametrize("family", ["trance", "house", "synthwave", "ambient", "uk_garage"])
def test_pads_spell_stable_chords_and_are_voice_led(family):
    moves = []
    for plan in songs(family):
        for phrase, held in played(plan, "pad"):
            strokes = {at: [n[2] for n in group] for at, group in groupby(held, lambda n: n[0])}
            for start, voicing in strokes.items():
                chord = chord_at(phrase, start)
                assert {pitch % 12 for pitch in voicing} <= set(chord.pitch_classes)
                assert (chord.root_pitch_class + 7) % 12 in chord.pitch_classes
            moves += [
                min(abs(pitch - earlier) for earlier in before)
                for before, after in pairwise(strokes.values())
                for pitch in after
            ]
    assert mean(moves) < 2
    assert max(moves) <= 7


@pytest.mark.parametrize("family", ["ambient", "dnb", "house", "idm", "lofi_hip_hop", "uk_garage"])
def test_held_notes_never_rub_a_semitone_or_a_minor_ninth_apart(family):
    for plan in songs(family):
        sounding = {}
        for role_id in ("chords", "pad", "lead", "vocal"):
            for start, length, pitch, _ in notes(plan, role_id):
                # The first two steps may anticipate the next chord.
                for step in range(start // STEP + 2, (start + length) // STEP):
                    sounding.setdefault(step, set()).add(pitch)
        gaps = {abs(a - b) for held in sounding.values() for a, b in combinations(held, 2)}
        assert len(gaps) > 8
        assert not gaps & {1, 13}


def test_a_held_bass_note_stops_for_a_kick_and_goes_on_after_it(client):
    kicks = {"role": "kick", "notes": "C1:1/16 . . . . . . . C1 . . . . . . ."}
    plan = client.song.plan("house, 2 bars", parts=[kicks], roles=["sub"], controls={"swing": 0})
    assert plan.low_end_interaction.overlapping_notes == 0
    assert sum(length for _, length, _, _ in notes(plan, "sub")) > 0.6 * plan.duration_ticks


@pytest.mark.parametrize("key", ["D", "Eb", "E", "A"])
def test_the_bass_steps_to_a_neighbouring_chord_in_any_key(key):
    plan = song(
        "techno", bars=2, key=f"{key} phrygian", chord_progression="i bII", bars_per_chord=1
    )
    first, second = (
        mode(pitch for start, _, pitch, _ in notes(plan, "bass") if start // plan.bar_ticks == bar)
        for bar in (0, 1)
    )
    assert second == first + 1


@pytest.mark.parametrize("family", FAMILIES)
def test_breaks_thin_out_the_peak_is_fullest_and_the_song_resolves(family):
    for plan in songs(family):
        busy = {
            each.id: sum(len(notes(plan, role_id, each.id)) for role_id in each.role_ids)
            / each.bars
            for each in plan.sections
        }
        assert busy["break"] < 0.7 * busy["peak"]
        assert busy["intro"] < busy["peak"] > busy["outro"]
        assert not notes(plan, "kick", "break")
        assert max(plan.sections, key=lambda each: each.energy).kind == "peak"
        assert plan.resolution.on_tonic


@pytest.mark.parametrize("family", DRUMMING)
def test_phrases_end_in_fills_and_drums_have_accents_and_ghosts(family):
    for plan in songs(family):
        for phrase, kit in played(plan, "percussion"):
            if phrase.section_id == "peak" and phrase.closes_section and phrase.bars == 8:
                fourth, last = (
                    {(s % plan.bar_ticks, p) for s, _, p, _ in kit if s // plan.bar_ticks == bar}
                    for bar in (3, 7)
                )
                assert fourth != last
        velocities = [velocity for _, _, _, velocity in notes(plan, "percussion", "peak")]
        assert min(velocities) < 0.7 * max(velocities)


def test_a_build_rolls_faster_and_louder_then_leaves_a_gap():
    plan = song("techno", bars=192)
    end = section(plan, "build").end_tick
    roll = [note for note in notes(plan, "percussion", "build") if note[2] == SNARE]
    roll = [note for note in roll if note[0] >= end - 8 * plan.bar_ticks]
    counts = [len(list(bar)) for _, bar in groupby(roll, lambda note: note[0] // plan.bar_ticks)]
    assert counts == sorted(counts)
    assert counts[-1] >= 4 * counts[0]
    assert roll[-1][3] > 2 * roll[0][3]
    assert notes(plan, "kick", "build")[-1][0] < end - plan.bar_ticks
    assert [start + length for start, length, _, _ in notes(plan, "riser", "build")] == [end]


def test_all_but_the_swells_fall_silent_for_the_beat_before_a_drop():
    plan = song("trance", bars=192)
    end = section(plan, "build").end_tick
    for role_id in set(section(plan, "build").role_ids) - {"riser", "texture"}:
        struck = [note for note in notes(plan, role_id, "build") if note[2] != REVERSE]
        assert max(start + length for start, length, _, _ in struck) <= end - 4 * STEP


@pytest.mark.parametrize("family", FAMILIES)
def test_a_song_has_a_figure_one_tune_at_a_time_and_lands_on_its_last_downbeat(family):
    for plan in songs(family, 10):
        assert {"acid", "arpeggio", "lead", "vocal"} & set(section(plan, "peak").role_ids)
        duets = {at.id for at, _ in played(plan, "lead")} & {
            at.id for at, _ in played(plan, "vocal")
        }
        assert duets == set()
        last = max(note[0] for role in plan.roles for note in notes(plan, role.id, "outro"))
        assert last < plan.duration_ticks - plan.bar_ticks + 2 * STEP


@pytest.mark.parametrize("family", DRUMMING)
def test_a_long_peak_changes_its_players_at_least_every_twenty_four_bars(client, family):
    plan = client.song.plan(style=family, sections=[{"kind": "peak", "bars": 64}], phrase_bars=8)
    casts = [{role for role, at in cells(plan) if at == phrase.id} for phrase in plan.phrases]
    assert max(len(list(run)) for _, run in groupby(casts)) <= 3


@pytest.mark.parametrize("bars", [48, 56, 70, 78])
@pytest.mark.parametrize("family", ["dubstep", "electro", "synthwave"])
def test_a_short_song_gives_its_peak_more_room_than_its_outro(family, bars):
    plan = song(family, bars=bars)
    assert section(plan, "outro").bars < section(plan, "peak").bars


def test_a_very_long_song_has_several_peaks_and_no_endless_break():
    sections = song("trance", bars=1000).sections
    assert sum(each.kind == "peak" for each in sections) >= 3
    assert max(each.bars for each in sections if each.kind == "break") <= 48


def test_filters_and_vowels_follow_the_form():
    plan = song("uk_garage", bars=192, form="six_part", roles=("chords", "vocal"))

    def within(points, section_id):
        span = section(plan, section_id)
        return [value for tick, value in points if span.start_tick <= tick < span.end_tick]

    brightness = curve(plan, "chords", "brightness")
    assert within(brightness, "build") == sorted(within(brightness, "build"))
    assert max(within(brightness, "break")) < min(within(brightness, "peak"))
    reverb = curve(plan, "chords", "reverb_send")
    assert min(within(reverb, "break")) > max(within(reverb, "peak"))
    vowels = curve(plan, "vocal", "vowel")
    for phrase, _ in played(plan, "vocal"):
        assert dict(vowels)[phrase.start_tick] == 0.5
    spread = [max(each) - min(each) for each in (within(vowels, at) for at in ("break", "peak"))]
    assert 0 < spread[0] < spread[1]


@pytest.mark.parametrize(
    ("meter", "kicks"),
    [
        ("7/8", {0, 4, 8}),
        ("3+2+2/8", {0, 6, 10}),
        ("5/4", {0, 4, 8, 12, 16}),
        ("6/8", {0, 6}),
        ("3/4", {0, 4, 8}),
        ("2/2", {0, 4, 8, 12}),
    ],
)
def test_odd_meters_are_grouped_and_not_cut_short(meter, kicks):
    plan = song("psytrance", meter=meter)
    assert steps(plan, "kick") == kicks
    assert steps(plan, "bass") == set(range(plan.bar_ticks // STEP)) - kicks
    assert max(kicks) in steps(plan, "percussion", SNARE, CLAP)


def test_density_only_ever_adds_notes(client):
    sparse, usual, busy = (
        client.song.plan("techno, 8 bars", controls={"density": density}) for density in (0, 0.5, 1)
    )
    onsets = [{(n[0], n[2]) for n in notes(plan, "percussion")} for plan in (sparse, usual, busy)]
    assert onsets[0] < onsets[1] < onsets[2]
