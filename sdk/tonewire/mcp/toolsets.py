"""Which tools a client is shown."""

from collections.abc import Collection, Iterable

from tonewire_protocol.operations import DEFAULT_TOOLS, OPERATIONS

TOOLSETS = ("default", "all", *sorted({operation.toolset for operation in OPERATIONS.values()}))


def listed_tools(names: Iterable[str], toolsets: Collection[str]) -> list[str]:
    """Every toolset keeps the tools that find and call the others."""
    return [
        name
        for name in names
        if "all" in toolsets
        or ("default" in toolsets and name in DEFAULT_TOOLS)
        or name not in OPERATIONS
        or OPERATIONS[name].noun == "help"
        or OPERATIONS[name].toolset in toolsets
    ]
