"""Clips, notes and automation of a saved track."""

from __future__ import annotations

from collections.abc import Mapping
from operator import itemgetter
from typing import Any

from tonewire.formats.bitwig.decoder import LimitError
from tonewire.formats.bitwig.ids import Field
from tonewire.formats.bitwig.nodes import MalformedError, Node
from tonewire.formats.bitwig.visits import Visits

NOTE, POINT = 0x66, 0x108
_NOTE_CLIP, _AUDIO_CLIP = 0x47, 0xEE
_LANE, _CLIP_LANE, _DEVICE_TARGET, _CONTROL_TARGET = 0x122, 0x3C, 0x65, 0xF1

_START, _LENGTH, _MUTED, _CONTENT, _EVENTS = 0x2AF, 0x26, 0x10F8, 0x288, 0x21F
_CLIP_NAME, _MARKERS, _LOOP_ENABLED, _LOOP, _PLAY_START = 0x286, 0x98F, 0x991, 0x992, 0x98C
_LANE_LIST, _LANES, _KEY, _CHANNEL = 0x49C, 0x18CB, 0xEE, 0x2681
_VELOCITY, _RELEASE_VELOCITY, _CHANCE_ENABLED, _CHANCE = 0xEF, 0xF0, 0x2E04, 0x2DFC
_SLOTS, _SLOT_CLIP = 0x231, 0x240
_LANE_TARGET, _LANE_POINTS, _POINT_VALUE, _POINT_CURVATURE = 0x4CC, 0x48E, 0x28F, 0xBA6
_OWNER_LABEL, PARAMETER_LABEL, _TARGET_DEVICE, TARGET_PATH = 0x133B, 0x133A, 0xEC, 0xED
_TARGET_RANGE, _TARGET_CONTROL = 0xE92, 0x41

_CLIP_LANES, _RUNS_FREE, _PRESSURE = 0x49D, 0x519, 0x16AA
_CLIP_EXTRAS = (0xBAC, 0xBAD)
"""Lists that are empty in every real clip. They are taken to hold its relative automation."""
_IDLE_OPERATORS = {0x2DFE: 0, 0x2E02: 8, 0x2E5E: 0, 0x2E62: 0, 0x2E6A: 0, 0x2E6D: 0, 0x2E6E: 0}
"""What every real note has for occurrence, recurrence, repeats and velocity spread."""
_IDLE_VALUES = list(_IDLE_OPERATORS.values())
_EXPRESSION_TYPES = {Node, list, dict}

Row = dict[str, Any]


class TimelineReader:
    """Raises `MalformedError` for a layout that it does not know, and remembers what it met."""

    def __init__(self) -> None:
        self.visits = Visits()
        self._once = self.visits.once
        self.remarks: dict[str, str] = {}
        """Why something on the present track cannot be read, by its name."""

    def arranger_clips(self, timeline: Node, addresses: Mapping[Node, str]) -> list[Row]:
        return [self._clip(clip, addresses) for clip in self._once(timeline).nodes(_EVENTS)]

    def launcher_clips(self, launcher: Node, addresses: Mapping[Node, str]) -> list[Row]:
        slots = enumerate(s.optional_node(_SLOT_CLIP) for s in self._once(launcher).nodes(_SLOTS))
        return [
            {**self._clip(clip, addresses), "scene_index": index} for index, clip in slots if clip
        ]

    def lanes(self, lanes: list[Node], addresses: Mapping[Node, str]) -> list[Row]:
        """`addresses` names the devices and mixer controls that a lane may move."""
        return [self._lane(self._once(lane), addresses) for lane in lanes]

    def _clip(self, clip: Node, addresses: Mapping[Node, str]) -> Row:
        if clip.class_id not in (_NOTE_CLIP, _AUDIO_CLIP):
            raise MalformedError(f"a clip has the unknown class {clip.class_id:x}")
        content = clip.node(_CONTENT)
        markers = content.node(_MARKERS)
        loop = markers.node(_LOOP)
        lanes = [*map(self._once, self._once(content.node(_LANE_LIST)).nodes(_LANES))]
        if any(content.fields.get(field_id) for field_id in _CLIP_EXTRAS):
            self.remarks["automation inside clips"] = "No real file shows this kind."
        row: Row = {
            "name": clip.text(_CLIP_NAME, ""),
            "start_beats": clip.number(_START),
            "length_beats": clip.number(_LENGTH),
            "muted": clip.flag(_MUTED, False),
            "play_start_beats": markers.node(_PLAY_START).number(_START),
            "loop_enabled": markers.flag(_LOOP_ENABLED),
            "loop_start_beats": loop.number(_START),
            "loop_length_beats": loop.number(_LENGTH),
            "automation": self._clip_lanes(content.nodes_if_any(_CLIP_LANES), addresses) or None,
        }
        if clip.class_id == _AUDIO_CLIP:
            files = (node.text(Field.FILE_NAME) for node in self.visits.files_under(content))
            self.remarks["audio events"] = "Only the clips and their files are read."
            return {**row, "kind": "audio", "audio_files": list(dict.fromkeys(files))}
        notes = [self._note(note, lane) for lane in lanes for note in lane.nodes(_EVENTS)]
        notes.sort(key=itemgetter("start_beats", "pitch", "channel"))
        return {**row, "kind": "notes", "notes": notes}

    def _clip_lanes(self, lanes: list[Node], addresses: Mapping[Node, str]) -> list[Row]:
        """A lane that is not understood is named, and does not cost the clip its notes."""
        rows = []
        for lane in map(self._once, lanes):
            try:
                if lane.flag(_RUNS_FREE, False):
                    raise MalformedError("it may have a loop of its own")
                rows.append(self._lane(lane, addresses))
            except LimitError:
                raise
            except MalformedError as fault:
                self.remarks["automation inside clips"] = f"It is not understood: {fault}."
        return rows

    def _points(self, holder: Node) -> list[Row]:
        return [
            {
                "time_beats": self._once(point).number(_START),
                "value": point.number(_POINT_VALUE),
                "curvature": point.number(_POINT_CURVATURE, 0.0),
            }
            for point in holder.nodes(_EVENTS)
        ]

    def _note(self, note: Node, lane: Node) -> Row:
        fields = self._once(note).fields
        content = note.optional_node(_CONTENT)
        unavailable, expressions = [], []
        if content and not _EXPRESSION_TYPES.isdisjoint(map(type, content.fields.values())):
            held = {id: v for id, v in content.fields.items() if type(v) in _EXPRESSION_TYPES}
            expressions = [
                {
                    "kind": "pressure" if id == _PRESSURE else "other",
                    "points": self._points(self._once(each)),
                }
                for id, each in held.items()
                if isinstance(each, Node) and _EVENTS in each.fields
            ]
            unavailable += ["expressions"] * (len(expressions) < len(held))
        if [*map(fields.get, _IDLE_OPERATORS, _IDLE_VALUES)] != _IDLE_VALUES:
            unavailable.append("operators")
        for what in unavailable:
            self.remarks[f"note {what}"] = "No real file shows how they are stored."
        chance = note.number(_CHANCE, 1.0) if note.flag(_CHANCE_ENABLED, False) else 1.0
        return {
            "start_beats": note.number(_START),
            "duration_beats": note.number(_LENGTH),
            "pitch": lane.integer(_KEY),
            "channel": lane.integer(_CHANNEL, 0),
            "velocity": note.number(_VELOCITY),
            "release_velocity": note.number(_RELEASE_VELOCITY),
            "muted": note.flag(_MUTED, False),
            "chance": None if chance == 1 else chance,
            "expressions": expressions or None,
            "unavailable": unavailable or None,
        }

    def _lane(self, lane: Node, addresses: Mapping[Node, str]) -> Row:
        if lane.class_id not in (_LANE, _CLIP_LANE):
            raise MalformedError(f"a lane has the unknown class {lane.class_id:x}")
        target = lane.node(_LANE_TARGET)
        row: Row = {
            "owner": target.text(_OWNER_LABEL),
            "parameter": target.text(PARAMETER_LABEL),
            "points": self._points(lane.node(_LANE_POINTS)),
        }
        if target.class_id == _CONTROL_TARGET:
            return {**row, "target": addresses.get(target.node(_TARGET_CONTROL), "")}
        if target.class_id != _DEVICE_TARGET or target.node(_TARGET_DEVICE) not in addresses:
            raise MalformedError("a lane moves something that is not on its track")
        bounds = target.node(_TARGET_RANGE)
        return {
            **row,
            "target": f"{addresses[target.node(_TARGET_DEVICE)]}:{target.text(TARGET_PATH)}",
            "minimum": bounds.fields.get(Field.RANGE_MINIMUM),
            "maximum": bounds.fields.get(Field.RANGE_MAXIMUM),
        }
