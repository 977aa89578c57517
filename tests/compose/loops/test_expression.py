"""Bends and controllers: held, repeated, revised, heard and exported."""

import zipfile

import mido
import numpy as np
import pytest
import soundfile
from lxml import etree

from tests.compose.loops.files import BAR, bend, cc, keys, messages, own, write

LINE = [(at * BAR, 1900, 57, 100) for at in range(2)]
BENDS = [bend(960, 8191), bend(1910, 0)]
UNLOCK = [{"aspect": "notes", "role_id": "lead"}]


@pytest.fixture
def start(client, tmp_path):
    def song(*events, brief="house, 120 bpm, 8 bars"):
        path = write(tmp_path / "line.mid", ("Lead", [*keys(LINE), *events]))
        return client.song.start(brief, parts=[{"midi_path": path}], roles=["lead"])

    return song


def revised(client, song, **arguments):
    return client.song.revise(song.session_id, revision=song.revision, **arguments)


def exported(client, song, tmp_path):
    return client.song.export(song.session_id, output_dir=tmp_path, audio=False)


def bends(client, song, tmp_path):
    path = exported(client, song, tmp_path).paths.midi
    return [(each.time, each.pitch) for each in messages(path, "Lead", "pitchwheel")]


def heard(client, song):
    """The first bar's two halves, without the edges of each."""
    path = client.song.render(song.session_id, role_id="lead", start_bar=1, bars=1).path
    audio, rate = soundfile.read(path)
    return [audio[round(at * rate) :][: rate // 2].mean(axis=1) for at in (0.4, 1.4)], rate


def test_a_bend_is_heard(client, start):
    halves, rate = heard(client, start(*BENDS))
    spectra = [np.abs(np.fft.rfft(half * np.hanning(len(half)), rate))[150:300] for half in halves]
    assert [150 + each.argmax() for each in spectra] == pytest.approx([220, 247], abs=4)


def test_a_swell_and_a_filter_are_heard(client, start):
    loud, quiet = heard(client, start(cc(0, 11, 127), cc(960, 11, 40)))[0]
    assert 20 * np.log10(loud.std() / quiet.std()) > 10
    dark, bright = heard(client, start(cc(0, 74, 0), cc(960, 74, 127)))[0]
    assert np.diff(bright).std() / bright.std() > 1.5 * np.diff(dark).std() / dark.std()


def test_they_repeat_with_the_loop_in_the_midi_file_and_the_dawproject(
    client, start, tmp_path, shared
):
    wide = [cc(0, 101, 0), cc(0, 100, 0), cc(0, 6, 12)]
    pressure = (300, mido.Message("aftertouch", value=90))
    song = start(*wide, *BENDS, cc(2400, 1, 99), pressure)
    assert own(song.plan)["lead"].loop.controls["bend"][1] == (960, pytest.approx(12, abs=0.01))
    manifest = exported(client, song, tmp_path)
    turns = range(0, 8 * BAR, 2 * BAR)
    assert bends(client, song, tmp_path) == [
        (0, 0),
        *((turn + tick, pitch) for turn in turns for tick, pitch in ((960, 8191), (1910, 0))),
    ]
    changes = messages(manifest.paths.midi, "Lead", "control_change")
    assert [(each.control, each.value) for each in changes[:3]] == [(101, 0), (100, 0), (6, 12)]
    assert [e.time for e in changes if (e.control, e.value) == (1, 99)] == [t + 2400 for t in turns]
    pressed = messages(manifest.paths.midi, "Lead", "aftertouch")
    assert [each.time for each in pressed if each.value == 90] == [turn + 300 for turn in turns]

    with zipfile.ZipFile(manifest.paths.dawproject) as archive:
        root = etree.fromstring(archive.read("project.xml"))
    etree.XMLSchema(file=str(shared / "reference/dawproject/Project.xsd")).assertValid(root)
    points = root.xpath("//Points[Target/@expression='pitchBend']/RealPoint")
    assert [(float(e.get("time")), round(float(e.get("value")), 2)) for e in points[:2]] == [
        (0, 0.5),
        (2, 1),
    ]
    assert len(points) == 9
    assert root.xpath("//Target[@controller='1']") and root.xpath(
        "//*[@expression='channelPressure']"
    )
    assert any("12 semitones" in each.reason for each in manifest.left_behind)


def test_they_outlive_revisions_and_move_with_their_notes(client, start, tmp_path):
    song = start(*BENDS)
    before = bends(client, song, tmp_path)
    song = revised(client, song, changes={"key": "+2"}, unlock=UNLOCK)
    song = revised(client, song, target={"role_id": "lead"}, changes={"velocity": 70})
    assert bends(client, song, tmp_path) == before
    song = revised(client, song, target={"place": "peak"}, changes={"bars": 16})
    assert len(bends(client, song, tmp_path)) == 17
    song = revised(client, song, target={"role_id": "lead"}, changes={"shift": "1/4"})
    assert bends(client, song, tmp_path)[1:3] == [(1440, 8191), (2390, 0)]
    typed = {"target": {"role_id": "lead", "place": "1-2"}, "changes": {"notes": "C3:1/1 D3"}}
    assert bends(client, revised(client, song, **typed), tmp_path)[1] == (2 * BAR + 1440, 8191)
