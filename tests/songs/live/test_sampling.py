"""What the sampler makes of small patches, heard by playing the Set back."""

from dataclasses import replace

import numpy as np
import pytest

from tests.formats.live.set_checks import value
from tests.render.studio import lane, module, patch, render, score, track
from tests.songs.live.likeness import differences_db
from tests.songs.live.player import RATE, Player
from tests.songs.live.sets import manual, write
from tonewire.music.expression import BEND, Moves
from tonewire.music.score import PatchParameter
from tonewire.songs.live.sampler import sample_part

CUTOFF = PatchParameter("filter", "CUTOFF")
LINE = [(at / 2, 0.3, 48 + 5 * (at % 3), 70 + 7 * at) for at in range(8)]


def synth(voice=None, amp=None, filter=None, *chains, **more):
    return patch(
        "osc > filter > amp > velocity > out",
        *chains,
        voice={"voices": 8} | (voice or {}),
        osc=module("Sawtooth", RETRIGGER=True),
        filter=module("SVF", **{"CUTOFF": "3 kHz", "RESONANCE": 0.1} | (filter or {})),
        amp=amp or module("ADSR", ATTACK="5 ms", SUSTAIN="70 %", RELEASE="300 ms"),
        velocity=module("Velo Mult", DEPTH="60 %"),
        **more,
    )


def heard(piece, folder, **options):
    """The Set, its one part as Live would play it, and as the preview does."""
    written, wanted = write(piece, folder, **options), render(piece).T
    name = written.roles["part"].track_name
    return written, Player(written.path, wanted.shape[1]).play(name), wanted


def levels_db(audio, seconds=0.05):
    frames = round(seconds * RATE)
    blocks = audio[0, : audio.shape[1] // frames * frames].reshape(-1, frames)
    return 10 * np.log10((blocks**2).mean(axis=1) + 1e-12)


def pitch_hz(audio, first_seconds, last_seconds):
    piece = audio[0, round(first_seconds * RATE) : round(last_seconds * RATE)]
    return np.abs(np.fft.rfft(piece * np.hanning(len(piece)), 4 * RATE)).argmax() / 4


def test_each_note_has_its_pitch_level_and_release(tmp_path):
    written, played, wanted = heard(score(track(synth(), *LINE), seconds=5), tmp_path)
    assert (written.roles["part"].plays_as, written.roles["part"].sample_count) == ("simpler", 3)
    is_heard = levels_db(wanted) > levels_db(wanted).max() - 25
    assert np.abs(levels_db(played) - levels_db(wanted))[is_heard].max() < 1.5
    for start, *_ in LINE:
        span = start + 0.02, start + 0.28
        assert pitch_hz(played, *span) == pytest.approx(pitch_hz(wanted, *span), abs=1)


def test_every_key_has_exactly_one_zone():
    part = track(synth(), *[(at / 8, 0.1, 30 + at) for at in range(70)])
    zones = sample_part(score(part, seconds=9), part, part.patch, part.notes).sound.zones
    assert 20 <= len(zones) <= 35
    assert [key for z in zones for key in range(z.low_key, z.high_key + 1)] == [*range(128)]
    assert all(min(abs(z.root_key - key) for z in zones) <= 1 for key in range(30, 100))


def test_one_zone_can_be_asked_for():
    part = track(synth(), *LINE)
    sampling = sample_part(score(part, seconds=5), part, part.patch, part.notes, most_zones=1)
    assert [(z.low_key, z.root_key, z.high_key) for z in sampling.sound.zones] == [(0, 53, 127)]


def test_a_note_longer_than_its_sample_loops_without_a_dip_or_a_click(tmp_path):
    rows = [(0, 9, 36), *((9.5 + at / 20, 0.04, 40 + at) for at in range(7))]
    dark = synth(filter={"CUTOFF": "200 Hz"})
    written, played, wanted = heard(score(track(dark, *rows), seconds=10), tmp_path)
    assert float(value(written.root, ".//MultiSamplePart/SampleEnd")) < 5 * RATE
    held = slice(2 * RATE, round(8.9 * RATE))
    assert np.abs(levels_db(played[:, held], 0.3) - levels_db(wanted[:, held], 0.3)).max() < 0.5
    assert np.abs(np.diff(played[0, held])).max() < 1.2 * np.abs(np.diff(wanted[0, held])).max()


def test_a_sound_that_ignores_the_key_being_let_go_plays_out(tmp_path):
    ring = synth({"voices": 1}, module("AD", ATTACK="1 ms", DECAY="2.5 s"))
    piece = score(track(ring, (0, 0.05, 36)), seconds=3)
    written, played, wanted = heard(piece, tmp_path, drum_ids=["part"])
    assert written.roles["part"].plays_as == "drum_rack"
    assert value(written.root, ".//OriginalSimpler/Globals/PlaybackMode") == "1"
    assert np.abs(played - wanted).max() < 0.01 * np.abs(wanted).max()


def test_a_short_sound_is_not_cut_off_by_a_note_shorter_than_usual():
    tick = synth(amp=module("AD", ATTACK="1 ms", DECAY="40 ms"))
    part = track(tick, (0, 0.01, 60), *[(at / 2, 0.3, 60) for at in range(1, 6)])
    sampling = sample_part(score(part, seconds=3), part, tick, part.notes)
    assert sampling.sound.release_seconds is None


def test_the_keys_of_a_chord_have_noise_of_their_own():
    hiss = patch("noise > amp > out", voice={"voices": 4}, noise="Noise", amp="ADSR")
    part = track(hiss, (1, 1, 60), (1, 1, 64))
    low, high = sample_part(score(part, seconds=3), part, hiss, part.notes).sound.zones
    assert abs(np.corrcoef(low.audio[0, :RATE], high.audio[0, :RATE])[0, 1]) < 0.1


def test_velocity_that_opens_a_filter_gets_layers(tmp_path):
    dark = {"CUTOFF": "300 Hz", "CUTOFF_MOD": "36 st"}
    keys = synth(None, None, dark, "touch > filter.MOD_IN", touch="Velocity In")
    rows = [(at, 0.5, 48, velocity) for at, velocity in enumerate((50, 75, 100) * 2)]
    written, played, wanted = heard(score(track(keys, *rows), seconds=6), tmp_path)
    assert written.roles["part"].plays_as == "simpler"
    assert written.roles["part"].sample_count > 1
    for first in range(0, 3 * RATE, RATE):
        note = slice(first, first + RATE)
        loudness_db, band_db = differences_db(played[:, note], wanted[:, note])
        assert abs(loudness_db) < 1.5 and abs(band_db) < 3


def test_simplers_filter_follows_a_sweep(tmp_path):
    rows = [(at / 2, 0.4, 48) for at in range(12)]
    sweep = lane(CUTOFF, (0, 66), (6, 110))
    written, played, wanted = heard(
        score(track(synth(), *rows, lanes=(sweep,)), seconds=6), tmp_path
    )
    assert written.roles["part"].plays_as == "simpler"
    for first in range(0, 6 * RATE, 2 * RATE):
        third = slice(first, first + 2 * RATE)
        loudness_db, band_db = differences_db(played[:, third], wanted[:, third])
        assert abs(loudness_db) < 1.5 and abs(band_db) < 3


@pytest.mark.parametrize(("legato_glide", "mode"), [(True, 1), (False, 2)])
def test_a_mono_patch_has_one_voice_and_its_glide(tmp_path, legato_glide, mode):
    voice = {"voices": 1, "glide_ms": 90, "legato_glide": legato_glide}
    (simpler,) = write(score(track(synth(voice), *LINE), seconds=5), tmp_path).devices("part")
    assert value(simpler, "Globals/NumVoices") == "0"
    assert manual(simpler, "Globals/PortamentoMode") == mode
    assert manual(simpler, "Globals/PortamentoTime") == pytest.approx(60)


def test_a_bend_is_played_by_simpler(tmp_path):
    bend = Moves(np.array([0, RATE]), np.array([0.0, 7.0]))
    part = replace(track(synth(), (0, 2, 57)), expression={BEND: bend})
    written, played, _ = heard(score(part, seconds=2), tmp_path)
    assert written.roles["part"].plays_as == "simpler"
    assert pitch_hz(played, 0.1, 0.9) == pytest.approx(220, abs=1)
    assert pitch_hz(played, 1.1, 1.9) == pytest.approx(329.6, abs=1)


def _plucked(voice):
    pluck = module("AD", ATTACK="1 ms", DECAY="150 ms")
    dark = {"CUTOFF": "200 Hz", "CUTOFF_MOD": "60 st"}
    return synth(voice, None, dark, "pluck > filter.MOD_IN", pluck=pluck)


def _wobbling():
    lfo = module("LFO", WAVE="Sine", TIMEBASE="Quarter note", RETRIGGER=False)
    dark = {"CUTOFF": "200 Hz", "CUTOFF_MOD": "48 st"}
    return synth(None, None, dark, "lfo > filter.MOD_IN", lfo=lfo)


SLIDING = {"voices": 1, "glide_ms": 60, "legato_glide": True, "retrigger_mode": "never"}
BEYOND_SAMPLES = {
    "slides": lambda: track(_plucked(SLIDING), *[(at / 4, 0.3, 40 + at % 3) for at in range(16)]),
    "without notes": lambda: track(patch("osc > out", osc="Sine"), (2, 0.5, 60)),
    "beat": lambda: track(_wobbling(), *LINE),
    "pitch": lambda: track(
        synth(), *LINE, lanes=(lane(PatchParameter("osc", "PITCH"), (0, 0), (4, 2)),)
    ),
    "filter cannot follow": lambda: track(
        synth(filter={"TYPE": "High-pass", "RESONANCE": 0.9}),
        *LINE,
        lanes=(lane(CUTOFF, (0, 50), (4, 125)),),
    ),
}


@pytest.mark.parametrize("why", BEYOND_SAMPLES)
def test_what_samples_cannot_carry_plays_as_audio_beside_its_muted_notes(tmp_path, why):
    part = BEYOND_SAMPLES[why]()
    written, played, wanted = heard(score(part, seconds=5), tmp_path)
    role = written.roles["part"]
    assert (role.plays_as, role.track_name) == ("rendered_audio", "part (audio)")
    assert why in role.reason
    assert np.abs(played - wanted)[:, : -RATE // 100].max() < 1e-4
    twin = written.tracks[role.notes_track_name]
    assert not manual(twin, "DeviceChain/Mixer/Speaker")
    assert len(twin.findall(".//MidiNoteEvent")) == len(part.notes)
    assert written.devices("part")[0].tag == "OriginalSimpler"


def test_the_same_pluck_without_slides_is_sampled():
    part = track(_plucked(SLIDING), *[(at / 4, 0.2, 40 + at % 3) for at in range(16)])
    assert sample_part(score(part, seconds=5), part, part.patch, part.notes).objections == []


def test_rests_take_no_room_in_rendered_audio(tmp_path):
    piece = score(track(_wobbling(), (0.3, 1, 40), (20.3, 1, 40)), seconds=24)
    written, played, wanted = heard(piece, tmp_path)
    clips = written.tracks["part (audio)"].findall(".//AudioClip")
    assert [(value(c, "CurrentStart"), value(c, "CurrentEnd")) for c in clips] == [
        ("0", "4"),
        ("40", "44"),
    ]
    assert int(value(clips[0], "SampleRef/DefaultDuration")) == 4 * RATE
    assert np.abs(played - wanted).max() < 1e-4


def test_a_silent_patch_and_a_role_without_notes_are_written(tmp_path):
    silent = track(patch(voice={"voices": 4}), *LINE, id="silent")
    written = write(score(silent, track(synth(), id="idle"), seconds=5), tmp_path)
    assert [role.plays_as for role in written.roles.values()] == ["simpler", "simpler"]
