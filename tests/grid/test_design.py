import pytest

from tonewire import errors
from tonewire.grid.recipes import recipe
from tonewire.models import PatchDesign, VoiceSettings

DESIGN = {
    "name": "Stepper",
    "voice": {"voices": 4},
    "modules": {
        "osc": {"type": "Pulse"},
        "filter": {"type": "SVF", "values": {"cutoff": "800 Hz", "CUTOFF_MOD": "2 oct"}},
        "steps": {"type": "Steps", "steps": [0, 1, 0.5]},
        "amp": {"type": "ADSR", "values": {"RELEASE": "120 ms"}},
        "out": {"type": "Audio Out"},
    },
    "cables": ["osc > filter > amp -> out", "steps > filter.MOD_IN"],
    "routes": [{"source": "amp", "target": "osc.TIMBRE", "amount": "20 %"}],
    "remote_controls": {"Tone": "filter.CUTOFF"},
}


def test_a_design_is_stored_and_can_be_changed_by_its_id(face):
    built = face.call("grid_patch_build", design=DESIGN)
    assert built["modules"]["filter"] == "SVF: CUTOFF 800 Hz, CUTOFF_MOD 24 st"
    assert built["patch"]["modules"][2]["arrays"] == {"DATA": [0, 1, 0.5]}
    assert built["warnings"] == []
    assert face.call("grid_patch_build", patch=built["patch"])["patch_id"] == built["patch_id"]
    change = {"remove": ["filter", "steps"], "cables": ["osc > amp"], "voice": {"glide_ms": 30}}
    changed = face.call("grid_patch_build", patch_id=built["patch_id"], design=change)
    assert changed["cables"] == ["amp.OUT > out.IN", "osc.OUT > amp.IN"]
    assert changed["patch"]["remote_controls"] == []
    assert changed["patch"]["voice"] | {"voices": 4, "glide_ms": 30} == changed["patch"]["voice"]


@pytest.mark.parametrize(
    ("change", "field", "says"),
    [
        ({"cables": ["osc > filter", "osc out"]}, "cables.1", "no module 'osc out'"),
        ({"cables": ["osc"]}, "cables.0", "not a cable"),
        ({"cables": ["osc > filter.FM"]}, "cables.0", "IN, MOD_IN"),
        ({"modules": {"a": {}}}, "modules.a", "needs a `type`"),
        ({"modules": {"a.b": {"type": "Sine"}}}, "modules.a.b", "cannot name"),
        ({"modules": {"a": {"type": "Sine", "steps": [0, 1]}}}, "modules.a", "step data"),
        ({"modules": {"a": {"type": "Pitches", "steps": [60, 62]}}}, "modules.a", "note - 60"),
        ({"remote_controls": {"Q": "filter.Q"}}, "remote_controls.Q", "RESONANCE"),
    ],
)
def test_a_refusal_names_the_part_of_the_design(client, change, field, says):
    with pytest.raises(errors.TonewireError, match=says) as raised:
        client.design.build(design=DESIGN | change)
    assert raised.value.fields == (f"design.{field}",)


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ({"recipe": "kick_808", "selected": True}, "recipe and selected"),
        ({"controls": {"drive": 1}}, "goes with recipe"),
        ({"recipe": "kick_909"}, "kick_techno, kick_psy"),
        ({"recipe": "../controls"}, "no recipe"),
        ({"recipe": "kick_808", "controls": {"vowel": 1}}, "brightness, decay"),
        ({"recipe": "kick_808", "controls": {"drive": 2}}, "from 0 to 1"),
        ({"patch_id": "patch-0"}, "no patch"),
    ],
)
def test_a_patch_is_named_in_exactly_one_valid_way(client, source, says):
    with pytest.raises(errors.TonewireError, match=says):
        client.design.analyze(**source)


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda patch: patch["modules"].append(patch["modules"][0]), "more than one"),
        (lambda patch: patch["modules"].pop(), "'out' is not among"),
        (lambda patch: patch["cables"].append(patch["cables"][0]), "one cable"),
        (lambda patch: patch["cables"][0].update(source_port="LEFT"), "outputs of"),
        (lambda patch: patch["modules"][0]["values"].update(DEKAY=1), "parameters of"),
        (lambda patch: patch["modules"][0]["values"].update(DECAY=9), "0 to 2"),
        (lambda patch: patch["remote_controls"][0].update(target_id="x"), "'x' is not among"),
    ],
)
def test_a_patch_given_whole_is_checked(client, damage, says):
    patch = recipe("kick_808").patch().model_dump()
    damage(patch)
    with pytest.raises(errors.InvalidInputError, match=says):
        client.design.build(patch=patch)


def test_a_typed_design_changes_only_the_voice_settings_that_it_states(client):
    design = PatchDesign(voice=VoiceSettings(glide_ms=5))
    voice = client.design.build(recipe="pad_warm", design=design).patch.voice
    assert (voice.voices, voice.glide_ms) == (16, 5)
