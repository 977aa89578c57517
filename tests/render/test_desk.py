"""Chains on tracks, pads, returns and the master, and the stems that they give."""

from dataclasses import replace

import numpy as np
import pytest
import soundfile

from tests.render.studio import (
    RATE,
    at,
    between,
    decibels,
    fx_grid,
    held,
    lane,
    render,
    rms_db,
    score,
    track,
)
from tonewire import errors
from tonewire.music.effects import KINDS, new_effect
from tonewire.music.score import EffectParameter, Master, Pad, Return, Send
from tonewire.render.song import render_score

STEADY, SAW = held("Constant"), held("Sawtooth")
ECHO_GRID = fx_grid("source > late > out", late="Delay")
CLEAR = new_effect("limiter", ceiling_db=0), new_effect("tape", mix=0.001)
"""They change next to nothing, but are late."""


def read(path):
    return soundfile.read(path)[0]


def kit(*rows, effects=(), lanes=(), gain_db=0, **pads):
    members = [
        Pad(name, name, note, **{"patch": STEADY, **values})
        for note, (name, values) in enumerate(pads.items(), 40)
    ]
    mixer = {"effects": effects, "lanes": lanes, "gain_db": gain_db}
    return track(None, *rows, id="kit", pads=tuple(members), **mixer)


def test_pads_have_their_own_levels_pans_lanes_and_mutes():
    drums = kit(
        *[(0.2 * n, 0.1, 40 + n) for n in range(5)],
        gain_db=-20,
        a={"gain_db": 20},
        b={"pan": -1},
        c={"muted": True},
        d={"lanes": (lane("gain_db", (0, 0), (0.5, -20), holds=True),)},
    )
    piece = score(drums, seconds=1)
    expected = [[1, 1], [0.1414, 0], [0, 0], [0.01, 0.01], [0, 0]]
    heard = at(render(piece), 0.05, 0.25, 0.45, 0.65, 0.85)
    assert np.array(heard) == pytest.approx(np.array(expected), abs=1e-3)
    alone = render(piece, track_ids=["kit.c", "kit.d"])[:, 0]
    assert at(alone, 0.05, 0.45, 0.65) == pytest.approx([0, 0.1, 0.01], abs=1e-3)
    with pytest.raises(errors.NotFoundError, match=r"kit\.e.*kit, kit\.a, kit\.b"):
        render(piece, track_ids=["kit.e"])


@pytest.mark.parametrize("voices", [1, 4])
def test_a_later_hit_chokes_its_group_and_no_other_pad(voices):
    ringing = held("Constant", voices)
    drums = kit(
        *[(0, 1, 40), (0, 0.1, 41), (0.5, 0.1, 41), (0, 1, 42)],
        open={"choke_group": "hats", "patch": ringing},
        closed={"choke_group": "hats", "muted": True},
        ride={"gain_db": -20},
    )
    audio = render(score(drums, seconds=1))[:, 0]
    assert at(audio, 0.499, 0.506) == pytest.approx([1.1, 0.1], abs=1e-3)
    assert abs(np.diff(between(audio, 0.4, 0.6))).max() < 0.01


@pytest.mark.parametrize("source", ["kit", "kit.a"])
def test_a_compressor_hears_its_sidechain_even_when_that_is_muted(source):
    drums = replace(kit((1, 0.2, 40), (2.5, 0.2, 41), a={}, b={}, gain_db=-40), muted=True)
    values = {"threshold_db": -24, "ratio": 2, "attack_ms": 1, "release_ms": 20}
    pump = new_effect("compressor", sidechain=source, **values)
    bed = track(STEADY, (0, 0.1, 60), (1.1, 2, 60), effects=(pump,))
    heard = decibels(np.array(at(render(score(drums, bed, seconds=3))[:, 0], 0.05, 1.103, 2, 2.6)))
    assert heard == pytest.approx([0, -12, 0, -12 if source == "kit" else 0], abs=0.1)
    assert at(render(score(bed, seconds=3))[:, 0], 1.15) == pytest.approx([1])


def test_a_lane_moves_the_depth_of_ducking():
    kick = track(None, (0.2, 0.05, 36), (0.7, 0.05, 36), id="kick")
    pad = track(STEADY, (0, 2, 60), lanes=(lane("duck_db", (0, 0), (0.5, 9), holds=True),))
    audio = render(score(kick, pad, seconds=1, ducking_source_id="kick"))[:, 0]
    assert decibels(np.array(at(audio, 0.2, 0.7))) == pytest.approx([0, -9], abs=0.3)


def test_every_way_through_the_desk_arrives_at_the_same_time():
    def piece(late):
        pads = {"a": {"patch": SAW, "effects": late, "sends": {"x": 0.5}}, "b": {"patch": SAW}}
        notes = (0, 30, 40, 1), (0, 30, 41, 1)
        quiet = (new_effect("eq", gain_db=-20),)
        drums = kit(
            *notes,
            effects=quiet + late,
            **{k: {**v, "effects": quiet + v.get("effects", ())} for k, v in pads.items()},
        )
        line = track(SAW, (0, 30, 60), effects=quiet + late, sends={"y": 1})
        returns = Return("y", "", effects=late), Return("x", "", effects=late, sends={"y": 1})
        return score(drums, line, seconds=23, returns=returns, master=Master(effects=late))

    plain, late = (render(piece(each), dry=False, gain_db=0) for each in ((), CLEAR))
    assert rms_db(plain) > -30
    assert abs(late - plain).max() < 0.005


def test_returns_that_send_in_a_circle_are_refused():
    returns = Return("a", "", sends={"b": 1}), Return("b", "", sends={"a": 0.1})
    with pytest.raises(errors.ConflictError, match="circle"):
        render(score(seconds=1, returns=returns), dry=False)


def every_effect():
    """A piece with rests, in which all the effects act and move."""
    values = {
        "eq": {"low_cut_hz": 100, "mid_db": -6},
        "filter": {"lfo_octaves": 1},
        "compressor": {"sidechain": "kit.a", "threshold_db": -12},
        "width": {"spread": 0.4},
        "tape": {"hiss_db": -60},
        "grid": {"patch": ECHO_GRID},
    }
    effects = {kind: new_effect(kind, **values.get(kind, {})) for kind in KINDS}
    hits = [(n / 2, 0.1, 40 + n % 2) for n in range(60)]
    drums = kit(*hits, gain_db=-20, a={"patch": SAW}, b={"patch": SAW, "sends": {"room": 0.5}})
    line = track(
        SAW,
        *[(second, 1, 50 + second) for second in (0, 1, 19, 21, 23, 24, 26)],
        gain_db=-12,
        effects=tuple(effects.values()),
        sends={"echo": 0.3},
        lanes=(
            lane(EffectParameter("chorus", "rate_hz"), (0, 0.2), (30, 3)),
            lane(EffectParameter("filter", "cutoff_hz"), (20, 500), (25, 4000)),
            lane(EffectParameter("delay", "mix"), (0, 0), (24, 0.5), holds=True),
            lane(Send("room"), (0, 0), (30, 1)),
        ),
    )
    returns = (
        Return("room", "", effects=(effects["reverb"], effects["saturation"]), duck_db=6),
        Return("echo", "", effects=(effects["delay"],), sends={"room": 0.3}, gain_db=-3, pan=0.5),
    )
    master = Master(effects=(new_effect("compressor", threshold_db=-30), effects["limiter"]))
    return score(drums, line, seconds=28, returns=returns, master=master, ducking_source_id="kit")


def test_the_stems_of_tracks_and_returns_add_up_to_what_the_master_is_given(tmp_path):
    stems, returns = (
        {name: tmp_path / f"{name}.wav" for name in names}
        for names in (("kit", "part", "kit.a", "kit.b"), ("room", "echo"))
    )
    piece = replace(every_effect(), master=Master())
    render_score(piece, tmp_path / "a.wav", stems=stems, return_stems=returns, gain_db=0)
    audio = {name: read(path) for name, path in (stems | returns).items()}
    assert all(rms_db(each) > -60 for each in audio.values())
    assert abs(audio["kit.a"] + audio["kit.b"] - audio["kit"]).max() < 1e-6
    # Even a bare master takes out what lies beyond hearing.
    total = np.fft.rfft(sum(audio[name] for name in ("kit", "part", "room", "echo")), axis=0)
    s = 1j * np.tan(np.pi * np.fft.rfftfreq(30 * RATE))[:, None]
    low, high = np.tan(np.pi * np.array([8, 19_500]) / RATE)
    expected = np.fft.irfft(total * s / (s + low) * high / (s + high), axis=0)
    assert abs(expected - read(tmp_path / "a.wav")).max() < 1e-4


def test_a_passage_of_every_effect_matches_the_whole_and_the_whole_repeats_exactly():
    piece = every_effect()
    whole = render(piece, dry=False, gain_db=0)
    assert (whole == render(piece, dry=False, gain_db=0)).all()
    start = 24 * RATE + 77
    passage = render(piece, dry=False, gain_db=0, start_tick=start)
    assert rms_db(passage - whole[start:]) < rms_db(passage) - 30


def test_a_tail_rings_through_rests_and_windows_and_a_switched_off_effect_does_nothing():
    echo = new_effect("delay", time_beats=8, feedback=0, ping_pong=False, mix=1)
    piece = score(track(SAW, (20, 0.1, 60), effects=(echo,)), seconds=25)
    sounding = np.flatnonzero(abs(render(piece)[:, 1]) > 0.01) / RATE
    assert [sounding[0], sounding[-1]] == pytest.approx([24, 24.1], abs=0.01)
    off = track(SAW, (0, 0.1, 60), effects=(echo.model_copy(update={"enabled": False}),))
    assert (
        render(score(off, seconds=1)) == render(score(replace(off, effects=()), seconds=1))
    ).all()
