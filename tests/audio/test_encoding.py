import numpy as np
import pytest
import soundfile

from tests.audio.signals import RATE_HZ
from tonewire.audio.encoding import as_wav


@pytest.mark.parametrize("is_loop", [False, True])
def test_a_long_mp3_has_its_exact_length_and_no_seam_where_its_stretches_join(tmp_path, is_loop):
    turns = np.arange(75 * RATE_HZ + 77)[:, np.newaxis] * [220 / RATE_HZ, 3001 / RATE_HZ]
    tones = 0.4 * np.sin(2 * np.pi * turns)
    with as_wav(tmp_path / "a.mp3", is_loop=is_loop) as wav_path:
        soundfile.write(wav_path, tones, RATE_HZ, "FLOAT")
    decoded = soundfile.read(tmp_path / "a.mp3")[0]
    assert decoded.shape == tones.shape
    assert abs(decoded - tones)[RATE_HZ:-RATE_HZ].max() < 0.002


@pytest.mark.parametrize("is_loop", [False, True])
@pytest.mark.parametrize("frames", [11_519, 11_520, 11_521, 11_560, 11_567, 11_568, 12_100])
def test_an_mp3_keeps_its_length_wherever_in_a_packet_it_ends(tmp_path, frames, is_loop):
    with as_wav(tmp_path / "a.mp3", is_loop=is_loop) as wav_path:
        soundfile.write(wav_path, 0.3 * np.sin(np.arange(frames) / 20), RATE_HZ)
    assert len(soundfile.read(tmp_path / "a.mp3")[0]) == frames
