"""Effects, faders, ducking, returns and the master in a Set."""

from dataclasses import replace

import numpy as np
import pytest

from tests.formats.live.set_checks import parameter_ranges, real_ranges, value
from tests.render.studio import Kept, lane, module, patch, render, score, sine, track, wav
from tests.songs.live.player import RATE, Player
from tests.songs.live.sets import manual, write
from tonewire.music.effects import KINDS, new_effect, ranges
from tonewire.music.score import AudioClip, EffectParameter, Master, Pad, Return, Send, Span, Track
from tonewire_protocol.models.effects import GridEffect

STOCK_KINDS = [kind for kind in KINDS if kind != "grid"]
REVERB = Return("reverb", "Reverb", effects=(new_effect("reverb", mix=1),))


def tone(decay="200 ms"):
    amp = module("AD", ATTACK="1 ms", DECAY=decay) if decay else module("ADSR", SUSTAIN="100 %")
    return patch(
        "osc > amp > out", voice={"voices": 4}, osc=module("Sine", RETRIGGER=True), amp=amp
    )


def part(**options):
    return track(tone(), (0, 0.1, 60), **options)


def devices_of(folder, effect, *lanes, **options):
    piece = score(part(effects=(effect,), lanes=lanes), seconds=4)
    written = write(piece, folder, **options)
    return written, written.devices("part")[1:]


@pytest.mark.parametrize("lite", [False, True])
def test_every_effect_is_a_stock_device_at_its_extremes_and_under_lanes(tmp_path, lite):
    tracks = []
    for kind in STOCK_KINDS:
        spans = ranges(kind)
        ends = [
            new_effect(kind, end, **{name: getattr(span, end) for name, span in spans.items()})
            for end in ("minimum", "maximum", "default")
        ]
        lanes = tuple(
            lane(EffectParameter("default", name), (0, span.minimum), (2, span.maximum))
            for name, span in spans.items()
        )
        tracks.append(part(id=kind, effects=tuple(ends), lanes=lanes))
    known = real_ranges()
    for half in (0, 1):
        (tmp_path / str(half)).mkdir()
        written = write(score(*tracks[half::2], seconds=2), tmp_path / str(half), lite=lite)
        for place, span in parameter_ranges(written.root):
            assert span in known.get(place, {span}), place
        assert (written.root.find(".//Eq8") is None) == (lite or "eq" not in written.roles)
        for name in written.roles:
            assert len(written.devices(name)) >= 4
            assert written.tracks[name].find(".//AutomationEnvelope") is not None
        for parameter in written.root.iterfind(".//*[MidiControllerRange]"):
            low, high = (float(end.get("Value")) for end in parameter.find("MidiControllerRange"))
            values = [
                manual(parameter, "."),
                *(float(v) for _, v in written.events(parameter) or ()),
            ]
            assert low - 1e-6 <= min(values) and max(values) <= high * (1 + 1e-6) + 1e-6


@pytest.mark.parametrize(
    ("effect", "tag", "expected"),
    [
        (
            new_effect("eq", low_cut_hz=80, mid_db=-4, mid_hz=900, mid_q=2),
            "Eq8",
            {"Bands.0/ParameterA/Mode": 1, "Bands.0/ParameterA/Freq": 80}
            | {"Bands.1/ParameterA/Mode": 3, "Bands.1/ParameterA/Gain": -4}
            | {"Bands.1/ParameterA/Q": 2, "Bands.2/ParameterA/IsOn": False},
        ),
        (
            new_effect("filter", mode="high_pass", cutoff_hz=880, slope_db=24),
            "AutoFilter",
            {"FilterType": 1, "Cutoff": 81, "Slope": True},
        ),
        (
            new_effect("compressor", threshold_db=-20, ratio=4, makeup_db=3, attack_ms=5),
            "Compressor2",
            {"Threshold": 0.1, "Ratio": 4, "Gain": 3, "Attack": 5, "GainCompensation": False},
        ),
        (
            new_effect("saturation", curve="hard", drive_db=6),
            "Saturator",
            {"Type": 5, "PreDrive": 6, "PostDrive": -6},
        ),
        (
            new_effect("delay", time_beats=0.75),
            "Delay",
            {"DelayLine_SyncL": True, "DelayLine_SyncedSixteenthR": 2, "DryWet": 0.25},
        ),
        (
            new_effect("delay", time_beats=1 / 3),
            "Delay",
            {"DelayLine_SyncL": False, "DelayLine_TimeR": 1 / 6},
        ),
        (new_effect("reverb", decay_seconds=3), "Reverb", {"DecayTime": 3000, "MixDirect": 0.25}),
        (new_effect("width", mono_below_hz=150), "StereoGain", {"BassMonoFrequency": 150}),
        (new_effect("bitcrush", bits=6, enabled=False), "Redux2", {"BitDepth": 6, "On": False}),
    ],
)
def test_an_effect_arrives_in_lives_units(tmp_path, effect, tag, expected):
    _, (device,) = devices_of(tmp_path, effect)
    assert device.tag == tag
    assert {path: manual(device, path) for path in expected} == pytest.approx(expected)


def test_a_lane_moves_the_devices_parameter_and_switches_its_band(tmp_path):
    cut = lane(EffectParameter("eq", "low_cut_hz"), (0, 0), (1, 0), (3, 400))
    written, (eq,) = devices_of(tmp_path, new_effect("eq"), cut)
    band = eq.find("Bands.0/ParameterA")
    assert written.events(band.find("Freq"))[-1] == (6, "400")
    assert written.events(band.find("IsOn")) == [(0, "false"), (2, "true")]


def test_what_a_device_cannot_do_is_said(tmp_path):
    written, _ = devices_of(tmp_path, new_effect("eq", mid_db=22))
    assert written.roles["part"].approximations == ["eq: EQ Eight does not reach its Gain."]


def test_a_sidechain_names_its_sources_track(tmp_path):
    keyed = part(effects=(new_effect("compressor", sidechain="kick"),))
    written = write(score(keyed, part(id="kick"), seconds=1), tmp_path)
    side = written.devices("part")[1].find("SideChain")
    assert manual(side, "OnOff")
    source_id = written.tracks["kick"].get("Id")
    assert value(side, "*/Routable/Target") == f"AudioIn/Track.{source_id}/PostFxOut"


def test_fader_pan_and_ducking_play_as_in_the_preview(tmp_path):
    kick = track(tone(), *[(at / 2, 0.05, 36) for at in range(1, 6)], id="kick", muted=True)
    lanes = lane("gain_db", (0, -20), (3, 10)), lane("pan", (0, -0.7), (1.5, 0.5), holds=True)
    held = track(tone(None), (0, 3, 69), duck_db=18, lanes=lanes)
    piece = score(kick, held, seconds=3, ducking_source_id="kick")
    written, wanted = write(piece, tmp_path), render(piece).T
    player = Player(written.path, wanted.shape[1])
    assert not player.play("kick").any()

    def levels_db(audio):
        return 10 * np.log10((audio[:, :-1200].reshape(2, -1, 1200) ** 2).mean(axis=2) + 1e-7)

    assert np.ptp(levels_db(wanted)[0]) > 25
    assert np.abs(levels_db(player.play("part")) - levels_db(wanted)).max() < 1


def test_returns_are_wet_and_sends_keep_their_levels_and_lanes(tmp_path):
    echo = Return("echo", "Echo", effects=(new_effect("delay", mix=1),), sends={"reverb": 0.3})
    throw = lane(Send("echo"), (0, 0), (1, 0.8))
    piece = score(part(sends={"reverb": 0.25}, lanes=(throw,)), seconds=2, returns=(REVERB, echo))
    written = write(piece, tmp_path)
    assert manual(written.devices("Reverb")[0], "MixDirect") == 1
    assert manual(written.devices("Echo")[0], "DryWet") == 1
    to_reverb, to_echo = written.tracks["part"].iter("Send")
    assert manual(to_reverb, ".") == 0.25
    assert written.events(to_echo)[-1] == (2, "0.8")
    dry, fed = written.devices("Echo")[-1].find("Branches")
    level, reverb = fed.find(".//Devices")
    assert (len(dry.find(".//Devices")), manual(level, "Gain"), reverb.tag) == (0, 0.3, "Reverb")
    assert written.account.left_behind == []


def test_spread_is_a_late_copy_of_the_mid_in_the_side(tmp_path):
    _, (rack, utility) = devices_of(tmp_path, new_effect("width", width=2, spread=0.5))
    mono, delay, side = rack.find("Branches")[1].find(".//Devices")
    assert manual(mono, "Mono") and manual(side, "PhaseInvertR")
    assert (manual(delay, "DryWet"), manual(delay, "Feedback")) == (1, 0)
    assert manual(side, "Gain") * manual(utility, "StereoWidth") == 0.5


def test_pads_keep_their_notes_chokes_effects_and_sends(tmp_path):
    pads = (
        Pad("hat", "Hat", 42, tone("50 ms"), "hats", gain_db=-6, pan=0.5),
        Pad("open", "Open", 46, tone("2 s"), "hats", sends={"reverb": 0.5}),
        Pad("unplayed", "Unplayed", 60, tone(), effects=(new_effect("bitcrush"),)),
    )
    kit = replace(track(tone(), (0, 0.1, 46), (0.5, 0.1, 42), (1, 0.1, 46)), pads=pads)
    piece = score(kit, seconds=2, returns=(REVERB,))
    written, wanted = write(piece, tmp_path), render(piece).T
    played = Player(written.path, wanted.shape[1]).play("part")
    assert np.std(played - wanted) < 0.05 * np.std(wanted)
    (rack,) = written.devices("part")
    _, open_hat, unplayed = rack.find("Branches")
    assert manual(open_hat, ".//AudioBranchSendInfo/Send") == 0.5
    assert [each.tag for each in unplayed.find(".//Devices")] == ["OriginalSimpler", "Redux2"]
    assert manual(rack, "ReturnBranches//Reverb/MixDirect") == 1


def test_the_master_ends_in_its_fader_and_the_previews_gain(tmp_path):
    master = Master(effects=(new_effect("compressor"),), gain_db=-6)
    written = write(score(part(), seconds=1, master=master), tmp_path, gain_db=7.5)
    glue, fader, limiter = written.devices("Master")
    assert glue.tag == "Compressor2"
    assert manual(fader, "Gain") == pytest.approx(0.501, abs=0.001)
    assert (manual(limiter, "Gain"), manual(limiter, "Ceiling")) == (7.5, -1)
    assert manual(written.tracks["Master"], "DeviceChain/Mixer/Volume") == 1


def test_an_fx_grid_is_rendered_with_what_precedes_it(tmp_path):
    wire = patch("source > fold > out", source="Audio In", fold="Wavefolder")
    grid = GridEffect(id="grid", patch=wire.model_copy(update={"kind": "fx"}))
    effects = new_effect("eq", gain_db=6), grid, new_effect("reverb", enabled=False)
    piece = score(part(effects=effects, gain_db=-9), seconds=1)
    written, wanted = write(piece, tmp_path), render(piece).T
    assert [each.tag for each in written.devices("part (audio)")] == ["Reverb"]
    assert np.abs(Player(written.path, RATE).play("part (audio)") - wanted).max() < 1e-3


def test_own_audio_is_placed_and_warped_from_one_file(tmp_path):
    kept = Kept()
    digest = kept.keep(wav(sine(220, 2, 0.5) * np.linspace(0, 1, 2 * RATE)))
    audio = (
        AudioClip(digest, "Loop", RATE, 3 * RATE, 0),
        AudioClip(digest, "Loop", 3 * RATE, 4 * RATE, RATE // 2, gain_db=-6),
    )
    piece = score(
        Track("loop", "Loop", part().notes[:0], None, audio=audio), seconds=4, assets=kept
    )
    written, wanted = write(piece, tmp_path), render(piece).T
    assert written.roles["loop"].plays_as == "own_audio" and written.account.track_count == 1
    assert len([*written.path.parent.rglob("*.wav")]) == 1
    assert value(written.root, ".//AudioClip/IsWarped") == "true"
    assert np.std(Player(written.path, 4 * RATE).play("Loop") - wanted) < 0.05 * np.std(wanted)


def test_lite_has_eight_tracks_and_two_returns_and_loses_no_sound(tmp_path):
    buses = tuple(Return(name, name, gain_db=-6) for name in "abc")
    parts = [
        track(tone(), (at / 5, 0.1 + at / 100, 50 + at), id=f"part{at}", sends={"abc"[at % 3]: 0.5})
        for at in range(11)
    ]
    piece = score(*parts, seconds=3, returns=buses, sections=(Span("All", 0, 3 * RATE),))
    written = write(piece, tmp_path, drum_ids=["part0"], lite=True)
    tags = [each.tag for each in written.root.find("*/Tracks")]
    assert (len(tags), tags.count("ReturnTrack"), written.account.track_count) == (10, 2, 8)
    shared = [role.role_id for role in written.roles.values() if role.reason]
    assert shared == [f"part{at}" for at in range(6, 11)]
    player, mix = Player(written.path, 3 * RATE), 0
    for name, each in player.tracks.items():
        if each.tag != "ReturnTrack":
            sent = sum(manual(send, ".") for send in each.iterfind("*/Mixer//Send"))
            mix = mix + player.play(name) * (1 + sent * 10 ** (-6 / 20))
    wanted = render(piece, dry=False, gain_db=-20).T * 10
    assert np.std(mix - wanted) < 0.1 * np.std(wanted)


@pytest.mark.parametrize("name", ['<a href="x">&amp;', "#1 Fan\x07", "ベース/..\\CON", "{}{0}"])
def test_names_stay_text(tmp_path, name):
    named = [replace(part(id=f"part{at}"), name=name) for at in range(2)]
    piece = replace(score(*named, seconds=1, sections=(Span(name, 0, RATE),)), title=name)
    written = write(piece, tmp_path)
    shown = name.replace("\x07", " ")
    assert (
        value(written.root, ".//Locator/Name") == value(written.root, ".//MidiClip/Name") == shown
    )
    assert shown.replace("#", "♯") in written.tracks
    assert written.path.parent.parent == tmp_path
    assert len([*written.path.parent.glob("Samples/Imported/*.wav")]) == 2
