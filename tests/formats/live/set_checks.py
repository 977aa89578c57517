"""What can be known of a Set without Live: the rules that it must meet, and likeness to real ones.

Nothing here uses Tonewire's code.
"""

import gzip
import re
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from xml.etree import ElementTree

from tests.support import require_shared

SCHEMA = "11.0_11300"
TRACKS = ("MidiTrack", "AudioTrack", "GroupTrack", "ReturnTrack")
LISTS = {
    *("Tracks", "Devices", "Events", "KeyTracks", "Branches", "ReturnBranches", "Scenes", "Sends"),
    *("SendInfos", "SendsPre", "ClipSlotList", "SampleParts", "WarpMarkers", "ExpressionLanes"),
    *("ContentLanes", "Envelopes", "Locators", "Notes", "Value"),
}
NUMBERS = ("Manual", "Min", "Max", "Time", "CurrentStart", "LastModDate", "FloatEvent")
ADDED_IN_12 = ("BreakoutIsExpanded", "MpePitchBendUsesTuning", "ViewData")
ONLY_SEEN_IN_12 = ("Redux2", "Locator")
"""No public Set of our schema has them."""


def read_set(path):
    return ElementTree.fromstring(gzip.decompress(path.read_bytes()))


def value(element, path):
    return element.find(path).get("Value")


def real_sets(prefix="live"):
    return [*map(_read_once, sorted(require_shared().glob(f"reference/live/files/{prefix}*.als")))]


_read_once = cache(read_set)


def broken_rules(root):
    """By number, each with what breaks it. Rule 11 is `unlike_real_sets`."""
    broken = defaultdict(list)
    for rule, fault in _faults(root.find("LiveSet")):
        broken[rule].append(fault)
    return dict(broken)


def _is_pointee(element):
    children = [child.tag for child in element]
    return element.tag == "Pointee" or ("Id" in element.attrib and children == ["LockEnvelope"])


def _is_list(element):
    """An element with a list's name may only wrap one, as a clip's `Notes` do."""
    is_wrapper = element.find(element.tag) is not None or element.find("KeyTracks") is not None
    return element.tag in LISTS and not is_wrapper and "Value" not in element.attrib


def _faults(live):
    ids = Counter(int(each.get("Id", 0)) for each in live.iter() if _is_pointee(each))
    yield from ((1, id) for id, uses in ids.items() if uses > 1 or not id)
    if int(value(live, "NextPointeeId")) <= max(ids):
        yield 2, max(ids)
    wanted = (int(each.get("Value")) for each in live.iter("PointeeId"))
    yield from ((3, id) for id in wanted if id not in ids)
    for each in live.iter():
        if (
            _is_list(each)
            and each.tag not in ("Notes", "Value")
            and each.find("PerNoteEvent") is None
        ):
            members = [member.get("Id") for member in each]
            if None in members or len(set(members)) < len(members):
                yield 4, each.tag
        if "Value" in each.attrib and len(each):
            yield 12, each.tag
        if each.tag in NUMBERS and each.get("Value") in ("", "nan", "inf", "-inf"):
            yield 12, each.tag
    for clip in live.iter("MidiClip"):
        notes = [*clip.iter("MidiNoteEvent")]
        note_ids = {int(note.get("NoteId", 2**40)) for note in notes}
        next_id = int(value(clip, "Notes/NoteIdGenerator/NextId"))
        has_id = any("Id" in note.attrib for note in notes)
        if has_id or len(note_ids) < len(notes) or max(note_ids, default=0) >= next_id:
            yield 5, value(clip, "Name")
    for clip in live.iterfind(".//ArrangerAutomation/Events/*[CurrentStart]"):
        if float(clip.get("Time")) != float(value(clip, "CurrentStart")):
            yield 10, value(clip, "Name")
    yield from _track_faults(live)


def _track_faults(live):
    tracks, scenes = [*live.find("Tracks")], len(live.find("Scenes"))
    are_returns = [track.tag == "ReturnTrack" for track in tracks]
    if are_returns != sorted(are_returns):
        yield 6, are_returns
    if len(live.find("SendsPre")) != sum(are_returns):
        yield 7, "SendsPre"
    groups = {"-1", *(track.get("Id") for track in tracks if track.tag == "GroupTrack")}
    for track in tracks:
        name, holders = value(track, "Name/EffectiveName"), track.find("DeviceChain/Mixer/Sends")
        if len(holders) != sum(are_returns):
            yield 7, name
        switches = [each for holder in holders for each in holder if each.tag != "Send"]
        if track.tag == "ReturnTrack" and any(each.get("Value") == "true" for each in switches):
            yield 8, name
        slots = [
            len(track.findall(f"DeviceChain/{each}Sequencer/ClipSlotList/ClipSlot"))
            for each in ("Main", "Freeze")
        ]
        if slots != [scenes if track.tag in TRACKS[:2] else 0] * 2:
            yield 9, name
        if value(track, "TrackGroupId") not in groups:
            yield 13, name
    for target in live.iter("Target"):
        named = re.search(r"Track\.(\d+)", target.get("Value", ""))
        if named and named[1] not in {track.get("Id") for track in tracks}:
            yield 13, target.get("Value")
    master = live.find("MasterTrack") if live.find("MainTrack") is None else live.find("MainTrack")
    frozen = master.find("DeviceChain/FreezeSequencer")
    if [(each.tag, each.attrib) for each in frozen] != [("AudioSequencer", {"Id": "0"})]:
        yield 14, master.tag


def senseless(root):
    """What no rule names and no real Set has: overlaps, empty spans and values out of range."""
    ranges = {}
    for each in root.iterfind(".//MidiControllerRange/.."):
        low, high = (float(end.get("Value")) for end in each.find("MidiControllerRange"))
        if each.find("KeyMidi") is None and each.find("AutomationTarget") is not None:
            ranges[each.find("AutomationTarget").get("Id")] = span = low, high
            if each.tag not in ("Tempo", "Timeable") and not _is_within(
                [value(each, "Manual")], *span
            ):
                yield "range", each.tag
    for envelope in (*root.iter("AutomationEnvelope"), *root.iter("ClipEnvelope")):
        events, target = envelope.find("Automation/Events"), value(envelope, "*/PointeeId")
        times = [float(each.get("Time")) for each in events]
        values = [each.get("Value") for each in events.iter("FloatEvent")]
        if times != sorted(times) or not _is_within(values, *ranges.get(target, (-1e9, 1e9))):
            yield "envelope", target
    for clips in root.iterfind(".//ArrangerAutomation/Events"):
        spans = [(float(value(c, "CurrentStart")), float(value(c, "CurrentEnd"))) for c in clips]
        if any(start >= end for start, end in spans) or any(
            one[1] > other[0] + 1e-6 for one, other in pairwise(spans)
        ):
            yield "clips", spans
    for key in root.iter("KeyTrack"):
        notes = [(float(n.get("Time")), float(n.get("Duration"))) for n in key.find("Notes")]
        if any(not length > 0 for _, length in notes) or any(
            sum(one) > other[0] + 1e-6 for one, other in pairwise(notes)
        ):
            yield "notes", value(key, "MidiKey")
    for zone in root.iter("MultiSamplePart"):
        start, end = (int(value(zone, f"SustainLoop/{each}")) for each in ("Start", "End"))
        if not 0 <= start < end or int(value(zone, "SampleEnd")) <= 0:
            yield "zone", value(zone, "Name")


def _is_within(texts, low, high):
    slack = 1e-5 * max(abs(low), abs(high))
    return all(min(low, high) - slack <= float(each) <= max(low, high) + slack for each in texts)


def unlike_real_sets(root):
    """Each element with attributes, children or a type that no real one in its place has."""
    known = _real_facts()
    return sorted({fact for fact in _facts(root) if fact not in known}, key=str)


@cache
def _real_facts():
    roots = real_sets("live11.3")
    assert {root.get("MinorVersion") for root in roots} == {SCHEMA}
    known = {fact for root in roots for fact in _facts(root)}
    for tag in ONLY_SEEN_IN_12:
        later = next(each for root in real_sets("live12") for each in root.iter(tag))
        kept = ElementTree.Element(tag, later.attrib)
        kept.extend(child for child in later if child.tag not in ADDED_IN_12)
        known |= {*_facts(kept)}
    # The format's description has BoolEvent, which none of these Sets happens to use.
    switch = ElementTree.fromstring('<Events><BoolEvent Id="0" Time="0" Value="true"/></Events>')
    known |= {*_facts(switch)}
    return known | {("member", "Locators", "Locator"), ("member", "Devices", "Redux2")}


def _facts(element, place=None):
    """A list's member is the same wherever it stands; anything else is known by its whole path."""
    place = place or element.tag
    children = [child for child in element if child.tag != "KeyMidi"]
    yield "attributes", place, tuple(element.attrib)
    if (text := element.get("Value")) is not None and element.tag != "BoolEvent":
        yield "type", place, _type_of(element.tag, text)
    if _is_list(element):
        for child in children:
            yield "member", element.tag, child.tag
            yield from _facts(child)
        return
    yield "children", place, tuple(child.tag for child in children)
    for child in children:
        yield from _facts(child, f"{place}/{child.tag}")


def _type_of(tag, text):
    if re.search("Name|String|Annotation|Path$|PackId|Target|ViewData", tag):
        return "text"
    if text in ("true", "false"):
        return "switch"
    return "number" if re.fullmatch(r"-?[\d.]+(e[+-]?\d+)?", text) else "text"


def real_ranges():
    """By device and parameter, every range that is not a mapping's."""
    found = defaultdict(set)
    for root in real_sets():
        for place, span in parameter_ranges(root):
            found[place].add(span)
    return found


def parameter_ranges(root):
    for device in root.iterfind(".//Devices/*"):
        for each in device.iter() if device.find("Branches") is None else ():
            if (span := each.find("MidiControllerRange")) is not None and each.find(
                "KeyMidi"
            ) is None:
                yield (
                    (device.tag, each.tag),
                    tuple(f"{float(end.get('Value')):.3g}" for end in span),
                )
