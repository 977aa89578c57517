"""Every operation, on arguments made from the schema: no crash and no unintended change."""

import hashlib
import os
import random
import reprlib
import sqlite3
from contextlib import closing, suppress

import pytest

from tests.hosts.rigs import RIGS
from tests.stress.arguments import PROTOCOL, Arguments
from tonewire import TonewireError
from tonewire.dispatch.dispatcher import Dispatcher
from tonewire.dispatch.wire import call_with_json, error_json
from tonewire.system.progress import ignore_progress

ROUNDS = int(os.environ.get("TONEWIRE_STRESS_ROUNDS", "6"))
# These would change what the later calls work on.
LAST = ("set_default_host", "start_offline_project", "open_offline_project")
OPERATIONS = [each for each in PROTOCOL.operations if not each.mcp_only]
REFRESHING_READS = ("grid_list_devices", "get_grid_graph", "grid_song_state")


def offline_records(home):
    """The offline projects' records, read without the product."""
    rows = []
    for path in sorted(home.glob("offline/**/*.sqlite")):
        with closing(sqlite3.connect(path)) as database:
            rows += database.execute("SELECT * FROM records WHERE key NOT LIKE 'view/%'")
    return sorted(rows)


def digests(files):
    return [hashlib.sha256(path.read_bytes()).digest() for path in files]


@pytest.fixture
def dispatcher(toolset, home, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    host = "live" if toolset == "live" else "offline"
    with closing(RIGS[host](home)), closing(Dispatcher(host_name=host)) as dispatcher:
        yield dispatcher


@pytest.mark.parametrize("toolset", sorted({each.toolset for each in OPERATIONS}))
def test_generated_calls(toolset, dispatcher, home, tmp_path):
    def call(name, /, **arguments):
        result = call_with_json(dispatcher, name, arguments, "full", ignore_progress).content
        generator.learn(result)
        return result

    def project():
        return call("grid_project_overview") if toolset == "live" else offline_records(home)

    files = []
    generator = Arguments(random.Random(f"{toolset} {ROUNDS}"), files, tmp_path / "out")
    song = call("grid_track_start", brief="techno, 2 bars")
    call("grid_track_export", session_id=song["session_id"], output_dir=tmp_path / "song")
    files += [path for path in tmp_path.glob("song/*/*") if path.is_file()]
    files += list(tmp_path.glob("song/*/presets/bass.*"))
    originals = digests(files)
    preview = call("grid_delivery_preview", session_id=song["session_id"])
    call("grid_delivery_apply", preview_id=preview["preview_id"], confirm=True)
    for name in ("grid_inspect_mix", "grid_list_clips"):
        call(name, track_index=1)
    assert project()

    faults, succeeded = [], 0
    chosen = [each for each in OPERATIONS if each.toolset == toolset] * ROUNDS
    for operation in sorted(chosen, key=lambda each: each.name in LAST):
        for name in REFRESHING_READS:
            with suppress(TonewireError):
                call(name)
        for make in (generator.invalid, generator.valid):
            arguments, before = make(operation), project()
            try:
                call(operation.name, **arguments)
                may_change = operation.effect != "read"
                succeeded += 1
            except TonewireError as error:
                report = error_json(error)["error"]
                may_change = report["written"] != "no"
                if report["code"] == "internal" or len(report["message"]) > 4000:
                    faults.append(
                        (operation.name, report["message"][:150], reprlib.repr(arguments))
                    )
            if not may_change and project() != before:
                faults.append((operation.name, "changed the project", reprlib.repr(arguments)))
    assert not faults, "\n".join(map(str, faults))
    assert succeeded
    assert digests(files) == originals
    assert list(tmp_path.rglob(".partial-*")) == []
