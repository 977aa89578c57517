"""Finding, proving, copying and saving the open project's file."""

import os
import shutil
import time

import pytest

from tests import support
from tests.hosts.file_route.conftest import GRID_TRACK
from tests.support import guard
from tonewire import errors
from tonewire.formats.bitwig.container import decode_document
from tonewire.formats.bitwig.nodes import Node


@pytest.fixture
def client(bitwig_client):
    return bitwig_client


def copy_to(folder, project):
    folder.mkdir(parents=True)
    return folder / shutil.copy(project, folder)


def test_unsaved_changes_give_the_save_with_its_age_and_nothing_saves_by_itself(
    client, bitwig, project
):
    saved = project.read_bytes()
    bitwig.do("set_volume", 0, 0.3)
    os.utime(project, (0, time.time() - 7300))
    graph = client.graph.read()
    assert (graph.modules.count, graph.evidence.source) == (3, "saved_file")
    assert "the save of 2:01:4" in graph.evidence.caveat
    assert (client.saved_project.locate().is_current, project.read_bytes()) == (False, saved)
    bitwig.do("save")
    assert client.graph.read().evidence.source == "saved_file"


def test_either_of_a_tracks_stored_ids_proves_the_file(client, bitwig):
    bitwig.do("quirks", "reports_second_id")
    path = bitwig.open()
    assert client.saved_project.locate().path == path


def test_a_project_elsewhere_needs_its_path_once(client, bitwig, project, tmp_path):
    elsewhere = tmp_path / "Müsic" / "Dawn" / "Dawn.bwproject"
    bitwig.do("save_as", elsewhere)
    with pytest.raises(errors.PreconditionError, match=r"no Dawn\.bwproject.*locate"):
        client.graph.read()
    with pytest.raises(errors.InvalidValueError, match="'Dawn', not 'Night'"):
        client.saved_project.locate(project)
    support.CliFace("bitwig").call("grid_project_locate", path=elsewhere.parent)
    assert client.graph.read().evidence.path == str(elsewhere)


def test_two_files_that_fit_are_never_chosen_between(client, bitwig, project):
    twin = copy_to(bitwig.projects / "Old" / "Night", project)
    with pytest.raises(errors.PreconditionError, match="Several files") as refusal:
        client.graph.read()
    assert str(twin) in refusal.value.message
    assert client.saved_project.locate(project).is_current
    assert client.graph.read().evidence.path == str(project)


@pytest.mark.parametrize(
    ("change", "difference"),
    [
        (("set_tempo", 90), "tempo is 110"),
        (("add_track", "Instrument", "Lead"), "no track 'Lead'"),
        (("delete_track", 0), "is not in Bitwig"),
    ],
)
def test_a_namesake_that_differs_is_passed_over(client, bitwig, project, change, difference):
    older = copy_to(bitwig.projects / "Old" / "Night", project)
    bitwig.do(*change)
    bitwig.do("save")
    assert client.saved_project.locate().path == project
    with pytest.raises(errors.StaleStateError, match=difference):
        client.saved_project.locate(older)


def test_a_file_whose_devices_differ_is_not_read(client, bitwig, project):
    before = project.read_bytes()
    bitwig.do("delete_device", GRID_TRACK, 1)
    bitwig.do("save")
    project.write_bytes(before)
    with pytest.raises(errors.StaleStateError, match=r"devices of .* differ"):
        client.graph.read()


def test_a_save_to_another_place_does_not_revive_the_old_file(client, bitwig, project, tmp_path):
    client.graph.read()
    bitwig.do("connect", GRID_TRACK, 0, "1", "MOD_OUT", "0", "PITCH_IN")
    client.saved_project.locate()
    assert client.graph.read().evidence.is_partial
    bitwig.do("save_as", tmp_path / "Night" / "Night.bwproject")
    with pytest.raises(errors.StaleStateError, match="saved elsewhere"):
        client.graph.read()
    client.saved_project.locate(tmp_path / "Night")
    assert client.graph.read(module_id="0").modules.items[0].inputs[0].source.module_id == "1"


def test_a_checkpoint_copies_the_saved_project_and_its_own_samples(client, project, tmp_path):
    document = decode_document(project.read_bytes())
    names = ["samples/kick.wav", "../secret.wav", "samples/gone.wav"]
    document.root.fields[0x7777] = [Node(0x4A7, {0xD3A: name}) for name in names]
    project.write_bytes(document.encode())
    (project.parent / "samples").mkdir()
    for name in (*names[:2], "samples/unused.wav"):
        (project.parent / name).write_bytes(b"audio")
    receipt = client.project.save(output_dir=tmp_path, **guard(client))
    assert (receipt.status, receipt.project_file.read_bytes()) == (
        "native_save_completed",
        project.read_bytes(),
    )
    copied = [path.relative_to(receipt.output_directory) for path in tmp_path.rglob("*.*")]
    assert sorted(path.as_posix() for path in copied) == [
        "Night/Night.bwproject",
        "Night/samples/kick.wav",
    ]


def test_a_file_that_bitwig_writes_while_it_is_copied_is_no_checkpoint(
    client, project, tmp_path, monkeypatch
):
    copy = shutil.copy2

    def while_saving(source, target):
        project.write_bytes(project.read_bytes()[:1000])
        return copy(source, target)

    monkeypatch.setattr(shutil, "copy2", while_saving)
    with pytest.raises(errors.StaleStateError, match="while it was being copied"):
        client.project.save(output_dir=tmp_path, **guard(client))
    assert list(tmp_path.iterdir()) == []


def test_a_checkpoint_of_unsaved_changes_asks_for_a_save(client, bitwig, project, tmp_path):
    bitwig.do("set_volume", 0, 0.3)
    with pytest.raises(errors.StaleStateError, match="Ask the user to save"):
        client.project.save(output_dir=tmp_path, **guard(client))
    assert (list(tmp_path.iterdir()), bitwig.state()["modified"]) == ([], True)


def test_saving_in_place_backs_up_first_and_sees_the_new_file(client, bitwig, project):
    bitwig.stop()
    bitwig.start(with_ports=True)
    before = project.read_bytes()
    bitwig.do("add_track", "Instrument", "Lead")
    token = client.project.state().project_token
    with support.connect_agent(host="bitwig") as agent:
        with pytest.raises(errors.NotAuthorizedError):
            agent.call("grid_project_save_in_place", expected_project_token=token)
        agent.call("grid_project_save_in_place", expected_project_token=token, confirm=True)
    [backup] = (bitwig.home / "backups").rglob("*.bwproject")
    assert backup.read_bytes() == before != project.read_bytes()
    bitwig.do("set_tempo", 99)
    assert client.saved_project.save(**guard(client)).outcome == "verified"
    assert client.files.read(project).project.tempo_bpm == 99
    assert client.saved_project.save(**guard(client)).backup_file is None


def test_a_save_that_did_not_take_effect_is_not_verified(client, bitwig, project):
    bitwig.do("set_volume", 0, 0.3)
    receipt = client.saved_project.save(**guard(client))
    assert receipt.outcome == "requires_observation"
    assert "without MIDI ports" in receipt.detail


def test_a_project_that_was_never_saved_is_left_to_the_user(client, bitwig):
    bitwig.do("add_track", "Instrument", "Lead")
    with pytest.raises(errors.PreconditionError, match="Ask the user to save"):
        client.saved_project.save(**guard(client))


@pytest.mark.parametrize(
    ("operation", "arguments"),
    [
        ("grid_inspect_arranger", {}),
        ("grid_automation_inspect", {"kind": "mix", "parameter_id": "gain"}),
    ],
)
def test_timelines_are_labelled_with_their_evidence(bitwig, project, operation, arguments):
    call = support.CliFace("bitwig").call
    evidence = call(operation, track_index=0, **arguments)["evidence"]
    assert (evidence["source"], evidence["path"]) == ("saved_file", str(project))
    assert evidence["caveat"].startswith("Unverified")
    bitwig.do("set_volume", 0, 0.3)
    with pytest.raises(errors.StaleStateError, match="unsaved"):
        call(operation, track_index=0, **arguments)
