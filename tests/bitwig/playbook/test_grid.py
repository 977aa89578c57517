"""Reading a Grid, and every way of changing one. Each ends with what Bitwig holds."""

import pytest

from tests import support
from tests.bitwig.playbook.producer import source_of, value_of
from tests.bitwig.stand_in import device_ids
from tests.tour.visitor import address
from tonewire import errors

pytestmark = pytest.mark.usefixtures("grid")
DECAY = {"module_id": "1", "parameter_id": "DECAY"}


def edit(call, name, **arguments):
    return call(name, **arguments, **call.graph_guard)


def test_inspect_and_explain_whatever_is_selected(call, bitwig):
    before = bitwig.state()["tracks"]
    assert call("get_grid_capabilities")["grid_graph"]["graph_available"]
    selected = call("get_selected_device_state")["properties"]
    assert selected["package_id"] == device_ids()["Poly Grid"]
    graph, analysis = call("get_grid_graph"), call("grid_analyze")
    assert [each["name"] for each in graph["modules"]["items"]] == ["Union", "ADSR", "Audio Out"]
    assert (analysis["revision"], analysis["active_nodes"]) == (graph["revision"], ["0", "1", "2"])
    modulators = call("get_grid_host_modulators")["modulators"]
    assert [each["name"] for each in modulators] == ["Vibrato", "Expressions"]
    assert bitwig.state()["tracks"] == before

    bitwig.do("set_volume", 0, 0.3)
    moved = call("get_grid_graph")
    assert (moved["modules"], "ago" in moved["evidence"]["caveat"]) == (graph["modules"], True)

    bitwig.do("add_device", 0, device_ids()["Polysynth"])
    bitwig.do("select_device", 0, 0)
    assert not call("get_grid_capabilities")["grid_graph"]["graph_available"]
    call.refusal(errors.UnsupportedError, "get_grid_graph")
    assert call.knobs()


def test_insert_cable_and_disconnect_a_module(call, bitwig):
    package_id = call("search_grid_modules", query="pink noise")["modules"][0]["package_id"]
    inserting, stale = {"package_id": package_id, "x": -2, "y": -1}, call.graph_guard
    call.refusal(errors.ConflictError, "grid_insert_module", **inserting, **stale)
    noise = edit(call, "grid_insert_module", **inserting | {"y": 4})["module_id"]
    call.refusal(errors.StaleStateError, "grid_insert_module", package_id=package_id, **stale)
    call.commit()
    assert call.playing_grid()["modules"] == ["Union", "ADSR", "Audio Out", "Noise"]

    cable = {"source_module_id": noise, "source_port": 0, "target_module_id": "2", "target_port": 0}
    call.refusal(errors.ConflictError, "grid_connect_modules", **cable, **call.graph_guard)
    bitwig.do("save")
    edit(call, "grid_disconnect_module", target_module_id="2", target_port=0)
    edit(call, "grid_connect_modules", **cable)
    call.commit()
    saved = call.as_saved()
    assert (source_of(saved["2"], "IN"), saved[noise]["x"], saved[noise]["y"]) == (noise, -2, 4)
    assert [each["name"] for each in call.chain()] == ["Poly Grid", "FX Grid"]


def test_tune_a_number_a_switch_and_an_option(call, bitwig):
    resolved = call("grid_resolve_parameter_value", **DECAY, display_value="125 ms")
    guard = {"expected_revision": resolved["revision"], "confirm": True}
    receipt = call("grid_set_module_parameter", **DECAY, value=resolved["value"], **guard)
    assert receipt["outcome"] == ("verified" if call.build == "proved" else "staged")
    call.refusal(
        errors.OutOfRangeError, "grid_set_module_parameter", **DECAY, value=9, **call.graph_guard
    )
    edit(call, "grid_set_module_parameter", module_id="0", parameter_id="KEYTRACK", value=False)
    edit(call, "grid_set_module_parameter", module_id="2", parameter_id="CLIP_MODE", value=0)
    bitwig.do("save")
    call.commit()
    saved = call.as_saved()
    assert (
        value_of(saved["1"], "DECAY"),
        value_of(saved["0"], "KEYTRACK"),
        value_of(saved["2"], "CLIP_MODE"),
    ) == (pytest.approx(0.5), False, 0)


def test_add_tune_and_connect_a_modulator(call):
    package_id = call("search_grid_modulators", query="lfo")["modules"][0]["package_id"]
    lfo = edit(call, "grid_insert_modulator", package_id=package_id)["module_id"]
    edit(call, "grid_set_modulator_parameter", module_id=lfo, parameter_id="TIMEBASE", value=5)
    ends = {"source_module_id": lfo, "target_module_id": "0", "target_port": "PITCH_IN"}
    edit(call, "grid_connect_modulator", **ends, source_port=0)
    assert "no_depth" in str(call("grid_analyze")["warnings"])
    edit(call, "grid_set_module_parameter", module_id="0", parameter_id="PITCH_MOD", value=0.25)
    call.commit()
    edit(call, "grid_set_modulator_parameter", module_id=lfo, parameter_id="RATE", value=0.5)
    call.commit()
    saved = call.as_saved()
    assert (value_of(saved[lfo], "TIMEBASE"), value_of(saved[lfo], "RATE")) == (5, 0.5)
    assert (source_of(saved["0"], "PITCH_IN"), value_of(saved["0"], "PITCH_MOD")) == (lfo, 0.25)
    assert call.playing_grid()["modulators"] == ["Vibrato", "Expressions"]


def test_clear_a_grid_and_recover_it_before_and_after_the_commit(call, bitwig):
    bitwig.do("add_track", "Audio", "Mine", 3)
    bitwig.do("save")
    graph, chain = call("get_grid_graph"), call.chain()
    cleared = edit(call, "grid_clear_graph")
    assert (cleared["ok"], cleared["state"]["modules"]["items"]) == (True, [])
    assert cleared["before"]["modules"] == graph["modules"]
    call("grid_project_undo", confirm=True)
    assert (call("get_grid_graph")["modules"], call.chain()) == (graph["modules"], chain)
    assert bitwig.track("Mine")

    call("grid_project_redo", confirm=True)
    call.commit()
    assert call.playing_grid()["modules"] == []
    call("grid_project_undo", confirm=True)
    assert call.chain() == chain
    assert call("get_grid_graph")["modules"] == graph["modules"]
    assert bitwig.track("Mine")


def test_set_voices_and_glide(call, bitwig):
    state = call("grid_voice_state", **call.token, glide_ms=125)
    assert state["resolved_glide_native"] == pytest.approx(0.5)
    bitwig.do("play")
    with pytest.raises(errors.PreconditionError, match="is playing"):
        call.set_voice("voices", 6)
    call("transport_stop")
    wanted = {"voices": 6, "voice_stacking": 2, "mono_mode": "digi_mono", "glide_ms": 125}
    wanted |= {"retrigger_mode": "never", "note_priority": "low", "legato_glide": True}
    for parameter, value in wanted.items():
        call.set_voice(parameter, value)
    call("grid_project_undo", confirm=True)
    call.commit()
    call.as_saved()
    assert call("grid_voice_state")["voice"] == state["voice"] | wanted | {"legato_glide": False}


def test_build_a_patch_in_steps_with_feedback_and_a_protected_cable(call):
    def cable(source, target, port="IN", **options):
        return {
            "source": source,
            "source_port": "OUT",
            "target": target,
            "target_port": port,
        } | options

    protected = {"source_module_id": "1", "source_port": "OUT"}
    recipe = {
        "musical_intent": "A filter that feeds itself.",
        "nodes": [
            {"alias": "osc", "instance_id": "0"},
            {"alias": "amp", "instance_id": "1"},
            {"alias": "tone", "package_id": "SVF", "x": 0, "y": 5},
        ],
        "parameters": [{"alias": "tone", "parameter_id": "CUTOFF", "display_value": "440 Hz"}],
        "connections": [cable("osc", "tone"), cable("tone", "amp"), cable("amp", "tone", "MOD_IN")],
        "protected_routes": [protected | {"target_module_id": "2", "target_port": "IN"}],
    }
    error = call.refusal(errors.ConflictError, "grid_patch_start", recipe=recipe)
    assert "allow_replace" in error.next_step
    recipe["connections"][1]["allow_replace"] = True
    call.refusal(errors.InvalidInputError, "grid_patch_start", recipe=recipe)
    recipe |= {"acknowledge_feedback": True, "feedback_reason": "It growls."}
    first = call("grid_patch_start", recipe=recipe)
    session = call("grid_patch_step", **address(first), confirm=True)
    call.refusal(errors.StaleStateError, "grid_patch_step", **address(first), confirm=True)
    call.finish(session)
    call.commit()
    saved = call.as_saved()
    assert [source_of(saved[id], "IN") for id in ("tone", "1", "2")] == ["0", "tone", "1"]
    assert value_of(saved["tone"], "CUTOFF") == pytest.approx(69)


def test_a_patch_session_freezes_when_the_user_changes_the_grid(call, bitwig):
    nodes = [{"alias": alias, "package_id": "Noise"} for alias in ("one", "two")]
    session = call("grid_patch_start", recipe={"musical_intent": "Hiss", "nodes": nodes})
    session = call("grid_patch_step", **address(session), confirm=True)
    bitwig.do("connect", 2, 0, "1", "MOD_OUT", "0", "PITCH_IN")
    bitwig.do("save")
    assert call("grid_patch_status", session_id=session["session_id"])["status"] == "frozen"
    call.refusal(errors.FrozenError, "grid_patch_step", **address(session), confirm=True)
    call.commit()
    saved = call.as_saved()
    assert (source_of(saved["0"], "PITCH_IN"), "one" in saved, "two" in saved) == ("1", True, False)


def test_undo_and_redo_a_value(call, bitwig):
    first = value_of(call.as_saved()["1"], "DECAY")
    edit(call, "grid_set_module_parameter", **DECAY, value=0.25)
    for name, value in (("grid_project_undo", first), ("grid_project_redo", 0.25)):
        call(name, confirm=True)
        (module,) = call("get_grid_graph", module_id="1")["modules"]["items"]
        assert value_of(module, "DECAY") == pytest.approx(value)
    call.commit()
    assert value_of(call.as_saved()["1"], "DECAY") == 0.25


@pytest.mark.parametrize("placement", ["replace", "beside"])
def test_one_undo_takes_back_one_commit_and_nothing_of_the_users(call, bitwig, placement):
    bitwig.do("rename_track", 0, "Mine")
    chains = [call.chain()]
    for name in ("Noise", "SVF"):
        if placement == "replace":
            bitwig.do("save")
        edit(call, "grid_insert_module", package_id=name)
        assert call.commit()["load"]["placement"] == placement
        chains.append(call.chain())
    bitwig.do("add_device", 2, device_ids()["Tool"])
    for name, steps in (("grid_project_undo", chains[::-1]), ("grid_project_redo", chains[1:])):
        for chain in steps:
            call(name, confirm=True)
            assert (call.chain(), bitwig.state()["tracks"][0]["name"]) == (chain, "Mine")


def test_one_undo_takes_back_a_preset_that_replaced_a_device(call):
    before, path = call.chain(), call.folder / "Pad.bwpreset"
    call("grid_patch_save", recipe="pad_warm", output_path=path)
    call("grid_load_preset", path=path, position="replace", **call.selection, confirm=True)
    assert [each["preset"] for each in call.chain()] == ["Pad", ""]
    call("grid_project_undo", confirm=True)
    assert call.chain() == before


def test_an_agent_gets_the_cleared_graph_without_asking(call):
    with support.connect_agent(host="bitwig") as agent:
        summary = agent.raw("grid_clear_graph", **call.graph_guard).structured_content
    assert len(summary["before"]["modules"]["items"]) == 3
