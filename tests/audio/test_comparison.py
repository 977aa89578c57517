import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.audio.signals import programme, tone, write
from tonewire import errors


@pytest.fixture
def compare(client, tmp_path):
    def compare(first, second, **arguments):
        paths = write(tmp_path / "a.wav", first), write(tmp_path / "b.wav", second)
        return client.audio.compare(paths[0], second_path=paths[1], **arguments)

    return compare


def test_the_louder_file_is_turned_down_into_verified_copies(face, tmp_path):
    samples = programme(3)
    paths = (
        write(tmp_path / "mix.wav", samples),
        write(tmp_path / "mix.flac", samples / 2, subtype="PCM_24"),
    )
    folders = set()
    for _ in range(2):
        result = face.call(
            "grid_audio_compare", first_path=paths[0], second_path=paths[1], output_dir=tmp_path
        )
        assert [result[side]["gain_db"] for side in ("first", "second")] == pytest.approx(
            [-6.02, 0], abs=0.01
        )
        assert result["residual_db"] < -70
        for copy in (result[side]["matched"] for side in ("first", "second")):
            assert hashlib.sha256(Path(copy["path"]).read_bytes()).hexdigest() == copy["sha256"]
            np.testing.assert_allclose(soundfile.read(copy["path"])[0], samples / 2, atol=1e-4)
            folders.add(Path(copy["path"]).parent)
    assert len(folders) == 2


def test_rms_and_loudness_can_disagree_about_which_is_louder(compare, tmp_path):
    low, high = tone(4, -18, 40), tone(4, -20, 4000)
    by_rms = compare(low, high)
    assert (by_rms.first.gain_db, by_rms.second.gain_db) == pytest.approx((-2, 0), abs=0.01)
    assert by_rms.loudness_difference_lu > 8
    matched = compare(low, high, match="loudness", output_dir=tmp_path)
    assert matched.first.gain_db == 0
    assert matched.second.matched.integrated_lufs == pytest.approx(matched.target_db, abs=0.01)


def test_matching_allows_for_the_absolute_gate(compare, tmp_path):
    swelling = np.vstack((tone(4, -20), tone(4, -29)))
    result = compare(tone(8, -66), swelling, match="loudness", output_dir=tmp_path)
    assert result.second.matched.integrated_lufs == pytest.approx(result.target_db, abs=0.02)


def test_a_change_is_found_by_band_and_time(compare, cli):
    first = tone(12, -12, 100) + tone(12, -40, 10000)
    second = first.copy()
    second[7 * 48000 : 8 * 48000] += tone(1, -30, 10000) * [1, -1]
    result = compare(first, second)
    air = result.bands[-1]
    assert air.difference_db == pytest.approx(10 * np.log10(1 + 10 / 12), abs=0.05)
    assert air.width_difference == pytest.approx(10 / 22, abs=0.01)
    worst = max(result.timeline, key=lambda span: abs(span.band_difference_db))
    assert (worst.start_seconds, worst.band) == (7, "air")
    assert worst.band_difference_db == pytest.approx(10.4, abs=0.3)
    paths = result.first.measurement.path, result.second.measurement.path
    assert "They differ most from 0:07 to 0:08" in cli("compare", *paths).stdout
    assert json.loads(cli("compare", *paths, "--json").stdout) == result.model_dump(mode="json")


def test_the_same_samples_in_another_container_are_identical(client, tmp_path):
    samples = (programme(2) * 32767).astype(np.int16)
    first, second = (
        write(tmp_path / name, samples, subtype="PCM_16") for name in ("a.wav", "a.flac")
    )
    result = client.audio.compare(first, second_path=second)
    assert (result.identical, result.residual_db) == (True, None)


def test_unlike_files_are_compared_with_warnings(client, tmp_path):
    first = write(tmp_path / "a.wav", tone(2, -9, rate_hz=8000, channels=1), 8000)
    result = client.audio.compare(first, second_path=write(tmp_path / "b.wav", tone(5, -12)))
    assert (result.timeline[-1].end_seconds, len(result.bands), len(result.warnings)) == (2, 5, 2)
    assert result.bands[3].difference_db == pytest.approx(0, abs=0.02)


def test_what_cannot_be_matched_or_copied_leaves_nothing(compare, tmp_path):
    out = tmp_path / "out"
    with pytest.raises(errors.EmptyError, match=r"b\.wav is silent"):
        compare(tone(1, -9), tone(1, None), output_dir=out)
    with pytest.raises(errors.EmptyError, match="too short"):
        compare(tone(1, -9), tone(0.1, -9), match="loudness", output_dir=out)
    with pytest.raises(errors.UnreadableFileError, match="non-finite"):
        compare(tone(1, -9), tone(1, -9) * [1, np.nan], output_dir=out)
    assert not out.exists()
    with pytest.raises(errors.UnwritableFileError):
        compare(tone(1, -9), tone(1, -9), output_dir=tmp_path / "a.wav")
