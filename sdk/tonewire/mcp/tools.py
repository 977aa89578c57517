"""Run one tool call on a worker thread, with progress and cancellation."""

import base64
import json
import logging
import time
from typing import Any

import anyio
from anyio.lowlevel import current_token
from mcp import types
from mcp.server import ServerRequestContext

from tonewire.operations.dispatcher import Dispatcher, find_operation
from tonewire.operations.wire import (
    Json,
    Reply,
    call_with_json,
    error_json,
    loosen,
    tool_descriptors,
)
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
            target, target_arguments = _resolve_indirect(name, arguments)
            return _result(call_with_json(dispatcher, target, target_arguments, "summary", relay))
        except TonewireError as error:
            if isinstance(error, InternalError):
                logging.getLogger("tonewire").exception("%s failed", name)
            return _result(Reply(error_json(error), ()), is_error=True)

    try:
        return await anyio.to_thread.run_sync(run, abandon_on_cancel=True)
    finally:
        # An abandoned worker stops, and removes its partial files, at its next progress report.
        relay.cancelled = True


def _resolve_indirect(name: str, arguments: Json) -> tuple[str, Json]:
    if name not in _INDIRECT_TOOLS:
        return name, arguments
    given = loosen(arguments, tool_descriptors()[name]["inputSchema"])
    target, target_arguments = given.pop("name", None), given.pop("arguments", None) or {}
    if given or not isinstance(target, str) or not isinstance(target_arguments, dict):
        raise InvalidInputError(
            f"{name} takes only name, a string, and arguments, an object",
            fields=given,
            next_step="Put the operation's own arguments inside arguments.",
        )
    if name == "read_operation" and find_operation(target).effect != "read":
        raise InvalidInputError(
            f"{target} can change something", fields=["name"], next_step="Use call_operation."
        )
    return target, target_arguments


def _result(reply: Reply, *, is_error: bool = False) -> types.CallToolResult:
    text = json.dumps(reply.content, separators=(",", ":"), ensure_ascii=False)
    pictures = [
        types.ImageContent(data=base64.b64encode(path.read_bytes()).decode(), mime_type="image/png")
        for path in reply.images
        if path.suffix.lower() == ".png" and path.is_file()
    ]
    return types.CallToolResult(
        content=[types.TextContent(text=text), *pictures],
        structured_content=reply.content,
        is_error=is_error,
    )
