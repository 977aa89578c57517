from hypothesis import given
from hypothesis import strategies as st

from tonewire.grid.builder import PatchBuilder
from tonewire.grid.difference import difference
from tonewire.grid.merging import counterparts, merge, renamed
from tonewire.grid.recipes import recipe
from tonewire_protocol.models.patch import DrawnCurve, Modulator


def base():
    builder = PatchBuilder()
    builder.add("Sine", "a") >> builder.add("SVF", "filter") >> builder.add("Audio Out", "out")
    builder.add("Sine", "b")
    builder.add("LFO", "lfo")
    return builder.build()


def edited(change):
    builder = PatchBuilder.editing(base())
    change(builder)
    return builder.build()


def cables(patch):
    return {(c.source_module_id, c.target_module_id, c.target_port) for c in patch.cables}


def test_changes_to_different_things_are_all_kept():
    ours = edited(lambda b: (b["filter"].set(CUTOFF=50), b.add("Noise", "n") >> b["a"]["PITCH_IN"]))
    theirs = edited(lambda b: (b["filter"].set(RESONANCE=1), b["lfo"] >> b["filter"]["MOD_IN"]))
    merged, overruled = merge(base(), ours, theirs)
    assert cables(merged) == cables(ours) | cables(theirs)
    assert merged.modules[1].values == {"CUTOFF": 50, "RESONANCE": 1}
    assert overruled == []


def test_where_both_changed_one_thing_theirs_wins_and_ours_is_named():
    def rewire(source, cutoff):
        return edited(
            lambda b: (b.connect(b[source], b["out"], replace=True), b["filter"].set(CUTOFF=cutoff))
        )

    merged, overruled = merge(base(), rewire("a", 40), rewire("b", 80))
    assert merged == rewire("b", 80)
    assert sorted(overruled) == ["cables out.IN", "modules filter values CUTOFF"]


def test_nothing_is_left_hanging_from_a_removed_module():
    ours = edited(lambda b: b["lfo"] >> b["filter"]["MOD_IN"])
    merged, overruled = merge(base(), ours, edited(lambda b: b.remove("lfo")))
    assert cables(merged) == cables(base())
    assert overruled == ["cables at a module that one side removed"]


def test_a_module_that_they_cabled_meanwhile_is_not_removed():
    theirs = edited(lambda b: b["lfo"] >> b["filter"]["MOD_IN"])
    merged, overruled = merge(base(), edited(lambda b: b.remove("lfo")), theirs)
    assert merged == theirs
    assert overruled == ["the removal of lfo"]


@given(st.data())
def test_modules_are_recognised_after_deletions_renumber_them(data):
    patch = recipe("kit_909").patch()
    builder = PatchBuilder.editing(patch)
    for module in data.draw(st.lists(st.sampled_from(patch.modules), unique_by=lambda m: m.id)):
        builder.remove(module.id)
    numbers = {module.id: str(n) for n, module in enumerate(builder.build().modules)}
    found = counterparts(patch, renamed(builder.build(), numbers))
    assert found == {number: id for id, number in numbers.items()}


def test_a_redrawn_curve_and_every_edit_of_a_modulator_are_differences():
    builder = PatchBuilder()
    builder.add("Segments", "shape")
    steps = Modulator(id="mod0", package_id="ed2dcfa1-3fa1-41aa-9d05-c680f31f4478", name="Steps")
    before = builder.build().model_copy(update={"modulators": [steps]})
    curve = DrawnCurve(points=[[0, 0, 0], [1, 1, 0]])
    edits = [
        {"modules": [before.modules[0].model_copy(update={"curve": curve})]},
        *(
            {"modulators": [steps.model_copy(update=edit)]}
            for edit in (
                {"curve": curve},
                {"arrays": {"DATA": [1.0]}},
                {"enabled": False},
                {"per_voice": True},
                {"label": "Mine"},
            )
        ),
    ]
    changed = [difference(before, before.model_copy(update=edit)).changes for edit in edits]
    assert [*map(len, changed)] == [1] * 6
