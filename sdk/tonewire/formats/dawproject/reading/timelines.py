"""A DAWproject's timelines, which may nest in any way, as clips, notes and lanes."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from operator import itemgetter

from tonewire.formats.clip_passes import EDGE_BEATS, Pass, clip_passes
from tonewire.formats.dawproject.reading.values import flag, number, text
from tonewire.formats.packed_xml import NO_ELEMENT, Element
from tonewire.formats.saved_rows import Ledger, Row, audio_rows, check_depth, midi_lane

_NOTE_EXPRESSIONS = {"transpose": "pitch"} | {e: e for e in ("pressure", "timbre", "gain", "pan")}
_CHANNEL_CONTROLS = {"pitchBend": "bend", "channelPressure": "pressure"}
_ORDER = itemgetter("start_beats", "pitch", "channel")
_START = itemgetter("start_beats")
_USUAL_VELOCITY, _USUAL_RELEASE = 100 / 127, 64 / 127


@dataclass
class Content:
    """What a timeline holds for one track, in beats."""

    clips: list[Row] = field(default_factory=list)
    notes: list[Row] | None = None
    lanes: list[Row] = field(default_factory=list)
    audio_files: list[str] = field(default_factory=list)
    end_beats: float = 0
    audio: list[Row] = field(default_factory=list)

    @property
    def size(self) -> int:
        notes = self.notes or ()
        curves = [*self.lanes, *(each for note in notes for each in note.get("expressions") or ())]
        points = sum(len(e["points"]) + 1 for e in curves) + sum(
            len(e["warps"]) for e in self.audio
        )
        return len(notes) + len(self.audio_files) + points


class Timelines:
    def __init__(
        self, root: Element, targets: Mapping[str, Row], tempo_bpm: float, ledger: Ledger
    ) -> None:
        """`targets` describes, by its id, each parameter that a lane may move."""
        self._root, self._targets, self._ledger = root, targets, ledger
        self._beats_per = {"beats": 1.0, "seconds": tempo_bpm / 60}
        self._by_id: dict[str, Element] | None = None
        self._shared: dict[tuple[str, str], Content] = {}
        self.markers: list[Row] = []
        self.has_seconds = False
        """Whether any place on the arranger is given in seconds."""

    def by_track(self, timeline: Element) -> dict[str, Content]:
        found: dict[str, Content] = {}
        self._gather(timeline, "beats", 0, found, "")
        return found

    def clips(self, content: Content) -> list[Row]:
        """Notes and audio that lie on a track outside any clip are given one."""
        if not content.notes and not content.audio_files:
            return sorted(content.clips, key=_START)
        loose = replace(content, clips=[], lanes=[])
        return sorted([*content.clips, self._row(NO_ELEMENT, loose, 1, 1)], key=_START)

    def points(self, lane: Element, beats_per_unit: float, scale: float = 1) -> list[Row]:
        rows = []
        for point in lane.children():
            if (kind := point.name()) == "Target":
                continue
            value = flag(point, "value", False) if kind == "BoolPoint" else number(point, "value")
            rows.append(
                {
                    "time_beats": number(point, "time") * beats_per_unit,
                    # A fader that is fully down may be -inf decibels.
                    "value": max(value, -1000.0) * scale,
                    "curvature": 0.0,
                    "holds": text(point, "interpolation") != "linear" or None,
                }
            )
        self._ledger.count(len(rows) + 1)
        return sorted(rows, key=itemgetter("time_beats"))

    def beats_per_unit(self, timeline: Element, unit: str = "beats") -> float:
        unit = text(timeline, "timeUnit", unit)
        if unit not in self._beats_per:
            raise ValueError(f"{unit[:40]!r} is no unit of time")
        return self._beats_per[unit]

    def _gather(
        self,
        timeline: Element,
        unit: str,
        depth: int,
        found: dict[str, Content],
        track_id: str | None,
    ) -> None:
        """`track_id` is None inside a clip, where all is the clip's."""
        check_depth(depth)
        self._ledger.count(1)
        scale, kind = self.beats_per_unit(timeline, unit), timeline.name()
        unit = text(timeline, "timeUnit", unit)
        if track_id is not None:
            track_id = text(timeline, "track", track_id)
            self.has_seconds |= unit == "seconds"
        content = found.setdefault(track_id or "", Content())
        if kind in ("Lanes", "Scene"):
            for child in timeline.children():
                self._gather(child, unit, depth + 1, found, track_id)
        elif kind in ("Clips", "ClipSlot"):
            content.clips += [self._clip(e, unit, depth + 1) for e in timeline.children("Clip")]
        elif kind == "Notes":
            notes = [self._note(note, scale) for note in timeline.children("Note")]
            self._ledger.count(len(notes))
            content.notes = content.notes or []
            content.notes += notes
            ends = (note["start_beats"] + note["duration_beats"] for note in notes)
            content.end_beats = max([content.end_beats, *ends])
        elif kind == "Points":
            content.lanes += self._lanes(timeline, scale)
        elif kind in ("Markers", "markers"):
            self.markers += [
                {"name": text(marker, "name"), "time_beats": number(marker, "time") * scale}
                for marker in timeline.children("Marker")
            ]
        elif audio := timeline if kind == "Audio" else timeline.child("Audio"):
            self._add_audio(timeline, audio, scale, content)
        else:
            self._ledger.lack(f"{kind} timelines", "Only notes, audio and automation are read.")

    def _add_audio(self, timeline: Element, audio: Element, scale: float, into: Content) -> None:
        self._ledger.lack("fades", "Only audio clips, their files and their warping are read.")
        into.audio_files.append(path := text(audio.child("File"), "path"))
        per_second = self._beats_per["seconds"]
        seconds_per_unit = 1 / per_second if text(timeline, "contentTimeUnit") == "beats" else 1
        warps = [
            (number(warp, "time") * scale, number(warp, "contentTime", 0) * seconds_per_unit)
            for warp in timeline.children("Warp")
        ]
        self._ledger.count(len(warps))
        ends = [beats for beats, _ in warps] or [number(audio, "duration", 0) * per_second]
        into.end_beats = max([into.end_beats, *ends])
        repitches = text(audio, "algorithm") == "repitch"
        into.audio += audio_rows([path], warps or [(0, 0), (per_second, 1)], repitches=repitches)

    def _clip(self, clip: Element, outer_unit: str, depth: int) -> Row:
        unit, reference = text(clip, "contentTimeUnit", outer_unit), text(clip, "reference")
        if clip.first_child() or not reference:
            content = self._content(clip.children(), unit, depth)
        elif shared := self._shared.get((reference, unit)):
            content = shared
            self._ledger.count(content.size)
        else:
            content = self._content([self._referred_to(reference)], unit, depth)
            self._shared[reference, unit] = content
        scales = (self.beats_per_unit(clip, each) for each in (outer_unit, unit))
        return self._row(clip, content, *scales)

    def _content(self, timelines: Iterable[Element], unit: str, depth: int) -> Content:
        found = {"": (content := Content())}
        for timeline in timelines:
            self._gather(timeline, unit, depth + 1, found, None)
        for nested in content.clips:
            self._flatten(nested, content)
        return content

    def _row(self, clip: Element, content: Content, outer: float, inner: float) -> Row:
        """`outer` and `inner` are the beats in a unit of the clip's place and of its content."""
        self._ledger.count(1)
        first = number(clip, "playStart", 0) * inner
        last = number(clip, "playStop", max(content.end_beats, first) / inner) * inner
        length_beats = number(clip, "duration", (last - first) / outer) * outer
        is_looped = bool(clip.attribute("loopEnd"))
        loop_start = number(clip, "loopStart", 0) * inner if is_looped else first
        loop_end = number(clip, "loopEnd") * inner if is_looped else first + length_beats
        is_audio = bool(content.audio_files) and not content.notes
        return {
            "name": text(clip, "name"),
            "kind": "audio" if is_audio else "notes",
            "start_beats": number(clip, "time", 0) * outer,
            "length_beats": length_beats,
            "muted": not flag(clip, "enable", True),
            "play_start_beats": first,
            "loop_enabled": is_looped,
            "loop_start_beats": loop_start,
            "loop_length_beats": loop_end - loop_start,
            "notes": None if is_audio else sorted(content.notes or (), key=_ORDER),
            "automation": content.lanes or None,
            "audio_files": list(dict.fromkeys(content.audio_files)) or None,
            "audio": content.audio or None,
        }

    def _flatten(self, clip: Row, into: Content) -> None:
        """A clip inside a clip gives that one its audio and notes, as they are played."""
        into.audio_files += clip["audio_files"] or ()
        into.end_beats = max(into.end_beats, clip["start_beats"] + clip["length_beats"])
        if clip["automation"]:
            self._ledger.lack("automation inside nested clips", "Only their notes are read.")
        notes, audio = clip["notes"] or [], [] if clip["muted"] else clip["audio"] or []
        if not (notes or audio) or not math.isfinite(into.end_beats):
            return
        loop = (clip["loop_start_beats"], clip["loop_length_beats"])
        if clip["loop_enabled"] and loop[1] > EDGE_BEATS:
            self._ledger.count(int(max(clip["length_beats"], 0) / loop[1]))
        for first, last, shift in clip_passes(
            clip["start_beats"],
            clip["length_beats"],
            clip["play_start_beats"],
            loop if clip["loop_enabled"] else None,
        ):
            begin, end = (bisect_left(notes, e - EDGE_BEATS, key=_START) for e in (first, last))
            self._ledger.count(Content(notes=notes[begin:end], audio=audio).size)
            into.audio += [_moved(each, Pass(first, last, shift)) for each in audio]
            if not notes:
                continue
            into.notes = into.notes or []
            into.notes += [
                {
                    **note,
                    "start_beats": note["start_beats"] + shift,
                    "duration_beats": min(note["duration_beats"], last - note["start_beats"]),
                    "muted": note["muted"] or clip["muted"],
                }
                for note in notes[begin:end]
            ]

    def _referred_to(self, timeline_id: str) -> Element:
        if self._by_id is None:
            found = self._root.select_nodes("descendant::*[@id]")
            self._by_id = {text(each.node(), "id"): each.node() for each in found}
        if timeline_id not in self._by_id:
            raise ValueError(f"a clip refers to {timeline_id[:40]!r}, which is not there")
        return self._by_id[timeline_id]

    def _note(self, note: Element, scale: float) -> Row:
        row = {
            "start_beats": number(note, "time") * scale,
            "duration_beats": number(note, "duration") * scale,
            "pitch": int(number(note, "key")),
            "channel": int(number(note, "channel", 0)),
            "velocity": number(note, "vel", _USUAL_VELOCITY),
            "release_velocity": number(note, "rel", _USUAL_RELEASE),
            "muted": False,
        }
        if not note.first_child():
            return row
        lanes = (each.node() for each in note.select_nodes("Points | Lanes/Points"))
        return {**row, "expressions": [self._expression(lane, scale) for lane in lanes] or None}

    def _expression(self, lane: Element, scale: float) -> Row:
        kind = _NOTE_EXPRESSIONS.get(text(lane.child("Target"), "expression"), "other")
        points = self.points(lane, self.beats_per_unit(lane) if text(lane, "timeUnit") else scale)
        if kind in ("pressure", "timbre"):
            full = _full_scale(lane, points)
            points = [{**point, "value": point["value"] / full} for point in points]
        return {"kind": kind, "points": points}

    def _lanes(self, lane: Element, scale: float) -> list[Row]:
        target = lane.child("Target")
        expression = text(target, "expression")
        if lane.child("TimeSignaturePoint"):
            self._ledger.lack("meters on a track's timeline", "Only the project's are read.")
            return []
        points = self.points(lane, scale)
        if described := self._targets.get(text(target, "parameter")):
            return [{**described, "points": points}]
        if expression == "channelController":
            control = f"cc/{int(number(target, 'controller'))}"
        elif expression in _CHANNEL_CONTROLS:
            control = _CHANNEL_CONTROLS[expression]
        else:
            self._ledger.lack(f"{expression or 'some'} lanes", "What they move is not read.")
            return []
        if control == "bend" and text(lane, "unit") == "semitones":
            return [
                {**midi_lane(control, 0, 0), "minimum": None, "maximum": None, "points": points}
            ]
        full = _full_scale(lane, points)
        is_signed = control == "bend" and (
            text(lane, "unit") != "normalized" and any(e["value"] <= 0 for e in points)
        )
        return [{**midi_lane(control, -full if is_signed else 0, full), "points": points}]


def _moved(audio: Row, heard: Pass) -> Row:
    first, last, shift = heard
    return {
        **audio,
        "start_beats": max(audio.get("start_beats", first), first) + shift,
        "end_beats": min(audio.get("end_beats", last), last) + shift,
        "warps": [{**each, "time_beats": each["time_beats"] + shift} for each in audio["warps"]],
    }


def _full_scale(lane: Element, points: list[Row]) -> float:
    """Writers disagree on the unit, and some give fractions as percent."""
    highest = max((abs(point["value"]) for point in points), default=0)
    if highest <= 1:
        return 1
    return 100 if text(lane, "unit") == "percent" else 127 if highest <= 127 else 8192
