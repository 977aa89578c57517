"""Formats, seamless loops and General MIDI, as other programs read them."""

import json
import subprocess

import mido
import numpy as np
import pytest
import soundfile

from tests.support import require_tool
from tonewire import errors

RATE_HZ = 48_000


def decoded(path):
    command = [require_tool("ffmpeg"), "-v", "error", "-i", path, "-f", "f32le", "-"]
    raw = subprocess.run(command, capture_output=True, check=True).stdout
    return np.frombuffer(raw, "<f4").reshape(-1, 2)


def seam_ratio(audio):
    """The bend in the wave where the end meets the start, against the sharpest just before."""
    bends = np.abs(np.diff(np.concatenate((audio[-2400:], audio[:1])), 2, axis=0))
    return bends[-1].max() / bends[:-1].max()


def test_an_8_bar_loop_at_120_bpm_lasts_16_seconds_in_every_format(cli, tmp_path):
    files = {}
    for kind in ("wav", "flac", "mp3"):
        options = ("--seed", 1, "--format", kind, "--lufs", -16, "--out", tmp_path, "--json")
        paths = json.loads(cli("song", "8-bar techno loop, 120 bpm", *options).stdout)["paths"]
        assert paths["preview"].endswith(f"preview.{kind}")
        files[kind] = decoded(paths["preview"])
    assert len([*tmp_path.glob("*/preview.*")]) == 3
    assert {len(audio) for audio in files.values()} == {16 * RATE_HZ}
    assert np.array_equal(files["flac"], files["wav"])
    assert np.std(files["mp3"] - files["wav"]) < np.std(files["wav"]) / 10


def test_a_loops_tail_is_heard_over_its_start_in_the_mix_and_the_stems(client, tmp_path):
    song = client.song.start("ambient loop, 2 bars, 97 bpm", roles=["bass"], seed=1)
    loop, ringing = (
        client.song.export(
            song.session_id, output_dir=tmp_path, stems=True, loop=loop, lufs=-7
        ).paths
        for loop in (None, False)
    )
    frames = round(song.plan.duration_seconds * RATE_HZ)
    for path in (loop.preview, *loop.stems, *loop.return_stems):
        audio = soundfile.read(path)[0]
        assert len(audio) == frames
        assert not audio.any() or seam_ratio(audio) < 1.5
    wrapped, plain = (soundfile.read(paths.stems[0])[0] for paths in (loop, ringing))
    head, tail = plain[:9600], plain[frames : frames + 9600]
    assert seam_ratio(plain[:frames]) > 3
    assert np.std(wrapped[:9600] - head - tail) < np.std(tail) / 20


def test_a_held_bass_loops_without_a_click_as_an_mp3(client, tmp_path):
    client.song.start("ambient loop, 97 bpm, 2 bars", roles=["bass"], sounds={"bass": "bass_drone"})
    wav, mp3 = (
        client.song.export("last", output_dir=tmp_path, format=kind).paths.preview
        for kind in ("wav", "mp3")
    )
    for audio in (decoded(mp3), soundfile.read(mp3)[0]):
        errors = np.roll(audio - decoded(wav), 200, axis=0)[:400]
        assert np.abs(np.diff(errors, 3, axis=0)).max() < 0.002


def test_any_passage_can_be_a_loop_in_any_format(face, client, tmp_path):
    client.song.start("ambient, 120 bpm, 32 bars", roles=["pad"])
    passage = {"session_id": "last", "start_bar": 10, "bars": 1, "loop": True}
    heard = face.call("grid_track_render", **passage, output_path=tmp_path / "bar.flac")
    audio = soundfile.read(heard["path"])[0]
    assert (soundfile.info(heard["path"]).format, len(audio)) == ("FLAC", 2 * RATE_HZ)
    assert seam_ratio(audio) < 1.5
    with pytest.raises(errors.InvalidValueError, match=r"must end in \.mp3"):
        face.call("grid_track_render", **passage, format="mp3", output_path=tmp_path / "bar.wav")
    assert [path.name for path in tmp_path.iterdir()] == ["bar.flac"]


def test_song_mid_gives_general_midi_drums_and_an_instrument_for_each_role(client, tmp_path):
    song = client.song.start("house, 8 bars", roles=["kick", "percussion", "bass", "pad"])
    path = client.song.export(song.session_id, output_dir=tmp_path, audio=False).paths.midi
    heard = {}
    for role, track in zip(song.plan.roles, mido.MidiFile(path).tracks[1:], strict=True):
        (channel,) = {message.channel for message in track if not message.is_meta}
        heard[role.id] = channel, [e.program for e in track if e.type == "program_change"]
    assert heard["kick"] == heard["percussion"] == (9, [])
    assert heard["bass"][1][0] in range(32, 40) and heard["pad"][1][0] in range(88, 96)
