"""What the offline project stores of audio clips and routing is what its render plays."""

import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
import soundfile

from tests.support import guard
from tonewire import Client, errors

TONE_HZ = (440, 660)


def seen(client, clip):
    address = {"track_index": 1, "clip_id": clip.clip_id}
    revision = client.clips.read(**address).content_revision
    return address | guard(client) | {"expected_content_revision": revision}


@pytest.fixture
def tones(client, tmp_path):
    """A second of each tone, as a FLAC at 44.1 kHz, and an audio track with the index 1."""
    client.tracks.create("Audio", type="Audio", **guard(client))
    seconds = np.arange(44_100) / 44_100
    audio = np.concatenate([0.2 * np.sin(2 * np.pi * hz * seconds) for hz in TONE_HZ])
    soundfile.write(path := tmp_path / "Tones.flac", audio, 44_100)
    return path


def imported(client, path, **place):
    place = place or {"start_beats": 0}
    return client.edits.import_audio(track_index=1, path=path, **place, **guard(client)).clip


def heard(client, *times_seconds, **options):
    """The pitch at each time, to 10 Hz, or None in silence."""
    audio, rate = soundfile.read(client.bounce.render(**options).path)
    pieces = (audio[round((at - 0.05) * rate) :][: rate // 10, 0] for at in times_seconds)
    return [
        10 * int(abs(np.fft.rfft(each)).argmax()) if len(each) and each.std() > 1e-3 else None
        for each in pieces
    ]


def test_a_file_outlives_its_original_and_its_home(client, tones, tmp_path):
    assert imported(client, tones, start_beats=2).audio.is_whole
    tones.unlink()
    saved = client.project.save(tmp_path, **guard(client)).project_file
    with Client(home=tmp_path / "elsewhere") as other:
        other.offline.open(saved, confirm=True)
        assert heard(other, 0.5, 1.5, 2.5) == [None, 440, 660]


@pytest.mark.parametrize(
    ("settings", "tempo_bpm", "times_seconds", "pitches_hz"),
    [
        ({"pitch_semitones": 12}, 120, (0.4, 0.6, 0.9, 1.3), [880, 1320, 1320, None]),
        ({"pitch_semitones": 12, "warped": True}, 120, (0.8, 1.2, 1.8), [880, 1320, 1320]),
        ({"warped": True}, 80, (1.3, 1.7, 2.8, 3.3), [440, 660, 660, None]),
        ({"source_bpm": 90}, 120, (0.6, 0.9, 1.4, 1.8), [440, 660, 660, None]),
        ({"warped": False}, 180, (0.9, 1.1, 1.9, 2.3), [440, 660, 660, None]),
    ],
)
def test_pitch_and_warping_are_heard_also_across_a_cut(
    client, tones, settings, tempo_bpm, times_seconds, pitches_hz
):
    clip = imported(client, tones)
    client.edits.set_audio(**seen(client, clip), **settings)
    client.edits.split_clip(**seen(client, clip), at_beats=0.5)
    client.transport.command("tempo", tempo_bpm=tempo_bpm, **guard(client))
    if "warped" in settings and not settings["warped"]:
        # Each part keeps its own seconds, so the later one is put back against the earlier.
        later = client.clips.list(1).arranger[1]
        client.edits.place_clip(**seen(client, later), start_beats=0.75)
    assert heard(client, *times_seconds) == pitches_hz


def test_what_a_faster_tempo_cuts_off_comes_back_unless_the_clip_was_resized(client, tones):
    def length_at(tempo_bpm):
        client.transport.command("tempo", tempo_bpm=tempo_bpm, **guard(client))
        return client.clips.list(1).arranger[0].length_beats

    clip = imported(client, tones)
    imported(client, tones, start_beats=4)
    assert [length_at(each) for each in (180, 240)] == [4, 4]
    client.edits.set_audio(**seen(client, clip), gain_db=-3)
    assert [length_at(each) for each in (150, 120, 60)] == pytest.approx([4, 4, 2])
    assert heard(client, 0.5, 1.9, 2.3) == [440, 660, None]
    length_at(240)
    client.edits.place_clip(**seen(client, clip), length_beats=3)
    assert length_at(120) == pytest.approx(1.5)


def test_gain_and_muting_are_heard(client, tones):
    clips = [imported(client, tones, start_beats=start) for start in (0, 4, 8)]
    client.edits.set_audio(**seen(client, clips[1]), gain_db=-30)
    client.clips.update(**seen(client, clips[2]), muted=True)
    client.edits.set_audio(**seen(client, clips[0]), gain_db=-18)
    audio, rate = soundfile.read(client.bounce.render().path)
    first, second = (audio[at * rate + rate // 2 :][: rate // 4].std() for at in (0, 2))
    assert 20 * np.log10(first / second) == pytest.approx(12, abs=3)
    assert audio[round(4.2 * rate) :].std() < 1e-4


def test_a_warped_clip_loops_in_a_slot_and_in_the_arranger(client, tones):
    clip = imported(client, tones, scene_index=0)
    with pytest.raises(errors.PreconditionError, match="only when warped"):
        client.clips.update(**seen(client, clip), loop_enabled=True)
    client.clips.create(track_index=0, scene_index=0, length_beats=8, **guard(client))
    assert heard(client, 0.5, 1.5, 2.5) == [440, 660, None]
    client.edits.set_audio(**seen(client, clip), warped=True)
    client.clips.update(**seen(client, clip), loop_enabled=True)
    assert heard(client, 0.5, 1.5, 2.5, 3.5) == [440, 660, 440, 660]
    copy = client.edits.copy_clip(**seen(client, clip), to_start_beats=2).clip
    client.edits.place_clip(**seen(client, copy), length_beats=6)
    assert heard(client, 0.5, 1.5, 2.5, 3.5, 4.5) == [None, 440, 660, 440, None]


@pytest.mark.parametrize(
    ("audio", "kind", "cause"),
    [
        (np.zeros((0, 1)), errors.EmptyError, "no audio"),
        (np.zeros((100, 8)), errors.UnsupportedError, "8 channels"),
        (np.full((100, 1), np.nan), errors.UnreadableFileError, "not numbers"),
    ],
)
def test_an_odd_file_is_refused_and_nothing_is_kept(client, tones, home, audio, kind, cause):
    soundfile.write(path := tones.with_suffix(".wav"), audio, 48_000, "FLOAT")
    with pytest.raises(kind, match=cause):
        imported(client, path)
    assert (client.clips.list(1).arranger, list(home.glob("assets/*"))) == ([], [])


def test_a_loop_that_goes_round_too_often_is_refused(client, tones):
    clip = imported(client, tones)
    client.edits.set_audio(**seen(client, clip), warped=True)
    client.clips.update(**seen(client, clip), loop_enabled=True, loop_length_beats=1 / 64)
    client.edits.place_clip(**seen(client, clip), length_beats=257)
    with pytest.raises(errors.LimitExceededError, match="round its loop"):
        client.bounce.render(end_beats=1)


def test_a_file_is_held_to_its_limit_at_its_clips_speed(client, tones, monkeypatch):
    monkeypatch.setattr("tonewire.project.audio_clips.MAX_CLIP_FILE_SECONDS", 3)
    client.edits.set_audio(**seen(client, imported(client, tones)), pitch_semitones=-12)
    with pytest.raises(errors.LimitExceededError, match="At its speed"):
        client.bounce.render()


def test_a_routed_track_sounds_only_through_its_bus_and_is_exported_so(client, tones, tmp_path):
    imported(client, tones)
    bus = client.tracks.create("Bus", type="Effect", **guard(client)).track
    client.edits.set_routing(track_index=1, output="Bus", **guard(client))
    mix = client.mixer.inspect(bus.index)
    reviewed = {"expected_value": mix.pan.value, "expected_mix_revision": mix.mix_revision}
    client.mixer.set("pan", track_index=bus.index, value=0, **reviewed, **guard(client))
    left, right = soundfile.read(client.bounce.render().path)[0].std(axis=0)
    assert left > 100 * right

    with zipfile.ZipFile(client.bounce.export(tmp_path).dawproject) as archive:
        project = ElementTree.fromstring(archive.read("project.xml"))
        assert any(name.endswith(".wav") for name in archive.namelist())
    channels = {each.get("name"): each.find("Channel") for each in project.iter("Track")}
    assert channels["Audio"].get("destination") == channels["Bus"].get("id")

    client.tracks.update(track_index=bus.index, muted=True, **guard(client))
    with pytest.raises(errors.EmptyError, match="No track would sound"):
        client.bounce.render()


def test_a_muted_clip_of_the_users_is_not_lost_to_a_redelivery(client, tones):
    song = client.song.start(
        "house, 120 bpm, 8 bars", parts=[{"audio_path": tones, "role": "lead"}]
    )
    preview = client.delivery.preview(session_id=song.session_id)
    client.delivery.apply(preview.preview_id, confirm=True)
    index = [each.index for each in client.tracks.list().tracks if each.type == "Audio"][-1]
    mine = client.edits.import_audio(
        track_index=index, path=tones, start_beats=100, **guard(client)
    )
    address = {"track_index": index, "clip_id": mine.clip.clip_id}
    client.clips.update(
        **address, muted=True, expected_content_revision=mine.content_revision, **guard(client)
    )
    client.song.revise(session_id=song.session_id, revision=1, changes={"tempo_bpm": 126})
    assert client.delivery.preview(session_id=song.session_id).collisions
