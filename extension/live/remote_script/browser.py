"""The devices, kits, sounds, plug-ins and presets in Live's browser. An id is a path through it.

Several hundred reads in one tick have crashed Live, and an item that is kept past its tick may
dangle. So the browser is walked a little in each tick, and only names and positions are kept.
"""

from __future__ import annotations

import math
import time
from collections import deque
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from .jobs import Job, Jobs
from .kernel import HostError, Json

if TYPE_CHECKING:
    from Live.Application import Application
    from Live.Browser import BrowserItem

_Route: TypeAlias = tuple[int, ...]
"""The position of each item on the way down from a root."""

_TYPES = {
    "instruments": "instrument",
    "audio_effects": "audio_effect",
    "midi_effects": "note_effect",
    "drums": "instrument",
    "plugins": "unknown",
    "sounds": "instrument",
    "user_library": "unknown",
    "packs": "unknown",
}
_BUILT_IN = ("instruments", "audio_effects", "midi_effects")
_PRESET_FOLDERS = {
    "Instruments": "instrument",
    "Drums": "instrument",
    "Sounds": "instrument",
    "Audio Effects": "audio_effect",
    "MIDI Effects": "note_effect",
}
"""Live sorts presets into these, and tells their kind in no other way."""
_WITHOUT_PRESETS = ("Samples", "Clips", "MIDI Clips", "Grooves", "Remote Scripts")
_PRESET_SUFFIXES = (".adg", ".adv")
_ITEMS_PER_TICK = 40
"""Each takes up to four reads."""
_MOST_COMPARED = 100
_FRESH_SECONDS = 60
_DEEPEST = 5
_MOST_LISTED = 1000


class Package(NamedTuple):
    item: BrowserItem
    """Only for this tick."""
    name: str
    type: str
    is_built_in: bool
    is_plug_in: bool


class Catalog:
    def __init__(self, application: Application, jobs: Jobs) -> None:
        self._application, self._jobs = application, jobs
        self._found: list[tuple[str, Json]] = []
        self._routes: dict[str, _Route] = {}
        self._is_walking = False
        self._fresh_until = -math.inf

    def search(self, text: str) -> Json:
        if not self._is_walking and time.monotonic() > self._fresh_until:
            self._found, self._is_walking = [], True
            self._jobs.watch(self._walk())
        matches = self._found
        for word in text.casefold().split():
            matches = [each for each in matches if word in each[0]]
        return {
            "devices": [entry for _, entry in matches[:_MOST_LISTED]],
            "complete": not self._is_walking and len(matches) <= _MOST_LISTED,
            "is_filling": self._is_walking,
        }

    def package(self, package_id: str) -> Package:
        """Looked up afresh, since Live rebuilds its items when the library changes."""
        root, _, path = package_id.partition("/")
        item = None
        if root in _TYPES:
            item = self._follow(package_id, self._routes.get(package_id))
            item = item or _descend(self._root(root), path)
        if item is None or not _is_package(root, item, path):
            self._fresh_until = -math.inf
            raise HostError(
                "not_found",
                f"Live's browser has no device {package_id!r}.",
                "Search for devices, and use a `device_id` that the search gives.",
            )
        is_built_in = root in _BUILT_IN and bool(item.is_device)
        return Package(item, item.name, _type(package_id), is_built_in, root == "plugins")

    def _root(self, name: str) -> BrowserItem:
        root: BrowserItem = getattr(self._application.browser, name)
        return root

    def _follow(self, path: str, route: _Route | None) -> BrowserItem | None:
        """None if something else has come to lie there."""
        if route is None:
            return None
        reached = path.partition("/")[0]
        item = self._root(reached)
        for position in route:
            children = item.children
            if position >= len(children):
                return None
            item = children[position]
            reached += f"/{item.name}"
        return item if reached == path else None

    def _walk(self) -> Job:
        """Breadth first, so that Live's own devices and kits come before the depths of a Pack."""
        unvisited: deque[tuple[str, _Route, int]] = deque((root, (), 0) for root in _TYPES)
        try:
            while unvisited:
                room = _ITEMS_PER_TICK
                while unvisited and room > 0:
                    room -= self._visit(unvisited, room)
                if unvisited:
                    yield
            self._fresh_until = time.monotonic() + _FRESH_SECONDS
        finally:
            self._is_walking = False

    def _visit(self, unvisited: deque[tuple[str, _Route, int]], room: int) -> int:
        """Read on in the first folder, and say how much of the tick's room that took."""
        path, route, first = unvisited.popleft()
        root, folder = path.partition("/")[0], self._follow(path, route)
        if folder is None:
            return 1 + len(route)
        children = folder.children
        end = min(first + room, len(children))
        # The drums' folders hold thousands of single hits, and no kits.
        may_descend = root != "drums" and len(route) < _DEEPEST
        for position in range(first, end):
            item = children[position]
            name = item.name
            item_path, item_route = f"{path}/{name}", (*route, position)
            if _is_package(root, item, name):
                title, kind = name[:-4] if _is_preset(name) else name, _type(item_path)
                entry = {"device_id": item_path, "name": title, "type": kind}
                self._found.append((f"{title} {kind}".casefold(), entry))
                self._routes[item_path] = item_route
            elif may_descend and name not in _WITHOUT_PRESETS and not item.is_loadable:
                unvisited.append((item_path, item_route, 0))
        if end < len(children):
            unvisited.appendleft((path, route, end))
        return 1 + len(route) + max(end - first, 0)


def _type(path: str) -> str:
    root, *names = path.split("/")
    if root not in ("user_library", "packs"):
        return _TYPES[root]
    return next((_PRESET_FOLDERS[name] for name in names if name in _PRESET_FOLDERS), "unknown")


def _is_preset(name: str) -> bool:
    return name.endswith(_PRESET_SUFFIXES)


def _is_package(root: str, item: BrowserItem, name: str) -> bool:
    """Samples and clips load too, but into slots, over what is there."""
    return (root == "plugins" or _is_preset(name) or bool(item.is_device)) and item.is_loadable


def _descend(folder: BrowserItem, path: str) -> BrowserItem | None:
    """For an id that no search has given. A name may itself hold a slash."""
    children, position = folder.children, 0
    for _ in range(_MOST_COMPARED):
        if position >= len(children):
            break
        item = children[position]
        name, position = item.name, position + 1
        if name == path:
            return item
        if path.startswith(f"{name}/"):
            children, position, path = item.children, 0, path[len(name) + 1 :]
    return None
