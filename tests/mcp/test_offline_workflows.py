"""The workflows that need no project, step by step, through a real MCP client."""

from pathlib import Path

import mido

from tests.mcp.follower import Follower
from tests.tour.visitor import address


def test_a_buried_part_is_measured_and_brought_out(agent):
    song = address(agent.call("grid_track_start", brief="deep house, 4 bars"))
    buried = {"scope": "mix", "target": {"role_id": "chords"}}
    song = address(agent.call("grid_track_revise", **song, **buried, changes={"gain_db": -30}))
    with Follower(agent, "fix-mix", []) as call:

        def measure():
            paths = call("grid_track_export", **song, stems=True)["paths"]
            stems = call("grid_audio_masking", paths=[Path(paths["directory"], "stems")])["stems"]
            return paths["preview"], {stem["name"]: stem["masked_share"] for stem in stems}

        first, before = measure()
        assert call("grid_audio_analyze", path=first)["sections"]
        song = address(call("grid_track_revise", **song, **buried, changes={"gain_db": 0}))
        second, after = measure()
        assert after["chords"] < before["chords"] / 2
        assert call("grid_audio_compare", first_path=first, second_path=second)["findings"]


def test_a_bass_is_written_under_a_loop_that_stays_as_it_was(agent, tmp_path):
    chords = [(57, 60, 64), (53, 57, 60), (55, 60, 64), (55, 59, 62)]
    track = mido.MidiTrack()
    for pitches in chords:
        track += [mido.Message("note_on", note=pitch) for pitch in pitches]
        track += [mido.Message("note_off", note=p, time=1920 * (p == pitches[0])) for p in pitches]
    mido.MidiFile(tracks=[track]).save(path := tmp_path / "chords.mid")
    with Follower(agent, "write-around-loop", ["grid_track_start_from_clip"]) as call:
        assert call("grid_midi_summarize", path=path)["progression"] == "Am F C G"
        around = {"parts": [{"midi_path": path, "role": "chords"}], "roles": ["chords", "bass"]}
        song = address(call("grid_track_start", brief="deep house, 8 bars", **around))
        bass = {"role_id": "bass"}
        assert call("grid_track_notes", session_id=song["session_id"], **bass)
        song = address(
            call("grid_track_revise", **song, scope="melody", target=bass, regenerate=True)
        )
        midi = mido.MidiFile(call("grid_track_export", **song, audio=False)["paths"]["midi"])
    played = {
        track.name: [each.note for each in track if each.type == "note_on" and each.velocity]
        for track in midi.tracks[1:]
    }
    assert played.keys() == {"Chords", "Bass"}
    assert played["Chords"] == [pitch for pitches in chords for pitch in pitches] * 2
    assert {9, 5, 0, 7} <= {pitch % 12 for pitch in played["Bass"]} <= {0, 2, 4, 5, 7, 9, 11}
