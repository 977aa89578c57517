"""The handles of what only Live does."""

import numpy as np
import pytest
import soundfile

from tonewire import errors, models

YES = {"confirm": True}


def test_what_was_played_is_planned_and_kept_once(live, daw):
    live.do("song.tracks[0].arm = True; live.play_keys(song.tracks[0], [(36, 0.02, 0.4, 91)])")
    planned = daw.midi_capture.inspect().plan_keep()
    assert not daw.clips.list(0).launcher
    assert planned.apply(**YES).observed.capture_verified
    with pytest.raises(errors.TonewireError):
        planned.apply(**YES)
    assert [clip.note_count for clip in daw.clips.list(0).launcher] == [1]


def test_an_envelope_is_written_where_it_was_read(daw):
    daw.clips.list(0).create(scene_index=0, **YES)
    device = daw.devices.selected().device.instance_id
    blank = daw.envelopes.read(0, scene_index=0, instance_id=device, parameter_id="Gain")
    points = [models.EnvelopePoint(time_beats=at, normalized=at / 4) for at in (1, 3)]
    assert blank.write(points, **YES).write(points[:1], **YES).highest == pytest.approx(0.25)
    with pytest.raises(errors.StaleStateError):
        blank.write(points, **YES)


def test_audio_routing_and_the_scale(live, daw, tmp_path):
    soundfile.write(path := tmp_path / "Loop.wav", np.zeros(96_000), 48_000)
    track = daw.tracks.list().create("Audio", type="Audio", **YES)
    clip = track.import_audio(path, start_beats=0, **YES).set_audio(gain_db=-6, **YES).clip
    assert clip.audio.gain_db == pytest.approx(-6, abs=0.1)

    routing = daw.edits.routing(1).set(input="keys", **YES).set(input_channel="Pre FX", **YES)
    assert routing.input_channel == daw.edits.routing(1).input_channel
    daw.edits.scale().set("Bb", scale="minor", **YES).set("C", scale="dorian", **YES)
    assert live.see("[song.root_note, song.scale_name]") == [0, "Dorian"]
