"""The stand-in is as strict as the other tests rely on."""

import pytest


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        ("song.master_track.mute", "has no mute"),
        ("song.return_tracks[0].arm", "has no arm"),
        ("song.return_tracks[0].playing_slot_index", "has no playing_slot_index"),
        ("song.tracks[0].mixer_device.volume.value = 1.01", "Invalid value"),
        ("song.tracks[0].mixer_device.volume.value_items", "has no value_items"),
        ("song.signature_numerator = 3.0", "did not match"),
        ("song.current_song_time = song.song_length + 1", "Invalid current_song_time"),
        ("song.tracks[0].clip_slots[0].create_clip(4).add_new_notes([])", "did not match"),
        (
            "t = song.create_midi_track(-1); song.delete_track(1); assert t == None; t.name",
            "deleted",
        ),
        ("assert song.tracks[0] is song.tracks[0]", "AssertionError"),
        ("import pydantic", "No module"),
        ("import sqlite3", "halted"),
        (
            "world.listeners[song._pointer, 'tempo'] = [song.start_playing]; song.tempo = 99",
            "cannot be triggered by notifications",
        ),
    ],
)
def test_it_refuses_what_live_is_known_to_refuse(live, mistake, complaint):
    with pytest.raises(AssertionError, match=complaint):
        live.do(mistake)


def test_the_transport_settles_late(live):
    state = "[song.is_playing, song.loop, song.current_song_time > 0]"
    live.do("live.is_paused = True")
    live.do("song.loop = True; song.start_time = 8; song.start_playing(); live.tick()")
    assert live.see(state) == [False, False, False]
    live.do("live.tick()")
    assert live.see(state) == [True, True, True]
