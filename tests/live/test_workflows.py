"""Both workflows, step by step, as an agent and a shell would follow them."""

from tests.mcp.follower import Follower


def confirming(planned):
    ticket = planned["confirmation"]
    return {"confirmationToken": ticket["token"], "planHash": ticket["planHash"]}


def test_the_prompts_carry_the_request_and_the_steps(agent):
    for name, arguments, word in [
        ("audition-arrangement-passage", {"passage": "the drop"}, "expectedStateVersion"),
        ("keep-played-midi", {"request": "the drop"}, "allowExistingClipChanges"),
    ]:
        text = agent.request("get_prompt", name, arguments).messages[0].content.text
        assert "the drop" in text and word in text


def test_audition_arrangement_passage(live, agent):
    live.do("song.current_song_time = 32; live.settle(); song.set_or_delete_cue()")
    with Follower(agent, "audition-arrangement-passage", ["grid_stop_clips"]) as call:
        state = call("grid_song_state")
        start = call("grid_list_markers")["markers"][0]["position_beats"]
        asked = {
            "startBeats": start,
            "endBeats": start + 32,
            "trackIds": [state["tracks"][0]["track_id"]],
            "expectedStateVersion": state["project_token"],
        }
        planned = call("audition_arrangement_passage", **asked)
        assert "no clip in the passage: Keys" in planned["plan"]["warning"]
        done = call("audition_arrangement_passage", **asked, **confirming(planned))
        assert done["observed"]["started"]
        token = {"expected_project_token": done["project_token"], "confirm": True}
        call("grid_set_track", track_index=0, muted=True, **token)
        assert live.see("[song.is_playing, song.tracks[0].mute]") == [True, True]
        call("transport_stop")
    assert live.see("[song.is_playing, song.loop, song.loop_start]") == [False, True, 32]


def test_keep_played_midi(live, agent):
    live.do("song.tracks[0].arm = True; live.play_keys(song.tracks[0], [(45, 0, 1), (48, 2, 1)])")
    with Follower(agent, "keep-played-midi", []) as call:
        asked = {"expectedStateVersion": call("get_midi_capture_context")["stateVersion"]}
        planned = call("capture_midi_session", **asked)
        assert "every listening track: Keys" in planned["plan"]["warning"]
        observed = call("capture_midi_session", **asked, **confirming(planned))["observed"]
        (slot,) = observed["changedSlots"]
        clip = {"track_index": slot["trackIndex"], "scene_index": slot["sceneIndex"]}
        assert observed["captureVerified"] and call("grid_read_clip", **clip)["note_count"] == 2
        song = call("grid_track_start_from_clip", **clip, brief="deep house, 16 bars")
    assert song["plan"]["locks"][0]["role_id"] == "bass"


def test_a_token_outlives_the_call_that_made_it_on_every_face(live, face):
    live.do("live.play_keys(song.tracks[0], [(45, 0, 1)])")
    asked = {"expectedStateVersion": face.call("get_midi_capture_context")["stateVersion"]}
    planned = face.call("capture_midi_session", **asked)
    assert (
        face.call("capture_midi_session", **asked, **confirming(planned))["outcome"] == "verified"
    )
