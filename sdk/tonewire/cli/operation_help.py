"""The operations, and one operation's arguments, as help text."""

from collections.abc import Iterator

import click

from tonewire.dispatch.descriptors import Json, choices, tool_descriptors
from tonewire.dispatch.dispatcher import find_operation
from tonewire_protocol.operations import OPERATIONS


def describe_operations(formatter: click.HelpFormatter) -> str:
    for toolset in sorted({each.toolset for each in OPERATIONS.values()}):
        with formatter.section(toolset):
            rows = [(name, op.summary) for name, op in OPERATIONS.items() if op.toolset == toolset]
            formatter.write_dl(rows, col_max=32)
    formatter.write_paragraph()
    formatter.write_text("`tonewire call NAME --help` shows one's arguments.")
    return formatter.getvalue().rstrip()


def describe_arguments(name: str, formatter: click.HelpFormatter) -> str:
    operation = find_operation(name)
    tool = tool_descriptors()[name]
    formatter.write_usage(f"tonewire call {name}", "[JSON | NAME=VALUE...]")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(f"{tool['description']} Its effect: {operation.effect}.")
    if rows := list(_rows(tool["inputSchema"], "")):
        with formatter.section("Arguments"):
            formatter.write_dl(rows)
    return formatter.getvalue().rstrip()


def _rows(schema: Json, prefix: str) -> Iterator[tuple[str, str]]:
    for name, field in schema.get("properties", {}).items():
        notes = ["required"] * (name in schema.get("required", ()))
        if "enum" in field:
            notes.append(" | ".join(field["enum"]))
        if "minimum" in field and "maximum" in field:
            notes.append(f"{field['minimum']} to {field['maximum']}")
        if fields := field.get("items", {}).get("properties"):
            notes.append(f"each has {', '.join(fields)}")
        kind = "|".join(dict.fromkeys(each.get("type", "any") for each in choices(field)))
        remark = f"  [{'; '.join(notes)}]" if notes else ""
        yield f"{prefix}{name} {kind.upper()}", field.get("description", "") + remark
        yield from _rows(field, f"{prefix}{name}.")
