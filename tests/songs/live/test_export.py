"""Whole songs exported for Live. TONEWIRE_LIVE_STYLES=all plays back every style."""

import json
import os
import warnings
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.formats.live.set_checks import value
from tests.songs.live.likeness import compare_roles
from tests.songs.live.sets import Written, checked, manual
from tonewire.compose.scoring import to_score
from tonewire.compose.styles.catalogue import families
from tonewire.errors import ConflictError
from tonewire.songs.live.records import exported_sets
from tonewire.system.assets import Assets
from tonewire.system.store import Store

STYLES = families() if os.environ.get("TONEWIRE_LIVE_STYLES") == "all" else ["house", "trap"]
SHORT = [{"kind": "intro", "bars": 2}, {"kind": "peak", "bars": 2}]


def for_live(folder, **options):
    return {"output_dir": folder, "audio": False, "daw": "live", **options}


def short_song(client, folder, brief="techno", export=None, **fields):
    export = for_live(folder, **export or {})
    manifest = client.song.start(brief, seed=1, sections=SHORT, export=export, **fields).manifest
    return manifest, Written(manifest.paths.live_set, manifest.live)


@pytest.mark.parametrize("style", STYLES)
def test_each_track_plays_back_like_its_dry_stem(client, tmp_path, style):
    sections = [{"kind": "build", "bars": 4}, {"kind": "peak", "bars": 4}]
    export = for_live(tmp_path)
    manifest = client.song.start(style=style, seed=1, sections=sections, export=export).manifest
    checked(manifest.paths.live_set)
    score = to_score(manifest.plan, None)
    compared = [*compare_roles(score, manifest.paths.live_set, manifest.live, tmp_path)]
    assert sum(role.plays_as != "rendered_audio" for role, *_ in compared) > len(compared) / 2
    assert [each for each in compared if abs(each[1]) > 1.5 or abs(each[2]) > 3] == []


def test_a_pad_that_goes_on_opening_through_long_notes_is_as_bright_as_its_stem(client, tmp_path):
    sections = [{"kind": kind, "bars": 4} for kind in ("build", "break", "peak")]
    song = client.song.start("downtempo 5/4", seed=1004, sections=sections)
    manifest = client.song.export(song.session_id, **for_live(tmp_path))
    pads = [role for role in manifest.live.roles if role.role_id == "pad"]
    account, score = manifest.live.model_copy(update={"roles": pads}), to_score(song.plan, None)
    ((role, _, band_db),) = compare_roles(score, manifest.paths.live_set, account, tmp_path)
    assert role.plays_as == "simpler" and abs(band_db) < 2


def test_the_set_opens_on_the_songs_arrangement(client, tmp_path):
    brief = "techno, 127.5 bpm, F# dorian, 7/8"
    manifest, written = short_song(client, tmp_path, brief, title="Night Bus")
    live, plan = written.root[0], manifest.plan
    assert written.path == manifest.paths.directory / "Night Bus Project" / "Night Bus.als"
    assert value(live, "ChooserBar") == "0"
    assert [each.get("Value") for each in live.find("ScaleInformation")] == ["6", "Dorian"]
    mixer = live.find("MasterTrack/DeviceChain/Mixer")
    assert (manual(mixer, "Tempo"), manual(mixer, "TimeSignature")) == (127.5, 303)
    opening = live.findall("MasterTrack//Events/*[1]")
    assert {"127.5", "303"} <= {each.get("Value") for each in opening}
    locators = [(value(each, "Name"), float(value(each, "Time"))) for each in live.iter("Locator")]
    assert locators == [(plan.sections[0].name, 0), (plan.sections[1].name, 7)]
    kick = written.tracks["Kick"]
    assert {value(clip, "Name") for clip in kick.iter("MidiClip")} <= dict(locators).keys()
    assert {value(clip, "Color") for clip in kick.iter("MidiClip")} == {value(kick, "Color")}
    assert len({value(written.tracks[role.name], "Color") for role in plan.roles}) > 2
    assert written.roles["kick"].plays_as == written.roles["percussion"].plays_as == "drum_rack"
    assert written.roles["bass"].plays_as == "simpler"


def test_a_clip_has_the_key_of_its_own_section(client, tmp_path):
    song = client.song.start("house in A minor", seed=1, sections=SHORT, roles=["chords"])
    second = song.plan.sections[1].id
    revised = client.song.revise(
        song.session_id,
        revision=song.revision,
        target={"place": second},
        changes={"key": "C dorian"},
        export=for_live(tmp_path),
    )
    last = checked(revised.manifest.paths.live_set).findall(".//MidiClip")[-1]
    assert [each.get("Value") for each in last.find("ScaleInformation")] == ["0", "Dorian"]


def _notes_by_logic2ableton(path):
    from logic2ableton.ableton_parser import parse_ableton_project

    return {
        track.name: [(n.start_beats, n.duration_beats, n.pitch, n.velocity) for n in track.notes]
        for track in parse_ableton_project(path).midi_tracks
    }


def _notes_by_pyableton(path):
    with warnings.catch_warnings(action="ignore"):
        from pyableton import Ableton

        tracks = Ableton(str(path)).live_set.tracks
    return {
        track.name.effective_name: [
            (clip.current_start + note.time, note.duration, key.midi_key, note.velocity)
            for clip in track.device_chain.main_sequencer.clip_timeable.arranger_automation.events
            for key in clip.notes.key_tracks
            for note in key.notes
        ]
        for track in tracks
        if type(track).__name__ == "MidiTrack"
    }


@pytest.mark.parametrize("read", [_notes_by_logic2ableton, _notes_by_pyableton])
def test_other_readers_find_every_track_and_note(client, tmp_path, monkeypatch, read):
    # pyableton unpacks a Set into the working folder.
    monkeypatch.chdir(tmp_path)
    manifest, _ = short_song(client, tmp_path, "acid house")
    found = read(manifest.paths.live_set)
    tracks = to_score(manifest.plan, None).tracks
    assert [*found] == [track.name for track in tracks]
    for track in tracks:
        ticks = [(round(s * 480), round(d * 480), key, v) for s, d, key, v in found[track.name]]
        assert sorted(ticks) == sorted(track.notes.tolist())


def test_an_acid_line_is_audio_and_the_manifest_says_so(client, tmp_path):
    manifest, written = short_song(client, tmp_path, "acid techno", roles=["kick", "acid"])
    saved = json.loads(manifest.paths.manifest.read_text("utf-8"))["live"]
    acid = saved["roles"][1]
    assert (acid["plays_as"], acid["notes_track_name"]) == ("rendered_audio", "Acid")
    assert written.tracks[acid["track_name"]].find(".//AudioClip") is not None
    files = [each for each in written.path.parent.rglob("*") if each.is_file()]
    assert saved["byte_count"] == sum(each.stat().st_size for each in files)


def test_the_users_loop_and_sample_are_in_the_project(client, tmp_path):
    beats = np.tile(
        np.random.default_rng(1).normal(0, 0.2, 24_000) * np.geomspace(1, 1e-3, 24_000), 8
    )
    soundfile.write(loop := tmp_path / "drum loop 120 bpm.wav", beats, 48_000)
    thump = np.sin(np.arange(9_600) / 120) * np.geomspace(0.8, 1e-3, 9_600)
    soundfile.write(kick := tmp_path / "kick.wav", thump, 48_000)
    own = {"parts": [{"audio_path": loop}], "sounds": {"kick": str(kick)}}
    manifest, written = short_song(client, tmp_path, "techno, 126 bpm, with a kick", **own)
    loop.unlink(), kick.unlink()
    assert "own_audio" in [role.plays_as for role in manifest.live.roles]
    mine = [role for role in manifest.live.roles if role.plays_as in ("own_audio", "drum_rack")]
    account = manifest.live.model_copy(update={"roles": mine})
    score = to_score(manifest.plan, Assets(Path(os.environ["TONEWIRE_HOME"])))
    for role, loudness_db, band_db in compare_roles(score, written.path, account, tmp_path):
        assert abs(loudness_db) < 1.5 and abs(band_db) < 3, role


def test_every_face_exports_for_lite_and_the_export_is_remembered(face, home, tmp_path):
    song = face.call("grid_track_start", brief="trance", seed=1, sections=SHORT)
    options = for_live(tmp_path, lite=True)
    manifest = face.call("grid_track_export", session_id=song["session_id"], **options)
    live = checked(Path(manifest["paths"]["live_set"]))[0]
    assert len(live.findall("Tracks/*[Freeze]")) == manifest["live"]["track_count"] <= 8
    assert len(live.findall("Tracks/ReturnTrack")) <= 2
    assert live.find(".//Eq8") is None
    with closing(Store(home)) as store:
        (record,) = exported_sets(store, song["session_id"])
    assert (record.revision, record.account.lite) == (song["revision"], True)


def test_song_and_revise_take_for_live(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made = cli("song", "techno, 4 bars, only kick and bass", "--for", "live")
    (first,) = tmp_path.glob("*/* Project/*.als")
    assert f"Open in Live: {first}" in made.stdout
    assert manual(checked(first).findall("*/MasterTrack//Limiter")[-1], "Gain") != 0
    cli("revise", "last", "--role", "bass", "gain_db=-20", "--for", "live", "--lite")
    (second,) = set(tmp_path.glob("*/* Project/*.als")) - {first}
    bass = checked(second).findall(".//MidiTrack")[-1]
    assert manual(bass, "DeviceChain/Mixer/Volume") == pytest.approx(0.1)


def test_lite_alone_is_refused_and_nothing_is_written(client, tmp_path):
    with pytest.raises(ConflictError, match="Lite is an edition of Live"):
        client.song.start("techno, 4 bars", export={"output_dir": tmp_path, "lite": True})
    assert not any(tmp_path.iterdir())
