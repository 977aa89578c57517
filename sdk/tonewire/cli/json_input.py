"""A JSON object given on the command line, in a file or on standard input."""

import json
import sys
from collections import Counter
from typing import Any

from tonewire.system.files import read_limited, typed_path
from tonewire_protocol.errors import ConflictError, InvalidInputError, LimitExceededError

MAX_ARGUMENT_BYTES = 32 * 2**20


def read_json_object(argument: str) -> dict[str, Any]:
    """`argument` is the JSON itself, `@FILE`, or `-` for standard input."""
    what = argument[1:] if argument.startswith("@") else "The argument"
    return _parse(_source(argument), what)


def _source(arguments: str) -> str | bytes:
    if arguments.startswith("@"):
        # No shell expands a ~ that follows the @.
        return read_limited(typed_path(arguments[1:]), MAX_ARGUMENT_BYTES)
    if arguments != "-":
        return arguments
    data = sys.stdin.buffer.read(MAX_ARGUMENT_BYTES + 1)
    if len(data) > MAX_ARGUMENT_BYTES:
        raise LimitExceededError(f"The arguments exceed {MAX_ARGUMENT_BYTES:,} bytes")
    return data


def _parse(source: str | bytes, what: str) -> dict[str, Any]:
    try:
        parsed = json.loads(source, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as fault:
        how = "If your shell removes quotes, pass NAME=VALUE or @FILE."
        raise InvalidInputError(
            f"{what} is not valid JSON: {_cause(fault)}",
            next_step="Use double quotes, and no comments, code fences or trailing commas. "
            + (how if isinstance(source, str) else "Save it as UTF-8."),
        ) from None
    if not isinstance(parsed, dict):
        raise InvalidInputError(f'{what} must be one JSON object, such as {{"name": "value"}}')
    return parsed


def _cause(fault: Exception) -> str:
    if not isinstance(fault, json.JSONDecodeError):
        return str(fault)
    if not fault.doc.strip():
        return "it is empty"
    found = fault.doc[fault.pos : fault.pos + 30].partition("\n")[0].strip()
    return f"{fault.msg} at line {fault.lineno}, " + (f"before {found!r}" if found else "its end")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ConflictError(f"The JSON gives {key!r} more than once", fields=[key])
    return found
