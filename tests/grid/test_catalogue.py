import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tonewire import errors
from tonewire.grid.catalogue import find_module_type, module_types
from tonewire.grid.checks import check_patch
from tonewire.grid.lookup import search
from tonewire.grid.manual import module_manual
from tonewire.grid.values import display, resolve

SCALED = [
    (kind, parameter)
    for kind in module_types().values()
    for parameter in kind.parameters.values()
    if parameter.known_scale and parameter.known_scale.unit != "°"
]


def test_all_232_modules_have_the_ports_and_displays_captured_from_bitwig(shared):
    captured = json.loads((shared / "reference/grid/modules.json").read_bytes())["modules"]
    assert len(captured) == len(module_types()) == 232
    compared = 0
    for module in captured:
        kind = module_types()[module["package_id"]]
        assert (list(kind.inputs), list(kind.outputs)) == (module["inputs"], module["outputs"])
        for seen in module["parameters"]:
            scale = kind.parameters[seen["id"]].known_scale
            number, _, unit = seen.get("display", "").partition(" ")
            factor = {"ms": 1e-3, "s": 1, "Hz": 1, "kHz": 1e3, "dB": 1, "%": 1}.get(unit)
            if scale and factor:
                shown = pytest.approx(float(number) * factor, rel=0.01, abs=0.06 * factor)
                assert scale.to_unit(seen["default"]) == shown, (kind.name, seen["id"])
                compared += 1
    assert compared > 200


def test_real_presets_keep_to_the_catalogue_s_ports_ranges_and_options(real_patches):
    for patch in real_patches.values():
        check_patch(patch)
        assert all(module.package_id in module_types() for module in patch.modules)


def test_every_module_is_found_first_by_its_own_name_and_has_a_manual():
    for kind in module_types().values():
        assert find_module_type(kind.name.upper()) is kind
        assert search(kind.name)[0] is kind
        assert len(module_manual(kind).parameters) == len(kind.parameters)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("lowpass ld", "Low-pass LD"),
        ("phase sine", "Ø Sine"),
        ("Bi -> Uni", "Bi → Uni"),
        (">=", "≥"),
    ],
)
def test_names_can_be_typed_on_any_keyboard(typed, name):
    assert find_module_type(typed).name == name


@pytest.mark.parametrize(
    ("purpose", "name"),
    [
        ("acid", "Low-pass LD"),
        ("supersaw", "Swarm"),
        ("bit crusher", "Quantizer"),
        ("formant filter", "Vowels"),
    ],
)
def test_modules_are_found_by_purpose(client, purpose, name):
    assert client.catalogue.search(purpose).modules[0].name == name


@given(st.floats(0, 1))
def test_every_display_reads_back_as_nearly_the_same_value(share):
    for kind, parameter in SCALED:
        native = parameter.minimum + (0.01 + 0.98 * share) * (parameter.maximum - parameter.minimum)
        values = {**parameter.scale_needs, parameter.id: native}
        again = resolve(kind, parameter.id, display(kind, parameter.id, values), values)
        tolerance = (parameter.maximum - parameter.minimum) / 100
        assert again == pytest.approx(native, abs=tolerance), (kind.name, parameter.id)


def test_the_ends_of_each_stated_musical_range_are_accepted():
    assert len(SCALED) > 100
    for kind, parameter in SCALED:
        for end in (parameter.minimum, parameter.maximum):
            values = {**parameter.scale_needs, parameter.id: end}
            shown = display(kind, parameter.id, values)
            again = resolve(kind, parameter.id, shown, values)
            assert display(kind, parameter.id, values | {parameter.id: again}) == shown


def test_a_guessed_scale_converts_nothing():
    guessed = [
        (k, p) for k in module_types().values() for p in k.parameters.values() if p.basis == "guess"
    ]
    assert guessed
    for kind, parameter in guessed:
        with pytest.raises(errors.UnsupportedError, match="not known"):
            resolve(kind, parameter.id, f"0 {parameter.scale.unit}", {})


def test_the_catalogue_is_paged_and_described_through_every_face(face):
    page = face.call("search_grid_modules", offset=230)
    assert (len(page["modules"]), page["total"], "next_offset" in page) == (2, 232, False)
    modulators = face.call("search_grid_modulators", limit=99)["modules"]
    assert {"LFO", "ADSR", "Steps"} < {module["name"] for module in modulators}
    assert not {"Noise", "SVF", "Ø Sine"} & {module["name"] for module in modulators}
    manual = face.call("grid_describe_module", module="lfo")
    rate = next(each for each in manual["parameters"] if each["id"] == "RATE")
    assert rate["scale"] == "Hz = x, while TIMEBASE is Hertz"
