"""Every style, rendered and measured."""

import pytest

from tests.compose.songs import FAMILIES
from tonewire.audio.analysis import analyze_file
from tonewire.audio.sections import score_sections
from tonewire.compose.scoring import to_score
from tonewire.compose.styles.catalogue import load_style, style_ids
from tonewire.render.song import render_score


@pytest.mark.parametrize("style_id", style_ids())
def test_every_role_is_heard_in_a_mix_with_headroom_a_mono_low_end_and_a_falling_spectrum(
    client, tmp_path, style_id
):
    style = load_style(style_id)
    usual = [kind for kind, part in style.parts.items() if part.chance]
    score = to_score(client.song.plan(style=style_id, seed=11, bars=4, roles=usual))
    stems = {track.id: tmp_path / f"{track.id}.wav" for track in score.tracks}
    rendering = render_score(score, tmp_path / "mix.wav", stems=stems)
    mix = analyze_file(tmp_path / "mix.wav").measurement

    for role_id, path in stems.items():
        stem = analyze_file(path).measurement
        assert -20 < stem.integrated_lufs + rendering.gain_db - mix.integrated_lufs < -2, role_id
        if role_id in ("kick", "bass"):
            assert stem.low_band.phase_coherence > 0.98, role_id
    assert mix.sample_peak_dbfs + rendering.limiting_db - rendering.gain_db < -3
    assert rendering.limiting_db < 4

    bands = {band.name: band for band in mix.bands}
    assert max(bands["sub"].width, bands["bass"].width / 2) < 0.05
    share_db = {name: band.level_dbfs - mix.rms_dbfs for name, band in bands.items()}
    assert max(share_db["sub"], share_db["bass"]) > -9
    assert -16 < share_db["mid"] < -3
    assert -27 < share_db["high_mid"] < share_db["mid"]
    assert (-45 if style.family == "ambient" else -30) < share_db["air"] < -12


@pytest.mark.parametrize("family", FAMILIES)
def test_the_peak_is_the_loudest_section_and_the_break_is_well_below_it(client, tmp_path, family):
    plan = client.song.plan(style=family, seed=12, bars=24, phrase_bars=2)
    score = to_score(plan)
    render_score(score, tmp_path / "mix.wav")
    levels = analyze_file(tmp_path / "mix.wav", score_sections(score)).measurement.sections
    loudness = {each.id: at.integrated_lufs for each, at in zip(plan.sections, levels, strict=True)}
    assert max(loudness, key=loudness.get) == "peak"
    assert loudness["break"] < loudness["peak"] - 2
