"""The list of tools suits strict clients and small context windows."""

import json
import re

import pytest

from tests.support import connect_agent
from tonewire.mcp.toolsets import TOOLSETS
from tonewire_protocol.operations import OPERATIONS


def listed(*toolsets):
    with connect_agent(toolsets=toolsets) as agent:
        tools = agent.request("list_tools").tools
    return {tool.name: tool.model_dump(by_alias=True, exclude_none=True) for tool in tools}


@pytest.fixture(scope="module")
def all_tools():
    return listed("all")


def subschemas(schema):
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
    for each in (*inner, schema.get("items"), schema.get("additionalProperties")):
        if isinstance(each, dict):
            yield from subschemas(each)


def test_the_default_toolset_is_small():
    tools = listed("default")
    assert len(tools) <= 25
    assert len(json.dumps(list(tools.values()), separators=(",", ":")).encode()) <= 30_000


def test_named_toolsets_together_list_every_operation(all_tools):
    named = [listed(toolset) for toolset in TOOLSETS if toolset not in ("default", "all")]
    assert {name for tools in named for name in tools} == all_tools.keys() > OPERATIONS.keys()
    assert all("call_operation" in tools and len(tools) <= 50 for tools in named)


def test_names_are_portable_with_room_for_a_prefix(all_tools):
    assert [name for name in all_tools if not re.fullmatch(r"[a-z0-9_]{1,40}", name)] == []


def test_schemas_suit_strict_clients(all_tools):
    for name, tool in all_tools.items():
        assert tool["inputSchema"]["additionalProperties"] is False, name
        for root in (tool["inputSchema"], tool["outputSchema"]):
            assert root["type"] == "object", name
            assert "anyOf" not in root, name
            for schema in subschemas(root):
                assert not schema.keys() & {"$ref", "oneOf", "allOf", "prefixItems", "const"}, name
                assert schema.get("type") != "array" or "items" in schema, name
                assert isinstance(schema.get("type", ""), str), name


def test_every_tool_explains_itself_and_its_arguments(all_tools):
    vague = [
        name for name, tool in all_tools.items() if not re.search(r"\b[Uu]se ", tool["description"])
    ]
    undescribed = [
        f"{name}.{argument}"
        for name, tool in all_tools.items()
        for argument, schema in tool["inputSchema"]["properties"].items()
        if not schema.get("description")
    ]
    assert (vague, undescribed) == ([], [])


def test_no_tool_that_asks_for_confirmation_is_marked_read_only(all_tools):
    for name, tool in all_tools.items():
        hints = tool["annotations"]
        assert hints["readOnlyHint"] or "destructiveHint" in hints, name
        assert not (hints["readOnlyHint"] and "confirm" in tool["inputSchema"]["properties"]), name
