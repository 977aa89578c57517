"""The stand-in itself: it enforces every rule, and reads and writes real files."""

import json

import pytest

from tests.bitwig import own_project
from tests.bitwig.stand_in import (
    StandIn,
    device_ids,
    own_api_classes,
    project_like,
    real_project,
    stand_in_classes,
)
from tonewire.formats.bitwig.presets import new_preset
from tonewire.formats.bitwig.reader import SavedFile, open_file, read_patches
from tonewire.grid.catalogue import module_types
from tonewire.grid.recipes import recipe, recipes


@pytest.fixture
def stand_in(home):
    """No extension runs in it."""
    stand_in = StandIn(home)
    yield stand_in
    stand_in.close()


def test_a_careless_extension_meets_all_21_rules(stand_in):
    stand_in.open()
    assert stand_in.do("break_rules") == {str(rule): True for rule in range(1, 22)}


def test_it_compiles_without_the_listing_of_bitwigs_api():
    assert (stand_in_classes(own_api_classes()) / "standin/StandIn.class").is_file()


def test_what_it_has_installed_is_what_bitwig_has(shared):
    def listed(name, key):
        return json.loads((shared / "reference" / name).read_bytes())[key]

    devices = listed("bitwig/native-devices.json", "devices")
    assert device_ids() == {each["name"]: each["uuid"] for each in devices}
    assert {id: [[*kind.inputs], [*kind.outputs]] for id, kind in module_types().items()} == {
        each["package_id"]: [each["inputs"], each["outputs"]]
        for each in listed("grid/modules.json", "modules")
    }


@pytest.mark.parametrize("name", own_project.GRIDS)
def test_our_project_has_only_fields_of_the_real_one_and_reads_like_it(name):
    real = open_file(real_project(name))
    ours = SavedFile.decode(project_like(name), real.path)

    def fields(saved):
        nodes = saved.document.nodes
        return {(n.class_id, key, type(v)) for n in nodes for key, v in n.fields.items() if v}

    def reading(saved):
        described = saved.describe()
        unlike = {"id": True, "colour": True, "mixer": {"sends"}}
        return (
            described.project.model_dump(exclude={"tracks": {"__all__": unlike}}),
            described.unavailable,
            described.grid_outlines,
        )

    assert fields(ours) <= fields(real)
    assert reading(ours) == reading(real)


@pytest.mark.parametrize("name", own_project.GRIDS)
def test_an_untouched_project_saves_to_the_same_bytes(stand_in, name):
    path = stand_in.open(name)
    original = path.read_bytes()
    path.unlink()
    stand_in.do("save")
    assert path.read_bytes() == original


def test_a_save_holds_new_tracks_and_their_presets(stand_in, tmp_path):
    patch = recipe("acid_saw").patch()
    (tmp_path / "acid.bwpreset").write_bytes(new_preset(patch).content)
    stand_in.do("add_track", "Instrument", "Säure")
    stand_in.do("load_preset", 0, tmp_path / "acid.bwpreset")
    stand_in.do("add_device", 0, device_ids()["Reverb"])
    path = stand_in.save_as("New")
    stand_in.do("add_track", "Effect", "Room")
    stand_in.do("save")
    before = stand_in.track("Säure")

    (saved,) = read_patches(path)
    assert len(saved.cables) == len(patch.cables) == len(before["devices"][0]["cables"])
    stand_in.do("open", path)
    assert stand_in.track("Säure")["id"] == before["id"]
    assert [each["name"] for each in stand_in.track("Säure")["devices"]] == [
        each["name"] for each in before["devices"]
    ]


def test_its_preset_reader_takes_what_bitwig_wrote(stand_in, shared):
    real = list((shared / "reference/bitwig/files/presets").glob("Generative-202[3-6]*.bwpreset"))
    for path in real:
        assert stand_in.do("accepts_preset", path), stand_in.do("refusals")
    assert len(real) > 10


def test_its_preset_reader_takes_every_recipe(stand_in, tmp_path):
    for name in recipes():
        (path := tmp_path / f"{name}.bwpreset").write_bytes(
            new_preset(recipe(name).patch()).content
        )
        assert stand_in.do("accepts_preset", path), stand_in.do("refusals")


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: data[:-9], "Underflow"),
        (lambda data: data + b"\0", "left over"),
        (lambda data: data[:8] + b"0004" + data[12:], "not a plain"),
        (lambda data: data.replace(b"CONTENTS/OUT", b"CONTENTS/OWT", 1), "loose cable"),
        (lambda data: data.replace(b"af7b5503-", b"00000000-", 1), "referenced_module_ids lacks"),
    ],
)
def test_its_preset_reader_refuses_a_damaged_file(stand_in, tmp_path, damage, reason):
    path = tmp_path / "damaged.bwpreset"
    path.write_bytes(damage(new_preset(recipe("acid_saw").patch()).content))
    assert not stand_in.do("accepts_preset", path)
    assert reason in stand_in.do("refusals")[0]
