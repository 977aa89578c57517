import json
import math

import pytest

from tests.formats.bitwig.independent import FILES, Parsed, expected_counts
from tonewire.errors import UnreadableFileError
from tonewire.formats.bitwig.container import decode_document
from tonewire.formats.bitwig.nodes import Node, packed_uuid
from tonewire.formats.bitwig.reader import open_file

pytestmark = pytest.mark.usefixtures("shared")


def clips_of(project):
    return [c for track in project.tracks for c in (*track.arranger_clips, *track.launcher_clips)]


def altered(tmp_path, name, class_id, change):
    """A copy of a real file in which the first object of a class is changed."""
    document = decode_document((FILES / name).read_bytes())
    change(next(node for node in document.nodes if node.class_id == class_id).fields)
    path = tmp_path / (FILES / name).name
    path.write_bytes(document.encode())
    return path


def test_every_real_file_gives_its_counts_and_its_own_bytes():
    for name, expected in expected_counts().items():
        saved = open_file(FILES / name)
        file = saved.describe()
        assert saved.document.encode() == (FILES / name).read_bytes(), name
        if "container" not in expected:
            assert expected == {
                "bitwig": file.bitwig_version,
                "modules": sum(len(grid.modules) for grid in file.grids),
                "cables": sum(len(grid.cables) for grid in file.grids),
                "notes": sum(len(c.notes or ()) for c in clips_of(file.project))
                if file.project
                else 0,
            }, name


def test_the_two_older_containers_are_read(client):
    first = client.files.read(FILES / "presets/Granulator.bwpreset")
    assert [device.name for device in first.devices] == ["Chain", "Pitch Shifter", "Pitch Shifter"]
    [grid] = client.files.read(FILES / "presets/Gravity-Modulator-Emma.bwpreset").grids
    assert (len(grid.modules), len(grid.cables)) == (9, 9)


def test_a_grid_comes_with_values_routes_knobs_and_voices(face):
    [grid] = face.call("grid_file_read", path=FILES / "presets/All-Pass-Resoance.bwpreset")["grids"]
    assert (grid["kind"], grid["values"]["MIX"]) == ("fx", 1)
    assert grid["modules"][4]["name"] == "SVF"
    assert grid["modules"][4]["values"]["DRIVE"] == pytest.approx(1.2589254)
    assert grid["modulators"][0]["texts"] == {"LABEL": "Reso"}
    assert grid["routes"][3] == {
        "source_id": "mod0",
        "source_output": "SOURCE",
        "target_id": "mod1",
        "target_parameter": "PHASE_MOD",
        "amount": pytest.approx(359.92),
        "enabled": True,
    }
    assert [(k["slot"], k["target_id"]) for k in grid["remote_controls"]] == [
        (0, "mod2"),
        (1, "mod0"),
    ]
    assert (grid["voice"]["voices"], grid["voice"]["steal_same_key"]) == (1, True)
    assert grid["assets"] == [
        {"module_id": "mod1", "kind": "curve", "name": "Init", "embedded": True}
    ]


def test_no_route_of_a_grid_is_dropped_silently(client):
    path = FILES / "presets/Waldgeist.bwpreset"
    [grid] = client.files.read(path).grids
    device = Parsed(path.read_bytes()).root[0x1421]
    members = [*device[0x18F5][0x1A46], *Parsed(path.read_bytes()).of(0x76F)]
    stored = sum(len(c[0xE20]) for m in members for c in m[0x18C7][0x20C] if c.kind == 0x2FC)
    named = [part.what for part in grid.unavailable if part.what.startswith("modulation")]
    assert "modulation of CONTENTS/POST_FX/Chain/DEVICE_CHAIN/0:CONTENTS/MIX" in named
    assert len(grid.routes) + len(named) == stored


def test_samples_are_named_with_whether_the_file_holds_them(client):
    [grid] = client.files.read(FILES / "presets/Kick-Cloner.bwpreset").grids
    [sample] = [asset for asset in grid.assets if asset.kind == "sample"]
    assert (sample.name, sample.embedded) == ("Kick Ninja-bounce-1.wav", True)


def test_a_project_gives_its_tracks_mixer_and_devices(client):
    file = client.files.read(FILES / "projects/polygrid-fx-chain.bwproject")
    project = file.project
    assert (project.tempo_bpm, project.meter, project.layout_verified) == (110, "4/4", False)
    assert [(track.name, track.kind) for track in project.tracks] == [
        ("Inst 1", "instrument"),
        ("Audio 2", "audio"),
        ("Poly Grid", "instrument"),
        ("FX 1", "effect"),
        ("Master", "master"),
    ]
    first = project.tracks[0]
    assert (first.colour, first.mixer.gain_db, first.mixer.pan) == ("#ff5706", -10, 0)
    assert [(s.track_id, s.gain_db) for s in first.mixer.sends] == [(project.tracks[3].id, None)]
    assert [device.grid_index for device in project.tracks[2].devices] == [0, 1]


def test_a_project_gives_every_automation_point_and_its_audio_clips(client):
    path = FILES / "projects/GenericHouse.bwproject"
    file = client.files.read(path)
    lanes = [lane for track in file.project.tracks for lane in track.automation]
    stored = Parsed(path.read_bytes()).of(0x108)
    assert sorted((p.time_beats, p.value) for lane in lanes for p in lane.points) == sorted(
        (point[0x2AF], point[0x28F]) for point in stored
    )
    cutoff = next(lane for lane in lanes if lane.owner == "Poly Grid » SVF")
    assert cutoff.target == "4:CONTENTS/MODULES/3/CONTENTS/CUTOFF"
    assert (cutoff.minimum, cutoff.maximum) == (15, 144)
    audio = [clip for clip in clips_of(file.project) if clip.kind == "audio"]
    assert [clip.audio_files for clip in audio] == [["Polysynth-bounce-1.wav"]] * 8
    assert [part.what for part in file.unavailable] == ["audio events of Audio 4"]
    assert [t.depth for t in file.project.tracks if t.kind == "group"][:3] == [0, 1, 2]


def test_a_clip_gives_its_notes_with_their_chance(client):
    file = client.files.read(FILES / "clips/daisy_chords.bwclip")
    [clip] = clips_of(file.project)
    assert (file.kind, clip.loop_enabled, clip.loop_length_beats) == ("clip", True, 8)
    note = next(note for note in clip.notes if note.pitch == 86)
    assert (note.start_beats, note.duration_beats, note.chance) == (0, 8, 0.4)
    assert round(note.velocity * 127) == 100


@pytest.mark.parametrize(
    ("class_id", "field_id", "value", "named"),
    [
        (0x29, 0xC33, Node(0x999, {}), "note expressions"),
        (0x66, 0x2E5E, 3, "note operators"),
        (0xBF, 0x49D, [Node(0x999, {})], "automation inside clips"),
        (0x7F4, 0x1CBE, 0x10000023, "meter"),
        (0x267, 0x991, None, "14 notes"),
    ],
)
def test_what_no_real_file_establishes_is_named(client, tmp_path, class_id, field_id, value, named):
    name = "clips/daisy_chords.bwclip"
    path = altered(tmp_path, name, class_id, lambda fields: fields.update({field_id: value}))
    assert any(part.what.startswith(named) for part in client.files.read(path).unavailable)


def test_an_unknown_bitwig_6_layout_is_null_and_never_empty(client, tmp_path):
    name = "projects/polygrid-fx-chain.bwproject"
    path = altered(tmp_path, name, 0x90, lambda fields: fields[0x2BF9].append(Node(0x999, {})))
    file = client.files.read(path)
    track = file.project.tracks[0]
    assert (track.arranger_clips, track.automation, track.launcher_clips) == (None, None, [])
    assert [part.what for part in file.unavailable] == [
        "arranger clips of Inst 1",
        "automation of Inst 1",
    ]


@pytest.mark.parametrize(
    ("class_id", "change", "named"),
    [(0x189, {0x330: math.inf}, "finite"), (0xD94, {0x2906: 7}, "not understood")],
)
def test_one_odd_value_does_not_cost_the_whole_grid(client, tmp_path, class_id, change, named):
    path = altered(tmp_path, "presets/KickDrum.bwpreset", class_id, lambda f: f.update(change))
    [grid] = client.files.read(path).grids
    assert len(grid.modules) == expected_counts()["presets/KickDrum.bwpreset"]["modules"]
    assert [named in part.reason for part in grid.unavailable] == [True]


@pytest.mark.parametrize(
    ("class_id", "change", "named"),
    [
        (0x7E2, {0x1C4A: "CONTENTS/MODULES/99/CONTENTS/OUT"}, "cable from CONTENTS/MODULES/99"),
        (0x7E2, {0x1C4A: "../A:" + "B/" * 3000}, "cable from ../A:B/"),
        (0x76F, {0x18C6: packed_uuid("1" * 32), 0x2651: -1, 0x1559: None}, "modules.0.width"),
        (0x6C9, {0x18C7: None}, "ports and values"),
        (0x6C9, {0x1559: "long" * 999}, "modulators.0.label"),
        (0x2FD, {0xE32: math.nan}, "routes."),
        (0x2FD, {0xE3D: 5}, "further routes"),
        (0x77D, {0x1A7E: [Node(0x999, {})]}, "further remote controls"),
        (0x75F, {0x1A46: None}, "modulators"),
    ],
)
def test_an_odd_part_is_named_and_costs_no_module_or_cable(cli, tmp_path, class_id, change, named):
    name = "presets/All-Pass-Resoance.bwpreset"
    path = altered(tmp_path, name, class_id, lambda fields: fields.update(change))
    stored = Parsed(path.read_bytes())
    [grid] = json.loads(cli("patch", "show", path, "--json").stdout)["grids"]
    assert len(grid["modules"]) == len(stored.of(0x76F))
    assert len(grid["cables"]) == sum(bool(port[0x1C4A]) for port in stored.of(0x7E2))
    assert any(part["what"].startswith(named) for part in grid["unavailable"])
    assert cli("patch", "show", path).exit_code == 0


def test_a_dangling_cable_survives_an_edit_and_a_malformed_route_refuses_one(client, tmp_path):
    name, loose = "presets/All-Pass-Resoance.bwpreset", "CONTENTS/MODULES/99/CONTENTS/OUT"
    edit = {"design": {"name": "Other"}, "output_path": tmp_path / "new.bwpreset"}
    with pytest.raises(UnreadableFileError):
        client.files.save(file=altered(tmp_path, name, 0x2FD, lambda f: f.pop(0xE32)), **edit)
    path = altered(tmp_path, name, 0x7E2, lambda fields: fields.update({0x1C4A: loose}))
    assert loose.encode() in client.files.save(file=path, **edit).path.read_bytes()


def test_grids_are_read_even_where_the_tracks_are_not(client, tmp_path):
    def move_tracks(fields):
        fields[0x7777] = fields.pop(0x4DE)

    path = altered(tmp_path, "projects/polygrid-fx-chain.bwproject", 0x1DD, move_tracks)
    file = client.files.read(path)
    assert (file.project, [part.what for part in file.unavailable]) == (None, ["tracks"])
    assert [len(grid.modules) for grid in file.grids] == [3, 2]


def test_an_agent_gets_an_outline_unless_it_asks_for_more(agent):
    result = agent.raw("grid_file_read", path=FILES / "projects/GenericHouse.bwproject")
    assert len(json.dumps(result.structured_content, separators=(",", ":"))) < 8000
    assert result.structured_content["grid_outlines"][0]["module_count"] == 4


def test_the_command_prints_one_line_for_each_file_and_goes_on_after_a_failure(cli, tmp_path):
    files = [
        FILES / "presets/PKick.bwpreset",
        tmp_path / "none",
        FILES / "presets/WaterPad.bwpreset",
    ]
    run = cli("patch", "show", *files, "--json")
    first, second, third = map(json.loads, run.stdout.splitlines())
    assert [len(grid["modules"]) for grid in first["grids"]] == [13, 5]
    assert (second["error"]["code"], third["grids"], run.exit_code) == ("unreadable_file", [], 1)


def test_the_command_tells_a_person_what_a_project_holds(cli):
    lines = cli("patch", "show", FILES / "projects/Psytrance.bwproject").stdout.splitlines()
    assert "  8     Neuro (instrument, 0.0 dB, 1 clip, 1 note, bars 1-4): Polymer" in lines
    assert any(line.startswith("Grid 0, Polymer in Neuro. Polymer: 19 modules") for line in lines)


@pytest.mark.parametrize(
    ("name", "tempo_bpm"),
    [
        ("Amin_EDM_Progression_1", 123),
        ("Dirty_DNB_Stepper_Bass", 148),
        ("Jump_Up_DnB_Bass_Wub_Loop_1", 182),
    ],
)
def test_a_clip_has_its_own_tempo(client, shared, name, tempo_bpm):
    [path] = FILES.rglob(f"{name}.bwclip")
    assert client.files.read(path).project.tempo_bpm == tempo_bpm


@pytest.mark.parametrize(
    ("name", "automated", "expressed"),
    [
        ("Psy_Lazers_1", 1, 0),
        ("Abmin-BANKS-Bedroom-Wall", 11, 0),
        ("Open_Air_Harpsichord_1", 0, 12),
    ],
)
def test_a_clips_automation_and_its_notes_expressions_are_read(
    client, shared, name, automated, expressed
):
    file = client.files.read(shared / "faults" / f"{name}.bwclip")
    [clip] = clips_of(file.project)
    assert sum(len(lane.points) for lane in clip.automation or ()) == automated
    assert sum(len(each.points) for n in clip.notes for each in n.expressions or ()) == expressed
    assert file.unavailable == []
