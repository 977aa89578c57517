"""The checks pass what Live wrote and fail what is known to be wrong, so they can judge ours."""

from copy import deepcopy
from xml.etree.ElementTree import SubElement

import pytest

from tests.formats.live.set_checks import broken_rules, real_sets, senseless, unlike_real_sets


def test_every_real_set_meets_the_load_rules():
    roots = real_sets()
    assert len(roots) >= 10
    assert [broken_rules(root) for root in roots] == [{}] * len(roots)
    assert not [fault for root in roots for fault in senseless(root)]


def setting(path, name, text):
    return lambda live: live.find(path).set(name, text)


def removing(path, at=0):
    return lambda live: live.find(path).remove(live.find(path)[at])


def swapping(path):
    def swap(live):
        live.find(path)[:] = live.find(path)[::-1]

    return swap


def misplace_a_clip(live):
    events = live.find(".//ArrangerAutomation/Events")
    events.append(deepcopy(live.find(".//MidiClip")))
    events[0].set("Time", "99")


@pytest.fixture
def real():
    (root,) = real_sets("live11.3-slot-clips")
    return deepcopy(root)


@pytest.mark.parametrize(
    ("rule", "spoil"),
    [
        (1, setting(".//Pointee", "Id", "0")),
        (2, setting("NextPointeeId", "Value", "5")),
        (3, setting(".//PointeeId", "Value", "999999")),
        (4, setting("Scenes/Scene[2]", "Id", "0")),
        (5, lambda live: SubElement(live.find(".//MidiClip/Notes"), "MidiNoteEvent", Id="0")),
        (6, swapping("Tracks")),
        (7, removing(".//Sends")),
        (7, removing("SendsPre")),
        (8, setting(".//ReturnTrack//TrackSendHolder/Active", "Value", "true")),
        (9, removing(".//FreezeSequencer/ClipSlotList")),
        (10, misplace_a_clip),
        (12, setting(".//Volume/Manual", "Value", "")),
        (13, setting(".//AudioOutputRouting/Target", "Value", "AudioOut/Track.999/TrackIn")),
        (13, setting(".//TrackGroupId", "Value", "999")),
        (14, removing("MasterTrack/DeviceChain/FreezeSequencer")),
    ],
)
def test_each_rule_can_fail(real, rule, spoil):
    spoil(real[0])
    assert rule in broken_rules(real)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda live: SubElement(live.find(".//Reverb"), "BreakoutIsExpanded", Value="true"),
        lambda live: SubElement(live.find("Tracks"), "MainTrack", Id="99"),
        removing(".//Reverb", 20),
        swapping("Transport"),
        setting(".//MidiTrack", "Name", "x"),
        setting(".//Speaker/Manual", "Value", "1"),
    ],
)
def test_a_wrong_member_order_attribute_or_type_is_unlike_any_real_set(real, spoil):
    assert unlike_real_sets(real) == []
    spoil(real[0])
    assert unlike_real_sets(real)


@pytest.mark.parametrize(
    ("kind", "spoil"),
    [
        ("range", setting(".//Pan/Manual", "Value", "nan")),
        ("envelope", setting(".//MasterTrack//FloatEvent", "Value", "1e12")),
        ("clips", setting(".//ArrangerAutomation//CurrentEnd", "Value", "-1")),
        ("notes", setting(".//MidiNoteEvent", "Duration", "0")),
    ],
)
def test_what_makes_no_sense_is_found(kind, spoil):
    root = deepcopy(real_sets("live11.3-song")[0])
    spoil(root[0])
    assert [found for found, _ in senseless(root)] == [kind]
