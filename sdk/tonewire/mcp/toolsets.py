"""Which tools a client is shown, and which operations each may run."""

from collections.abc import Collection

from tonewire.dispatch.descriptors import tool_descriptors
from tonewire_protocol.operations import DEFAULT_TOOLS, OPERATIONS

TOOLSETS = ("default", "all", *sorted({operation.toolset for operation in OPERATIONS.values()}))
PERMISSIONS = ("reads", "edits", "all")
"""Each includes those before it."""
RUNNERS = {"reads": "read_operation", "edits": "edit_operation", "all": "call_operation"}
"""For each permission, the tool that runs by name whatever needs no more."""


def needed_permission(name: str) -> str:
    """From the hints that a client sees, so that what is enforced is what is promised."""
    hints = tool_descriptors()[name]["annotations"]
    return "reads" if hints["readOnlyHint"] else "all" if hints["destructiveHint"] else "edits"


def permits(permission: str, name: str) -> bool:
    return PERMISSIONS.index(needed_permission(name)) <= PERMISSIONS.index(permission)


def listed_tools(toolsets: Collection[str], permission: str) -> list[str]:
    """Every toolset keeps the tools that find and call the others."""
    return [
        name
        for name in tool_descriptors()
        if permits(permission, name)
        and (
            "all" in toolsets
            or ("default" in toolsets and name in DEFAULT_TOOLS)
            or name not in OPERATIONS
            or OPERATIONS[name].noun == "help"
            or OPERATIONS[name].toolset in toolsets
        )
    ]
