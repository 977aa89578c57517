"""Tracks, the mixer, markers and devices, where Bitwig's API has a trap."""

import pytest

from tests.bitwig.stand_in import device_ids
from tonewire.errors import (
    HostRefusedError,
    LimitExceededError,
    NotFoundError,
    OutOfRangeError,
    PreconditionError,
)
from tonewire.formats.bitwig.presets import new_preset
from tonewire.grid.recipes import recipe
from tonewire_protocol.models import host_devices as devices
from tonewire_protocol.models import host_project as project


def names(items):
    return [item["name"] for item in items]


@pytest.fixture
def preset(tmp_path):
    path = tmp_path / "Acid.bwpreset"
    path.write_bytes(new_preset(recipe("acid_saw").patch()).content)
    return str(path)


def test_a_read_takes_one_tick_and_a_verified_write_at_most_four(bitwig, bitwig_client, keys):
    bitwig.do("add_device", 0, device_ids()["Polysynth"])
    client, state = bitwig_client, bitwig_client.project.state
    assert bitwig.ticks_for(state) == 1
    assert bitwig.ticks_for(lambda: client.mixer.inspect(track_index=0)) == 1
    assert bitwig.ticks_for(client.devices.list) == 1

    receipts = []
    for write in (
        lambda guard: client.transport.command("tempo", tempo_bpm=140, **guard),
        lambda guard: client.tracks.update(track_index=1, muted=True, **guard),
    ):
        guard = {"expected_project_token": state().project_token, "confirm": True}
        assert bitwig.ticks_for(lambda: receipts.append(write(guard))) <= 4  # noqa: B023
    assert [each.outcome for each in receipts] == ["verified"] * 2


def test_writes_of_one_kind_share_a_tick(bitwig, wire, keys):
    bitwig.do("add_device", 0, device_ids()["Polysynth"])
    turns = [devices.SetRemoteControl(index=index, value=0.9) for index in (0, 1, 2, 4)]
    assert bitwig.ticks_for(lambda: wire.write(*turns)) == 2
    assert [each.value for each in wire.read("remote_controls").controls] == [0.9, 0.9, 0.9, 1]


def test_a_write_that_bitwig_ignores_is_not_called_verified(bitwig, bitwig_client):
    bitwig.do("quirks", "ignores_writes")
    token = bitwig_client.project.state().project_token
    receipt = bitwig_client.transport.command(
        "tempo", tempo_bpm=140, expected_project_token=token, confirm=True
    )
    assert receipt.outcome == "requires_observation"


def test_tracks_beyond_the_bank_are_reported_and_none_is_made_there(bitwig, wire):
    capacity = wire.host.handshake().track_capacity
    with bitwig.frozen():
        for number in range(capacity):
            bitwig.do("add_track", "Audio", number)
    bitwig.do("settle")
    seen = wire.read("tracks")
    assert (len(seen.tracks), seen.complete) == (capacity, False)
    assert wire.read("project").track_count == capacity + 1
    with pytest.raises(LimitExceededError):
        wire.write(project.CreateTrack(type="Audio", name="Lost"))
    assert len(bitwig.state()["tracks"]) == capacity + 1


@pytest.mark.parametrize(
    ("quirks", "seen"),
    [
        ([], (["Group", "Child", "Master"], True)),
        (["lacks_content_filter"], (["Group", "Master"], False)),
    ],
)
def test_a_folded_groups_tracks_are_listed_or_said_to_be_missing(bitwig, wire, quirks, seen):
    bitwig.stop()
    bitwig.do("quirks", *quirks)
    for command in (
        ("add_track", "Group", "Group"),
        ("add_track", "Audio", "Child"),
        ("put_in_group", 1, 0),
        ("fold", 0, True),
    ):
        bitwig.do(*command)
    bitwig.start()
    found = wire.read("tracks")
    assert ([track.name for track in found.tracks], found.complete) == seen
    assert found.tracks[1].parent_id == (None if quirks else found.tracks[0].track_id)


@pytest.mark.parametrize("is_hidden", [False, True])
def test_a_group_in_a_group_never_passes_for_top_level(bitwig, bitwig_client, wire, is_hidden):
    bitwig.do("quirks", *["hides_parents_of_groups"] * is_hidden)
    for name in ("Outer", "Inner", "Child", "Loose", "Last"):
        bitwig.do("add_track", "Audio" if name in ("Child", "Loose") else "Group", name)
    bitwig.do("put_in_group", 1, 0)
    bitwig.do("put_in_group", 2, 1)
    outer, inner, child, loose, last, _ = tracks = wire.read("tracks").tracks
    assert [each.name for each in tracks if each.parent_unknown] == ["Inner"] * is_hidden
    assert [inner.parent_id, child.parent_id, last.parent_id] == [
        None if is_hidden else outer.track_id,
        inner.track_id,
        None,
    ]
    token = bitwig_client.project.state().project_token
    with pytest.raises(PreconditionError, match="hold"):
        bitwig_client.tracks.delete(track_index=0, expected_project_token=token, confirm=True)
    create = project.CreateTrack(type="Audio", name="New", after_track_id=loose.track_id)
    if is_hidden:
        with pytest.raises(PreconditionError, match="whether Inner is inside"):
            wire.write(create)
    else:
        wire.write(create)
    assert names(bitwig.state()["tracks"])[4] == ("Last" if is_hidden else "New")


def test_a_new_track_follows_the_one_named_and_later_writes_find_it(bitwig, wire, keys):
    wire.write(
        project.CreateTrack(type="Instrument", name="Lead", after_track_id=keys, colour="#ff8000"),
        project.CreateTrack(type="Effect", name="Room"),
        project.SetMix(track_id="$0", parameter_id="send:0", db=-6),
    )
    assert names(bitwig.state()["tracks"]) == ["Keys", "Lead", "Bass", "Room", "Master"]
    assert bitwig.track("Lead")["sends"] == [pytest.approx(10 ** (-6 / 60))]
    assert wire.read("track", track_index=1).track.colour == "#ff8000"


def test_decibels_come_from_bitwigs_display_when_its_law_is_not_ours(bitwig, wire, keys):
    gain = project.SetMix(track_id=keys, parameter_id="gain", db=-12)
    wire.write(gain)
    assert wire.read("mix", track_id=keys).controls[0].db == -12
    bitwig.do("quirks", "other_fader_law")
    bitwig.do("mute", 1, True)
    assert wire.read("mix", track_id=keys).controls[0].db == -6
    with pytest.raises(OutOfRangeError):
        wire.write(gain.model_copy(update={"db": 7}))


def test_markers_are_made_wherever_the_playhead_stands(bitwig, wire):
    wanted = [["Intro", 0], ["Drop", 64], ["Build", 32]]
    ids = wire.write(
        *(project.CreateMarker(name=name, position_beats=beats) for name, beats in wanted)
    )
    wire.write(project.DeleteMarker(marker_id=ids[1]))
    assert bitwig.state()["markers"] == [["Intro", 0], ["Build", 32]]
    assert [marker.name for marker in wire.read("markers").markers] == ["Intro", "Build"]
    assert bitwig.state()["play_start"] == 0


def test_a_track_that_takes_seconds_to_go_is_waited_for(bitwig, wire, keys):
    bitwig.do("lag", 300)
    wire.write(project.DeleteTrack(track_id=keys))
    assert names(wire.read("tracks").model_dump()["tracks"]) == ["Bass", "Master"]


def test_the_recorder_ends_by_itself_at_its_limit(bitwig, wire):
    wire.write(project.SetMasterRecording(active=True, limit_ms=60_000))
    assert bitwig.state()["recording"]
    bitwig.do("tick", 60_000 // 24 + 2)
    assert not bitwig.state()["recording"]


def test_save_goes_through_flush(bitwig, wire):
    bitwig.stop()
    bitwig.start(with_ports=True)
    path = bitwig.open()
    original = path.read_bytes()
    bitwig.do("set_tempo", 133)
    wire.write(project.SaveInPlace())
    assert wire.read("document").modified is False
    assert path.read_bytes() != original


def test_device_ids_survive_our_edits_and_not_the_users(bitwig, wire, keys):
    insert = devices.InsertDevice(
        track_id=keys, position="start", package_id=device_ids()["Poly Grid"]
    )
    older, newer = wire.write(insert, insert)
    seen = wire.read("devices", track_id=keys).devices
    assert [(each.instance_id, each.package_id) for each in seen] == [
        (newer, insert.package_id),
        (older, insert.package_id),
    ]

    bitwig.do("delete_device", 0, 0)
    for instance_id in (older, newer):
        with pytest.raises(NotFoundError):
            wire.write(devices.RemoveDevice(track_id=keys, instance_id=instance_id))
    assert len(bitwig.track("Keys")["devices"]) == 1


def test_a_preset_that_bitwig_refuses_replaces_nothing(bitwig, wire, keys, preset):
    (old,) = wire.write(
        devices.InsertDevice(track_id=keys, position="end", package_id=device_ids()["Poly Grid"])
    )
    replace = devices.LoadPreset(track_id=keys, position="replace", anchor_id=old, path=preset)
    bitwig.do("quirks", "refuses_presets")
    with pytest.raises(HostRefusedError, match="no new device") as caught:
        wire.write(replace, devices.SetDeviceEnabled(track_id=keys, instance_id=old, enabled=False))
    assert caught.value.written == "unknown"
    assert [(each["enabled"], each["cables"]) for each in bitwig.track("Keys")["devices"]] == [
        (True, [])
    ]

    bitwig.do("quirks")
    wire.write(replace)
    (loaded,) = bitwig.track("Keys")["devices"]
    assert len(loaded["cables"]) == len(recipe("acid_saw").patch().cables)


def test_an_unselected_device_is_edited_and_the_selection_given_back(bitwig, wire, keys):
    for track, name in [(0, "Polysynth"), (1, "Polysynth"), (1, "Reverb")]:
        bitwig.do("add_device", track, device_ids()[name])
    bitwig.do("select_device", 1, 1)
    guards = [wire.look("project"), wire.look("selection")]
    synth = wire.read("devices", track_id=keys).devices[0].instance_id

    turn = devices.SetDeviceParameter(
        track_id=keys, instance_id=synth, parameter_id="CONTENTS/CUTOFF", value=0.9
    )
    wire.write(turn, expect=guards)
    state = bitwig.state()
    assert [
        track["devices"][0]["parameters"]["CONTENTS/CUTOFF"] for track in state["tracks"][:2]
    ] == [0.9, 0.5]
    assert (state["selected_track"], state["selected_device"]) == (1, 1)
    found = wire.read("device_parameters", track_id=keys, instance_id=synth)
    assert (found.parameters[0].display, found.complete) == ("90.0 %", False)


def test_a_nested_device_and_its_siblings_are_reached_through_the_selection(bitwig, wire, keys):
    bitwig.do("add_device", 0, device_ids()["Polysynth"])
    for name in ("Reverb", "Delay+"):
        bitwig.do("nest_device", 0, 0, device_ids()[name])
    bitwig.do("select_device", 0, 0, 0)
    first, second = wire.read("devices").devices
    assert wire.read("selection").device == first
    assert (first.name, first.nested) == ("Reverb", True)

    wire.write(
        devices.RemoveDevice(track_id=keys, instance_id=second.instance_id),
        devices.NavigateDevice(direction="parent"),
    )
    assert names(bitwig.track("Keys")["devices"][0]["nested"]) == ["Reverb"]
    assert wire.read("selection").device.name == "Polysynth"


def test_a_slow_plug_in_is_waited_for_though_its_neighbour_has_the_same_ids(bitwig, wire, keys):
    for level in (0.25, 0.75):
        bitwig.do("add_plug_in", 0, "Comp", 30, level)
    bitwig.do("select_device", 0, 0)
    second = wire.read("devices", track_id=keys).devices[1].instance_id
    assert wire.read("device_parameters").parameters[0].value == 0.25
    found = wire.read("device_parameters", track_id=keys, instance_id=second)
    assert found.parameters[0].value == 0.75
    assert wire.read("remote_controls").controls[0].value == 0.25


def test_parameters_that_linger_are_neither_read_nor_written(bitwig, wire, keys):
    bitwig.do("add_device", 0, device_ids()["Polysynth"])
    bitwig.do("add_plug_in", 0, "Comp", 100_000, 0.75)
    bitwig.do("select_device", 0, 0)
    assert len(wire.read("device_parameters").parameters) == 4
    bitwig.do("select_device", 0, 1)
    for kind in ("device_parameters", "remote_controls"):
        assert "parameters of Polysynth" in wire.look(kind).problem.message
    with pytest.raises(PreconditionError, match="parameters of Polysynth"):
        wire.write(devices.SetRemoteControl(index=0, value=0.1))
    assert bitwig.track("Keys")["devices"][1]["parameters"] == {"Comp/LEVEL": 0.75}
