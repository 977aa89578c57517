"""Daily edits, alike in Live and in the offline project."""

import numpy as np
import pytest
import soundfile

from tonewire import Client, errors

RIFF = "C3:1/4 D3 E3 F3"


@pytest.fixture(params=["offline", "live"])
def daw(request):
    if request.param == "live":
        request.getfixturevalue("live")
    with Client(request.param) as client:
        yield client


in_live = pytest.mark.parametrize("daw", ["live"], indirect=True)


@pytest.fixture
def seen(daw, guard):
    def seen(clip, track_index=0):
        address = {"track_index": track_index, "clip_id": clip.clip_id}
        revision = daw.clips.read(**address).content_revision
        return address | guard() | {"expected_content_revision": revision}

    return seen


def spans(daw, track_index=0):
    clips = daw.clips.list(track_index).arranger
    return [(clip.start_beats, clip.length_beats, clip.offset_beats) for clip in clips]


def test_a_slots_clip_is_copied_moved_shortened_and_split(daw, guard, seen):
    slot = daw.clips.create(scene_index=0, track_index=0, notation=RIFF, **guard()).clip
    clip = daw.edits.copy_clip(**seen(slot), to_start_beats=8).clip
    neighbour = daw.edits.copy_clip(**seen(clip), to_start_beats=16).clip
    for refused in (
        lambda: daw.edits.copy_clip(**seen(slot), to_start_beats=6),
        lambda: daw.edits.copy_clip(**seen(slot), to_scene_index=0),
        lambda: daw.edits.place_clip(**seen(clip), start_beats=13),
    ):
        with pytest.raises(errors.TonewireError, match=r"already|in the way"):
            refused()
    assert daw.edits.place_clip(**seen(clip), start_beats=9, length_beats=3).outcome == "verified"
    later = daw.edits.split_clip(**seen(neighbour), at_beats=17)
    assert (later.outcome, later.clip.note_count) == ("verified", 4)
    assert spans(daw) == [(9, 3, 0), (16, 1, 0), (17, 3, 1)]
    daw.project.undo(confirm=True)
    assert spans(daw) == [(9, 3, 0), (16, 4, 0)]


def test_a_clip_is_lengthened_and_tracks_and_scenes_are_copied_whole(daw, guard, seen):
    clip = daw.clips.create(track_index=0, start_beats=4, notation=RIFF, **guard()).clip
    assert daw.edits.place_clip(**seen(clip), start_beats=2, length_beats=8).outcome == "verified"
    slot = daw.clips.create(scene_index=0, track_index=0, notation=RIFF, **guard()).clip
    daw.edits.copy_clip(**seen(slot), to_scene_index=1)
    revision = daw.scenes.list().scenes_revision
    done = daw.edits.duplicate_scene(scene_index=0, expected_scenes_revision=revision, confirm=True)
    assert [scene.clip_count for scene in done.scenes[:4]] == [1, 1, 1, 0]
    assert daw.edits.duplicate_track(track_index=0, **guard()).track.index == 1
    assert spans(daw, 1) == spans(daw) == [(2, 8, 0)]
    daw.clips.write(notation="G3:1/4", **seen(daw.clips.list(1).launcher[1], 1))
    assert [each.note_count for each in daw.clips.list(0).launcher] == [4, 4, 4]


@in_live
def test_audio_is_imported_before_another_clip_and_then_set(daw, guard, seen, tmp_path):
    soundfile.write(path := tmp_path / "Lööp.wav", np.zeros(96_000), 48_000)
    daw.tracks.create("Audio", type="Audio", **guard())
    last = daw.edits.import_audio(track_index=1, path=path, start_beats=5, **guard()).clip
    first = daw.edits.import_audio(track_index=1, path=path, start_beats=0, **guard())
    assert (first.outcome, [each[:2] for each in spans(daw, 1)]) == ("verified", [(0, 4), (5, 4)])
    with pytest.raises(errors.PreconditionError, match="already lies"):
        daw.edits.set_audio(**seen(first.clip, 1), pitch_semitones=-12)
    done = daw.edits.set_audio(**seen(last, 1), gain_db=-7.5, pitch_semitones=-2.25, warped=True)
    audio = done.clip.audio
    assert (audio.gain_db, audio.pitch_semitones, audio.warped) == (-7.5, -2.25, True)
    path.write_text("not audio")
    with pytest.raises(errors.UnreadableFileError):
        daw.edits.import_audio(track_index=1, path=path, scene_index=0, **guard())


@in_live
def test_routing_the_scale_and_a_kit_of_the_users_library(live, daw, guard):
    live.do("""
        from standin.devices import BrowserItem, _preset
        kits = BrowserItem('Instruments', [_preset('707 Core Kit.adg', 'Drum Rack')])
        live.application._browser._user_library._children = (BrowserItem('Presets', [kits]),)
        song.create_audio_track(-1).name = 'Print'; song.view.selected_track = song.tracks[0]
    """)
    done = daw.edits.set_routing(track_index=1, input="keys", input_channel="Pre FX", **guard())
    assert (done.input.chosen, done.input_channel.chosen) == ("Keys", "Pre FX")
    with pytest.raises(errors.InvalidValueError, match="no options"):
        daw.edits.set_routing(track_index=1, output="Nowhere", **guard())
    daw.edits.set_scale(root="Bb", scale="harmonic minor", **guard())
    assert live.see("[song.root_note, song.scale_name]") == [10, "Harmonic Minor"]

    mine = [each.device_id for each in daw.devices.search("707").devices][-1]
    assert mine.startswith("user_library/")
    token = daw.devices.selected().selection_token
    daw.devices.insert(mine, position="replace", expected_selection_token=token, confirm=True)
    assert {pad.note: pad.name for pad in daw.edits.drum_pads(track_index=0).pads}[50] == "Cowbell"
