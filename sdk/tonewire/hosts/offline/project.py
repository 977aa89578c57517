"""How a project is laid out in records, and how a query or write finds its object.

| Key | Value |
|---|---|
| `project` | Name, tempo, meter and loop |
| `inventory` | The order of the tracks, and which are armed |
| `scenes`, `markers`, `scale`, `selection` | What their names say |
| `track/ID/track`, `mix`, `chain` | A track, its mixer and its devices |
| `track/ID/patch/DEVICE` | A Grid's patch |
| `track/ID/effect/DEVICE` | An effect's settings |
| `track/ID/kit`, `pad` | A kit's pads, and on a pad's own unlisted track what it is |
| `track/ID/clip/CLIP`, `notes/CLIP` | A clip and its notes |
| `track/ID/controllers`, `output` | A track's bends; the effect track that it sounds in |
| `track/ID/lane/OWNER/TARGET` | Automation of the mixer or of a device |
"""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from tonewire.hosts.host import LAST_BEAT, MAX_ARRANGER_CLIPS, TIME_QUANTUM_BEATS
from tonewire.hosts.kernel import HostError, Json, random_id
from tonewire.hosts.offline.records import SELECTION, VIEW, Records
from tonewire.system.assets import Assets
from tonewire_protocol.models.patch import Patch

Reader: TypeAlias = Callable[["Project", Json], Json]
Writer: TypeAlias = Callable[["Project", Json], str | None]
_Reader = TypeVar("_Reader", bound=Reader)
_Writer = TypeVar("_Writer", bound=Writer)

NEXT_ID = VIEW + "next_id"
READERS: dict[str, Reader] = {}
WRITERS: dict[str, Writer] = {}


def reads(kind: str) -> Callable[[_Reader], _Reader]:
    """Offer a function as the offline host's facet or probe of this kind."""

    def offer(reader: _Reader) -> _Reader:
        READERS[kind] = reader
        return reader

    return offer


def writes(kind: str) -> Callable[[_Writer], _Writer]:
    """Offer a function as the offline host's write of this kind."""

    def offer(writer: _Writer) -> _Writer:
        WRITERS[kind] = writer
        return writer

    return offer


def given(message: Json, *fields: str) -> Json:
    return {field: message[field] for field in fields if message.get(field) is not None}


class Project:
    def __init__(self, records: Records, assets: Assets) -> None:
        self.records, self.assets = records, assets
        self._parsed: tuple[Json, Patch] | None = None

    def parsed(self, stored: Json) -> Patch:
        """One exchange looks at the same patch several times, and records are never altered."""
        if self._parsed is None or self._parsed[0] is not stored:
            self._parsed = stored, Patch.model_validate(stored)
        return self._parsed[1]

    def update(self, key: str, **fields: object) -> None:
        self.records.put(key, {**self.records.get(key, {}), **fields})

    def new_ids(self, count: int) -> list[str]:
        """Ids are never used again, not even after an undo."""
        first = self.records.get(NEXT_ID, 1)
        self.records.put(NEXT_ID, first + count)
        return [str(number) for number in range(first, first + count)]

    def new_id(self) -> str:
        return self.new_ids(1)[0]

    def get(self, track_id: str, part: str, default: Any = None) -> Any:
        return self.records.get(f"track/{track_id}/{part}", default)

    def put(self, track_id: str, part: str, value: object) -> None:
        self.records.put(f"track/{track_id}/{part}", value)

    def parts(self, track_id: str, prefix: str) -> list[Any]:
        return [self.records.get(key) for key in self.records.keys(f"track/{track_id}/{prefix}")]

    @property
    def tempo_bpm(self) -> float:
        return float(self.records.get("project")["tempo_bpm"])

    @property
    def inventory(self) -> Json:
        inventory: Json = self.records.get("inventory")
        return inventory

    def update_inventory(self, **fields: object) -> None:
        """Call this on any change to the `tracks` facet, which the project token must follow."""
        self.update("inventory", **fields, stamp=random_id())

    @property
    def track_ids(self) -> list[str]:
        inventory = self.inventory
        return [*inventory["ordinary"], *inventory["effects"], inventory["master"]]

    def has_track(self, track_id: str | None) -> bool:
        return track_id is not None and self.get(track_id, "track") is not None

    @property
    def selected_track_id(self) -> str | None:
        track_id = self.records.get(SELECTION, {}).get("track_id")
        return track_id if self.has_track(track_id) else None

    def select(self, track_id: str | None, instance_id: str | None = None) -> None:
        self.records.put(SELECTION, {"track_id": track_id, "instance_id": instance_id})

    def track_id(self, address: Json) -> str:
        if (track_id := address.get("track_id")) is not None:
            if not self.has_track(track_id):
                raise HostError("not_found", f"There is no track with the id {track_id!r}.")
            return str(track_id)
        if (index := address.get("track_index")) is not None:
            track_ids = self.track_ids
            if index >= len(track_ids):
                raise HostError(
                    "not_found",
                    f"There is no track {index}; the last is {len(track_ids) - 1}.",
                    "Call grid_list_tracks and use an index from it.",
                )
            return track_ids[int(index)]
        if (selected := self.selected_track_id) is None:
            raise HostError("not_found", "No track is selected.", "Call grid_select_track.")
        return selected

    def chain(self, track_id: str) -> list[Json]:
        chain: list[Json] = self.get(track_id, "chain", [])
        return chain

    def lanes(self, track_id: str, owner: str) -> list[list[str]]:
        """The targets that `lane_part` was given for an owner."""
        prefix = f"track/{track_id}/lane/{owner}/"
        return [json.loads(key.removeprefix(prefix)) for key in self.records.keys(prefix)]

    def pad_ids(self, track_id: str) -> list[str]:
        pad_ids: list[str] = self.get(track_id, "kit", {}).get("pads", [])
        return pad_ids

    def selected_device(self) -> Json | None:
        """The device last chosen on the selected track, or else its first."""
        track_id = self.selected_track_id
        chain = self.chain(track_id) if track_id else []
        chosen = self.records.get(SELECTION, {}).get("instance_id")
        first = chain[0] if chain else None
        return next((device for device in chain if device["instance_id"] == chosen), first)

    def device(self, address: Json, field: str = "instance_id") -> tuple[str, Json]:
        """The addressed device, after the id of its track."""
        track_id = self.track_id(address)
        if address.get(field) is None:
            selected = self.selected_device() if track_id == self.selected_track_id else None
            if selected is None:
                raise HostError(
                    "not_found",
                    "No device is selected.",
                    "Select a track that has a device, or call grid_insert_device.",
                )
            return track_id, selected
        for device in self.chain(track_id):
            if device["instance_id"] == address[field]:
                return track_id, device
        raise HostError("not_found", f"That track has no device {address[field]!r}.")

    def clips(self, track_id: str, place: str) -> list[Json]:
        """The clips that have a `scene_index`, or a `start_beats`, in order of it."""
        clips = (clip for clip in self.parts(track_id, "clip/") if place in clip)
        return sorted(clips, key=lambda clip: clip[place])

    def clip(self, address: Json) -> tuple[str, Json]:
        """The addressed clip, after the id of its track."""
        track_id = self.track_id(address)
        if (clip_id := address.get("clip_id")) is not None:
            if clip := self.get(track_id, f"clip/{clip_id}"):
                return track_id, clip
            raise HostError("not_found", f"That track has no clip {clip_id}.")
        scene_index = address.get("scene_index")
        for clip in self.clips(track_id, "scene_index"):
            if clip["scene_index"] == scene_index:
                return track_id, clip
        raise HostError("not_found", f"That track has no clip in scene {scene_index}.")

    def put_clip(self, track_id: str, clip: Json) -> None:
        self.put(track_id, f"clip/{clip['clip_id']}", clip)

    def add_clip(self, track_id: str, clip: Json) -> str:
        clip_id = self.new_id()
        self.put_clip(track_id, clip | {"clip_id": clip_id})
        return clip_id

    def forget_clip(self, track_id: str, clip_id: str) -> None:
        for part in ("clip", "notes"):
            self.put(track_id, f"{part}/{clip_id}", None)

    def check_room(self, track_id: str, clip: Json) -> None:
        """Refuse a place that is taken. A clip that is on the track already has its `clip_id`."""
        place = "scene_index" if "scene_index" in clip else "start_beats"
        others = [e for e in self.clips(track_id, place) if e["clip_id"] != clip.get("clip_id")]
        if not clip["length_beats"]:
            raise HostError("invalid", "A clip needs a length.")
        if place == "scene_index":
            self.check_scene(clip[place])
            if any(other[place] == clip[place] for other in others):
                message = f"That track already has a clip in scene {clip[place]}."
                raise HostError("conflict", message)
            return
        if len(others) >= MAX_ARRANGER_CLIPS:
            raise HostError("limit_exceeded", f"A track holds {MAX_ARRANGER_CLIPS} arranger clips.")
        start, end = clip[place], clip[place] + clip["length_beats"]
        if end > LAST_BEAT + TIME_QUANTUM_BEATS:
            raise HostError("out_of_range", f"Beat {end:g} is past the last, {LAST_BEAT}.")
        for other in others:
            other_end = other[place] + other["length_beats"]
            if min(end, other_end) - max(start, other[place]) > TIME_QUANTUM_BEATS:
                raise HostError(
                    "conflict",
                    f"The clip {other['name']!r} is in the way, "
                    f"from beat {other[place]:g} to {other_end:g}.",
                )

    def check_scene(self, scene_index: int) -> None:
        if scene_index >= (count := len(self.records.get("scenes"))):
            raise HostError("not_found", f"There is no scene {scene_index}; there are {count}.")


def lane_part(owner: str, *target: str) -> str:
    """Where a lane is kept. Its owner is `mix` or a device, and any text may name its target."""
    return f"lane/{owner}/{json.dumps(target)}"
