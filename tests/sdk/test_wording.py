"""An error names the calls and arguments of the face that it reaches."""

import pytest

from tonewire import errors


def test_python_is_told_its_own_methods(client):
    song = client.song.start("house, 8 bars")
    song.revise(role="bass", pan=0.2)
    with pytest.raises(errors.StaleStateError) as caught:
        song.revise(role="bass", pan=0.1)
    assert "client.song.review()" in str(caught.value)
    assert "grid_" not in str(caught.value)


def test_python_is_told_its_own_spelling_of_an_argument(client):
    state = client.project.state()
    with pytest.raises(errors.OutOfRangeError, match="end_beats must come after start_") as caught:
        state.plan_audition(8, end_beats=4, track_ids=[state.tracks[0].track_id])
    assert caught.value.fields == ("start_beats", "end_beats")


@pytest.mark.parametrize("name", ["import_song", "import_song.wav", "find_songs/a.wav"])
def test_the_users_own_text_is_left_alone(client, tmp_path, name):
    with pytest.raises(errors.TonewireError) as caught:
        client.audio.analyze(tmp_path / name)
    assert str(tmp_path / name) in str(caught.value)
    with pytest.raises(errors.TonewireError) as caught:
        client.song.review(name)
    assert name in str(caught.value)
