"""The stand-in itself: it enforces every rule, and reads and writes real files."""

import pytest

from tests.bitwig.stand_in import StandIn, device_ids
from tonewire.formats.bitwig.presets import new_preset
from tonewire.formats.bitwig.reader import read_patches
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


@pytest.mark.parametrize("name", ["polygrid-remote-controls", "polygrid-fx-chain"])
def test_an_untouched_project_saves_to_the_bytes_that_bitwig_wrote(stand_in, name):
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


def test_its_preset_reader_takes_what_bitwig_wrote_and_every_recipe(stand_in, shared, tmp_path):
    real = list((shared / "reference/bitwig/files/presets").glob("Generative-202[3-6]*.bwpreset"))
    ours = [tmp_path / f"{name}.bwpreset" for name in recipes()]
    for path in ours:
        path.write_bytes(new_preset(recipe(path.stem).patch()).content)
    for path in [*real, *ours]:
        assert stand_in.do("accepts_preset", path), stand_in.do("refusals")
    assert len(real) > 10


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
