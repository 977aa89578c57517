"""Run one tool call on a worker thread, if the tool and the server permit it."""

import logging
from collections.abc import Collection
from functools import cached_property
from typing import Any

import anyio
from mcp import types
from mcp.server import ServerRequestContext

from tonewire.dispatch.descriptors import Json, argument_schema, field_names
from tonewire.dispatch.dispatcher import Dispatcher, find_operation
from tonewire.dispatch.wire import call_with_json, loosen
from tonewire.dispatch.wording import reworded, without_commands
from tonewire.mcp.progress import ProgressRelay
from tonewire.mcp.replies import Replies
from tonewire.mcp.toolsets import RUNNERS, listed_tools, needed_permission, permits
from tonewire_protocol.errors import (
    InternalError,
    InvalidInputError,
    NotAuthorizedError,
    TonewireError,
)
from tonewire_protocol.operations import Operation

_LINKS_SINCE = "2025-06-18"
"""A client of an earlier protocol refuses a reply that holds a link."""
_DEEDS = {"edits": "can change something", "all": "can delete or replace something"}
_KINDS = {"string": str, "integer": int, "object": dict}


class Tools:
    def __init__(self, dispatcher: Dispatcher, toolsets: Collection[str], permission: str) -> None:
        self._dispatcher, self._toolsets, self._permission = dispatcher, toolsets, permission
        self.replies = Replies()

    @cached_property
    def listed(self) -> list[str]:
        return listed_tools(self._toolsets, self._permission)

    async def call(
        self, context: ServerRequestContext[Any], tool: str, arguments: Json
    ) -> types.CallToolResult:
        relay = ProgressRelay(context)

        def run() -> types.CallToolResult:
            try:
                return self._run(tool, arguments, relay, context.protocol_version >= _LINKS_SINCE)
            except TonewireError as error:
                if isinstance(error, InternalError):
                    logging.getLogger("tonewire").exception("%s failed", tool)
                error.next_step = self._in_tools(error.next_step)
                return self.replies.failure(error)

        try:
            return await anyio.to_thread.run_sync(run, abandon_on_cancel=True)
        finally:
            # An abandoned worker stops, and removes its partial files, at its next progress report.
            relay.cancelled = True

    def _run(
        self, tool: str, arguments: Json, relay: ProgressRelay, takes_links: bool
    ) -> types.CallToolResult:
        name, page = tool, 1
        if tool == "read_page":
            return self.replies.later(**_own_arguments(tool, arguments))
        if tool in RUNNERS.values():
            given = _own_arguments(tool, arguments)
            name, arguments, page = given["name"], given.get("arguments", {}), given.get("page", 1)
        self._require_permission(tool, find_operation(name).name)
        reply = call_with_json(self._dispatcher, name, arguments, "summary", relay)
        is_glance = _is_glance(name, arguments, reply.content)
        return self.replies.first(reply, is_glance=is_glance, takes_links=takes_links, page=page)

    def _in_tools(self, advice: str) -> str:
        """An agent has no shell, and needs to be told the way to what is not listed."""

        def spelling(operation: Operation) -> str:
            way = f" (through {RUNNERS[needed_permission(operation.name)]})"
            return operation.name + ("" if operation.name in self.listed else way)

        return reworded(without_commands(advice), spelling)

    def _require_permission(self, tool: str, name: str) -> None:
        needed = needed_permission(name)
        if not permits(self._permission, name):
            raise NotAuthorizedError(
                f"{name} {_DEEDS[needed]}, and this server allows only {self._permission}",
                next_step=f"Ask the user to do it, or to start the server with --allow {needed}.",
            )
        if not permits(needed_permission(tool), name):
            raise InvalidInputError(
                f"{name} {_DEEDS[needed]}", fields=["name"], next_step=f"Use {RUNNERS[needed]}."
            )


def _own_arguments(tool: str, arguments: Json) -> Json:
    """Of a tool that the server answers itself, and so has no request model."""
    schema = argument_schema(tool)
    given = {key: each for key, each in loosen(arguments, schema).items() if each not in (None, "")}
    if unknown := sorted(key[:60] for key in given.keys() - field_names(schema)):
        inside = "Put the operation's own arguments inside arguments."
        raise InvalidInputError(
            f"{tool} takes only {', '.join(field_names(schema))}",
            fields=unknown[:20],
            next_step=inside if tool in RUNNERS.values() else None,
        )
    for key, field in schema["properties"].items():
        if key not in given and key not in schema["required"]:
            continue
        least = field.get("minimum")
        if type(given.get(key)) is not _KINDS[field["type"]] or (least and given[key] < least):
            bound = f", from {least}" if least else ""
            raise InvalidInputError(f"{tool} needs {key}: {field['type']}{bound}", fields=[key])
    return given


def _is_glance(name: str, arguments: Json, content: Json) -> bool:
    """A reading of no chosen size. A preview is none, since the user agrees to it as a whole."""
    operation = find_operation(name)
    chose_its_size = arguments.get("detail") == "full" or arguments.get("limit") is not None
    is_needed_whole = operation.noun == "help" or "preview" in name or "preview_id" in content
    return operation.effect == "read" and not (chose_its_size or is_needed_whole)
