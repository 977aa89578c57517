"""The Grid workflows, followed step by step by a real MCP client."""

import json

import pytest

from tests.mcp.follower import Follower

pytestmark = pytest.mark.usefixtures("studio")


def guard(agent):
    return {"expected_revision": agent.call("get_grid_graph")["revision"], "confirm": True}


def module(agent, module_id):
    return agent.call("get_grid_graph", module_id=module_id)["modules"]["items"][0]


def parameter(agent, module_id, parameter_id):
    return next(p for p in module(agent, module_id)["parameters"] if p["id"] == parameter_id)


def test_a_grid_is_explained_and_drawn(agent):
    with Follower(agent, "explain-grid", []) as call:
        assert call("get_grid_capabilities")["grid_graph"]["graph_available"]
        call("get_selected_device_state")
        graph, analysis = call("get_grid_graph"), call("grid_analyze")
        assert analysis["revision"] == graph["revision"]
        assert analysis["intent_hypotheses"][0]["intent"] == "subtractive voice"
        assert call("grid_patch_draw")["png_path"].endswith(".png")
        assert [part.type for part in agent.raw("grid_patch_draw").content] == ["text", "image"]


def test_a_changed_recipe_is_heard_and_put_in_the_grid(agent):
    with Follower(agent, "design-patch", []) as call:
        assert "bass_reese" in str(call("grid_list_recipes", role="bass"))
        ladder = call("search_grid_modules", query="ladder")["modules"][0]["name"]
        assert "CUTOFF" in str(call("grid_describe_module", module=ladder))
        design = {"modules": {"filter": {"values": {"CUTOFF": "400 Hz"}}}}
        built = call("grid_patch_build", recipe="bass_reese", design=design)
        assert built["warnings"] == []
        heard = call("grid_patch_render", patch_id=built["patch_id"], hold_seconds=0.2)
        assert heard["measurement"]["technical_pass"]
        review = call("grid_patch_preview", patch_id=built["patch_id"], target="selected_grid")
        receipt = call("grid_patch_apply", preview_id=review["preview_id"], confirm=True)
        assert receipt["outcome"] == "verified"
        (ladder,) = call("get_grid_graph", module_id="filter")["modules"]["items"]
        assert ladder["settings"]["CUTOFF"] == "400 Hz"


def test_a_module_is_found_by_purpose_and_placed(agent):
    found = agent.call("search_grid_modules", query="pink noise")["modules"][0]
    place = {"package_id": found["package_id"], "x": -4096, "y": 4096}
    added = module(agent, agent.call("grid_insert_module", **place, **guard(agent))["module_id"])
    assert added | place | {"name": "Noise"} == added


def test_a_cable_is_connected_and_disconnected(agent):
    target = {"target_module_id": "filter", "target_port": 1}
    agent.call(
        "grid_connect_modules", source_module_id="osc", source_port=0, **target, **guard(agent)
    )
    assert module(agent, "filter")["inputs"][1]["source"] == {"module_id": "osc", "port": "OUT"}
    agent.call("grid_disconnect_module", **target, **guard(agent))
    assert module(agent, "filter")["inputs"][1] == {"name": "MOD_IN"}


def test_a_value_is_resolved_from_its_display_and_set(agent):
    assert parameter(agent, "amp", "DECAY")["editable"]
    where = {"module_id": "amp", "parameter_id": "DECAY"}
    resolved = agent.call("grid_resolve_parameter_value", **where, display_value="120 ms")
    assert resolved["current_display"] == "841 ms"
    checked = {"value": resolved["value"], "expected_revision": resolved["revision"]}
    agent.call("grid_set_module_parameter", **where, **checked, cooperative=True)
    assert parameter(agent, "amp", "DECAY")["display"] == "120 ms"


def test_a_new_modulator_is_warned_of_until_it_has_a_depth(agent):
    package_id = agent.call("search_grid_modulators", query="lfo")["modules"][0]["package_id"]
    assert agent.call("get_grid_host_modulators")["routes"] == []
    lfo = agent.call("grid_insert_modulator", package_id=package_id, **guard(agent))["module_id"]
    timebase = {"module_id": lfo, "parameter_id": "TIMEBASE", "value": 5}
    agent.call("grid_set_modulator_parameter", **timebase, **guard(agent))
    ends = {
        "source_module_id": lfo,
        "source_port": 0,
        "target_module_id": "filter",
        "target_port": 1,
    }
    agent.call("grid_connect_modulator", **ends, **guard(agent))
    assert [each["code"] for each in agent.call("grid_analyze")["warnings"]] == ["no_depth"]
    depth = {"module_id": "filter", "parameter_id": "CUTOFF_MOD", "value": "12 st"}
    agent.call("grid_set_module_parameter", **depth, **guard(agent))
    assert agent.call("grid_analyze")["warnings"] == []
    assert module(agent, lfo)["settings"] == {"TIMEBASE": "8th note"}


def test_a_cleared_grid_comes_back_whole_with_undo(agent):
    copy = agent.call("grid_patch_build", selected=True)["patch_id"]
    assert agent.call("grid_clear_graph", **guard(agent))["before"]["modules"]["count"] == 4
    assert agent.call("get_grid_graph")["modules"] == {"count": 0, "items": []}
    agent.call("grid_project_undo", confirm=True)
    assert agent.call("grid_patch_build", selected=True)["patch_id"] == copy


def test_voice_settings_are_set_one_after_another(agent):
    token = agent.call("grid_song_state")["project_token"]
    for name, value in (("legato_glide", True), ("glide_ms", 60)):
        state = agent.call("grid_voice_state", expected_project_token=token)
        tokens = {
            f"expected_{key}": state[key]
            for key in ("project_token", "selection_token", "voice_revision")
        }
        agent.call("grid_set_voice_parameter", parameter=name, value=value, **tokens, confirm=True)
    voice = agent.call("grid_voice_state")["voice"]
    assert (voice["legato_glide"], voice["glide_ms"]) == (True, 60)


def test_a_recipe_is_built_step_by_step(face):
    recipe = {
        "musical_intent": "Filter FM from noise.",
        "nodes": [
            {"alias": "hiss", "package_id": "Noise"},
            {"alias": "f", "instance_id": "filter"},
        ],
        "parameters": [{"alias": "f", "parameter_id": "CUTOFF_MOD", "display_value": "5 st"}],
        "connections": [
            {"source": "hiss", "source_port": "OUT", "target": "f", "target_port": "MOD_IN"}
        ],
    }
    session = face.call("grid_patch_start", recipe=recipe)
    while session["status"] == "preview":
        at = {"session_id": session["session_id"], "revision": session["revision"]}
        session = face.call("grid_patch_step", **at, confirm=True)
    assert face.call("grid_patch_status", session_id=session["session_id"])["completed_steps"] == 3
    assert "hiss.OUT > filter.MOD_IN" in face.call("grid_analyze")["edges"]["control"]


@pytest.mark.parametrize("name", ["get_grid_graph", "grid_analyze", "grid_patch_build"])
def test_a_typical_patch_is_reported_in_under_8_kb(studio, agent, name):
    studio.load(recipe="lead_supersaw")
    assert len(json.dumps(agent.raw(name).structured_content)) < 8000
