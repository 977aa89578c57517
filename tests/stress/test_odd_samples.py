"""Odd audio, wherever a song takes audio: it is heard, or refused with its cause."""

import numpy as np
import pytest
import soundfile

from tonewire import TonewireError

USES = {
    "sounds.pad": lambda path: {"sounds": {"pad": str(path)}},
    "sounds.percussion.hat": lambda path: {"sounds": {"percussion.hat": str(path)}},
    "parts": lambda path: {"parts": [{"audio_path": path, "role": "pad"}]},
    "like": lambda path: {"like": path},
}


def plucks(rate_hz=8000, seconds=6, channels=1, spike=0.0):
    time = np.arange(rate_hz * seconds) / rate_hz
    mono = 0.4 * np.sin(2 * np.pi * 110 * time) * np.exp(-5 * (time % 0.5))
    mono[100] = spike
    return np.tile(mono[:, None], channels), rate_hz


def started(client, tmp_path, audio, use):
    soundfile.write(path := tmp_path / "odd.wav", *audio, "FLOAT")
    return client.song.start("techno, 8 bars, 120 bpm", roles=["percussion", "pad"], **use(path))


@pytest.mark.parametrize("field", USES)
@pytest.mark.parametrize(
    ("audio", "cause"),
    [
        ((np.zeros(0), 8000), "holds no audio|is silent"),
        ((np.full(48_000, 0.5), 8000), "is silent"),
        (plucks(spike=np.nan), "not numbers"),
        (plucks(spike=-np.inf), "not numbers"),
        (plucks(spike=1e6), "far beyond full scale"),
        (plucks(spike=3e38), "far beyond full scale"),
        (plucks(rate_hz=100), "100 Hz"),
    ],
    ids=["empty", "offset", "nan", "infinite", "spike", "overflow", "rate"],
)
def test_a_refusal_names_the_file_and_the_cause(client, home, tmp_path, audio, cause, field):
    with pytest.raises(TonewireError, match=rf"odd\.wav.*({cause})") as refusal:
        started(client, tmp_path, audio, USES[field])
    assert refusal.value.fields == (field,)
    assert not (home / "assets").exists()


@pytest.mark.parametrize("scale", [1e-3, 32_768])
def test_a_faint_loop_and_one_on_an_integers_scale_are_brought_to_level(client, tmp_path, scale):
    audio, rate_hz = plucks(rate_hz=11_025)
    started(client, tmp_path, (audio * scale, rate_hz), USES["parts"])
    heard = client.song.render("last", role_id="pad", bars=2, normalize=False).path
    assert 0.02 < np.abs(soundfile.read(heard)[0]).max() < 1


def test_three_bars_whose_channels_cancel_can_be_chopped(client, tmp_path):
    audio, rate_hz = plucks(channels=2)

    def chopped(path):
        return {"parts": [{"audio_path": path, "slices": "chop", "bars": 3}]}

    plan = started(client, tmp_path, (audio * [1, -1], rate_hz), chopped).plan
    assert [len(voice.pads) for voice in plan.synthesis_spec.voices if voice.recipe == "odd"] == [
        12
    ]
