"""What only Live has, and setting a DAW up, on the stand-in."""

from contextlib import closing

from tests.live.stand_in import StandIn

NOUNS = {"setup", "envelopes", "midi_capture"}


def visit(call):
    with closing(StandIn(call.home)) as live:
        live.do("song.tracks[0].delete_device(0); live.start()")
        call("install_extension", daw="live", folder=call.home / "User Library/Remote Scripts")
        call("diagnose_daws", daw="live")
        assert call("run_self_test", confirm=True)["passed"]

        beats = call.size.passage_bars * 4
        played = [(45 + beat % 2 * 3, beat, 0.5) for beat in range(beats)]
        live.do(f"song.tracks[0].arm = True; live.play_keys(song.tracks[0], {played})")
        seen = {"expectedStateVersion": call("get_midi_capture_context")["stateVersion"]}
        (slot,) = call.plan_then_confirm("capture_midi_session", **seen)["observed"]["changedSlots"]
        clip = {"track_index": slot["trackIndex"], "scene_index": slot["sceneIndex"]}
        live.do("song.tracks[0].arm = False; song.stop_playing()")
        call("grid_track_start_from_clip", **clip, brief=f"house, {call.size.bars // 2} bars")

        slot = {"track_index": 0, "scene_index": clip["scene_index"] + 1}
        call.unmeasured("grid_create_clip", **slot, length_beats=beats, **call.guard)
        pan = slot | {"parameter_id": "pan"}
        revision = call("grid_read_clip_envelope", **pan)["envelope_revision"]
        points = [{"time_beats": beat, "normalized": beat % 2} for beat in range(beats)]
        reviewed = {"expected_envelope_revision": revision, "confirm": True}
        call("grid_write_clip_envelope", **pan, points=points, **reviewed)
