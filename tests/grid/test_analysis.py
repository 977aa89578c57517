import pytest

from tonewire.grid.analysis.report import analyze
from tonewire.grid.design import build_design
from tonewire.grid.recipes import recipe
from tonewire.models import PatchDesign


def analysis(modules, cables, **rest):
    """Modules are written as `id: type` or `id: (type, values)`."""
    entries = {id: (m, {}) if isinstance(m, str) else m for id, m in modules.items()}
    designed = {id: {"type": kind, "values": values} for id, (kind, values) in entries.items()}
    return analyze(build_design(PatchDesign(modules=designed, cables=cables, **rest)))


def test_cables_routes_and_precords_are_told_apart():
    found = analysis(
        {
            "osc": "Sine",
            "env": "AD",
            "filter": ("SVF", {"CUTOFF_MOD": 0.2, "KEYTRACK": 0}),
            "lfo": "LFO",
            "stray": "Abs",
            "sink": "Pan",
            "note": "Comment",
            "out": "Audio Out",
            "spare": "Audio Out",
        },
        ["osc > filter > out", "env > filter.MOD_IN", "stray > sink"],
        routes=[{"source": "lfo", "target": "osc.PITCH", "amount": "-1 st"}],
    )
    assert found.edges.signal == ["osc.OUT > filter.IN", "filter.OUT > out.IN"]
    assert found.edges.control == ["env.MOD_OUT > filter.MOD_IN"]
    assert found.edges.unknown == ["stray.OUT > sink.IN"]
    assert found.active_nodes == ["osc", "env", "filter", "out", "spare"]
    assert (found.modulating_nodes, found.orphan_nodes) == (["lfo"], ["stray", "sink"])
    assert found.disconnected_output_inputs == ["spare.IN"]
    assert found.unused_outputs == ["env.OUT", "lfo.OUT", "stray.SIGN", "sink.OUT"]
    assert found.routes == ["lfo > osc.PITCH by -1 st"]
    assert {each.parameter_id: each.module_ids for each in found.precords} == {
        "KEYTRACK": ["osc"],
        "GATE": ["env"],
        "RETRIGGER": ["lfo"],
    }


@pytest.mark.parametrize(
    ("code", "modules", "cables"),
    [
        ("no_depth", {"a": "AD", "b": "Sine"}, ["a > b.PITCH_IN > out"]),
        (
            "double_pitch",
            {"a": "Pitch In", "b": ("Sine", {"PITCH_MOD": 1})},
            ["a > b.PITCH_IN > out"],
        ),
        ("double_gate", {"a": "Clock", "b": "AD"}, ["a.GATE_OUT > b.GATE_IN > out"]),
        ("phase_ignored", {"a": "Phasor", "b": "Steps"}, ["a > b.PHASE_IN > out"]),
        ("empty_envelope", {"a": "AD"}, ["a.OUT > out"]),
        ("feedback", {"a": "Add", "b": "Long Delay"}, ["a > b > a.IN2 > out"]),
        ("disconnected_output", {}, []),
    ],
)
def test_each_common_mistake_has_its_warning(code, modules, cables):
    found = analysis({**modules, "out": "Audio Out"}, cables)
    assert [warning.code for warning in found.warnings] == [code]


def test_a_patch_that_cannot_sound_is_warned_of():
    assert [each.code for each in analysis({"a": "Sine"}, []).warnings] == ["no_output"]
    unheld = analysis({"a": "Sine", "out": "Audio Out"}, ["a > out"], voice={"voices": 4})
    assert [each.code for each in unheld.warnings] == ["no_voice_lifetime"]


def test_separate_loops_are_listed_separately():
    modules = dict.fromkeys("abc", "Add") | {"d": "Long Delay", "out": "Audio Out"}
    found = analysis(modules, ["a > d > a > b > c > out", "c > c.IN2"])
    assert sorted(map(sorted, found.feedback_loops)) == [["a", "d"], ["c"]]


@pytest.mark.parametrize(
    ("recipe_id", "intent"),
    [
        ("kit_909", "drum kit"),
        ("kick_techno", "drum voice"),
        ("acid_saw", "subtractive voice"),
        ("arp_bell", "FM voice"),
        ("bass_organ", "additive voice"),
        ("vocal_choir", "vocal or formant sound"),
    ],
)
def test_intents_are_recognised(recipe_id, intent):
    assert intent in [each.intent for each in analyze(recipe(recipe_id).patch()).intent_hypotheses]


def test_every_cable_and_module_of_a_real_patch_is_accounted_for(real_patches):
    for patch in real_patches.values():
        found = analyze(patch)
        assert sum(len(lane) for _, lane in found.edges) == len(patch.cables)
        sorted_out = [*found.active_nodes, *found.modulating_nodes, *found.orphan_nodes]
        assert len(sorted_out) == len(set(sorted_out))
        assert len(found.routes) == len(patch.routes)
        assert bool(patch.devices) == any("Devices before" in line for line in found.uncertainty)
