import pytest

from tonewire import errors
from tonewire.grid.recipes import recipe


def chain(studio):
    return [device.name for device in studio.client.devices.list().devices]


def test_a_whole_kit_arrives_in_one_review_and_one_undo_step(studio):
    graph, before = studio.client.graph, studio.patch
    preview = graph.preview(recipe="kit_808", target="selected_grid")
    assert "remove osc (Sawtooth)" in preview.losses
    assert studio.patch == before
    with studio.refuses(errors.NotAuthorizedError):
        graph.apply(preview.preview_id)
    assert graph.apply(preview.preview_id, confirm=True).outcome == "verified"
    assert studio.patch == recipe("kit_808").patch()
    with studio.refuses(errors.ConsumedError):
        graph.apply(preview.preview_id, confirm=True)
    studio.client.project.undo(confirm=True)
    assert studio.patch == before


def test_by_default_a_grid_in_use_is_left_alone(studio):
    preview = studio.client.graph.preview(recipe="bass_sub")
    assert (preview.target, preview.losses) == ("new_device", [])
    assert "already has the instrument" in preview.cautions[0]
    receipt = studio.client.graph.apply(preview.preview_id, confirm=True)
    assert chain(studio) == ["Poly Grid", "Poly Grid"]
    assert receipt.revision == studio.client.graph.read().revision


def test_by_default_an_empty_grid_is_filled(studio):
    studio.client.graph.clear(**studio.guard)
    assert studio.client.graph.preview(recipe="bass_sub").target == "selected_grid"


def test_new_grids_take_their_place_in_the_chain(studio):
    graph, index = studio.client.graph, studio.add_track()
    studio.client.tracks.select(0)
    for kind in ("fx", "poly", "note"):
        preview = graph.preview(design={"kind": kind}, track_index=index)
        graph.apply(preview.preview_id, confirm=True)
    studio.client.tracks.select(index)
    assert chain(studio) == ["Note Grid", "Poly Grid", "FX Grid"]


def test_a_design_changes_the_selected_grid_and_keeps_the_rest(studio):
    before = studio.patch
    design = {
        "modules": {"lfo": {"type": "LFO"}, "filter": {"values": {"CUTOFF": "500 Hz"}}},
        "routes": [{"source": "lfo", "target": "filter.CUTOFF", "amount": "1 oct"}],
    }
    preview = studio.client.graph.preview(selected=True, design=design)
    assert preview.losses == []
    assert preview.changes == [
        "add lfo (LFO)",
        "add route lfo > filter.CUTOFF by +12 st",
        "set filter.CUTOFF from 2 kHz to 500 Hz",
    ]
    studio.client.graph.apply(preview.preview_id, confirm=True)
    assert (studio.patch.modules[0], studio.patch.cables) == (before.modules[0], before.cables)


def test_a_replacement_keeps_the_device_s_own_modulators(studio):
    macro = {"id": "m", "name": "Macro", "package_id": "fe2f9584-cc26-4aef-bb4c-c52299b5b77e"}
    source = {"source_id": "m", "source_output": "SOURCE", "amount": 1}
    routes = [
        source | {"target_id": "device", "target_parameter": "PITCH_TRANSPOSE"},
        source | {"target_id": "filter", "target_parameter": "CUTOFF"},
    ]
    knob = {"name": "Lift", "slot": 0, "target_id": "m", "target_parameter": "VALUE"}
    extras = {"modulators": [macro], "routes": routes, "remote_controls": [knob]}
    studio.load(patch=studio.patch.model_dump() | extras)
    receipt = studio.load(recipe="bass_sub")
    assert "remove route m > filter.CUTOFF by +1 st" in receipt.changes
    patch = studio.patch
    assert ([m.id for m in patch.modulators], [r.target_id for r in patch.routes]) == (
        ["m"],
        ["device"],
    )
    assert (patch.remote_controls[-1].name, patch.remote_controls[-1].page) == (
        "Lift",
        "Perform (kept)",
    )


def test_an_edit_after_the_review_stops_the_apply(studio):
    preview = studio.client.graph.preview(recipe="bass_sub", target="selected_grid")
    studio.client.graph.insert_module("Sine", **studio.guard)
    with studio.refuses(errors.StaleStateError):
        studio.client.graph.apply(preview.preview_id, confirm=True)


def test_the_review_names_automation_that_is_lost_or_overrides(studio):
    studio.automate("filter", "CUTOFF")
    preview = studio.client.graph.preview
    removal = preview(selected=True, design={"remove": ["filter"]})
    assert "remove the automation of filter.CUTOFF" in removal.losses
    retuned = preview(selected=True, design={"modules": {"filter": {"values": {"CUTOFF": 60}}}})
    assert retuned.cautions == ["filter.CUTOFF has automation, which overrides its new value."]
    revision = studio.client.graph.read().revision
    done = studio.client.graph.remove_module("filter", expected_revision=revision, confirm=True)
    assert "remove the automation of filter.CUTOFF" in done.changes


def test_a_patch_of_another_kind_does_not_replace_a_grid(studio):
    with studio.refuses(errors.ConflictError, "FX Grid patch"):
        studio.load(design={"kind": "fx"})


def test_a_patch_is_not_delivered_without_its_samples(studio):
    sample = {"module_id": "osc", "kind": "sample", "embedded": True}
    with studio.refuses(errors.UnsupportedError, "without: the sample"):
        studio.load(patch=studio.patch.model_dump() | {"assets": [sample]})


@pytest.mark.parametrize("source", [{}, {"selected": True}])
def test_the_selected_grid_is_analysed_with_its_identity(studio, source):
    analysis, graph = studio.client.design.analyze(**source), studio.client.graph.read()
    assert (analysis.graph_id, analysis.revision) == (graph.graph_id, graph.revision)
    assert (analysis.host, analysis.signal_paths) == ("offline", ["osc > filter > amp > out"])
