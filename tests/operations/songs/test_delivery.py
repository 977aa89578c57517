"""A whole song into the offline project, and its revisions after it."""

import json
import math
import os
import random
import re

import pytest
import soundfile

from tests.hosts.processes import FORKING, in_children, race
from tests.operations.songs.studio import Song
from tests.support import connect_agent
from tonewire import Client, errors
from tonewire.compose.scoring import to_score
from tonewire.grid.parameters import find_parameter, with_value
from tonewire.hosts.bitwig_devices import bitwig_device
from tonewire.hosts.exchange import ExchangeHost
from tonewire_protocol.models import host_clips, host_devices, host_project


def assert_holds(user, song):
    """Read back through the host's primitives, with none of delivery's own comparisons."""
    plan, project = song.plan, user.sees("project")
    assert project.tempo_bpm == plan.tempo_bpm
    assert (project.meter_numerator, project.meter_denominator) == to_score(plan).meter
    markers = [(marker.name, marker.position_beats) for marker in user.sees("markers").markers]
    assert markers == [(section.name, section.start_tick / 480) for section in plan.sections]
    for track in to_score(plan).tracks:
        assert user.notes(track.name) == song.notes(track.id)
        grid, mix = user.grid(track.name), user.sees("mix", track.name)
        assert grid.patch == track.patch
        levels = {control.name: control for control in mix.controls}
        assert levels["Gain"].db == pytest.approx(track.gain_db)
        assert levels["Pan"].value == pytest.approx((track.pan + 1) / 2)
        for name, send in (("Reverb", track.sends["reverb"]), ("Delay", track.sends["delay"])):
            assert (levels[name].value ** 3 if name in levels else 0) == pytest.approx(send)
        assert (mix.ducking.depth_db if mix.ducking else 0) == track.duck_db
        for lane in track.lanes:
            if fader := levels.get(str(lane.target).partition("_")[0].capitalize()):
                address = {"parameter_id": fader.parameter_id}
            else:
                address = {"instance_id": grid.instance_id, **vars(lane.target)}
            held = user.sees("automation", track.name, **address)
            low, high, exponent = held.scale.minimum, held.scale.maximum, held.scale.exponent
            assert [point.time_beats * 480 for point in held.points] == pytest.approx(lane.ticks)
            natives = [low + (high - low) * point.normalized**exponent for point in held.points]
            assert natives == pytest.approx(lane.values)
        automated = len(grid.automated) + sum(each.has_automation for each in mix.controls)
        assert automated == len(track.lanes)


def subjects(lines):
    return {line.partition(":")[0] for line in lines}


def set_gain(user, name, db):
    user.does(host_project.SetMix(track_id=user.track(name).track_id, parameter_id="gain", db=db))


def test_two_calls_deliver_everything_through_each_face(face, user, song):
    preview = face.call("grid_delivery_preview", session_id=song.review.session_id)
    assert user.track_names() == ["Keys", "Reverb", "Delay", "Master"]
    receipt = face.call("grid_delivery_apply", preview_id=preview["preview_id"], confirm=True)
    assert (receipt["outcome"], receipt["done"]) == ("verified", preview["changes"])
    assert receipt["track_indexes"] == {r.id: user.track(r.name).index for r in song.plan.roles}
    assert_holds(user, song)


def test_the_default_toolset_delivers_in_small_messages(client):
    song = Song(client, "psytrance with a vocal, 6 minutes")
    with connect_agent(toolsets=("default",)) as agent:
        preview = agent.call("grid_delivery_preview", session_id=song.review.session_id)
        receipt = agent.call("grid_delivery_apply", preview_id=preview["preview_id"], confirm=True)
    assert max(len(json.dumps(each)) for each in (preview, receipt)) < 4000


def test_an_empty_project_gets_the_effects_and_an_odd_meter(client, user):
    client.offline.new(template="empty", confirm=True)
    song = Song(client, "techno in 7/8, 32 bars, swing 0.4")
    song.deliver()
    assert_holds(user, song)
    assert [device.name for device in user.sees("devices", "Reverb").devices] == ["Reverb"]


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


REVISIONS = {
    "timbre": (("timbre", "bass"), {"drive": 0.9}, {"Bass"}),
    "recipe": (("timbre", "bass"), {"recipe": "bass_fm"}, {"Bass"}),
    "mix": (("mix", "pad"), {"gain_db": -20, "pan": 0.5, "duck_db": 0, "delay_send": 0.3}, {"Pad"}),
    "rhythm": (("rhythm", "percussion"), {"swing": 0.6}, {"Percussion"}),
    "melody": (("melody", "lead"), {"regenerate": True}, {"Lead"}),
    "tempo": (("tempo",), {"tempo_bpm": 118.5}, {"Project"}),
    "rename": (("arrangement",), {"section_id": "peak", "name": "Höhepunkt"}, None),
    "longer": (("arrangement",), {"section_id": "intro", "bars": 16}, None),
    "deleted": (("arrangement",), {"section_id": "intro", "bars": 0}, None),
    "copied": (("arrangement",), {"section_id": "peak", "copy_after": "intro"}, None),
    "new role": (("arrangement",), {"section_id": "peak", "add_roles": ["acid"]}, {"Acid"}),
}


@pytest.mark.parametrize(("scope", "changes", "touched"), REVISIONS.values(), ids=REVISIONS)
def test_a_revision_changes_only_what_differs(user, song, scope, changes, touched):
    song.deliver()
    before = {role.name: user.clips(role.name) for role in song.plan.roles}
    song.revise(*scope, **changes)
    preview = song.preview()
    assert (preview.kept, preview.collisions) == ([], [])
    song.deliver()
    assert_holds(user, song)
    if touched:
        assert subjects(preview.changes) == touched
        assert all(user.clips(name) == before[name] for name in before.keys() - touched)


@pytest.mark.parametrize("handicapped", [False, True])
def test_any_run_of_revisions_ends_as_a_fresh_delivery_would(request, handicapped):
    if handicapped:
        request.getfixturevalue("like_a_daw")
    user, song = map(request.getfixturevalue, ("user", "song"))
    song.deliver()
    names = [name for name in REVISIONS if name not in ("deleted", "new role")]
    for name in random.Random(handicapped).sample(names, 5):
        song.revise(*REVISIONS[name][0], **REVISIONS[name][1])
        song.deliver()
    assert_holds(user, song)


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


def move_a_note(user):
    content = user.clips("Bass")[0]
    user.edits(content, update=[{"note_id": content.notes[0].note_id, "pitch": 100}])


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


def test_the_kick_can_leave_while_others_duck_under_it(client, user):
    song = Song(client, "deep house", sections=[{"kind": "peak", "bars": 4}])
    song.deliver()
    assert user.sees("mix", "Bass").ducking
    song.revise("arrangement", section_id="peak", remove_roles=["kick"])
    song.deliver()
    assert "Kick" not in user.track_names() and not user.sees("mix", "Bass").ducking


def test_one_effect_track_does_not_serve_as_both_returns(client, user, song):
    client.offline.new(template="empty", confirm=True)
    user.does(host_project.CreateTrack(type="Effect", name="Reverb & Delay"))
    song.deliver()
    assert user.track_names()[-3:] == ["Reverb & Delay", "Delay", "Master"]
    assert song.preview().changes == []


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
    assert "new track" in song.preview().changes[-1]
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


def test_the_delivered_project_renders_as_the_songs_own_preview(client):
    song = Song(client, "deep house with a vocal", sections=[{"kind": "peak", "bars": 4}])
    song.deliver()
    paths = (client.bounce.render().path, client.song.export(**song.address).paths.preview)
    project, preview = (soundfile.read(path)[0] for path in paths)
    assert abs(project - preview).max() < 1e-4 < abs(preview).max()


def test_a_section_too_long_for_a_clip_or_a_name_still_arrives(client, user):
    section = {"kind": "peak", "bars": 800, "name": "é" * 256, "roles": ["percussion"]}
    song = Song(client, "psytrance", sections=[section])
    assert song.plan.note_count > 16_384
    song.deliver()
    assert user.notes("Percussion") == song.notes("percussion")
    assert [marker.name for marker in user.sees("markers").markers] == ["é" * 200]


def test_new_tracks_leaves_the_earlier_delivery_alone(user, song):
    first = song.deliver().track_indexes
    second = song.deliver(new_tracks=True).track_indexes
    assert set(first.values()).isdisjoint(second.values())
    song.revise("mix", "bass", gain_db=-30)
    assert song.deliver().track_indexes == second


def test_gain_above_the_fader_is_named(user, song):
    song.revise("mix", "bass", gain_db=12)
    assert "+6 dB" in song.preview().left_behind[0]
    song.deliver()
    assert math.isclose(user.level("Bass").db, 6)


def test_what_may_not_be_applied(client, user, song):
    preview_id = song.preview().preview_id
    with user.sees_refused(errors.NotAuthorizedError):
        client.delivery.apply(preview_id)
    user.does(host_project.Play())
    with user.sees_refused(errors.PreconditionError, "playing"):
        client.delivery.apply(preview_id, confirm=True)
    user.does(host_project.Stop())
    client.delivery.apply(preview_id, confirm=True)
    with user.sees_refused(errors.ConsumedError):
        client.delivery.apply(preview_id, confirm=True)

    song.revise("melody", "bass", octave=1)
    preview_id = song.preview().preview_id
    song.revise("mix", "bass", pan=0.1)
    with user.sees_refused(errors.StaleStateError, "revised"):
        client.delivery.apply(preview_id, confirm=True)
    preview_id = song.preview().preview_id
    move_a_note(user)
    with user.sees_refused(errors.StaleStateError, "since the preview"):
        client.delivery.apply(preview_id, confirm=True)
    with user.sees_refused(errors.UnsupportedError, "route"):
        song.preview(route="stems")


def test_a_song_that_does_not_fit_is_refused_whole(user, song):
    user.does(*[host_project.CreateTrack(type="Audio", name="Take")] * 57)
    with user.sees_refused(errors.LimitExceededError, "room for 3"):
        song.deliver()


@FORKING[0]
@FORKING[1]
def test_of_several_processes_one_applies_a_preview(user):
    with Client() as client:
        preview_id = Song(client).preview().preview_id
    assert race(lambda client: client.delivery.apply(preview_id, confirm=True), 3) == 1
    assert user.track_names().count("Bass") == 1


@FORKING[0]
@FORKING[1]
def test_a_process_that_dies_after_writing_causes_no_second_copy(user):
    def die_after_the_write():
        write = ExchangeHost.write
        ExchangeHost.write = lambda *arguments: os._exit(9 if write(*arguments) else 1)
        Song(Client()).deliver()

    assert in_children(die_after_the_write) == [9]
    with Client() as client:
        preview = client.delivery.preview(client.song.list().songs[0].session_id)
    assert (user.track_names().count("Bass"), preview.changes, preview.collisions) == (1, [], [])


def steps(lines):
    parts = (line.split(": ") for line in lines)
    return {f"{subject}: {what}" for subject, whats in parts for what in whats.split("; ")}


SURPRISES = {
    "a track is refused": ("refused", "create_track", "name", "Chords", "Chords: new track"),
    "a clip is refused": ("refused", "create_arranger_clip", "name", "peak", r"Kick: \d clips .*"),
    "a level is ignored": ("ignored", "set_mix", "parameter_id", "pan", r"\w+: pan .*"),
}


@pytest.mark.parametrize(
    ("how", "kind", "field", "value", "doubtful"), SURPRISES.values(), ids=SURPRISES
)
def test_a_surprise_stops_it_and_a_new_preview_plans_the_rest(
    like_a_daw, user, song, how, kind, field, value, doubtful
):
    planned = steps(song.preview().changes)
    setattr(like_a_daw, how, lambda write: (write["kind"], write.get(field)) == (kind, value))
    with pytest.raises(errors.TonewireError) as caught:
        song.deliver()
    account = caught.value.evidence
    assert (caught.value.written, account.outcome) == ("yes", "requires_observation")
    done, uncertain, not_done = map(steps, (account.done, account.uncertain, account.not_done))
    assert sorted([*done, *uncertain, *not_done]) == sorted(planned)
    assert {bool(re.fullmatch(doubtful, step)) for step in uncertain} == {True}
    assert user.sees("markers").markers == []

    setattr(like_a_daw, how, lambda write: False)
    missing = steps(song.preview().changes)
    assert (missing & done, missing & not_done) == (set(), not_done)
    assert len(missing) == len(not_done) + len(uncertain)
    song.revise("melody", "bass", octave=1)
    song.deliver()
    assert_holds(user, song)


def test_an_edit_between_two_exchanges_stops_it(like_a_daw, user):
    def meddle(done, total, message):
        if message == "Delivering" and done > total / 2:
            user.does(host_project.SetTempo(tempo_bpm=99.0))

    with Client(on_progress=meddle) as client, pytest.raises(errors.StaleStateError) as caught:
        Song(client).deliver()
    assert (caught.value.written, caught.value.evidence.uncertain) == ("yes", [])
    assert "Project: add 8 markers" in caught.value.evidence.not_done
    assert user.sees("project").tempo_bpm == 99


def test_the_command_shows_the_plan_and_asks(cli, user, song):
    for answer in ("n\n", ""):
        declined = cli("deliver", input=answer)
        assert (declined.exit_code, "Bass: new track" in declined.stdout) == (1, True)
    assert json.loads(cli("deliver", "--dry-run", "--json").stdout)["title"] == song.plan.title
    assert "Bass" not in user.track_names()
    assert "Delivered" in cli("deliver", song.review.session_id, input="y\n").stdout
    assert_holds(user, song)
    assert "up to date" in cli("deliver").stdout

    set_gain(user, "Bass", -12.0)
    song.revise("mix", "bass", gain_db=-1)
    refused = cli("deliver", "--yes")
    assert (refused.exit_code, "--on-collision" in refused.stderr) == (1, True)
    done = cli("deliver", "--yes", "--json", "--on-collision", "overwrite")
    assert json.loads(done.stdout)["outcome"] == "verified"
    assert user.level("Bass").db == -1


def test_the_command_gives_the_account_of_a_stopped_delivery(like_a_daw, cli, song):
    like_a_daw.refused = lambda write: write["kind"] == "create_marker"
    stopped = cli("deliver", "--yes")
    assert stopped.exit_code == 1
    assert stopped.stdout.partition("Not done")[2].split() == ["Project:", "add", "8", "markers"]
