"""Operations as JSON in and JSON out, for `tonewire call` and the MCP server."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from tonewire.dispatch.descriptors import (
    Json,
    argument_schema,
    choices,
    field_schema,
    item_schema,
)
from tonewire.dispatch.dispatcher import Dispatcher, find_operation
from tonewire.system.progress import Progress
from tonewire_protocol.errors import InvalidValueError, TonewireError

Detail: TypeAlias = Literal["summary", "full"]

_NUMBER = re.compile(r"[-+]?(\d{1,20}\.?\d{0,20}|\.\d{1,20})([eE][-+]?\d{1,2})?")
_NESTED = re.compile(r"\s*[\[{]")


class Reply(NamedTuple):
    content: Json
    images: tuple[Path, ...]
    sounds: tuple[Path, ...]


def call_with_json(
    dispatcher: Dispatcher, name: str, arguments: Json, detail: Detail, progress: Progress
) -> Reply:
    """Run an operation. `detail` applies unless the arguments ask for another."""
    operation = find_operation(name)
    arguments = loosen(arguments, argument_schema(name))
    if operation.detail_paths:
        detail = arguments.pop("detail", None) or detail
        if detail not in ("summary", "full"):
            raise InvalidValueError("detail is either 'summary' or 'full'", fields=["detail"])
    result = dispatcher.call(name, arguments, progress)

    bulky = operation.detail_paths if detail == "summary" else ()
    omitted = [path for path in bulky if any(_values_at(result, path.split(".")))]
    content = result.model_dump(mode="json", exclude=_exclusions(omitted))
    if omitted:
        advice = 'Pass "detail": "full"'
        if operation.effect != "read":
            advice = f"Do not repeat this call for them. {advice} to one that reads them"
        content["omitted"] = {"fields": omitted, "to_include": f"{advice}."}
    return Reply(
        content, _files(result, operation.image_paths), _files(result, operation.audio_paths)
    )


def _files(result: object, paths: tuple[str, ...]) -> tuple[Path, ...]:
    return tuple(Path(file) for path in paths for file in _values_at(result, path.split(".")))


def error_json(error: TonewireError) -> Json:
    from tonewire_protocol.models.common import ErrorReport

    report = ErrorReport(
        code=error.code,
        message=_printable(error.message),
        written=error.written,
        next_step=_printable(error.next_step),
        operation=error.operation,
        fields=[_printable(field) for field in error.fields] or None,
        evidence=error.evidence and error.evidence.model_dump(mode="json"),
    )
    return {"ok": False, "error": report.model_dump(mode="json")}


def _printable(text: str) -> str:
    # A message may quote a file name or an argument that is not valid Unicode.
    return text.encode(errors="backslashreplace").decode()


def loosen(value: Any, schema: Json) -> Any:
    """Read the numbers, lists and objects that models send as text. Text is never a boolean."""
    if isinstance(value, int):
        return value
    kinds = {choice.get("type") for choice in choices(schema)}
    if isinstance(value, str) and None not in kinds:
        if kinds & {"number", "integer"} and _NUMBER.fullmatch(value.strip()):
            is_whole = value.strip().lstrip("+-").isdecimal()
            # Where any kind of value goes, "24" may be an option's label, and its reader decides.
            is_label = is_whole and kinds >= {"string", "boolean"}
            is_rise = "string" in kinds and value.startswith("+") and _is_unsigned(schema)
            if not (is_label or is_rise):
                value = int(value) if is_whole else float(value)
        elif "string" not in kinds and kinds & {"array", "object"} and _NESTED.match(value):
            with suppress(ValueError, RecursionError):
                value = json.loads(value)
    if isinstance(value, float) and value.is_integer() and "integer" in kinds:
        return int(value)
    if isinstance(value, list) and "array" in kinds:
        items = item_schema(schema)
        return [loosen(item, items) for item in value]
    if isinstance(value, dict) and "object" in kinds:
        return {key: loosen(item, field_schema(schema, key)) for key, item in value.items()}
    return value


def _is_unsigned(schema: Json) -> bool:
    return schema.get("minimum", -1) >= 0 or any(map(_is_unsigned, schema.get("anyOf", ())))


def _values_at(value: Any, steps: list[str]) -> Iterator[Any]:
    if value is None:
        return
    if not steps:
        yield value
    elif steps[0] != "*":
        yield from _values_at(getattr(value, steps[0], None), steps[1:])
    elif isinstance(value, Mapping | list | tuple):
        for element in value.values() if isinstance(value, Mapping) else value:
            yield from _values_at(element, steps[1:])


def _exclusions(paths: list[str]) -> Json:
    """Dotted paths in the nested form that pydantic takes."""
    tree: Json = {}
    for path in paths:
        *parents, leaf = path.removesuffix(".*").replace("*", "__all__").split(".")
        branch = tree
        for step in parents:
            branch = branch.setdefault(step, {})
        branch[leaf] = True
    return tree
