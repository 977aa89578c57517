"""Looping a passage, auditioning it, capturing it and keeping the user's verdict."""

import pytest

from tests.operations.capture.waiting import until
from tests.tour.visitor import after
from tonewire import errors


def test_review_a_loop_range_and_then_change_only_its_switch(call, bitwig):
    looping = {"operation": "loop", "enabled": True, "start_beats": 32}
    call.refusal(errors.InvalidInputError, "grid_song_transport", **looping, **call.guard)
    looping["duration_beats"] = 16
    stale = call.guard
    state = call("grid_song_transport", **looping, **stale)
    assert (bitwig.state()["loop"], bitwig.state()["play_start"]) == ([True, 32, 16], 0)
    switch = {"operation": "loop", "enabled": False}
    call.refusal(errors.StaleStateError, "grid_song_transport", **switch, **stale)

    state = call("grid_song_transport", operation="seek", position_beats=32, **after(state))
    state = call("grid_song_transport", operation="play", **after(state))
    call.refusal(errors.PreconditionError, "grid_song_transport", **looping, **after(state))
    call("grid_song_transport", **switch, **after(state))
    assert (bitwig.state()["loop"], bitwig.state()["playing"]) == ([False, 32, 16], True)
    call("transport_stop")
    bitwig.do("record", True)
    call.refusal(errors.PreconditionError, "grid_song_transport", **looping, **call.guard)


def test_audition_a_passage_and_compare_two_tracks_while_it_loops(call, bitwig):
    for index, name in enumerate(("One", "Other")):
        bitwig.do("add_track", "Instrument", name)
        bitwig.do("add_arranger_clip", index, 0, 16)
    bitwig.do("select_track", 0)
    state = call("grid_song_state")
    passage = {"startBeats": 4, "endBeats": 12, "expectedStateVersion": state["project_token"]}
    ids = [each["track_id"] for each in state["tracks"][:2]]
    result = call.plan_then_confirm("audition_arrangement_passage", **passage, trackIds=ids)
    assert result["observed"]["started"]
    call("grid_set_track", track_index=1, muted=True, **call.guard)
    now = bitwig.state()
    assert (now["loop"], now["playing"], now["selected_track"]) == ([True, 4, 8], True, 0)
    assert [each["muted"] for each in now["tracks"]] == [False, True, False]
    call("transport_stop")
    assert (bitwig.state()["loop"], bitwig.state()["playing"]) == ([True, 4, 8], False)


def test_capture_a_passage_measure_it_and_record_the_verdict(call, bitwig, grid):
    song = call.start_song()
    span = {"start_beats": 2, "end_beats": 3, "tail_seconds": 0.1, "source": "master_recorder"}
    call("grid_song_transport", operation="loop", enabled=True, **call.guard)
    call("grid_song_engine", active=False, **call.guard)
    bitwig.do("arm", 1, True)
    for mend, arguments in (
        ("grid_set_track", {"track_index": 1, "armed": False}),
        ("grid_song_engine", {"active": True}),
        ("grid_song_transport", {"operation": "loop", "enabled": False}),
    ):
        named = call.way_round(errors.PreconditionError, "grid_audio_preview", **span, **call.token)
        assert mend in named
        call(mend, **arguments, **call.guard)
    sources = call("grid_audio_outputs")["sources"]
    assert "master_recorder" in [each["source"] for each in sources if each["available"]]

    proposal = call("grid_audio_preview", **span, **call.token)
    capture = {"capture_id": proposal["capture_id"]}
    agreed = capture | {"revision": proposal["revision"], "confirm_capture": True}
    call.refusal(errors.NotAuthorizedError, "grid_audio_capture", **agreed)
    call("grid_audio_capture", **agreed, confirm_transport=True)
    until(lambda: call("grid_audio_status", **capture)["status"] != "capturing")
    done = call("grid_audio_status", **capture)
    assert (done["status"], done["seek"], done["play"], done["stop"]) == (
        "measured",
        *["verified"] * 3,
    )
    call.refusal(errors.ConsumedError, "grid_audio_capture", **agreed, confirm_transport=True)
    assert (bitwig.state()["playing"], bitwig.state()["recording"]) == (False, False)

    path = done["audio_path"]
    measured = call("grid_audio_analyze", path=path)
    assert measured["sample_peak_dbfs"] == pytest.approx(-12, abs=0.1)
    assert call("grid_audio_compare", first_path=path, second_path=path)["identical"]
    verdict = song | {"audio_path": path, "judgment": "accepted", "confirm": True}
    call.refusal(errors.StaleStateError, "grid_track_listening", **verdict, audio_sha256="0" * 64)
    call("grid_track_listening", **verdict, audio_sha256=measured["sha256"])
    assert len(call.client.song.review(song["session_id"]).listening) == 1
