"""Turn arguments into a request, or into an error that names each argument at fault."""

import difflib
import reprlib
from collections.abc import Mapping

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tonewire_protocol import models
from tonewire_protocol.base import Model
from tonewire_protocol.errors import (
    EmptyError,
    InvalidInputError,
    InvalidValueError,
    LimitExceededError,
    OutOfRangeError,
)
from tonewire_protocol.operations import Operation

FAULTS_SHOWN = 5
_ERRORS: dict[str, type[InvalidInputError]] = {
    "greater_than": OutOfRangeError,
    "greater_than_equal": OutOfRangeError,
    "less_than": OutOfRangeError,
    "less_than_equal": OutOfRangeError,
    "too_long": LimitExceededError,
    "string_too_long": LimitExceededError,
    "string_too_short": EmptyError,
    "literal_error": InvalidValueError,
}


def validate_request(operation: Operation, arguments: Mapping[str, object] | Model) -> Model:
    model: type[Model] = getattr(models, operation.request_model)
    if isinstance(arguments, Mapping):
        # Null means "not given", but only for an argument that exists.
        known = model.model_fields
        arguments = {
            name: value
            for name, value in arguments.items()
            if value is not None or name not in known
        }
    try:
        return model.model_validate(arguments)
    except ValidationError as refusal:
        faults = refusal.errors(include_url=False)
        shown = [_explain(fault, list(model.model_fields)) for fault in faults[:FAULTS_SHOWN]]
        if len(faults) > FAULTS_SHOWN:
            shown.append(f"and {len(faults) - FAULTS_SHOWN} more")
        raise _ERRORS.get(faults[0]["type"], InvalidInputError)(
            "; ".join(shown),
            fields=dict.fromkeys(
                str(each["loc"][0]) for each in faults[:FAULTS_SHOWN] if each["loc"]
            ),
        ) from None


def _explain(fault: ErrorDetails, argument_names: list[str]) -> str:
    # A union adds the name of each type that it tried, which means nothing to the caller.
    place = ".".join(str(step)[:60] for step in fault["loc"] if "[" not in str(step))
    if fault["type"] == "missing":
        return f"{place} is required"
    if fault["type"] != "extra_forbidden":
        return f"{place}: {fault['msg']}, not {reprlib.repr(fault['input'])}"
    if len(fault["loc"]) > 1:
        return f"{place} is not a known field"
    if similar := difflib.get_close_matches(place, argument_names, n=1):
        return f"{place} is not an argument (did you mean {similar[0]}?)"
    return f"{place} is not an argument (it takes {', '.join(argument_names) or 'none'})"
