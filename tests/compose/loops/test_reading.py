"""MIDI as DAWs export it and people play it."""

import json
import os
import random

import mido
import pytest

from tests.compose.loops.files import (
    BAR,
    BASS,
    BEAT,
    TRIADS,
    TUNE,
    bars_of,
    bend,
    cc,
    chords,
    hits,
    keys,
    own,
    plan_of,
    write,
)
from tests.compose.songs import assert_sound_plan, notes, voice
from tonewire import Client, errors
from tonewire.grid.recipes import recipes

ROUNDS = int(os.environ.get("TONEWIRE_STRESS_ROUNDS", "6"))


@pytest.fixture
def read(client, tmp_path):
    def plan(*tracks, file="loop.mid", end=0, brief="house, 32 bars", **part):
        return plan_of(client, write(tmp_path / file, *tracks, end=end), brief, **part)

    return plan


def later(played, ticks):
    return [(start + ticks, *rest) for start, *rest in played]


@pytest.mark.parametrize(
    ("name", "counts", "bars"),
    [
        ("drums-on-channel-1", {"kick": 8, "percussion": 12}, 2),
        ("named-tracks", {"kick": 16, "percussion": 24, "bass": 16, "pad": 12}, 4),
        ("pedal", {"chords": 12}, 4),
        ("pedal-two-bars-each", {"chords": 12}, 8),
        ("played-early", {"pad": 12}, 4),
        ("last-chord-rings", {"chords": 12}, 4),
        ("bass-with-bends", {"bass": 4}, 4),
        ("mpe-chords", {"pad": 12}, 4),
        ("rolled-chords", {"chords": 16}, 4),
        ("smpte-124-bpm", {"pad": 12}, 4),
        ("volume-255", {"pad": 12}, 4),
    ],
)
def test_the_files_that_were_misread(client, shared, name, counts, bars):
    path = shared / "faults" / f"{name}.mid"
    plan = plan_of(client, path)
    assert_sound_plan(plan)
    assert {id: len(role.loop.notes) for id, role in own(plan).items()} == counts
    assert {bars_of(role) for role in own(plan).values()} == {bars}
    assert sum(f"a loop of {bars} bars" in line for line in plan.inferences) == len(counts)
    assert not any("swing" in line and "your loop" in line for line in plan.inferences)
    assert (plan.loop_analysis is None) == (name == "drums-on-channel-1")
    assert (plan.tempo_bpm == 124) >= (name == "smpte-124-bpm")
    assert any("read as 127" in line for line in plan.inferences) == (name == "volume-255")
    summary = client.midi.summarize(path)
    assert {part.role: (part.note_count, part.bars) for part in summary.loop} == {
        role: (count, bars) for role, count in counts.items()
    }
    assert (summary.key is None) == (name == "drums-on-channel-1")


def test_the_pedal_holds_each_chord_until_it_rises(client, shared):
    played = notes(plan_of(client, shared / "faults/pedal.mid"), "chords")
    assert {(start % BAR, length) for start, length, _, _ in played} == {(0, 1900)}


def test_a_key_struck_again_under_the_pedal_ends_its_own_ring(read):
    played = [(0, 100, 60, 90), (480, 100, 60, 90), (960, 100, 64, 90)]
    plan = read(("Piano", [*keys(played), cc(10, 64, 127), cc(1800, 64, 0)]))
    (role,) = own(plan).values()
    assert role.loop.notes == [(0, 480, 60, 90), (480, 1320, 60, 90), (960, 840, 64, 90)]
    assert voice(plan, role.id).sound.patch.voice.voices > 1


def test_a_pedal_is_its_own_tracks_unless_its_track_has_no_notes(read):
    pedal = [cc(0, 64, 127), cc(4 * BAR - 10, 64, 0)]
    plan = read(("Keys", keys(chords(100)) + pedal), ("Bass", keys(BASS)))
    assert own(plan)["bass"].loop.notes == BASS
    plan = read(("Keys", keys(chords(100))), ("Pedal", pedal))
    assert min(length for _, length, _, _ in own(plan)["chords"].loop.notes) > 1800


def test_early_chords_stay_early_and_the_first_is_not_lost(client, shared):
    plan = plan_of(client, shared / "faults/played-early.mid")
    played = notes(plan, "pad")
    assert [note[:3] for note in played[:3]] == [(0, 1885, pitch) for pitch in TRIADS[0]]
    assert {(start % BAR, length) for start, length, _, _ in played[3:]} == {(1905, 1900)}
    assert plan.loop_analysis.chords == ["Am", "F", "C", "G"]
    assert plan.phrase_bars in (4, 8)


CLICKS = hits(37, 0, 480, bars=1)


@pytest.mark.parametrize(
    ("played", "end", "bars", "first_tick"),
    [
        (later(chords(), BAR), 0, 4, 0),
        (later(chords(), 2 * BAR), 6 * BAR, 4, 0),
        (later(chords(), 64 * BAR), 0, 4, 0),
        (later(chords(), 4 * BAR), 0, 8, 4 * BAR),
        (chords()[3:], 0, 4, BAR),
        ([*chords(BAR)[:9], (3 * BAR, 2 * BAR, 55, 90)], 0, 4, 0),
        ([*chords(BAR)[:9], (3 * BAR, BAR + 300, 55, 90)], 5 * BAR, 4, 0),
        (chords(200, bars_each=2), 0, 8, 0),
        (chords(200)[:9], 0, 4, 0),
        (chords(BAR)[:9], 0, 3, 0),
        (chords(200)[:3], 2 * BAR, 2, 0),
        (chords(200)[:3], 100 * BAR, 1, 0),
        ([(0, 4 * BAR, 57, 90)], 0, 4, 0),
        ([*chords(), (4 * BAR, 100, 57, 90)], 0, 4, 0),
        ([*chords(), (4 * BAR, 1900, 50, 90)], 0, 5, 0),
        ([(1440, 400, 71, 90), *later(TUNE, BAR)], 0, 4, 0),
        (CLICKS + later(BEAT, BAR), 0, 4, 0),
        ([*BEAT, (4 * BAR - 30, 20, 42, 90)], 0, 4, 0),
    ],
)
def test_a_loop_has_the_bars_that_were_meant(read, played, end, bars, first_tick):
    roles = own(read(("", keys(played)), end=end)).values()
    assert {bars_of(role) for role in roles} == {bars}
    assert min(role.loop.notes[0][0] for role in roles) == first_tick


def test_bars_and_role_can_be_set(read):
    track = ("Keys", keys(later(chords(), BAR)))
    (cut,) = own(plan := read(track, bars=2, role="pad")).values()
    assert (cut.kind, cut.loop.notes) == ("pad", chords()[:6])
    assert any("6 more notes are left out" in line for line in plan.inferences)
    assert own(read(track, bars=8))["chords"].loop.notes == later(chords(), BAR)


@pytest.mark.parametrize(
    ("name", "played", "kind", "recipe"),
    [
        ("Rhodes", chords(400), "chords", "chords_keys"),
        ("3-Grand Piano", chords(), "chords", "chords_piano"),
        ("Strings", chords(), "pad", "pad_strings"),
        ("Sub", BASS, "bass", "bass_sub"),
        ("808", BASS, "bass", "bass_808"),
        ("ReeseBass_02", BASS, "bass", "bass_reese"),
        ("Bass Guitar", BASS, "bass", "bass_finger"),
        ("Future Bass Pluck Chords", chords(200), "chords", "chords_pluck"),
        ("Drum & Bass Flute Melody", TUNE, "lead", "lead_flute"),
        ("303", BASS, "acid", None),
        ("Vox chops", TUNE, "vocal", "vocal_chop"),
        ("Counter", TUNE, "counter", None),
        ("MIDI Ch. 2", TUNE, "lead", None),
        ("Triangle", TUNE, "lead", None),
        ("Trap Beat", chords(), "pad", None),
        ("", [(at * 120, 100, (57, 64, 69, 72)[at % 4], 90) for at in range(32)], "arpeggio", None),
        ("", chords(roll=90), "pad", None),
        ("", [(at * 240, 100, (36, 36, 39, 46, 43)[at % 5], 90) for at in range(16)], "bass", None),
        ("", hits(42, 0, 120), "bass", None),
    ],
)
def test_a_name_and_the_notes_give_the_role_and_the_sound(read, name, played, kind, recipe):
    plan = read((name, keys(played)))
    assert [*own(plan)] == [kind]
    assert recipe in (None, voice(plan, kind).recipe)


def test_every_recipe_that_a_name_suggests_exists():
    from tonewire.compose.loops.names import _meanings

    assert {each for meaning in _meanings().values() for each in meaning.recipes} <= {*recipes()}


def test_a_file_name_gives_the_role_the_tempo_and_the_key(read):
    plan = read(("Serum", keys(BASS)), file="KIT_03_Sub_Bass_128bpm_Cmaj.mid")
    assert (voice(plan, "bass").recipe, plan.tempo_bpm) == ("bass_sub", 128)
    assert (plan.key, plan.scale) == ("C", "major")
    assert read(("", keys(chords())), file="Chords F#m.mid").key == "A"


def test_a_melody_with_chords_under_it_gets_a_sound_that_can_play_them(read):
    plan = read(("Melody", keys(sorted(TUNE + chords()))), brief="trance, 32 bars")
    assert voice(plan, "lead").sound.patch.voice.voices >= 4


def test_a_sub_under_a_bass_is_the_sub(read):
    plan = read(("Sub", keys(BASS)), ("Bass", keys(later(BASS, 0))))
    assert {id: role.name for id, role in own(plan).items()} == {"bass": "Bass", "sub": "Sub"}


@pytest.mark.parametrize("channel", [0, 9])
def test_drums_that_a_sampler_played_on_one_key_reach_their_pads(read, channel):
    plan = read(
        ("Kick", keys(hits(60, 0, 480), channel)),
        ("Clap 2", keys(hits(60, 480, 960), channel)),
        ("CH", keys(hits(60, 0, 480), channel)),
        ("Open Hat", keys(hits(72, 240, 480), channel)),
    )
    assert {id: {n[2] for n in role.loop.notes} for id, role in own(plan).items()} == {
        "kick": {36},
        "percussion": {39, 42, 46},
    }
    assert {pad.name for pad in voice(plan, "percussion").pads} == {"clap", "hat", "open_hat"}
    assert plan.loop_analysis is None


@pytest.mark.parametrize(
    ("name", "played"),
    [
        ("", BEAT),
        ("808", BEAT),
        ("Drums", [(s, d, p + 24, v) for s, d, p, v in BEAT]),
        ("", hits(36, 0, 960) + hits(38, 480, 960) + hits(42, 240, 480)),
        ("Drum Rack", [(s, 600, p, v) for s, _, p, v in BEAT]),
    ],
)
def test_a_beat_is_a_kick_and_a_kit_on_any_channel(read, name, played):
    roles = own(read((name, keys(played, channel=3))))
    assert [*roles] == ["kick", "percussion"]
    assert sum(len(role.loop.notes) for role in roles.values()) == len(played)


def test_a_program_names_the_sound_of_a_track_without_a_name(read):
    organ = (0, mido.Message("program_change", program=17))
    assert voice(read(("", [organ, *keys(chords())])), "chords").recipe == "chords_organ"


def mpe(played, slides=()):
    """As a controller records it, without the message that declares the zone."""
    events = []
    for at, note in enumerate(played):
        channel = at % 15 + 1
        events += [bend(note[0], 0, channel), *keys([note], channel)]
        if at in slides:
            events.append(bend(note[0] + 480, 8192 // 24, channel))
    return events


def test_an_mpe_take_is_one_part_whose_lone_notes_bend(read):
    (role,) = own(read(("", mpe(chords())))).values()
    assert (role.loop.notes, role.loop.controls) == (chords(), None)
    line = [(at * BAR, 1800, 69 + at, 90) for at in range(4)]
    (role,) = own(read(("", mpe(line, slides=[1])))).values()
    assert role.loop.controls["bend"] == [(0, 0), (2400, pytest.approx(2, abs=0.01)), (3840, 0)]


def test_a_note_that_slides_within_a_chord_has_a_track_to_itself(read):
    plan = read(("Pad", mpe(chords(), slides=[2])))
    still, sliding = own(plan).values()
    assert (len(still.loop.notes), still.loop.controls) == (11, None)
    assert (sliding.loop.notes, [*sliding.loop.controls]) == ([(0, 1900, 64, 90)], ["bend"])
    assert voice(plan, "pad").sound == voice(plan, "pad-2").sound


def test_a_band_on_one_track_is_not_taken_for_mpe(read):
    band = keys(BASS, 1) + keys(TUNE, 2) + keys(chords()[::3], 3) + keys(BEAT, 9)
    assert len(own(read(("My Song", band)))) == 5


@pytest.mark.parametrize("name", ["drums-on-channel-1", "played-early", "last-chord-rings"])
def test_a_clip_is_read_as_its_file_is(client, shared, name):
    path = shared / "faults" / f"{name}.mid"
    file, now, held, played = mido.MidiFile(path), 0, {}, []
    for each in file.merged_track:
        now += each.time / file.ticks_per_beat
        if each.type == "note_on" and each.velocity:
            held[each.note] = now, each.velocity
        elif each.type in ("note_on", "note_off"):
            start, velocity = held.pop(each.note)
            timing = {"start_beats": start, "duration_beats": now - start}
            played.append({**timing, "pitch": each.note, "velocity": velocity})
    with Client("offline") as offline:
        token = offline.project.state().project_token
        made = {"track_index": 0, "expected_project_token": token, "confirm": True}
        offline.clips.create(scene_index=0, notes=played, length_beats=-(-now // 4) * 4, **made)
        song = offline.midi_capture.start_song(track_index=0, scene_index=0, brief="house, 32 bars")
    expected = own(plan_of(client, path))
    assert [role.loop for role in own(song.plan).values()] == [e.loop for e in expected.values()]


def test_the_command_line_takes_several_loops_and_says_what_each_is(cli, tmp_path):
    band = write(tmp_path / "band.mid", ("Hook", keys(TUNE)), ("Keys", keys(chords())))
    low = write(tmp_path / "low.mid", ("", keys(BASS)))
    song = ("song", "house, 64 bars", "--no-audio", "--out", tmp_path, "--loop", band)
    options = (
        *("--loop", low, "--loop-role", "band:hook=vocal", "--loop-role", "low.mid=acid"),
        *("--loop-bars", "low=2", "--loop-in", "band:Keys=throughout", "--json"),
    )
    roles = json.loads(cli(*song, *options).stdout)["roles"]
    assert {
        each["id"]: (each["loop"]["length_ticks"] // BAR, each["loop"]["arranged"])
        for each in roles
        if each.get("loop")
    } == {"acid": (2, True), "chords": (4, False), "vocal": (4, True)}
    assert "“Hook” is the lead, a loop of 4 bars" in cli(*song).stdout
    assert "0 Hook, 1 Keys" in cli(*song, "--loop-role", "Tuba=bass").stderr
    assert "FILE:TRACK" in cli(*song, "--loop", low, "--loop-role", "Hook=lead").stderr
    assert "not a valid integer" in cli(*song, "--loop-bars", "four").stderr


def test_whatever_is_played_gives_a_sound_song_or_a_clear_refusal(client, tmp_path):
    from tonewire.compose.scoring import to_score
    from tonewire.formats.midi.writer import encode_midi

    made = 0
    for seed in range(3 * ROUNDS):
        dice, tracks = random.Random(seed), []
        for _ in range(dice.randint(1, 3)):
            origin, low = dice.choice([0, 0, BAR, 1000]), dice.choice([30, 36, 60])
            events = []
            for _ in range(dice.randint(1, 24)):
                start = max(origin + dice.randrange(32) * 240 + dice.randint(-40, 40), 0)
                note = start, dice.choice([1, 60, 500, 4000]), low + dice.randrange(12), 90
                channel = dice.randrange(dice.choice([1, 1, 1, 2]))
                moves = [bend(start, dice.randint(-8192, 8191), channel)]
                moves += [cc(start, n, dice.randrange(128), channel) for n in (1, 7, 10, 64, 74)]
                events += keys([note], channel) + dice.sample(moves, 1)
            tracks.append((dice.choice(["", "Kick", "Drums", "Piano", "Sub", "Hats"]), events))
        place = dice.choice([None, None, "throughout", "peak"])
        try:
            plan = plan_of(client, write(tmp_path / "any.mid", *tracks), place=place)
        except errors.InvalidInputError:
            continue
        made += 1
        assert_sound_plan(plan)
        (tmp_path / "out.mid").write_bytes(encode_midi(to_score(plan)))
        struck = [
            e for e in mido.MidiFile(tmp_path / "out.mid").merged_track if e.type == "note_on"
        ]
        assert len(struck) == plan.note_count
    assert made >= 2.5 * ROUNDS
