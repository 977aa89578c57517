"""Live Sets and DAWprojects read into the result that Bitwig's projects have."""

import gzip
import json
import math
import random
import re
import tracemalloc
import zipfile
from collections import Counter

import pytest
from lxml import etree

from tests.formats.bitwig.independent import FILES
from tests.formats.saved_files import (
    DAWPROJECTS,
    SETS,
    dawproject,
    envelope,
    live_clip,
    live_set,
    live_track,
    live_xml,
    nested,
    values,
)
from tests.support import CliFace, SdkFace, connect_agent
from tonewire import TonewireError
from tonewire.errors import LimitExceededError, UnreadableFileError, UnsupportedError

KINDS = {"midi": "instrument", "audio": "audio", "group": "group", "return": "effect"}
PLACES = {"arrangement": "arranger_clips", "session": "launcher_clips", "take_lane": "take_clips"}


@pytest.fixture
def expected(shared):
    return json.loads((SETS / "expected.json").read_text("utf-8"))["files"]


def lacks(file):
    return [part.what for part in file.unavailable]


def test_every_real_set_gives_its_counts(client, expected):
    sets = {name: each for name, each in expected.items() if each["kind"] == "set"}
    assert len(sets) >= 11
    for name, counts in sets.items():
        file = client.files.read(SETS / name)
        project, (*tracks, main) = file.project, file.project.tracks
        assert (file.application, file.sha256) == (counts["creator"], counts["sha256"])
        assert (project.tempo_bpm, project.meter) == (counts["tempo"], "4/4")
        assert (len(project.scenes), len(project.markers)) == (counts["scenes"], counts["locators"])
        kinds = Counter(track.kind for track in tracks)
        assert {word: kinds[kind] for word, kind in KINDS.items()} == counts["tracks"]
        assert main.kind == "master"
        assert sum(len(track.automation) for track in tracks) == counts["track_envelopes"]
        for place, field in PLACES.items():
            clips = [clip for track in tracks for clip in getattr(track, field) or ()]
            kinds = Counter(clip.kind for clip in clips)
            assert {"midi": kinds["notes"], "audio": kinds["audio"]} == counts["clips"][place]
            assert sum(len(clip.notes or ()) for clip in clips) == counts["notes"][place]


def test_every_real_preset_gives_its_devices(client, expected):
    for name, counts in expected.items():
        if counts["kind"] == "preset":
            file = client.files.read(SETS / name)
            assert (file.kind, len(file.devices)) == ("preset", sum(counts["devices"].values()))
    rack = client.files.read(SETS / "live12.4-drumrack.adg").devices
    assert [(each.name, each.depth) for each in rack] == [("Drum Rack", 0), *[("Simpler", 1)] * 2]


@pytest.mark.parametrize("name", ["live11.3-song", "live12.3-song", "live11.3-notes-drumrack"])
def test_notes_faders_and_devices_are_those_that_lxml_finds(client, shared, name):
    root = etree.fromstring(gzip.decompress((SETS / f"{name}.als").read_bytes()))
    tracks = client.files.read(SETS / f"{name}.als").project.tracks
    for element, track in zip(root.find("LiveSet/Tracks"), tracks[:-1], strict=True):
        theirs = [
            (
                float(note.xpath("ancestor::MidiClip/@Time")[0]),
                float(note.get("Time")),
                int(note.xpath("../../MidiKey/@Value")[0]),
                float(note.get("Duration")),
                float(note.get("Velocity")) / 127,
            )
            for note in element.iterfind("DeviceChain/MainSequencer/ClipTimeable//MidiNoteEvent")
        ]
        assert sorted(theirs) == sorted(
            (clip.start_beats, note.start_beats, note.pitch, note.duration_beats, note.velocity)
            for clip in track.arranger_clips
            for note in clip.notes or ()
        )
        gain = float(element.find("DeviceChain/Mixer/Volume/Manual").get("Value"))
        assert track.mixer.gain_db == pytest.approx(20 * math.log10(gain), abs=1e-5)
        assert len(track.devices) == len(element.findall(".//Devices/*"))


def test_a_real_song_has_its_groups_sends_lanes_and_pads(client, shared):
    file = client.files.read(SETS / "live11.3-song.als")
    noise, drums, kontakt, _, _, erhu, bass, *_ = tracks = file.project.tracks
    assert [track.depth for track in tracks[:6]] == [0, 0, 1, 1, 0, 1]
    assert noise.mixer.muted
    assert noise.arranger_clips[0].audio_files[0].endswith("Pink Noise - EDMtips.com.wav")
    assert [send.track_id for send in drums.mixer.sends] == [e.id for e in tracks[12:15]]
    assert [device.name for device in kontakt.devices] == ["Kontakt 7"]
    assert (erhu.devices[1].chain, erhu.devices[1].pad_note) == ("Slice 1", 36)
    [send], [cutoff] = drums.automation, erhu.automation
    assert send.target.startswith("mixer:send/")
    assert (len(send.points), send.points[0].time_beats) == (197, 0)
    assert (cutoff.owner, cutoff.target) == ("EQ Eight", "2:Bands.3/ParameterA/Freq")
    assert [lane.target for lane in bass.arranger_clips[0].automation] == ["midi:pressure"]
    assert "the settings of devices" in lacks(file)
    assert any(what.startswith("the routing of 2 Drums") for what in lacks(file))


def test_a_real_set_has_its_tempo_and_meter_changes(client, shared):
    project = client.files.read(SETS / "live12.3-song.als").project
    [tempo] = project.tracks[-1].automation
    assert (tempo.target, max(point.value for point in tempo.points)) == ("mixer:tempo", 162)
    assert [(e.time_beats, e.meter) for e in project.meter_changes[:2]] == [
        (0, "4/4"),
        (448, "7/4"),
    ]
    steady = client.files.read(SETS / "live12.0-default.als").project
    assert (steady.meter_changes, steady.tracks[-1].automation) == (None, [])


def test_a_notes_own_attributes_are_read_where_only_some_notes_have_them(client, tmp_path):
    notes = [
        (0, 1, 60, 'Probability="0.25" NoteId="1"'),
        (1, 1, 60, 'IsEnabled="false" OffVelocity="127" NoteId="2"'),
        (2, 1, 60, 'VelocityDeviation="-20" NoteId="3"'),
    ]
    slide = '<PerNoteEventList NoteId="2" CC="-2"><Events><PerNoteEvent TimeOffset="0.5" Value="2048" /></Events></PerNoteEventList>'  # noqa: E501
    file = client.files.read(live_set(tmp_path, live_track("A", live_clip(notes, of_notes=slide))))
    first, second, third = file.project.tracks[0].arranger_clips[0].notes
    assert [each.chance for each in (first, second, third)] == [0.25, None, None]
    assert (first.muted, second.muted, second.release_velocity) == (False, True, 1)
    assert [(e.kind, e.points[0].value) for e in second.expressions] == [("pitch", 12)]
    assert third.unavailable == ["operators"]
    assert lacks(file) == ["velocity ranges of A"]


def test_an_envelope_of_nothing_is_named_and_costs_no_note(client, tmp_path):
    stray = nested("Envelopes/Envelopes", envelope(999, [(0, 1)]))
    file = client.files.read(
        live_set(tmp_path, live_track("A", live_clip([(0, 1, 60)], inner=stray)))
    )
    assert len(file.project.tracks[0].arranger_clips[0].notes) == 1
    assert lacks(file) == ["envelopes of A"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_set_kept_as_plain_xml_reads_the_same(client, tmp_path, encoding):
    track = live_track("Bäss &amp; 低音", live_clip([(0, 1, 40)]))
    (plain := tmp_path / "Plain.ALS").write_text(live_xml(track).replace("><", ">\r\n<"), encoding)
    project = client.files.read(plain).project
    assert project == client.files.read(live_set(tmp_path, track)).project
    assert project.tracks[0].name == "Bäss & 低音"


def test_versions_without_a_real_file_are_marked_or_refused(client, tmp_path):
    assert not client.files.read(live_set(tmp_path, version="10.0_377")).project.layout_verified
    with pytest.raises(UnsupportedError, match="layout is not known"):
        client.files.read(live_set(tmp_path, version="9.5_327"))


def test_a_real_dawproject(client, shared):
    file = client.files.read(DAWPROJECTS / "canon.dawproject")
    piano, guitar, effect, master = file.project.tracks
    assert (file.application, file.project.tempo_bpm) == ("Bitwig Studio 5.1.6", 150)
    assert (piano.colour, piano.devices[0].name, piano.mixer.pan) == ("#9549cb", "Sampler", 0)
    assert piano.mixer.gain_db == pytest.approx(-10, abs=1e-4)
    assert [(send.track_id, send.gain_db) for send in piano.mixer.sends] == [(effect.id, None)]
    root = etree.parse(DAWPROJECTS / "bitwig-5.1.6-project.xml")
    assert [(note.start_beats, note.pitch) for note in piano.arranger_clips[0].notes] == sorted(
        (float(note.get("time")), int(note.get("key"))) for note in root.iter("Note")
    )
    assert guitar.arranger_clips[0].audio_files == ["audio/canon_guitar_150bpm.wav"]
    assert (effect.kind, master.kind, len(file.project.scenes)) == ("effect", "master", 8)


def test_a_dawprojects_markers_slots_lanes_and_expressions(client, shared):
    project = client.files.read(DAWPROJECTS / "example-project.xml").project
    bass = project.tracks[0]
    [clip], [slot], [volume] = bass.arranger_clips, bass.launcher_clips, bass.automation
    assert [(each.name, each.time_beats) for each in project.markers] == [("Intro", 0)]
    assert (clip.loop_enabled, clip.loop_length_beats, clip.length_beats) == (True, 4, 16)
    assert [(e.kind, e.points[0].value) for e in clip.notes[1].expressions] == [("pitch", -2)]
    assert (slot.scene_index, project.scenes) == (0, ["Intro"])
    assert (volume.target, [e.value for e in volume.points]) == ("mixer:volume", [0.25, 0.5])


def test_a_dawproject_in_the_layouts_that_its_schema_allows(client, tmp_path):
    structure = (
        '<Channel id="m" name="Out" role="master"/>'
        '<Track id="g" name="Folder" contentType="tracks"><Track id="t" contentType="notes">'
        '<Channel><Pan unit="percent" value="-50"/><Volume unit="decibel" value="-inf"/></Channel>'
        "</Track></Track>"
    )
    note = '<Note time="{}" duration="0.5" channel="0" key="60"/>'.format
    lanes = (
        '<Clips track="t" timeUnit="seconds">'
        f'<Clip time="1" duration="2"><Lanes id="shared"><Notes>{note(0.5)}</Notes></Lanes></Clip>'
        '<Clip time="4" duration="2" reference="shared" enable="false"/>'
        '<Clip time="8" duration="4" contentTimeUnit="beats"><Clips>'
        f'<Clip time="1" duration="4" loopStart="0" loopEnd="2"><Notes>{note(0)}</Notes></Clip>'
        f'</Clips></Clip></Clips><Notes track="t">{note(40)}</Notes><Video track="t"/>'
    )
    file = client.files.read(dawproject(tmp_path, lanes, structure))
    assert [(e.kind, e.depth) for e in file.project.tracks] == [
        ("group", 0),
        ("instrument", 1),
        ("master", 0),
    ]
    track = file.project.tracks[1]
    assert (track.mixer.pan, track.mixer.gain_db) == (-0.5, None)
    assert [
        (clip.start_beats, clip.muted, [note.start_beats for note in clip.notes])
        for clip in track.arranger_clips
    ] == [(0, False, [40]), (2, False, [1]), (8, True, [1]), (16, False, [1, 3])]
    assert lacks(file) == ["Video timelines"]


def test_bitwigs_projects_have_scenes_and_markers_too(client, shared):
    for name in ("Psytrance", "polygrid-fx-chain"):
        project = client.files.read(FILES / "projects" / f"{name}.bwproject").project
        assert (len(project.scenes), project.markers) == (8, [])


def test_every_face_gives_the_same_set(client, cli, shared):
    path = SETS / "live12.3-song.als"
    whole = SdkFace(client).call("grid_file_read", path=path)
    assert json.loads(cli("show", path, "--json").stdout) == whole
    assert CliFace().call("grid_file_read", path=path) == whole
    with connect_agent() as agent:
        assert agent.call("grid_file_read", path=path) == whole
    lines = cli("show", path).stdout.splitlines()
    assert lines[1] == "140 bpm (automated from 140 to 162), 4/4 (28 changes)"
    assert lines[3].startswith("  2 2-Dry Session Kit (instrument, 0.0 dB, 9 clips, 351 notes")


def zipped(path, content, method=zipfile.ZIP_DEFLATED, name="project.xml"):
    with zipfile.ZipFile(path, "w", method, compresslevel=1 if method else None) as archive:
        archive.writestr(name, content)
    return path


def test_bombs_are_refused_in_little_memory(client, tmp_path):
    blank = b" " * (48 << 20)
    packed = gzip.compress(blank)
    (honest := tmp_path / "honest.als").write_bytes(packed)
    (lying := tmp_path / "lying.als").write_bytes(packed[:-4] + (1000).to_bytes(4, "little"))
    archive = zipped(tmp_path / "bomb.dawproject", blank)
    client.files.read(live_set(tmp_path))
    tracemalloc.start()
    try:
        for path, error in (
            (honest, LimitExceededError),
            (lying, UnreadableFileError),
            (archive, LimitExceededError),
        ):
            with pytest.raises(error):
                client.files.read(path)
        assert tracemalloc.get_traced_memory()[1] < 4 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("entity", ['"ha ha"', 'SYSTEM "beside.txt"'])
def test_entities_are_refused(client, tmp_path, entity):
    (tmp_path / "beside.txt").write_text("private")
    text = f"<!DOCTYPE Ableton [<!ENTITY a {entity}>]>{live_xml(live_track('&a;'))}"
    (path := tmp_path / "Set.als").write_text(text)
    with pytest.raises(UnreadableFileError, match="DOCTYPE"):
        client.files.read(path)


def test_nesting_and_repeats_without_end_are_refused(client, tmp_path):
    rack = "DrumGroupDevice/Branches/DrumBranch/DeviceChain/Chain/Devices"
    deep = live_set(tmp_path, live_track("A", devices=nested("/".join([rack] * 5000), "")))
    with pytest.raises(LimitExceededError, match="deep"):
        client.files.read(deep)
    circle = '<Clips id="a" track="t"><Clip time="0" duration="1" reference="a"/></Clips>'
    with pytest.raises(LimitExceededError, match="deep"):
        client.files.read(dawproject(tmp_path, circle))
    notes = '<Note time="0" duration="1" channel="0" key="60"/>' * 1000
    inner = f'<Clip time="0" duration="1e12" loopEnd="1"><Notes>{notes}</Notes></Clip>'
    endless = f'<Clips track="t"><Clip time="0" duration="4"><Clips>{inner}</Clips></Clip></Clips>'
    with pytest.raises(LimitExceededError, match="1,000,000"):
        client.files.read(dawproject(tmp_path, endless))


def test_damage_is_named(client, tmp_path):
    whole = live_set(tmp_path, live_track("A", live_clip([(0, 1, 60)]))).read_bytes()
    text = gzip.decompress(whole)
    for content, cause in (
        (whole[:-20], "cut off"),
        (whole[:-8] + bytes(4) + whole[-4:], "cut off or damaged"),
        (b"", "empty"),
        (text[:-30], "not whole XML"),
        (text.replace(b'Value="126"', b'Value="126,5"'), "Tempo/Manual is '126,5'"),
        (text.replace(b'Time="0"', b'Time="nan"'), "finite"),
        (text.replace(b'Value="60"', b'Value="300"'), "pitch"),
        (text.replace(b'Value="A"', b'Value="\xe4"'), "encoding"),
        (f"<html>{values(A=1)}</html>".encode(), "neither"),
    ):
        (path := tmp_path / "Bad.als").write_bytes(content)
        with pytest.raises(UnreadableFileError, match=cause):
            client.files.read(path)
    with pytest.raises(UnreadableFileError, match=r"without a project\.xml"):
        client.files.read(zipped(tmp_path / "a.dawproject", b"", name="other.xml"))
    with pytest.raises(UnreadableFileError, match="no DAW uses"):
        client.files.read(zipped(tmp_path / "b.dawproject", b"<a/>", zipfile.ZIP_BZIP2))


def test_any_changed_value_gives_a_result_or_a_typed_refusal(client, shared, tmp_path):
    from tonewire.cli.file_reports import describe_file

    lane = nested("Envelopes/Envelopes", envelope(100, [(0, 1), (2, 9)]))
    track = live_track("A", live_clip([(0, 1, 60)], inner=lane), [live_clip([(1, 1, 50)])])
    meters = envelope(10, [(0, 201), (8, 200)], "EnumEvent") + envelope(8, [(0, 99), (4, 80)])
    texts = [
        live_xml(track, lanes=meters),
        (DAWPROJECTS / "example-project.xml").read_text("utf-8"),
    ]
    odd = ["", "-1", "0", "1e308", "-1e308", "inf", "nan", "x", "9" * 30, "t1", "l1", "seconds"]
    chance, path, outcomes = random.Random(5), tmp_path / "Odd.xml", Counter()
    for text in texts * 150:
        for _ in range(2):
            start, end = chance.choice([m.span(1) for m in re.finditer(r'="([^"]*)"', text)])
            text = text[:start] + chance.choice(odd) + text[end:]
        path.write_text(text, "utf-8")
        try:
            assert describe_file(client.files.read(path))
            outcomes["read"] += 1
        except TonewireError as error:
            outcomes[type(error).__name__] += 1
    assert outcomes["read"] > 100
    assert outcomes["UnreadableFileError"] > 30
    assert "InternalError" not in outcomes
