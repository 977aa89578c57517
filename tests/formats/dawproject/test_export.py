import zipfile
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from tests.formats.bitwig.independent import check_new_preset
from tonewire.formats.bitwig.reader import read_patches
from tonewire.formats.dawproject.audio import Stem
from tonewire.formats.dawproject.clips import track_clips
from tonewire.formats.dawproject.export import write_project
from tonewire.grid.recipes import recipe
from tonewire.music.effects import new_effect, plain_buses
from tonewire.music.notes import NOTE
from tonewire.music.score import (
    EffectParameter,
    Lane,
    Master,
    PatchParameter,
    Return,
    Score,
    Send,
    Span,
    Track,
)
from tonewire_protocol.models.patch import PatchAsset

BAR = 1920


def notes(*rows):
    return np.array(sorted(rows, key=lambda row: (row[0], row[2])), NOTE)


def lane(target, points, holds=False):
    ticks, values = zip(*points, strict=True)
    return Lane(target, np.array(ticks), np.array(values, float), np.full(len(ticks), holds))


def brightness_lanes(recipe_id, points):
    return tuple(
        lane(
            PatchParameter(each.module_id, each.parameter_id),
            [(tick, each.offset + each.scale * value) for tick, value in points],
        )
        for each in recipe(recipe_id).controls["brightness"].destinations
    )


@pytest.fixture
def score():
    kick = Track(
        "kick",
        "Kick",
        notes(*((beat * 480, 120, 36, 127) for beat in range(4, 16))),
        recipe("kick_techno").patch(),
        colour="#e4572e",
        gain_db=-6,
    )
    bass = Track(
        "bass",
        'Bäss <&> "low"\n\x00',
        notes((160, 320, 38, 100), (2 * BAR + 241, 100, 41, 1)),
        recipe("bass_reese").patch(),
        channel=2,
        gain_db=-10,
        pan=-0.5,
        sends={"reverb": 0.25},
        duck_db=9,
        lanes=(
            *brightness_lanes("bass_reese", [(0, 0.2), (2 * BAR, 0.9), (3 * BAR, 0.5)]),
            lane(Send("reverb"), [(0, 0.25), (BAR, 0.5)], holds=True),
            lane("pan", [(0, -1), (BAR, 1)]),
        ),
    )
    sections = (Span("Intro", 0, 2 * BAR), Span("Peak & more", 2 * BAR, 4 * BAR))
    score = Score("A <title>", 454545, (4, 4), 4 * BAR, (kick, bass), sections, 480, "kick")
    return replace(score, returns=plain_buses(0.454545)[0])


def checked_project(shared, path):
    """The project's XML, once it has passed the schemas and has no dangling reference."""
    with zipfile.ZipFile(path) as archive:
        assert archive.testzip() is None
        for name, schema in (("metadata.xml", "MetaData.xsd"), ("project.xml", "Project.xsd")):
            root = etree.fromstring(archive.read(name))
            etree.XMLSchema(file=str(shared / "reference/dawproject" / schema)).assertValid(root)
        embedded = root.xpath("//File[not(@external)]/@path")
        assert set(embedded) == {n for n in archive.namelist() if "/" in n}
    tags = {element.get("id"): element.tag for element in root.xpath("//*[@id]")}
    assert {tags[id] for id in root.xpath("//@destination")} == {"Channel"}
    assert {tags[id] for id in root.xpath("//@track")} == {"Track"}
    assert {tags[id] for id in root.xpath("//@parameter")} <= {"Volume", "Pan", "Freq", "Enabled"}
    without_id = {element.tag for element in root.xpath("//*[not(@id)]")}
    assert without_id <= {
        *("Project", "Application", "Transport", "Structure", "Sends", "Clip", "Note", "Marker"),
        *("Target", "RealPoint", "File", "Warp", "Devices", "Band", "BoolPoint"),
    }
    for points in root.xpath("//Points[@unit='linear' or @unit='normalized']"):
        times, values = curve(points)
        assert (np.diff(times) >= 0).all()
        assert times[0] >= 0
        assert 0 <= values.min() <= values.max() <= 2
    return root


def curve(points):
    return np.array([[float(p.get(key)) for p in points[1:]] for key in ("time", "value")])


def automation(root, parameter):
    [points] = root.xpath("//Points[Target/@parameter=$id]", id=parameter.get("id"))
    return points


@pytest.fixture
def export(shared, tmp_path):
    def run(score, stems=()):
        files = write_project(score, tmp_path, stems)
        return checked_project(shared, tmp_path / files.dawproject), files

    return run


def test_tracks_mixer_markers_and_tempo_arrive(export, score):
    root, files = export(score)
    tracks = root.findall("Structure/Track")
    assert [t.get("name") for t in tracks] == ["Kick", 'Bäss <&> "low"\n\ufffd', "Reverb", "Master"]
    assert [t[0].get("role") for t in tracks] == ["regular", "regular", "effect", "master"]
    assert (tracks[0].get("color"), root.find("Transport/Tempo").get("value")) == (
        "#e4572e",
        "132.000000",
    )
    bass = tracks[1][0]
    assert [bass.find(tag).get("value") for tag in ("Volume", "Pan", "Mute")] == [
        *("0.316228", "0.250000", "false")
    ]
    assert [child.get("value") for child in bass.find("Sends/Send")] == ["false", "0.250000"]
    assert [(m.get("time"), m.get("name")) for m in root.iter("Marker")] == [
        ("0.0", "Intro"),
        ("8.0", "Peak & more"),
    ]
    assert curve(automation(root, bass.find("Pan"))).tolist() == [[0, 4], [0, 1]]
    send = automation(root, bass.find("Sends/Send/Volume"))
    assert [point.get("interpolation") for point in send[1:]] == ["hold", "hold"]
    assert "the reverb" in [each.what for each in files.left_behind]


def values(device):
    return {each.tag: float(each.get("value")) for each in device.iter() if each.get("unit")}


def test_chains_arrive_as_portable_devices_in_bitwigs_units(export, score):
    sweep = (
        lane(EffectParameter("filter", "cutoff_hz"), [(0, 440), (BAR, 1760)]),
        lane(EffectParameter("filter", "mix"), [(0, 1), (BAR, 0)], holds=True),
    )
    chain = (
        new_effect("eq", low_cut_hz=110, slope_db=24, mid_hz=880, mid_db=-4, mid_q=2),
        new_effect("chorus"),
        new_effect("filter", mode="high_pass", mix=0),
        new_effect("compressor", ratio=4, attack_ms=5, threshold_db=-20),
        new_effect("compressor", "pump", sidechain="kick"),
    )
    bass = replace(score.tracks[1], effects=chain, lanes=sweep)
    master = Master(effects=(new_effect("limiter", gain_db=3),), gain_db=-6)
    root, files = export(replace(score, tracks=(score.tracks[0], bass), master=master))

    eq, sweeper, compressor = root.find("Structure/Track[2]/Channel/Devices")
    assert [(band.get("type"), values(band)["Freq"]) for band in eq.iter("Band")] == [
        *[("highPass", 45)] * 2,
        ("bell", 81),
    ]
    assert values(eq.findall("Band")[2]) == {"Freq": 81, "Gain": -4, "Q": 2}
    assert values(compressor) == {
        "Attack": 0.005,
        "OutputGain": 0,
        "Ratio": 75,
        "Release": 0.12,
        "Threshold": -20,
    }
    beats, pitches = curve(automation(root, sweeper.find("Band/Freq")))
    assert 440 * 2 ** ((pitches - 69) / 12) == pytest.approx(440 + 330 * beats) and len(beats) > 4
    switches = automation(root, sweeper.find("Enabled"))[1:]
    assert [(each.get("time"), each.get("value")) for each in switches] == [
        ("0.0", "true"),
        ("4.0", "false"),
    ]
    last = root.findall("Structure/Track")[-1][0]
    assert values(last.find("Devices/Limiter"))["InputGain"] == 3
    assert last.find("Volume").get("value") == "0.501187"
    assert ("bass", "its chorus, pump") in [(e.track_id, e.what) for e in files.left_behind]


def test_the_songs_own_returns_arrive_and_only_a_whole_one_is_sent_to(export, score):
    fade = lane("gain_db", [(0, 0), (BAR, -12)])
    crush = Return("crush", "Crush", effects=(new_effect("limiter"),), sends={"reverb": 0.5})
    unused = Return("room", "Room")
    kick = replace(score.tracks[0], sends={"crush": 0.4})
    returns = (*score.returns, replace(crush, lanes=(fade,)), unused)
    root, _ = export(replace(score, tracks=(kick,), returns=returns))
    kick, reverb, crush, _ = tracks = root.findall("Structure/Track")
    assert [track.get("name") for track in tracks] == ["Kick", "Reverb", "Crush", "Master"]
    sends = [[each.get("value") for each in send] for send in kick.iter("Send")]
    assert sends == [["false", "0.000000"], ["true", "0.400000"]]
    assert crush.find("Channel/Sends/Send").get("destination") == reverb[0].get("id")
    assert curve(automation(root, crush.find("Channel/Volume")))[1][-1] == pytest.approx(0.251189)


def test_a_lane_on_the_ducking_gives_each_dip_its_depth(export, score):
    deeper = lane("duck_db", [(0, 0), (2 * BAR, 20)], holds=True)
    bass = replace(score.tracks[1], duck_db=0, gain_db=0, lanes=(deeper,))
    root, _ = export(replace(score, tracks=(score.tracks[0], bass)))
    beats, gains = curve(automation(root, root.find("Structure/Track[2]/Channel/Volume")))
    assert np.interp([4, 7, 8, 12], beats, gains) == pytest.approx([1, 1, 0.1, 0.1])


def test_elements_have_the_attributes_of_a_real_export(export, score, shared):
    real = etree.parse(shared / "reference/dawproject/bitwig-5.1.6-project.xml")
    root, _ = export(score)
    for tag in (
        "Tempo",
        "TimeSignature",
        "Track",
        "Channel",
        "Mute",
        "Pan",
        "Send",
        "Volume",
        "Note",
    ):
        assert {tuple(e.attrib) for e in root.iter(tag)} <= {
            tuple(e.attrib) for e in real.iter(tag)
        }


def test_every_note_arrives_exactly_in_its_sections_clip(export, score):
    root, _ = export(score)
    for track, lanes in zip(score.tracks, root.findall("Arrangement/Lanes/Lanes"), strict=False):
        assert lanes.xpath("Clips/Clip/@name") == ["Intro", "Peak & more"]
        found = [
            (
                (float(clip.get("time")) + float(note.get("time"))) * 480,
                float(note.get("duration")) * 480,
                int(note.get("key")),
                round(float(note.get("vel")) * 127),
            )
            for clip in lanes.iter("Clip")
            for note in clip.iter("Note")
        ]
        assert np.array(found) == pytest.approx(np.array(track.notes.tolist()), abs=1e-9)
        assert set(lanes.xpath(".//Note/@channel")) == {str(track.channel)}


@given(
    st.lists(st.tuples(st.integers(0, 99), st.integers(1, 40)), max_size=8),
    st.lists(st.integers(0, 100), max_size=6, unique=True).map(sorted),
)
def test_clips_hold_every_note_whole_and_never_overlap(rows, edges):
    track = Track("a", "A", notes(*((start, length, 60, 1) for start, length in rows)), None)
    sections = tuple(Span("s", start, end) for start, end in pairwise(edges))
    clips = track_clips(Score("", 1, (4, 4), 100, (track,), sections), track)
    assert [note for clip in clips for note in clip.notes.tolist()] == track.notes.tolist()
    previous_end = 0
    for clip in clips:
        starts = clip.notes["start_tick"]
        assert previous_end <= clip.span.start_tick <= starts.min()
        assert (starts + clip.notes["duration_ticks"]).max() <= clip.span.end_tick
        previous_end = clip.span.end_tick


@pytest.mark.parametrize(("release_beats", "muted"), [(0.5, False), (1, True), (1.5, False)])
def test_ducking_and_the_fader_become_one_volume_curve(export, score, release_beats, muted):
    kick, bass = replace(score.tracks[0], muted=muted), score.tracks[1]
    fading = replace(bass, lanes=(lane("gain_db", [(0, -30), (4 * BAR, -6)]),))
    root, _ = export(replace(score, tracks=(kick, fading), duck_release_beats=release_beats))
    times, gains = curve(automation(root, root.findall(".//Channel/Volume")[1]))
    beats = np.arange(0, 16, 1 / 32)
    since_kick = np.where(beats < 4, np.inf, beats % 1)
    wanted_db = -30 + 24 * beats / 16 - 9 * np.maximum(1 - since_kick / release_beats, 0)
    assert 20 * np.log10(np.interp(beats, times, gains)) == pytest.approx(wanted_db, abs=0.15)
    assert len(root.xpath("//Points[@unit='linear']")) == 1


def test_controllers_and_the_preset_together_give_the_timbre_movement(export, score, tmp_path):
    root, files = export(score)
    bass = score.tracks[1]
    check_new_preset((tmp_path / files.presets["bass"]).read_bytes())
    [patch] = read_patches(tmp_path / files.presets["bass"])
    beats = np.linspace(0, 16, 97)
    controllers = {
        int(points[0].get("controller")): np.interp(beats, *curve(points))
        for points in root.xpath("//Points[Target/@expression='channelController']")
    }
    numbers = {modulator.id: modulator.values["CC"] for modulator in patch.modulators}
    assert sorted(controllers) == sorted(numbers.values()) == [102, 103]
    positions = {module.id: index for index, module in enumerate(bass.patch.modules)}
    for moving in (each for each in bass.lanes if isinstance(each.target, PatchParameter)):
        position, parameter = positions[moving.target.module_id], moving.target.parameter_id
        at_rest = patch.modules[position].values[parameter]
        assert at_rest == bass.patch.modules[position].values[parameter]
        played = at_rest + sum(
            route.amount * controllers[numbers[route.source_id]]
            for route in patch.routes
            if (route.target_id, route.target_parameter) == (str(position), parameter)
        )
        assert played == pytest.approx(
            np.interp(beats * 480, moving.ticks, moving.values), abs=1e-3
        )


def test_what_does_not_travel_is_named(export, score):
    kick, bass = score.tracks
    filter_id = bass.lanes[0].target.module_id
    stepped = lane(PatchParameter(filter_id, "POLES"), [(0, 1), (BAR, 4)], holds=True)
    sample = PatchAsset(module_id=kick.patch.modules[0].id, kind="sample", embedded=False)
    sampled = replace(kick, patch=kick.patch.model_copy(update={"assets": [sample]}))
    _, files = export(replace(score, tracks=(sampled, replace(bass, lanes=(stepped,), gain_db=9))))
    assert {(each.track_id, each.what) for each in files.left_behind if each.track_id} == {
        ("kick", "its instrument"),
        ("bass", f"automation of {filter_id}.POLES"),
        ("bass", "gain above +6 dB"),
    }
    assert list(files.presets) == ["bass"]


def test_stems_play_at_unity_while_the_note_tracks_are_muted(export, score, tmp_path):
    stems = [
        Stem(name, tmp_path / "take.wav", 24000, 48000) for name in ("Kick", "kick", "../Reverb")
    ]
    root, files = export(score, stems)
    assert root.xpath("//Track[@contentType='notes']//Mute/@value") == ["true", "true"]
    assert root.xpath("//Track[contains(@name, 'stem')]/*/Volume/@value") == ["1.000000"] * 3
    assert root.xpath("//File[@external='true']/@path") == ["take.wav"] * 3
    last = root.findall(".//Clip/Clips/Clip/Warps/Warp")[-1]
    assert (float(last.get("time")), last.get("contentTime")) == (pytest.approx(1.1), "0.5")
    with zipfile.ZipFile(tmp_path / files.dawproject) as archive:
        assert archive.namelist() == ["metadata.xml", "project.xml"]


def test_a_bare_score_is_still_a_valid_project(export):
    root, files = export(Score("", 500000, (7, 8), 0, (Track("a", "A", notes(), None),)))
    assert root.find("Transport/TimeSignature").get("numerator") == "7"
    assert (root.find(".//Markers"), root.find(".//Sends"), files.presets) == (None, None, {})


def test_the_same_score_gives_the_same_bytes(score, tmp_path):
    contents = []
    for folder in (tmp_path / "a", tmp_path / "b"):
        folder.mkdir()
        write_project(score, folder)
        contents.append({path.name: path.read_bytes() for path in folder.rglob("*.*")})
    assert contents[0] == contents[1]
    assert sorted(contents[0]) == ["bass.bwpreset", "kick.bwpreset", "song.dawproject"]
