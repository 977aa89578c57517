"""Cut any result into pages that keep its shape and say which part of it they hold.

Whatever is short is on every page. The long lists, maps and texts follow one another across the
pages, and an entry that is too large for one page is itself cut in the same way.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from tonewire.dispatch.descriptors import Json

Measure: TypeAlias = Callable[[object], int]
_Path: TypeAlias = tuple[str, ...]

_MOST_FIELDS = 64
"""An object with more is a map, whose entries are shared out as a list's are."""
_TEXT_STEP = 64
"""The most characters that stay together where a text has no space to be cut at."""
_KEY_CHARACTERS = 80
_WIDEST_SPAN = "1000000 to 1000000 of 1000000 characters;"


class Page(NamedTuple):
    content: Any
    shown: dict[str, str]
    """For each part that is not whole, by its dotted path, how much of it is here."""


def paginate(content: Json, measure: Measure, room: int) -> list[Page]:
    """Each page with its `shown` measures at most `room`."""
    return [Page(content, {})] if measure(content) <= room else _split(content, (), measure, room)


@dataclass
class _Sheet:
    """A page that is being filled."""

    left: int
    entries: dict[_Path, list[Any]] = field(default_factory=dict)
    skipped: dict[_Path, int] = field(default_factory=dict)
    """How many of each long part's entries are on earlier pages."""
    inner: dict[str, str] = field(default_factory=dict)


def _split(value: Any, at: _Path, measure: Measure, room: int) -> list[Page]:
    long_parts, frame_size = _long_parts(value, at, measure, room)
    room -= frame_size
    sheets = [_Sheet(room)]
    for path, part in long_parts.items():
        position = 0
        for entry in _entries(part):
            size = measure(entry) + 1
            pieces = [Page(entry, {})]
            if size > room and not isinstance(part, str):
                pieces = _split_entry(entry, position, (*at, *path), measure, room)
            for piece in pieces:
                taken = size if len(pieces) == 1 else room
                if taken > sheets[-1].left and sheets[-1].entries:
                    sheets.append(_Sheet(room))
                sheet = sheets[-1]
                sheet.left -= taken
                sheet.entries.setdefault(path, []).append(piece.content)
                sheet.skipped.setdefault(path, position)
                sheet.inner |= piece.shown
            position += len(entry) if isinstance(part, str) else 1
    # Only the outermost split knows its pages' numbers.
    numbered = [] if at else [*enumerate(sheets, 1)]
    starts = {path: number for number, sheet in reversed(numbered) for path in sheet.entries}
    return [_page(value, at, long_parts, sheet, starts) for sheet in sheets]


def _split_entry(entry: Any, position: int, at: _Path, measure: Measure, room: int) -> list[Page]:
    key, value = entry if isinstance(entry, tuple) else (None, entry)
    if not isinstance(value, dict | list | str):
        return [Page(entry, {})]
    if key is None:
        return _split(value, (*at, str(position)), measure, room)
    pages = _split(value, (*at, key), measure, room - measure(key))
    return [Page((key, page.content), page.shown) for page in pages]


def _long_parts(value: Any, at: _Path, measure: Measure, room: int) -> tuple[dict[_Path, Any], int]:
    """What to share out, and the size of all that is then on every page."""
    parts = dict(_parts(value, ()))
    sizes = {path: measure(part) for path, part in parts.items()}
    for shortest in (room // 8, room // 32):
        long_parts = {path: part for path, part in parts.items() if sizes[path] >= shortest}
        if (size := _frame_size(value, at, long_parts, measure)) <= room // 2:
            return long_parts, size
    return {(): value}, _frame_size(value, at, {(): value}, measure)


def _parts(value: Any, path: _Path) -> Iterator[tuple[_Path, Any]]:
    if isinstance(value, dict) and len(value) <= _MOST_FIELDS:
        for key, inner in value.items():
            yield from _parts(inner, (*path, key))
    elif isinstance(value, dict | list | str):
        yield path, value


def _frame_size(value: Any, at: _Path, long_parts: dict[_Path, Any], measure: Measure) -> int:
    blank = _page(value, at, long_parts, _Sheet(0), {})
    return measure([blank.content, dict.fromkeys(blank.shown, _WIDEST_SPAN)])


def _entries(part: Any) -> Iterator[Any]:
    if not isinstance(part, str):
        yield from part.items() if isinstance(part, dict) else part
        return
    start = 0
    while start < len(part):
        end = part.rfind(" ", start, start + _TEXT_STEP) + 1 or start + _TEXT_STEP
        yield part[start:end]
        start = end


def _page(
    value: Any, at: _Path, long_parts: dict[_Path, Any], sheet: _Sheet, starts: dict[_Path, int]
) -> Page:
    shown = {}
    for path, part in long_parts.items():
        entries = sheet.entries.get(path, [])
        held = "".join(entries) if isinstance(part, str) else type(part)(entries)
        value = _with(value, path, held)
        if len(held) < len(part):
            skipped = sheet.skipped.get(path, 0)
            span = f"{skipped + 1} to {skipped + len(held)}" if held else "none"
            unit = " characters" if isinstance(part, str) else ""
            name = ".".join(step[:_KEY_CHARACTERS] for step in (*at, *path)) or "fields"
            where = f"; from page {starts[path]}" if path in starts and not held else ""
            shown[name] = f"{span} of {len(part)}{unit}{where}"
    return Page(value, shown | sheet.inner)


def _with(value: Any, path: _Path, part: Any) -> Any:
    return {**value, path[0]: _with(value[path[0]], path[1:], part)} if path else part
