"""Designing a patch, and editing it in the offline project."""

from tests.tour.visitor import address

NOUNS = {"catalogue", "design", "files", "sound", "graph", "voice", "patch_session"}


def visit(call):
    call("search_grid_modules", query="filter")
    call("grid_describe_module", module="SVF")
    call("grid_list_recipes")
    patch = {"patch_id": call("grid_patch_build", design=design(call.size))["patch_id"]}
    call("grid_analyze", **patch)
    call("grid_patch_draw", **patch, output_dir=call.folder)
    call("grid_patch_render", **patch, hold_seconds=call.size.passage_bars / 2)
    preset = call("grid_patch_save", **patch, output_path=call.folder / "Voice.bwpreset")["path"]
    call("grid_file_read", path=preset)

    preview = call("grid_patch_preview", **patch, target="selected_grid")
    call("grid_patch_apply", preview_id=preview["preview_id"], confirm=True)
    _edit(call)
    _step_through_a_session(call)
    voice = call("grid_voice_state")
    tokens = ("project_token", "selection_token", "voice_revision")
    expected = {f"expected_{token}": voice[token] for token in tokens}
    call("grid_set_voice_parameter", parameter="voices", value=4, **expected, confirm=True)
    call("grid_clear_graph", **call.graph_guard)


def design(size):
    """A subtractive voice, with layers of oscillator that are each mixed into the next."""
    modules = {
        "osc": {"type": "Sawtooth"},
        "filter": {"type": "SVF", "values": {"CUTOFF": "2 kHz"}},
        "amp": {"type": "ADSR"},
        "out": {"type": "Audio Out"},
    }
    cables, last = [], "osc"
    for layer in range(size.modules // 2):
        modules |= {f"sine{layer}": {"type": "Sine"}, f"blend{layer}": {"type": "Blend"}}
        cables += [f"{last} > blend{layer}", f"sine{layer} > blend{layer}.IN2"]
        last = f"blend{layer}"
    return {
        "name": "Voice",
        "modules": modules,
        "cables": [*cables, f"{last} > filter > amp > out"],
    }


def _edit(call):
    revision = call("get_grid_graph")["revision"]

    def edit(name, **arguments):
        nonlocal revision
        receipt = call(name, **arguments, expected_revision=revision, confirm=True)
        revision = receipt["revision"]
        return receipt

    modulation = {"target_module_id": "filter", "target_port": "MOD_IN"}
    noise = edit("grid_insert_module", package_id="Noise")["module_id"]
    edit("grid_connect_modules", source_module_id=noise, source_port=0, **modulation)
    edit("grid_disconnect_module", **modulation)
    edit("grid_remove_module", module_id=noise)
    decay = {"module_id": "amp", "parameter_id": "DECAY"}
    value = call("grid_resolve_parameter_value", **decay, display_value="120 ms")["value"]
    edit("grid_set_module_parameter", **decay, value=value)
    package_id = call("search_grid_modulators", query="lfo")["modules"][0]["package_id"]
    lfo = edit("grid_insert_modulator", package_id=package_id)["module_id"]
    edit("grid_set_modulator_parameter", module_id=lfo, parameter_id="TIMEBASE", value=5)
    edit("grid_connect_modulator", source_module_id=lfo, source_port=0, **modulation)
    call("get_grid_host_modulators")


def _step_through_a_session(call):
    cutoff = {"alias": "tone", "parameter_id": "CUTOFF"}
    control = {"name": "tone", "units": "normalized", "polarity": "unipolar"}
    control |= {"minimum": 0, "maximum": 1, "neutral": 0.5}
    recipe = {
        "musical_intent": "A darker voice.",
        "nodes": [{"alias": "tone", "instance_id": "filter"}],
        "parameters": [cutoff | {"display_value": "300 Hz"}],
        "controls": [control | {"destinations": [cutoff | {"scale": 48, "offset": 60}]}],
    }
    session = call("grid_patch_start", recipe=recipe)
    while session["status"] == "preview":
        session = call("grid_patch_step", **address(session), confirm=True)
    call("grid_patch_status", session_id=session["session_id"])
    call("grid_patch_control", **address(session), control="tone", value=0.8)
    call("grid_patch_restore", **address(session))
