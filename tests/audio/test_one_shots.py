import os

import numpy as np
import pytest
import soundfile

from tests.grid.calibration import play_phrase
from tonewire.audio.one_shots import matching
from tonewire.audio.one_shots.matching import match_one_shots
from tonewire.audio.one_shots.names import drums_said
from tonewire.errors import LimitExceededError
from tonewire.grid.recipes import recipe


def save(path, id, semitones=0, gain=0.5):
    path.parent.mkdir(parents=True, exist_ok=True)
    samples = play_phrase(recipe(id).patch(), [(0, 1, 60 + semitones)])[:48_000]
    with path.open("wb") as file:
        soundfile.write(file, samples * gain, 48_000, format=path.suffix[1:])
    return path


@pytest.mark.parametrize(
    ("names", "drums"),
    [
        (["BD0025"], "kick"),
        (["KSHMR_Punchy_Kick_07_F#"], "kick"),
        (["Snare Rimshot"], "snare"),
        (["SideStick-Hard"], "rim"),
        (["HiHatOpen-03"], "open_hat"),
        (["909 OHH"], "open_hat"),
        (["hh_cl"], "hat"),
        (["Hat Semi-Open"], "hat open_hat"),
        (["TomLo"], "low_tom"),
        (["Crash Reversed"], "reverse"),
        (["Cláp ♥ (2)"], "clap"),
        (["07", "Snares"], "snare"),
        (["07", "Open", "HHs"], "open_hat"),
        (["clap", "Snares"], "clap"),
        (["atomic bride chatter"], ""),
    ],
)
def test_a_name_says_its_drums(names, drums):
    assert drums_said(names) == tuple(drums.split())


def test_a_pack_is_matched_by_its_names_and_its_clutter_is_passed_over(tmp_path):
    expected = {
        "kick": save(tmp_path / "Kicks/01.flac", "kick_house"),
        "snare": save(tmp_path / "Snares/SN loud.WAV", "drum_snare_909"),
        "hat": save(tmp_path / "Cymbals/hh b.aiff", "drum_hat_909"),
        "open_hat": save(tmp_path / "Cymbals/hh a.wav", "drum_open_909"),
        "low_tom": save(tmp_path / "tom 2.wav", "drum_tom", -3),
        "high_tom": save(tmp_path / os.fsdecode(b"tom \xff.wav"), "drum_tom", 5),
    }
    save(tmp_path / "Snares/SN 2.wav", "drum_snare_909", gain=0.05)
    save(tmp_path / "Snares/SN Softest.wav", "drum_snare_909", gain=0.9)
    for clutter in ("Loops/clap.wav", "clap 120bpm.wav", "._clap.wav", "__MACOSX/clap.wav"):
        save(tmp_path / clutter, "drum_clap_909")
    (tmp_path / "clap.txt").write_text("A note.")
    (tmp_path / "ride.wav").write_text("Not audio.")
    soundfile.write(tmp_path / "crash.wav", np.zeros(100), 48_000)
    (tmp_path / "again").symlink_to(tmp_path)
    found = match_one_shots(tmp_path)
    assert (found.paths, found.by_sound) == (expected, set())
    assert {path.name for path in found.unreadable} == {"ride.wav", "crash.wav"}


def test_nameless_files_are_matched_by_sound_and_a_pad_sound_is_no_drum(tmp_path):
    recipes = {"hat": "drum_hat_909", "kick": "kick_house", "snare": "drum_snare_909"}
    expected = {
        drum: save(tmp_path / f"{index}.wav", id)
        for index, (drum, id) in enumerate(recipes.items())
    }
    soundfile.write(tmp_path / "3.wav", np.sin(np.arange(96_000) * 0.06) / 2, 48_000)
    found = match_one_shots(tmp_path)
    assert (found.paths, found.by_sound) == (expected, set(expected))


def test_a_huge_folder_is_refused_and_a_large_one_is_sampled(tmp_path, monkeypatch):
    first = save(tmp_path / "0.wav", "drum_hat_909")
    for index in range(1, 9):
        (tmp_path / f"{index}.wav").hardlink_to(first)
    monkeypatch.setattr(matching, "MOST_MEASURED_UNNAMED", 3)
    assert match_one_shots(tmp_path).unheard_count == 6
    monkeypatch.setattr(matching, "MAX_ENTRIES", 8)
    with pytest.raises(LimitExceededError, match="over 8 files"):
        match_one_shots(tmp_path)
