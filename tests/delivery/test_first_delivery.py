"""A whole song into the offline project."""

import json
import math

import soundfile

from tests.delivery.checks import assert_holds, move_a_note
from tests.hosts.processes import FORKING, race
from tests.operations.songs.studio import Song
from tests.support import connect_agent
from tonewire import Client, errors
from tonewire_protocol.models import host_project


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


def test_one_effect_track_does_not_serve_as_both_returns(client, user, song):
    client.offline.new(template="empty", confirm=True)
    user.does(host_project.CreateTrack(type="Effect", name="Reverb & Delay"))
    song.deliver()
    others = [each.name for each in song.plan.returns[1:]]
    assert user.track_names()[-2 - len(others) :] == ["Reverb & Delay", *others, "Master"]
    assert song.preview().changes == []


def test_the_delivered_project_renders_as_the_songs_own_preview(client):
    song = Song(client, "deep house with a vocal", sections=[{"kind": "peak", "bars": 4}])
    song.deliver()
    paths = (
        client.bounce.render().path,
        client.song.export(**song.address, loop=False).paths.preview,
    )
    project, preview = (soundfile.read(path)[0] for path in paths)
    assert abs(project - preview).max() < 1e-4 < abs(preview).max()


def test_a_section_too_long_for_a_clip_or_a_name_still_arrives(client, user):
    section = {"kind": "peak", "bars": 800, "name": "é" * 256, "roles": ["percussion"]}
    song = Song(client, "psytrance", sections=[section])
    assert song.plan.note_count > 16_384
    song.deliver()
    assert user.notes("Percussion") == song.notes("percussion")
    assert [marker.name for marker in user.sees("markers").markers] == ["é" * 200]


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
    user.does(*[host_project.CreateTrack(type="Audio", name="Take")] * 249)
    with user.sees_refused(errors.LimitExceededError, "room for 3"):
        song.deliver()


@FORKING[0]
@FORKING[1]
def test_of_several_processes_one_applies_a_preview(user):
    with Client() as client:
        preview_id = Song(client).preview().preview_id
    assert race(lambda client: client.delivery.apply(preview_id, confirm=True), 3) == 1
    assert user.track_names().count("Bass") == 1
