"""What the role-by-role operations can and cannot do on the stand-ins for Bitwig and Live."""

import pytest

from tests.bitwig.fixtures import bitwig, bitwig_client
from tests.live.conftest import daw, guard, live, version
from tests.operations.songs.studio import Song
from tonewire import errors

__all__ = ["bitwig", "bitwig_client", "daw", "guard", "live", "version"]


def test_bitwig_is_inspected_through_its_saved_project(bitwig, bitwig_client):
    path = bitwig.open("polygrid-fx-chain")
    arranger = bitwig_client.arranger.inspect(0)
    lane = bitwig_client.automation.inspect(0, kind="mix", parameter_id="gain")
    assert (arranger.evidence.path, lane.evidence.source) == (str(path), "saved_file")
    assert (arranger.arranger.clips, lane.points, lane.modulated_normalized) == ([], [], None)
    token = bitwig_client.transport.command(
        "tempo", tempo_bpm=99, expected_project_token=lane.project_token, confirm=True
    ).project_token
    with pytest.raises(errors.StaleStateError, match=r"[Ss]ave"):
        bitwig_client.arranger.inspect(0)
    flat = [{"time": time, "normalized": 0.5, "interpolation": "hold"} for time in (0, 1)]
    with pytest.raises(errors.UnsupportedError):
        bitwig_client.automation.preview(
            flat, track_index=0, kind="mix", parameter_id="gain", expected_project_token=token
        )


def test_bitwig_reconciles_a_delivered_grid_and_refines_it_in_a_draft(bitwig, bitwig_client):
    client, song = bitwig_client, Song(bitwig_client, "techno, 8 bars", roles=["bass"])
    track_index = song.deliver().track_indexes["bass"]
    bitwig.do("select_device", track_index, 0)
    bitwig.do("add_track", "Effect", "Room")
    path = bitwig.save_as("Song")

    def guards():
        selected = client.devices.list()
        return song.role("bass") | {
            "expected_project_token": selected.project_token,
            "expected_selection_token": selected.selection_token,
        }

    graph = client.graph.read()
    places = {(module.x, module.y): module.instance_id for module in graph.modules.items}
    recipe = client.design.build(recipe=song.plan.synthesis_spec.voices[0].recipe).patch
    modules = {module.id: places[module.x, module.y] for module in recipe.modules}
    client.role.reconcile(
        **guards(), expected_graph_revision=graph.revision, module_bindings=modules
    )
    bitwig.do("open", path)
    bitwig.do("select_device", track_index, 0)
    revision = client.graph.read().revision
    client.role.reconcile(**guards(), expected_graph_revision=revision, module_bindings=modules)
    song.revise("timbre", "bass", brightness=0.9)
    session = client.role.prepare(**guards()).patch
    assert (session.parameter_only, session.remaining_steps) == (True, 1)
    step = client.patch_session.step(session_id=session.session_id, revision=1, confirm=True)
    assert (step.outcome, client.role.observe(**guards()).status) == ("staged", "observed")


def test_live_imports_and_is_inspected_but_binds_nothing(daw, guard):
    song = Song(daw)
    daw.tracks.select(0)
    receipt = daw.song_import.submit(**song.export(), **guard())
    track = {"track_index": receipt.track_indexes["percussion"]}
    (clip,) = daw.arranger.inspect(**track).arranger.clips
    source = daw.arranger.notes(**track, native_clip_id=clip.native_id)
    assert (source.note_count, source.complete) == (song.notes("percussion").total(), False)
    with pytest.raises(errors.UnsupportedError, match=r"delivery\.preview"):
        daw.role.bind_notes(**song.role("percussion"), **track)
    looped = daw.arranger.set_loop(
        clip.native_id, **track, expected_loop_enabled=False, enabled=True, **guard()
    )
    assert (looped.outcome, looped.clip.loop_enabled) == ("verified", True)
