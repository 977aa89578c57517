"""What Bitwig's APIs cannot take as it is, and how near to the preview it arrives all the same."""

import zipfile
from dataclasses import replace

import mido
import numpy as np
import pytest
import soundfile

from tests.bitwig.stand_in import device_ids
from tests.bitwig.test_whole_song import SECTIONS, at, deliver, score_track, short_song
from tests.operations.songs.studio import Song
from tonewire import Client
from tonewire.compose.scoring import to_score
from tonewire.delivery.bitwig_score import for_arranger, for_launcher
from tonewire.delivery.controllers import controlled, controller_steps
from tonewire.music.expression import Moves
from tonewire.render.song import render_score
from tonewire.system.assets import Assets


def levels_db(score, track_id, path):
    """Of one part, in each 20 ms."""
    render_score(score, path, track_ids=[track_id], dry=True, tail_seconds=0)
    audio = soundfile.read(path)[0][:, 0]
    frames = audio[: len(audio) // 960 * 960].reshape(-1, 960)
    return 10 * np.log10(np.maximum(np.mean(frames**2, axis=1), 1e-5))


def distance_db(one, other):
    return float(np.sqrt(np.mean((one - other) ** 2)))


def with_track(score, track):
    return replace(score, tracks=tuple(track if t.id == track.id else t for t in score.tracks))


@pytest.fixture
def offline():
    with Client("offline") as client:
        yield client


@pytest.fixture
def bending(bitwig_client, tmp_path):
    """A bass note that is bent up by a semitone on beat 1, and the mod wheel on beat 2."""
    events = [
        mido.Message("note_on", note=36, velocity=100),
        mido.Message("pitchwheel", pitch=4096, time=480),
        mido.Message("control_change", control=1, value=127, time=480),
        mido.Message("pitchwheel", pitch=0, time=480),
        mido.Message("note_off", note=36, time=480),
    ]
    mido.MidiFile(tracks=[mido.MidiTrack(events)]).save(tmp_path / "bass.mid")
    parts = [{"midi_path": tmp_path / "bass.mid", "role": "bass"}]
    return Song(bitwig_client, "house", sections=SECTIONS[:1], roles=["kick"], parts=parts)


def test_bends_arrive_in_the_arranger_as_a_lane_of_the_grids_pitch(proved, bending):
    preview, _ = deliver(bending)
    lane = proved.track("Bass")["devices"][0]["lanes"]["CONTENTS/PITCH_TRANSPOSE"]
    assert [at(lane, beats) for beats in (0.5, 1.5, 3.5)] == pytest.approx([0, 1, 0], abs=1e-3)
    assert any("Bass: its played controllers" in each for each in preview.left_behind)
    assert bending.preview().changes == []


def test_bends_and_played_controllers_arrive_in_the_launchers_clips(bitwig, bending):
    preview, _ = deliver(bending)
    held = bitwig.track("Bass")
    number = 102 + held["devices"][0]["modulators"].index("Pitch transpose up")
    steps = held["slots"][0]["controllers"]
    assert [[time, value] for time, each, value in steps if each == number][:3] == [
        [0, 0],
        [1, 127],
        [3, 0],
    ]
    assert [2, 1, 127] in steps
    assert not any(each.startswith("Bass") for each in preview.left_behind)


def test_a_grid_that_follows_its_controllers_sounds_as_its_lanes_do(offline, tmp_path):
    score = to_score(short_song(offline, ("kick", "bass")).plan)
    bass = score.tracks[1]
    grid = controlled(score, bass, bass.patch)
    steps = np.array(controller_steps(grid.controllers, 0, score.duration_ticks))
    played = {
        number: Moves(steps[steps[:, 1] == number, 0], steps[steps[:, 1] == number, 2] / 127)
        for number in grid.controllers
    }
    bare = replace(bass, effects=())
    still = replace(bare, patch=grid.patch, lanes=(), duck_db=0)
    heard, arrived, without = (
        levels_db(with_track(score, track), "bass", tmp_path / f"{number}.wav")
        for number, track in enumerate((bare, replace(still, expression=played), still))
    )
    assert distance_db(heard, arrived) < distance_db(heard, without) / 2


def test_the_launcher_moves_effects_and_pan_and_names_the_sends_that_it_cannot(
    bitwig, bitwig_client
):
    song = short_song(bitwig_client, ("kick", "bass"))
    moves = {"chorus.mix": "0.1..0.9", "reverb_send": "0..0.5"}
    song.change("bass", place=song.plan.sections[1].id, pan="-0.5..0.5", parameters=moves)
    preview, _ = deliver(song)
    held = bitwig.track("Bass")
    _, effects, pan = (each["modulators"] for each in held["devices"])
    assert {"Depth up", "Depth down"} <= {*effects} and {*pan} == {"Pan up", "Pan down"}
    ramps = {}
    for _, number, value in held["slots"][1]["controllers"]:
        ramps.setdefault(number, []).append(value)
    of_effects = [len(ramps[number]) > 20 for number in ramps if number < 102]
    assert of_effects == [True] * ((len(effects) + len(pan)) // 2)
    assert any(each.startswith("Bass: the automation of its sends") for each in preview.left_behind)


def test_a_sidechain_arrives_as_dips_that_follow_the_compressor(proved, bitwig_client, tmp_path):
    song = short_song(bitwig_client, ("kick", "bass", "pad"))
    keyed = {"compressor.sidechain": "kick", "compressor.threshold_db": -30, "compressor.ratio": 6}
    song.change("pad", duck_db=0, effects=["compressor"], parameters=keyed)
    preview, _ = deliver(song)
    assert not any("sidechain" in each for each in preview.left_behind)
    gains = [value for _, value in proved.track("Pad")["lanes"]["gain"]]
    assert max(gains) / min(gains) > 3
    assert song.preview().changes == []

    score = to_score(song.plan)
    without = with_track(score, replace(score_track(song, "pad"), effects=()))
    heard, arrived, undipped = (
        levels_db(each, "pad", tmp_path / f"{number}.wav")
        for number, each in enumerate((score, for_arranger(score), without))
    )
    assert distance_db(heard, arrived) < distance_db(heard, undipped) / 3


def test_a_kits_send_opens_for_the_drum_that_has_its_own(proved, bitwig_client):
    song = short_song(bitwig_client, ("percussion", "bass"))
    song.change("percussion.clap", parameters={"delay_send": 0.5})
    preview, _ = deliver(song)
    kit = score_track(song, "percussion")
    (clap,) = (pad for pad in kit.pads if pad.id == "clap")
    hit = kit.notes["start_tick"][kit.notes["pitch"] == clap.note][0] / 480
    returns = [each["name"] for each in proved.state()["tracks"] if each["type"] == "Effect"]
    lane = proved.track("Percussion")["lanes"]["sends"][returns.index("Delay")]
    assert at(lane, hit + 0.01) - at(lane, hit - 0.01) == pytest.approx(0.5)
    assert any("the exact sends of" in each for each in preview.left_behind)


def test_a_drums_own_effects_and_ducking_go_into_its_kits_grid(offline, tmp_path):
    song = Song(offline, "house", sections=SECTIONS[:1], roles=["kick", "percussion"])
    song.change("percussion.clap", add_effects=["filter"], parameters={"filter.cutoff_hz": 300})
    song.change("percussion.hat", duck_db=12)
    score = to_score(song.plan)
    kits = (score.tracks[1], for_arranger(score).tracks[1])
    heard, without, arrived = (
        levels_db(with_track(score, track), "percussion", tmp_path / f"{number}.wav")
        for number, track in enumerate((kits[0], *(replace(each, pads=()) for each in kits)))
    )
    assert distance_db(heard, arrived) < distance_db(heard, without) / 3


def test_in_the_launcher_a_sampler_plays_the_users_audio(bitwig, bitwig_client, tmp_path):
    seconds = np.arange(48_000 * 60 * 16 // 132) / 48_000
    soundfile.write(tmp_path / "lead.wav", np.sin(2000 * seconds + 300 * seconds**2) / 4, 48_000)
    parts = [
        {"audio_path": tmp_path / "lead.wav", "role": "lead", "bars": 4, "place": "throughout"}
    ]
    song = Song(bitwig_client, "house, 132 bpm", sections=SECTIONS, roles=["kick"], parts=parts)
    preview, _ = deliver(song)
    score = to_score(song.plan)
    (lead,) = (track for track in score.tracks if track.audio)
    held = bitwig.track(lead.name)
    assert not any("your audio" in each for each in preview.left_behind)
    assert [[note["pitch"] for note in clip["notes"]] for clip in held["slots"][:3]] == [
        [36],
        [37],
        [36],
    ]
    (preset,) = (bitwig.home / "presets").rglob(f"{held['devices'][0]['preset']}.bwpreset")
    with zipfile.ZipFile(preset) as archive:
        assert len(archive.namelist()) == 1
    bitwig.save_as("Song")
    assert (song.preview().changes, bitwig.do("refusals")) == ([], [])

    score = replace(score, assets=Assets(bitwig.home))
    for name, each in (("heard", score), ("arrived", for_launcher(score))):
        render_score(each, tmp_path / f"{name}.wav", track_ids=[lead.id], dry=True)
    heard, arrived = (soundfile.read(tmp_path / f"{e}.wav")[0] for e in ("heard", "arrived"))
    assert np.sum((heard - arrived) ** 2) < np.sum(heard**2) / 100


@pytest.fixture
def recorded(proved, bitwig_client, tmp_path):
    soundfile.write(tmp_path / "lead.wav", np.sin(np.arange(96_000) / 20) / 4, 48_000)
    parts = [{"audio_path": tmp_path / "lead.wav", "role": "lead", "place": "throughout"}]
    song = Song(bitwig_client, "house, 120 bpm", sections=SECTIONS, roles=["kick"], parts=parts)
    song.review = bitwig_client.song.revise(**song.address, unlock=song.plan.locks)
    return song


@pytest.mark.parametrize("edit", [("fade_in", 2), ("draw_gain", 0, -6)])
def test_a_stem_that_the_user_has_shaped_is_not_replaced_unasked(proved, recorded, edit):
    deliver(recorded)
    name = score_track(recorded, "lead").name
    proved.do(
        edit[0], [each["name"] for each in proved.state()["tracks"]].index(name), 0, *edit[1:]
    )
    recorded.change("lead", gain_db=-20)
    assert recorded.preview().collisions == [f"{name}: the stem"]


def test_in_the_arranger_the_sends_of_the_users_audio_move(proved, recorded):
    song = recorded
    song.change("lead", place=song.plan.sections[1].id, parameters={"reverb_send": "0.1..0.9"})
    name = score_track(song, "lead").name
    assert not any("Automation" in each for each in deliver(song)[0].left_behind)
    lanes = proved.track(name)["lanes"]
    assert (lanes["gain"], at(lanes["sends"][0], 12)) == ([], pytest.approx(0.5, abs=0.01))
    song.change(remove_roles=["lead"])
    assert f"{name}: delete the track" in deliver(song)[0].changes


def test_the_master_gets_its_chain_only_if_it_is_empty_or_ours(bitwig, bitwig_client):
    song = short_song(bitwig_client, ("kick", "bass"))
    bitwig.do("set_volume", 0, 0.5)
    deliver(song)
    song.change("master", parameters={"limiter.ceiling_db": -3})
    assert deliver(song)[0].changes == ["Master: set 2 values in its effects"]
    master = bitwig.track("Master")
    assert ([each["preset"] for each in master["devices"]], master["volume"]) == (["Effects"], 0.5)

    bitwig.new()
    bitwig.do("add_device", 0, device_ids()["Reverb"])
    assert any("devices of its own" in each for each in deliver(song)[0].left_behind)
    assert [each["name"] for each in bitwig.track("Master")["devices"]] == ["Reverb"]
