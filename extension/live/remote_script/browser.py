"""The devices, kits, sounds and plug-ins in Live's browser. An id is a path through it."""

from __future__ import annotations

import math
import time
from collections import deque
from typing import TYPE_CHECKING, NamedTuple

from .kernel import HostError, Json

if TYPE_CHECKING:
    from Live.Application import Application
    from Live.Browser import BrowserItem

_TYPES = {
    "instruments": "instrument",
    "audio_effects": "audio_effect",
    "midi_effects": "note_effect",
    "drums": "instrument",
    "plugins": "unknown",
    "sounds": "instrument",
}
_BUILT_IN = ("instruments", "audio_effects", "midi_effects")
_PRESET_SUFFIXES = (".adg", ".adv")
_WALK_SECONDS = 0.006
_FRESH_SECONDS = 300
_DEEPEST = 4
_MOST_LISTED = 1000


class Package(NamedTuple):
    item: BrowserItem
    type: str
    is_built_in: bool


class Catalog:
    """Walks the browser breadth first, a little further at each search: a library can be huge."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._found: list[Json] = []
        self._unvisited: deque[tuple[str, BrowserItem, int]] = deque()
        self._fresh_until = -math.inf

    def search(self, text: str) -> Json:
        if not self._unvisited and time.monotonic() > self._fresh_until:
            self._found, self._fresh_until = [], time.monotonic() + _FRESH_SECONDS
            self._unvisited.extend((root, item, 0) for root, item in self._roots().items())
        deadline = time.perf_counter() + _WALK_SECONDS
        while self._unvisited and (self._unvisited[0][2] == 0 or time.perf_counter() < deadline):
            self._visit(*self._unvisited.popleft())
        words = text.casefold().split()
        matches = [
            each
            for each in self._found
            if all(word in f"{each['name']} {each['type']}".casefold() for word in words)
        ]
        return {
            "devices": matches[:_MOST_LISTED],
            "complete": not self._unvisited and len(matches) <= _MOST_LISTED,
        }

    def package(self, package_id: str) -> Package:
        """Looked up afresh, since Live rebuilds its items when the library changes."""
        root, _, path = package_id.partition("/")
        top = self._roots().get(root)
        item = None if top is None else _descend(top, path)
        if item is None or not _is_package(root, item):
            raise HostError(
                "not_found",
                f"Live's browser has no device {package_id!r}.",
                "Use a `device_id` from a search for devices.",
            )
        return Package(item, _TYPES[root], root in _BUILT_IN and bool(item.is_device))

    def _roots(self) -> dict[str, BrowserItem]:
        browser = self._application.browser
        return {
            "instruments": browser.instruments,
            "audio_effects": browser.audio_effects,
            "midi_effects": browser.midi_effects,
            "drums": browser.drums,
            "plugins": browser.plugins,
            "sounds": browser.sounds,
        }

    def _visit(self, path: str, folder: BrowserItem, depth: int) -> None:
        root = path.partition("/")[0]
        for item in folder.children:
            name = item.name
            if _is_package(root, item):
                title = name[:-4] if name.endswith(_PRESET_SUFFIXES) else name
                entry = {"device_id": f"{path}/{name}", "name": title, "type": _TYPES[root]}
                self._found.append(entry)
            # The drums' folders hold thousands of single hits, and no kits.
            elif not item.is_loadable and depth < _DEEPEST and root != "drums":
                self._unvisited.append((f"{path}/{name}", item, depth + 1))


def _is_package(root: str, item: BrowserItem) -> bool:
    """Samples and clips load too, but into slots, over what is there."""
    return bool(item.is_loadable) and (
        root == "plugins" or bool(item.is_device) or item.name.endswith(_PRESET_SUFFIXES)
    )


def _descend(folder: BrowserItem, path: str) -> BrowserItem | None:
    """A name may itself hold a slash."""
    for item in folder.children:
        name = item.name
        if name == path:
            return item
        if path.startswith(f"{name}/"):
            found = _descend(item, path[len(name) + 1 :])
            if found is not None:
                return found
    return None
