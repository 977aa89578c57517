"""The offline project and the store, shared by processes and outliving them."""

import os
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.hosts.processes import FORKING, in_children, race
from tests.songs.conditions import files_capped_at, read_only, run_all
from tonewire import Client
from tonewire.hosts.offline.link import project_path

pytestmark = FORKING


def positions(client):
    return [round(control.normalized, 3) for control in client.devices.selected().parameters[:3]]


def test_a_kill_at_any_statement_leaves_each_write_whole_or_absent(home):
    """A shaping apply writes to both the store and the project, and moves three controls."""
    connect = sqlite3.connect

    def apply_and_die(session_id, statements_allowed):
        def count(statement):
            nonlocal statements_allowed
            statements_allowed -= not statement.startswith(("SELECT", "PRAGMA"))
            if statements_allowed < 0:
                os.kill(os.getpid(), signal.SIGKILL)

        def traced(*arguments, **options):
            connection = connect(*arguments, **options)
            connection.set_trace_callback(count)
            return connection

        sqlite3.connect = traced
        Client().shaping.apply(session_id, revision=1, confirm=True)

    seen = set()
    for allowed in range(200):
        target = 0.1 + allowed / 250
        with Client() as client:
            before = positions(client)
            session_id = client.shaping.start(controls=dict.fromkeys("012", target)).session_id
        (exit_code,) = in_children(lambda s=session_id, n=allowed: apply_and_die(s, n))
        with Client() as client:
            after, status = positions(client), client.shaping.status(session_id).status
            is_applied = after != before
            assert not is_applied or after == [round(target, 3)] * 3
            assert status in ("requires_observation", "applied" if is_applied else "preview")
            if is_applied:
                client.project.undo(confirm=True)
                assert positions(client) == before
        seen.add((is_applied, status))
        if exit_code == 0:
            break
        assert exit_code == -signal.SIGKILL

    assert seen == {
        (False, "preview"),
        (False, "requires_observation"),
        (True, "requires_observation"),
        (True, "applied"),
    }
    for path in (project_path(home), home / "store.sqlite"):
        with closing(sqlite3.connect(path)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_of_several_processes_with_one_token_only_one_writes():
    with Client() as client:
        token = client.project.state().project_token
    assert (
        race(
            lambda client: client.tracks.create("Once", expected_project_token=token, confirm=True)
        )
        == 1
    )
    with Client() as client:
        assert [track.name for track in client.tracks.list().tracks].count("Once") == 1


def test_of_several_processes_only_one_applies_a_shaping_preview():
    with Client() as client:
        session_id = client.shaping.start("darker").session_id
    assert race(lambda client: client.shaping.apply(session_id, revision=1, confirm=True)) == 1


def test_processes_that_start_together_share_one_fresh_project():
    assert race(lambda client: None) == 4
    with Client() as client:
        assert [track.name for track in client.tracks.list().tracks].count("Keys") == 1


@pytest.mark.parametrize("has_project", [True, False])
@pytest.mark.parametrize("hindrance", ["disk is full", "read-only"])
def test_the_project_is_read_on_a_full_disk_and_in_a_read_only_home(home, hindrance, has_project):
    home.mkdir(exist_ok=True)
    if has_project:
        with Client() as client:
            token = client.project.state().project_token
            client.tracks.create("Mine", expected_project_token=token, confirm=True)
    commands = [
        ("call", "grid_list_tracks"),
        ("call", "grid_project_overview"),
        ("call", "grid_invoke_action", '{"action_id": "create_scene", "confirm": true}'),
    ]
    if hindrance == "read-only":
        with read_only(home) as prefix:
            runs = run_all(commands, prefix=prefix)
    else:
        runs = run_all(commands, setup=files_capped_at(0))
    (listed, tracks), (overviewed, _), (refused, cause) = runs
    assert (listed, overviewed, "Mine" in tracks, "Keys" in tracks) == (0, 0, has_project, True), (
        runs
    )
    assert refused and "Cannot write" in cause
