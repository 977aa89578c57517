"""A Live Set, clip or preset as the rows of a saved file."""

from operator import itemgetter

from tonewire.formats.live.codes import COLOURS, SILENT_GAIN, meter_of
from tonewire.formats.live.reading.clips import Clips
from tonewire.formats.live.reading.devices import Chain
from tonewire.formats.live.reading.envelopes import Envelopes
from tonewire.formats.live.reading.values import flag, members, number, text
from tonewire.formats.packed_xml import Element
from tonewire.formats.saved_rows import Ledger, Row, check_depth, decibels
from tonewire_protocol.errors import UnsupportedError

_OLDEST_VERSION, _VERIFIED_VERSIONS = 10, (11, 12)
_KINDS = {
    "MidiTrack": "instrument",
    "AudioTrack": "audio",
    "GroupTrack": "group",
    "ReturnTrack": "effect",
    "MasterTrack": "master",
    "MainTrack": "master",
}
_USUAL_OUTPUTS = ("", "AudioOut/Master", "AudioOut/Main", "AudioOut/GroupTrack")
# Live keeps a gain in 32 bits, so silence is not always the same number.
_SILENT_GAIN = SILENT_GAIN * 1.001


def describe_live_file(root: Element, is_clip: bool) -> Row:
    application = root.attribute("Creator").as_string("Ableton Live")
    version = int(root.attribute("MinorVersion").as_int())
    if version < _OLDEST_VERSION:
        raise UnsupportedError(
            f"This file was saved by {application[:80]}, whose layout is not known",
            next_step="Open it in Live 11 or later, and save it again.",
        )
    ledger, live_set = Ledger(), root.child("LiveSet")
    row: Row = {"application": application, "creator": "", "tags": []}
    row["comment"] = text(root.first_child(), "Annotation")
    if live_set:
        project = _Set(live_set, ledger).row()
        project["layout_verified"] = version in _VERIFIED_VERSIONS
        row |= {"kind": "clip" if is_clip else "project", "project": project}
        has_devices = any(track["devices"] for track in project["tracks"])
    else:
        row |= {"kind": "preset", "devices": Chain(root.children(), ledger).rows}
        if not (has_devices := bool(row["devices"])):
            raise ValueError("it holds neither a Set nor a device")
    ledger.place = ""
    if has_devices:
        ledger.lack("the settings of devices", "Only their names, order and switches are read.")
    return {**row, "unavailable": ledger.unavailable()}


class _Set:
    def __init__(self, live_set: Element, ledger: Ledger) -> None:
        self._set, self._ledger = live_set, ledger
        self._main = live_set.child("MainTrack") or live_set.child("MasterTrack")
        if not self._main:
            raise ValueError("it has no main track")
        self._mixer = self._main.first_element_by_path("DeviceChain/Mixer")
        self._tempo_bpm = number(self._mixer, "Tempo/Manual")
        self._tracks = members(live_set, "Tracks")
        returns = (track for track in self._tracks if track.name() == "ReturnTrack")
        self._return_ids = [track.attribute("Id").value() for track in returns]
        self._depths: dict[str, int] = {}

    def row(self) -> Row:
        scenes = members(self._set, "Scenes") or members(self._set, "SceneNames")
        locators = members(self._set, "Locators/Locators")
        self._ledger.count(len(self._tracks) + len(scenes) + len(locators))
        if any(flag(s, "IsTempoEnabled") or flag(s, "IsTimeSignatureEnabled") for s in scenes):
            self._ledger.lack("the tempos and meters of scenes", "Only their names are read.")
        if self._set.child("TuningSystems").first_child():
            self._ledger.lack("the tuning system", "Notes are given by their keys.")
        tracks = [self._track(track) for track in (*self._tracks, self._main)]
        meter_code = number(self._mixer, "TimeSignature/Manual")
        lanes = tracks[-1]["automation"]
        meters = _taken(lanes, "mixer:meter", meter_code)
        if tempo := _taken(lanes, "mixer:tempo", self._tempo_bpm):
            lanes.insert(0, tempo)
        markers = [{"name": text(e, "Name"), "time_beats": number(e, "Time")} for e in locators]
        return {
            "tempo_bpm": self._tempo_bpm,
            "meter": _meter(meter_code),
            "meter_changes": _meter_changes(meters["points"]) if meters else None,
            "tracks": tracks,
            "markers": sorted(markers, key=itemgetter("time_beats")),
            "scenes": [text(each, "Name") or each.attribute("Value").value() for each in scenes],
        }

    def _track(self, track: Element) -> Row:
        ledger, strip = self._ledger, track.child("DeviceChain")
        name = text(track, "Name/EffectiveName") or text(track, "Name/UserName")
        ledger.place = name or "an unnamed track"
        track_id = track.attribute("Id").as_string("main")
        depth = self._depths[track_id] = self._depths.get(text(track, "TrackGroupId"), -1) + 1
        check_depth(depth)
        output = text(strip, "AudioOutputRouting/Target")
        if track != self._main and output not in _USUAL_OUTPUTS:
            ledger.lack("the routing", "It does not play into its group or the main track.")
        chain = Chain(members(strip, "DeviceChain/Devices"), ledger)
        envelopes = Envelopes(track, chain, ledger)
        clips, sequencer = Clips(envelopes, self._tempo_bpm, ledger), strip.child("MainSequencer")
        timeline = sequencer.child("ClipTimeable") or sequencer.child("Sample")
        lanes = members(track, "TakeLanes/TakeLanes")
        takes = [clip for lane in lanes for clip in members(lane, "ClipAutomation/Events")]
        colour = int(number(track, "Color", "-1"))
        return {
            "id": track_id,
            "name": name,
            "kind": _KINDS.get(track.name(), "other"),
            "depth": depth,
            "colour": COLOURS[colour] if 0 <= colour < len(COLOURS) else None,
            "mixer": self._strip(strip.child("Mixer")),
            "devices": chain.rows,
            "arranger_clips": clips.placed(members(timeline, "ArrangerAutomation/Events")),
            "launcher_clips": clips.in_slots(members(sequencer, "ClipSlotList")),
            "take_clips": clips.placed(takes) or None,
            "automation": envelopes.lanes(members(track, "AutomationEnvelopes/Envelopes")),
        }

    def _strip(self, mixer: Element) -> Row:
        if flag(mixer, "SoloSink"):
            self._ledger.lack("the solo", "Only mutes are read.")
        if text(mixer, "PanMode", "0") != "0":
            self._ledger.lack("the split stereo pan", "Only the plain pan is read.")
        holders = zip(self._return_ids, members(mixer, "Sends"), strict=False)
        return {
            "gain_db": decibels(number(mixer, "Volume/Manual", "1"), _SILENT_GAIN),
            "pan": number(mixer, "Pan/Manual", "0"),
            "muted": not flag(mixer, "Speaker/Manual", True),
            "sends": [{"track_id": to, "gain_db": _send_db(holder)} for to, holder in holders],
        }


def _send_db(holder: Element) -> float | None:
    is_on = flag(holder, "Active", True) and flag(holder, "EnabledByUser", True)
    return decibels(number(holder, "Send/Manual", "0"), _SILENT_GAIN) if is_on else None


def _taken(lanes: list[Row], target: str, steady_value: float) -> Row | None:
    """Remove a lane, and give it if it ever differs: the main track always has these two."""
    found = [lane for lane in lanes if lane["target"] == target]
    lanes[:] = [lane for lane in lanes if lane["target"] != target]
    moving = (e for e in found if any(point["value"] != steady_value for point in e["points"]))
    return next(moving, None)


def _meter(code: float) -> str:
    return "{}/{}".format(*meter_of(int(code)))


def _meter_changes(points: list[Row]) -> list[Row]:
    changes: list[Row] = []
    for time_beats, code in {point["time_beats"]: point["value"] for point in points}.items():
        if not changes or changes[-1]["meter"] != _meter(code):
            changes.append({"time_beats": time_beats, "meter": _meter(code)})
    return changes
