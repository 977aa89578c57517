import hashlib
import json
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.audio.signals import RATE_HZ, programme, tone, tones, write
from tests.support import require_tool
from tonewire import Client, TonewireError, errors

LEVELS = ["integrated_lufs", "max_momentary_lufs", "max_short_term_lufs", "lra_lu"]
PEAKS = ["true_peak_dbtp", "sample_peak_dbfs", "rms_dbfs", "crest_db", "tail_rms_dbfs"]


def test_every_face_gives_the_measurements_at_the_top_level(face, tmp_path):
    path = write(tmp_path / "tóne 1.wav", tone(4, -23), subtype="PCM_24")
    found = face.call("grid_audio_analyze", path=path)
    expected = [-23, -23, -23, 0, -23, -23, -26.01, 3.01, -26.01]
    assert [found[name] for name in LEVELS + PEAKS] == pytest.approx(expected, abs=0.02)
    assert found["sha256"] == hashlib.sha256(path.read_bytes()).hexdigest()
    assert (found["frames"], found["sample_count"], found["technical_pass"]) == (
        192000,
        384000,
        True,
    )


def test_the_command_prints_a_line_for_each_file_and_goes_on_after_a_bad_one(cli, tmp_path):
    good = write(tmp_path / "good.wav", tone(1, -20))
    run = cli("analyze", good, tmp_path / "absent.wav", good, "--json")
    first, failure, last = map(json.loads, run.stdout.splitlines())
    assert (run.exit_code, first, failure["error"]["code"]) == (1, last, "unreadable_file")
    assert "-20.0 LUFS" in cli("analyze", good).stdout


@pytest.mark.parametrize("seconds", [0, 5])
def test_silence_has_no_levels_and_does_not_pass(measure, cli, seconds):
    found = measure(tone(seconds, None))
    assert [getattr(found, name) for name in LEVELS + PEAKS] == [None] * 9
    assert (found.low_band.phase_coherence, found.envelope.median_dbfs) == (None, None)
    assert {(band.level_dbfs, band.width) for band in found.bands} == {(None, None)}
    assert not found.technical_pass
    assert found.warnings[0] in cli("analyze", found.path).stdout


def test_a_few_samples_have_peaks_but_no_loudness(measure):
    found = measure(np.array([[0.0], [0.5], [0.0]]))
    assert [getattr(found, name) for name in LEVELS] == [None] * 4
    assert [found.true_peak_dbtp, found.rms_dbfs] == pytest.approx([-6.02, -10.79], abs=0.01)
    assert "400 ms" in found.warnings[0]


def test_non_finite_samples_are_counted_and_spoil_nothing_else(measure):
    samples = tone(4, -23)
    samples[[24, 48, 96000], [0, 1, 1]] = np.nan, np.inf, -np.inf
    found = measure(samples)
    assert (found.non_finite_samples, found.clipped_samples, found.technical_pass) == (3, 0, False)
    assert found.integrated_lufs == pytest.approx(-23, abs=0.02)
    assert "NaN" in found.warnings[0]


def test_enormous_samples_are_clipping(measure):
    found = measure(tone(1, 760))
    assert found.sample_peak_dbfs == pytest.approx(760)
    assert found.clipped_samples > 90000


@pytest.mark.parametrize(
    ("name", "subtype"),
    [
        *((f"a.{kind}", "PCM_24") for kind in ("wav", "rf64", "w64", "aiff", "au", "flac")),
        ("a.wav", "FLOAT"),
        ("a.ogg", "VORBIS"),
        ("a.mp3", "MPEG_LAYER_III"),
    ],
)
def test_a_cut_off_file_says_so_and_keeps_what_is_there(client, tmp_path, name, subtype):
    path = write(tmp_path / name, programme(6), subtype=subtype)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2 + 1])
    found = client.audio.analyze(path)
    assert found.truncated
    assert "cut off" in found.warnings[0]
    assert found.duration_seconds == pytest.approx(3, abs=1)


@pytest.mark.parametrize("kind", ["wav", "flac", "ogg", "mp3", "opus"])
def test_a_file_that_ffmpeg_streamed_is_whole(client, tmp_path, kind):
    source, path = write(tmp_path / "source.wav", programme(4)), tmp_path / "misnamed.raw"
    command = [require_tool("ffmpeg"), "-i", source, "-f", kind, "-"]
    path.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
    found = client.audio.analyze(path)
    assert not found.truncated
    assert found.duration_seconds == pytest.approx(4, abs=0.06)


@pytest.mark.parametrize(
    ("name", "layout", "speakers"),
    [
        ("a.wav", "2.1", "L R LFE"),
        ("a.wav", "4.0", "L R C Cb"),
        ("a.wav", "5.1(side)", "L R C LFE Ls Rs"),
        ("a.wav", "5.1", "L R C LFE Ls Rs"),
        ("a.wav", "7.1", "L R C LFE Lb Rb Ls Rs"),
        ("a.ogg", "5.1", "L C R Ls Rs LFE"),
    ],
)
def test_channels_follow_the_files_layout(client, tmp_path, name, layout, speakers):
    path, source = (
        tmp_path / name,
        f"sine=997:d=1,pan={layout}|FR=c0|LFE=c0".removesuffix(
            "|LFE=c0" if "LFE" not in speakers else ""
        ),
    )
    command = [require_tool("ffmpeg"), "-f", "lavfi", "-i", source, path]
    subprocess.run(command, capture_output=True, check=True)
    found = client.audio.analyze(path)
    assert found.channel_layout == speakers.split()
    assert found.integrated_lufs == pytest.approx(-21.07, abs=0.3)
    assert found.stereo.phase_coherence == pytest.approx(0, abs=0.01)


def test_unreadable_files_name_their_cause(face, tmp_path):
    contents = {
        "is empty": b"",
        "not recogni": b"just some text" * 9,
        "damaged": b"\0\0\0\x18ftypM4A " * 9,
    }
    for cause, content in contents.items():
        (tmp_path / "bad.wav").write_bytes(content)
        with pytest.raises(errors.UnreadableFileError, match=cause):
            face.call("grid_audio_analyze", path=tmp_path / "bad.wav")
    with pytest.raises(errors.UnreadableFileError, match="a folder"):
        face.call("grid_audio_analyze", path=tmp_path)
    with pytest.raises(errors.LimitExceededError, match="1000 Hz"):
        face.call("grid_audio_analyze", path=write(tmp_path / "slow.wav", tone(1, -9), 1000))


@given(position=st.integers(0, 47), value=st.integers(0, 255))
def test_a_damaged_header_gives_a_result_or_a_clear_error(client, tmp_path, position, value):
    path = write(tmp_path / "a.wav", tone(0.05, -9), subtype="PCM_24")
    data = bytearray(path.read_bytes())
    data[position] = value
    path.write_bytes(data)
    try:
        outcome = client.audio.analyze(path).sha256
    except TonewireError as error:
        outcome = error.code
    assert outcome in (hashlib.sha256(data).hexdigest(), "unreadable_file", "limit_exceeded")


def test_a_file_that_changes_meanwhile_is_refused(tmp_path):
    path = write(tmp_path / "a.wav", tone(1, -9))
    with (
        Client(on_progress=lambda *_: write(path, tone(2, -9))) as client,
        pytest.raises(errors.StaleStateError),
    ):
        client.audio.analyze(path)


@pytest.mark.parametrize("subtype", ["PCM_16", "PCM_24", "FLOAT"])
def test_clipping_is_counted_and_located(measure, subtype):
    samples = tone(8, -0.01)
    samples[48000:48005, 0], samples[60000:60002], samples[261700:262900, 1] = 1, -1, 1
    found = measure(samples, subtype=subtype)
    spans = [(span.start_seconds, span.end_seconds, span.samples) for span in found.clipped_spans]
    assert spans == [(1, 1.26, 9), (5.45, 5.48, 1200)]
    assert (found.clipped_samples, found.technical_pass) == (1209, False)


def test_only_the_worst_clipped_spans_are_listed(measure):
    samples = tone(40, -9, rate_hz=8000)
    for second in range(40):
        samples[second * 8000 : second * 8000 + second + 1, 0] = 1
    found = measure(samples, 8000)
    assert found.clipped_span_count == 40
    assert [span.start_seconds for span in found.clipped_spans] == list(range(24, 40))


def test_bands_hold_their_own_level_and_width(measure):
    samples = tone(5, -12, 40) + tone(5, -24, 1000) * [1, -1] + tone(5, -30, 12000) * [1, 0]
    found = measure(samples)
    bands = {band.name: (band.level_dbfs, band.width) for band in found.bands}
    assert bands["sub"] == pytest.approx((-15.01, 0), abs=0.05)
    assert bands["mid"] == pytest.approx((-27.01, 1), abs=0.05)
    assert bands["air"] == pytest.approx((-36.02, 0.5), abs=0.05)
    assert bands["high_mid"][0] < -65


@pytest.mark.parametrize(("frames", "channels"), [(1, 1), (100, 2), (6144, 2), (300_001, 6)])
def test_bands_add_up_to_the_rms(measure, frames, channels):
    found = measure(np.random.default_rng(frames).uniform(-0.3, 0.5, (frames, channels)))
    total = sum(10 ** (band.level_dbfs / 10) for band in found.bands)
    assert 10 * np.log10(total) == pytest.approx(found.rms_dbfs, abs=0.005)


def test_the_low_band_is_a_first_order_filter_at_120_hz(measure):
    samples = programme(3) + tone(3, -20, 200) * [1, -1]
    pole = np.exp(-2 * np.pi * 120 / RATE_HZ)
    response = (1 - pole) * pole ** np.arange(1000)
    mid, side = (np.mean(np.convolve(samples @ [0.5, k], response) ** 2) for k in (0.5, -0.5))
    low = measure(samples).low_band
    assert [low.mid_dbfs, low.side_dbfs] == pytest.approx(10 * np.log10([mid, side]), abs=0.06)
    assert low.phase_coherence == pytest.approx((mid - side) / (mid + side), abs=0.002)
    cancelling = measure(tone(1, -9, 50) * [1, -1]).low_band
    assert (cancelling.phase_coherence, cancelling.mid_dbfs) == (-1, None)


def test_the_envelope_summary(measure):
    found = measure(tones((0.5, None), (2, -27), (0.5, -7), (1, None)) + 1e-5)
    envelope = found.envelope
    assert (envelope.windows, envelope.silent_windows) == (400, 150)
    assert (envelope.first_sound_seconds, envelope.last_sound_seconds) == (0.5, 3)
    assert (envelope.median_dbfs, envelope.p95_dbfs) == (-30, -10)
    assert 2.5 <= envelope.loudest_seconds < 3
    assert found.dc_offset == pytest.approx(1e-5)


SECTIONS = [
    {"name": "intro", "start_seconds": 0, "end_seconds": 4.125},
    {"name": "drop", "start_seconds": 4.125, "end_seconds": 10},
]


def test_sections_are_measured_on_their_own(measure):
    samples = np.vstack((tone(4.125, -30), tone(5.875, -10, 100)))
    after = {"name": "after", "start_seconds": 11, "end_seconds": 12}
    found = measure(samples, sections=[*SECTIONS, after])
    intro, drop, beyond = found.sections
    assert [intro.integrated_lufs, intro.sample_peak_dbfs] == pytest.approx([-30, -30], abs=0.02)
    assert [drop.rms_dbfs, drop.bands_dbfs["bass"]] == pytest.approx([-13, -13], abs=0.1)
    assert (beyond.integrated_lufs, beyond.rms_dbfs, beyond.bands_dbfs) == (None, None, {})
    assert found.warnings == ["These sections run past the end of the file: after."]
    with pytest.raises(errors.InvalidInputError, match="after"):
        measure(samples, sections=[after | {"end_seconds": 11}])


def test_an_exports_own_audio_takes_its_manifests_sections(measure, tmp_path):
    manifest, samples = tmp_path / "manifest.json", tone(10, -20, rate_hz=8000)
    sections = [section | {"bars": 2} for section in SECTIONS]
    manifest.write_text(json.dumps({"sections": sections, "title": "x"}), "utf-16")
    (tmp_path / "stems").mkdir()
    for name, count in {"preview.wav": 2, "stems/kick.wav": 2, "bounce.wav": 0}.items():
        assert len(measure(samples, 8000, name=name).sections) == count
    assert len(measure(samples, 8000, name="preview.flac", subtype="PCM_16").sections) == 2
    assert measure(samples, 8000, manifest_path=manifest).sections[1].name == "drop"
    manifest.write_text("{}")
    assert measure(samples, 8000, name="preview.wav").sections == []
    with pytest.raises(errors.UnreadableFileError, match="sections"):
        measure(samples, 8000, manifest_path=manifest)


@pytest.mark.parametrize("levels", [(0, 1), (1, 0)])
def test_a_variable_rate_mp3_without_a_length_is_read_whole(client, tmp_path, levels):
    samples = np.vstack(
        [np.random.default_rng(1).uniform(-0.3, 0.3, (96000, 2)) * k for k in levels]
    )
    source, path = write(tmp_path / "source.wav", samples), tmp_path / "a.mp3"
    command = [require_tool("ffmpeg"), "-i", source, "-q:a", "2", "-write_xing", "0", path]
    subprocess.run(command, capture_output=True, check=True)
    found = client.audio.analyze(path)
    assert (found.duration_seconds, found.truncated) == (pytest.approx(4, abs=0.06), False)


@pytest.mark.parametrize(("name", "subtype"), [("a.ogg", "VORBIS"), ("a.mp3", "MPEG_LAYER_III")])
def test_the_first_of_two_joined_files_is_not_passed_off_as_the_whole(
    client, tmp_path, name, subtype
):
    path = tmp_path / name
    parts = [write(path, programme(3, seed=seed), subtype=subtype).read_bytes() for seed in (1, 2)]
    path.write_bytes(b"".join(parts))
    found = client.audio.analyze(path)
    assert found.truncated or found.duration_seconds > 5.9
