"""The official TypeScript client checks refusals against a tool's schema too, and throws."""

import pytest

from tests.mcp.typescript_client import ThrownError, connect_typescript
from tonewire_protocol.workflows import WORKFLOWS


def test_every_refusal_reaches_the_agent_with_its_cause():
    with connect_typescript("--toolset", "all") as agent:
        for tool in agent.request("listTools")["tools"]:
            refusal = agent.raw(tool["name"], no_such_argument=1)
            error = refusal.structured_content["error"]
            assert refusal.is_error and error["written"] == "no", tool["name"]
            assert error["code"] == "invalid_input" and error["next_step"], tool["name"]

        song = agent.call("grid_track_start", brief="house, 8 bars", export={"audio": False})
        refusal = agent.raw(
            "grid_track_import",
            **{key: song["manifest"][key] for key in ("session_id", "revision", "artifact_sha256")},
            expected_project_token="0" * 64,
            confirm=True,
        )
        assert refusal.structured_content["error"]["code"] == "stale_state"
        assert agent.raw("grid_track_start", **{"x" * 1_000_000: 1}).is_error
        assert agent.raw("no_such_tool").structured_content["error"]["code"] == "not_found"

        for prompt in agent.request("listPrompts")["prompts"]:
            given = {each.name: "mine" for each in WORKFLOWS[prompt["name"]].arguments}
            assert agent.request("getPrompt", {"name": prompt["name"], "arguments": given})
        assert agent.request("listResourceTemplates")["resourceTemplates"] == []
        with pytest.raises(ThrownError, match="no such audio"):
            agent.request("readResource", {"uri": "tonewire://audio/none.mp3"})
