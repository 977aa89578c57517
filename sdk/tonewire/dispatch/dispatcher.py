"""The one way into every operation, for the SDK, the command line and the MCP server."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire.dispatch.context import Context, Resource
from tonewire.system.files import home_folder
from tonewire.system.memory import collector_resting
from tonewire.system.progress import Progress, ignore_progress
from tonewire_protocol.errors import InternalError, LimitExceededError, NotFoundError, TonewireError
from tonewire_protocol.operations import OPERATIONS, Operation

if TYPE_CHECKING:
    from tonewire_protocol.base import Model
    from tonewire_protocol.models.common import HostName, Written


def find_operation(name: str) -> Operation:
    if name not in OPERATIONS:
        from tonewire.dispatch.search import similar_operations

        similar = similar_operations(name[:100])
        # In quotes they keep these names on every face, and a name is what was asked for.
        hint = f"Did you mean {' or '.join(map(repr, similar))}? " if similar else ""
        raise NotFoundError(
            f"There is no operation named {name[:100]!r}",
            next_step=f"{hint}find_operations searches them all.",
        )
    return OPERATIONS[name]


class Dispatcher:
    """Validates a request, runs its handler, and lets only `TonewireError` out. Thread-safe."""

    def __init__(
        self,
        home: Path | None = None,
        host_name: HostName | None = None,
        *,
        ends_with_call: bool = False,
    ) -> None:
        self.home = home.expanduser().absolute() if home else home_folder()
        self.host_name = host_name
        self.ends_with_call = ends_with_call
        """The process exits after one call, so no work may be left running behind it."""
        self._resources: dict[str, Any] = {}
        self._lock = threading.RLock()

    def call(
        self,
        name: str,
        arguments: Mapping[str, object] | Model,
        progress: Progress = ignore_progress,
    ) -> Model:
        from tonewire.dispatch.validation import validate_request

        operation = find_operation(name)
        try:
            self._require_open_daw(operation)
            with collector_resting():
                request = validate_request(operation, arguments)
            return _run(Context(self, operation, progress), request)
        except TonewireError as error:
            error.operation = name
            raise

    def _require_open_daw(self, operation: Operation) -> None:
        """Loading an operation's models takes longer than finding that its DAW is closed."""
        # What a used preview led to may be asked for without the DAW.
        if operation.host is None or operation.host.get("one_shot"):
            return
        from tonewire.hosts.choice import default_host

        name = self.host_name or default_host(self.home)
        if name != "offline" and f"host {name}" not in self._resources:
            from tonewire.hosts.discovery import require_running

            require_running(self.home, name)

    def resource(self, key: str, factory: Callable[[], Resource]) -> Resource:
        with self._lock:
            if key not in self._resources:
                self._resources[key] = factory()
            found: Resource = self._resources[key]
            return found

    def close(self) -> None:
        with self._lock:
            resources, self._resources = self._resources, {}
        for resource in reversed(resources.values()):
            if hasattr(resource, "close"):
                resource.close()


def _run(context: Context, request: Model) -> Model:
    operation = context.operation
    written: Written = "no" if operation.effect == "read" else "unknown"
    try:
        for argument, noun in operation.identified:
            if name := getattr(request, argument):
                found = _handlers(noun).identify(context, name)
                request = request.model_copy(update={argument: found})
        started_at = time.time()
        result: Model = getattr(_handlers(operation.noun), operation.verb)(context, request)
        if operation.effect == "local":
            from tonewire.system.remakeable import keep_under_cap

            keep_under_cap(context.home, started_at)
    except TonewireError:
        raise
    except Exception as fault:
        raise unexpected(fault, written) from fault
    return result


def _handlers(noun: str) -> Any:
    return import_module(f"tonewire.operations.{noun}")


def unexpected(fault: Exception, written: Written) -> TonewireError:
    if isinstance(fault, MemoryError):
        return LimitExceededError("This computer ran out of memory", written=written)
    return InternalError(f"{type(fault).__name__}: {fault}", written=written)
