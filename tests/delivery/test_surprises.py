"""A host that refuses or ignores a write, and a user who edits meanwhile."""

import re

import pytest

from tests.delivery.checks import assert_holds, steps
from tests.operations.songs.studio import Song
from tonewire import Client, errors
from tonewire_protocol.models import host_project

SURPRISES = {
    "a track is refused": ("refused", "create_track", "name", "Chords", "Chords: new track"),
    "a clip is refused": ("refused", "create_arranger_clip", "name", "peak", r"Kick: \d clips .*"),
    "a level is ignored": ("ignored", "set_mix", "parameter_id", "pan", r"\w+: pan .*"),
}


@pytest.mark.parametrize(
    ("how", "kind", "field", "value", "doubtful"), SURPRISES.values(), ids=SURPRISES
)
def test_a_surprise_stops_it_and_a_new_preview_plans_the_rest(
    like_a_daw, user, song, how, kind, field, value, doubtful
):
    planned = steps(song.preview().changes)
    setattr(like_a_daw, how, lambda write: (write["kind"], write.get(field)) == (kind, value))
    with pytest.raises(errors.TonewireError) as caught:
        song.deliver()
    account = caught.value.evidence
    assert (caught.value.written, account.outcome) == ("yes", "requires_observation")
    done, uncertain, not_done = map(steps, (account.done, account.uncertain, account.not_done))
    assert sorted([*done, *uncertain, *not_done]) == sorted(planned)
    assert {bool(re.fullmatch(doubtful, step)) for step in uncertain} == {True}
    assert user.sees("markers").markers == []

    setattr(like_a_daw, how, lambda write: False)
    missing = steps(song.preview().changes)
    assert (missing & done, missing & not_done) == (set(), not_done)
    assert len(missing) == len(not_done) + len(uncertain)
    song.revise("melody", "bass", octave=1)
    song.deliver()
    assert_holds(user, song)


def test_an_edit_between_two_exchanges_stops_it(like_a_daw, user):
    def meddle(done, total, message):
        if message == "Delivering" and done > total / 2:
            user.does(host_project.SetTempo(tempo_bpm=99.0))

    with Client(on_progress=meddle) as client, pytest.raises(errors.StaleStateError) as caught:
        Song(client).deliver()
    assert (caught.value.written, caught.value.evidence.uncertain) == ("yes", [])
    assert "Project: add 8 markers" in caught.value.evidence.not_done
    assert user.sees("project").tempo_bpm == 99
