"""Tempo and key from the sound alone, and files as recorders and phones leave them."""

import json
import subprocess

import numpy as np
import pytest
import soundfile

from tests.audio.real_loops import real_loops
from tests.support import require_tool

RATE_HZ = 44_100


def noise(seconds):
    return np.random.default_rng(1).uniform(-0.3, 0.3, (round(seconds * RATE_HZ), 2))


def test_nine_in_ten_real_loops_are_heard_within_one_bpm(client):
    loops = real_loops()
    heard = {path: client.audio.analyze(path, music=True).tempo_bpm or 0 for path in loops}
    assert sum(abs(heard[path] - bpm) <= 1 for path, bpm in loops.items()) >= 0.9 * len(loops)


@pytest.mark.parametrize(
    ("brief", "bpm", "key"),
    [("trance, F# minor", 137, "F# minor"), ("disco, C major", 116.5, "C major")],
)
def test_a_songs_tempo_and_key_are_heard_whatever_its_file_is_called(
    cli, client, tmp_path, brief, bpm, key
):
    song = client.song.start(
        brief, tempo_bpm=bpm, bars=8, chord_progression="I IV V I" if "major" in key else "i iv v i"
    )
    path = client.song.render(song.session_id, output_path=tmp_path / "90bpm Ab minor.wav").path
    heard = json.loads(cli("analyze", path, "--music", "--json").stdout)
    assert heard["tempo_bpm"] == pytest.approx(bpm, abs=0.2)
    assert heard["key"] == key
    assert min(heard["tempo_confidence"], heard["key_confidence"]) > 0.3
    assert key in cli("analyze", path, "--music").stdout


@pytest.mark.parametrize(
    "audio", [noise(8), np.zeros((RATE_HZ, 2)), noise(0.01)], ids=["noise", "silence", "click"]
)
def test_what_is_not_music_gets_no_confident_answer(face, tmp_path, audio):
    soundfile.write(tmp_path / "a.wav", audio, RATE_HZ)
    heard = face.call("grid_audio_analyze", path=tmp_path / "a.wav", music=True)
    assert "key" not in heard
    assert heard["tempo_confidence"] < 0.2


@pytest.mark.parametrize(("codec", "tolerance_db"), [("alac", 0.001), ("aac", 0.5)])
def test_m4a_is_read_whole(client, tmp_path, codec, tolerance_db):
    tone = np.sin(np.arange(8 * RATE_HZ)[:, None] * [0.05, 0.08]) * 0.3
    soundfile.write(tmp_path / "a.wav", tone, RATE_HZ, "PCM_16")
    command = [require_tool("ffmpeg"), "-v", "error", "-i", "a.wav", "-c:a", codec]
    subprocess.run([*command, "-movflags", "faststart", "a.m4a"], cwd=tmp_path, check=True)
    plain, packed = (client.audio.analyze(tmp_path / name) for name in ("a.wav", "a.m4a"))
    assert (packed.format, packed.truncated, packed.channels) == ("MP4", False, 2)
    assert packed.frames == pytest.approx(plain.frames, abs=RATE_HZ / 1000)
    assert packed.rms_dbfs == pytest.approx(plain.rms_dbfs, abs=tolerance_db)
    content = (tmp_path / "a.m4a").read_bytes()
    (tmp_path / "cut.m4a").write_bytes(content[: len(content) // 2])
    assert client.audio.analyze(tmp_path / "cut.m4a").truncated


@pytest.mark.parametrize("subtype", ["PCM_16", "PCM_24", "FLOAT"])
@pytest.mark.parametrize("stated_seconds", [0, 2])
def test_all_that_a_crashed_recorder_left_is_read(client, tmp_path, subtype, stated_seconds):
    soundfile.write(tmp_path / "whole.wav", noise(10), RATE_HZ, subtype)
    content = bytearray((tmp_path / "whole.wav").read_bytes())
    at = content.index(b"data") + 4
    size = int.from_bytes(content[at : at + 4], "little") * stated_seconds // 10
    content[at : at + 4], content[4:8] = (
        size.to_bytes(4, "little"),
        (at + size - 4).to_bytes(4, "little"),
    )
    (tmp_path / "crashed.wav").write_bytes(content)
    whole, crashed = (
        client.audio.analyze(tmp_path / name) for name in ("whole.wav", "crashed.wav")
    )
    assert (crashed.frames, crashed.rms_dbfs, crashed.truncated) == (
        whole.frames,
        whole.rms_dbfs,
        False,
    )
    assert f"says {stated_seconds}.000 s" in crashed.warnings[0]


def test_a_long_chunk_after_the_audio_is_not_taken_for_more(client, tmp_path):
    soundfile.write(tmp_path / "a.wav", noise(1), RATE_HZ)
    with (tmp_path / "a.wav").open("ab") as file:
        file.write(b"id3 " + (50_000).to_bytes(4, "little") + b"\x7f" * 50_000)
    assert client.audio.analyze(tmp_path / "a.wav").frames == RATE_HZ


@pytest.mark.parametrize("match", ["loudness", "rms"])
def test_a_mono_file_equals_itself_on_both_sides(client, shared, match):
    mono, both = (shared / "faults" / f"noise-{name}.wav" for name in ("mono", "both-sides"))
    found = client.audio.compare(mono, second_path=both, match=match)
    assert max(abs(band.difference_db) for band in found.bands) < 0.05
    assert found.loudness_difference_lu == pytest.approx(0, abs=0.05)
    assert found.findings == []
