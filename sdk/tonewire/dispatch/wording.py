"""Handlers name operations as the wire does. Each face says them in its caller's own terms."""

import re
from collections.abc import Callable

from tonewire_protocol.operations import OPERATIONS, PYTHON_NAMES, Operation

# A word on its own. In quotes or in a path it is the user's text.
_NAME = re.compile(r"(?<![^\s(])(`?)(\w+)\1(?![^\s,.;:)']|\.\w)")


def reworded(text: str, spelling: Callable[[Operation], str]) -> str:
    """With each operation that it names spelt as a face calls it."""
    return _NAME.sub(
        lambda word: spelling(OPERATIONS[word[2]]) if word[2] in OPERATIONS else word[0], text
    )


def in_python(text: str) -> str:
    text = reworded(text, lambda operation: f"client.{operation.noun}.{operation.verb}()")
    return _NAME.sub(lambda word: PYTHON_NAMES.get(word[2], word[0]), text)
