import numpy as np
import pytest

from tests.audio.signals import tone, tones, write
from tonewire import errors


def test_a_louder_stem_covers_only_what_shares_its_band_and_time(face, tmp_path):
    write(tmp_path / "lead.wav", tone(16, -24))
    write(tmp_path / "pad.flac", tones((8, None), (4, -12), rate_hz=44100), 44100, "PCM_24")
    write(tmp_path / "bass.wav", tone(16, -6, 60))
    write(tmp_path / "rest.wav", tone(0, None))
    (tmp_path / "notes.txt").write_text("not a stem")
    found = face.call("grid_audio_masking", paths=[tmp_path])
    shares = {stem["name"]: stem["masked_share"] for stem in found["stems"]}
    assert shares == pytest.approx({"bass": 0, "lead": 0.25, "pad": 0, "rest": None}, abs=0.01)
    (conflict,) = found["conflicts"]
    assert (conflict["stem"], conflict["masked_by"]) == ("lead", "pad")
    assert 800 < conflict["low_hz"] < 1000 < conflict["high_hz"] < 1200
    assert conflict["worst_seconds"] == pytest.approx(8, abs=0.2)


def test_a_bass_between_the_kicks_is_clear_and_one_under_them_is_not(cli, tmp_path):
    kick = np.vstack([tone(0.15, -6, 55), tone(0.35, None)] * 8)
    write(tmp_path / "kick.wav", kick)
    write(tmp_path / "offbeat.wav", np.roll(kick, 12000, axis=0) / 2)
    write(tmp_path / "onbeat.wav", kick / 2)
    report = cli("analyze", "--masking", tmp_path).stdout
    assert "kick covers 100% of onbeat" in report
    assert "of offbeat" not in report


def test_one_stem_is_not_a_mix(client, tmp_path):
    path = write(tmp_path / "a.wav", tone(1, -9))
    with pytest.raises(errors.InvalidInputError, match="two or more"):
        client.audio.masking([path, path])
