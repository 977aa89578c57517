"""A DAWproject as the rows of a saved file."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from operator import itemgetter
from uuid import UUID

from tonewire.formats.dawproject.reading.timelines import Content, Timelines
from tonewire.formats.dawproject.reading.values import flag, number, text
from tonewire.formats.packed_xml import Element
from tonewire.formats.saved_rows import Ledger, Row, check_depth, decibels

_ROLES = {"master": "master", "effect": "effect", "submix": "group", "vca": "other"}
_LAST = {"effect": 1, "master": 2}
_COLOUR = re.compile(r"#[0-9a-f]{6}")
_USUAL_TEMPO_BPM = 120.0


def describe_dawproject(root: Element, metadata: Element) -> Row:
    application, ledger = root.child("Application"), Ledger()
    if not application:
        raise ValueError("it is not a DAWproject, since it names no application")
    project = _Project(root, ledger).row()
    return {
        "kind": "project",
        "application": f"{text(application, 'name')} {text(application, 'version')}".strip(),
        "creator": metadata.child_value("Artist"),
        "comment": metadata.child_value("Comment"),
        "tags": [*filter(None, [metadata.child_value("Genre")])],
        "project": project,
        "unavailable": ledger.unavailable(),
    }


class _Project:
    def __init__(self, root: Element, ledger: Ledger) -> None:
        self._root, self._ledger = root, ledger
        self._tracks: list[Row] = []
        self._track_ids: dict[str, str] = {}
        """By the id of a track or of its channel."""
        self._targets: dict[str, Row] = {}
        self._outputs: list[tuple[str, str, str]] = []

    def row(self) -> Row:
        root, ledger = self._root, self._ledger
        tops = [*root.child("Structure").children()]
        self._add(sorted(tops, key=lambda each: _LAST.get(_kind(each), 0)), 0, "")
        self._link()
        tempo, meter = map(root.child("Transport").child, ("Tempo", "TimeSignature"))
        tempo_bpm = number(tempo, "value") if text(tempo, "value") else None
        for what, stated in (("tempo", tempo_bpm), ("meter", meter)):
            if not stated:
                ledger.lack(what, "The file states none.")
        timelines = Timelines(root, self._targets, tempo_bpm or _USUAL_TEMPO_BPM, ledger)
        arrangement = root.child("Arrangement")
        by_id = {track["id"]: track for track in self._tracks}
        for timeline in filter(None, map(arrangement.child, ("Lanes", "Markers"))):
            for track_id, content in timelines.by_track(timeline).items():
                self._place(by_id, track_id, content, timelines.clips(content), "arranger_clips")
        scenes = [*root.child("Scenes").children("Scene")]
        for index, scene in enumerate(scenes):
            for track_id, content in timelines.by_track(scene).items():
                clips = [{**clip, "scene_index": index} for clip in timelines.clips(content)]
                self._place(by_id, track_id, content, clips, "launcher_clips")
        self._add_tempo(arrangement.child("TempoAutomation"), tempo_bpm, timelines)
        return {
            "tempo_bpm": tempo_bpm,
            "meter": _meter(meter) if meter else None,
            "meter_changes": _meter_changes(arrangement, meter, timelines),
            "tracks": self._tracks,
            "markers": sorted(timelines.markers, key=itemgetter("time_beats")),
            "scenes": [text(scene, "name") for scene in scenes],
            "layout_verified": True,
        }

    def _add(self, elements: Iterable[Element], depth: int, group_id: str) -> None:
        """A channel without a track, such as a bus, is a track too."""
        check_depth(depth)
        for element in elements:
            self._ledger.count(1)
            channel = _channel(element)
            track_id = text(element, "id") or f"track {len(self._tracks) + 1}"
            self._track_ids |= {track_id: track_id, text(channel, "id") or track_id: track_id}
            name, colour = text(element, "name"), text(element, "color").lower()[:7]
            self._ledger.place = name
            self._outputs.append((name, text(channel, "destination"), group_id))
            self._tracks.append(
                {
                    "id": track_id,
                    "name": name,
                    "kind": _kind(element),
                    "depth": depth,
                    "colour": colour if _COLOUR.fullmatch(colour) else None,
                    "mixer": self._mixer(channel, track_id),
                    "devices": self._devices(channel, track_id),
                    "arranger_clips": [],
                    "launcher_clips": [],
                    "automation": [],
                }
            )
            self._add(element.children("Track"), depth + 1, track_id)

    def _link(self) -> None:
        """Sends and outputs name channels, which may come later."""
        masters = {track["id"] for track in self._tracks if track["kind"] == "master"}
        for name, channel_id, group_id in self._outputs:
            self._ledger.place = name
            output = self._track_ids.get(channel_id, "")
            if output and output != group_id and output not in masters:
                self._ledger.lack("the routing", "It does not play into its group or the master.")
        self._ledger.place = ""
        for send in (each for track in self._tracks for each in track["mixer"]["sends"]):
            send["track_id"] = self._track_ids.get(send["track_id"], send["track_id"])
        if any(track["devices"] for track in self._tracks):
            reason = "Only their names, order and switches are read."
            self._ledger.lack("the settings of devices", reason)

    def _mixer(self, channel: Element, track_id: str) -> Row:
        volume, pan, mute = map(channel.child, ("Volume", "Pan", "Mute"))
        sends = [*channel.child("Sends").children("Send")]
        controls = {"volume": volume, "pan": pan, "mute": mute}
        controls |= {f"send/{at}": send.child("Volume") for at, send in enumerate(sends)}
        for control, parameter in controls.items():
            self._register(parameter, track_id, "Mixer", f"mixer:{control}")
        if flag(channel, "solo", False):
            self._ledger.lack("the solo", "Only mutes are read.")
        return {
            "gain_db": _gain_db(volume),
            "pan": _pan(pan),
            "muted": flag(mute, "value", False),
            "sends": [
                {
                    "track_id": text(send, "destination"),
                    "gain_db": _gain_db(send.child("Volume"))
                    if flag(send.child("Enable"), "value", True)
                    else None,
                }
                for send in sends
            ],
        }

    def _devices(self, channel: Element, track_id: str) -> list[Row]:
        rows = []
        for index, device in enumerate(channel.child("Devices").children()):
            name = text(device, "deviceName") or device.name()
            parameters = device.select_nodes("*[@id] | Parameters/*[@id] | Band/*[@id]")
            self._ledger.count(1)
            for parameter in (each.node() for each in parameters):
                path = text(parameter, "parameterID") or text(parameter, "id")
                self._register(parameter, track_id, name, f"{index}:{path}")
            label = text(device, "name")
            rows.append(
                {
                    "name": name,
                    "address": str(index),
                    "depth": 0,
                    "enabled": flag(device.child("Enabled"), "value", True),
                    "package_id": _package_id(device),
                    "label": label if label not in ("", name) else None,
                }
            )
        return rows

    def _register(self, parameter: Element, track_id: str, owner: str, target: str) -> None:
        if parameter_id := text(parameter, "id"):
            self._targets[parameter_id] = {
                "track_id": track_id,
                "owner": owner,
                "parameter": text(parameter, "name") or parameter.name(),
                "target": target,
                "minimum": _bound(parameter, "min"),
                "maximum": _bound(parameter, "max"),
            }

    def _place(
        self, tracks: dict[str, Row], track_id: str, content: Content, clips: list[Row], where: str
    ) -> None:
        """A lane belongs to the track of its parameter, wherever it is stored."""
        track_id = self._track_ids.get(track_id, "")
        for lane in (each for clip in clips for each in clip["automation"] or ()):
            lane.pop("track_id", None)
        for lane in content.lanes:
            owner = tracks.get(lane.pop("track_id", track_id))
            if owner and where == "arranger_clips":
                owner["automation"].append(lane)
            else:
                self._ledger.lack("some lanes", "They are on no track's arranger.")
        if track_id:
            tracks[track_id][where] += clips
        elif clips:
            self._ledger.lack("some clips", "They are on no track.")

    def _add_tempo(self, lane: Element, tempo_bpm: float | None, timelines: Timelines) -> None:
        points = timelines.points(lane, timelines.beats_per_unit(lane))
        if all(point["value"] == tempo_bpm for point in points):
            return
        if timelines.has_seconds or text(lane, "timeUnit") == "seconds":
            reason = "The tempo changes, and they are turned into beats at the project's own."
            self._ledger.lack("places that are given in seconds", reason)
        masters = [track for track in self._tracks if track["kind"] == "master"]
        if masters:
            row = {"owner": "Mixer", "parameter": "Tempo", "target": "mixer:tempo"}
            masters[-1]["automation"].insert(0, {**row, "points": points})
        else:
            self._ledger.lack("the tempo's changes", "There is no master track to list them on.")


def _channel(element: Element) -> Element:
    return element if element.name() == "Channel" else element.child("Channel")


def _kind(element: Element) -> str:
    holds = text(element, "contentType").split()
    if element.child("Track") or "tracks" in holds:
        return "group"
    by_content = "instrument" if "notes" in holds else "audio" if "audio" in holds else "other"
    return _ROLES.get(text(_channel(element), "role"), by_content)


def _gain_db(volume: Element) -> float | None:
    if text(volume, "unit") != "decibel":
        return decibels(
            number(volume, "value", 1) / (100 if text(volume, "unit") == "percent" else 1)
        )
    gain_db = number(volume, "value", 0)
    return None if gain_db == -math.inf else gain_db


def _pan(pan: Element) -> float:
    unit = text(pan, "unit")
    usual = {"normalized": (0, 1), "percent": (-100, 100)}.get(unit, (-1, 1))
    left, right = number(pan, "min", usual[0]), number(pan, "max", usual[1])
    if unit == "normalized" or not left < right:
        left, right = usual
    return round(2 * (number(pan, "value", (left + right) / 2) - left) / (right - left) - 1, 6)


def _bound(parameter: Element, name: str) -> float | None:
    bound = number(parameter, name, math.inf)
    return bound if math.isfinite(bound) else None


def _package_id(device: Element) -> str | None:
    """Only Bitwig knows its own devices by a UUID."""
    if not device.name().endswith("Plugin"):
        with suppress(ValueError):
            return str(UUID(text(device, "deviceID")))
    return None


def _meter(element: Element) -> str:
    numerator, denominator = int(number(element, "numerator")), int(number(element, "denominator"))
    if not (0 < numerator < 1000 and 0 < denominator < 1000):
        raise ValueError(f"{numerator}/{denominator} is no time signature")
    return f"{numerator}/{denominator}"


def _meter_changes(arrangement: Element, meter: Element, timelines: Timelines) -> list[Row] | None:
    lane = arrangement.child("TimeSignatureAutomation")
    scale = timelines.beats_per_unit(lane)
    changes = [
        {"time_beats": number(point, "time") * scale, "meter": _meter(point)}
        for point in lane.children("TimeSignaturePoint")
    ]
    is_steady = {change["meter"] for change in changes} <= {_meter(meter) if meter else None}
    return None if is_steady else sorted(changes, key=itemgetter("time_beats"))
