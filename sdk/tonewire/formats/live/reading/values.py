"""The values in Live's elements."""

import re
from collections.abc import Mapping
from functools import cache

from pugixml import pugi

from tonewire.formats.packed_xml import Element


def text(element: Element, path: str, default: str = "") -> str:
    found: str = element.first_element_by_path(path).attribute("Value").as_string(default)
    return found


def number(element: Element, path: str, default: str = "") -> float:
    value = text(element, path, default)
    try:
        return float(value)
    except ValueError:
        raise ValueError(f"{element.name()}/{path} is {value[:40]!r}, not a number") from None


def flag(element: Element, path: str, default: bool = False) -> bool:
    return text(element, path, "true" if default else "false") == "true"


def members(element: Element, path: str) -> list[Element]:
    return [*element.first_element_by_path(path).children()]


def columns(events: Element, defaults: Mapping[str, bytes]) -> list[list[bytes]]:
    """For each named attribute, its value in every member of a list of events."""
    # One search of the printed list costs a fifth of asking each event for its attribute.
    printed = pugi.BytesWriter()
    events.print(printed, flags=pugi.FORMAT_RAW)
    listing: bytes = printed.getvalue()
    count = max(listing.count(b"<") - 2, 0)
    found = []
    for name, default in defaults.items():
        mark, pattern = _attribute(name)
        values = pattern.findall(listing) if mark in listing else [default] * count
        if len(values) != count:
            each = (event.attribute(name).value().encode() for event in events.children())
            values = [value or default for value in each]
        found.append(values)
    return found


@cache
def _attribute(name: str) -> tuple[bytes, re.Pattern[bytes]]:
    mark = f' {name}="'.encode()
    return mark, re.compile(mark + b'([^"]*)')
