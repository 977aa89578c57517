"""A curve that a delivery wrote is ours to replace."""

import pytest

from tests.operations.songs.studio import Song
from tonewire import errors
from tonewire_protocol.models import host_clips

PAN = {"kind": "mix", "parameter_id": "pan"}


@pytest.fixture
def song(client):
    song = Song(client, "house", sections=[{"kind": "peak", "bars": 8}], roles=["kick", "bass"])
    song.change("bass", place="1-8", pan="-1..1")
    return song


def draw(client, track_index, start, end):
    """A dip between two beats, from the value that is there."""
    lane = client.automation.inspect(track_index, **PAN)
    rest = value_at(lane, start)
    points = [(start, rest, "linear"), (start + 1, 0.0, "linear"), (end, rest, "hold")]
    review = client.automation.preview(
        points=[
            dict(zip(("time", "normalized", "interpolation"), each, strict=True)) for each in points
        ],
        track_index=track_index,
        expected_project_token=lane.project_token,
        **PAN,
    )
    return apply(client, review)


def apply(client, review):
    tokens = {"revision": review.revision, "expected_project_token": review.project_token}
    return client.automation.apply(review.automation_id, **tokens, confirm=True)


def value_at(lane, beats):
    earlier = [point for point in lane.points if point.time <= beats][-1]
    later = next((point for point in lane.points if point.time > beats), earlier)
    if earlier.interpolation == "hold" or later is earlier:
        return earlier.normalized
    share = (beats - earlier.time) / (later.time - earlier.time)
    return earlier.normalized + share * (later.normalized - earlier.normalized)


def test_a_curve_may_go_anywhere_in_a_delivered_lane_and_the_rest_plays_as_before(
    client, song, token
):
    bass = song.deliver().track_indexes["bass"]
    client.offline.open(client.project.save(**token(), confirm=True).project_file, confirm=True)
    before = client.automation.inspect(bass, **PAN)
    assert [span.point_count for span in before.owned_spans] == [before.point_count]
    for span in ((8, 12), (10, 20)):
        assert draw(client, bass, *span).replaces_owned_span
    after = client.automation.inspect(bass, **PAN)
    assert value_at(after, 11) == 0
    for beats in (0, 4, 7.9, 20.1, 28, 40):
        assert value_at(after, beats) == pytest.approx(value_at(before, beats))
    assert (song.preview().changes, song.preview().kept) == ([], ["Bass: automation of pan"])


def test_a_delivered_lane_that_the_user_has_drawn_in_is_theirs(client, user, song):
    bass = song.deliver().track_indexes["bass"]
    point = {"time_beats": 9.0, "normalized": 0.9, "interpolation": "linear"}
    span = {"start_beats": 9.0, "end_beats": 9.0, "points": [point]}
    user.does(
        host_clips.SetAutomation(track_id=user.track("Bass").track_id, parameter_id="pan", **span)
    )
    with user.sees_refused(errors.ConflictError, "not ours"):
        draw(client, bass, 8, 12)


def test_a_roles_revised_movement_replaces_what_was_delivered(client, user, song, token):
    song.change("bass", place="1-4", brightness="0..1")
    bass = song.deliver().track_indexes["bass"]
    client.tracks.select(bass, **token())
    song.change("bass", place="5-8", brightness="1..0")
    graph = client.graph.read()
    client.role.reconcile(
        **song.role("bass"),
        **token(),
        module_bindings={module.id: module.id for module in user.grid("Bass").patch.modules},
        expected_graph_revision=graph.revision,
        expected_selection_token=client.devices.list().selection_token,
    )
    client.role.bind_notes(**song.role("bass"), track_index=bass)
    previews = client.role.preview_automation(
        **song.role("bass"), **token(), control="brightness"
    ).previews
    assert previews and all(each.replaces_owned_span for each in previews)
    assert {apply(client, each).status for each in previews} == {"applied"}
    assert (song.preview().kept, song.preview().collisions) == ([], [])
