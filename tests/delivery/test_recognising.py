"""Finding a song again after an undo, in a reopened project, or beside another."""

from tests.delivery.checks import assert_holds, set_gain, subjects
from tests.operations.songs.studio import Song
from tonewire import errors
from tonewire_protocol.models import host_clips, host_project


def test_a_delivery_is_one_undo_step_and_can_then_be_made_again(client, user, song):
    song.deliver()
    assert song.preview().changes == []
    client.project.undo(confirm=True)
    assert user.track_names() == ["Keys", "Reverb", "Delay", "Master"]
    song.deliver()
    assert_holds(user, song)


def test_an_undone_revision_is_not_taken_for_the_users_edits(client, user, song):
    song.deliver()
    song.revise("arrangement", section_id="break", bars=12)
    song.deliver()
    client.project.undo(confirm=True)
    set_gain(user, "Kick", -1.0)
    assert song.preview().kept == ["Kick: gain"]
    song.deliver()
    assert user.notes("Bass") == song.notes("bass")


def test_of_two_songs_with_one_kick_each_finds_its_own_after_reopening(client, user, song, token):
    own, kick = song.deliver().track_indexes, user.clips("Kick")
    for number in range(3):
        user.does(host_project.CreateTrack(type="Instrument", name=f"Other {number}"))
    track_id = user.does(host_project.CreateTrack(type="Instrument", name="Kick"))
    for content in kick:
        place = content.clip.model_dump(include={"name", "start_beats", "length_beats"})
        user.does(host_clips.CreateArrangerClip(track_id=track_id, notes=content.notes, **place))
    client.offline.open(client.project.save(**token(), confirm=True).project_file, confirm=True)
    assert song.deliver().track_indexes == own


def test_a_reopened_project_is_known_by_its_content(client, user, song, token):
    song.deliver()
    user.does(host_project.UpdateTrack(track_id=user.track("Lead").track_id, name="My hook"))
    for content in user.clips("Pad"):
        user.edits(content, remove=[content.notes[0].note_id])
    checkpoint = client.project.save(**token(), confirm=True).project_file
    client.offline.new(confirm=True)
    song.revise("melody", "lead", octave=1)
    assert any("new track" in change for change in song.preview().changes)
    client.offline.open(checkpoint, confirm=True)
    assert all("edits of the clip" in line for line in song.preview().kept)
    assert subjects(song.deliver().done) == {"Lead"}
    assert user.notes("My hook") == song.notes("lead")


def test_a_failure_after_reopening_forgets_no_edit_of_the_users(
    like_a_daw, client, user, song, token
):
    song.deliver()
    set_gain(user, "Kick", -1.0)
    client.offline.open(client.project.save(**token(), confirm=True).project_file, confirm=True)
    song.revise("mix", "bass", gain_db=-30)
    like_a_daw.refused = lambda write: True
    with user.sees_refused(errors.PreconditionError, "dialog"):
        song.deliver()
    assert (song.preview().changes, song.preview().kept) == (
        ["Bass: gain -30.0 dB"],
        ["Kick: gain"],
    )


def test_another_song_in_the_same_style_is_not_taken_for_this_one(client, user, song):
    song.deliver()
    client.offline.new(confirm=True)
    other = Song(client, seed=song.plan.seed + 1)
    other.deliver()
    assert other.notes("kick") & song.notes("kick")
    assert sum("new track" in line for line in song.preview().changes) == len(song.plan.roles)


def test_new_tracks_leaves_the_earlier_delivery_alone(user, song):
    first = song.deliver().track_indexes
    second = song.deliver(new_tracks=True).track_indexes
    assert set(first.values()).isdisjoint(second.values())
    song.revise("mix", "bass", gain_db=-30)
    assert song.deliver().track_indexes == second
