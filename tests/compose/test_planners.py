import json

import numpy as np
import pytest
import soundfile

from tonewire.grid.catalogue import module_types
from tonewire.grid.design import build_design
from tonewire.grid.recipes import recipe
from tonewire.music.meter import parse_meter
from tonewire.music.notation import parse_notes
from tonewire.music.scales import Key
from tonewire.music.score import Score, Track
from tonewire.render.song import render_score
from tonewire_protocol.errors import ConflictError, InvalidValueError, OutOfRangeError


def built(instrument):
    """Building fails on any module, port or parameter that the catalogue lacks."""
    patch = recipe(instrument.recipe).patch(instrument.controls)
    return build_design(instrument.design, patch) if instrument.design else patch


def test_every_live_set_can_be_built_and_played(client):
    styles = client.live_set.styles().styles
    assert len(styles) >= 12
    for style in styles:
        plan = client.live_set.plan(style=style.id, meter="7/8")
        patches = {role.id: built(role.instrument) for role in plan.roles}
        for macro in plan.macros:
            module_id, parameter_id = macro.target.split(".")
            patch = patches[macro.role_id]
            module = next(module for module in patch.modules if module.id == module_id)
            assert macro.minimum <= macro.neutral <= macro.maximum > macro.minimum
            kind = module_types()[module.package_id]
            assert kind.value(module.values, parameter_id) == pytest.approx(macro.neutral, abs=1e-5)
            assert macro.name in [control.name for control in patch.remote_controls]
        assert not {route.role_id for route in plan.modulation_routes} & {"kick", "bass"}
        for scene in plan.scenes:
            assert scene.role_ids == list(scene.clips) != []
            for text in scene.clips.values():
                phrase = parse_notes(text, meter=parse_meter(plan.meter))
                assert phrase.length_ticks == scene.clip_bars * 1680


def test_agency_trades_movement_for_macros(client):
    hands_off, hands_on = (client.live_set.plan(style="trance", agency=level) for level in (0, 1))
    assert (len(hands_off.macros), len(hands_on.macros)) == (2, 8)
    assert hands_off.modulation_routes != hands_on.modulation_routes == []


def test_a_focal_role_joins_the_set_and_leads_the_macros(client):
    plan = client.live_set.plan(brief="lofi live set, 80 bpm", focal_roles=["acid"])
    assert (plan.macros[0].role_id, plan.tempo_bpm, plan.unresolved_requests) == ("acid", 80, [])
    song = client.song.plan(**plan.song.model_dump())
    assert [role.id for role in song.roles] == [role.id for role in plan.roles]
    with pytest.raises(ConflictError):
        client.live_set.plan(brief="techno, no acid", focal_roles=["acid"])
    with pytest.raises(OutOfRangeError, match="stretches"):
        client.live_set.plan(brief="a 60 minute techno set")


def test_every_soundscape_can_be_built_and_stays_in_its_key(client):
    for style in client.soundscape.styles().styles:
        for scale in ("minor", "major pentatonic"):
            plan = client.soundscape.plan(style=style.id, key=f"B {scale}", density=1, motion=1)
            assert [layer.instrument.recipe for layer in plan.layers] == style.recipes
            for layer in plan.layers:
                assert built(layer.instrument).modules
                phrase = parse_notes(layer.notes)
                assert phrase.length_ticks == layer.bars * 1920
                assert set(phrase.notes["pitch"] % 12) <= set(Key.of("B", scale).pitch_classes)


def test_a_soundscapes_movement_is_in_its_sound(client, tmp_path):
    def swing_db(motion):
        layer = client.soundscape.plan(brief="wind", density=0, motion=motion).layers[0]
        track = Track("wind", "Wind", parse_notes("C3:3").notes, built(layer.instrument))
        path = tmp_path / f"{motion}.wav"
        render_score(Score("Wind", 1_000_000, (4, 4), 5760, (track,)), path, dry=True)
        audio, rate = soundfile.read(path)
        levels = audio[2 * rate : 12 * rate, 0].reshape(10, -1).std(axis=1)
        return np.ptp(20 * np.log10(levels))

    assert swing_db(0.5) > swing_db(0) + 6


def test_the_planners_work_through_every_face(face):
    live = face.call("grid_live_set_plan", brief="psytrance, 145 bpm, with lasers", agency=1)
    assert (live["style"], live["unresolved_requests"]) == ("psytrance", ["lasers"])
    assert face.call("grid_list_live_set_styles")["styles"][0]["subgenres"]
    scape = face.call("grid_soundscape_plan", brief="dark ambient drone in D, no bass, with frogs")
    assert (scape["style"], scape["key"], scape["unresolved_requests"]) == (
        "drone",
        "D phrygian",
        ["frogs"],
    )
    assert [layer["id"] for layer in scape["layers"]] == ["pad", "riser"]
    assert face.call("grid_list_soundscape_styles")["styles"][0]["id"] == "drift"
    with pytest.raises(InvalidValueError, match="drone"):
        face.call("grid_soundscape_plan", style="polka")


def test_an_agent_follows_the_live_set_workflow_to_a_patch(agent):
    summary = agent.raw("grid_live_set_plan", brief="acid techno", agency=0.9).structured_content
    assert len(json.dumps(summary, separators=(",", ":"))) < 8000
    assert agent.call("grid_track_start", **summary["song"])["plan"]["style"] == summary["style"]
    full = agent.call("grid_live_set_plan", brief="acid techno", agency=0.9, detail="full")
    acid = next(role for role in full["roles"] if role["id"] == "acid")
    patch_id = agent.call("grid_patch_build", **acid["instrument"])["patch_id"]
    assert "brightness_sway" in json.dumps(agent.call("grid_analyze", patch_id=patch_id))
