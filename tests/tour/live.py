"""What only Live has, and setting a DAW up, on the stand-in."""

from contextlib import closing

import numpy as np
import soundfile

from tests.live.stand_in import StandIn

NOUNS = {"setup", "envelopes", "midi_capture", "edits"}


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
        _edit(call, slot)


def _edit(call, slot):
    def seen(**clip):
        revision = call.unmeasured("grid_read_clip", **clip)["content_revision"]
        return clip | call.guard | {"expected_content_revision": revision}

    made = call("grid_copy_clip", **seen(**slot), to_start_beats=8)["clip"]
    clip = {"track_index": 0, "clip_id": made["clip_id"]}
    call("grid_place_clip", **seen(**clip), start_beats=4)
    call("grid_split_clip", **seen(**clip), at_beats=6)
    call("grid_duplicate_track", track_index=0, **call.guard)
    scenes = {"expected_scenes_revision": call.unmeasured("grid_list_scenes")["scenes_revision"]}
    call("grid_duplicate_scene", scene_index=0, **scenes, confirm=True)
    call("grid_read_routing", track_index=0)
    call("grid_set_routing", track_index=0, monitoring="off", **call.guard)
    call("grid_read_scale")
    call("grid_set_scale", root="F#", scale="dorian", **call.guard)
    call.unmeasured("grid_select_track", track_index=0, **call.token)
    kit = {"device_id": "drums/909 Core Kit.adg", "position": "end", "confirm": True}
    call.unmeasured("grid_insert_device", **kit, **call.selection)
    call("grid_list_drum_pads", track_index=0)

    soundfile.write(path := call.folder / "loop.wav", np.zeros(4800), 48_000)
    track = call.unmeasured("grid_create_track", name="Loop", type="Audio", **call.guard)["track"]
    slot = {"track_index": track["index"], "scene_index": 0}
    call("grid_import_audio", **slot, path=path, **call.guard)
    call("grid_set_audio_clip", **seen(**slot), gain_db=-3)
