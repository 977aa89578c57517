import mido
import numpy as np
import pytest
import soundfile

from tests.render.studio import amplitude_at, between, module, note_hz, patch, play, strongest_hz
from tonewire import errors
from tonewire.formats.bitwig.reader import read_patches
from tonewire.grid.catalogue import module_types
from tonewire.render.instrument import Instrument
from tonewire.render.modules import MODELS
from tonewire.render.performance import Tempo
from tonewire.render.voices import TimedNotes

ORGAN = {
    "modules": {
        "osc": {"type": "Sine"},
        "amp": {"type": "AR", "values": {"ATTACK": "2 ms", "RELEASE": "10 ms"}},
        "out": {"type": "Audio Out"},
    },
    "cables": ["osc > amp > out"],
    "voice": {"voices": 8},
}


def audio_of(result):
    return soundfile.read(result.path)[0][:, 0]


def test_a_design_is_played_measured_and_drawn(face, tmp_path):
    result = face.call(
        "grid_patch_render",
        design=ORGAN,
        note="A2",
        hold_seconds=1,
        output_path=str(tmp_path / "a.wav"),
        picture=True,
    )
    assert strongest_hz(soundfile.read(tmp_path / "a.wav")[0][:48000, 0]) == pytest.approx(
        220, 1e-4
    )
    assert result["played"] == "A2 for 1 s"
    assert result["measurement"]["duration_seconds"] == 3
    assert result["measurement"]["true_peak_dbtp"] == pytest.approx(result["gain_db"], abs=0.05)
    assert any(note.startswith("AR:") for note in result["approximations"])
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("chord", "pitches"),
    [("Am7", [57, 60, 64, 67]), ("C/E", [52, 60, 64, 67]), ("C3, Eb3 67", [60, 63, 67])],
)
def test_a_chord_is_turned_down_rather_than_clipped(client, chord, pitches):
    result = client.sound.render(design=ORGAN, chord=chord)
    levels = [amplitude_at(between(audio_of(result), 0, 2), note_hz(pitch)) for pitch in pitches]
    assert levels == pytest.approx([10 ** (result.gain_db / 20)] * len(pitches), rel=0.01)
    assert result.measurement.technical_pass


def test_a_quiet_patch_keeps_its_own_level(client):
    result = client.sound.render(recipe="bass_sub")
    assert (result.gain_db, result.played) == (0, "C1 for 2 s")
    assert result.measurement.sample_peak_dbfs < -6


def test_a_kit_plays_each_of_its_drums_by_default(client):
    hits = between(audio_of(client.sound.render(recipe="kit_808")), 0, 4).reshape(8, -1)
    assert (abs(hits[:, :2400]).max(axis=1) > 0.02).all()


def test_a_phrase_follows_the_tempo(client):
    audio = audio_of(client.sound.render(design=ORGAN, notes="A2:1/4 . A3", tempo_bpm=60))
    assert not between(audio, 1.1, 1.99).any()
    assert strongest_hz(between(audio, 2, 3)) == pytest.approx(440, 1e-4)


def test_a_midi_file_keeps_its_tempo_changes_and_leaves_out_its_drums(client, tmp_path):
    def note(pitch, channel=0):
        on = mido.Message("note_on", note=pitch, channel=channel)
        return [on, mido.Message("note_off", note=pitch, channel=channel, time=480)]

    slower = mido.MetaMessage("set_tempo", tempo=1_000_000)
    tracks = [
        mido.MidiTrack([*note(57), slower, *note(69), *note(81)]),
        mido.MidiTrack(note(45, 9)),
    ]
    mido.MidiFile(tracks=tracks).save(tmp_path / "a.mid")
    result = client.sound.render(design=ORGAN, midi_path=tmp_path / "a.mid", tail_seconds=0)
    audio = audio_of(result)
    assert len(audio) == 2.5 * 48_000
    heard = [strongest_hz(between(audio, *span)) for span in ((0, 0.5), (0.5, 1.5), (1.5, 2.5))]
    assert heard == pytest.approx([220, 440, 880], 1e-3)
    assert "drums" in result.warnings[0]
    drums = client.sound.render(design=ORGAN, midi_path=tmp_path / "a.mid", midi_track=1)
    assert drums.played.startswith("1 note")


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"note": "C3", "chord": "Am"}, errors.ConflictError, "note and chord"),
        ({"note": "H9"}, errors.InvalidValueError, "H9"),
        ({"chord": "H9"}, errors.InvalidValueError, "chord"),
        ({"notes": ". ."}, errors.EmptyError, "no note"),
        ({"audio_path": "a.wav"}, errors.InvalidInputError, "no Audio In"),
        ({"midi_track": 1}, errors.InvalidInputError, "midi_path"),
        ({"midi_path": "absent.mid"}, errors.UnreadableFileError, "absent.mid"),
        ({"output_path": "a.flac"}, errors.InvalidValueError, ".wav"),
        ({"hold_seconds": 1800, "tail_seconds": 1800.5}, errors.InvalidInputError, "tail_seconds"),
    ],
)
def test_bad_requests_name_their_cause(client, arguments, error, cause):
    with pytest.raises(error, match=cause):
        client.sound.render(design=ORGAN, **arguments)


def test_everything_in_the_way_is_refused_by_name_and_nothing_is_written(client, tmp_path):
    sampled = patch("a > b > c > out", a="Wavetable", b="N-Latch", c="SVF", unheard="Accents")
    with pytest.raises(
        errors.UnsupportedError, match=r"module N-Latch.*module Wavetable"
    ) as refusal:
        client.sound.render(patch=sampled, output_path=tmp_path / "a.wav", picture=True)
    assert "Accents" not in str(refusal.value)
    assert list(tmp_path.iterdir()) == []


def test_silence_and_ignored_settings_are_explained(client):
    assert "no cable reaches" in client.sound.render(patch=patch(osc="Sine")).warnings[0]
    result = client.sound.render(
        patch=patch("osc > f > out", osc="Sawtooth", f=module("SVF", Q_LIMIT=3)), chord="C"
    )
    assert "SVF: Q_LIMIT has no effect here" in result.approximations
    assert "one voice" in result.warnings[0]


def test_silence_is_traced_to_the_module_where_it_begins(client):
    shut = module("Attenuate", VALUE=0)
    muted = patch("osc > a > shut > b > out", osc="Sine", a="SVF", shut=shut, b="ADSR")
    assert "at Attenuate (shut), whose VALUE is 0" in client.sound.render(patch=muted).warnings[0]


def test_a_midi_file_bends_pedals_and_moves_controllers_channel_by_channel(client, tmp_path):
    def change(number, value, time=0):
        return mido.Message("control_change", control=number, value=value, time=time)

    lead = [
        *(change(101, 0), change(100, 0), change(6, 12), change(64, 127), change(7, 90)),
        mido.Message("note_on", note=69),
        mido.Message("note_off", note=69, time=240),
        mido.Message("pitchwheel", pitch=-8192, time=240),
        change(74, 127, time=480),
        mido.Message("aftertouch", value=9),
        change(64, 0, time=480),
    ]
    held = [mido.Message("note_on", note=93, channel=1)]
    held.append(mido.Message("note_off", note=93, channel=1, time=1920))
    mido.MidiFile(tracks=[mido.MidiTrack(lead), mido.MidiTrack(held)]).save(tmp_path / "a.mid")
    organ = patch(
        "osc > amp > level > out",
        "knob > send",
        osc="Sine",
        amp=module("AR", ATTACK="2 ms", RELEASE="10 ms"),
        level=module("Attenuate", VALUE=0.2),
        knob=module("CC In", CC1=74),
        send="Modulator Out",
        routes=[("send", "level.VALUE", 0.2)],
        voice={"voices": 4},
    )
    result = client.sound.render(patch=organ, midi_path=tmp_path / "a.mid")
    quarters = [between(audio_of(result), n / 2 + 0.05, n / 2 + 0.45) for n in range(4)]
    levels = [[amplitude_at(each, hertz) for each in quarters] for hertz in (440, 220, 1760)]
    expected = [[0.2, 0, 0, 0], [0, 0.2, 0.4, 0], [0.2] * 4]
    assert np.array(levels) == pytest.approx(np.array(expected), abs=0.005)
    assert result.warnings == [
        "The file's pressure and program changes were not played.",
        "Nothing in the patch listens to the file's controllers 7.",
    ]


def test_the_command_line_explains_a_recipe(cli):
    printed = cli("patch", "explain", "acid_saw").stdout
    assert "filter: Low-pass LD: CUTOFF" in printed
    assert "osc > filter > " in printed


def test_a_cable_into_a_parameter_is_pointed_to_routes(client):
    wrong = {"recipe": "acid_saw", "design": {"cables": ["amp > filter.CUTOFF"]}}
    with pytest.raises(errors.InvalidValueError, match=r"is a parameter.*IN, MOD_IN"):
        client.sound.render(**wrong)


def test_a_chain_too_long_to_follow_is_refused(client):
    stages = {f"m{n}": "Bias" for n in range(1000)}
    with pytest.raises(errors.LimitExceededError, match="too many modules"):
        client.sound.render(patch=patch(" > ".join(["osc", *stages, "out"]), osc="Sine", **stages))


@pytest.fixture
def presets(shared):
    return shared / "reference/bitwig/files/presets"


def test_seven_in_ten_real_poly_grids_sound_and_the_rest_say_why_not(client, presets):
    sounding = silent = 0
    for path in sorted(presets.iterdir()):
        try:
            kinds = [grid.kind for grid in read_patches(path)]
        except errors.TonewireError:
            continue
        if "poly" not in kinds:
            continue
        try:
            result = client.sound.render(
                file=path, grid_index=kinds.index("poly"), hold_seconds=1, tail_seconds=1.5
            )
            sounds = result.measurement.technical_pass and result.measurement.rms_dbfs > -70
            result.path.unlink()
        except errors.UnsupportedError as refusal:
            sounds = False
            if "needs its wavetable" not in str(refusal):
                pytest.fail(f"{path.name} was refused for another reason: {refusal}")
        sounding, silent = sounding + sounds, silent + (not sounds)
    assert sounding / (sounding + silent) >= 0.7


def test_a_real_kick_falls_in_pitch(client, presets):
    audio = audio_of(client.sound.render(file=presets / "KickDrum.bwpreset"))
    crossings = np.flatnonzero(np.diff(np.signbit(between(audio, 0.001, 0.12))))
    assert np.diff(crossings)[-1] > 2 * np.diff(crossings)[0]


def test_a_real_preset_may_need_the_wheel(client, presets):
    file = presets / "LikeWhales.bwpreset"
    assert (
        "Gain - Vol (5), whose DRIVE follows mod_wheel"
        in client.sound.render(file=file).warnings[0]
    )
    assert client.sound.render(file=file, mod_wheel=1).measurement.rms_dbfs > -70


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Instrument Fader", "Audio In (11) needs audio"),
        ("Chord Rocker II", "only modulates the devices in its slots"),
        ("Chord Rocker", "OUTPUT is turned down"),
    ],
)
def test_a_silent_real_preset_says_what_it_needs(client, presets, name, cause):
    assert cause in client.sound.render(file=presets / f"{name}.bwpreset").warnings[0]


@pytest.mark.parametrize("name", ["BubbleBath", "Water-Drops"])
def test_real_presets_sound_from_a_singing_ladder_or_from_peaks_of_noise(client, presets, name):
    result = client.sound.render(file=presets / f"{name}.bwpreset")
    assert result.measurement.sample_peak_dbfs > -40


@pytest.mark.parametrize("name", ["Serum Bend Plus Minus", "Generative-2021-05-03-Deep-Techno"])
def test_a_real_preset_plays_the_wavetable_that_it_embeds(client, presets, name):
    result = client.sound.render(file=presets / f"{name}.bwpreset", tail_seconds=0)
    assert any(each.startswith("Wavetable: cycles") for each in result.approximations)
    assert result.measurement.rms_dbfs > -40


@pytest.mark.parametrize("rate", [48_000, 44_100])
def test_an_fx_grid_works_on_an_audio_file(client, tmp_path, rate):
    def tones(rate):
        seconds = np.arange(rate)[:, np.newaxis] / rate
        return 0.5 * np.sin(2 * np.pi * seconds * (440, 5000))

    soundfile.write(tmp_path / "in.wav", tones(rate), rate, "FLOAT")
    wired = patch("in > half > out", half=module("Attenuate", VALUE=0.5), **{"in": "Audio In"})
    effect = wired.model_copy(update={"kind": "fx", "values": {"MIX": 0.8}})
    result = client.sound.render(patch=effect, audio_path=tmp_path / "in.wav")
    audio = soundfile.read(result.path)[0]
    assert (len(audio), result.played) == (3 * 48_000, "1 s of audio")
    assert audio[480:47_520] == pytest.approx(0.6 * tones(48_000)[480:47_520], abs=1e-3)
    assert not audio[48_100:].any()


def test_a_preset_means_its_own_grid_and_not_those_in_its_slots(client, presets):
    result = client.sound.render(file=presets / "PKick.bwpreset")
    assert result.name == "PKick"
    assert "FX Grid (after the Grid)" in result.left_out


def test_real_refusals_and_omissions_are_named(client, presets):
    with pytest.raises(errors.UnsupportedError, match=r"wavetable .*Standard Four.* not in the"):
        client.sound.render(file=presets / "Generative-2020-12-01-MeterRhythm.bwpreset")
    with pytest.raises(errors.UnsupportedError, match="FX Grid"):
        client.sound.render(file=presets / "Auto-Level.bwpreset")
    left_out = client.sound.render(file=presets / "Asian-Guitar.bwpreset").left_out
    assert left_out
    assert all(name.endswith("the Grid)") for name in left_out)


def test_every_model_is_of_a_real_module():
    modules = {name for name in MODELS if not name.endswith(" modulator")}
    assert modules <= {kind.name for kind in module_types().values()}


@pytest.mark.parametrize(
    "name",
    [
        "faults/Glitch_Generator_2",
        "faults/Generative-2019-06-23",
        "reference/bitwig/files/presets/WaterPadMultiReso",
        "reference/bitwig/files/presets/Generative-2019-11-15",
        "reference/bitwig/files/presets/Shaper-Analyzer",
    ],
)
def test_real_presets_with_samples_macros_older_ports_or_no_input_play(client, shared, name):
    result = client.sound.render(file=shared / f"{name}.bwpreset", hold_seconds=4, tail_seconds=0)
    assert not [each for each in result.approximations if "is unknown" in each]
    assert "Shaper" in name or result.measurement.rms_dbfs > -60


@pytest.mark.parametrize(
    ("kind", "older", "present"),
    [("Transport", "PHASE_OUT", "OUT"), ("Clock", "PHASE_OUT", "OUT"), ("Clock", "ODD", None)],
)
def test_an_older_port_carries_its_signal_and_an_unknown_one_is_named(kind, older, present):
    wired = patch("a.OUT > out", a=kind)
    stored = wired.model_copy(
        update={"cables": [wired.cables[0].model_copy(update={"source_port": older})]}
    )
    if present:
        assert np.ptp(play(stored)) > 0.4
        assert (play(stored) == play(wired)).all()
    else:
        instrument = Instrument(stored, TimedNotes(*[np.array([1])] * 4), {}, Tempo(), 0)
        assert "Clock: its output ODD is unknown" in instrument.findings.approximations()
