"""A song with its movement, ducking and effects in Bitwig."""

import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
import soundfile

from tests.bitwig.fixtures import trust
from tests.bitwig.test_delivery import arranged, in_ticks
from tests.operations.songs.studio import Song
from tonewire import Client
from tonewire.compose.scoring import to_score
from tonewire.errors import HostRefusedError, UnsupportedError
from tonewire.formats.bitwig.presets import new_preset
from tonewire.music.routing import used_returns
from tonewire.music.score import PatchParameter

SECTIONS = [{"kind": kind, "bars": 2} for kind in ("development", "peak", "peak")]


def short_song(client, roles=("kick", "bass", "pad")):
    song = Song(client, "house, swing 60%", sections=SECTIONS, roles=[*roles])
    song.change("bass", duck_db=6, add_effects=["chorus"])
    song.change("bass", place=song.plan.sections[1].id, brightness="0.2..0.9")
    return song


def deliver(song, **options):
    preview = song.preview(**options)
    return preview, song._client.delivery.apply(preview.preview_id, confirm=True)


def score_track(song, role_id):
    return next(track for track in to_score(song.plan).tracks if track.id == role_id)


def at(points, beats):
    return float(np.interp(beats, *zip(*points, strict=True)))


def test_the_song_arrives_in_the_arranger_with_lanes_ducking_effects_and_returns(
    proved, face, bitwig_client
):
    song = short_song(bitwig_client)
    face.call("set_default_host", host="bitwig")
    preview = face.call("grid_delivery_preview", session_id=song.review.session_id)
    receipt = face.call("grid_delivery_apply", preview_id=preview["preview_id"], confirm=True)
    assert (preview["route"], receipt["outcome"]) == ("arranger", "verified")

    score, state = to_score(song.plan), proved.state()
    assert state["markers"] == [[each.name, each.start_tick / 480] for each in score.sections]
    for track in score.tracks:
        assert arranged(proved, track.name) == sorted(track.notes.tolist())
    bass, held = score_track(song, "bass"), proved.track("Bass")
    assert [each["preset"] for each in held["devices"]] == [bass.patch.name, "Effects"]
    assert "limiter ceiling" in proved.track("Master")["devices"][0]["modules"]
    assert "chorus delay" in held["devices"][1]["modules"]
    assert "reverb tank" in proved.track("Reverb")["devices"][0]["modules"]

    hit = score_track(song, "kick").notes["start_tick"][-2] / 480
    before, dipped = (at(held["lanes"]["gain"], hit + offset) for offset in (-0.02, 0))
    assert 20 * np.log10(dipped / before) == pytest.approx(-6, abs=0.3)
    ducked = [bus.name for bus in used_returns(score) if bus.duck_db]
    assert ducked and all(proved.track(name)["lanes"]["gain"] for name in ducked)
    stored_ids = new_preset(bass.patch).stored_ids
    moving = [lane for lane in bass.lanes if isinstance(lane.target, PatchParameter)]
    assert moving
    for lane in moving:
        key, parameter_id = stored_ids[lane.target.module_id], lane.target.parameter_id
        path = f"CONTENTS/MODULES/{key}/CONTENTS/{parameter_id}"
        values = [value for _, value in held["devices"][0]["lanes"][path]]
        assert (min(values), max(values)) == pytest.approx((lane.values.min(), lane.values.max()))
    assert song.preview().changes == []


def test_a_six_minute_song_takes_at_most_200_ticks(proved, bitwig_client):
    song = Song(bitwig_client, "techno, 6 minutes")
    ticks = proved.ticks_for(lambda: deliver(song))
    print(f"{ticks} ticks for {len(song.plan.roles)} roles")
    assert ticks <= 200


def test_a_sound_is_changed_in_place_and_what_the_user_did_to_it_stays(proved, bitwig_client):
    song = short_song(bitwig_client)
    deliver(song)
    steps = proved.state()["undo_steps"]
    proved.do("automate_volume", 0, 0, 1, 4, 0.5)
    song.change("kick", decay=0.9)
    song.change("bass", parameters={"chorus.mix": 0.8})
    preview, _ = deliver(song)
    assert all(
        "value" in line and " Grid " not in line.split(" in ")[0] for line in preview.changes
    )
    assert 0.8 in [round(each, 6) for each in proved.track("Bass")["devices"][1]["values"].values()]
    assert proved.state()["undo_steps"] == steps + 2
    assert proved.track("Kick")["lanes"]["gain"] == [[0, 1], [4, 0.5]]

    proved.do("automate_knob", 0, 0, 0, 0, 0.1, 4, 0.2)
    song.change("kick", recipe="kick_gabber")
    deliver(song)
    new, *_, old = proved.track("Kick")["devices"]
    assert (old["enabled"], len(old["lanes"]), new["enabled"]) == (False, 1, True)


def test_a_sample_travels_inside_its_preset(proved, bitwig_client, tmp_path):
    wave = np.sin(np.arange(9000) / 20) * np.linspace(0.8, 0, 9000)
    soundfile.write(path := tmp_path / "thump.wav", wave, 48_000)
    song = short_song(bitwig_client)
    song.change("kick", sound=str(path))
    content = path.read_bytes()
    path.unlink()
    deliver(song)
    name = proved.track("Kick")["devices"][0]["preset"]
    (preset,) = (proved.home / "presets").rglob(f"{name}.bwpreset")
    with zipfile.ZipFile(preset) as archive:
        assert [archive.read(each) for each in archive.namelist()] == [content]
    assert proved.do("refusals") == []


def test_launcher_clips_carry_controllers_and_are_recorded_into_the_arranger(
    bitwig, cli, bitwig_client, keys
):
    song = short_song(bitwig_client)
    bitwig.do("switch_on", "isPunchInEnabled")
    bitwig.do("set_recording_habits", "one_bar", "4")
    bitwig.do("arm", 0, True)
    bitwig.do("seek", 5)
    run = cli("deliver", "--host", "bitwig", "--record", "--yes")
    assert run.exit_code == 0, run.output
    assert "replaces what its tracks" in run.output and "unverified" in run.output

    state = bitwig.state()
    assert state["habits"] == ["one_bar", "4", ["isPunchInEnabled"]]
    assert (state["play_start"], state["playing"], state["arranger_record"]) == (5, False, False)
    assert state["tempo"] == pytest.approx(song.plan.tempo_bpm, abs=0.01)
    assert [track["name"] for track in state["tracks"] if track["armed"]] == ["Keys"]
    assert not any(track["follows_launcher"] for track in state["tracks"])
    held, bass = state["tracks"][3], score_track(song, "bass")
    assert in_ticks((clip["start"], clip) for clip in held["arranger"]) == sorted(
        bass.notes.tolist()
    )
    assert {clip["length"] for clip in held["arranger"]} == {8}

    number = 102 + held["devices"][0]["modulators"].index("Output down")
    last = held["arranger"][-1]
    dips = [
        last["start"] + time
        for time, each, value in last["controllers"]
        if (each, value) == (number, 127)
    ]
    hits = score_track(song, "kick").notes["start_tick"] / 480
    assert dips == pytest.approx([each for each in hits if each >= last["start"]], abs=0.01)
    assert len({each for clip in held["arranger"] for _, each, _ in clip["controllers"]}) > 1


def test_a_recording_is_read_back_where_the_arranger_can_be_read(bitwig, bitwig_client):
    bitwig.become("6.1.7")
    song = short_song(bitwig_client, ("kick", "bass"))
    assert deliver(song, record=True)[1].outcome == "verified"
    bitwig.new()
    bitwig.do("quirks", "records_nothing")
    receipt = deliver(song, record=True)[1]
    assert receipt.outcome == "requires_observation" and "no whole clip of Kick" in receipt.detail


def test_a_recording_that_is_stopped_puts_everything_back(bitwig, bitwig_client):
    def stop(done, total, message):
        if message == "Recording" and done:
            bitwig.do("stop")

    with Client("bitwig", on_progress=stop) as client:
        song = Song(client, "house", sections=[{"kind": "peak", "bars": 512}], roles=["pad"])
        with pytest.raises(HostRefusedError, match="Playback was stopped"):
            deliver(song, record=True)
    state = bitwig.state()
    assert (state["arranger_record"], round(state["tempo"])) == (False, round(song.plan.tempo_bpm))
    trust(bitwig)
    with pytest.raises(UnsupportedError, match="launcher route records"):
        bitwig_client.delivery.preview("last", route="arranger", record=True)


@pytest.mark.parametrize(("daw", "folder"), [(None, ""), ("bitwig", "stems")])
def test_a_dawproject_plays_the_folders_audio_until_the_instruments_take_over(
    bitwig, bitwig_client, tmp_path, daw, folder
):
    soundfile.write(tmp_path / "lead.wav", np.sin(np.arange(96_000) / 20) / 4, 48_000)
    parts = [{"audio_path": tmp_path / "lead.wav", "role": "lead"}]
    song = Song(bitwig_client, "house, 120 bpm, 4 bars", roles=["kick"], parts=parts)
    paths = bitwig_client.song.export(**song.address, daw=daw).paths
    with zipfile.ZipFile(paths.dawproject) as archive:
        files = ElementTree.fromstring(archive.read("project.xml")).findall(".//File[@external]")
        assert not any(name.endswith(("kick.wav", "preview.wav")) for name in archive.namelist())
    played = [paths.directory / each.get("path") for each in files]
    assert {(path.is_file(), path.parent) for path in played} == {(True, paths.directory / folder)}

    bitwig.open_dawproject(paths.dawproject)
    assert [bitwig.track(role.name)["muted"] for role in song.plan.roles] == [True, True]
    assert deliver(song)[0].route == "dawproject"
    for track in bitwig.state()["tracks"]:
        assert track["muted"] == track["name"].endswith("(stem)")
