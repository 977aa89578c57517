"""The capture sequence on the offline host's render and on Bitwig's master recorder."""

import json
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.bitwig.fixtures import bitwig, bitwig_client
from tests.mcp.follower import Follower
from tests.operations.capture.waiting import ended, until
from tests.support import guard
from tonewire import errors
from tonewire.dispatch.dispatcher import Dispatcher
from tonewire.recording.sequence import Capture

__all__ = ["bitwig", "bitwig_client"]

BOTH = {"confirm_capture": True, "confirm_transport": True}


def propose(client, **arguments):
    token = client.project.state().project_token
    span = {"start_beats": 0, "end_beats": 2, "tail_seconds": 0.3} | arguments
    proposal = client.capture.preview(**span, expected_project_token=token)
    return {"capture_id": proposal.capture_id, "revision": proposal.revision, **BOTH}


@pytest.fixture
def sketch(client):
    client.clips.create(track_index=0, start_beats=0, notation="C3+E3:1/4 G3", **guard(client))
    return client


def test_a_proposal_changes_nothing_and_needs_the_project_at_rest(client):
    for start, stop, complaint in [
        ({"operation": "loop", "enabled": True}, {"operation": "loop", "enabled": False}, "loop"),
        ({"operation": "play"}, {"operation": "stop"}, "playing"),
    ]:
        client.transport.command(**start, **guard(client))
        with pytest.raises(errors.PreconditionError, match=complaint):
            propose(client)
        client.transport.command(**stop, **guard(client))
    client.transport.engine(active=False, **guard(client))
    with pytest.raises(errors.PreconditionError, match="engine"):
        propose(client)
    client.tracks.update(track_index=0, armed=True, **guard(client))
    with pytest.raises(errors.PreconditionError, match="armed"):
        propose(client)


def test_a_span_or_source_that_cannot_be_captured_is_refused(client):
    for arguments, kind in [
        ({"start_beats": 2}, errors.OutOfRangeError),
        ({"end_beats": 3601}, errors.LimitExceededError),
        ({"source": "master_recorder"}, errors.UnsupportedError),
        ({"left_port_serial": 1, "right_port_serial": 2}, errors.UnsupportedError),
        ({"source": "render", "left_port_serial": 1}, errors.ConflictError),
    ]:
        with pytest.raises(kind):
            propose(client, **arguments)


def test_a_proposal_needs_both_confirmations_and_is_used_once(sketch, home):
    proposal = propose(sketch)
    for arguments, kind in [
        ({"confirm_capture": False}, errors.NotAuthorizedError),
        ({"confirm_transport": False}, errors.NotAuthorizedError),
        ({"confirm_transport": "true"}, errors.InvalidInputError),
        ({"revision": "0" * 64}, errors.StaleStateError),
    ]:
        with pytest.raises(kind):
            sketch.capture.start(**proposal | arguments)
    assert not (home / "captures").exists()

    assert sketch.capture.start(**proposal, wait=True).status == "measured"
    with pytest.raises(errors.ConsumedError):
        sketch.capture.start(**proposal)


def test_a_proposal_ends_with_its_project_token_and_after_five_minutes(sketch, monkeypatch):
    proposal = propose(sketch)
    sketch.transport.command("tempo", tempo_bpm=90, **guard(sketch))
    with pytest.raises(errors.StaleStateError):
        sketch.capture.start(**proposal)
    proposal, later = propose(sketch), time.time() + 301
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(errors.ExpiredError):
        sketch.capture.start(**proposal)


def test_a_change_of_gain_shows_in_the_next_capture(sketch):
    first = sketch.capture.start(**propose(sketch), wait=True).measurement
    mix = sketch.mixer.inspect(0)
    sketch.mixer.set(
        "gain",
        track_index=0,
        value_db=-6,
        expected_value=mix.gain.value,
        expected_mix_revision=mix.mix_revision,
        **guard(sketch),
    )
    second = sketch.capture.start(**propose(sketch), wait=True).measurement
    assert second.rms_dbfs - first.rms_dbfs == pytest.approx(-6, abs=0.05)
    assert first.duration_seconds == pytest.approx(1.3, abs=0.01)


def test_silence_is_kept_but_never_called_measured(sketch):
    done = sketch.capture.start(**propose(sketch, start_beats=64, end_beats=66), wait=True)
    assert (done.status, done.measurement.technical_pass) == ("requires_observation", False)
    assert json.loads((done.directory / "capture.json").read_text())["failure"] == done.failure


def test_a_render_says_beforehand_what_it_will_not_hold(sketch):
    sketch.tracks.create("Guitar", **guard(sketch))
    token = sketch.project.state().project_token
    proposal = sketch.capture.preview(start_beats=0, end_beats=2, expected_project_token=token)
    assert [each.track_id for each in proposal.plan.left_behind] == ["1-Guitar"]
    sketch.offline.new(confirm=True)
    with pytest.raises(errors.EmptyError, match="no clips"):
        propose(sketch)


def test_a_cancelled_capture_says_where_its_files_are(sketch, monkeypatch):
    def cancel(done, total, message):
        raise errors.CancelledError("Enough")

    monkeypatch.setattr(Capture, "_ring_out", lambda capture: capture._pause(30))
    with closing(Dispatcher()) as dispatcher, pytest.raises(errors.CancelledError) as caught:
        dispatcher.call("grid_audio_capture", propose(sketch) | {"wait": True}, cancel)
    attempt = caught.value.evidence
    assert (attempt.status, attempt.audio_path.exists()) == ("requires_observation", True)
    assert caught.value.written == ("yes" if attempt.seek else "no")
    assert not sketch.project.state().playing


def test_the_command_line_waits(sketch, cli):
    run = cli("call", "grid_audio_capture", json.dumps(propose(sketch)))
    assert json.loads(run.stdout)["status"] == "measured"


def test_the_master_recorder_gives_the_new_file_and_leaves_it_in_the_project(bitwig, bitwig_client):
    project = bitwig.open("polygrid-fx-chain")
    with pytest.raises(errors.InvalidInputError, match="Name a source"):
        propose(bitwig_client)
    for count in (1, 2):
        done = bitwig_client.capture.start(
            **propose(bitwig_client, source="master_recorder"), wait=True
        )
        assert (done.status, done.failure) == ("measured", None)
        recordings = sorted((project.parent / "master-recordings").iterdir())
        assert len(recordings) == count
        assert done.audio_path.read_bytes() in [path.read_bytes() for path in recordings]
    assert not bitwig_client.project.state().playing


@pytest.mark.parametrize("ending", ["the user stops", "the client closes"])
def test_an_interrupted_capture_stops_the_recorder_and_keeps_its_file(
    bitwig, bitwig_client, ending
):
    bitwig.open("polygrid-fx-chain")
    proposal = propose(bitwig_client, source="master_recorder", end_beats=3000)
    capture_id = bitwig_client.capture.start(**proposal).capture_id
    until(lambda: bitwig_client.capture.status(capture_id).play)
    (bitwig_client.transport.stop if ending == "the user stops" else bitwig_client.close)()

    done = ended(bitwig_client, capture_id)
    assert (done.status, done.audio_path.is_file()) == ("requires_observation", True)
    assert not bitwig_client.project.state().playing
    assert "master_recorder" in [
        each.source for each in bitwig_client.capture.outputs().sources if each.available
    ]


def test_a_take_that_the_user_begins_meanwhile_is_not_stopped(bitwig, bitwig_client):
    bitwig.open("polygrid-fx-chain")
    proposal = propose(bitwig_client, source="master_recorder", end_beats=3000)
    capture_id = bitwig_client.capture.start(**proposal).capture_id
    until(lambda: bitwig_client.capture.status(capture_id).play)
    bitwig.do("record", True)

    assert "started to record" in ended(bitwig_client, capture_id).failure
    assert (bitwig.state()["playing"], bitwig.state()["recording"]) == (True, False)


def test_the_capture_and_listening_workflow(sketch, agent):
    with Follower(agent, "capture-and-listen", ["grid_audio_compare"]) as call:
        song = call("grid_track_start", brief="techno, 16 bars")
        review = {"session_id": song["session_id"], "revision": song["revision"]}
        state = call("grid_song_state")
        assert [
            each["source"] for each in call("grid_audio_outputs")["sources"] if each["available"]
        ] == ["render"]
        proposal = call(
            "grid_audio_preview",
            start_beats=0,
            end_beats=4,
            expected_project_token=state["project_token"],
        )
        named = {"capture_id": proposal["capture_id"]}
        assert (
            call("grid_audio_capture", **named, revision=proposal["revision"], **BOTH)["status"]
            == "capturing"
        )
        done = until(
            lambda: (found := call("grid_audio_status", **named))["status"] != "capturing" and found
        )
        digest = call("grid_audio_analyze", path=done["audio_path"])["sha256"]
        assert (done["status"], done["measurement"]["sha256"]) == ("measured", digest)

        heard = review | {
            "audio_path": done["audio_path"],
            "audio_sha256": digest,
            "judgment": "rejected",
            "notes": "Zu dünn",
            "confirm": True,
        }
        for arguments, kind in [
            ({"confirm": False}, errors.NotAuthorizedError),
            ({"audio_sha256": "0" * 64}, errors.StaleStateError),
            ({"audio_path": Path(done["directory"], "capture.json")}, errors.UnreadableFileError),
        ]:
            with pytest.raises(kind):
                call("grid_track_listening", **heard | arguments)
        assert call("grid_track_review", session_id=song["session_id"])["listening"] == []
        record = call("grid_track_listening", **heard)
        assert json.loads(Path(record["record_path"]).read_bytes()) == record
        assert call("grid_track_review", session_id=song["session_id"])["listening"] == [record]

        revised = call(
            "grid_track_revise",
            **review,
            scope="timbre",
            target={"role_id": "kick"},
            changes={"drive": 0.9},
        )
        assert revised["listening"] == []
        assert call("grid_track_listening_history", session_id=song["session_id"])["records"] == [
            record
        ]
        with pytest.raises(errors.StaleStateError):
            call("grid_track_listening", **heard)
