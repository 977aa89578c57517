"""Resizing and splitting the clips that Live makes hardest: looping ones, and audio."""

import numpy as np
import pytest
import soundfile

from tonewire import errors

LOOPING = """
    track = song.tracks[0]; clip = track.create_midi_clip(8, 4)
    clip.add_new_notes((Note(60, 0, 1), Note(62, 3, 1))); clip.start_marker = 1
    track.create_midi_clip(40, 4).name = 'Next'
"""


@pytest.fixture
def first_clip(daw, guard):
    def address(track_index=0):
        clip_id = daw.clips.list(track_index).arranger[0].clip_id
        revision = daw.clips.read(track_index, clip_id=clip_id).content_revision
        found = {"track_index": track_index, "clip_id": clip_id}
        return found | guard() | {"expected_content_revision": revision}

    return address


def clips(live, track_index=0):
    return live.see(f"""[
        [c.start_time, c.end_time, c.start_marker, c.looping and [c.loop_start, c.loop_end]]
        for c in song.tracks[{track_index}].arrangement_clips]""")


def test_a_looping_clip_is_lengthened_split_and_unlooped_and_plays_on(live, daw, first_clip):
    live.do(LOOPING)
    neighbour = [40, 44, 0, [0, 4]]
    assert daw.edits.place_clip(**first_clip(), length_beats=32).outcome == "verified"
    assert clips(live) == [[8, 40, 1, [0, 4]], neighbour]
    assert daw.edits.split_clip(**first_clip(), at_beats=14).outcome == "verified"
    assert clips(live) == [[8, 14, 1, [0, 4]], [14, 40, 3, [0, 4]], neighbour]
    live.do("track.arrangement_clips[0].end_marker = 4")
    daw.clips.update(**first_clip(), loop_enabled=False)
    assert clips(live) == [[8, 14, 1, False], [14, 40, 3, [0, 4]], neighbour]


def test_a_clip_stays_as_it_was_if_live_will_not_trim_its_copy(live, daw, first_clip):
    before = clips(live.do(LOOPING).do("world.ignored.add('loop_end')"))
    with pytest.raises(errors.TonewireError, match="as it was"):
        daw.edits.split_clip(**first_clip(), at_beats=9)
    assert clips(live) == before


def test_audio_is_lengthened_as_far_as_its_file_reaches(live, daw, guard, first_clip, tmp_path):
    soundfile.write(path := tmp_path / "four beats.wav", np.zeros(96_000), 48_000)
    daw.tracks.create("Audio", type="Audio", **guard())
    daw.edits.import_audio(track_index=1, path=path, start_beats=4, **guard())
    daw.edits.split_clip(**first_clip(1), at_beats=5)
    assert clips(live, 1) == [[4, 5, 0, False], [5, 8, 0.5, False]]
    assert daw.edits.place_clip(**first_clip(1), start_beats=0, length_beats=3).clip
    assert clips(live, 1)[0] == [0, 3, 0, False]
    with pytest.raises(errors.TonewireError, match="file ends after 4 beats"):
        daw.edits.place_clip(**first_clip(1), length_beats=4.5)
