"""Drawing takes, keeping one, undoing, and naming revisions by number."""

import json
from itertools import combinations

import numpy as np
import pytest
import soundfile

from tonewire import errors
from tonewire.models import SongChanges, SongLock, SongTarget


@pytest.fixture
def song(client):
    sections = [{"kind": "intro", "bars": 2}, {"kind": "peak", "bars": 4}]
    roles = ["kick", "percussion", "bass", "chords"]
    return client.song.start("deep house, 150 bpm", sections=sections, seed=1, roles=roles)


def notes_of(plan, role_id):
    patterns = {pattern.id: pattern.notes for pattern in plan.patterns}
    placed = (each for each in plan.placements if each.role_id == role_id)
    return {(e.start_tick + note[0], note[2]) for e in placed for note in patterns[e.pattern_id]}


def set_gain(client, song, gain_db, **options):
    changes = {"target": SongTarget(role_id="bass"), "changes": SongChanges(gain_db=gain_db)}
    number = client.song.review(song.session_id).number
    return client.song.revise(song.session_id, revision=number, **changes, **options)


def test_takes_change_nothing_until_one_is_picked_and_undo_takes_it_back(face, client, song):
    last = {"session_id": "last"}
    drawn = face.call("grid_track_vary", **last, role_id="bass", count=2, bars=1)
    assert [take["number"] for take in drawn["takes"]] == [1, 2]
    assert client.song.review("last").revision == song.revision
    assert face.call("grid_track_pick", **last, number=2)["diff"]["changed_role_ids"] == ["bass"]
    assert face.call("grid_track_play", **last, revisions=[1, "2"])["numbers"] == [1, 2]
    assert face.call("grid_track_undo", **last, revision=2)["number"] == 3
    assert client.song.review("last").plan == song.plan


def test_eight_takes_differ_from_the_song_and_from_each_other(client, cli, song):
    drawn = json.loads(cli("vary", "last", "--role", "bass", "--count", 8, "--json").stdout)
    plans = [song.plan, *(client.song.pick("last", number=n).plan for n in range(1, 9))]
    for first, second in combinations([notes_of(plan, "bass") for plan in plans], 2):
        assert len(first ^ second) >= len(first | second) / 4
    assert all(notes_of(plan, "chords") == notes_of(song.plan, "chords") for plan in plans)
    levels = [client.audio.analyze(take["path"]).integrated_lufs for take in drawn["takes"][:2]]
    assert levels == pytest.approx([-14, -14], abs=0.3)


@pytest.mark.parametrize(
    "selection",
    [
        {"role_id": "bass"},
        {"role_id": "kick", "what": "sound"},
        {"role_id": "hats", "what": "sound"},
        {"role_id": "chords", "what": "sound", "place": "5-6"},
    ],
    ids=str,
)
def test_a_picked_take_sounds_as_it_was_heard(client, song, selection):
    keyed = SongChanges(add_effects=["compressor"], parameters={"compressor.sidechain": "kick"})
    client.song.revise("last", revision=1, target=SongTarget(role_id="chords"), changes=keyed)
    drawn = client.song.vary("last", **selection, count=2, bars=2)
    client.song.pick("last", number=2)
    heard = client.song.render("last", start_bar=drawn.start_bar, bars=drawn.bars, normalize=True)
    now, first, second, picked = (
        soundfile.read(path)[0]
        for path in (drawn.current_path, *(take.path for take in drawn.takes), heard.path)
    )
    assert np.abs(picked - second).max() < 1e-4
    assert min(np.abs(second - other).max() for other in (now, first)) > 0.01


def test_a_part_with_few_patterns_gets_other_changes_and_the_reply_owns_up(client):
    client.song.start("techno, 180 bpm, 2 bars", roles=["kick", "pad"], seed=1)
    drawn = client.song.vary("last", role_id="pad", count=16, bars=1)
    assert any("octave" in take.summary for take in drawn.takes)
    assert f"Only {len(drawn.takes)} of the 16" in drawn.warnings[0]
    with pytest.raises(errors.ConflictError, match="no plainly different rhythm"):
        client.song.vary("last", role_id="kick", what="rhythm", bars=1)


def test_asking_again_gives_new_takes_and_an_earlier_round_can_still_be_picked(client, song):
    rounds = [client.song.vary("last", role_id="bass", count=1, bars=1).round for _ in range(2)]
    first = client.song.pick("last", number=1, round=rounds[0])
    client.song.undo("last")
    second = client.song.pick("last", number=1)
    assert notes_of(first.plan, "bass") != notes_of(second.plan, "bass")


def test_a_pick_never_loses_a_later_change_or_breaks_a_lock(client, song):
    with pytest.raises(errors.NotFoundError, match="no takes"):
        client.song.pick("last", number=1)
    client.song.vary("last", role_id="bass", count=1, bars=1)
    with pytest.raises(errors.NotFoundError, match="no take 2"):
        client.song.pick("last", number=2)
    set_gain(client, song, -20)
    with pytest.raises(errors.StaleStateError):
        client.song.pick("last", number=1)
    client.song.undo("last")
    client.song.revise("last", revision=3, lock=[SongLock(aspect="notes", role_id="bass")])
    with pytest.raises(errors.LockedError):
        client.song.pick("last", number=1)
    with pytest.raises(errors.LockedError):
        client.song.vary("last", role_id="bass")


def test_takes_and_pages_can_be_cleaned_away(client, cli, song):
    drawn = client.song.vary("last", role_id="bass", count=1, bars=1, format="flac")
    page = client.song.play("last").page
    assert cli("clean").exit_code == 0
    assert not (drawn.page.parent.exists() or page.exists())


def test_undo_walks_back_through_changes_and_their_locks(client, cli, song):
    def undone():
        assert cli("undo", "last").exit_code == 0
        return client.song.review("last").plan

    second = set_gain(client, song, -20).plan
    set_gain(client, song, -21, lock=[SongLock(aspect="sound", role_id="bass")])
    assert undone() == second
    set_gain(client, song, -22)
    assert (undone(), undone()) == (second, song.plan)
    assert "nothing to undo" in cli("undo", "last").stderr


def test_a_number_names_a_revision_as_strictly_as_its_digest(client, song):
    set_gain(client, song, -20)
    assert client.song.render("last", revision=1, bars=1).revision == song.revision
    with pytest.raises(errors.StaleStateError):
        client.song.restore("last", revision=1, number=1)
    with pytest.raises(errors.NotFoundError, match="only 2 revisions"):
        client.song.render("last", revision=3)
