"""Run one tool call on a worker thread, with progress and cancellation."""

import logging
import time
from typing import Any

import anyio
from anyio.lowlevel import current_token
from mcp import types
from mcp.server import ServerRequestContext

from tonewire.dispatch.descriptors import Json, argument_schema, field_names
from tonewire.dispatch.dispatcher import Dispatcher, find_operation
from tonewire.dispatch.wire import Reply, call_with_json, error_json, loosen
from tonewire.mcp.pages import as_text, page_of
from tonewire.mcp.pictures import attached
from tonewire_protocol.errors import (
    CancelledError,
    InternalError,
    InvalidInputError,
    TonewireError,
)

PROGRESS_INTERVAL_SECONDS = 0.1
_INDIRECT_TOOLS = ("read_operation", "call_operation")


class _ProgressRelay:
    """Passes progress from any thread to the client, and the client's cancellation back."""

    def __init__(self, context: ServerRequestContext[Any]) -> None:
        self.cancelled = False
        self._report = context.session.report_progress
        self._event_loop = current_token()
        self._sent_at = float("-inf")
        self._percent = -1.0

    def __call__(self, done: float, total: float, message: str) -> None:
        if self.cancelled:
            raise CancelledError("The client cancelled the call")
        if time.monotonic() - self._sent_at >= PROGRESS_INTERVAL_SECONDS:
            self._sent_at = time.monotonic()
            # MCP requires progress to rise with every notice, even when a new stage starts.
            self._percent = max(100 * done / total if total else 0, self._percent + 0.01, 0)
            anyio.from_thread.run(self._report, self._percent, 100, message, token=self._event_loop)


async def call_tool(
    dispatcher: Dispatcher, context: ServerRequestContext[Any], name: str, arguments: Json
) -> types.CallToolResult:
    relay = _ProgressRelay(context)

    def run() -> types.CallToolResult:
        try:
            target, given, page = _resolve_indirect(name, arguments)
            content, images = call_with_json(dispatcher, target, given, "summary", relay)
            if page > 1 or _may_be_paged(target, given, content):
                content = page_of(content, page)
            return _result(Reply(content, images))
        except TonewireError as error:
            if isinstance(error, InternalError):
                logging.getLogger("tonewire").exception("%s failed", name)
            return _result(Reply(error_json(error), ()), is_error=True)

    try:
        return await anyio.to_thread.run_sync(run, abandon_on_cancel=True)
    finally:
        # An abandoned worker stops, and removes its partial files, at its next progress report.
        relay.cancelled = True


def _resolve_indirect(name: str, arguments: Json) -> tuple[str, Json, int]:
    """The operation to run, its arguments, and which page of its result is wanted."""
    if name not in _INDIRECT_TOOLS:
        return name, arguments, 1
    schema = argument_schema(name)
    given = loosen(arguments, schema)
    target, target_arguments = given.get("name"), given.get("arguments") or {}
    unknown = sorted(given.keys() - field_names(schema))
    if unknown or not isinstance(target, str) or not isinstance(target_arguments, dict):
        raise InvalidInputError(
            f"{name} takes name, a string, and arguments, an object",
            fields=unknown,
            next_step="Put the operation's own arguments inside arguments.",
        )
    if name == "read_operation" and find_operation(target).effect != "read":
        raise InvalidInputError(
            f"{target} can change something", fields=["name"], next_step="Use call_operation."
        )
    page = 1 if given.get("page") is None else given["page"]
    if type(page) is not int or page < 1:
        raise InvalidInputError("page is a whole number, from 1", fields=["page"])
    return target, target_arguments, page


def _may_be_paged(name: str, arguments: Json, content: Json) -> bool:
    """Only a call that can be repeated, and no preview, which the user agrees to as a whole."""
    chose_its_size = arguments.get("detail") == "full" or arguments.get("limit") is not None
    is_preview = "preview" in name or "preview_id" in content
    return find_operation(name).effect == "read" and not (chose_its_size or is_preview)


def _result(reply: Reply, *, is_error: bool = False) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(text=as_text(reply.content)), *attached(reply.images)],
        structured_content=reply.content,
        is_error=is_error,
    )
