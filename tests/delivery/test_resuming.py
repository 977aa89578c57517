"""A delivery that is cut off anywhere loses nothing, and the next one finishes it."""

import os
import signal

import pytest

from tests.delivery.checks import differences, set_gain, steps
from tests.delivery.interruptions import WAYS, Killed, counting_exchanges, cut_off
from tests.delivery.places import ROUNDS
from tests.hosts.processes import FORKING, in_children
from tests.operations.songs.studio import Song
from tonewire import Client, errors
from tonewire.delivery.launcher import LauncherRoute
from tonewire.hosts.exchange import ExchangeHost

DAWS = ["live", "bitwig launcher"]
SECTIONS = [
    {"kind": "intro", "bars": 1, "roles": ["kick", "pad"]},
    {"kind": "build", "bars": 1, "roles": ["kick", "bass"]},
    {"kind": "peak", "bars": 2, "roles": ["kick", "bass", "pad"]},
]


@pytest.fixture
def song(place, monkeypatch):
    """A short one, for which a DAW is made to take as many exchanges as for a long one."""
    monkeypatch.setattr(LauncherRoute, "notes_per_exchange", 40)
    greet = ExchangeHost._greet

    def with_small_exchanges(host):
        handshake = greet(host)
        small = handshake.notes_per_exchange and (400 if handshake.host == "live" else 40)
        return handshake.model_copy(update={"notes_per_exchange": small})

    monkeypatch.setattr(ExchangeHost, "_greet", with_small_exchanges)
    return Song(place.client, "house, 124 bpm", sections=SECTIONS, seed=1)


def revise(place, song):
    """Something for every stage, and for every way in which a clip or a track can change."""
    song.change(tempo_bpm=126)
    song.change("bass", brightness=0.9, gain_db=-11, transpose=12)
    if place.route == "dawproject":
        place.bitwig.do("select_arranger_clip", 1, 1)
        return
    song.change(place="intro", bars=2, name="opening")
    song.change("kick", velocity=77)
    song.change(place="peak", add_roles=["lead"])
    song.change(remove_roles=["pad"])


def prepare(place, song, is_redelivery):
    if song.review.number > 1:
        song.restore(1)
    place.new_project(song)
    if is_redelivery:
        place.deliver(song)
        revise(place, song)


def assert_nothing_is_lost(now, before, after):
    """Each clip is as it was or as it will be. A renamed one may be either."""
    for name in before[0].keys() & after[0].keys():
        old, new, held = (each[0][name]["clips"] for each in (before, after, now))
        assert len(held) >= min(len(old), len(new)), name
        for clip in old.keys() & new.keys():
            assert timeless(held[clip]) in (timeless(old[clip]), timeless(new[clip])), (name, clip)
    assert before[0].keys() <= now[0].keys() or now[0].keys() >= after[0].keys()


def timeless(clips):
    """A stem's length in beats follows the tempo."""
    return [clip[:2] if clip[-1] is False else clip for clip in clips]


def assert_it_says_what_was_done(stop, way, preview):
    if isinstance(stop, Killed):
        return
    assert isinstance(stop, KeyboardInterrupt) == way.startswith("ctrl-c")
    error = stop.__cause__ if isinstance(stop, KeyboardInterrupt) else stop
    account = error.evidence
    told = [*account.done, *account.uncertain, *account.not_done]
    assert steps(told) == steps(preview.changes)
    assert error.written == ("yes" if account.done or way in ("ctrl-c", "cancel") else "unknown")
    assert "client.delivery.preview()" in error.next_step


def attempt(place, song, way, number, before, clean):
    """Deliver until it is cut off. False if it got to the end."""
    preview = place.preview(song)
    assert (preview.kept, preview.collisions) == ([], [])
    with cut_off(place, way, number) as caught:
        place.client.delivery.apply(preview.preview_id, confirm=True)
    for stop in caught:
        assert_it_says_what_was_done(stop, way, preview)
        assert_nothing_is_lost(place.contents(), before, clean)
    return bool(caught)


def clean_run(place, song, is_redelivery):
    prepare(place, song, is_redelivery)
    before = place.contents()
    with counting_exchanges() as exchanges:
        place.deliver(song)
    return before, place.contents(), len(exchanges)


@pytest.mark.parametrize("is_redelivery", [False, True], ids=["first", "again"])
def test_cut_off_at_every_exchange_in_turn_it_ends_as_a_clean_run(place, song, is_redelivery):
    """Each attempt gets one exchange further, and the ways take turns. See the next test too."""
    before, clean, count = clean_run(place, song, is_redelivery)
    for first in range(0, len(WAYS), 3):
        prepare(place, song, is_redelivery)
        for turn in range(first, first + 2 * count + 1):
            if not attempt(place, song, WAYS[turn % len(WAYS)], 1, before, clean):
                break
        assert turn > first, "it was never cut off"
        assert place.deliver(song).changes == []
        assert not differences(place.contents(), clean)


@pytest.mark.skipif(ROUNDS == 1, reason="it takes minutes; set TONEWIRE_STRESS_ROUNDS")
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("is_redelivery", [False, True], ids=["first", "again"])
def test_cut_off_once_in_any_way_at_any_exchange_it_ends_as_a_clean_run(
    place, song, is_redelivery, way
):
    before, clean, count = clean_run(place, song, is_redelivery)
    place.tidy(song)
    tidy = place.contents()
    for number in range(1, count + 1):
        for restarts in (False, True):
            prepare(place, song, is_redelivery)
            assert attempt(place, song, way, number, before, clean) or way == "cancel"
            if restarts:
                place.restart()
            place.deliver(song)
            if restarts:
                place.tidy(song)
            assert not differences(place.contents(), tidy if restarts else clean), (
                number,
                restarts,
            )


@pytest.mark.parametrize("place", DAWS, indirect=True)
def test_empty_tracks_are_found_again_after_a_kill_and_a_restart(place, song):
    with cut_off(place, "killed after", 2):
        place.deliver(song)
    names = place.contents()[0].keys()
    place.restart()
    resumed = place.deliver(song)
    # In Live a track comes with its instrument, so each of these small exchanges makes one.
    assert "Kick" in names and [*place.contents()[0]][: len(names)] == [*names]
    assert "Kick: new track" in " ".join(resumed.resumes.uncertain)
    assert place.host == "bitwig" or resumed.resumes.done[0].startswith("Project: tempo 120 to 124")
    assert not any(f"{name}: new track" in " ".join(resumed.changes) for name in names)
    assert place.preview(song).resumes is None


@pytest.mark.parametrize("place", DAWS, indirect=True)
def test_asking_for_new_tracks_again_finishes_the_copy_that_was_begun(place, song):
    place.deliver(song)
    count = place.contents()[1]
    with cut_off(place, "ctrl-c", 1):
        place.deliver(song, new_tracks=True)
    place.deliver(song, new_tracks=True)
    assert place.contents()[1] == count + 3


@pytest.mark.parametrize("place", ["live"], indirect=True)
def test_what_the_user_does_to_an_unfinished_delivery_stays(place, song):
    _, _, count = clean_run(place, song, False)
    place.new_project(song)
    with cut_off(place, "cancel", count - 1):
        place.deliver(song)
    place.live.do("""
        bass = song.tracks[2]; bass.mixer_device.volume.value = 0.25
        bass.arrangement_clips[0]._add([(100, 0.0, 1.0, 1.0, False, 1.0, 0.0, 64.0)])
    """)
    preview = place.preview(song)
    assert (preview.changes, preview.collisions) == (["Project: add 3 markers"], [])
    assert preview.kept == ["Bass: edits of the clip build", "Bass: gain"]


@pytest.mark.parametrize("way", ["killed before", "killed after"])
@pytest.mark.parametrize("place", ["bitwig arranger"], indirect=True)
def test_a_fader_that_is_moved_after_a_kill_in_its_very_exchange_stays(place, song, way):
    with counting_exchanges() as exchanges:
        place.deliver(song)
    clean = place.contents()
    number = next(n for n, sent in enumerate(exchanges, 1) if sent[0].kind == "set_mix")
    place.new_project(song)
    with cut_off(place, way, number):
        place.deliver(song)
    place.bitwig.do("set_volume", 0, 0.25)
    preview = place.preview(song)
    place.client.delivery.apply(preview.preview_id, confirm=True)
    assert preview.kept == ["Kick: gain"]
    assert [each.split(":")[0] for each in differences(place.contents(), clean)] == [
        "/0/Kick/mix/0"
    ]


@pytest.mark.parametrize("place", ["live"], indirect=True)
def test_the_song_may_be_revised_again_before_a_delivery_is_finished(place, song):
    place.deliver(song)
    for number, bars in enumerate((2, 3, 1, 4), 1):
        song.change(place="intro", bars=bars)
        song.change("bass", gain_db=-10 - number)
        with cut_off(place, "killed after", number):
            place.deliver(song)
    place.deliver(song)
    resumed = place.contents()
    place.new_project(song)
    place.deliver(song)
    assert not differences(resumed, place.contents())


@FORKING[0]
@FORKING[1]
def test_a_process_that_is_killed_after_writing_causes_no_second_copy(user):
    def die_after_the_write():
        write = ExchangeHost.write
        ExchangeHost.write = lambda *given: write(*given) and os.kill(os.getpid(), signal.SIGKILL)
        Song(Client(), "house", sections=SECTIONS).deliver()

    assert in_children(die_after_the_write) == [-signal.SIGKILL]
    set_gain(user, "Bass", -30.0)
    with Client() as client:
        preview = client.delivery.preview("last")
    assert (user.track_names().count("Bass"), preview.changes, preview.collisions) == (1, [], [])
    assert preview.kept == ["Bass: gain"]


@pytest.mark.parametrize("place", ["live"], indirect=True)
def test_the_command_says_what_ctrl_c_left_done_and_the_next_one_finishes(place, song, cli):
    with cut_off(place, "ctrl-c", 2):
        stopped = cli("deliver", "--yes")
    done, _, not_done = stopped.stdout.partition("\nDone\n")[2].partition("Not done")
    assert (stopped.exit_code, "Kick: new track" in done, "markers" in not_done) == (1, True, True)
    assert "interrupted" in stopped.stderr and "`tonewire deliver`" in stopped.stderr
    again = cli("deliver", "--yes")
    assert (again.exit_code, "stopped part way" in again.stdout) == (0, True)
    assert [*place.contents()[0]] == ["Keys", "Kick", "Bass", "Pad"] and place.contents()[1] == 4


@pytest.mark.parametrize("place", ["live"], indirect=True)
def test_a_cancel_before_the_first_exchange_changes_nothing(place, song):
    before, preview = place.contents(), place.preview(song)
    with cut_off(place, "cancel", 0) as caught:
        place.client.delivery.apply(preview.preview_id, confirm=True)
    assert (type(caught[0]), caught[0].written) == (errors.CancelledError, "no")
    assert (place.contents(), place.preview(song).resumes) == (before, None)
