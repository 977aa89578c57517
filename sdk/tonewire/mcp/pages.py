"""Split a long reading into pages, so that a large project does not flood an agent."""

import json
import math
from collections.abc import Iterator

from tonewire.dispatch.descriptors import Json
from tonewire_protocol.errors import OutOfRangeError

PAGE_BYTES = 8_000
_NOTICE_BYTES = 500
_SHORT_LIST_BYTES = 1_000
"""A list under this size is whole on every page."""
_MIN_SHARE_BYTES = 2_000
"""Room for the lists on a page, however much the rest takes."""


def as_text(content: object) -> str:
    return json.dumps(content, separators=(",", ":"), ensure_ascii=False)


def page_of(content: Json, number: int) -> Json:
    """Each long list is cut into as many parts as there are pages. All else is on every page."""
    lists = list(_long_lists(content, "")) if _size(content) >= PAGE_BYTES else []
    list_bytes = sum(_size(holder[key]) for _, holder, key in lists)
    room = max(PAGE_BYTES - _NOTICE_BYTES - (_size(content) - list_bytes), _MIN_SHARE_BYTES)
    longest = max((len(holder[key]) for _, holder, key in lists), default=1)
    count = min(math.ceil(list_bytes / room), longest) or 1
    if number > count:
        raise OutOfRangeError(f"The last page is {count}", fields=["page"])
    if count == 1:
        return content

    shown = {}
    for path, holder, key in lists:
        total = len(holder[key])
        start, end = (math.ceil(total * edge / count) for edge in (number - 1, number))
        holder[key] = holder[key][start:end]
        shown[path] = f"{start + 1} to {end} of {total}" if end > start else f"none of {total}"
    notice: Json = {"page": number, "pages": count, "shown": shown}
    if number < count:
        notice["to_continue"] = f'Repeat it through read_operation, with "page": {number + 1}.'
    return {"partial": notice, **content}


def _size(content: object) -> int:
    return len(as_text(content).encode())


def _long_lists(holder: Json, prefix: str) -> Iterator[tuple[str, Json, str]]:
    for key, value in holder.items():
        if isinstance(value, dict) and key != "omitted":
            yield from _long_lists(value, f"{prefix}{key}.")
        elif isinstance(value, list) and _size(value) >= _SHORT_LIST_BYTES:
            yield prefix + key, holder, key
