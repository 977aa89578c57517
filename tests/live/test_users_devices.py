"""What the user has done inside our devices in Live does not go with them."""

import pytest

from tests.live.test_delivery import deliver
from tests.live.test_exported import SECTIONS, change
from tests.live.test_sound import HELPERS

RACKS = """
    def kit(): return track('Percussion').devices[0]
    def sends(): return [*kit().drum_pads[39].chains[0].devices][-1]
    def add_pad(note):
        chain = kit().insert_chain(); chain.in_note = note; chain.insert_device('Simpler')
    def listen(compressor, name):
        ways = compressor.available_input_routing_types
        compressor.input_routing_type = next(e for e in ways if e.attached_object == track(name))
"""


@pytest.fixture
def song(live, daw):
    roles = ["kick", "percussion", "bass"]
    song = daw.song.start("house", sections=[{**SECTIONS[1], "roles": roles}], seed=1)
    song = change(daw, song, "percussion.clap", parameters={"reverb_send": 0.1, "delay_send": 0})
    song = change(
        daw, song, "bass", effects=["compressor"], parameters={"compressor.sidechain": "kick"}
    )
    deliver(daw, song)
    live.do(HELPERS).do(RACKS)
    return song


def collisions(daw, song):
    return daw.delivery.preview(song.session_id).collisions


@pytest.mark.parametrize("edit", ["add_pad(100)", "add_pad(39)"], ids=["new pad", "layer"])
def test_a_kit_that_has_a_drum_of_the_users_does_not_leave_with_its_role(live, daw, song, edit):
    song = change(daw, song, remove_roles=["percussion"])
    assert collisions(daw, song) == []
    live.do(edit)
    assert collisions(daw, song) == ["Percussion: a track that the song no longer has"]


@pytest.mark.parametrize(
    "edit",
    ["sends().insert_chain()", "sends().chains[0].insert_device('Redux')"],
    ids=["new chain", "in the dry chain"],
)
def test_a_rack_that_the_user_has_added_to_is_not_removed(live, daw, song, edit):
    song = change(daw, song, "percussion.clap", parameters={"reverb_send": 0})
    assert collisions(daw, song) == []
    live.do(edit)
    assert collisions(daw, song) == ["Percussion: the effect Sends: reverb"]


@pytest.mark.parametrize(
    ("changes", "what"),
    [
        ({"parameters": {"compressor.sidechain": "percussion"}}, "compressor: its sidechain"),
        ({"effects": ["eq"]}, "the effect compressor"),
    ],
    ids=["changed", "removed"],
)
def test_a_sidechain_that_the_user_has_chosen_stays(live, daw, song, changes, what):
    song = change(daw, song, "bass", **changes)
    assert collisions(daw, song) == []
    live.do("listen(device('Bass', 'Compressor'), 'Keys')")
    assert collisions(daw, song) == [f"Bass: {what}"]


def test_a_sidechain_that_the_song_drops_is_switched_off_and_may_come_back(live, daw, song):
    for source, shown in (("none", "Off"), ("percussion", "On"), ("none", "Off")):
        deliver(daw, song := change(daw, song, "bass", parameters={"compressor.sidechain": source}))
        assert live.see("shown('Bass', 'Compressor', 'S/C On')") == shown
    assert collisions(daw, change(daw, song, "bass", effects=["eq"])) == []
