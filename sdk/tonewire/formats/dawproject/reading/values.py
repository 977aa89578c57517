"""The values in a DAWproject's attributes."""

from tonewire.formats.packed_xml import Element


def text(element: Element, name: str, default: str = "") -> str:
    found: str = element.attribute(name).as_string(default)
    return found


def number(element: Element, name: str, default: float | None = None) -> float:
    value = text(element, name)
    if not value and default is not None:
        return default
    try:
        return float(value)
    except ValueError:
        raise ValueError(f"{element.name()}'s {name} is {value[:40]!r}, not a number") from None


def flag(element: Element, name: str, default: bool) -> bool:
    return text(element, name, str(int(default))) in ("true", "1")
