"""What only the offline host does, and its primitives beneath the operations."""

import json
import zipfile
from contextlib import closing
from typing import get_args
from xml.etree import ElementTree

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import guard
from tonewire import Client, errors
from tonewire.formats.bitwig.reader import read_patches
from tonewire.grid.recipes import recipe
from tonewire.guard import query
from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.offline.link import OfflineLink
from tonewire.hosts.offline.project import READERS
from tonewire_protocol.models import host as wire
from tonewire_protocol.models.host_clips import (
    AutomationFacet,
    CreateArrangerClip,
    HostAutomationPoint,
    HostNote,
    SetAutomation,
    UpdateClip,
)
from tonewire_protocol.models.host_devices import RemoveDevice
from tonewire_protocol.models.host_grid import GridFacet, InsertPatch, SetPatch
from tonewire_protocol.models.host_project import (
    CreateMarker,
    CreateScene,
    CreateTrack,
    DeleteScene,
    DeleteTrack,
    Redo,
    SetMix,
    SetTempo,
    Undo,
    UpdateTrack,
)


@pytest.fixture
def host(home):
    with closing(ExchangeHost(OfflineLink(home))) as host:
        yield host


def note(start, pitch=60, duration=0.5, **more):
    return HostNote(start_beats=start, duration_beats=duration, pitch=pitch, velocity=100, **more)


def point(time, value, interpolation="linear"):
    return HostAutomationPoint(time_beats=time, normalized=value, interpolation=interpolation)


def part(name, recipe_id, notes, length=8):
    return [
        CreateTrack(type="Instrument", name=name),
        InsertPatch(track_id="$0", position="end", patch=recipe(recipe_id).patch()),
        CreateArrangerClip(
            track_id="$0", start_beats=0, name=name, length_beats=length, notes=notes
        ),
    ]


def test_it_lacks_only_what_needs_a_daw(host):
    unions = (get_args(get_args(union.__value__)[0]) for union in (wire.HostState, wire.HostWrite))
    own = ("host_project", "host_devices", "host_clips", "host_grid")
    kinds = {
        model.model_fields["kind"].default
        for union in unions
        for model in union
        if model.__module__.endswith(own)
    }
    lacking = kinds - {*host.handshake().reads, *host.handshake().writes}
    assert lacking == {
        "meters",
        "master_recorder",
        "set_master_recording",
        "selected_clip",
        "save_in_place",
    }


def test_several_writes_are_one_undo_step_and_fail_as_one(host, client):
    before = client.project.overview()
    with pytest.raises(errors.InvalidValueError, match="overlap") as caught:
        host.write([], part("Bass", "bass_sub", [note(0, duration=2), note(1)]), [])
    assert (caught.value.written, client.project.overview()) == ("no", before)

    host.write([], part("Bass", "bass_sub", [note(0)]), [])
    assert client.project.overview().tracks[1].arranger == "1 clip, 1 note, 1|1 to 3|1"
    assert not client.project.undo(confirm=True).can_undo
    assert client.project.overview() == before


@settings(max_examples=15)
@given(st.lists(st.integers(0, 7), min_size=1, max_size=12))
def test_undo_and_redo_restore_every_state_exactly(tmp_path_factory, choices):
    link = OfflineLink(tmp_path_factory.mktemp("history"))
    with closing(ExchangeHost(link)) as host:
        states = [link.project.records.content()]
        for count, choice in enumerate(choices):
            track_id = link.project.track_ids[0]
            if link.project.get(track_id, "track")["type"] != "Instrument":
                choice = 0
            writes = [
                part(f"Part {count}", "bass_sub", [note(count / 2)]),
                [DeleteTrack(track_id=track_id)],
                [SetTempo(tempo_bpm=60 + count)],
                [SetMix(track_id=track_id, parameter_id="send:1", value=count / 20 + 0.01)],
                [UpdateTrack(track_id=track_id, name=f"Name {count}", armed=count % 2 == 0)],
                [CreateMarker(name="Here", position_beats=count)],
                [CreateScene(name=str(count)), DeleteScene(scene_index=0)],
                [
                    SetAutomation(
                        track_id=track_id,
                        parameter_id="pan",
                        start_beats=0,
                        end_beats=20,
                        points=[point(count, 0.2)],
                    )
                ],
            ][choice]
            host.write([], writes, [])
            states.append(link.project.records.content())
        for write, expected in [(Undo(), states[-2::-1]), (Redo(), states[1:])]:
            for state in expected:
                host.write([], [write], [])
                assert link.project.records.content() == state


def test_undo_can_be_bound_to_the_callers_own_last_edit(client, host):
    client.transport.command("tempo", tempo_bpm=90, **guard(client))
    mine = client.project.state().history_position
    host.write([], [CreateMarker(name="Theirs", position_beats=0)], [])
    with pytest.raises(errors.StaleStateError):
        client.project.undo(expected_history_position=mine, confirm=True)
    assert client.project.state().undo_label == "create marker"


def test_a_write_reads_and_stores_the_same_in_a_small_project_and_a_large_one(home):
    def statements():
        link = OfflineLink(home)
        traced = []
        link.project.records._connection.set_trace_callback(traced.append)
        with Client() as client:
            client._dispatcher.resource("host offline", lambda: ExchangeHost(link))
            mix = client.mixer.inspect(0)
            client.mixer.set(
                "pan",
                track_index=0,
                value=mix.pan.value / 2,
                expected_value=mix.pan.value,
                expected_mix_revision=mix.mix_revision,
                expected_project_token=mix.project_token,
                confirm=True,
            )
        return len(traced)

    statements()
    small = statements()
    with closing(ExchangeHost(OfflineLink(home))) as host:
        for number in range(30):
            host.write([], part(f"Part {number}", "bass_sub", [note(n) for n in range(8)]), [])
    assert statements() == small


def test_all_16384_notes_come_back_wherever_they_lie_and_one_more_is_refused(client):
    notes = [note(index // 4 / 4 - 2, 36 + index % 4, 0.125) for index in range(16_384)]
    made = client.clips.create(
        scene_index=0, track_index=0, notes=notes, length_beats=4, **guard(client)
    )
    content = client.clips.read(0, scene_index=0)
    assert [(each.start_beats, each.pitch) for each in content.notes] == [
        (each.start_beats, each.pitch) for each in notes
    ]

    address = {
        "track_index": 0,
        "scene_index": 0,
        "expected_content_revision": made.content_revision,
    }
    with pytest.raises(errors.LimitExceededError, match="16,385"):
        client.clips.write(mode="add", notes=[note(0, 100)], **address, **guard(client))


def test_a_note_that_is_moved_by_its_id_keeps_its_expressions(client):
    bend = {
        "kind": "transpose",
        "points": [{"time_beats": 0, "value": 0}, {"time_beats": 1, "value": 2}],
    }
    made = client.clips.create(
        scene_index=0,
        track_index=0,
        notes=[note(0, expressions=[bend], attributes={"chance": 0.5})],
        **guard(client),
    )
    (before,) = client.clips.read(0, scene_index=0).notes
    address = {
        "track_index": 0,
        "scene_index": 0,
        "expected_content_revision": made.content_revision,
    }
    client.clips.write(notes=[note(2, 64, note_id=before.note_id)], **address, **guard(client))
    assert client.clips.read(0, scene_index=0).notes == [
        before.model_copy(update={"start_beats": 2, "pitch": 64})
    ]


def test_automation_keeps_outside_points_and_goes_with_its_module(host):
    grid = host.read([query(GridFacet)])[0].state
    target = {
        "track_id": grid.track_id,
        "instance_id": grid.instance_id,
        "module_id": "level",
        "parameter_id": "GAIN",
    }

    def write(start, end, points):
        lane = SetAutomation(**target, start_beats=start, end_beats=end, points=points)
        return host.write([], [lane], [query(AutomationFacet, **target)]).readings[0].state

    first = write(0, 8, [point(0, 0.5), point(4, 1), point(8, 0.5)])
    second = write(2, 6, [point(3, 0)])
    assert second.points[::2] == first.points[::2]
    assert (second.points[1].time_beats, second.scale.minimum, second.scale.maximum) == (3, -24, 24)

    emptied = grid.patch.model_copy(update={"modules": [], "cables": [], "remote_controls": []})
    for patch in (emptied, grid.patch):
        host.write(
            [], [SetPatch(track_id=grid.track_id, instance_id=grid.instance_id, patch=patch)], []
        )
    assert host.read([query(GridFacet)])[0].state.automated == []


def test_a_parameter_is_set_by_name_and_unit(client):
    found = client.devices.parameters("amp release")
    reviewed = {
        "expected_parameter_revision": found.parameter_revision,
        "expected_value": found.parameters[0].value,
        "confirm": True,
    }
    for text, kind in [("2 kHz", errors.InvalidValueError), ("900 s", errors.OutOfRangeError)]:
        with pytest.raises(kind):
            client.devices.set_parameter("Amp release", display_value=text, **reviewed)
    assert (
        client.devices.set_parameter(
            "Amp release", display_value="125 ms", **reviewed
        ).parameter.display
        == "125 ms"
    )


def test_the_playhead_keeps_time_and_loops(client, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(
        "tonewire.hosts.offline.transport.time", type("Clock", (), {"time": lambda: now[0]})
    )
    client.transport.command("loop", enabled=True, start_beats=4, duration_beats=4, **guard(client))
    client.transport.command("play", **guard(client))
    now[0] += 1.5
    assert client.transport.command("tempo", tempo_bpm=60, **guard(client)).position_beats == 3
    now[0] += 6
    assert client.transport.stop().position_beats == 5


def test_a_fresh_project_never_costs_the_old_one(client):
    assert client.offline.new("Sketch", confirm=True).previous_project_file is None
    client.clips.create(scene_index=0, track_index=0, notation="C3 E3", **guard(client))
    before, stale = client.project.overview(), guard(client)

    kept = client.offline.new(template="empty", confirm=True).previous_project_file
    assert [track.type for track in client.tracks.list().tracks] == ["Master"]
    with pytest.raises(errors.PreconditionError, match="nothing to undo"):
        client.project.undo(confirm=True)

    client.offline.open(kept, confirm=True)
    assert client.project.overview().tracks == before.tracks
    with pytest.raises(errors.StaleStateError):
        client.tracks.create("Late", **stale)


def test_a_checkpoint_opens_in_another_home_and_never_overwrites(client, tmp_path):
    client.clips.create(scene_index=0, track_index=0, notation="C3 E3", **guard(client))
    first, second = (client.project.save(tmp_path, **guard(client)) for _ in range(2))
    assert first.status == "native_save_completed"
    assert first.output_directory != second.output_directory
    with Client(home=tmp_path / "elsewhere") as other:
        other.offline.open(first.project_file, confirm=True)
        assert other.clips.read(0, scene_index=0).notes == client.clips.read(0, scene_index=0).notes
        made = other.tracks.create("New", **guard(other)).track
        assert [track.track_id for track in other.tracks.list().tracks].count(made.track_id) == 1


def test_a_checkpoint_is_refused_while_recording_or_inside_a_bitwig_project(client, tmp_path):
    (tmp_path / "Song").mkdir()
    (tmp_path / "Song" / "Song.bwproject").touch()
    with pytest.raises(errors.InvalidValueError, match="inside"):
        client.project.save(tmp_path / "Song" / "copies", **guard(client))
    client.actions.invoke("toggle_record", confirm=True)
    with pytest.raises(errors.PreconditionError, match="record"):
        client.project.save(tmp_path, **guard(client))
    assert [path.name for path in tmp_path.rglob("*")] == ["Song", "Song.bwproject"]


def test_a_checkpoint_opens_however_an_editor_resaved_it_and_never_if_damaged(client, tmp_path):
    saved = client.project.save(tmp_path, **guard(client)).project_file
    text, path = saved.read_text(), tmp_path / "copy.tonewire"
    pretty = json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    path.write_text(pretty, encoding="utf-8-sig")
    client.offline.open(path, confirm=True)

    token = client.project.state().project_token
    for damaged in ("", "[]", text[:-40], text.replace("Keys", "Kees"), "[" * 100_000):
        path.write_text(damaged)
        with pytest.raises(errors.UnreadableFileError):
            client.offline.open(path, confirm=True)
    assert client.project.state().project_token == token


def test_a_real_preset_loads_with_its_patch(client, host, shared):
    presets = sorted((shared / "reference" / "bitwig" / "files").rglob("*.bwpreset"))
    path, (patch,) = next(
        (path, found)
        for path in presets
        if len(found := read_patches(path)) == 1 and found[0].remote_controls
    )
    token = client.devices.selected().selection_token
    done = client.devices.load_preset(
        path, position="replace", expected_selection_token=token, confirm=True
    )
    assert (done.outcome, len(done.devices)) == ("verified", 1)
    assert host.read([query(GridFacet)])[0].state.patch.model_copy(update={"source": None}) == patch
    assert client.devices.parameters().total > 0


def rms(path, start_seconds, end_seconds):
    samples, rate = soundfile.read(path)
    return np.sqrt(
        np.mean(samples[int(start_seconds * rate) : int(end_seconds * rate)] ** 2, axis=0)
    )


def test_the_render_follows_notes_loops_pan_and_automation(client, host):
    track_id, _, clip_id = host.write(
        [], part("Bass", "bass_sub", [note(0, 84, 0.25)]), []
    ).created_ids
    loop = UpdateClip(track_id=track_id, clip_id=clip_id, loop_enabled=True, loop_length_beats=2)
    swing = [point(0, 0, "hold"), point(3, 1, "hold")]
    host.write(
        [],
        [
            loop,
            SetAutomation(
                track_id=track_id, parameter_id="pan", start_beats=0, end_beats=8, points=swing
            ),
        ],
        [],
    )
    done = client.bounce.render()

    hits = [rms(done.path, second, second + 0.12) for second in range(4)]
    assert [left > 3 * right for left, right in hits] == [True, True, False, False]
    assert min(max(hit) for hit in hits) > 30 * max(rms(done.path, 0.7, 0.95))
    assert (done.tracks, done.source) == (["Bass"], "arranger")
    assert done.picture_path.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("switched", "heard"),
    [
        ({}, ["Keys", "Inside"]),
        ({"Outer": "muted"}, ["Keys"]),
        ({"Inner": "muted"}, ["Keys"]),
        ({"Outer": "soloed"}, ["Inside"]),
        ({"Outer": "soloed", "Keys": "soloed"}, ["Keys", "Inside"]),
        ({"Keys": "soloed"}, ["Keys"]),
        ({"Master": "soloed"}, ["Keys", "Inside"]),
    ],
    ids=str,
)
def test_a_groups_mute_and_solo_reach_its_tracks_in_a_render(client, monkeypatch, switched, heard):
    client.clips.create(scene_index=0, track_index=0, notation="C3", **guard(client))
    outer, inner = (
        client.tracks.create(name, type="Audio", **guard(client)).track.track_id
        for name in ("Outer", "Inner")
    )
    client.tracks.create("Inside", instrument="bass_sub", notation="C2", **guard(client))
    as_in_bitwig = {
        "Outer": {"type": "Group"},
        "Inner": {"type": "Group", "parent_id": outer},
        "Inside": {"parent_id": inner},
    }

    def grouped(*asked, read=READERS["tracks"]):
        listed = read(*asked)
        tracks = [each | as_in_bitwig.get(each["name"], {}) for each in listed["tracks"]]
        tracks = [e | {switched[e["name"]]: True} if e["name"] in switched else e for e in tracks]
        return listed | {"tracks": tracks}

    monkeypatch.setitem(READERS, "tracks", grouped)
    done = client.bounce.render(end_beats=0.25)
    assert done.tracks == heard
    assert {"1-Outer", "2-Inner"} <= {each.track_id for each in done.left_behind}


def test_a_render_with_nothing_to_play_says_why(client, host):
    with pytest.raises(errors.EmptyError, match="no clips"):
        client.bounce.render()
    client.clips.create(scene_index=0, track_index=0, notation="C3", **guard(client))
    grid = host.read([query(GridFacet)])[0].state
    host.write([], [RemoveDevice(track_id=grid.track_id, instance_id=grid.instance_id)], [])
    with pytest.raises(errors.EmptyError, match="No track would sound"):
        client.bounce.render()


def test_the_export_holds_the_scenes_in_order_and_names_what_it_leaves(client, host, tmp_path):
    client.clips.create(scene_index=0, track_index=0, notes=[note(1 / 3)], **guard(client))
    client.clips.create(scene_index=2, track_index=0, notes=[note(0, 64)], **guard(client))
    for name in ("Compressor", "FX Grid"):
        device_id, token = (
            client.devices.search(name).devices[0].device_id,
            client.devices.selected().selection_token,
        )
        client.devices.insert(
            device_id, position="end", expected_selection_token=token, confirm=True
        )
    done = client.bounce.export(tmp_path)

    with zipfile.ZipFile(done.dawproject) as archive:
        project = ElementTree.fromstring(archive.read("project.xml"))
    notes = [
        (float(clip.get("time")) + float(each.get("time")), each.get("key"))
        for clip in project.iter("Clip")
        for each in clip.iter("Note")
    ]
    assert notes == [(pytest.approx(1 / 3, abs=1e-6), "60"), (4, "64")]
    assert [read_patches(path)[0].kind for path in done.presets] == ["poly", "fx"]
    assert "the device Compressor" in [each.what for each in done.left_behind]
