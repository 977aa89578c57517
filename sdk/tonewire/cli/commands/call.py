from __future__ import annotations

import json
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tonewire.cli import support
from tonewire.operations.dispatcher import Dispatcher
from tonewire.system.files import read_limited
from tonewire_protocol.errors import ConflictError, InvalidInputError, LimitExceededError

if TYPE_CHECKING:
    from tonewire_protocol.models.common import HostName

MAX_ARGUMENT_BYTES = 32 * 2**20


@click.command()
@click.argument("tool")
@click.argument("arguments", metavar="[JSON]", default="{}")
@support.host_option
def command(tool: str, arguments: str, host: HostName | None) -> None:
    """Run any operation by its MCP name, and print its result or error as JSON.

    JSON is an object of arguments, or @FILE to read it from a file, or - for standard input.

    \b
      tonewire call find_operations '{"query": "mixer"}'
      tonewire call describe_operation '{"name": "grid_song_state"}'
    """
    from tonewire.operations.wire import call_with_json

    support.answer_in_json()
    parsed = _parse(_source(arguments))
    with support.progress_display() as progress, closing(Dispatcher(host_name=host)) as dispatcher:
        reply = call_with_json(dispatcher, tool, parsed, "full", progress)
    support.print_json(reply.content)


def _source(arguments: str) -> str | bytes:
    if arguments.startswith("@"):
        return read_limited(Path(arguments[1:]), MAX_ARGUMENT_BYTES)
    if arguments != "-":
        return arguments
    data = sys.stdin.buffer.read(MAX_ARGUMENT_BYTES + 1)
    if len(data) > MAX_ARGUMENT_BYTES:
        raise LimitExceededError(f"The arguments exceed {MAX_ARGUMENT_BYTES:,} bytes")
    return data


def _parse(source: str | bytes) -> dict[str, Any]:
    try:
        parsed = json.loads(source, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as fault:
        raise InvalidInputError(
            f"The arguments are not valid JSON: {fault}",
            next_step="Use double quotes and no trailing commas. If your shell removes quotes, "
            "save the JSON as UTF-8 and pass @FILE.",
        ) from None
    if not isinstance(parsed, dict):
        raise InvalidInputError('The arguments must be one JSON object, such as {"name": "value"}')
    return parsed


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ConflictError(f"The JSON gives {key!r} more than once", fields=[key])
    return found
