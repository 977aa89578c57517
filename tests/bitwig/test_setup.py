"""`tonewire install` and `tonewire doctor`."""

import dataclasses
import json
import shutil
import subprocess
import sys
import uuid

import pytest

from tests.bitwig.stand_in import EXTENSION, device_ids
from tests.support import require_tool
from tonewire import Client
from tonewire.errors import HostUnavailableError, NotAuthorizedError, PreconditionError
from tonewire.hosts.proven import GATES
from tonewire.hosts.setup import bitwig as packaged
from tonewire.hosts.setup import doctor
from tonewire.hosts.setup.daws import EXTENSIONS


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    return tmp_path


@pytest.fixture
def package(monkeypatch):
    """Changes what this Tonewire ships. Its DAW has a name that no real program has."""
    extension = dataclasses.replace(packaged.extension(), process_pattern=uuid.uuid4().hex[:12])

    def package(**changes):
        changed = dataclasses.replace(extension, **changes)
        monkeypatch.setitem(EXTENSIONS, "bitwig", lambda: changed)
        return changed

    package()
    return package


def diagnosis(client):
    return client.setup.diagnose("bitwig").daws[0]


@pytest.mark.parametrize(
    ("system", "folder"),
    [("linux", "Bitwig Studio/Extensions"), ("darwin", "Documents/Bitwig Studio/Extensions")],
)
def test_install_uses_the_systems_folder(client, user_folder, monkeypatch, system, folder):
    client.setup.diagnose()
    monkeypatch.setattr(sys, "platform", system)
    path = client.setup.install("bitwig").path
    assert path == user_folder / folder / "Tonewire.bwextension"
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == EXTENSION.read_bytes()


def test_on_windows_install_follows_documents_into_onedrive(client, user_folder, monkeypatch):
    class Registry:
        HKEY_CURRENT_USER = None
        OpenKey = staticmethod(lambda root, name: memoryview(b""))
        QueryValueEx = staticmethod(
            lambda key, name: ({"Personal": "%HOME%/OneDrive/Dokumente"}[name], 2)
        )
        ExpandEnvironmentStrings = staticmethod(
            lambda text: text.replace("%HOME%", str(user_folder))
        )

    client.setup.diagnose()
    monkeypatch.setitem(sys.modules, "winreg", Registry)
    monkeypatch.setattr(sys, "platform", "win32")
    assert (
        client.setup.install("bitwig").path.parent
        == user_folder / "OneDrive/Dokumente/Bitwig Studio/Extensions"
    )


def test_install_backs_up_what_it_replaces_and_remembers_the_folder(face, home, tmp_path):
    path = tmp_path / "Müsik" / "Tonewire.bwextension"
    path.parent.mkdir()
    backups = []
    for content, arguments in ((b"first", {"folder": str(path.parent)}), (b"second", {})):
        path.write_bytes(content)
        backups.append(face.call("install_extension", daw="bitwig", **arguments)["backup_path"])
    again = face.call("install_extension", daw="bitwig")

    assert [home.joinpath(each).read_bytes() for each in backups] == [b"first", b"second"]
    assert list(path.parent.iterdir()) == [path]
    assert (again["changed"], again.get("backup_path")) == (False, None)


def test_after_install_a_closed_bitwig_is_an_error_and_not_the_offline_host(cli):
    assert "Add Controller" in cli("install", "bitwig").stdout
    with Client() as client, pytest.raises(HostUnavailableError, match="Bitwig"):
        client.project.state()


def test_an_unwritable_folder_is_named_and_changes_nothing(cli, client, tmp_path):
    (tmp_path / "file").touch()
    run = cli("install", "bitwig", "--folder", tmp_path / "file" / "Extensions")
    assert run.exit_code == 1
    assert f"Cannot write {tmp_path / 'file'}" in run.stderr
    assert client.setup.diagnose().default_host == "offline"


def test_install_prints_an_mcp_clients_settings(cli):
    run = cli("install", "cursor")
    assert json.loads(run.stdout)["mcpServers"]["tonewire"]["args"][-1] == "mcp"
    assert ".cursor/mcp.json" in run.stderr


def test_doctor_tells_the_states_of_a_silent_bitwig_apart(cli, client, package, tmp_path):
    assert diagnosis(client).status == "not_installed"
    assert cli("doctor").exit_code == 0
    path = client.setup.install("bitwig").path
    assert diagnosis(client).status == "not_running"

    program = shutil.copy(require_tool("sleep"), tmp_path / package().process_pattern)
    with subprocess.Popen([program, "60"]) as daw:
        try:
            run = cli("doctor")
        finally:
            daw.kill()
    assert run.exit_code == 1
    assert "bitwig: not enabled." in run.stdout
    assert "Add Controller" in run.stdout

    path.write_bytes(b"an earlier build")
    assert diagnosis(client).status == "outdated"


def test_doctor_tells_the_states_of_a_running_bitwig_apart(bitwig, client, package, monkeypatch):
    client.setup.install("bitwig")
    found = diagnosis(client)
    assert (found.status, found.running_version) == ("ready", found.version)

    monkeypatch.setattr(doctor, "TURN_BUDGET_MS", 0)
    with bitwig.frozen():
        assert diagnosis(client).status == "not_answering"

    package(version="9.0.0")
    assert diagnosis(client).status == "outdated"


def test_a_bitwig_that_crashed_is_not_running(bitwig, client, package, home):
    client.setup.install("bitwig")
    discovery = home / "hosts" / "bitwig.json"
    left_behind = discovery.read_bytes()
    bitwig.stop()
    discovery.write_bytes(left_behind)
    try:
        assert diagnosis(client).status == "not_running"
    finally:
        discovery.unlink()


def test_the_self_test_tries_each_primitive_and_leaves_the_project_as_it_was(bitwig, cli):
    bitwig.do("add_track", "Instrument", "Inst 1")
    before = bitwig.state()
    run = cli("doctor", "--self-test", "--host", "bitwig", "--json", input="y\n")
    checks = json.loads(run.stdout[run.stdout.index("{") :])["checks"]

    assert [each for each in checks if each["outcome"] == "failed"] == []
    assert {each["primitive"] for each in checks if each["outcome"] == "skipped"} == {
        *(f"document {ability}" for ability in GATES),
        *(
            "save_in_place",
            "invoke_action",
            "set_engine",
            "selected_clip",
            "load_preset",
        ),
        *("grid", "arranger_clips", "automation", "set_patch", "save_checkpoint"),
    }
    assert run.exit_code == 0
    moved = {"modified", "undo_steps", "selected_track", "selected_slot", "selected_device"}
    assert {key for key, value in bitwig.state().items() if before[key] != value} <= moved


def test_the_self_test_reports_what_a_bitwig_gets_wrong(bitwig, cli):
    bitwig.do("quirks", "refuses_presets", "echoes_notes")
    run = cli("doctor", "--self-test", "--yes", "--host", "bitwig")
    failed = {line.split()[1] for line in run.stdout.splitlines() if line.startswith("failed")}

    assert failed == {"insert_patch", "create_launcher_clip"}
    assert run.exit_code == 1
    assert [track["name"] for track in bitwig.state()["tracks"]] == ["Master"]


def test_the_self_test_judges_samples_controllers_and_saving(bitwig, bitwig_client):
    bitwig.stop()
    bitwig.start(with_ports=True)
    bitwig.save_as("Empty")
    bitwig.do("quirks", "loses_samples", "drops_controllers")
    outcomes = {c.primitive: c.outcome for c in bitwig_client.setup.self_test(confirm=True).checks}
    failed = {name for name, outcome in outcomes.items() if outcome == "failed"}
    assert failed == {"sample in a preset", "controller lanes", "controllers of effects"}
    assert outcomes["save_in_place"] == outcomes["preset name"] == "passed"


def test_the_self_test_needs_consent_and_an_empty_project(bitwig, bitwig_client, cli):
    assert cli("doctor", "--self-test", "--host", "bitwig", input="n\n").exit_code == 1
    with pytest.raises(NotAuthorizedError):
        bitwig_client.setup.self_test()
    assert not bitwig.state()["modified"]

    for music in (("add_device", 0, device_ids()["Polysynth"]), ("add_clip", 0, 0, 4)):
        bitwig.new()
        bitwig.do("add_track", "Instrument", "Mine")
        bitwig.do(*music)
        before = bitwig.state()
        with pytest.raises(PreconditionError, match="empty project"):
            bitwig_client.setup.self_test(confirm=True)
        assert bitwig.state() == before


def test_an_agent_can_diagnose_and_run_the_self_test(bitwig, agent):
    agent.call("install_extension", daw="bitwig")
    assert agent.call("diagnose_daws", daw="bitwig")["daws"][0]["status"] == "ready"
    assert agent.call("run_self_test", confirm=True)["passed"]
