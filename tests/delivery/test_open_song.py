"""Any roles, sounds, effects and lanes reach the offline project, which then sounds as the song."""

import numpy as np
import pytest
import soundfile

from tests.delivery.checks import assert_holds, assert_sounds_as_the_preview, heard, subjects
from tests.operations.songs.studio import Song
from tonewire import Client, errors
from tonewire.compose.scoring import to_score
from tonewire.grid.parameters import with_value
from tonewire_protocol.models import host_devices, host_project

SECTIONS = [{"kind": "build", "bars": 1}, {"kind": "peak", "bars": 1}]


@pytest.fixture
def song(client):
    roles = ["kick", "percussion", "bass", "pad"]
    return Song(client, "house, 124 bpm", sections=SECTIONS, roles=roles, seed=2)


@pytest.fixture
def sample(tmp_path):
    seconds = np.arange(22_050) / 44_100
    tone = np.sin(2 * np.pi * 110 * seconds) * np.exp(-6 * seconds) / 2
    soundfile.write(tmp_path / "tone.wav", tone, 44_100)
    return tmp_path / "tone.wav"


def test_each_kind_of_revision_is_heard_in_the_project(client, user, song, sample):
    drum = song.plan.synthesis_spec.voices[1].pads
    played = {note[2] for note in song.notes("percussion")}
    drum = f"percussion.{next(pad.name for pad in drum if pad.note in played)}"
    revisions = [
        [("bass", None, {"sound": str(sample)}), ("pad", None, {"duplicate": "Air", "octave": 1})],
        [
            (drum, None, {"add_effects": ["bitcrush"], "reverb_send": 0.8, "duck_db": 4}),
            (drum, "peak", {"gain_db": "+=4", "brightness": "0..1"}),
            (
                "pad",
                None,
                {"add_effects": ["compressor"], "parameters": {"compressor.sidechain": drum}},
            ),
            ("bass", "peak", {"duck_db": 12}),
        ],
        [
            (None, None, {"add_return": "Grit"}),
            ("grit", None, {"effects": ["saturation", "phaser"], "pan": -0.5, "reverb_send": 0.4}),
            ("bass", "peak", {"parameters": {"grit_send": "0.1..0.9"}}),
            ("reverb", None, {"gain_db": -4, "parameters": {"reverb.decay_seconds": 0.6}}),
            (
                "master",
                "build",
                {"add_effects": ["filter"], "parameters": {"filter.cutoff_hz": "300..9000"}},
            ),
        ],
        [
            ("grit", None, {"effects": ["phaser", "tape", "saturation"]}),
            ("master", None, {"effects": ["chorus"]}),
            ("master", None, {"remove_effects": ["chorus"]}),
            ("pad", None, {"muted": True, "name": "Strings"}),
            (None, None, {"remove_roles": ["kick"]}),
        ],
    ]
    earlier = assert_sounds_as_the_preview(client, song)
    for changes in revisions:
        for role_id, place, each in changes:
            song.change(role_id, place=place, **each)
        sample.unlink(missing_ok=True)
        sound = assert_sounds_as_the_preview(client, song)
        assert abs(sound - earlier).max() > 0.01
        earlier = sound
    song.restore(1)
    assert_sounds_as_the_preview(client, song)
    assert user.track_names()[:5] == ["Keys", "Kick", "Percussion", "Bass", "Pad"]
    assert {"Grit", "Air"}.isdisjoint(user.track_names())


def test_more_roles_than_midi_has_channels_arrive_in_the_songs_order(client, user, song):
    song.deliver()
    for number in range(15):
        song.change("bass", duplicate=f"Layer {number}")
    song.deliver()
    assert user.track_names()[1:20] == [role.name for role in song.plan.roles]
    assert_holds(user, song)
    assert len(client.bounce.render(end_beats=8).tracks) == 19


def test_a_checkpoint_holds_its_samples(client, song, sample, token, tmp_path):
    song.change("bass", sound=str(sample))
    song.deliver()
    saved = client.project.save(**token(), confirm=True).project_file
    with Client(home=tmp_path / "another computer") as other:
        other.offline.open(saved, confirm=True)
        assert np.array_equal(heard(other), heard(client))


def effect(user, name, effect_id):
    return next(e for e in user.sees("effects", name).effects if e.effect.effect_id == effect_id)


def turn(user, name, effect_id, parameter_id, value):
    address = {
        "track_id": user.track(name).track_id,
        "instance_id": effect(user, name, effect_id).instance_id,
    }
    user.does(host_devices.SetDeviceParameter(**address, parameter_id=parameter_id, value=value))


def test_the_users_settings_of_an_effect_stay_beside_the_songs(user, song):
    song.change("bass", add_effects=["phaser"])
    song.deliver()
    turn(user, "Bass", "phaser", "mix", 0.125)
    song.change("bass", parameters={"phaser.rate_hz": 2})
    assert (song.preview().kept, song.deliver().done) == (
        ["Bass: phaser.mix"],
        ["Bass: phaser.rate_hz"],
    )
    values = effect(user, "Bass", "phaser").effect.values
    assert (values["mix"], values["rate_hz"]) == (0.125, 2)

    song.change("bass", parameters={"phaser.mix": 0.9})
    assert song.preview().collisions == ["Bass: phaser.mix"]
    song.change("bass", remove_effects=["phaser"])
    with user.sees_refused(errors.ConflictError, "the effect phaser"):
        song.deliver()


def test_an_effect_that_the_user_removed_stays_away(user, song):
    song.change("bass", add_effects=["phaser"])
    song.deliver()
    address = {
        "track_id": user.track("Bass").track_id,
        "instance_id": effect(user, "Bass", "phaser").instance_id,
    }
    user.does(host_devices.RemoveDevice(**address))
    assert (song.preview().changes, song.preview().kept) == (
        [],
        ["Bass: the removed effect phaser"],
    )


def test_a_return_or_master_that_the_user_relies_on_is_not_taken_over(user, song):
    song.change("reverb", parameters={"reverb.decay_seconds": 9})
    song.change("master", add_effects=["tape"])
    user.does(
        host_project.SetMix(track_id=user.track("Keys").track_id, parameter_id="send:0", db=-6.0)
    )
    user.does(
        host_project.SetMix(track_id=user.track("Master").track_id, parameter_id="gain", db=-3.0)
    )
    theirs = user.track("Reverb").track_id
    preview = song.preview()
    song.deliver()
    assert user.track_names().count("Reverb") == 2
    assert user.sees_by_id("effects", theirs).effects[0].is_placeholder
    assert (user.sees("effects", "Master").effects, user.level("Master").db) == ([], -3)
    (master,) = (each for each in preview.arrival if "Master" in each.parts)
    assert master.left_behind == ["effects", "mix"] and "master" in preview.left_behind[0]


def test_an_edit_of_a_kits_grid_is_heard_in_place_of_its_pads(client, user, song):
    song.deliver()
    before, grid = heard(client), user.grid("Percussion")
    patch = grid.patch
    for module in (each for each in patch.modules if each.id.endswith("_fader")):
        patch = with_value(patch, module.id, "DRIVE", 0.0)
    user.sets_patch(grid, patch)
    rendered = client.bounce.render()
    assert abs(soundfile.read(rendered.path)[0] - before).max() > 0.01
    assert any("single drums" in each.what for each in rendered.left_behind)
    assert subjects(song.preview().kept) == {"Percussion"}


SHORT_OF = {
    "live": (["sound", "effects", "ducking", "automation"], []),
    "live stems": ([], []),
    "bitwig arranger": (["sound", "effects", "ducking"], []),
    "bitwig launcher": (["sound", "effects", "ducking", "automation"], []),
    "bitwig dawproject": (["sound", "effects", "ducking", "automation"], []),
}


@pytest.mark.parametrize(("place", "expected"), SHORT_OF.items(), indirect=["place"], ids=SHORT_OF)
def test_each_route_says_how_every_part_arrives(place, expected):
    song = Song(place.client, "house", sections=SECTIONS, roles=["kick", "bass"])
    song.change("bass", effects=["eq", "chorus"], duck_db=6, reverb_send=0.3)
    song.change("bass", place="peak", brightness="0..1")
    place.new_project(song)
    for preview in (place.deliver(song), place.preview(song)):
        parts = {name: each for each in preview.arrival for name in each.parts}
        assert {"Kick", "Bass", "Reverb", "Master"} <= parts.keys()
        bass = parts["Bass"]
        if place.route == "stems" and to_score(song.plan).tracks[1].lanes:
            bass = bass.model_copy(
                update={"approximate": [a for a in bass.approximate if a != "automation"]}
            )
        assert (bass.approximate, bass.left_behind) == expected
        assert {"notes", "mix"} <= {*bass.as_heard}
        assert "effects" in parts["Reverb"].approximate
        assert "effects" not in parts["Master"].as_heard
