"""What the kernel asks of Live."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import Live

from . import (
    automation,
    capture,
    clips,
    copies,
    devices,
    envelopes,
    locators,
    mixer,
    routing,
    session,
    stock,
    tracks,
    transport,
)
from .kernel import HostError, Json
from .live_set import READERS, WRITERS, LiveSet
from .notes import NOTES_PER_TICK

# Importing a module is what offers its primitives.
_OFFERING = (
    automation,
    capture,
    clips,
    copies,
    routing,
    devices,
    envelopes,
    locators,
    mixer,
    session,
    stock,
    tracks,
    transport,
)
_CAPACITY = 4096
_MOST_RETURNS = 12
_SMALL_EDITIONS = {
    "Lite": {"ordinary_track_capacity": 8, "effect_track_capacity": 2, "scene_capacity": 16},
    "Intro": {"ordinary_track_capacity": 16, "effect_track_capacity": 2, "scene_capacity": 16},
}
_OUTSIDE_HISTORY = {"undo", "redo"}
_LIMITATIONS = [
    "Live shows no per-note expression. It stays with every note that is kept or changed.",
    "Live shows Arrangement automation, the tempo and the meter only at the playhead.",
    "Levels are read from Live's display, so to its precision.",
    "Undo and redo cannot be read back, and one write may make several undo steps.",
    "Nothing can be placed past the end of the Arrangement except a clip.",
    "Remote controls are a device's parameters, eight at a time.",
]


class LiveBackend:
    def __init__(self, live: LiveSet, script_version: str) -> None:
        self._live = live
        self._script_version = script_version

    def describe(self) -> Json:
        application = self._live.application
        release = (
            application.get_major_version(),
            application.get_minor_version(),
            application.get_bugfix_version(),
        )
        return {
            "host": "live",
            "host_version": ".".join(map(str, release)),
            "extension_version": self._script_version,
            "reads": sorted(READERS),
            "writes": sorted(WRITERS),
            "settle_ms": 1000,
            "atomic": False,
            "groups_undo": True,
            "resolves_references": True,
            "track_capacity": _CAPACITY,
            "scene_capacity": _CAPACITY,
            "effect_track_capacity": _MOST_RETURNS,
            "edition": application.get_variant(),
            **_SMALL_EDITIONS.get(application.get_variant(), {}),
            "notes_per_exchange": NOTES_PER_TICK,
            "limitations": _LIMITATIONS,
            "features": [
                {
                    "name": "Track.create_midi_clip",
                    "since": "12.1.10",
                    "available": self._live.can_create_midi_clips,
                    "without": "Arrangement clips are copied from a passing Session clip.",
                },
                {
                    "name": "Track.insert_device",
                    "since": "12.3",
                    "available": self._live.can_insert_devices,
                    "without": "Devices load through the browser, which needs the selection.",
                },
                {
                    "name": "SimplerDevice.replace_sample",
                    "since": "12.4",
                    "available": self._live.can_load_samples,
                    "without": "A song gets Drift and a Core Kit, and not its own samples.",
                },
            ],
        }

    def document_id(self) -> str:
        return self._live.document_id

    def read(self, query: Json) -> Json:
        return READERS[query["kind"]](self._live, query)

    def write(self, write: Json) -> str | None:
        try:
            return WRITERS[write["kind"]](self._live, write)
        except Live.Base.LimitationError as error:
            raise HostError(
                "limit_exceeded",
                "This edition of Live allows no more of these.",
                "Delete a track or scene first.",
            ) from error
        finally:
            self._live.forget_prepared()

    @contextmanager
    def undo_step(self, writes: list[Json]) -> Iterator[None]:
        self._live.new_track_ids.clear()
        if not any(write["kind"] in _OUTSIDE_HISTORY for write in writes):
            with self._live.undo_step():
                yield
        elif len(writes) == 1:
            yield
        else:
            raise HostError("invalid", "Undo and redo cannot share an exchange.")
