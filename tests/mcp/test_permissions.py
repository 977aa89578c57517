"""A client can allow readings, or harmless edits, without allowing deletions."""

import pytest

from tests.support import connect_agent, guard
from tonewire import errors
from tonewire_protocol.operations import OPERATIONS

RUNS = {"read_operation": {"read"}, "edit_operation": {"read", "local", "write"}}


@pytest.mark.parametrize("tool", RUNS)
def test_a_tool_refuses_every_operation_that_does_more_than_it_says(agent, tool):
    for name, operation in OPERATIONS.items():
        if operation.effect not in RUNS[tool]:
            meant = "call" if operation.effect == "destructive" else "edit"
            with pytest.raises(errors.InvalidInputError, match=f"Use {meant}_operation"):
                agent.call(tool, name=name, arguments={"confirm": True})


def test_whatever_is_named_a_deletion_is_marked_destructive():
    words = {"delete", "remove", "clear", "clean", "discard", "disconnect"}
    named = [each for each in OPERATIONS.values() if words & set(each.name.split("_"))]
    assert {each.effect for each in named} == {"destructive"}


def test_a_server_that_allows_edits_deletes_nothing_by_any_tool(client):
    with connect_agent(permission="edits") as agent:
        tools = agent.request("list_tools").tools
        assert not any(tool.annotations.destructive_hint for tool in tools)
        track = agent.call("grid_create_track", name="Mine", **guard(client))["track"]
        deletion = {"track_index": track["index"], **guard(client)}
        by_name = {"name": "grid_delete_track", "arguments": deletion}
        for tool, arguments in (("grid_delete_track", deletion), ("call_operation", by_name)):
            with pytest.raises(errors.NotAuthorizedError, match="allows only edits"):
                agent.call(tool, **arguments)
    assert "Mine" in [track.name for track in client.tracks.list().tracks]


def test_a_server_that_allows_reads_stores_no_song(client):
    with connect_agent(permission="reads") as agent:
        assert agent.call("grid_track_plan", brief="house, 8 bars")["bars"] == 8
        with pytest.raises(errors.NotAuthorizedError, match="--allow edits"):
            agent.call("grid_track_start", brief="house, 8 bars")
    assert client.song.list().total == 0


def test_a_server_that_allows_edits_replaces_no_cable(client):
    before = client.design.build(selected=True).patch
    first, second, *_ = before.cables
    source, target = first.source_module_id, second.target_module_id
    ports = {"source_port": first.source_port, "target_port": second.target_port}
    ports["allow_replace"] = True
    cable = ports | {"source_module_id": source, "target_module_id": target}
    cable["expected_revision"] = client.graph.read().revision
    session = client.patch_session.start(
        {
            "musical_intent": "Rewire.",
            "nodes": [{"alias": "a", "instance_id": source}, {"alias": "b", "instance_id": target}],
            "connections": [ports | {"source": "a", "target": "b"}],
        }
    )
    assert session.next_action.replaces == second
    with connect_agent(permission="edits") as agent:
        for name, arguments in (
            ("grid_connect_modules", cable),
            ("grid_connect_modulator", cable),
            ("grid_patch_step", {"session_id": session.session_id, "revision": session.revision}),
        ):
            with pytest.raises(errors.NotAuthorizedError, match="allows only edits"):
                agent.call(name, **arguments, confirm=True)
    assert client.design.build(selected=True).patch == before
