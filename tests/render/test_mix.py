"""The mixer, the returns, the master, and the files that they make."""

import re
import subprocess
import threading
from dataclasses import replace

import numpy as np
import pytest
import soundfile

from tests.render.studio import (
    RATE,
    amplitude_at,
    at,
    between,
    decibels,
    held,
    lane,
    note_hz,
    play_stereo,
    render,
    rms_db,
    score,
    track,
)
from tests.support import require_tool
from tonewire import errors
from tonewire.compose.scoring import to_score
from tonewire.music.effects import plain_buses
from tonewire.render.song import render_score

STEADY, TONE, BURST = map(held, ("Constant", "Sine", "Noise"))
RETURNS, MASTER = plain_buses(0.5)


def ffmpeg_reading(path):
    """Integrated loudness and true peak, by a meter that is not ours."""
    command = [require_tool("ffmpeg"), "-i", path, "-af", "ebur128=peak=true", "-f", "null", "-"]
    summary = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return [float(re.findall(rf"{name}: +(\S+)", summary)[-1]) for name in ("I", "Peak")]


@pytest.fixture
def song(client):
    return to_score(client.song.start("trance, 48 bars").plan)


@pytest.mark.parametrize("style", ["techno", "electro", "ambient"])
def test_a_preview_is_at_minus_14_lufs_and_under_minus_1_dbtp(client, tmp_path, style):
    piece = to_score(client.song.start(f"{style}, 48 bars").plan)
    rendering = render_score(piece, tmp_path / "a.wav")
    loudness, true_peak = ffmpeg_reading(tmp_path / "a.wav")
    assert loudness == pytest.approx(-14, abs=0.3)
    assert true_peak <= -1
    found = soundfile.info(tmp_path / "a.wav")
    assert (found.samplerate, found.channels, found.subtype) == (48_000, 2, "PCM_24")
    assert found.frames == rendering.frames == round((piece.duration_seconds + 2) * RATE)


@pytest.mark.parametrize(("style", "lufs"), [("house", -8), ("dnb", -8), ("downtempo", -20)])
def test_an_export_reaches_the_loudness_that_is_asked_for(client, tmp_path, style, lufs):
    review = client.song.start(f"{style}, 48 bars", export={"output_dir": tmp_path, "lufs": lufs})
    loudness, true_peak = ffmpeg_reading(review.manifest.paths.preview)
    assert loudness == pytest.approx(lufs, abs=0.3)
    assert true_peak <= -1


def test_a_passage_is_normalized_if_it_is_given_a_loudness(client):
    session_id = client.song.start("techno, 48 bars").session_id
    passage = client.song.render(session_id, start_bar=25, bars=4, lufs=-10)
    assert passage.normalized
    assert ffmpeg_reading(passage.path)[0] == pytest.approx(-10, abs=0.3)
    with pytest.raises(errors.ConflictError, match="normalize"):
        client.song.render(session_id, lufs=-10, normalize=False)


def test_the_limiter_catches_peaks_and_leaves_the_rest_at_one_gain(tmp_path):
    bed = track(
        TONE,
        (0, 5, 60, 127),
        (5, 5, 60),
        id="bed",
        lanes=(lane("gain_db", (0, -36), (5, -30), holds=True),),
    )
    hits = track(BURST, *[(second, 0.003, 60) for second in range(1, 10)], id="hits", gain_db=-12)
    rendering = render_score(score(bed, hits, seconds=10), tmp_path / "a.wav")
    loudness, true_peak = ffmpeg_reading(tmp_path / "a.wav")
    assert rendering.limiting_db > 6
    assert loudness == pytest.approx(-14, abs=0.5)
    assert true_peak <= -1
    audio = soundfile.read(tmp_path / "a.wav")[0][:, 0]
    levels = [rms_db(between(audio, second + 0.25, second + 0.95)) for second in range(10)]
    assert levels == pytest.approx(np.repeat([-39, -33], 5) + rendering.gain_db, abs=0.1)


def test_silence_stays_silent():
    assert not render(score(track(TONE), seconds=1), dry=False).any()
    assert not render(score(seconds=1), dry=False).any()


def test_the_fader_and_the_pan_keep_equal_power():
    assert play_stereo(STEADY, gain_db=-20)[-1] == pytest.approx([0.1, 0.1])
    assert play_stereo(STEADY, pan=-1)[-1] == pytest.approx([2**0.5, 0], abs=1e-6)
    moving = lane("gain_db", (0.2, 0), (0.6, -40)), lane("pan", (0, 0), (0.8, 1), holds=True)
    left, right = play_stereo(STEADY, lanes=moving).T
    assert at(left, 0.1, 0.4, 0.7, 0.9) == pytest.approx([1, 0.1, 0.01, 0], abs=1e-3)
    assert at(right, 0.9) == pytest.approx([0.01414], abs=1e-4)


def test_ducking_is_deepest_at_each_kick_and_recovers_evenly_in_decibels():
    kick = track(None, (0.2, 0.05, 36), (0.7, 0.05, 36), id="kick")
    pad = track(STEADY, (0, 2, 60), duck_db=12)
    audio = render(score(kick, pad, seconds=1.2, ducking_source_id="kick"))[:, 0]
    heard = decibels(np.array(at(audio, 0.185, 0.2, 0.325, 0.46, 0.7)))
    assert heard == pytest.approx([0, -12, -6, 0, -12], abs=0.3)


def wet(tmp_path, *rows, instrument=BURST, **sends):
    piece = score(track(instrument, *rows, sends=sends), seconds=4, returns=RETURNS)
    stems = {name: tmp_path / f"{name}.wav" for name in ("reverb", "delay")}
    render_score(piece, tmp_path / "a.wav", return_stems=stems)
    return sum(soundfile.read(stem)[0] for stem in stems.values())


def test_the_reverb_is_wide_dense_and_dies_away_in_about_two_seconds(tmp_path):
    left, right = wet(tmp_path, (0, 0.02, 60), reverb=1).T
    early, late = (np.fft.rfft(between(left, t, t + 0.5) * np.hanning(24000)) for t in (0.3, 1.3))
    middle, top = slice(150, 500), slice(4000, 5000)
    fall_db, top_fall_db = (
        rms_db(abs(early[band])) - rms_db(abs(late[band])) for band in (middle, top)
    )
    assert 60 / fall_db == pytest.approx(2.4, abs=0.3)
    assert top_fall_db > fall_db + 6
    tail = between(left, 0.3, 0.4)
    assert np.mean(tail**4) / np.mean(tail**2) ** 2 < 3.6  # Gaussian noise has 3.
    assert abs(np.corrcoef(left[9600:], right[9600:])[0, 1]) < 0.4


def test_a_send_of_one_returns_about_the_level_that_it_was_given(tmp_path):
    chord = [(0, 3, pitch) for pitch in (67, 71, 74, 78)]
    saws = held("Swarm")
    returned = wet(tmp_path, *chord, instrument=saws, reverb=1)
    sent = play_stereo(saws, *chord, seconds=3)
    assert rms_db(between(returned, 2, 3)) == pytest.approx(rms_db(between(sent, 2, 3)), abs=2)


def test_the_delay_repeats_on_dotted_eighths_from_side_to_side(tmp_path):
    audio = wet(tmp_path, (0, 0.02, 60), delay=1)
    repeats = np.array(
        [
            [rms_db(side) for side in between(audio, 0.375 * n, 0.375 * n + 0.02).T]
            for n in (1, 2, 3)
        ]
    )
    assert np.sign(repeats[:, 0] - repeats[:, 1]).tolist() == [1, -1, 1]
    assert (np.diff(repeats.max(axis=1)) < -3).all()
    assert rms_db(between(audio, 0, 0.37)) < -100


def test_the_low_end_is_mono_and_the_rest_stays_wide():
    left, right = render(
        score(track(TONE, (0, 2, 31), (0, 2, 72), pan=-1), seconds=2, master=MASTER), dry=False
    ).T
    low, high = (
        decibels(amplitude_at(left - right, hertz) / amplitude_at(left + right, hertz))
        for hertz in (note_hz(31), note_hz(72))
    )
    assert low < -30
    assert high == pytest.approx(0, abs=0.1)
    assert decibels(amplitude_at(right, note_hz(72)) / amplitude_at(left, note_hz(72))) < -40


def test_stems_add_up_to_the_dry_mix(song, tmp_path):
    stems = {part.id: tmp_path / "stems" / f"{part.id}.wav" for part in song.tracks}
    render_score(song, tmp_path / "a.wav", stems=stems, dry=True)
    whole = soundfile.read(tmp_path / "a.wav", dtype="float32")[0]
    parts = [soundfile.read(path, dtype="float32")[0] for path in stems.values()]
    assert all(abs(part).max() > 0.01 for part in parts)
    assert abs(sum(parts) - whole)[:-512].max() < 1e-5


def test_a_passage_sounds_as_it_does_in_the_whole_song(song, tmp_path):
    gain_db = render_score(song, tmp_path / "whole.wav").gain_db
    start, end = 33 * song.bar_ticks + 240, 37 * song.bar_ticks
    passage = render(song, dry=False, start_tick=start, end_tick=end, gain_db=gain_db)[:-1000]
    first = round(start * song.seconds_per_tick * RATE)
    same = soundfile.read(tmp_path / "whole.wav", len(passage), first)[0]
    assert rms_db(passage - same) < rms_db(same) - 30


def test_tracks_are_chosen_by_mute_or_by_name():
    piece = score(
        track(STEADY, (0, 1, 60), id="a"),
        track(STEADY, (0, 1, 60), id="b", gain_db=-20, muted=True),
        seconds=1,
    )
    assert render(piece)[9000, 0] == pytest.approx(1)
    assert render(piece, track_ids=["b"])[9000, 0] == pytest.approx(0.1)
    with pytest.raises(errors.NotFoundError, match=r"no track 'c'.*a, b"):
        render(piece, track_ids=["c"])


def test_the_same_score_gives_the_same_bytes(song, tmp_path):
    for name in "ab":
        render_score(song, tmp_path / f"{name}.wav")
    assert (tmp_path / "a.wav").read_bytes() == (tmp_path / "b.wav").read_bytes()


def test_cancelling_leaves_no_file_and_no_thread(song, tmp_path):
    def cancel(done, total, message):
        if done > 0:
            raise errors.CancelledError("stop")

    before = threading.active_count()
    with pytest.raises(errors.CancelledError):
        render_score(song, tmp_path / "a.wav", stems={"kick": tmp_path / "b.wav"}, progress=cancel)
    assert list(tmp_path.iterdir()) == []
    assert threading.active_count() == before


def test_an_existing_file_is_kept(tmp_path):
    (tmp_path / "a.wav").write_text("mine")
    with pytest.raises(errors.UnwritableFileError):
        render_score(score(seconds=1), tmp_path / "a.wav")
    assert (tmp_path / "a.wav").read_text() == "mine"


def test_more_than_an_hour_is_refused(tmp_path):
    with pytest.raises(errors.LimitExceededError, match="60 minutes"):
        render_score(replace(score(seconds=1), duration_ticks=3601 * RATE), tmp_path / "a.wav")
