"""Daily edits, alike on every host that can do them."""

from contextlib import closing

import numpy as np
import pytest
import soundfile

from tests.bitwig.fixtures import trust
from tests.bitwig.own_project import poly_grid
from tests.hosts.rigs import RIGS
from tonewire import errors
from tonewire.formats.bitwig.presets import new_preset

RIFF = "C3:1/4 D3 E3 F3"


@pytest.fixture(params=["offline", "bitwig", "live"])
def rig(request, home):
    with closing(RIGS[request.param](home)) as rig:
        if request.param == "bitwig":
            trust(rig.stand_in)
        yield rig


def only_on(*hosts):
    return pytest.mark.parametrize("rig", hosts, indirect=True)


@pytest.fixture
def seen(daw, guard):
    def seen(clip, track_index=0):
        address = {"track_index": track_index, "clip_id": clip.clip_id}
        revision = daw.clips.read(**address).content_revision
        return address | guard() | {"expected_content_revision": revision}

    return seen


@pytest.fixture
def loop(daw, guard, tmp_path):
    """A file of four beats, and an audio track with the index 1."""
    daw.transport.command("tempo", tempo_bpm=120, **guard())
    daw.tracks.create("Audio", type="Audio", **guard())
    soundfile.write(path := tmp_path / "Lööp.wav", np.zeros(96_000), 48_000)
    return path


def spans(daw, track_index=0):
    clips = daw.clips.list(track_index).arranger
    return [(clip.start_beats, clip.length_beats, clip.offset_beats) for clip in clips]


def test_a_slots_clip_is_copied_moved_shortened_and_split(daw, guard, seen):
    slot = daw.clips.create(track_index=0, scene_index=0, notation=RIFF, **guard()).clip
    clip = daw.edits.copy_clip(**seen(slot), to_start_beats=8).clip
    neighbour = daw.edits.copy_clip(**seen(clip), to_start_beats=16).clip
    for refused in (
        lambda: daw.edits.copy_clip(**seen(slot), to_start_beats=6),
        lambda: daw.edits.copy_clip(**seen(slot), to_scene_index=0),
        lambda: daw.edits.place_clip(**seen(clip), start_beats=13),
    ):
        with pytest.raises(errors.TonewireError, match=r"already|in the way") as caught:
            refused()
        assert caught.value.written == "no"
    assert daw.edits.place_clip(**seen(clip), start_beats=9, length_beats=3).outcome == "verified"
    later = daw.edits.split_clip(**seen(neighbour), at_beats=17)
    assert (later.outcome, later.clip.note_count) == ("verified", 4)
    assert spans(daw) == [(9, 3, 0), (16, 1, 0), (17, 3, 1)]
    daw.project.undo(confirm=True)
    assert spans(daw) == [(9, 3, 0), (16, 4, 0)]


def test_a_clip_is_lengthened_and_tracks_and_scenes_are_copied_whole(daw, guard, seen):
    clip = daw.clips.create(track_index=0, start_beats=4, notation=RIFF, **guard()).clip
    assert daw.edits.place_clip(**seen(clip), start_beats=2, length_beats=8).outcome == "verified"
    slot = daw.clips.create(track_index=0, scene_index=0, notation=RIFF, **guard()).clip
    assert daw.edits.copy_clip(**seen(slot), to_scene_index=1).outcome == "verified"
    revision = daw.scenes.list().scenes_revision
    done = daw.edits.duplicate_scene(scene_index=0, expected_scenes_revision=revision, confirm=True)
    assert [scene.clip_count for scene in done.scenes[:4]] == [1, 1, 1, 0]
    copy = daw.edits.duplicate_track(track_index=0, **guard())
    assert (done.outcome, copy.outcome) == ("verified", "verified")
    assert (copy.track.index, copy.track.armed) == (1, False)
    assert spans(daw, 1) == spans(daw) == [(2, 8, 0)]
    daw.clips.write(notation="G3:1/4", **seen(daw.clips.list(1).launcher[1], 1))
    kept = [daw.clips.read(0, scene_index=index).note_count for index in range(3)]
    assert kept == [4, 4, 4]


def test_repeating_its_notes_lengthens_an_arranger_clip_unless_another_is_in_the_way(
    daw, guard, seen
):
    clip = daw.clips.create(track_index=0, start_beats=0, notation=RIFF, **guard()).clip
    daw.clips.create(track_index=0, start_beats=12, notation=RIFF, **guard())
    done = daw.clips.transform(repeat=2, **seen(clip))
    assert (done.outcome, spans(daw)[0]) == ("verified", (0, 8, 0))
    with pytest.raises(errors.TonewireError) as caught:
        daw.clips.transform(repeat=2, **seen(clip))
    assert caught.value.written == "no"
    assert daw.clips.read(0, clip_id=clip.clip_id).note_count == 8


def test_audio_is_imported_before_another_clip_and_then_set(daw, guard, seen, loop):
    last = daw.edits.import_audio(track_index=1, path=loop, start_beats=5, **guard()).clip
    first = daw.edits.import_audio(track_index=1, path=loop, start_beats=0, **guard())
    assert (first.outcome, [each[:2] for each in spans(daw, 1)]) == ("verified", [(0, 4), (5, 4)])
    with pytest.raises(errors.PreconditionError, match=r"already lies|in the way|warped"):
        daw.edits.set_audio(**seen(first.clip, 1), pitch_semitones=-12)
    done = daw.edits.set_audio(**seen(last, 1), gain_db=-7.5, pitch_semitones=-2.25, warped=True)
    audio = done.clip.audio
    assert (audio.gain_db, audio.pitch_semitones, audio.warped) == (-7.5, -2.25, True)
    assert done.outcome == "verified"


def test_audio_goes_into_a_slot_and_only_audio_does(daw, guard, seen, loop):
    done = daw.edits.import_audio(track_index=1, path=loop, scene_index=1, **guard())
    assert (done.outcome, done.clip.content, done.clip.scene_index) == ("verified", "audio", 1)
    with pytest.raises(errors.PreconditionError, match="already"):
        daw.edits.import_audio(track_index=1, path=loop, scene_index=1, **guard())
    with pytest.raises(errors.InvalidValueError):
        daw.edits.copy_clip(**seen(done.clip, 1), to_track_index=0, to_scene_index=0)
    daw.clips.delete(**seen(done.clip, 1))
    loop.write_text("not audio")
    with pytest.raises(errors.UnreadableFileError):
        daw.edits.import_audio(track_index=1, path=loop, scene_index=0, **guard())
    assert daw.clips.list(0).launcher == daw.clips.list(1).launcher == []


@only_on("offline", "bitwig")
def test_a_loop_is_warped_from_its_own_tempo_and_cut(daw, guard, seen, loop):
    named = loop.rename(loop.with_name("Break 90 bpm.wav"))
    clip = daw.edits.import_audio(track_index=1, path=named, start_beats=0, **guard()).clip
    assert daw.edits.set_audio(**seen(clip, 1), warped=True).clip.length_beats == 3
    assert daw.edits.set_audio(**seen(clip, 1), source_bpm=60).clip.length_beats == 2
    later = daw.edits.split_clip(**seen(clip, 1), at_beats=0.5).clip
    daw.edits.copy_clip(**seen(later, 1), to_start_beats=8)
    assert spans(daw, 1) == [(0, 0.5, 0), (0.5, 1.5, 0.5), (8, 1.5, 0.5)]
    with pytest.raises(errors.ConflictError):
        daw.edits.set_audio(**seen(later, 1), warped=False, source_bpm=100)


@only_on("offline", "bitwig")
def test_a_track_is_routed_through_an_effect_track_until_that_goes(daw, guard):
    assert daw.edits.routing(track_index=0).output.chosen == "Master"
    done = daw.edits.set_routing(track_index=0, output="delay", **guard())
    assert (done.outcome, done.output.chosen) == ("verified", "Delay")
    with pytest.raises(errors.UnsupportedError, match="no input_channel"):
        daw.edits.set_routing(track_index=0, input_channel="1", **guard())
    daw.tracks.delete(track_index=2, **guard())
    assert daw.edits.routing(track_index=0).output.chosen == "Master"


@only_on("offline", "live")
def test_degrees_follow_the_projects_scale_if_the_notes_lie_in_it(daw, guard, seen):
    done = daw.edits.set_scale(root="Bb", scale="harmonic minor", **guard())
    assert (done.root_pitch_class, daw.edits.scale().scale_name) == (10, "Harmonic Minor")
    for scene_index, notation, is_used in [(0, "F3:1/4 Gb3", True), (1, RIFF, False)]:
        clip = daw.clips.create(
            track_index=0, scene_index=scene_index, notation=notation, **guard()
        ).clip
        remarks = daw.clips.transform(degrees=1, **seen(clip)).remarks
        assert any("the project's scale" in each for each in remarks) == is_used
    assert [note.pitch % 12 for note in daw.clips.read(0, scene_index=0).notes] == [6, 9]


@only_on("offline", "bitwig")
def test_a_preset_of_the_users_bitwig_library_is_found_and_loaded(daw, tmp_path, monkeypatch):
    monkeypatch.setenv("TONEWIRE_LIBRARY", str(tmp_path / "Library"))
    (folder := tmp_path / "Library/Presets/Poly Grid").mkdir(parents=True)
    (folder / "Wärm.bwpreset").write_bytes(new_preset(poly_grid()).content)
    (folder / "._Wärm.bwpreset").touch()
    names = [each.name for each in daw.devices.search("poly grid").devices]
    assert names == ["Poly Grid", "Wärm (Poly Grid preset)"]
    (found,) = daw.devices.search("wärm").devices
    token = daw.devices.selected().selection_token
    done = daw.devices.insert(
        found.device_id, position="end", expected_selection_token=token, confirm=True
    )
    assert (done.outcome, len(done.devices)) == ("verified", 2)


@only_on("live")
def test_inputs_and_a_kit_of_the_users_library_in_live(rig, daw, guard):
    rig.stand_in.do("""
        from standin.devices import BrowserItem, _preset
        kits = BrowserItem('Instruments', [_preset('707 Core Kit.adg', 'Drum Rack')])
        live.application._browser._user_library._children = (BrowserItem('Presets', [kits]),)
        song.create_audio_track(-1).name = 'Print'; song.view.selected_track = song.tracks[0]
    """)
    done = daw.edits.set_routing(track_index=1, input="keys", input_channel="Pre FX", **guard())
    assert (done.input.chosen, done.input_channel.chosen) == ("Keys", "Pre FX")
    with pytest.raises(errors.InvalidValueError, match="no options"):
        daw.edits.set_routing(track_index=1, output="Nowhere", **guard())

    mine = [each.device_id for each in daw.devices.search("707").devices][-1]
    assert mine.startswith("user_library/")
    token = daw.devices.selected().selection_token
    daw.devices.insert(mine, position="replace", expected_selection_token=token, confirm=True)
    assert {pad.note: pad.name for pad in daw.edits.drum_pads(track_index=0).pads}[50] == "Cowbell"
