"""The user's edits beside the song's, and where the two collide."""

import pytest

from tests.delivery.checks import assert_holds, move_a_note, set_gain, subjects
from tests.operations.songs.studio import Song
from tonewire import errors
from tonewire.compose.scoring import to_score
from tonewire.grid.parameters import find_parameter, with_value
from tonewire.hosts.bitwig_devices import bitwig_device
from tonewire_protocol.models import host_clips, host_devices, host_project


def test_the_users_edits_stay_beside_the_songs(user, song):
    song.deliver()
    set_gain(user, "Bass", -12.0)
    user.does(host_project.SetTempo(tempo_bpm=126.0))
    user.does(host_project.DeleteTrack(track_id=user.track("Pad").track_id))
    user.does(host_project.UpdateTrack(track_id=user.track("Lead").track_id, name="My hook"))
    grid = user.grid("Bass")
    user.sets_patch(grid, with_value(grid.patch, "filter", "RESONANCE", 0.77))
    drums = user.clips("Percussion")[-1]
    user.bends(drums, drums.notes)
    user.edits(drums, insert=[{"start_beats": 1, "duration_beats": 1, "pitch": 90, "velocity": 9}])
    ids = {note.note_id for note in user.clips("Percussion")[-1].notes}

    song.revise("timbre", "bass", brightness=0.9)
    song.revise("rhythm", "percussion", swing=0.6)
    song.revise("melody", "lead", octave=1)
    preview = song.preview()
    assert subjects(preview.kept) == {"Project", "Bass", "Pad", "Percussion"}
    song.deliver()

    assert (user.level("Bass").db, user.sees("project").tempo_bpm) == (-12, 126)
    assert "Pad" not in user.track_names()
    assert user.notes("My hook") == song.notes("lead")
    wanted = next(track.patch for track in to_score(song.plan).tracks if track.id == "bass")
    assert user.grid("Bass").patch == with_value(wanted, "filter", "RESONANCE", 0.77)
    assert [note[2] for note in user.notes("Percussion") - song.notes("percussion")] == [90]
    assert not song.notes("percussion") - user.notes("Percussion")
    assert {note.note_id for note in user.clips("Percussion")[-1].notes} == ids


def turn_the_cutoff(user):
    grid = user.grid("Bass")
    cutoff = find_parameter(grid.patch, "filter", "CUTOFF").value
    user.sets_patch(grid, with_value(grid.patch, "filter", "CUTOFF", cutoff - 7))


def redraw_the_lane(user):
    grid = user.grid("Bass")
    point = {"time_beats": 1.0, "normalized": 0.1, "interpolation": "hold"}
    address = {"track_id": grid.track_id, "instance_id": grid.instance_id}
    span = {"start_beats": 1.0, "end_beats": 1.0, "points": [point]}
    user.does(host_clips.SetAutomation(**address, **dict(grid.automated[0]), **span))


def swap_the_instrument(user):
    grid = user.grid("Bass")
    place = {"track_id": grid.track_id, "position": "replace", "anchor_id": grid.instance_id}
    user.does(host_devices.InsertDevice(**place, package_id=bitwig_device("Organ").device_id))


def delete_a_clip(user):
    content = user.clips("Bass")[0]
    user.does(host_clips.DeleteClip(track_id=content.track_id, clip_id=content.clip.clip_id))


def bend_every_note(user):
    for content in user.clips("Bass"):
        user.bends(content, content.notes)


def delete_the_track(user):
    user.does(host_project.DeleteTrack(track_id=user.track("Bass").track_id))


COLLISIONS = [
    (lambda user: set_gain(user, "Bass", -12.0), "mix", {"gain_db": -1}, "gain"),
    (move_a_note, "melody", {"octave": 1}, "notes in"),
    (bend_every_note, "rhythm", {"notes": "A0:1/1"}, "notes in"),
    (delete_a_clip, "melody", {"octave": 1}, "deleted clip"),
    (turn_the_cutoff, "timbre", {"brightness": 0.9}, "the Grid"),
    (turn_the_cutoff, "timbre", {"recipe": "bass_fm"}, "the Grid"),
    (swap_the_instrument, "timbre", {"drive": 0.9}, "now Organ"),
    (redraw_the_lane, "timbre", {"motion": 1.0}, "automation of"),
    (delete_the_track, "melody", {"octave": 1}, "deleted track"),
]


@pytest.mark.parametrize(("edit", "scope", "changes", "what"), COLLISIONS)
def test_a_collision_is_refused_until_a_side_is_chosen(
    client, user, song, edit, scope, changes, what
):
    song.deliver()
    edit(user)
    assert (song.preview().changes, song.preview().collisions) == ([], [])
    song.revise(scope, "bass", **changes)
    assert what in song.preview().collisions[0]
    with user.sees_refused(errors.ConflictError, what):
        song.deliver()

    assert what in " ".join(song.preview(on_collision="keep").kept)
    assert "overwrite the user's" in " ".join(song.preview(on_collision="overwrite").changes)
    song.deliver(on_collision="overwrite")
    assert_holds(user, song)


def test_keeping_the_users_side_settles_a_collision(user, song):
    song.deliver()
    set_gain(user, "Bass", -12.0)
    song.revise("mix", "bass", gain_db=-1, pan=0.25)
    song.deliver(on_collision="keep")
    assert (user.level("Bass").db, user.level("Bass", "pan").value) == (-12, 0.625)
    assert (song.preview().kept, song.preview().collisions) == (["Bass: gain"], [])


def test_no_clip_is_ever_put_over_the_users_own(user, song):
    song.deliver()
    own = {"name": "Mine", "start_beats": song.plan.duration_ticks / 480, "length_beats": 4.0}
    track_id = user.track("Percussion").track_id
    user.does(host_clips.CreateArrangerClip(track_id=track_id, notes=[], **own))
    song.revise("arrangement", section_id="intro", bars=16)
    with user.sees_refused(errors.ConflictError, "'Mine'"):
        song.deliver(on_collision="overwrite")


def test_a_role_that_leaves_takes_its_track_unless_the_user_added_to_it(user, song):
    song.revise("arrangement", section_id="peak", add_roles=["acid", "sub"])
    song.deliver()
    slot = {"scene_index": 0, "name": "Idea", "length_beats": 4.0, "notes": []}
    user.does(host_clips.CreateLauncherClip(track_id=user.track("Acid").track_id, **slot))
    song.restore(1)
    assert subjects(song.preview().collisions) == {"Acid"}
    song.deliver(on_collision="keep")
    assert {"Acid", "Sub"} & {*user.track_names()} == {"Acid"}
    assert song.preview().collisions == []


@pytest.mark.parametrize("edit", ["rename", "send"])
def test_a_track_that_the_user_renamed_or_routed_does_not_leave_with_its_role(user, song, edit):
    song.revise("arrangement", section_id="peak", add_roles=["acid"])
    song.deliver()
    track_id = user.track("Acid").track_id
    user.does(host_project.CreateTrack(type="Effect", name="Tape"))
    user.does(
        host_project.UpdateTrack(track_id=track_id, name="Mine")
        if edit == "rename"
        else host_project.SetMix(track_id=track_id, parameter_id="send:2", db=-9.0)
    )
    song.restore(1)
    assert subjects(song.preview().collisions) == {"Acid"}


def test_another_recipe_does_not_take_a_redrawn_curve_with_it(user, song):
    song.deliver()
    grid = user.grid("Vocal")
    point = {"time_beats": 1.0, "normalized": 0.123, "interpolation": "hold"}
    song.revise("timbre", "vocal", recipe="lead_saw")
    assert song.preview().collisions == []
    for lane in grid.automated:
        address = {"track_id": grid.track_id, "instance_id": grid.instance_id, **dict(lane)}
        user.does(host_clips.SetAutomation(**address, start_beats=1, end_beats=1, points=[point]))
    with user.sees_refused(errors.ConflictError, "Vocal: the automation of"):
        song.deliver()


def test_a_note_of_the_songs_that_would_run_into_one_of_the_users_collides(client, user):
    song = Song(client, "house", sections=[{"kind": "peak", "bars": 1}], roles=["bass"])
    song.change("bass", notes="C1:1/16 .:15/16")
    song.deliver()
    own = {"start_beats": 1, "duration_beats": 1, "pitch": 36, "velocity": 90}
    user.edits(user.clips("Bass")[0], insert=[own])
    song.change("bass", notes="C1:1/8 .:7/8")
    assert song.preview().collisions == []
    song.change("bass", notes="C1:1/2 .:1/2")
    assert song.preview().collisions == ["Bass: notes in the clip peak"]
