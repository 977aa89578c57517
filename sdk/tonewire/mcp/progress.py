"""Pass progress from any thread to the client, and the client's cancellation back."""

import time
from typing import Any

import anyio
from anyio.lowlevel import current_token
from mcp.server import ServerRequestContext

from tonewire_protocol.errors import CancelledError

INTERVAL_SECONDS = 0.1


class ProgressRelay:
    def __init__(self, context: ServerRequestContext[Any]) -> None:
        self.cancelled = False
        self._report = context.session.report_progress
        self._event_loop = current_token()
        self._sent_at = float("-inf")
        self._percent = -1.0

    def __call__(self, done: float, total: float, message: str) -> None:
        if self.cancelled:
            raise CancelledError("The client cancelled the call")
        if time.monotonic() - self._sent_at >= INTERVAL_SECONDS:
            self._sent_at = time.monotonic()
            # MCP requires progress to rise with every notice, even when a new stage starts.
            self._percent = max(100 * done / total if total else 0, self._percent + 0.01, 0)
            anyio.from_thread.run(self._report, self._percent, 100, message, token=self._event_loop)
