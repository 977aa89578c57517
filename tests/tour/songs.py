"""Composing, hearing and measuring, with no project."""

from tests.tour.visitor import address

NOUNS = {"song", "library", "midi", "audio", "live_set", "soundscape"}


def visit(call):
    call("grid_track_styles")
    call("grid_track_plan", brief=call.size.brief)
    song = address(call("grid_track_start", brief=call.size.brief))
    session = {"session_id": song["session_id"]}
    bass = {"role_id": "bass"}
    song = address(call("grid_track_revise", **song, scope="melody", target=bass, regenerate=True))
    song = address(call("grid_track_restore", **song, number=1))
    call("grid_track_vary", **session, **bass, count=1, bars=min(call.size.passage_bars, 32))
    call("grid_track_pick", **session, number=1)
    song = address(call("grid_track_undo", **session))
    call("grid_track_play", **session)
    call("grid_track_review", **session)
    call("grid_track_notes", **session, **bass)
    call("grid_track_history", **session)
    call("grid_track_list")

    paths = call("grid_track_export", **song, output_dir=call.folder)["paths"]
    call("import_song", path=paths["directory"])
    copy = call("fork_song", **session)["session_id"]
    renamed = call("rename_song", session_id=copy, title="Night Bus")
    call("find_songs", query="bus")
    call("delete_song", **address(renamed), confirm=True)
    call("grid_midi_summarize", path=paths["midi"])
    call("grid_audio_analyze", path=paths["preview"], manifest_path=paths["manifest"])
    call("grid_audio_draw", path=paths["preview"], picture_path=call.folder / "preview.png")
    passage = {"start_bar": call.size.bars // 2, "bars": call.size.passage_bars}
    kick, bass = (
        call("grid_track_render", **song, **passage, role_id=role)["path"]
        for role in ("kick", "bass")
    )
    call("grid_audio_masking", paths=[kick, bass])
    call("grid_audio_compare", first_path=paths["preview"], second_path=bass)

    call("grid_list_live_set_styles")
    call("grid_live_set_plan", brief="hypnotic techno live set")
    call("grid_list_soundscape_styles")
    call("grid_soundscape_plan", brief="slow dark drone")
